"""Each table format as numbered items: lists of cells for delimited text and sheets, values for JSON and Parquet."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cached_property
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any

from hopsense.core.notices import warn_once
from hopsense.datasets_scripts.files.text import Line, decode_lines, open_bytes

Item = tuple[int, Any]

MAX_TEXT_LENGTH = 100_000
TOO_LONG = f"a text is longer than the limit of {MAX_TEXT_LENGTH:,} characters. Shorten or split it."

_SAMPLE = 100  # rows that decide the delimiter, and the columns of JSON records
_READ_AS_ROWS = "each is read as a row, and the quotes around them as text. If they are one cell, save the table as CSV"
_READ_AS_ONE = "quotes make these one row. If they are separate rows, quote those cells and double the quotes in them"
_DELIMITERS = {".csv": ",;\t|", ".tsv": "\t,;|", ".tab": "\t,;|"}


@dataclass
class Reading:
    """One way to read a file: with one delimiter, or one sheet. Of a text's readings, only one can be followed."""

    where: str  # what stands before an item's number in a message
    sample: list[Item]  # the first items
    items: Iterator[Item]
    sheet: str = ""
    delimiter: str = ""
    unsplit: Iterator[Item] | None = None  # delimited text as one column, where a comma needs no quotes
    lines: Iterator[Line] | None = None  # where neither the name nor the content says that the text is a table

    @cached_property
    def keyed(self) -> bool:
        return any(isinstance(item, dict) for _, item in self.sample)


@contextmanager
def open_readings(path: str | Path) -> Iterator[list[Reading]]:
    """The ways to read a file, by preference. Its content says which format it has."""
    with open_bytes(path) as file:
        start = file.peek(8)
        if start.startswith(b"PAR1\x15"):
            yield [_reading(f"{path}, row", _parquet_items(file, path))]
        elif start.startswith(b"PK\x03\x04"):
            yield _sheets(file.read(), path)
        elif start.startswith(b"\xd0\xcf\x11\xe0"):
            raise ValueError(f"{path}: this is an old (.xls) or encrypted workbook. Save it as xlsx or CSV.")
        else:
            yield _text_readings(decode_lines(file, path), path)


def _reading(where: str, items: Iterator[Item], sheet: str = "") -> Reading:
    sample = list(islice(items, _SAMPLE))
    return Reading(where, sample, chain(sample, items), sheet)


def _text_readings(rest: Iterator[Line], path: str | Path) -> list[Reading]:
    suffix = Path(Path(path).name.lower().removesuffix(".gz")).suffix
    start = list(islice(rest, _SAMPLE))
    if start and re.fullmatch(r"```\w*", start[0][1].strip()):  # a Markdown fence, as text copied from a chat has
        rest = (line for line in chain(start[1:], rest) if line[1].strip() != "```")
        start = list(islice(rest, _SAMPLE))
    lines = chain(start, rest)
    first, *others = [text.strip() for _, text in start if text.strip()] or [""]
    if suffix in (".json", ".jsonl", ".ndjson") or (first.startswith(('{"', "[{")) and _is_json(first)):
        if others and _is_json(first):
            return [_reading(f"{path}, line", ((n, x) for n, text in lines for x in _json_values(text, n, path)))]
        values = _json_values("\n".join(text for _, text in lines), start[0][0] if start else 1, path)
        return [_reading(f"{path}, record", enumerate(_records(values[0]) if len(values) == 1 else values, 1))]
    if first.lower().startswith(("<!doctype html", "<html")):
        raise ValueError(f"{path}: expected data, found a web page. Download the raw file instead.")
    readings = []
    for mark in _DELIMITERS.get(suffix, "\t,;|"):
        sample: list[Item] = []
        with suppress(ValueError):  # a wrong delimiter, or a cell cut by the sample's end; a real fault comes up again
            sample.extend(_split(iter(start), mark, path, mark == "\t"))
        items, unsplit = (_split(lines, delimiter, path, mark == "\t") for delimiter in (mark, "\0"))
        plain = None if suffix in _DELIMITERS else lines
        readings.append(Reading(f"{path}, line", sample, items, delimiter=mark, unsplit=unsplit, lines=plain))
    return readings


def _split(lines: Iterator[Line], delimiter: str, path: str | Path, is_tsv: bool) -> Iterator[Item]:
    """Yield the cells of each record, and no cells for a blank line.

    Quotes follow the CSV convention where they fit it, and are text where they do not, as in `"No," he said`.
    Many programs write TSV with no quoting, so there lines that each have a row's cells are rows, whatever quotes
    stand around them.
    """
    cells: list[str] = []
    widest, is_told = 0, False
    while first := next(lines, None):
        (number, line), widest = first, max(widest, len(cells))
        if '"' not in line:
            yield number, (cells := line.split(delimiter) if line.strip() else [])
            continue
        lines, ahead = tee(lines)
        read: list[str] = []
        reader = csv.reader(
            _noted(chain([first], ahead), read), delimiter=delimiter, strict=True, skipinitialspace=True
        )
        try:
            cells = next(reader)
        except csv.Error as error:
            if "field limit" in str(error) and len(read) == 1:
                raise ValueError(f"{path}, line {number}: {TOO_LONG}") from None
            if not is_tsv and (len(read) > 1 or "end of data" in str(error)):
                raise ValueError(
                    f"{path}, line {number}: a quote opens a cell and nothing closes it. "
                    'Close it, and write a quote inside a quoted cell as "".'
                ) from None
            cells = _line_cells(line, delimiter)
        else:
            where = f"{path}, lines {number} to {number + len(read) - 1}"
            are_rows = len(read) > 1 and _look_like_rows(read, delimiter, len(cells), widest)
            if are_rows and not is_told and (is_tsv or len(read) > 2 or len(cells) > 2):
                is_told = True
                warn_once(f"{where}: {_READ_AS_ROWS if is_tsv else _READ_AS_ONE}")
            if are_rows and is_tsv:
                cells = _line_cells(line, delimiter)
            elif is_tsv and len(read) > 1 and _may_hold_rows(cells, widest):
                raise ValueError(
                    f"{where}: these are either separate rows with stray quotes or one quoted cell. "
                    "Remove the quotes, or save the table as CSV or JSON Lines."
                )
            else:
                lines = ahead
        del ahead, reader  # a second iterator that is left behind would hold every later line in memory
        yield number, cells


def _noted(lines: Iterator[Line], read: list[str]) -> Iterator[str]:
    for _, text in lines:
        read.append(text)
        yield text + "\n"


def _line_cells(line: str, delimiter: str) -> list[str]:
    """Only a cell that is quoted from end to end loses its quotes."""
    mark = re.escape(delimiter)
    found = re.findall(rf' *"((?:[^"]|"")*)" *{mark}|([^{mark}]*){mark}', line + delimiter)
    return [quoted.replace('""', '"') or bare for quoted, bare in found]


def _look_like_rows(lines: list[str], delimiter: str, cells: int, widest: int) -> bool:
    """Whether each line that is not blank is as wide as the rows above, or else as a first row could be."""
    width, *others = {line.count(delimiter) + 1 for line in lines if line.strip()}
    return not others and width > 1 and (width == widest if widest > 1 else width > 2 or width == cells)


def _may_hold_rows(cells: list[str], widest: int) -> bool:
    return max(cell.count("\t") for cell in cells if "\n" in cell) >= len(cells) - 1 or len(cells) > widest > 1


def _is_json(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return True
    return False


def _json_values(text: str, first_line: int, path: str | Path) -> list[Any]:
    """The values in a text, which may follow one another, as `jq` writes them."""
    decoder, content, values, end = json.JSONDecoder(), re.compile(r"\S"), [], 0
    try:
        while found := content.search(text, end):
            value, end = decoder.raw_decode(text, found.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"{path}, line {first_line + error.lineno - 1}: not valid JSON ({error.msg}, column {error.colno}). "
            "Expected one object a line, or one list of objects."
        ) from None
    except RecursionError:
        raise ValueError(f"{path}, line {first_line}: the JSON is nested too deeply to be a table.") from None
    return values


def _records(document: Any) -> list[Any]:
    """The records of a list, of a list inside a wrapper such as {"data": [...]}, or of pandas' column layout."""
    if isinstance(document, dict) and document:
        columns = list(document.values())
        tables = [c for c in columns if isinstance(c, list) and c and all(isinstance(x, dict) for x in c)]
        if len(tables) == 1 and "rules" not in document:
            return tables[0]
        if all(isinstance(c, dict) and c.keys() == columns[0].keys() and all(map(str.isdigit, c)) for c in columns):
            return [{name: column[row] for name, column in document.items()} for row in columns[0]]
    return document if isinstance(document, list) else [document]


def _parquet_items(file: io.BufferedReader, path: str | Path) -> Iterator[Item]:
    import pyarrow.parquet as pq

    with _damage(f"{path}: the Parquet data is damaged or cut short. Copy it again"):
        batches = pq.ParquetFile(file).iter_batches(batch_size=1024)
        yield from enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1)


def _sheets(content: bytes, path: str | Path) -> list[Reading]:
    """The visible sheets of a workbook. Of the readers of xlsx, openpyxl alone gives number formats and formulas."""
    import openpyxl

    fault = f"{path}: expected an xlsx workbook, found another or a damaged zip file. Unpack it, or save it again"
    with _damage(fault), warnings.catch_warnings(action="ignore"):  # about styles that it does not know
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
        )

    def rows(name: str) -> Iterator[Item]:
        with _damage(fault):
            for book in (values, formulas):
                book[name].reset_dimensions()  # some programs store a wrong size, which would cut rows off
            for number, (row, written) in enumerate(zip(values[name].rows, formulas[name].rows, strict=True), 1):
                cells = list(map(_shown, row, written))
                yield number, cells if any(cell is not None for cell in cells) else []

    if not (names := [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]):
        raise ValueError(f"{path}: the workbook has no visible sheet. Unhide the one with the data.")
    return [_reading(f"{path}, sheet {name!r}, row", rows(name), name) for name in names]


def _shown(cell: Any, written: Any) -> Any:
    """A cell's value, as the sheet shows it where the format carries meaning: a percentage, or a code's zeros."""
    if cell.value is None and cell.data_type == "n" and written.data_type == "f":
        return written.value  # a formula that was never computed is how scripts store a text that begins with "="
    if type(cell.value) not in (int, float):
        return cell.value
    # Colours, locales and padding do not show. Of a format's sections, a condition chooses one.
    *sections, mask = re.sub(r"\[(?![<>])[^]]*]|(?<!\\)[_*].", "", cell.number_format).split(";")
    if sections and (below := re.match(r"\[<=(\d+)]", sections[0])):
        mask = sections[0].removeprefix(below[0]) if cell.value <= int(below[1]) else mask
    elif sections:
        mask = sections[0]
    if percent := re.fullmatch(r"[#,0]+\.?(0*)(#*)( ?%)", mask.replace("\\ ", " ")):
        with localcontext(rounding=ROUND_HALF_UP):
            figure = f"{Decimal(str(cell.value)) * 100:.{len(percent[1] + percent[2])}f}"
        return (re.sub(rf"0{{0,{len(percent[2])}}}$", "", figure).rstrip(".") if percent[2] else figure) + percent[3]
    parts = re.findall(r'"[^"]*"|\\.|.', mask)
    is_code = parts.count("0") > 1 and all(len(part) > 1 or part in "0 -+()/" for part in parts)
    if is_code and cell.value >= 0 and cell.value % 1 == 0:
        digits = str(int(cell.value)).zfill(places := parts.count("0"))
        groups = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
        return "".join(next(groups) if part == "0" else part.removeprefix("\\").strip('"') for part in parts)
    return cell.value


@contextmanager
def _damage(message: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the libraries pass on whatever their zip, XML and Thrift readers raise
        raise ValueError(f"{message} ({type(error).__name__}: {error!s:.100}).") from error
