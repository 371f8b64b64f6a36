"""Running a set: train what is missing, predict what is missing, and compare whatever is there."""

import dataclasses
import gc
import json
import logging
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from hopsense.core.errors import suggest
from hopsense.core.writes import replacing, write_text
from hopsense.datasets_scripts.repository.rule_prefix import export_with_rule_prefix
from hopsense.datasets_scripts.repository.store import load_repository
from hopsense.experiments.comparison import measure, metric_names
from hopsense.experiments.controls import Control
from hopsense.experiments.plots import plot
from hopsense.experiments.report import markdown
from hopsense.experiments.run_sets import SPLITS, Run, RunSet
from hopsense.experiments.scored_rows import ScoredRows, load_scored_rows
from hopsense.experiments.trial import FORMAT_VERSION, Trial

logger = logging.getLogger(__name__)

_DATA = ("task", "dataset", "train_file", "validation_file", "source_column", "target_column")
_OURS = ("seed", "output_dir", "overwrite")


@dataclasses.dataclass
class Experiment:
    """
    Args:
        out: The results, a folder for each run and seed.
        overrides: Training flags for every run. A stage that is not scored keeps its own data.
        max_samples: Score a fixed sample of this many rows.
        metric: The measure to put first in the table, and to plot.
    """

    run_set: RunSet
    out: Path
    checkpoints: Path
    overrides: dict[str, Any] = dataclasses.field(default_factory=dict)
    test_file: Path | None = None
    max_samples: int | None = None
    metric: str | None = None

    def __post_init__(self) -> None:
        """Everything that can be wrong with the settings is found here, before hours of training."""
        if self.run_set.split not in SPLITS:
            raise ValueError(f"--split must be {' or '.join(SPLITS)}, not {self.run_set.split!r}.")
        if self.checkpoints.resolve() == self.out.resolve():
            raise ValueError("--checkpoints and --out would share each run's folder. Give two different folders.")
        limit, sources = self.max_samples or self.run_set.max_samples, self.run_set.max_sources
        self._load = cache(partial(load_scored_rows, split=self.run_set.split, limit=limit, sources=sources))
        runs = self.run_set.runs
        self._controls = {run.name: [Control.parse(text) for text in run.controls] for run in runs}
        self._trials = {run.name: [self._trial(run, seed) for seed in range(self.run_set.seeds)] for run in runs}
        for run in runs:
            scored = self._rows(run) if run.scored else None
            for trial in self._trials[run.name]:
                trial.check(scored)
            if scored and self.metric and self.metric not in (names := metric_names(scored.rows, scored.task)):
                raise ValueError(f"--metric for {run.name} is one of {'; '.join(names)}. Got {self.metric!r}.")
            baseline = run.against and self._rows(self.run_set.partner(run, run.against))
            if scored and baseline and baseline.fingerprint != scored.fingerprint:
                raise ValueError(f"{run.name} and {run.against} are scored on different rows, so cannot be compared.")

    def run(self, only: Sequence[str] = ()) -> None:
        """Finish every scored run, or those that `only` names."""
        names = [name for run in self.run_set.runs if run.scored for name in (run.name, run.series)]
        if unknown := [name for name in only if name not in names]:
            raise ValueError(f"{self.run_set.name} has no scored run {unknown[0]}.{suggest(unknown[0], names)}")
        chosen = [run for run in self.run_set.runs if run.scored and (not only or {run.name, run.series} & set(only))]
        for seed in range(self.run_set.seeds):  # seed by seed, so that a broken-off experiment has whole pairs
            for run in chosen:
                trial, scored = self._trials[run.name][seed], self._rows(run)
                missing = trial.missing(scored, self._controls[run.name])
                logger.info(f"== {trial.folder.name}{'' if missing else ': finished before'}")
                if missing:
                    self._train(run, seed, scored.split == "validation" and not self.run_set.scoring_dtype)
                    trial.predict(scored, self._inputs(run, scored), missing, self.run_set.scoring_dtype)
                    gc.collect()

    def summary(self) -> dict[str, Any]:
        """A line for each run and control that has predictions."""
        lines, not_run = [], []
        for run in filter(lambda run: run.scored, self.run_set.runs):
            baseline = self.run_set.partner(run, run.against) if run.against else None
            if line := self._line(run, None, baseline):
                lines += [line, *filter(None, (self._line(run, c, run) for c in self._controls[run.name]))]
            else:
                not_run.append(run.name)
        about = {"set": self.run_set.name, "about": self.run_set.about, "split": self.run_set.split}
        return {"format_version": FORMAT_VERSION, **about, "lines": lines, "not_run": not_run}

    def write_report(self, summary: dict[str, Any]) -> Path:
        """Write the summary, its table and its plot, and return the table's path."""
        stem = summary["set"] + ("" if summary["split"] == "test" else f".{summary['split']}")
        with replacing(self.out / f"{stem}.png") as picture:
            plot(summary).savefig(picture, format="png", dpi=110)
        write_text(self.out / f"{stem}.json", json.dumps(summary, indent=2) + "\n")
        write_text(self.out / f"{stem}.md", f"# {summary['set']}\n\n{markdown(summary)}\n")
        return self.out / f"{stem}.md"

    def _line(self, run: Run, control: Control | None, baseline: Run | None) -> dict[str, Any] | None:
        scored, trials = self._rows(run), self._trials[run.name]
        ours = {seed: found for seed, trial in enumerate(trials) if (found := trial.predictions(scored, control))}
        if not ours:
            return None
        others = self._trials[baseline.name] if baseline else []
        theirs = {
            seed: found for seed, trial in enumerate(others) if seed in ours and (found := trial.predictions(scored))
        }
        seeds = list(theirs or ours)
        record = trials[seeds[0]].record
        data = record["data"]
        return {
            "run": run.name,
            "series": run.series,
            "point": run.point,
            "control": control and control.label,
            "against": baseline.name if baseline and theirs else None,
            "seeds": seeds,
            "task": scored.task,
            "backbone": record["recipe"]["backbone"],
            "rows": [len(scored.rows), scored.available],
            "train_rows": [
                data["rows_used"]["train"],
                data["subsets"].get("train", {}).get("official") or data["rows"]["train"],
            ],
            "train_seconds": record["train_seconds"],
            "measures": measure(
                [ours[seed] for seed in seeds], list(theirs.values()), scored.rows, scored.task, self.metric
            ),
        }

    def _settings(self, run: Run) -> dict[str, Any]:
        overrides = {name: value for name, value in self.overrides.items() if run.scored or name not in _DATA}
        settings = run.settings | run.point | overrides
        if clash := [name for name in settings if name in _OURS or (name in run.point and name in overrides)]:
            raise ValueError(f"{run.name}: the experiment itself sets {clash[0]}, so leave it out.")
        if "train_file" in overrides:
            settings.pop("task", None)
        return settings

    def _trial(self, run: Run, seed: int) -> Trial:
        def folder(other: Run) -> str:
            return f"{other.name}-seed{seed}" if seed and not other.once else other.name

        seed = 0 if run.once else seed
        settings = self._settings(run) | {"seed": seed, "output_dir": self.checkpoints / folder(run)}
        if run.after:
            settings["init_from"] = self.checkpoints.absolute() / folder(self.run_set.partner(run, run.after))
        if run.prefix_rules:
            if run.model != "grf" or not settings.get("task") or "dataset" in settings:
                raise ValueError(f"{run.name}: `prefix_rules` is for GRF on a task that `settings` names.")
            settings["dataset"] = self.checkpoints.absolute() / f"{run.series}-data"
        return Trial(run.model, run.recipe, settings, self.out / folder(run), run.prefix_rules)

    def _train(self, run: Run, seed: int, keep_dev_texts: bool = False) -> None:
        self._trials[run.name][seed].train(partial(self._prepare, run, seed), keep_dev_texts)

    def _prepare(self, run: Run, seed: int) -> None:
        args = self._trials[run.name][seed].args
        if run.after:
            self._train(self.run_set.partner(run, run.after), seed)
        if run.prefix_rules:
            export_with_rule_prefix(args.task, run.prefix_rules, Path(args.dataset))

    def _rows(self, run: Run) -> ScoredRows:
        args = self._trials[run.name][0].args
        data = {name: getattr(args, name) for name in _DATA if hasattr(args, name)}
        return self._load(run.model, test_file=self.test_file, **data | ({"dataset": None} if run.prefix_rules else {}))

    def _inputs(self, run: Run, scored: ScoredRows) -> Any:
        if not run.prefix_rules:
            return scored.rows
        splits, _ = load_repository(self._trials[run.name][0].args.dataset, scored.task, "generation")
        return splits[scored.split].select(scored.places)
