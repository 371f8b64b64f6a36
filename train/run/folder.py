"""A run's output folder: resumed or refused, never overwritten unasked, and whole after a kill at any moment.

While a run lasts, everything that it writes is under `in-progress/`. The checkpoint moves up when it is complete.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from safetensors import SafetensorError

from hopsense.core.places import file_sha256
from hopsense.core.records import RECORD_FILE, WORK_FOLDER, read_record
from hopsense.core.writes import follow_umask, write_text
from hopsense.hub.checkpoints import read_settings
from hopsense.train.run.identity import Identity, by_name, changes

_COMPLETE = "complete"
_LOCK = ".hopsense.lock"


class RunFolder:
    def __init__(self, path: str | Path, identity: Identity, overwrite: bool) -> None:
        self.path, self.identity, self.overwrite = Path(path), identity, overwrite
        self.work = self.path / WORK_FOLDER

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The system frees the lock when its process ends, so a kill leaves none to clear."""
        is_new = not self.path.exists()
        if not is_new and not self.path.is_dir():
            raise FileExistsError(f"{self.path} is a file. Give a folder as --output_dir.")
        if not is_new and not os.access(self.path, os.W_OK):  # it may hold this run, finished
            yield
            return
        lock = FileLock(self.path / _LOCK)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise FileExistsError(
                f"Another run is using {self.path}. Wait for it to end, or choose another --output_dir."
            ) from None
        try:
            yield
        finally:
            with suppress(OSError):
                (self.path / _LOCK).unlink()
                if is_new:
                    self.path.rmdir()  # if the run left nothing
            lock.release()

    def check(self) -> None:
        """Refuse a folder that holds anything but this run. This is quick, so it comes before the data is read."""
        if (earlier := self._earlier()) is None:
            if self.path.is_dir() and any(entry.name not in (WORK_FOLDER, _LOCK) for entry in self.path.iterdir()):
                raise FileExistsError(f"{self.path} holds files that are not a run of ours. Choose an empty folder.")
        elif difference := changes(earlier, self.identity):
            self._refuse(difference)

    def first_released_start(self) -> Identity | None:
        """How hopsense 0.1 recorded this very run, if it began it."""
        earlier = self._earlier()
        if not earlier or not by_name(earlier) or changes(earlier, self.identity):
            return None
        return None if "scores" in earlier and self.overwrite else {"recipe": earlier["recipe"]}

    def finished_record(self, inputs: str) -> dict[str, Any] | None:
        """The record of this very run, if it is done. `inputs` is a hash of the data and knowledge as loaded."""
        earlier = self._earlier()
        if earlier is not None and earlier["inputs"] != inputs:
            self._refuse("the same settings but other data or knowledge")
        return earlier if earlier is not None and "scores" in earlier and not self.overwrite else None

    def begin(self, start: dict[str, Any]) -> None:
        """Keep the points to resume from if they are this run's, and clear away what a kill left half written."""
        earlier = self._earlier()
        if (
            not earlier
            or "scores" in earlier
            or earlier["inputs"] != start["inputs"]
            or changes(earlier, self.identity)
        ):
            shutil.rmtree(self.work, ignore_errors=True)
        write_text(self.work / RECORD_FILE, json.dumps(start))
        self.keep_only(self._complete_steps())
        self._check_points()

    def _check_points(self) -> None:
        """`Trainer` would resume without a missing file, and from one with changed bytes."""
        for point in map(self.point, sorted(self._complete_steps(), reverse=True)):
            for line in (point / _COMPLETE).read_text(encoding="utf-8", errors="replace").splitlines():
                checksum, _, name = line.partition("  ")
                if not (point / name).is_file() or file_sha256(point / name) != checksum:
                    raise self.damaged(point, f"{name} is missing, or is not as it was written")
        if (best := self._best_point()) and not (best / _COMPLETE).exists():
            raise ValueError(f"The best step so far, {best}, is gone. Delete {self.work} to start again.")

    def _best_point(self) -> Path | None:
        last = self.last_point()
        step = last and read_settings(last / "trainer_state.json").get("best_global_step")
        return self.point(step) if step else None

    def damaged(self, point: Path, cause: object) -> ValueError:
        earlier = [step for step in self._complete_steps() if self.point(step) != point]
        if earlier and point == self.last_point():
            return ValueError(f"{point} is damaged: {cause}. Delete that folder to resume from step {max(earlier)}.")
        return ValueError(f"{point} is damaged: {cause}. Delete {self.work} to start again.")

    def drop_leftovers(self) -> None:
        """A finished run keeps no optimiser state, even if it was killed while clearing that away."""
        shutil.rmtree(self.work, ignore_errors=True)

    def point(self, step: int) -> Path:
        return self.work / f"checkpoint-{step}"

    def last_point(self) -> Path | None:
        steps = self._complete_steps()
        return self.point(max(steps)) if steps else None

    def mark_complete(self, step: int) -> None:
        """The mark lists the point's files as `sha256sum` does."""
        point = self.point(step)
        follow_umask(*point.rglob("*.safetensors"))
        files = sorted(path for path in point.rglob("*") if path.is_file() and path.name != _COMPLETE)
        write_text(point / _COMPLETE, "".join(f"{file_sha256(f)}  {f.relative_to(point).as_posix()}\n" for f in files))

    def keep_only(self, steps: Iterable[int | None]) -> None:
        kept = {self.point(step) for step in steps if step is not None}
        for folder in set(self.work.glob("checkpoint-*")) - kept:
            (folder / _COMPLETE).unlink(missing_ok=True)
            shutil.rmtree(folder)

    @contextmanager
    def finishing(self, record: dict[str, Any]) -> Iterator[Path]:
        """Yield a folder for the finished checkpoint, then move its files up, the record last."""
        staged = self.work / "finished"
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir()
        with self.writing():
            yield staged
            follow_umask(*staged.rglob("*.safetensors"))
            names = sorted(entry.name for entry in staged.iterdir())
            (staged / RECORD_FILE).write_text(json.dumps(record | {"files": names}, indent=2) + "\n", encoding="utf-8")
        outdated = read_record(self.path).get("files", []) if (self.path / RECORD_FILE).exists() else []
        for entry in self.path.iterdir():
            if entry.is_dir() and entry.name in (*names, *outdated):
                shutil.rmtree(entry)
            elif entry.name in outdated and entry.name not in names:
                entry.unlink()
        for name in *names, RECORD_FILE:
            (staged / name).replace(self.path / name)
        (self.work / RECORD_FILE).unlink()
        shutil.rmtree(self.work)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Each library reports a full disk in its own way."""
        try:
            yield
        except (OSError, RuntimeError, SafetensorError) as error:
            free = shutil.disk_usage(self.path).free / 1e9
            raise OSError(
                f"Could not write to {self.path}, which has {free:.1f} GB free ({error}). What was saved before is "
                "whole: make room, and run the same command to resume."
            ) from error

    def _complete_steps(self) -> list[int]:
        return [int(path.parent.name.split("-")[1]) for path in self.work.glob(f"checkpoint-*/{_COMPLETE}")]

    def _earlier(self) -> dict[str, Any] | None:
        return next((read_record(folder) for folder in (self.work, self.path) if (folder / RECORD_FILE).exists()), None)

    def _refuse(self, difference: str) -> None:
        if not self.overwrite:
            raise FileExistsError(
                f"{self.path} holds a run with {difference}. Choose another --output_dir (with --init_from to go on "
                "from a finished run), or pass --overwrite."
            )
