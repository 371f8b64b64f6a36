"""Opening a checkpoint's tokenizer."""

from os import PathLike
from typing import Any

from transformers import AutoTokenizer


def load_tokenizer(name: str | PathLike, **options: Any) -> Any:
    """Without its files, transformers gives a tokenizer of special tokens and perhaps a space, and says nothing."""
    tokenizer = AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) - len(tokenizer.added_tokens_decoder) <= 1:
        raise FileNotFoundError(f"{name} is incomplete: it lacks tokenizer.json. Copy it again.")
    return tokenizer
