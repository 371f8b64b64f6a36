"""The rows that a model predicts on, with their number: from arguments, a user's file or a task's split.

A file is read through once first, so that a malformed one stops the run at once, and is then streamed. The error of a
row with a bad cell stands in that row's place.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files import tables
from hopsense.datasets_scripts.files.options import option_columns, options_of
from hopsense.datasets_scripts.files.rows import listed_rules
from hopsense.datasets_scripts.files.tables import Row, Text, as_list, batch_rows, batch_texts, or_error


def generation_inputs(
    texts: Sequence[str] | None = None,
    input_file: Path | None = None,
    column: str | None = None,
    task: str | None = None,
    split: str = "test",
) -> tuple[Iterable[Text | ValueError], int]:
    """Each source is a text or a list of sentences. An empty row gives ""."""
    if texts:
        return texts, len(texts)
    if input_file:
        return file_sources(input_file, column), sum(1 for _ in file_sources(input_file, column))
    sources = _task_rows(str(task), split, "generation")["source"]
    return sources, len(sources)


def file_sources(path: Path, column: str | None = None) -> Iterator[Text | ValueError]:
    """A text a row, or a list where the cell holds one, as in training."""
    for number, cell in enumerate(map(as_list, batch_texts(path, column)), 1):
        if not isinstance(cell, list):
            yield cell
        elif all(isinstance(text, str) for text in cell):
            yield [text.strip() for text in cell if text.strip()] or ""
        else:
            yield SourceError(f"{path}, row {number}: expected a text or a list of texts, found {cell!r:.80}.")


def classification_inputs(
    processor: Any,
    texts: Sequence[str] | None = None,
    input_file: Path | None = None,
    task: str | None = None,
    split: str = "test",
    attached_rules: bool = False,
) -> tuple[Iterable[dict[str, Any] | ValueError], int]:
    """Rows with the fields that `processor` reads. A task's rows keep their own rules only with `attached_rules`."""
    if input_file:
        return _file_rows(input_file, processor), sum(1 for _ in _file_rows(input_file, processor))
    if not task:
        return [_argument_row(texts or [], processor)], 1

    from hopsense.datasets_scripts.rules.attach import has_rules

    rows = _task_rows(task, split, "classification")
    if not set(processor.input_fields) <= set(rows.column_names):
        raise RequestError(f"This model reads {', '.join(processor.input_fields)}, which {task} does not have.")
    keep = attached_rules and has_rules(rows)
    if keep:
        notify(f"Using the rules that come with {task}.")
    return (row if keep else {**row, "rules": None} for row in rows), len(rows)


def input_of(row: dict[str, Any], processor: Any) -> dict[str, Any]:
    """The fields of a row that the model reads."""
    layout = processor.layout
    names = [*layout.for_row(row).readers, layout.listed]
    return {name: row[name] for name in names if name in row}


def _task_rows(task: str, split: str, kind: str) -> Any:
    from hopsense.datasets_scripts.tasks.registry import get_task, load_task

    if (found := get_task(task).kind) != kind:
        command = "generate" if found == "generation" else "classify"
        raise RequestError(f"{task} is a {found} task. Use `hopsense {command}`.")
    return load_task(task, [split])[split]


def _argument_row(texts: Sequence[str], processor: Any) -> dict[str, Any]:
    layout, fields = processor.layout, list(processor.layout.readers)
    least = len(fields) - len(layout.optional)
    if len(texts) < least or (len(texts) > len(fields) and not layout.choice):
        raise RequestError(
            f"An input to this model is {', '.join(fields)}, one quoted argument each; got {len(texts)}. "
            "For many inputs, use --input FILE."
        )
    if layout.listed:
        return {"text": texts[0], layout.listed: list(texts[1:])}
    fields += [f"{layout.choice}{number}" for number in range(3, len(texts) - len(fields) + 3)]
    return dict(zip(fields, texts, strict=False))


def _file_rows(path: Path, processor: Any) -> Iterator[dict[str, Any] | ValueError]:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
    layout, fields = processor.layout, processor.input_fields
    text = next((name for name in ("text", "case") if "text" in fields and tables.has_columns(path, [name])), None)
    if fields == ["text"] and not text:
        yield from (cell if isinstance(cell, ValueError) else {"text": cell} for cell in batch_texts(path))
        return
    names = tables.table_columns(path)
    options = (option_columns(names) or (layout.listed,)) if layout.listed else ()
    needed = [text or name if name == "text" else name for name in fields if name != layout.listed]
    optional = [*layout.optional, "rules", *filter(layout.is_choice, names)]

    def inputs(row: Row) -> dict[str, Any]:
        values = {"text" if name == text else name: cell for name, cell in row.values.items() if name not in options}
        if options:
            values[layout.listed] = options_of(row) if any(row.values.values()) else ["", ""]
        return values | {"rules": None if (cell := values.get("rules", "")) == "" else listed_rules(cell)}

    for row in batch_rows(path, [*needed, *options], optional):
        case = row.values.get("case") if isinstance(row, Row) else None
        if isinstance(row, Row) and re.fullmatch(r"[A-Za-z]{0,4}[ #-]?\d[\d./-]*", str(case)):
            raise SourceError(
                f"{row.where}: expected a case in words, found the number {case!r}. Name the cases' column `text`."
            )
        yield or_error(inputs, row) if isinstance(row, Row) else row
