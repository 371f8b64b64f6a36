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


@dataclass
class Reasoning:
    """What the graph says at some positions. The leading axes are the positions'."""

    gate_logits: Tensor  # [...]
    concept_probs: Tensor  # [..., N] Equation 11
    offered_ids: Tensor  # [..., N] the token that each node would write
    edge_logits: Tensor | None  # [..., E] Equation 9, before the sigmoid; None without the flow

    @property
    def gate(self) -> Tensor:
        return self.gate_logits.sigmoid()

    def mixture(self) -> GRFLogitsProcessor:
        return GRFLogitsProcessor(self.gate_logits, self.concept_probs, self.offered_ids)

    def gate_loss(self, wanted: Tensor) -> Tensor:
        """This and the other auxiliary losses are sums over the positions."""
        return functional.binary_cross_entropy_with_logits(self.gate_logits, wanted.float(), reduction="sum")

    def concept_loss(self, gold: Tensor) -> Tensor:
        return -self.mixture().mass(gold).clamp(min=1e-30).log().sum()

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
    blank = relevance.new_zeros(len(graph.hops) + 1, relevance.shape[1])  # the last row swallows padding
    reduce = "amax" if config.aggregator == "max" else "mean"
    scores = graph.is_source.reshape(-1, 1).to(relevance.dtype)
    total = blank[:-1]
    for hop in range(1, config.hops + 1):
        evidence = config.gamma * scores.index_select(0, graph.heads) + relevance
        arrived = blank.scatter_reduce(0, tails, evidence, reduce, include_self=False)[:-1]
        if config.propagation == "accumulate":
            scores, total = arrived, total + arrived
        else:
            scores = total = torch.where(graph.hops[:, None] == hop, arrived, scores)
    return total


class ReasoningHead(nn.Module):
    """Scores the subgraph against decoder states.

    Equation 9 is linear in head, relation and tail. So a state becomes three queries, nodes and relation types are
    scored once, and an edge only adds up three numbers.
    """

    def __init__(self, config: GRFConfig, hidden_size: int, width: int) -> None:
        super().__init__()
        self.config = config
        self.width = width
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
        if self.log_scale is not None:
            scores = scores * self.log_scale.float().exp()
        scores = scores.masked_fill(~graph.is_eligible[:, None], torch.finfo(scores.dtype).min)
        gate_logits = self.gate(states).squeeze(-1).float() + self.gate_bias

        if not self.config.whole_concepts:
            offered = graph.concept_ids[:, None, :, 0].clamp(min=0).expand_as(scores)
            probs = scores.softmax(-1)
        else:
            offered, written, finished = find_progress(graph.concept_ids, graph.prefix_hashes, suffixes)
            probs = (scores + self.progress_bonus * written.log1p()).softmax(-1)
            nudges = torch.where(finished, self.gate_if_finished, self.gate_if_open * (written > 0))
            gate_logits = gate_logits + (probs * nudges).sum(-1)
        gate_logits = gate_logits.masked_fill(~graph.is_eligible.any(-1, keepdim=True), CLOSED)
        return Reasoning(gate_logits, probs, offered, edge_logits)

    def _score_nodes(self, states: Tensor, graph: EncodedGraph) -> tuple[Tensor, Tensor | None]:
        num_sources, num_positions, _ = states.shape
        queries = self.queries(states).transpose(1, 2)  # [S, 3 * D, P]
        if self.config.graph_width:
            queries = queries * self.width**-0.5
        if not self.config.use_flow:
            return (graph.node_states @ queries).transpose(1, 2).float(), None

        def per_edge(table: Tensor, query: Tensor, index: Tensor) -> Tensor:
            return (table @ query).float().flatten(0, 1).index_select(0, index)  # [S * E, P]

        head_query, relation_query, tail_query = queries.chunk(3, dim=1)
        edge_logits = (
            per_edge(graph.node_states, head_query, graph.heads)
            + per_edge(graph.relation_states, relation_query, graph.relations)
            + per_edge(graph.node_states, tail_query, graph.tails)
        )
        scores = propagate(edge_logits.sigmoid(), graph, self.config)
        shape = (num_sources, -1, num_positions)
        return scores.view(shape).transpose(1, 2), edge_logits.view(shape).transpose(1, 2)


def reason_at_ends(head: ReasoningHead, states: Tensor, history: Tensor, graph: EncodedGraph) -> Reasoning:
    """Reason at the last positions of each row of `history`. A source's beams are folded into its positions."""
    (num_rows, length, _), num_sources = states.shape, len(graph.node_states)
    if num_rows % num_sources:
        raise RequestError(f"{num_rows} rows of text cannot share {num_sources} subgraphs evenly.")
    suffixes = suffix_hashes(history[:, -(length + len(graph.hash_weights)) :], graph.hash_weights)[:, -length:]
    folded = (values.reshape(num_sources, -1, values.shape[-1]) for values in (states, suffixes))
    return head(*folded, graph).map(lambda part: part.to(states.device).reshape(num_rows, length, *part.shape[2:]))


def reason_at(head: ReasoningHead, states: Tensor, suffixes: Tensor, sources: Tensor, graph: EncodedGraph) -> Reasoning:
    """Reason at scattered positions, by lining them up as [S, P] behind their `sources`."""
    num_sources = len(graph.node_states)
    slots = functional.one_hot(sources, num_sources).cumsum(0).gather(1, sources[:, None]).squeeze(1) - 1
    longest = int(slots.max()) + 1 if len(slots) else 1

    def line_up(values: Tensor) -> Tensor:
        return values.new_zeros(num_sources, longest, values.shape[-1]).index_put((sources, slots), values)

    return head(line_up(states), line_up(suffixes), graph).map(lambda part: part.to(states.device)[sources, slots])
