"""CSV and TSV as the `csv` module reads them, with checks for what it would misread: stray quotes and a cut end."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from hopsense.core.errors import LimitError, SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.text import Line

MAX_TEXT_LENGTH = 100_000
MAX_COLUMNS = 100_000
TOO_LONG = f"a text is longer than the limit of {MAX_TEXT_LENGTH:,} characters. Shorten or split it."

_NUMBER = re.compile(r"[-+$€£]*(\d+(?:,\d{3})*)(?:[.,](\d*))?")


def split_records(lines: Iterator[Line], delimiter: str, path: str | Path, is_tsv: bool) -> Iterator[tuple[int, list]]:
    """Yield the line number and the cells of each record, and no cells for a blank line."""
    ahead: deque[Line] = deque()  # These lines were read to look for a closing quote, and are records of their own.
    above: deque[list[str]] = deque(maxlen=100)
    width, is_told = 0, False
    while first := ahead.popleft() if ahead else next(lines, None):
        (number, line), read = first, [first]
        if len(line) > MAX_COLUMNS and line.count(delimiter) >= MAX_COLUMNS:
            raise LimitError(f"{path}, line {number}: the row has more cells than the limit of {MAX_COLUMNS:,}.")
        cells = None
        if '"' in line:
            cells = _quoted_cells(read, ahead, lines, delimiter, is_tsv, f"{path}, line {number}")
        if len(read) > 1:
            where = f"{path}, lines {number} to {read[-1][0]}"
            if cells and _are_rows([text for _, text in read], cells, delimiter, is_tsv, width, where):
                notify(f"{where}: each is read as a row, and the quotes around them as text")
                cells = None
            if not cells:
                ahead.extendleft(reversed(read[1:]))
            elif delimiter == "\0" and not is_told:
                is_told = True
                notify(f"{where}: quotes make these one text. If they are rows, save them as a .txt file")
        if cells is None:
            cells, read = line.removesuffix("\n").split(delimiter) if line.strip() else [], [first]
        if cells and not read[-1][1].endswith("\n") and '"' not in line[-1] and _is_cut(cells, above, width):
            raise SourceError(
                f"{path}, line {read[-1][0]}: the file seems cut short, since its last row has no line break and ends "
                "unlike the rows above. Copy it again or, if that row is whole, end it with a line break."
            )
        if len(cells) > width:  # This is the header, which says nothing about the values.
            width = len(cells)
            above.clear()
        elif cells:
            above.append(cells)
        yield number, cells


def _quoted_cells(
    read: list[Line], ahead: deque[Line], lines: Iterator[Line], delimiter: str, is_tsv: bool, where: str
) -> list[str] | None:
    """Parse the record that `read` begins, adding its further lines to `read`. None means that it has no quoting.

    Many programs never quote, above all in TSV, so the quotes in a line such as `"No," he said` are text.
    """

    def texts() -> Iterator[str]:
        mark = re.escape(delimiter)
        padding = rf'((?<!")"(?:"")*|(?<![^{mark}])"") +(?={mark}|$)'  # `csv` allows no space after a closing quote.
        while True:
            yield re.sub(padding, r"\1", read[-1][1]) if '" ' in read[-1][1] else read[-1][1]
            if not (line := ahead.popleft() if ahead else next(lines, None)):
                return
            read.append(line)

    try:
        return next(csv.reader(texts(), delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error as error:
        line = read[0][1]
        if "field limit" in str(error) and len(read) == 1:
            raise LimitError(f"{where}: {TOO_LONG}") from None
        is_open = len(read) > 1 or "end of data" in str(error)
        has_quoting = delimiter != "\0" and any(re.fullmatch(r'\s*".*"\s*', cell) for cell in line.split(delimiter))
        if (has_quoting and '\\"' in line) if is_tsv else (is_open or has_quoting):
            raise SourceError(
                f"{where}: a quote opens a cell and nothing closes it at the cell's end. "
                'Close it, and write a quote inside a quoted cell as "".'
            ) from None
        return None


def _are_rows(lines: list[str], cells: list[str], delimiter: str, is_tsv: bool, width: int, where: str) -> bool:
    """Whether lines that quotes join are separate rows, as from `"hello` to a later `3.5"`. A doubt is an error."""
    widths = [line.count(delimiter) + 1 for line in lines if line.strip()]
    width = width if width > 1 else widths[0] if widths[0] > 2 else len(cells)
    if is_tsv and width > 1 and set(widths) == {width}:  # Hardly any cell holds both tabs and line breaks.
        return True
    inner = "".join(cell for cell in cells if "\n" in cell)
    if is_tsv:
        is_doubtful = inner.count("\t") >= len(cells) - 1 or len(cells) > width
    else:  # A delimiter before a space is prose, unless the row's own delimiters have spaces too.
        prose = 0 if f'{delimiter} "' in lines[0] else inner.count(f"{delimiter} ") + inner.count(f"{delimiter}\n")
        marks = inner.count(delimiter) - prose
        is_doubtful = width > 1 and 2 * widths.count(width) > len(widths) and 2 * marks > inner.count(delimiter)
    if is_doubtful:
        raise SourceError(
            f"{where}: these are either separate rows with stray quotes or one quoted cell. "
            "Remove the stray quotes, or save the table as xlsx or JSON Lines."
        )
    return False


def _is_cut(cells: list[str], above: deque[list[str]], width: int) -> bool:
    """Whether a last row with no line break lacks an end that all the rows above it have."""
    if not above or any(len(row) < width for row in above):
        return False
    last, column = cells[-1].strip(), [row[-1].strip() for row in above]
    filled = list(filter(None, column))
    if len(cells) < width or not last:
        return len(cells) < width or len(filled) == len(column) > 4
    if last in filled or not filled or width == 1:
        return False
    ours, *theirs = map(_NUMBER.fullmatch, [last, *filled])
    if ours and (numbers := list(filter(None, theirs))) and all(theirs):
        decimals = {len(number[2] or "") for number in numbers}
        missing_digits = min(len(number[1]) for number in numbers) - len(ours[1])
        is_telling = decimals == {2} or len(numbers) > 4 or missing_digits > 0
        lacks_decimals = is_telling and len(ours[2] or "") < min(decimals)
        return ours[2] == "" or lacks_decimals or (ours[2] is None and missing_digits > 1 and len(numbers) > 1)
    shape, *shapes = (re.sub(r"\d", "9", cell) for cell in [last, *filled])
    if len(set(shapes)) == 1 and shapes[0].count("9") > 4:  # These are dates, times or codes.
        return shapes[0].startswith(shape) and shape != shapes[0]
    recurring = (cell for cell in filled if filled.count(cell) > 1)
    return len(last) > 2 and any(re.match(rf"{re.escape(last)}[^\W\d]", cell) for cell in recurring)
