"""ROUGE-L (Lin 2004) on whitespace tokens, in the form that the COCO caption evaluation made usual."""

from collections.abc import Sequence

import numpy as np

BETA = 1.2
NAMES = ("rouge_l",)


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: its F-score, and 1. Precision and recall each take their own best reference."""
    rows = []
    for prediction, texts in zip(predictions, references, strict=True):
        words = prediction.split()
        overlaps = [(_common_length(words, answer), len(answer)) for answer in map(str.split, texts)]
        precision = max(common for common, _ in overlaps) / max(1, len(words))
        recall = max(common / max(1, length) for common, length in overlaps)
        rows.append([(1 + BETA**2) * precision * recall / (recall + BETA**2 * precision) if recall else 0.0, 1.0])
    return np.array(rows)


def aggregate(totals: np.ndarray) -> list[float]:
    """The mean over items, from 0 to 100, given the column sums of `statistics`."""
    return [float(100 * totals[0] / totals[1])]


def settings() -> str:
    return f"rouge_l:beta{BETA}"


def _common_length(first: list[str], second: list[str]) -> int:
    """The length of the longest common subsequence, holding a row of the usual table in the bits of one integer."""
    places: dict[str, int] = {}
    for place, word in enumerate(first):
        places[word] = places.get(word, 0) | 1 << place
    flat = everywhere = (1 << len(first)) - 1  # a cleared bit marks a place where the row steps up by one
    for word in second:
        hits = flat & places.get(word, 0)
        flat = ((flat + hits) | (flat - hits)) & everywhere
    return len(first) - flat.bit_count()
