"""The models. They are imported on first use, which also registers them with the Auto classes."""

from importlib import import_module
from pathlib import Path
from typing import Any

from hopsense.modeling.graph.concept_graph import ConceptGraph

_FOLDERS = {"grf": "grf", "mhka": "mhka", "paired": "policy"}
MODEL_TYPES = tuple(_FOLDERS)

__all__ = ["MODEL_TYPES", "ConceptGraph", "open_pipeline"]


def _packages() -> list[Any]:
    return [import_module(f"{__name__}.{folder}") for folder in _FOLDERS.values()]


def __getattr__(name: str) -> Any:
    for package in _packages() if name[0].isupper() else ():
        if name in package.__all__:
            return getattr(package, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def open_pipeline(checkpoint: str | Path) -> Any:
    """Open a checkpoint of one of `MODEL_TYPES` with this package's code, so that none of its own is run."""
    from transformers import AutoModel, AutoProcessor

    _packages()
    model = AutoModel.from_pretrained(checkpoint, trust_remote_code=False)
    processor = AutoProcessor.from_pretrained(checkpoint, trust_remote_code=False)
    return model.pipeline_class(model=model, processor=processor)
