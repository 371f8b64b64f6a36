"""One run at one seed: its checkpoint, and the folder of its results."""

import copy
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from datasets import Dataset

from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.versions import read_versioned
from hopsense.core.writes import write_text
from hopsense.experiments.comparison import all_scores
from hopsense.experiments.controls import Control
from hopsense.experiments.dev_texts import DevTexts
from hopsense.experiments.predictions import Predictions, Predictor
from hopsense.experiments.scored_rows import ScoredRows
from hopsense.train.jobs import grf, mhka
from hopsense.train.run.identity import changes, content_of, identity_of
from hopsense.train.run.loop import run_training
from hopsense.train.settings.arguments import parse_arguments
from hopsense.train.settings.grf import GRFArguments
from hopsense.train.settings.mhka import RULE_PRESETS, MHKAArguments

FORMAT_VERSION = 1
SCORES_FILE = "scores.json"
_JOBS: dict[str, tuple[Any, Any]] = {"grf": (GRFArguments, grf.prepare), "mhka": (MHKAArguments, mhka.prepare)}


class Trial:
    """Results outlive their checkpoint: a finished trial is skipped even after that is deleted."""

    def __init__(
        self, model: str, recipe: str | None, settings: dict[str, Any], folder: Path, prefix_rules: str | None = None
    ) -> None:
        self.folder = folder
        local = prefix_rules and prefix_rules not in RULE_PRESETS and content_of(prefix_rules)
        self._prefix = {"prefix_rules": local or prefix_rules} if prefix_rules else {}
        flags = [*filter(None, [recipe]), *(f"--{name}={value}" for name, value in settings.items())]
        arguments, self._job = _JOBS[model]
        self._dev_texts = DevTexts()
        try:
            self.args = parse_arguments(arguments, flags)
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
        stored = self._stored()
        difference = changes(self.record | {"hashes": stored["files"]}, identity_of(self.args))
        if any(stored["files"].get(name, content) != content for name, content in self._prefix.items()):
            difference = "other prefix_rules"
        if scored and stored["splits"].get(scored.split, {}).get("rows", scored.fingerprint) != scored.fingerprint:
            difference = difference or f"other {scored.split} rows"
        if difference:
            raise FileExistsError(
                f"{self.folder} holds a run with {difference}. Choose another --out, or delete that folder and "
                f"{self.checkpoint}."
            )

    def train(self, prepare: Callable[[], None], keep_dev_texts: bool = False) -> None:
        """Train or resume, after `prepare` has made what the run starts from."""
        if (self.folder / SCORES_FILE).exists():
            if not (self.checkpoint / RECORD_FILE).exists() or read_record(self.checkpoint) != self.record:
                raise FileNotFoundError(
                    f"The checkpoint behind {self.folder} is no longer at {self.checkpoint}. Give its --checkpoints, "
                    f"or delete {self.folder} to run it again."
                )
            return
        prepare()
        job = self._dev_texts.watching(self._job) if keep_dev_texts and self.args.kind == "grf" else self._job
        run_training(copy.deepcopy(self.args), job)  # which fills in what the data decides
        write_text(self.folder / RECORD_FILE, (self.checkpoint / RECORD_FILE).read_text(encoding="utf-8"))
        self._store({"format_version": FORMAT_VERSION, "files": self._prefix, "splits": {}})

    def missing(self, scored: ScoredRows, controls: Sequence[Control]) -> list[Control | None]:
        """The predictions that are still to make. None stands for those with the knowledge intact."""
        return [control for control in (None, *controls) if not self._path(scored, control).exists()]

    def predict(
        self, scored: ScoredRows, inputs: Dataset, controls: Sequence[Control | None], dtype: str | None
    ) -> None:
        """`inputs` are the scored rows as this model reads them."""
        predictor = Predictor(self.checkpoint, inputs, dtype=dtype)
        for control in controls:
            written = None if control else self._dev_texts.find(self.record, inputs)
            predictions = predictor.from_results(written) if written else predictor(control)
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

    def _stored(self) -> dict[str, Any]:
        return read_versioned(self.folder / SCORES_FILE, FORMAT_VERSION)

    def _store(self, content: dict[str, Any]) -> None:
        write_text(self.folder / SCORES_FILE, json.dumps(content, indent=2) + "\n")
