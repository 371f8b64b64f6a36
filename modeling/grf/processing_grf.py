"""Text and graph look-up for GRF. Training and serving share it, so a sentence gets the same knowledge in both."""

import copy
import importlib
import json
import logging
import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from transformers import AutoTokenizer, BatchFeature, ProcessorMixin
from transformers.utils import cached_file

from .batching import Example, TokenizedSubgraph, graph_tensors, pad_pairs, pad_prompts
from .batching import pack as pack_examples
from .concept_graph import ConceptGraph
from .concept_progress import MAX_CONCEPT_TOKENS
from .matching import Matcher, SpacyMatcher, choose_matcher
from .subgraph import Subgraph, SubgraphExtractor, join_source

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1
GRAPH_FILE, MATCHER_FILE, VOCABULARY_FILE = "graph.safetensors", "matcher.safetensors", "concept_vocabulary.json"
_SETTINGS = (
    *("relations", "hops", "nodes_per_hop", "max_incoming_edges", "whole_concepts"),
    *("max_source_length", "max_target_length", "begin_marker", "input_fields"),
)
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token", "revision", "subfolder")
_MAX_REMEMBERED_CONCEPTS = 500_000

Source = str | Sequence[str]


class GRFProcessor(ProcessorMixin):
    """Tokenises texts and attaches the subgraph around each source.

    Args:
        graph: The knowledge. None gives the inputs of the baseline with no graph.
        matcher: "spacy", "lexicon", "names", or "auto" (see `choose_matcher`). A checkpoint keeps the one it had.
        vocabulary: If given, the only concepts that may be added as neighbours.
        relations: The model's relations, if they are not exactly the graph's.
        hops, nodes_per_hop, max_incoming_edges: See `SubgraphExtractor`.
        whole_concepts: False leaves out every concept of more than one token, as the paper does.
        max_source_length, max_target_length: In tokens. A longer source loses its middle, and a target its end.
        begin_marker: The text between a source and its target.
        input_fields: What to call each of a source's sentences in a form.
    """

    _auto_class = "AutoProcessor"

    def __init__(
        self,
        tokenizer: Any,
        graph: ConceptGraph | None = None,
        matcher: str | Matcher = "auto",
        vocabulary: Sequence[str] | None = None,
        relations: Sequence[str] | None = None,
        hops: int = 2,
        nodes_per_hop: int = 100,
        max_incoming_edges: int | None = None,
        whole_concepts: bool = True,
        max_source_length: int = 128,
        max_target_length: int = 64,
        begin_marker: str = " =>",
        input_fields: Sequence[str] = ("Text",),
    ) -> None:
        super().__init__(tokenizer)
        if tokenizer.eos_token_id is None:
            raise ValueError("GRF needs a tokenizer with an end-of-text token, as causal language models have.")
        if min(max_source_length, max_target_length) < 1 or not begin_marker:
            raise ValueError("`max_source_length` and `max_target_length` must be positive, and `begin_marker` a text.")
        self.graph = graph = None if graph is None else _as_graph(graph, "auto")
        self.matcher = choose_matcher(graph, matcher) if graph and isinstance(matcher, str) else matcher
        self.vocabulary = None if vocabulary is None else list(vocabulary)
        self.relations = list(relations or (graph.relations if graph else ()))
        self.hops, self.nodes_per_hop, self.max_incoming_edges = hops, nodes_per_hop, max_incoming_edges
        self.whole_concepts = whole_concepts
        self.max_source_length, self.max_target_length = max_source_length, max_target_length
        self.begin_marker, self.input_fields = begin_marker, list(input_fields)
        if graph is not None and (unknown := [name for name in graph.relations if name not in self.relations]):
            raise ValueError(
                f"The graph has relations that the model was not trained on: {', '.join(map(repr, unknown))}. "
                f"Rename them to some of {self.relations}, leave them out, or train on the new graph."
            )
        self._marker_ids = self._tokenize([begin_marker])[0]
        starts_with_bos = tokenizer("a")["input_ids"][:1] == [tokenizer.bos_token_id]
        self._start_ids = [tokenizer.bos_token_id] if starts_with_bos else []
        self._concept_ids: dict[str, tuple[int, ...]] = {}

    def __call__(
        self,
        text: Source | Sequence[Source],
        text_target: Source | Sequence[Source] | None = None,
        *,
        graph: Any = None,
        knowledge: bool = True,
        pack: bool = False,
        return_tensors: str | None = "pt",
        padding: bool | str = True,
    ) -> BatchFeature:
        """
        Args:
            text: A source, or a batch of them. In a batch, a source may be a list of sentences.
            text_target: For training, each source's target or list of targets.
            graph: Another graph, for this call. `with_graph` is cheaper for many calls.
            knowledge: False leaves the graph out, and the model then answers as its backbone.
            pack: Share each source between its targets, and a row between sources. The loss is the same, for less work.
            padding: Batches are always padded to their longest row.
        """
        if graph is not None:
            options: dict[str, Any] = {"knowledge": knowledge, "pack": pack, "return_tensors": return_tensors}
            return self.with_graph(graph)(text, text_target, **options)
        if padding not in (True, "longest"):
            raise ValueError(f"Batches are always padded to their longest row, so `padding` cannot be {padding!r}.")
        sources: Sequence[Source] = [text] if isinstance(text, str) else list(text)
        targets: Any = text_target if text_target is None or not isinstance(text, str) else [text_target]
        if not sources:
            raise ValueError("`text` is empty. Expected at least one source.")
        if isinstance(targets, str):
            targets = [targets]
        if targets is not None and len(targets) != len(sources):
            raise ValueError(f"Got {len(sources)} sources and {len(targets)} targets. Expected one entry for each.")
        examples = self.encode(sources, self.subgraphs(sources) if knowledge else None, targets)
        self.report_shortened(sum(example.shortened for example in examples))
        return self.collate(examples, pack, return_tensors)

    def with_graph(self, graph: Any = None, **settings: Any) -> "GRFProcessor":
        """A processor for the same model over another graph, or with other settings.

        `graph` is a `ConceptGraph`, a list of triples or a file. It may use only the relations that the model knows.
        The training vocabulary is dropped with the old graph, since it would hide new concepts.
        """
        if self.graph is None:
            raise ValueError("This checkpoint was trained with no graph, so it cannot use one.")
        graph = self.graph if graph is None else _as_graph(graph, self.graph.kind)
        vocabulary = self.vocabulary if graph.fingerprint == self.graph.fingerprint else None
        settings = {name: getattr(self, name) for name in _SETTINGS} | {"vocabulary": vocabulary} | settings
        processor = type(self)(self.tokenizer, graph, self.matcher, **settings)
        if processor.begin_marker == self.begin_marker:
            processor._concept_ids = self._concept_ids
        return processor

    @cached_property
    def extractor(self) -> SubgraphExtractor:
        if self.graph is None or isinstance(self.matcher, str):
            raise ValueError("This processor has no graph.")
        vocabulary: Iterable[str] | None = self.vocabulary
        one_token = None
        if not self.whole_concepts:
            pieces = self.tokenizer.batch_decode([[token] for token in range(len(self.tokenizer))])
            words = sorted({piece.strip() for piece in pieces} - {""})
            one_token = {word for word, ids in zip(words, self._continue_with(words), strict=True) if len(ids) == 1}
            vocabulary = one_token if vocabulary is None else one_token.intersection(vocabulary)
        limits = self.hops, self.nodes_per_hop, self.max_incoming_edges
        return SubgraphExtractor(self.graph, self.matcher, *limits, vocabulary, one_token)

    def subgraphs(self, sources: Sequence[Source]) -> list[Subgraph] | None:
        return None if self.graph is None else self.extractor(sources)

    def encode(
        self,
        sources: Sequence[Source],
        subgraphs: Sequence[Subgraph] | None = None,
        targets: Sequence[Source] | None = None,
    ) -> list[Example]:
        """Tokenise sources with their subgraphs and their targets (one text, or a list, for each)."""
        examples = []
        for ids in self._tokenize([join_source(source) for source in sources]):
            excess, half = len(ids) - self.max_source_length, self.max_source_length // 2
            kept = ids[:half] + ids[half + excess :] if excess > 0 else ids
            examples.append(Example(self._start_ids + kept, shortened=int(excess > 0)))
        for example, subgraph in zip(examples, subgraphs or (), strict=bool(subgraphs)):
            example.subgraph = self._tokenize_subgraph(subgraph)
        for example, texts in zip(examples, targets or (), strict=bool(targets)):
            texts = [texts] if isinstance(texts, str) else texts
            if not texts:
                raise ValueError("A source has an empty list of targets. Expected at least one.")
            for ids in self._continue_with([join_source(text) for text in texts]):
                example.targets.append([*ids[: self.max_target_length], self.tokenizer.eos_token_id])
                example.shortened += len(ids) > self.max_target_length
        return examples

    def collate(self, examples: Sequence[Example], pack: bool = False, return_tensors: str | None = "pt") -> Any:
        layout = self._marker_ids, self.tokenizer.eos_token_id
        if not examples[0].targets:
            batch = pad_prompts(examples, *layout)
        elif pack:
            batch = pack_examples(examples, *layout, self.hops)
        else:
            batch = pad_pairs(examples, *layout, self.hops)
            examples = [example for example in examples for _ in example.targets]
        if subgraphs := [example.subgraph for example in examples if example.subgraph is not None]:
            batch |= graph_tensors(subgraphs, self.relations)
        return BatchFeature(batch, tensor_type=return_tensors)

    def prompt_length(self, example: Example) -> int:
        return len(example.source) + len(self._marker_ids)

    def report_shortened(self, count: int) -> None:
        if count:
            limits = f"{self.max_source_length} tokens for a source, {self.max_target_length} for a target"
            logger.warning(f"Shortened {count:,} text{'s' * (count > 1)} to fit the limits ({limits}).")

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        # A user's "<|endoftext|>" is text, not a command.
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        return self.tokenizer(texts, **options)["input_ids"] if texts else []

    def _continue_with(self, texts: list[str]) -> list[list[int]]:
        """The tokens of each text when it follows another, after a space, whichever way the tokenizer marks spaces."""
        skip = len(self._tokenize(["a"])[0])
        return [ids[skip:] for ids in self._tokenize([f"a {text}".rstrip() for text in texts])]

    def _tokenize_subgraph(self, subgraph: Subgraph) -> TokenizedSubgraph:
        if len(self._concept_ids) > _MAX_REMEMBERED_CONCEPTS:
            self._concept_ids = {}
        known = self._concept_ids
        if new := [name for name in subgraph["concepts"] if name not in known]:
            for name, ids in zip(new, self._continue_with(new), strict=True):
                copyable = len(ids) <= MAX_CONCEPT_TOKENS and self.tokenizer.unk_token_id not in ids
                known[name] = tuple(ids) if copyable else ()
        forward = np.array([self.relations.index(name) for name in subgraph["relations"]])
        relations = np.concatenate([forward, forward + len(self.relations)])
        heads, kinds, tails = (np.asarray(subgraph[key], np.int64) for key in ("heads", "edge_relations", "tails"))
        return TokenizedSubgraph(
            concept_ids=[known[name] for name in subgraph["concepts"]],
            hops=np.asarray(subgraph["hops"], np.int64),
            edges=np.stack([heads, relations[kinds], tails], axis=1),
        )

    @property
    def model_input_names(self) -> list[str]:
        return ["input_ids", "attention_mask", "concept_ids", "concept_hops", "edges", "relations_keys"]

    def to_dict(self) -> dict[str, Any]:
        return {
            **{name: copy.copy(getattr(self, name)) for name in _SETTINGS},
            "processor_class": type(self).__name__,
            "auto_map": {"AutoProcessor": "processing_grf.GRFProcessor"},
            "format_version": FORMAT_VERSION,
            "graph_fingerprint": self.graph and self.graph.fingerprint,
            "matcher": self.matcher if isinstance(self.matcher, str) else self.matcher.kind,
            "has_vocabulary": self.vocabulary is not None,
        }

    def save_pretrained(self, save_directory: str | os.PathLike, push_to_hub: bool = False, **kwargs: Any) -> Any:
        """Write the settings and tokenizer, with the graph and all that matching needs."""
        folder = Path(save_directory)
        folder.mkdir(parents=True, exist_ok=True)
        if self.graph is not None:
            self.graph.save(folder / GRAPH_FILE)
        if isinstance(self.matcher, SpacyMatcher):
            self.matcher.save(folder / MATCHER_FILE)
        if self.vocabulary is not None:
            (folder / VOCABULARY_FILE).write_text(json.dumps(self.vocabulary), encoding="utf-8")
        return super().save_pretrained(str(folder), push_to_hub, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | os.PathLike, **kwargs: Any) -> "GRFProcessor":
        """Load from a folder or the Hub. `graph=` and any setting of the constructor override what was saved."""
        options = {name: kwargs[name] for name in _HUB_OPTIONS if kwargs.get(name) is not None}

        def file(name: str) -> Path:
            return Path(cached_file(pretrained_model_name_or_path, name, **options))

        saved = json.loads(file("processor_config.json").read_text(encoding="utf-8"))
        if saved["format_version"] > FORMAT_VERSION:
            raise ValueError(
                f"This processor has format {saved['format_version']}, and this code reads up to {FORMAT_VERSION}. "
                "Upgrade hopsense, or load it with trust_remote_code=True."
            )
        trusted = kwargs.get("trust_remote_code", False)
        processor = cls(
            AutoTokenizer.from_pretrained(pretrained_model_name_or_path, trust_remote_code=trusted, **options),
            graph=saved["graph_fingerprint"] and ConceptGraph.load(file(GRAPH_FILE), saved["graph_fingerprint"]),
            matcher=SpacyMatcher(file(MATCHER_FILE)) if saved["matcher"] == "spacy" else saved["matcher"],
            vocabulary=json.loads(file(VOCABULARY_FILE).read_bytes()) if saved["has_vocabulary"] else None,
            **{name: kwargs.get(name, saved[name]) for name in _SETTINGS},
        )
        return processor if kwargs.get("graph") is None else processor.with_graph(kwargs["graph"])


def _as_graph(graph: Any, kind: str) -> ConceptGraph:
    """A graph from a graph, a file or triples, read as a graph of that `kind` (or "auto") would be."""
    if hasattr(graph, "fingerprint"):  # remote code has its own copy of the class, so `isinstance` would not do
        return graph
    if not isinstance(graph, str | os.PathLike):
        return ConceptGraph.from_triples(graph, kind="custom" if kind == "auto" else kind)
    if str(graph).endswith(".safetensors"):
        return ConceptGraph.load(Path(graph))
    try:  # the readers of people's files are the package's, and a checkpoint must also work without it
        load_graph = importlib.import_module("hopsense").load_graph
    except ImportError:
        raise ValueError(
            f"Reading {graph} needs the hopsense package. Without it, pass a list of (head, relation, tail) triples, "
            "or a .safetensors file from `hopsense graph build`."
        ) from None
    return load_graph(graph, relations="keep" if kind == "custom" else kind)
