"""Rules by generation: a language model trained to complete an event and a dimension (Bosselut et al. 2019)."""

import hashlib
import json
import threading
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer, GenerationConfig

from .rules import DIMENSIONS, Rule, tidy_inference

_MAX_EVENT_CHARACTERS = 300
_BATCH_SIZE = 72
_LOCK = threading.Lock()  # A tokenizer's padding settings are shared state.


def comet_prompt(event: str, dimension: str) -> str:
    """The prompt of the published COMET checkpoints, which ours share."""
    return f"{event[:_MAX_EVENT_CHARACTERS]} {dimension} [GEN]"


def load_language_model(name: str, **kwargs: Any) -> tuple[Any, Any]:
    """The tokenizer and model of a causal or sequence-to-sequence checkpoint."""
    seq2seq = AutoConfig.from_pretrained(name).is_encoder_decoder
    tokenizer = AutoTokenizer.from_pretrained(name)
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    return tokenizer, (AutoModelForSeq2SeqLM if seq2seq else AutoModelForCausalLM).from_pretrained(name, **kwargs)


@dataclass(eq=False)
class CometRules:
    """A rule source that generates one inference for each dimension. The model loads on first use."""

    kind = "comet"
    name: str
    max_new_tokens: int = 16
    num_beams: int = 1

    @property
    def settings(self) -> dict[str, Any]:
        return asdict(self)

    @cached_property
    def fingerprint(self) -> str:
        """It follows the weights, so that a model trained again under one name does not meet the old one's cache."""
        digest = hashlib.sha256(json.dumps(self.settings).encode())
        if weights := sorted(Path(self.name).glob("*.safetensors")):
            digest.update(str([(file.stat().st_size, file.stat().st_mtime_ns) for file in weights]).encode())
        else:
            for parameter in self._loaded[1].parameters():
                digest.update(str(parameter.flatten()[:8].tolist()).encode())
        return digest.hexdigest()

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        tokenizer, model = load_language_model(self.name)
        tokenizer.padding_side = "right" if model.config.is_encoder_decoder else "left"
        stops = [tokenizer.eos_token_id, tokenizer.get_vocab().get("[EOS]")]  # The published GPT-2 uses the latter.
        model.generation_config = GenerationConfig(  # The backbone's own may be set up for summaries.
            max_new_tokens=self.max_new_tokens,
            num_beams=self.num_beams,
            eos_token_id=[token for token in stops if token is not None],
            pad_token_id=tokenizer.pad_token_id,
            decoder_start_token_id=model.generation_config.decoder_start_token_id,
            forced_bos_token_id=model.generation_config.forced_bos_token_id,
        )
        return tokenizer, model.to("cuda" if torch.cuda.is_available() else "cpu")

    def __getstate__(self) -> dict[str, Any]:
        """The fingerprint stands for the weights, in a hash or on the way to a worker process."""
        return self.settings | {"fingerprint": self.fingerprint}

    def _complete(self, prompts: list[str]) -> list[str]:
        tokenizer, model = self._loaded
        batch = tokenizer(prompts, padding=True, return_token_type_ids=False, return_tensors="pt").to(model.device)
        output = model.generate(**batch)
        if not model.config.is_encoder_decoder:
            output = output[:, batch["input_ids"].shape[1] :]
        return [text.partition("[EOS]")[0] for text in tokenizer.batch_decode(output, skip_special_tokens=True)]

    def __call__(self, events: list[str]) -> list[Rule]:
        rules = []
        with _LOCK:
            dimensions = getattr(self._loaded[1].config, "comet_dimensions", DIMENSIONS)
            # By dimension first: its answers are of like length, so a batch does not wait for one long answer.
            questions = [(event, dimension) for dimension in dimensions for event in sorted(events, key=len)]
            for start in range(0, len(questions), _BATCH_SIZE):
                batch = questions[start : start + _BATCH_SIZE]
                answers = self._complete([comet_prompt(*question) for question in batch])
                for (event, dimension), answer in zip(batch, answers, strict=True):
                    if inference := tidy_inference(dimension, answer):
                        rules.append({"event": event, "dimension": dimension, "inference": inference})
        return rules
