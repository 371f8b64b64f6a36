"""Training where a rule decides, and the policy starter's rows."""

import json
from collections import Counter
from itertools import pairwise

import pytest
import torch
from tiny_policy import ROWS, make_inference_encoder
from torch.testing import assert_close
from transformers import AutoModelForSequenceClassification

from hopsense.core.records import read_record
from hopsense.experiments.control_scores import score_controls
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.near_positions import use_near_positions
from hopsense.starter.policy_rows import policy_rows, written_rules
from hopsense.train import mhka


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_inference_encoder(tmp_path_factory.mktemp("encoder"))


def train(encoder, folder, rows, *flags):
    path = folder / "rows.jsonl"
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    models = "--backbone", encoder, "--sentence_encoder", encoder, "--frozen_layers", 1, "--max_steps", 2
    files = "--train_file", path, "--validation_file", path, "--output_dir", folder / "run"
    mhka.main(list(map(str, ["--knowledge_mode=paired", *models, *files, *flags])))
    return folder / "run"


def test_a_shared_policy_is_stored_and_can_be_controlled(encoder, tmp_path):
    rules = sorted({row["rules"][0] for row in ROWS})
    (tmp_path / "policy.txt").write_text("".join(f"- {rule}\n" for rule in rules))
    rows = [{name: row[name] for name in ("text", "deciding_rule", "label")} for row in ROWS]
    run = train(encoder, tmp_path, rows, "--rules", tmp_path / "policy.txt")
    judge = load_pipeline(run)
    assert judge.processor.reads_policies and judge.model.config.keeps_head
    assert [rule["text"] for rule in judge.processor.policy] == rules
    assert read_record(run)["knowledge"]["name"] == "policy.txt"
    controls = ["off", "deciding-only", "other-row"]
    lines, _ = score_controls(str(run), controls, "train", train_file=tmp_path / "rows.jsonl")
    off, deciding = (line["measures"]["accuracy"]["score"] for line in lines[1:3])
    assert off == pytest.approx(200 / 3) and deciding > off  # two thirds of the rows are not covered


def test_rows_may_differ_in_their_number_of_options(encoder, tmp_path):
    rows = [{"text": "Mia ran.", "options": list("xyz")[:n], "label": "B", "rules": ["Ran"]} for n in (2, 3, 3, 2)]
    run = train(encoder, tmp_path, rows)
    assert list(load_pipeline(run)(rows[0] | {"options": list("vwxyz")})["scores"]) == list("ABCDE")


def test_a_verdict_without_a_rule_is_refused(encoder, tmp_path):
    with pytest.raises(ValueError, match="row 19 has no rules"):
        train(encoder, tmp_path, [*ROWS, {"text": "Mia ran.", "rules": [], "deciding_rule": "", "label": "allowed"}])


def test_near_positions_change_no_result(encoder):
    whole, near = (AutoModelForSequenceClassification.from_pretrained(encoder) for _ in "12")
    use_near_positions(near)
    for length, reach in (5, 5), (25, 25), (70, 32):
        ids = torch.randint(3, 200, (2, length))
        assert_close(near(ids).logits, whole(ids).logits)
        assert len(near.base_model.encoder.get_rel_embedding()) == 2 * reach


def test_the_starter_gives_nothing_away_without_the_rule_and_holds_fields_out():
    rows, held_out = policy_rows(10_000), policy_rows(300, held_out=True)
    counts = Counter(row["label"] for row in rows)
    assert counts["allowed"] == counts["forbidden"] > counts["not covered"] > 0
    assert not {row["text"] for row in rows} & {row["text"] for row in held_out}
    for row in rows + held_out:
        assert (row["deciding_rule"] in row["rules"]) == (row["label"] != "not covered")
    assert policy_rows(50) == policy_rows(50) and len(policy_rows(50)) == 50


def test_a_specific_rule_says_the_opposite_of_the_general_one_above_it():
    for general, rule in pairwise(written_rules()):
        assert rule["rule"] != rule["reverse"] and (rule["allowed"] or rule["forbidden"])
        if rule["overrides"]:
            assert rule["field"] == general["field"]
            assert (bool(rule["allowed"]), bool(rule["forbidden"])) == (
                not general["allowed"],
                not general["forbidden"],
            )
