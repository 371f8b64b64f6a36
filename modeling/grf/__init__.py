"""GRF: generation with a knowledge graph. Importing this package registers it with the Auto classes."""

from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM
from transformers.pipelines import PIPELINE_REGISTRY

from hopsense.modeling.graph.concept_graph import ConceptGraph

from .configuration_grf import PIPELINE_TASK, GRFConfig
from .mixture import GRFLogitsProcessor
from .modeling_grf import GRFForCausalLM
from .pipeline_grf import CommonsenseGenerationPipeline, Generation
from .processing_grf import GRFProcessor

GRFConfig.register_classes()
AutoModelForSeq2SeqLM.register(GRFConfig, GRFForCausalLM, exist_ok=True)
PIPELINE_REGISTRY.register_pipeline(PIPELINE_TASK, CommonsenseGenerationPipeline, AutoModelForCausalLM, type="text")

__all__ = [
    "CommonsenseGenerationPipeline",
    "ConceptGraph",
    "GRFConfig",
    "GRFForCausalLM",
    "GRFLogitsProcessor",
    "GRFProcessor",
    "Generation",
]
