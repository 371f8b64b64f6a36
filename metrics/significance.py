"""95% intervals and two-sided paired tests. Resampling is seeded, so the same files always give the same figures."""

import math
from collections.abc import Callable
from statistics import NormalDist

import numpy as np

RESAMPLES = 2000
Z = NormalDist().inv_cdf(0.975)

Aggregate = Callable[[np.ndarray], list[float]]  # column sums of per-item statistics in, scores out


def percent(totals: np.ndarray) -> list[float]:
    """The `Aggregate` of a mean or a share: the first column as a percentage of the second."""
    return [float(100 * totals[0] / max(totals[1], 1))]


def bootstrap(statistics: np.ndarray, aggregate: Aggregate) -> np.ndarray:
    """Scores of resampled test sets, [resample, score]. Sets of one size share their draws, which pairs systems."""
    random, size = np.random.default_rng(0), len(statistics)
    draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
    return np.array([aggregate(counts @ statistics) for counts in draws])


def percentile_interval(samples: np.ndarray) -> list[float]:
    return np.percentile(samples, [2.5, 97.5]).tolist()


def randomization_test(first: np.ndarray, second: np.ndarray, aggregate: Aggregate) -> list[float]:
    """A p-value per score: how often swapping the systems' outputs on random items leaves as large a gap."""
    random, change = np.random.default_rng(0), second - first
    first_totals, second_totals = first.sum(0), second.sum(0)

    def gap(moved: np.ndarray) -> np.ndarray:
        return np.abs(np.subtract(aggregate(first_totals + moved), aggregate(second_totals - moved)))

    observed = gap(np.zeros_like(first_totals)) - 1e-9  # a tie must not be lost to rounding
    as_large = np.sum([gap((random.random(len(first)) < 0.5) @ change) >= observed for _ in range(RESAMPLES)], axis=0)
    return ((as_large + 1) / (RESAMPLES + 1)).tolist()


def jackknife(value: float, left_out: np.ndarray) -> tuple[list[float], float]:
    """An interval, and the p-value of `value` against zero, from the values with each item left out.

    For Distinct-n, which a bootstrap would drag down by drawing the same output twice.
    """
    error = math.sqrt((len(left_out) - 1) * left_out.var())
    p_value = 2 * NormalDist().cdf(-abs(value) / error) if error > 1e-12 else 1.0  # no spread to judge a gap by
    return [value - Z * error, value + Z * error], p_value


def wilson_interval(successes: int, trials: int) -> list[float]:
    """The interval of a rate, in percent. Unlike a bootstrap's, it keeps its width at 0 and 100."""
    centre = successes + Z**2 / 2
    half = Z * math.sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    return [max(0.0, 100 * (centre - half) / (trials + Z**2)), min(100.0, 100 * (centre + half) / (trials + Z**2))]


def sign_test(wins: int, losses: int) -> float:
    """The exact p-value of a split this uneven under a fair coin. On two classifiers' errors it is McNemar's test."""
    trials, ways, tail = wins + losses, 1, 0
    for k in range(min(wins, losses) + 1):
        tail += ways
        ways = ways * (trials - k) // (k + 1)
    return min(1.0, 2 * tail / 2**trials)
