"""Where files are kept, and how one is known by its content."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any


def cache_dir() -> Path:
    """Where downloads, built graphs and data sets are kept: `HOPSENSE_CACHE`, else `hopsense` under `HF_HOME`."""
    if folder := os.environ.get("HOPSENSE_CACHE"):
        return Path(folder).expanduser()
    home = os.environ.get("HF_HOME") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "huggingface"
    return Path(home).expanduser() / "hopsense"


def cache_folder(part: str) -> Path:
    """A part of the cache, such as `graphs`. It holds copies of the user's data, so only its owner can open it."""
    folder = cache_dir() / part
    for path in folder.parent, folder:
        path.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):  # A mounted drive may have no permissions.
        folder.chmod(0o700)
    return folder


def data_dir() -> Path | None:
    """The folder that `HOPSENSE_DATA` names."""
    if not (folder := os.environ.get("HOPSENSE_DATA")):
        return None
    if not Path(folder).expanduser().is_dir():
        raise NotADirectoryError(f"HOPSENSE_DATA is {folder}, which is not a folder. Correct it or unset it.")
    return Path(folder).expanduser()


def is_offline() -> bool:
    values = (os.environ.get(name, "").lower() for name in ("HOPSENSE_OFFLINE", "HF_HUB_OFFLINE"))
    return any(value in ("1", "on", "true", "yes") for value in values)


def file_sha256(path: str | Path) -> str:
    """Never call this on a database: closing a file drops every lock that the process holds on it."""
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(content: Any) -> str:
    """A short hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:24]
