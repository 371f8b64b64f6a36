"""Texts as unit vectors."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

_BATCH_SIZE = 64
_MAX_TOKENS = 64
_MAX_REMEMBERED = 50_000
_LOCK = threading.Lock()  # a tokenizer's padding and truncation settings are shared state


def encode(model: Any, tokenizer: Any, texts: Sequence[str]) -> torch.Tensor:
    """The mean of the last states, (texts, width)."""
    with _LOCK:
        batch = tokenizer(list(texts), padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt")
    batch = batch.to(model.device)
    total = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(total.float(), dim=-1)


class Vectors:
    """An encoder that remembers. Words, relations and readings recur, so most questions need one pass or none."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self._known: dict[str, np.ndarray] = {}

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        if len(self._known) > _MAX_REMEMBERED:
            self.forget()
        known = self._known
        new = sorted({text for text in texts if text not in known}, key=lambda text: (len(text), text))
        with torch.inference_mode():
            for start in range(0, len(new), _BATCH_SIZE):
                part = new[start : start + _BATCH_SIZE]
                known.update(zip(part, encode(self.model, self.tokenizer, part).cpu().numpy(), strict=True))
        return np.array([known[text] for text in texts], np.float32).reshape(len(texts), self.model.config.hidden_size)

    def forget(self) -> None:
        self._known = {}
