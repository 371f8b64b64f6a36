"""A data set's rows: the columns that `dataset.map(processor)` reads, and those that it leaves for `collate`.

The columns that it leaves are named after arguments of `forward`, since `Trainer` drops all others.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hopsense.core.errors import RequestError

from .batching import Example, TokenizedSubgraph, stack

SOURCE_COLUMNS, TARGET_COLUMNS = ("source", "text"), ("references", "target", "text_target")


def read_columns(columns: Mapping[str, Any]) -> tuple[Any, Any, bool]:
    """The sources and targets of a row or a batch, both as a batch, and whether it was one."""
    source, target = (
        next((name for name in names if name in columns), None) for names in (SOURCE_COLUMNS, TARGET_COLUMNS)
    )
    if source is None:
        raise RequestError(f"An input to this model has the field source or text; got {', '.join(columns) or 'none'}.")
    # One source may be a list of sentences, so a list alone does not mean a batch. `datasets` says which it gives.
    batched = type(columns).__name__ != "LazyRow" and all(
        isinstance(column, list | tuple | np.ndarray) and len(column) == len(columns[source])
        for column in (columns[name] for name in columns)
    )
    if batched:
        return columns[source], target and columns[target], True
    return [columns[source]], target and [columns[target]], False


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
