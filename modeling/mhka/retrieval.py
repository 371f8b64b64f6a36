"""Rules by retrieval: an event takes the inferences of the table's events that mean most nearly the same."""

import hashlib
import json
import math
import re
from collections import ChainMap, Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch

from hopsense.core.errors import RequestError
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, embed_texts

from .rules import Rule, tidy_inference
from .stored_files import read_parts, write_parts

_MAX_EVENT_TOKENS = 48
_VOTE_TEMPERATURE = 0.2  # A neighbour whose cosine is lower by this much has 1/e of the weight.


def embed_events(events: Sequence[str], encoder: str = SENTENCE_ENCODER) -> np.ndarray:
    """Unit vectors, (events, width), with placeholders read as plain words."""
    texts = [re.sub(r"_{2,}", "something", re.sub(r"\bPerson[XYZ]\b", "someone", event)) for event in events]
    return embed_texts(texts, encoder, _MAX_EVENT_TOKENS)


def _vote(neighbours: list[tuple[dict[str, list[str]], float]]) -> dict[str, list[str]]:
    """For each dimension, the inference that shares most words with all that were offered, by their events' cosines."""
    offers: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for inferences, similarity in neighbours:
        for dimension, texts in inferences.items():
            for text in texts:
                offers[dimension][text] += math.exp(similarity / _VOTE_TEMPERATURE)
    answers = {}
    for dimension, weights in offers.items():
        words = {text: set(re.findall(r"\w+", text.lower())) for text in weights}
        support = [
            sum(weights[text] * len(own & other) / (len(own) + len(other) or 1) for text, other in words.items())
            for own in words.values()
        ]
        answers[dimension] = [list(words)[support.index(max(support))]]
    return answers


@dataclass(eq=False, repr=False)
class RetrievedRules:
    """A rule source over a table of event, dimension and inference.

    Each dimension is answered by the nearest of `neighbours` events that has it. Events whose cosine with the query is
    under `min_similarity` do not count, so text that the table knows nothing about gets no rules. With `votes`, the
    answer is instead the neighbours' inference that agrees most with the others, which suits a large, noisy table.
    """

    kind = "retrieval"
    table: dict[str, dict[str, list[str]]]
    vectors: Any  # (events, width)
    encoder: str = SENTENCE_ENCODER
    name: str = "a table"
    neighbours: int = 5
    min_similarity: float = 0.4
    votes: bool = False

    def __post_init__(self) -> None:
        self.vectors = torch.from_numpy(self.vectors.astype(np.float16)).float()  # Saving then changes nothing.
        self._inferences = list(self.table.values())

    @classmethod
    def from_triples(
        cls,
        triples: Iterable[tuple[str, str, str]],
        *,
        encoder: str = SENTENCE_ENCODER,
        embed: Callable[[list[str], str], np.ndarray] = embed_events,
        **settings: Any,
    ) -> Self:
        """Index (event, dimension, inference) rows, keeping the commonest inference of each event and dimension."""
        counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        for event, dimension, inference in triples:
            if inference := tidy_inference(dimension, inference):
                counts[event][dimension][inference] += 1
        if not counts:
            raise RequestError("The rule table has no inferences. It needs rows of event, dimension and inference.")
        table = {
            event: {name: [text for text, _ in seen.most_common(1)] for name, seen in dimensions.items()}
            for event, dimensions in counts.items()
        }
        return cls(table, embed(list(table), encoder), encoder=encoder, **settings)

    @property
    def settings(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("encoder", "name", "neighbours", "min_similarity", "votes")}

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps([self.settings, self.table]).encode()).hexdigest()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "fingerprint"}  # the same before and after

    def __call__(self, events: list[str]) -> list[Rule]:
        if not events:
            return []
        queries = torch.from_numpy(embed_events(events, self.encoder))
        if queries.shape[1] != self.vectors.shape[1]:
            raise RequestError(
                f"The rule table holds vectors of width {self.vectors.shape[1]}, but {self.encoder} gives "
                f"{queries.shape[1]}. Use the sentence encoder that the table was built with."
            )
        found = [(part @ self.vectors.T).topk(min(self.neighbours, len(self.table))) for part in queries.split(256)]
        nearest = (row for part in found for row in zip(part.indices.tolist(), part.values.tolist(), strict=True))
        rules: list[Rule] = []
        for event, (rows, scores) in zip(events, nearest, strict=True):
            pairs = zip(rows, scores, strict=True)
            near = [(self._inferences[row], score) for row, score in pairs if score >= self.min_similarity]
            answers = _vote(near) if self.votes else ChainMap(*(inferences for inferences, _ in near))
            for dimension, inferences in answers.items():
                rules += [{"event": event, "dimension": dimension, "inference": text} for text in inferences]
        return rules

    def save(self, path: Path) -> None:
        write_parts(path, table=json.dumps(self.table).encode(), vectors=self.vectors.half().numpy().tobytes())

    @classmethod
    def load(cls, path: str | Path, **settings: Any) -> Self:
        text, vectors = read_parts(path, "table", "vectors")
        table = json.loads(text)
        return cls(table, np.frombuffer(vectors, dtype=np.float16).reshape(len(table), -1), **settings)
