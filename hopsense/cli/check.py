"""`hopsense check`: verdicts on cases by a written policy, with the sentences behind them."""

from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import check_lines
from hopsense.cli.streams import OUTPUT_HELP, Report, check_quoted, form_of, rereadable
from hopsense.core.errors import RequestError
from hopsense.core.outputs import check_output
from hopsense.core.text import split_sentences


def check(
    policy: Annotated[Path, typer.Argument(help="Text, Markdown, a table, or a Word, PDF or HTML document.")],
    cases: Annotated[
        list[str] | None, typer.Argument(help="Each in quotes. With none, the policy is shown as read.")
    ] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a `case` column, or one case a line.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help=OUTPUT_HELP)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    model: Annotated[str | None, typer.Option(metavar="DIR", help="Weights from train/check.py.")] = None,
) -> None:
    """Judge cases by a written policy, with no training, and show the rule that decided."""
    if cases and input_file:
        raise RequestError("Give the cases in one way: as arguments, or with --input FILE.")
    check_quoted(cases, "case")
    check_output(output, policy, input_file, model)
    if not cases and not input_file:
        return _show(policy, output, as_json)

    from hopsense.datasets_scripts.files.batches import text_batch
    from hopsense.service.application import Service
    from hopsense.service.messages import CheckRequest

    batch = text_batch(cases, rereadable(input_file), "case")
    service = Service(checker=model)
    _ = service.open_policy(str(policy)).current  # It is read now, since a fault in it is no row's fault.

    def run(rows: list[str]) -> list[Any]:
        return [service.check(CheckRequest.model_construct(case=row)) for row in rows]

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        return [f"> {read.get('case', '')}", *check_lines(result), ""] if batch.size > 1 else check_lines(result)

    blank: dict[str, Any] = {"label": None, "score": None, "rules": [], "missing": [], "notices": []}
    Report(output, form_of(output, as_json), batch, lambda row: {"case": row}, lines, blank).write(run)


def _show(policy: Path, output: Path | None, as_json: bool) -> None:
    """Each sentence that can decide a case, under its headings and lead-in."""
    from hopsense import load_policy
    from hopsense.datasets_scripts.files.batches import Batch

    rows = [rule | {"text": text} for rule in load_policy(policy) for text in split_sentences(rule["text"])]
    headings = [""]

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        headings.append(read["heading"])
        return [*[headings[-1] or "(no heading)"] * (headings[-1] != headings[-2]), f"  - {result['text']}"]

    Report(output, form_of(output, as_json), Batch(rows, len(rows)), dict, lines, {}).write(list)
