"""ROUGE-L (Lin 2004) on whitespace tokens, in the form that the COCO caption evaluation made usual."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import LCSseq

from ..significance import percent

BETA = 1.2
NAMES = ("rouge_l",)
aggregate = percent  # the mean over items, from 0 to 100


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its F-score, and 1. Precision and recall each take their own best reference."""
    rows = []
    for prediction, texts in zip(predictions, references, strict=True):
        words = prediction.split()
        overlaps = [(LCSseq.similarity(words, answer), len(answer)) for answer in map(str.split, texts)]
        precision = max(common for common, _ in overlaps) / max(1, len(words))
        recall = max(common / max(1, length) for common, length in overlaps)
        rows.append([(1 + BETA**2) * precision * recall / (recall + BETA**2 * precision) if recall else 0.0, 1.0])
    return np.array(rows)


def settings() -> str:
    return f"rouge_l:beta{BETA}"
