"""Reading a source again when its files change. The files are never opened here, which would drop SQLite's locks."""

import asyncio
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.places import is_database
from hopsense.core.text import mask_passwords
from hopsense.datasets_scripts.graphs.formats import watched_files
from hopsense.service.sources import Source

Stamp = dict[str, tuple[int, ...]]

_QUIET_SECONDS, _MOST_WAITS = 0.1, 20
_SETTLED_SECONDS = 2  # Until then, a coarse clock or a commit under way can hide a change, so a file is read once more.


class Watcher:
    """Keeps a source's `current` version up to date, on a thread of its own.

    Attributes:
        fault: The HTTP status and the cause, for as long as the files cannot be used. The old version is then void.
    """

    def __init__(self, source: Source) -> None:
        self.source, self._path = source, Path(source.path).expanduser()
        self.fault: tuple[int, str] | None = None
        self._read_at: Stamp | None = None
        self._thread = ThreadPoolExecutor(1, "hopsense-source")
        self._check: Future[None] | None = None

    async def refresh(self) -> None:
        """Wait for a check that begins after this call. Callers share one that has not begun yet."""
        if self._check is None or self._check.running() or self._check.done():
            self._check = self._thread.submit(self.check)
        await asyncio.shield(asyncio.wrap_future(self._check))

    def check(self) -> None:
        try:
            if self.fault or self._stamp(time.time()) != self._read_at:
                self._read()
            self.fault = None
        except Exception as error:  # Whatever went wrong, there must be no answer from the old version.
            self.fault = 422 if isinstance(error, RequestError) else 503, mask_passwords(str(error))

    def _read(self) -> None:
        """Take a version only if nothing wrote it meanwhile. A database may be busy, and is read in one transaction."""
        for _ in range(_MOST_WAITS):
            stamp = self._stamp(now := time.time())
            time.sleep(_QUIET_SECONDS)
            if _is_being_rewritten(stamp):
                continue
            is_atomic = is_database(self._path)
            if is_atomic or stamp == self._stamp(now):
                version = self.source.read()
                if is_atomic or stamp == self._stamp(now):
                    self.source.current, self._read_at = version, stamp
                    return
        raise SourceError(f"{self.source.path} is still being written. Try again when its writer has finished.")

    def _stamp(self, now: float) -> Stamp:
        """A restored backup keeps its modification time, but not its change time, which readers alter on a log."""
        stamp: Stamp = {}
        for file in *watched_files(self._path), *map(Path, filter(None, [self.source.corrections])):
            with suppress(OSError):
                status, is_log = file.stat(), file.name.endswith("-wal")
                changed = status.st_mtime_ns if is_log else status.st_ctime_ns
                if file.is_file() and (status.st_size or not is_log) and not file.name.endswith("-journal"):
                    is_settled = now - changed / 1e9 > _SETTLED_SECONDS
                    stamp[os.path.realpath(file)] = status.st_size, status.st_mtime_ns, changed, is_settled
        return stamp


def _is_being_rewritten(stamp: Stamp) -> bool:
    """Whether a process has a file open only to write it, as `cp` and `>` do. Only Linux tells the mode."""
    held = (file for process in psutil.process_iter(["open_files"]) for file in process.info["open_files"] or ())
    return any(file.path in stamp and getattr(file, "mode", "") == "w" for file in held)
