"""Explicit commonsense knowledge for pretrained transformers. Names load on first use, so importing is instant."""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

_HOMES = {
    "ConceptGraph": "modeling",
    "GRFConfig": "modeling",
    "GRFForCausalLM": "modeling",
    "GRFLogitsProcessor": "modeling",
    "GRFProcessor": "modeling",
    "Guide": "modeling.guide",
    "MHKAConfig": "modeling",
    "MHKAForMultipleChoice": "modeling",
    "MHKAForSequenceClassification": "modeling",
    "MHKAProcessor": "modeling",
    **dict.fromkeys(("HopsenseError", "LimitError", "RequestError", "SourceError", "StoredFormatError"), "core.errors"),
    "load_graph": "datasets_scripts.graphs.loading",
    "load_policy": "datasets_scripts.rules.policy",
    "load_task": "datasets_scripts.tasks.registry",
    "parse_policy": "datasets_scripts.rules.policy",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hopsense' has no attribute {name!r}")
    return getattr(import_module(f"hopsense.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
