"""Raw cases to the paired model's tensors: choose the nearest rules, and tokenize each together with the case."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from transformers.utils import cached_file

from hopsense.core.errors import RequestError
from hopsense.modeling.lengths import Truncation
from hopsense.modeling.mhka.batches import Encoded, unpadded
from hopsense.modeling.mhka.events import EventParser
from hopsense.modeling.mhka.rules import Rule, RuleSource
from hopsense.modeling.mhka.sentence_processing import SentenceProcessor
from hopsense.modeling.mhka.stored_files import read_parts, write_parts
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER
from hopsense.modeling.tokenizer_files import hub_options

from .configuration_paired import CLOSENESS
from .limits import compare, compared, doubt
from .policy import Choice, Policy, embed_ahead, indexed

POLICY_FILE = "policy.safetensors"


@dataclass
class EncodedPairs(Encoded):
    case: str = ""
    chosen: list[Choice] = field(default_factory=list)
    pairs: list[list[tuple[list[int], list[int]]]] = field(default_factory=list)  # ids and types, by rule and option
    closeness: list[Sequence[float]] = field(default_factory=list)
    is_taught: bool = False  # whether the first rule is known to decide


class PairedProcessor(SentenceProcessor):
    """Chooses the few rules that are nearest to a case, and puts each of them before it.

    Args:
        tokenizer, rules, parser, input_format, max_length: As for `MHKAProcessor`.
        knowledge_mode: "paired", or "none" to leave the rules out.
        policy: The rules of every input that brings none, as texts or records. It is saved with the rest.
        max_rules: The most rules that are read for one input.
        sentence_encoder: The model that finds the rules nearest to an input.
    """

    _modes = ("paired", "none")
    _settings = (*SentenceProcessor._settings, "max_rules", "sentence_encoder")
    _auto_name, _file = "processing_paired.PairedProcessor", __file__

    def __init__(
        self,
        tokenizer: Any,
        rules: RuleSource | None = None,
        parser: EventParser | None = None,
        input_format: str = "text",
        knowledge_mode: str = "paired",
        max_length: int = 128,
        policy: Sequence[Any] | None = None,
        max_rules: int = 4,
        sentence_encoder: str = SENTENCE_ENCODER,
    ) -> None:
        if max_rules < 1:
            raise RequestError(f"max_rules must be at least 1; got {max_rules}.")
        super().__init__(tokenizer, rules, parser, input_format, knowledge_mode, max_length)
        self.policy, self.max_rules, self.sentence_encoder = policy, max_rules, sentence_encoder
        self.reads_policies = knowledge_mode == "paired"

    def encode(
        self,
        rows: Sequence[Mapping[str, Any]],
        knowledge: bool = True,
        teach: bool = False,
        *,
        truncation: Truncation = True,
        all_rules: bool = False,
    ) -> list[EncodedPairs]:
        """Tokenize inputs with their rules. With `teach`, for training, a row's `deciding_rule` is always read."""
        sentences = [self.sentences(row) for row in rows]
        rules = self._rules(rows, sentences, knowledge)
        options = [self._option_texts(own) for own in sentences]
        cases = [[" ".join(texts) for texts in own] for own in options]
        shared: dict[int, Policy] = {}  # Rows often hold the very same list.
        for given in rules:
            if id(given) not in shared:
                shared[id(given)] = indexed(given, self.sentence_encoder, 3 * self.max_length)
        embed_ahead([shared[id(given)] for given in rules], cases)
        examples = []
        for row, own, given, texts, case in zip(rows, sentences, rules, options, cases, strict=True):
            policy = shared[id(given)]
            deciding = row.get("deciding_rule") if teach and knowledge and self.reads_policies else None
            example = EncodedPairs(case=" ".join(own.values()), is_taught=bool(deciding))
            example.notices = self._source_notices(row, own, given)
            first = policy.find(deciding) if deciding else None
            example.chosen = policy.choose(case, None if all_rules else self.max_rules, first)
            self._add_tokens(example, texts, truncation)
            examples.append(example)
        return examples

    def choose_rules(self, rows: Sequence[Mapping[str, Any]]) -> list[list[Rule]]:
        """The rules that would be read for each input, the nearest first."""
        return [example.rules for example in self.encode(rows)]

    def _add_tokens(self, example: EncodedPairs, options: list[list[str]], truncation: Truncation) -> None:
        """Each rule has rows of its own, so that a long one takes no room from the others."""

        def tokens(texts: list[str]) -> tuple[list[int], list[int]]:
            return self._with_special_tokens(self._fitted(texts, example, truncation))

        example.input_ids, example.token_type_ids = map(list, zip(*map(tokens, options), strict=True))
        for choice in example.chosen:
            rule = choice.passage
            example.rules.append(choice.rule)
            example.closeness.append(choice.closeness)
            example.pairs.append([tokens([f"{rule}.", *(compared(text, rule) for text in own)]) for own in options])
            example.notices += filter(None, (doubt(text, compare(text, rule)) for own in options for text in own))
            if not choice.is_whole:
                example.note_cut(f"A long rule was read only in its part that is nearest to the case: “{rule}”.")

    def _from_row(self, row: Mapping[str, Any]) -> EncodedPairs:
        example = EncodedPairs(unpadded(row, "input_ids"), unpadded(row, "token_type_ids"))
        names = [name for name in ("input_ids", "token_type_ids", "attention_mask") if f"knowledge_{name}" in row]
        for place, closeness in enumerate(np.asarray(row.get("knowledge_closeness", ())).tolist()):
            rule = {name: row[f"knowledge_{name}"][place] for name in names}
            example.pairs.append(list(zip(unpadded(rule, "input_ids"), unpadded(rule, "token_type_ids"), strict=True)))
            example.closeness.append(closeness)
        return example

    def _arrays(self, examples: Sequence[EncodedPairs], width: int = 1) -> dict[str, np.ndarray]:
        batch = super()._arrays(examples, width)
        if not self.reads_policies:
            return batch
        width = max((len(ids) for example in examples for rule in example.pairs for ids, _ in rule), default=0)
        options = max(len(example.input_ids) for example in examples)
        size = len(examples), max(1, *(len(example.pairs) for example in examples)), options, max(width, 1)
        ids, types, mask = (np.full(size, fill, np.int64) for fill in (self.tokenizer.pad_token_id or 0, 0, 0))
        closeness = np.zeros((*size[:2], CLOSENESS), np.float32)
        for row, example in enumerate(examples):
            for rule, pairs in enumerate(example.pairs):
                closeness[row, rule] = example.closeness[rule]
                for option, (own_ids, own_types) in enumerate(pairs):
                    place = row, rule, option, slice(len(own_ids))
                    ids[place], types[place], mask[place] = own_ids, own_types, 1
        batch |= {"knowledge_input_ids": ids, "knowledge_attention_mask": mask, "knowledge_closeness": closeness}
        if "token_type_ids" in batch:
            batch["knowledge_token_type_ids"] = types
        if any(example.is_taught for example in examples):
            batch["deciding_index"] = np.array([0 if example.is_taught else -100 for example in examples])
        return batch

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"has_policy": self.policy is not None}

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> list[str]:
        if self.policy is not None:
            write_parts(Path(save_directory, POLICY_FILE), rules=json.dumps(self.policy).encode())
        return super().save_pretrained(save_directory, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, **kwargs: Any) -> Any:
        name, hub = str(pretrained_model_name_or_path), hub_options(kwargs)
        processor = super().from_pretrained(name, **kwargs)
        if "policy" in kwargs:
            processor.policy = kwargs["policy"]
        elif cls.get_processor_dict(name, **hub)[0].get("has_policy"):
            processor.policy = json.loads(*read_parts(cached_file(name, POLICY_FILE, **hub), "rules"))
        return processor
