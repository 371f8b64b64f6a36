"""Judging a case by a written policy. Importing this package registers the paired model with the Auto classes."""

from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForMultipleChoice,
    AutoModelForSequenceClassification,
    AutoProcessor,
)

from .configuration_paired import NOT_COVERED, PairedConfig
from .modeling_paired import PairedForMultipleChoice, PairedForSequenceClassification, PairedModel
from .pipeline_paired import PairedPipeline
from .processing_paired import PairedProcessor

AutoConfig.register(PairedConfig.model_type, PairedConfig, exist_ok=True)
AutoModel.register(PairedConfig, PairedModel, exist_ok=True)
AutoModelForMultipleChoice.register(PairedConfig, PairedForMultipleChoice, exist_ok=True)
AutoModelForSequenceClassification.register(PairedConfig, PairedForSequenceClassification, exist_ok=True)
AutoProcessor.register(PairedConfig, PairedProcessor, exist_ok=True)

__all__ = [
    "NOT_COVERED",
    "PairedConfig",
    "PairedForMultipleChoice",
    "PairedForSequenceClassification",
    "PairedModel",
    "PairedPipeline",
    "PairedProcessor",
]
