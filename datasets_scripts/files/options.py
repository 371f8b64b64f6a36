"""Multiple choice in users' rows: the options as a list or as columns, and a label that names one of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, product, takewhile
from string import ascii_uppercase

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.features import OPTIONS
from hopsense.datasets_scripts.files.tables import Row, as_list, column_key

LETTERS = (*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2)))  # the classes, as a sheet's columns
_PREFIXES = ("option", "choice", "answer")


def option_columns(names: Iterable[str]) -> tuple[str, ...]:
    """`options` or `choices`, or else a series such as option1, option2 or A, B, C. Empty if there is none."""
    keys = set(map(column_key, names))
    if listed := [name for name in (OPTIONS, "choices") if name in keys]:
        return (listed[0],)
    series: list[Iterable[str]] = [map(f"{prefix}{{}}".format, count(n)) for prefix in _PREFIXES for n in (0, 1)]
    series += [map(prefix.__add__, LETTERS) for prefix in (*_PREFIXES, "")]
    found = (tuple(takewhile(lambda name: column_key(name) in keys, each)) for each in series)
    return next((columns for columns in found if len(columns) > 1), ())


def options_of(row: Row) -> list[str]:
    """A row may have fewer options than others, but no gap, which would shift what its label names."""
    columns = option_columns(row.values)
    cell = as_list(row.values[columns[0]]) if len(columns) == 1 else [row.values[name] for name in columns]
    if isinstance(cell, dict):  # as many data sets on the Hub have them
        cell = cell.get("text", cell)
    if isinstance(cell, str):
        cell = cell.splitlines()
    options = [str(each).strip() for each in cell if isinstance(each, str | int | float)]
    if not isinstance(cell, list) or len(options) < len(cell):
        raise SourceError(f"{row.where}: expected the options as a list of texts, found {cell!r:.80}.")
    while options and not options[-1]:
        options.pop()
    if len(options) < 2 or not all(options):
        raise SourceError(
            f"{row.where}: expected two or more options with no blank between them, found {cell!r:.80}. "
            'Give a list such as ["yes", "no"], or the columns option1, option2 and so on.'
        )
    return options


def label_text(row: Row) -> str:
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", str(row.values["label"]))  # Spreadsheets and pandas write 1 as 1.0.


def option_label(row: Row, options: Sequence[str], numbers: Mapping[str, int]) -> int:
    """The place of the option that the label names: by its letter, its number, its column or its text."""
    label, columns = label_text(row), option_columns(row.values)
    places = {letter.lower(): place for place, letter in enumerate(LETTERS[: len(options)])} | dict(numbers)
    places |= {column_key(name): place for place, name in enumerate(columns) if len(columns) > 1}
    texts = [option.casefold() for option in options]
    place = places.get(column_key(label).strip("()."))
    if place is None and (written := str(row.values["label"]).casefold()) in texts:
        place = texts.index(written)
    if place is None or place >= len(options):
        raise SourceError(
            f"{row.where}: expected the label to name one of {len(options)} options, found {label!r:.60}. "
            f"Write its letter, from A to {LETTERS[len(options) - 1]}."
        )
    return place


def names_an_option(row: Row) -> bool:
    """Whether the label could name an option. Rows to classify may have an unrelated column called `options`."""
    label, cells = label_text(row), [row.values[name] for name in option_columns(row.values)]
    is_place = re.fullmatch(rf"({'|'.join(_PREFIXES)})?\(?(\d+|[a-z])[.)]?", column_key(label))
    return bool(is_place) or label.casefold() in str(cells).casefold()
