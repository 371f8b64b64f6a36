"""A user's file of triples, with or without a header."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.tables import column_key, has_columns, read_cells, read_table, table_columns
from hopsense.datasets_scripts.graphs import headers
from hopsense.datasets_scripts.graphs.conceptnet import Triple, is_conceptnet_relation
from hopsense.datasets_scripts.graphs.corrections import SUFFIX
from hopsense.datasets_scripts.graphs.headers import IS_UNDIRECTED, RELATION_WORDS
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
    names = list(map(column_key, table_columns(path)))
    if not names or _header(path) or (len(names) == 3 and set(names) & set(RELATION_WORDS)):
        return True
    rows = _sample(path)
    first = next((row for row in rows if [column_key(x) for x in row if x] == list(filter(None, names))), None)
    if first is None:  # These are records, which name their own fields.
        return False
    if re.match("#.", first[0]) and len(first) < 3:
        return True
    found = headers.is_header(first, [row for row in rows[rows.index(first) :] if row != first])
    return None if found is None else not found


def plain_header(path: Path) -> Sequence[str] | None:
    return next((header for header in _HEADERS if has_columns(path, header)), None)


def as_table(path: Path) -> str:
    return f"For a node a row, write `read as: table` in {path.name}{SUFFIX} beside it"


def open_triples(files: list[Path], source: Path) -> tuple[Stream, Counter[str]]:
    """Check whole files. Return a function that streams their triples, and the number of edges of each relation.

    `Lives in` and `lives_in` are one relation, under its commonest spelling.
    """
    opened = [_open_named(file, names) if (names := _header(file)) else _open_unnamed(file) for file in files]
    commonest, spelt, merged = dict[str, str](), dict[str, str](), Counter[str]()
    for name, count in sum((counts for _, counts in opened), Counter[str]()).most_common():
        spelt[name] = commonest.setdefault(relation_key(name), name)
        merged[spelt[name]] += count
        if spelt[name] != name:
            notify(f"{source}: the relation {name!r} is read as {spelt[name]!r}")
    return lambda: ((head, spelt.get(x, x), tail) for read, _ in opened for head, x, tail in read()), merged


def _open_named(path: Path, names: Sequence[str]) -> tuple[Stream, Counter[str]]:
    relation = headers.relation_of_file(path.name.partition(".")[0])

    def read() -> Iterator[Triple]:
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
        notify(f"{path}: the columns beside the triples are left out ({', '.join(others):.200}). {as_table(path)}")
    return read, Counter(relation for _, relation, _ in read())


def _header(path: Path) -> Sequence[str] | None:
    """The columns of the head, the relation and the tail, or of just the two ends where there is nothing else."""
    if header := plain_header(path):
        return header
    columns = table_columns(path)
    keys = list(map(column_key, columns))
    if not (places := headers.edge_columns(columns)):
        # A fact's cells would come up again in the rows below, and a header's would not.
        rows = (list(map(column_key, row)) for row in _sample(path)) if headers.suggests_edges(columns) else ()
        below = {cell for row in rows if row != keys for cell in row}
        return columns if below.isdisjoint(keys) and not all(map(_NUMBER.fullmatch, below)) else None
    names = [columns[place] for place in places if place is not None]
    if names == ["0", "1", "2"] and all(cell.isdigit() for row in _sample(path)[:10] for cell in row):
        return None
    # `from, to, type, price` may be flights, and a row is then a thing of its own.
    is_journey = keys[places[0]] in ("from", "start", "s", "h") or keys[places[2]] == "destination"
    is_plain = len(names) == 3 and (column_key(names[1]) in RELATION_WORDS or not is_journey)
    return names if is_plain or not _other_columns(path, names) else None


def _sample(path: Path) -> list[list[str]]:
    return [list(map(str, cells)) for _, cells in islice(read_cells(path), _SAMPLE)]


def _other_columns(path: Path, names: Sequence[str]) -> list[str]:
    used = {*map(column_key, names), *_BESIDE_EDGES, ""}
    return [name for name in table_columns(path) if column_key(name).lstrip("#~") not in used and name not in names]


def _triple(cells: Sequence[Any], where: str) -> Triple:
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


def _open_unnamed(path: Path) -> tuple[Stream, Counter[str]]:
    """In a file with no header, the values show which columns are the head, the relation and the tail."""
    if set(map(column_key, table_columns(path))) & set(RELATION_WORDS):
        raise SourceError(
            f"{path}: expected the columns head, relation and tail, found other names. Rename them. {as_table(path)}."
        )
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
    pick = itemgetter(head, relation, tail)
    return lambda: (_triple(pick(cells), where) for where, cells in _rows(path)), counts[relation]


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
