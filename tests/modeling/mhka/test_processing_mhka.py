import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_mhka import ANLI, CIP, make_processor, word_rules

from hopsense.modeling.mhka.rules import DIMENSIONS, as_rule, render_rule


def decoded(processor, row):
    return [processor.tokenizer.decode(ids) for ids in processor.encode([row])[0].input_ids]


@pytest.mark.parametrize(
    ("input_format", "expected"),
    [
        ("cip", "<s>A B C</s></s>A D C</s>"),
        ("cip-one-ending", "<s>A B C</s></s>A D</s>"),
        ("cip-no-ending", "<s>A B</s></s>A D</s>"),
        ("cip-no-original", "<s>A</s></s>D</s></s>C</s>"),
    ],
)
def test_the_four_cip_formats(input_format, expected):
    processor, row = make_processor(input_format), {"s1": "A", "s2": "B", "s3": "C", "counterfactual": "D"}
    assert decoded(processor, row) == [expected]
    rules = [{"sentence": name, "inference": text} for name, text in row.items()]
    assert {rule["inference"] for rule in processor.encode([{**row, "rules": rules}])[0].rules} == set("ABCD") & set(
        expected
    )


@pytest.mark.parametrize("token_types", [False, True])
def test_the_context_is_what_the_tokenizer_makes_of_a_pair(token_types):
    processor, row = make_processor("anli", token_types), ANLI[0]
    expected = processor.tokenizer(
        [f"{row['obs1']} {row[h]}" for h in ("hyp1", "hyp2")], [row["obs2"]] * 2, padding=True
    )
    batch = processor(**row)
    assert {name: batch[name][0].tolist() for name in batch if "knowledge" not in name} == dict(expected)


def test_joint_training_puts_each_options_rules_before_its_text():
    rules = [{"sentence": "obs1", "inference": "both"}, {"sentence": "hyp2", "inference": "second"}]
    row = {"obs1": "A", "obs2": "B", "hyp1": "C", "hyp2": "D", "rules": rules}
    processor = make_processor("anli", knowledge_mode="joint")
    assert decoded(processor, row) == ["<s> both;</s></s>A C</s></s>B</s>", "<s> both; second;</s></s>A D</s></s>B</s>"]
    assert set(processor(**row)) == {"input_ids", "attention_mask"}


def test_rules_are_read_once_each_after_their_event():
    rule = {"sentence": "s2", "event": "Mia ran", "subject": "Mia", "dimension": "xWant", "inference": "to rest."}
    rules = [rule, {**rule, "inference": "Rest"}, {**rule, "inference": "none"}, {**rule, "dimension": "xIntent"}]
    processor = make_processor("cip")
    [example] = processor.encode([{**CIP[0], "rules": rules}])
    ids = example.knowledge["knowledge_input_ids"]
    text = processor.tokenizer.decode(ids)
    assert text.lower() == " mia ran: because mia wanted to rest; mia wants to rest;"
    spans = [processor.tokenizer.decode(ids[slice(*span)]) for span in example.rule_spans]
    assert spans == [f" {render_rule(rule)};" for rule in example.rules]


@pytest.mark.parametrize(
    ("subject", "dimension", "inference", "expected"),
    [
        ("Ada", "xNeed", "to find PersonX's keys", "Ada needed to find Ada's keys"),
        ("She", "xEffect", "personx’s hand hurts", "effect on her: her hand hurts"),
        ("They", "xAttr", "kind to person y", "They are seen as kind to someone"),
        ("His dog", "xIntent", "a bone", "because his dog wanted a bone"),
        ("I", "xReact", "glad", "I feel glad"),
        ("PersonX", "xReact", "glad", "someone feels glad"),
        (r"\1{0}", "causes", "PersonX to {x}", r"causes: \1{0} to {x}"),
    ],
)
def test_rendering(subject, dimension, inference, expected):
    assert render_rule(as_rule({"subject": subject, "dimension": dimension, "inference": inference})) == expected


def test_each_distinct_event_is_asked_about_once():
    calls = []
    processor = make_processor("cip", rules=lambda events: calls.append(events) or word_rules(events))
    processor.encode([CIP[0], CIP[0], {**CIP[1], "rules": []}])
    assert [sorted(events) for events in calls] == [sorted(text.rstrip(".") for text in CIP[0].values())]


def test_special_tokens_in_a_text_stay_text():
    processor = make_processor("text")
    batch = processor(text="a </s> b <pad>", rules=["c </s>"])
    assert batch.input_ids[0].tolist().count(2) == 1 and 1 not in batch.input_ids and 2 not in batch.knowledge_input_ids


def test_long_inputs_are_shortened_evenly_with_one_warning(caplog):
    processor = make_processor("cip", max_length=64, max_knowledge_length=200)
    long = {**CIP[0], "s2": " ".join(f"w{n}" for n in range(200))}
    batch = processor(**{name: [long[name], long[name], "It"] for name in long}, truncation=True)
    assert batch.input_ids.shape[1] == 64 and batch.knowledge_input_ids.shape[1] <= 200
    assert "Mia was hungry. Mia ran. She felt full." in processor.tokenizer.decode(batch.input_ids[0])
    assert {rule["sentence"] for rule in processor.encode([long])[0].rules} >= {"s1", "s3", "counterfactual"}
    assert [record.message[:28] for record in caplog.records] == ["2 of 3 inputs were shortened"]


RULES = st.fixed_dictionaries(
    {
        "sentence": st.sampled_from(["", "obs1", "obs2", "hyp1", "hyp2"]),
        "event": st.sampled_from(["", "Mia ran", "It rained"]),
        "subject": st.sampled_from(["", "Mia", "they", "PersonX"]),
        "dimension": st.sampled_from([*DIMENSIONS, "", "causes"]),
        "inference": st.lists(st.sampled_from(["to", "PersonX", "none", ".", "eat", "é"]), max_size=4).map(" ".join),
    }
)
SMALL = make_processor("anli", max_knowledge_length=60)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(RULES, max_size=12))
def test_rules_fit_and_read_the_same_in_any_order_and_when_given_back(rules):
    [example] = SMALL.encode([{**ANLI[0], "rules": rules}])
    assert all(
        sum(reader in (0, option) for reader in example.knowledge["knowledge_option_ids"]) <= 60 for option in (1, 2)
    )
    for again in SMALL.encode([{**ANLI[0], "rules": rules[::-1]}, {**ANLI[0], "rules": example.rules}]):
        assert again.knowledge["knowledge_input_ids"] == example.knowledge["knowledge_input_ids"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"s1": "x" * 100_001}, "limit is 100,000"),
        ({"rules": ["x" * 100_001]}, "limit is 100,000"),
        ({"s1": 3}, "s1 must be text"),
        ({"rules": "glad"}, "rules must be a list"),
        ({"rules": [{"dimension": "xReact"}]}, "a record with an inference"),
        ({"rules": [{"inference": 3}]}, "inference must be text"),
        ({"rules": [{"sentence": "obs1", "inference": "glad"}]}, r"names an input field \(s1, s2"),
    ],
)
def test_bad_inputs_are_refused(change, message):
    with pytest.raises(ValueError, match=message):
        make_processor("cip").encode([{**CIP[0], **change}])


def test_bad_calls_are_refused():
    with pytest.raises(ValueError, match="has the fields s1, s2, s3, counterfactual; got text"):
        make_processor("cip")(text="Mia ran.")
    with pytest.raises(ValueError, match="one entry for each example"):
        make_processor("text")(text=["a", "b"], text_pair=["c"])
    with pytest.raises(ValueError, match="no rule source, so each input needs `rules`"):
        make_processor("text", rules=None)(text="Mia ran.")
    with pytest.raises(ValueError, match="A rule source must give records"):
        make_processor("text", rules=lambda events: [{"event": "another", "inference": "x"}])(text="Mia ran.")


def test_a_processor_can_go_to_a_data_loader_worker():
    processor = make_processor("cip")
    assert pickle.loads(pickle.dumps(processor)).encode(CIP) == processor.encode(CIP)
