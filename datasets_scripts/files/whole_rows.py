"""Every cell of a user's rows, as the file has it, so that results can be written beside their inputs."""

import base64
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.table_formats import open_readings
from hopsense.datasets_scripts.files.tables import _find_header, _records, _text_rows, clean_cell


def whole_rows(path: str | Path, columns: Sequence[str] = ()) -> Iterator[dict[str, Any]]:
    """Yield a record for each row that `read_table` gives for `columns`, or `read_texts` for none, blank ones too.

    A file with no header yields nothing. A column with no name, or with another's, is named by its place.
    """
    if not columns:
        with open_readings(path) as readings:
            first = next(_text_rows(readings, path), None)
        columns = list(filter(None, first[0].values)) if first else []
    with open_readings(path) as readings:
        if not columns or not (found := _find_header(readings, columns)):
            return
        for _, names, cells in _records(*found):
            record: dict[str, Any] = {}
            for place in range(max(len(names), len(cells))):
                name = str(names[place]).strip() if place < len(names) and names[place] is not None else ""
                cell = _as_json(cells[place]) if place < len(cells) else None
                if place < len(names) or cell not in (None, ""):
                    record[f"{name or 'column'}_{place + 1}" if not name or name in record else name] = cell
            yield record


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
