"""MHKA: classification with if-then rules. Importing this package registers it with the Auto classes."""

from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForMultipleChoice,
    AutoModelForSequenceClassification,
    AutoProcessor,
)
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

AutoConfig.register(MHKAConfig.model_type, MHKAConfig, exist_ok=True)
AutoModel.register(MHKAConfig, MHKAModel, exist_ok=True)
AutoModelForMultipleChoice.register(MHKAConfig, MHKAForMultipleChoice, exist_ok=True)
AutoModelForSequenceClassification.register(MHKAConfig, MHKAForSequenceClassification, exist_ok=True)
AutoProcessor.register(MHKAConfig, MHKAProcessor, exist_ok=True)
PIPELINE_REGISTRY.register_pipeline(TASK, pipeline_class=ClassificationPipeline, pt_model=AutoModel, type="text")

__all__ = [
    "Classification",
    "ClassificationPipeline",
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
