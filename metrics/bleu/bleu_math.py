"""Corpus BLEU-1 to 4 (Papineni et al. 2002) on whitespace tokens, with no smoothing."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

ORDERS = 4
NAMES = tuple(f"bleu{order}" for order in range(1, ORDERS + 1))


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its length, the closest reference's length, then matched and offered n-grams by order."""
    rows = []
    for prediction, texts in zip(predictions, references, strict=True):
        words, answers = prediction.split(), [text.split() for text in texts]
        closest = min((abs(len(answer) - len(words)), len(answer)) for answer in answers)[1]
        offered = _ngrams(words)
        allowed: Counter[tuple[str, ...]] = Counter()
        for answer in answers:
            allowed |= offered & _ngrams(answer)
        matched = [0] * ORDERS
        for ngram, count in allowed.items():
            matched[len(ngram) - 1] += count
        rows.append([len(words), closest, *matched, *(max(0, len(words) - k) for k in range(ORDERS))])
    return np.array(rows, dtype=float)


def aggregate(totals: np.ndarray) -> list[float]:
    """The scores in `NAMES`, from 0 to 100, given the column sums of `statistics`."""
    length, reference_length, *counts = totals.tolist()
    brevity = math.exp(min(0.0, 1 - reference_length / length)) if length else 0.0
    scores, product = [], 1.0
    for order, (matched, offered) in enumerate(zip(counts[:ORDERS], counts[ORDERS:], strict=True), 1):
        product *= matched / offered if offered else 0.0
        scores.append(100 * brevity * product ** (1 / order))
    return scores


def settings() -> str:
    return "bleu:closest-unsmoothed"


def _ngrams(words: list[str]) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[i : i + n]) for n in range(1, ORDERS + 1) for i in range(len(words) - n + 1))
