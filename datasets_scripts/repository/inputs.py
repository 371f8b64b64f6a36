"""The rows that a model predicts on: from arguments, a user's file or a task's split."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.batches import Batch, read_batch
from hopsense.datasets_scripts.files.options import option_columns, options_of
from hopsense.datasets_scripts.files.rows import listed_rules
from hopsense.datasets_scripts.files.tables import Row, has_columns, only_text, table_columns, written_rows


def generation_batch(
    texts: Sequence[str] | None, input_file: Path | None, column: str | None, task: str | None, split: str
) -> Batch:
    """Each source is a text or a list of sentences. An empty row gives ""."""
    if input_file:
        return read_batch(input_file, [column] if column else None)
    sources = texts or _task_rows(str(task), split, "generation")["source"]
    return Batch(sources, len(sources))


def classification_batch(
    processor: Any, texts: Sequence[str] | None, input_file: Path | None, task: str | None, split: str, attached: bool
) -> Batch:
    """Rows with the fields that `processor` reads. A task's rows keep their own rules only if `attached`."""
    if input_file:
        return _file_batch(input_file, processor)
    if not task:
        return Batch([_argument_row(texts or [], processor)], 1)

    from hopsense.datasets_scripts.rules.attach import has_rules

    rows = _task_rows(task, split, "classification")
    if not set(processor.input_fields) <= set(rows.column_names):
        raise RequestError(f"This model reads {', '.join(processor.input_fields)}, which {task} does not have.")
    keep = attached and has_rules(rows)
    if keep:
        notify(f"Using the rules that come with {task}.")
    return Batch((row if keep else {**row, "rules": None} for row in rows), len(rows))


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


def _file_batch(path: Path, processor: Any) -> Batch:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
    layout, fields = processor.layout, processor.input_fields
    text = next((name for name in ("text", "case") if "text" in fields and has_columns(path, [name])), None)
    if fields == ["text"] and not text:
        return read_batch(path, None, read=lambda row: {"text": only_text(row)})
    names = table_columns(path)
    options = (option_columns(names) or (layout.listed,)) if layout.listed else ()
    needed = [text or name if name == "text" else name for name in fields if name != layout.listed]
    optional = [*layout.optional, "rules", *filter(layout.is_choice, names)]

    def inputs(row: Row) -> dict[str, Any]:
        values = {"text" if name == text else name: cell for name, cell in row.values.items() if name not in options}
        if options:
            values[layout.listed] = options_of(row) if any(row.values.values()) else ["", ""]
        return values | {"rules": None if (cell := values.get("rules", "")) == "" else listed_rules(cell)}

    for row in written_rows(path, ["case"]) if text == "case" else ():
        if re.fullmatch(r"[A-Za-z]{0,4}[ #-]?\d[\d./-]*", case := str(row.values["case"]).strip()):
            raise SourceError(
                f"{row.where}: expected a case in words, found the number {case!r}. Name the cases' column `text`."
            )
    return read_batch(path, [*needed, *options], optional, inputs)
