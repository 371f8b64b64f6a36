import itertools

import numpy as np
import pytest

from hopsense.metrics import significance
from hopsense.metrics.distinct.distinct_math import distinct
from hopsense.metrics.scoring import score_classification, score_generation


def mean(totals):
    return [totals[0] / totals[1]]


def with_ones(values):
    return np.stack([values, np.ones(len(values))], axis=1)


def sentences(random, count):
    return [" ".join(map(str, words)) for words in random.zipf(1.5, (count, 8))]


def test_bootstrap_of_a_mean_has_the_textbook_width():
    values = np.random.default_rng(1).normal(size=400)
    low, high = significance.percentile_interval(significance.bootstrap(with_ones(values), mean))
    assert low < values.mean() < high
    assert high - low == pytest.approx(2 * 1.96 * values.std() / 20, rel=0.06)


def test_randomization_agrees_with_trying_every_swap():
    first, second = np.random.default_rng(2).random((2, 10))
    gaps = [abs(np.dot(signs, first - second)) for signs in itertools.product([1, -1], repeat=10)]
    exact = np.mean(np.array(gaps) >= gaps[0] - 1e-12)
    assert 0.05 < exact < 0.95
    assert significance.randomization_test(with_ones(first), with_ones(second), mean) == pytest.approx(
        [exact], abs=0.03
    )


def test_leaving_an_item_out_of_distinct_equals_scoring_without_it():
    texts = sentences(np.random.default_rng(3), 12)
    assert distinct(texts, 2)[1] == pytest.approx([distinct(texts[:k] + texts[k + 1 :], 2)[0] for k in range(12)])


def test_distinct_intervals_cover_the_mean_over_fresh_test_sets():
    random = np.random.default_rng(4)
    runs = [distinct(sentences(random, 100), 2) for _ in range(300)]
    truth = np.mean([value for value, _ in runs])
    intervals = [significance.jackknife(*run)[0] for run in runs]
    assert 0.93 < np.mean([low < truth < high for low, high in intervals]) < 0.995


def test_exact_formulas():
    assert significance.sign_test(9, 1) == significance.sign_test(1, 9) == 22 / 1024
    assert significance.sign_test(0, 0) == significance.sign_test(4, 4) == 1
    assert significance.sign_test(5100, 4900) == pytest.approx(0.0466, abs=2e-4)
    assert significance.wilson_interval(50, 100) == pytest.approx([40.38, 59.62], abs=0.01)
    assert significance.wilson_interval(10, 10) == pytest.approx([72.25, 100], abs=0.01)


def test_pairing_finds_a_small_steady_gain_and_none_between_equals():
    random = np.random.default_rng(5)
    answers = sentences(random, 60)
    better = [" ".join(text.split()[: random.integers(3, 9)]) for text in answers]
    worse = [text.rsplit(" ", 1)[0] if k % 4 == 0 else text for k, text in enumerate(better)]
    options = {"references": [[text] for text in answers], "metrics": ["bleu2", "rouge_l", "distinct2"]}
    report = score_generation(better, against=worse, **options)
    for name in ("bleu2", "rouge_l"):
        other = report["against"][name]
        assert report["intervals"][name][0] < other["score"] < report[name]
        assert other["p_value"] < 0.01 and 0 < other["interval"][0] < other["difference"] < other["interval"][1]
    for other in score_generation(better, against=better, **options)["against"].values():
        assert (other["difference"], other["interval"], other["p_value"]) == (0, [0, 0], 1)


def test_classifiers_are_compared_on_the_rows_where_they_differ():
    ours, theirs = np.array([1] * 19 + [0]), np.array([0] * 9 + [1] * 11)
    report = score_classification(ours, [1] * 20, against=theirs)
    other = report["against"]["accuracy"]
    assert (report["accuracy"], other["score"], other["difference"], other["p_value"]) == (95, 55, 40, 22 / 1024)
