"""Why each token and each name of a finished text was written."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .batching import TokenizedSubgraph, find_concepts
from .paths import best_paths, describe_path
from .subgraph import Subgraph

_TOP_CONCEPTS = 5


@dataclasses.dataclass
class Explanation:
    """One text's figures, a row for each of its tokens."""

    ids: list[int]
    tokenized: TokenizedSubgraph
    subgraph: Subgraph
    config: Any
    gates: list[float]
    shares: list[float]
    probs: np.ndarray  # [tokens, nodes]
    offered: np.ndarray  # [tokens, nodes]
    relevances: np.ndarray  # [tokens, edges]

    def token_path(self, index: int, min_share: float) -> dict[str, Any] | None:
        """The path to the node that did most for a token, if the graph gave `min_share` of its probability."""
        givers = self.probs[index] * (self.offered[index] == self.ids[index])
        if self.gates[index] > 0 and givers.any() and self.shares[index] >= min_share:
            return self._paths(index, [int(givers.argmax())])[0]
        return None

    def top_concepts(self, index: int) -> list[dict[str, Any]]:
        top = np.argsort(-self.probs[index], kind="stable")[:_TOP_CONCEPTS]
        return self._paths(index, top[self.probs[index, top] > 0].tolist()) if self.gates[index] > 0 else []

    def names(self, pieces: list[str], copied: set[int]) -> Iterator[dict[str, Any]]:
        """The names that the text spells out whole, with the figures of their first token among those `copied`.

        Names that begin alike share those tokens, so the path is found anew for the name that was written.
        """
        tokenized = self.tokenized
        for start, end, node in find_concepts(self.ids, tokenized):
            spelling = tokenized.concept_ids[node]
            alike = [n for n, ids in enumerate(tokenized.concept_ids) if ids == spelling and tokenized.hops[n] > 0]
            if alike and (own := copied.intersection(range(start, end))):
                first = min(own)
                [path] = self._paths(first, [alike[self.probs[first, alike].argmax()]])
                figures = {"index": start, "gate": self.gates[first], "share": self.shares[first]}
                yield {"text": "".join(pieces[start:end]).strip(), **figures, **path}

    def _paths(self, index: int, nodes: list[int]) -> list[dict[str, Any]]:
        relevance = self.relevances[index, : len(self.subgraph["heads"])]
        found = zip(nodes, best_paths(self.subgraph, relevance, nodes, self.config), strict=True)
        return [describe_path(self.subgraph, path, self.probs[index, node], relevance) for node, path in found]


def explain(
    model: Any, processor: Any, rows: Sequence[tuple[Any, Any]], outputs: list[list[int]], device: Any
) -> list[Explanation]:
    """From one teacher-forced pass over the finished texts."""
    targets = [ids or [processor.end_token_id] for ids in outputs]  # a text may fill the last position
    examples = [dataclasses.replace(row[0], targets=[ids]) for row, ids in zip(rows, targets, strict=True)]
    batch = processor.collate(examples).to(device)
    scored = model(**batch, skip_logits=True)
    reasoning = scored.reasoning
    figures = (
        reasoning.gate.tolist(),
        scored.graph_share.tolist(),
        reasoning.concept_probs.cpu().numpy(),
        reasoning.offered_ids.cpu().numpy(),
        np.zeros((len(reasoning.gate), batch["edges"].shape[1]))
        if reasoning.edge_logits is None
        else reasoning.edge_logits.sigmoid().cpu().numpy(),
    )
    found, start = [], 0
    for (example, subgraph), ids, target in zip(rows, outputs, targets, strict=True):
        own: list[Any] = [values[start : start + len(ids)] for values in figures]
        found.append(Explanation(ids, example.subgraph, subgraph, model.config, *own))
        start += len(target)
    return found
