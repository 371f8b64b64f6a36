"""Each control changes the knowledge as it says, and the comparison finds a gain only where there is one."""

import json

import pytest
from datasets import ClassLabel, Dataset
from tiny_grf import SOURCES, TRIPLES, build
from tiny_mhka import CIP, make_processor

from hopsense.experiments.comparison import measure
from hopsense.experiments.controls import Control, controlled_processor, controlled_rules
from hopsense.experiments.predictions import Predictions
from hopsense.experiments.report import table, verdict
from hopsense.metrics.scoring import score_generation
from hopsense.train import mhka


def concepts(control):
    processor = build()[1]
    controlled = controlled_processor(processor, Control.parse(control), SOURCES) if control else processor
    return [subgraph["concepts"] for subgraph in controlled.subgraphs(SOURCES)]


def test_controls_on_a_graph(tmp_path):
    intact, swapped = concepts(None), concepts("other-row")
    assert concepts("off") == [[], [], []]
    assert sorted(swapped) == sorted(intact)
    assert all(ours != theirs for ours, theirs in zip(swapped, intact, strict=True))
    assert {"fridge", "kitchen", "cow"} <= set(intact[0])
    assert "kitchen" not in concepts("without:kept in")[0]
    assert concepts("without:kept in, is,eats,comes from") == [[], [], []]
    left = {
        text: list(controlled_processor(build()[1], Control.parse(text), SOURCES).graph.triples())
        for text in ("without:kept in", "random:kept in", "random:0.25")
    }
    assert [len(facts) for facts in left.values()] == [len(TRIPLES) - 5, len(TRIPLES) - 5, len(TRIPLES) - 3]
    assert left["random:kept in"] != left["without:kept in"]
    (tmp_path / "new.csv").write_text("head,relation,tail\nmilk,is,white\n")
    assert concepts(f"from:{tmp_path / 'new.csv'}")[0] == ["milk", "white"]
    with pytest.raises(ValueError, match="no 'kept' here"):
        concepts("without:kept")


def test_controls_on_rules(tmp_path):
    dimensions = ["xWant", "xReact", "xReact", "oEffect"]
    rows = [row | {"rules": [{"dimension": d, "inference": row["s1"]} for d in dimensions]} for row in CIP]

    def rules(text):
        return controlled_rules(rows, Control.parse(text), make_processor("cip"))

    assert rules("off") == [[], [], []]
    assert all(own[0]["inference"] != row["s1"] for own, row in zip(rules("other-row"), rows, strict=True))
    assert [[rule["dimension"] for rule in own] for own in rules("without:xReact")] == [["xWant", "oEffect"]] * 3
    assert [len(own) for own in rules("random:xReact")] == [2, 2, 2]
    assert rules("random:xReact") != rules("without:xReact")
    path = tmp_path / "edited.jsonl"
    path.write_text(json.dumps(CIP[1] | {"rules": ["doors open"]}))
    assert rules(f"from:{path}") == [rows[0]["rules"], ["doors open"], rows[2]["rules"]]
    path.write_text(json.dumps(CIP[1] | {"s1": "Another story.", "rules": []}))
    with pytest.raises(ValueError, match="record 1: no row that is scored"):
        rules(f"from:{path}")


def test_a_model_that_needs_its_rules_fails_every_control(stand_ins, tmp_path, cli):
    rows = [
        {"text": "It rained.", "label": word, "rules": [{"dimension": "xReact", "inference": word}]}
        for word in ("full", "dry", "hungry") * 12
    ]
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    flags = {"backbone": stand_ins / "encoder", "train_file": path, "validation_file": path, "serving_rules": "none"}
    flags |= {
        "max_steps": 60,
        "eval_steps": 60,
        "new_learning_rate": 0.01,
        "knowledge_dropout": 0,
        "knowledge_size": 16,
    }
    flags |= {"knowledge_layers": 1, "reasoning_layers": 1, "output_dir": tmp_path / "run"}
    mhka.main([f"--{name}={value}" for name, value in flags.items()])
    intact, *controls = json.loads(cli("control", tmp_path / "run", "--input", path, "--json")[1])
    assert intact["measures"]["accuracy"]["score"] == 100
    assert [verdict("accuracy", line["measures"]["accuracy"]) for line in controls] == ["worse", "worse"]


def test_seeds_are_averaged_and_paired_by_row():
    rows = Dataset.from_dict({"label": [0, 1] * 50}).cast_column("label", ClassLabel(names=["no", "yes"]))

    def wrong_on(count):
        return Predictions(["?"] * count + (["no", "yes"] * 50)[count:])

    found = measure([wrong_on(30), wrong_on(40)], [wrong_on(40), wrong_on(50)], rows, None)["accuracy"]
    assert (found["by_seed"], found["score"], found["difference"]) == ([70, 60], 65, 10)
    assert found["interval"][0] < 60  # the scores' own intervals overlap
    assert verdict("accuracy", found) == "better"
    assert verdict("accuracy", measure([wrong_on(30)], [wrong_on(31)], rows, None)["accuracy"]) == "no clear difference"


def test_bleu_is_the_scorers_and_perplexities_compare_only_over_the_same_tokens():
    references = [[f"the cow {n} eats green grass"] for n in range(20)]
    rows = Dataset.from_dict({"source": [[f"s{n // 2}"] for n in range(20)], "references": references})
    texts = [f"the cow {n // 3} eats green grass" for n in range(20)]
    ours, theirs, other_tokens = (Predictions(texts, [loss] * 20) for loss in [(5.0, 5), (6.0, 5), (6.0, 6)])
    found = measure([ours], [theirs], rows, "anlg")
    report = score_generation(texts, references, sources=rows["source"][:], task="anlg", metrics=["bleu4"])
    assert (found["bleu4"]["score"], found["bleu4"]["interval"]) == (report["bleu4"], report["intervals"]["bleu4"])
    assert found["perplexity"]["score"] == pytest.approx(2.71828)
    assert verdict("perplexity", found["perplexity"]) == "better"
    assert "difference" not in measure([ours], [other_tokens], rows, "anlg")["perplexity"]
    assert r"a, without:\<b\>\|" in table([{"run": "a", "control": "without:<b>|", "measures": found}])


def test_two_runs_are_compared_on_the_same_tokens_when_only_one_leaves_out_spaces():
    spaced = ["我 喜欢 在 公园 里 散步", "他 今天 去 了 北京 大学"]
    rows = Dataset.from_dict({"source": [["a"], ["b"]], "references": [[text] for text in spaced]})
    texts = [text.replace("公园", "花园") for text in spaced]
    ours, theirs = (Predictions([text.replace(" ", gap) for text in texts], [(1.0, 1)] * 2) for gap in (" ", ""))
    assert measure([ours], [theirs], rows, None)["bleu4"]["difference"] == 0
