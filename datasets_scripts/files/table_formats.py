"""Each table format as a stream of numbered items: cells for delimited text and sheets, values for JSON and Parquet."""

import csv
import io
import json
import re
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.text import Line

Item = tuple[int, Any]

MAX_TEXT_LENGTH = 100_000


def split_lines(lines: Iterable[Line], delimiter: str, path: str | Path) -> Iterator[Item]:
    """Yield the cells of each record, and no cells for a blank line.

    Quotes follow the CSV convention where they fit it, and are text where they do not, as in `"No," he said`.
    """
    source = iter(lines)
    returned: deque[Line] = deque()

    def next_line() -> Line | None:
        return returned.popleft() if returned else next(source, None)

    def feed(taken: list[Line]) -> Iterator[str]:
        yield taken[0][1] + "\n"
        while more := next_line():
            taken.append(more)
            yield more[1] + "\n"

    while first := next_line():
        number, line = first
        if '"' not in line:
            yield number, line.split(delimiter) if line.strip() else []
            continue
        taken = [first]
        try:
            cells = _parse(feed(taken), delimiter)
        except csv.Error as error:
            if "field limit" in str(error) and len(taken) == 1:
                raise too_long(f"{path}, line {number}") from None
            if delimiter != "\t" and (len(taken) > 1 or "end of data" in str(error)):
                raise ValueError(
                    f"{path}, line {number}: a quote opens a cell and nothing closes it. "
                    'Close it, and write a quote inside a quoted cell as "".'
                ) from None
            returned.extendleft(reversed(taken[1:]))
            cells = _split_loosely(line, delimiter)
        else:
            if (
                delimiter == "\t"
                and len(taken) > 1
                and all(text.count("\t") == line.count("\t") > 0 for _, text in taken)
            ):
                raise ValueError(
                    f"{path}, lines {number} to {taken[-1][0]}: these are either separate rows with stray quotes or "
                    "one quoted cell. Remove the quotes, or save the table as CSV or JSON Lines."
                )
        yield number, cells


def _parse(lines: Iterable[str], delimiter: str) -> list[str]:
    return next(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True))


def _split_loosely(line: str, delimiter: str) -> list[str]:
    """Split a line that breaks the convention: only a cell that is quoted from end to end loses its quotes."""
    mark = re.escape(delimiter)
    pattern = rf' *"((?:[^"]|"")*)" *{mark}|([^{mark}]*){mark}'
    return [quoted.replace('""', '"') or bare for quoted, bare in re.findall(pattern, line + delimiter)]


def too_long(where: str) -> ValueError:
    return ValueError(
        f"{where}: a text is longer than the limit of {MAX_TEXT_LENGTH:,} characters. Shorten or split it."
    )


def json_items(lines: Iterator[Line], path: str | Path) -> tuple[str, Iterator[Item]]:
    """Return what the items' numbers count, and the items. JSON Lines streams; one JSON document is read whole."""
    start = []
    for item in lines:
        if item[1].strip():
            start.append(item)
            if len(start) == 2:
                break
    if len(start) == 2 and is_json(start[0][1]):
        return "line", ((n, _decode(text, n, path)[0]) for n, text in chain(start, lines) if text.strip())
    if not start:
        return "line", iter(())
    gap = "\n" * (start[-1][0] - start[0][0])
    text = gap.join(text for _, text in start) + "".join("\n" + text for _, text in lines)
    values = _decode(text, start[0][0], path, several=True)
    return "record", enumerate(_records(values[0]) if len(values) == 1 else values, 1)


def is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _decode(text: str, first_line: int, path: str | Path, several: bool = False) -> list[Any]:
    try:
        if not several:
            return [json.loads(text)]
        decoder, content, values, end = json.JSONDecoder(), re.compile(r"\S"), [], 0
        while found := content.search(text, end):
            value, end = decoder.raw_decode(text, found.start())
            values.append(value)
        return values
    except json.JSONDecodeError as error:
        raise ValueError(
            f"{path}, line {first_line + error.lineno - 1}: not valid JSON ({error.msg}, column {error.colno}). "
            "Expected one object a line, or one list of objects."
        ) from None
    except RecursionError:
        raise ValueError(f"{path}, line {first_line}: the JSON is nested too deeply to be a table.") from None


def _records(document: Any) -> list[Any]:
    """The records of a list, of a list inside a wrapper such as {"data": [...]}, or of pandas' column layout."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict) and document:
        tables = [v for v in document.values() if isinstance(v, list) and v and all(isinstance(x, dict) for x in v)]
        if len(tables) == 1 and "rules" not in document:
            return tables[0]
        columns = list(document.values())
        if all(isinstance(c, dict) and c.keys() == columns[0].keys() and all(map(str.isdigit, c)) for c in columns):
            return [{name: column[row] for name, column in document.items()} for row in columns[0]]
    return [document]


def parquet_items(file: io.BufferedReader, path: str | Path) -> Iterator[Item]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        batches = pq.ParquetFile(file).iter_batches(batch_size=1024)
        yield from enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise ValueError(f"{path}: the Parquet data is damaged or cut short ({error}). Copy it again.") from None


def sheets(file: io.BufferedReader, path: str | Path) -> dict[str, Iterator[Item]]:
    """The rows of each visible sheet of a workbook."""
    import openpyxl

    content = file.read()
    with _workbook_errors(path), warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
        )
    visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    if not visible:
        raise ValueError(f"{path}: the workbook has no visible sheet. Unhide the one with the data.")
    return {sheet.title: _sheet_rows(sheet, formulas[sheet.title], path) for sheet in visible}


def _sheet_rows(values: Any, formulas: Any, path: str | Path) -> Iterator[Item]:
    values.reset_dimensions()  # some programs store a wrong size, which would cut rows off
    formulas.reset_dimensions()
    with _workbook_errors(path):
        for number, (row, written) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
            cells = []
            for cell, formula in zip(row, written, strict=True):
                # A formula that no spreadsheet has computed is how scripts store a text that begins with "=".
                is_text = formula.data_type == "f" and cell.value is None and cell.data_type == "n"
                cells.append(formula.value if is_text else cell.value)
            yield number, cells if any(cell is not None for cell in cells) else []


@contextmanager
def _workbook_errors(path: str | Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise ValueError(
            f"{path}: expected an xlsx workbook, found another or a damaged zip file ({type(error).__name__}). "
            "Unpack it, or save it again as xlsx or CSV."
        ) from error
