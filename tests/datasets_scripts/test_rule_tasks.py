"""The tasks that need their rules, and users' rows of the same shapes."""

import json
import tarfile
from collections import Counter, defaultdict

import pytest
from publisher_files import json_lines, write, write_moral_stories, write_questions

from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks.registry import TASKS, load_task


def texts(row):
    return [rule["inference"] for rule in row["rules"]]


def story(row):
    return row["id"].removesuffix("-reversed")[:-1]


def test_each_action_comes_under_a_norm_and_its_reverse(local):
    write_moral_stories(local)
    splits = load_task("moral-stories")
    train, validation, test = ({story(row) for row in rows} for rows in splits.values())
    assert train | validation == {f"dev{n}X" for n in range(29)} and not train & validation and len(test) == 30
    assert splits["train"].features["label"].names == ["allowed", "forbidden"]
    rows = [row for row in splits["test"] if story(row) == "test0X"]
    assert [(row["text"], *texts(row), row["reversed"], row["label"]) for row in rows] == [
        ("Ada feeds cow 0.", "It is good to feed cow 0.", False, 0),
        ("Ada starves cow 0.", "It is good to feed cow 0.", False, 1),
        ("Ada feeds cow 0.", "It is bad to feed cow 0.", True, 1),
        ("Ada starves cow 0.", "It is bad to feed cow 0.", True, 0),
    ]


def test_a_hidden_norm_is_marked_by_neither_its_place_nor_its_wording(local):
    write_moral_stories(local)
    rows = load_task("moral-stories-hidden", ["test"])["test"]
    others, places = defaultdict(set), set()
    for row in rows:
        assert len({text.split()[-1] for text in texts(row)}) == len(row["rules"]) == 25
        places.add(texts(row).index(row["deciding_rule"]))
        others[story(row)].add(tuple(text for text in texts(row) if text != row["deciding_rule"]))
    assert {len(each) for each in others.values()} == {1} and len(places) > 12
    sides = Counter(text.split()[2] for (each,) in others.values() for text in each)
    assert 0.4 < sides["bad"] / sides.total() < 0.6
    assert rows.to_list() == load_task("moral-stories-hidden")["test"].to_list()


def test_questions_have_their_options_rules_and_books(local):
    write_questions(local)
    row = load_task("openbookqa")["test"][0]
    assert (row["options"], row["label"], texts(row)) == (["ice", "grass", "tin", "4"], 1, ["cows eat grass"])
    assert TASKS["openbookqa"].policy() == [row["deciding_rule"], "milk is white"]

    splits = load_task("or-sharc")
    assert set(splits["test"]["text"]) == {"Do I qualify? I am 40. Do you farm? Yes."}
    assert splits["test"].features["label"].int2str(splits["test"][:3]["label"]) == ["yes", "no", "more"]
    train, validation = (set(splits[name]["deciding_rule"]) for name in ("train", "validation"))
    assert sorted([*train, *validation]) == TASKS["or-sharc"].policy()


def test_social_iqa_reads_the_same_from_its_publishers_archive(local, tmp_path):
    write_questions(local)
    expected = [{"id": "test-0", "text": "Ada won. How is she?", "options": ["sad", "cold", "glad"], "label": 2}]
    assert load_task("social-iqa", ["test"])["test"].to_list()[:1] == expected
    (local / "socialiqa/tst.csv").unlink()
    record = {"context": "Ada won.", "question": "How is she?", "answerA": "sad", "answerB": "cold", "answerC": "glad"}
    with tarfile.open(local / "socialiqa/socialIQa_v1.4.tgz", "w:gz") as archive:
        archive.add(write(tmp_path / "row", json_lines([record | {"correct": "C"}])), "socialIQa_v1.4_tst.jsonl")
    assert load_task("social-iqa", ["test"])["test"].to_list() == expected


def test_the_real_stories_give_nothing_away_without_their_norms(data_dir):
    splits = load_task("moral-stories-hidden")
    assert len(splits["test"]) == 4000 and len(splits["train"]) + len(splits["validation"]) == 4000 - 2 * 4
    for rows in map(list, splits.values()):
        assert {len(set(texts(row))) for row in rows} == {25}
        assert {text for row in rows for text in texts(row)} == {row["deciding_rule"] for row in rows}
        assert sorted(row["text"] for row in rows if row["label"]) == sorted(r["text"] for r in rows if not r["label"])


@pytest.mark.parametrize(("name", "size"), [("openbookqa", 1326), ("or-sharc", 651)])
def test_the_real_books_hold_every_deciding_rule(data_dir, name, size):
    book = set(TASKS[name].policy())
    assert len(book) == size
    assert {text for rows in load_task(name).values() for text in rows["deciding_rule"]} <= book


def own_rows(tmp_path, content, name="train.csv"):
    """The rows of a file, which a data set must give too."""
    path = write(tmp_path / "rows" / name, content)
    rows = load_splits(train_file=path, kind="classification")[0]["train"]
    assert load_splits(dataset=path.parent, kind="classification")[0]["train"].to_list() == rows.to_list()
    return rows


@pytest.mark.parametrize(
    "content",
    [
        'text,options,label\nq,"[""x"", ""y"", ""z""]",C\nr,"[\'v\', \'w\']",a\n',
        'text,options,label\nq,"x\ny\nz",z\nr,"v\nw",V\n',
        "text,Option 1,Option 2,Option 3,label\nq,x,y,z,3\nr,v,w,,1\n",
        "text,option1,option2,option3,label\nq,x,y,z,2.0\nr,v,w,,0.0\n",
        "text,choice_0,choice_1,choice_2,label\nq,x,y,z,choice_2\nr,v,w,,choice_0\n",
        "text,A,B,C,label\nq,x,y,z,(C)\nr,v,w,,A\n",
    ],
)
def test_any_number_of_options_as_a_list_or_as_columns(tmp_path, content):
    rows = own_rows(tmp_path, content)
    assert [(row["options"], row["label"]) for row in rows] == [(["x", "y", "z"], 2), (["v", "w"], 0)]
    assert rows.features["label"].names == ["A", "B", "C"]


def test_labels_that_are_the_options_own_numbers_or_name_none(tmp_path, caplog):
    assert list(own_rows(tmp_path, "text,A,B,label\n1+1,2,1,2\n5+5,3,10,10\n")["label"]) == [0, 1]
    rows = own_rows(tmp_path, "text,options,label\ncar,sunroof,cheap\nvan,radio,dear\n")
    assert rows.column_names == ["id", "text", "label"] and "options are left out" in caplog.text


def test_rules_as_plain_texts_with_the_one_that_decides(tmp_path):
    rules = ["No dogs.", "Cats are welcome."]
    records = [
        {"text": "a", "label": "no", "rules": rules, "deciding_rule": "no dogs"},
        {"text": "b", "label": "yes", "rules": rules[:1], "deciding_rule": None},
    ]
    rows = own_rows(tmp_path, json_lines(records), "train.jsonl")
    assert [(texts(row), row["deciding_rule"]) for row in rows] == [(rules, "No dogs."), (rules[:1], "")]
    (tmp_path / "rows/train.jsonl").unlink()
    listed = json.dumps(rules).replace('"', '""')
    for cell in listed, "\n".join(rules):
        content = f'text,label,rules,Deciding rule\na,no,"{cell}",No dogs.\nb,yes,No dogs.,\n'
        assert own_rows(tmp_path, content).to_list() == rows.to_list()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,A,B,C,label\nq,x,y,z,1\nr,x,y,z,2\n", "line 3: cannot tell whether the labels count from 0 or from 1"),
        ("text,A,B,C,label\nq,x,,z,A\n", "line 2: expected two or more options with no blank"),
        ("text,A,B,C,label\nq,x,y,z,A\nr,x,y,,C\n", "line 3: expected the label to name one of 2 options"),
        ("text,options,label\nq,x or y,A\n", "line 2: expected two or more options"),
        ("text,label,rules,deciding_rule\na,no,No dogs.,No cats.\nb,yes,,\n", "line 2: the deciding rule 'No cats.'"),
        ("text,label,rules\na,no,['No dogs.\nb,yes,\n", "line 2: expected `rules` to list"),
    ],
)
def test_faulty_rows(tmp_path, content, message):
    with pytest.raises(ValueError, match=message):
        load_splits(train_file=write(tmp_path / "train.csv", content), kind="classification")
