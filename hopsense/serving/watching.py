"""Knowledge that is read again when its files change."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

Value = TypeVar("Value")
Stamp = list[tuple[str, int, int, int]]

# An editor may still be writing, and a second edit within one tick of the clock would leave the same stamp.
_QUIET_SECONDS = 0.05
_MOST_WAITS = 20  # a busy database is never quiet, and is read as of one moment


class UnreadableError(OSError):
    """The server's own knowledge cannot be read. The request is not at fault."""


class Watched(Generic[Value]):
    """What `read` makes of some files or folders. After an edit that breaks them, there is no answer from the old."""

    def __init__(self, paths: Sequence[Path], read: Callable[[], Value]) -> None:
        self._paths, self._read = paths, read
        self._load()

    def is_stale(self) -> bool:
        return self._stamp() != self._loaded

    def current(self) -> Value:
        if self.is_stale():
            try:
                self._load()
            except (ValueError, OSError) as error:
                raise UnreadableError(f"{self._paths[0].name} has changed, and cannot be read: {error}") from error
        return self.value

    def _load(self) -> None:
        stamp = self._stamp()
        for _ in range(_MOST_WAITS):
            time.sleep(_QUIET_SECONDS)
            if (now := self._stamp()) == stamp:
                break
            stamp = now
        self.value = self._read()
        self._loaded = stamp

    def _stamp(self) -> Stamp:
        stamp = []
        for path in self._paths:
            for file in sorted(os.scandir(path), key=os.fspath) if path.is_dir() else [path]:
                with suppress(OSError):
                    status = file.stat()
                    stamp.append((os.fspath(file), status.st_ino, status.st_size, status.st_mtime_ns))
        return stamp


def graph_files(source: str) -> list[Path]:
    """A graph's file or folder, a database's log of recent changes, and the file of corrections."""
    from hopsense.datasets_scripts.graphs.corrections import SUFFIX
    from hopsense.datasets_scripts.graphs.sqlite import log_of

    path = Path(source).expanduser()
    path = path.resolve() if path.name in ("", "..") else path
    return [path, log_of(path), *(path.with_name(path.name + end) for end in (SUFFIX, SUFFIX.replace("yaml", "yml")))]
