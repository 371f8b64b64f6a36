"""`hopsense classify`: a label for each input, and on request the rules behind it."""

from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import decision_lines, verdict_lines
from hopsense.cli.streams import OUTPUT_HELP, Report, check_inputs, form_of, rereadable
from hopsense.core.outputs import check_output
from hopsense.core.places import data_dir
from hopsense.evaluation.columns import PREDICTED_LABELS
from hopsense.hub.checkpoints import reads_attached_rules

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
    batch_size: Annotated[int | None, typer.Option(min=1, help="[default: 16, or 64 on a large GPU]")] = None,
) -> None:
    """Classify with an MHKA checkpoint: one label for each input, in order."""
    check_inputs(texts, input_file, task)
    check_output(output, checkpoint, input_file, rules and rules.removeprefix("comet:"), task and data_dir())

    from hopsense.datasets_scripts.repository.inputs import classification_batch, input_of
    from hopsense.service.application import Service

    model = Service([checkpoint], rules=rules).choose(None, "mhka", "policy")
    processor, form = model.current.value.processor, form_of(output, as_json, explain)
    attached = bool(task) and reads_attached_rules(checkpoint, processor)
    batch = classification_batch(processor, texts, rereadable(input_file), task, split, attached)

    def run(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        rows = [{**row, "rules": None} for row in rows] if rules else rows
        results = model.run(rows, knowledge=knowledge, explain=explain, batch_size=batch_size)
        for result in () if explain else results:
            del result["rules"]  # A record is valid input again, where an empty list would mean that no rule applies.
            if "conflict" in result:
                result["notices"].append("Two rules apply and disagree. --explain shows which.")
        return results

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        if not explain or result["label"] is None:
            return [result["label"] or ""]
        if processor.reads_policies:
            return verdict_lines(result, top, None if texts else " ".join(processor.sentences(read).values()))
        return decision_lines(result, top)

    blank: dict[str, Any] = {"label": None, "score": None, "scores": {}, "notices": []}
    report = Report(output, form, batch, lambda row: input_of(row, processor), lines, blank, _RESERVED)
    report.write(run, 32 * (batch_size or 16), model.current.value)
