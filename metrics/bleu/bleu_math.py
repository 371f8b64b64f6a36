"""Corpus BLEU-1 to 4 (Papineni et al. 2002) on whitespace tokens, with no smoothing."""

import math
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

ORDERS = 4
NAMES = tuple(f"bleu{order}" for order in range(1, ORDERS + 1))


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its length, the closest reference's length, then matched and offered n-grams by order."""
    from sacrebleu.metrics import BLEU

    scorer, streams = BLEU(tokenize="none", force=True), list(zip_longest(*references))
    return np.array(scorer._extract_corpus_statistics(predictions, streams), dtype=float)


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
