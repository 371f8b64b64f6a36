"""The run record: all that is needed to say how a checkpoint was made. It holds no local path."""

import dataclasses
import json
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from hopsense import __version__
from hopsense.train.arguments import RunArguments

FORMAT_VERSION = 1
RECORD_FILE = "run.json"
_LIBRARIES = ("torch", "transformers", "datasets", "accelerate", "spacy")
_ABOUT_THE_FOLDER = ("output_dir", "overwrite", "push_to_hub", "hub_model_id", "public")


def recipe_of(args: RunArguments) -> dict[str, Any]:
    """The settings, with each local file or folder reduced to its name."""

    def public(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        path = value.removeprefix("comet:")
        is_path = "/" in path.replace("\\", "/") and Path(path).exists()
        return value.removesuffix(path) + Path(path).resolve().name if is_path else value

    settings = dataclasses.asdict(args)
    return {name: public(value) for name, value in settings.items() if name not in _ABOUT_THE_FOLDER}


def environment(device: torch.device, processes: int) -> dict[str, Any]:
    return {
        "versions": {"hopsense": __version__, "python": platform.python_version()}
        | {name: version(name) for name in _LIBRARIES},
        "hardware": {
            "device": torch.cuda.get_device_name(device) if device.type == "cuda" else device.type,
            "processes": processes,
            "threads": torch.get_num_threads(),
        },
    }


def read_record(folder: str | Path) -> dict[str, Any]:
    return read_versioned(Path(folder) / RECORD_FILE, FORMAT_VERSION)


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    try:
        content = json.loads(path.read_bytes())
        stored = content["format_version"]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is damaged, or was not written by hopsense.") from None
    if stored > newest:
        raise ValueError(f"{path} has format {stored}, and this code reads up to {newest}. Upgrade hopsense.")
    return content
