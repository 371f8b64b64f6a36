"""Changing a built graph: from the names that people give to its nodes, and back to arrays."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from hopsense.core.errors import RequestError
from hopsense.modeling.graph.boundaries import words_of
from hopsense.modeling.graph.graph_builder import Arrays, Details, check_size, lay_out
from hopsense.modeling.graph.values import DATE, NUMBER, TEXT, THING, TYPE_NAMES, Value, plain_value, read_value
from hopsense.modeling.graph.words import find_relation

Fact = Sequence[int | str]  # head, relation and tail; a node is its id or its name

_HEAD, _TAIL = 0, 2


class GraphEdit:
    """A `ConceptGraph` taken apart. Its nodes keep their ids until `build`."""

    def __init__(self, graph: Any) -> None:
        self.graph = graph
        self.names: list[str] = graph.names(np.arange(graph.num_concepts))
        self.relations, self.kinds = list(graph.relations), list(graph.kinds)
        self.descriptions = dict(graph.descriptions)
        self.facts: np.ndarray = graph.facts()
        self._before = self.facts  # what a relation joins is judged before any fact is removed
        members = [graph.members(kind) for kind in range(len(graph.kinds))]
        self.details = Details(graph.value_types, graph.values, graph.main_kinds, members, graph.aliases())
        # In plain triples a name is one node, whose spelling alone says what it is.
        self._is_plain = not (members or self.details.aliases or (graph.value_types == TEXT).any())
        self._new: dict[str, list[int]] = {}

    def remove(self, facts: Iterable[Fact]) -> None:
        kept = np.ones(len(self.facts), bool)
        for head, relation, tail in map(_checked, facts):
            place = self._relation(relation)
            rows = np.flatnonzero(self.facts[:, 1] == place)
            for side, end in (_HEAD, head), (_TAIL, tail):
                rows = rows[np.isin(self.facts[rows, side], self.candidates(end))]
            if not len(rows):
                raise RequestError(f"The graph has no fact {(head, relation, tail)} to remove. Check its direction.")
            for side, end in (_HEAD, head), (_TAIL, tail):
                self._only(end, np.unique(self.facts[rows, side]).tolist())
            kept[rows] = False
        self.facts = self.facts[kept]

    def add(self, facts: Iterable[Fact]) -> None:
        added = []
        for head, relation, tail in map(_checked, facts):
            if (place := self._relation(relation)) == len(self.relations):
                self.relations.append(relation)
            added.append((self._node(head, place, _HEAD), place, self._node(tail, place, _TAIL)))
        self.facts = np.concatenate([self.facts, np.array(added, np.int32).reshape(-1, 3)])
        check_size(len(self.facts))

    def keep(self, places: Sequence[int] | np.ndarray) -> None:
        """Keep these facts, and drop the nodes of no kind that only the others had."""
        self.facts, old = self.facts[np.asarray(places, np.int64)], self.facts
        kept = np.ones(len(self.names), bool)
        kept[old[:, ::2]] = self.details.main_kinds[old[:, ::2]] >= 0
        kept[self.facts[:, ::2]] = True
        ids, details = kept.cumsum() - 1, self.details
        self.facts[:, ::2] = ids[self.facts[:, ::2]]
        self.names = [self.names[node] for node in np.flatnonzero(kept).tolist()]
        details.types, details.values = details.types[kept], details.values[kept]
        details.main_kinds = details.main_kinds[kept]
        details.members = [ids[nodes[kept[nodes]]] for nodes in details.members]
        details.aliases = [(int(ids[node]), alias) for node, alias in details.aliases if kept[node]]

    def build(self) -> tuple[Arrays, dict[str, Any]]:
        header = {key: getattr(self.graph, key) for key in ("kind", "credit", "license", "notices")}
        header |= {"relations": self.relations, "kinds": self.kinds, "descriptions": self.descriptions}
        return lay_out(self.names, self.facts, header, self.details)

    def candidates(self, end: int | str) -> list[int]:
        """The nodes of exactly this name; or else of this number or date; or else of these words, or this alias."""
        if not isinstance(end, str):
            if not 0 <= end < self.graph.num_concepts:
                raise RequestError(f"The graph has no node with the id {end}. Give a number as text, such as '{end}'.")
            return [end]
        value = read_value(end)
        spellings, equal = self.graph.plain_spellings([words_of(end), words_of(value.name if value else end)])
        alike = sorted({node for node, name in spellings if _caseless(name) == _caseless(end)})  # "AB-" is not "AB"
        exact = [node for node in alike if self.names[node] == end] + self._new.get(end, [])
        if value:
            nodes = sorted({node for node, _ in equal if self.names[node] == value.name})
            return exact or nodes + self._new.get(value.name, [])
        return exact or alike

    def _relation(self, name: str) -> int:
        """A relation's place, however it is spelt, or the next free one."""
        place = find_relation(name, self.relations)
        return len(self.relations) if place is None else place

    def _node(self, end: int | str, relation: int, side: int) -> int:
        """The node that a new fact means, which is like those that its relation already has on that side."""
        nodes = self.candidates(end)
        if not isinstance(end, str):
            return nodes[0]
        if self._is_plain:
            return self._only(end, nodes) if nodes else self._create(plain_value(end), -1)
        peers = self._before[self._before[:, 1] == relation, side]
        types, kinds = set(self.details.types[peers].tolist()), self.details.main_kinds[peers]
        value = read_value(end)
        if side == _HEAD or (types == {THING}):
            value = Value(end, THING)
        elif value is None or (types and value.type not in types):
            value = Value(end, TEXT if TEXT in types else THING)
            if types and types <= {NUMBER, DATE}:
                expected = " or ".join(TYPE_NAMES[kind] for kind in sorted(types))
                raise RequestError(
                    f"{self.relations[relation]!r} takes a {expected} (as 1.5 or 1996-07-04), not {end!r}."
                )
        if value.type in (NUMBER, DATE):
            nodes = [node for node in self.candidates(value.name) if self.details.types[node] == value.type]
        elif types:
            nodes = [node for node in nodes if self.details.types[node] in types]
        if not nodes:
            usual = np.bincount(kinds + 1, minlength=1).argmax() - 1 if value.type == THING else -1
            return self._create(value, int(usual))
        return self._only(end, [node for node in nodes if self.details.main_kinds[node] in kinds] or nodes)

    def _only(self, end: int | str, nodes: list[int]) -> int:
        if len(nodes) > 1:
            listed = "; ".join(self._describe(node) for node in nodes[:5])
            raise RequestError(
                f"{end!r} is ambiguous: {len(nodes)} nodes have that name ({listed}). Give an id or alias."
            )
        return nodes[0]

    def _describe(self, node: int) -> str:
        kind = self.details.main_kinds[node]
        others = [alias for owner, alias in self.details.aliases if owner == node]
        what = self.kinds[kind] if kind >= 0 else TYPE_NAMES[self.details.types[node]]
        return f"id {node}: {others[0] if others else what}"

    def _create(self, value: Value, kind: int) -> int:
        node, details = len(self.names), self.details
        self.names.append(value.name)
        self._new.setdefault(value.name, []).append(node)
        joins = [kind >= 0 and np.isin(details.members[kind], nodes).all() for nodes in details.members]
        details.types = np.append(details.types, np.uint8(value.type))
        details.values = np.append(details.values, value.value)
        details.main_kinds = np.append(details.main_kinds, np.int32(kind))
        details.members = [np.append(m, node) if join else m for m, join in zip(details.members, joins, strict=True)]
        return node


def _caseless(name: str) -> list[str]:
    return [word.casefold() for word in words_of(name)]


def _checked(fact: Any) -> tuple[int | str, str, int | str]:
    parts = [] if isinstance(fact, str) else [" ".join(x.split()) if isinstance(x, str) else x for x in fact]
    is_fact = len(parts) == 3 and isinstance(parts[1], str) and "" not in parts
    if not is_fact or not all(isinstance(part, str | int | np.integer) for part in parts):
        raise RequestError(f"Expected a head, a relation and a tail, as names or node ids, but got {fact!r}.")
    return parts[0], parts[1], parts[2]
