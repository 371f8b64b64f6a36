"""One hop outward: the edges that leave some nodes, and which of their tails deserve a place in the subgraph.

Several subgraphs grow at once, so a node is a key: the subgraph's number above the bits of the concept's id.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from hopsense.modeling.graph.concept_graph import ConceptGraph

MIN_FAN_OUT = 300
_MAX_REMEMBERED_NODES = 50_000
_MAX_BINS = 20_000  # beyond this, as with thousands of relations, sorting is cheaper than counting

Offer = tuple[int, bytes, bytes]  # a node's number of edges, their relations and their tails: bytes join fastest
IsOpen = Callable[[np.ndarray], np.ndarray]  # for keys, whether each may still join its subgraph


class Edges(NamedTuple):
    counts: np.ndarray  # for each node that was asked about
    relations: np.ndarray
    tails: np.ndarray  # keys


class Candidates(NamedTuple):
    keys: np.ndarray  # sorted, so that ties go by name
    ranks: np.ndarray  # the lowest is the best
    edge_counts: np.ndarray


class Neighbours:
    """In a user's graph, every edge counts.

    Tails with the fewest rivals (same head, same relation) come first, so that a department's thousand members never
    crowd out its one address. Then come those with the most distinct heads.
    """

    def __init__(self, graph: ConceptGraph) -> None:
        self.graph, self.bits = graph, graph.num_concepts.bit_length()

    def concepts(self, keys: np.ndarray) -> np.ndarray:
        return keys & ((1 << self.bits) - 1)

    def edges_from(self, keys: np.ndarray, hop: int) -> Edges:
        nodes = self.concepts(keys)
        counts, relations, tails = self._offers(nodes, hop)
        return Edges(counts, relations, tails + np.repeat((keys - nodes).astype(np.int32), counts))

    def _offers(self, nodes: np.ndarray, hop: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        starts = self.graph.offsets[nodes]
        counts = self.graph.offsets[nodes + 1] - starts
        edges = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        return counts, self.graph.edge_relations[edges], self.graph.tails[edges]

    def candidates(self, edges: Edges, is_open: IsOpen) -> Candidates:
        wanted, heads = is_open(edges.tails), np.repeat(np.arange(len(edges.counts)), edges.counts)
        heads, relations, tails = heads[wanted], edges.relations[wanted], edges.tails[wanted]
        keys, places, edge_counts = np.unique(tails, return_inverse=True, return_counts=True)
        votes = np.bincount(places[_starts_run(tails) | _starts_run(heads)], minlength=len(keys))
        groups = heads * 2 * len(self.graph.relations) + relations
        if groups.max(initial=0) > _MAX_BINS:
            _, groups = np.unique(groups, return_inverse=True)
        rivals = np.full(len(keys), len(tails))
        np.minimum.at(rivals, places, np.bincount(groups)[groups])
        return Candidates(keys, (rivals << 32) - votes, edge_counts)


class DenseNeighbours(Neighbours):
    """In a dense graph such as ConceptNet, a pair of nodes keeps one edge, and "relatedto" only for want of another.

    Tails with the most heads come first, then the best connected. A node that is not in the source offers only its
    `fan_out` best-connected neighbours: the others seldom win a place, and a hub's thousands would set the cost.
    """

    def __init__(self, graph: ConceptGraph, allowed: np.ndarray | None, nodes_per_hop: int) -> None:
        super().__init__(graph)
        self.allowed, self.fan_out = allowed, max(MIN_FAN_OUT, 3 * nodes_per_hop)
        self._is_vague = np.array([name == "relatedto" for name in graph.relations * 2])
        self._remembered: dict[int, tuple[Offer, Offer]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_remembered": {}}  # A worker process need not be sent what was remembered.

    def _offers(self, nodes: np.ndarray, hop: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        if not len(nodes):
            return super()._offers(nodes, hop)
        if len(self._remembered) > _MAX_REMEMBERED_NODES:
            self._remembered = {}
        offers = [(self._remembered.get(node) or self._look_up(node))[hop > 0] for node in nodes.tolist()]
        counts, relations, tails = zip(*offers, strict=True)
        return np.array(counts), np.frombuffer(b"".join(relations), np.int32), np.frombuffer(b"".join(tails), np.int32)

    def candidates(self, edges: Edges, is_open: IsOpen) -> Candidates:
        ordered = np.sort(edges.tails)  # by hand, since `np.unique` takes twice as long
        bounds = np.append(np.flatnonzero(_starts_run(ordered)), len(ordered))
        keys, votes = ordered.take(bounds[:-1]).astype(np.int64), bounds[1:] - bounds[:-1]
        wanted = np.flatnonzero(is_open(keys))
        keys, votes = keys.take(wanted), votes.take(wanted)
        return Candidates(keys, -(votes << 32) - self._degrees(self.concepts(keys)), votes)

    def _look_up(self, node: int) -> tuple[Offer, Offer]:
        """All of a node's edges, and those that it offers. The same nodes recur in most texts."""
        span = slice(self.graph.offsets[node], self.graph.offsets[node + 1])
        relations, tails = self.graph.edge_relations[span], self.graph.tails[span]
        order = np.argsort(tails.astype(np.int64) * 2 + self._is_vague[relations], kind="stable")
        offered = every = order[_starts_run(tails)]
        if self.allowed is not None:
            offered = offered[self.allowed[tails[offered]]]
        if len(offered) > self.fan_out:
            offered = offered[lowest(-self._degrees(tails[offered]), self.fan_out)]

        def packed(edges: np.ndarray) -> Offer:
            return len(edges), relations[edges].tobytes(), tails[edges].tobytes()

        self._remembered[node] = found = packed(every), packed(offered)
        return found

    def _degrees(self, concepts: np.ndarray) -> np.ndarray:
        return self.graph.offsets[1:].take(concepts) - self.graph.offsets.take(concepts)


def lowest(ranks: np.ndarray, count: int) -> np.ndarray:
    """The places of the `count` lowest ranks, in order of place. A tie goes to the earlier."""
    if len(ranks) <= count:
        return np.arange(len(ranks))
    close = np.flatnonzero(ranks <= np.partition(ranks, count)[count])
    return np.sort(close[np.argsort(ranks[close], kind="stable")[:count]])


def _starts_run(values: np.ndarray) -> np.ndarray:
    starts = np.ones(len(values), bool)
    starts[1:] = values[1:] != values[:-1]
    return starts
