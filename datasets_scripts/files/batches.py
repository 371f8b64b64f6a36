"""A file of inputs, each of which gets a result. A row with a bad cell does not stop the others."""

import base64
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import Row, clean_cell, has_columns, only_text, written_rows


class Batch(NamedTuple):
    rows: Iterable[Any]  # The error of a row with a bad cell stands in that row's place.
    size: int
    cells: Iterator[dict[str, Any]] = iter(())  # Each row as its file has it, to be written beside its result.


def read_batch(
    path: Path, columns: Sequence[str] | None, optional: Sequence[str] = (), read: Callable[[Row], Any] = only_text
) -> Batch:
    """The file is read through once first, so that a malformed one stops the run at once, and is then streamed."""

    def or_error(row: Row) -> Any:
        try:
            return read(row.cleaned())
        except ValueError as error:
            return error

    counted, rows, cells = (written_rows(path, columns, optional) for _ in range(3))
    return Batch(map(or_error, rows), sum(1 for _ in counted), map(_record, cells))


def text_batch(texts: Sequence[str] | None, path: Path | None, name: str) -> Batch:
    """The questions or cases that are given, or else those of a file: in its column `name`, or one a line."""

    def read(row: Row) -> str:
        if isinstance(text := only_text(row), list):
            raise SourceError(f"{row.where}: expected one {name}, found a list.")
        return text

    if not path:
        return Batch(texts or [], len(texts or []))
    batch = read_batch(path, [name] if has_columns(path, [name]) else None, read=read)
    if not any(rows := list(batch.rows)):
        raise SourceError(f"{path}: expected {name}s, one a line or in a column `{name}`, and found none.")
    return batch._replace(rows=rows)


def _record(row: Row) -> dict[str, Any]:
    """A column with no name, or with another's, is named by its place. A file with no header has no columns."""
    record: dict[str, Any] = {}
    for place, (name, cell) in enumerate(zip_longest(row.header, map(_as_json, row.cells)), 1):
        name = "" if name is None else str(name).strip()
        if place <= len(row.header) or cell not in (None, ""):
            record[name if name and name not in record else f"{name or 'column'}_{place}"] = cell
    return record


def _as_json(cell: Any) -> Any:
    """Parquet and sheets also hold dates, decimals and bytes."""
    if isinstance(cell, float) and not math.isfinite(cell):
        return None if math.isnan(cell) else str(cell)
    if isinstance(cell, list | tuple):
        return list(map(_as_json, cell))
    if isinstance(cell, dict):
        return {key: _as_json(value) for key, value in cell.items()}
    if isinstance(cell, bytes):
        return base64.b64encode(cell).decode()
    return cell if isinstance(cell, str | int | float | None) else clean_cell(cell, "")
