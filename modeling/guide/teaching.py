"""Teaching from questions and their answers alone. The good readings are those whose results match the answers best."""

import copy
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from hopsense.modeling.graph.concept_graph import THING, ConceptGraph
from hopsense.modeling.guide.chains.answer import answers_of, is_empty
from hopsense.modeling.guide.chains.english import fold, label_words, split
from hopsense.modeling.guide.chains.index import GraphIndex
from hopsense.modeling.guide.chains.question import places
from hopsense.modeling.guide.guide import TAUGHT, Guide, sentences_of
from hopsense.modeling.sentence_encoder import Vectors, encode

_LEAST_MATCH = 0.5  # F1 between a reading's answers and the given ones
_MOST_GOOD, _MOST_BAD = 2, 8  # readings of each question that take part in a step
_SENTENCE_WEIGHT = 20.0  # where it starts: cosines span too little to outvote the words otherwise
_MOST_ANSWERS = 50


def lesson(guide: Guide, graph: ConceptGraph, question: str, answers: Sequence[str]) -> dict[str, Any] | None:
    """A question's readings with the evidence for each, as plain lists. None if no reading gives these answers."""
    ranking = guide.propose(graph, question, TAUGHT)
    wanted, matches = set(map(_key, answers)), []
    for candidate in ranking.candidates:
        if len(ranking.run(candidate.reading).nodes) > 4 * len(wanted) + 20 and candidate.form.operation == "list":
            matches.append(0.0)
        else:
            found = set(map(_key, answers_of(candidate, ranking.grounding, ranking.run)))
            matches.append(2 * len(found & wanted) / max(len(found) + len(wanted), 1))
    if max(matches, default=0) < _LEAST_MATCH:
        return None
    good = [match == max(matches) for match in matches]
    features = []
    for candidate in ranking.candidates:
        totals = candidate.evidence | {"empty": is_empty(candidate, ranking.run)}
        features.append([float(totals[name]) for name in sorted(guide.weights)])
    asked, readings = sentences_of(ranking)
    words = ranking.grounding.question
    names = sum(name.mask for name in ranking.candidates[good.index(True)].reading.names)
    familiar = [words.words[place] for place in places(words.content & ~names) if words.words[place].isalpha()]
    return {"asked": asked, "readings": readings, "features": features, "good": good, "words": familiar}


def varied(guide: Guide, graph: ConceptGraph, questions: Iterable[str], most: int = 3) -> list[int]:
    """The places of the questions worth a lesson. Of those that differ only in a name, `most` will do."""
    seen: Counter[str] = Counter()
    kept = []
    for place, text in enumerate(questions):
        grounding, names = guide.read(graph, text)
        masks = (name.mask for name in names if name.mask & grounding.unexplained)
        seen[wording := grounding.question.masked(max(masks, key=int.bit_count, default=0))] += 1
        if seen[wording] <= most:
            kept.append(place)
    return kept


def _key(answer: str) -> str:
    return " ".join(map(fold, split(answer))) or answer


class Student(nn.Module):
    """A guide in training: its sentence encoder, and the weights of its evidence. The guide follows every change."""

    backbone_prefix = "encoder."

    def __init__(self, guide: Guide) -> None:
        super().__init__()
        if guide.words is guide.sentences:
            guide.sentences = Vectors(copy.deepcopy(guide.words.model), guide.tokenizer)
            guide.weights["sentence"] = _SENTENCE_WEIGHT
        self.guide, self.encoder = guide, guide.sentences.model
        layers = next(module for module in self.encoder.modules() if isinstance(module, nn.ModuleList))
        self.encoder.requires_grad_(False)
        layers[len(layers) // 2 :].requires_grad_(True)  # the upper half, so that the backward pass stops there
        self._names = sorted(guide.weights)
        self.weights = nn.Parameter(torch.tensor([float(guide.weights[name]) for name in self._names]))

    def learn_words(self, lessons: Sequence[dict[str, Any]]) -> None:
        """A word that a taught question used is no reason to decline another."""
        self.guide.familiar |= {word for each in lessons for word in each["words"]}

    def collate(self, lessons: Sequence[dict[str, Any]]) -> dict[str, Any]:
        """The likeliest wrong readings of each question, and a draw from the rest. Each text is encoded once."""
        texts: dict[str, int] = {}
        shape = (len(lessons), _MOST_GOOD + _MOST_BAD)
        pairs, labels = np.zeros((*shape, 2), np.int64), np.full(shape, -1)
        features = np.zeros((*shape, len(self._names)), np.float32)
        for row, each in enumerate(lessons):
            good, bad = ([place for place, flag in enumerate(each["good"]) if flag == side] for side in (True, False))
            first, rest = bad[: _MOST_BAD // 2], bad[_MOST_BAD // 2 :]
            drawn = random.Random(repr([lesson["asked"][0] for lesson in lessons])).sample(
                rest, min(len(rest), _MOST_BAD // 2)
            )
            for column, place in enumerate([*good[:_MOST_GOOD], *first, *drawn]):
                pairs[row, column] = [texts.setdefault(each[side][place], len(texts)) for side in ("asked", "readings")]
                features[row, column], labels[row, column] = each["features"][place], each["good"][place]
        tensors = {"pairs": pairs, "features": features, "labels": labels}
        return {"texts": list(texts), **{name: torch.from_numpy(array) for name, array in tensors.items()}}

    def forward(self, texts: list[str], pairs: Tensor, features: Tensor, labels: Tensor) -> dict[str, Tensor]:
        """The loss is that of a softmax over each question's readings, summed over the good ones."""
        order = sorted(range(len(texts)), key=lambda place: len(texts[place]))
        parts = [order[start : start + 48] for start in range(0, len(order), 48)]  # like lengths, for less padding
        vectors = torch.cat([encode(self.encoder, self.guide.tokenizer, [texts[at] for at in part]) for part in parts])
        vectors = vectors[torch.tensor(order).argsort()]
        cosines = (vectors[pairs[..., 0]] * vectors[pairs[..., 1]]).sum(-1)
        scores = features @ self.weights + self.weights[self._names.index("sentence")] * cosines
        scores = scores.masked_fill(labels < 0, -torch.inf)
        return {"loss": (scores.logsumexp(-1) - scores.masked_fill(labels != 1, -torch.inf).logsumexp(-1)).mean()}

    def train(self, mode: bool = True) -> "Student":
        super().train(mode)
        if not mode:
            self.guide.weights = dict(zip(self._names, self.weights.tolist(), strict=True))
            self.guide.sentences.forget()
        return self

    def save_pretrained(self, folder: str | Path, **_: Any) -> None:
        self.eval().guide.save_pretrained(folder)


def practice_questions(graph: ConceptGraph, count: int, seed: int = 0) -> list[tuple[str, list[str]]]:
    """Questions worded from the graph alone, along chains that exist, with their answers."""
    made = dict(_practice(graph, count, random.Random(seed)))
    return list(made.items())[:count]


def _practice(graph: ConceptGraph, count: int, rng: random.Random) -> Iterator[tuple[str, list[str]]]:
    index, size = GraphIndex(graph), len(graph.relations)
    steps = [step for step in range(index.num_steps) if len(index.having(step))]
    for _ in range(4 * count if steps else 0):
        step = rng.choice(steps)
        start = int(rng.choice(index.having(step)))
        nodes: Any = np.array([start])
        [phrase] = graph.names(nodes)
        for _ in range(rng.choice([1, 1, 2, 2, 3]) if graph.value_types[start] == THING else 0):
            if (nodes := index.follow(nodes, step, _MOST_ANSWERS)) is None:
                break
            relation, kind = " ".join(label_words(graph.relations[step % size])), graph.main_kinds[nodes[0]]
            if step < size:
                phrase = rng.choice(
                    [f"the {relation} of {phrase}", f"{phrase}'s {relation}"][: 1 + (" of " not in phrase)]
                )
            else:
                phrase = f"the {graph.kinds[kind] if kind >= 0 else 'things'} whose {relation} is {phrase}"
            yield f"{rng.choice(['what is', 'list', 'show me'])} {phrase}", graph.names(nodes)
            onward = [
                each for each in places(index.profile(nodes)) if each < index.num_steps and each != index.reverse(step)
            ]
            if not onward or graph.value_types[nodes[0]] != THING:
                break
            step = rng.choice(onward)
