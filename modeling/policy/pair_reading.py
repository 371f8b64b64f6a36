"""Reading each rule together with the case, and attending over the rules.

Axes: batch, rules, options, tokens, outputs (the labels, or for multiple choice the options).
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

NEVER = -1e4  # a score or log-probability that softmax makes 0
CLOSENESS = 2  # the numbers that the processor gives on how near a rule is to the case
_PASS_COST = 80  # about what one more pass through the encoder costs on a CPU, in tokens
_DENIALS = ("forbidden", "no", "false", "changed", "immoral", "denied", "rejected", "contradiction")
_GRANTS = ("allowed", "yes", "true", "invariant", "moral", "approved", "accepted", "entailment")


def inference_labels(config: Any) -> list[str] | None:
    """An encoder's labels, if it has a head that was trained to tell whether one text follows from another."""
    labels = [str(config.id2label[index]).lower() for index in range(config.num_labels)]
    return labels if {"entailment", "contradiction"} <= set(labels) else None


def first_verdicts(inferences: Sequence[str], labels: Sequence[str] | None) -> Tensor:
    """(outputs, inferences): options and labels that grant start as entailment less contradiction."""
    follows = torch.tensor([{"entailment": 0.5, "contradiction": -0.5}.get(name, 0.0) for name in inferences])
    signs = [1.0] if labels is None else [(name in _GRANTS) / 2 - (name in _DENIALS) / 2 for name in labels]
    return torch.tensor(signs)[:, None] * follows


def _cuts(lengths: list[int]) -> list[int]:
    """Where to split rows, the longest first, so that each split saves more padding than a pass costs."""
    savings = [(lengths[0] - length) * (len(lengths) - place) for place, length in enumerate(lengths)]
    if max(savings, default=0) <= _PASS_COST:
        return []
    cut = savings.index(max(savings))
    return [*_cuts(lengths[:cut]), cut, *(cut + later for later in _cuts(lengths[cut:]))]


def read(encoder: Any, inputs: Mapping[str, Tensor], mask: Tensor, keeps_head: bool) -> Tensor:
    """(..., tokens) to (..., hidden + the head's labels): the mean state and the head's logits. Padding rows give 0.

    Only the rows that hold text are encoded. On a CPU, where padding costs as much as text, like lengths go together.
    """
    shape, config = mask.shape[:-1], encoder.config
    inputs = {name: tensor.flatten(0, len(shape) - 1) for name, tensor in inputs.items()}
    mask = mask.flatten(0, -2)
    ends = (mask * torch.arange(1, mask.shape[1] + 1, device=mask.device)).amax(-1)
    filled = ends.argsort(descending=True, stable=True)[: int(ends.count_nonzero())]
    found = torch.zeros(len(mask), config.hidden_size + keeps_head * config.num_labels, device=mask.device)
    cuts = _cuts(ends[filled].tolist()) if mask.device.type == "cpu" else []
    for rows in filled.tensor_split(cuts) if len(filled) else ():
        width = int(ends[rows[0]])
        own = {name: tensor[rows, :width] for name, tensor in {**inputs, "attention_mask": mask}.items()}
        output = encoder(**own, output_hidden_states=True, return_dict=True)
        weights = own["attention_mask"][..., None].float()
        mean = (output.hidden_states[-1] * weights).sum(1) / weights.sum(1)
        found = found.index_copy(0, rows, torch.cat([mean, output.logits.float()], -1) if keeps_head else mean)
    return found.unflatten(0, shape)


def mix(attention: Tensor, verdicts: Tensor, otherwise: Tensor) -> Tensor:
    """Log-probabilities, (batch, outputs), from those of the attention (batch, 1 + rules), which has "none of them"
    first, of each rule's verdict (batch, rules, outputs), and of the verdict under no rule (batch, outputs)."""
    return (attention[..., None] + torch.cat([otherwise[:, None], verdicts], 1)).logsumexp(1)


def rule_losses(logits: Tensor, attention: Tensor, verdicts: Tensor, labels: Tensor, deciding: Tensor | None) -> Tensor:
    """For each row. Where the deciding rule is known, the attention must find it and it alone must give the label."""
    losses = F.nll_loss(logits, labels, reduction="none")
    if deciding is not None:
        rows, rule = torch.arange(len(labels), device=labels.device), deciding.clamp(min=0)
        taught = -attention[rows, 1 + rule] - verdicts[rows, rule, labels.clamp(min=0)]
        losses = torch.where((deciding >= 0) & (labels >= 0) & (taught < -NEVER / 2), taught, losses)
    return losses
