"""Rows that are no task's, from files or from another's data set: which columns and classes they have."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from datasets import DatasetDict

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.features import DECIDING_RULE, OPTIONS
from hopsense.datasets_scripts.files.labels import class_spellings
from hopsense.datasets_scripts.files.options import LETTERS, label_text, names_an_option, option_columns, options_of
from hopsense.datasets_scripts.files.rows import Layout, Split, normalise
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
        lacks_target = target == "target" and not classes and not split.has([source, target])
        targets = "references" if lacks_target and split.has([source, "references"]) else target
        layout = classes or Layout((source, targets))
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


def _classification_layout(splits: list[Split]) -> Layout:
    """The first split decides the columns. The classes are its `ClassLabel`'s, a task's, or the ones in its rows."""
    train, columns = splits[0], find_columns(splits[0])

    def rows(splits: list[Split], optional: Sequence[str] = ()) -> Iterator[Row]:
        return (row for split in splits for row in _read(split, [*columns, "label"], optional))

    if OPTIONS in columns and not any(map(names_an_option, rows([train]))):
        notify(f"{train.where}: no label names an option, so the options are left out.")
        columns = ("text",)
    task, aliases = task_with_columns(columns), dict[str, int]()
    if OPTIONS in columns:
        labels = LETTERS[: max((len(options_of(row)) for row in rows(splits)), default=0)]
        if any(label_text(row).isdecimal() and row.values["label"] not in options_of(row) for row in rows(splits)):
            aliases = _numbering(((row, len(options_of(row))) for row in rows(splits)), labels)
    elif task and (not train.labels or set(train.labels) == set(task.labels)):
        labels = task.labels
        aliases = _numbering(((row, len(labels)) for row in rows(splits)), labels) if task.numbered_labels else {}
    else:
        labels = train.labels or _classes(rows([train]), train.where)
    present = {name for row in rows(splits, ["rules", "deciding_rule"]) for name in row.values}
    extras = DECIDING_RULE if "deciding_rule" in present else {}
    return Layout(columns, labels, aliases, "rules" in present, extras=extras)


def _classes(rows: Iterable[Row], where: str) -> tuple[str, ...]:
    """The rows' labels, each by its commonest spelling, in the order of numbers or of the alphabet."""
    labelled = (row for row in rows if row.text("label"))  # This refuses a row that has no label.
    spellings = class_spellings((label_text(row), row.where) for row in labelled)
    if len(spellings) < 2:
        raise SourceError(f"{where}: expected at least two different labels, found {list(spellings.values())}.")
    numeric = all(re.fullmatch(r"-?\d+", key) for key in spellings)
    return tuple(spellings[key] for key in (sorted(spellings, key=int) if numeric else sorted(spellings)))


def _numbering(rows: Iterable[tuple[Row, int]], labels: Sequence[str]) -> dict[str, int]:
    """The id of each number, given rows with their counts of classes. A label of 0 or of that count settles it."""
    from_zero, from_one, where = False, False, ""
    for row, count in rows:
        if (label := label_text(row)).isdecimal() and int(label) <= count:
            from_zero, from_one, where = from_zero or int(label) == 0, from_one or int(label) == count, row.where
    if where and from_zero == from_one:
        raise SourceError(f"{where}: cannot tell whether the labels count from 0 or from 1. Write {', '.join(labels)}.")
    return {str(place if from_zero else place + 1): place for place in range(len(labels))}
