"""Text and graph look-up for GRF. Training and serving share it, so a sentence gets the same knowledge in both."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import numpy as np
from transformers import BatchFeature

from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.matching import Matcher, SpacyMatcher, choose_matcher
from hopsense.modeling.graph.words import find_relation
from hopsense.modeling.wrapper_processor import Fetch, Truncation, WrapperProcessor, as_columns, wants_columns

from .batching import Example, graph_tensors, locate_labels, pack_pairs, pad_pairs, pad_prompts, relations_key, widen
from .guided import guided_subgraph
from .omissions import uncopyable
from .prompts import Prompt, Source, read_prompt
from .rows import from_row, read_batch, to_row
from .subgraph import Subgraph, SubgraphExtractor, join_source
from .tokenizing import ExampleTokenizer, belongs_to_encoder_decoder

GRAPH_FILE, MATCHER_FILE, VOCABULARY_FILE = "graph.safetensors", "matcher.safetensors", "concept_vocabulary.json"
_BEGIN_MARKER = " =>"


@dataclass(eq=False, repr=False)
class GRFProcessor(WrapperProcessor):
    """Tokenises texts and attaches the subgraph around each source.

    Args:
        graph: The knowledge. None gives the inputs of the baseline with no graph.
        matcher: "spacy", "lexicon", "names", or "auto" (see `choose_matcher`). A checkpoint keeps the one it had.
        vocabulary: If given, the only concepts that may be added as neighbours.
        relations: The model's relations, if they are not exactly the graph's.
        hops, nodes_per_hop, max_incoming_edges: See `SubgraphExtractor`.
        whole_concepts: False leaves out every concept of more than one token, as the paper does.
        max_source_length, max_target_length: The tokens that `truncation=True` keeps. A source loses its middle, and a
            target its end. A chat template, earlier messages and a long name that a target copies do not count.
        begin_marker: The text between a source and its target, for a causal model with no chat template.
        input_fields: What to call each of a source's sentences in a form.
        relations_by_name: As in `GRFConfig`. The graph may then have any relations.
        guide: A `hopsense.Guide`. A source is then a question, and its subgraph the paths to the guide's answers.
        needs_guide: Refuse to work without a guide. By default, whether there is one. The guide itself is not saved.
        max_answers: How many of the guide's answers a subgraph holds.
        use_chat_template: A source is the user's message, and a target the reply. By default, whether the tokenizer
            has a template, unless `begin_marker` is given. A checkpoint keeps the way that it was trained.
        encoder_decoder: Whether the backbone is one. By default, as the config beside the tokenizer's files says.

    Example:
        >>> from transformers import AutoTokenizer
        >>> tokenizer = AutoTokenizer.from_pretrained("distilbert/distilgpt2")
        >>> batch = GRFProcessor(tokenizer, [("milk", "kept in", "fridge")])("Where is the milk?")
    """

    graph: ConceptGraph | None = None
    matcher: str | Matcher = "auto"
    vocabulary: Sequence[str] | None = None
    relations: Sequence[str] | None = None
    hops: int = 2
    nodes_per_hop: int = 100
    max_incoming_edges: int | None = None
    whole_concepts: bool = True
    max_source_length: int = 128
    max_target_length: int = 64
    begin_marker: str = _BEGIN_MARKER
    input_fields: Sequence[str] = ("Text",)
    relations_by_name: bool = False
    guide: Any = None
    needs_guide: bool | None = None
    max_answers: int = 8
    use_chat_template: bool | None = None
    encoder_decoder: bool | None = None

    _parts, _family = ("tokenizer", "graph", "matcher", "vocabulary", "guide"), ("GRF", "graph_fingerprint")
    _auto_name, _file = "processing_grf.GRFProcessor", __file__

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tokenizer.eos_token_id is None:
            raise RequestError("GRF needs a tokenizer with an end-of-text token, as models that write text have.")
        if min(self.max_source_length, self.max_target_length, self.max_answers) < 1 or not self.begin_marker:
            raise RequestError("The limits on lengths and answers must be positive, and `begin_marker` a text.")
        if (guide := self.guide) is not None and (self.graph is None or not hasattr(guide, "ask")):
            raise RequestError(f"`guide` takes a graph and `hopsense.Guide.from_pretrained(...)`; got {guide!r:.80}.")
        self.graph = graph = None if self.graph is None else _as_graph(self.graph)
        if graph and isinstance(self.matcher, str):
            self.matcher = choose_matcher(graph, self.matcher)
        self.vocabulary = None if self.vocabulary is None else list(self.vocabulary)
        self.relations = [] if self.relations_by_name else list(self.relations or (graph.relations if graph else ()))
        self.input_fields = list(self.input_fields)
        if graph and (unknown := self._unknown(graph.relations)):
            raise RequestError(
                f"The graph has relations that the model was not trained on: {', '.join(map(repr, unknown))}. "
                f"Rename them to some of {self.relations}, leave them out, or train on the new graph."
            )
        if self.needs_guide is None:
            self.needs_guide = guide is not None
        if self.use_chat_template is None:
            self.use_chat_template = bool(self.tokenizer.chat_template) and self.begin_marker == _BEGIN_MARKER
        if self.encoder_decoder is None:
            self.encoder_decoder = belongs_to_encoder_decoder(self.tokenizer)
        self._tokens = ExampleTokenizer(self.tokenizer, self.use_chat_template, self.encoder_decoder, self.begin_marker)
        self.end_token_id = self._tokens.end

    def __call__(
        self,
        text: Source | Iterable[Source] | Mapping[str, Any],
        text_target: str | Iterable[str | Sequence[str]] | None = None,
        *,
        graph: Any = None,
        knowledge: bool = True,
        pack: bool = False,
        return_tensors: str | None = "pt",
        padding: bool | str = True,
        truncation: Truncation = None,
        max_length: int | None = None,
    ) -> BatchFeature:
        """Make a batch for `forward` or `generate`.

        Args:
            text: A source, or a batch of them. A source is a text, a list of messages or, in a batch, a list of
                sentences. Or, as `dataset.map` gives them, the columns of a row or a batch: the result is then
                columns for `collate`.
            text_target: For training, each source's target or list of targets.
            graph: Another graph, for this call. `with_graph` is cheaper for many calls.
            knowledge: False leaves the graph out, and the model then answers as its backbone.
            pack: Share each source between its targets, and a row between sources. The loss is the same, for less work.
                An encoder-decoder's batches are always padded.
            padding: To the longest text, or with "max_length" to the limits. False gives columns for `collate` if
                `return_tensors` is None; tensors are always padded.
            truncation: By default a text is read whole. True cuts it to the limits, and False refuses a longer one.
            max_length: `max_source_length`, for this call. Giving it turns `truncation` on.
        """
        is_columns = wants_columns(padding, return_tensors) or isinstance(text, Mapping)
        if pack and padding == "max_length":
            raise RequestError(f"`padding` must be True with `pack`; got {padding!r}.")
        sources, targets, batched = read_batch(text, text_target)
        processor = self if graph is None else self.with_graph(graph)
        subgraphs = processor.subgraphs(sources) if knowledge else None
        if max_length is not None:
            processor, truncation = processor._with(max_source_length=max_length), truncation is None or truncation
        examples = processor.encode(sources, subgraphs, targets, truncation)
        if count := sum(example.shortened for example in examples):
            limits = f"{processor.max_source_length} tokens for a source, {self.max_target_length} for a target"
            notify(f"Shortened {count:,} text{'s' * (count > 1)} to fit the limits ({limits}).")
        for example, subgraph in zip(examples, subgraphs or (), strict=False):
            for notice in uncopyable(example, subgraph):
                notify(notice)
        if is_columns:
            return as_columns([to_row(example) for example in examples], batched)
        batch = self.collate(examples, pack, None).data
        if padding == "max_length":
            source_width = self.prompt_length(self.encode([""])[0]) + processor.max_source_length
            target_width = len(self._tokens.before_target) + self.max_target_length + 1
            batch = widen(batch, source_width, target_width, self.tokenizer.eos_token_id, bool(self.encoder_decoder))
        return BatchFeature(batch, tensor_type=return_tensors)

    def with_graph(self, graph: Any = None, **settings: Any) -> "GRFProcessor":
        """A processor for the same model over another graph, or with other arguments of the constructor.

        `graph` is a `ConceptGraph`, a list of triples or anything that `load_graph` reads. It may use only relations
        that the model knows, unless that reads them by name. The training vocabulary is dropped with the old graph,
        since it would hide new concepts.
        """
        if self.graph is None:
            raise RequestError("This checkpoint was trained with no graph, so it cannot use one.")
        graph = self.graph if graph is None else _as_graph(graph, self.graph)
        vocabulary = self.vocabulary if graph.fingerprint == self.graph.fingerprint else None
        return self._with(**{"graph": graph, "vocabulary": vocabulary} | settings)

    def _with(self, **settings: Any) -> "GRFProcessor":
        processor = replace(self, **settings)
        processor._tokens.concept_ids = self._tokens.concept_ids
        return processor

    @cached_property
    def extractor(self) -> SubgraphExtractor:
        if self.graph is None or isinstance(self.matcher, str):
            raise RequestError("This processor has no graph.")
        vocabulary: Iterable[str] | None = self.vocabulary
        one_token = None
        if not self.whole_concepts:
            one_token = self._tokens.one_token_words()
            vocabulary = one_token if vocabulary is None else one_token.intersection(vocabulary)
        limits = self.hops, self.nodes_per_hop, self.max_incoming_edges
        return SubgraphExtractor(self.graph, self.matcher, *limits, vocabulary, one_token)

    def subgraphs(self, sources: Sequence[Source | Prompt]) -> list[Subgraph] | None:
        if self.graph is None:
            return None
        texts = [read_prompt(source).text for source in sources]
        if self.guide is not None:
            return [self._around_answers(self.guide.ask(self.graph, text)) for text in texts]
        if self.needs_guide:
            raise RequestError(
                "This checkpoint was trained to write from a guide's facts, so it needs a guide. Give `hopsense "
                "generate` the flag --guide, or pass guide=hopsense.Guide.from_pretrained() to the pipeline or to "
                "`processor.with_graph`."
            )
        return self.extractor(texts)

    def _around_answers(self, found: dict[str, Any]) -> Subgraph:
        subgraph = guided_subgraph(found, self.max_answers, self.nodes_per_hop)
        if not self._unknown(subgraph["relations"]):
            return subgraph
        reason = "This checkpoint can say only what a fact leads to. Train one with --guide for other answers."
        return guided_subgraph({"answers": [], "reason": reason}, self.max_answers, self.nodes_per_hop)

    def _unknown(self, relations: Sequence[str]) -> list[str]:
        unknown = [name for name in relations if find_relation(name, self.relations or ()) is None]
        return [] if self.relations_by_name else unknown

    def encode(
        self,
        sources: Sequence[Source | Prompt],
        subgraphs: Sequence[Subgraph] | None = None,
        targets: Sequence[str | Sequence[str]] | None = None,
        truncation: Truncation = True,
    ) -> list[Example]:
        """Tokenise sources with their subgraphs and their targets (one text, or a list, for each)."""
        examples = self._tokens.sources(list(map(read_prompt, sources)), self.max_source_length, truncation)
        tokenized = self._tokens.subgraphs(subgraphs or (), None if self.relations_by_name else self.relations)
        for example, subgraph in zip(examples, tokenized, strict=bool(subgraphs)):
            example.subgraph = subgraph
        for example, texts in zip(examples, targets or (), strict=bool(targets)):
            texts = [texts] if isinstance(texts, str) else texts
            if not (texts := [join_source(text) for text in (() if texts is None else texts)]):
                raise RequestError("A source has an empty list of targets. Expected at least one.")
            self._tokens.add_targets(example, texts, self.max_target_length, truncation)
        return examples

    def collate(self, examples: Sequence[Any], pack: bool = False, return_tensors: str | None = "pt") -> Any:
        """A batch from the results of `encode`, or from the rows of `dataset.map(processor)`: `Trainer`'s collator."""
        are_rows = isinstance(examples[0], Mapping)
        examples = [from_row(row) for row in examples] if are_rows else examples
        layout = self._tokens.marker, self.tokenizer.eos_token_id
        if not examples[0].targets:
            batch = pad_prompts(examples, *layout, left=not self.encoder_decoder)
            # Even with no graph, this shows `generate` that the prompts are a processor's.
            batch["relations_keys"] = np.full(len(examples), relations_key(self.relations or ()))
        elif pack and not self.encoder_decoder:
            batch = pack_pairs(examples, *layout, self.hops)
            batch |= locate_labels(batch, ahead=1)
        else:
            batch = pad_pairs(examples, *layout, self.hops, apart=bool(self.encoder_decoder))
            if are_rows and len(batch["labels"]) > len(examples):
                batch["several_targets"] = np.ones(len(batch["labels"]), bool)
            examples = [example for example in examples for _ in example.targets]
        if subgraphs := [example.subgraph for example in examples if example.subgraph is not None]:
            batch |= graph_tensors(subgraphs, self.relations or ())
        elif are_rows and "labels" in batch:  # `Trainer` reports a loss only if it finds every kind of label
            batch |= {name: np.zeros_like(batch["labels"]) for name in ("gate_labels", "edge_labels")}
        return BatchFeature(batch, tensor_type=return_tensors)

    def prompt_length(self, example: Example) -> int:
        return len(example.source) + len(self._tokens.marker)

    @property
    def model_input_names(self) -> list[str]:
        names = ["input_ids", "attention_mask", "concept_ids", "concept_hops", "edges", "relations_keys"]
        return names + ["relation_ids"] * self.relations_by_name

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "graph_fingerprint": self.graph and self.graph.fingerprint,
            "matcher": self.matcher if isinstance(self.matcher, str) else self.matcher.kind,
            "has_vocabulary": self.vocabulary is not None,
        }

    def _save_parts(self, folder: Path) -> None:
        if self.graph is not None:
            self.graph.save(folder / GRAPH_FILE)
        if isinstance(self.matcher, SpacyMatcher):
            self.matcher.save(folder / MATCHER_FILE)
        if self.vocabulary is not None:
            (folder / VOCABULARY_FILE).write_text(json.dumps(self.vocabulary), encoding="utf-8")

    @classmethod
    def _restored(cls, stored: dict[str, Any], given: dict[str, Any], fetch: Fetch) -> Any:
        stored = {"use_chat_template": False, "encoder_decoder": False} | stored  # what older checkpoints learnt with
        other_graph, matcher = given.pop("graph", None), given.pop("matcher", None) or stored["matcher"]
        parts = {
            "graph": stored["graph_fingerprint"] and ConceptGraph.load(fetch(GRAPH_FILE), stored["graph_fingerprint"]),
            "matcher": SpacyMatcher(fetch(MATCHER_FILE)) if matcher == stored["matcher"] == "spacy" else matcher,
            "vocabulary": json.loads(fetch(VOCABULARY_FILE).read_bytes()) if stored["has_vocabulary"] else None,
        }
        processor = super()._restored(stored, parts | given, fetch)
        if other_graph is None:
            return processor
        settings = {"vocabulary": processor.vocabulary} if "vocabulary" in given else {}
        return processor.with_graph(other_graph, **settings, matcher="auto" if matcher == "auto" else processor.matcher)


def _as_graph(graph: Any, like: ConceptGraph | None = None) -> ConceptGraph:
    """A graph from a graph, triples, or a file or folder. It is read as `like` was."""
    if hasattr(graph, "fingerprint"):  # remote code has its own copy of the class, so `isinstance` would not do
        return graph
    if not isinstance(graph, str | os.PathLike):
        return ConceptGraph.from_triples(graph, kind=like.kind if like else "custom")
    if str(graph).endswith(".safetensors"):
        return ConceptGraph.load(Path(graph))
    try:  # the readers of people's files are the package's, and a checkpoint must also work without it
        load_graph = entry_points(group="hopsense.readers")["graph"].load()
    except (KeyError, ImportError):
        raise RequestError(
            f"Reading {graph} needs the hopsense package. Without it, pass a list of (head, relation, tail) triples, "
            "or a .safetensors file from `hopsense graph build`."
        ) from None
    return load_graph(graph, relations=like.properties.folding if like else "auto")
