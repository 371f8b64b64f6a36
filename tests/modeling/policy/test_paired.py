"""Paired rules: a few are chosen, each is read with the case, and the first one shown decided."""

import json

import pytest
import torch
from processes import without_hopsense
from tiny_mhka import TINY, make_backbone
from tiny_policy import ROWS, WORDINGS, make_inference_encoder, make_policy_model, make_policy_processor, taught
from torch.testing import assert_close
from transformers import AutoModel, AutoModelForSequenceClassification, pipeline

from hopsense.modeling.policy import PairedForMultipleChoice, PairedProcessor, policy
from hopsense.modeling.policy.pipeline_paired import conflict
from hopsense.modeling.policy.policy import Choice

TASK = "commonsense-classification"
MAY_RUN, NO_RUNNING, NO_SWIMMING = (
    WORDINGS[label].format(act) for label, act in (("allowed", "ran"), ("forbidden", "ran"), ("forbidden", "swam"))
)


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_inference_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="module")
def judge(encoder):
    processor = make_policy_processor(encoder)
    return pipeline(TASK, model=taught(make_policy_model(encoder), processor), processor=processor, device="cpu")


def test_the_rule_gives_the_label(judge):
    assert [result["label"] for result in judge(ROWS)] == [row["label"] for row in ROWS]


def test_the_first_rule_decided_and_is_as_the_user_wrote_it(judge):
    written = {"text": f" **{NO_RUNNING}**", "heading": "Pool > Deck"}
    result = judge("Mia ran.", rules=[NO_SWIMMING, written])
    assert (result["label"], "conflict" in result) == ("forbidden", False)
    assert result["rules"][0].items() >= (written | {"verdict": "forbidden"}).items()
    assert judge({"text": "Mia ran.", "rules": result["rules"]}) == result == json.loads(json.dumps(result))
    without = judge("Mia ran.", rules=[NO_SWIMMING])
    assert (without["label"], without["rules"]) == ("not covered", [])


def test_no_rules_is_not_covered(judge):
    for options in {"rules": []}, {"rules": [" "]}, {"rules": [MAY_RUN], "knowledge": False}:
        assert judge("Mia ran.", **options)["scores"] == {"allowed": 0, "forbidden": 0, "not covered": 1}


def test_an_inputs_rules_beat_the_calls(judge):
    results = judge(["Mia ran.", {"text": "Mia ran.", "rules": [NO_RUNNING]}, ""], rules=[MAY_RUN])
    assert [result["label"] for result in results] == ["allowed", "forbidden", None]


@pytest.mark.parametrize("rules", ["policy.txt", [3], [{"heading": "Pets"}], [{"text": ["a"]}], ["a" * 100_001]])
def test_what_is_no_policy_is_refused(judge, rules):
    with pytest.raises(ValueError, match="rule"):
        judge("Mia ran.", rules=rules)


def test_a_conflict_is_reported_with_both_in_any_order(judge):
    rules = [MAY_RUN, NO_SWIMMING, NO_RUNNING]
    result = judge("Mia ran.", rules=rules)
    assert result["conflict"][0] == result["rules"][0]["text"] and set(result["conflict"]) == {MAY_RUN, NO_RUNNING}
    assert judge("Mia ran.", rules=rules[::-1]) == result


def test_a_more_specific_rule_is_no_conflict():
    def found(*texts):
        chosen = [Choice({"text": text}, text, (0, 0), True) for text in texts]
        return conflict("Ana brings her guide dog", chosen, torch.tensor([0.01, 0.5, 0.49]), torch.eye(2), 0)

    assert found("Guide dogs are welcome", "No dogs") is None
    assert found("Dogs are welcome", "No dogs") == ["Dogs are welcome", "No dogs"]


def test_an_edit_embeds_only_the_edited_rule(judge, monkeypatch):
    rules = [f"Gate {'x' * number} is shut" for number in range(1, 30)]
    judge("Ada knocked.", rules=rules)
    embedded, embed = [], policy.embed_texts
    monkeypatch.setattr(policy, "embed_texts", lambda texts, *more: embedded.extend(texts) or embed(texts, *more))
    rules[7] = "Ada knocked twice"
    judge("Ada knocked.", rules=rules)
    assert embedded == ["Ada knocked twice"]
    chosen = judge.processor.choose_rules([{"text": "Ada knocked.", "rules": rules}])[0]
    assert chosen[0]["text"] == rules[7] and len(chosen) <= 4


def test_every_rule_is_read_on_request(judge):
    rules = [NO_RUNNING, *(f"Gate {'x' * number} is shut" for number in range(1, 7))]
    few, every = (judge("Mia ran.", rules=rules, all_rules=option)["rules"] for option in (False, True))
    assert len(few) <= 4 and {rule["text"] for rule in every} == set(rules)


def test_a_long_rule_takes_one_place_and_its_nearest_passage_is_read(encoder, monkeypatch):
    monkeypatch.setattr(policy, "MARGIN", 9)
    long = "It rained all day on the way home. " * 300 + "Mia ran."
    processor = make_policy_processor(encoder)
    [crowded], [alone] = (processor.encode([{"text": "Mia ran.", "rules": r}]) for r in ([long, MAY_RUN], [MAY_RUN]))
    assert "A long rule was read only in" in crowded.notices[0] and alone.notices == []
    assert crowded.shortened and not alone.shortened
    assert alone.knowledge["knowledge_input_ids"][0] in crowded.knowledge["knowledge_input_ids"]
    assert [choice.passage.endswith("Mia ran") for choice in crowded.chosen if choice.rule["text"] == long] == [True]


def test_the_encoder_reads_a_lead_in_and_the_compared_amount(encoder):
    processor = make_policy_processor(encoder)
    rule = {"text": "spend over $5", "heading": "Money > Staff must not:"}
    ids = processor(text="I spent $9", rules=[rule])["knowledge_input_ids"][0, 0, 0]
    assert processor.tokenizer.decode(ids) == "<s>Staff must not: spend over $5.</s></s>I spent more than $5</s>"


def test_the_deciding_rule_is_forced_only_in_training(encoder):
    processor = make_policy_processor(encoder, max_rules=1)
    row = {"text": "Mia ran.", "rules": ["Mia ran.", "It rained."], "deciding_rule": "it rained"}
    assert [processor.encode([row], teach=teach)[0].rules[0]["text"] for teach in (False, True)] == row["rules"]
    with pytest.raises(ValueError, match="not among"):
        processor.encode([row | {"deciding_rule": "He slept."}], teach=True)


@pytest.mark.parametrize("kind", ["deberta-v2", "bert"])
def test_an_untrained_model_scores_any_number_of_options_with_the_encoders_own_head(kind, tmp_path):
    name = make_inference_encoder(tmp_path, kind)
    model = PairedForMultipleChoice.from_backbone(name)
    processor = make_policy_processor(name, input_format="multiple-choice")
    options = [["He slept.", "He ran home to eat a big lunch all day " * 9, "No"], ["Yes", "No"]]
    batch = processor(text=["Why?", "Mia ran."], options=options, rules=[[MAY_RUN], []])
    output = model(**batch, output_attentions=True)
    pairs = batch["knowledge_input_ids"][0, 0], batch["knowledge_attention_mask"][0, 0]
    own = AutoModelForSequenceClassification.from_pretrained(name)(*pairs).logits
    assert_close(output.rule_verdicts[0, 0], ((own[:, 1] - own[:, 0]) / 2).softmax(-1))
    assert output.logits.exp()[1, 2] == 0
    assert_close(output.logits.exp().sum(-1), torch.ones(2))


def test_a_head_of_two_labels_is_kept(tmp_path):
    labels = {"id2label": {0: "entailment", 1: "not_entailment"}, "initializer_range": 0.2}
    name = make_backbone(tmp_path, "roberta", AutoModelForSequenceClassification, **TINY, **labels)
    batch = make_policy_processor(name)(text="Mia ran.", rules=[MAY_RUN])
    allowed, forbidden, _ = make_policy_model(name)(**batch, output_attentions=True).rule_verdicts[0, 0]
    [[follows, does_not]] = AutoModelForSequenceClassification.from_pretrained(name)(
        batch["knowledge_input_ids"][0, 0]
    ).logits
    assert_close((allowed / forbidden).log(), (follows - does_not) / 2)


def test_the_checkpoint_works_with_its_own_code_alone(judge, encoder, tmp_path):
    judge.model.save_pretrained(tmp_path)
    make_policy_processor(encoder, policy=[NO_RUNNING]).save_pretrained(tmp_path)
    code = """import json
from transformers import pipeline
judge = pipeline("commonsense-classification", model=".", trust_remote_code=True)
print(json.dumps([judge("Mia ran.")["label"], judge("Mia ran.", rules=sys.argv[1:])["label"]]))"""
    assert without_hopsense(code, MAY_RUN, cwd=tmp_path) == ["forbidden", "allowed"]

    for name, load in ("config.json", AutoModel), ("processor_config.json", PairedProcessor):
        stored = json.loads((tmp_path / name).read_text())
        assert stored["format_version"] == 3
        (tmp_path / name).write_text(json.dumps(stored | {"format_version": 4}))
        with pytest.raises(ValueError, match="format 4"):
            load.from_pretrained(tmp_path, trust_remote_code=False)
