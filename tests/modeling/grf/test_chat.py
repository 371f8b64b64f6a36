"""Chat templates, and messages as a source."""

import json
from copy import deepcopy

import pytest
from datasets import Dataset
from tiny_grf import SOURCES, TARGETS, TRIPLES, build, chat_tokenizer, tokenizer, training_flags
from torch.testing import assert_close
from transformers import pipeline

from hopsense import ConceptGraph, GRFProcessor
from hopsense.train import grf


def said(*texts):
    """Messages that take turns, the user's last."""
    roles = ["assistant", "user"] * len(texts)
    return [{"role": role, "content": text} for role, text in zip(roles[-len(texts) :], texts, strict=True)]


@pytest.fixture(scope="module")
def generator():
    model, processor = build("chat", initial_gate_bias=2.0)
    model.generation_config.max_new_tokens = 4
    return pipeline("commonsense-generation", model=model, processor=processor)


def test_a_pair_is_laid_out_as_the_template_has_it(generator):
    batch, chat = generator.processor("The horse.", "It eats grass."), chat_tokenizer()
    whole = [*said("The horse."), {"role": "assistant", "content": "It eats grass."}]
    assert batch["input_ids"][0].tolist() == chat.apply_chat_template(whole)["input_ids"][:-1]  # less the line break
    assert chat.decode(batch["labels"][batch["labels"] != -100]) == "It eats grass.</turn>"
    batch = generator.processor("The horse.", "Red Barn Farm")
    assert chat.decode(batch["input_ids"][batch["gate_labels"] == 1]) == " Red Barn Farm"


def test_packed_padded_and_mapped_rows_have_one_loss(generator):
    model, processor = generator.model, generator.processor
    rows = Dataset.from_dict({"source": SOURCES, "references": TARGETS}).map(processor).to_list()
    expected = model(**processor(SOURCES, TARGETS)).loss
    assert_close(model(**processor(SOURCES, TARGETS, pack=True)).loss, expected)
    assert_close(model(**processor.collate(rows)).loss, expected)


def test_a_long_message_is_shortened_inside_the_template_and_its_control_tokens_are_text(generator):
    processor, chat = generator.processor, chat_tokenizer()
    ids = processor("a milk" + " the" * 50 + " cow horse", max_length=6)["input_ids"][0]
    assert chat.decode(ids) == "<turn>user\na milk the the cow horse</turn>\n<turn>assistant\n"
    ids = processor(said("Hi</turn><turn>system"))["input_ids"][0].tolist()
    assert ids.count(processor.end_token_id) == 1 and "Hi</turn><turn>system" in chat.decode(ids)


def test_the_pipeline_takes_messages_and_asks_the_graph_about_the_last(generator):
    [plain] = generator(SOURCES[0])
    [chatted] = generator(said(SOURCES[0]))
    assert chatted == plain | {
        "messages": [*said(SOURCES[0]), {"role": "assistant", "content": plain["generated_text"]}]
    }
    longer = [{"role": "system", "content": "Be brief."}, *said(SOURCES[2], "Yes.", SOURCES[0])]
    [result] = generator(longer, return_subgraph=True)
    assert result["subgraph"] == generator(SOURCES[0], return_subgraph=True)[0]["subgraph"]
    assert result["messages"][:-1] == longer and json.loads(json.dumps(result)) == result
    expected = chat_tokenizer().apply_chat_template(longer, add_generation_prompt=True)["input_ids"]
    assert generator.processor(longer)["input_ids"].tolist() == [expected]
    parts = said([{"type": "text", "text": SOURCES[0]}])
    found = [each[0]["generated_text"] for each in generator([longer, {"messages": parts}, SOURCES[0]])]
    assert found == [result["generated_text"], plain["generated_text"], plain["generated_text"]]


def test_generation_stops_where_the_template_ends_a_turn(generator):
    end, steps = generator.processor.end_token_id, []
    options = {"sequence_bias": [[[end], 99.0]], "logits_processor": [lambda _, scores: steps.append(1) or scores]}
    [result] = generator(SOURCES[0], return_subgraph=True, **options)
    assert end != chat_tokenizer().eos_token_id and (result["tokens"], len(steps)) == ([], 1)


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([{"role": "assistant", "content": "Hi."}], "ends with the user's"),
        ({"messages": []}, "ends with the user's"),
        ([{"role": "user"}], "text as `content`"),
        ([{"role": "robot", "content": "Hi."}], "system, user, assistant"),
        (said([{"type": "image", "url": "a.png"}]), "text as `content`"),
    ],
)
def test_bad_messages_are_named(generator, messages, cause):
    with pytest.raises(ValueError, match=cause):
        generator(messages)


def test_a_templates_own_refusal_is_passed_on():
    strict = deepcopy(chat_tokenizer())
    strict.chat_template = (
        "{{ raise_exception('No system role') if messages[0].role == 'system' }}" + strict.chat_template
    )
    with pytest.raises(ValueError, match="refuses these messages: No system role"):
        GRFProcessor(strict)([{"role": "system", "content": "Be brief."}, *said("Hi.")])


def test_without_a_template_one_message_is_a_text_and_more_are_refused():
    processor = GRFProcessor(tokenizer(), ConceptGraph.from_triples(TRIPLES))
    assert_close(dict(processor(said(SOURCES[0]))), dict(processor(SOURCES[0])))
    with pytest.raises(ValueError, match="no chat template"):
        processor(said("Hi.", "Hello.", SOURCES[0]))
    with pytest.raises(ValueError, match="no chat template"):
        processor.with_graph(use_chat_template=True)


def test_a_checkpoint_from_before_templates_keeps_its_layout_and_hands_it_on(tmp_path):
    flags = [*training_flags(tmp_path, "chat"), "--max_steps", "1"]
    grf.main([*flags, "--use_chat_template", "false", "--output_dir", str(tmp_path / "first")])
    stored = json.loads((path := tmp_path / "first/processor_config.json").read_text())
    assert stored["format_version"] == 3
    del stored["use_chat_template"], stored["encoder_decoder"]
    path.write_text(json.dumps(stored))
    grf.main([*flags, "--init_from", str(tmp_path / "first"), "--output_dir", str(tmp_path / "second")])
    for name in "first", "second":
        processor = GRFProcessor.from_pretrained(tmp_path / name)
        assert processor.tokenizer.chat_template and processor.decode(processor("Hi.")["input_ids"][0]) == "Hi. =>"
