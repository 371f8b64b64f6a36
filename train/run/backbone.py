"""How the pretrained part of a model takes part in training."""

import importlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

from hopsense.train.run.four_bits import in_four_bits
from hopsense.train.settings.arguments import RunArguments


def backbone_of(model: Any) -> Any:
    """The module that `backbone_prefix` names. A model without one is all backbone."""
    return model.get_submodule(getattr(model, "backbone_prefix", "").rstrip("."))


def misfit(args: RunArguments, stored: dict[str, Any]) -> ValueError:
    """The error for flags that ask for another shape than the `stored` one."""
    asked, made = (" ".join(f"--{name} {of[name]}" for name in stored) for of in (vars(args), stored))
    return ValueError(
        f"{asked} cannot fit the weights in {args.init_from}, which were made with {made}. Give that or leave it out, "
        "in the flags and the recipe."
    )


@contextmanager
def adapted(model: Any, args: RunArguments, device: torch.device) -> Iterator[None]:
    """Set the backbone's dropout, and freeze it or give it LoRA adapters, which are merged on the way out.

    Whatever trains is in float32 meanwhile, since 16 bits would round most updates to nothing.
    """
    backbone = backbone_of(model)
    if args.dropout is not None:
        set_dropout(backbone, args.dropout)
    if args.learning_rate == 0:
        backbone.requires_grad_(False)
    with _with_adapters(backbone, args, device) if args.lora_rank else nullcontext():
        for parameter in model.parameters():
            if parameter.requires_grad:
                parameter.data = parameter.data.float()
        yield


@contextmanager
def _with_adapters(backbone: Any, args: RunArguments, device: torch.device) -> Iterator[None]:
    peft = _library("peft", "--lora_rank")
    config = peft.LoraConfig(
        r=args.lora_rank,
        lora_alpha=2 * args.lora_rank,
        target_modules="all-linear",
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in backbone.modules()),  # GPT-2's are transposed
    )
    wrapper = peft.get_peft_model(backbone, config)  # changes the backbone in place
    if args.load_in_4bit:
        [compute_dtype] = args.half_precisions or {"float32"}
        with in_four_bits(backbone, _library("bitsandbytes", "--load_in_4bit"), device, getattr(torch, compute_dtype)):
            yield
    else:
        yield
    wrapper.merge_and_unload()


def _library(name: str, flag: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise ValueError(f"{flag} needs a library that is not installed: `pip install {name}`.") from None


def set_dropout(model: nn.Module, rate: float) -> None:
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = rate
        for name, value in vars(module).items():  # some attention layers keep a bare number
            if isinstance(value, float) and re.search("dropout", name):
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
        raise ValueError("--learning_rate 0 freezes the backbone, and this model has nothing else to train.")
    return [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
