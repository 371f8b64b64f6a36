"""The one reader of users' files: CSV, TSV, JSON, JSON Lines, Parquet, xlsx and plain text, gzipped or not.

Rows stream, except from a single JSON document. Every cell is text, so `NA` and `null` are words.
"""

import ast
import json
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from hopsense.core.notices import warn_once
from hopsense.datasets_scripts.files import table_formats as formats
from hopsense.datasets_scripts.files.table_formats import MAX_TEXT_LENGTH, Item
from hopsense.datasets_scripts.files.text import decode_lines, open_bytes

TEXT_COLUMNS = ("source", "text", "prediction")

_SAMPLE = 100  # rows that decide the delimiter, and the columns of JSON records
_TITLE_ROWS = 30  # rows that are searched for the header
_DELIMITERS = {".csv": ",;\t|", ".tsv": "\t,;|", ".tab": "\t,;|"}
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
_FIXED_SPACES = re.compile("[\u00a0\u2007\u202f]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00\u200b\ufeff]")  # colour codes, padding, zero-width spaces


class Row(NamedTuple):
    """A row's line (or record) number, its cells by the names asked for, and its place for use in a message."""

    line: int
    values: dict[str, Any]
    where: str


class Table(NamedTuple):
    """A sheet's or a file's name, its header as written, its rows of texts, and its place for use in a message."""

    name: str
    columns: list[str]
    rows: list[list[str]]
    where: str


class MissingColumnError(ValueError):
    """A file has no column of a name that was asked for."""


@dataclass
class _Reading:
    """One way to read a file (one delimiter, or one sheet): its first items, and a way to get them all."""

    unit: str
    sample: list[Item]
    items: Callable[[], Iterator[Item]]
    delimiter: str = ""
    sheet: str = ""
    plain: bool = False  # neither the name nor the content says that this text is a table
    whole_lines: Callable[[], Iterator[Item]] | None = None

    @property
    def keyed(self) -> bool:
        return any(isinstance(item, dict) for _, item in self.sample)

    @property
    def width(self) -> int:
        """The commonest number of cells in a row."""
        widths = Counter(len(_trim(cells)) for _, cells in self.sample if _trim(cells))
        return max(widths, key=lambda width: (widths[width], width), default=0)


def column_key(name: Any) -> str:
    """What two spellings of a column's name share: `Text Pair` is `text_pair`."""
    return re.sub(r"[\s_\-\u200b]+", "", str(name)).casefold()


def as_list(cell: Any) -> Any:
    """A list that was saved into one cell of a CSV file or a sheet, as JSON or by pandas. Other cells are unchanged."""
    if isinstance(cell, str) and re.fullmatch(r"""\[\s*(["'{].*["'}]\s*)?\]""", cell, re.DOTALL):
        if re.fullmatch(r"\[\s*'[^']*'(\s+'[^']*')+\s*\]", cell):  # a NumPy array prints without commas
            return re.findall(r"'([^']*)'", cell)
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError), warnings.catch_warnings(action="ignore"):
                return parse(cell)
    return cell


def read_table(
    path: str | Path, columns: Sequence[str], optional: Sequence[str] = (), *, keep_empty: bool = False
) -> Iterator[Row]:
    """Yield the named columns of each row. Cells are stripped strings, or lists and records where the format has them.

    An optional column that the file lacks is left out of `values`. Empty rows are skipped, unless `keep_empty` keeps
    them (bar blank lines at the end) so that outputs can stay aligned with the file.
    """
    with _open(path) as readings:
        rows = _rows(readings, path, columns, optional)
        if keep_empty:
            yield from (row for row, _ in _without_trailing_blanks(rows))
        else:
            yield from (row for row, _ in rows if any(row.values.values()))


def read_texts(path: str | Path, column: str | None = None, *, at_least: int = 0) -> Iterator[str | list[str]]:
    """Yield one text a row: a line of plain text, or the cell in `column`, one of `TEXT_COLUMNS` or the only column.

    An empty row gives "". Blank lines at the end are dropped, except those needed to reach `at_least` rows.
    """
    with _open(path) as readings:
        for row, _ in _without_trailing_blanks(_text_rows(readings, path, column), at_least):
            [text] = row.values.values()
            if not (readings[0].plain and row.values.keys() == {""}):
                text = _clean(as_list(text), row.where) or ""
            if not isinstance(text, str) and not (isinstance(text, list) and all(isinstance(x, str) for x in text)):
                raise ValueError(f"{row.where}: expected a text or a list of texts, found {text!r:.80}.")
            yield text


def read_cells(path: str | Path) -> Iterator[tuple[str, list[Any]]]:
    """Yield the place and the cells of each row that is not empty, for a table with no header."""
    with _open(path) as readings:
        reading = _widest(readings)
        for number, item in reading.items():
            if cells := _trim(item):
                where = f"{path}, {reading.unit} {number}"
                yield where, [_clean(cell, where) for cell in cells]


def whole_tables(path: str | Path) -> Iterator[Table]:
    """Yield each visible sheet of a workbook, or the one table of another file, without title rows and empty rows.

    Every row is as long as the header. A column with no name is named "", and a list or a record is given as JSON.
    """
    with _open(path) as readings:
        for reading in readings if readings[0].sheet else [_widest(readings)]:
            where = f"{path}, sheet {reading.sheet!r}" if reading.sheet else str(path)
            items = [item for _, item in reading.items()] if reading.keyed else []
            if items and all(isinstance(item, dict) for item in items):
                names = list(dict.fromkeys(name for item in items for name in item))
                grid = [names, *([item.get(name) for name in names] for item in items)]
            elif reading.keyed:
                raise ValueError(f"{path}: expected only objects. Remove the other values.")
            else:
                grid = _grid(reading, path)
            width = max(map(len, grid), default=0)
            cleaned = (_clean([*cells, *[""] * (width - len(cells))], where) for cells in grid)
            texts = [[c if isinstance(c, str) else json.dumps(c, ensure_ascii=False) for c in row] for row in cleaned]
            if texts:
                name = reading.sheet or Path(Path(path).name.removesuffix(".gz")).stem
                yield Table(name, texts[0], [row for row in texts[1:] if any(row)], where)


def _grid(reading: _Reading, path: str | Path) -> list[list[Any]]:
    width, grid = reading.width, []
    items = _one_column(reading, path) if width == 1 and reading.delimiter else reading.items()
    for number, item in items:
        cells = _trim(item)
        if not grid and cells and len(cells) >= width:
            grid.append(cells)
        elif grid and reading.delimiter and len(cells) > len(grid[0]):
            raise ValueError(f"{path}, line {number}: expected {len(grid[0])} cells as in the header.")
        elif grid and cells != grid[0]:
            grid.append(cells)
    return grid


def table_columns(path: str | Path) -> list[str]:
    """The names of a file's columns, in lower case with underscores for spaces. Compare them with `column_key`."""
    with _open(path) as readings:
        return ["_".join(name.lower().split()) for name in _likely_header(_widest(readings))]


def has_columns(path: str | Path, columns: Sequence[str]) -> bool:
    """Whether `read_table` would find all of these columns."""
    with _open(path) as readings:
        return _find_header(readings, columns) is not None


@contextmanager
def _open(path: str | Path) -> Iterator[list[_Reading]]:
    with open_bytes(path) as file:
        start = file.peek(8)[:8]
        if start.startswith(b"PAR1\x15"):
            yield [_reading("row", formats.parquet_items(file, path))]
        elif start.startswith(b"PK\x03\x04"):
            yield [_reading(f"sheet {name!r}, row", rows, name) for name, rows in formats.sheets(file, path).items()]
        elif start.startswith(b"\xd0\xcf\x11\xe0"):
            raise ValueError(f"{path}: this is an old (.xls) or encrypted workbook. Save it as xlsx or CSV.")
        else:
            yield _text_readings(_without_fence(decode_lines(file, path)), path)


def _without_fence(lines: Iterator[Item]) -> Iterator[Item]:
    """Drop a Markdown code fence around the whole file, as text copied from a chat has."""
    start = list(islice(lines, 1))
    if start and re.fullmatch(r"```\w*", start[0][1].strip()):
        return (line for line in lines if line[1].strip() != "```")
    return chain(start, lines)


def _reading(unit: str, items: Iterator[Item], sheet: str = "") -> _Reading:
    sample = list(islice(items, _SAMPLE))
    return _Reading(unit, sample, lambda: chain(sample, items), sheet=sheet)


def _text_readings(lines: Iterator[Item], path: str | Path) -> list[_Reading]:
    suffix = Path(Path(path).name.lower().removesuffix(".gz")).suffix
    start = list(islice(lines, _SAMPLE))
    first = next((text.strip() for _, text in start if text.strip()), "")
    if suffix in _JSON_SUFFIXES or (first.startswith(('{"', "[{")) and formats.is_json(first)):
        return [_reading(*formats.json_items(chain(start, lines), path))]
    if first.lower().startswith(("<!doctype html", "<html")):
        raise ValueError(f"{path}: expected data, found a web page. Download the raw file instead.")

    def reading(delimiter: str) -> _Reading:
        sample: list[Item] = []
        with suppress(ValueError):  # a wrong delimiter, or a cell cut by the sample's end; a real fault comes up again
            sample.extend(formats.split_lines(start, delimiter, path))
        return _Reading(
            "line",
            sample,
            lambda: formats.split_lines(chain(start, lines), delimiter, path),
            delimiter,
            plain=suffix not in _DELIMITERS,
            whole_lines=lambda: chain(start, lines),
        )

    return [reading(delimiter) for delimiter in _DELIMITERS.get(suffix, "\t,;|")]


def _widest(readings: list[_Reading]) -> _Reading:
    """The first reading that finds several columns, by preference in nearly every row."""

    def merit(reading: _Reading) -> tuple[bool, bool]:
        widths = [len(_trim(cells)) for _, cells in reading.sample if _trim(cells)]
        return reading.width > 1, reading.width > 2 and widths.count(reading.width) > 0.8 * len(widths)

    return max(readings, key=merit)


def _trim(item: Any) -> list[Any]:
    """An item's cells, without the empty ones at the end."""
    cells = list(item.values()) if isinstance(item, dict) else list(item) if isinstance(item, list) else [item]
    while cells and (cells[-1] is None or (isinstance(cells[-1], str) and not cells[-1].strip())):
        cells.pop()
    return cells


def _likely_header(reading: _Reading) -> list[str]:
    if reading.keyed:
        return list(dict.fromkeys(name for _, item in reading.sample if isinstance(item, dict) for name in item))
    width = min(reading.width, 2)
    rows = ([str(cell).strip() for cell in _trim(cells) if cell not in (None, "")] for _, cells in reading.sample)
    return next((names for names in rows if names and len(names) >= width), [])


def _find_header(readings: list[_Reading], columns: Sequence[str]) -> tuple[_Reading, int] | None:
    """The reading that has these columns, and its header's place among the items (-1 where records carry names)."""
    wanted = set(map(column_key, columns))
    found = []
    for reading in readings:
        if reading.keyed:
            return (reading, -1) if wanted <= set(map(column_key, _likely_header(reading))) else None
        above: list[int] = []
        for place, (_, item) in enumerate(reading.sample[:_TITLE_ROWS]):
            cells = _trim(item)
            # One name is weak evidence: below rows of the same width, it is more likely a cell than a header.
            is_cell = len(wanted) == 1 and above.count(len(cells)) > (2 if len(cells) == 1 else 0)
            if isinstance(item, list) and wanted <= {column_key(cell).lstrip("#") for cell in cells} and not is_cell:
                found.append((reading, place))
                break
            above.append(len(cells))
    if len(found) > 1 and not found[0][0].delimiter:
        warn_once(f"Several sheets have the columns {', '.join(columns)}: only the first is read")
    elif found:
        found.sort(key=lambda pair: (pair[1], -len(pair[0].sample[pair[1]][1])))
    return found[0] if found else None


def _rows(
    readings: list[_Reading], path: str | Path, columns: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[Row, bool]]:
    """Yield each row, and whether it is a blank line."""
    found = _find_header(readings, columns)
    if found is None:
        names = _likely_header(_widest(readings))
        missing = [name for name in columns if column_key(name) not in map(column_key, names)] or list(columns)
        has = f"Its columns are {', '.join(f'{name!r:.40}' for name in names[:12])}" if names else "It is empty"
        raise MissingColumnError(
            f"{path}: no column named {' or '.join(map(repr, missing))}. {has}. "
            f"Give it a header with {', '.join(columns)}."
        )
    reading, place = found
    if place < 0:
        return _keyed_rows(reading, path, columns, optional)
    return _grid_rows(reading, place, path, columns, optional)


def _places(names: Iterable[Any], asked: Sequence[str], where: str) -> dict[str, int]:
    keys = [column_key(name).lstrip("#") for name in names]
    for name in asked:
        if keys.count(column_key(name)) > 1:
            raise ValueError(f"{where}: several columns are named {name!r}. Rename all but one.")
    return {name: keys.index(column_key(name)) for name in asked if column_key(name) in keys}


def _keyed_rows(
    reading: _Reading, path: str | Path, columns: Sequence[str], optional: Sequence[str]
) -> Iterator[tuple[Row, bool]]:
    names: list[str] = []
    places: dict[str, int] = {}
    for number, record in reading.items():
        where = f"{path}, {reading.unit} {number}"
        if record in (None, {}):
            record = dict.fromkeys(columns)
        if not isinstance(record, dict):
            raise ValueError(f"{where}: expected an object with {', '.join(columns)}, found {record!r:.80}.")
        if list(record) != names:
            names = list(record)
            places = _places(names, [*columns, *optional], where)
            if missing := [name for name in columns if name not in places]:
                raise ValueError(f"{where}: no {missing[0]!r} among {', '.join(names)}. Add it, or remove the record.")
        yield Row(number, {name: _clean(record[names[i]], where) for name, i in places.items()}, where), False


def _grid_rows(
    reading: _Reading, place: int, path: str | Path, columns: Sequence[str], optional: Sequence[str]
) -> Iterator[tuple[Row, bool]]:
    header_line, header = reading.sample[place]
    if any(_trim(cells) for _, cells in reading.sample[:place]):
        warn_once(f"{path}: the header is at {reading.unit} {header_line}, and what is above it is skipped")
    places = _places(header, [*columns, *optional], f"{path}, {reading.unit} {header_line}")
    names = _trim(header)
    width, needed = len(names), max((places[name] for name in columns), default=-1) + 1
    one_column = len(header) == 1 and reading.delimiter
    for number, cells in _one_column(reading, path, header_line) if one_column else reading.items():
        if number <= header_line:
            continue
        where = f"{path}, {reading.unit} {number}"
        filled = _trim(cells)
        if width > 1 and filled == names:  # files joined end to end
            continue
        short = reading.delimiter and filled and len(cells) < needed
        if short or (len(filled) > width and reading.delimiter):
            raise ValueError(
                f"{where}: expected {width} cells as in the header, found {len(cells)}. "
                f"Complete the row, and put quotes around any text that holds {reading.delimiter!r} or a line break."
            )
        values = {name: _clean(filled[i], where) if i < len(filled) else "" for name, i in places.items()}
        yield Row(number, values, where), not filled and len(cells) != 1


def _one_column(reading: _Reading, path: str | Path, after: int = 0) -> Iterator[Item]:
    """The rows of delimited text with a single column, where a comma needs no quotes."""
    assert reading.whole_lines
    lines = (line for line in reading.whole_lines() if line[0] > after)
    return formats.split_lines(lines, "\0", path)


def _text_rows(readings: list[_Reading], path: str | Path, column: str | None) -> Iterator[tuple[Row, bool]]:
    if column is not None:
        return _rows(readings, path, [column])
    first = readings[0]
    headers = [(*found, name) for name in TEXT_COLUMNS if (found := _find_header(readings, [name]))]
    if headers:
        reading, place, name = min(headers, key=lambda header: header[1])
        cells = _trim(reading.sample[place][1])
        if not first.plain or (place == 0 and len(cells) > 1 and all(cell.isidentifier() for cell in cells)):
            return _rows([reading], path, [name])
    if first.plain and first.whole_lines:
        return _bare_rows(((n, [text] if text.strip() else []) for n, text in first.whole_lines()), first, path)
    if first.unit in ("line", "record") and not first.delimiter and not first.keyed:  # JSON: texts, or lists of texts
        return _bare_rows(((number, [item]) for number, item in first.items()), first, path)
    reading = _widest(readings)
    names = _likely_header(reading)
    if len(names) > 1 or list(map(column_key, names)) == ["id"]:
        raise MissingColumnError(
            f"{path}: cannot tell which of {', '.join(f'{name!r:.40}' for name in names[:12])} holds the text. "
            f"Name that column {' or '.join(TEXT_COLUMNS)}, or give one text a line in a .txt file."
        )
    if reading.keyed:
        return _rows([reading], path, names)
    repeats = sum(_trim(cells)[:1] == names for _, cells in reading.sample) > 1
    if names and names[0].isidentifier() and not repeats:
        warn_once(f"{path}: {names[0]!r} is taken as the column's name, not as a row")
        return _rows([reading], path, names)
    if names:
        warn_once(f"{path} has no header: {names[0]!r:.60} is taken as the first row")
    return _bare_rows(_one_column(reading, path) if reading.delimiter else reading.items(), reading, path)


def _bare_rows(items: Iterator[Item], reading: _Reading, path: str | Path) -> Iterator[tuple[Row, bool]]:
    for number, cells in items:
        where = f"{path}, {reading.unit} {number}"
        filled = [cell for cell in cells if cell is not None]
        if len(filled) > 1:
            raise ValueError(f"{where}: expected one cell, found {len(filled)}. Name the text's column `text`.")
        yield Row(number, {"": _clean(filled[0], where) if filled else ""}, where), not cells


def _without_trailing_blanks(rows: Iterable[tuple[Row, bool]], at_least: int = 0) -> Iterator[tuple[Row, bool]]:
    held = []
    for count, (row, blank) in enumerate(rows, 1):
        held.append((row, blank))
        if not blank or count <= at_least:
            yield from held
            held.clear()


def _clean(value: Any, where: str) -> Any:
    """A cell as text, as it would look in a spreadsheet. Lists and records keep their shape."""
    if isinstance(value, str):
        if len(value) > MAX_TEXT_LENGTH:
            raise formats.too_long(where)
        if not value.isascii():
            if re.search("[\ud800-\udfff]", value):
                raise ValueError(f"{where}: a text holds half of a character (a lone surrogate). Remove it.")
            value = unicodedata.normalize("NFC", value)
        if not value.isprintable():
            value = _INVISIBLE.sub("", _FIXED_SPACES.sub(" ", value)).replace("\r\n", "\n")
        return value.strip()
    if isinstance(value, list):
        return [_clean(item, where) for item in value]
    if isinstance(value, dict):
        return {key: _clean(item, where) for key, item in value.items()}
    if isinstance(value, bytes):
        return _clean(value.decode("utf-8", "surrogateescape"), where)
    if value is None or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)
