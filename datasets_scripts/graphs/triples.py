"""A user's file of triples, with or without a header."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.tables import column_key, has_columns, read_cells, read_table, table_columns
from hopsense.datasets_scripts.graphs.conceptnet import Triple

logger = logging.getLogger(__name__)

Stream = Callable[[], Iterator[Triple]]

COLUMNS = ("head", "relation", "tail")

_HEADERS = (COLUMNS, ("subject", "predicate", "object"), ("subject", "relation", "object"))
# Words that show a first row to be some other header, and not an edge.
_RELATION_WORDS = {"relation", "rel", "relationship", "predicate", "relationtype", "edgetype"}
_HEADER_WORDS = {"head", "tail", "subject", "object", "source", "target", "from", "to", "node1", "node2", "weight"}
_NUMBER = re.compile(r"[-+]?\d*[.,]?\d*(e[-+]?\d+)?")
_MANY = 100_000  # a column with this many distinct values is not the relation, so counting stops there


def open_triples(path: Path) -> tuple[Stream, Counter[str]]:
    """Check a whole file. Return a function that streams its triples, and the number of edges of each relation."""
    if header := next((header for header in _HEADERS if has_columns(path, header)), None):
        names = header

        def named() -> Iterator[Triple]:
            return (_triple([row.values[name] for name in names], row.where) for row in read_table(path, names))

        return _merge_spellings(named, Counter(relation for _, relation, _ in named()), path)

    first = table_columns(path)
    keys = set(map(column_key, first))
    if keys & _RELATION_WORDS or len(keys & _HEADER_WORDS) > 1:
        raise ValueError(
            f"{path}: expected the columns head, relation and tail, found {', '.join(first[:12])}. Rename them."
        )
    places, relations = _find_columns(path)

    def unnamed() -> Iterator[Triple]:
        return (_triple([cells[place] for place in places], where) for where, cells in _rows(path))

    return _merge_spellings(unnamed, relations, path)


def _merge_spellings(read: Stream, counts: Counter[str], path: Path) -> tuple[Stream, Counter[str]]:
    """`Lives in` and `lives_in` are one relation, under its commonest spelling."""
    commonest: dict[str, str] = {}
    names, merged = {}, Counter[str]()
    for name, count in counts.most_common():
        key = column_key(unicodedata.normalize("NFKC", name)).rstrip(".") or name
        names[name] = commonest.setdefault(key, name)
        merged[names[name]] += count
        if names[name] != name:
            logger.warning("%s: the relation %r is read as %r", path, name, names[name])
    return lambda: ((head, names.get(relation, relation), tail) for head, relation, tail in read()), merged


def _triple(cells: list[Any], where: str) -> Triple:
    for name, cell in zip(COLUMNS, cells, strict=True):
        if not cell or not isinstance(cell, str):
            found = f"{cell!r:.60}" if cell else "an empty cell"
            raise ValueError(f"{where}: expected a text as the {name}, found {found}. Complete or remove the row.")
    head, relation, tail = (" ".join(cell.split()) for cell in cells)
    return head, relation, tail


def _rows(path: Path) -> Iterator[tuple[str, list[Any]]]:
    for where, cells in read_cells(path):
        if len(cells) >= 3:
            yield where, cells
        elif not str(cells[0]).startswith("#"):
            raise ValueError(
                f"{where}: expected a head, a relation and a tail, found {len(cells)} of them. "
                "Separate them by tabs or commas, and give a file that has a title the header head, relation, tail."
            )


def _find_columns(path: Path) -> tuple[list[int], Counter[str]]:
    """Of the first three columns that are not all numbers, the relation is the one with the fewest distinct values."""
    counts: list[Counter[str]] = []
    first_text: dict[int, str] = {}  # for each column, the first row where it is not a number
    narrowest = (_MANY, "")
    for where, cells in _rows(path):
        counts += [Counter() for _ in range(len(cells) - len(counts))]
        if len(cells) < narrowest[0]:
            narrowest = len(cells), where
        for place, cell in enumerate(map(str, cells)):
            if len(counts[place]) < _MANY:
                counts[place][" ".join(cell.split())] += 1
            if place not in first_text and not _NUMBER.fullmatch(cell):
                first_text[place] = where
    if not counts:
        raise ValueError(f"{path}: expected rows of head, relation and tail, found an empty file.")
    if ragged := [place for place in first_text if place >= narrowest[0]]:
        raise ValueError(
            f"{first_text[ragged[0]]}: more than the {narrowest[0]} cells of {narrowest[1].rpartition(', ')[2]}. "
            "Put quotes around a name that holds the delimiter, or add the header head, relation, tail."
        )
    places = sorted(first_text)[:3] if len(first_text) >= 3 else [0, 1, 2]
    fewest = min(len(counts[place]) for place in places)
    candidates = [place for place in places if len(counts[place]) == fewest]
    if len(candidates) > 1 and places[1] not in candidates:
        raise ValueError(f"{path}: cannot tell which column is the relation. Add the header head, relation, tail.")
    relation = places[1] if places[1] in candidates else candidates[0]
    head, tail = (place for place in places if place != relation)
    examples = ", ".join(name for name, _ in counts[relation].most_common(3))
    logger.warning("%s has no header: column %d is taken as the relation (%.80s)", path, relation + 1, examples)
    return [head, relation, tail], counts[relation]
