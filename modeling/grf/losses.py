"""The auxiliary losses, each summed over positions."""

from torch import Tensor
from torch.nn import functional

from .reasoning import Reasoning


def gate_loss(reasoning: Reasoning, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(reasoning.gate_logits, wanted.float(), reduction="sum")


def concept_loss(reasoning: Reasoning, gold: Tensor) -> Tensor:
    return -reasoning.mixture().mass(gold).clamp(min=1e-30).log().sum()


def edge_loss(edge_logits: Tensor, wanted: Tensor, is_edge: Tensor) -> Tensor:
    """Each position takes the mean over its own subgraph's edges."""
    weights = is_edge / is_edge.sum(-1, keepdim=True).clamp(min=1)
    return functional.binary_cross_entropy_with_logits(edge_logits, wanted.float(), weights, reduction="sum")
