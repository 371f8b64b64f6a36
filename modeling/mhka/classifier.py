"""What MHKA and the paired model have in common: an encoder, its heads, and the checks of their inputs."""

import inspect
from typing import Any, ClassVar, Self

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, PreTrainedModel, initialization
from transformers.configuration_utils import SubConfigSpec

from hopsense.core.errors import RequestError
from hopsense.modeling.wrapping import WrapperConfig, WrapperModel, load_backbone, refuse_stock_pipeline

TASK = "commonsense-classification"
MAX_CONTEXT_TOKENS = 512
_DENIALS = ("forbidden", "no", "false", "changed", "immoral", "denied", "rejected", "contradiction")
_GRANTS = ("allowed", "yes", "true", "invariant", "moral", "approved", "accepted", "entailment")
_FOLLOWS = {"entailment": 0.5, "contradiction": -0.5, "notentailment": -0.5, "nonentailment": -0.5}


def labels_in(config: Any) -> list[str]:
    return [str(config.id2label[index]).lower() for index in range(config.num_labels)]


def _entailment(config: Any) -> Tensor:
    """For each of an encoder's labels, whether it says that one text follows from another (> 0) or does not (< 0)."""
    return torch.tensor([_FOLLOWS.get("".join(filter(str.isalpha, label)), 0.0) for label in labels_in(config)])


class ClassifierConfig(WrapperConfig):
    sub_configs_defaults: ClassVar = {"text_config": SubConfigSpec(config_class=AutoConfig, model_type="roberta")}

    max_context_length: int = MAX_CONTEXT_TOKENS
    dropout: float = 0.1
    initializer_range: float = 0.02
    multiple_choice: bool = False
    keeps_head: bool = False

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

    def __init__(self, config: ClassifierConfig, encoder: PreTrainedModel | None) -> None:
        if self._multiple_choice is not None:
            config.multiple_choice = self._multiple_choice
        super().__init__(config)
        if encoder is None:
            encoder = _encoder_class(config.keeps_head).from_config(config.text_config)
        if "add_pooling_layer" in inspect.signature(type(encoder).__init__).parameters:
            encoder.pooler = None  # It would get no gradient, which stalls training on several processes.
        self.encoder = encoder

    def _add_head(self) -> None:
        """The two heads have different names, so that a checkpoint of one task starts the other with a new head."""
        self.dropout = nn.Dropout(self.config.dropout)
        if self.config.keeps_head:
            outputs = 1 if self.config.multiple_choice else self.config.num_labels
            self.from_head = nn.Linear(self.config.text_config.num_labels, outputs, bias=False)
        if self.config.multiple_choice:
            self.scorer = nn.Linear(self.config.text_config.hidden_size, 1, bias=False)
        else:
            self.classifier = nn.Linear(self.config.text_config.hidden_size, self.config.num_labels)

    @property
    def head(self) -> nn.Linear:
        return self.scorer if self.config.multiple_choice else self.classifier

    @torch.no_grad()
    def _init_weights(self, module: Any) -> None:
        """Before training, a kept head gives the answer: an option, or a label that grants, means "it follows"."""
        super()._init_weights(module)
        if self.config.keeps_head and module is self.from_head:
            signs = [(name in _GRANTS) / 2 - (name in _DENIALS) / 2 for name in labels_in(self.config)]
            signs = [1.0] if self.config.multiple_choice else signs
            initialization.copy_(module.weight, torch.tensor(signs)[:, None] * _entailment(self.config.text_config))
        elif self.config.keeps_head and module is self.head:
            initialization.zeros_(module.weight)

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

        An encoder that was trained for natural language inference keeps its head, unless `keeps_head=False`.

        Args:
            backbone: A live encoder, or the name of one, which is then loaded in `dtype`.
            pretrained: False takes only the named model's architecture.
            **settings: Fields of this model's config.

        Returns:
            The model, whose `new_modules` are untrained.

        Example:
            >>> from hopsense import MHKAForSequenceClassification
            >>> model = MHKAForSequenceClassification.from_backbone("FacebookAI/roberta-base", num_labels=2)
        """
        cls.config_class.check_names(settings)
        has_head = _has_inference_head(backbone)
        if settings.setdefault("keeps_head", has_head and pretrained) and not has_head:
            raise RequestError("keeps_head needs the encoder labels entailment, and contradiction or not_entailment.")
        auto_class = _encoder_class(settings["keeps_head"])
        if not isinstance(backbone, PreTrainedModel):
            options = {"dtype": dtype, "attn_implementation": attn_implementation}
            backbone = load_backbone(auto_class, backbone, pretrained, **options)
        encoder = backbone.base_model if auto_class is AutoModel else backbone
        attention = attn_implementation or encoder.config._attn_implementation
        model = cls._around(encoder, attn_implementation=attention, **settings)
        model._untrained = tuple(model.new_modules)
        return model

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


def _encoder_class(keeps_head: bool) -> Any:
    return AutoModelForSequenceClassification if keeps_head else AutoModel


def _has_inference_head(backbone: Any) -> bool:
    is_live = isinstance(backbone, PreTrainedModel)
    follows = _entailment(backbone.config if is_live else AutoConfig.from_pretrained(backbone))
    return bool(follows.min() < 0 < follows.max()) and not (is_live and backbone.base_model is backbone)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """Average (..., context, any) into (..., any), over the tokens that the mask keeps."""
    weights = mask[..., None].to(states.dtype)
    return (states * weights).sum(-2) / weights.sum(-2).clamp(min=1)


def mean_loss(losses: Tensor, labels: Tensor, weights: Tensor | None) -> Tensor:
    """Divide by the number of labels. The weights' sum would undo them in a small batch that has only one label."""
    counted = labels.reshape(len(losses), -1)[:, 0] != -100
    return (losses if weights is None else losses * weights).sum() / counted.sum()
