"""Tiny random backbones, a small graph and a tokenizer, built on the spot for the GRF tests."""

from copy import deepcopy
from functools import cache

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, PreTrainedTokenizerFast

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor

TRIPLES = [
    ("milk", "kept in", "fridge"),
    ("milk", "comes from", "cow"),
    ("milk", "is", "drink"),
    ("cow", "eats", "grass"),
    ("cow", "kept in", "barn"),
    ("fridge", "kept in", "kitchen"),
    ("fridge", "is", "Frost-Mate X200"),
    ("drink", "kept in", "fridge"),
    ("drink", "is", "Frost-Mate X300"),
    ("horse", "eats", "grass"),
    ("horse", "kept in", "barn"),
    ("horse", "comes from", "Ólafsvík 東京"),
    ("barn", "is", "Red Barn Farm"),
]
SOURCES = ["The milk is in the barn.", "Nothing known here.", "A horse sat."]
TARGETS = [
    ["It goes in the fridge, a Frost-Mate X200.", "A cow gives milk."],
    ["No."],
    ["It eats grass in Ólafsvík 東京.", "See Red Barn Farm.", "It stood."],
]
BACKBONES = ["gpt2", "llama", "qwen2"]
ENCODER_DECODERS = ["bart", "longt5", "mbart", "mt5", "pegasus", "t5", "t5gemma", "umt5"]
TEMPLATE = (
    "{% for m in messages %}<turn>{{ m.role }}\n{{ m.content }}</turn>\n{% endfor %}"
    "{% if add_generation_prompt %}<turn>assistant\n{% endif %}"
)
PAPER = {
    "graph_width": None,
    "learn_scale": False,
    "hop_embeddings": False,
    "whole_concepts": False,
    "tune_concept_embeddings": True,
}


@cache
def tokenizer():
    """Byte-level, with the common words of the graph as single tokens and its names in several."""
    inner = Tokenizer(models.BPE())
    inner.pre_tokenizer, inner.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=400,
        special_tokens=["<end>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    inner.train_from_iterator([" milk fridge cow drink grass barn kitchen horse the is in => Frost Mate It"], trainer)
    return PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="<end>")


@cache
def chat_tokenizer():
    """A turn ends with a token of its own, as Gemma's does."""
    chat = deepcopy(tokenizer())
    chat.add_tokens(["<turn>", "</turn>"], special_tokens=True)
    chat.chat_template = TEMPLATE
    return chat


@cache
def enclosing_tokenizer():
    """It puts a token on each side of a text, as BART's does."""
    enclosing = deepcopy(tokenizer())
    enclosing.add_tokens(["<s>"], special_tokens=True)
    special = [("<s>", len(enclosing) - 1), ("<end>", 0)]
    enclosing.backend_tokenizer.post_processor = processors.TemplateProcessing("<s> $A <end>", special_tokens=special)
    return enclosing


def tokenizer_for(kind):
    return chat_tokenizer() if kind == "chat" else enclosing_tokenizer() if kind in ENCODER_DECODERS else tokenizer()


def backbone(kind="gpt2", **settings):
    """`kind` is a model type, or "chat" for a Llama with a chat template."""
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "max_position_embeddings": 256}
    if kind not in ("gpt2", "bloom"):
        sizes |= {"intermediate_size": 48, "num_key_value_heads": 2}
    tokens = {"vocab_size": len(tokenizer_for(kind)), "bos_token_id": 0, "eos_token_id": 0, "pad_token_id": None}
    torch.manual_seed(0)
    if kind in ENCODER_DECODERS:
        return _encoder_decoder(kind, sizes, tokens | {"pad_token_id": 1}).eval()
    settings = sizes | tokens | {"initializer_range": 0.2} | settings
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(kind.replace("chat", "llama"), **settings)).eval()


def _encoder_decoder(kind, sizes, tokens):
    """The decoder is deeper than the encoder, so that a cache sized by the wrong one would show."""
    if kind == "t5gemma":
        half = sizes | tokens | {"head_dim": 8}
        sizes = {"encoder": half | {"num_hidden_layers": 1}, "decoder": half}
    elif kind.endswith("t5"):
        sizes = {"d_model": 32, "d_kv": 8, "d_ff": 48, "num_heads": 4, "num_layers": 1, "num_decoder_layers": 2}
        sizes |= {"decoder_start_token_id": 1}
    else:
        sizes = {f"{side}_ffn_dim": 48 for side in ("encoder", "decoder")} | {"encoder_layers": 1, "decoder_layers": 2}
        sizes |= {"d_model": 32, "max_position_embeddings": 64, "decoder_start_token_id": 0, "init_std": 0.2}
    return AutoModelForSeq2SeqLM.from_config(AutoConfig.for_model(kind, **sizes | tokens))


def build(kind="gpt2", triples=TRIPLES, **settings):
    """A model and its processor, with the graph's weights drawn large enough to matter."""
    graph = ConceptGraph.from_triples(triples)
    settings = {"graph_width": 16, "initial_gate_bias": 0.0, "initial_scale": 2.0} | settings
    model = GRFForCausalLM.from_backbone(backbone(kind), graph, **settings).eval()
    if model.config.use_knowledge:
        torch.nn.init.normal_(model.reasoning_head.queries.weight, std=0.2)
        torch.nn.init.normal_(model.reasoning_head.gate.weight, std=0.2)
    shared = {name: settings[name] for name in ("hops", "whole_concepts", "relations_by_name") if name in settings}
    shared |= {"encoder_decoder": True} if kind in ENCODER_DECODERS else {}
    return model, GRFProcessor(tokenizer_for(kind), graph, **shared)


class ScriptedGuide:
    def __init__(self, answers):
        self.answers = answers

    def ask(self, graph, question):
        return self.answers.get(question, {"answers": [], "reason": "It is not in the script."})


def save_backbone(folder, kind="gpt2"):
    backbone(kind, initializer_range=0.02).save_pretrained(folder)
    tokenizer_for(kind).save_pretrained(folder)
    return folder


def training_flags(folder, kind="gpt2"):
    """Write a backbone, a graph and a training file into `folder`, and return the flags that train on them."""
    rows = [f"What about {head} ({relation})?,It {relation} {tail}." for head, relation, tail in TRIPLES]
    rows += [f"Question {number}?,No idea." for number in range(3)]
    (folder / "train.csv").write_text("\n".join(["source,target", *rows]), encoding="utf-8")
    (folder / "dev.csv").write_text("\n".join(["source,target", *rows[:5]]), encoding="utf-8")
    (folder / "graph.csv").write_text("\n".join(["head,relation,tail", *map(",".join, TRIPLES)]), encoding="utf-8")
    flags = {
        "backbone": save_backbone(folder / "backbone", kind),
        "train_file": folder / "train.csv",
        "validation_file": folder / "dev.csv",
        "graph": folder / "graph.csv",
        "batch_size": 4,
        "max_steps": 6,
        "learning_rate": 0.003,
        "graph_width": 16,
        "max_new_tokens": 4,
    }
    return [str(part) for name, value in flags.items() for part in (f"--{name}", value)]
