"""The static graph encoder (Equations 2 to 4), which runs once a source.

Axes: S sources, N nodes, E edges, R relation types, L tokens of a concept, H the backbone's width, D the graph's,
M the greater of N and R.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .concept_progress import Spellings, spell
from .configuration_grf import GRFConfig

_MOST_CELLS = 1 << 20  # of a source's matrix of neighbours, beyond which only its entries are kept
Mean = Callable[[Tensor], Tensor]  # from the states of nodes or of relations to their mean around each node


@dataclass
class EncodedGraph:
    """All that decoding needs of a batch of subgraphs. `generate` repeats tensors per beam, but not a dataclass."""

    keys: Tensor  # [S, 3, M, D] the states of heads, relations and tails; without the flow, [S, 1, N, D]
    spellings: Spellings
    node_bias: Tensor  # [S, 1, N] 0 for a node that may be copied, and otherwise the lowest number
    is_empty: Tensor  # [S, 1] no node may be copied
    is_edge: Tensor  # [S, E] not padding
    edge_keys: Tensor  # [3, S * E] each edge's places in the flattened `keys`
    # These index the flattened [S * N] nodes. Edges that carry no flow end at S * N.
    heads: Tensor  # [S * E]
    flow_tails: Tensor  # [S * E]
    hops: Tensor  # [S * N]
    from_source: Tensor  # [S * E, 1] 1 where an edge's head is a concept of the source
    no_scores: Tensor  # [S * N + 1, 1] zeros. The last row swallows the edges that carry no flow.

    def to(self, device: torch.device | str) -> "EncodedGraph":
        """Under a `device_map`, accelerate moves whatever has this method."""
        moved = {name: tensor.to(device) for name, tensor in vars(self).items() if name != "spellings"}
        return EncodedGraph(spellings=Spellings(*(tensor.to(device) for tensor in self.spellings)), **moved)


class GraphLayer(nn.Module):
    """A node takes the mean of (neighbour - relation) over its edges, as two products with no per-edge states."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.neighbour = nn.Linear(width, width, bias=False)
        self.itself = nn.Linear(width, width, bias=False)
        self.relation = nn.Linear(width, width, bias=False)

    def forward(self, nodes: Tensor, relations: Tensor, of_nodes: Mean, of_relations: Mean) -> tuple[Tensor, Tensor]:
        messages = of_nodes(nodes) - of_relations(relations)  # [S, N, D]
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

        if self.layers:  # Each edge sends a message both ways.
            ends, present = torch.cat([tails, heads], 1), is_edge.repeat(1, 2).float()
            of_nodes = _mean(ends, torch.cat([heads, tails], 1), present, num_nodes, num_nodes)
            of_relations = _mean(ends, kinds.repeat(1, 2), present, num_nodes, relations.shape[-2])
            for layer in self.layers:
                nodes, relations = layer(nodes, relations, of_nodes, of_relations)

        flows = is_edge
        if self.config.propagation == "outward":
            flows = flows & (hops.gather(1, heads) < hops.gather(1, tails))
        rows = torch.arange(num_sources, device=edges.device)[:, None]
        is_eligible = (concept_hops > 0) & (concept_ids[..., 0] >= 0)
        if not self.config.whole_concepts:
            is_eligible &= (concept_ids[..., 1:] < 0).all(-1)
        keys = self._keys(nodes, relations)
        tables = torch.arange(3, device=edges.device)[:, None, None] + 3 * rows  # [3, S, 1]
        return EncodedGraph(
            keys=keys,
            spellings=spell(concept_ids),
            node_bias=(~is_eligible[:, None]).float() * torch.finfo(torch.float32).min,
            is_empty=~is_eligible.any(-1, keepdim=True),
            is_edge=is_edge,
            edge_keys=(torch.stack([heads, kinds, tails]) + tables * keys.shape[2]).flatten(1),
            heads=(heads + rows * num_nodes).flatten(),
            flow_tails=torch.where(flows, tails + rows * num_nodes, num_sources * num_nodes).flatten(),
            hops=concept_hops.flatten(),
            from_source=(concept_hops.gather(1, heads) == 0).reshape(-1, 1).float(),
            no_scores=torch.zeros(num_sources * num_nodes + 1, 1, device=edges.device),
        )

    def _keys(self, nodes: Tensor, relations: Tensor) -> Tensor:
        """All that a decoder state is scored against, laid out for one product."""
        parts = [nodes, relations.expand(len(nodes), -1, -1), nodes] if self.config.use_flow else [nodes]
        size = max(part.shape[1] for part in parts)
        keys = torch.stack([functional.pad(part, (0, 0, 0, size - part.shape[1])) for part in parts], 1)
        return keys * self.width**-0.5 if self.config.graph_width else keys

    def _embed(self, embeddings: Callable[[Tensor], Tensor], concept_ids: Tensor) -> Tensor:
        """A name starts as the mean of its tokens' embeddings."""
        with torch.set_grad_enabled(torch.is_grad_enabled() and self.config.tune_concept_embeddings):
            tokens, places = self._tokens(concept_ids.clamp(min=0).flatten(0, 1))
            table = embeddings(tokens).to(tokens.device)
            present = (concept_ids >= 0).flatten(0, 1).to(table.dtype)  # [S * N, L]
            weights = present / present.sum(-1, keepdim=True).clamp(min=1)
            nodes = functional.embedding_bag(places, table, per_sample_weights=weights, mode="sum")
        nodes = nodes.unflatten(0, concept_ids.shape[:2]).to(self.relation_embeddings.weight.dtype)  # [S, N, H]
        return nodes if self.project is None else functional.rms_norm(nodes, nodes.shape[-1:], eps=1e-6)

    def _tokens(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The tokens to embed, and each id's place among them. Training does not wait to count the distinct ones."""
        if not self.training:
            return ids.unique(return_inverse=True)
        every = torch.arange(min(ids.numel(), self.config.get_text_config().vocab_size), device=ids.device)
        return (ids.flatten(), every.view_as(ids)) if len(every) == ids.numel() else (every, ids)


def _mean(rows: Tensor, columns: Tensor, present: Tensor, num_rows: int, num_columns: int) -> Mean:
    """Averages, for each row, the states of the columns that are paired with it. The pairs are [S, E]."""
    if num_rows * num_columns <= _MOST_CELLS:
        counts = present.new_zeros(len(rows), num_rows * num_columns)
        counts = counts.scatter_add_(1, rows * num_columns + columns, present).view(-1, num_rows, num_columns)
        matrix = counts / counts.sum(-1, keepdim=True).clamp(min=1)
        return lambda states: matrix.to(states.dtype) @ states
    degrees = present.new_zeros(len(rows), num_rows).scatter_add_(1, rows, present)
    weights = (present / degrees.gather(1, rows).clamp(min=1))[..., None]

    def by_entries(states: Tensor) -> Tensor:
        """The matrix would take 40 GB for 100,000 nodes. A hub's many small terms are summed in float32."""
        places = columns[..., None].expand(-1, -1, states.shape[-1])
        sent = states.expand(len(rows), -1, -1).gather(1, places) * weights  # [S, E, D]
        means = sent.new_zeros(len(sent), num_rows, sent.shape[-1])
        return means.scatter_add(1, rows[..., None].expand_as(sent), sent).to(states.dtype)

    return by_entries
