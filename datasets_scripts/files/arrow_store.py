"""Rows in, a memory-mapped `Dataset` out, whose fingerprint is its content, so that `map` caches across runs."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from datasets import Dataset, DatasetInfo, Features
from datasets.table import MemoryMappedTable

from hopsense.core.places import cache_folder, digest, file_sha256
from hopsense.core.writes import remove, scratch

_BATCH = 1000


def store_rows(rows: Iterable[dict[str, Any]], features: Features, folder: Path | None = None) -> Dataset:
    """Stream rows into an Arrow file in the cache. A user's rows go in a `folder` from `version_folder`."""
    root, schema, rows = cache_folder("datasets"), features.arrow_schema, iter(rows)
    with scratch(root) as partial:
        with pa.ipc.new_stream(str(written := partial / "rows.arrow"), schema) as writer:
            while batch := list(islice(rows, _BATCH)):
                writer.write_batch(pa.RecordBatch.from_pylist(batch, schema))
        fingerprint = file_sha256(written)[:16]
        path = (folder or root) / fingerprint / written.name
        if not path.is_file():
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            written.chmod(0o600)
            written.replace(path)
    return Dataset(MemoryMappedTable.from_file(str(path)), DatasetInfo(features=features), fingerprint=fingerprint)


def version_folder(origin: Any, version: Any, parent: Path | None = None) -> Path:
    """The folder for all that is made from one version of the user's data. Those of its other versions are removed."""
    folder = (parent or cache_folder("datasets")) / f"{digest(origin)[:16]}-{digest(version)[:16]}"
    for older in set(folder.parent.glob(f"{folder.name[:16]}-*")) - {folder}:
        remove(older)
    folder.mkdir(0o700, exist_ok=True)
    return folder


def file_folder(path: str | Path) -> Path:
    return version_folder(str(Path(path).resolve()), file_sha256(path))


def folder_of(rows: Dataset) -> Path:
    """Where to keep what is made from these rows, so that it goes when they do."""
    files = [Path(file["filename"]) for file in rows.cache_files]
    if files and files[0].is_relative_to(cache_folder("datasets")):
        return files[0].parent
    return version_folder(rows._fingerprint, None)
