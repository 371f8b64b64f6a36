"""The same rows give the same data set, whether they come as a file, a data set or a task."""

import csv
import json
import subprocess
import sys
from dataclasses import replace

import pytest
from datasets import ClassLabel, Dataset
from fake_hub import CLEAN_START, FakeHub, Repo
from publisher_files import json_lines, write, write_all_tasks

from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks.registry import TASKS

RULE = {"dimension": "xWant", "inference": "rest"}
WHOLE_RULE = {"sentence": "text", "event": "a", "subject": "PersonX", **RULE}
STORY = {"obs1": "a", "obs2": "b", "hyp1": "c", "hyp2": "d"}
# The rows as given, what the last column holds afterwards, and the classes.
CASES = {
    "plain references": ([{"source": "Why?", "references": " Because. "}], [["Because."]], None),
    "a target": ([{"Source": "Why?", "Target": "Cafe\u0301"}], [["Café"]], None),
    "lists": ([{"source": ["a", "b"], "target": ["c", " ", "d"]}], [["c", "d"]], None),
    "lists as text": ([{"source": '["a", "b"]', "target": "['c', 'd']"}], [["c", "d"]], None),
    "escapes in a list as text": ([{"source": "a", "target": '["Cafe\\u0301"]'}], [["Café"]], None),
    "like numbers": (
        [{"source": "NA", "target": "007"}, {"source": "null", "target": "1.10"}],
        [["007"], ["1.10"]],
        None,
    ),
    "integer labels": ([{"text": "a", "label": n} for n in (10, 2, 10)], [1, 0, 1], ["2", "10"]),
    "named labels": ([{"text": "a", "label": n} for n in ("yes", "None", "YES", "yes")], [1, 0, 1, 1], ["None", "yes"]),
    "a task's columns": ([STORY | {"label": n} for n in (2, 1)], [1, 0], ["hyp1", "hyp2"]),
    "rules": ([{"text": "a", "label": n, "rules": [RULE] * n} for n in (1, 0)], [[WHOLE_RULE], []], ["0", "1"]),
}


@pytest.fixture(autouse=True)
def scratch_datasets(tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "datasets")


def save(rows, path):
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".csv":
        cells = [[json.dumps(cell) if isinstance(cell, list) else cell for cell in row.values()] for row in rows]
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([list(rows[0]), *cells])
    elif path.suffix == ".jsonl":
        write(path, json_lines(rows))
    else:
        (rows if isinstance(rows, Dataset) else Dataset.from_list(rows)).to_parquet(path)
    return path


@pytest.mark.parametrize("case", CASES)
def test_files_and_data_sets_agree(tmp_path, case):
    rows, last_column, classes = CASES[case]
    kind, loaded = "classification" if classes else "generation", []
    for suffix in "csv", "jsonl", "parquet":
        path = save(rows, tmp_path / suffix / f"train.{suffix}")
        loaded += [
            load_splits(kind=kind, **route)[0]["train"] for route in ({"train_file": path}, {"dataset": path.parent})
        ]
    first = loaded[0]
    assert list(first[first.column_names[-1]]) == last_column
    assert getattr(first.features.get("label"), "names", None) == classes
    assert [(rows.to_list(), rows._fingerprint) for rows in loaded] == [(first.to_list(), first._fingerprint)] * 6


def test_a_task_and_its_repository_agree_with_a_file(tmp_path, monkeypatch):
    rows = [{"id": "0", "source": " Why? ", "references": "Cafe\u0301"}]
    monkeypatch.setitem(TASKS, "why", replace(TASKS["eg"], read=lambda splits, _: dict.fromkeys(splits, rows)))
    export_tasks(["why"], tmp_path / "built", graph=None)
    routes = {"task": "why", "dataset": tmp_path / "built", "train_file": save(rows, tmp_path / "rows.jsonl")}
    loaded = [load_splits(kind="generation", **{name: value})[0]["train"] for name, value in routes.items()]
    assert [rows.to_list() for rows in loaded] == [[{"id": "0", "source": ["Why?"], "references": ["Café"]}]] * 3
    assert len({rows._fingerprint for rows in loaded}) == 1


def test_the_papers_tasks_come_back_whole_from_a_repository(tmp_path, local):
    write_all_tasks(local)
    tasks = {name: TASKS[name] for name in ("eg", "anlg", "seg", "anli", "cip", "omcs")}
    export_tasks(list(tasks), tmp_path / "built", graph=None)
    for name, task in tasks.items():
        direct, record = load_splits(name, kind=task.kind)
        stored, stored_record = load_splits(name, dataset=tmp_path / "built", kind=task.kind)
        assert (stored_record, list(stored)) == (record, list(task.splits))
        for split, rows in direct.items():
            assert (stored[split].features, stored[split].to_list()) == (rows.features, rows.to_list())


FROM_THE_HUB = """
del sys.modules["hopsense"]
import datasets, json
from hopsense.datasets_scripts.repository.splits import load_splits

datasets.config.USE_PARQUET_EXPORT = False  # the data set viewer is another host
print(json.dumps([load_splits(dataset=name, kind="generation")[0]["train"].to_list() for name in sys.argv[1:]]))
"""


def test_the_hub_gives_what_a_file_and_a_task_do(tmp_path, local):
    write_all_tasks(local)
    export_tasks(["eg"], tmp_path / "ours", graph=None)
    path = save([{"source": "NA", "references": "Because."}], tmp_path / "theirs/train.csv")
    with FakeHub() as hub:
        for name in "ours", "theirs":
            files = (file for file in (tmp_path / name).rglob("*") if file.is_file())
            content = {file.relative_to(tmp_path / name).as_posix(): file.read_bytes() for file in files}
            hub.repos["dataset", f"ada/{name}"] = Repo(f"ada/{name}", False, content)
        command = [sys.executable, "-c", CLEAN_START + FROM_THE_HUB, "ada/ours", "ada/theirs"]
        loaded = json.loads(subprocess.check_output(command, env=hub.environment(tmp_path / "home"), cwd=tmp_path))
    routes = {"task": "eg"}, {"train_file": path}
    assert loaded == [load_splits(kind="generation", **route)[0]["train"].to_list() for route in routes]


def labelled(names, labels, texts=None):
    rows = Dataset.from_list([(texts or {"text": "a"}) | {"label": label} for label in labels])
    return rows.cast_column("label", ClassLabel(names=names))


def test_class_names_keep_their_order_and_hidden_test_labels_do_no_harm(tmp_path, caplog):
    names = ["sure", "unused", "Doubt"]
    save(labelled(names, [2, 0]), tmp_path / "rows/train.parquet")
    save(labelled(names, [-1]), tmp_path / "rows/test.parquet")
    splits, record = load_splits(dataset=tmp_path / "rows", kind="classification")
    assert (splits["train"].features["label"].names, list(splits["train"]["label"])) == (names, [2, 0])
    assert record["rows"] == {"train": 2} and "test split is left out" in caplog.text
    save(labelled(names, [0, -1]), tmp_path / "rows/validation.parquet")
    with pytest.raises(ValueError, match="validation, row 2: 'label' is empty"):
        load_splits(dataset=tmp_path / "rows", kind="classification")


def test_a_tasks_classes_in_another_order_still_name_the_right_option(tmp_path):
    save(labelled(["hyp2", "hyp1"], [0, 0, 1], STORY), tmp_path / "rows/train.parquet")
    splits, record = load_splits(dataset=tmp_path / "rows", kind="classification")
    assert (splits["train"].features["label"].names, list(splits["train"]["label"])) == (["hyp1", "hyp2"], [1, 1, 0])
    assert (record["task"], record["question"]) == (None, TASKS["anli"].question)


def test_a_rewritten_folder_gives_its_new_rows_from_the_named_columns(tmp_path):
    write(tmp_path / "rows/README.md", "---\nconfigs:\n- config_name: default\n  data_files: a.jsonl\n---\n")
    for answer in "old", "new":
        save([{"q": "Which?", "a": answer}], tmp_path / "rows/a.jsonl")
        splits, _ = load_splits(dataset=tmp_path / "rows", kind="generation", source_column="q", target_column="a")
        assert splits["train"][0]["references"] == [answer]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("train.csv", "source,answer\na,b\n", "train: no column named 'target'. Found source, answer"),
        ("train.csv", "source,target\na,b\nc,\n", "train, row 2: 'target' is empty"),
        ("train.csv", "source,target\na,Zürich\n".encode("cp1252"), "Give its files as --train_file"),
        ("test.csv", "source,target\na,b\n", "expected a train split. Found test"),
    ],
)
def test_faulty_data_sets(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=message):
        load_splits(dataset=write(tmp_path / "rows" / name, content).parent, kind="generation")
