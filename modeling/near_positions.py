"""DeBERTa on short texts. Each layer projects all 512 relative positions, of which a 40-token batch uses 79."""

from collections.abc import Mapping
from typing import Any


def use_near_positions(encoder: Any) -> None:
    """Have a DeBERTa work on only the positions within its input's reach. Results are the same; others are untouched.

    The reach is kept on the modules from call to call, so this is for one thread: training and scoring, not serving.
    """
    if encoder.config.model_type != "deberta-v2" or not (stack := encoder.base_model.encoder).relative_attention:
        return
    whole, middle = type(stack).get_rel_embedding, stack.rel_embeddings.num_embeddings // 2

    def narrow(_: Any, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> None:
        reach = min((args[0] if args else kwargs["hidden_states"]).shape[1], middle)
        stack.get_rel_embedding = lambda: whole(stack)[middle - reach : middle + reach]
        for layer in stack.layer:
            layer.attention.self.pos_ebd_size = reach

    stack.register_forward_pre_hook(narrow, with_kwargs=True)
