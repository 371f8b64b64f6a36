"""From a text to the part of the graph around its concepts."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, TypedDict

import numpy as np

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.graph.concept_graph import ConceptGraph, split_words
from hopsense.modeling.graph.matching import MATCHING_VERSION, MAX_PHRASE_WORDS, Matcher, lexicon_lemmas, spans

from .neighbours import DenseNeighbours, Neighbours, lowest

FORMAT_VERSION = 1
MAX_TEXT_CHARACTERS = 100_000
_MOST_TOGETHER, _MOST_KEYS = 16, 1 << 20  # Subgraphs grow together while their arrays fit the processor's cache.
_OPEN, _PASSED = 0, -1  # in the table of places, which therefore counts nodes from 1


class Subgraph(TypedDict):
    """A subgraph as data sets store it: by name, so that it does not depend on a tokenizer."""

    concepts: list[str]
    hops: Any  # [nodes] 0 for a concept of the source
    relations: list[str]
    heads: Any  # [edges] places in `concepts`
    edge_relations: Any  # [edges] places in `relations`; plus len(relations) where the edge is a fact read backwards
    tails: Any
    dropped_nodes: int  # neighbours that did not fit in `nodes_per_hop`
    dropped_edges: int
    fingerprint: str  # of the format, graph, matcher, vocabulary and settings that made it


def join_source(source: str | Sequence[str]) -> str:
    """A source is a text or a list of sentences."""
    sentences = [source] if isinstance(source, str) else source
    if not isinstance(sentences, Sequence) or not all(isinstance(sentence, str) for sentence in sentences):
        raise RequestError(f"Expected a text or a list of sentences, but got {source!r:.80}.")
    text = " ".join(sentence.strip() for sentence in sentences).strip()
    if len(text) > MAX_TEXT_CHARACTERS:
        raise LimitError(f"A text of {len(text):,} characters is over the limit of {MAX_TEXT_CHARACTERS:,}. Split it.")
    return text


def concepts_in(graph: ConceptGraph, texts: Iterable[str]) -> list[str]:
    """The names of all concepts that occur in `texts`, as written or as a word's lemma."""
    found: set[int] = set()
    vocabulary: set[str] = set()
    for text in texts:
        words = split_words(text.lower())
        vocabulary.update(words)
        phrases = [words[start:end] for start, end in spans(len(words), 2, MAX_PHRASE_WORDS)]
        found.update(*graph.find(phrases))
    vocabulary.update([lemma for word in vocabulary for lemma in lexicon_lemmas(word)])
    found.update(*graph.find([[word] for word in vocabulary]))
    return list(dict.fromkeys(graph.names(sorted(found))))


@dataclass
class _Parts:
    """A subgraph that is growing: each hop's keys, and the [3, edges] that leave it."""

    levels: list[np.ndarray] = field(default_factory=list)
    edges: list[np.ndarray] = field(default_factory=list)
    dropped_nodes: int = 0
    dropped_edges: int = 0

    def add_level(self, keys: np.ndarray, places: np.ndarray) -> None:
        first = 1 + sum(map(len, self.levels))
        places[keys] = np.arange(first, first + len(keys))
        self.levels.append(keys)


@dataclass(eq=False, repr=False)
class SubgraphExtractor:
    """Grows a subgraph from the source's concepts, a hop at a time. The result depends on the source alone.

    Args:
        hops: How many times to grow.
        nodes_per_hop: How many new nodes each hop may add. `neighbours.py` says which.
        max_incoming_edges: Keep at most this many edges into a node, those from the earliest nodes.
        vocabulary: If given, only these concepts may be added as neighbours.
        source_vocabulary: If given, only these concepts may be matched in the source.
    """

    graph: ConceptGraph
    matcher: Matcher
    hops: int = 2
    nodes_per_hop: int = 100
    max_incoming_edges: int | None = None
    vocabulary: InitVar[Iterable[str] | None] = None
    source_vocabulary: InitVar[Iterable[str] | None] = None

    def __post_init__(self, vocabulary: Iterable[str] | None, source_vocabulary: Iterable[str] | None) -> None:
        for name in "hops", "nodes_per_hop", "max_incoming_edges":
            if (value := getattr(self, name)) is not None and value < 1:
                raise RequestError(f"`{name}` must be at least 1, not {value}.")
        graph, is_dense = self.graph, self.graph.properties.is_dense
        self.allowed, self.allowed_sources = _concept_mask(graph, vocabulary), _concept_mask(graph, source_vocabulary)
        self._neighbours = DenseNeighbours(graph, self.allowed, self.nodes_per_hop) if is_dense else Neighbours(graph)
        self._together = min(max(_MOST_KEYS >> self._neighbours.bits, 1), _MOST_TOGETHER)

    @cached_property
    def fingerprint(self) -> str:
        settings = [FORMAT_VERSION, self.graph.fingerprint, self.matcher.signature, self.hops, self.nodes_per_hop]
        digest = hashlib.sha256(json.dumps([*settings, self.max_incoming_edges, MATCHING_VERSION]).encode())
        for mask in self.allowed, self.allowed_sources:
            digest.update(b"all" if mask is None else mask.tobytes())
        return f"{FORMAT_VERSION}-{digest.hexdigest()[:24]}"

    def __call__(self, sources: Sequence[str | Sequence[str]]) -> list[Subgraph]:
        return self.around(self.matcher(self.graph, [join_source(source) for source in sources]))

    def around(self, batch: Sequence[Sequence[int]]) -> list[Subgraph]:
        """The subgraph around each list of concept ids. Its edges lead to the same hop or the next, and never back."""
        # A large array of zeros costs only the pages that are touched, where filling one would cost the whole graph.
        places = np.zeros(min(len(batch), self._together) << self._neighbours.bits, np.int32)
        groups = (batch[start : start + self._together] for start in range(0, len(batch), self._together))
        return [subgraph for group in groups for subgraph in self._grow(group, places)]

    def _grow(self, group: Sequence[Sequence[int]], places: np.ndarray) -> list[Subgraph]:
        """`places` has each key's place in its subgraph while edges may lead to it, and is left as it was found."""
        neighbours, size = self._neighbours, self.nodes_per_hop
        starts = np.arange(len(group) + 1) << neighbours.bits
        parts = [_Parts() for _ in group]
        for part, start, concepts in zip(parts, starts, group, strict=False):
            sources = [c for c in dict.fromkeys(concepts) if self.allowed_sources is None or self.allowed_sources[c]]
            part.dropped_nodes = max(len(sources) - size, 0)
            part.add_level(start + np.array(sorted(sources[:size]), np.int64), places)

        def is_open(keys: np.ndarray) -> np.ndarray:
            is_new = places.take(keys) == _OPEN
            return is_new if self.allowed is None else is_new & self.allowed.take(neighbours.concepts(keys))

        for hop in range(self.hops):
            outermost = np.concatenate([part.levels[-1] for part in parts])
            edges = neighbours.edges_from(outermost, hop)
            keys, ranks, edge_counts = neighbours.candidates(edges, is_open)
            for part, (start, end) in zip(parts, pairwise(keys.searchsorted(starts).tolist()), strict=True):
                best = start + lowest(ranks[start:end], size)
                part.add_level(keys[best], places)
                part.dropped_nodes += end - start - len(best)
                part.dropped_edges += int(edge_counts[start:end].sum() - edge_counts[best].sum())
            tails = places.take(edges.tails)
            kept = np.flatnonzero(tails > 0)
            bounds = np.append(0, kept.searchsorted(edges.counts.cumsum()))  # of each head's edges among those
            heads = np.repeat(places.take(outermost) - 1, np.diff(bounds))
            found = np.stack([heads, edges.relations.take(kept), tails.take(kept) - 1], dtype=np.int32)
            for part, (start, end) in zip(parts, pairwise(bounds[outermost.searchsorted(starts)]), strict=True):
                part.edges.append(found[:, start:end])
            places[outermost] = _PASSED
        places[np.concatenate([level for part in parts for level in part.levels])] = _OPEN
        return [self._subgraph(part) for part in parts]

    def _subgraph(self, parts: _Parts) -> Subgraph:
        levels = parts.levels
        heads, relations, tails = self._limit_incoming(np.concatenate(parts.edges, axis=1))
        return Subgraph(
            concepts=self.graph.names(self._neighbours.concepts(np.concatenate(levels))),
            hops=np.repeat(np.arange(len(levels), dtype=np.int32), [len(level) for level in levels]),
            relations=self.graph.relations,
            heads=heads,
            edge_relations=relations,
            tails=tails,
            dropped_nodes=parts.dropped_nodes,
            dropped_edges=parts.dropped_edges,
            fingerprint=self.fingerprint,
        )

    def _limit_incoming(self, edges: np.ndarray) -> np.ndarray:
        if self.max_incoming_edges is None:
            return edges
        order = np.argsort(edges[2], kind="stable")
        tails = edges[2, order]
        earlier = np.arange(len(tails)) - tails.searchsorted(tails)
        return edges[:, np.sort(order[earlier < self.max_incoming_edges])]


def _concept_mask(graph: ConceptGraph, names: Iterable[str] | None) -> np.ndarray | None:
    if names is None:
        return None
    wanted = set(names)
    alike = np.array(sorted(set().union(*graph.find([split_words(name) for name in wanted]))), np.int64)
    mask = np.zeros(graph.num_concepts, bool)
    mask[alike] = [name in wanted for name in graph.names(alike)]
    return mask
