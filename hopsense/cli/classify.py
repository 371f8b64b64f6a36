"""`hopsense classify`: a label for each input, and on request the rules behind it."""

import json
import logging
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import decision_lines
from hopsense.cli.streams import check_streams, writing_to
from hopsense.cli.verdicts import verdict_lines
from hopsense.core.text import one_line
from hopsense.hub.checkpoints import load_pipeline, reads_attached_rules

logger = logging.getLogger(__name__)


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
    output: Annotated[Path | None, typer.Option(help="Write here. With --explain, it is JSON Lines.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the probability, and the rules ranked.")] = False,
    top: Annotated[int, typer.Option(min=1, help="Rules that --explain prints. JSON has them all.")] = 8,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    batch_size: Annotated[int, typer.Option(min=1)] = 16,
) -> None:
    """Classify with an MHKA checkpoint: one label for each input, in order."""
    check_streams(texts, input_file, task, output)

    from tqdm.auto import tqdm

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
    conflicts = 0
    with writing_to(output) as file:
        for result, row in zip(tqdm(results, total=count, disable=not output), echoed, strict=True):
            given = input_of(row, processor)
            if as_json or (explain and output):  # such a line is valid input again
                record = {name: value for name, value in (given | result).items() if explain or name != "rules"}
                lines = [json.dumps(record, ensure_ascii=False)]
            elif not explain:
                lines = [one_line(result["label"] or "")]
                conflicts += "conflict" in result
            elif processor.reads_policies:
                lines = verdict_lines(result, top, None if texts else " ".join(processor.sentences(row).values()))
            else:
                lines = decision_lines(result, top)
            print(*lines, sep="\n", file=file)
    if conflicts:
        logger.warning(f"Rules conflict on {conflicts:,} of the {count:,} cases. --explain shows which.")
