import json

import pytest
from publisher_files import json_lines, write

from hopsense.datasets_scripts.repository.splits import load_splits

ANLI = "obs1,obs2,hyp1,hyp2,label\n"


def classify(tmp_path, train, validation=None, suffix="csv"):
    files = {"train_file": train, "validation_file": validation}
    paths = {key: write(tmp_path / f"{key}.{suffix}", text) for key, text in files.items() if text}
    return load_splits(kind="classification", **paths)[0]


def test_generation_files_give_the_tasks_columns_and_a_record_without_paths(tmp_path):
    train = write(tmp_path / "a/rows.csv", 'Question,Answer\nNA,"[""x"", ""y""]"\nb,[sic]\nc,"[\'z\', \'w\']"\n')
    validation = write(tmp_path / "b/rows.csv", "answer,question\nv,q\n")
    splits, record = load_splits(
        train_file=train,
        validation_file=validation,
        kind="generation",
        source_column="question",
        target_column="answer",
    )
    assert splits["train"][0] == {"id": "0", "source": ["NA"], "references": ["x", "y"]}
    assert list(splits["train"]["references"])[1:] == [["[sic]"], ["z", "w"]]
    assert (record["rows"], len(record["files"])) == ({"train": 3, "validation": 1}, 2)
    assert str(tmp_path) not in json.dumps(record)


def test_classes_come_from_the_training_file(tmp_path):
    splits = classify(
        tmp_path, "text,Text Pair,label\na,b,10\nc,,2.0\nd,e,2\nf,g,1\n", "text,text_pair,label\nh,i,10\n"
    )
    assert splits["train"].features["label"].names == ["1", "2", "10"]
    assert (list(splits["train"]["label"]), list(splits["validation"]["label"])) == ([2, 1, 1, 0], [2])
    assert splits["train"].column_names == ["id", "text", "text_pair", "label"]


@pytest.mark.parametrize("labels", [("2", "1"), ("1", "0"), ("Hyp2", "hyp1")])
def test_anli_labels_in_any_convention(tmp_path, labels):
    splits = classify(tmp_path, ANLI + "".join(f"a,b,c,d,{label}\n" for label in labels))
    assert (list(splits), list(splits["train"]["label"])) == (["train"], [1, 0])


def test_rules_pass_through_even_if_only_a_late_row_has_them(tmp_path):
    rows = [{"text": "a", "label": "no"}] * 150
    rows.append({"text": "b", "label": "yes", "rules": [{"dimension": "xWant", "inference": "rest"}]})
    train = classify(tmp_path, json_lines(rows), suffix="jsonl")["train"]
    assert train[0]["rules"] == []
    assert train[150]["rules"] == [
        {"sentence": "text", "event": "b", "subject": "PersonX", "dimension": "xWant", "inference": "rest"}
    ]


@pytest.mark.parametrize(
    ("train", "validation", "message"),
    [
        ("text,label\na,x\nb,y\n", "text,label\nc,z\n", "validation_file.csv, line 2: expected one of the labels x, y"),
        ("text,label\na,x\nb,\n", None, "line 3: 'label' is empty"),
        ("text,label\na,x\nb,X\n", None, "two different labels"),
        ("text,label,rules\na,x,{sleepy}\nb,y,\n", None, "line 2: expected `rules` to list records"),
        ("sentence,label\na,x\n", None, "Found sentence, label"),
        (ANLI + "a,b,c,d,1\n", None, "count from 0 or from 1"),
        ("s1,s2,s3,counterfactual,label\na,b,c,d,0\n", None, "labels changed, invariant, found '0'"),
    ],
)
def test_faulty_classification_files(tmp_path, train, validation, message):
    with pytest.raises(ValueError, match=message):
        classify(tmp_path, train, validation)


@pytest.mark.parametrize(("text", "message"), [("a,b\nc,\n", "line 3: 'target' is empty"), ("", "found none")])
def test_faulty_generation_files(tmp_path, text, message):
    with pytest.raises(ValueError, match=message):
        load_splits(train_file=write(tmp_path / "a.csv", f"source,target\n{text}"), kind="generation")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "no training data"),
        ({"task": "cip"}, "cip is a classification task"),
        ({"task": "eg", "train_file": "a.csv"}, "both files and a task"),
    ],
)
def test_contradictory_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        load_splits(kind="generation", **arguments)
