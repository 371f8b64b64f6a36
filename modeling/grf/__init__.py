"""GRF: generation with a knowledge graph. Importing this package registers it with the Auto classes."""

from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from hopsense.modeling.graph.concept_graph import ConceptGraph

from .configuration_grf import PIPELINE_TASK, GRFConfig
from .mixture import GRFLogitsProcessor
from .modeling_grf import GRFForCausalLM
from .pipeline_grf import CommonsenseGenerationPipeline, Generation
from .processing_grf import GRFProcessor

AutoConfig.register(GRFConfig.model_type, GRFConfig, exist_ok=True)
AutoModel.register(GRFConfig, GRFForCausalLM, exist_ok=True)
AutoModelForCausalLM.register(GRFConfig, GRFForCausalLM, exist_ok=True)
AutoModelForSeq2SeqLM.register(GRFConfig, GRFForCausalLM, exist_ok=True)
AutoProcessor.register(GRFConfig, GRFProcessor, exist_ok=True)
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
