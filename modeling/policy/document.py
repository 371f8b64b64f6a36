"""A policy's sentences, indexed so that those nearest to a case are found at once."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hopsense.core.errors import RequestError
from hopsense.core.text import split_sentences
from hopsense.modeling.policy.policy import Encoder, Policy, vectors
from hopsense.modeling.policy.provisions import MAX_WORDS, Provision, Sentence, plain, sentences

Rules = Sequence[str | Mapping[str, Any]]

PART_COST = 0.1  # One sentence of a case says less than the whole, so what is near to it alone scores lower.
_DEMANDS = re.compile(r"(?i)\b(must|shall|should|needs?|ha(ve|s) to|require[ds]?|only|subject to)\b")


class Document:
    """The sentences of rules that are given as pairs of text and heading."""

    def __init__(self, rules: tuple[tuple[str, str], ...], encoder: Encoder) -> None:
        self.sentences = sentences([{"text": text, "heading": above} for text, above in rules])
        # A sentence is found by its own words, and also under its heading, which may blur them or give their subject.
        self._by_key = {key: each for each in reversed(self.sentences) for key in (plain(each.text), each.key)}
        self._index = Policy(list(self._by_key), encoder, width=max(map(len, self._by_key), default=0) + 1)

    def nearest(self, case: str, count: int) -> dict[Sentence, float]:
        """The nearest sentence of each of `count` provisions at most, with its score, the nearest first."""
        parts = list(split_sentences(case))  # Each may have a subject of its own.
        whole, own = (self._index.choose(texts, 2 * count, margin=math.inf) for texts in ([case], parts))
        scored = [(each.score, each) for each in whole] + [(each.score - PART_COST, each) for each in own]
        found: dict[Provision, tuple[Sentence, float]] = {}
        for score, choice in sorted(scored, key=lambda pair: -pair[0]):
            sentence = self._by_key[choice.rule["text"]]
            found.setdefault(sentence.provision, (sentence, score))
        return dict(list(found.values())[:count])

    def demands_beside(self, sentence: Sentence) -> list[Sentence]:
        """The sentences next to this one in its paragraph that require something, unless they are in its provision."""
        around = self.sentences[max(sentence.place - 1, 0) : sentence.place + 2]
        others = [each for each in around if each.provision != sentence.provision]
        return [each for each in others if each.paragraph == sentence.paragraph and _DEMANDS.search(each.text)]

    def likeness(self, first: Sentence, second: Sentence) -> float:
        """The cosine of two sentences, without their headings."""
        one, other = vectors([plain(first.text), plain(second.text)], self._index.encoder, "rules")
        return float(one @ other)

    def holder(self, nearest: Sentence, texts: Sequence[str]) -> Sentence:
        """The sentence of a provision that has one of these texts. In a list, it need not be the nearest item."""
        around = self.sentences[max(nearest.place - MAX_WORDS, 0) : nearest.place + MAX_WORDS]
        own = [nearest, *(sentence for sentence in around if sentence.provision == nearest.provision)]
        return next((sentence for sentence in own for text in texts if text in plain(sentence.text)), nearest)


_remembered = lru_cache(maxsize=8)(Document)


def document_of(policy: Rules, encoder: Encoder) -> Document:
    """A policy is known by its content, so that an edit is seen. The last eight are not indexed again."""
    try:
        rules = tuple(
            (rule, "") if isinstance(rule, str) else (rule["text"], rule.get("heading", "")) for rule in policy
        )
    except (TypeError, KeyError):
        rules = ()
    if (
        not rules
        or not isinstance(policy, list | tuple)
        or not all(isinstance(part, str) for rule in rules for part in rule)
    ):
        raise RequestError(f"A policy is a list of rules, such as `load_policy(FILE)` gives; got {policy!r:.80}.")
    return _remembered(rules, encoder)
