"""A graph with kinds as tables: one for each kind, and one more for each relation that has several values."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.endings import singular
from hopsense.modeling.graph.values import DATE, NUMBER
from hopsense.modeling.tables.catalog import Catalog, Column, Link, Table, truths_among
from hopsense.modeling.tables.database import Alias, Database
from hopsense.modeling.tables.engine import InMemory

MOST_FACTS = 2_000_000
_MOSTLY = 0.9
_BY_CHANCE = 7  # The length of a link between kinds that only overlap. "A band's songs" are not those that it wrote.


def tables_of_graph(graph: ConceptGraph) -> Database | None:
    """None if the graph has no kinds, or is too large to hold twice."""
    if not (graph.main_kinds >= 0).any() or graph.num_edges > MOST_FACTS:
        return None
    builder = _Builder(graph, facts := graph.facts())
    for place, relation in enumerate(graph.relations):
        pairs = facts[(facts[:, 1] == place) & (graph.main_kinds[facts[:, 0]] >= 0)][:, ::2]
        for kind, own in builder.by_kind(pairs):
            builder.add_relation(relation, kind, builder.kind_of(own[:, 1], relation), own)
    return builder.build()


class _Builder:
    """A row's key is its name, numbered if several things share it, so that a link shows what it points to."""

    def __init__(self, graph: ConceptGraph, facts: np.ndarray) -> None:
        self.graph, self.names, seen = graph, graph.names(np.arange(graph.num_concepts)), Counter[str]()
        self.keys = list(self.names)
        for node in np.flatnonzero(graph.main_kinds >= 0).tolist():
            seen[name := self.names[node]] += 1
            self.keys[node] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        members = {kind: nodes for kind in range(len(graph.kinds)) if len(nodes := graph.members(kind))}
        for kind in (kind for kind in members if graph.kinds[kind] in graph.relations):
            tails = facts[facts[:, 1] == graph.relations.index(graph.kinds[kind]), 2]
            if np.isin(tails, members[kind]).mean() >= _MOSTLY:  # An album's producer is a producer, declared or not.
                members[kind] = np.union1d(members[kind], tails)
        self.members = dict(sorted(members.items(), key=lambda pair: len(pair[1])))
        self.cells: dict[Table, dict[str, list[Any]]] = {}
        self.links: list[Link] = []
        self.aliases: list[Alias] = []
        self.tables = {kind: self._kind(graph.kinds[kind], nodes) for kind, nodes in self.members.items()}

    def _table(self, words: str) -> Table:
        name = _unused(words, {table.name for table in self.cells})
        table = Table(name, words, " ".join([*words.split()[:-1], singular(words.rpartition(" ")[2])]))
        self.cells[table] = {}
        return table

    def _column(self, table: Table, words: str, nodes: Any, target: Table | None = None) -> Column:
        """`nodes` has -1 where a row has no value."""
        filled = nodes[nodes >= 0]
        types = set(self.graph.value_types[filled].tolist())
        column = Column(table, _unused(words, set(self.cells[table])), words, has_gaps=len(filled) < len(nodes))
        cells: Any = self.keys if target else self.names
        if types == {NUMBER}:
            values = self.graph.values[filled]
            column.type, column.bounds = "number", (float(values.min()), float(values.max()))
            cells = {
                node: x if x % 1 or abs(x) > 2**53 else int(x) for node, x in zip(filled, values.tolist(), strict=True)
            }
        elif types == {DATE}:  # A bare year or month is compared as its first day.
            column.type, cells = "date", {x: cells[x] + "-01-01"[max(len(cells[x]) - 4, 0) :] for x in filled.tolist()}
        elif truths := truths_among({cells[node] for node in filled.tolist()}):
            column.type, column.truths = "flag", truths
        self.cells[table][column.name] = [None if node < 0 else cells[node] for node in nodes.tolist()]
        table.columns.append(column)
        if target:
            self.links.append(Link((column,), target.key, words))
            self.aliases += [
                (column, cells[x], self.names[x]) for x in set(filled.tolist()) if cells[x] != self.names[x]
            ]
        return column

    def _kind(self, words: str, members: np.ndarray) -> Table:
        table, nodes = self._table(words), members.tolist()
        table.key, table.label = (Column(table, "key", "key", is_made_up=True),), Column(table, "name", "name")
        table.columns.append(table.label)
        self.cells[table] |= {"key": [self.keys[x] for x in nodes], "name": [self.names[x] for x in nodes]}
        return table

    def by_kind(self, pairs: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        """The smallest kind that holds all the heads, or else a few that do."""
        inside = {
            x: np.isin(pairs[:, 0], nodes, kind="table")
            for x, nodes in self.members.items()
            if x < len(self.graph.kinds)
        }
        is_left = np.ones(len(pairs), bool)
        while is_left.any():
            kind = max(inside, key=lambda kind: (inside[kind] & is_left).sum())
            yield kind, pairs[inside[kind]]
            is_left &= ~inside[kind]

    def kind_of(self, tails: np.ndarray, relation: str) -> Table | None:
        """The smallest kind that holds all the tails, or a new one that is named after the relation."""
        if (self.graph.main_kinds[tails] < 0).all():
            return None
        kind = next((kind for kind, nodes in self.members.items() if np.isin(tails, nodes, kind="table").all()), None)
        if kind is None:
            self.members[kind := len(self.graph.kinds) + len(self.members)] = np.unique(tails)
            self.tables[kind] = self._kind(relation, self.members[kind])
        return self.tables[kind]

    def add_relation(self, relation: str, kind: int, target: Table | None, pairs: np.ndarray) -> None:
        table = self.tables[kind]
        if len(np.unique(pairs[:, 0])) == len(pairs):
            tails = np.full(len(self.members[kind]), -1)
            tails[self.members[kind].searchsorted(pairs[:, 0])] = pairs[:, 1]
            self._column(table, relation, tails, target)
        else:
            both = self._table(
                relation if table.noun in relation or relation.endswith("s") else f"{table.noun} {relation}"
            )
            both.relation, words = relation, target.noun if target and relation.endswith("s") else relation
            self._column(both, table.noun, pairs[:, 0], table)
            self._column(both, words, pairs[:, 1], target)

    def build(self) -> Database:
        order = list(self.members)
        for place, kind in enumerate(order):  # A thing of two kinds has a row in each, and the rows are linked.
            for other in order[place + 1 :]:
                if shared := np.isin(self.members[kind], self.members[other], kind="table").mean():
                    small, large = self.tables[kind], self.tables[other]
                    self.links.append(Link(small.key, large.key, large.noun, 1 if shared >= _MOSTLY else _BY_CHANCE))
        engine, linking = InMemory(), {column for link in self.links for column in (*link.own, *link.other)}
        for table, cells in self.cells.items():
            engine.add(table.name, cells, {column.name for column in linking if column.table is table})
        for node, alias in self.graph.aliases():
            if (own := self.tables.get(int(self.graph.main_kinds[node]))) and own.label:
                self.aliases.append((own.label, self.names[node], alias))
        return Database(engine).use(Catalog(list(self.cells), self.links), self.aliases)


def _unused(name: str, taken: set[str]) -> str:
    return _unused(f"{name}_", taken) if name.lower() in map(str.lower, taken) else name
