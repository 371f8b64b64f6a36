"""`hopsense judge`: blind pairwise evaluation by people."""

import json
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Have people compare two systems blind, and count their verdicts.", no_args_is_help=True)


@app.command()
def sheet(
    first: Annotated[Path, typer.Argument(help="The predictions whose wins and losses will be counted.")],
    second: Annotated[Path, typer.Argument(help="The predictions to compare them with.")],
    out: Annotated[Path, typer.Option(help="The sheet, .xlsx or .csv. Its key goes beside it, as NAME.key.json.")],
    task: Annotated[str | None, typer.Option(help="Take the contexts from eg, anlg or seg.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    input_file: Annotated[Path | None, typer.Option("--input", help="Take the contexts from this file.")] = None,
    items: Annotated[int, typer.Option(min=1, help="How many contexts to draw.")] = 100,
    criteria: Annotated[str, typer.Option(help="What is judged, comma-separated.")] = "fluency,reasonability",
    seed: Annotated[int, typer.Option(help="The same seed draws the same contexts.")] = 0,
) -> None:
    """Write a shuffled sheet that shows two systems' outputs side by side, unnamed."""
    from hopsense.cli.judge_files import write_sheet
    from hopsense.cli.score_files import read_predictions, task_answers
    from hopsense.datasets_scripts.files.tables import read_texts
    from hopsense.metrics.judging import draw_pairs

    if task and not input_file:
        sources = task_answers(task, split).sources
        if sources is None:
            raise ValueError(f"{task} is a classification task. People judge generated text: use `hopsense score`.")
    elif input_file and not task:
        sources = list(read_texts(input_file))
    else:
        raise ValueError("Say where the contexts come from with either --task or --input.")
    gap = " [...] " if task == "anlg" else " "  # αNLG's output goes between its two sentences
    contexts = [source if isinstance(source, str) else gap.join(source) for source in sources]
    origin = str(input_file or f"{task}'s {split} split")
    ours, theirs = (read_predictions(path, [bool(text) for text in contexts], origin) for path in (first, second))
    pairs = draw_pairs([text for text in contexts if text], ours, theirs, count=items, seed=seed)
    rows = [row for row, text in enumerate(contexts, 1) if text]
    pairs = [pair._replace(row=rows[pair.row - 1]) for pair in pairs]
    key = write_sheet(out, pairs, [name.strip() for name in criteria.split(",")], [str(first), str(second)])
    print(f"Wrote {len(pairs)} pairs to {out}. Give each judge a copy, to fill in with A, B or tie.")
    print(f"Keep {key} from the judges. Then run: hopsense judge tally FILLED... --key {key}")


@app.command()
def tally(
    sheets: Annotated[list[Path], typer.Argument(help="The filled sheets, one a judge.")],
    key: Annotated[Path, typer.Option(help="The key that was written with the sheet.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Count filled sheets: win and loss rates, a sign test and Fleiss' kappa."""
    from hopsense.cli.judge_files import read_key, read_outcomes
    from hopsense.metrics.judging import tally_outcomes

    if len({path.resolve() for path in sheets}) < len(sheets):
        raise ValueError("A sheet is named twice, which would count one judge as two. Name each once.")
    secret = read_key(key)
    judges = [read_outcomes(path, secret) for path in sheets]
    rated = [name for name in secret.criteria if any(judge[name] for judge in judges)]
    results = {name: tally_outcomes([judge[name] for judge in judges]) for name in rated}
    if as_json:
        print(json.dumps({"first": secret.systems[0], "second": secret.systems[1], "criteria": results}, indent=2))
        return
    width = max(map(len, ["criterion", *results]))
    print(" against ".join(secret.systems))
    print(f"{'criterion':{width}}  win %  tie %  loss %  items  won  lost       p  judges  kappa")
    for name, r in results.items():
        kappa = "n/a" if r["kappa"] is None else f"{r['kappa']:.2f}"
        print(
            f"{name:{width}}{r['win']:7.1f}{r['tie']:7.1f}{r['loss']:8.1f}{r['items']:7}{r['items_won']:5}"
            f"{r['items_lost']:6}{r['p_value']:8.2g}{r['judges']:8}{kappa:>7}"
        )
