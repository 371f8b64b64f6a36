"""`hopsense score`: predictions against a task's answers or a file's."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.core.errors import RequestError


def score(
    predictions: Annotated[Path, typer.Argument(help="One prediction a row: a text, or a label's name or index.")],
    task: Annotated[str | None, typer.Option(help="Score on this task's answers.")] = None,
    split: Annotated[str | None, typer.Option(help="The task's split.  [default: test]")] = None,
    references: Annotated[
        Path | None, typer.Option(help="Score on this file: a reference a line, or a `target` or `label` column.")
    ] = None,
    target_column: Annotated[str | None, typer.Option(help="The column of references, if named otherwise.")] = None,
    source_column: Annotated[str | None, typer.Option(help="The column of sources, if not `source`.")] = None,
    against: Annotated[Path | None, typer.Option(help="Another system's predictions, for a paired test.")] = None,
    protocol: Annotated[str, typer.Option(help="paper (the GRF paper's), or standard (sacreBLEU's).")] = "paper",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    label_column: Annotated[str | None, typer.Option(help="The column of right labels, if not `label`.")] = None,
    prediction_column: Annotated[str | None, typer.Option(help="The column of predictions, if in doubt.")] = None,
    max_samples: Annotated[
        int | None, typer.Option(min=1, help="The predictions are for an experiment's sample of this many items.")
    ] = None,
) -> None:
    """Score predictions, with 95% intervals and a signature that says how."""
    from hopsense.evaluation.answers import file_answers, task_answers
    from hopsense.evaluation.scores import score_file
    from hopsense.metrics.protocols import Protocol

    Protocol(protocol)  # This refuses a misspelt one before any download.
    if task and not (references or target_column or source_column or label_column):
        answers = task_answers(task, split or "test")
    elif references and not (task or split):
        answers = file_answers(references, target_column, source_column, label_column)
    else:
        raise RequestError("Give either --task (and perhaps --split) or --references (and perhaps its columns' names).")
    report = score_file(predictions, answers, prediction_column, against, protocol, max_samples)
    print(json.dumps(report, indent=2) if as_json else _table(report, official=bool(task)))


def _table(report: dict[str, Any], official: bool) -> str:
    rows = [["metric", "score", "95% interval"]]
    if "against" in report:
        rows[0] += ["other", "difference", "95% interval", "p"]
    for name, (low, high) in report["intervals"].items():
        form = ".3f" if name.startswith("distinct") else ".2f"
        rows.append([name, f"{report[name]:{form}}", f"{low:{form}} to {high:{form}}"])
        if other := report.get("against", {}).get(name):
            low, high = other["interval"]
            rows[-1] += [f"{other['score']:{form}}", f"{other['difference']:+{form}}"]
            rows[-1] += [f"{low:+{form}} to {high:+{form}}", f"{other['p_value']:.2g}"]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows]
    lines += [f"{name.ljust(first)}  unavailable" for name in report.get("unavailable", ())]
    if subset := report.get("subset"):
        rows_of, caveat = ("official ", ": not comparable with published scores") if official else ("", "")
        lines.append(f"On {subset['rows']:,} of the {rows_of}{subset['official_rows']:,} rows{caveat}.")
    return "\n".join([*lines, report["signature"]])
