"""Rows that are no task's, from files or from another's data set: which columns and classes they have."""

from collections.abc import Iterator, Mapping, Sequence

from datasets import DatasetDict

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.features import DECIDING_RULE, OPTIONS
from hopsense.datasets_scripts.files.options import find_option_classes, names_an_option, option_columns
from hopsense.datasets_scripts.files.rows import Layout, Split, find_classes, find_numbering, normalise
from hopsense.datasets_scripts.files.tables import Row
from hopsense.datasets_scripts.tasks.record import Kind
from hopsense.datasets_scripts.tasks.registry import find_columns, task_with_columns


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
            optional = ["rules"] * layout.rules + list(layout.extras)
            split.has(layout.cells)  # This refuses a file that is missing or no table, before it is hashed.
            rows = normalise(_read(split, layout.cells, optional), layout, split.folder())
            if not len(rows):
                raise SourceError(f"{split.where}: expected rows below the header, found none.")
            splits[name] = rows
        except ValueError as error:
            if split in needed:
                raise
            notify(f"The test split is left out, as training does not need it. {error}")
    return splits


def _read(split: Split, cells: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
    """Each split has its options in columns of its own choosing."""
    if OPTIONS in cells and "label" in cells:
        options = option_columns(split.columns()) or (OPTIONS,)
        cells = [name for cell in cells for name in (options if cell == OPTIONS else [cell])]
    return split.read(cells, optional)


def _generation_layout(split: Split, source: str, target: str) -> Layout:
    if target == "target" and not split.has([source, target]) and split.has([source, "references"]):
        target = "references"
    return Layout((source, target))


def _classification_layout(splits: list[Split]) -> Layout:
    """The first split decides the columns. The classes are its `ClassLabel`'s, a task's, or the ones in its rows."""
    train = splits[0]
    columns = find_columns(train)
    if OPTIONS in columns and not any(map(names_an_option, _read(train, [*columns, "label"]))):
        notify(f"{train.where}: no label names an option, so the options are left out.")
        columns = ("text",)
    task, aliases = task_with_columns(columns), dict[str, int]()
    if OPTIONS in columns:
        labels, aliases = find_option_classes(row for split in splits for row in _read(split, [*columns, "label"]))
    elif task and (not train.labels or set(train.labels) == set(task.labels)):
        labels = task.labels
        aliases = find_numbering(splits, columns, labels) if task.numbered_labels else {}
    else:
        labels = train.labels or find_classes(train, columns)
    rows = (row for split in splits for row in _read(split, [*columns, "label"], ["rules", *DECIDING_RULE]))
    present = {name for row in rows for name in row.values}
    extras = {name: feature for name, feature in DECIDING_RULE.items() if name in present}
    return Layout(columns, labels, aliases, "rules" in present, extras=extras)
