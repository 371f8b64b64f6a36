"""One run at one seed: its checkpoint, and the folder of its results."""

import dataclasses
import json
import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from datasets import Dataset

from hopsense.core.places import file_sha256
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.versions import read_versioned
from hopsense.core.writes import replacing
from hopsense.experiments.comparison import all_scores
from hopsense.experiments.controls import Control
from hopsense.experiments.predictions import Predictions, Predictor
from hopsense.train import grf, mhka
from hopsense.train.run.folder import changed_settings, digest
from hopsense.train.run.record import recipe_of
from hopsense.train.settings.arguments import parse_arguments

FORMAT_VERSION = 1
SCORES_FILE = "scores.json"
_SCRIPTS: dict[str, tuple[Any, Any]] = {"grf": (grf.GRFArguments, grf.main), "mhka": (mhka.MHKAArguments, mhka.main)}


@dataclasses.dataclass
class ScoredRows:
    """The rows that an experiment scores. `available` is the split's official size, or its size before sampling."""

    rows: Dataset
    split: str
    task: str | None
    available: int

    @cached_property
    def fingerprint(self) -> str:
        columns = sorted(set(self.rows.column_names) - {"id", "rules", "subgraph"})
        return digest([self.rows[name][:] for name in columns])


class Trial:
    """Results outlive their checkpoint: a finished trial is skipped even after that is deleted."""

    def __init__(self, model: str, recipe: str | None, settings: dict[str, Any], folder: Path) -> None:
        self.folder = folder
        self._flags = [*filter(None, [recipe]), *(f"--{name}={value}" for name, value in settings.items())]
        arguments, self._main = _SCRIPTS[model]
        try:
            self.args = parse_arguments(arguments, self._flags)
        except ValueError as error:
            raise ValueError(f"{folder.name}: {error}") from None
        self.checkpoint = Path(self.args.output_dir)

    @property
    def record(self) -> dict[str, Any]:
        return read_record(self.folder)

    def check(self, scored: ScoredRows | None) -> None:
        """Refuse a folder that holds the results of anything else."""
        if not (self.folder / SCORES_FILE).exists():
            return
        stored, recipe = self._stored(), recipe_of(self.args)
        for name in "init_from", "dataset":  # the record has only the last name of a folder, which may be gone
            if Path(recipe[name] or "").is_absolute():
                recipe[name] = Path(recipe[name]).name
        changes = [changed_settings(self.record["recipe"], recipe)]
        changes += [f"{name} has changed" for name, sha in self._files.items() if stored["files"].get(name, sha) != sha]
        if scored and stored["splits"].get(scored.split, {}).get("rows", scored.fingerprint) != scored.fingerprint:
            changes.append(f"it was scored on other {scored.split} rows")
        if any(changes):
            raise FileExistsError(
                f"{self.folder} holds another run ({', '.join(filter(None, changes))}). Choose another --out, or "
                f"delete that folder and {self.checkpoint}."
            )

    def train(self, prepare: Callable[[], None]) -> None:
        """Train or resume, after `prepare` has made what the run starts from."""
        if (self.folder / SCORES_FILE).exists():
            if not (self.checkpoint / RECORD_FILE).exists() or read_record(self.checkpoint) != self.record:
                raise FileNotFoundError(
                    f"The checkpoint behind {self.folder} is no longer at {self.checkpoint}. Give its --checkpoints, "
                    f"or delete {self.folder} to run it again."
                )
            return
        prepare()
        self._main(self._flags)
        with replacing(self.folder / RECORD_FILE) as partial:
            shutil.copyfile(self.checkpoint / RECORD_FILE, partial)
        self._store({"format_version": FORMAT_VERSION, "files": self._files, "splits": {}})

    def missing(self, scored: ScoredRows, controls: Sequence[Control]) -> list[Control | None]:
        """The predictions that are still to make. None stands for those with the knowledge intact."""
        return [control for control in (None, *controls) if not self._path(scored, control).exists()]

    def predict(self, scored: ScoredRows, inputs: Dataset, controls: Sequence[Control | None]) -> None:
        """`inputs` are the scored rows as this model reads them."""
        predictor = Predictor(self.checkpoint, inputs)
        for control in controls:
            predictions = predictor(control)
            if control is None:
                stored, scores = self._stored(), all_scores(predictions, scored.rows, scored.task)
                stored["splits"][scored.split] = {"rows": scored.fingerprint, "scores": scores}
                self._store(stored)
            predictions.save(self._path(scored, control))

    def predictions(self, scored: ScoredRows, control: Control | None = None) -> Predictions | None:
        path = self._path(scored, control)
        return Predictions.load(path, scored.rows) if path.exists() else None

    def _path(self, scored: ScoredRows, control: Control | None) -> Path:
        parts = ["predictions", scored.split != "test" and scored.split, control and control.file_name, "txt"]
        return self.folder / ".".join(str(part) for part in parts if part)

    @cached_property
    def _files(self) -> dict[str, str]:
        """The content of each setting that names a file."""
        settings = dataclasses.asdict(self.args)
        paths = {name: settings.get(name) for name in ("train_file", "validation_file", "graph", "rules")}
        return {name: file_sha256(path) for name, path in paths.items() if path and Path(path).is_file()}

    def _stored(self) -> dict[str, Any]:
        return read_versioned(self.folder / SCORES_FILE, FORMAT_VERSION)

    def _store(self, content: dict[str, Any]) -> None:
        with replacing(self.folder / SCORES_FILE) as partial:
            partial.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
