"""Writes that a kill or a full disk cannot leave half done, and scratch space that does not outlive the next run."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from hopsense.core.places import cache_dir

_SCRATCH = ".hopsense-{}.partial"


@contextmanager
def scratch(parent: str | Path | None = None) -> Iterator[Path]:
    """Yield a private, empty folder in `parent` or in TMPDIR, and remove it afterwards.

    A lock beside the folder shows that it is in use. A kill releases the lock, so that the next run removes the folder.
    """
    parent = Path(parent or tempfile.gettempdir())
    _remove_abandoned(parent)
    folder = parent / _SCRATCH.format(secrets.token_hex(8))
    with _held(folder):
        folder.mkdir(0o700)
        yield folder


@contextmanager
def replacing(path: str | Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a temporary path, whose file takes the place of `path` only if the block finishes.

    The file keeps the permissions of the one that it replaces. If it is `private`, only its owner can read it.
    """
    path = Path(path)
    path.parent.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    with scratch(path.parent) as folder:
        yield (partial := folder / path.name)
        with suppress(OSError):  # The file may be new, and a mounted drive may have no permissions.
            partial.chmod(0o600 if private else path.stat().st_mode & 0o777)
        partial.replace(path)


def write_text(path: str | Path, text: str, *, private: bool = False) -> None:
    with replacing(path, private=private) as partial:
        partial.write_text(text, encoding="utf-8")


def follow_umask(*paths: Path) -> None:
    """Give files that a library wrote by way of a private temporary file, as safetensors does, a new file's mode."""
    for path in paths:
        with scratch(path.parent) as folder, suppress(OSError):  # A mounted drive may have no permissions.
            (folder / "sample").touch()  # `os.umask` cannot read the mask without also setting it.
            shutil.copymode(folder / "sample", path)


def remove(path: Path) -> None:
    """Delete a file, a link or a whole folder, if it is there and may be deleted."""
    with suppress(OSError):
        shutil.rmtree(path, ignore_errors=True) if path.is_dir() and not path.is_symlink() else path.unlink()


def remove_leftovers() -> None:
    """Delete what killed runs left in TMPDIR and in the cache."""
    _remove_abandoned(Path(tempfile.gettempdir()))
    for depth in range(3):
        _remove_abandoned(cache_dir(), "*/" * depth)


def _remove_abandoned(parent: Path, below: str = "") -> None:
    for folder in parent.glob(below + _SCRATCH.format("*")):
        with suppress(OSError), _held(folder):  # It fails if the folder is in use, or is another user's.
            pass


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Hold a scratch folder's lock, and then remove the folder and the lock. A forked child leaves both alone."""
    lock, owner = FileLock(folder.with_suffix(".lock"), timeout=0, mode=0o600), os.getpid()
    lock.acquire()
    try:
        yield
    finally:
        if os.getpid() == owner:
            remove(folder)
            lock.release()
            remove(folder.with_suffix(".lock"))
