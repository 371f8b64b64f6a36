"""A checkpoint's files: its tokenizer, and the safetensors container of its rule table and its parser."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save
from transformers import AutoTokenizer

FORMAT_VERSION = 1
PAIRED_VERSION = 2  # only where rules are paired or voted on, or a head is kept, which earlier code cannot open


def check_version(version: int, what: object, newest: int = FORMAT_VERSION) -> None:
    if version > newest:
        raise ValueError(f"{what} has format version {version}, and this code reads up to {newest}. Upgrade hopsense.")


def load_tokenizer(name: str | Path, **options: Any) -> Any:
    """Without its files, transformers gives a tokenizer of special tokens and perhaps a space, and says nothing."""
    tokenizer = AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) - len(tokenizer.added_tokens_decoder) <= 1:
        raise FileNotFoundError(f"{name} is incomplete: it lacks tokenizer.json. Copy it again.")
    return tokenizer


def write_parts(path: Path, **parts: bytes) -> None:
    """Write named byte strings, compressed. An earlier file stays whole until the new one is."""
    arrays = {name: np.frombuffer(zlib.compress(part, level=1), dtype=np.uint8) for name, part in parts.items()}
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(save(arrays, metadata={"format_version": str(FORMAT_VERSION)}))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read_parts(path: str | Path, *names: str) -> list[bytes]:
    try:
        with safe_open(path, framework="numpy") as file:
            check_version(int((file.metadata() or {})["format_version"]), path)
            return [zlib.decompress(file.get_tensor(name).tobytes()) for name in names]
    except (SafetensorError, zlib.error, KeyError) as error:
        raise ValueError(f"{path} is damaged or cut short ({error}). Copy or download the checkpoint again.") from None
