"""What transformers does for a plain model, and a model around a backbone must see to itself.

GRF's folder and MHKA's hold the same copy of this file, since each travels alone as remote code.
"""

import copy
import inspect
from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

_SHARED_BY_PIPELINES = ("transformers.pipelines.base", "transformers.pipelines.pt_utils")


def place_beside(model: Any, backbone: Any) -> None:
    """Give the new modules the backbone's dtype and device. An offloaded weight has no device."""
    device = next((weight.device for weight in backbone.parameters() if not weight.is_meta), torch.device("cpu"))
    for name in model.new_modules:
        model.get_submodule(name).to(device, backbone.dtype)
    if device_map := getattr(backbone, "hf_device_map", None):  # pipelines, `Trainer` and saving look for it
        inner = {f"{model.backbone_prefix}{name}".rstrip("."): place for name, place in device_map.items()}
        model.hf_device_map = dict.fromkeys(model.new_modules, "cpu" if device.type == "cpu" else device) | inner


def sparing(options: dict[str, Any], *patterns: str) -> dict[str, Any]:
    """Loading options under which bitsandbytes leaves alone the layers whose names match `patterns`."""
    settings: Any = copy.copy(options.get("quantization_config"))
    if not hasattr(settings, "llm_int8_skip_modules"):
        return options
    settings.llm_int8_skip_modules = [*(settings.llm_int8_skip_modules or ()), *patterns]
    return options | {"quantization_config": settings}


def record_unquantized(model: Any) -> None:
    """Name the layers that bitsandbytes left alone. On loading, it would otherwise expect them in 4 or 8 bits."""
    for config in model.config, model.config.text_config:
        if hasattr(getattr(config, "quantization_config", None), "llm_int8_skip_modules"):
            config.quantization_config = copy.copy(config.quantization_config)
            config.quantization_config.llm_int8_skip_modules = [
                f"^{name}" for name, module in model.named_modules() if type(module) in (nn.Linear, Conv1D)
            ]


def refuse_stock_pipeline(task: str, knowledge: str) -> None:
    """Stop if the caller is one of transformers' own pipelines, which know only the tokenizer.

    Their inputs are those of a call that leaves the knowledge out on purpose, so only the stack tells the two apart.
    """
    frame = None if torch.compiler.is_compiling() else inspect.currentframe()
    while frame is not None:
        module = frame.f_globals.get("__name__", "")
        if module.startswith("transformers.pipelines.") and module not in _SHARED_BY_PIPELINES:
            raise ValueError(
                f"The {module.rpartition('.')[2].replace('_', '-')} pipeline would leave out {knowledge}. "
                f'Use pipeline("{task}", model=CHECKPOINT, trust_remote_code=True).'
            )
        frame = frame.f_back
