"""The static graph encoder (Equations 2 to 4), which runs once a source.

Axes: S sources, N nodes, E edges, R relation types, L tokens of a concept, H the backbone's width, D the graph's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .concept_progress import hash_weights, prefix_hashes
from .configuration_grf import GRFConfig

_MOST_CELLS = 1 << 20  # of a source's matrix of neighbours, beyond which only its entries are kept


@dataclass
class EncodedGraph:
    """All that decoding needs of a batch of subgraphs. `generate` repeats tensors per beam, but not a dataclass."""

    node_states: Tensor  # [S, N, D]
    relation_states: Tensor  # [R, D], or [S, R, D] where relations are read by name
    concept_ids: Tensor  # [S, N, L], -1 past a concept's end
    prefix_hashes: Tensor  # [S, N, L]
    hash_weights: Tensor  # [L]
    is_source: Tensor  # [S, N]
    is_eligible: Tensor  # [S, N] may be copied
    is_edge: Tensor  # [S, E] not padding
    # Edges index the flattened [S * N] nodes and [S * R] relations. Those that carry no flow end at S * N.
    heads: Tensor  # [S * E]
    relations: Tensor  # [S * E]
    tails: Tensor  # [S * E]
    flow_tails: Tensor  # [S * E]
    hops: Tensor  # [S * N]

    def to(self, device: torch.device) -> "EncodedGraph":
        """Under a `device_map`, accelerate moves whatever has this method."""
        return EncodedGraph(**{name: tensor.to(device) for name, tensor in vars(self).items()})


class GraphLayer(nn.Module):
    """A node takes the mean of (neighbour - relation) over its edges, as two products with no per-edge states."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.neighbour = nn.Linear(width, width, bias=False)
        self.itself = nn.Linear(width, width, bias=False)
        self.relation = nn.Linear(width, width, bias=False)

    def forward(
        self, nodes: Tensor, relations: Tensor, to_nodes: Tensor, to_relations: Tensor
    ) -> tuple[Tensor, Tensor]:
        messages = to_nodes @ nodes - to_relations @ relations  # [S, N, D]
        return functional.relu(self.neighbour(messages) + self.itself(nodes)), self.relation(relations)


class GraphEncoder(nn.Module):
    def __init__(self, config: GRFConfig, embedding_size: int) -> None:
        super().__init__()
        self.config = config
        self.width = config.graph_width or embedding_size
        self.num_relations = 2 * (1 if config.relations_by_name else len(config.relations or ()))
        self.project = nn.Linear(embedding_size, self.width, bias=False) if config.graph_width else None
        self.hop_embeddings = nn.Embedding(config.hops + 1, self.width) if config.hop_embeddings else None
        copies = config.hops if config.hop_embeddings else 1
        self.relation_embeddings = nn.Embedding(copies * self.num_relations, self.width)
        if config.relations_by_name:  # the table above then holds only a direction and a hop
            self.read_name = nn.Linear(embedding_size, 2 * self.width, bias=False)  # forwards and backwards
            self.end_embeddings = nn.Embedding(2, self.width)  # whether paths end at a node, as a guide's do at answers
        self.layers = nn.ModuleList(GraphLayer(self.width) for _ in range(config.num_graph_layers))
        # Without the flow, nothing reads the last relation states. Frozen weights are not awaited under DDP.
        if not config.use_flow:
            last = self.layers[-1].get_submodule("relation") if self.layers else self.relation_embeddings
            last.requires_grad_(False)
            if config.relations_by_name and not self.layers:
                self.read_name.requires_grad_(False)

    def forward(
        self,
        embeddings: Callable[[Tensor], Tensor],
        concept_ids: Tensor,
        concept_hops: Tensor,
        edges: Tensor,
        relation_ids: Tensor | None = None,
    ) -> EncodedGraph:
        num_sources, num_nodes = concept_hops.shape
        is_edge = edges[..., 0] >= 0
        heads, kinds, tails = edges.clamp(min=0).unbind(-1)  # [S, E] each
        hops = concept_hops.clamp(min=0)
        nodes = self._embed(embeddings, concept_ids)
        nodes = nodes if self.project is None else self.project(nodes)
        every_relation = torch.arange(self.relation_embeddings.num_embeddings, device=edges.device)
        relations = self.relation_embeddings(every_relation)  # called, since an offloaded `weight` holds no values
        per_hop = self.num_relations
        if relation_ids is not None:
            named = self.read_name(self._embed(embeddings, relation_ids)).unflatten(-1, (2, -1))  # [S, names, 2, D]
            relations = (named[:, None] + relations.view(-1, 1, 2, self.width)).flatten(1, 3)
            per_hop = 2 * relation_ids.shape[1]
            is_end = torch.zeros_like(hops).scatter_add_(1, heads, is_edge.long()) == 0
            nodes = nodes + self.end_embeddings(is_end.long())
        if self.hop_embeddings is not None:
            nodes = nodes + self.hop_embeddings(hops.clamp(max=self.config.hops))
            kinds = kinds + per_hop * hops.gather(1, heads).clamp(max=self.config.hops - 1)

        num_kinds = relations.shape[-2]
        if self.layers:
            ends, weights = torch.cat([tails, heads], 1), is_edge.repeat(1, 2)  # each edge sends a message both ways
            to_nodes = _mean_operator(ends, torch.cat([heads, tails], 1), weights, num_nodes, num_nodes)
            to_relations = _mean_operator(ends, kinds.repeat(1, 2), weights, num_nodes, num_kinds)
            for layer in self.layers:
                nodes, relations = layer(nodes, relations, to_nodes.to(nodes.dtype), to_relations.to(nodes.dtype))

        flows = is_edge
        if self.config.propagation == "outward":
            flows = flows & (hops.gather(1, heads) < hops.gather(1, tails))
        rows = torch.arange(num_sources, device=edges.device)[:, None]
        is_eligible = (concept_hops > 0) & (concept_ids[..., 0] >= 0)
        if not self.config.whole_concepts:
            is_eligible &= (concept_ids[..., 1:] < 0).all(-1)
        return EncodedGraph(
            node_states=nodes,
            relation_states=relations,
            concept_ids=concept_ids,
            prefix_hashes=prefix_hashes(concept_ids),
            hash_weights=hash_weights(concept_ids),
            is_source=concept_hops == 0,
            is_eligible=is_eligible,
            is_edge=is_edge,
            heads=(heads + rows * num_nodes).flatten(),
            relations=(kinds + rows * num_kinds).flatten(),
            tails=(tails + rows * num_nodes).flatten(),
            flow_tails=torch.where(flows, tails + rows * num_nodes, num_sources * num_nodes).flatten(),
            hops=concept_hops.flatten(),
        )

    def _embed(self, embeddings: Callable[[Tensor], Tensor], concept_ids: Tensor) -> Tensor:
        """A name starts as the mean of its tokens' embeddings."""
        with torch.set_grad_enabled(torch.is_grad_enabled() and self.config.tune_concept_embeddings):
            tokens, places = concept_ids.clamp(min=0).flatten(0, 1).unique(return_inverse=True)
            table = embeddings(tokens).to(tokens.device)
            present = (concept_ids >= 0).flatten(0, 1).to(table.dtype)  # [S * N, L]
            weights = present / present.sum(-1, keepdim=True).clamp(min=1)
            nodes = functional.embedding_bag(places, table, per_sample_weights=weights, mode="sum")
        nodes = nodes.unflatten(0, concept_ids.shape[:2]).to(self.relation_embeddings.weight.dtype)  # [S, N, H]
        return nodes if self.project is None else functional.rms_norm(nodes, nodes.shape[-1:], eps=1e-6)


def _mean_operator(rows: Tensor, columns: Tensor, present: Tensor, num_rows: int, num_columns: int) -> Any:
    """The [S, rows, columns] matrix that averages, for each row, the columns that are paired with it."""
    if num_rows * num_columns > _MOST_CELLS:
        degrees = torch.zeros(len(rows), num_rows, device=rows.device).scatter_add_(1, rows, present.float())
        return _SparseMean(rows, columns, present / degrees.gather(1, rows).clamp(min=1), num_rows)
    counts = torch.zeros(len(rows), num_rows * num_columns, device=rows.device)
    counts = counts.scatter_add_(1, rows * num_columns + columns, present.float()).view(-1, num_rows, num_columns)
    return counts / counts.sum(-1, keepdim=True).clamp(min=1)


@dataclass
class _SparseMean:
    """That matrix by its entries, [S, E] each. Written out, it would take 40 GB for 100,000 nodes."""

    rows: Tensor
    columns: Tensor
    weights: Tensor
    num_rows: int

    def to(self, dtype: torch.dtype) -> "_SparseMean":
        return self  # a hub's many small terms are summed in float32

    def __matmul__(self, states: Tensor) -> Tensor:
        columns = self.columns[..., None].expand(-1, -1, states.shape[-1])
        sent = states.expand(len(columns), -1, -1).gather(1, columns) * self.weights[..., None]  # [S, E, D]
        means = sent.new_zeros(len(sent), self.num_rows, sent.shape[-1])
        return means.scatter_add(1, self.rows[..., None].expand_as(sent), sent).to(states.dtype)
