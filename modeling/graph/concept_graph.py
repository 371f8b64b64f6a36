"""A knowledge graph as compressed sparse rows in one memory-mapped safetensors file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import save_file

from hopsense.core.errors import SourceError, StoredFormatError
from hopsense.core.writes import follow_umask, replacing
from hopsense.modeling.graph.boundaries import plain, visible, words_of
from hopsense.modeling.graph.graph_builder import FORMAT_VERSION, GraphBuilder
from hopsense.modeling.graph.graph_edits import Fact, GraphEdit
from hopsense.modeling.graph.graph_file import METADATA_KEY, map_graph
from hopsense.modeling.graph.values import DATE, NUMBER, TEXT, THING, plain_value
from hopsense.modeling.graph.words import key_hash, split_words

__all__ = ["DATE", "FORMAT_VERSION", "KINDS", "NUMBER", "TEXT", "THING", "ConceptGraph", "Properties", "split_words"]


class Properties(NamedTuple):
    """How a graph is read."""

    matching: str  # "names" are found in text as they are written, and "lemmas" as English nouns and verbs
    is_dense: bool  # words have far more neighbours than a subgraph holds, so only the commonest are kept
    folding: str  # what `load_graph` does to the relations of a file that takes its place: "keep" or "conceptnet"


KINDS = {"conceptnet": Properties("lemmas", True, "conceptnet"), "custom": Properties("names", False, "keep")}

_MAX_REMEMBERED_NAMES = 100_000


class ConceptGraph:
    """Concepts joined by named relations. Every edge is stored with its reverse.

    A concept is an id, and two may share a name. The same triples give the same graph in any order.

    Attributes:
        kind: The preset of `properties`: "conceptnet" for English lemmas, or "custom" for names as they are written.
        kinds: The source's tables, classes or node labels, in lower-case words. See `members` and `main_kinds`.
        descriptions: What the source says about a relation or a kind, by its name.
        notices: What was left out of the source, or guessed about it. Every answer from the graph repeats them.
        main_kinds: [concepts] Each one's most specific kind, or -1.
        value_types: [concepts] THING, TEXT, NUMBER or DATE.
        values: [concepts] The number, or the date in days since 1970-01-01, or NaN.

    Example:
        >>> graph = ConceptGraph.from_triples([("milk", "kept in", "fridge")])
        >>> list(graph.edited(add=[("eggs", "kept in", "fridge")]).triples())
        [('eggs', 'kept in', 'fridge'), ('milk', 'kept in', 'fridge')]
    """

    def __init__(self, arrays: dict[str, np.ndarray], header: dict[str, Any], path: Path | None = None) -> None:
        self._arrays = arrays
        self._header = header
        self._names = memoryview(arrays["name_bytes"].data)
        self._decoded: dict[int, str] = {}
        self.path = path
        self.offsets = arrays["offsets"]
        self.tails = arrays["tails"]
        self.edge_relations = arrays["edge_relations"]
        self.main_kinds = arrays["main_kinds"]
        self.value_types = arrays["value_types"]
        self.values = arrays["values"]
        self.relations: list[str] = header["relations"]
        self.kind: str = header["kind"]
        self.properties = KINDS[self.kind]
        self.credit: str = header["credit"]
        self.license: str = header["license"]
        self.fingerprint: str = header["fingerprint"]
        self.max_words: int = header["max_words"]
        self.kinds: list[str] = header["kinds"]
        self.descriptions: dict[str, str] = header["descriptions"]
        self.notices: list[str] = header.get("notices", [])
        self.num_concepts = len(self.offsets) - 1
        self.num_edges = len(self.tails) // 2

    @classmethod
    def from_triples(
        cls,
        triples: Iterable[Sequence[str]],
        *,
        relations: Sequence[str] | None = None,
        kind: str = "custom",
        credit: str = "",
        license: str = "",
    ) -> "ConceptGraph":
        """Build a graph from a stream of (head, relation, tail). A repeated triple counts once.

        `relations` fixes the relations and their order. By default they are the ones that occur, sorted.
        """
        if kind not in KINDS:
            raise SourceError(f"A graph's kind is one of {tuple(KINDS)}, not {kind!r}.")
        builder = GraphBuilder()
        node = cache(lambda name: builder.node(plain_value(name)))
        for head, relation, tail in map(_checked, triples):
            if head != tail or kind != "conceptnet":  # ConceptNet's loops say nothing.
                builder.fact(node(head), relation, node(tail))
        if not builder.facts:
            raise SourceError("The graph has no edges. Expected at least one triple.")
        return cls(*builder.build(relations, kind=kind, credit=credit, license=license))

    def with_notices(self, notices: Iterable[str]) -> "ConceptGraph":
        """The same graph with these `notices`, which are saved with it."""
        return type(self)(self._arrays, self._header | {"notices": list(dict.fromkeys(notices))})

    def edited(self, remove: Iterable[Fact] = (), add: Iterable[Fact] = ()) -> "ConceptGraph":
        """A copy with some facts removed and others added. Each is (head, relation, tail), with nodes by id or name.

        A new name makes a node like those that its relation already joins. Every node stays, and so does its id
        unless a node is added. A fact that is not there, or a name that could mean several nodes, is a `ValueError`.
        """
        edit = GraphEdit(self)
        edit.remove(remove)
        edit.add(add)
        return type(self)(*edit.build())

    def keeping(self, places: Sequence[int] | np.ndarray) -> "ConceptGraph":
        """A copy with only the facts at these places in `facts()`, less the nodes of no kind that others had."""
        edit = GraphEdit(self)
        edit.keep(places)
        return type(self)(*edit.build())

    def save(self, path: str | Path) -> None:
        """Write the graph. A kill or a full disk leaves whatever was at `path` whole."""
        try:
            with replacing(path) as partial:
                save_file(self._arrays, partial, metadata={METADATA_KEY: json.dumps(self._header)})
                follow_umask(partial)
        except SafetensorError as error:
            raise OSError(f"Could not write the graph to {path}: {error}") from error

    @classmethod
    def load(cls, path: str | Path, fingerprint: str | None = None) -> "ConceptGraph":
        """Open a built graph, which later changes to its file leave as it is. With `fingerprint`, refuse any other."""
        path = Path(path).absolute()
        arrays, header = map_graph(path)
        if fingerprint not in (None, header["fingerprint"]):
            raise StoredFormatError(f"{path} is not the graph that was expected there: it has been replaced.")
        return cls(arrays, header, path)

    def names(self, concepts: Sequence[int] | np.ndarray) -> list[str]:
        if len(self._decoded) > _MAX_REMEMBERED_NAMES:
            self._decoded = {}
        ids, known = np.asarray(concepts, np.int64).tolist(), self._decoded
        if new := [concept for concept in ids if concept not in known]:
            offsets = self._arrays["name_offsets"]
            spans = zip(new, offsets.take(new).tolist(), offsets[1:].take(new).tolist(), strict=True)
            known.update({concept: str(self._names[start:end], "utf-8") for concept, start, end in spans})
        return [known[concept] for concept in ids]

    def aliases(self) -> list[tuple[int, str]]:
        """Concepts with their other names: labels, codes, and keys such as "order 10248"."""
        concepts = self._arrays["alias_concepts"]
        return list(zip(concepts.tolist(), self.names(self.num_concepts + np.arange(len(concepts))), strict=True))

    def find(self, phrases: Sequence[Sequence[str]]) -> list[list[int]]:
        """For each phrase (see `split_words`), the concepts whose name or alias has those words, in any case."""
        return [sorted(set(map(self._owner, places))) for places in self._filed_under(list(map(key_hash, phrases)))]

    def plain_spellings(self, phrases: Sequence[Sequence[str]]) -> list[list[tuple[int, str]]]:
        """As `find`, for phrases from `words_of` whatever their accents, with the name or alias that was found."""
        keys, others = list(map(_plain_key, map(tuple, phrases))), self._accented[0]
        places = (own + others.get(key, []) for key, own in zip(keys, self._filed_under(keys), strict=True))
        return [list(zip(map(self._owner, own), self.names(own), strict=True)) if own else [] for own in places]

    @property
    def max_plain_words(self) -> int:
        return self._accented[1]

    @cached_property
    def _accented(self) -> tuple[dict[int, list[int]], int]:
        """The names whose stored key has accents or unseen characters, by their plain key; and the most words."""
        offsets, places, most = self._arrays["name_offsets"], defaultdict(list), self.max_words
        initials = np.flatnonzero(self._arrays["name_bytes"] >= 0xC0)  # of the characters beyond ASCII
        for place in np.unique(offsets.searchsorted(initials, "right") - 1).tolist():
            name = str(self._names[offsets[place] : offsets[place + 1]], "utf-8")
            if plain(visible(name)) != name.casefold():
                words = words_of(name)
                if (key := _plain_key(tuple(words))) != key_hash(split_words(name)):
                    places[key].append(place)
                    most = max(most, len(words))
        return places, most

    def _filed_under(self, keys: list[int]) -> list[list[int]]:
        hashes, places, wanted = self._arrays["key_hashes"], self._arrays["key_concepts"], np.array(keys, np.int64)
        spans = zip(hashes.searchsorted(wanted).tolist(), hashes.searchsorted(wanted, "right").tolist(), strict=True)
        return [places[start:end].tolist() if end > start else [] for start, end in spans]

    def _owner(self, place: int) -> int:
        return place if place < self.num_concepts else int(self._arrays["alias_concepts"][place - self.num_concepts])

    def members(self, kind: int) -> np.ndarray:
        """The concepts of `kinds[kind]` and of its subkinds, sorted."""
        place = range(len(self.kinds))[kind]
        start, end = self._arrays["member_offsets"][place : place + 2]
        return self._arrays["members"][start:end]

    def facts(self) -> np.ndarray:
        """[edges, 3] every fact, once, in its own direction: the head's id, the relation's place, the tail's id."""
        heads = np.repeat(np.arange(self.num_concepts, dtype=np.int32), np.diff(self.offsets))
        forward = self.edge_relations < len(self.relations)
        return np.stack([heads[forward], self.edge_relations[forward], self.tails[forward]], axis=1)

    def triples(self) -> Iterator[tuple[str, str, str]]:
        """`facts()` by name. Concepts that share a name look alike here."""
        names = self.names(np.arange(self.num_concepts))
        for head, relation, tail in self.facts():
            yield names[head], self.relations[relation], names[tail]

    def __repr__(self) -> str:
        size = f"{self.num_concepts:,} concepts, {self.num_edges:,} edges, {len(self.relations)} relations"
        return f"ConceptGraph({size})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A memory map cannot cross to a worker process; its path can.
        if self.path is not None and self.path.exists():
            return _open_again, (self.path, self.fingerprint)
        return type(self), (self._arrays, self._header)


def _open_again(path: Path, fingerprint: str) -> ConceptGraph:
    """`datasets` pickles with dill, which cannot pickle the class method itself."""
    return ConceptGraph.load(path, fingerprint)


@lru_cache(maxsize=20_000)  # most of a text's short phrases came in an earlier one
def _plain_key(words: tuple[str, ...]) -> int:
    return key_hash(list(map(_plain_pieces, words)))


@lru_cache(maxsize=100_000)
def _plain_pieces(word: str) -> str:
    return " ".join(split_words(plain(word)))


def _checked(triple: Sequence[str]) -> Sequence[str]:
    if isinstance(triple, str) or len(triple) != 3 or not all(isinstance(part, str) and part for part in triple):
        raise SourceError(f"Expected a head, a relation and a tail, each as text, but got {triple!r}.")
    return triple
