"""The one reader of users' files: CSV, TSV, JSON, JSON Lines, Parquet, xlsx and plain text, gzipped or not.

Rows stream, except from a single JSON document. Every cell is text, so `NA` and `null` are words.
"""

import ast
import json
import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from statistics import multimode
from typing import Any, NamedTuple, TypeVar

from hopsense.core.documents import check_json_nesting
from hopsense.core.errors import LimitError, SourceError
from hopsense.core.notices import collecting, notify
from hopsense.datasets_scripts.files.delimited import MAX_TEXT_LENGTH, TOO_LONG
from hopsense.datasets_scripts.files.table_formats import Reading, open_readings
from hopsense.datasets_scripts.files.workbooks import Percentage

T = TypeVar("T")
Text = str | list[str]

TEXT_COLUMNS = ("source", "text", "prediction")

_TYPES = {str: "text", datetime: "date", date: "date"} | dict.fromkeys((int, float, Decimal, Percentage), "number")
_PLAIN_LINE = ""  # the column of a line of plain text, which is never a list
_TITLE_ROWS = 30  # rows that are searched for the header
_FIXED_SPACES = re.compile("[\u00a0\u2007\u202f]")
_QUOTED = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00\u200b\ufeff]")  # colour codes, padding, zero-width spaces


class Row(NamedTuple):
    """A row's line (or record) number, its cells by the names asked for, and its place for use in a message."""

    line: int
    values: dict[str, Any]
    where: str
    header: Sequence[Any] = ()  # All of the file's columns, if it names them.
    cells: Sequence[Any] = ()  # The row's cells in those columns, as they are written.
    is_blank: bool = False  # It is a blank line, as a row of empty cells is not.

    def cleaned(self) -> "Row":
        return Row(self.line, clean_cell(self.values, self.where), self.where)

    def text(self, column: str, may_be_empty: bool = False) -> str:
        if not isinstance(cell := self.values[column], str):
            raise SourceError(f"{self.where}: expected a text in {column!r}, found a list or a record.")
        if not (cell or may_be_empty):
            raise SourceError(f"{self.where}: {column!r} is empty. Complete or remove the row.")
        return cell

    def texts(self, column: str, may_be_empty: bool = False) -> list[str]:
        """The texts of a cell that holds one, or a list of them, without those that are empty."""
        cell = clean_cell(as_list(self.values[column]), self.where)
        texts = cell if isinstance(cell, list) else [cell]
        if not all(isinstance(text, str) for text in texts):
            raise SourceError(f"{self.where}: expected a text or a list of texts in {column!r}, found {cell!r:.80}.")
        if not (any(texts) or may_be_empty):
            raise SourceError(f"{self.where}: {column!r} is empty. Complete or remove the row.")
        return list(filter(None, texts))


class Table(NamedTuple):
    """A sheet's or a file's name, its header as written, its rows of texts, and its place for use in a message."""

    name: str
    columns: list[str]
    rows: list[list[str]]
    where: str
    types: Sequence[str] = ()  # For each column, the one of `_TYPES` that the file gives all its cells, or "".
    delimiter: str = ""  # Only delimited text has one.


def read_table(
    path: str | Path, columns: Sequence[str], optional: Sequence[str] = (), *, keep_empty: bool = False
) -> Iterator[Row]:
    """Yield the named columns of each row. Cells are stripped strings, or lists and records where the format has them.

    An optional column that the file lacks is left out of `values`. Empty rows are skipped, unless `keep_empty` keeps
    them (bar blank lines at the end) so that outputs can stay aligned with the file.
    """
    rows = map(Row.cleaned, written_rows(path, columns, optional))
    return (row for row in rows if keep_empty or any(row.values.values()))


def written_rows(
    path: str | Path, columns: Sequence[str] | None, optional: Sequence[str] = (), at_least: int = 0
) -> Iterator[Row]:
    """The rows of `read_table`, or with no `columns` those of `read_texts`, before their cells are cleaned."""
    with open_readings(path) as readings:
        held = []
        rows = _text_rows(readings, path) if columns is None else _rows(readings, path, columns, optional)
        for count, row in enumerate(rows, 1):
            held.append(row)
            if not row.is_blank or count <= at_least:
                yield from held
                held.clear()


def read_texts(path: str | Path, column: str | None = None, *, at_least: int = 0) -> Iterator[Text]:
    """Yield one text a row: a line of plain text, or the cell in `column`, one of `TEXT_COLUMNS` or the only column.

    A cell may hold a list of texts (see `as_list`). An empty row gives "". Blank lines at the end are dropped, except
    those needed to reach `at_least` rows.
    """
    return (only_text(row.cleaned()) for row in written_rows(path, [column] if column else None, at_least=at_least))


def raising(items: Iterable[T | ValueError]) -> Iterator[T]:
    for item in items:
        if isinstance(item, ValueError):
            raise item
        yield item


def only_text(row: Row) -> Text:
    """What a row of one column holds."""
    [(name, text)] = row.values.items()
    return text if name == _PLAIN_LINE or isinstance(as_list(text), str) else row.texts(name, True) or ""


def read_cells(path: str | Path) -> Iterator[tuple[str, list[Any]]]:
    """Yield the place and the cells of each row that is not empty, for a table with no header."""
    with open_readings(path) as readings:
        reading = _widest(readings)
        for number, item in reading.items:
            if cells := _trim(item):
                where = f"{reading.where} {number}"
                yield where, clean_cell(cells, where)


def whole_tables(path: str | Path) -> Iterator[Table]:
    """Yield each visible sheet of a workbook, or the one table of another file, without title rows and empty rows.

    Every row is as long as the header. A column with no name is named "", and a list or a record is given as JSON.
    """
    with open_readings(path) as readings:
        for reading in readings if readings[0].sheet else [_widest(readings)]:
            place, names = _likely_header(reading)
            if not names:
                next(reading.items, None)  # If the first row is malformed, this raises its error.
                continue
            grid, types = [], defaultdict[Any, set[str]](set)
            for number, keys, cells in _records(reading, place):
                row, where = {}, f"{reading.where} {number}"
                for key, cell in zip(keys, cells, strict=False) if reading.keyed else enumerate(cells):
                    found = types[key]  # A key whose values are all empty is a column too.
                    if cell is not None and (text := _as_text(cell, where)):
                        row[key] = text
                        found.add("" if reading.delimiter else _TYPES.get(type(cell), ""))
                grid.append(row)
            where = f"{path}, sheet {reading.sheet!r}" if reading.sheet else str(path)
            header = {key: key for key in types} if reading.keyed else dict(enumerate(_trim(reading.sample[place][1])))
            header = {key: _as_text(name, where) for key, name in header.items()}
            keys = list(header) if reading.keyed else sorted(k for k in {*header, *types} if header.get(k) or types[k])
            yield Table(
                reading.sheet or Path(Path(path).name.removesuffix(".gz")).stem,
                [header.get(key, "") for key in keys],
                [[row.get(key, "") for key in keys] for row in grid if row],
                where,
                [types[key].pop() if len(types[key]) == 1 else "" for key in keys],
                reading.delimiter,
            )


def table_columns(path: str | Path) -> list[str]:
    """The names of a file's columns, in lower case with underscores for spaces. Compare them with `column_key`."""
    with collecting(), open_readings(path) as readings:  # The file's notices come when its rows are read.
        return ["_".join(name.lower().split()) for name in _likely_header(_widest(readings))[1]]


def has_columns(path: str | Path, columns: Sequence[str]) -> bool:
    """Whether `read_table` would find all of these columns."""
    with collecting(), open_readings(path) as readings:
        return _find_header(readings, columns) is not None


def column_key(name: Any) -> str:
    """What two spellings of a column's name share: `Text Pair` is `text_pair`."""
    return re.sub(r"[\s_\-\u200b]+", "", str(name)).casefold()


def as_list(cell: Any) -> Any:
    """A list that was saved into one cell of a CSV file or a sheet, as JSON or by pandas. Other cells are unchanged."""
    if isinstance(cell, str) and re.fullmatch(r"""\[\s*(["'{].*["'}]\s*)?\]""", cell, re.DOTALL):
        is_array = re.fullmatch(rf"\[\s*{_QUOTED}(\s+{_QUOTED})+\s*\]", cell)  # NumPy prints one without commas
        text = f"[{','.join(re.findall(_QUOTED, cell))}]" if is_array else cell
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError), warnings.catch_warnings(action="ignore"):
                check_json_nesting(text, "a cell")
                return parse(text)
    return cell


def clean_cell(value: Any, where: str) -> Any:
    """A cell as text, as it would look in a spreadsheet. Lists and records keep their shape."""
    if isinstance(value, str):
        if len(value) > MAX_TEXT_LENGTH:
            raise LimitError(f"{where}: {TOO_LONG}")
        if not value.isascii():
            if re.search("[\ud800-\udfff]", value):
                raise SourceError(f"{where}: a text holds half of a character (a lone surrogate). Remove it.")
            value = unicodedata.normalize("NFC", value)
        if not value.isprintable():
            value = _INVISIBLE.sub("", _FIXED_SPACES.sub(" ", value)).replace("\r\n", "\n")
        return value.strip()
    if isinstance(value, list):
        return [clean_cell(item, where) for item in value]
    if isinstance(value, dict):
        return {key: clean_cell(item, where) for key, item in value.items()}
    if isinstance(value, bytes):
        return clean_cell(value.decode("utf-8", "surrogateescape"), where)
    if value is None or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _as_text(cell: Any, where: str) -> str:
    cell = clean_cell(cell, where)
    return cell if isinstance(cell, str) else json.dumps(cell, ensure_ascii=False)


def _trim(item: Any) -> list[Any]:
    """An item's cells, without the empty ones at the end."""
    cells = list(item.values()) if isinstance(item, dict) else list(item) if isinstance(item, list) else [item]
    while cells and (cells[-1] is None or (isinstance(cells[-1], str) and not cells[-1].strip())):
        cells.pop()
    return cells


def _usual(widths: Iterable[int]) -> int:
    return max(multimode(filter(None, widths)), default=0)


def _widest(readings: list[Reading]) -> Reading:
    """The first reading that finds several columns, by preference as many in every row."""

    def merit(reading: Reading) -> tuple[float, ...]:
        widths = [len(cells) for _, item in reading.sample if (cells := _trim(item))]
        if (width := _usual(widths)) < 2:
            return ()
        cuts = [len(item) for _, item in reading.sample if reading.delimiter and item]
        regular = cuts.count(_usual(cuts)) / max(len(cuts), 1)
        return regular == 1, width > 2 and widths.count(width) > 0.8 * len(widths), regular

    return max(readings, key=merit)


def _likely_header(reading: Reading) -> tuple[int, list[str]]:
    """The place and the names of the first row that is about as full as most. Records carry their names: place -1."""
    if reading.keyed:
        return -1, list(dict.fromkeys(name for _, item in reading.sample if isinstance(item, dict) for name in item))
    rows = [[str(cell).strip() for cell in _trim(item) if cell not in (None, "")] for _, item in reading.sample]
    usual = max(_usual(map(len, rows)), min(2, _usual(len(_trim(item)) for _, item in reading.sample)), 1)
    for place, (names, below) in enumerate(zip(rows, [*rows[1:], []], strict=False)):
        if len(names) >= usual or (1 < len(names) == usual - 1 and below):  # pandas gives its index no name
            return place, names
    return 0, []


def _find_header(readings: list[Reading], columns: Sequence[str]) -> tuple[Reading, int] | None:
    """The reading that has these columns, and its header's place among the items."""
    wanted = set(map(column_key, columns))
    if readings[0].keyed:
        return (readings[0], -1) if wanted <= set(map(column_key, _likely_header(readings[0])[1])) else None
    found = []
    for reading in readings:
        above: list[int] = []
        for place, (_, item) in enumerate(reading.sample[:_TITLE_ROWS]):
            cells = _trim(item)
            # One name is weak evidence: below rows of the same width, it is more likely a cell than a header.
            is_cell = len(wanted) == 1 and above.count(len(cells)) > (2 if len(cells) == 1 else 0)
            if isinstance(item, list) and wanted <= {column_key(cell).lstrip("#") for cell in cells} and not is_cell:
                found.append((reading, place))
                break
            above.append(len(cells))
    if readings[0].sheet:
        return next(iter(found), None)
    return min(found, key=lambda pair: (pair[1], -len(pair[0].sample[pair[1]][1])), default=None)


def _records(reading: Reading, place: int) -> Iterator[tuple[int, list[Any], list[Any]]]:
    """Yield the number, the columns' names and the cells of each row below the header at `place`."""
    if reading.keyed:
        for number, record in reading.items:
            if not isinstance(record, dict | None):
                raise SourceError(f"{reading.where} {number}: expected an object, found a list or a bare value.")
            yield number, list(record or ()), list((record or {"": None}).values())
        return
    header_line, header = reading.sample[place]
    if any(_trim(cells) for _, cells in reading.sample[:place]):
        notify(f"{reading.where} {header_line} is the header, and what is above it is skipped")
    names = _trim(header)
    for number, item in reading.unsplit if reading.unsplit and len(names) == 1 == len(header) else reading.items:
        cells = item if isinstance(item, list) else [item]
        filled = _trim(cells)
        if number <= header_line or (len(names) > 1 and filled == names):  # the latter: files joined end to end
            continue
        if reading.delimiter and len(filled) > len(names):
            raise _ragged(reading, number, names, cells)
        yield number, names, cells


def _ragged(reading: Reading, number: int, names: list[Any], cells: list[Any]) -> SourceError:
    return SourceError(
        f"{reading.where} {number}: expected {len(names)} cells as in the header, found {len(cells)}. "
        f"Complete the row, and put quotes around any text that holds {reading.delimiter!r} or a line break."
    )


def _rows(readings: list[Reading], path: object, columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
    if not (found := _find_header(readings, columns)):
        names = _likely_header(_widest(readings))[1]
        missing = [name for name in columns if column_key(name) not in map(column_key, names)] or columns
        has = f"Its columns are {_listed(names)}" if names else "It is empty"
        raise SourceError(
            f"{path}: no column named {' or '.join(map(repr, missing))}. {has}. "
            f"Give it a header with {', '.join(columns)}."
        )
    reading, place = found
    for other in readings:
        if other.sheet != reading.sheet and _find_header([other], columns):
            raise SourceError(
                f"{path}: the sheets {reading.sheet!r} and {other.sheet!r} both have the columns {', '.join(columns)}. "
                "Put the rows on one sheet, or hide the sheets that are not meant."
            )
    known = None
    for number, names, cells in _records(reading, place):
        where = f"{reading.where} {number}"
        if names != known:
            header = where if reading.keyed else f"{reading.where} {reading.sample[place][0]}"
            known, places = names, _places(names or columns, columns, optional, header)
            needed = max((places[name] for name in columns), default=-1) + 1
        if reading.delimiter and len(cells) < needed and _trim(cells):
            raise _ragged(reading, number, names, cells)
        values = {name: cells[i] if i < len(cells) else "" for name, i in places.items()}
        yield Row(number, values, where, names, cells, not reading.keyed and len(cells) != 1 and not _trim(cells))


def _places(names: Sequence[Any], columns: Sequence[str], optional: Sequence[str], where: str) -> dict[str, int]:
    keys = [column_key(name).lstrip("#") for name in names]
    for name in (*columns, *optional):
        if keys.count(column_key(name)) > 1:
            raise SourceError(f"{where}: several columns are named {name!r}. Rename all but one.")
        if name in columns and column_key(name) not in keys:
            raise SourceError(f"{where}: no {name!r} among {_listed(names)}. Add it, or remove the record.")
    return {name: keys.index(column_key(name)) for name in (*columns, *optional) if column_key(name) in keys}


def _listed(names: Sequence[Any]) -> str:
    return ", ".join(f"{name!r:.40}" for name in names[:12])


def _text_rows(readings: list[Reading], path: str | Path) -> Iterator[Row]:
    """The rows of the column that holds a file's texts."""
    first = readings[0]
    if headers := [(*found, name) for name in TEXT_COLUMNS if (found := _find_header(readings, [name]))]:
        reading, place, name = min(headers, key=lambda header: header[1])
        cells = _trim(reading.sample[place][1])
        if not first.lines or (place == 0 and len(cells) > 1 and all(cell.isidentifier() for cell in cells)):
            return _rows(readings, path, [name])
    if first.lines:
        return _bare_rows(first, ((n, [text] if text.strip() else []) for n, text in first.lines), _PLAIN_LINE)
    if not (first.delimiter or first.sheet or first.keyed):  # JSON: texts, or lists of texts
        return _bare_rows(first, ((number, [item]) for number, item in first.items))
    reading = _widest(readings)
    names = _likely_header(reading)[1]
    if len(names) > 1 or list(map(column_key, names)) == ["id"]:
        raise SourceError(
            f"{path}: cannot tell which of {_listed(names)} holds the text. "
            f"Name that column {' or '.join(TEXT_COLUMNS)}, or give one text a line in a .txt file."
        )
    if reading.keyed:
        return _rows([reading], path, names or ["text"])
    if others := [other.sheet for other in readings if other.sheet != reading.sheet and _likely_header(other)[1]]:
        raise SourceError(f"{path}: the sheets {reading.sheet!r} and {others[0]!r} may both hold the texts. Hide one.")
    cells = [str(filled[0]).strip() for _, item in reading.sample if (filled := _trim(item))]
    if names and names[0].isidentifier() and cells.count(names[0]) < 2:
        if len(set(cells)) == len(cells) > 1 and all(map(str.isidentifier, cells)):
            raise SourceError(f"{path}: cannot tell whether {names[0]!r} is a header or a row. Head the column `text`.")
        notify(f"{path}: {names[0]!r} is taken as the column's name, not as a row")
        return _rows([reading], path, names)
    if names:
        notify(f"{path} has no header: its first text is taken as the first row")
    return _bare_rows(reading, reading.unsplit or reading.items)


def _bare_rows(reading: Reading, items: Iterable[tuple[int, Any]], name: str = "text") -> Iterator[Row]:
    for number, cells in items:
        where = f"{reading.where} {number}"
        filled = [cell for cell in cells if cell is not None]
        if len(filled) > 1:
            raise SourceError(f"{where}: expected one cell, found {len(filled)}. Name the text's column `text`.")
        yield Row(number, {name: filled[0] if filled else ""}, where, is_blank=not cells)
