"""Where files are kept, and how one is known by its content."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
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


def database_logs(path: Path) -> list[Path]:
    """Where SQLite keeps a database's latest changes: its write-ahead log and its rollback journal."""
    return [Path(f"{path.resolve()}-{ending}") for ending in ("wal", "journal")]


def is_database(path: Path) -> bool:
    """Whether a file is a SQLite database. The driver is asked, since only it can close one and keep others' locks."""
    if not path.is_file():
        return False
    if any(map(os.path.exists, database_logs(path))):  # The first transaction may not have written the header yet.
        return True
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname not in ("SQLITE_NOTADB", "SQLITE_CANTOPEN")
    return path.stat().st_size > 1  # SQLite takes a shorter file for a new database.


def stamp(paths: Iterable[Path]) -> list[tuple[int, ...]]:
    """What any write to these files changes, even one that puts the old content back. No file is opened."""
    stamps: list[tuple[int, ...]] = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps.append((status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return stamps


def file_sha256(path: str | Path) -> str:
    """Never call this on a database: closing a file drops every lock that the process holds on it."""
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(content: Any) -> str:
    """A short hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:24]
