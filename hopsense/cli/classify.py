"""`hopsense classify`: a label for each input, and on request the rules behind it."""

import json
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import decision_lines
from hopsense.cli.streams import check_streams, writing_to
from hopsense.core.text import one_line
from hopsense.hub.checkpoints import load_pipeline, reads_attached_rules


def classify(
    checkpoint: Annotated[str, typer.Argument(help="An MHKA checkpoint: a folder or a Hub id.")],
    texts: Annotated[
        list[str] | None, typer.Argument(help="One input's sentences, in the order of its fields.")
    ] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a column for each field, and perhaps `rules`.")
    ] = None,
    task: Annotated[str | None, typer.Option(help="Take the inputs from this classification task.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    rules: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="Find every input's rules by retrieval, comet:CHECKPOINT or your table."),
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

    from hopsense.datasets_scripts.repository.inputs import classification_inputs

    classifier = load_pipeline(checkpoint, "mhka")
    processor = classifier.processor
    if rules:
        from hopsense.datasets_scripts.rules.sources import load_rule_source

        processor.rules = load_rule_source(rules)
    attached = bool(task) and reads_attached_rules(checkpoint, processor)
    rows, count = classification_inputs(processor, texts, input_file, task, split, attached)
    inputs, echoed = tee({**row, "rules": None} if rules else row for row in rows)
    results = classifier.stream(inputs, knowledge=knowledge, explain=explain, batch_size=batch_size)
    with writing_to(output) as file:
        for result, row in zip(tqdm(results, total=count, disable=not output), echoed, strict=True):
            if as_json or (explain and output):  # such a line is valid input again
                record = {name: row[name] for name in processor.layout.readers if name in row} | result
                record = {name: value for name, value in record.items() if explain or name != "rules"}
                print(json.dumps(record, ensure_ascii=False), file=file)
            else:
                lines = decision_lines(result, top) if explain else [one_line(result["label"] or "")]
                print(*lines, sep="\n", file=file)
