import csv
import re
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publisher_files import json_lines, rules_block, write, write_cip, write_seg

from hopsense.datasets_scripts.tasks import cip
from hopsense.datasets_scripts.tasks.registry import TASKS, load_task, load_task_with_provenance
from hopsense.datasets_scripts.tasks.seg import join_punctuation

DIMENSIONS = ["xIntent", "xNeed", "xAttr", "xReact", "xWant", "xEffect", "oReact", "oWant", "oEffect"]


def stories(rows):
    return {(row["s1"].lower(), row["s2"].lower()) for row in rows}


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if task.sizes])
def test_real_tasks_have_their_official_sizes_or_say_so(data_dir, caplog, name):
    splits, provenance = load_task_with_provenance(name)
    assert len(splits["test"]) == TASKS[name].sizes["test"]
    for split, rows in splits.items():
        assert all(rows.features[column] == feature for column, feature in TASKS[name].layout.features.items())
        assert len(set(rows["id"])) == len(rows)
        smaller = len(rows) < TASKS[name].sizes[split]
        assert (split in provenance.subsets) == (f"the {split} split has" in caplog.text) == smaller


def test_eg_has_the_papers_split(data_dir):
    splits = load_task("eg")
    assert splits.num_rows == TASKS["eg"].sizes
    assert {len(references) for rows in splits.values() for references in rows["references"]} == {3}
    assert len({id_ for rows in splits.values() for id_ in rows["id"]}) == 10_000
    oracle = list(csv.reader((data_dir / "comve/split_ids.csv").read_text().splitlines()))
    texts = {row["id"]: row["source"] for rows in splits.values() for row in rows}
    for ours, theirs in (("validation", "dev"), ("test", "test")):
        ids = [id_ for split, id_ in oracle if split == theirs]
        assert list(splits[ours]["source"]) == [texts[id_] for id_ in ids]
        assert list(splits[ours]["id"]) == ids


def test_seg_has_no_space_before_punctuation(data_dir):
    texts = [text for rows in load_task("seg").values() for row in rows for text in row["source"] + row["references"]]
    assert texts
    assert [text for text in texts if re.search(r" [.,!?:;]", text)] == []


@pytest.mark.parametrize(
    ("spaced", "joined"),
    [
        ("At 6 :30 , he paid $20 ,000 ( 5 % more ) !", "At 6:30, he paid $20,000 (5% more)!"),
        ('She said , " No , " and left the U .S .', 'She said, "No," and left the U.S.'),
        ("He ran ,and fell .Tom didn't .", "He ran, and fell. Tom didn't."),
        ('It was over . " ', 'It was over."'),
    ],
)
def test_join_punctuation(spaced, joined):
    assert join_punctuation(spaced) == joined


def test_timetravel_gives_cips_test_labels(data_dir):
    def key(row):
        return tuple(row[name].strip() for name in ("s1", "s2", "counterfactual"))

    rebuilt = {key(row): row for path in data_dir.glob("timetravel/*_data.json*") for row in cip.read_timetravel(path)}
    test = load_task("cip", ["test"])["test"].remove_columns("rules")
    assert Counter(test["label"]) == {0: 592, 1: 592}
    assert sum(rebuilt.get(key(row), {}).get("label") == row["label"] for row in test) >= 1182


def test_real_cip_splits_share_no_story(data_dir):
    train, validation, test = (stories(rows.remove_columns("rules")) for rows in load_task("cip").values())
    assert train and not train & (validation | test)


def test_cip_timetravel_adds_only_other_stories_and_scores_the_same_rows(data_dir):
    plain, more = load_task("cip").remove_columns("rules"), load_task("cip-timetravel")
    assert all(more[split].to_list() == plain[split].to_list() for split in ("validation", "test"))
    train, validation, test = map(stories, more.values())
    assert train > stories(plain["train"]) and not train & (validation | test)


def test_cip_without_timetravel_trains_on_dev_and_says_so(local, caplog):
    write_cip(local)
    splits, provenance = load_task_with_provenance("cip")
    train, validation, test = map(stories, splits.values())
    assert train and validation
    assert not (train & validation or train & test or validation & test)
    assert set(provenance.subsets) == {"train", "validation", "test"}
    assert "official dev rows are the training data" in provenance.notes[0]
    assert str(local / "timetravel/TimeTravel.zip") in caplog.text
    assert splits["test"].features["label"].int2str(list(splits["test"]["label"]))[::2] == ["invariant", "changed"]


def test_a_failed_download_does_not_change_what_cip_trains_on(local, monkeypatch):
    write_cip(local)
    for name in "HOPSENSE_OFFLINE", "HF_HUB_OFFLINE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("hopsense.datasets_scripts.files.downloads._try_address", lambda *_: "it timed out")
    with pytest.raises(OSError, match=r"it timed out.*HOPSENSE_OFFLINE=1"):
        load_task("cip")


def test_cip_train_is_rebuilt_balanced_and_without_held_out_stories(local):
    write_cip(local)
    records = [
        {
            "story_id": str(story),
            "premise": f"ADA had plan {story}",  # stories up to 10, and 100, are in dev or test
            "initial": "She lay down.",
            "counterfactual": "She sat.",
            "original_ending": "Mr. Li slept. He woke. He ate.",
            "edited_ending": ["Mr. Li slept." if story % 4 == 0 else "Mr. Li read.", "He woke.", "He ate."],
        }
        for story in [*range(31), 100]
    ]
    (local / "timetravel").mkdir()
    with zipfile.ZipFile(local / "timetravel/TimeTravel.zip", "w") as archive:
        archive.writestr("TimeTravel/train_supervised_small.json", json_lines(records))
    splits, provenance = load_task_with_provenance("cip")
    numbers = {int(row["s1"].split()[-1]): row["label"] for row in splits["train"]}
    assert set(numbers) <= set(range(11, 31))
    assert Counter(numbers.values()) == {0: 5, 1: 5}
    assert all(label == (number % 4 == 0) for number, label in numbers.items())
    assert {(row["s3"], len(row["rules"])) for row in splits["train"]} == {("Mr. Li slept.", 0)}
    assert len(splits["validation"]) == 20
    assert cip.UNEVEN_RULES in provenance.notes


words = st.lists(st.sampled_from(["ada", "'s", "dog", "feel", "wants", "needed", "on", "x"]), min_size=1, max_size=3)
phrase = words.map(" ".join)
event = st.tuples(
    phrase, phrase, phrase, st.lists(st.lists(phrase, min_size=1, max_size=2, unique=True), min_size=9, max_size=9)
)


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(event, max_size=3))
def test_rendered_rules_parse_back(events):
    expected = [
        {"sentence": "s2", "event": text, "subject": subject, "dimension": dimension, "inference": inference}
        for text, subject, _, inferences in events
        for dimension, texts in zip(DIMENSIONS, inferences, strict=True)
        for inference in texts
    ]
    assert cip.parse_rules("".join(rules_block(*parts) for parts in events), "s2") == expected


def test_rule_cells_with_oddities():
    assert cip.parse_rules("Only the sentence .", "s1") == []
    block = rules_block("at 6 : 30 she ran", "She", "park", [["none", "go , fast ."]] * 9).replace(
        "wanted to", "wanted"
    )
    rules = cip.parse_rules(block, "s1")
    assert [(r["event"], r["inference"]) for r in rules] == [("at 6 : 30 she ran", "go , fast")] * 9
    with pytest.raises(ValueError, match="nine rules"):
        cip.parse_rules(block[:120], "s1")


def test_anlg_in_the_publishers_shape_gives_targets_and_rules(local):
    beams = {"obs2": {"xWant": {"beams": ["none", "to rest", "to rest", "to eat", "to run"]}}}
    record = {"story_id": "s", "obs1": "A.", "obs2": "B.", "hyp1": "No.", "hyp2": "Yes.", "label": "2"}
    write(local / "anlg/test-w-comet-preds.jsonl", json_lines([{**record, "comet_preds": beams}]))
    [row] = load_task("anlg", ["test"])["test"]
    assert (row["source"], row["references"]) == (["A.", "B."], ["Yes."])
    rule = {"sentence": "obs2", "event": "B.", "subject": "PersonX", "dimension": "xWant"}
    assert row["rules"] == [{**rule, "inference": "rest"}, {**rule, "inference": "eat"}]


def test_anli_labels_count_from_zero_and_must_match_the_rows(local):
    write(local / "anli/test.jsonl", json_lines([dict.fromkeys(["story_id", "obs1", "obs2", "hyp1", "hyp2"], "a")] * 2))
    write(local / "anli/test-labels.lst", "2\n1\n")
    assert list(load_task("anli", ["test"])["test"]["label"]) == [1, 0]
    write(local / "anli/test-labels.lst", "2\n")
    with pytest.raises(ValueError, match="differ in length, from row 2"):
        load_task("anli", ["test"])


def test_maps_are_cached_until_the_content_changes(local):
    def mapped_file():
        return load_task("seg")["test"].map(lambda row: {"n": len(row["source"])}).cache_files[0]["filename"]

    write_seg(local)
    first = mapped_file()
    assert mapped_file() == first
    write(local / "rocstories/test.response", "Another end .\n" * 3)
    assert mapped_file() != first


def test_unknown_names_and_missing_files(local):
    with pytest.raises(ValueError, match=r"unknown task 'cop'\. Choose from eg, anlg"):
        load_task("cop")
    with pytest.raises(OSError, match=re.escape(f"save it as {local}/comve/subtaskC_data_all.csv")):
        load_task("eg")


def test_anli_without_cip_leaves_out_only_the_stories_on_which_cip_is_scored(data_dir):
    whole, rest, cip_rows = load_task("anli"), load_task("anli-without-cip"), load_task("cip")
    assert all(rest[split].to_list() == whole[split].to_list() for split in ("validation", "test"))
    scored = {text for split in ("validation", "test") for text in cip_rows[split]["s1"]}
    assert scored & set(whole["train"]["obs1"]) and not scored & set(rest["train"]["obs1"])
    assert len(rest["train"]) > 0.95 * len(whole["train"])
