"""The rows of an xlsx workbook. Of the readers of xlsx, openpyxl alone gives number formats and formulas."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from hopsense.core.errors import LimitError, SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.text import check_unpacked_size

MAX_ROWS = 1 << 20  # This is Excel's own limit.
MAX_CELLS = 50_000_000

Rows = Iterator[tuple[int, list[Any]]]


class Percentage(str):
    """A number that a sheet shows as a percentage, with all its digits."""


@contextmanager
def reporting_damage(message: str) -> Iterator[None]:
    """The libraries pass on whatever their zip, XML and Thrift readers raise, so turn it all into one error."""
    try:
        yield
    except LimitError:
        raise
    except Exception as error:
        raise SourceError(f"{message} ({type(error).__name__}).") from error


def read_sheets(file: io.BufferedReader, path: str | Path) -> list[tuple[str, Rows]]:
    """The name and the numbered rows of each visible sheet. An empty row has no cells."""
    import openpyxl
    from openpyxl.utils import range_boundaries

    content = file.read()
    fault = f"{path}: expected an xlsx workbook, found another or a damaged zip file. Unpack it, or save it again"
    with reporting_damage(fault), warnings.catch_warnings(action="ignore"):  # It warns of styles that it does not know.
        archive = zipfile.ZipFile(io.BytesIO(content))
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in archive.infolist()):
            raise zipfile.BadZipFile("a part is packed by a method that workbooks do not use")
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), Path(path).stat().st_size, path)
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
        )
        # Some programs store 0 for every formula, and ask the spreadsheet to compute them on opening.
        settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("/workbook.xml"))
        uncomputed = (None, 0) if re.search(rb'fullCalcOnLoad="(1|true)"', settings) else (None,)

    def rows(name: str) -> Rows:
        where, count, is_told = f"{path}, sheet {name!r}", 0, False
        for book in values, formulas:
            book[name].reset_dimensions()  # Some programs store a wrong size, which would cut rows off.
        for number, (row, written) in enumerate(zip(values[name].rows, formulas[name].rows, strict=True), 1):
            if (count := count + len(row)) > MAX_CELLS or number > MAX_ROWS:
                raise LimitError(f"{where}: it is past the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells.")
            cells = list(map(_shown, row))
            for place, (cell, source) in enumerate(zip(row, written, strict=True)):
                if source.data_type == "f" and cell.data_type == "n" and cell.value in uncomputed:
                    if not is_told:
                        notify(
                            f"{where}: formulas with no stored value, such as the one in {source.coordinate}, are read "
                            "as empty cells. Open the workbook in a spreadsheet and save it, so that they are computed"
                        )
                    cells[place], is_told = None, True
            yield number, cells if any(cell is not None for cell in cells) else []

    def whole_rows(name: str) -> Rows:
        with reporting_damage(fault):  # openpyxl tells of merged cells only if it holds the whole sheet in memory.
            found = re.findall(rb"""mergeCell\s+ref=["'](\w+:\w+)""", archive.read(values[name]._worksheet_path))
            ranges = [range_boundaries(ref.decode()) for ref in found]
            yield from _unmerged(rows(name), ranges, f"{path}, sheet {name!r}")

    if not (names := [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]):
        raise SourceError(f"{path}: the workbook has no visible sheet. Unhide the one with the data.")
    return [(name, whole_rows(name)) for name in names]


def _unmerged(rows: Rows, ranges: list[tuple[int, int, int, int]], where: str) -> Rows:
    """Give a merged cell's value to each cell that it covers. A title or a heading is not spread across columns."""
    starts = defaultdict(list)
    for left, top, right, bottom in ranges:
        starts[top].append((left - 1, right, bottom))
    spans: list[tuple[int, int, int, Any]] = []
    width, is_told = 0, False  # The width is that of the header, once it has passed.
    for number, cells in rows:
        spans = [span for span in spans if span[2] >= number]
        is_heading = number in starts and sum(cell is not None for cell in cells) < 2
        spans += [(left, right, end, cells[left]) for left, right, end in starts.get(number, ()) if left < len(cells)]
        for left, right, _, value in spans if cells else ():
            right = max(left + 1, 0 if is_heading else min(right, width))
            cells += [None] * (right - len(cells))
            if isinstance(value, int | float) and None in cells[left:right] and not is_told:
                is_told = True
                notify(f"{where}, row {number}: a merged number stands in each cell that it covers, and sums repeat it")
            cells[left:right] = [value] * (right - left)
        if not width and len(cells) - cells.count(None) > 1 and all(right - left == 1 for left, right, *_ in spans):
            width = len(cells)
        yield number, cells


def _shown(cell: Any) -> Any:
    """A cell's value, as the sheet shows it where the format carries meaning: a percent sign, or a code's zeros."""
    if type(cell.value) not in (int, float):
        return cell.value
    # Colours, locales and padding do not show. Of a format's sections, a condition chooses one.
    *sections, mask = re.sub(r"\[(?![<>])[^]]*]|(?<!\\)[_*].", "", cell.number_format).split(";")
    if sections and (below := re.match(r"\[<=(\d+)]", sections[0])):
        mask = sections[0].removeprefix(below[0]) if cell.value <= int(below[1]) else mask
    elif sections:
        mask = sections[0]
    parts = re.findall(r'"[^"]*"|\\.|.', mask)
    if "%" in parts:  # A spreadsheet keeps 15 digits.
        return Percentage(f"{(Decimal(f'{cell.value:.15g}') * 100).normalize():f}%")
    is_code = parts.count("0") > 1 and all(len(part) > 1 or part in "0 -+()/" for part in parts)
    if is_code and cell.value >= 0 and cell.value % 1 == 0:
        digits = str(int(cell.value)).zfill(places := parts.count("0"))
        groups = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
        return "".join(next(groups) if part == "0" else part.removeprefix("\\").strip('"') for part in parts)
    return cell.value
