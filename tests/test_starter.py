"""The starter data that ships in the wheel is well formed, and the quickstart runs on it."""

import csv
import re
import shlex
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
import tiny_checker
from tiny_grf import save_backbone
from tiny_mhka import make_backbone
from tiny_policy import make_inference_encoder

from hopsense.core.records import read_record
from hopsense.starter.policy_rows import policy_rows
from hopsense.starter.training import states_the_fact

STARTER = Path(__file__).parents[1] / "hopsense" / "starter"
COLUMNS = {
    "statements": ["source", "target"],
    "unseen": ["source", "target"],
    "graph": ["head", "relation", "tail"],
    "stories": ["s1", "s2", "s3", "counterfactual", "label"],
    "stories_unseen": ["s1", "s2", "s3", "counterfactual", "label"],
    "rules": ["event", "dimension", "inference"],
}


def read(name):
    with (STARTER / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def words(text):
    return set(re.findall("[a-z]+", text.lower()))


@pytest.mark.parametrize("name", COLUMNS)
def test_rows_are_complete_and_distinct(name):
    rows = read(name)
    assert rows
    for row in rows:
        assert list(row) == COLUMNS[name]
        assert all(value and value == value.strip() for value in row.values()), row
    assert len({tuple(row.values()) for row in rows}) == len(rows)


def test_no_statement_repeats_within_or_across_the_splits():
    sources = [row["source"].lower() for row in read("statements") + read("unseen")]
    assert len(set(sources)) == len(sources)


@pytest.mark.parametrize("name", ["statements", "unseen"])
def test_explanations_use_a_nearby_concept_that_the_statement_lacks(name):
    neighbours = defaultdict(set)
    for triple in read("graph"):
        neighbours[triple["head"]].add(triple["tail"])
        neighbours[triple["tail"]].add(triple["head"])

    def uses_graph(row):
        reached = words(row["source"])
        for _ in range(2):
            reached = reached.union(*(neighbours[concept] for concept in reached))
        return bool(reached & (words(row["target"]) - words(row["source"])))

    rows = read(name)
    assert sum(map(uses_graph, rows)) >= 0.9 * len(rows)


@pytest.mark.parametrize("name", ["stories", "stories_unseen"])
def test_every_story_has_one_counterfactual_of_each_label(name):
    labels = defaultdict(list)
    for row in read(name):
        assert row["counterfactual"] != row["s2"]
        labels[row["s1"], row["s2"], row["s3"]].append(row["label"])
    for story, found in labels.items():
        assert sorted(found) == ["changed", "invariant"], story


def test_unseen_stories_are_not_in_training():
    assert not {row["s1"] for row in read("stories")} & {row["s1"] for row in read("stories_unseen")}


def test_rules_use_atomic_events_and_dimensions():
    dimensions = {"xIntent", "xNeed", "xAttr", "xReact", "xWant", "xEffect", "oReact", "oWant", "oEffect"}
    rules = read("rules")
    assert {rule["dimension"] for rule in rules} == dimensions
    assert all(rule["event"].startswith("PersonX ") for rule in rules)


@pytest.mark.parametrize(
    ("text", "is_right"),
    [("Yogurt goes in a fridge.", True), ("Yogurt is kept in a bedroom.", False), ("A closet is a fridge.", False)],
)
def test_an_explanation_is_right_if_it_has_the_references_fact(text, is_right):
    triples = [("yogurt", "AtLocation", "fridge"), ("closet", "PartOf", "bedroom")]
    assert states_the_fact(text, read("unseen")[0], triples) == is_right


@pytest.mark.optional  # with spaCy's model, concepts and events are found in another way
def test_the_quickstart_from_end_to_end(cli, tmp_path, monkeypatch):
    """On tiny backbones, in folders named like the recipes' Hub ids, and on the first rows of the training files."""
    monkeypatch.chdir(tmp_path)
    save_backbone(tmp_path / "distilbert/distilgpt2")
    for layers, size in (6, "xsmall"), (12, "base"):
        make_backbone(tmp_path / f"sentence-transformers/all-MiniLM-L{layers}-v2")
        make_inference_encoder(tmp_path / f"cross-encoder/nli-deberta-v3-{size}")
    tiny_checker.stand_in(monkeypatch, tmp_path / "sentence-transformers/all-MiniLM-L6-v2")
    for job in "grf", "mhka":  # these have too few layers
        monkeypatch.setattr(f"hopsense.train.jobs.{job}.freeze_lower_layers", lambda *_: None)
    monkeypatch.setattr("hopsense.starter.training.POLICY_ROWS", {"train": 32, "validation": 24})
    short = shutil.copytree(STARTER, tmp_path / "short")
    for path in short / "statements.tsv", short / "stories.tsv", short / "rules.tsv", short / "unseen.tsv":
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:17]))
    monkeypatch.setattr("hopsense.starter.training.STARTER", short)

    status, output, error = cli("quickstart", "--out", "my models", "--no-policy")
    assert status == 0, error
    out = tmp_path / "my models"
    first, *_, declined, edited = (
        part.splitlines() for part in output.partition("Checking cases")[0].split("\n> ")[1:]
    )
    assert first[1] == "Inés Valcarce" and "    The Salt Orchard -[author]-> Inés Valcarce" in first
    assert declined[1].startswith("No answer.") and edited[:2] == [first[0], "Tobias Wrenn"]
    statement, story = read("unseen")[0], read("stories_unseen")[0]
    generated = cli("generate", out / "grf", statement["source"], "--explain")[1]
    assert f"> {statement['source']}\n{generated}  That is wrong. The starter has: {statement['target']}\n" in output
    assert "the right fact for 0 of 16 held-out statements" in output
    assert cli("generate", out / "grf", statement["source"], "--explain", "--graph", out / "graph.tsv")[1] == generated
    sentences = story["s1"], story["s3"], story["counterfactual"]
    assert (
        f"{story['counterfactual']}\n" + cli("classify", out / "mhka", *sentences, "--explain", "--top=2")[1] in output
    )
    record = read_record(out / "mhka")
    assert f"It gets {record['scores']['accuracy'] * 24 / 100:.0f} of 24 held-out stories" in output
    assert record["recipe"]["knowledge_mode"] == "attention"
    assert "no checkpoint" in cli("classify", "my models/policy", "A dog came in.")[2]
    assert not re.search("loss|epoch|Attaching|Writing model", output + error)

    commands = re.findall(r"^  hopsense ((?:ask|generate|check) .*)", output, re.MULTILINE)[1:]
    asked, generated, judged = (cli(*shlex.split(command)) for command in commands)
    assert "Niamh Corrigan" in asked[1] and generated[0] == 0
    cases = judged[1].strip().split("\n\n")
    assert len(cases) == 8 and all(case in output for case in cases)

    authors = out / "library/authors.csv"
    authors.write_bytes(authors.read_bytes().replace("Inés".encode(), b"Rosa"))
    weights = {path: path.stat().st_mtime_ns for path in out.glob("*/model.safetensors")}
    (out / "policy.txt").write_text("Mine.")
    output = cli("quickstart", "--out", "my models", "--large")[1]
    accuracy, count = read_record(out / "policy")["scores"]["accuracy"], len(policy_rows(24, held_out=True))
    assert "\nRosa Valcarce\n" in output and f"It gets {accuracy:.0f}% of {count} cases" in output
    command = re.findall(r"^  hopsense (classify .*)", output, re.MULTILINE)[0]
    assert cli(*shlex.split(command))[1].count("\n> ") == 8
    assert read_record(out / "policy-large")["recipe"]["backbone"].endswith("-base")
    assert len(weights) == 2 and weights == {path: path.stat().st_mtime_ns for path in weights}
    assert (out / "policy.txt").read_text() == "Mine."
