"""The tasks by name, and their rows as `DatasetDict`s."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from importlib import import_module
from itertools import chain

from datasets import DatasetDict

from hopsense.core.errors import RequestError, SourceError
from hopsense.datasets_scripts.files.features import OPTIONS
from hopsense.datasets_scripts.files.options import option_columns
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.rows import Split, normalise, record_row
from hopsense.datasets_scripts.tasks import NAMES
from hopsense.datasets_scripts.tasks.record import SPLITS, Kind, Task

TASKS: dict[str, Task] = {name: import_module(f"{__package__}.{name.replace('-', '_')}").TASK for name in NAMES}

# Rows with these columns belong to no one task, so they say nothing of the labels.
_PLAIN_COLUMNS = (("text", "text_pair"), ("text",))
_CHOICE = ("text", OPTIONS)


def task_names(kind: Kind | None = None) -> list[str]:
    return [name for name, task in TASKS.items() if kind in (None, task.kind)]


def get_task(name: str, kind: Kind | None = None) -> Task:
    """A task's record. Given a `kind`, a task of the other kind is refused."""
    choices = ", ".join(task_names(kind))
    if name not in TASKS:
        raise RequestError(f"unknown task {name!r}. Choose from {choices}.")
    if kind not in (None, TASKS[name].kind):
        raise RequestError(f"{name} is a {TASKS[name].kind} task, and this model is for {kind}. Choose from {choices}.")
    return TASKS[name]


def task_with_columns(columns: Collection[str]) -> Task | None:
    """The classification task whose own text columns are among these."""
    tasks = (task for task in TASKS.values() if task.columns and task.columns not in (*_PLAIN_COLUMNS, _CHOICE))
    return next((task for task in tasks if set(task.columns) <= set(columns)), None)


def find_columns(split: Split) -> tuple[str, ...]:
    """The text columns of rows to classify."""
    layouts = [*{task.columns: None for task in TASKS.values() if task_with_columns(task.columns)}, *_PLAIN_COLUMNS]
    if columns := next(filter(split.has, layouts), None):
        return _CHOICE if columns == ("text",) and option_columns(split.columns()) else columns
    raise SourceError(
        f"{split.where}: expected the columns {'; or '.join(map(', '.join, layouts))}. "
        f"Found {', '.join(split.columns()[:12]) or 'an empty file'}."
    )


def load_task(name: str, splits: Sequence[str] = SPLITS) -> DatasetDict:
    """Load a task from `HOPSENSE_DATA` if its files are there, and otherwise from its publisher.

    Args:
        name: The task's name, such as `eg`.
        splits: The splits to load. Naming them spares the downloads that only the others need.

    Returns:
        A `DatasetDict` with those splits. A split that is smaller than the official one is announced.

    Example:
        >>> test = load_task("cip", splits=["test"])["test"]
        >>> test.features["label"].names
        ['changed', 'invariant']
    """
    return load_task_with_provenance(name, splits)[0]


def load_task_with_provenance(name: str, splits: Sequence[str] = SPLITS) -> tuple[DatasetDict, Provenance]:
    task = get_task(name)
    splits = task.splits if splits is SPLITS else splits
    if unknown := [split for split in splits if split not in task.splits]:
        raise RequestError(f"unknown split {unknown[0]!r} of {name}. Choose from {', '.join(task.splits)}.")
    provenance = Provenance(name, task.license, task.credit)
    read, loaded = task.read(splits, provenance), DatasetDict()
    for split in splits:
        records = iter(read[split])
        if (first := next(records, None)) is None:
            raise RequestError(f"{name}: no {split} rows in {', '.join(provenance.files)}. Get the files again.")
        layout, where = replace(task.layout, rules="rules" in first, extras=task.extras), f"{name}, {split}"
        numbered = enumerate(chain([first], records), 1)
        loaded[split] = normalise((record_row(r, layout.cells, task.labels, n, where) for n, r in numbered), layout)
        provenance.rows[split] = len(loaded[split])
        if len(loaded[split]) < task.sizes.get(split, 0):
            provenance.subsets[split] = {"rows": len(loaded[split]), "official": task.sizes[split]}
    provenance.announce()
    return loaded, provenance
