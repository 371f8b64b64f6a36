"""Raw cases to the paired model's tensors: choose the nearest rules, and tokenize each together with the case."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hopsense.core.errors import RequestError
from hopsense.modeling.mhka.batches import Encoded, Tokens
from hopsense.modeling.mhka.rules import Rule
from hopsense.modeling.mhka.sentence_processing import SentenceProcessor
from hopsense.modeling.mhka.stored_files import read_parts, write_parts
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER
from hopsense.modeling.wrapper_processor import Fetch, Truncation

from .configuration_paired import CLOSENESS
from .limits import compare, compared, doubt
from .policy import Choice, embed_ahead, indexed

POLICY_FILE = "policy.safetensors"


@dataclass
class EncodedPairs(Encoded):
    case: str = ""
    chosen: list[Choice] = field(default_factory=list)


@dataclass(eq=False, repr=False, kw_only=True)
class PairedProcessor(SentenceProcessor):
    """Chooses the few rules that are nearest to a case, and puts each of them before it.

    Args:
        tokenizer, rules, parser, input_format, max_length: As for `MHKAProcessor`.
        knowledge_mode: "paired", the default, or "none" to leave the rules out.
        policy: The rules of every input that brings none, as texts or records. It is saved with the rest.
        max_rules: The most rules that are read for one input.
        sentence_encoder: The model that finds the rules nearest to an input.
    """

    policy: Any = None
    max_rules: int = 4
    sentence_encoder: str = SENTENCE_ENCODER

    _modes = ("paired", "none")
    _auto_name, _file = "processing_paired.PairedProcessor", __file__

    def __post_init__(self) -> None:
        if self.max_rules < 1:
            raise RequestError(f"max_rules must be at least 1; got {self.max_rules}.")
        super().__post_init__()
        self.reads_policies = self.knowledge_mode == "paired"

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
        inputs = self._inputs(rows, knowledge)
        options = [given.layout.texts(given.sentences) for given in inputs]
        cases = [[" ".join(texts) for texts in own] for own in options]
        distinct = {id(given.rules): given.rules for given in inputs}  # Rows often hold the very same list.
        shared = {key: indexed(rules, self.sentence_encoder, 3 * self.max_length) for key, rules in distinct.items()}
        policies = [shared[id(given.rules)] for given in inputs]
        embed_ahead(policies, cases)
        teach, examples = teach and knowledge and self.reads_policies, []
        for row, given, policy, texts, case in zip(rows, inputs, policies, options, cases, strict=True):
            first = policy.find(row["deciding_rule"]) if teach and row.get("deciding_rule") else None
            example = EncodedPairs(case=" ".join(given.sentences.values()), notices=given.notices)
            example.chosen = policy.choose(case, None if all_rules else self.max_rules, first)
            self._add_tokens(example, texts, truncation)
            if teach:
                example.knowledge["deciding_index"] = -100 if first is None else 0
            examples.append(example)
        return examples

    def choose_rules(self, rows: Sequence[Mapping[str, Any]]) -> list[list[Rule]]:
        """The rules that would be read for each input, the nearest first."""
        return [example.rules for example in self.encode(rows)]

    def _add_tokens(self, example: EncodedPairs, options: list[list[str]], truncation: Truncation) -> None:
        """Each rule has rows of its own, so that a long one takes no room from the others."""

        def tokens(texts: list[str]) -> Tokens:
            return self._joined(self._fitted(texts, example, truncation))

        example.options, pairs = list(map(tokens, options)), []
        for choice in example.chosen:
            rule = choice.passage
            example.rules.append(choice.rule)
            pairs.append([tokens([f"{rule}.", *(compared(text, rule) for text in own)]) for own in options])
            example.notices += filter(None, (doubt(text, compare(text, rule)) for own in options for text in own))
            if not choice.is_whole:
                example.note_cut(f"A long rule was read only in its part that is nearest to the case: “{rule}”.")
        if self.reads_policies:  # An input without rules gets one that is all padding.
            for name in example.options[0]:
                rows = [[pair[name] for pair in own] for own in pairs]
                example.knowledge[f"knowledge_{name}"] = rows or [[[] for _ in options]]
            closeness = [choice.closeness for choice in example.chosen]
            example.knowledge["knowledge_closeness"] = closeness or [[0.0] * CLOSENESS]

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"has_policy": self.policy is not None}

    def _save_parts(self, folder: Path) -> None:
        super()._save_parts(folder)
        if self.policy is not None:
            write_parts(folder / POLICY_FILE, rules=json.dumps(self.policy).encode())

    @classmethod
    def _restored(cls, stored: dict[str, Any], given: dict[str, Any], fetch: Fetch) -> Any:
        if "policy" not in given and stored.get("has_policy"):
            given["policy"] = json.loads(*read_parts(fetch(POLICY_FILE), "rules"))
        return super()._restored(stored, given, fetch)
