"""What the processors of MHKA and of the paired model share: an input's sentences, its rules, and their tokens."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, cast

import numpy as np
from transformers import BatchFeature

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.notices import notify
from hopsense.modeling.wrapper_processor import (
    Fetch,
    Truncation,
    WrapperProcessor,
    as_columns,
    check_cut,
    wants_columns,
)

from .batches import Encoded, Tokens, labels_of, longest_kept, padded
from .classifier import MAX_CONTEXT_TOKENS
from .comet import CometRules
from .events import MAX_EVENTS, MAX_PARSED_CHARACTERS, EventParser
from .input_formats import INPUT_FORMATS, InputFormat
from .retrieval import RetrievedRules
from .rules import MAX_CHARACTERS, Rule, RuleSource, find_rules

RULES_FILE = "rules.safetensors"
PARSER_FILE = "parser.safetensors"
_LOCK = threading.Lock()  # A tokenizer's settings are shared state.


def _partly_parsed(sentences: dict[str, str], rules: list[Rule]) -> list[str]:
    """Say which sentences were too long for the rule source to be asked about all their events."""
    return [
        f"The rules for {name} come from its first {MAX_EVENTS} events and {MAX_PARSED_CHARACTERS:,} characters."
        for name, text in sentences.items()
        if (rules and len(text) > MAX_PARSED_CHARACTERS)
        or len({rule["event"] for rule in rules if rule["sentence"] == name}) >= MAX_EVENTS
    ]


class Input(NamedTuple):
    """An input whose sentences are checked and whose rules are found."""

    sentences: dict[str, str]
    layout: InputFormat  # with as many options as this input has
    rules: Any
    notices: list[str]


@dataclass(eq=False, repr=False)
class SentenceProcessor(WrapperProcessor):
    """A subclass adds `encode`, which turns inputs into `Encoded` examples and so decides how the rules are read."""

    rules: RuleSource | None = None
    _: KW_ONLY
    parser: EventParser = None  # type: ignore[assignment]
    input_format: str = "text"
    knowledge_mode: str | None = None
    max_length: int = 128

    reads_policies = False  # Whether rules are plain words, of which a few are chosen and read with the case.
    policy = cast(Any, None)  # The rules of every input that brings none.
    _modes: ClassVar[tuple[str, ...]]  # The first is the default.
    _parts, _family = ("tokenizer", "rules", "parser", "policy"), ("MHKA", "input_format")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.knowledge_mode = mode = self.knowledge_mode or self._modes[0]
        if self.input_format not in INPUT_FORMATS:
            raise RequestError(f"input_format must be one of {', '.join(INPUT_FORMATS)}; got {self.input_format!r}.")
        if mode not in self._modes:
            other = " PairedProcessor reads paired rules." * (mode == "paired")
            raise RequestError(f"knowledge_mode must be one of {', '.join(self._modes)}; got {mode!r}.{other}")
        if self.rules is not None and not callable(self.rules):
            raise RequestError(f"rules must be a callable from events to rule records; got {self.rules!r:.200}.")
        if not 8 <= self.max_length <= (most := self.tokenizer.model_max_length):
            raise RequestError(f"max_length must be from 8 to {most}; got {self.max_length}.")
        self.parser = self.parser or (EventParser() if self.rules is None else EventParser.installed())

    @property
    def layout(self) -> InputFormat:
        return INPUT_FORMATS[self.input_format]

    @property
    def input_fields(self) -> list[str]:
        """The names of the sentences that an input must have."""
        return self.layout.fields

    def __call__(
        self,
        text: Any = None,
        text_pair: Any = None,
        *,
        knowledge: bool = True,
        return_tensors: str | None = "pt",
        padding: bool | str = True,
        truncation: Truncation = None,
        max_length: int | None = None,
        **columns: Any,
    ) -> BatchFeature:
        """Make a padded batch. Give each input field, and `rules` if you have them, for one example or as lists.

        Other columns are ignored, so `processor(**dataset[:8])` works.

        Args:
            text: The field of that name. Or, as `dataset.map` gives them, all the columns of a row or a batch: the
                result is then columns for `collate`.
            padding: To the longest text, or with "max_length" to the limit. False gives columns for `collate` if
                `return_tensors` is None; tensors are always padded.
            truncation: By default a text is read whole. True cuts it to `max_length`, and False refuses a longer one.
            max_length: The most context tokens, for this call. Giving it turns `truncation` on.
        """
        processor, is_mapped = self, isinstance(text, Mapping)
        if max_length is not None:
            processor, truncation = replace(self, max_length=max_length), truncation is None or truncation
        rows, batched = self._rows((dict(text) if is_mapped else {"text": text, "text_pair": text_pair}) | columns)
        encoded = processor.encode(rows, knowledge, truncation=truncation)
        if count := sum(example.shortened for example in encoded):
            limit = f"{processor.max_length} tokens of text"
            notify(f"{count} of {len(encoded)} inputs were shortened, in their rules or to {limit}.")
        if wants_columns(padding, return_tensors) or is_mapped:
            rows = [{name: array[0].tolist() for name, array in self._arrays([one]).items()} for one in encoded]
            return as_columns(rows, batched)
        width = processor.max_length if padding == "max_length" else 0
        return BatchFeature(self._arrays(encoded, width), return_tensors)

    def _rows(self, columns: dict[str, Any]) -> tuple[list[dict[str, Any]], bool]:
        """The inputs in the columns of one example or of a batch, and whether it was a batch."""
        columns = {name: column for name, column in columns.items() if column is not None}
        self._check_fields(columns)
        wanted = {*self.layout.readers, *self.input_fields, "rules"}
        columns = {name: column for name, column in columns.items() if name in wanted or self.layout.is_choice(name)}
        if isinstance(columns[self.input_fields[0]], str):
            return [columns], False
        columns = {name: column if isinstance(column, str) else list(column) for name, column in columns.items()}
        sizes = {name: "one text" if isinstance(column, str) else len(column) for name, column in columns.items()}
        if len(set(sizes.values())) > 1 or 0 in sizes.values():
            raise RequestError(f"Every field needs one entry for each example, and one example at least; got {sizes}.")
        return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)], True

    def _check_fields(self, row: Any) -> None:
        ways = self.input_fields, self.layout.columns  # choices come as a list, or each in a field
        if not isinstance(row, Mapping) or not any(set(fields) <= set(row) for fields in ways):
            got = ", ".join(map(str, row)) or "none" if isinstance(row, Mapping) else f"{row!r:.200}"
            raise RequestError(f"An input to this model has the fields {', '.join(self.input_fields)}; got {got}.")

    def sentences(self, row: Mapping[str, Any]) -> dict[str, str]:
        """An input's sentences by field, checked, without the blank ones."""
        self._check_fields(row)
        row, sentences = self.layout.spread(row), {}
        for name in self.layout.for_row(row).readers:
            text = "" if row.get(name) is None else row[name]
            if not isinstance(text, str):
                raise RequestError(f"{name} must be text; got {text!r:.200}.")
            if len(text) > MAX_CHARACTERS:
                raise LimitError(f"{name} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
            if text := text.strip():
                sentences[name] = text
        return sentences

    def _inputs(self, rows: Sequence[Mapping[str, Any]], knowledge: bool) -> list[Input]:
        """A row whose `rules` is missing or None gets the policy, or the source's. An empty list means no rules."""
        inputs = []
        for row in rows:
            sentences = self.sentences(row)
            rules = row.get("rules") if knowledge and self.knowledge_mode != "none" else []
            inputs.append(Input(sentences, self.layout.for_row(sentences), self.policy if rules is None else rules, []))
        if lacking := {index: one.sentences for index, one in enumerate(inputs) if one.rules is None}:
            if self.rules is None:
                raise RequestError(
                    "This processor has no rule source, so each input needs `rules`: a list of records, which may be "
                    "empty. Or turn the knowledge off (knowledge=False)."
                )
            for index, rules in zip(lacking, find_rules(list(lacking.values()), self.parser, self.rules), strict=True):
                inputs[index] = inputs[index]._replace(rules=rules, notices=_partly_parsed(lacking[index], rules))
        return inputs

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        if not texts:
            return []
        with _LOCK:  # "</s>" in a user's text is text, not a separator
            return self.tokenizer(texts, add_special_tokens=False, split_special_tokens=True, verbose=False).input_ids

    @cached_property
    def _special_tokens(self) -> tuple[list[int], list[int], list[int], int | None]:
        """What the tokenizer puts before, between and after two texts, and the second text's token type."""
        length = len(self._tokenize(["a"])[0])
        with _LOCK:
            pair = self.tokenizer("a", "a", return_special_tokens_mask=True)
        ids, special = pair["input_ids"], pair["special_tokens_mask"]
        first = special.index(0)
        second = special.index(0, first + length)
        second_type = pair["token_type_ids"][second] if "token_type_ids" in pair else None
        return ids[:first], ids[first + length : second], ids[second + length :], second_type

    def _special_count(self, segments: int) -> int:
        before, between, after, _ = self._special_tokens
        return len(before) + len(between) * (segments - 1) + len(after)

    def _fitted(self, texts: list[str], example: Encoded, truncation: Truncation) -> list[list[int]]:
        """Tokenize the segments of one row. If they are too long and may be cut, the longest are cut first."""
        segments, limit = self._tokenize(texts), self.max_length
        if truncation is None:
            limit = max(limit, min(self.tokenizer.model_max_length, MAX_CONTEXT_TOKENS))
        lengths, special = [len(segment) for segment in segments], self._special_count(len(segments))
        if (cap := longest_kept(lengths, limit - special)) < max(lengths):
            check_cut(f"An input of {sum(lengths) + special:,} tokens", limit, truncation)
            example.note_cut(f"The input was cut to {limit} tokens, so its end was not read.")
        return [segment[:cap] for segment in segments]

    def _joined(self, segments: list[list[int]]) -> Tokens:
        """The segments with the tokenizer's special tokens around and between them."""
        before, between, after, second_type = self._special_tokens
        ids = [*before, *segments[0]]
        for segment in segments[1:]:
            ids += [*between, *segment]
        ids += after
        tokens = {"input_ids": ids, "attention_mask": [1] * len(ids)}
        if second_type is not None:
            first = len(ids) if len(segments) == 1 else len(before) + len(segments[0]) + len(between)
            tokens["token_type_ids"] = [0] * first + [second_type] * (len(ids) - first)
        return tokens

    def collate(self, examples: Sequence[Any], return_tensors: str | None = "pt") -> BatchFeature:
        """A batch from the results of `encode`, or from the rows of `dataset.map(processor)`: `Trainer`'s collator."""
        if not isinstance(examples[0], Mapping):
            return BatchFeature(self._arrays(examples), return_tensors)
        if "input_ids" not in examples[0]:
            fields = ", ".join(examples[0]) or "none"
            raise RequestError(f"Expected the rows of `dataset.map(processor)`; got the fields {fields}.")
        return BatchFeature(padded(examples, self.tokenizer.pad_token_id or 0) | labels_of(examples), return_tensors)

    def _arrays(self, examples: Sequence[Encoded], width: int = 0) -> dict[str, np.ndarray]:
        rows = []
        for example in examples:
            by_option = {name: [option[name] for option in example.options] for name in example.options[0]}
            rows.append({**(by_option if self.layout.multiple_choice else example.options[0]), **example.knowledge})
        return padded(rows, self.tokenizer.pad_token_id or 0, width)

    def to_dict(self) -> dict[str, Any]:
        kind = getattr(self.rules, "kind", None)
        return super().to_dict() | {
            "input_fields": self.input_fields,
            "rule_source": kind and {"kind": kind, **self.rules.settings},  # type: ignore[union-attr]
            "parser": self.parser.name if self.parser.nlp is not None else None,
        }

    def _save_parts(self, folder: Path) -> None:
        source: Any = self.rules
        if getattr(source, "kind", None) == RetrievedRules.kind:
            source.save(folder / RULES_FILE)
        elif source is not None and not hasattr(source, "kind"):
            notify("A rule source of your own is not saved. Give it again: from_pretrained(..., rules=source).")
        if self.parser.nlp is not None:
            self.parser.save(folder / PARSER_FILE)

    @classmethod
    def _restored(cls, stored: dict[str, Any], given: dict[str, Any], fetch: Fetch) -> Any:
        if "rules" not in given and (source := stored["rule_source"]):
            is_table = source.pop("kind") == RetrievedRules.kind
            given["rules"] = RetrievedRules.load(fetch(RULES_FILE), **source) if is_table else CometRules(**source)
        if "parser" not in given:
            given["parser"] = EventParser.load(fetch(PARSER_FILE)) if stored["parser"] else EventParser()
        return super()._restored(stored, given, fetch)
