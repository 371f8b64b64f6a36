"""A run's output folder: resumed or refused, never overwritten unasked, and whole after a kill at any moment.

While a run lasts, everything that it writes is under `in-progress/`. The checkpoint moves up when it is complete.
"""

import json
import logging
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from safetensors import SafetensorError

from hopsense.core.errors import StoredFormatError
from hopsense.core.outputs import check_output
from hopsense.core.places import file_sha256
from hopsense.core.records import FORMAT_VERSION, RECORD_FILE, WORK_FOLDER, read_record
from hopsense.core.writes import follow_umask, remove, write_text
from hopsense.hub.checkpoints import read_settings
from hopsense.train.run.identity import BATCH_SIZE, Identity, input_paths

logger = logging.getLogger(__name__)

_COMPLETE = "complete"
_LOCK = ".hopsense.lock"
_CURVES = "runs"  # TensorBoard writes here, under `Trainer`'s folder.


class RunFolder:
    def __init__(self, identity: Identity) -> None:
        self.identity, self.path, self.overwrite = identity, Path(identity.args.output_dir), identity.args.overwrite
        self.work = self.path / WORK_FOLDER
        check_output(self.path, *input_paths(identity.args).values())
        if (self.work / RECORD_FILE).exists() and read_record(self.work)["format_version"] < FORMAT_VERSION:
            raise FileExistsError(
                f"{self.path} holds an unfinished run of hopsense 0.1, which is left as it is. To finish it, install "
                "the release that began it in another environment and repeat the command there; the checkpoint will "
                f"open here. To start again, choose another --output_dir or delete {self.work}."
            )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The system frees the lock when its process ends, so a kill leaves none to clear."""
        is_new, lock = not self.path.exists(), FileLock(self.path / _LOCK)
        if not is_new and not self.path.is_dir():
            raise FileExistsError(f"{self.path} is a file. Give a folder as --output_dir.")
        try:
            if is_new or os.access(self.path, os.W_OK):  # A read-only folder may hold this run, finished.
                lock.acquire(blocking=False)
        except Timeout:
            raise FileExistsError(f"Another run is using {self.path}. Wait, or choose another --output_dir.") from None
        try:
            yield
        finally:
            with suppress(OSError):
                (self.path / _LOCK).unlink()
                if is_new:
                    self.path.rmdir()  # This succeeds only if the run left nothing.
            lock.release()

    def check(self) -> None:
        """Refuse a folder that holds anything but this run. This is quick, so it comes before the data is read."""
        if earlier := self._earlier():
            self._refuse(self.identity.changes(earlier))
        elif {*self.path.glob("*"), *self.work.glob("[!.]*")} - {self.work, self.path / _LOCK}:
            raise FileExistsError(f"{self.path} holds files that are not a run of ours. Choose an empty folder.")

    def begun_batch_size(self) -> int | None:
        """The batch size of this run, if it is to be resumed."""
        earlier = self._earlier()
        resumes = earlier and "scores" not in earlier and self.last_point() and not self.identity.changes(earlier)
        return earlier["recipe"].get(BATCH_SIZE) if resumes else None

    def is_finished(self, start: dict[str, Any], files: dict[str, str]) -> bool:
        """Whether the folder holds this run, finished. An earlier release read knowledge in its own way, so its run
        is known by the hashes of its data `files` and of its local inputs alone."""
        earlier = self._earlier()
        is_older = "contents" in earlier and earlier["format_version"] < FORMAT_VERSION
        if earlier and (earlier["data"]["files"] != files if is_older else earlier["inputs"] != start["inputs"]):
            self._refuse("the same settings but other data or knowledge")
        return "scores" in earlier and not self.overwrite

    def begin(self, start: dict[str, Any]) -> None:
        """Keep the points to resume from if they are this run's, and clear away what a kill left half written."""
        earlier = self._earlier()
        if "scores" in earlier or earlier.get("inputs") != start["inputs"] or self.identity.changes(earlier):
            self.drop_leftovers()
        write_text(self.work / RECORD_FILE, json.dumps(start))
        self.keep_only(steps := self._complete_steps())
        for step in reversed(steps):  # `Trainer` would resume without a missing file, or with changed bytes.
            for line in (self.point(step) / _COMPLETE).read_text(encoding="utf-8", errors="replace").splitlines():
                checksum, _, name = line.partition("  ")
                if not (file := self.point(step) / name).is_file() or file_sha256(file) != checksum:
                    remedy = f"it to resume from step {steps[0]}" if step > steps[0] else f"{self.work} to start again"
                    raise StoredFormatError(
                        f"{self.point(step)} is damaged: {name} is gone or changed. Delete {remedy}."
                    )
        if last := self.last_point():
            if (best := read_settings(last / "trainer_state.json").get("best_global_step")) and best not in steps:
                raise StoredFormatError(
                    f"The best step, {self.point(best)}, is gone. Delete {self.work} to start again."
                )
            logger.info(f"Resuming from {last}.")

    def drop_leftovers(self) -> None:
        """Delete the work folder. Its record goes last, so that what a kill leaves is still known as ours."""
        self.keep_only([])
        for entry in sorted(self.work.glob("*"), key=lambda entry: entry.name == RECORD_FILE):
            remove(entry)
        remove(self.work)

    def point(self, step: int) -> Path:
        return self.work / f"checkpoint-{step}"

    def last_point(self) -> Path | None:
        return self.point(steps[-1]) if (steps := self._complete_steps()) else None

    def mark_complete(self, step: int) -> None:
        """The mark lists the point's files as `sha256sum` does."""
        point = self.point(step)
        follow_umask(*point.rglob("*.safetensors"))
        files = sorted(path for path in point.rglob("*") if path.is_file() and path.name != _COMPLETE)
        write_text(point / _COMPLETE, "".join(f"{file_sha256(f)}  {f.relative_to(point).as_posix()}\n" for f in files))

    def keep_only(self, steps: Iterable[int | None]) -> None:
        for folder in set(self.work.glob("checkpoint-*")) - {self.point(step) for step in steps if step is not None}:
            (folder / _COMPLETE).unlink(missing_ok=True)
            shutil.rmtree(folder)

    @contextmanager
    def finishing(self, record: dict[str, Any]) -> Iterator[Path]:
        """Yield a folder for the finished checkpoint, then move its files up, the record last."""
        remove(staged := self.work / "finished")
        staged.mkdir()
        with self.writing():
            yield staged
            follow_umask(*staged.rglob("*.safetensors"))
            names = sorted(entry.name for entry in staged.iterdir())
            (staged / RECORD_FILE).write_text(json.dumps(record | {"files": names}, indent=2) + "\n", encoding="utf-8")
        if (self.work / _CURVES).is_dir():
            shutil.copytree(self.work / _CURVES, self.path / _CURVES, dirs_exist_ok=True)
        outdated = read_record(self.path).get("files", []) if (self.path / RECORD_FILE).exists() else []
        for entry in self.path.iterdir():
            if entry.is_dir() if entry.name in names else entry.name in outdated:
                remove(entry)
        for name in *names, RECORD_FILE:
            (staged / name).replace(self.path / name)
        (self.work / RECORD_FILE).unlink()
        shutil.rmtree(self.work)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Explain an error that leaves a point half written, since each library reports a full disk in its own way."""
        try:
            yield
        except (OSError, RuntimeError, SafetensorError) as error:
            points = *self.work.glob("checkpoint-*"), *self.work.glob("finished")
            if all((point / _COMPLETE).exists() for point in points):
                raise
            raise OSError(
                f"Could not write to {self.path}, which has {shutil.disk_usage(self.path).free / 1e9:.1f} GB free "
                f"({error}). What was saved before is whole: make room, and run the same command to resume."
            ) from error

    def _complete_steps(self) -> list[int]:
        return sorted(int(path.parent.name.split("-")[1]) for path in self.work.glob(f"checkpoint-*/{_COMPLETE}"))

    def _earlier(self) -> dict[str, Any]:
        return next((read_record(folder) for folder in (self.work, self.path) if (folder / RECORD_FILE).exists()), {})

    def _refuse(self, difference: str) -> None:
        if difference and not self.overwrite:
            raise FileExistsError(
                f"{self.path} holds a run with {difference}. Choose another --output_dir (with --init_from to go on "
                "from a finished run), or pass --overwrite."
            )
