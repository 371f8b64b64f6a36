"""Opening a checkpoint's tokenizer, from a folder or from the Hub."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from transformers import AutoTokenizer

_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token", "revision", "subfolder")


def hub_options(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords of a `from_pretrained` call that say where and how its files are fetched."""
    return {key: keywords[key] for key in _HUB_OPTIONS if keywords.get(key) is not None}


def load_tokenizer(name: str | PathLike, **options: Any) -> Any:
    """Load a tokenizer, and refuse one whose files are missing: transformers silently gives it no vocabulary."""
    tokenizer = AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) - len(tokenizer.added_tokens_decoder) <= 1:
        raise FileNotFoundError(f"{name} is incomplete: it lacks tokenizer.json. Copy it again.")
    return tokenizer
