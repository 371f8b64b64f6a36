"""Accuracy, in percent."""

from collections.abc import Sequence
from typing import Any


def hits(predictions: Sequence[Any], labels: Sequence[Any]) -> list[bool]:
    """Whether each prediction is its label. Both are names or both are indices, since a name never equals an index."""
    if len({isinstance(value, str) for value in (*predictions, *labels)}) > 1:
        raise ValueError("Predictions and labels mix names with indices. Give both as names, or both as indices.")
    return [bool(prediction == label) for prediction, label in zip(predictions, labels, strict=True)]


def accuracy(correct: Sequence[bool]) -> float:
    return 100 * sum(correct) / len(correct)
