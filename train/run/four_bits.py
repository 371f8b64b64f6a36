"""QLoRA (Dettmers et al. 2023): the layers under the adapters are held in 4 bits while they train."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D


@contextmanager
def in_four_bits(backbone: Any, device: torch.device, compute_dtype: torch.dtype) -> Iterator[None]:
    """Quantise each adapted layer to NF4. On the way out it takes the values that it computed with, on the CPU.

    Adapters merged into those give the model that was trained. Merged into 4 bits, they would be rounded away.
    """
    bitsandbytes = import_module("bitsandbytes")
    plain = {layer: layer.base_layer for layer in backbone.modules() if hasattr(layer, "base_layer")}
    for layer, base in plain.items():
        weight = _as_linear(base, base.weight.data)
        with torch.device("meta"):
            packed = bitsandbytes.nn.Linear4bit(*weight.shape[::-1], False, compute_dtype, quant_type="nf4")
        packed.weight = bitsandbytes.nn.Params4bit(weight, requires_grad=False, quant_type="nf4", module=packed)
        packed.bias = base.bias
        packed.support_avx512bf16_for_cpu = False  # evaluation would repack the weight in a form that cannot train
        layer.base_layer, base.weight = packed.to(device), None
    yield
    for layer, base in plain.items():
        weight = layer.base_layer.weight
        values = bitsandbytes.functional.dequantize_4bit(weight.data, weight.quant_state).cpu()
        base.weight, base.bias = nn.Parameter(_as_linear(base, values), requires_grad=False), layer.base_layer.bias
        layer.base_layer = base
    backbone.cpu()


def _as_linear(layer: nn.Module, weight: torch.Tensor) -> torch.Tensor:
    """GPT-2's layers hold their weight transposed. This turns it either way."""
    return weight.T.contiguous() if isinstance(layer, Conv1D) else weight
