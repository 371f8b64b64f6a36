"""Nodes and edges with labels and properties: GraphML, and tables as Neo4j, Gremlin and Gephi write them."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.tables import Table as FileTable
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.guesses import describe_tables
from hopsense.datasets_scripts.graphs.headers import IS_UNDIRECTED, UNLABELLED, edge_columns, relation_of_file
from hopsense.datasets_scripts.graphs.relational import add_rows
from hopsense.datasets_scripts.graphs.schema import Table
from hopsense.datasets_scripts.graphs.wording import plain_words, squashed
from hopsense.modeling.graph.graph_builder import GraphBuilder

_ID = "~id"
_NEO4J = re.compile(
    r"(?P<name>.*):(?P<role>ID|START_ID|END_ID|LABEL|TYPE|IGNORE)(\{.*\})?(\((?P<space>.*)\))?(\{.*\})?", re.I
)
_STATED_LABEL = re.compile(r"""[{,]\s*label\s*:\s*['"]?([^,}'"]+)""", re.I)  # as in `id:ID{label:Person}`
_PARTS = "\x1f"  # This joins the parts of a composite id, and shows as a space.
_TYPED = re.compile(
    r"(?P<name>.+):(?P<type>string|char|int|long|short|byte|float|double|bool|boolean|point|duration|(local)?(date|time|datetime))"
    r"(\(\w+\))?(?P<list>\[\])?(\{.*\})?",
    re.I,
)
_EDGE_LABELS = ("labele", "label", "edgelabel", "relation", "relationship", "type", "predicate", "name")
_GREMLIN = {"~id": "ID", "~label": "LABEL", "~from": "START_ID", "~to": "END_ID"}
_APOC = {"_id": "ID", "_labels": "LABEL", "_start": "START_ID", "_end": "END_ID", "_type": "TYPE"}
_ROLES = _GREMLIN | _APOC

Identity = tuple[str, str]  # the space of ids, and the id


class Node(NamedTuple):
    identity: Identity
    labels: list[str]
    properties: dict[str, str]
    where: str
    declared: dict[str, str]  # the types of properties, as in `Table.declared`


class Edge(NamedTuple):
    head: Identity
    label: str
    tail: Identity
    properties: dict[str, str]
    where: str
    is_undirected: bool


def add_elements(builder: GraphBuilder, elements: Iterator[Node | Edge], corrections: Corrections, where: Path) -> None:
    """The nodes of a label are read as the rows of a table."""
    groups: defaultdict[str, list[Node]] = defaultdict(list)
    edges, seen = [], set()
    for element in elements:
        if isinstance(element, Edge):
            edges.append(element)
        elif element.identity in seen or not element.identity[1]:
            raise SourceError(f"{element.where}: the id {element.identity[1]!r} is empty or taken. Give each node one.")
        else:
            seen.add(element.identity)
            groups[element.labels[0] if element.labels else ""].append(element)
    tables = []
    for label, group in sorted(groups.items()):
        header = list(dict.fromkeys(name for node in group for name in node.properties))
        rows = ([node.identity[1], *(node.properties.get(name, "") for name in header)] for node in group)
        declared = {name: kind for node in group for name, kind in node.declared.items()}
        place = f"{where}, label {label!r}" if label else str(where)
        tables.append(Table.from_rows(label, place, [_ID, *header], rows, key=(_ID,), declared=declared))

    nodes: dict[Identity, int] = {}
    for table in describe_tables(tables, corrections, guess_links=False):
        if table.links:
            raise SourceError(f"{corrections.path}: 'links' does not apply to a source with edges. Remove it.")
        for node, number in zip(groups[table.name], add_rows(builder, table, corrections), strict=True):
            nodes[node.identity] = number
            for label in node.labels[1:]:
                builder.members[plain_words(label)].append(number)
    # Older versions of Neo4j write a composite id in an edge as its parts end to end.
    joined = Counter((space, text.replace(_PARTS, "")) for space, text in seen)
    known = {short: x for x in seen if joined[short := (x[0], x[1].replace(_PARTS, ""))] == 1} | {x: x for x in seen}
    for edge in edges:
        if missing := [end[1] for end in (edge.head, edge.tail) if end not in known]:
            raise SourceError(f"{edge.where}: an edge joins {missing[0]!r}, which is no node's id. Add that node.")
        head, tail = (nodes.get(known[end]) for end in (edge.head, edge.tail))
        if head is not None and tail is not None:
            builder.fact(head, plain_words(edge.label) or UNLABELLED, tail)
            if edge.is_undirected:
                builder.fact(tail, plain_words(edge.label) or UNLABELLED, head)
    if repeated := [label for (_, label, _), count in Counter(edge[:3] for edge in edges).items() if count > 1]:
        notify(f"{where}: edges that repeat between two nodes count once ({', '.join(dict.fromkeys(repeated)):.200})")
    if lost := Counter(name for edge in edges for name, value in edge.properties.items() if value):
        notify(f"{where}: the properties of edges are left out ({', '.join(lost):.200})")


def read_graphml(path: Path) -> Iterator[Node | Edge]:
    """The file has passed `check_xml`."""
    keys, declared, directions = dict[str, str](), dict[str, str](), [""]  # Graphs may nest, each with its default.
    defaults: defaultdict[str, dict[str, str]] = defaultdict(dict)
    with open_bytes(path) as file:
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            tag, given = element.tag.rpartition("}")[2], element.attrib
            if tag == "graph":
                directions.append(given.get("edgedefault", "")) if event == "start" else directions.pop()
            elif event == "start":
                continue
            elif tag == "key":
                keys[given.get("id", "")] = name = given.get("attr.name") or given.get("id", "")
                if given.get("attr.type") == "string" and given.get("for") != "edge":
                    declared[name] = "text"
                if default := (element.findtext("{*}default") or "").strip():
                    defaults[given.get("for", "all")][name] = default
            elif tag == "hyperedge":
                raise SourceError(f"{path}: hyperedges are not supported. Write each as a node with edges.")
            elif tag in ("node", "edge"):
                properties = defaults["all"] | defaults[tag] | _graphml_data(element, tag, keys)
                if tag == "node":
                    labels = _take_labels(properties, given.get("labels", ""))
                    yield Node(("", given.get("id", "")), labels, properties, str(path), declared)
                else:
                    label = _take(properties, *_EDGE_LABELS) or given.get("label", "")
                    is_undirected = given.get("directed", str(directions[-1] != "undirected")).lower() in ("false", "0")
                    head, tail = (("", given.get(end, "")) for end in ("source", "target"))
                    yield Edge(head, label, tail, properties, str(path), is_undirected)
                element.clear()


def _graphml_data(element: ElementTree.Element, tag: str, keys: dict[str, str]) -> dict[str, str]:
    properties = {}
    for data in element.findall("{*}data"):
        if not len(data):
            properties[keys.get(data.get("key", ""), data.get("key", ""))] = (data.text or "").strip()
        elif drawn := (data.findtext(f".//{{*}}{tag.title()}Label") or "").strip():  # as yEd draws it
            properties.setdefault("label", drawn)
    return properties


def _take(properties: dict[str, str], *names: str) -> str:
    keys = {squashed(key): key for key in properties}
    return next((properties.pop(keys[name]) for name in names if name in keys), "")


def _take_labels(properties: dict[str, str], given: str = "") -> list[str]:
    """`label` is a node's kind where it has a name too, and otherwise its name."""
    has_name = not {"name", "title"}.isdisjoint(map(squashed, properties))
    text = _take(properties, "labelv", "labels") or given
    return _split_labels(text or _take(properties, "kind", "nodetype", "type", *["label"] * has_name))


def _split_labels(text: str) -> list[str]:
    return [label.strip() for label in _items(text.replace(":", ";")) if label.strip()]


def _items(text: str) -> list[str]:
    """Semicolons separate the items of a list, and Gremlin escapes one that belongs to an item."""
    return [item.replace("\\;", ";") for item in re.split(r"(?<!\\);", text)]


def is_marked(header: list[str]) -> bool:
    """Whether a header has the marks of Neo4j or Gremlin. `_id` alone is too common to be one."""
    return any(_NEO4J.fullmatch(column) or (column in _ROLES and column not in ("_id", "_type")) for column in header)


def are_nodes_and_edges(tables: list[FileTable]) -> bool:
    names = {squashed(table.name) for table in tables}
    is_gephi = len(tables) == 2 and names & {"nodes", "vertices"} and any(edge_columns(t.columns) for t in tables)
    return bool(is_gephi) or any(is_marked(table.columns) for table in tables)


def read_node_and_edge_tables(tables: list[FileTable]) -> Iterator[Node | Edge]:
    for table in tables:
        roles, spaces, names, types = _read_header(table)
        declared = {names[place]: "text" for place, typed in types.items() if typed["type"].lower() == "string"}
        stated = _STATED_LABEL.findall(" ".join(table.columns))
        semicolon = "\\;" if "~id" in table.columns else ";"
        way = next((place for place, column in enumerate(table.columns) if column.lower() == "type"), None)
        for row in table.rows:
            cells = {role: (";" if role == "LABEL" else _PARTS).join(row[x] for x in at) for role, at in roles.items()}
            ends = {role: (spaces.get(role, ""), cell) for role, cell in cells.items()}
            properties = {name: row[place].replace(semicolon, ";") for place, name in names.items()}
            properties |= {names[at]: json.dumps(_items(row[at])) for at, x in types.items() if x["list"] and row[at]}
            if "END_ID" in roles and (cells["START_ID"] or cells["END_ID"] or "ID" not in roles):
                if (is_undirected := None if way is None else IS_UNDIRECTED.get(row[way].lower())) is not None:
                    _take(properties if roles.get("TYPE") != [way] else cells, "type")  # It is only the direction.
                label = cells.get("TYPE") or cells.get("LABEL") or relation_of_file(table.name)
                yield Edge(ends["START_ID"], label, ends["END_ID"], properties, table.where, bool(is_undirected))
            else:
                labels = [*stated, *_split_labels(cells.get("LABEL", ""))]
                labels = labels if stated or "LABEL" in cells else _take_labels(properties)
                own = spaces.get("ID", "") if squashed(table.name) in ("nodes", "vertices") else table.name
                yield Node(ends["ID"], labels or _split_labels(own), properties, table.where, declared)


def _read_header(table: FileTable) -> tuple[dict[str, list[int]], dict[str, str], dict[int, str], dict[int, re.Match]]:
    """The places of the columns that have a role, their spaces of ids, and the properties' names and types."""
    roles, spaces, names, types = dict[str, list[int]](), {}, {}, {}
    is_composite = sum(bool(re.search(r"(?i):ID\b", column)) for column in table.columns) > 1
    for place, column in enumerate(table.columns):
        if marked := _NEO4J.fullmatch(column):
            roles.setdefault(role := marked["role"].upper(), []).append(place)
            spaces[role] = marked["space"] or ""
            if role == "ID" and marked["name"] and (is_composite or not squashed(marked["name"]).endswith("id")):
                names[place] = marked["name"]
        elif column in _ROLES:
            roles[_ROLES[column]] = [place]
        elif typed := _TYPED.fullmatch(column):
            names[place], types[place] = typed["name"], typed
        else:
            names[place] = column
    if not roles:
        keys = [squashed(column) for column in table.columns]
        found = zip(("START_ID", "TYPE", "END_ID"), edge_columns(table.columns) or (), strict=False)
        roles = {role: [place] for role, place in found if place is not None}
        roles = roles or ({"ID": [keys.index("id")]} if "id" in keys else {})
        names = {place: name for place, name in names.items() if [place] not in roles.values()}
    if ("START_ID" in roles) != ("END_ID" in roles) or not roles.keys() & {"ID", "END_ID"}:
        raise SourceError(
            f"{table.where}: expected nodes (a column :ID or ~id) or edges (:START_ID and :END_ID, or ~from and ~to), "
            "found neither. Begin the file with its header, or move it out of the folder."
        )
    return roles, spaces, names, types
