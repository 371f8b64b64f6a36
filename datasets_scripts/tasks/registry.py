"""The tasks by name, and their rows as `DatasetDict`s."""

from collections.abc import Sequence
from importlib import import_module
from itertools import chain

from datasets import DatasetDict

from hopsense.datasets_scripts.files import features
from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.tasks import NAMES
from hopsense.datasets_scripts.tasks.record import SPLITS, Kind, Task

TASKS: dict[str, Task] = {name: import_module(f"{__package__}.{name}").TASK for name in NAMES}


def task_names(kind: Kind | None = None) -> list[str]:
    return [name for name, task in TASKS.items() if kind in (None, task.kind)]


def get_task(name: str, kind: Kind | None = None) -> Task:
    """A task's record. Given a `kind`, a task of the other kind is refused."""
    choices = ", ".join(task_names(kind))
    if name not in TASKS:
        raise ValueError(f"unknown task {name!r}. Choose from {choices}.")
    if kind not in (None, TASKS[name].kind):
        raise ValueError(f"{name} is a {TASKS[name].kind} task, and this model is for {kind}. Choose from {choices}.")
    return TASKS[name]


def load_task(name: str, splits: Sequence[str] = SPLITS) -> DatasetDict:
    """Load a task, such as `eg`: from `HOPSENSE_DATA` where it has the files, else from the publisher.

    A split that is smaller than the official one is announced. Naming `splits` spares the others' downloads.
    """
    return load_task_with_provenance(name, splits)[0]


def load_task_with_provenance(name: str, splits: Sequence[str] = SPLITS) -> tuple[DatasetDict, Provenance]:
    task = get_task(name)
    splits = task.splits if splits is SPLITS else splits
    if unknown := [split for split in splits if split not in task.splits]:
        raise ValueError(f"unknown split {unknown[0]!r} of {name}. Choose from {', '.join(task.splits)}.")
    provenance = Provenance(name, task.license, task.credit)
    read, loaded = task.read(splits, provenance), DatasetDict()
    for split in splits:
        rows = iter(read[split])
        if (first := next(rows, None)) is None:
            raise ValueError(f"{name}: no {split} rows in {', '.join(provenance.files)}. Get the files again.")
        columns = features.with_rules(task.features) if "rules" in first else task.features
        loaded[split] = store_rows(({"rules": [], **row} for row in chain([first], rows)), columns)
        provenance.rows[split] = len(loaded[split])
        if len(loaded[split]) < task.sizes.get(split, 0):
            provenance.subsets[split] = {"rows": len(loaded[split]), "official": task.sizes[split]}
    provenance.announce()
    return loaded, provenance
