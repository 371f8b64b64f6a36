"""One run at one seed: its checkpoint, and the folder of its results."""

import json
import logging
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from datasets import Dataset

from hopsense.core.errors import RequestError
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.versions import read_versioned
from hopsense.core.writes import write_text
from hopsense.datasets_scripts.repository.rule_prefix import export_with_rule_prefix
from hopsense.datasets_scripts.repository.samples import rows_fingerprint
from hopsense.datasets_scripts.repository.store import load_repository
from hopsense.experiments.comparison import all_scores
from hopsense.experiments.controls import Control
from hopsense.experiments.predictions import BaselinePredictor, Predictions, Predictor
from hopsense.experiments.run_sets import Run
from hopsense.experiments.scored_rows import ScoredRows
from hopsense.train.baseline import BaselineArguments
from hopsense.train.comet import CometArguments
from hopsense.train.grf import GRFArguments
from hopsense.train.jobs import grf
from hopsense.train.mhka import RULE_PRESETS, MHKAArguments
from hopsense.train.run.identity import Identity, content_of, public_name
from hopsense.train.run.loop import run_training
from hopsense.train.run.trainer import Job
from hopsense.train.settings.arguments import RunArguments, parse_arguments
from hopsense.train.settings.flags import as_flags

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1
SCORES_FILE = "scores.json"
ARGUMENTS: dict[str, type[RunArguments]] = {
    each.kind: each for each in (GRFArguments, MHKAArguments, BaselineArguments, CometArguments)
}


class Trial:
    """Results outlive their checkpoint: a finished trial is skipped even after that is deleted."""

    def __init__(self, run: Run, settings: dict[str, Any], folder: Path, start: "Trial | None") -> None:
        self.run, self.folder, self.start, rules = run, folder, start, run.prefix_rules
        self.checkpoint, self.controls = Path(settings["output_dir"]), [Control.parse(text) for text in run.controls]
        local = rules and rules not in RULE_PRESETS and content_of(rules)
        self._prefix = {"prefix_rules": local or public_name(rules)} if rules else {}
        self._written: dict[tuple[float, str], list[Any]] = {}
        try:
            self.args: Any = parse_arguments(ARGUMENTS[run.model], [*filter(None, [run.recipe]), *as_flags(settings)])
        except ValueError as error:
            raise RequestError(f"{folder.name}: {error}") from None

    @property
    def record(self) -> dict[str, Any]:
        return read_record(self.folder)

    def check(self, scored: ScoredRows | None) -> None:
        """Refuse a folder that holds the results of anything else."""
        if not (self.folder / SCORES_FILE).exists():
            if any(path.name != RECORD_FILE for path in self.folder.glob("[!.]*")):
                raise FileExistsError(f"{self.folder} holds files that are not an experiment's. Choose another --out.")
            return
        stored = self._stored()
        difference = Identity(self.args).changes({"contents": stored["files"]} | self.record)
        if any(stored["files"].get(name, content) != content for name, content in self._prefix.items()):
            difference = "other prefix_rules"
        if scored and stored["splits"].get(scored.split, {}).get("rows", scored.fingerprint) != scored.fingerprint:
            difference = difference or f"other {scored.split} rows"
        if difference:
            raise FileExistsError(
                f"{self.folder} holds a run with {difference}. Choose another --out, or delete that folder and "
                f"{self.checkpoint}."
            )

    def train(self, keep_texts: bool = False) -> None:
        """Train or resume, after making the checkpoint or the rows that the run starts from."""
        if (self.folder / SCORES_FILE).exists():
            if not (self.checkpoint / RECORD_FILE).exists() or read_record(self.checkpoint) != self.record:
                raise FileNotFoundError(
                    f"The checkpoint behind {self.folder} is no longer at {self.checkpoint}. Give its --checkpoints, "
                    f"or delete {self.folder} to run it again."
                )
            return
        if self.start:
            self.start.train()
        if self.run.prefix_rules:
            export_with_rule_prefix(self.args.task, self.run.prefix_rules, Path(self.args.dataset))
        is_exact = not (self.args.bf16 or self.args.fp16 or self.args.load_in_4bit)  # The checkpoint computes alike.
        run_training(self.args, self._keeping_texts if keep_texts and is_exact and self.args.kind == "grf" else None)
        write_text(self.folder / RECORD_FILE, (self.checkpoint / RECORD_FILE).read_text(encoding="utf-8"))
        self._store({"format_version": FORMAT_VERSION, "files": self._prefix, "splits": {}})

    def _keeping_texts(self, args: GRFArguments) -> Job:
        """GRF's job, with the texts of each evaluation kept in memory, so that scoring need not write them again."""
        job: Any = grf.prepare(args)

        def score(rows: Dataset, results: list[Any]) -> dict[str, Any]:
            scores = job.score(rows, results)
            self._written[scores["loss"], rows_fingerprint(rows)] = results  # The saved step is known by its loss.
            return scores

        return replace(job, predict=partial(job.predict, explain=True), score=score)

    def finish(self, scored: ScoredRows) -> None:
        """Make the predictions that are missing, training first if need be. The control None is the intact model."""
        controls = [control for control in (None, *self.controls) if not self._path(scored, control).exists()]
        logger.info(f"== {self.folder.name}{'' if controls else ': finished before'}")
        if not controls:
            return
        self.train(keep_texts=scored.split == "validation")
        inputs = scored.rows
        if self.run.prefix_rules:
            splits, _ = load_repository(self.args.dataset, scored.task, "generation")
            inputs = splits[scored.split].select(scored.places)
        predictor: Any = (BaselinePredictor if self.run.model == "baseline" else Predictor)(self.checkpoint, inputs)
        for control in controls:
            written = None if control else self._written.get((self.record["scores"]["loss"], rows_fingerprint(inputs)))
            predictions = Predictions.of(written, predictor.concepts) if written else predictor(control)
            stored, scores = self._stored(), all_scores(predictions, scored.rows, scored.task)
            split = stored["splits"].setdefault(scored.split, {"rows": scored.fingerprint})
            if control:
                split.setdefault("controls", {})[control.label] = scores
            else:
                split["scores"] = scores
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
