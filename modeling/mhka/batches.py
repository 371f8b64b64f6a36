"""Tokenized examples, and their way into padded arrays and back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from hopsense.modeling.policy.pair_reading import CLOSENESS
from hopsense.modeling.policy.policy import Choice

from .rules import Rule


@dataclass
class Encoded:
    """One example before padding."""

    input_ids: list[list[int]]  # for each option
    token_type_ids: list[list[int]]
    knowledge_input_ids: list[int] = field(default_factory=list)
    knowledge_option_ids: list[int] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)  # those that fitted
    rule_spans: list[tuple[int, int]] = field(default_factory=list)  # where each lies among the knowledge tokens
    shortened: bool = False
    # With paired rules:
    case: str = ""
    chosen: list[Choice] = field(default_factory=list)
    pairs: list[list[tuple[list[int], list[int]]]] = field(default_factory=list)  # ids and types, by rule and option
    closeness: list[Sequence[float]] = field(default_factory=list)
    is_taught: bool = False  # whether the first rule is known to decide


class BatchShape(NamedTuple):
    pad_id: int
    has_types: bool
    multiple_choice: bool
    knowledge_mode: str


def from_row(row: Mapping[str, Any]) -> Encoded:
    """An example from the columns that `dataset.map(processor)` left."""
    if "input_ids" not in row:
        raise ValueError(f"Expected the rows of `dataset.map(processor)`; got the fields {', '.join(row) or 'none'}.")

    def unpadded(name: str, mask_name: str) -> list[list[int]]:
        masks = np.atleast_2d(row.get(mask_name, [])).astype(bool)
        rows = np.atleast_2d(row.get(name, np.zeros_like(masks, np.int64)))
        return [ids[mask].tolist() for ids, mask in zip(rows, masks, strict=True)]

    if "knowledge_closeness" in row:
        example = Encoded(unpadded("input_ids", "attention_mask"), unpadded("token_type_ids", "attention_mask"))
        masks, pairs = np.asarray(row["knowledge_attention_mask"]).astype(bool), np.asarray(row["knowledge_input_ids"])
        types = np.asarray(row.get("knowledge_token_type_ids", pairs * 0))
        for *rule, closeness in zip(pairs, types, masks, np.asarray(row["knowledge_closeness"]), strict=True):
            example.pairs.append([(a[mask].tolist(), b[mask].tolist()) for a, b, mask in zip(*rule, strict=True)])
            example.closeness.append(closeness.tolist())
        return example
    [ids], [options] = (unpadded(f"knowledge_{name}_ids", "knowledge_attention_mask") for name in ("input", "option"))
    return Encoded(unpadded("input_ids", "attention_mask"), unpadded("token_type_ids", "attention_mask"), ids, options)


def labels_of(rows: Sequence[Mapping[str, Any]]) -> dict[str, np.ndarray]:
    name = next((name for name in ("labels", "label") if name in rows[0]), None)
    if name is None:
        return {}
    labels = [np.asarray(row[name]).tolist() for row in rows]
    if wrong := [label for label in labels if not isinstance(label, Integral)]:
        raise ValueError(f"A label is a whole number, from 0; got {wrong[0]!r:.80}. See `dataset.class_encode_column`.")
    return {"labels": np.array(labels, np.int64)}


def _padded(rows: Sequence[Sequence[int]], fill: int, width: int = 1) -> np.ndarray:
    array = np.full((len(rows), max(width, *map(len, rows))), fill, dtype=np.int64)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


def as_arrays(examples: Sequence[Encoded], shape: BatchShape, width: int = 1) -> dict[str, np.ndarray]:
    """Padded on the right to the longest, and with empty options to the most that an example has."""
    pad_id, count = shape.pad_id, max(len(example.input_ids) for example in examples)

    def flat(options: Iterable[list[list[int]]]) -> list[list[int]]:
        return [ids for own in options for ids in own + [[]] * (count - len(own))]

    contexts = flat(example.input_ids for example in examples)
    batch = {
        "input_ids": _padded(contexts, pad_id, width),
        "attention_mask": _padded([[1] * len(ids) for ids in contexts], 0, width),
    }
    if shape.has_types:
        batch["token_type_ids"] = _padded(flat(example.token_type_ids for example in examples), 0, width)
    if shape.multiple_choice:
        batch = {name: array.reshape(len(examples), -1, array.shape[-1]) for name, array in batch.items()}
    if shape.knowledge_mode == "attention":
        knowledge = [example.knowledge_input_ids for example in examples]
        batch["knowledge_input_ids"] = _padded(knowledge, pad_id)
        batch["knowledge_attention_mask"] = _padded([[1] * len(ids) for ids in knowledge], 0)
        batch["knowledge_option_ids"] = _padded([example.knowledge_option_ids for example in examples], 0)
    return batch | _pair_arrays(examples, shape, count) if shape.knowledge_mode == "paired" else batch


def _pair_arrays(examples: Sequence[Encoded], shape: BatchShape, options: int) -> dict[str, np.ndarray]:
    width = max((len(ids) for example in examples for rule in example.pairs for ids, _ in rule), default=0)
    size = len(examples), max(1, *(len(example.pairs) for example in examples)), options, max(width, 1)
    ids, types, mask = (np.full(size, fill, np.int64) for fill in (shape.pad_id, 0, 0))
    closeness = np.zeros((*size[:2], CLOSENESS), np.float32)
    for row, example in enumerate(examples):
        for rule, pairs in enumerate(example.pairs):
            closeness[row, rule] = example.closeness[rule]
            for option, (own_ids, own_types) in enumerate(pairs):
                place = row, rule, option, slice(len(own_ids))
                ids[place], types[place], mask[place] = own_ids, own_types, 1
    batch: dict[str, np.ndarray] = {"knowledge_input_ids": ids, "knowledge_attention_mask": mask}
    batch["knowledge_closeness"] = closeness
    if shape.has_types:
        batch["knowledge_token_type_ids"] = types
    if any(example.is_taught for example in examples):
        batch["deciding_index"] = np.array([0 if example.is_taught else -100 for example in examples])
    return batch
