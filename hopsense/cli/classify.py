"""`hopsense classify`: a label for each input, and on request the rules behind it."""

import logging
from collections.abc import Iterator
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import decision_lines
from hopsense.cli.progress import with_progress
from hopsense.cli.streams import OUTPUT_HELP, beside_input, check_streams, form_of, print_record, rereadable, writing_to
from hopsense.cli.verdicts import verdict_lines
from hopsense.core.outputs import check_output
from hopsense.core.text import one_line
from hopsense.evaluation.columns import PREDICTED_LABELS
from hopsense.hub.checkpoints import load_pipeline, reads_attached_rules

logger = logging.getLogger(__name__)

# Names that only some results have, and those that `hopsense score` would take for the result in place of `label`.
_RESERVED = ("rules", "conflict", *(name for name in PREDICTED_LABELS if name != "label"))


def classify(
    checkpoint: Annotated[str, typer.Argument(help="An MHKA checkpoint: a folder or a Hub id.")],
    texts: Annotated[
        list[str] | None, typer.Argument(help="A case, or one input's sentences in the order of its fields.")
    ] = None,
    input_file: Annotated[
        Path | None,
        typer.Option("--input", help="Cases, one a line or in a `case` column; or a column for each field."),
    ] = None,
    task: Annotated[str | None, typer.Option(help="Take the inputs from this classification task.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    rules: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="A policy's file; or retrieval, comet:CHECKPOINT or a table of events."),
    ] = None,
    knowledge: Annotated[bool, typer.Option(help="Use rules, or only the encoder.")] = True,
    output: Annotated[Path | None, typer.Option(help=OUTPUT_HELP)] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the probability, and the rules ranked.")] = False,
    top: Annotated[int, typer.Option(min=1, help="Rules that --explain prints. JSON has them all.")] = 8,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    batch_size: Annotated[int, typer.Option(min=1)] = 16,
) -> None:
    """Classify with an MHKA checkpoint: one label for each input, in order."""
    check_streams(texts, input_file, task)
    check_output(output, checkpoint, input_file, rules and rules.removeprefix("comet:"))
    input_file = rereadable(input_file)
    check_rules(rules)

    from hopsense.datasets_scripts.repository.inputs import classification_inputs, input_of, with_a_policy

    classifier = load_pipeline(checkpoint, "mhka")
    processor = classifier.processor
    if rules:
        from hopsense.datasets_scripts.rules.sources import give_rules

        give_rules(processor, rules)
    attached = bool(task) and reads_attached_rules(checkpoint, processor)
    rows, count = classification_inputs(processor, texts, input_file, task, split, attached)
    rows = ({**row, "rules": None} if rules else row for row in rows)
    inputs, echoed = tee(with_a_policy(rows, processor) if knowledge else rows)
    results = classifier.stream(inputs, knowledge=knowledge, explain=explain, batch_size=batch_size)
    form, conflicts = form_of(output, as_json, explain), 0
    cells = _cells(input_file, processor) if input_file else iter(())
    with writing_to(output, form) as file:
        for result, row in zip(with_progress(results, classifier, count, bool(output)), echoed, strict=True):
            if form != "lines":  # such a record is valid input again
                shown = {name: value for name, value in result.items() if explain or name != "rules"}
                print_record(beside_input(next(cells, {}), input_of(row, processor), shown, _RESERVED), file)
                continue
            if not explain:
                lines = [one_line(result["label"] or "")]
                conflicts += "conflict" in result
            elif processor.reads_policies:
                lines = verdict_lines(result, top, None if texts else " ".join(processor.sentences(row).values()))
            else:
                lines = decision_lines(result, top)
            print(*lines, sep="\n", file=file)
    if conflicts:
        logger.warning(f"Rules conflict on {conflicts:,} of the {count:,} cases. --explain shows which.")


def check_rules(rules: str | None) -> None:
    """Training's --rules takes more than this one does."""
    if rules and rules.partition(":")[0] != "comet" and rules != "retrieval" and not Path(rules).exists():
        raise FileNotFoundError(
            f"{rules}: no such file. --rules takes a policy's file, a table of events, retrieval or comet:CHECKPOINT."
        )


def _cells(path: Path, processor: Any) -> Iterator[dict[str, Any]]:
    """Each row's cells, under the header that its input was read by."""
    from hopsense.datasets_scripts.files.tables import has_columns
    from hopsense.datasets_scripts.files.whole_rows import whole_rows

    fields = [name for name in processor.input_fields if name != processor.layout.listed]
    headers = fields, ["case" if name == "text" else name for name in fields]
    return whole_rows(path, next((names for names in headers if has_columns(path, names)), ()))
