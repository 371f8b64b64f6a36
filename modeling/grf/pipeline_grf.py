"""The `commonsense-generation` pipeline: text in, text and the paths behind it out."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, starmap, takewhile, zip_longest
from typing import Any, NotRequired, TypedDict, cast

import torch

from hopsense.core.errors import RequestError
from hopsense.modeling.wrapper_processor import Truncation
from hopsense.modeling.wrapping import WrapperPipeline

from .batching import Example
from .decoding import Decoding
from .omissions import omissions
from .overlap import helper
from .paths import Explanation, describe_subgraph, explain
from .processing_grf import GRFProcessor
from .prompts import Prompt, Source, is_conversation, read_prompt

_BATCHES_SORTED_TOGETHER = 32


@dataclasses.dataclass
class Options:
    """What a call may set. Any other keyword goes to `generate`.

    Args:
        knowledge: False answers with the backbone alone.
        graph, hops, nodes_per_hop: Another graph with the same relations, or another reach into it.
        guide: A `hopsense.Guide`, whose facts become the subgraph. A result then has the guide's `answers`, and where
            it declines, an empty text and the `reason`.
        truncation: By default a source is read whole, or refused if the backbone cannot hold it. True cuts it to the
            processor's `max_source_length`, and False refuses a longer one.
        explain: False skips the pass that finds the paths.
        min_share: A token gets a path if at least this share of its probability came from the graph.
        return_subgraph: Also return the `subgraph`, and all `tokens` with their gate, share and top concepts.
        overlap: Another thread finds the next batches' subgraphs and the last one's paths while the model runs. By
            default it does unless the model is on the CPU.
    """

    knowledge: bool = True
    graph: Any = None
    hops: int | None = None
    nodes_per_hop: int | None = None
    guide: Any = None
    truncation: Truncation = None
    explain: bool = True
    min_share: float = 0.1
    return_subgraph: bool = False
    batch_size: int = 16
    overlap: bool | None = None


class Generation(TypedDict):
    """One generated text.

    A path has the `token` and its `index`, the `gate`, the graph's `share` of the token's probability, the `concept`
    and its probability (`score`), and the `triples` and `nodes` that lead to it from the source.
    """

    generated_text: str
    paths: list[dict[str, Any]]  # One for each copied token.
    names: list[dict[str, Any]]  # One for each name that was copied whole, with its `text` in place of a token.
    notices: list[str]  # What the model did not see of the source or of the graph.
    answers: NotRequired[list[str]]  # With a guide, all of its answers, and the `reason` if it has none.
    reason: NotRequired[str | None]
    messages: NotRequired[list[dict[str, str]]]  # A conversation, ending with the reply.
    tokens: NotRequired[list[dict[str, Any]]]  # This and the next come with `return_subgraph=True`.
    subgraph: NotRequired[dict[str, Any]]


@dataclasses.dataclass
class Row:
    """A prompt on its way to one text."""

    prompt: Prompt
    example: Example
    subgraph: Any = None
    ids: list[int] = dataclasses.field(default_factory=list)  # what the model wrote
    why: Explanation | None = None


class CommonsenseGenerationPipeline(WrapperPipeline):
    """Write a text for a source or a conversation, with the paths behind it. See `Options` for the keywords.

    Returns:
        For one source, a list with a `Generation` for each returned sequence. For a list of sources, a list of such
        lists, and for an iterator, an iterator.

    Example:
        >>> from transformers import pipeline
        >>> write = pipeline("commonsense-generation", model="hopsense-quickstart/grf", trust_remote_code=True)
        >>> [result] = write("He used a pencil to eat his soup.")
    """

    processor: GRFProcessor

    def __call__(self, inputs: Source | Iterable[Source], **kwargs: Any) -> Any:
        if isinstance(inputs, str) or is_conversation(inputs):
            return next(self.stream([cast(Source, inputs)], **kwargs))
        if isinstance(inputs, dict) or not (isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")):
            raise RequestError(f"Expected a text, a list of messages or a list of either, but got {inputs!r:.80}.")
        results = self.stream(inputs, **kwargs)
        return list(results) if isinstance(inputs, list | tuple) else results

    def stream(self, sources: Iterable[Source], **kwargs: Any) -> Iterator[list[Generation]]:
        """Answer sources in their order, in bounded memory. Texts of like length share a batch."""
        kwargs = self._options(kwargs)
        names = kwargs.keys() & {field.name for field in dataclasses.fields(Options)}
        options = Options(**{name: kwargs.pop(name) for name in names})
        decoding = Decoding(self.model, self._processor_for(options), kwargs)
        remaining = iter(sources)
        while chunk := [read_prompt(s) for s in islice(remaining, options.batch_size * _BATCHES_SORTED_TOGETHER)]:
            prompts = [prompt for prompt in chunk if prompt.text]
            answers = self._answer(prompts if decoding["do_sample"] else [*dict.fromkeys(prompts)], options, decoding)
            for prompt in chunk:
                own = answers[prompt] or [[self.postprocess(Row(prompt, Example([])), options, decoding)]]  # if blank
                yield [_with_messages(result, prompt) for result in (own.pop() if len(own) > 1 else own[0])]

    def _answer(self, prompts: list[Prompt], options: Options, decoding: Decoding) -> dict[Prompt, list[Any]]:
        """Each prompt's results, once for each time that it is in `prompts`."""
        overlaps = self.device.type != "cpu" if options.overlap is None else options.overlap
        overlaps = overlaps and len(prompts) > options.batch_size and not decoding.uses_tokenizer
        pieces = [prompts]
        if overlaps:  # The model starts once one batch is ready.
            examples = decoding.processor.encode(prompts, truncation=options.truncation)
            lengths = {prompt: len(example.source) for prompt, example in zip(prompts, examples, strict=True)}
            pieces = _split(sorted(prompts, key=lengths.__getitem__), options.batch_size)
        answers: dict[Prompt, list[Any]] = defaultdict(list)

        def finish(written: list[list[Row]]) -> None:
            for rows in written:
                answers[rows[0].prompt].append([self.postprocess(row, options, decoding) for row in rows])

        with helper(overlaps) as later:
            prepared = [later(self.preprocess, piece, options, decoding) for piece in pieces]
            batches = (batch for ready in prepared for batch in ready())
            for wait in [later(finish, self._forward(rows, inputs, options, decoding)) for rows, inputs in batches]:
                wait()
        return answers

    def preprocess(self, prompts: list[Prompt], options: Options, decoding: Decoding) -> list[tuple[list[Row], Any]]:
        """Batches with their tensors. Prompts that a guide declined get none, since the model would only invent."""
        processor = decoding.processor
        subgraphs = processor.subgraphs(prompts) if options.knowledge else None
        examples = processor.encode(prompts, subgraphs, truncation=options.truncation)
        groups: dict[tuple[int, int], list[Row]] = defaultdict(list)
        declined: list[Row] = []
        rows = starmap(Row, zip_longest(prompts, examples, subgraphs or ()))
        for row in sorted(rows, key=lambda row: len(row.example.source)):
            is_declined = row.subgraph and row.subgraph.get("reason")
            (declined if is_declined else groups[decoding.group(row.example)]).append(row)
        batches = (batch for key in sorted(groups) for batch in _split(groups[key], options.batch_size))
        return [(declined, None), *((batch, processor.collate([row.example for row in batch])) for batch in batches)]

    @torch.no_grad()
    def _forward(self, batch: list[Row], inputs: Any, options: Options, decoding: Decoding) -> list[list[Row]]:
        """For each row, a copy for each returned sequence."""
        if inputs is None:
            return [[row] for row in batch]
        device = self.device if self.model.device.type == "meta" else self.model.device  # its start may be offloaded
        inputs = {name: tensor.to(device) for name, tensor in inputs.items()}
        sequences = self.model.generate(**inputs, **decoding.for_batch([row.example for row in batch]))
        start = 1 if self.model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        copies = len(sequences) // len(batch)
        rows = [
            dataclasses.replace(batch[place // copies], ids=list(takewhile(lambda t: t not in decoding.ends, ids)))
            for place, ids in enumerate(sequences[:, start:].tolist())
        ]
        if (options.explain or options.return_subgraph) and batch[0].subgraph and self.model.config.use_knowledge:
            for row, why in zip(rows, explain(self.model, decoding.processor, rows, device), strict=True):
                row.why = why
        return _split(rows, copies)

    def postprocess(self, row: Row, options: Options, decoding: Decoding) -> Generation:
        ids, subgraph, why = row.ids, row.subgraph, row.why
        text, notices = self._decode(ids), omissions(row.example, subgraph, decoding.processor)
        result = Generation(generated_text=text.strip(), paths=[], names=[], notices=list(notices))
        if subgraph and "answers" in subgraph:
            result |= {"answers": subgraph["answers"], "reason": subgraph["reason"]}
        pieces = self._pieces(ids, text) if why or options.return_subgraph else []
        tokens: list[dict[str, Any]] = [
            {"token": piece, "index": index, **(why.figures(index) if why else {"gate": 0.0, "share": 0.0})}
            for index, piece in enumerate(pieces)
        ]
        if why:
            found = (why.token_path(index, options.min_share) for index in range(len(ids)))
            result["paths"] = [token | path for token, path in zip(tokens, found, strict=True) if path]
            result["names"] = list(why.names(pieces, {path["index"] for path in result["paths"]}))
        if options.return_subgraph:
            tokens = [token | {"top_concepts": why.top_concepts(token["index"]) if why else []} for token in tokens]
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
        if self.processor.encoder_decoder != (wanted := self.model.config.is_encoder_decoder):
            raise RequestError(f"This model's processor needs encoder_decoder={wanted}.")
        names = "hops", "nodes_per_hop", "guide"
        reach = {name: value for name in names if (value := getattr(options, name)) is not None}
        if self.model.config.use_knowledge and reach.get("hops", 0) > self.model.config.hops:
            raise RequestError(
                f"The model was trained to reason over {self.model.config.hops} hops, so it cannot use "
                f"{options.hops}. Train it with --hops {options.hops}."
            )
        if options.graph is None and not reach:
            return self.processor
        return self.processor.with_graph(options.graph, **reach)


def _split(items: list[Any], size: int) -> list[list[Any]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _with_messages(result: Generation, prompt: Prompt) -> Generation:
    if prompt.earlier is None:
        return result
    return result | {"messages": [*prompt.messages(), {"role": "assistant", "content": result["generated_text"]}]}
