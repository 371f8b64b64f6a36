"""Raw sentences to MHKA's tensors: find the rules, lay out the context, and tokenize both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.wrapper_processor import Fetch, Truncation, check_cut

from .batches import Encoded, longest_kept
from .input_formats import InputFormat
from .rules import MAX_CHARACTERS, Rule, as_rule, in_reading_order, render_rule
from .sentence_processing import Input, SentenceProcessor
from .stored_files import is_paired, paired_class


@dataclass
class EncodedRules(Encoded):
    rule_spans: list[tuple[int, int]] = field(default_factory=list)  # Where each lies among the knowledge tokens.


@dataclass(eq=False, repr=False, kw_only=True)
class MHKAProcessor(SentenceProcessor):
    """Turns sentences, and the rules that they carry or that a source finds for them, into model inputs.

    Args:
        tokenizer: The context encoder's. It also reads the rules.
        rules: A callable from events to records of event, dimension and inference. Without one, inputs bring rules.
        parser: Finds the events. By default, it is spaCy's English model if that is installed.
        input_format: A key of `INPUT_FORMATS`, which fixes the fields of an input. The default is "text".
        knowledge_mode: "attention", the default, gives the rules to the knowledge encoder, "joint" puts them before the
            text in the context, and "none" leaves them out.
        max_length: The context tokens that `truncation=True` keeps, 128 by default. The longest segments are cut first.
        max_knowledge_length: The most rule tokens for one option. The sentences with the most rules lose some first.

    Example:
        >>> from transformers import AutoTokenizer
        >>> processor = MHKAProcessor(AutoTokenizer.from_pretrained("FacebookAI/roberta-base"))
        >>> batch = processor("Priya broke a laptop.", rules=["Priya feels upset"])
    """

    max_knowledge_length: int = 1024

    _modes = ("attention", "joint", "none")
    _auto_name, _file = "processing_mhka.MHKAProcessor", __file__

    @classmethod
    def _restored(cls, stored: dict[str, Any], given: dict[str, Any], fetch: Fetch) -> Any:
        """A paired model's checkpoint always gives a `PairedProcessor`."""
        if is_paired(stored):
            return paired_class("PairedProcessor")._restored(stored, given, fetch)
        return super()._restored(stored, given, fetch)

    def encode(
        self, rows: Sequence[Mapping[str, Any]], knowledge: bool = True, *, truncation: Truncation = True
    ) -> list[EncodedRules]:
        """Tokenize inputs with their rules, for `collate`."""
        inputs = zip(rows, self._inputs(rows, knowledge), strict=True)
        return [self._encode(given, row.get("rules") is not None, truncation) for row, given in inputs]

    def _pieces(self, rules: list[Rule]) -> list[tuple[Rule, list[int], list[int]]]:
        """Each rule with the tokens of its event, if it is that event's first, and with its own."""
        texts, previous = [], None
        for rule in rules:
            opens_event = rule["event"] and (rule["sentence"], rule["event"]) != previous
            texts += [f" {rule['event']}:" if opens_event else "", f" {render_rule(rule)};"]
            previous = rule["sentence"], rule["event"]
        ids = self._tokenize(texts)
        return list(zip(rules, ids[::2], ids[1::2], strict=True))

    def _encode(self, given: Input, has_own_rules: bool, truncation: Truncation) -> EncodedRules:
        example, readers = EncodedRules(notices=given.notices), {"": 0, **given.layout.readers}
        pieces = self._pieces(_ordered(given.rules, given.layout))
        contexts = [self._fitted(texts, example, truncation) for texts in given.layout.texts(given.sentences)]
        joint = self.knowledge_mode == "joint"
        limit = self.max_length if joint else self.max_knowledge_length

        sizes = Counter[str]()
        for rule, heading, body in pieces:
            sizes[rule["sentence"]] += len(heading) + len(body)
        cap = sizes.total()  # The most tokens that the rules of one sentence may take.
        for option, segments in enumerate(contexts, 1):
            room = limit - (self._special_count(len(segments) + 1) + sum(map(len, segments)) if joint else 0)
            read = [size for name, size in sizes.items() if readers[name] in (0, option)]
            if sum(read) > room:
                cap = min(cap, longest_kept(read, room))

        ids, option_ids, used = [], [], Counter[str]()
        for rule, heading, body in pieces:
            used[rule["sentence"]] += len(heading) + len(body)
            if used[rule["sentence"]] <= cap:
                ids += heading + body
                option_ids += [readers[rule["sentence"]]] * (len(heading) + len(body))
                example.rules.append(rule)
                example.rule_spans.append((len(ids) - len(body), len(ids)))
        if (kept := len(example.rules)) < len(pieces):
            # A source's rules are only suggestions, whereas the caller's own must not be dropped unasked.
            if truncation is not None or has_own_rules:
                check_cut(f"An input's list of {len(pieces):,} rules", limit, truncation)
            example.note_cut(f"Only {kept:,} of the {len(pieces):,} rules fit in {limit:,} tokens and were read.")

        for option, segments in enumerate(contexts, 1):
            own = [token for token, reader in zip(ids, option_ids, strict=True) if joint and reader in (0, option)]
            example.options.append(self._joined([own, *segments] if own else segments))
        if self.knowledge_mode == "attention":
            tensors = {"input_ids": ids, "attention_mask": [1] * len(ids), "option_ids": option_ids}
            example.knowledge = {f"knowledge_{name}": tensor for name, tensor in tensors.items()}
        return example


def _ordered(given: Any, layout: InputFormat) -> list[Rule]:
    """An input's rules, checked, by sentence and with the shared first. One that names none is about them all."""
    if not isinstance(given, list | tuple):
        raise RequestError(f"rules must be a list of rule records; got {given!r:.200}.")
    readers = {"": 0, **layout.readers}
    groups: dict[str, list[Rule]] = {name: [] for name in sorted(readers, key=readers.__getitem__)}
    for rule in map(as_rule, given):
        if (name := rule["sentence"]) in groups:
            groups[name].append(rule)
        elif name not in layout.columns and not layout.is_choice(name):
            fields = ", ".join(layout.readers)
            raise RequestError(f"A rule's sentence names an input field ({fields}); got {name!r:.200}.")
        if (size := sum(map(len, rule.values()))) > MAX_CHARACTERS:
            raise LimitError(f"A rule has {size:,} characters, and the limit is {MAX_CHARACTERS:,}.")
    return [rule for group in groups.values() for rule in in_reading_order(group)]
