"""Tokenized examples, and their way into padded arrays and back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

import numpy as np

from hopsense.core.errors import RequestError

from .rules import Rule


@dataclass
class Encoded:
    """One example before padding."""

    input_ids: list[list[int]] = field(default_factory=list)  # for each option
    token_type_ids: list[list[int]] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)  # those that are read
    notices: list[str] = field(default_factory=list)
    shortened: bool = False

    def note_cut(self, notice: str) -> None:
        self.shortened = True
        self.notices.append(notice)


def longest_kept(lengths: Sequence[int], budget: int) -> int:
    """The greatest length to which the longest parts can be cut so that all fit in the budget."""
    for shorter, length in enumerate(sorted(lengths)):
        if length > (share := budget // (len(lengths) - shorter)):
            return max(share, 0)
        budget -= length
    return max(lengths, default=0)


def padded(rows: Sequence[Sequence[int]], fill: int, width: int = 1) -> np.ndarray:
    array = np.full((len(rows), max(width, *map(len, rows))), fill, dtype=np.int64)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


def unpadded(row: Mapping[str, Any], name: str, mask_name: str = "attention_mask") -> list[list[int]]:
    """A column of a mapped row as lists of tokens, without those that its mask hides."""
    masks = np.atleast_2d(row.get(mask_name, [])).astype(bool)
    rows = np.atleast_2d(row.get(name, np.zeros_like(masks, np.int64)))
    return [ids[mask].tolist() for ids, mask in zip(rows, masks, strict=True)]


def labels_of(rows: Sequence[Mapping[str, Any]]) -> dict[str, np.ndarray]:
    name = next((name for name in ("labels", "label") if name in rows[0]), None)
    if name is None:
        return {}
    labels = [np.asarray(row[name]).tolist() for row in rows]
    if wrong := [label for label in labels if not isinstance(label, Integral)]:
        raise RequestError(
            f"A label is a whole number from 0; got {wrong[0]!r:.80}. See `dataset.class_encode_column`."
        )
    return {"labels": np.array(labels, np.int64)}
