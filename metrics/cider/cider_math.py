"""CIDEr-D (Vedantam et al. 2015) on whitespace tokens: the cosine of TF-IDF n-gram vectors, with a length penalty."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..significance import percent

ORDERS = 4
SIGMA = 6
NAMES = ("cider",)
aggregate = percent  # the mean over items, from 0 to 1000 as papers print it

Ngram = tuple[str, ...]


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its score, and 1. Document frequencies come from these references, so one item alone scores 0."""
    frequency = Counter(ngram for texts in references for ngram in set().union(*(_ngrams(t.split()) for t in texts)))

    def weigh(words: list[str]) -> tuple[dict[Ngram, float], list[float]]:
        weights, squares = {}, [0.0] * ORDERS
        for ngram, count in _ngrams(words).items():
            weights[ngram] = weight = count * math.log(len(references) / frequency.get(ngram, 1))
            squares[len(ngram) - 1] += weight * weight
        return weights, squares

    rows = []
    for prediction, texts in zip(predictions, references, strict=True):
        words, total = prediction.split(), 0.0
        ours, our_squares = weigh(words)
        for answer in map(str.split, texts):
            theirs, their_squares = weigh(answer)
            norms = [math.sqrt(a * b) for a, b in zip(our_squares, their_squares, strict=True)]
            cosines = sum(
                min(weight, theirs[ngram]) * theirs[ngram] / norms[len(ngram) - 1]
                for ngram, weight in ours.items()
                if theirs.get(ngram)
            )
            total += cosines * math.exp(-((len(words) - len(answer)) ** 2) / (2 * SIGMA**2))
        rows.append([10 * total / (ORDERS * len(texts)), 1.0])
    return np.array(rows)


def settings() -> str:
    return f"cider:D-sigma{SIGMA}"


def _ngrams(words: list[str]) -> Counter[Ngram]:
    return Counter(tuple(words[i : i + n]) for n in range(1, ORDERS + 1) for i in range(len(words) - n + 1))
