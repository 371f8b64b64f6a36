"""The `commonsense-generation` pipeline: text in, text and the paths behind it out."""

import dataclasses
import logging
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any

import numpy as np
import torch
from transformers import Pipeline

from .batching import Example
from .paths import best_paths, describe_path, describe_subgraph
from .processing_grf import GRFProcessor, Source
from .subgraph import Subgraph, join_source

logger = logging.getLogger(__name__)

_BATCHES_SORTED_TOGETHER = 32
_TOP_CONCEPTS = 5


@dataclasses.dataclass
class Options:
    """What a call may set. Any other keyword goes to `generate`.

    Args:
        knowledge: False answers with the backbone alone.
        graph, hops, nodes_per_hop: Another graph with the same relations, or another reach into it.
        guide: A `hopsense.Guide`, whose facts become the subgraph. A result then has the guide's `answers`, and where
            it declines, an empty text and the `reason`.
        truncation: False refuses a text that would have to be shortened.
        explain: False skips the pass that finds the paths.
        min_share: A token gets a path if at least this share of its probability came from the graph.
        return_subgraph: Also return the `subgraph`, and all `tokens` with their gate, share and top concepts.
    """

    knowledge: bool = True
    graph: Any = None
    hops: int | None = None
    nodes_per_hop: int | None = None
    guide: Any = None
    truncation: bool | str | None = True
    explain: bool = True
    min_share: float = 0.1
    return_subgraph: bool = False
    batch_size: int = 16


class CommonsenseGenerationPipeline(Pipeline):
    """For a text, a list of `{"generated_text": ..., "paths": [...]}`, one a returned sequence. For a list of texts,
    a list of those, and for an iterator, an iterator. See `Options` for the keywords.

    A path has the `token` and its `index`, the `gate`, the graph's `share` of the token's probability, the `concept`
    and its probability (`score`), and the `triples` and `nodes` that lead to it from the source.
    """

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False
    processor: GRFProcessor

    def __call__(self, inputs: Source | Iterable[Source], **kwargs: Any) -> Any:
        if isinstance(inputs, str):
            return next(iter(list(self.stream([inputs], **kwargs))))
        if isinstance(inputs, dict) or not (isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")):
            raise ValueError(f"Expected a text or a list of texts, but got {inputs!r:.80}.")
        results = self.stream(inputs, **kwargs)
        return list(results) if isinstance(inputs, list | tuple) else results

    def stream(self, sources: Iterable[Source], **kwargs: Any) -> Iterator[list[dict[str, Any]]]:
        """Answer sources in their order, in bounded memory. Texts of like length share a batch."""
        kwargs = {"batch_size": self._batch_size or Options.batch_size} | self._forward_params | kwargs
        names = [field.name for field in dataclasses.fields(Options)]
        options = Options(**{name: kwargs.pop(name) for name in names if name in kwargs})
        if options.batch_size < 1:
            raise ValueError(f"`batch_size` must be at least 1, not {options.batch_size}.")
        processor = self._processor_for(options)
        counts: Counter[str] = Counter()
        remaining = iter(sources)
        while chunk := [join_source(s) for s in islice(remaining, options.batch_size * _BATCHES_SORTED_TOGETHER)]:
            texts = list(dict.fromkeys(filter(None, chunk))) if not self._samples(kwargs) else list(filter(None, chunk))
            prepared = self.preprocess(texts, processor, options, counts)
            answers: dict[str, list[list[dict[str, Any]]]] = {text: [] for text in texts}
            order = []
            for index, (_, subgraph) in enumerate(prepared):
                if subgraph and subgraph.get("reason"):  # the guide declined, and the model would only invent
                    answers[texts[index]].append([self.postprocess([], subgraph, [], options)])
                else:
                    order.append(index)
            order.sort(key=lambda index: len(prepared[index][0].source))
            for start in range(0, len(order), options.batch_size):
                batch = order[start : start + options.batch_size]
                outputs = self._forward([prepared[index] for index in batch], processor, options, kwargs)
                for index, output in zip(batch, outputs, strict=True):
                    answers[texts[index]].append(output)
            for text in chunk:
                if not text:
                    yield [self.postprocess([], None, [], options)]
                else:
                    yield answers[text].pop() if len(answers[text]) > 1 else answers[text][0]
        processor.report_shortened(counts["shortened"])
        if counts["crowded"]:
            logger.warning(
                f"{counts['crowded']:,} of the subgraphs had no room for {counts['dropped_nodes']:,} nodes and "
                f"{counts['dropped_edges']:,} edges in all. Raise nodes_per_hop from {processor.nodes_per_hop} if "
                "answers are missing."
            )

    def preprocess(
        self, texts: list[str], processor: GRFProcessor, options: Options, counts: Counter[str]
    ) -> list[tuple[Example, Subgraph | None]]:
        subgraphs = processor.subgraphs(texts) if options.knowledge else None
        examples = processor.encode(texts, subgraphs)
        counts["shortened"] += sum(example.shortened for example in examples)
        if options.truncation in (False, "do_not_truncate"):
            processor.report_shortened(counts["shortened"], truncation=False)
        if subgraphs and processor.graph and not processor.graph.properties.is_dense:  # those overflow by design
            for subgraph in subgraphs:
                nodes, edges = subgraph["dropped_nodes"], subgraph["dropped_edges"]
                counts.update(crowded=int(nodes > 0), dropped_nodes=nodes, dropped_edges=edges)
        return list(zip_longest(examples, subgraphs or ()))

    @torch.no_grad()
    def _forward(
        self,
        batch: list[tuple[Example, Subgraph | None]],
        processor: GRFProcessor,
        options: Options,
        generate_kwargs: dict[str, Any],
    ) -> list[list[dict[str, Any]]]:
        inputs = processor.collate([example for example, _ in batch]).to(self.model.device)
        prompt_length = inputs["input_ids"].shape[1]
        self._check_room(prompt_length, generate_kwargs)
        sequences = self.model.generate(**inputs, **generate_kwargs | {"return_dict_in_generate": False})
        ends = set(np.atleast_1d(self.model.generation_config.eos_token_id).tolist())
        outputs = [_until_end(row, ends) for row in sequences[:, prompt_length:].tolist()]
        copies = len(outputs) // len(batch)
        rows = [pair for pair in batch for _ in range(copies)]

        reasons: list[list[dict[str, Any]]] = [[] for _ in outputs]
        if (options.explain or options.return_subgraph) and batch[0][1] is not None:
            reasons = self._explain(rows, outputs, processor, options)
        results = [
            self.postprocess(ids, subgraph, reason, options)
            for ids, (_, subgraph), reason in zip(outputs, rows, reasons, strict=True)
        ]
        return [results[start : start + copies] for start in range(0, len(results), copies)]

    def _explain(
        self, rows: Sequence[tuple[Example, Any]], outputs: list[list[int]], processor: GRFProcessor, options: Options
    ) -> list[list[dict[str, Any]]]:
        """Each token's gate, share and paths, from one teacher-forced pass over the finished texts."""
        targets = [ids or [processor.tokenizer.eos_token_id] for ids in outputs]  # a text may fill the last position
        examples = [dataclasses.replace(row[0], targets=[ids]) for row, ids in zip(rows, targets, strict=True)]
        scored = self.model(**processor.collate(examples).to(self.model.device), skip_logits=True)
        reasoning, config = scored.reasoning, self.model.config
        gates, shares = reasoning.gate.tolist(), scored.graph_share.tolist()
        probs, offered = reasoning.concept_probs.cpu().numpy(), reasoning.offered_ids.cpu().numpy()
        relevances = None if reasoning.edge_logits is None else reasoning.edge_logits.sigmoid().cpu().numpy()

        def paths(subgraph: Subgraph, at: int, nodes: list[int]) -> list[dict[str, Any]]:
            count = len(subgraph["heads"])
            relevance = np.zeros(count) if relevances is None else relevances[at, :count]
            found = zip(nodes, best_paths(subgraph, relevance, nodes, config), strict=True)
            return [describe_path(subgraph, path, probs[at, node], relevance) for node, path in found]

        reasons, start = [], 0
        for (_, subgraph), ids in zip(rows, outputs, strict=True):
            tokens = []
            for at, token_id in enumerate(ids, start):
                token: dict[str, Any] = {"gate": gates[at], "share": shares[at]}
                givers = probs[at] * (offered[at] == token_id)
                if gates[at] > 0 and givers.any() and shares[at] >= options.min_share:
                    token["path"] = paths(subgraph, at, [int(givers.argmax())])[0]
                if gates[at] > 0 and options.return_subgraph:
                    top = np.argsort(-probs[at], kind="stable")[:_TOP_CONCEPTS]
                    token["top_concepts"] = paths(subgraph, at, top[probs[at, top] > 0].tolist())
                tokens.append(token)
            reasons.append(tokens)
            start += len(ids) or 1
        return reasons

    def postprocess(
        self, ids: list[int], subgraph: Subgraph | None, reasons: list[dict[str, Any]], options: Options
    ) -> dict[str, Any]:
        text = self._decode(ids)
        result: dict[str, Any] = {"generated_text": text.strip(), "paths": []}
        result |= {name: value for name, value in (subgraph or {}).items() if name in ("answers", "reason")}
        if not (reasons or options.return_subgraph):
            return result
        tokens = []
        for index, (piece, reason) in enumerate(zip(self._pieces(ids, text), reasons or [{}] * len(ids), strict=True)):
            token = {"token": piece, "index": index, "gate": reason.get("gate", 0.0), "share": reason.get("share", 0.0)}
            tokens.append(token | {"top_concepts": reason.get("top_concepts", [])})
            if "path" in reason:
                result["paths"].append(token | reason["path"])
        if options.return_subgraph:
            result |= {"tokens": tokens, "subgraph": describe_subgraph(subgraph)}
        return result

    def _decode(self, ids: list[int]) -> str:
        return self.processor.tokenizer.decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def _pieces(self, ids: list[int], text: str) -> list[str]:
        """Each token's part of `text`. A character that spans several tokens goes to the last of them."""
        pieces, done = [], 0
        for count in range(1, len(ids) + 1):
            so_far = self._decode(ids[:count])
            end = max(done, len(so_far if text.startswith(so_far) else so_far.rstrip("\ufffd")))
            pieces.append(text[done:end])
            done = end
        return pieces

    def _processor_for(self, options: Options) -> GRFProcessor:
        names = "hops", "nodes_per_hop", "guide"
        reach = {name: value for name in names if (value := getattr(options, name)) is not None}
        if self.model.config.use_graph and reach.get("hops", 0) > self.model.config.hops:
            raise ValueError(
                f"The model was trained to reason over {self.model.config.hops} hops, so it cannot use "
                f"{options.hops}. Train it with --hops {options.hops}."
            )
        if options.graph is None and not reach:
            return self.processor
        return self.processor.with_graph(options.graph, **reach)

    def _samples(self, generate_kwargs: dict[str, Any]) -> bool:
        config = generate_kwargs.get("generation_config") or self.model.generation_config
        return bool(generate_kwargs.get("do_sample", config.do_sample))

    def _check_room(self, prompt_length: int, generate_kwargs: dict[str, Any]) -> None:
        limit = getattr(self.model.config.text_config, "max_position_embeddings", None)
        configs = generate_kwargs.get("generation_config"), self.model.generation_config
        asked = generate_kwargs.get("max_new_tokens"), *(config.max_new_tokens for config in configs if config)
        wanted = next(filter(None, asked), max((generate_kwargs.get("max_length") or 0) - prompt_length, 0))
        if limit is not None and prompt_length + wanted > limit:
            raise ValueError(
                f"A source of {prompt_length} tokens and max_new_tokens={wanted} exceed the backbone's {limit} "
                "positions. Ask for fewer tokens."
            )

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        kwargs.pop("local_files_only", None)  # `pipeline` hands this loading option on
        return {}, kwargs, {}

    def save_pretrained(self, save_directory: str | os.PathLike, **kwargs: Any) -> None:
        """Write a whole checkpoint. The base class would leave out the processor, and with it the graph."""
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)


def _until_end(ids: list[int], ends: set[int]) -> list[int]:
    return ids[: next((place for place, token in enumerate(ids) if token in ends), len(ids))]
