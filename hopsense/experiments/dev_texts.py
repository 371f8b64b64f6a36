"""The dev texts that a run writes while it trains, kept so that scoring on dev need not write them again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from datasets import Dataset

from hopsense.train.jobs.grf_evaluation import Result
from hopsense.train.run.trainer import Job
from hopsense.train.settings.arguments import RunArguments

Prepare = Callable[[RunArguments], Job]


class DevTexts:
    """They stay in memory. A checkpoint may be published, and must not hold texts about its user's rows."""

    def __init__(self) -> None:
        self._evaluations: list[tuple[float, list[Any], list[Result]]] = []

    def watching(self, prepare: Prepare) -> Prepare:
        """GRF's job, with each of its evaluations kept."""

        def watched(args: RunArguments) -> Job:
            job = prepare(args)
            if args.half_precisions or args.load_in_4bit:  # the checkpoint computes in another precision
                return job
            predict: Any = job.predict
            return replace(job, predict=partial(predict, explain=True), score=partial(self._keep, job.score))

        return watched

    def find(self, record: dict[str, Any], rows: Dataset) -> list[Result] | None:
        """The results of the step that was saved, which is known by its loss, if they are for these very rows."""
        for loss, given, results in self._evaluations:
            if loss == record["scores"]["loss"] and given == _texts(rows):
                return results
        return None

    def _keep(self, score: Callable[..., dict[str, Any]], rows: Dataset, results: list[Result]) -> dict[str, Any]:
        scores = score(rows, results)
        self._evaluations.append((scores["loss"], _texts(rows), results))
        return scores


def _texts(rows: Dataset) -> list[Any]:
    return rows.select_columns(["source", "references"]).to_list()
