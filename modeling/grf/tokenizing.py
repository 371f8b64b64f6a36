"""From sources, targets and subgraphs to tokens, laid out as the backbone expects them."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from jinja2 import TemplateError
from transformers import PreTrainedConfig

from hopsense.core.errors import RequestError
from hopsense.modeling.graph.words import find_relation
from hopsense.modeling.wrapper_processor import Truncation, check_cut

from .batching import Example, TokenizedSubgraph, find_concepts
from .concept_progress import MAX_CONCEPT_TOKENS, SHORT_CONCEPT_TOKENS
from .prompts import Prompt
from .subgraph import Subgraph

_MAX_REMEMBERED_CONCEPTS = 500_000
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")  # "reports_to" and "reportsTo" read as "reports to"


class ExampleTokenizer:
    """Tokenises for a chat model, for an encoder-decoder, or else for a causal model, which reads `begin_marker`.

    Attributes:
        marker: The tokens between a source and its target.
        end: The token that closes a target, and at which generation stops.
    """

    def __init__(self, tokenizer: Any, is_chat: bool, is_encoder_decoder: bool, begin_marker: str) -> None:
        self.tokenizer, self.is_chat = tokenizer, is_chat
        self.end: int = self._end_of_reply() if is_chat else tokenizer.eos_token_id
        self.marker = [] if is_chat or is_encoder_decoder else self._tokenize([begin_marker])[0]
        whole, [bare] = tokenizer("a")["input_ids"], self._tokenize(["a"])
        self._lead = len(bare)
        if is_encoder_decoder:
            start = whole.index(bare[0])
            self.before_source, self.after_source = whole[:start], whole[start + len(bare) :]
        else:
            self.before_source, self.after_source = whole[:1] if whole[:1] == [tokenizer.bos_token_id] else [], []
        # A tokenizer that encloses a text, as BART's does, also opened the targets that its model was trained on.
        self.before_target = self.before_source if self.after_source and not is_chat else []
        self.concept_ids: dict[str, tuple[int, ...]] = {}

    def sources(self, prompts: list[Prompt], limit: int, truncation: Truncation) -> list[Example]:
        """An example for each prompt. One that is cut loses its middle."""
        limit, examples = self._limit(limit, truncation), []
        for prompt, ids in zip(prompts, self._tokenize([prompt.text for prompt in prompts]), strict=True):
            if (excess := len(ids) - limit) > 0:
                check_cut(f"A source of {len(ids):,} tokens", limit, truncation)
                ids = ids[: limit // 2] + ids[limit // 2 + excess :]
                prompt = dataclasses.replace(prompt, text=self.tokenizer.decode(ids))
            if prompt.earlier and not self.is_chat:
                raise RequestError(
                    "This checkpoint has no chat template, so it can read one message and nothing before it. Give the "
                    "user's message alone, or train on a backbone that has a template."
                )
            ids = self._chat(prompt) if self.is_chat else self.before_source + ids + self.after_source
            examples.append(Example(ids, shortened=int(excess > 0)))
        return examples

    def add_targets(self, example: Example, texts: list[str], usual_limit: int, truncation: Truncation) -> None:
        """A name is copied with the space before it. So a reply opens with a space only where it opens with a name."""
        spaced, subgraph = self._continue_with(texts), example.subgraph
        for ids, plain in zip(spaced, spaced if self.marker else self._tokenize(texts), strict=True):
            limit = self._limit(usual_limit, truncation)
            if subgraph is not None and (len(ids) > limit or plain != ids):
                copied = [(start, end) for start, end, node in find_concepts(ids, subgraph) if subgraph.hops[node]]
                plain = ids if copied and copied[0][0] == 0 else plain
                for start, end in copied:  # a name that is cut would teach the model not to copy it
                    limit += (end - start) * (start < limit and end - start > SHORT_CONCEPT_TOKENS)
            example.targets.append([*self.before_target, *plain[:limit], self.end])
            if len(plain) > limit:
                check_cut(f"A target of {len(plain):,} tokens", limit, truncation)
                example.shortened += 1

    def subgraphs(self, subgraphs: Sequence[Subgraph], relations: Sequence[str] | None) -> list[TokenizedSubgraph]:
        """The edges are numbered by the model's `relations`. With None, the relations' names are tokenised too."""
        if len(self.concept_ids) > _MAX_REMEMBERED_CONCEPTS:
            self.concept_ids = {}
        known = self.concept_ids
        new = list(set().union(*(subgraph["concepts"] for subgraph in subgraphs)).difference(known))
        for name, ids in zip(new, self._continue_with(new), strict=True):
            copyable = len(ids) <= MAX_CONCEPT_TOKENS and self.tokenizer.unk_token_id not in ids
            known[name] = tuple(ids) if copyable else ()
        return [self._subgraph(subgraph, relations, known) for subgraph in subgraphs]

    def _subgraph(self, subgraph: Subgraph, relations: Sequence[str] | None, known: Any) -> TokenizedSubgraph:
        names, relation_ids = subgraph["relations"], None
        edges = np.stack([np.asarray(subgraph[key], np.int64) for key in ("heads", "edge_relations", "tails")], axis=1)
        if relations is None:
            backwards, kinds = np.divmod(edges[:, 1], max(len(names), 1))
            used, kinds = np.unique(kinds, return_inverse=True)
            words = [_WORD_BREAK.sub(" ", names[kind]).strip().lower() or names[kind] for kind in used]
            relation_ids = [tuple(ids[:SHORT_CONCEPT_TOKENS]) for ids in self._continue_with(words)]
            edges[:, 1] = 2 * kinds + backwards
        elif names != relations:
            numbers = np.array([find_relation(name, relations) for name in names], np.int64)
            edges[:, 1] = np.append(numbers, numbers + len(relations))[edges[:, 1]]
        concept_ids, hops = [known[name] for name in subgraph["concepts"]], np.asarray(subgraph["hops"], np.int64)
        return TokenizedSubgraph(concept_ids, hops, edges, relation_ids)

    def one_token_words(self) -> set[str]:
        pieces = self.tokenizer.batch_decode([[token] for token in range(len(self.tokenizer))])
        words = sorted({piece.strip() for piece in pieces} - {""})
        return {word for word, ids in zip(words, self._continue_with(words), strict=True) if len(ids) == 1}

    def _limit(self, usual: int, truncation: Truncation) -> int:
        return max(usual, self.tokenizer.model_max_length) if truncation is None else usual

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        # A user's "<|endoftext|>" is text, not a command.
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        return self.tokenizer(texts, **options)["input_ids"] if texts else []

    def _continue_with(self, texts: list[str]) -> list[list[int]]:
        """The tokens of each text when it follows another, after a space, whichever way the tokenizer marks spaces."""
        return [ids[self._lead :] for ids in self._tokenize([f"a {text}".rstrip() for text in texts])]

    def _end_of_reply(self) -> int:
        """The token with which the chat template closes a reply, which need not be the end of a text."""
        tokenizer, reply = self.tokenizer, "That is the reply"
        if not tokenizer.chat_template:
            raise RequestError(
                "use_chat_template is set, but the tokenizer has no chat template (chat_template.jinja)."
            )
        text = self._render([*Prompt("a").messages(), {"role": "assistant", "content": reply}], tokenize=False)
        closing = tokenizer(text.rpartition(reply)[2], add_special_tokens=False)["input_ids"]
        special = {token for token, about in tokenizer.added_tokens_decoder.items() if about.special}
        return next((token for token in closing if token in special), tokenizer.eos_token_id)

    def _chat(self, prompt: Prompt) -> list[int]:
        """The tokens before the reply. A user's "<|im_end|>" stays text, and a model that can think aloud does not."""
        options = {"add_generation_prompt": True, "sanitize_control_tokens": True, "enable_thinking": False}
        return self._render(prompt.messages(), **options, return_dict=False, tokenizer_kwargs={"verbose": False})

    def _render(self, messages: list[dict[str, str]], **options: Any) -> Any:
        try:
            return self.tokenizer.apply_chat_template(messages, **options)
        except TemplateError as error:
            raise RequestError(f"The backbone's chat template refuses these messages: {error}") from None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"concept_ids": {}}


def belongs_to_encoder_decoder(tokenizer: Any) -> bool:
    """Judge by the model's settings that lie beside the tokenizer's files, if there are any. Nothing is downloaded."""
    if not tokenizer.name_or_path:
        return False
    try:
        settings, _ = PreTrainedConfig.get_config_dict(tokenizer.name_or_path, local_files_only=True)
    except OSError:
        return False
    return bool(settings.get("is_encoder_decoder"))
