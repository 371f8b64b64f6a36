"""The model behind `check`: an inference encoder with a small adapter, and three heads.

It does two things. Given a provision and a case, it says whether the provision bears on the case, what it makes of it,
and which of its words are conditions. Given a case and one condition, it says whether that is met, broken or open.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from hopsense.core.errors import StoredFormatError
from hopsense.core.versions import check_version
from hopsense.modeling.near_positions import use_near_positions
from hopsense.modeling.policy.conditions import ROLES, Condition, Word, conditions_in

WEIGHTS_FILE, FORMAT_VERSION = "reader.safetensors", 1
VERDICTS = ("forbidden", "allowed", "depends")
STATES = ("broken", "met", "open")  # contradiction, entailment and neutral, in the order of the encoder's own head


@dataclass(frozen=True)
class Reading:
    """What one provision makes of one case."""

    bears: float  # as log-odds
    verdicts: dict[str, float]
    conditions: tuple[Condition, ...]


class Logits(NamedTuple):
    bears: torch.Tensor  # (batch,)
    verdicts: torch.Tensor  # (batch, verdicts)
    states: torch.Tensor  # (batch, states)
    roles: torch.Tensor  # (batch, tokens, roles)
    begins: torch.Tensor  # (batch, tokens): whether a condition begins at a token


def rule_pair(provision: str, case: str) -> tuple[str, str]:
    return f"Rule: {provision}", f"Case: {case}"


class Reader(nn.Module):
    """Heads on `backbone`, a DeBERTa that was trained on natural language inference."""

    def __init__(self, backbone: Any, tokenizer: Any) -> None:
        super().__init__()
        self.backbone, self.tokenizer = backbone, tokenizer
        use_near_positions(backbone)
        width = backbone.config.hidden_size
        self.heads = nn.ModuleDict(
            {"bears": nn.Linear(width, 1), "verdicts": nn.Linear(width, 3), "tags": nn.Linear(width, len(ROLES) + 1)}
        )
        self.heads["verdicts"].load_state_dict(backbone.classifier.state_dict())

    @classmethod
    def from_pretrained(cls, folder: str | Path) -> Self:
        """Open a folder that `train/check.py` wrote, and the public encoder that it names."""
        if not (path := Path(folder, WEIGHTS_FILE)).is_file():
            raise FileNotFoundError(f"{folder} has no {WEIGHTS_FILE}. Give a folder that train/check.py wrote.")
        try:
            with safe_open(path, "pt") as file:
                settings = file.metadata()
                check_version(int(settings["format_version"]), FORMAT_VERSION, path)
                name, revision, weights = settings["backbone"], settings["revision"] or None, load_file(path)
        except (SafetensorError, KeyError, TypeError) as error:
            raise StoredFormatError(f"{path} is damaged or cut short ({error}). Copy it again.") from error
        backbone = AutoModelForSequenceClassification.from_pretrained(name, revision=revision, dtype=torch.float32)
        reader = cls(backbone, AutoTokenizer.from_pretrained(name, revision=revision))
        reader.adapt(weights)
        return reader.eval().to("cuda" if torch.cuda.is_available() else "cpu")

    def adapt(self, weights: Mapping[str, torch.Tensor]) -> None:
        """Take on trained weights: whole ones for the heads, and a low-rank difference for the encoder's layers."""
        own = dict(self.named_parameters())
        for name, weight in weights.items():
            if name.endswith(".up"):
                layer = name.removesuffix(".up")
                own[f"{layer}.weight"].data = own[f"{layer}.weight"] + weight.float() @ weights[f"{layer}.down"].float()
            elif not name.endswith(".down"):
                own[name].data = weight.float()

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Logits:
        hidden = self.backbone.base_model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        pooled, tags = self.backbone.pooler(hidden), self.heads["tags"](hidden)
        verdicts, states = self.heads["verdicts"](pooled), self.backbone.classifier(pooled)
        return Logits(self.heads["bears"](pooled)[:, 0], verdicts, states, tags[..., :-1], tags[..., -1])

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

    def judge(self, conditions: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """For each case and condition, the probability of each of `STATES`."""
        return [
            dict(zip(STATES, logits.states.softmax(-1).tolist(), strict=True)) for logits, _ in self._run(conditions)
        ]


def _words(text: str, offsets: list[list[int]], logits: Logits) -> Iterator[Word]:
    """A word is tagged as its first token is."""
    ends, roles = [end for _, end in offsets], logits.roles.softmax(-1).numpy()
    for word in re.finditer(r"\S+", text):
        token = min(bisect_right(ends, word.start()), len(ends) - 1)
        yield Word(word[0], roles[token], bool(logits.begins[token] > 0))
