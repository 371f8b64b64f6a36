"""Texts as unit vectors: the mean of a sentence encoder's last states."""

import json
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel
from transformers.utils import cached_file

from hopsense.core.errors import RequestError
from hopsense.modeling.tokenizer_files import load_tokenizer

SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MAX_UNRELATED_COSINE = 0.3  # Our thresholds assume that unrelated texts are near 0, as they are for the default.
_UNRELATED = ("Dogs must be kept on a lead.", "The invoice was paid in March.", "She plays the violin.", "Lava is hot.")
_BATCH_SIZE = 64
_MAX_REMEMBERED = 50_000
_LOCK = threading.Lock()  # A tokenizer's padding and truncation settings are shared state.


def encode(model: Any, tokenizer: Any, texts: Sequence[str], max_tokens: int = 64) -> torch.Tensor:
    """The vectors of one batch, (texts, width), with their gradients."""
    with _LOCK:
        batch = tokenizer(list(texts), padding=True, truncation=True, max_length=max_tokens, return_tensors="pt")
    batch = batch.to(model.device)
    total = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(total.float(), dim=-1)


@torch.inference_mode()
def embed(model: Any, tokenizer: Any, texts: Sequence[str], max_tokens: int = 64) -> np.ndarray:
    """The vectors of any number of texts, (texts, width). Texts of like length share a batch."""
    order = sorted(range(len(texts)), key=lambda place: (len(texts[place]), texts[place]))
    vectors = np.empty((len(texts), model.config.hidden_size), np.float32)
    for start in range(0, len(order), _BATCH_SIZE):
        rows = order[start : start + _BATCH_SIZE]
        vectors[rows] = encode(model, tokenizer, [texts[row] for row in rows], max_tokens).cpu().numpy()
    return vectors


def embed_texts(texts: Sequence[str], encoder: str, max_tokens: int) -> np.ndarray:
    """Embed texts with the encoder of this name, which is loaded once in a process."""
    return embed(*shared_encoder(encoder), texts, max_tokens)


@cache
def shared_encoder(name: str) -> tuple[Any, Any]:
    model, tokenizer = load_encoder(name)
    return model.to("cuda" if torch.cuda.is_available() else "cpu"), tokenizer


def load_encoder(name: str | Path, **hub: Any) -> tuple[Any, Any]:
    """Load a model and its tokenizer. A sentence-transformers model must pool and score as the default one does."""

    def settings(file: str) -> Any:
        lenient = {"_raise_exceptions_for_missing_entries": False, "_raise_exceptions_for_connection_errors": False}
        path = cached_file(name, file, **lenient, **hub)
        return json.loads(Path(path).read_bytes()) if path else {}

    def refusal(fault: str) -> RequestError:
        return RequestError(f"The sentence encoder {name} {fault}. Use one like {SENTENCE_ENCODER}.")

    model, tokenizer = AutoModel.from_pretrained(name, dtype=torch.float32, **hub), load_tokenizer(name, **hub)
    if model.config.is_encoder_decoder or hasattr(model, "new_modules"):
        raise refusal(f"is a {model.config.model_type} model, which gives no vector for a sentence")
    modules = {module["type"].rpartition(".")[2]: module["path"] for module in settings("modules.json")}
    pooling = settings(f"{modules.get('Pooling', '1_Pooling')}/config.json")
    modes = [key.removeprefix("pooling_mode_") for key, value in pooling.items() if value is True and "_mode_" in key]
    steps = [pooling.get("pooling_mode", "mean"), *modes, *sorted(modules.keys() - {"Transformer", "Pooling"})]
    if other := [str(step) for step in steps if step not in ("mean", "mean_tokens", "Normalize")]:
        raise refusal(f"makes its vectors by {' and '.join(other)}, and only mean pooling is supported")
    if modules or pooling:
        vectors = embed(model, tokenizer, _UNRELATED)
        if (cosine := (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].mean()) > MAX_UNRELATED_COSINE:
            raise refusal(f"gives unrelated sentences a cosine of {cosine:.2f}, so that everything would seem related")
    return model, tokenizer


class Vectors:
    """An encoder that remembers. Words, relations and readings recur, so most questions need one pass or none."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self._known: dict[str, np.ndarray] = {}

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        if len(self._known) > _MAX_REMEMBERED:
            self.forget()
        known = self._known
        new = list({text for text in texts if text not in known})
        known.update(zip(new, embed(self.model, self.tokenizer, new), strict=True))
        return np.array([known[text] for text in texts], np.float32).reshape(len(texts), self.model.config.hidden_size)

    def forget(self) -> None:
        self._known = {}
