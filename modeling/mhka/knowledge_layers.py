"""The paper's new modules: the knowledge encoder and the reasoning cell. Axes are named as in `modeling_mhka`."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers.modeling_layers import GradientCheckpointingLayer

from .classifier import masked_mean
from .configuration_mhka import MHKAConfig


def _as_bias(visible: Tensor, dtype: torch.dtype) -> Tensor:
    """(batch, queries, keys) to what attention adds to its scores. Finite, so a query with no keys gives no NaN."""
    return torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, -1e4)[:, None]


class MHKAAttention(nn.Module):
    """Scaled dot-product attention (equation 2)."""

    def __init__(self, config: MHKAConfig) -> None:
        super().__init__()
        self.heads = config.knowledge_heads
        self.query = nn.Linear(config.knowledge_size, config.knowledge_size)
        self.key_value = nn.Linear(config.knowledge_size, 2 * config.knowledge_size, bias=False)
        self.output = nn.Linear(config.knowledge_size, config.knowledge_size)

    def forward(self, states: Tensor, memory: Tensor, bias: Tensor, with_weights: bool) -> tuple[Tensor, Tensor | None]:
        query, key, value = (
            part.unflatten(-1, (self.heads, -1)).transpose(1, 2)  # (batch, heads, tokens, width / heads)
            for part in (self.query(states), *self.key_value(memory).chunk(2, dim=-1))
        )
        mixed = F.scaled_dot_product_attention(query, key, value, attn_mask=bias.to(query.dtype))
        weights = None
        if with_weights:
            weights = (query @ key.mT * query.shape[-1] ** -0.5 + bias).softmax(-1, dtype=torch.float32).mean(1)
        return self.output(mixed.transpose(1, 2).flatten(2)), weights


class MHKABlock(GradientCheckpointingLayer):
    """Attention to `memory`, or to the states themselves without one, and then a feed-forward layer."""

    def __init__(self, config: MHKAConfig) -> None:
        super().__init__()
        width = config.knowledge_size
        self.attention_norm = nn.LayerNorm(width)
        self.attention = MHKAAttention(config)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )
        self.dropout = nn.Dropout(config.dropout)

    def forward(
        self, states: Tensor, bias: Tensor, memory: Tensor | None = None, with_weights: bool = False
    ) -> tuple[Tensor, Tensor | None]:
        normed = self.attention_norm(states)
        attended, weights = self.attention(normed, normed if memory is None else memory, bias, with_weights)
        states = states + self.dropout(attended)
        return states + self.dropout(self.feed_forward(states)), weights


class MHKAKnowledgeEncoder(nn.Module):
    """Causal self-attention over the rules (equation 1).

    A row holds the rules that all options share, then each option's own. A token sees the shared ones and its own
    option's, and counts its position among those. That equals one pass for each option, at the cost of about one.
    """

    def __init__(self, config: MHKAConfig) -> None:
        super().__init__()
        self.tokens = nn.Embedding(config.text_config.vocab_size, config.knowledge_size)
        self.positions = nn.Embedding(config.max_knowledge_length, config.knowledge_size)
        self.layers = nn.ModuleList(MHKABlock(config) for _ in range(config.knowledge_layers))
        self.norm = nn.LayerNorm(config.knowledge_size)

    def forward(self, input_ids: Tensor, mask: Tensor, option_ids: Tensor) -> Tensor:
        keys = option_ids[:, None, :]
        visible = (mask[:, None, :] & ((keys == 0) | (keys == option_ids[:, :, None]))).tril()
        positions = (visible.sum(-1, dtype=torch.int32) - 1).clamp(min=0)
        states = self.tokens(input_ids) + self.positions(positions)
        bias = _as_bias(visible, states.dtype)
        for layer in self.layers:
            states, _ = layer(states, bias)
        return self.norm(states)  # (batch, knowledge, width)

    @torch.no_grad()
    def start_from(self, embeddings: Tensor) -> None:
        """Begin with the context encoder's word vectors, or their principal components where ours are narrower."""
        table = self.tokens.weight
        vectors = embeddings.float() - embeddings.float().mean(0)
        if vectors.shape[1] > table.shape[1]:
            vectors = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -table.shape[1] :]
        table[:, : vectors.shape[1]] = vectors / vectors.std()  # well above the random positions


class MHKAReasoningCell(nn.Module):
    """Layers of attention from the context to the encoded rules (equation 2)."""

    def __init__(self, config: MHKAConfig) -> None:
        super().__init__()
        self.input = nn.Linear(config.text_config.hidden_size, config.knowledge_size)
        self.positions = nn.Embedding(config.max_context_length, config.knowledge_size)
        self.layers = nn.ModuleList(MHKABlock(config) for _ in range(config.reasoning_layers))
        self.norm = nn.LayerNorm(config.knowledge_size)
        self.output = nn.Linear(config.knowledge_size, config.text_config.hidden_size, bias=False)

    def forward(
        self, context: Tensor, context_mask: Tensor, knowledge: Tensor, visible: Tensor, with_weights: bool = False
    ) -> tuple[Tensor, Tensor, Tensor | None]:
        """What to add to the pooled context, the pooled last state, and the attention on each knowledge token.

        `context` is (batch, options, context, hidden), and `visible` (batch, options, knowledge). The options' tokens
        query side by side, so that the rules' keys and values are computed once.
        """
        shape = context_mask.shape[1:]  # (options, context)
        positions = (context_mask.cumsum(-1) - 1).clamp(min=0)
        states = (self.input(context) + self.positions(positions)).flatten(1, 2)
        bias = _as_bias(visible.repeat_interleave(shape[1], dim=1), states.dtype)
        weights = []
        for layer in self.layers:
            states, layer_weights = layer(states, bias, knowledge, with_weights)
            weights.append(layer_weights)
        state = masked_mean(self.norm(states).unflatten(1, shape), context_mask)  # (batch, options, width)
        attention = None
        if with_weights:
            attention = masked_mean(torch.stack(weights).mean(0).unflatten(1, shape), context_mask) * visible
        return self.output(state) * visible.any(-1, keepdim=True), state, attention
