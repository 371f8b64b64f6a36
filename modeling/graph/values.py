"""What a node is: a thing, or a text, number or date. Equal values get one name, and so are one node."""

import math
import re
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

THING, TEXT, NUMBER, DATE = range(4)
TYPE_NAMES = ("thing", "text", "number", "date")

# A leading zero or plus marks a code or a phone number.
_NUMBER = re.compile(r"-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?", re.ASCII)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Value(NamedTuple):
    name: str
    type: int = TEXT
    value: float = math.nan  # the number, or days since 1970-01-01


def read_number(text: str, point: str | None = None) -> Value | None:
    """Read a number in digits, and name it with no exponent or trailing zeros: 9.80 is 9.8.

    If `point` gives the decimal mark, the digits before it may stand in groups of three, as in 1,234.50 or 1 234,50.
    """
    if point:
        whole, mark, fraction = text.partition(point)
        if re.fullmatch(r"-?[1-9]\d{0,2}([.,' \u2019]\d{3})+", whole):
            whole = re.sub(r"[^-\d]", "", whole)
        return None if "." in whole else read_number(f"{whole}.{fraction}" if mark else whole)
    if not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
        return None
    name = f"{Decimal(text):f}" if value else "0"
    return Value(name.rstrip("0").rstrip(".") if "." in name else name, NUMBER, value + 0.0)


def read_date(text: str) -> Value | None:
    """An ISO 8601 date, with or without a time."""
    try:
        return date_value(datetime.fromisoformat(text.replace(" UTC", "Z"))) if _DATE.fullmatch(text) else None
    except ValueError:
        return None


def date_value(moment: datetime) -> Value:
    """Midnight, in whatever zone, stands for the day. Another time with no zone is taken as UTC."""
    is_day = moment.time() == time()
    instant = moment.replace(tzinfo=UTC) if is_day or moment.tzinfo is None else moment
    return Value(str(moment.date() if is_day else moment), DATE, (instant - _EPOCH) / timedelta(days=1))


def read_value(text: str) -> Value | None:
    return read_number(text) or read_date(text)


def plain_value(name: str) -> Value:
    """What a name in a plain triple is, judged by its spelling, which it keeps."""
    found = read_value(name)
    return found._replace(name=name) if found else Value(name, THING)
