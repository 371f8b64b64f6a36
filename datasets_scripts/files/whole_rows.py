"""Kept until the command line reads `Batch.cells`."""

from typing import Any

from hopsense.datasets_scripts.files.batches import read_batch


def whole_rows(path: Any, columns: Any = ()) -> Any:
    return read_batch(path, columns or None).cells
