"""Rows in, a memory-mapped `Dataset` out, whose fingerprint is its content, so that `map` caches across runs."""

import tempfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from datasets import Dataset, DatasetInfo, Features
from datasets.table import MemoryMappedTable

from hopsense.core.places import cache_dir, file_sha256

_BATCH = 1000


def store_rows(rows: Iterable[dict[str, Any]], features: Features) -> Dataset:
    """Stream rows into an Arrow file in the cache. Labels are already integers."""
    root = cache_dir() / "datasets"
    root.mkdir(parents=True, exist_ok=True)
    schema, rows = features.arrow_schema, iter(rows)
    with tempfile.TemporaryDirectory(dir=root, prefix=".partial-") as scratch:
        partial = Path(scratch) / "rows.arrow"
        with pa.ipc.new_stream(str(partial), schema) as writer:
            while batch := list(islice(rows, _BATCH)):
                writer.write_batch(pa.RecordBatch.from_pylist(batch, schema))
        fingerprint = file_sha256(partial)[:16]
        path = root / fingerprint / partial.name
        if not path.is_file():
            path.parent.mkdir(exist_ok=True)
            partial.replace(path)
    return Dataset(MemoryMappedTable.from_file(str(path)), DatasetInfo(features=features), fingerprint=fingerprint)
