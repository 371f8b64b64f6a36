"""The measures that an experiment turns on, with intervals and paired tests."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from datasets import Dataset

from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.experiments.graph_use import PATHS, RECALL, recalled
from hopsense.experiments.predictions import Predictions
from hopsense.metrics.protocols import Protocol
from hopsense.metrics.scoring import SUMMED, by_item, score_classification, score_generation, summed_scores
from hopsense.metrics.significance import Aggregate, percent
from hopsense.train.run.rows import protocol_of

Measure = dict[str, Any]
Measures = dict[str, Measure]
Seeds = Sequence[Predictions]  # one run's predictions, at each of its seeds


def all_scores(predictions: Predictions, rows: Dataset, task: str | None) -> dict[str, Any]:
    """What `hopsense score` reports."""
    if "label" in rows.features:
        return score_classification([text.casefold() for text in predictions.texts], _labels(rows))
    return score_generation(predictions.texts, rows["references"][:], sources=rows["source"][:], task=protocol_of(task))


def measure(ours: Seeds, theirs: Seeds, rows: Dataset, task: str | None, metric: str | None = None) -> Measures:
    """Accuracy, or BLEU, perplexity and graph use: the mean over seeds, and its difference from any `theirs`.

    Items are resampled and seeds are not. So an interval covers the choice of test rows, and `by_seed` shows the rest.
    `theirs` is empty, or has the same seeds. `metric`, one of `metric_names`, comes first.
    """
    both, seeds = [*ours, *theirs], len(ours)
    if "label" in rows.features:
        right = np.array([[text.casefold() for text in each.texts] for each in both]) == _labels(rows)
        hits = np.stack([right, np.ones(right.shape)], -1)  # [runs, rows, 2]
        found = {name: _measure(list(hits[:, part]), seeds) for name, part in _parts(rows, task).items()}
    else:
        found = _of_texts(both, seeds, rows, task, metric)
    return {metric: found[metric]} | found if metric else found


def metric_names(rows: Dataset, task: str | None) -> list[str]:
    return list(_parts(rows, task)) if "label" in rows.features else [*SUMMED, "perplexity"]


def _of_texts(both: list[Predictions], seeds: int, rows: Dataset, task: str | None, metric: str | None) -> Measures:
    rules, sources, found = Protocol(task=protocol_of(task)), rows["source"][:], {}
    _, systems, references = by_item(rules, [each.texts for each in both], rows["references"][:], sources)
    for name in dict.fromkeys([TASKS[task].metric if task in TASKS else "bleu4", *SUMMED.keys() & {metric}]):
        family = SUMMED[name]
        statistics = [family.statistics(system, references) for system in systems]
        found[name] = _measure(statistics, seeds, family.aggregate, family.NAMES.index(name))

    items = rules.items(len(rows), sources)  # Rows that are scored together are resampled together.

    def summed(per_row: Sequence[Any]) -> list[np.ndarray]:
        return [np.array([each[item].sum(0) for item in items]) for each in map(np.array, per_row)]

    # Perplexities compare only over the same tokens, which another tokenizer or other tidying would not give.
    losses = summed([each.losses for each in both])
    are_alike = all(np.array_equal(other[:, 1], losses[0][:, 1]) for other in losses[seeds:])
    found["perplexity"] = _measure(losses if are_alike else losses[:seeds], seeds, _perplexity)

    # Paths are not compared, since a baseline has none. For recall, both sides are held to our concepts.
    if all(uses := [each.graph_use or [] for each in both[:seeds]]):
        found[PATHS] = _measure(summed([[(use.paths > 0, 1) for use in own] for own in uses]), seeds)
        if any(use.concepts for use in uses[0]):
            found[RECALL] = _measure(summed([recalled(each.texts, uses[0]) for each in both]), seeds)
    return found


def _perplexity(totals: np.ndarray) -> list[float]:
    return [math.exp(min(totals[0] / totals[1], 50))]


def _parts(rows: Dataset, task: str | None) -> dict[str, np.ndarray]:
    """Which rows each accuracy is over: all, and both sides of any true-or-false column that the task adds."""
    parts = {"accuracy": np.ones(len(rows), bool)}
    for name, kind in (TASKS[task].extras if task in TASKS else {}).items():
        if kind.dtype == "bool" and name in rows.features:
            marked = np.array(rows[name][:])
            parts |= {f"accuracy, not {name}": ~marked, f"accuracy, {name}": marked}
    return {name: part for name, part in parts.items() if part.any()}


def _labels(rows: Dataset) -> list[str]:
    return [rows.features["label"].names[index].casefold() for index in rows["label"][:]]


def _measure(statistics: list[np.ndarray], seeds: int, aggregate: Aggregate = percent, place: int = 0) -> Measure:
    """`statistics` has [items, columns] for each of our seeds, and then for any of theirs."""

    def by_seed(totals: np.ndarray) -> list[float]:
        return [aggregate(own)[place] for own in totals.reshape(seeds, -1)]

    sides = [np.hstack(side) for side in (statistics[:seeds], statistics[seeds:]) if side]
    [(score, interval, other)] = summed_scores(sides, lambda totals: [sum(by_seed(totals)) / seeds])
    found = {"score": score, "interval": interval, "by_seed": by_seed(sides[0].sum(0))}
    if other:
        found["difference"], found["difference_interval"] = other["difference"], other["interval"]
        found["p_value"] = other["p_value"]
    return found
