"""A column's cells as texts, numbers or dates. The column decides, so that one postal code is not a number."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial

from hopsense.datasets_scripts.graphs.wording import ID_WORDS, last_word, plain_words, tidy
from hopsense.modeling.graph.values import Value, date_value, read_date, read_number

Reader = Callable[[str], Value | None]

_NOTHING = re.compile(r"NULL|\\N|(0x|\\x)[0-9A-Fa-f]{66,}|data:[\w/+.-]+;base64,.*")  # and pictures, as dumps have them
_GAPS = {"na", "n/a", "#n/a", "nan", "nat", "none", "null", "nil", "-", "--", "\u2013", "\u2014", "?", ".", "unknown"}
_GAPS |= {"#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
_CODES = re.compile(r"\b(zip|zipcode|postal|postalcode|postcode|post code|phone|telephone|mobile|fax|isbn|ean|upc)\b")
_UNIT = re.compile(r"[$€£¥₹%]")
_DAYS = (
    *("%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d-%b-%Y", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"),
)
_TIMES = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_MOSTLY = 0.8


def is_empty(cell: str) -> bool:
    return not cell or _NOTHING.fullmatch(cell) is not None


def holds_codes(column: str) -> bool:
    """Whether a column's name says that its digits are no quantity."""
    return bool(_CODES.search(plain_words(column))) or last_word(column) in ID_WORDS


def _number(point: str, text: str) -> Value | None:
    """A number as a spreadsheet shows it, where `point` is the decimal mark: -1,234.50, $12 or 15%."""
    bare = _UNIT.sub("", unicodedata.normalize("NFKC", text), count=1).replace("\u2212", "-").strip()
    whole, mark, fraction = bare.partition(point)
    if re.fullmatch(r"-?[1-9]\d{0,2}([.,' \u2019]\d{3})+", whole):
        whole = re.sub(r"[^-\d]", "", whole)
    value = None if "." in whole else read_number(f"{whole}.{fraction}" if mark else whole)
    return value._replace(name=f"{value.name}%") if value and "%" in text else value


def _date(day: str, text: str) -> Value | None:
    for time in _TIMES:
        with suppress(ValueError):
            return date_value(datetime.strptime(text, day + time))
    return read_date(text)


TYPES: dict[str, Reader] = {
    "text": Value,
    "number": partial(_number, "."),
    "number with a decimal comma": partial(_number, ","),
    "date": read_date,
}


def read_column(cells: Iterable[str], column: str, stated: str | None, where: str) -> tuple[dict[str, Value], str]:
    """The value of each distinct cell that has one, and a notice if there was a doubt.

    `stated` is one of `TYPES`, or a date's `strptime` format.
    """
    texts = {cell: tidy(cell) for cell in dict.fromkeys(cells) if not is_empty(cell) and cell.strip()}
    filled = {cell: text for cell, text in texts.items() if text.lower() not in _GAPS}
    as_text = {cell: Value(text) for cell, text in texts.items()}
    if stated and stated != "text":
        reader = TYPES.get(stated) or partial(_date, stated)
        if (values := _read_all(filled, reader)) is None:
            odd = next(text for text in filled.values() if not reader(text))
            raise ValueError(f"{where}: {column!r} is said to be of type {stated!r}, but holds {odd!r:.60}.")
        return values, ""
    if stated or not filled or holds_codes(column):
        return as_text, ""

    example = next(iter(filled.values()))
    if len({unit for text in filled.values() for unit in _UNIT.findall(text)}) < 2:
        point, comma = (_read_all(filled, partial(_number, mark)) for mark in ".,")
        if point and comma and (doubtful := next((cell for cell in point if point[cell] != comma[cell]), None)):
            remedy = "give it the type `number with a decimal comma`"
            return point, f"in {column!r}, {doubtful} is read as {point[doubtful].name}; if that is wrong, {remedy}"
        if numbers := point or comma:
            return numbers, ""
    if dates := _read_all(filled, read_date):
        return dates, ""
    readings = {day: dates for day in _DAYS if (dates := _read_all(filled, partial(_date, day)))}
    if readings and all(dates == next(iter(readings.values())) for dates in readings.values()):
        return readings.popitem()[1], ""
    if readings:
        formats = " or ".join(f'"{day}"' for day in readings)
        return as_text, f"{column!r} stays text, since {example} can be read two ways; give it the type {formats}"
    odd_ones = [text for text in filled.values() if not (read_number(text) or read_date(text))]
    if 0 < len(odd_ones) <= (1 - _MOSTLY) * len(filled) + 0.5 and len(filled) > 2 and not odd_ones[0].isdigit():
        return as_text, f"{column!r} stays text, and cannot be compared or ranked, because of {odd_ones[0]!r:.60}"
    return as_text, _near_twins(filled.values(), column)


def _near_twins(texts: Iterable[str], column: str) -> str:
    """Values stay as they are written, so a count of "Sales" would miss "SALES" and "Sales."."""
    seen: dict[str, str] = {}
    for text in texts:
        if (twin := seen.setdefault(unicodedata.normalize("NFKC", text).casefold().rstrip("."), text)) != text:
            return f"in {column!r}, spellings such as {twin!r:.60} and {text!r:.60} stay different values"
    return ""


def _read_all(texts: dict[str, str], reader: Reader) -> dict[str, Value] | None:
    values = {}
    for cell, text in texts.items():
        if (value := reader(text)) is None:
            return None
        values[cell] = value
    return values
