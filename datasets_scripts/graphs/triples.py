"""A user's file of triples, with or without a header."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.tables import column_key, has_columns, read_cells, read_table, table_columns
from hopsense.datasets_scripts.graphs.conceptnet import Triple, is_conceptnet_relation
from hopsense.datasets_scripts.graphs.corrections import SUFFIX
from hopsense.datasets_scripts.graphs.headers import (
    IS_UNDIRECTED,
    RELATION_WORDS,
    edge_columns,
    is_header,
    relation_of_file,
    suggests_edges,
)
from hopsense.datasets_scripts.graphs.wording import plain_words
from hopsense.modeling.graph.words import relation_key

Stream = Callable[[], Iterator[Triple]]

COLUMNS = ("head", "relation", "tail")

_HEADERS = (COLUMNS, ("subject", "predicate", "object"), ("subject", "relation", "object"))
_BESIDE_EDGES = {"id", "weight", "score", "unnamed:0"}
_NUMBER = re.compile(r"[-+]?\d*[.,]?\d*(e[-+]?\d+)?")
_WORDED_AS_RELATION = re.compile(r"^(is|has|was) |^(is|has)$| (in|of|by|to|for|at|on|with|from|as)$")
_MANY = 100_000  # a column with this many distinct values is not the relation, so counting stops there
_SAMPLE = 5_000


def holds_triples(path: Path) -> bool | None:
    """Whether a file is triples or an ordinary table. None where it could well be either."""
    if _header(path):
        return True
    names = list(map(column_key, table_columns(path)))
    rows = [list(map(str, cells)) for _, cells in islice(read_cells(path), _SAMPLE)]
    place = next(
        (at for at, row in enumerate(rows) if [column_key(x) for x in row if x] == list(filter(None, names))), None
    )
    if not names or (len(names) == 3 and set(names) & set(RELATION_WORDS)):
        return True
    if place is None:  # records, which name their own fields
        return False
    if re.match("#.", rows[place][0]) and len(rows[place]) < 3:
        return True
    found = is_header(rows[place], [row for row in rows[place + 1 :] if row != rows[place]])
    return None if found is None else not found


def has_plain_header(path: Path) -> bool:
    return any(has_columns(path, header) for header in _HEADERS)


def undecided(path: Path) -> SourceError:
    return SourceError(
        f"{path}: cannot tell whether the first row is a fact or a header. "
        "For triples, add the header head, relation, tail. "
        f"{_as_table(path)}."
    )


def _as_table(path: Path) -> str:
    return f"For a node a row, write `read as: table` in {path.name}{SUFFIX} beside it"


def open_triples(path: Path) -> tuple[Stream, Counter[str]]:
    """Check a whole file. Return a function that streams its triples, and the number of edges of each relation."""
    if names := _header(path):
        relation = relation_of_file(path.name.partition(".")[0])

        def named() -> Iterator[Triple]:
            for row in read_table(path, names, optional=["type"]):
                head, *given, tail = (row.values[name] for name in names)
                way = str(row.values.get("type", "")).lower()
                if not given or (way in IS_UNDIRECTED and (not given[0] or column_key(names[1]) == "type")):
                    given = [relation]
                yield (fact := _triple([head, *given, tail], row.where))
                if IS_UNDIRECTED.get(way):
                    yield fact[::-1]

        if len(names) == 2:
            notify(f"{path}: no column is a relation, so each row is taken as {relation!r}, after the file")
        if others := _other_columns(path, names):
            notify(f"{path}: the columns beside the triples are left out ({', '.join(others):.200}). {_as_table(path)}")
        return _merge_spellings(named, Counter(relation for _, relation, _ in named()), path)

    if set(map(column_key, table_columns(path))) & set(RELATION_WORDS):
        raise SourceError(
            f"{path}: expected the columns head, relation and tail, found other names. Rename them. {_as_table(path)}."
        )
    places, relations = _find_columns(path)

    def unnamed() -> Iterator[Triple]:
        return (_triple([cells[place] for place in places], where) for where, cells in _rows(path))

    return _merge_spellings(unnamed, relations, path)


def _header(path: Path) -> Sequence[str] | None:
    """The columns of the head, the relation and the tail, or of just the two ends where there is nothing else."""
    if header := next((header for header in _HEADERS if has_columns(path, header)), None):
        return header
    columns = table_columns(path)
    if not (places := edge_columns(columns)):
        return columns if suggests_edges(columns) and _stands_apart(path, columns) else None
    names = [columns[place] for place in places if place is not None]
    if names == ["0", "1", "2"] and all(str(x).isdigit() for _, row in islice(read_cells(path), 10) for x in row):
        return None
    others = _other_columns(path, names)
    # `from, to, type, price` may be flights, and a row is then a thing of its own.
    is_journey = column_key(names[0]) in ("from", "start", "s", "h") or column_key(names[-1]) == "destination"
    is_plain = len(names) == 3 and (column_key(names[1]) in RELATION_WORDS or not is_journey)
    return names if is_plain or not others else None


def _stands_apart(path: Path, columns: Sequence[str]) -> bool:
    """Whether there are rows of words below these cells, and none has one of them, as one would of a fact's."""
    rows = [list(map(column_key, cells)) for _, cells in islice(read_cells(path), _SAMPLE)]
    names = list(map(column_key, columns))
    below = {cell for row in rows if row != names for cell in row}
    return below.isdisjoint(names) and not all(map(_NUMBER.fullmatch, below))


def _other_columns(path: Path, names: Sequence[str]) -> list[str]:
    used = {*map(column_key, names), *_BESIDE_EDGES, ""}
    return [
        column for column in table_columns(path) if column_key(column).lstrip("#~") not in used and column not in names
    ]


def _merge_spellings(read: Stream, counts: Counter[str], path: Path) -> tuple[Stream, Counter[str]]:
    """`Lives in` and `lives_in` are one relation, under its commonest spelling."""
    commonest: dict[str, str] = {}
    names, merged = {}, Counter[str]()
    for name, count in counts.most_common():
        names[name] = commonest.setdefault(relation_key(name), name)
        merged[names[name]] += count
        if names[name] != name:
            notify(f"{path}: the relation {name!r} is read as {names[name]!r}")
    return lambda: ((head, names.get(relation, relation), tail) for head, relation, tail in read()), merged


def _triple(cells: list[Any], where: str) -> Triple:
    for name, cell in zip(COLUMNS, cells, strict=True):
        if not cell or not isinstance(cell, str):
            found = "a list or a record" if cell else "an empty cell"
            raise SourceError(f"{where}: expected a text as the {name}, found {found}. Complete or remove the row.")
    head, relation, tail = (" ".join(cell.split()) for cell in cells)
    return head, relation, tail


def _rows(path: Path) -> Iterator[tuple[str, list[Any]]]:
    for where, cells in read_cells(path):
        if len(cells) >= 3:
            yield where, cells
        elif not str(cells[0]).startswith("#"):
            raise SourceError(
                f"{where}: expected a head, a relation and a tail, found {len(cells)} of them. "
                "Separate them by tabs or commas, and give a file that has a title the header head, relation, tail."
            )


def _find_columns(path: Path) -> tuple[list[int], Counter[str]]:
    """The places of the head, the relation and the tail, and the number of edges of each relation."""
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
        raise SourceError(f"{path}: expected rows of head, relation and tail, found an empty file.")
    if ragged := [place for place in first_text if place >= narrowest[0]]:
        raise SourceError(
            f"{first_text[ragged[0]]}: more than the {narrowest[0]} cells of {narrowest[1].rpartition(', ')[2]}. "
            "Put quotes around a name that holds the delimiter, or add the header head, relation, tail."
        )
    places = _three_columns(counts, sorted(first_text), path)
    possible = [place for place in places if place in first_text or place == places[1]]
    relation = _relation_column({place: counts[place] for place in places}, possible)
    if relation is None:
        raise SourceError(f"{path}: cannot tell which column is the relation. Add the header head, relation, tail.")
    head, tail = (place for place in places if place != relation)
    examples = ", ".join(name for name, _ in counts[relation].most_common(3))
    notify(f"{path} has no header: column {relation + 1} is taken as the relation ({examples:.80})")
    if left_out := [str(place + 1) for place in sorted(first_text) if place not in places]:
        notify(f"{path}: column {' and '.join(left_out)} is left out")
    return [head, relation, tail], counts[relation]


def _relation_column(columns: dict[int, Counter[str]], possible: list[int]) -> int | None:
    """The middle column, unless another is plainly the relation. None where the signs disagree.

    Relations are few, they read like "lives in", and they are not also heads or tails, as heads and tails are.
    """

    def only(has_sign: Callable[[Counter[str]], bool]) -> int | None:
        found = [place for place, cells in columns.items() if has_sign(cells)]
        return found[0] if len(found) == 1 and found[0] in possible else None

    def is_worded(cell: str) -> bool:
        return is_conceptnet_relation(cell) or bool(_WORDED_AS_RELATION.search(plain_words(cell)))

    middle, sizes = list(columns)[1], sorted(len(columns[place]) for place in possible)
    fewest = [place for place in possible if len(columns[place]) == sizes[0]]
    worded = only(lambda cells: 2 * sum(cells[x] for x in islice(cells, _SAMPLE) if is_worded(x)) > cells.total())
    apart = only(lambda cells: all(other is cells or cells.keys().isdisjoint(other) for other in columns.values()))
    if signs := {worded, apart} - {None}:
        return signs.pop() if len(signs) == 1 and signs <= {middle, *fewest} else None
    unnamed = only(lambda cells: all(cell.islower() or cell.isupper() or "_" in cell for cell in cells))
    is_far_fewest = fewest == [middle] and 10 * sizes[0] <= min(sizes[1:], default=0)
    return middle if unnamed == middle or is_far_fewest or (unnamed is None and middle in fewest) else None


def _three_columns(counts: list[Counter[str]], texts: list[int], path: Path) -> list[int]:
    """Numbers before the texts count the rows and those after them are weights, unless a triple needs them."""
    if len(counts) == 3 or not texts:
        return [0, 1, 2]
    if len(texts) >= 3 and texts[2] - texts[0] == 2:
        return texts[:3]
    if len(texts) < 3:
        first = counts[0]
        counts_rows = 0 not in texts and (len(first) == _MANY or first.total() == len(first))
        if texts in ([1, 2], [2]) and counts_rows and len(counts[2]) <= len(counts[1]):
            return [1, 2, 3]
        if texts[-1] < 3 and texts not in ([1, 2], [2]):
            return [0, 1, 2]
    raise SourceError(
        f"{path}: cannot tell whether a column of numbers is a part of the facts, or only counts or weighs them. "
        "Add a header that has head, relation and tail above those columns."
    )
