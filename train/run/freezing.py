"""`--frozen_layers`: the backward pass stops above a backbone's lowest layers, which makes a step on a CPU cheaper."""

from typing import Any

from torch import nn


def freeze_lower_layers(backbone: Any, layers: int) -> None:
    """The embeddings too, and with them an output layer that shares their weights."""
    if not layers:
        return
    stack: Any = next((module for module in backbone.modules() if isinstance(module, nn.ModuleList)), [])
    if layers >= len(stack):
        raise ValueError(
            f"--frozen_layers must be below the backbone's {len(stack)} layers, not {layers}. "
            "--learning_rate 0 freezes them all."
        )
    tables = [module for module in backbone.children() if isinstance(module, nn.Embedding)]  # GPT-2's positions
    for module in (getattr(backbone, "embeddings", None) or backbone.get_input_embeddings(), *tables, *stack[:layers]):
        module.requires_grad_(False)
    if backbone.config.model_type == "deberta-v2":  # its positions feed every layer, the frozen ones too
        for name, weight in backbone.encoder.named_parameters():
            weight.requires_grad_(weight.requires_grad and name.startswith("layer."))
