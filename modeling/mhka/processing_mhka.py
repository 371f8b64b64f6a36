"""Raw sentences to MHKA's tensors: find the rules, lay out the context, and tokenize both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.lengths import Truncation, check_cut

from .batches import Encoded, longest_kept, padded, unpadded
from .events import EventParser
from .input_formats import InputFormat
from .rules import MAX_CHARACTERS, Rule, RuleSource, as_rule, in_reading_order, render_rule
from .sentence_processing import SentenceProcessor


@dataclass
class EncodedRules(Encoded):
    knowledge_input_ids: list[int] = field(default_factory=list)
    knowledge_option_ids: list[int] = field(default_factory=list)
    rule_spans: list[tuple[int, int]] = field(default_factory=list)  # where each lies among the knowledge tokens


@dataclass
class _Piece:
    """A rule's tokens, after those of its event if it is that event's first."""

    rule: Rule
    heading: list[int]
    ids: list[int]

    def __len__(self) -> int:
        return len(self.heading) + len(self.ids)


def _within(pieces: list[_Piece], cap: int) -> list[_Piece]:
    return pieces[: int(np.searchsorted(np.cumsum([len(piece) for piece in pieces]), cap, side="right"))]


class MHKAProcessor(SentenceProcessor):
    """Turns sentences, and the rules that they carry or that a source finds for them, into model inputs.

    Args:
        tokenizer: The context encoder's. It also reads the rules.
        rules: A callable from events to records of event, dimension and inference. Without one, inputs bring rules.
        parser: Finds the events. By default, it is spaCy's English model if that is installed.
        input_format: A key of `INPUT_FORMATS`, which fixes the fields of an input.
        knowledge_mode: "attention" gives the rules to the knowledge encoder, "joint" puts them before the text in the
            context, and "none" leaves them out.
        max_length: The number of context tokens that `truncation=True` keeps. The longest segments are cut first.
        max_knowledge_length: The most rule tokens for one option. The sentences with the most rules lose some first.

    Example:
        >>> from transformers import AutoTokenizer
        >>> processor = MHKAProcessor(AutoTokenizer.from_pretrained("FacebookAI/roberta-base"))
        >>> batch = processor("Priya broke a laptop.", rules=["Priya feels upset"])
    """

    _modes = ("attention", "joint", "none")
    _settings = (*SentenceProcessor._settings, "max_knowledge_length")
    _auto_name, _file = "processing_mhka.MHKAProcessor", __file__

    def __init__(
        self,
        tokenizer: Any,
        rules: RuleSource | None = None,
        parser: EventParser | None = None,
        input_format: str = "text",
        knowledge_mode: str = "attention",
        max_length: int = 128,
        max_knowledge_length: int = 1024,
    ) -> None:
        super().__init__(tokenizer, rules, parser, input_format, knowledge_mode, max_length)
        self.max_knowledge_length = max_knowledge_length

    def encode(
        self, rows: Sequence[Mapping[str, Any]], knowledge: bool = True, *, truncation: Truncation = True
    ) -> list[EncodedRules]:
        sentences = [self.sentences(row) for row in rows]
        rules = self._rules(rows, sentences, knowledge)
        return [self._encode(*parts, truncation) for parts in zip(rows, sentences, rules, strict=True)]

    def rules_by_sentence(self, given: Any, layout: InputFormat | None = None) -> dict[str, list[Rule]]:
        """An input's rules, checked, with shared sentences first. A rule that names none is about the whole input."""
        if not isinstance(given, list | tuple):
            raise RequestError(f"rules must be a list of rule records; got {given!r:.200}.")
        layout = layout or self.layout
        readers = {"": 0, **layout.readers}
        groups: dict[str, list[Rule]] = {name: [] for name in sorted(readers, key=readers.__getitem__)}
        for rule in map(as_rule, given):
            if rule["sentence"] in groups:
                groups[rule["sentence"]].append(rule)
            elif rule["sentence"] not in layout.columns and not layout.is_choice(rule["sentence"]):
                raise RequestError(
                    f"A rule's sentence names an input field ({', '.join(layout.readers)}); "
                    f"got {rule['sentence']!r:.200}."
                )
            if (size := sum(map(len, rule.values()))) > MAX_CHARACTERS:
                raise LimitError(f"A rule has {size:,} characters, and the limit is {MAX_CHARACTERS:,}.")
        return {name: in_reading_order(group) for name, group in groups.items()}

    def _pieces(self, groups: dict[str, list[Rule]]) -> dict[str, list[_Piece]]:
        rules = [rule for group in groups.values() for rule in group]
        texts, previous = [], None
        for rule in rules:
            opens_event = rule["event"] and (rule["sentence"], rule["event"]) != previous
            texts += [f" {rule['event']}:" if opens_event else "", f" {render_rule(rule)};"]
            previous = rule["sentence"], rule["event"]
        ids = self._tokenize(texts)
        pieces: dict[str, list[_Piece]] = {name: [] for name in groups}
        for rule, heading, body in zip(rules, ids[::2], ids[1::2], strict=True):
            pieces[rule["sentence"]].append(_Piece(rule, heading, body))
        return pieces

    def _encode(self, row: Any, sentences: dict[str, str], rules: Any, truncation: Truncation) -> EncodedRules:
        layout = self.layout.for_row(sentences)
        pieces = self._pieces(self.rules_by_sentence(rules, layout))
        example = EncodedRules(notices=self._source_notices(row, sentences, rules))
        readers = {"": 0, **layout.readers}
        joint = self.knowledge_mode == "joint"
        limit = self.max_length if joint else self.max_knowledge_length
        sizes = {name: sum(map(len, group)) for name, group in pieces.items()}
        contexts = [self._fitted(texts, example, truncation) for texts in self._option_texts(sentences)]
        rule_cap = max(sizes.values())
        for option, segments in enumerate(contexts, 1):
            room = limit - (self._special_count(len(segments) + 1) + sum(map(len, segments)) if joint else 0)
            read = [size for name, size in sizes.items() if readers[name] in (0, option)]
            if sum(read) > room:
                rule_cap = min(rule_cap, longest_kept(read, room))

        ids, option_ids = [], []
        for name, group in pieces.items():
            for piece in _within(group, rule_cap):
                ids += piece.heading + piece.ids
                option_ids += [readers[name]] * len(piece)
                example.rules.append(piece.rule)
                example.rule_spans.append((len(ids) - len(piece.ids), len(ids)))
        if len(example.rules) < (count := sum(map(len, pieces.values()))):
            # A source's rules are only suggestions, whereas the caller's own must not be dropped unasked.
            if truncation is not None or row.get("rules") is not None:
                check_cut(f"An input's list of {count:,} rules", limit, truncation)
            example.note_cut(
                f"Only {len(example.rules):,} of the {count:,} rules fit in {limit:,} tokens and were read."
            )
        for option, segments in enumerate(contexts, 1):
            own = [token for token, reader in zip(ids, option_ids, strict=True) if joint and reader in (0, option)]
            input_ids, token_type_ids = self._with_special_tokens([own, *segments] if own else segments)
            example.input_ids.append(input_ids)
            example.token_type_ids.append(token_type_ids)
        if not joint:
            example.knowledge_input_ids, example.knowledge_option_ids = ids, option_ids
        return example

    def _from_row(self, row: Mapping[str, Any]) -> EncodedRules:
        example = EncodedRules(unpadded(row, "input_ids"), unpadded(row, "token_type_ids"))
        [example.knowledge_input_ids] = unpadded(row, "knowledge_input_ids", "knowledge_attention_mask")
        [example.knowledge_option_ids] = unpadded(row, "knowledge_option_ids", "knowledge_attention_mask")
        return example

    def _arrays(self, examples: Sequence[EncodedRules], width: int = 1) -> dict[str, np.ndarray]:
        batch, knowledge = super()._arrays(examples, width), [example.knowledge_input_ids for example in examples]
        if self.knowledge_mode == "attention":
            batch["knowledge_input_ids"] = padded(knowledge, self.tokenizer.pad_token_id or 0)
            batch["knowledge_attention_mask"] = padded([[1] * len(ids) for ids in knowledge], 0)
            batch["knowledge_option_ids"] = padded([example.knowledge_option_ids for example in examples], 0)
        return batch
