"""MHKA: classification with if-then rules. Importing this package registers it with the Auto classes."""

from transformers import AutoModel
from transformers.pipelines import PIPELINE_REGISTRY

from .classification import Classification, ClassificationPipeline
from .classifier import TASK
from .comet import CometRules
from .configuration_mhka import MHKAConfig
from .events import EventParser
from .modeling_mhka import MHKAForMultipleChoice, MHKAForSequenceClassification, MHKAModel
from .pipeline_mhka import MHKAPipeline
from .processing_mhka import MHKAProcessor
from .retrieval import RetrievedRules

MHKAConfig.register_classes()
PIPELINE_REGISTRY.register_pipeline(TASK, pipeline_class=ClassificationPipeline, pt_model=AutoModel, type="text")

__all__ = [
    "Classification",
    "CometRules",
    "EventParser",
    "MHKAConfig",
    "MHKAForMultipleChoice",
    "MHKAForSequenceClassification",
    "MHKAModel",
    "MHKAPipeline",
    "MHKAProcessor",
    "RetrievedRules",
]
