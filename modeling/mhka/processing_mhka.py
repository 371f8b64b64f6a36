"""Raw sentences to MHKA's tensors: find the rules, lay out the context, tokenize both."""

import copy
import json
import logging
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from transformers import BatchFeature, ProcessorMixin
from transformers.utils import cached_file

from hopsense.modeling.policy.amounts import compared
from hopsense.modeling.policy.policy import Choice, Policy, embed_ahead, indexed

from .batches import BatchShape, Encoded, as_arrays, from_row, labels_of
from .comet import CometRules
from .events import EventParser
from .input_formats import INPUT_FORMATS, InputFormat
from .retrieval import SENTENCE_ENCODER, RetrievedRules
from .rules import MAX_CHARACTERS, Rule, RuleSource, as_rule, find_rules, in_reading_order, render_rule
from .stored_files import FORMAT_VERSION, PAIRED_VERSION, check_version, load_tokenizer, read_parts, write_parts

logger = logging.getLogger(__name__)

KNOWLEDGE_MODES = ("attention", "joint", "none", "paired")
POLICY_FILE = "policy.safetensors"
RULES_FILE = "rules.safetensors"
PARSER_FILE = "parser.safetensors"
_SETTINGS = ("input_format", "knowledge_mode", "max_length", "max_knowledge_length")
_PAIRED_SETTINGS = ("max_rules", "sentence_encoder")
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "token", "revision", "subfolder")
_PADDINGS = (True, "longest", "max_length", False, "do_not_pad")
_LOCK = threading.Lock()  # a tokenizer's settings are shared state


@dataclass
class _Piece:
    """A rule's tokens, after those of its event if it is that event's first."""

    rule: Rule
    heading: list[int]
    ids: list[int]

    def __len__(self) -> int:
        return len(self.heading) + len(self.ids)


def _cap(lengths: Sequence[int], budget: int) -> int:
    """The greatest length to which the longest parts can be cut so that all fit in the budget."""
    for shorter, length in enumerate(sorted(lengths)):
        if length > (share := budget // (len(lengths) - shorter)):
            return max(share, 0)
        budget -= length
    return max(lengths, default=0)


def _within(pieces: list[_Piece], cap: int) -> list[_Piece]:
    return pieces[: int(np.searchsorted(np.cumsum([len(piece) for piece in pieces]), cap, side="right"))]


def _check_length(max_length: int, tokenizer: Any) -> None:
    if not 8 <= max_length <= tokenizer.model_max_length:
        raise ValueError(f"max_length must be from 8 to {tokenizer.model_max_length}; got {max_length}.")


class MHKAProcessor(ProcessorMixin):
    """Turns sentences, and the rules that they carry or that a source finds for them, into model inputs.

    Args:
        tokenizer: The context encoder's. It also reads the rules.
        rules: A callable from events to records of event, dimension and inference. Without one, inputs bring rules.
        parser: Finds the events. By default, spaCy's English model if it is installed.
        input_format: A key of `INPUT_FORMATS`, which fixes the fields of an input.
        knowledge_mode: "attention" gives the rules to the knowledge encoder, "joint" puts them before the text in the
            context, "paired" puts each of a few chosen ones before the text, and "none" leaves them out.
        max_length: The most context tokens. The longest segments are cut first.
        max_knowledge_length: The most rule tokens for one option. The sentences with the most rules lose some first.
        policy: For "paired": the rules of every input that brings none, as texts or records. It is saved with the rest.
        max_rules: For "paired": the most rules that are read for one input.
        sentence_encoder: For "paired": the model that finds the rules nearest to an input.
    """

    _auto_class = "AutoProcessor"

    def __init__(
        self,
        tokenizer: Any,
        rules: RuleSource | None = None,
        parser: EventParser | None = None,
        input_format: str = "text",
        knowledge_mode: str = "attention",
        max_length: int = 128,
        max_knowledge_length: int = 1024,
        policy: Sequence[Any] | None = None,
        max_rules: int = 4,
        sentence_encoder: str = SENTENCE_ENCODER,
    ) -> None:
        if input_format not in INPUT_FORMATS:
            raise ValueError(f"input_format must be one of {', '.join(INPUT_FORMATS)}; got {input_format!r}.")
        if knowledge_mode not in KNOWLEDGE_MODES:
            raise ValueError(f"knowledge_mode must be one of {', '.join(KNOWLEDGE_MODES)}; got {knowledge_mode!r}.")
        if rules is not None and not callable(rules):
            raise ValueError(f"rules must be a callable from events to rule records; got {rules!r:.200}.")
        _check_length(max_length, tokenizer)
        if max_rules < 1:
            raise ValueError(f"max_rules must be at least 1; got {max_rules}.")
        if policy is not None and knowledge_mode != "paired":
            raise ValueError(f"A policy needs knowledge_mode='paired'; got {knowledge_mode!r}.")
        super().__init__(tokenizer)
        self.policy, self.max_rules, self.sentence_encoder = policy, max_rules, sentence_encoder
        self.rules = rules
        self.parser = parser or (EventParser() if rules is None else EventParser.installed())
        self.input_format = input_format
        self.knowledge_mode = knowledge_mode
        self.max_length = max_length
        self.max_knowledge_length = max_knowledge_length

    @property
    def reads_policies(self) -> bool:
        """Whether rules are plain words, of which a few are chosen and read with the case."""
        return self.knowledge_mode == "paired"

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
        truncation: bool | str | None = True,
        max_length: int | None = None,
        **columns: Any,
    ) -> BatchFeature:
        """A padded batch. Give each input field, and `rules` if you have them, for one example or as lists.

        Other columns are ignored, so `processor(**dataset[:8])` works.

        Args:
            text: The field of that name. Or, as `dataset.map` gives them, all the columns of a row or a batch: the
                result is then columns for `collate`.
            padding: To the longest text, or with "max_length" to the limit. False gives columns for `collate` if
                `return_tensors` is None; tensors are always padded.
            truncation: False refuses an input that would have to be shortened.
            max_length: The most context tokens, for this call.
        """
        if padding not in _PADDINGS:
            raise ValueError(f"`padding` must be one of {_PADDINGS}; got {padding!r}.")
        processor = self
        if max_length is not None:
            _check_length(max_length, self.tokenizer)
            processor = copy.copy(self)
            processor.max_length = max_length
        is_mapped = isinstance(text, Mapping)
        rows, batched = self._rows((dict(text) if is_mapped else {"text": text, "text_pair": text_pair}) | columns)
        encoded = processor.encode(rows, knowledge=knowledge)
        processor.warn_shortened(sum(example.shortened for example in encoded), len(encoded), truncation)
        if is_mapped or (padding in (False, "do_not_pad") and return_tensors is None):
            rows = [{name: array[0].tolist() for name, array in self._arrays([one]).items()} for one in encoded]
            return BatchFeature({name: [row[name] for row in rows] for name in rows[0]} if batched else rows[0])
        width = processor.max_length if padding == "max_length" else 1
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
            raise ValueError(f"Every field needs one entry for each example, and one example at least; got {sizes}.")
        return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)], True

    def warn_shortened(self, count: int, total: int, truncation: bool | str | None = True) -> None:
        limits = f"{self.max_length} tokens of text and {self.max_knowledge_length} of rules"
        if count and truncation in (False, "do_not_truncate"):
            raise ValueError(f"{count} of {total} inputs would not fit {limits}. Raise them, or pass truncation=True.")
        if count:
            logger.warning(f"{count} of {total} inputs were shortened to fit {limits}.")

    def _check_fields(self, row: Any) -> None:
        ways = self.input_fields, self.layout.columns  # choices come as a list, or each in a field
        if not isinstance(row, Mapping) or not any(set(fields) <= set(row) for fields in ways):
            got = ", ".join(map(str, row)) or "none" if isinstance(row, Mapping) else f"{row!r:.200}"
            raise ValueError(f"An input to this model has the fields {', '.join(self.input_fields)}; got {got}.")

    def sentences(self, row: Mapping[str, Any]) -> dict[str, str]:
        """An input's sentences by field, checked, without the blank ones."""
        self._check_fields(row)
        row, sentences = self.layout.spread(row), {}
        for name in self.layout.for_row(row).readers:
            text = "" if row.get(name) is None else row[name]
            if not isinstance(text, str):
                raise ValueError(f"{name} must be text; got {text!r:.200}.")
            if len(text) > MAX_CHARACTERS:
                raise ValueError(f"{name} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
            if text := text.strip():
                sentences[name] = text
        return sentences

    def encode(self, rows: Sequence[Mapping[str, Any]], knowledge: bool = True, teach: bool = False) -> list[Encoded]:
        """Tokenize inputs. With `teach`, for training on paired rules, a row's `deciding_rule` is always read."""
        sentences = [self.sentences(row) for row in rows]
        rules = self._rules(rows, sentences, knowledge)
        if not self.reads_policies:
            return [self._encode(row, given) for row, given in zip(sentences, rules, strict=True)]
        deciding = [row.get("deciding_rule") if teach and knowledge else None for row in rows]
        chosen = self._choose(sentences, rules, deciding)
        return [self._encode_pairs(*parts) for parts in zip(sentences, chosen, map(bool, deciding), strict=True)]

    def choose_rules(self, rows: Sequence[Mapping[str, Any]]) -> list[list[Rule]]:
        """For paired rules: those that would be read for each input, the nearest first."""
        sentences = [self.sentences(row) for row in rows]
        chosen = self._choose(sentences, self._rules(rows, sentences, True), [None] * len(rows))
        return [[choice.rule for choice in own] for own in chosen]

    def _choose(self, sentences: list[dict[str, str]], rules: list[Any], deciding: list[Any]) -> list[list[Choice]]:
        shared: dict[int, Policy] = {}  # rows often hold the very same list
        for given in rules:
            if id(given) not in shared:
                shared[id(given)] = indexed(given, self.sentence_encoder, 3 * self.max_length)
        policies = [shared[id(given)] for given in rules]
        cases = [[" ".join(texts) for texts in self._option_texts(row)] for row in sentences]
        embed_ahead(policies, cases)
        return [
            policy.choose(own, self.max_rules, policy.find(text) if text else None)
            for policy, own, text in zip(policies, cases, deciding, strict=True)
        ]

    def _option_texts(self, sentences: dict[str, str]) -> list[list[str]]:
        """For each option, its segments that are not blank."""
        layout = self.layout.for_row(sentences)
        return [
            [text for names in layout.segments(option) if (text := " ".join(filter(None, map(sentences.get, names))))]
            or [""]
            for option in range(len(layout.options))
        ]

    def _encode_pairs(self, sentences: dict[str, str], chosen: list[Choice], is_taught: bool) -> Encoded:
        """Each rule has rows of its own, so a long one takes no room from the others."""
        example, options = self._encode(sentences, []), self._option_texts(sentences)
        example.case, example.chosen, example.is_taught = " ".join(sentences.values()), chosen, is_taught
        for choice in chosen:
            example.rules.append(choice.rule)
            example.closeness.append(choice.closeness)
            example.pairs.append([])
            for texts in options:
                segments = self._tokenize([f"{choice.passage}.", *(compared(text, choice.passage) for text in texts)])
                cap = _cap([len(segment) for segment in segments], self._room(len(segments)))
                example.shortened |= not choice.is_whole or any(len(segment) > cap for segment in segments)
                example.pairs[-1].append(self._with_special_tokens([segment[:cap] for segment in segments]))
        return example

    def _rules(self, rows: Sequence[Mapping[str, Any]], sentences: list[dict[str, str]], knowledge: bool) -> list[Any]:
        """A row whose `rules` is missing or None gets the policy, or the source's. An empty list means no rules."""
        rules: list[Any] = [row.get("rules") if knowledge and self.knowledge_mode != "none" else [] for row in rows]
        rules = [self.policy if given is None else given for given in rules]
        if lacking := [index for index, given in enumerate(rules) if given is None]:
            if self.rules is None:
                raise ValueError(
                    "This processor has no rule source, so each input needs `rules`: a list of records, which may be "
                    "empty. Or turn the knowledge off (knowledge=False)."
                )
            found = find_rules([sentences[index] for index in lacking], self.parser, self.rules)
            for index, row_rules in zip(lacking, found, strict=True):
                rules[index] = row_rules
        return rules

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        if not texts:
            return []
        with _LOCK:  # "</s>" in a user's text is text, not a separator
            return self.tokenizer(texts, add_special_tokens=False, split_special_tokens=True, verbose=False).input_ids

    def rules_by_sentence(self, given: Any, layout: InputFormat | None = None) -> dict[str, list[Rule]]:
        """An input's rules, checked, with shared sentences first. A rule that names none is about the whole input."""
        if not isinstance(given, list | tuple):
            raise ValueError(f"rules must be a list of rule records; got {given!r:.200}.")
        layout = layout or self.layout
        readers = {"": 0, **layout.readers}
        groups: dict[str, list[Rule]] = {name: [] for name in sorted(readers, key=readers.__getitem__)}
        for rule in map(as_rule, given):
            if rule["sentence"] in groups:
                groups[rule["sentence"]].append(rule)
            elif rule["sentence"] not in layout.columns and not layout.is_choice(rule["sentence"]):
                raise ValueError(
                    f"A rule's sentence names an input field ({', '.join(layout.readers)}); "
                    f"got {rule['sentence']!r:.200}."
                )
            if (size := sum(map(len, rule.values()))) > MAX_CHARACTERS:
                raise ValueError(f"A rule has {size:,} characters, and the limit is {MAX_CHARACTERS:,}.")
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

    def _room(self, segments: int) -> int:
        before, between, after, _ = self._special_tokens
        return self.max_length - len(before) - len(between) * (segments - 1) - len(after)

    def _with_special_tokens(self, segments: list[list[int]]) -> tuple[list[int], list[int]]:
        before, between, after, second_type = self._special_tokens
        ids = [*before, *segments[0]]
        for segment in segments[1:]:
            ids += [*between, *segment]
        ids += after
        first = len(ids) if len(segments) == 1 else len(before) + len(segments[0]) + len(between)
        return ids, [0] * first + [second_type or 0] * (len(ids) - first)

    def _encode(self, sentences: dict[str, str], rules: Any) -> Encoded:
        example, layout = Encoded([], []), self.layout.for_row(sentences)
        pieces = self._pieces(self.rules_by_sentence(rules, layout))
        readers = {"": 0, **layout.readers}
        joint = self.knowledge_mode == "joint"
        sizes = {name: sum(map(len, group)) for name, group in pieces.items()}
        contexts, rule_cap = [], max(sizes.values())
        for option, texts in enumerate(self._option_texts(sentences)):
            segments = self._tokenize(texts)
            cap = _cap([len(segment) for segment in segments], self._room(len(segments)))
            example.shortened |= any(len(segment) > cap for segment in segments)
            contexts.append([segment[:cap] for segment in segments])
            room = self._room(len(segments) + 1) - sum(map(len, contexts[-1])) if joint else self.max_knowledge_length
            read = [size for name, size in sizes.items() if readers[name] in (0, option + 1)]
            if sum(read) > room:
                rule_cap = min(rule_cap, _cap(read, room))
        example.shortened |= rule_cap < max(sizes.values())

        ids, option_ids = [], []
        for name, group in pieces.items():
            for piece in _within(group, rule_cap):
                ids += piece.heading + piece.ids
                option_ids += [readers[name]] * len(piece)
                example.rules.append(piece.rule)
                example.rule_spans.append((len(ids) - len(piece.ids), len(ids)))
        for option, segments in enumerate(contexts, 1):
            own = [token for token, reader in zip(ids, option_ids, strict=True) if joint and reader in (0, option)]
            input_ids, token_type_ids = self._with_special_tokens([own, *segments] if own else segments)
            example.input_ids.append(input_ids)
            example.token_type_ids.append(token_type_ids)
        if not joint:
            example.knowledge_input_ids, example.knowledge_option_ids = ids, option_ids
        return example

    def collate(self, examples: Sequence[Any], return_tensors: str | None = "pt") -> BatchFeature:
        """A batch from the results of `encode`, or from the rows of `dataset.map(processor)`: `Trainer`'s collator."""
        if not isinstance(examples[0], Mapping):
            return BatchFeature(self._arrays(examples), return_tensors)
        return BatchFeature(self._arrays([from_row(row) for row in examples]) | labels_of(examples), return_tensors)

    def pad(self, examples: Sequence[Any], return_tensors: str | None = "pt") -> BatchFeature:
        return self.collate(examples, return_tensors)

    def _arrays(self, examples: Sequence[Encoded], width: int = 1) -> dict[str, np.ndarray]:
        pad_id, has_types = self.tokenizer.pad_token_id or 0, self._special_tokens[-1] is not None
        return as_arrays(
            examples, BatchShape(pad_id, has_types, self.layout.multiple_choice, self.knowledge_mode), width
        )

    def __getstate__(self) -> dict[str, Any]:
        """Without what use has left behind, so that `datasets` gets the same hash each time."""
        return {name: value for name, value in vars(self).items() if name != "_special_tokens"}

    def to_dict(self) -> dict[str, Any]:
        """The settings alone. The table and the parser have files of their own."""
        kind = getattr(self.rules, "kind", None)
        is_later = self.reads_policies or getattr(self.rules, "votes", False)
        paired = {name: getattr(self, name) for name in _PAIRED_SETTINGS} | {"has_policy": self.policy is not None}
        return {
            "processor_class": type(self).__name__,
            "auto_map": {"AutoProcessor": "processing_mhka.MHKAProcessor"},
            "format_version": PAIRED_VERSION if is_later else FORMAT_VERSION,
            **(paired if self.reads_policies else {}),
            **{name: getattr(self, name) for name in _SETTINGS},
            "input_fields": self.input_fields,
            "rule_source": kind and {"kind": kind, **self.rules.settings},  # type: ignore[union-attr]
            "parser": self.parser.name if self.parser.nlp is not None else None,
        }

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> list[str]:
        """Write the tokenizer, the settings, the policy, the retrieval table and the spaCy pipeline."""
        folder = Path(save_directory)
        folder.mkdir(parents=True, exist_ok=True)
        source: Any = self.rules
        if getattr(source, "kind", None) == RetrievedRules.kind:
            source.save(folder / RULES_FILE)
        elif source is not None and not hasattr(source, "kind"):
            logger.warning("A rule source of your own is not saved. Give it again: from_pretrained(..., rules=source).")
        if self.policy is not None:
            write_parts(folder / POLICY_FILE, rules=json.dumps(self.policy).encode())
        if self.parser.nlp is not None:
            self.parser.save(folder / PARSER_FILE)
        return super().save_pretrained(str(folder), **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, **kwargs: Any) -> Self:
        """Load a checkpoint's processor. Any argument of the constructor replaces the stored one."""
        name = str(pretrained_model_name_or_path)
        hub = {key: kwargs[key] for key in _HUB_OPTIONS if kwargs.get(key) is not None}
        stored, _ = cls.get_processor_dict(name, **hub)
        if "input_format" not in stored:
            raise ValueError(f"{name} holds no MHKA processor. Give the folder or repository of an MHKA checkpoint.")
        is_later = stored.get("knowledge_mode") == "paired" or "votes" in (stored.get("rule_source") or ())
        check_version(stored["format_version"], name, PAIRED_VERSION if is_later else FORMAT_VERSION)
        arguments = {key: kwargs.get(key, stored[key]) for key in _SETTINGS}
        arguments |= {key: stored[key] for key in _PAIRED_SETTINGS if key in stored}
        given = ("tokenizer", "rules", "parser", "policy", *_PAIRED_SETTINGS)
        arguments |= {key: kwargs[key] for key in given if key in kwargs}
        if "policy" not in arguments and stored.get("has_policy") and arguments["knowledge_mode"] == "paired":
            arguments["policy"] = json.loads(*read_parts(cached_file(name, POLICY_FILE, **hub), "rules"))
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
