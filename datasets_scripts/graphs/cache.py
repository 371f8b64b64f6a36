"""The private cache of built graphs, which keeps only the latest version of each source."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from hopsense.core.places import cache_folder, digest
from hopsense.core.writes import remove, replacing

_OF_RELEASE_0_1 = re.compile(r"[0-9a-f]{16}\.(safetensors|json|lock)|\..+\.\d+\.partial|\.tmp\w{6}")


@contextmanager
def cache_entry(source: Path, version: str, variant: str) -> Iterator[Path]:
    """Lock a source's place in the cache, delete its other versions, and yield the path of this one's graph."""
    folder, slot = cache_folder("graphs"), digest(str(source.resolve()))
    with FileLock(folder / f"{slot}.lock", mode=0o600):
        for path in folder.iterdir():
            is_outdated = path.name.startswith(f"{slot}-") and not path.name.startswith(f"{slot}-{version}-")
            if is_outdated or _OF_RELEASE_0_1.fullmatch(path.name):  # Those copies may hold credentials.
                remove(path)
        if not (note := folder / f"{slot}.source").exists():
            _remove_orphans(folder)
            with replacing(note, private=True) as partial:
                partial.write_bytes(os.fsencode(source.resolve()))
        yield folder / f"{slot}-{version}-{variant}.safetensors"


def source_of(entry: Path) -> Path | None:
    """The source that a file in the cache was built from."""
    with suppress(OSError):
        return Path(os.fsdecode(entry.with_name(f"{entry.name[:24]}.source").read_bytes()))
    return None


def _remove_orphans(folder: Path) -> None:
    """The graph of a source that was moved or deleted would otherwise stay for ever."""
    for note in folder.glob(f"{'[0-9a-f]' * 24}.source"):
        if (source := source_of(note)) and not os.path.lexists(source):
            for path in folder.glob(f"{note.stem}*"):
                remove(path)
