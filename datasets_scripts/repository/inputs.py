"""The rows that a model predicts on, with their number: from arguments, a user's file or a task's split.

A file is read through once first, so that a bad row stops the run at once, and is then streamed.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.tables import as_list, has_columns, read_table, read_texts

logger = logging.getLogger(__name__)

Source = str | list[str]


def generation_inputs(
    texts: Sequence[str] | None = None,
    input_file: Path | None = None,
    column: str | None = None,
    task: str | None = None,
    split: str = "test",
) -> tuple[Iterable[Source], int]:
    """Each source is a text or a list of sentences. An empty row gives ""."""
    if texts:
        return texts, len(texts)
    if input_file:
        return file_sources(input_file, column), sum(1 for _ in file_sources(input_file, column))
    sources = _task_rows(str(task), split, "generation")["source"]
    return sources, len(sources)


def file_sources(path: Path, column: str | None = None) -> Iterator[Source]:
    """A text a row, or a list where the cell holds one, as in training."""
    for number, cell in enumerate(map(as_list, read_texts(path, column)), 1):
        if isinstance(cell, list) and not all(isinstance(text, str) for text in cell):
            raise ValueError(f"{path}, row {number}: expected a text or a list of texts, found {cell!r:.80}.")
        yield cell if isinstance(cell, str) else [text.strip() for text in cell if text.strip()] or ""


def classification_inputs(
    processor: Any,
    texts: Sequence[str] | None = None,
    input_file: Path | None = None,
    task: str | None = None,
    split: str = "test",
    attached_rules: bool = False,
) -> tuple[Iterable[dict[str, Any]], int]:
    """Rows with the fields that `processor` reads. A task's rows keep their own rules only with `attached_rules`."""
    if input_file:
        return _file_rows(input_file, processor), sum(1 for _ in _file_rows(input_file, processor))
    if not task:
        return [_argument_row(texts or [], processor)], 1

    from hopsense.datasets_scripts.rules.attach import has_rules

    rows = _task_rows(task, split, "classification")
    if not set(processor.input_fields) <= set(rows.column_names):
        raise ValueError(f"This model reads {', '.join(processor.input_fields)}, which {task} does not have.")
    keep = attached_rules and has_rules(rows)
    if keep:
        logger.info(f"Using the rules that come with {task}.")
    return (row if keep else {**row, "rules": None} for row in rows), len(rows)


def _task_rows(task: str, split: str, kind: str) -> Any:
    from hopsense.datasets_scripts.tasks.registry import get_task, load_task

    if (found := get_task(task).kind) != kind:
        command = "generate" if found == "generation" else "classify"
        raise ValueError(f"{task} is a {found} task. Use `hopsense {command}`.")
    return load_task(task, [split])[split]


def _argument_row(texts: Sequence[str], processor: Any) -> dict[str, Any]:
    fields = list(processor.layout.readers)
    if not len(processor.input_fields) <= len(texts) <= len(fields):
        raise ValueError(
            f"An input to this model is {', '.join(fields)}, one quoted argument each; got {len(texts)}. "
            "For many inputs, use --input FILE."
        )
    return dict(zip(fields, texts, strict=False))


def _file_rows(path: Path, processor: Any) -> Iterator[dict[str, Any]]:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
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
