"""Writes that a kill or a full disk cannot leave half done, with the permissions that the user's umask gives."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a temporary path beside `path`, which takes its place only if the block finishes."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def follow_umask(*paths: Path) -> None:
    """Give files that a library wrote by way of a private temporary file, as safetensors does, a new file's mode."""
    for path in paths:
        sample = path.with_name(f".{path.name}.{os.getpid()}.mode")  # `os.umask` cannot read without also setting
        with suppress(OSError):  # a mounted drive may have no modes
            sample.touch()
            shutil.copymode(sample, path)
        sample.unlink(missing_ok=True)


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8")
