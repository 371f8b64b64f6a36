"""The data of a training run: a task, a data set repository, or the user's own files."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from datasets import DatasetDict

from hopsense.core.errors import RequestError
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.rows import FileSplit
from hopsense.datasets_scripts.repository.own_rows import read_own_rows
from hopsense.datasets_scripts.repository.store import load_repository
from hopsense.datasets_scripts.tasks.record import Kind
from hopsense.datasets_scripts.tasks.registry import TASKS, get_task, load_task_with_provenance, task_with_columns


def load_splits(
    task: str | None = None,
    *,
    dataset: str | Path | None = None,
    train_file: str | Path | None = None,
    validation_file: str | Path | None = None,
    test_file: str | Path | None = None,
    kind: Kind,
    source_column: str = "source",
    target_column: str = "target",
) -> tuple[DatasetDict, dict[str, Any]]:
    """Return the splits, and their provenance ready for JSON. With `dataset`, `task` names the config.

    Rows that are a task's, or have its columns, also get its `question` and `examples` there.
    """
    named = {"train": train_file, "validation": validation_file, "test": test_file}
    files = {split: path for split, path in named.items() if path}
    if files and (task or dataset):
        raise RequestError("got both files and a task or data set. Give --train_file, or --task, or --dataset.")
    if task and (not dataset or task in TASKS):
        get_task(task, kind)
    if dataset:
        splits, provenance = load_repository(dataset, task, kind, source_column, target_column)
    elif task:
        splits, provenance = load_task_with_provenance(task)
    elif train_file:
        given = {split: FileSplit(path) for split, path in files.items()}
        splits = read_own_rows(given, kind, source_column, target_column)
        provenance = Provenance(rows=dict(splits.num_rows))
        for split, path in files.items():
            provenance.record(path, split)
    else:
        raise RequestError("no training data. Give --task, --dataset or --train_file.")
    known = TASKS.get(provenance.task or "") or task_with_columns(splits["train"].column_names)
    shown = {"question": known.question, "examples": [list(row) for row in known.examples]} if known else {}
    return splits, asdict(provenance) | shown
