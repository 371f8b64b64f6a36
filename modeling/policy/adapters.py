"""Stored weights that hold only what differs from a public encoder, which they name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file
from transformers import AutoTokenizer

from hopsense.core.errors import StoredFormatError
from hopsense.core.versions import check_version

READER_FILE, CHOOSER_FILE, FORMAT_VERSION = "reader.safetensors", "chooser.safetensors", 1


def opened(path: Path, auto_class: Any) -> tuple[Any, Any, dict[str, torch.Tensor]]:
    """The encoder that a file names, its tokenizer, and the file's own weights."""
    if not path.is_file():
        raise FileNotFoundError(f"{path.parent} has no {path.name}. Give a folder that train/check.py wrote.")
    try:
        with safe_open(path, "pt") as file:
            settings = file.metadata()
            check_version(int(settings["format_version"]), FORMAT_VERSION, path)
            name, revision, weights = settings["backbone"], settings["revision"] or None, load_file(path)
    except (SafetensorError, KeyError, TypeError) as error:
        raise StoredFormatError(f"{path} is damaged or cut short ({error}). Copy it again.") from error
    encoder = auto_class.from_pretrained(name, revision=revision, dtype=torch.float32)
    return encoder, AutoTokenizer.from_pretrained(name, revision=revision), weights


def adapt(model: torch.nn.Module, weights: Mapping[str, torch.Tensor]) -> None:
    """Make a model ready for use, with whole weights for its heads and a low-rank difference for its layers."""
    own = dict(model.named_parameters())
    for name, weight in weights.items():
        if name.endswith(".up"):
            layer = name.removesuffix(".up")
            own[f"{layer}.weight"].data = own[f"{layer}.weight"] + weight.float() @ weights[f"{layer}.down"].float()
        elif not name.endswith(".down"):
            own[name].data = weight.float()
    model.eval().to("cuda" if torch.cuda.is_available() else "cpu")
