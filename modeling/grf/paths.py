"""The paths behind a generated token (the paper's Figure 5)."""

from typing import Any

import numpy as np

from .subgraph import Subgraph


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


def describe_path(subgraph: Subgraph, path: list[int], score: float, relevance: np.ndarray) -> dict[str, Any]:
    nodes = [subgraph["heads"][path[0]], *subgraph["tails"][path]]
    return {
        "concept": subgraph["concepts"][nodes[-1]],
        "score": float(score),
        "triples": [edge_triple(subgraph, edge) for edge in path],
        "nodes": [subgraph["concepts"][node] for node in nodes],
        "relevances": relevance[path].tolist(),
    }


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
