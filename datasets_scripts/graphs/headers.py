"""What the first row of a table says: the columns of triples, the columns of something else, or a fact."""

import re
from collections import Counter
from collections.abc import Sequence

from hopsense.datasets_scripts.graphs.wording import CODE_WORDS, last_word, plain_words, squashed

UNLABELLED = "linked to"
IS_UNDIRECTED = {"directed": False, "undirected": True, "mutual": True}  # by the `Type` that Gephi gives an edge

_ENDS = (
    *(("head", "tail"), ("subject", "object"), ("source", "target"), ("src", "dst"), ("from", "to"), ("start", "end")),
    *(("s", "o"), ("h", "t"), ("subj", "obj"), ("sub", "obj"), ("src", "tgt"), ("src", "dest"), ("src", "target")),
    *(("source", "destination"), ("node1", "node2"), ("entity1", "entity2"), ("e1", "e2"), ("arg1", "arg2")),
    ("concept1", "concept2"),
)
# In order of preference, since an edge list may have a `relation` and a `type`.
RELATION_WORDS = ("relation", "predicate", "relationship", "rel", "relationtype", "relationshiptype", "edgetype")
_RELATIONS = (*RELATION_WORDS, "reltype", "pred", "property", "edge", "p", "r", "label", "type", "interaction", "verb")
_CYPHER_TYPE = re.compile(r"type\(\w+\)", re.I)
_NUMBERED = re.compile(r"(|[cfvx]|col|column|field|var)(?:0 \1(?:1) \1(?:2)|1 \1(?:2) \1(?:3))")
_LINK = re.compile(
    r"(?:r|e|p|rel|relation|relationship|edge|link|prop|property|pred|predicate)(?:type|name|label)?|key"
)
_VARIABLE = re.compile(r"^[a-z](?: |$)|(?<=[a-z]) ?\d$| [a-z]$")
_COLUMN_WORDS = CODE_WORDS | {
    *("name", "title", "description", "date", "year", "price", "category", "department", "dept", "city", "country"),
    *("email", "address", "status", "type", "age", "employee", "person", "product", "item", "company", "customer"),
    *("author", "role", "team", "manager", "location", "region", "capital", "genre", "value", "label", "notes"),
    *("user", "username", "login", "password", "pwd", "token", "secret"),
}
_ENOUGH_ROWS = 4

Places = tuple[int, int | None, int]


def edge_columns(header: Sequence[str]) -> Places | None:
    """The places of the head, the relation (if there is one) and the tail, where the header names them."""
    keys = [squashed(re.sub(r"(?i)(?<=_id)\(.*\)$", "", cell)).lstrip("#") for cell in header]
    places = [place for place, key in enumerate(keys) if key not in ("", "unnamed0")]
    is_numbered = [keys[place] for place in places] in (["0", "1", "2"], ["v1", "v2", "v3"])  # by pandas or R
    if len(places) == 3 and (is_numbered or _CYPHER_TYPE.fullmatch(header[places[1]])):
        return places[0], places[1], places[2]
    if len(places) == 3 and {"entity", "attribute", "value"} <= set(keys):
        return keys.index("entity"), keys.index("attribute"), keys.index("value")
    for suffix in "", "name", "label", "entity", "node", "id":
        for first, second in _ENDS:
            if first + suffix in keys and second + suffix in keys:
                names = (name + ending for name in _RELATIONS for ending in ("", suffix))
                found = next((keys.index(name) for name in names if name in keys), None)
                return keys.index(first + suffix), found, keys.index(second + suffix)
    return None


def suggests_edges(header: Sequence[str]) -> bool:
    """Whether three names could be a tool's or a query's for a head, a relation and a tail, unless they are a fact."""
    if len(header) != 3:
        return False
    keys = list(map(squashed, header))
    are_alike = len({_VARIABLE.sub("", plain_words(end)) for end in header[::2]}) == 1  # n.name and m.name
    is_sparql = all(key.endswith("label") for key in keys)
    return bool(_NUMBERED.fullmatch(" ".join(keys)) or (_LINK.fullmatch(keys[1]) and (are_alike or is_sparql)))


def relation_of_file(name: str) -> str:
    """What edges with no label are called, in a file of this name."""
    words = plain_words(name)
    return UNLABELLED if words in ("", "edges", "links", "relationships", "graph") else words


def is_figure(cell: str) -> bool:
    """A number, a date or an amount."""
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, re.sub(r"(?i)\d[et][-+]?\d", "", cell)))


def is_header(first: Sequence[str], rows: Sequence[Sequence[str]]) -> bool | None:
    """Whether `first` names the columns of `rows`, or is a row like them. None where it could well be either.

    A fact's head, relation or tail usually comes up again, and a column's name does not.
    """
    named = {place: cell for place, cell in enumerate(first) if cell}
    columns = {place: [row[place] for row in rows if place < len(row) and row[place]] for place in named}
    has_words = [last_word(cell) in _COLUMN_WORDS for cell in named.values()]
    figures = [place for place, cell in named.items() if is_figure(cell)]
    if any(cell in columns[place] for place, cell in named.items()) or (figures and not has_words[0]):
        return False
    if len(named) != 3:
        return any(has_words) or len(named) > 4 or _heads_figures(named, columns) or None
    if sum(has_words) > 1 and (has_words[0] or len(rows) >= _ENOUGH_ROWS):
        return True
    if not set(named.values()).isdisjoint(cell for row in rows for cell in row):
        return False
    heads, middles, tails = map(Counter, columns.values())
    is_uniform = len({cell[0].isupper() for cell in named.values()}) == 1  # unlike "Ada, born in, London"
    if not is_uniform:
        return False
    if (has_words[0] or _heads_figures(named, columns)) and heads.total() == len(heads) > 1:
        return True
    if len(rows) < _ENOUGH_ROWS:
        return False
    if first[min(named)].islower() and all(head[0].isupper() for head in heads):
        return True
    return None if 2 * min(len(heads), len(middles), len(tails)) <= len(rows) else False


def lacks_header(first: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row of what must be a table is plainly one of its rows."""
    recurs = any(cell and cell == row[place] for row in rows for place, cell in enumerate(first))
    return is_figure(first[0]) or (recurs and _COLUMN_WORDS.isdisjoint(map(last_word, first)))


def _heads_figures(named: dict[int, str], columns: dict[int, list[str]]) -> bool:
    return any(cells and all(map(is_figure, cells)) and not is_figure(named[at]) for at, cells in columns.items())
