"""The model behind `check`: an inference encoder with a small adapter, and a few heads.

In one pass over a provision and a case, it says whether the provision bears on the case, what it makes of it, which of
its words are conditions, and whether the case meets each of those, breaks it or leaves it open.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch
from torch import nn
from transformers import AutoModelForSequenceClassification

from hopsense.modeling.near_positions import use_near_positions
from hopsense.modeling.policy.adapters import READER_FILE, adapt, opened
from hopsense.modeling.policy.conditions import ROLES, STATES, Condition, Word, conditions_in

VERDICTS = ("forbidden", "allowed", "depends")  # as contradiction, entailment and neutral are in the encoder's own head


@dataclass(frozen=True)
class Reading:
    """What one provision makes of one case."""

    bears: float  # as log-odds
    verdicts: dict[str, float]
    conditions: tuple[Condition, ...]


class Logits(NamedTuple):
    bears: torch.Tensor  # (batch,)
    verdicts: torch.Tensor  # (batch, verdicts)
    roles: torch.Tensor  # (batch, tokens, roles)
    begins: torch.Tensor  # (batch, tokens): whether a condition begins at a token
    states: torch.Tensor  # (batch, tokens, states)


def rule_pair(provision: str, case: str) -> tuple[str, str]:
    return f"Rule: {provision}", f"Case: {case}"


class Reader(nn.Module):
    """Heads on `backbone`, a DeBERTa that was trained on natural language inference."""

    def __init__(self, backbone: Any, tokenizer: Any) -> None:
        super().__init__()
        self.backbone, self.tokenizer = backbone, tokenizer
        use_near_positions(backbone)
        sizes = {"bears": 1, "verdicts": len(VERDICTS), "tags": len(ROLES) + 1, "states": len(STATES)}
        self.heads = nn.ModuleDict({name: nn.Linear(backbone.config.hidden_size, size) for name, size in sizes.items()})
        self.heads["verdicts"].load_state_dict(backbone.classifier.state_dict())

    @classmethod
    def from_pretrained(cls, folder: str | Path) -> Self:
        """Open a folder that `train/check.py` wrote, and the public encoder that it names."""
        backbone, tokenizer, weights = opened(Path(folder, READER_FILE), AutoModelForSequenceClassification)
        adapt(reader := cls(backbone, tokenizer), weights)
        return reader

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Logits:
        hidden = self.backbone.base_model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        pooled, tags = self.backbone.pooler(hidden), self.heads["tags"](hidden)
        bears, verdicts = self.heads["bears"](pooled)[:, 0], self.heads["verdicts"](pooled)
        return Logits(bears, verdicts, tags[..., :-1], tags[..., -1], self.heads["states"](hidden))

    def encode(self, pairs: Sequence[tuple[str, str]]) -> Any:
        firsts, seconds = map(list, zip(*pairs, strict=True))
        return self.tokenizer(firsts, seconds, padding=True, return_offsets_mapping=True, return_tensors="pt")

    @torch.inference_mode()
    def _run(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[Logits, list[list[int]]]]:
        """Each pair's logits and token offsets. Pairs of like length share a batch, so that little is padding."""
        results, order = {}, sorted(range(len(pairs)), key=lambda place: -len("".join(pairs[place])))
        while order:
            longest = len("".join(pairs[order[0]]))
            places = [place for place in order[:16] if len("".join(pairs[place])) >= 0.7 * longest]
            batch, order = self.encode([pairs[place] for place in places]), order[len(places) :]
            logits = self(*(batch[name].to(self.backbone.device) for name in ("input_ids", "attention_mask")))
            for row, place in enumerate(places):
                first = batch["offset_mapping"][row, : batch.sequence_ids(row).index(None, 1)].tolist()
                results[place] = Logits(*(each[row].float().cpu() for each in logits)), first
        return [results[place] for place in range(len(pairs))]

    def read(self, provisions: Sequence[tuple[str, str]]) -> list[Reading]:
        """A reading for each provision and case."""
        pairs = [rule_pair(*pair) for pair in provisions]
        return [
            Reading(
                logits.bears.item(),
                dict(zip(VERDICTS, logits.verdicts.softmax(-1).tolist(), strict=True)),
                conditions_in(list(_words(text, offsets, logits))[1:]),
            )
            for (text, _), (logits, offsets) in zip(pairs, self._run(pairs), strict=True)
        ]


def _words(text: str, offsets: list[list[int]], logits: Logits) -> Iterator[Word]:
    """A word is tagged as its first token is."""
    ends, roles = [end for _, end in offsets], logits.roles.softmax(-1).numpy()
    for word in re.finditer(r"\S+", text):
        token = min(bisect_right(ends, word.start()), len(ends) - 1)
        yield Word(word[0], roles[token], bool(logits.begins[token] > 0), logits.states[token].numpy())
