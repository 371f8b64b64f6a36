"""Tokenized examples, and their way into padded arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

import numpy as np

from hopsense.core.errors import RequestError

from .rules import Rule

Tokens = dict[str, list[int]]  # One text's input_ids and attention_mask, and token_type_ids if the tokenizer has them.
_NAMES = ("input_ids", "attention_mask", "token_type_ids")
_TENSORS = (*_NAMES, *(f"knowledge_{name}" for name in (*_NAMES, "option_ids", "closeness")), "deciding_index")


@dataclass
class Encoded:
    """One example before padding."""

    options: list[Tokens] = field(default_factory=list)
    knowledge: dict[str, Any] = field(default_factory=dict)  # The rules' tensors by name, as nested lists.
    rules: list[Rule] = field(default_factory=list)  # Those that are read.
    notices: list[str] = field(default_factory=list)
    shortened: bool = False

    @property
    def input_ids(self) -> list[list[int]]:
        return [option["input_ids"] for option in self.options]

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


def padded(rows: Sequence[Mapping[str, Any]], pad_token_id: int, width: int = 0) -> dict[str, np.ndarray]:
    """One array for each tensor that the rows hold. The context gets at least `width` tokens."""
    fills = {"input_ids": pad_token_id, "knowledge_input_ids": pad_token_id, "knowledge_closeness": np.float32(0)}
    return {
        name: _stacked([row[name] for row in rows], fills.get(name, 0), width if name in _NAMES else 0)
        for name in _TENSORS
        if name in rows[0]
    }


def _stacked(parts: list[Any], fill: Any, width: int = 0) -> np.ndarray:
    """Stack arrays or nested lists of any sizes, and pad the end of every axis. No axis is left empty."""
    arrays = [_stacked(part, fill) if _is_nested(part) else np.asarray(part) for part in parts]
    shape = [max(1, *sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)]
    if width:
        shape[-1] = max(shape[-1], width)
    stack = np.full((len(arrays), *shape), fill)
    for place, array in enumerate(arrays):
        stack[place, ...][tuple(slice(size) for size in array.shape)] = array
    return stack


def _is_nested(part: Any) -> bool:
    return isinstance(part, list) and bool(part) and isinstance(part[0], list)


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
