import json

import pytest
from datasets import Dataset, DatasetDict
from tiny_mhka import CIP, TABLE, make_backbone, make_processor, word_rules

from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.rules import cache as rule_cache
from hopsense.datasets_scripts.rules.atomic import event_key, read_atomic
from hopsense.datasets_scripts.rules.attach import attach_rules, choose_rules
from hopsense.datasets_scripts.rules.sources import load_rule_source, read_rule_table
from hopsense.modeling.mhka import EventParser, RetrievedRules
from hopsense.modeling.mhka.rules import DIMENSIONS


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_backbone(tmp_path_factory.mktemp("encoder"))


class CountingSource:
    kind, fingerprint = "comet", "counting"

    def __init__(self, limit=None):
        self.asked, self.limit = [], limit

    def __call__(self, events):
        if self.limit is not None and len(self.asked) >= self.limit:
            raise KeyboardInterrupt
        self.asked += events
        return word_rules(events)


def test_attached_rules_are_those_that_serving_finds(encoder):
    source = RetrievedRules.from_triples(TABLE, encoder=encoder)
    rows = attach_rules(DatasetDict(train=Dataset.from_list(CIP)), source, EventParser())["train"].to_list()
    assert all(row["rules"] for row in rows)
    assert make_processor("cip", rules=None).encode(rows) == make_processor("cip", rules=source).encode(CIP)


def test_a_broken_run_resumes_and_asks_about_no_event_twice():
    splits = DatasetDict(train=Dataset.from_dict({"text": [f"Mia ate {n % 100} eggs." for n in range(300)]}))
    broken, resumed, again = CountingSource(limit=1), CountingSource(), CountingSource()
    with pytest.raises(KeyboardInterrupt):
        attach_rules(splits, broken, EventParser())
    rows = attach_rules(splits, resumed, EventParser())["train"]
    assert broken.asked and sorted(broken.asked + resumed.asked) == sorted(f"Mia ate {n} eggs" for n in range(100))
    assert attach_rules(splits, again, EventParser())["train"].to_list() == rows.to_list() and not again.asked


def test_a_damaged_cache_is_named(tmp_path):
    (tmp_path / rule_cache.CACHE_FILE).write_text("not a database" * 100)
    with pytest.raises(OSError, match="delete this file"):
        rule_cache.cached_rules([{"text": "Mia ran."}], EventParser(), CountingSource(), tmp_path)


def test_a_users_rules_are_not_replaced_because_one_split_has_none():
    with_rules = Dataset.from_list([{**CIP[0], "rules": [{"inference": "glad"}]}])
    without = Dataset.from_list([{**CIP[0], "rules": []}])
    uneven = DatasetDict(train=with_rules, test=without)
    assert choose_rules(DatasetDict(train=with_rules, test=with_rules), "auto") == "attached"
    assert choose_rules(DatasetDict(train=without, test=without), "auto") == "retrieval"
    for choice in "auto", "attached":
        with pytest.raises(ValueError, match="there are none in: test"):
            choose_rules(uneven, choice)
    assert choose_rules(uneven, "retrieval") == choose_rules(uneven, "auto", published=True) == "retrieval"


def test_the_cache_is_private_and_keeps_nothing_of_edited_rows_or_rules(tmp_path, encoder):
    def cached_after(name, inference):
        (tmp_path / "rows.csv").write_text(f"text,label\n{name} ran.,good\nIt rained.,bad\n")
        splits = load_splits(train_file=tmp_path / "rows.csv", kind="classification")[0]
        source = RetrievedRules.from_triples([("It rained", "causes", inference)], encoder=encoder, min_similarity=-1)
        attach_rules(splits, source, EventParser())["train"].map(lambda row: {"again": row["text"]})
        return b"".join(path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file())

    assert b"Annabel" in cached_after("Annabel", "puddles")
    assert b"puddles" not in cached_after("Annabel", "rainbows")
    assert b"Annabel" not in (content := cached_after("Roberto", "rainbows")) and b"Roberto" in content
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / "cache").iterdir()} == {0}


def test_retrieval_takes_the_nearest_events_commonest_inference(encoder):
    triples = [*TABLE, *[("It rained", "causes", "none")] * 3, *[("It rained", "causes", "puddles")] * 2]
    exact = RetrievedRules.from_triples(triples, encoder=encoder, min_similarity=0.999)
    assert exact(["It rained", "Leo lost his keys"]) == [
        {"event": "It rained", "dimension": "causes", "inference": "puddles"}
    ]
    loose = RetrievedRules.from_triples(triples, encoder=encoder, min_similarity=-1)
    answers = {rule["dimension"]: rule["inference"] for rule in loose(["PersonX ate a big lunch"])}
    assert answers == {"xReact": "full", "xWant": "eat", "xEffect": "PersonX sweats", "causes": "puddles"}


def test_a_vote_takes_the_inference_that_most_neighbours_share_and_is_stored(encoder, tmp_path):
    said = {"It rained": "a rainbow", "It poured": "wet roads", "It drizzled": "wet grass", "It hailed": "wet roads"}
    triples = [(event, "causes", inference) for event, inference in said.items()]
    for votes, answer in (False, "a rainbow"), (True, "wet roads"):
        source = RetrievedRules.from_triples(triples, encoder=encoder, min_similarity=-1, votes=votes)
        processor = make_processor("cip", rules=source)
        processor.save_pretrained(tmp_path)
        assert [rule["inference"] for rule in processor.from_pretrained(tmp_path).rules(["It rained"])] == [answer]


def test_a_users_table_keeps_its_own_dimensions(tmp_path, encoder):
    table = tmp_path / "rules.csv"
    table.write_text("Inference;Event;Dimension\nto eat;Mia is hungry;X_WANT.\nwet streets;It rains;causes\n")
    source = load_rule_source(str(table), encoder)
    assert source.table == {"Mia is hungry": {"xWant": ["eat"]}, "It rains": {"causes": ["wet streets"]}}
    assert source.name == "rules.csv"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("event,dimension,inference\nIt rains,causes,wet\nIt snows,,cold\n", "line 3: 'dimension' is empty"),
        ("event,dimension\nIt rains,causes\n", "inference"),
        ("event,dimension,inference\n", "found none"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, content, message):
    (tmp_path / "rules.csv").write_text(content)
    with pytest.raises(ValueError, match=message):
        list(read_rule_table(tmp_path / "rules.csv"))


def test_an_unknown_source_is_refused():
    with pytest.raises(ValueError, match="'retreival' is none of these"):
        load_rule_source("retreival")


def test_atomics_sample_loses_the_held_out_events(tmp_path, monkeypatch):
    folder = tmp_path / "atomic"
    folder.mkdir()
    for stem, event in [("dev", "PersonX gives PersonY ___"), ("tst", "PersonX naps")]:
        cell = json.dumps(["x's x-ray shows person y"]).replace('"', '""')
        (folder / f"v4_atomic_{stem}.csv").write_text(f'event,{",".join(DIMENSIONS)}\n{event},"{cell}"{",[]" * 8}\n')
    sample = ["John gives tom \txWant\tto go", "John naps\txWant\tto rest", "John takes  to Tom\toWant\tto thank John"]
    (folder / "atomic-sample-triples.tsv").write_text("\n".join(sample))
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path))
    atomic = read_atomic()
    assert atomic["train"] == [("PersonX takes ___ to PersonY", "oWant", "to thank PersonX")]
    assert atomic["test"] == [("PersonX naps", "xIntent", "PersonX's x-ray shows PersonY")]


def test_no_real_held_out_event_is_in_training(data_dir):
    keys = {split: set(map(event_key, {row[0] for row in rows})) for split, rows in read_atomic().items()}
    assert len(keys["train"]) > 10_000 and keys["train"].isdisjoint(keys["test"] | keys["validation"])
