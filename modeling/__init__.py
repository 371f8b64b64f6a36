"""The two models. Importing this package registers them with the Auto classes."""

from hopsense.modeling.grf import ConceptGraph, GRFConfig, GRFForCausalLM, GRFLogitsProcessor, GRFProcessor
from hopsense.modeling.mhka import MHKAConfig, MHKAForMultipleChoice, MHKAForSequenceClassification, MHKAProcessor

__all__ = [
    "ConceptGraph",
    "GRFConfig",
    "GRFForCausalLM",
    "GRFLogitsProcessor",
    "GRFProcessor",
    "MHKAConfig",
    "MHKAForMultipleChoice",
    "MHKAForSequenceClassification",
    "MHKAProcessor",
]
