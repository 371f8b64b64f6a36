"""`hopsense score` pairs the right column's predictions with the right rows, or stops."""

import json

import numpy as np
import pytest
from publisher_files import write_all_tasks

from hopsense import load_task
from hopsense.datasets_scripts.repository.samples import rows_fingerprint, sample_places
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.experiments.scored_rows import load_scored_rows
from hopsense.metrics import significance
from hopsense.metrics.scoring import score_classification

ONE, TWO, SIX = "A fish has no legs", "A café is no car", "The moon is not cheese"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """WordNet and resampling take most of a report's time, and nothing here depends on them."""
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    monkeypatch.setattr(significance, "bootstrap", lambda rows, aggregate: np.array([aggregate(rows.sum(0))]))


@pytest.fixture
def refusal(cli):
    def run(*args):
        status, output, error = cli("score", *args)
        assert (status, output) == (2, "")
        return error

    return run


@pytest.mark.parametrize(
    "cell", [json.dumps(["It's not", ONE]), repr(["It's not", ONE]), str(np.array(["It's not", ONE]))]
)
def test_references_listed_in_a_cell(score, write, cell):
    references = write("r.csv", "source,target", 'a,"{}"'.format(cell.replace('"', '""')))
    assert score(write("p.txt", ONE), "--references", references)["bleu4"] == 100


@pytest.mark.parametrize("header", ["text,generated", "text,predicted", "Text,Y Pred"])
def test_the_predictions_are_scored_and_not_the_inputs(score, write, header):
    predictions = write("p.csv", header, "why," * header.count(",") + ONE)
    assert score(predictions, "--references", write("r.txt", ONE))["bleu4"] == 100


@pytest.mark.parametrize(("name", "mark"), [("t.csv", ","), ("t.txt", "\t")])
def test_a_column_of_unknown_name_beside_the_inputs_must_be_chosen(score, refusal, write, name, mark):
    table, plain = write(name, f"text{mark}answer", f"why{mark}{ONE}"), write("plain.txt", ONE)
    assert "cannot tell which of text, answer" in refusal(table, "--references", plain)
    assert "cannot tell which of text, answer" in refusal(plain, "--references", table)
    assert score(table, "--references", plain, "--prediction-column", "answer")["bleu4"] == 100


@pytest.mark.parametrize(
    ("predictions", "references"),
    [
        (["source,prediction", f"b,{TWO}", f"a,{ONE}"], ["source,target", f"a,{ONE}", f"b,{TWO}"]),
        (["source,prediction", f"B ?,{TWO}", ",", f"A ?,{ONE}"], ["source,target", f"a?,{ONE}", f"b?,{TWO}"]),
        (["source,prediction", f"b,{TWO}", f"a,{ONE}"], ["text,target", f"a,{ONE}", f"b,{TWO}"]),
        (["id,prediction", f"7,{TWO}", f"3,{ONE}"], ["id,source,target", f"3,a,{ONE}", f"7,b,{TWO}"]),
        (["id,text", f"7,{TWO}", f"3,{ONE}"], ["id,text", f"3,{ONE}", f"7,{TWO}"]),
        (["id,source,output", f"1,b,{TWO}", f"2,a,{ONE}"], ["id,source,target", f"1,a,{ONE}", f"2,b,{TWO}"]),
        (["source,prediction", f"b,{TWO}", f"a,{ONE}"], ["source,target", f"a,{ONE}", f"b,{TWO}", f"a,{SIX}"]),
    ],
    ids=["source", "respaced", "renamed", "id", "id and text", "row numbers", "one for several references"],
)
def test_rows_in_another_order_are_joined(score, write, predictions, references):
    report = score(write("p.csv", *predictions), "--references", write("r.csv", *references))
    assert report["bleu4"] == 100 and "subset" not in report


def test_labels_and_a_second_system_are_joined_too(score, write):
    ours = write("p.jsonl", {"text": "b", "label": "bad"}, {"text": "a", "label": "good"})
    theirs = write("o.csv", "text,label", "b,good", "a,bad")
    report = score(ours, "--references", write("r.csv", "text,label", "a,good", "b,bad"), "--against", theirs)
    assert (report["accuracy"], report["against"]["accuracy"]["score"]) == (100, 0)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([f"a,{ONE}", f"c,{TWO}"], "row 2: no row of"),
        ([f"x,{ONE}", f"y,{TWO}"], "row 1: no row of"),
        ([f"a,{ONE}", f"a,{TWO}"], "2 predictions for the source"),
    ],
)
def test_rows_that_cannot_be_joined_are_refused(refusal, write, rows, message):
    references = write("r.csv", "source,target", f"a,{ONE}", f"b,{TWO}")
    assert message in refusal(write("p.csv", "source,prediction", *rows), "--references", references)


def test_a_judges_sheet_is_joined_too(cli, write, tmp_path):
    files = write("p.csv", "source,prediction", "b,Bee", "a,Ay"), write("o.txt", "Ay", "Bee")
    assert cli("judge", "sheet", *files, "--input", write("i.txt", "a", "b"), "--out", tmp_path / "s.csv")[0] == 0
    sheet = (tmp_path / "s.csv").read_text(encoding="utf-8")
    assert "a,Ay,Ay" in sheet and "b,Bee,Bee" in sheet


@pytest.mark.parametrize(
    "header", ["text,label,predicted", "text,label,predicted_label", "text,y_true,y_pred", "text,input_label,label"]
)
def test_one_file_as_both_arguments_scores_one_column_against_the_other(score, write, header):
    both = write("both.csv", header, "a,good,good", "b,bad,good")
    assert score(both, "--references", both)["accuracy"] == 50


def test_answers_are_never_scored_against_themselves(score, refusal, write):
    both, copy = (write(name, "text,label,guess", "a,good,good", "b,bad,good") for name in ("both.csv", "copy.csv"))
    assert "against itself" in refusal(both, "--references", both)
    assert "whether label or guess" in refusal(copy, "--references", both)
    assert score(both, "--references", both, "--label-column", "guess")["accuracy"] == 50


@pytest.mark.parametrize(
    ("labels", "predictions"),
    [
        ("Good good bad", "good Good BAD"),
        ("1 0 1", "1.0 0.0 1.0"),
        ("1.0 0.0 1", "1 0 1"),
        ("TRUE true false", "true True False"),
    ],
)
def test_spellings_of_a_label_are_one_class(score, write, labels, predictions):
    references = write("r.csv", "label", *labels.split())
    assert score(write("p.txt", *predictions.split()), "--references", references)["accuracy"] == 100
    assert score_classification(predictions.split(), labels.split())["accuracy"] == 100


def test_a_stray_full_stop_among_the_right_labels_is_named(refusal, write):
    references = write("r.csv", "text,label", "a,good", "b,bad", "c,bad", "d,bad.")
    assert "line 5: the label 'bad.'" in refusal(
        write("p.txt", "good", "bad", "bad", "bad"), "--references", references
    )


@pytest.mark.parametrize(
    ("prediction", "reference"),
    [
        ("我喜欢在公园里跑步。", "我喜欢在公园里散步。"),
        ("わたしはネコがすきです", "わたしはイヌがすきです"),
        ("ฉันชอบกินข้าวผัด", "ฉันชอบกินข้าวต้ม"),
    ],
    ids=["Chinese", "Japanese", "Thai"],
)
def test_text_without_spaces_is_scored_by_its_characters(score, write, prediction, reference):
    files = write("p.txt", prediction, ONE), "--references", write("r.txt", reference, ONE)
    paper, standard = score(*files), score(*files, "--protocol", "standard")
    assert 40 < paper["bleu4"] < 90 and 80 < paper["rouge_l"] < 100 and 40 < standard["sacrebleu"] < 90
    assert "tok:whitespace+char" in paper["signature"] and "tok:sacrebleu+char" in standard["signature"]


def test_chinese_gets_the_score_of_sacrebleus_own_tokeniser(score, write):
    from sacrebleu import corpus_bleu

    ours, theirs = "他在2024年去了北京，见到Ann。", "他在2024年到了北京，看到Ann。"
    report = score(write("p.txt", ours), "--references", write("r.txt", theirs), "--protocol", "standard")
    assert report["sacrebleu"] == pytest.approx(corpus_bleu([ours], [[theirs]], tokenize="zh").score)


@pytest.mark.parametrize("text", ["我 喜欢 在 公园 散步", "She flew from Oslo to 東京 and back again"])
def test_text_that_has_its_words_keeps_them(score, write, text):
    assert "tok:whitespace|" in score(write("p.txt", text), "--references", write("r.txt", text))["signature"]


@pytest.fixture
def cip(tmp_path, monkeypatch):
    write_all_tasks(tmp_path / "data")
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))
    return load_task("cip", ["test"])["test"]


def test_a_shortened_experiments_predictions_are_scored_on_its_sample(score, refusal, write, cip):
    scored = load_scored_rows("mhka", "test", 3, task="cip")
    labels = cip.features["label"].int2str(list(scored.rows["label"]))
    predictions = write("predictions.txt", *labels)
    assert "has 3 rows" in refusal(predictions, "--task", "cip")  # it may be a file that was cut short
    stored = {"rows": scored.fingerprint, "scores": score_classification(labels, labels)}
    write("scores.json", {"splits": {"test": stored}})
    report = score(predictions, "--task", "cip")
    assert (report["accuracy"], report["subset"]["rows"]) == (100, 3)
    assert score(write("moved.txt", *labels), "--task", "cip", "--max-samples", 3) == report
    assert "no sample of" in refusal(predictions, "--task", "cip", "--split", "validation")


@pytest.fixture
def pooled(write):
    """Five sources with three references each, of which only the last matches the prediction."""
    return write("r.csv", "source,target", *(f"s{n % 5},{ONE if n > 9 else f'w{n} x y z'}" for n in range(15)))


def test_max_samples_keeps_every_reference_of_its_sources(score, write, pooled):
    report = score(write("p.txt", *[ONE] * 6), "--references", pooled, "--max-samples", 2)
    assert report["bleu4"] == 100 and "items:2|refs:6" in report["signature"]


@pytest.mark.parametrize("places", [[2, 4, 7, 9, 12, 14], sample_places(15, 3)], ids=["sources", "rows"])
def test_a_recorded_sample_is_scored_with_every_reference(score, refusal, write, pooled, places):
    rows = load_splits(train_file=pooled, kind="generation")[0]["train"].select(places)
    items = len(set(map(tuple, rows["source"])))
    stored = {"rows": rows_fingerprint(rows), "scores": {"signature": f"rows:{len(rows)}|items:{items}"}}
    write("scores.json", {"splits": {"test": stored}})
    files = write("predictions.txt", *[ONE] * len(rows)), "--references", pooled
    report = score(*files)
    assert report["bleu4"] == 100 and f"items:{items}|refs:{3 * items}" in report["signature"]
    write("scores.json", {"splits": {"test": stored | {"rows": "of another file"}}})
    assert "no sample of" in refusal(*files)


@pytest.mark.parametrize(("key", "column"), [("source", "target"), ("id", "target"), ("text", "label")])
def test_a_score_never_leaves_out_the_unanswered_rows(score, refusal, write, key, column):
    references = write("r.csv", f"{key},{column}", f"a,{ONE}", f"b,{TWO}")
    assert "answers 1 of the 2 rows" in refusal(
        write("p.csv", f"{key},prediction", f"b,{TWO}"), "--references", references
    )
    report = score(write("p.csv", f"{key},prediction", f"b,{TWO}", "a,"), "--references", references)
    assert report.get("accuracy", report.get("rouge_l")) == 50


def test_the_apostrophe_that_keeps_a_result_text_is_not_scored(score, write):
    predictions = write("p.csv", "source,generated_text", f"'@a,'- {ONE}")
    assert score(predictions, "--references", write("r.csv", "source,target", f"@a,- {ONE}"))["bleu4"] == 100


def test_two_columns_that_may_hold_the_predictions_must_be_chosen_between(refusal, write):
    predictions = write("p.csv", "output,generation", f"{ONE},{TWO}")
    assert "both generation and output" in refusal(predictions, "--references", write("r.txt", ONE))
