"""The measures that an experiment turns on, with intervals and paired tests."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from datasets import Dataset

from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.experiments.graph_use import PATHS, RECALL, recalled, with_paths
from hopsense.experiments.predictions import Predictions
from hopsense.metrics import significance
from hopsense.metrics.protocols import Protocol
from hopsense.metrics.scoring import SUMMED, item_statistics, score_classification, score_generation

Measure = dict[str, Any]
Seeds = Sequence[Predictions]  # one run's predictions, at each of its seeds
Items = Sequence[list[int]]  # the rows that are scored together, and so resampled together
Scorer = Callable[[np.ndarray], float]  # column sums of per-item statistics in, the score out


def all_scores(predictions: Predictions, rows: Dataset, task: str | None) -> dict[str, Any]:
    """What `hopsense score` reports."""
    if "label" in rows.features:
        return score_classification([text.casefold() for text in predictions.texts], _labels(rows))
    return score_generation(predictions.texts, rows["references"][:], sources=rows["source"][:], task=_protocol(task))


def measure(
    ours: Seeds, theirs: Seeds, rows: Dataset, task: str | None, metric: str | None = None
) -> dict[str, Measure]:
    """Accuracy, or BLEU, perplexity and graph use: the mean over seeds, and its difference from any `theirs`.

    Items are resampled and seeds are not. So an interval covers the choice of test rows, and `by_seed` shows the rest.
    `metric`, one of `metric_names`, comes first.
    """
    if "label" in rows.features:
        labels = np.array(_labels(rows))

        def hits(part: np.ndarray, seed: Predictions) -> np.ndarray:
            right = np.array([text.casefold() for text in seed.texts]) == labels
            return np.stack([right, np.ones(len(labels))], 1)[part]

        parts = _parts(rows, task).items()
        return _led_by(metric, {name: _measure(ours, theirs, partial(hits, part), _percent) for name, part in parts})

    references, sources, protocol = rows["references"][:], rows["source"][:], _protocol(task)
    names = [TASKS[task].metric if task in TASKS else "bleu4", *(name for name in SUMMED if name == metric)]
    items = Protocol(task=protocol).items(len(rows), sources)

    def of_text(name: str) -> Measure:
        family, place = SUMMED[name], SUMMED[name].NAMES.index(name)
        statistics = partial(item_statistics, name, references=references, sources=sources, task=protocol)
        return _measure(ours, theirs, lambda seed: statistics(seed.texts), lambda total: family.aggregate(total)[place])

    def losses(seed: Predictions) -> np.ndarray:
        return _by_item(np.array(seed.losses), items)

    # Perplexities compare only over the same tokens, which another tokenizer or other tidying would not give.
    alike = theirs if all(np.array_equal(losses(other)[:, 1], losses(ours[0])[:, 1]) for other in theirs) else ()
    found = {name: of_text(name) for name in dict.fromkeys(names)}
    found["perplexity"] = _measure(ours, alike, losses, lambda total: math.exp(min(total[0] / total[1], 50)))
    return _led_by(metric, found | _graph_use(ours, theirs, items))


def metric_names(rows: Dataset, task: str | None) -> list[str]:
    return list(_parts(rows, task)) if "label" in rows.features else [*SUMMED, "perplexity"]


def _led_by(metric: str | None, found: dict[str, Measure]) -> dict[str, Measure]:
    return {metric: found[metric]} | found if metric else found


def _graph_use(ours: Seeds, theirs: Seeds, items: Items) -> dict[str, Measure]:
    """Both sides are held to our concepts. Paths are not compared, since a baseline has none."""
    if not (uses := ours[0].graph_use) or not all(seed.graph_use for seed in ours):
        return {}
    found = {PATHS: _measure(ours, (), lambda seed: _by_item(with_paths(seed.graph_use or ()), items), _percent)}
    if any(use.concepts for use in uses):
        found[RECALL] = _measure(ours, theirs, lambda seed: _by_item(recalled(seed.texts, uses), items), _percent)
    return found


def _by_item(per_row: np.ndarray, items: Items) -> np.ndarray:
    return np.array([per_row[item].sum(0) for item in items])


def _percent(total: np.ndarray) -> float:
    return float(100 * total[0] / max(total[1], 1))


def _parts(rows: Dataset, task: str | None) -> dict[str, np.ndarray]:
    """Which rows each accuracy is over: all, and both sides of any true-or-false column that the task adds."""
    parts = {"accuracy": np.ones(len(rows), bool)}
    for name, kind in (TASKS[task].extras if task in TASKS else {}).items():
        if kind.dtype == "bool" and name in rows.features:
            marked = np.array(rows[name][:])
            parts |= {f"accuracy, not {name}": ~marked, f"accuracy, {name}": marked}
    return {name: part for name, part in parts.items() if part.any()}


def _protocol(task: str | None) -> str | None:
    return TASKS[task].protocol if task in TASKS else None


def _labels(rows: Dataset) -> list[str]:
    return [rows.features["label"].names[index].casefold() for index in rows["label"][:]]


def _measure(ours: Seeds, theirs: Seeds, statistics: Callable[[Predictions], np.ndarray], scorer: Scorer) -> Measure:
    """`theirs` is empty, or has the same seeds."""
    first = np.hstack([statistics(seed) for seed in ours])  # [items, seeds * statistics]

    def by_seed(totals: np.ndarray) -> list[float]:
        return [scorer(part) for part in totals.reshape(len(ours), -1)]

    def mean(totals: np.ndarray) -> list[float]:
        return [sum(by_seed(totals)) / len(ours)]

    score, samples = mean(first.sum(0))[0], significance.bootstrap(first, mean)
    result = {"score": score, "interval": significance.percentile_interval(samples), "by_seed": by_seed(first.sum(0))}
    if not theirs:
        return result
    second = np.hstack([statistics(seed) for seed in theirs])
    return result | {
        "difference": score - mean(second.sum(0))[0],
        "difference_interval": significance.percentile_interval(samples - significance.bootstrap(second, mean)),
        "p_value": significance.randomization_test(first, second, mean)[0],
    }
