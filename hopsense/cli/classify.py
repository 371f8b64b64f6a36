"""`hopsense classify`: a label for each input, and on request the rules behind it."""

import json
import logging
from collections.abc import Iterator
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import decision_lines
from hopsense.cli.streams import check_streams, writing_to
from hopsense.core.text import one_line
from hopsense.hub.checkpoints import load_pipeline, reads_attached_rules

logger = logging.getLogger(__name__)


def classify(
    checkpoint: Annotated[str, typer.Argument(help="An MHKA checkpoint: a folder or a Hub id.")],
    texts: Annotated[
        list[str] | None, typer.Argument(help="One input's sentences, in the order of its fields.")
    ] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a column for each field, and perhaps `rules`.")
    ] = None,
    task: Annotated[str | None, typer.Option(help="Take the inputs from anli or cip.")] = None,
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

    classifier = load_pipeline(checkpoint, "mhka")
    processor = classifier.processor
    if rules:
        from hopsense.datasets_scripts.rules.sources import load_rule_source

        processor.rules = load_rule_source(rules)
    if input_file:  # read through once first, so that a bad row stops the run at once
        rows, count = _file_rows(input_file, processor), sum(1 for _ in _file_rows(input_file, processor))
    elif task:
        rows, count = _task_rows(task, split, processor, reads_attached_rules(checkpoint, processor))
    else:
        rows, count = iter([_argument_row(texts or [], processor)]), 1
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


def _argument_row(texts: list[str], processor: Any) -> dict[str, Any]:
    fields = list(processor.layout.readers)
    if not len(processor.input_fields) <= len(texts) <= len(fields):
        raise ValueError(
            f"An input to this model is {', '.join(fields)}, one quoted argument each; got {len(texts)}. "
            "For many inputs, use --input FILE."
        )
    return dict(zip(fields, texts, strict=False))


def _file_rows(path: Path, processor: Any) -> Iterator[dict[str, Any]]:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
    from hopsense.datasets_scripts.files.tables import has_columns, read_table, read_texts
    from hopsense.datasets_scripts.files.user_files import as_list

    if processor.input_fields == ["text"] and not has_columns(path, ["text"]):
        yield from ({"text": text} for text in read_texts(path))
        return
    for row in read_table(path, processor.input_fields, [*processor.layout.optional, "rules"], keep_empty=True):
        cell = row.values.get("rules", "")
        values = {**row.values, "rules": None if cell == "" else as_list(cell)}
        try:
            processor.sentences(values)
            processor.rules_by_sentence(values["rules"] or [])
        except ValueError as error:
            raise ValueError(f"{row.where}: {error}") from None
        yield values


def _task_rows(task: str, split: str, processor: Any, attached: bool) -> tuple[Iterator[dict[str, Any]], int]:
    from hopsense.datasets_scripts.rules.attach import has_rules
    from hopsense.datasets_scripts.tasks.registry import get_task, load_task

    if get_task(task).kind != "classification":
        raise ValueError(f"{task} is a generation task. Use `hopsense generate`.")
    rows = load_task(task, [split])[split]
    if not set(processor.input_fields) <= set(rows.column_names):
        raise ValueError(f"This model reads {', '.join(processor.input_fields)}, which {task} does not have.")
    keep = attached and has_rules(rows)
    if keep:
        logger.info(f"Using the rules that come with {task}.")
    return (row if keep else {**row, "rules": None} for row in rows), len(rows)
