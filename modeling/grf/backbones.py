"""Which language models GRF can wrap, and how it loads and calls them."""

import threading
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, PreTrainedConfig, PreTrainedModel
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES, MODEL_FOR_MASKED_LM_MAPPING_NAMES

from hopsense.core.errors import RequestError
from hopsense.modeling.wrapping import load_backbone

ENCODER_DECODERS = ("bart", "longt5", "mbart", "mt5", "pegasus", "t5", "t5gemma", "umt5")
# transformers lists these as causal language models, but around each GRF would fail or give wrong scores.
UNFIT = (
    *("cpmant", "grf", "prophetnet", "xlm", "xlnet"),  # they read ahead, or need inputs of their own
    *("minimax", "openai-gpt", "reformer", "rwkv", "xlstm"),  # they have no cache of the usual kind
    # Padding changes what these write. Most are an encoder-decoder's second half.
    *("bart", "bigbird_pegasus", "blenderbot", "blenderbot-small", "marian", "mbart", "mvp", "pegasus", "plbart"),
    *("recurrent_gemma", "trocr"),
)
RECURRENT = ("falcon_mamba", "mamba", "mamba2")  # these take the padding mask with the prompt only


def auto_class_for(config: PreTrainedConfig) -> Any:
    return AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM


def checked_backbone(backbone: Any, pretrained: bool, **options: Any) -> PreTrainedModel:
    """A live model or a named one, if GRF can wrap it. Another is refused before any of its weights is read."""
    if not isinstance(backbone, PreTrainedModel):
        config = AutoConfig.from_pretrained(backbone)
        is_causal = config.model_type in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES or hasattr(config, "auto_map")
        _check_architecture(config, is_causal)
        backbone = load_backbone(auto_class_for(config), backbone, pretrained, **options)
    _check_architecture(backbone.config, is_causal=True)
    if not backbone.can_generate() or backbone.get_output_embeddings() is None:
        raise RequestError(
            f"GRF cannot wrap {type(backbone).__name__}, which has no layer that writes tokens. Load the model with "
            f"{auto_class_for(backbone.config).__name__}, or give its name."
        )
    if backbone.config.is_encoder_decoder:  # It writes from the token that `generate` would choose, or else from T5's.
        tokens = backbone.generation_config
        choices = tokens.decoder_start_token_id, tokens.bos_token_id, tokens.pad_token_id
        backbone.config.decoder_start_token_id = next((token for token in choices if token is not None), 0)
    return backbone


def _check_architecture(config: PreTrainedConfig, is_causal: bool) -> None:
    kind = config.model_type
    if config.is_encoder_decoder:
        fault = kind not in ENCODER_DECODERS and "an encoder-decoder of another kind"
    elif kind in MODEL_FOR_MASKED_LM_MAPPING_NAMES and not getattr(config, "is_decoder", False):
        fault = "an encoder, which would read the words that it is to write"
    else:
        fault = (kind in UNFIT or not is_causal) and "not a plain causal language model"
    if fault:
        raise RequestError(
            f"GRF cannot wrap {kind}, which is {fault}. It takes a causal language model, such as gpt2, llama or "
            f"qwen2, or one of these encoder-decoders: {', '.join(ENCODER_DECODERS)}."
        )


class _Request(threading.local):
    """What this thread's call of `run_backbone` wants of the output layer. Other requests may be sharing the model."""

    positions: Any = None
    states: Any = None


_request = _Request()


def _select(module: nn.Module, args: tuple[Tensor]) -> tuple[Tensor] | None:
    positions, _request.positions = _request.positions, None
    if positions is None:
        return None
    if isinstance(positions, slice):
        _request.states = args[0][:, positions]
    else:
        _request.states = args[0][tuple(index.to(args[0].device) for index in positions)][None]
    return (_request.states,)


def watch_output_layer(backbone: PreTrainedModel) -> None:
    """The hook stays, and does nothing outside `run_backbone`, because `torch.compile` cannot trace adding one."""
    layer = backbone.get_output_embeddings()
    if _select not in layer._forward_pre_hooks.values():
        layer.register_forward_pre_hook(_select)


def run_backbone(backbone: PreTrainedModel, positions: slice | tuple[Tensor, ...], **inputs: Any) -> tuple[Any, Tensor]:
    """Run the backbone with its output layer on `positions` only, and also return the states that went into it.

    Stepping in at the output layer, instead of calling it here, keeps any scaling or capping around it.
    """
    watch_output_layer(backbone)  # which may have been replaced
    _request.positions = positions
    try:
        return backbone(**inputs, return_dict=True), _request.states
    finally:
        _request.positions = _request.states = None


def block_mask(source_ids: Tensor, target_ids: Tensor, dtype: torch.dtype) -> Tensor:
    """[B, 1, T, T] additive: a token sees the earlier tokens of its own source and of its own target."""
    same_source = source_ids[:, :, None] == source_ids[:, None]
    same_target = (target_ids[:, :, None] == target_ids[:, None]) | (target_ids[:, None] < 0)
    visible = (same_source & same_target).tril()[:, None]
    return torch.zeros_like(visible, dtype=dtype).masked_fill(~visible, torch.finfo(dtype).min)
