"""Gathering nodes and facts, and laying them out as the arrays of a `ConceptGraph`."""

import hashlib
import json
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from hopsense.core.errors import LimitError, SourceError
from hopsense.modeling.graph.values import THING, Value, plain_value
from hopsense.modeling.graph.words import key_hash, split_words

FORMAT_VERSION = 2
MAX_EDGES = 50_000_000

_PLAIN_DTYPES: dict[str, Any] = {  # all that plain triples need
    "offsets": np.int64,  # [concepts + 1] where each concept's edges start
    "tails": np.int32,  # [2 * edges] sorted within a concept
    "edge_relations": np.int32,  # [2 * edges] the reverse of relation r is r + len(relations)
    "name_offsets": np.int64,  # [concepts + aliases + 1]
    "name_bytes": np.uint8,  # the sorted names and then the aliases, in UTF-8
    "key_hashes": np.int64,  # [concepts + aliases] sorted hashes of their words, so that opening builds no dictionary
    "key_concepts": np.int32,  # [concepts + aliases] places in `name_offsets`
}
DTYPES = _PLAIN_DTYPES | {
    "alias_concepts": np.int32,  # [aliases]
    "value_types": np.uint8,  # [concepts]
    "values": np.float64,  # [concepts]
    "main_kinds": np.int32,  # [concepts]
    "member_offsets": np.int64,  # [kinds + 1] where each kind's members start
    "members": np.int32,  # sorted within a kind
}

Arrays = dict[str, np.ndarray]


class GraphBuilder:
    """A graph in the making: `ConceptGraph(*builder.build())`.

    Nodes are numbered as they are added. `build` renumbers them by name, then type, then that order.
    """

    def __init__(self) -> None:
        self.names: list[str] = []
        self.types, self.values = bytearray(), array("d")
        self.aliases: list[tuple[int, str]] = []
        self.members: defaultdict[str, array] = defaultdict(lambda: array("i"))  # by kind, less those of subkinds
        self.parents: defaultdict[str, set[str]] = defaultdict(set)  # the kinds that a kind is a part of
        self.descriptions: dict[str, str] = {}
        self.relations: dict[str, int] = {}
        self.facts = array("i")  # head, relation and tail, end to end
        self._literals: dict[int, dict[str, int]] = defaultdict(dict)

    def thing(self, name: str, kinds: Iterable[str] = (), aliases: Iterable[str] = ()) -> int:
        """A new node, whatever others share its name."""
        node = self.node(Value(name, THING))
        for kind in kinds:
            self.members[kind].append(node)
        self.aliases += [(node, alias) for alias in aliases]
        return node

    def literal(self, value: Value) -> int:
        """The one node for a value."""
        known = self._literals[value.type]
        if (node := known.get(value.name)) is None:
            node = known[value.name] = self.node(value)
        return node

    def fact(self, head: int, relation: str, tail: int) -> None:
        self.facts.extend((head, self.relations.setdefault(relation, len(self.relations)), tail))
        check_size(len(self.facts) // 3)

    def node(self, value: Value) -> int:
        self.names.append(value.name)
        self.types.append(value.type)
        self.values.append(value.value)
        return len(self.names) - 1

    def build(self, relations: Sequence[str] | None = None, **about: str) -> tuple[Arrays, dict[str, Any]]:
        """The arrays and the header. `relations` and `about` are as in `ConceptGraph.from_triples`."""
        self._literals.clear()
        relations = sorted(self.relations) if relations is None else list(relations)
        places = {name: place for place, name in enumerate(relations)}
        if unknown := sorted(self.relations.keys() - places.keys()):
            raise SourceError(f"The graph has the unknown relations {unknown}. Expected some of {relations}.")
        facts = np.array(self.facts, np.int32).reshape(-1, 3)
        facts[:, 1] = np.array([places[name] for name in self.relations], np.int32)[facts[:, 1]]
        kinds, members, main_kinds = self._kinds()
        described = {*relations, *kinds}
        details = Details(np.array(self.types, np.uint8), np.array(self.values), main_kinds, members, self.aliases)
        descriptions = {name: text for name, text in sorted(self.descriptions.items()) if name in described}
        header = {"kind": "custom", "relations": relations, "credit": "", "license": ""} | about
        return lay_out(self.names, facts, header | {"kinds": kinds, "descriptions": descriptions}, details)

    def _kinds(self) -> tuple[list[str], list[np.ndarray], np.ndarray]:
        """The kinds that have members, all their members, and each node's most specific: the rarest, then deepest."""
        parts: defaultdict[str, list[array]] = defaultdict(list)
        for kind, nodes in self.members.items():
            for wider in self._ancestry(kind):
                parts[wider].append(nodes)
        kinds = sorted(parts)
        members = [np.unique(np.concatenate(parts[kind])) for kind in kinds]
        ranks = [(len(nodes), -len(self._ancestry(kind)), kind) for kind, nodes in zip(kinds, members, strict=True)]
        main_kinds = np.full(len(self.names), -1, np.int32)
        for place in sorted(range(len(kinds)), key=ranks.__getitem__, reverse=True):
            main_kinds[members[place]] = place
        return kinds, members, main_kinds

    def _ancestry(self, kind: str) -> set[str]:
        found, waiting = {kind}, [kind]
        while waiting:
            new = self.parents.get(waiting.pop(), set()) - found
            found |= new
            waiting += new
        return found


@dataclass
class Details:
    """What is known about the nodes besides their names."""

    types: np.ndarray
    values: np.ndarray
    main_kinds: np.ndarray
    members: list[np.ndarray]
    aliases: list[tuple[int, str]]


def check_size(edges: int) -> None:
    if edges > MAX_EDGES:
        raise LimitError(f"The graph is over the limit of {MAX_EDGES:,} edges. Keep only the part that you need.")


def lay_out(names: list[str], facts: np.ndarray, header: dict[str, Any], details: Details) -> tuple[Arrays, Any]:
    """Number the nodes by name, and return the graph's arrays and its whole header. `facts` is [edges, 3]."""
    by_type = np.argsort(details.types, kind="stable").tolist()
    order = np.array(sorted(by_type, key=names.__getitem__), np.int64)
    renumber = np.empty(len(names), np.int32)
    renumber[order] = np.arange(len(names))
    arrays = _index_edges(renumber[facts[:, 0]], facts[:, 1], renumber[facts[:, 2]], len(names), header["relations"])
    aliases = sorted({(int(renumber[node]), text) for node, text in details.aliases if _adds_to(text, names[node])})
    name_arrays, max_words = _index_names([names[node] for node in order.tolist()] + [text for _, text in aliases])
    arrays |= name_arrays | {
        "alias_concepts": np.array([node for node, _ in aliases]),
        "value_types": details.types[order],
        "values": details.values[order],
        "main_kinds": details.main_kinds[order],
        "member_offsets": np.cumsum([0, *map(len, details.members)]),
        "members": np.concatenate([renumber[:0], *(np.sort(renumber[nodes]) for nodes in details.members)]),
    }
    arrays = {key: arrays[key].astype(dtype, copy=False) for key, dtype in DTYPES.items()}
    is_plain = not (aliases or header["kinds"] or header["descriptions"]) and _names_say_all(names, details.types)
    fingerprint = _fingerprint(arrays, header, is_plain)
    return arrays, header | {"format_version": FORMAT_VERSION, "max_words": max_words, "fingerprint": fingerprint}


def _names_say_all(names: list[str], types: np.ndarray) -> bool:
    """Whether each name is one node, of the type that its spelling shows."""
    return len(set(names)) == len(names) and [plain_value(name).type for name in names] == types.tolist()


def _fingerprint(arrays: Arrays, header: dict[str, Any], is_plain: bool) -> str:
    """Checkpoints and data sets know their graph by this, so the same facts must give the same in every release."""
    fields = ("kind", "relations") if is_plain else ("kind", "relations", "kinds", "descriptions")
    digest = hashlib.sha256(json.dumps([header[field] for field in fields]).encode())
    for key in _PLAIN_DTYPES if is_plain else DTYPES:
        digest.update(arrays[key].data)
    return digest.hexdigest()


def _adds_to(alias: str, name: str) -> bool:
    """A bare number would be found in every text that counts something."""
    words = [word.casefold() for word in split_words(alias)]
    return any(map(str.isalpha, alias)) and words != [word.casefold() for word in split_words(name)]


def _index_edges(
    heads: np.ndarray, kinds: np.ndarray, tails: np.ndarray, num_concepts: int, relations: Sequence[str]
) -> Arrays:
    heads, tails = np.concatenate([heads, tails]), np.concatenate([tails, heads])
    kinds = np.concatenate([kinds, kinds + len(relations)])
    order = np.lexsort((kinds, tails, heads))
    heads, tails, kinds = heads[order], tails[order], kinds[order]
    new = np.ones(len(heads), bool)
    new[1:] = (heads[1:] != heads[:-1]) | (tails[1:] != tails[:-1]) | (kinds[1:] != kinds[:-1])
    offsets = np.concatenate([[0], np.bincount(heads[new], minlength=num_concepts).cumsum()])
    return {"offsets": offsets, "tails": tails[new], "edge_relations": kinds[new]}


def _index_names(names: list[str]) -> tuple[Arrays, int]:
    hashes, lengths, text, max_words = array("q"), array("q", [0]), bytearray(), 1
    for name in names:
        words, encoded = split_words(name), name.encode()
        max_words = max(max_words, len(words))
        hashes.append(key_hash(words))
        lengths.append(len(encoded))
        text += encoded
    order = np.argsort(hashes, kind="stable")
    arrays = {
        "name_offsets": np.cumsum(lengths),
        "name_bytes": np.frombuffer(text, np.uint8),
        "key_hashes": np.asarray(hashes)[order],
        "key_concepts": order,
    }
    return arrays, max_words
