"""A data set's rows: the columns that `dataset.map(processor)` reads, and those that it leaves for `collate`.

The columns that it leaves are named after arguments of `forward`, since `Trainer` drops all others.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hopsense.core.errors import RequestError

from .batching import Example, TokenizedSubgraph, stack
from .prompts import is_conversation

SOURCE_COLUMNS, TARGET_COLUMNS = ("source", "text"), ("references", "target", "text_target")


def read_batch(text: Any, target: Any) -> tuple[list[Any], list[Any] | None, bool]:
    """The sources and targets of a processor's call, both as a batch, and whether it was given one."""
    if isinstance(text, Mapping):
        text, target, batched = _read_columns(text)
    else:
        batched = not (isinstance(text, str) or is_conversation(text))
    sources = list(text) if batched else [text]
    targets = None if target is None else list(target) if batched and not isinstance(target, str) else [target]
    if not sources:
        raise RequestError("`text` is empty. Expected at least one source.")
    if targets is not None and len(targets) != len(sources):
        raise RequestError(f"Got {len(sources)} sources and {len(targets)} targets. Expected one entry for each.")
    return sources, targets, batched


def _read_columns(columns: Mapping[str, Any]) -> tuple[Any, Any, bool]:
    source, target = (next(filter(columns.__contains__, names), None) for names in (SOURCE_COLUMNS, TARGET_COLUMNS))
    if source is None:
        raise RequestError(f"An input to this model has the field source or text; got {', '.join(columns) or 'none'}.")
    # One source may be a list of sentences, so a list alone does not mean a batch. `datasets` says which it gives.
    batched = type(columns).__name__ != "LazyRow" and all(
        isinstance(column, list | tuple | np.ndarray) and len(column) == len(columns[source])
        for column in (columns[name] for name in columns)
    )
    if target and columns[target] is None:
        raise RequestError(f"A row's {target} is empty. Expected at least one target.")
    return columns[source], target and columns[target], batched


def to_row(example: Example) -> dict[str, Any]:
    """No list is left empty, since Arrow could not tell its type: padding stands in."""
    row: dict[str, Any] = {"input_ids": example.source or [-1]}
    if example.targets:
        row["labels"] = example.targets
    if (subgraph := example.subgraph) is not None:
        row["concept_ids"] = stack(subgraph.concept_ids or [()], -1).tolist()
        row["concept_hops"] = subgraph.hops.tolist() or [-1]
        row["edges"] = subgraph.edges.tolist() or [[-1] * 3]
        if subgraph.relation_ids is not None:
            row["relation_ids"] = stack(subgraph.relation_ids or [()], -1).tolist()
    return row


def from_row(row: Mapping[str, Any]) -> Example:
    if "input_ids" not in row:
        raise RequestError(f"Expected the rows of `dataset.map(processor)`; got the fields {', '.join(row) or 'none'}.")
    example = Example(list(_unpadded(row["input_ids"])), [list(_unpadded(ids)) for ids in row.get("labels", ())])
    if "concept_ids" in row:
        hops, edges = np.array(_unpadded(row["concept_hops"]), np.int64), np.asarray(row["edges"], np.int64)
        concept_ids = [_unpadded(ids) for ids in row["concept_ids"][: len(hops)]]
        relation_ids = [_unpadded(ids) for ids in row["relation_ids"]] if "relation_ids" in row else None
        example.subgraph = TokenizedSubgraph(concept_ids, hops, edges[edges[:, 0] >= 0], relation_ids)
    return example


def _unpadded(ids: Any) -> tuple[int, ...]:
    return tuple(int(token) for token in ids if token >= 0)
