"""Shapes that stay the same from step to step and from batch to batch, so that a compiled step is compiled once."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor
from torch.nn import functional

MIN_CACHE_TOKENS = 128
# The least numbers of nodes, edges, relations and tokens of a name. The default subgraphs of ConceptNet fit these.
_LEAST = {"concept_ids": (256, 32), "concept_hops": (256,), "edges": (8192,), "relation_ids": (16, 32)}


def has_static_cache(keywords: Mapping[str, Any], stored: Any = None) -> bool:
    """Whether these keywords of `generate`, over the `stored` generation config, bring a cache of fixed size."""
    if (cache := keywords.get("cache")) is not None:
        return type(getattr(cache, "self_attention_cache", cache)).__name__ == "StaticCache"
    given, kept = (getattr(each, "cache_implementation", None) for each in (keywords.get("generation_config"), stored))
    return "static" in (keywords.get("cache_implementation", given or kept) or "")


def power_of_two(size: int, least: int) -> int:
    return max(1 << (size - 1).bit_length(), least)


def round_up(tensors: dict[str, Tensor | None]) -> dict[str, Tensor | None]:
    """The graph's tensors, padded further to powers of two."""
    rounded = dict(tensors)
    for name, floors in _LEAST.items():
        if (tensor := tensors[name]) is not None:
            extra = [power_of_two(size, least) - size for size, least in zip(tensor.shape[1:], floors, strict=False)]
            extra += [0] * (tensor.ndim - 1 - len(extra))
            rounded[name] = functional.pad(tensor, [side for more in extra[::-1] for side in (0, more)], value=-1)
    return rounded


def last_tokens(token_ids: Tensor, count: int) -> Tensor:
    """Exactly `count` columns: the text is cut, or padded with -1, on the left."""
    return functional.pad(token_ids, (count - token_ids.shape[1], 0), value=-1)
