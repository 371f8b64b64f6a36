"""A spread of architectures, encoder-decoders among them, and those that are refused."""

import json

import pytest
from tiny_grf import ENCODER_DECODERS, SOURCES, TARGETS, TRIPLES, backbone, build, save_backbone, training_flags
from torch.testing import assert_close
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoProcessor,
    AutoTokenizer,
    pipeline,
)

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.grf import backbones
from hopsense.train import grf
from hopsense.train.jobs.grf import packs_any_length, takes_block_mask

CAUSAL = ["bloom", "gemma2", "gpt_neox", "mamba", "mistral", "olmo2", "opt", "phi", "qwen3"]


def test_every_encoder_decoder_that_is_taken_is_tested():
    assert sorted(backbones.ENCODER_DECODERS) == ENCODER_DECODERS


@pytest.mark.parametrize("kind", CAUSAL + ENCODER_DECODERS)
def test_padded_beams_with_a_cache_score_as_each_text_does_alone_in_training(kind):
    model, processor = build(kind, initial_gate_bias=1.0)
    sources = [SOURCES[0], SOURCES[2]]
    options = {"num_beams": 2, "max_new_tokens": 5, "eos_token_id": None}
    output = model.generate(**processor(sources), **options, output_scores=True, return_dict_in_generate=True)
    stepwise = model.compute_transition_scores(output.sequences, output.scores, output.beam_indices)
    examples = processor.encode(sources, processor.subgraphs(sources))
    for example, ids, expected in zip(examples, output.sequences[:, -5:].tolist(), stepwise, strict=True):
        example.targets = [ids]
        scored = model(**processor.collate([example]), skip_logits=True)
        assert_close(scored.token_log_probs, expected, atol=1e-4, rtol=0)
        assert scored.graph_share.max() > 0.5
    scored.loss.backward()
    assert model.graph_encoder.project.weight.grad.any() and model.get_output_embeddings().weight.grad.any()


@pytest.mark.parametrize("kind", ["t5", "bart"])
def test_an_encoder_decoder_reads_its_own_layout_and_without_the_graph_answers_as_itself(kind):
    model, processor = build(kind)
    texts = [targets[0] for targets in TARGETS]
    batch = processor(SOURCES, texts, knowledge=False, pack=True)
    for side, expected in ("input_ids", SOURCES), ("labels", texts):
        for row, ids in zip(batch[side].tolist(), processor.tokenizer(expected).input_ids, strict=True):
            assert row[: len(ids)] == ids
    assert_close(model(**batch).loss, backbone(kind)(**batch).loss)
    whole = model(**processor(SOURCES, texts), output_hidden_states=True)
    assert whole.loss != model(**batch).loss and len(whole.decoder_hidden_states) == 3
    wide = processor.with_graph(max_source_length=30, max_target_length=50)(SOURCES, texts, padding="max_length")
    assert (wide["input_ids"].shape[1], wide["labels"].shape[1]) == (32, 52)
    assert_close(model(**wide).loss, whole.loss)


def test_an_encoder_decoders_labels_mark_the_names_to_copy():
    batch = (processor := build("t5")[1])("The horse.", "Red Barn Farm has a cow.")
    assert processor.tokenizer.decode(batch["labels"][batch["gate_labels"] == 1]) == " Red Barn Farm cow"


def test_a_name_is_enough_for_an_encoder_decoder_and_its_processor_and_both_reload(tmp_path):
    folder, graph = save_backbone(tmp_path / "t5", "t5"), ConceptGraph.from_triples([("milk", "is", "Q-7 Zed")])
    model = GRFForCausalLM.from_backbone(folder, graph, initial_gate_bias=30.0)
    processor = GRFProcessor(AutoTokenizer.from_pretrained(folder), graph)
    model.generation_config.max_new_tokens = 9
    generator = pipeline("commonsense-generation", model=model, processor=processor)
    [expected] = generator("The milk.")
    assert [name["triples"] for name in expected["names"]] == [[["milk", "is", "Q-7 Zed"]]]
    assert expected["generated_text"].startswith("Q-7 Zed")
    generator.save_pretrained(saved := tmp_path / "saved")
    for name in "config.json", "processor_config.json":
        assert json.loads((saved / name).read_text())["format_version"] == 3
    assert pipeline("commonsense-generation", model=saved, trust_remote_code=True)("The milk.") == [expected]
    loaded, report = AutoModelForSeq2SeqLM.from_pretrained(saved, trust_remote_code=False, output_loading_info=True)
    batch = AutoProcessor.from_pretrained(saved, trust_remote_code=False)("The milk.", "Q-7 Zed")
    assert not any(report.values()) and loaded(**batch).loss == model(**batch).loss


@pytest.mark.parametrize("kind", ["t5", "bart", "chat"])
def test_the_script_trains_a_checkpoint_that_scores_as_its_record_says(kind, tmp_path):
    flags = [*training_flags(tmp_path, kind), "--eval_on_start", "--select_by", "loss", "--max_steps", "4"]
    grf.main([*flags, "--output_dir", str(tmp_path / "run")])
    record = json.loads((tmp_path / "run/run.json").read_text())
    assert record["scores"]["loss"] < record["evaluations"][0]["loss"]
    loaded = load_pipeline(tmp_path / "run")
    assert (loaded.processor.use_chat_template, loaded.processor.encoder_decoder) == (kind == "chat", kind != "chat")
    pairs = [(f"What about {head} ({relation})?", f"It {relation} {tail}.") for head, relation, tail in TRIPLES[:5]]
    scored = loaded.model(**loaded.processor(*zip(*pairs, strict=True)))
    assert scored.generation_loss.item() == pytest.approx(record["scores"]["loss"], abs=1e-4)


@pytest.mark.parametrize(("kind", "other"), [("t5", "gpt2"), ("gpt2", "t5")])
def test_a_processor_for_the_other_kind_is_refused(kind, other):
    model, processor = build(kind)[0], build(other)[1]
    with pytest.raises(ValueError, match=f"encoder_decoder={kind == 't5'}"):
        model(**processor(SOURCES, TARGETS))
    with pytest.raises(ValueError, match=f"encoder_decoder={kind == 't5'}"):
        pipeline("commonsense-generation", model=model, processor=processor)("milk")


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert", "vit", "whisper", "marian", "xlnet", "rwkv", "grf"])
def test_other_architectures_are_refused_by_name_before_any_weight_is_read(kind, tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": kind}))
    with pytest.raises(ValueError, match=f"cannot wrap {kind}, which is"):
        GRFForCausalLM.from_backbone(tmp_path)


def test_a_model_with_no_output_layer_is_refused():
    with pytest.raises(ValueError, match="GPT2Model, which has no layer that writes"):
        GRFForCausalLM.from_backbone(AutoModel.from_config(AutoConfig.for_model("gpt2", n_layer=0, n_embd=12)))


def test_half_of_an_encoder_decoder_is_refused():
    half = AutoModelForCausalLM.from_config(backbone("bart").config)
    with pytest.raises(ValueError, match="cannot wrap bart, which is not a plain causal"):
        GRFForCausalLM.from_backbone(half)


def test_flash_attention_gets_padded_batches(monkeypatch):
    """No CPU has its kernel, so nothing may reach the backbone."""
    model, processor = build("llama")
    assert takes_block_mask(model, processor, 40) and packs_any_length(model, True)
    model.config.text_config._attn_implementation = "flash_attention_2"
    monkeypatch.setattr(model.language_model, "forward", lambda **_: pytest.fail("it was given the block mask"))
    assert not takes_block_mask(model, processor, 40) and not packs_any_length(model, True)
    with pytest.raises(ValueError, match=r"flash attention.*pack=False"):
        model(**processor(SOURCES, TARGETS, pack=True))
