"""The paths behind each token and each name of a finished text (the paper's Figure 5)."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .batching import TokenizedSubgraph, find_concepts
from .subgraph import Subgraph

_TOP_CONCEPTS = 5


def best_paths(subgraph: Subgraph, relevance: np.ndarray, nodes: list[int], config: Any) -> list[list[int]]:
    """For each of `nodes`, the edges of the path from a source that brings it the most evidence under Equation 8."""
    hops, heads, tails = subgraph["hops"], subgraph["heads"], subgraph["tails"]
    usable = hops[tails] > (hops[heads] if config.propagation == "outward" else 0)
    best = np.where(hops == 0, 1.0, -np.inf)
    steps = []  # for each length of path, the score of the best one that ends in each edge
    for _ in range(max(config.hops, hops.max())):
        reached = usable & np.isfinite(best[heads])
        arriving = np.full(len(heads), -np.inf)
        arriving[reached] = config.gamma * best[heads[reached]] + relevance[reached]
        best = np.full(len(hops), -np.inf)
        np.maximum.at(best, tails, arriving)
        steps.append(arriving)

    paths = []
    for node in nodes:
        length = 1 + int(np.argmax([step[tails == node].max(initial=-np.inf) for step in steps]))
        path: list[int] = []
        for step in reversed(steps[:length]):
            path.insert(0, int(np.where(tails == node, step, -np.inf).argmax()))
            node = heads[path[0]]
        paths.append(path)
    return paths


def edge_triple(subgraph: Subgraph, edge: int) -> list[str]:
    """An edge as the fact that the graph holds, whichever way it was walked."""
    head, tail = subgraph["concepts"][subgraph["heads"][edge]], subgraph["concepts"][subgraph["tails"][edge]]
    backwards, relation = divmod(int(subgraph["edge_relations"][edge]), len(subgraph["relations"]))
    name = subgraph["relations"][relation]
    return [tail, name, head] if backwards else [head, name, tail]


def describe_subgraph(subgraph: Subgraph | None) -> dict[str, Any]:
    """A subgraph as plain lists."""
    if subgraph is None:
        return {"concepts": [], "hops": [], "triples": [], "dropped_nodes": 0, "dropped_edges": 0}
    triples = dict.fromkeys(tuple(edge_triple(subgraph, edge)) for edge in range(len(subgraph["heads"])))
    return {
        "concepts": subgraph["concepts"],
        "hops": subgraph["hops"].tolist(),
        "triples": [list(triple) for triple in triples],
        "dropped_nodes": subgraph["dropped_nodes"],
        "dropped_edges": subgraph["dropped_edges"],
    }


@dataclasses.dataclass
class Explanation:
    """One text's figures, a row for each of its tokens."""

    config: Any
    ids: list[int]
    tokenized: TokenizedSubgraph
    subgraph: Subgraph
    gates: np.ndarray
    shares: np.ndarray
    probs: np.ndarray  # [tokens, nodes]
    offered: np.ndarray  # [tokens, nodes]
    relevances: np.ndarray  # [tokens, edges]

    def figures(self, index: int) -> dict[str, float]:
        return {"gate": float(self.gates[index]), "share": float(self.shares[index])}

    def token_path(self, index: int, min_share: float) -> dict[str, Any] | None:
        """The path to the node that did most for a token, if the graph gave `min_share` of its probability."""
        givers = self.probs[index] * (self.offered[index] == self.ids[index])
        if self.gates[index] > 0 and givers.any() and float(self.shares[index]) >= min_share:
            return next(self._paths(index, [int(givers.argmax())]))
        return None

    def top_concepts(self, index: int) -> list[dict[str, Any]]:
        top = np.argsort(-self.probs[index], kind="stable")[:_TOP_CONCEPTS]
        return list(self._paths(index, top[self.probs[index, top] > 0].tolist())) if self.gates[index] > 0 else []

    def names(self, pieces: list[str], copied: set[int]) -> Iterator[dict[str, Any]]:
        """The names that the text spells out whole, with the figures of their first token among those `copied`.

        Names that begin alike share those tokens, so the path is found anew for the name that was written.
        """
        tokenized = self.tokenized
        for start, end, node in find_concepts(self.ids, tokenized):
            spelling = tokenized.concept_ids[node]
            alike = [n for n, ids in enumerate(tokenized.concept_ids) if ids == spelling and tokenized.hops[n] > 0]
            if alike and (own := copied.intersection(range(start, end))):
                [path] = self._paths(first := min(own), [alike[self.probs[first, alike].argmax()]])
                yield {"text": "".join(pieces[start:end]).strip(), "index": start, **self.figures(first), **path}

    def _paths(self, index: int, nodes: list[int]) -> Iterator[dict[str, Any]]:
        subgraph, names = self.subgraph, self.subgraph["concepts"]
        relevance = self.relevances[index, : len(subgraph["heads"])]
        for node, path in zip(nodes, best_paths(subgraph, relevance, nodes, self.config), strict=True):
            yield {
                "concept": names[node],
                "score": float(self.probs[index, node]),
                "triples": [edge_triple(subgraph, edge) for edge in path],
                "nodes": [names[each] for each in (subgraph["heads"][path[0]], *subgraph["tails"][path])],
                "relevances": relevance[path].tolist(),
            }


def explain(model: Any, processor: Any, rows: Sequence[Any], device: Any) -> list[Explanation]:
    """From one teacher-forced pass over finished texts: the `ids` of rows that have an `example` and a `subgraph`."""
    # A text may fill the last position, so only an empty one gets the end token.
    examples = [dataclasses.replace(row.example, targets=[row.ids or [processor.end_token_id]]) for row in rows]
    batch = processor.collate(examples).to(device)
    scored = model(**batch, skip_logits=True)
    reasoning, gate = scored.reasoning, scored.reasoning.gate
    has_flow = reasoning.edge_logits is not None
    relevances = reasoning.edge_logits.sigmoid() if has_flow else gate.new_zeros(len(gate), batch["edges"].shape[1])
    figures = gate, scored.graph_share, reasoning.concept_probs, reasoning.offered_ids, relevances
    ends = np.cumsum([len(example.targets[0]) for example in examples])[:-1]
    by_row = zip(rows, *(np.split(values.cpu().numpy(), ends) for values in figures), strict=True)
    return [Explanation(model.config, row.ids, row.example.subgraph, row.subgraph, *own) for row, *own in by_row]
