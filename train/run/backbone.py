"""How the pretrained part of a model takes part in training."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

from hopsense.core.errors import RequestError
from hopsense.train.settings.arguments import RunArguments


def backbone_of(model: Any) -> Any:
    """The module that `backbone_prefix` names. A model without one is all backbone."""
    return model.get_submodule(getattr(model, "backbone_prefix", "").rstrip("."))


def freeze_lower_layers(backbone: Any, layers: int) -> None:
    """Stop the backward pass above the lowest layers. The embeddings freeze too, with any layer tied to them."""
    if not layers:
        return
    stack: Any = next((module for module in backbone.modules() if isinstance(module, nn.ModuleList)), [])
    if layers >= len(stack):
        raise RequestError(f"--frozen_layers must be below the backbone's {len(stack)} layers, not {layers}.")
    tables = [module for module in backbone.children() if isinstance(module, nn.Embedding)]  # GPT-2's positions
    for module in (getattr(backbone, "embeddings", None) or backbone.get_input_embeddings(), *tables, *stack[:layers]):
        module.requires_grad_(False)
    if backbone.config.model_type == "deberta-v2":  # Its positions feed every layer, the frozen ones too.
        for name, weight in backbone.encoder.named_parameters():
            weight.requires_grad_(weight.requires_grad and name.startswith("layer."))


def misfit(args: RunArguments, stored: dict[str, Any], other_remedy: str = "") -> RequestError:
    """The error for flags that ask for another shape than the `stored` one."""
    asked, made = (" ".join(f"--{name} {of[name]}" for name in stored) for of in (vars(args), stored))
    return RequestError(
        f"{asked} cannot fit the weights in {args.init_from}, which were made with {made}. Give that or leave it out, "
        f"in the flags and the recipe{other_remedy}."
    )


@contextmanager
def adapted(model: Any, args: RunArguments) -> Iterator[None]:
    """Set the backbone's dropout, and freeze it or give it LoRA adapters, which are merged on the way out.

    Whatever trains is in float32 meanwhile, since 16 bits would round most updates to nothing.
    """
    backbone = backbone_of(model)
    if args.dropout is not None:
        set_dropout(backbone, args.dropout)
    if args.learning_rate == 0:
        backbone.requires_grad_(False)
    with ExitStack() as undo:
        if args.lora_rank:
            peft = import_module("peft")
            config = peft.LoraConfig(r=args.lora_rank, lora_alpha=2 * args.lora_rank, target_modules="all-linear")
            config.fan_in_fan_out = any(isinstance(module, Conv1D) for module in backbone.modules())  # as in GPT-2
            wrapper = peft.get_peft_model(backbone, config)  # This changes the backbone in place.
        if args.load_in_4bit:
            dtype = torch.bfloat16 if args.bf16 else torch.float16 if args.fp16 else torch.float32
            undo.enter_context(_in_four_bits(backbone, args.device, dtype))
        for parameter in model.parameters():
            if parameter.requires_grad:
                parameter.data = parameter.data.float()
        yield
    if args.lora_rank:
        wrapper.merge_and_unload()


@contextmanager
def _in_four_bits(backbone: Any, device: torch.device, compute_dtype: torch.dtype) -> Iterator[None]:
    """QLoRA (Dettmers et al. 2023): hold each layer under an adapter in NF4 while the adapters train.

    On the way out it takes the values that it computed with, on the CPU. Adapters merged into those give the model
    that was trained. Merged into 4 bits, they would be rounded away.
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


def set_dropout(model: nn.Module, rate: float) -> None:
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = rate
        for name, value in vars(module).items():  # some attention layers keep a bare number
            if isinstance(value, float) and "dropout" in name:
                setattr(module, name, rate)


def parameter_groups(model: Any, args: RunArguments) -> list[dict[str, Any]]:
    """Optimiser groups: a rate each for the backbone, the new modules and their single numbers. Only matrices decay."""
    pretrained = {id(parameter) for parameter in backbone_of(model).parameters()}
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for parameter in model.parameters():
        if id(parameter) in pretrained:
            rate = args.learning_rate
        elif parameter.numel() == 1 and args.scalar_learning_rate is not None:
            rate = args.scalar_learning_rate
        else:
            rate = args.new_learning_rate
        if parameter.requires_grad:
            groups.setdefault((rate, args.weight_decay * (parameter.ndim > 1)), []).append(parameter)
    if not groups:
        raise RequestError("--learning_rate 0 freezes the backbone, and this model has nothing else to train.")
    return [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
