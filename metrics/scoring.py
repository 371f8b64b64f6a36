"""Predictions in, a report out: scores at the top level, beside their signature, intervals and paired tests."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from . import significance
from .accuracy import accuracy_math
from .bleu import bleu_math
from .cider import cider_math
from .distinct import distinct_math
from .meteor import meteor_math
from .protocols import VERSION, Protocol
from .rouge_l import rouge_l_math
from .sacre import sacre_math
from .unspaced import lacks_spaces

logger = logging.getLogger(__name__)

MAX_CHARACTERS = 100_000
_FAMILIES: dict[str, tuple[ModuleType, ...]] = {
    "paper": (bleu_math, meteor_math, rouge_l_math, cider_math, distinct_math),
    "standard": (sacre_math,),
}
SUMMED = {name: family for family in _FAMILIES["paper"] if family is not distinct_math for name in family.NAMES}


class Score(NamedTuple):
    value: float
    interval: list[float] | None
    against: dict[str, Any] | None  # see `_comparison`


def score_generation(
    predictions: Sequence[str],
    references: Sequence[Sequence[str]],
    *,
    sources: Sequence[Any] | None = None,
    task: str | None = None,
    protocol: str = "paper",
    metrics: Sequence[str] | None = None,
    intervals: bool = True,
    against: Sequence[str] | None = None,
) -> dict[str, Any]:
    """Score one prediction a row against that row's references.

    Chinese, Japanese, Thai and the like are split into characters, unless they come split into words.

    Args:
        predictions: One text for each row.
        references: A list of texts for each row.
        sources: Each row's input. Rows with one source form one item, which has all their references and the last
            row's prediction.
        task: The name of a task in `protocols.PUBLISHED`, whose convention decides on pooling and tokens.
        protocol: `paper` for the GRF paper's metrics, or `standard` for sacreBLEU's.
        metrics: The names of the metrics to compute. The default is all of the protocol's.
        intervals: Whether to compute 95% intervals.
        against: A second system's predictions, for a paired test.

    Returns:
        A report with a float for each metric, a `signature`, and `intervals` (`[low, high]` by metric). `against`
        has, by metric, the other system's `score`, our `difference` from it, its `interval` and a `p_value`. A metric
        that cannot be computed here has its reason under `unavailable`.

    Example:
        >>> score_generation(["A fish has no legs"], [["A fish has no legs"]], metrics=["bleu4"])["bleu4"]
        100.0
    """
    rules = Protocol(protocol, task)
    known = [name for family in _FAMILIES[protocol] for name in family.NAMES]
    wanted = known if metrics is None else metrics
    if not wanted or not set(wanted) <= set(known):
        raise ValueError(f"The {protocol} protocol has the metrics {', '.join(known)}; got {metrics!r}.")
    _check_rows(references, predictions=predictions, sources=sources, against=against)
    given = [list(system) for system in (predictions, against) if system is not None]
    for system in given:
        _check_texts(system, "prediction")
    rules, systems, pooled = by_item(rules, given, references, sources)

    scores: dict[str, Score] = {}
    settings, unavailable = [], {}
    for family in (family for family in _FAMILIES[protocol] if set(family.NAMES) & set(wanted)):
        if family is distinct_math:
            scores.update(zip(family.NAMES, _distinct_scores(systems, intervals), strict=True))
            continue
        try:
            settings.append(family.settings())
        except FileNotFoundError as error:
            logger.warning("%s", error)
            unavailable.update(dict.fromkeys(family.NAMES, str(error)))
        else:
            statistics = [family.statistics(system, pooled) for system in systems]
            scores.update(zip(family.NAMES, summed_scores(statistics, family.aggregate, intervals), strict=True))
    scores = {name: score for name, score in scores.items() if name in wanted}
    report = _report(scores, rules.signature(len(references), pooled, settings))
    return report | ({"unavailable": unavailable} if unavailable else {})


def score_classification(
    predictions: Sequence[Any], labels: Sequence[Any], *, intervals: bool = True, against: Sequence[Any] | None = None
) -> dict[str, Any]:
    """Score one predicted label a row, by accuracy in percent.

    Args:
        predictions: One label for each row, as a name or an index.
        labels: The right labels, in the same form.
        intervals: Whether to compute Wilson's 95% interval.
        against: A second system's predictions, for McNemar's exact test.

    Returns:
        A report like that of `score_generation`, with the metric `accuracy`.

    Example:
        >>> score_classification(["good", "good"], ["good", "bad"])["accuracy"]
        50.0
    """
    _check_rows(labels, predictions=predictions, against=against)
    ours = accuracy_math.hits(predictions, labels)
    value, comparison = accuracy_math.accuracy(ours), None
    if against is not None:
        theirs = accuracy_math.hits(against, labels)
        gains = np.subtract(ours, theirs, dtype=float)
        samples = significance.bootstrap(gains, lambda total: [float(100 * total / len(gains))])
        p_value = significance.sign_test(int((gains > 0).sum()), int((gains < 0).sum()))
        other = accuracy_math.accuracy(theirs)
        comparison = _comparison(value, other, significance.percentile_interval(samples), p_value)
    interval = significance.wilson_interval(sum(ours), len(ours)) if intervals else None
    return _report({"accuracy": Score(value, interval, comparison)}, f"items:{len(ours)}|version:{VERSION}")


def by_item(
    rules: Protocol, systems: Sequence[Sequence[str]], references: Sequence[Sequence[str]], sources: Any
) -> tuple[Protocol, list[list[str]], list[list[str]]]:
    """The rules that suit these texts, and tokenised by them, each system's predictions and the pooled references."""
    answers = _usable_references(references)
    if lacks_spaces(answers, systems):
        rules = replace(rules, characters=True)
        logger.info("Some texts are written without spaces, as Chinese is: each of their characters counts as a token.")
    items = rules.items(len(answers), sources)
    if mixed := sum(any(len({system[row].strip() for row in rows}) > 1 for system in systems) for rows in items):
        logger.info("%d of %d sources have rows with different predictions: the last one counts.", mixed, len(items))
    predictions = [[rules.tokenize(system[rows[-1]]) for rows in items] for system in systems]
    return rules, predictions, [[rules.tokenize(text) for row in rows for text in answers[row]] for rows in items]


def summed_scores(
    statistics: list[np.ndarray], aggregate: significance.Aggregate, intervals: bool = True
) -> Iterator[Score]:
    """The scores of one system's statistics, compared with any second's. They are functions of sums over items."""
    values, paired = [aggregate(rows.sum(0)) for rows in statistics], len(statistics) == 2
    samples = [significance.bootstrap(rows, aggregate) for rows in statistics] if intervals or paired else []
    p_values = significance.randomization_test(statistics[0], statistics[1], aggregate) if paired else []
    for k, value in enumerate(values[0]):
        comparison = None
        if paired:
            gap = significance.percentile_interval(samples[0][:, k] - samples[1][:, k])
            comparison = _comparison(value, values[1][k], gap, p_values[k])
        yield Score(value, significance.percentile_interval(samples[0][:, k]) if intervals else None, comparison)


def _distinct_scores(systems: list[list[str]], intervals: bool) -> Iterator[Score]:
    for order in range(1, len(distinct_math.NAMES) + 1):
        value, left_out = distinct_math.distinct(systems[0], order)
        interval = np.clip(significance.jackknife(value, left_out)[0], 0, 1).tolist() if intervals else None
        comparison = None
        if len(systems) == 2:
            other, other_left_out = distinct_math.distinct(systems[1], order)
            comparison = _comparison(value, other, *significance.jackknife(value - other, left_out - other_left_out))
        yield Score(value, interval, comparison)


def _comparison(value: float, other: float, interval: list[float], p_value: float) -> dict[str, Any]:
    return {"score": other, "difference": value - other, "interval": interval, "p_value": p_value}


def _report(scores: dict[str, Score], signature: str) -> dict[str, Any]:
    report: dict[str, Any] = {name: score.value for name, score in scores.items()}
    report |= {"signature": signature, "intervals": {name: s.interval for name, s in scores.items() if s.interval}}
    if comparisons := {name: score.against for name, score in scores.items() if score.against}:
        report["against"] = comparisons
    return report


def _check_rows(answers: Sequence[Any], **columns: Sequence[Any] | None) -> None:
    if not len(answers):
        raise ValueError("There are no rows to score.")
    for name, column in columns.items():
        if isinstance(column, str):
            raise ValueError(f"Expected `{name}` to be a list with one entry a row; got one string.")
        if column is not None and len(column) != len(answers):
            raise ValueError(f"Expected `{name}` to have one entry for each of {len(answers)} rows; got {len(column)}.")


def _check_texts(texts: Sequence[Any], kind: str, row: int | None = None) -> None:
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise ValueError(f"Row {row or number}: expected a {kind} to be text; got {text!r}.")
        if len(text) > MAX_CHARACTERS:
            raise ValueError(
                f"Row {row or number}: a {kind} has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}."
            )


def _usable_references(references: Sequence[Sequence[str]]) -> list[list[str]]:
    """Each row's references without the blank ones, which would lower CIDEr and soften BLEU's brevity penalty."""
    usable = []
    for row, texts in enumerate(references, 1):
        if isinstance(texts, str):
            raise ValueError(f"Row {row}: expected a list of references; got one string. Put it in a list.")
        _check_texts(texts, "reference", row)
        usable.append([text for text in texts if text.strip()])
        if not usable[-1]:
            raise ValueError(f"Row {row} has no reference. Give it one, or drop the row and its prediction.")
    return usable
