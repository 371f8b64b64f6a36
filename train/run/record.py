"""The run record: all that is needed to say how a checkpoint was made. It holds no local path."""

import dataclasses
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from hopsense import __version__
from hopsense.train.settings.arguments import RunArguments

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
