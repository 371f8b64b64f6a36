"""Multi-Head Knowledge Attention (Paul and Frank 2020, section 4.1).

An encoder reads the context, a small causal transformer reads the rules, and a reasoning cell refines the context by
attending to the rules. Two departures keep a pretrained encoder's signal whole: the new blocks normalise before each
sublayer, and the cell's result is added to the encoder's states instead of replacing them. Without rules nothing is
added, so the answer is the encoder's own.

With `paired_rules` the encoder itself reads each rule beside the case, and gives a verdict and how far the rule bears.
The answer is the mean of the verdicts under attention over the rules, with "none of them" as one more choice.

Axes: batch, options, context (tokens), knowledge (tokens), hidden (the encoder's width), width (the new modules').
"""

import inspect
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, ClassVar, Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, PreTrainedModel, initialization
from transformers.dynamic_module_utils import custom_object_save
from transformers.utils import ModelOutput, can_return_tuple, logging

from hopsense.modeling.policy.pair_reading import (
    CLOSENESS,
    NEVER,
    first_verdicts,
    inference_labels,
    mix,
    read,
    rule_losses,
)
from hopsense.modeling.policy.verdicts import NOT_COVERED

from .configuration_mhka import MHKAConfig
from .knowledge_layers import MHKAKnowledgeEncoder, MHKAReasoningCell, masked_mean
from .pipeline_mhka import TASK, MHKAPipeline
from .wrapping import place_beside, record_unquantized, refuse_stock_pipeline, sparing

logger = logging.get_logger(__name__)


@dataclass
class MHKAOutput(ModelOutput):
    """The fields that explain a decision come with `output_attentions=True`."""

    loss: Tensor | None = None
    logits: Tensor | None = None  # (batch, labels), or (batch, options) for multiple choice
    knowledge_attention: Tensor | None = None  # (batch, options, knowledge): the mean over layers, heads and context
    knowledge_states: Tensor | None = None  # (batch, knowledge, width)
    cell_state: Tensor | None = None  # (batch, options, width): the mean of the cell's last states
    hidden_states: tuple[Tensor, ...] | None = None  # the context encoder's, (batch * options, context, hidden)
    rule_attention: Tensor | None = None  # (batch, 1 + rules), for paired rules: "none of them" comes first
    rule_verdicts: Tensor | None = None  # (batch, rules, labels or options): the probabilities under each rule alone


def _mean_loss(losses: Tensor, labels: Tensor, weights: Tensor | None) -> Tensor:
    """Not over the weights' sum, which in a small batch of one label would undo them."""
    return (losses if weights is None else losses * weights).sum() / (
        labels.reshape(len(losses), -1)[:, 0] != -100
    ).sum()


def _without_pooler(encoder: PreTrainedModel) -> PreTrainedModel:
    """Drop BERT's pooling layer: it would get no gradient, which stalls training on several processes."""
    if "add_pooling_layer" in inspect.signature(type(encoder).__init__).parameters:
        encoder.pooler = None
    return encoder


class MHKAModel(PreTrainedModel):
    """MHKA with the head that its configuration names. `AutoModel` gives this class for either task."""

    config_class = MHKAConfig
    backbone_prefix = "encoder."
    supports_gradient_checkpointing = True
    _supports_sdpa = True
    _supports_flash_attn = True
    _no_split_modules: ClassVar = ["MHKABlock"]
    _multiple_choice: ClassVar[bool | None] = None
    _is_new = False  # whether the new modules' weights were drawn and not loaded

    def __init__(self, config: MHKAConfig, encoder: PreTrainedModel | None = None) -> None:
        if self._multiple_choice is not None:
            config.multiple_choice = self._multiple_choice
        super().__init__(config)
        auto_class = AutoModelForSequenceClassification if config.keeps_head else AutoModel
        self.encoder = _without_pooler(auto_class.from_config(config.text_config) if encoder is None else encoder)
        inferences = config.text_config.num_labels if config.keeps_head else 0
        if config.keeps_head:
            self.from_head = nn.Linear(inferences, 1 if config.multiple_choice else config.num_labels, bias=False)
        if config.use_knowledge and config.paired_rules:
            self.bearing = nn.Linear(config.text_config.hidden_size + inferences, 1)
            self.closeness = nn.Linear(CLOSENESS, 1, bias=False)
        elif config.use_knowledge:
            self.knowledge_encoder = MHKAKnowledgeEncoder(config)
            self.cell = MHKAReasoningCell(config)
        self.dropout = nn.Dropout(config.dropout)
        # The heads have different names, so that a checkpoint of one task starts the other with a new head.
        if config.multiple_choice:
            self.scorer = nn.Linear(config.text_config.hidden_size, 1, bias=False)
        else:
            self.classifier = nn.Linear(config.text_config.hidden_size, config.num_labels)
        self.post_init()

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        """Inside the new modules, keep activations at unit scale. Only what joins the encoder's states starts small.

        With the usual 0.02 everywhere, such narrow layers give attention scores near 0 and stay uniform for long.
        """
        super()._init_weights(module)
        if self._reads_pairs:
            self._init_pair_weights(module)
            return
        inner = self.config.use_knowledge and module not in (self.cell.output, self.head)
        if inner and isinstance(module, nn.Linear):
            initialization.normal_(module.weight, std=module.in_features**-0.5)
        elif isinstance(module, nn.Embedding):
            initialization.normal_(module.weight, std=0.2)

    def _init_pair_weights(self, module: Any) -> None:
        """Before training, the nearest rule gets the attention, and a kept head gives the verdict."""
        config, children = self.config, dict(self.named_children())
        if module == children.get("closeness"):
            initialization.copy_(module.weight, torch.tensor([[0.8, 0.1]]))
        elif module == children.get("from_head"):
            labels = None if config.multiple_choice else self._labels
            initialization.copy_(module.weight, first_verdicts(inference_labels(config.text_config) or [], labels))
        elif config.keeps_head and module in (self.head, children.get("bearing")):
            initialization.zeros_(module.weight)

    @property
    def _labels(self) -> list[str]:
        return [self.config.id2label[index].lower() for index in range(self.config.num_labels)]

    @property
    def _reads_pairs(self) -> bool:
        return self.config.paired_rules or self.config.keeps_head

    @property
    def head(self) -> nn.Linear:
        return self.scorer if self.config.multiple_choice else self.classifier

    @property
    def new_modules(self) -> list[str]:
        """The names of all that is not the encoder, which is what PEFT's `modules_to_save` should hold."""
        return [name for name, _ in self.named_children() if name not in ("encoder", "dropout")]

    @classmethod
    def from_backbone(
        cls,
        name: Any = None,
        *,
        backbone: Any = None,
        dtype: Any = torch.float32,
        pretrained: bool = True,
        attn_implementation: str | None = None,
        **settings: Any,
    ) -> Self:
        """Wrap an encoder, or load one by name in `dtype`. Further keywords go to `MHKAConfig`.

        The first argument is also called `backbone`. `pretrained=False` takes only the named model's architecture.
        With `paired_rules`, an inference head is kept if the encoder has one.
        """
        known = {field.name for field in fields(MHKAConfig)} | {"num_labels", "output_attentions"}
        if unknown := sorted(set(settings) - known):
            raise ValueError(f"MHKAConfig has no setting {unknown}. See help(MHKAConfig).")
        backbone = name if backbone is None else backbone
        is_live = isinstance(backbone, PreTrainedModel)
        if settings.get("paired_rules") or settings.get("keeps_head"):
            labels = inference_labels(backbone.config if is_live else AutoConfig.from_pretrained(backbone))
            has_head = labels is not None and not (is_live and backbone.base_model is backbone)
            if settings.setdefault("keeps_head", has_head) and not has_head:
                raise ValueError("keeps_head needs an encoder whose labels include entailment and contradiction.")
        auto_class = AutoModelForSequenceClassification if settings.get("keeps_head") else AutoModel
        if not is_live:
            options = {"dtype": dtype, "attn_implementation": attn_implementation}
            backbone = (
                auto_class.from_pretrained(backbone, **options)
                if pretrained
                else auto_class.from_config(AutoConfig.from_pretrained(backbone), **options).eval()
            )
        encoder = backbone if settings.get("keeps_head") else backbone.base_model
        for module in encoder.modules():
            module._is_hf_initialized = True  # wrapping must not draw the encoder's weights again
        attention = attn_implementation or encoder.config._attn_implementation
        model = cls(MHKAConfig(text_config=encoder.config, attn_implementation=attention, **settings), encoder)
        place_beside(model, encoder)
        if hasattr(model, "knowledge_encoder"):
            table, device = encoder.get_input_embeddings(), model.head.weight.device
            is_offloaded = table.weight.is_meta  # and then only a call fetches its values
            vectors = table(torch.arange(len(table.weight), device=device)) if is_offloaded else table.weight
            model.knowledge_encoder.start_from(vectors.to(device))
        model._is_new = True
        return model.train(encoder.training)

    @classmethod
    def from_pretrained(cls, *args: Any, **kwargs: Any) -> Any:
        """bitsandbytes quantizes only the encoder. The new modules are too narrow to bear it."""
        return super().from_pretrained(*args, **sparing(kwargs, r"(?!encoder\.).*"))

    def get_input_embeddings(self) -> nn.Module:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, embeddings: nn.Module) -> None:
        self.encoder.set_input_embeddings(embeddings)

    def _resize_token_embeddings(self, *args: Any, **kwargs: Any) -> nn.Module:
        """Rules are read with the same tokenizer, so their table grows with the encoder's."""
        embeddings = super()._resize_token_embeddings(*args, **kwargs)
        if hasattr(self, "knowledge_encoder"):
            self.knowledge_encoder.tokens = self._get_resized_embeddings(self.knowledge_encoder.tokens, *args, **kwargs)
        return embeddings

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        token_type_ids: Tensor | None = None,
        knowledge_input_ids: Tensor | None = None,
        knowledge_attention_mask: Tensor | None = None,
        knowledge_option_ids: Tensor | None = None,
        labels: Tensor | None = None,
        output_attentions: bool = False,
        output_hidden_states: bool | None = None,
        inputs_embeds: Tensor | None = None,
        knowledge_token_type_ids: Tensor | None = None,
        knowledge_closeness: Tensor | None = None,
        deciding_index: Tensor | None = None,
        row_weights: Tensor | None = None,
    ) -> MHKAOutput:
        """Score a batch from `MHKAProcessor`.

        The context tensors are (batch, context), or (batch, options, context) for multiple choice, where an option that
        is all padding is never chosen. The knowledge tensors are (batch, knowledge); an option id is 0 for a token
        that all options read, else the option's number. With `paired_rules` they are (batch, rules, options, tokens),
        each row a rule and the case; `deciding_index` is the place of the rule that decides, or -100 if it is unknown.
        `row_weights` (batch) scale each row's loss.
        """
        if self._is_new and self.training and any(self._is_frozen(name) for name in self.new_modules):
            logger.warning_once("MHKA's new modules are random and frozen. In PEFT: modules_to_save=model.new_modules.")
        if knowledge_input_ids is None and self.config.use_knowledge:
            refuse_stock_pipeline(TASK, "this model's processor, and with it the rules")
        tokens = input_ids if inputs_embeds is None else inputs_embeds[..., 0]
        if tokens is None:
            raise ValueError("Give input_ids or inputs_embeds.")
        self._check_shape(tokens)
        mask = torch.ones_like(tokens, dtype=torch.long) if attention_mask is None else attention_mask
        given = {"input_ids": input_ids, "inputs_embeds": inputs_embeds, "token_type_ids": token_type_ids}
        inputs = {name: x.flatten(0, tokens.dim() - 2) for name, x in given.items() if x is not None}
        mask = mask.reshape(len(tokens), -1, tokens.shape[-1])
        labels = None if labels is None else torch.as_tensor(labels, device=mask.device)
        if knowledge_input_ids is not None and self.config.use_knowledge:
            self._check_rules(knowledge_input_ids, inputs_embeds)
        if self._reads_pairs:
            pairs = {"input_ids": knowledge_input_ids, "token_type_ids": knowledge_token_type_ids}
            logits, attention, verdicts = self._decide(
                inputs, mask, pairs, knowledge_attention_mask, knowledge_closeness
            )
            output: dict[str, Any] = {"logits": logits}
            if labels is not None:
                deciding = deciding_index if self.config.use_knowledge else None
                losses = rule_losses(logits, attention, verdicts, labels, deciding)
                output["loss"] = _mean_loss(losses, labels, row_weights)
            if output_hidden_states:  # of the case alone
                alone = self.encoder(**inputs, attention_mask=mask.flatten(0, 1), output_hidden_states=True)
                output["hidden_states"] = alone.hidden_states
            if output_attentions:
                output |= {"rule_attention": attention.exp(), "rule_verdicts": verdicts.exp()}
            return MHKAOutput(**output)
        encoded = self.encoder(
            **inputs, attention_mask=mask.flatten(0, 1), output_hidden_states=output_hidden_states, return_dict=True
        )
        context = encoded.last_hidden_state.unflatten(0, mask.shape[:2])
        pooled = masked_mean(context, mask)  # (batch, options, hidden)

        explanation = {}
        if self.config.use_knowledge:
            ids, known, option_ids = self._knowledge_inputs(
                mask, knowledge_input_ids, knowledge_attention_mask, knowledge_option_ids
            )
            knowledge = self.knowledge_encoder(ids, known, option_ids)
            options = torch.arange(1, mask.shape[1] + 1, device=mask.device)[:, None]
            visible = known[:, None] & ((option_ids[:, None] == 0) | (option_ids[:, None] == options))
            update, state, attention = self.cell(context, mask, knowledge, visible, bool(output_attentions))
            pooled = pooled + update
            if output_attentions:
                explanation = {"knowledge_attention": attention, "knowledge_states": knowledge, "cell_state": state}

        logits = self.head(self.dropout(pooled)).flatten(1)
        if self.config.multiple_choice:
            logits = logits.masked_fill(~mask.bool().any(-1), torch.finfo(logits.dtype).min)
        loss = None
        if labels is not None:
            loss = _mean_loss(F.cross_entropy(logits.float(), labels, reduction="none"), labels, row_weights)
        return MHKAOutput(loss=loss, logits=logits, hidden_states=encoded.hidden_states, **explanation)

    def _decide(
        self, case: dict[str, Tensor], mask: Tensor, pairs: dict[str, Any], pair_mask: Any, closeness: Any
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The log-probabilities of the outputs, of the attention over the rules, and of each rule's verdict."""
        config = self.config
        if pairs["input_ids"] is None or not config.use_knowledge:
            pairs, pair_mask, closeness = {}, torch.zeros_like(mask[:, None]), None
        pairs = {name: tensor for name, tensor in pairs.items() if tensor is not None}
        pair_mask = torch.ones_like(pairs["input_ids"]) if pair_mask is None else pair_mask
        is_option, is_rule = mask.bool().any(-1), pair_mask.bool().flatten(2).any(-1)
        has_rules = is_rule.any(-1, keepdim=True)  # the case is read alone only where it has none
        case = {name: tensor.unflatten(0, mask.shape[:2]) for name, tensor in case.items()}
        alone = read(self.encoder, case, mask * ~has_rules[..., None], config.keeps_head)
        states = torch.cat([alone[:, None], read(self.encoder, pairs, pair_mask, config.keeps_head)], 1)
        states = self.dropout(states.to(self.encoder.dtype))  # (batch, 1 + rules, options, hidden + the head's labels)

        hidden = config.text_config.hidden_size
        scores = self.head(states[..., :hidden])
        if config.keeps_head:
            scores = scores + self.from_head(states[..., hidden:])
        scores = scores.flatten(2).float()  # (batch, 1 + rules, outputs)
        otherwise, verdicts = scores[:, 0] * ~has_rules, scores[:, 1:]  # rules that do not apply favour nothing
        if config.multiple_choice:
            otherwise, verdicts = otherwise + NEVER * ~is_option, verdicts + NEVER * ~is_option[:, None]
        elif config.use_knowledge and NOT_COVERED in self._labels:
            is_uncovered = torch.tensor([label == NOT_COVERED for label in self._labels], device=mask.device)
            otherwise, verdicts = otherwise + NEVER * ~is_uncovered, verdicts + NEVER * is_uncovered

        bearing = torch.zeros_like(is_rule, dtype=torch.float32)
        if config.use_knowledge:
            bearing = masked_mean(self.bearing(states[:, 1:]), is_option[:, None])[..., 0].float()
            closeness = states.new_zeros(*is_rule.shape, CLOSENESS) if closeness is None else closeness
            # Centred near the cosine of a rule that hardly bears, and scaled so that training can move its weight.
            bearing = bearing + self.closeness(8 * (closeness - 0.3).to(states.dtype))[..., 0]
        attention = F.pad(bearing.masked_fill(~is_rule, NEVER), (1, 0)).log_softmax(-1)
        verdicts = verdicts.log_softmax(-1)
        return mix(attention, verdicts, otherwise.log_softmax(-1)), attention, verdicts

    def _check_rules(self, ids: Tensor, inputs_embeds: Tensor | None) -> None:
        if (ids.dim() == 4) != self.config.paired_rules:
            mode = "paired" if self.config.paired_rules else "attention"
            raise ValueError(f"This model's processor needs knowledge_mode={mode!r}; got rules of {tuple(ids.shape)}.")
        if self.config.paired_rules and inputs_embeds is not None:
            raise ValueError("Paired rules hold the case as tokens, so inputs_embeds would be ignored. Give input_ids.")

    def _is_frozen(self, name: str) -> bool:
        return not any(weight.requires_grad for weight in self.get_submodule(name).parameters())

    def _check_shape(self, input_ids: Tensor) -> None:
        axes = ("batch", "options", "tokens") if self.config.multiple_choice else ("batch", "tokens")
        if input_ids.dim() != len(axes) or input_ids.shape[-1] > self.config.max_context_length:
            raise ValueError(
                f"input_ids must be ({', '.join(axes)}) with at most {self.config.max_context_length} tokens; got "
                f"{tuple(input_ids.shape)}. Use a processor whose input_format and max_length suit this model."
            )

    @staticmethod
    def _knowledge_inputs(
        context_mask: Tensor, ids: Tensor | None, mask: Tensor | None, option_ids: Tensor | None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Fill in the defaults. No rules become one masked token, so that every weight takes part in every step."""
        if ids is None or ids.shape[1] == 0:
            ids = mask = option_ids = context_mask.new_zeros(len(context_mask), 1, dtype=torch.long)
        mask = torch.ones_like(ids) if mask is None else mask
        return ids, mask.bool(), torch.zeros_like(ids) if option_ids is None else option_ids

    def save_pretrained(self, save_directory: str | Path, is_main_process: bool = True, **kwargs: Any) -> None:
        """Also write the code of the model, processor and pipeline, so that the folder loads without this package."""
        record_unquantized(self)
        self.config.auto_map = {
            "AutoConfig": "configuration_mhka.MHKAConfig",
            "AutoModel": "modeling_mhka.MHKAModel",
            "AutoModelForMultipleChoice": "modeling_mhka.MHKAForMultipleChoice",
            "AutoModelForSequenceClassification": "modeling_mhka.MHKAForSequenceClassification",
            "AutoProcessor": "processing_mhka.MHKAProcessor",
        }
        self.config.custom_pipelines = {TASK: {"impl": f"pipeline_mhka.{MHKAPipeline.__name__}", "pt": ["AutoModel"]}}
        if is_main_process:
            Path(save_directory).mkdir(parents=True, exist_ok=True)
            custom_object_save(self, save_directory)
        super().save_pretrained(save_directory, is_main_process=is_main_process, **kwargs)
        for weights in Path(save_directory).glob("model*.safetensors"):  # which safetensors makes private
            with suppress(OSError):  # a mounted drive may have no modes
                weights.chmod(Path(save_directory, "config.json").stat().st_mode)


class MHKAForSequenceClassification(MHKAModel):
    """One logit for each label, as for counterfactual invariance prediction."""

    _multiple_choice = False


class MHKAForMultipleChoice(MHKAModel):
    """One logit for each option, as for abductive inference."""

    _multiple_choice = True
