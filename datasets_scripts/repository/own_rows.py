"""Rows that are no task's, from files or from another's data set: which columns and classes they have."""

import logging
from collections.abc import Mapping

from datasets import DatasetDict

from hopsense.datasets_scripts.files.rows import Layout, Split, find_classes, find_numbering, normalise
from hopsense.datasets_scripts.tasks.record import Kind
from hopsense.datasets_scripts.tasks.registry import find_columns, task_with_columns

logger = logging.getLogger(__name__)


def read_own_rows(
    given: Mapping[str, Split], kind: Kind, source: str, target: str, test_may_be_hidden: bool = False
) -> DatasetDict:
    """`source` and `target` name the columns for generation. Many data sets on the Hub hide their test answers."""
    needed = [split for name, split in given.items() if not (name == "test" and test_may_be_hidden)]
    classes = _classification_layout(needed) if kind == "classification" else None
    splits = DatasetDict()
    for name, split in given.items():
        layout = classes or _generation_layout(split, source, target)
        try:
            rows = normalise(split.read(layout.cells, ["rules"] if layout.rules else []), layout)
            if not len(rows):
                raise ValueError(f"{split.where}: expected rows below the header, found none.")
            splits[name] = rows
        except ValueError as error:
            if split in needed:
                raise
            logger.warning("The test split is left out, as training does not need it. %s", error)
    return splits


def _generation_layout(split: Split, source: str, target: str) -> Layout:
    if target == "target" and not split.has([source, target]) and split.has([source, "references"]):
        target = "references"
    return Layout((source, target))


def _classification_layout(splits: list[Split]) -> Layout:
    """The first split decides the columns. The classes are its `ClassLabel`'s, a task's, or the ones in its rows."""
    train = splits[0]
    columns = find_columns(train)
    task, aliases = task_with_columns(columns), {}
    if task and (not train.labels or set(train.labels) == set(task.labels)):
        labels = task.labels
        aliases = find_numbering(splits, columns, labels) if task.numbered_labels else {}
    else:
        labels = train.labels or find_classes(train, columns)
    rules = any("rules" in row.values for split in splits for row in split.read(columns, ["rules"]))
    return Layout(columns, labels, aliases, rules)
