"""GRF around a causal language model or an encoder-decoder.

Axes: B rows, T tokens of a row, S sources, M labelled positions, N nodes, E edges, L tokens of a concept, V vocabulary.
"""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Cache, GenerationConfig, GenerationMixin, PreTrainedModel
from transformers import initialization as init
from transformers.modeling_outputs import Seq2SeqLMOutput
from transformers.utils import can_return_tuple
from transformers.utils.generic import is_flash_attention_requested

from hopsense.core.errors import RequestError
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.wrapping import WrapperModel, callers, refuse_stock_pipeline

from .backbones import RECURRENT, auto_class_for, block_mask, checked_backbone, run_backbone, watch_output_layer
from .batching import IGNORE, locate_labels, relations_key
from .concept_progress import suffix_hashes
from .configuration_grf import ENCODER_DECODER_OUTPUTS, PIPELINE_TASK, GRFConfig
from .fixed_shapes import has_static_cache, last_tokens, round_up
from .graph_encoder import EncodedGraph, GraphEncoder
from .pipeline_grf import CommonsenseGenerationPipeline
from .reasoning import Reasoning, ReasoningHead, reason_at, reason_at_ends

_GRAPH_INPUTS = ("concept_ids", "concept_hops", "edges", "relations_keys", "relation_ids")
_BACKBONE_OUTPUTS = ("cache", "hidden_states", "attentions", *ENCODER_DECODER_OUTPUTS)


@dataclass
class GRFOutput(Seq2SeqLMOutput):
    """
    Args:
        loss: `generation_loss` plus the three weighted auxiliary losses. Each is a mean over target tokens.
        logits: [B, T, V] log-probabilities of the mixture. See `skip_logits` in `forward`.
        token_log_probs: [M] each label's log-probability, in reading order.
        graph_share: [M] the share of each label's probability that came from the graph.
        reasoning: The gate, node probabilities and edge relevances: at [M] with labels, otherwise beside `logits`.
    """

    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None
    generation_loss: Tensor | None = None
    gate_loss: Tensor | None = None
    edge_loss: Tensor | None = None
    token_log_probs: Tensor | None = None
    graph_share: Tensor | None = None
    reasoning: Reasoning | None = None
    concept_loss: Tensor | None = None


class GRFForCausalLM(WrapperModel, GenerationMixin):
    """A language model that can also copy a concept, chosen by reasoning over a subgraph (Ji et al., 2020).

    `GRFProcessor` makes its inputs. Around an encoder-decoder it has that kind's manners: `input_ids` are the source,
    and `generate` returns only what the decoder wrote.

    Example:
        >>> from hopsense import GRFProcessor
        >>> model = GRFForCausalLM.from_pretrained("hopsense-quickstart/grf")
        >>> processor = GRFProcessor.from_pretrained("hopsense-quickstart/grf")
        >>> tokens = model.generate(**processor("He used a pencil to eat his soup."), max_new_tokens=8)
    """

    config: GRFConfig
    config_class = GRFConfig
    pipeline_class = CommonsenseGenerationPipeline
    backbone_prefix = "language_model."
    _unquantized = r"(?!language_model\.).*", r"language_model\.(lm_head|cls|[^.]+$)"  # and as ever the output layer
    _supports_flex_attn = True
    _supports_attention_backend = True

    def __init__(self, config: GRFConfig, language_model: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.language_model = language_model or auto_class_for(config).from_config(config.text_config)
        if config.use_knowledge:
            if not (config.relations or config.relations_by_name):
                raise RequestError(
                    "GRF needs a graph's `relations`, `relations_by_name=True` or `use_knowledge=False`."
                )
            self.graph_encoder = GraphEncoder(config, self.get_input_embeddings().weight.shape[1])
            hidden_size = self.get_output_embeddings().weight.shape[1]
            self.reasoning_head = ReasoningHead(config, hidden_size, self.graph_encoder.width)
        if language_model is None:  # it is being loaded, perhaps across devices or in fewer bits
            self._no_split_modules = ["GraphEncoder", "ReasoningHead"]
            if getattr(config.text_config, "quantization_config", None):  # it was wrapped after it was quantized
                self._keep_in_fp32_modules = self.new_modules
        watch_output_layer(self.language_model)
        self.post_init()

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, ReasoningHead):
            # Children come first, and count as initialised only once loaded, so these two can be set again.
            init.normal_(module.queries.weight, std=0.002)
            init.zeros_(module.gate.weight)
            starts = {
                "gate_bias": self.config.initial_gate_bias,
                "log_scale": math.log(self.config.initial_scale),
                "progress_bonus": 2.0,
                "gate_if_open": 2.0,
                "gate_if_finished": -2.0,
            }
            for name, parameter in module.named_parameters(recurse=False):
                init.constant_(parameter, starts[name])
        elif isinstance(module, nn.Linear):
            init.normal_(module.weight, std=module.in_features**-0.5)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=1.0 if self.config.graph_width else 0.02)

    @classmethod
    def from_backbone(
        cls,
        backbone: Any,
        graph: ConceptGraph | None = None,
        dtype: Any = torch.float32,
        *,
        pretrained: bool = True,
        **settings: Any,
    ) -> "GRFForCausalLM":
        """Make an untrained model around a language model.

        Args:
            backbone: A live language model, or the name of one, which is then loaded in `dtype`.
            graph: The graph whose relations the model is to learn.
            pretrained: False takes only the named model's architecture.
            **settings: Fields of `GRFConfig`.

        Returns:
            The model, whose `new_modules` are random.
        """
        GRFConfig.check_names(settings)
        attention = None if isinstance(backbone, PreTrainedModel) else settings.pop("attn_implementation", None)
        backbone = checked_backbone(backbone, pretrained, dtype=dtype, attn_implementation=attention)
        if graph is not None:
            settings.setdefault("relations", list(graph.relations))
        settings.setdefault("use_knowledge", "relations" in settings or settings.get("relations_by_name", False))
        model = cls._around(backbone, **settings)
        model._untrained = ("reasoning_head",) if model.config.use_knowledge else ()
        end = backbone.generation_config.eos_token_id
        pad = end[0] if isinstance(end, list) else end
        model.generation_config = GenerationConfig(eos_token_id=end, pad_token_id=pad, max_new_tokens=32)
        model.generation_config.decoder_start_token_id = model.config.decoder_start
        model.generation_config.use_cache = True  # `Trainer` turns it off in the model's config
        return model

    @property
    def can_pack(self) -> bool:
        """Whether a block mask can be passed at all. Flash attention reads any mask as one of padding."""
        return not (self.config.is_encoder_decoder or is_flash_attention_requested(self.config.text_config))

    def get_encoder(self, modality: str | None = None) -> Any:
        return self.language_model.get_encoder(modality) if self.config.is_encoder_decoder else self

    def get_output_embeddings(self) -> Any:
        return self.language_model.get_output_embeddings()

    def set_output_embeddings(self, embeddings: nn.Module) -> None:
        self.language_model.set_output_embeddings(embeddings)

    def encode_graph(
        self,
        concept_ids: Tensor | None,
        concept_hops: Tensor | None,
        edges: Tensor | None,
        keys: Tensor | None = None,
        relation_ids: Tensor | None = None,
    ) -> EncodedGraph | None:
        """Encode a batch of subgraphs, once for all their references, beams and steps."""
        if concept_ids is None or not self.config.use_knowledge:
            return None
        if self.config.relations_by_name != (relation_ids is not None):
            raise RequestError(f"This model needs a processor with relations_by_name={self.config.relations_by_name}.")
        if keys is not None:
            self._require(
                (keys == relations_key(self.config.relations or [])).all(),
                "The processor's graph does not match this model. Use the checkpoint's own processor, and "
                f"`processor.with_graph(graph)` to change the graph. The model knows {self.config.relations}.",
            )
        embed = self.get_input_embeddings().__call__  # accelerate would move a module that it finds among the inputs
        graph = self.graph_encoder(embed, concept_ids, concept_hops, edges, relation_ids)
        return graph.to(concept_ids.device)

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        position_ids: Tensor | None = None,
        cache: Cache | None = None,
        concept_ids: Tensor | None = None,
        concept_hops: Tensor | None = None,
        edges: Tensor | None = None,
        relations_keys: Tensor | None = None,
        encoded_graph: EncodedGraph | None = None,
        history_ids: Tensor | None = None,
        labels: Tensor | None = None,
        gate_labels: Tensor | None = None,
        edge_labels: Tensor | None = None,
        source_ids: Tensor | None = None,
        target_ids: Tensor | None = None,
        use_cache: bool | None = None,
        logits_to_keep: int = 0,
        num_items_in_batch: Tensor | int | None = None,
        relation_ids: Tensor | None = None,
        skip_logits: bool | None = None,
        several_targets: Tensor | None = None,
        decoder_input_ids: Tensor | None = None,
        decoder_attention_mask: Tensor | None = None,
        encoder_outputs: Any = None,
        loss_places: Tensor | None = None,
        loss_slots: Tensor | None = None,
        copy_slots: Tensor | None = None,
        **kwargs: Any,
    ) -> GRFOutput:
        """
        Args:
            concept_ids, concept_hops, edges, relations_keys, relation_ids: The subgraphs. See `batching.graph_tensors`.
            encoded_graph: The result of `encode_graph`, in their place. Consecutive rows may share a subgraph.
            history_ids: With a filled `cache`, the whole text so far, which says how much of a concept is written.
            labels: [B, T], shifted inside the model. -100 is ignored. An encoder-decoder's are the target alone.
            gate_labels, edge_labels: [B, T] and [targets, E], for the auxiliary losses.
            source_ids, target_ids: [B, T] in a packed batch, whose each token is. See `batching.pack_pairs`.
            skip_logits: With labels, compute only what the loss needs, which is far less. It is the default in
                training and for a packed batch.
            several_targets: [B], present when `collate` has made several rows from one row of a data set.
            decoder_input_ids, decoder_attention_mask, encoder_outputs: As for any encoder-decoder.
            loss_places, loss_slots, copy_slots: Where the labels are, which a packed batch brings so that a step of
                training reads nothing back from the device. See `batching.locate_labels`.
        """
        self._check_trainable()
        if several_targets is not None:
            _refuse_partial_predictions()
        if skip_logits is None:
            skip_logits = self.training or source_ids is not None
        graph = encoded_graph or self.encode_graph(concept_ids, concept_hops, edges, relations_keys, relation_ids)
        if source_ids is not None and target_ids is not None:
            self._check_packed(only_loss=labels is not None and skip_logits)
            attention_mask = block_mask(source_ids, target_ids, self.get_input_embeddings().weight.dtype)
        if labels is not None:
            self._check_labels(labels, input_ids)
        inputs = {"input_ids": input_ids, "attention_mask": attention_mask, "cache": cache}
        inputs["use_cache"] = False if use_cache is None and labels is not None else use_cache
        text_ids = input_ids  # those at whose positions the next token is predicted
        if self.config.is_encoder_decoder:
            text_ids = self._shift_right(labels) if decoder_input_ids is None else decoder_input_ids
            inputs |= {"decoder_input_ids": text_ids, "decoder_attention_mask": decoder_attention_mask}
            inputs["encoder_outputs"] = encoder_outputs
        if text_ids is None:
            raise RequestError("Give `input_ids`, and to an encoder-decoder also `labels` or `decoder_input_ids`.")
        if not self.config.is_encoder_decoder:
            if position_ids is None and attention_mask is not None and attention_mask.ndim == 2:
                position_ids = (attention_mask.cumsum(-1) - 1).clamp(min=0)[:, -text_ids.shape[1] :]
            inputs["position_ids"] = position_ids
        if history_ids is None:
            if graph and self.config.whole_concepts and cache is not None and cache.get_seq_length() > 0:
                raise RequestError("With a filled cache, pass the whole text so far as `history_ids`.")
            history_ids = text_ids

        ahead = 0 if self.config.is_encoder_decoder else 1  # how far a label lies from the position that predicts it
        labelled = None
        if labels is not None:
            if loss_places is None or loss_slots is None:
                loss_places, loss_slots, copy_slots = _locate(labels, gate_labels, source_ids, ahead)
            else:
                is_labelled = labels[:, ahead:] != IGNORE
                fits = is_labelled[loss_places[:, 0], loss_places[:, 1]].all() & (is_labelled.sum() == len(loss_places))
                self._require(fits, "The labels have changed since this batch was made. Remove its `loss_places`.")
            labelled = loss_places[:, 0], loss_places[:, 1]
        every_position = labelled is None or not skip_logits
        positions: Any = slice(-logits_to_keep if labelled is None else 0, None) if every_position else labelled
        outputs, states = run_backbone(self.language_model, positions, **inputs, **kwargs)
        result: dict[str, Any] = {name: outputs.get(name) for name in _BACKBONE_OUTPUTS}
        scores, states = outputs.logits.to(text_ids.device), states.to(text_ids.device)
        if every_position and graph:
            reasoning = reason_at_ends(self.reasoning_head, states, history_ids, graph)
            result.update(logits=reasoning(history_ids, scores), reasoning=reasoning)
        elif every_position:
            result["logits"] = scores.float().log_softmax(-1)
        if labels is None or labelled is None or loss_places is None or loss_slots is None:
            return GRFOutput(**result)

        scores, states = (scores[labelled], states[labelled]) if every_position else (scores[0], states[0])
        rows, gold = labelled[0], labels[:, ahead:][labelled]
        log_probs, auxiliary = -functional.cross_entropy(scores.float(), gold, reduction="none"), {}
        if graph:
            sources, targets = (rows if ids is None else ids[labelled] for ids in (source_ids, target_ids))
            reason = partial(reason_at, self.reasoning_head, graph=graph)
            suffixes = suffix_hashes(text_ids, graph.spellings.weights, text_ids.shape[1])[labelled]
            reasoning = reason(states, suffixes, loss_slots).map(lambda part: part[sources, loss_places[:, 2]])
            log_probs, result["graph_share"] = reasoning.at(gold, log_probs)
            result["reasoning"] = reasoning
            if gate_labels is not None:
                auxiliary["gate_loss"] = reasoning.gate_loss(gate_labels[:, ahead:][labelled].bool())
            if copy_slots is not None and self.config.concept_loss_weight:
                apart = reason(states.detach(), suffixes, copy_slots)  # over few positions, and cut off from the states
                copied = functional.pad(gold, (0, 1))[copy_slots]
                auxiliary["concept_loss"] = apart.concept_loss(copied, copy_slots >= 0)
            if edge_labels is not None and self.config.use_flow:
                auxiliary["edge_loss"] = reasoning.edge_loss(edge_labels[targets], graph.is_edge[sources])
        count = max(len(rows), 1) if num_items_in_batch is None else num_items_in_batch
        loss = result["generation_loss"] = -log_probs.sum() / count
        for name, total in auxiliary.items():
            result[name] = total / count
            loss = loss + getattr(self.config, f"{name}_weight") * result[name]
        return GRFOutput(loss=loss, token_log_probs=log_probs, **result)

    def _require(self, holds: Tensor, message: str) -> None:
        """In training the device itself checks, so that the host need not wait. A GPU then stops with the message."""
        if not self.training or holds.is_mps:
            if not holds:
                raise RequestError(message)
            return
        try:
            torch._assert_async(holds, message.encode("ascii", "replace")[:250].decode())  # CUDA takes no more
        except RuntimeError as error:
            if holds.is_cpu:
                raise RequestError(message) from error
            raise

    def _check_packed(self, only_loss: bool) -> None:
        if not self.can_pack:
            raise RequestError(
                "A packed batch needs a block mask, which neither flash attention nor an encoder-decoder can take. "
                "Call the processor with pack=False."
            )
        if getattr(self, "_is_replica", False):
            raise RequestError("DataParallel cannot split a packed batch. Start the script with `accelerate launch`.")
        if not only_loss:
            raise RequestError("A packed batch gives only a loss. For logits, call the processor with pack=False.")

    def _check_labels(self, labels: Tensor, input_ids: Tensor | None) -> None:
        """A causal model's labels lie along its inputs, and leave out the source that opens them."""
        along_inputs = input_ids is not None and labels.shape == input_ids.shape
        message = (
            f"These labels do not fit a {self.config.text_config.model_type} backbone, whose processor needs "
            f"encoder_decoder={self.config.is_encoder_decoder}."
        )
        if self.config.is_encoder_decoder and along_inputs:
            self._require((labels[:, 0] != IGNORE).any(), message)
        elif not (self.config.is_encoder_decoder or along_inputs or input_ids is None):
            raise RequestError(message)

    def _shift_right(self, labels: Tensor | None) -> Tensor | None:
        if labels is None or (start := self.config.decoder_start) is None:
            return None
        return functional.pad(labels.masked_fill(labels == IGNORE, start), (1, -1), value=start)

    @torch.no_grad()
    def generate(self, *args: Any, knowledge: bool = True, **kwargs: Any) -> Any:
        """Run the stock `generate` on the output of `GRFProcessor`. Each subgraph is encoded once for all its beams.

        `knowledge=False` lets the backbone alone continue any tokens, such as a plain tokenizer's.
        """
        given = {name: kwargs.pop(name, None) for name in _GRAPH_INPUTS}
        tensors = list((round_up(given) if has_static_cache(kwargs, self.generation_config) else given).values())
        graph = kwargs.pop("encoded_graph", None) or self.encode_graph(*tensors)
        if knowledge and graph is None and all(tensor is None for tensor in tensors):
            refuse_stock_pipeline(PIPELINE_TASK, "the graph")
            raise RequestError(
                "These inputs lack the graph and the prompt that the model was trained on, as a tokenizer's do. Make "
                "them with AutoProcessor.from_pretrained(CHECKPOINT, trust_remote_code=True)."
            )
        if graph is None or not knowledge:
            return super().generate(*args, **kwargs)
        if kwargs.get("assistant_model") is not None:
            raise RequestError("An assistant_model cannot see the graph that GRF copies from. Leave it out.")
        if any(hasattr(step, "offered_ids") for step in kwargs.get("logits_processor") or ()):
            raise RequestError("The model already mixes in the graph, so a GRFLogitsProcessor would do it twice.")
        if kwargs.get("cache_implementation") == "paged":
            raise RequestError("Continuous batching would leave out the graph. Use another `cache_implementation`.")
        return super().generate(*args, **kwargs, encoded_graph=graph)

    def prepare_inputs_for_generation(self, input_ids: Tensor, **kwargs: Any) -> dict[str, Any]:
        inputs = super().prepare_inputs_for_generation(input_ids, **kwargs)
        if graph := kwargs.get("encoded_graph"):
            new = inputs["decoder_input_ids" if self.config.is_encoder_decoder else "input_ids"].shape[1]
            needed = new + len(graph.spellings.weights) - 1
            inputs["history_ids"] = last_tokens(input_ids, needed) if has_static_cache(kwargs) else input_ids
        if self.config.text_config.model_type in RECURRENT and inputs["input_ids"].shape[1] < input_ids.shape[1]:
            inputs["attention_mask"] = None
        return inputs


def _locate(labels: Tensor, gate_labels: Tensor | None, source_ids: Tensor | None, ahead: int) -> list[Any]:
    """`locate_labels`, for a batch that came without its results."""
    given = {"labels": labels, "gate_labels": gate_labels, "source_ids": source_ids}
    found = locate_labels({name: tensor.cpu().numpy() for name, tensor in given.items() if tensor is not None}, ahead)
    names = "loss_places", "loss_slots", "copy_slots"
    return [torch.as_tensor(found[name], device=labels.device) if name in found else None for name in names]


def _refuse_partial_predictions() -> None:
    """Stop `Trainer` from gathering predictions, since it keeps only as many of its last batch as that had rows."""
    steps = (frame for frame in callers() if frame.f_code.co_name == "prediction_step")
    if any(frame.f_locals.get("prediction_loss_only") is False for frame in steps):
        raise RequestError(
            "Trainer would drop predictions where a row has several targets. Give each a row of its own."
        )
