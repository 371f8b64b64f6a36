"""Distinct-n (Li et al. 2016) on whitespace tokens: different n-grams over all n-grams, across every output."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

NAMES = ("distinct1", "distinct2", "distinct3")


def distinct(predictions: Sequence[str], order: int) -> tuple[float, np.ndarray]:
    """The score, from 0 to 1, and what it would be with each item left out in turn."""
    items = [
        [tuple(words[i : i + order]) for i in range(len(words) - order + 1)] for words in map(str.split, predictions)
    ]
    holders = Counter(ngram for item in items for ngram in set(item))
    own = np.array([sum(holders[ngram] == 1 for ngram in set(item)) for item in items])
    sizes = np.array([len(item) for item in items])
    return len(holders) / max(1, int(sizes.sum())), (len(holders) - own) / np.maximum(1, sizes.sum() - sizes)
