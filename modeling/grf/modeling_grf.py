"""GRF around any causal language model.

Axes: B rows, T tokens of a row, S sources, M labelled positions, N nodes, E edges, L tokens of a concept, V vocabulary.
"""

import math
import threading
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModelForCausalLM, Cache, GenerationConfig, GenerationMixin, PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput, can_return_tuple, logging

from .batching import IGNORE, relations_key
from .concept_graph import ConceptGraph
from .concept_progress import suffix_hashes
from .configuration_grf import GRFConfig
from .graph_encoder import EncodedGraph, GraphEncoder
from .mixture import GRFLogitsProcessor

# Saving a model copies the files that it imports. This import makes that every file of a working checkpoint.
from .pipeline_grf import CommonsenseGenerationPipeline  # noqa: F401
from .reasoning import Reasoning, ReasoningHead

logger = logging.get_logger(__name__)

_GRAPH_INPUTS = ("concept_ids", "concept_hops", "edges", "relations_keys", "relation_ids")
_AUXILIARY = ("gate_loss", "edge_loss", "concept_loss")


@dataclass
class GRFOutput(ModelOutput):
    """
    Args:
        loss: `generation_loss` plus the three weighted auxiliary losses. Each is a mean over target tokens.
        logits: [B, T, V] log-probabilities of the mixture. See `skip_logits` in `forward`.
        token_log_probs: [M] each label's log-probability, in reading order.
        graph_share: [M] the share of each label's probability that came from the graph.
        reasoning: The gate, node probabilities and edge relevances: at [M] with labels, otherwise beside `logits`.
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    cache: Cache | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None
    generation_loss: Tensor | None = None
    gate_loss: Tensor | None = None
    edge_loss: Tensor | None = None
    token_log_probs: Tensor | None = None
    graph_share: Tensor | None = None
    reasoning: Reasoning | None = None
    concept_loss: Tensor | None = None


class GRFPreTrainedModel(PreTrainedModel):
    config: GRFConfig
    config_class = GRFConfig
    backbone_prefix = "language_model."
    supports_gradient_checkpointing = True
    _supports_sdpa = True
    _supports_flash_attn = True
    _supports_flex_attn = True
    _supports_attention_backend = True

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> None:
        super().save_pretrained(save_directory, *args, **kwargs)
        for weights in Path(save_directory).glob("model*.safetensors"):  # which safetensors makes private
            with suppress(OSError):  # a mounted drive may have no modes
                weights.chmod(Path(save_directory, "config.json").stat().st_mode)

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


class GRFForCausalLM(GRFPreTrainedModel, GenerationMixin):
    """A language model that can also copy a concept, chosen by reasoning over a subgraph (Ji et al., 2020).

    `GRFProcessor` makes its inputs. Without the graph's tensors it answers as its backbone.
    """

    _auto_class = "AutoModelForCausalLM"
    _is_new = False  # whether the new modules' weights were drawn and not loaded

    def __init__(self, config: GRFConfig, language_model: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.language_model = language_model or AutoModelForCausalLM.from_config(config.text_config)
        if config.use_graph:
            if not (config.relations or config.relations_by_name):
                raise ValueError("GRF needs a graph's `relations`, `relations_by_name=True` or `use_knowledge=False`.")
            self.graph_encoder = GraphEncoder(config, self.get_input_embeddings().weight.shape[1])
            hidden_size = self.get_output_embeddings().weight.shape[1]
            self.reasoning_head = ReasoningHead(config, hidden_size, self.graph_encoder.width)
        self.post_init()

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
        """Wrap a causal language model, or load one by name in `dtype`. Further keywords go to `GRFConfig`.

        `pretrained=False` takes only the named model's architecture.
        """
        known = {field.name for field in fields(GRFConfig)} | {"use_knowledge", "attn_implementation"}
        if unknown := sorted(set(settings) - known):
            raise ValueError(f"GRFConfig has no setting {unknown}. See help(GRFConfig).")
        if not isinstance(backbone, PreTrainedModel):
            options = {"dtype": dtype, "attn_implementation": settings.pop("attn_implementation", None)}
            backbone = (
                AutoModelForCausalLM.from_pretrained(backbone, **options)
                if pretrained
                else AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(backbone), **options).eval()
            )
        if graph is not None:
            settings.setdefault("relations", list(graph.relations))
        settings.setdefault("use_graph", "relations" in settings or settings.get("relations_by_name", False))
        for module in backbone.modules():
            module._is_hf_initialized = True  # wrapping must not draw the backbone's weights again
        model = cls(GRFConfig(text_config=backbone.config, **settings), backbone)
        for name in model.new_modules:
            model.get_submodule(name).to(backbone.device, backbone.dtype)
        model._is_new = model.config.use_graph
        end = backbone.generation_config.eos_token_id
        pad = end[0] if isinstance(end, list) else end
        model.generation_config = GenerationConfig(eos_token_id=end, pad_token_id=pad, max_new_tokens=32)
        model.generation_config.use_cache = True  # `Trainer` turns it off in the model's config
        return model.train(backbone.training)

    @property
    def new_modules(self) -> list[str]:
        """The names of all that is not the backbone, which is what PEFT's `modules_to_save` should hold."""
        return [name for name, _ in self.named_children() if name != "language_model"]

    def get_input_embeddings(self) -> Any:
        return self.language_model.get_input_embeddings()

    def set_input_embeddings(self, embeddings: nn.Module) -> None:
        self.language_model.set_input_embeddings(embeddings)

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
        if concept_ids is None or not self.config.use_graph:
            return None
        if self.config.relations_by_name != (relation_ids is not None):
            raise ValueError(f"This model needs a processor with relations_by_name={self.config.relations_by_name}.")
        if keys is not None and (keys != relations_key(self.config.relations or [])).any():
            raise ValueError(
                f"The processor's graph does not match this model, whose relations are {self.config.relations}. "
                "Use the checkpoint's own processor, and `processor.with_graph(graph)` to change the graph."
            )
        return self.graph_encoder(self.get_input_embeddings(), concept_ids, concept_hops, edges, relation_ids)

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor,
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
        output_logits: bool = False,
        num_items_in_batch: Tensor | int | None = None,
        relation_ids: Tensor | None = None,
        skip_logits: bool | None = None,
        **kwargs: Any,
    ) -> GRFOutput:
        """
        Args:
            concept_ids, concept_hops, edges, relations_keys, relation_ids: The subgraphs. See `batching.graph_tensors`.
            encoded_graph: The result of `encode_graph`, in their place. Consecutive rows may share a subgraph.
            history_ids: With a filled `cache`, the whole text so far, which says how much of a concept is written.
            labels: [B, T], shifted inside the model. -100 is ignored.
            gate_labels, edge_labels: [B, T] and [targets, E], for the auxiliary losses.
            source_ids, target_ids: [B, T] in a packed batch, whose each token is. See `batching.pack`.
            skip_logits: With labels, compute only what the loss needs, which is far less. It is the default in
                training and for a packed batch. `output_logits=True` means `skip_logits=False`.
        """
        if self._is_new and self.training and not any(p.requires_grad for p in self.reasoning_head.parameters()):
            logger.warning_once("GRF's new modules are random and frozen. In PEFT: modules_to_save=model.new_modules.")
        if skip_logits is None:
            skip_logits = not output_logits and (self.training or source_ids is not None)
        graph = encoded_graph or self.encode_graph(concept_ids, concept_hops, edges, relations_keys, relation_ids)
        if source_ids is not None and target_ids is not None:
            if labels is None or not skip_logits:
                raise ValueError("A packed batch gives only a loss. For logits, call the processor with pack=False.")
            attention_mask = _block_mask(source_ids, target_ids, self.get_input_embeddings().weight.dtype)
        elif position_ids is None and attention_mask is not None and attention_mask.ndim == 2:
            position_ids = (attention_mask.cumsum(-1) - 1).clamp(min=0)[:, -input_ids.shape[1] :]
        if history_ids is None:
            if graph and self.config.whole_concepts and cache is not None and cache.get_seq_length() > 0:
                raise ValueError("With a filled cache, pass the whole text so far as `history_ids`.")
            history_ids = input_ids

        labelled = None if labels is None else (labels[:, 1:] != IGNORE).nonzero(as_tuple=True)
        every_position = labelled is None or not skip_logits
        outputs, states = self._run_backbone(
            (slice(None), slice(-logits_to_keep if labelled is None else 0, None)) if every_position else labelled,
            input_ids=input_ids,
            attention_mask=attention_mask,
            position_ids=position_ids,
            cache=cache,
            use_cache=False if use_cache is None and labels is not None else use_cache,
            **kwargs,
        )
        result: dict[str, Any] = {name: outputs.get(name) for name in ("cache", "hidden_states", "attentions")}
        scores = outputs.logits
        if every_position:
            result |= self._predict(scores, states, history_ids, graph)
        if labels is not None and labelled is not None:
            scores, states = (scores[labelled], states[labelled]) if every_position else (scores[0], states[0])
            rows, columns = labelled
            count = max(len(rows), 1) if num_items_in_batch is None else num_items_in_batch
            gold = labels[rows, columns + 1]
            log_probs = -functional.cross_entropy(scores.float(), gold, reduction="none")
            if graph:
                sources = rows if source_ids is None else source_ids[labelled]
                suffixes = self._suffixes(input_ids, graph)
                suffixes = None if suffixes is None else suffixes[labelled]
                reasoning = self._reason_at(states, suffixes, sources, graph)
                log_probs, share = _mixture(reasoning).at(gold, log_probs)
                result |= {"reasoning": reasoning, "graph_share": share}
                if gate_labels is not None:
                    copied = gate_labels[rows, columns + 1].bool()
                    result["gate_loss"] = _gate_loss(reasoning, copied) / count
                    if self.config.concept_loss_weight:  # a second pass, over few positions and cut off from the states
                        theirs = None if suffixes is None else suffixes[copied]
                        apart = self._reason_at(states[copied].detach(), theirs, sources[copied], graph)
                        result["concept_loss"] = _concept_loss(apart, gold[copied]) / count
                if edge_labels is not None and reasoning.edge_logits is not None:
                    wanted = edge_labels[rows if target_ids is None else target_ids[labelled]]
                    result["edge_loss"] = _edge_loss(reasoning.edge_logits, wanted, graph.is_edge[sources]) / count
            auxiliary = sum(getattr(self.config, f"{name}_weight") * result.get(name, 0) for name in _AUXILIARY)
            generation_loss = -log_probs.sum() / count
            result.update(loss=generation_loss + auxiliary, generation_loss=generation_loss, token_log_probs=log_probs)
        return GRFOutput(**result)

    def _run_backbone(self, positions: Any, **inputs: Any) -> tuple[Any, Tensor]:
        """Run the backbone with its output layer on `positions` only, and also return the states that went into it.

        Stepping in at the output layer, instead of calling it here, keeps any scaling or capping around it.
        """
        thread, seen = threading.get_ident(), []

        def select(module: nn.Module, args: tuple[Tensor]) -> tuple[Tensor] | None:
            if threading.get_ident() != thread:  # another request is sharing the model
                return None
            states = args[0][positions]
            seen.append(states if states.ndim == 3 else states[None])
            return (seen[0],)

        with self.get_output_embeddings().register_forward_pre_hook(select):
            outputs = self.language_model(**inputs, return_dict=True)
        return outputs, seen[0]

    def _predict(self, scores: Tensor, states: Tensor, history: Tensor, graph: EncodedGraph | None) -> dict[str, Any]:
        """The mixture at the last positions of every row. A source's beams are folded into its positions."""
        if graph is None:
            return {"logits": scores.float().log_softmax(-1)}
        (num_rows, length, _), num_sources = states.shape, len(graph.node_states)
        if num_rows % num_sources:
            raise ValueError(f"{num_rows} rows of text cannot share {num_sources} subgraphs evenly.")
        suffixes = self._suffixes(history[:, -(length + graph.concept_ids.shape[-1]) :], graph)
        if suffixes is not None:
            suffixes = suffixes[:, -length:].reshape(num_sources, -1, suffixes.shape[-1])
        reasoning = self.reasoning_head(states.reshape(num_sources, -1, states.shape[-1]), suffixes, graph)
        reasoning = reasoning.reshape(num_rows, length)
        return {"logits": _mixture(reasoning)(history, scores), "reasoning": reasoning}

    def _reason_at(self, states: Tensor, suffixes: Tensor | None, sources: Tensor, graph: EncodedGraph) -> Reasoning:
        """Reason at [M] scattered positions, by lining them up as [S, positions] behind their `sources`."""
        num_sources = len(graph.node_states)
        slots = functional.one_hot(sources, num_sources).cumsum(0).gather(1, sources[:, None]).squeeze(1) - 1
        longest = int(slots.max()) + 1 if len(slots) else 1

        def line_up(values: Tensor) -> Tensor:
            return values.new_zeros(num_sources, longest, values.shape[-1]).index_put((sources, slots), values)

        reasoning = self.reasoning_head(line_up(states), None if suffixes is None else line_up(suffixes), graph)
        return reasoning.select(sources, slots)

    def _suffixes(self, token_ids: Tensor, graph: EncodedGraph) -> Tensor | None:
        return suffix_hashes(token_ids, graph.hash_weights) if self.config.whole_concepts else None

    def _expand_inputs_for_generation(self, *args: Any, **kwargs: Any) -> tuple[Tensor, dict[str, Any]]:
        # `generate` calls this once, before it repeats every tensor per beam.
        tensors = [kwargs.pop(name, None) for name in _GRAPH_INPUTS]
        kwargs["encoded_graph"] = kwargs.get("encoded_graph") or self.encode_graph(*tensors)
        return super()._expand_inputs_for_generation(*args, **kwargs)

    def prepare_inputs_for_generation(self, input_ids: Tensor, **kwargs: Any) -> dict[str, Any]:
        return super().prepare_inputs_for_generation(input_ids, **kwargs, history_ids=input_ids)


def _mixture(reasoning: Reasoning) -> GRFLogitsProcessor:
    return GRFLogitsProcessor(reasoning.gate_logits, reasoning.concept_probs, reasoning.offered_ids)


def _block_mask(source_ids: Tensor, target_ids: Tensor, dtype: torch.dtype) -> Tensor:
    """[B, 1, T, T] additive: a token sees the earlier tokens of its own source and of its own target."""
    same_source = source_ids[:, :, None] == source_ids[:, None]
    same_target = (target_ids[:, :, None] == target_ids[:, None]) | (target_ids[:, None] < 0)
    visible = (same_source & same_target).tril()[:, None]
    return torch.zeros_like(visible, dtype=dtype).masked_fill(~visible, torch.finfo(dtype).min)


def _gate_loss(reasoning: Reasoning, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(reasoning.gate_logits, wanted.float(), reduction="sum")


def _concept_loss(reasoning: Reasoning, gold: Tensor) -> Tensor:
    return -_mixture(reasoning).mass(gold).clamp(min=1e-30).log().sum()


def _edge_loss(edge_logits: Tensor, wanted: Tensor, is_edge: Tensor) -> Tensor:
    """Summed over positions, each of which takes the mean over its own subgraph's edges."""
    weights = is_edge / is_edge.sum(-1, keepdim=True).clamp(min=1)
    return functional.binary_cross_entropy_with_logits(edge_logits, wanted.float(), weights, reduction="sum")
