"""Opening a built graph's safetensors file."""

import json
import mmap
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from hopsense.modeling.graph.graph_builder import DTYPES, FORMAT_VERSION, Arrays
from hopsense.modeling.grf.versions import check_version

METADATA_KEY = "hopsense_graph"


def map_graph(path: Path) -> tuple[Arrays, dict[str, Any]]:
    """The arrays and the header. The safetensors library copies what it reads, so these are views by its table."""
    if not path.is_file():
        raise FileNotFoundError(f"There is no graph file at {path}.")
    try:
        memory = _map_a_copy(path)
        start = 8 + int.from_bytes(memory[:8], "little")
        table = json.loads(memory[8:start] if start <= len(memory) else b"")
        metadata = table.pop("__metadata__", None) or {}
        size = start + max((entry["data_offsets"][1] for entry in table.values()), default=0)
        if size != len(memory):
            raise ValueError(f"it has {len(memory):,} of {size:,} bytes")
        header = json.loads(metadata.get(METADATA_KEY, "null"))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{path} is truncated, or not a built graph ({error}). Build or fetch it again.") from error
    if header is None:
        raise ValueError(f"{path} holds tensors but no graph. `hopsense graph build` makes one.")
    check_version(header["format_version"], FORMAT_VERSION, path)
    return {
        key: np.frombuffer(memory, dtype, table[key]["shape"][0], start + table[key]["data_offsets"][0])
        for key, dtype in DTYPES[header["format_version"]].items()
    }, header


def _map_a_copy(path: Path) -> mmap.mmap:
    """`cp` rewrites a file in place, which kills whoever has it mapped. Nobody can rewrite a file with no name."""
    with path.open("rb") as file, tempfile.TemporaryFile() as copy:
        written = os.fstat(file.fileno()).st_mtime_ns
        try:
            shutil.copyfileobj(file, copy, 1 << 20)
            copy.flush()
        except OSError as error:
            raise OSError(
                f"Could not copy {path} to {tempfile.gettempdir()}: {error}. Make room, or set TMPDIR."
            ) from None
        if os.fstat(file.fileno()).st_mtime_ns != written:
            raise ValueError("it changed while it was read")
        return mmap.mmap(copy.fileno(), 0, access=mmap.ACCESS_READ)
