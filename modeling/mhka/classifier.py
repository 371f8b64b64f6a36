"""What MHKA and the paired model have in common: an encoder, a linear head, and the checks of their inputs."""

import inspect
from typing import Any, ClassVar, Self

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel
from transformers.configuration_utils import SubConfigSpec

from hopsense.core.errors import RequestError
from hopsense.modeling.wrapping import WrapperConfig, WrapperModel, refuse_stock_pipeline

TASK = "commonsense-classification"
MAX_CONTEXT_TOKENS = 512


class ClassifierConfig(WrapperConfig):
    sub_configs_defaults: ClassVar = {"text_config": SubConfigSpec(config_class=AutoConfig, model_type="roberta")}

    max_context_length: int = MAX_CONTEXT_TOKENS
    dropout: float = 0.1
    initializer_range: float = 0.02
    multiple_choice: bool = False

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.text_config.is_encoder_decoder:
            raise RequestError(
                f"This model needs an encoder, such as FacebookAI/roberta-base; {self.text_config.model_type} is a "
                "sequence-to-sequence model."
            )
        if self.num_labels < 2:
            raise RequestError(f"This model chooses among two labels or more; got num_labels={self.num_labels}.")


class Classifier(WrapperModel):
    backbone_prefix = "encoder."
    _unquantized = (r"(?!encoder\.).*",)
    _multiple_choice: ClassVar[bool | None] = None  # None leaves the choice of head to the config.

    def __init__(self, config: ClassifierConfig, encoder: PreTrainedModel) -> None:
        if self._multiple_choice is not None:
            config.multiple_choice = self._multiple_choice
        super().__init__(config)
        if "add_pooling_layer" in inspect.signature(type(encoder).__init__).parameters:
            encoder.pooler = None  # It would get no gradient, which stalls training on several processes.
        self.encoder = encoder

    def _add_head(self) -> None:
        """The two heads have different names, so that a checkpoint of one task starts the other with a new head."""
        self.dropout = nn.Dropout(self.config.dropout)
        if self.config.multiple_choice:
            self.scorer = nn.Linear(self.config.text_config.hidden_size, 1, bias=False)
        else:
            self.classifier = nn.Linear(self.config.text_config.hidden_size, self.config.num_labels)

    @property
    def head(self) -> nn.Linear:
        return self.scorer if self.config.multiple_choice else self.classifier

    @classmethod
    def from_backbone(
        cls,
        backbone: Any,
        *,
        dtype: Any = torch.float32,
        pretrained: bool = True,
        attn_implementation: str | None = None,
        **settings: Any,
    ) -> Self:
        """Make an untrained model around an encoder.

        Args:
            backbone: A live encoder, or the name of one, which is then loaded in `dtype`.
            pretrained: False takes only the named model's architecture.
            **settings: Fields of this model's config.

        Returns:
            The model, whose `new_modules` are random.

        Example:
            >>> from hopsense import MHKAForSequenceClassification
            >>> model = MHKAForSequenceClassification.from_backbone("FacebookAI/roberta-base", num_labels=2)
        """
        cls.config_class.check_names(settings)
        auto_class = cls._encoder_class(backbone, settings)
        if not isinstance(backbone, PreTrainedModel):
            options = {"dtype": dtype, "attn_implementation": attn_implementation}
            if pretrained:
                backbone = auto_class.from_pretrained(backbone, **options)
            else:
                backbone = auto_class.from_config(AutoConfig.from_pretrained(backbone), **options).eval()
        encoder = backbone.base_model if auto_class is AutoModel else backbone
        attention = attn_implementation or encoder.config._attn_implementation
        model = cls._around(encoder, attn_implementation=attention, **settings)
        model._untrained = tuple(model.new_modules)
        return model

    @classmethod
    def _encoder_class(cls, backbone: Any, settings: dict[str, Any]) -> Any:
        return AutoModel

    def _context(self, mask: Tensor | None, has_rules: bool, **given: Tensor | None) -> tuple[dict[str, Any], Tensor]:
        """Check the context. Return its tensors with one row an option, and its mask as (batch, options, context)."""
        self._check_trainable()
        if self.config.use_knowledge and not has_rules:
            refuse_stock_pipeline(TASK, "the rules")
        embeds = given.get("inputs_embeds")
        if (tokens := given["input_ids"] if embeds is None else embeds[..., 0]) is None:
            raise RequestError("Give input_ids or inputs_embeds.")
        axes = ("batch", "options", "tokens") if self.config.multiple_choice else ("batch", "tokens")
        if tokens.dim() != len(axes) or tokens.shape[-1] > self.config.max_context_length:
            raise RequestError(
                f"input_ids must be ({', '.join(axes)}) with at most {self.config.max_context_length} tokens; got "
                f"{tuple(tokens.shape)}. Use a processor whose input_format and max_length suit this model."
            )
        mask = torch.ones_like(tokens, dtype=torch.long) if mask is None else mask
        inputs = {name: tensor.flatten(0, tokens.dim() - 2) for name, tensor in given.items() if tensor is not None}
        return inputs, mask.reshape(len(tokens), -1, tokens.shape[-1])


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """Average (..., context, any) into (..., any), over the tokens that the mask keeps."""
    weights = mask[..., None].to(states.dtype)
    return (states * weights).sum(-2) / weights.sum(-2).clamp(min=1)


def mean_loss(losses: Tensor, labels: Tensor, weights: Tensor | None) -> Tensor:
    """Divide by the number of labels. The weights' sum would undo them in a small batch that has only one label."""
    counted = labels.reshape(len(losses), -1)[:, 0] != -100
    return (losses if weights is None else losses * weights).sum() / counted.sum()
