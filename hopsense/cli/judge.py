"""`hopsense judge`: blind pairwise evaluation by people."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hopsense.core.outputs import check_output

app = typer.Typer(help="Have people compare two systems blind, and count their verdicts.", no_args_is_help=True)


@app.command()
def sheet(
    first: Annotated[Path, typer.Argument(help="The predictions whose wins and losses will be counted.")],
    second: Annotated[Path, typer.Argument(help="The predictions to compare them with.")],
    out: Annotated[Path, typer.Option(help="The sheet, .xlsx or .csv. Its key goes beside it, as NAME.key.json.")],
    task: Annotated[str | None, typer.Option(help="Take the contexts from this generation task.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    input_file: Annotated[Path | None, typer.Option("--input", help="Take the contexts from this file.")] = None,
    items: Annotated[int, typer.Option(min=1, help="How many contexts to draw.")] = 100,
    criteria: Annotated[str, typer.Option(help="What is judged, comma-separated.")] = "fluency,reasonability",
    seed: Annotated[int, typer.Option(help="The same seed draws the same contexts.")] = 0,
) -> None:
    """Write a shuffled sheet that shows two systems' outputs side by side, unnamed."""
    from hopsense.evaluation.judging import pairs_to_judge, write_sheet

    check_output(out, first, second, input_file)
    pairs = pairs_to_judge([first, second], task, split, input_file, items, seed)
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
    from hopsense.evaluation.judging import tally_sheets

    report = tally_sheets(sheets, key)
    if as_json:
        print(json.dumps(report, indent=2))
        return
    width = max(map(len, ["criterion", *report["criteria"]]))
    print("{first} against {second}".format(**report))
    print(f"{'criterion':{width}}  win %  tie %  loss %  items  won  lost       p  judges  kappa")
    for name, r in report["criteria"].items():
        kappa = "n/a" if r["kappa"] is None else f"{r['kappa']:.2f}"
        print(
            f"{name:{width}}{r['win']:7.1f}{r['tie']:7.1f}{r['loss']:8.1f}{r['items']:7}{r['items_won']:5}"
            f"{r['items_lost']:6}{r['p_value']:8.2g}{r['judges']:8}{kappa:>7}"
        )
