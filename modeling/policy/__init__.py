"""Judging a case by a written policy. Importing this package registers the paired model with the Auto classes."""

from .configuration_paired import NOT_COVERED, PairedConfig
from .modeling_paired import PairedForMultipleChoice, PairedForSequenceClassification, PairedModel
from .pipeline_paired import PairedPipeline
from .processing_paired import PairedProcessor

PairedConfig.register_classes()

__all__ = [
    "NOT_COVERED",
    "PairedConfig",
    "PairedForMultipleChoice",
    "PairedForSequenceClassification",
    "PairedModel",
    "PairedPipeline",
    "PairedProcessor",
]
