"""The dynamic multi-hop flow and the gate (Equations 8 to 12), which run at every position.

Axes: S sources, P positions of a source, N nodes, E edges, R relation types, H the backbone's width, D the graph's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from hopsense.core.errors import RequestError

from .concept_progress import find_progress, suffix_hashes
from .configuration_grf import GRFConfig
from .graph_encoder import EncodedGraph
from .mixture import GRFLogitsProcessor

CLOSED = -1e4  # a logit whose probability is exactly 0, and which keeps gradients finite


@dataclass(eq=False)
class Reasoning(GRFLogitsProcessor):
    """What the graph says at some positions: the mixture (Equations 11 and 12), and the edges' scores behind it."""

    edge_logits: Tensor | None  # [..., E] Equation 9, before the sigmoid; None without the flow

    @property
    def gate(self) -> Tensor:
        return self.gate_logits.sigmoid()

    def gate_loss(self, wanted: Tensor) -> Tensor:
        """This and the other auxiliary losses are sums over the positions."""
        return functional.binary_cross_entropy_with_logits(self.gate_logits, wanted.float(), reduction="sum")

    def concept_loss(self, gold: Tensor, counted: Tensor) -> Tensor:
        return -(self.mass(gold) * counted).sum()

    def edge_loss(self, wanted: Tensor, is_edge: Tensor) -> Tensor:
        """Each position takes the mean over its own subgraph's edges."""
        logits, weights = cast(Tensor, self.edge_logits), is_edge / is_edge.sum(-1, keepdim=True).clamp(min=1)
        return functional.binary_cross_entropy_with_logits(logits, wanted.float(), weights, reduction="sum")

    def map(self, change: Callable[[Tensor], Tensor]) -> "Reasoning":
        parts: list[Any] = [None if part is None else change(part) for part in vars(self).values()]
        return Reasoning(*parts)

    def to(self, device: torch.device) -> "Reasoning":
        """Under a `device_map`, accelerate moves whatever has this method."""
        return self.map(lambda part: part.to(device))


def propagate(relevance: Tensor, graph: EncodedGraph, config: GRFConfig) -> Tensor:
    """Node scores [S * N, P] from edge relevances [S * E, P]: Equation 8, under either rule of `GRFConfig`."""
    tails = graph.flow_tails[:, None].expand_as(relevance)
    blank, reduce = graph.no_scores.expand(-1, relevance.shape[1]), "amax" if config.aggregator == "max" else "mean"

    def flow(head_scores: Tensor) -> Tensor:
        evidence = relevance.add(head_scores, alpha=config.gamma)
        return blank.scatter_reduce(0, tails, evidence, reduce, include_self=False)[:-1]

    scores = total = flow(graph.from_source)
    if config.propagation == "accumulate":
        for _ in range(1, config.hops):
            scores = flow(scores.index_select(0, graph.heads))
            total = total + scores
        return total
    hops = graph.hops[:, None]
    scores = torch.where(hops == 1, scores, hops == 0)
    for hop in range(2, config.hops + 1):
        scores = torch.where(hops == hop, flow(scores.index_select(0, graph.heads)), scores)
    return scores


class ReasoningHead(nn.Module):
    """Scores the subgraph against decoder states.

    Equation 9 is linear in head, relation and tail. So a state becomes three queries, nodes and relation types are
    scored once, and an edge only adds up three numbers.
    """

    def __init__(self, config: GRFConfig, hidden_size: int, width: int) -> None:
        super().__init__()
        self.config = config
        self.queries = nn.Linear(hidden_size, (3 if config.use_flow else 1) * width, bias=False)
        self.gate = nn.Linear(hidden_size, 1, bias=False)
        # One-element parameters, which training moves at a higher rate.
        self.gate_bias = nn.Parameter(torch.empty(1))
        self.log_scale = nn.Parameter(torch.empty(1)) if config.learn_scale else None
        if config.whole_concepts:
            self.progress_bonus = nn.Parameter(torch.empty(1))  # favours the nodes that the text has begun
            self.gate_if_open = nn.Parameter(torch.empty(1))  # holds the gate until the leading concept is whole
            self.gate_if_finished = nn.Parameter(torch.empty(1))  # and then lets go of it

    def forward(self, states: Tensor, suffixes: Tensor, graph: EncodedGraph) -> Reasoning:
        """`states` is [S, P, H], and `suffixes` the hashes of the text up to each position."""
        states = states.to(self.gate_bias.dtype)
        if self.config.graph_width:
            states = functional.rms_norm(states, states.shape[-1:], eps=1e-6)
        scores, edge_logits = self._score_nodes(states, graph)  # [S, P, N], [S, P, E]
        if self.log_scale is None:
            scores = graph.node_bias + scores
        else:
            scores = graph.node_bias.addcmul(scores, self.log_scale.float().exp())
        gate_logits = self.gate(states).squeeze(-1).float() + self.gate_bias

        if not self.config.whole_concepts:
            offered, probs = graph.spellings.offers[:, None, :, 0].expand_as(scores), scores.softmax(-1)
        else:
            offered, stages = find_progress(graph.spellings, suffixes)
            probs = scores.addcmul(stages[..., 0], self.progress_bonus).softmax(-1)
            opened, finished = (probs[..., None] * stages[..., 1:]).sum(-2).unbind(-1)
            gate_logits = gate_logits.addcmul(opened, self.gate_if_open).addcmul(finished, self.gate_if_finished)
        return Reasoning(gate_logits.masked_fill(graph.is_empty, CLOSED), probs, offered, edge_logits)

    def _score_nodes(self, states: Tensor, graph: EncodedGraph) -> tuple[Tensor, Tensor | None]:
        num_sources, num_positions, _ = states.shape
        queries = self.queries(states).unflatten(-1, (graph.keys.shape[1], -1)).permute(0, 2, 3, 1)  # [S, 3, D, P]
        scored = (graph.keys @ queries).float()
        if not self.config.use_flow:
            return scored[:, 0].transpose(1, 2), None
        terms = scored.flatten(0, 2).index_select(0, graph.edge_keys.flatten())
        edge_logits = terms.view(3, -1, num_positions).sum(0)  # [S * E, P]
        scores = propagate(edge_logits.sigmoid(), graph, self.config)
        shape = (num_sources, -1, num_positions)
        return scores.view(shape).transpose(1, 2), edge_logits.view(shape).transpose(1, 2)


def reason_at_ends(head: ReasoningHead, states: Tensor, history: Tensor, graph: EncodedGraph) -> Reasoning:
    """Reason at the last positions of each row of `history`. A source's beams are folded into its positions."""
    (num_rows, length, _), num_sources = states.shape, len(graph.keys)
    if num_rows % num_sources:
        raise RequestError(f"{num_rows} rows of text cannot share {num_sources} subgraphs evenly.")
    suffixes = suffix_hashes(history, graph.spellings.weights, length)
    folded = (values.reshape(num_sources, -1, values.shape[-1]) for values in (states, suffixes))
    return head(*folded, graph).map(lambda part: part.to(states.device).reshape(num_rows, length, *part.shape[2:]))


def reason_at(head: ReasoningHead, states: Tensor, suffixes: Tensor, slots: Tensor, graph: EncodedGraph) -> Reasoning:
    """Reason at scattered positions, which `slots` lines up as [S, P] behind their sources. -1 is an empty slot."""
    lined_up = (functional.pad(values, (0, 0, 0, 1))[slots] for values in (states, suffixes))
    return head(*lined_up, graph).to(states.device)
