"""What the processors of MHKA and of the paired model share: an input's sentences, its rules, and their tokens."""

import copy
import threading
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np
from transformers import BatchFeature, ProcessorMixin
from transformers.utils import cached_file

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.notices import notify
from hopsense.core.versions import check_version
from hopsense.modeling.lengths import Truncation, check_cut, wants_columns
from hopsense.modeling.remote_code import save_code
from hopsense.modeling.tokenizer_files import hub_options, load_tokenizer
from hopsense.modeling.wrapping import FORMAT_VERSION

from .batches import Encoded, Tokens, labels_of, longest_kept, padded
from .classifier import MAX_CONTEXT_TOKENS
from .comet import CometRules
from .events import MAX_EVENTS, MAX_PARSED_CHARACTERS, EventParser
from .input_formats import INPUT_FORMATS, InputFormat
from .retrieval import RetrievedRules
from .rules import MAX_CHARACTERS, Rule, RuleSource, find_rules
from .stored_files import is_paired, paired_class

RULES_FILE = "rules.safetensors"
PARSER_FILE = "parser.safetensors"
_LOCK = threading.Lock()  # A tokenizer's settings are shared state.


def _check_length(max_length: int, tokenizer: Any) -> None:
    if not 8 <= max_length <= tokenizer.model_max_length:
        raise RequestError(f"max_length must be from 8 to {tokenizer.model_max_length}; got {max_length}.")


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


class SentenceProcessor(ProcessorMixin):
    """A subclass adds `encode`, which turns inputs into `Encoded` examples and so decides how the rules are read."""

    reads_policies = False  # Whether rules are plain words, of which a few are chosen and read with the case.
    policy: Sequence[Any] | None = None  # The rules of every input that brings none.
    _modes: ClassVar[tuple[str, ...]]  # The first is the default.
    _settings: ClassVar[tuple[str, ...]] = ("input_format", "knowledge_mode", "max_length")
    _auto_name: ClassVar[str]
    _file: ClassVar[str]

    def __init__(
        self,
        tokenizer: Any,
        rules: RuleSource | None = None,
        parser: EventParser | None = None,
        input_format: str = "text",
        knowledge_mode: str | None = None,
        max_length: int = 128,
    ) -> None:
        knowledge_mode = knowledge_mode or self._modes[0]
        if input_format not in INPUT_FORMATS:
            raise RequestError(f"input_format must be one of {', '.join(INPUT_FORMATS)}; got {input_format!r}.")
        if knowledge_mode not in self._modes:
            other = " PairedProcessor reads paired rules." * (knowledge_mode == "paired")
            raise RequestError(
                f"knowledge_mode must be one of {', '.join(self._modes)}; got {knowledge_mode!r}.{other}"
            )
        if rules is not None and not callable(rules):
            raise RequestError(f"rules must be a callable from events to rule records; got {rules!r:.200}.")
        _check_length(max_length, tokenizer)
        super().__init__(tokenizer)
        self.rules = rules
        self.parser = parser or (EventParser() if rules is None else EventParser.installed())
        self.input_format = input_format
        self.knowledge_mode = knowledge_mode
        self.max_length = max_length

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
            _check_length(max_length, self.tokenizer)
            processor = copy.copy(self)
            processor.max_length, truncation = max_length, truncation is None or truncation
        rows, batched = self._rows((dict(text) if is_mapped else {"text": text, "text_pair": text_pair}) | columns)
        encoded = processor.encode(rows, knowledge, truncation=truncation)
        if count := sum(example.shortened for example in encoded):
            limit = f"{processor.max_length} tokens of text"
            notify(f"{count} of {len(encoded)} inputs were shortened, in their rules or to {limit}.")
        if wants_columns(padding, return_tensors) or is_mapped:
            rows = [{name: array[0].tolist() for name, array in self._arrays([one]).items()} for one in encoded]
            return BatchFeature({name: [row[name] for row in rows] for name in rows[0]} if batched else rows[0])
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

    def __getstate__(self) -> dict[str, Any]:
        """Leave out what use has left behind, so that `datasets` gets the same hash each time."""
        return {name: value for name, value in vars(self).items() if name != "_special_tokens"}

    def to_dict(self) -> dict[str, Any]:
        """The settings alone. The table and the parser have files of their own."""
        kind = getattr(self.rules, "kind", None)
        return {
            "processor_class": type(self).__name__,
            "auto_map": {"AutoProcessor": self._auto_name},
            "format_version": FORMAT_VERSION,
            **{name: getattr(self, name) for name in self._settings},
            "input_fields": self.input_fields,
            "rule_source": kind and {"kind": kind, **self.rules.settings},  # type: ignore[union-attr]
            "parser": self.parser.name if self.parser.nlp is not None else None,
        }

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> list[str]:
        """Write the tokenizer, the settings, the code, the retrieval table and the spaCy pipeline."""
        folder = Path(save_directory)
        save_code(self._file, folder)
        source: Any = self.rules
        if getattr(source, "kind", None) == RetrievedRules.kind:
            source.save(folder / RULES_FILE)
        elif source is not None and not hasattr(source, "kind"):
            notify("A rule source of your own is not saved. Give it again: from_pretrained(..., rules=source).")
        if self.parser.nlp is not None:
            self.parser.save(folder / PARSER_FILE)
        return super().save_pretrained(str(folder), **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, **kwargs: Any) -> Any:
        """Load a checkpoint's processor. Any argument of the constructor replaces the stored one.

        A paired model's checkpoint always gives a `PairedProcessor`.
        """
        name, hub = str(pretrained_model_name_or_path), hub_options(kwargs)
        stored, _ = cls.get_processor_dict(name, **hub)
        if "input_format" not in stored:
            raise RequestError(f"{name} holds no MHKA processor. Give the folder or repository of an MHKA checkpoint.")
        if is_paired(stored) and "paired" not in cls._modes:
            return paired_class("PairedProcessor").from_pretrained(name, **kwargs)
        check_version(stored["format_version"], FORMAT_VERSION, name)
        arguments = {key: value for key, value in (stored | kwargs).items() if key in cls._settings}
        arguments |= {key: kwargs[key] for key in ("tokenizer", "rules", "parser") if key in kwargs}
        if "tokenizer" not in arguments:
            trust = kwargs.get("trust_remote_code") or False
            arguments["tokenizer"] = load_tokenizer(name, trust_remote_code=trust, **hub)
        if "rules" not in arguments and (source := stored["rule_source"]):
            if source.pop("kind") == RetrievedRules.kind:
                arguments["rules"] = RetrievedRules.load(cached_file(name, RULES_FILE, **hub), **source)
            else:
                arguments["rules"] = CometRules(**source)
        if "parser" not in arguments:
            parser_file = cached_file(name, PARSER_FILE, **hub) if stored["parser"] else None
            arguments["parser"] = EventParser.load(parser_file) if parser_file else EventParser()
        return cls(**arguments)
