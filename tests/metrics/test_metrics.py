"""The arithmetic, held to independent implementations."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge

import hopsense.metrics
from hopsense.metrics.meteor import meteor_math
from hopsense.metrics.scoring import score_classification, score_generation

PREDICTIONS = ["A fish cannot walk on land.", "Stones are too hard to eat.", "The sun is a big star."]
REFERENCES = [
    ["A fish cannot walk on a road.", "Fish have no legs."],
    ["Stones are too hard to chew."],
    ["The sun is a large star.", "It is hot.", "Nobody lives on the sun."],
]

words = st.sampled_from(["a", "A", "b", "c", "d.", "é"])
corpora = st.lists(
    st.tuples(
        st.lists(words, max_size=14).map(" ".join),
        st.lists(st.lists(words, min_size=1, max_size=14).map(" ".join), min_size=1, max_size=4),
    ),
    min_size=1,
    max_size=6,
)


def scores(predictions, references, *metrics, **options):
    report = score_generation(predictions, references, metrics=metrics, intervals=False, **options)
    return [report[name] for name in metrics]


@pytest.fixture(scope="module")
def wordnet():
    try:
        meteor_math.settings()
    except FileNotFoundError as error:
        pytest.skip(str(error))


@settings(max_examples=300, deadline=None)
@given(corpora)
def test_bleu_rouge_and_cider_equal_pycocoevalcap(corpus):
    predictions, references = zip(*corpus, strict=True)
    answers, outputs = dict(enumerate(map(list, references))), {k: [text] for k, text in enumerate(predictions)}
    *bleu, rouge, cider = scores(predictions, references, "bleu1", "bleu2", "bleu3", "bleu4", "rouge_l", "cider")
    for order, (ours, theirs) in enumerate(zip(bleu, Bleu(4).compute_score(answers, outputs, 0)[0], strict=True), 1):
        if ours:
            assert ours == pytest.approx(100 * theirs, abs=1e-5)
        else:  # the oracle's guard against dividing by zero turns a zero precision into at most 1e-6
            assert theirs**order <= 1.001e-6
    assert rouge == pytest.approx(100 * Rouge().compute_score(answers, outputs)[0])
    assert cider == pytest.approx(100 * Cider().compute_score(answers, outputs)[0], abs=1e-9)


def test_standard_protocol_equals_sacrebleu_with_uneven_references():
    streams = [[texts[k] if k < len(texts) else None for texts in REFERENCES] for k in range(3)]
    expected = [sacrebleu.corpus_bleu(PREDICTIONS, streams).score, sacrebleu.corpus_chrf(PREDICTIONS, streams).score]
    assert scores(PREDICTIONS, REFERENCES, "sacrebleu", "chrf", protocol="standard") == pytest.approx(expected)


def test_distinct_counts_across_outputs_but_not_over_their_ends():
    assert scores(["a b a b", "a b", ""], [["x"]] * 3, "distinct1", "distinct2", "distinct3") == [2 / 6, 2 / 4, 1]


def test_meteor_matches_stems_and_synonyms(wordnet):
    whole = 100 * (1 - 0.5 / 27)  # three matches in one chunk
    assert scores(["The auto stops"], [["no", "the car stopped"]], "meteor") == pytest.approx([whole])
    assert scores(["The dog stops"], [["the car stopped"]], "meteor") == pytest.approx([100 * 2 / 3 * 0.5])


@pytest.mark.parametrize("named", [False, True])
def test_meteor_without_wordnet_gives_the_remedy_and_no_number(monkeypatch, tmp_path, named):
    import nltk
    from nltk.corpus.util import LazyCorpusLoader

    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setitem(
        vars(nltk.corpus), "wordnet", LazyCorpusLoader("wordnet", nltk.corpus.WordNetCorpusReader, None)
    )
    monkeypatch.setattr(meteor_math, "SYSTEM_FOLDERS", ())
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path) if named else "")
    report = score_generation(PREDICTIONS, REFERENCES, intervals=False)
    assert "meteor" not in report and "meteor" not in report["signature"] and report["bleu4"] > 0
    assert (str(tmp_path) if named else "wordnet-base") in report["unavailable"]["meteor"]


def test_rows_with_one_source_pool_references_and_the_last_prediction_counts():
    rows = ["wrong", "c d", "a b"], [["a b"], ["c d"], ["x y"]]
    sources = [["s", "t"], ["u"], ["s", "t"]]
    report = score_generation(*rows, sources=sources, task="anlg", metrics=["bleu2"])
    assert report["bleu2"] == 100 and "rows:3|items:2|refs:3" in report["signature"]
    assert scores(*rows, "bleu1", sources=sources, task="seg") == scores(*rows, "bleu1") != [100]
    assert scores(*rows, "bleu1", sources=["", "u", ""]) == scores(*rows, "bleu1")


def test_only_seg_splits_punctuation_and_case_always_counts():
    rows = ["He didn't  go."], [["He did n't go ."]]
    assert scores(*rows, "bleu4", task="seg") == [100]
    assert scores(*rows, "bleu2") == scores(["a"], [["A"]], "bleu1") == [0]


@pytest.mark.parametrize("protocol", ["paper", "standard"])
def test_empty_predictions_score_zero(protocol):
    report = score_generation(["", " "], [["a b"], ["c"]], protocol=protocol, against=["", ""])
    assert {report[name] for name in report["intervals"]} == {0}
    json.dumps(report, allow_nan=False)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"predictions": ["a"]}, "each of 2 rows; got 1"),
        ({"predictions": "ab"}, "got one string"),
        ({"predictions": ["a", None]}, "Row 2: expected a prediction"),
        ({"predictions": ["a", "b" * 100_001]}, "limit is 100,000"),
        ({"references": ["a", "b"]}, "list of references"),
        ({"references": [["a"], [" "]]}, "Row 2 has no reference"),
        ({"predictions": [], "references": []}, "no rows"),
        ({"against": ["a"]}, "`against`"),
        ({"task": "eg"}, "Pass `sources`"),
        ({"task": "cip"}, "Unknown generation task"),
        ({"protocol": "coco"}, "Unknown protocol"),
        ({"metrics": ["chrf"]}, "has the metrics bleu1"),
    ],
)
def test_bad_arguments_name_their_cause(change, message):
    with pytest.raises(ValueError, match=message):
        score_generation(**{"predictions": ["a", "b"], "references": [["a"], ["b"]], **change})


def test_accuracy_refuses_names_against_indices():
    with pytest.raises(ValueError, match="mix names with indices"):
        score_classification(["changed"], [0])


def test_evaluate_loads_every_folder(tmp_path):
    script = """
import json, sys
import evaluate
root, jobs = json.loads(sys.argv[1])
print(json.dumps([evaluate.load(f"{root}/{name}").compute(**inputs) for name, inputs in jobs]))
"""
    root = Path(hopsense.metrics.__file__).parent
    expected = score_generation(PREDICTIONS, REFERENCES) | score_generation(
        PREDICTIONS, REFERENCES, protocol="standard"
    )
    expected["accuracy"] = 75
    texts = {"predictions": PREDICTIONS, "references": REFERENCES}
    special = {
        "accuracy": {"predictions": [0, 1, 1, 2], "references": [0, 1, 0, 2]},
        "distinct": {"predictions": PREDICTIONS},
    }
    names = {path.parent.name for path in root.glob("*/*_math.py")} - set(expected.get("unavailable", ()))
    jobs = [(name, special.get(name, texts)) for name in names]
    jobs.append(("accuracy", {"predictions": list("abbc"), "references": list("abac")}))
    jobs.append(("bleu", {"predictions": ["a b c d"], "references": ["a b c d"]}))
    env = os.environ | {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1", "HF_EVALUATE_OFFLINE": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script, json.dumps([str(root), jobs])], cwd=tmp_path, env=env, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    *results, single_reference = json.loads(done.stdout)
    assert single_reference["bleu4"] == 100
    assert single_reference["signature"] == (
        "protocol:paper|tok:whitespace|case:kept|items:1|refs:1|bleu:closest-unsmoothed|version:1"
    )
    [standard] = (result["signature"] for result in results if "chrf" in result)
    assert standard.startswith("protocol:standard|tok:sacrebleu|case:kept|items:3|refs:6|sacrebleu:")
    for result in results:
        assert result.pop("signature").split("|")[-1] == expected["signature"].split("|")[-1]
        assert result == pytest.approx({name: expected[name] for name in result})
    assert set().union(*results) == {name for name, value in expected.items() if isinstance(value, int | float)}
