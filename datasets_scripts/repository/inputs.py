"""The rows that a model predicts on, with their number: from arguments, a user's file or a task's split.

A file is read through once first, so that a bad row stops the run at once, and is then streamed.
"""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.options import option_columns, options_of
from hopsense.datasets_scripts.files.rows import listed_rules
from hopsense.datasets_scripts.files.tables import as_list, has_columns, read_table, read_texts, table_columns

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


def with_a_policy(rows: Iterable[dict[str, Any]], processor: Any) -> Iterator[dict[str, Any]]:
    """The rows, up to one that a policy model has no rules for: `not covered` would pass for a verdict."""
    has_none = processor.reads_policies and processor.policy is None and processor.rules is None
    for number, row in enumerate(rows, 1):
        if has_none and row.get("rules") is None and processor.sentences(row):
            raise ValueError(
                f"This model decides by the rules that you give it, and input {number} has none. "
                "Add --rules policy.txt, a file with one rule a line."
            )
        yield row


def input_of(row: dict[str, Any], processor: Any) -> dict[str, Any]:
    """The fields of a row that the model reads."""
    layout = processor.layout
    names = [*layout.for_row(row).readers, layout.listed]
    return {name: row[name] for name in names if name in row}


def _task_rows(task: str, split: str, kind: str) -> Any:
    from hopsense.datasets_scripts.tasks.registry import get_task, load_task

    if (found := get_task(task).kind) != kind:
        command = "generate" if found == "generation" else "classify"
        raise ValueError(f"{task} is a {found} task. Use `hopsense {command}`.")
    return load_task(task, [split])[split]


def _argument_row(texts: Sequence[str], processor: Any) -> dict[str, Any]:
    layout, fields = processor.layout, list(processor.layout.readers)
    least = len(fields) - len(layout.optional)
    if len(texts) < least or (len(texts) > len(fields) and not layout.choice):
        raise ValueError(
            f"An input to this model is {', '.join(fields)}, one quoted argument each; got {len(texts)}. "
            "For many inputs, use --input FILE."
        )
    if layout.listed:
        return {"text": texts[0], layout.listed: list(texts[1:])}
    fields += [f"{layout.choice}{number}" for number in range(3, len(texts) - len(fields) + 3)]
    return dict(zip(fields, texts, strict=False))


def _file_rows(path: Path, processor: Any) -> Iterator[dict[str, Any]]:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
    layout, fields = processor.layout, processor.input_fields
    text = next((name for name in ("text", "case") if "text" in fields and has_columns(path, [name])), None)
    if fields == ["text"] and not text:
        yield from ({"text": cell} for cell in read_texts(path))
        return
    names = table_columns(path)
    options = (option_columns(names) or (layout.listed,)) if layout.listed else ()
    needed = [text or name if name == "text" else name for name in fields if name != layout.listed]
    optional = [*layout.optional, "rules", *filter(layout.is_choice, names)]
    for row in read_table(path, [*needed, *options], optional, keep_empty=True):
        values = {name: cell for name, cell in row.values.items() if name not in options}
        if text == "case":
            values["text"] = _case(values.pop("case"), row.where)
        if options:
            values[layout.listed] = options_of(row) if any(row.values.values()) else ["", ""]
        cell = values.get("rules", "")
        values["rules"] = None if cell == "" else listed_rules(cell)
        try:
            processor.sentences(values)
            processor.rules_by_sentence(values["rules"] or [])
        except ValueError as error:
            raise ValueError(f"{row.where}: {error}") from None
        yield values


def _case(cell: Any, where: str) -> Any:
    if isinstance(cell, str) and re.fullmatch(r"[A-Za-z]{0,4}[ #-]?\d[\d./-]*", cell):
        raise ValueError(
            f"{where}: expected a case in words, found the number {cell!r}. Name the cases' column `text`."
        )
    return cell
