"""The gated mixture of the backbone's distribution and the graph's (Equation 13)."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from transformers import LogitsProcessor

_LEAST_MASS = 1e-30  # keeps its logarithm finite


@dataclass(eq=False)
class GRFLogitsProcessor(LogitsProcessor):
    """Turns a backbone's scores into the log-probabilities of (1 - gate) * backbone + gate * concepts.

    `GRFForCausalLM.forward` applies it, so under `generate` it acts once a step and ahead of bans, penalties and
    temperature. `generate` therefore refuses it as a `logits_processor`.

    Args:
        gate_logits: [...] the gate, before its sigmoid.
        concept_probs: [..., nodes] each node's probability.
        offered_ids: [..., nodes] the token that each node would write. Nodes that offer the same one add up.
    """

    gate_logits: Tensor
    concept_probs: Tensor
    offered_ids: Tensor

    def __call__(self, input_ids: Tensor | None, scores: Tensor) -> Tensor:
        """`scores` is [..., vocabulary]. Only the offered tokens are touched one by one."""
        backbone = scores.float().log_softmax(-1)
        mass = torch.full_like(backbone, _LEAST_MASS).scatter_add_(-1, self.offered_ids, self.concept_probs)
        gate_logits = self.gate_logits[..., None]
        # Both parts are first divided by 1 - gate, which leaves the backbone's as it is.
        copied = gate_logits + mass.gather(-1, self.offered_ids).log()
        offered = torch.logaddexp(backbone.gather(-1, self.offered_ids), copied)
        if not torch.is_grad_enabled():  # which saves two copies of the vocabulary's size
            return backbone.scatter_(-1, self.offered_ids, offered).sub_(functional.softplus(gate_logits))
        # A token may be offered twice. Unlike a plain scatter, a maximum shares its gradient between the copies.
        return backbone.scatter_reduce(-1, self.offered_ids, offered, "amax") - functional.softplus(gate_logits)

    def at(self, token_ids: Tensor, backbone: Tensor) -> tuple[Tensor, Tensor]:
        """One token's log-probability a position, from the backbone's, and the share of it that the graph gave."""
        copied = self.gate_logits + self.mass(token_ids)
        mixed = torch.logaddexp(backbone, copied)
        return mixed - functional.softplus(self.gate_logits), (copied - mixed).exp()

    def mass(self, token_ids: Tensor) -> Tensor:
        """One token's log-probability a position, in the graph's distribution alone."""
        return (self.concept_probs * (self.offered_ids == token_ids[..., None])).sum(-1).clamp(min=_LEAST_MASS).log()
