"""Accuracy, in percent."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any


def label_key(label: str) -> str:
    """What the spellings of one class share: `Good` and `good`, or `1` and `1.0` as pandas writes it."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", " ".join(unicodedata.normalize("NFKC", label).casefold().split()))


def hits(predictions: Sequence[Any], labels: Sequence[Any]) -> list[bool]:
    """Whether each prediction is its label. Both are names or both are indices, since a name never equals an index."""
    if len({isinstance(value, str) for value in (*predictions, *labels)}) > 1:
        raise ValueError("Predictions and labels mix names with indices. Give both as names, or both as indices.")
    pairs = zip(predictions, labels, strict=True)
    return [
        label_key(ours) == label_key(label) if isinstance(label, str) else bool(ours == label) for ours, label in pairs
    ]


def accuracy(correct: Sequence[bool]) -> float:
    return 100 * sum(correct) / len(correct)
