"""Opening a built graph's safetensors file."""

import json
import mmap
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from hopsense.core.errors import StoredFormatError
from hopsense.core.versions import check_version
from hopsense.modeling.graph.graph_builder import DTYPES, FORMAT_VERSION, Arrays
from hopsense.modeling.graph.values import THING, plain_value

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
        raise StoredFormatError(f"{path} is truncated, or not a built graph ({error}). Build it again.") from error
    if header is None:
        raise StoredFormatError(f"{path} holds tensors but no graph. `hopsense graph build` makes one.")
    check_version(header["format_version"], FORMAT_VERSION, path)
    arrays = {
        key: np.frombuffer(memory, DTYPES[key], entry["shape"][0], start + entry["data_offsets"][0])
        for key, entry in table.items()
    }
    return _upgraded(arrays, header) if header["format_version"] == 1 else (arrays, header)


def _upgraded(arrays: Arrays, header: dict[str, Any]) -> tuple[Arrays, dict[str, Any]]:
    """Format 1 held only a node's name. The graph keeps its fingerprint, by which a checkpoint knows it."""
    offsets, text = arrays["name_offsets"], arrays["name_bytes"]
    count = len(offsets) - 1
    types, values = np.full(count, THING), np.full(count, np.nan)
    for node in np.flatnonzero(np.isin(text[offsets[:-1]], list(b"-.0123456789"))):
        _, types[node], values[node] = plain_value(text[offsets[node] : offsets[node + 1]].tobytes().decode())
    added = {"value_types": types, "values": values, "main_kinds": np.full(count, -1)}
    added |= {"alias_concepts": np.zeros(0), "member_offsets": np.zeros(1), "members": np.zeros(0)}
    arrays = arrays | {key: array.astype(DTYPES[key]) for key, array in added.items()}
    return arrays, header | {"format_version": FORMAT_VERSION, "kinds": [], "descriptions": {}}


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
