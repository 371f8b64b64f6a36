"""The model behind `check`: an inference encoder with a small adapter, and three heads.

It does two things. Given a provision and a case, it says whether the provision bears on the case, what it makes of it,
and which of its words are conditions. Given a case and one condition, it says whether that is met, broken or open.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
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

WEIGHTS_FILE, FORMAT_VERSION = "reader.safetensors", 1
VERDICTS = ("forbidden", "allowed", "depends")
STATES = ("broken", "met", "open")  # contradiction, entailment and neutral, in the order of the encoder's own head
ROLES = ("", "needed", "bar", "alternative")  # it must hold; it must not hold; one of its kind must hold


class Condition(NamedTuple):
    text: str
    role: str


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
                _conditions(text, offsets, logits),
            )
            for (text, _), (logits, offsets) in zip(pairs, self._run(pairs), strict=True)
        ]

    def judge(self, conditions: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """For each case and condition, the probability of each of `STATES`."""
        return [
            dict(zip(STATES, logits.states.softmax(-1).tolist(), strict=True)) for logits, _ in self._run(conditions)
        ]


def _conditions(text: str, offsets: list[list[int]], logits: Logits) -> tuple[Condition, ...]:
    """The runs of whole words that are tagged as conditions. A word is tagged as its first token is."""
    words, ends = list(re.finditer(r"\S+", text)), [end for _, end in offsets]
    tokens = [min(bisect_right(ends, word.start()), len(ends) - 1) for word in words]
    roles, runs = logits.roles[tokens].softmax(-1), list[list[int]]()
    for place, word in enumerate(words):
        if roles[place, 0] < 0.5 and word[0] != "*":
            if runs and runs[-1][-1] == place - 1 and logits.begins[tokens[place]] <= 0:
                runs[-1].append(place)
            else:
                runs.append([place])
    found = [(text[words[run[0]].start() : words[run[-1]].end()].strip(".,;: "), roles[run, 1:].sum(0)) for run in runs]
    return tuple(Condition(words, ROLES[1 + int(votes.argmax())]) for words, votes in found if words)
