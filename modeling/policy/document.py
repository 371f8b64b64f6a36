"""A policy's sentences, indexed so that those nearest to a case are found at once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hopsense.core.errors import RequestError
from hopsense.core.text import split_sentences
from hopsense.modeling.policy.policy import Policy, vectors
from hopsense.modeling.policy.provisions import MAX_WORDS, Provision, Sentence, plain, sentences

Rules = Sequence[str | Mapping[str, Any]]

_LONG_CASE = 60  # words, from which a case may have several subjects


class Document:
    """The sentences of rules that are given as pairs of text and heading."""

    def __init__(self, rules: tuple[tuple[str, str], ...], encoder: str) -> None:
        self.sentences, self.encoder = sentences([{"text": text, "heading": above} for text, above in rules]), encoder
        self._by_key = {sentence.key: sentence for sentence in reversed(self.sentences)}
        self._index = Policy(list(self._by_key), encoder, width=max(map(len, self._by_key), default=0) + 1)

    def nearest(self, case: str, count: int) -> list[Sentence]:
        """Of the `count` sentences that are nearest to a case, the first of each provision."""
        parts = list(split_sentences(case)) if len(case.split()) > _LONG_CASE else []
        found: dict[Provision, Sentence] = {}
        for choice in self._index.choose([case, *parts], count, margin=float("inf")):
            sentence = self._by_key[choice.rule["text"]]
            found.setdefault(sentence.provision, sentence)
        return list(found.values())

    def beside(self, sentence: Sentence) -> list[Sentence]:
        """The sentences next to this one in its paragraph, unless they are part of its provision."""
        around = self.sentences[max(sentence.place - 1, 0) : sentence.place + 2]
        return [
            each for each in around if each.paragraph == sentence.paragraph and each.provision != sentence.provision
        ]

    def likeness(self, first: Sentence, second: Sentence) -> float:
        """The cosine of two sentences, without their headings."""
        one, other = vectors([plain(first.text), plain(second.text)], self.encoder, "rules")
        return float(one @ other)

    def holder(self, nearest: Sentence, texts: Sequence[str]) -> Sentence:
        """The sentence of a provision that has one of these texts. In a list, it need not be the nearest item."""
        around = self.sentences[max(nearest.place - MAX_WORDS, 0) : nearest.place + MAX_WORDS]
        own = [nearest, *(sentence for sentence in around if sentence.provision == nearest.provision)]
        return next((sentence for sentence in own for text in texts if text in plain(sentence.text)), nearest)


_remembered = lru_cache(maxsize=8)(Document)


def document_of(policy: Rules, encoder: str) -> Document:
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
