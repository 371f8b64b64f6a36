"""The guard that keeps a command from writing over what it reads."""

import os
from contextlib import suppress
from pathlib import Path

from hopsense.core.errors import RequestError

# What belongs to a source although it lies beside it: a database's logs, and the file of corrections.
_COMPANIONS = ("-wal", "-journal", "-shm", ".hopsense.yaml", ".hopsense.yml")


def _files_of(source: str | Path) -> list[Path]:
    """A file or folder, the files directly in it, and its companions, which need not exist. Nothing is opened."""
    path = Path(os.path.abspath(Path(source).expanduser()))  # noqa: PTH100 (a link has companions of its own)
    companions = [Path(f"{each}{end}") for each in (path, os.path.realpath(path)) for end in _COMPANIONS]
    return [path, *sorted(path.glob("*")), *dict.fromkeys(companions)]


def check_output(output: str | Path | None, *inputs: str | Path | None) -> None:
    """Refuse to write a file or folder that is an input under any name, lies inside one, or holds one.

    An input that is None or is not on disk, such as a Hub id, is passed over. Standard input always counts. No file is
    opened, because closing a database's file would drop the locks that this process holds on it.
    """
    if not output:
        return
    target = Path(output).expanduser()
    if target.exists() and not (target.is_file() or target.is_dir()):
        raise RequestError(f"The output {output} is a device or a pipe. Give a file, or leave the output out.")
    for source in filter(None, (*inputs, "/dev/stdin")):
        if os.path.exists(os.path.expanduser(source)) and any(  # noqa: PTH110, PTH111 (these take any text)
            _is_within(target, file) or _is_within(file, target) for file in _files_of(source)
        ):
            raise RequestError(f"Writing {output} would change or replace the input {source}. Choose another output.")


def _is_within(inner: Path, outer: Path) -> bool:
    """Files are compared by identity as well as by name, for hard links and for disks that ignore case."""
    real, outer = Path(os.path.realpath(inner)), Path(os.path.realpath(outer))
    for place in real, *real.parents:
        with suppress(OSError):
            if place == outer or place.samefile(outer):
                return True
    return False
