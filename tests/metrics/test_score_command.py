import csv
import json

import pytest

FIRST, SECOND, THIRD = "Fish have no legs, only fins.", "NA is a word here", "A café is not a car."


@pytest.mark.parametrize(
    ("file", "task", "expected"),
    [
        ("eg", "eg", {"bleu4": 17.17, "rouge_l": 39.47, "cider": 85.15}),
        ("anlg", "anlg", {"bleu4": 11.64, "rouge_l": 34.60}),
        ("story", "seg", {"bleu1": 26.09, "bleu2": 10.95, "distinct2": 0.378, "distinct3": 0.622}),
    ],
)
def test_published_outputs(score, data_dir, file, task, expected):
    report = score(data_dir / f"published_outputs/grf-{file}.txt", "--task", task)
    assert "subset" not in report
    for name, value in expected.items():
        assert report[name] == pytest.approx(value, abs=0.002 if name.startswith("distinct") else 0.05), name


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("p.txt", [FIRST, SECOND, THIRD, ""]),
        ("p.jsonl", [{"generated_text": text, "paths": [{"token": "x"}]} for text in (FIRST, SECOND, THIRD)]),
        ("p.csv", ["Source;Prediction", f"a;{FIRST}", f"b;{SECOND}", f"c;{THIRD}"]),
    ],
)
def test_prediction_formats(score, write, name, lines):
    references = write("r.txt", FIRST, SECOND, THIRD, encoding="utf-16")
    assert score(write(name, *lines), "--references", references)["bleu4"] == 100


@pytest.mark.parametrize(
    ("name", "lines", "flags", "sizes"),
    [
        ("r.jsonl", [{"references": ["x", FIRST]}, {"references": [SECOND]}], [], "items:2|refs:3"),
        ("r.tsv", ["Ref 1\tRef 2", f"x\t{FIRST}", f"{SECOND}\t"], [], "items:2|refs:3"),
        ("r.tsv", ["source\ttarget", f"s\t{SECOND}", "s\tx"], [], "items:1|refs:2"),
        ("r.tsv", ["q\ta", f"s\t{SECOND}", "s\tx"], ["--source-column", "q", "--target-column", "a"], "items:1|refs:2"),
    ],
)
def test_reference_formats(score, write, name, lines, flags, sizes):
    report = score(write("p.txt", FIRST, SECOND), "--references", write(name, *lines), *flags)
    assert report["bleu4"] == 100 and sizes in report["signature"]


@pytest.mark.parametrize("header", [["source", "target"], ["source", "references"], ["text"]])
@pytest.mark.parametrize("spell", [json.dumps, repr], ids=["json", "pandas"])
def test_a_list_in_a_cell_is_a_list(score, write, tmp_path, header, spell):
    rows = [[spell(["One.", "Two."]), spell(["x", FIRST])], [spell(["Three."]), spell([THIRD])]]
    with (tmp_path / "r.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *(row[-len(header) :] for row in rows)])
    report = score(write("p.txt", FIRST, THIRD), "--references", tmp_path / "r.csv")
    assert (report["bleu4"], report["rouge_l"]) == (100, 100) and "items:2|refs:3" in report["signature"]


@pytest.mark.parametrize("lines", [[FIRST, "", THIRD], [FIRST, THIRD], [FIRST, THIRD, ""]])
def test_empty_reference_rows_never_shift_predictions(score, write, lines):
    references = write("r.tsv", "source\ttarget", f"a\t{FIRST}", "\t", f"c\t{THIRD}")
    assert score(write("p.txt", *lines), "--references", references)["bleu4"] == 100


@pytest.mark.parametrize("lines", [["", THIRD], [FIRST, ""]])
def test_an_empty_prediction_keeps_its_place(score, write, lines, caplog):
    assert score(write("p.txt", *lines), "--references", write("r.txt", FIRST, THIRD))["rouge_l"] == 50
    assert "1 of 2 predictions are empty" in caplog.text


def test_table_shows_the_paired_test_and_the_signature(cli, write):
    references = write("r.txt", FIRST, SECOND)
    flags = ["--against", write("o.txt", "x", "y"), "--protocol", "standard"]
    lines = cli("score", references, "--references", references, *flags)[1].splitlines()
    assert lines[1].split()[:7] == ["sacrebleu", "100.00", "100.00", "to", "100.00", "0.00", "+100.00"]
    assert lines[-1].startswith("protocol:standard|task:custom")


def test_labels_in_a_users_file(score, write):
    references = write("r.csv", "text,label", "a,good", "b,bad", "c,bad", "d,good")
    predictions = write("p.jsonl", *({"label": name, "score": 0.9} for name in ("Good", "bad", "so-so", "good")))
    assert score(predictions, "--references", references)["accuracy"] == 75


@pytest.fixture
def small_cip(monkeypatch):
    from datasets import ClassLabel, Dataset, Features

    from hopsense.datasets_scripts.tasks import registry as tasks

    rows = Dataset.from_dict({"label": [0, 1, 1, 1]}, Features(label=ClassLabel(names=["changed", "invariant"])))
    monkeypatch.setattr(tasks, "load_task", lambda *_, **__: {"test": rows})


def test_a_tasks_labels_by_name_or_index_and_a_subset_says_so(cli, score, write, small_cip):
    names, indices = write("n.txt", "changed", "invariant", "invariant", "changed"), write("i.txt", *"0100")
    report = score(names, "--task", "cip", "--against", indices)
    assert (report["accuracy"], report["against"]["accuracy"]["score"]) == (75, 50)
    assert report["subset"] == {"rows": 4, "official_rows": 1184} and "subset:4-of-1184" in report["signature"]
    assert "4 of the official 1,184 rows" in cli("score", names, "--task", "cip")[1]


def test_labels_counted_from_one_are_refused(cli, write, small_cip):
    status, _, error = cli("score", write("p.txt", *"1121"), "--task", "cip")
    assert status == 2 and "row 3: unknown label '2'" in error and "from 0 to 1" in error


@pytest.mark.parametrize(
    ("predictions", "references", "flags", "message"),
    [
        (["prediction", "a"], ["target", "a", "b"], [], "has 1 rows, and"),
        (["prediction", "a", "b"], ["target", "a"], [], "has 2 rows, and"),
        (["prediction", "a", "", "b"], ["target", "a", "b"], [], "has 3 rows (1 empty, first row 2)"),
        (["source,guess", "a,b"], ["target", "a"], [], "holds the predictions"),
        (["prediction", "a"], ["source,answer", "a,b"], [], "--target-column"),
        (["prediction", "a", "b"], ["source,target", "a,b", "c,"], [], "line 3: expected text in target"),
        (["prediction", "0"], ["text,label", "a,good"], [], "unknown label '0'. Use good"),
        (["prediction"], ["target"], [], "has no rows"),
        (["prediction", "a"], ["target", "a"], ["--task", "eg"], "either --task"),
        (["prediction", "a"], ["target", "a"], ["--protocol", "x"], "Unknown protocol"),
    ],
)
def test_bad_input(cli, write, predictions, references, flags, message):
    files = write("p.csv", *predictions), "--references", write("r.csv", *references)
    status, output, error = cli("score", *files, *flags)
    assert (status, output) == (2, "") and message in error
