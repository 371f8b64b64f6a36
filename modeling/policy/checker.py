"""`check`: from a policy and a case to a verdict, the sentences behind it, and what the case leaves open."""

import re
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, cast

from typing_extensions import TypedDict  # On Python 3.11 the server can describe only this one.

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.text import split_sentences
from hopsense.modeling.policy.findings import Finding
from hopsense.modeling.policy.limits import compare, doubt, noted
from hopsense.modeling.policy.policy import Policy
from hopsense.modeling.policy.provisions import Sentence, plain, sentences, together
from hopsense.modeling.policy.reader import Reader, Reading

Label = Literal["allowed", "forbidden", "depends", "not covered"]
Rules = Sequence[str | Mapping[str, Any]]

SHIPPED = Path(__file__).with_name("weights")
SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
MAX_CASE_WORDS = 400
READ_AT_ONCE = 6  # provisions. While most of them bear on the case, as many again are read.
BEARS = 0.5  # the probability from which a provision counts
_MOST_READ = 8 * READ_AT_ONCE
_MOST_TOGETHER = 4

_ASKS_FOR_FACTS = re.compile(
    r"(?i)(?:(?:and|so|but|hi|hello|please)\W+)*(?:(?:how|what)\b(?! if| about)|when|where|who|whose|which|why"
    r"|(?:(?:can|could) you )?tell me(?! if| whether)|(?:do|does|will|would) (?:\w+ ){1,3}(?:need|have to)"
    r"|must|am i required)\b"
)
_ASKS_LEAVE = re.compile(r"(?i)[,;] (?:can|could|may|is|am|are|will|would)\b")


class CitedRule(TypedDict):
    """A sentence or list item exactly as written, with the headings above it and the verdict that it gives alone."""

    text: str
    heading: str
    verdict: Label | None


class Verdict(TypedDict):
    """What `Checker.check` returns.

    Attributes:
        case: The case, as it was given.
        label: `allowed`, `forbidden`, `depends` or `not covered`. It is None for a question that asks for information.
        score: The model's own probability for the label, which is not a measured rate of being right.
        rules: The sentences that bear on the case. The first decided it, and every one that is broken is listed.
        missing: For `depends`, the conditions that the case leaves open, in the rule's own words.
        notices: Anything else that could change the verdict, such as an amount that cannot be compared.
    """

    case: str
    label: Label | None
    score: float
    rules: list[CitedRule]
    missing: list[str]
    notices: list[str]


class _Document:
    """A policy's sentences, indexed so that those nearest to a case are found at once."""

    def __init__(self, rules: tuple[tuple[str, str], ...], encoder: str) -> None:
        self.sentences = sentences([{"text": text, "heading": heading} for text, heading in rules])
        self.places = {sentence.key: place for place, sentence in reversed(list(enumerate(self.sentences)))}
        self.index = Policy(list(self.places), encoder, width=max(map(len, self.places), default=0) + 1)

    def nearest(self, case: str) -> list[int]:
        """The place of the nearest sentence of each provision, the nearest first."""
        parts = list(split_sentences(case)) if len(case.split()) > 60 else []  # A long case has several subjects.
        found = {}
        for choice in self.index.choose([case, *parts], _MOST_READ, margin=2):
            place = self.places[choice.rule["text"]]
            found.setdefault(self.sentences[place].provision, place)
        return list(found.values())


_document = lru_cache(maxsize=8)(_Document)


class _Found(NamedTuple):
    """A finding, and the places of the sentences that were read for it."""

    places: list[int]
    finding: Finding


class Checker:
    """Judges a case by a written policy, with no training.

    Example:
        >>> checker = Checker.from_pretrained()
        >>> verdict = checker.check(["Dogs are not allowed in the garden."], "Can I bring my spaniel?")
    """

    def __init__(self, reader: Reader, sentence_encoder: str = SENTENCE_ENCODER) -> None:
        self.reader, self.sentence_encoder = reader, sentence_encoder
        self._lock = threading.Lock()  # The reader serves one call at a time.

    @classmethod
    def from_pretrained(cls, folder: str | Path | None = None) -> Self:
        """Open the weights that come with hopsense, or those that `train/check.py` wrote to `folder`."""
        return cls(Reader.from_pretrained(folder or SHIPPED))

    def check(self, policy: Rules, case: str) -> Verdict:
        """Judge one case.

        Args:
            policy: What `load_policy` or `parse_policy` gives, or a list of rules as texts.
            case: What someone did or asks to do, in English.

        Raises:
            LimitError: The case has more than 400 words. It is never cut.
        """
        if not isinstance(case, str) or not case.strip():
            raise RequestError(f"A case is a text that is not blank; got {case!r:.80}.")
        if (words := max(len(case.split()), len(case) // 12)) > MAX_CASE_WORDS:
            raise LimitError(f"The case has about {words:,} words, and the limit is {MAX_CASE_WORDS}. Shorten it.")
        return self.judge(policy, case, gives_verdict=not asks_for_information(case))

    def index(self, policy: Rules) -> None:
        """Embed a policy now, so that its first case need not wait. The last eight policies are remembered."""
        _document(_as_pairs(policy), self.sentence_encoder).nearest("policy")

    def judge(self, policy: Rules, case: str, gives_verdict: bool = True) -> Verdict:
        with self._lock:
            document, read = _document(_as_pairs(policy), self.sentence_encoder), " ".join(case.split())
            readings, notices = self._bearing(document, read)
            verdict = Verdict(case=case, label="not covered", score=1.0, rules=[], missing=[], notices=notices)
            bearing = {place: reading for place, reading in readings.items() if reading.bears >= BEARS}
            if not bearing:
                verdict["score"] -= max((reading.bears for reading in readings.values()), default=0)
            elif gives_verdict:
                self._decide(document, read, bearing, verdict)
            else:
                place = next(iter(bearing))
                verdict.update({"label": None, "score": bearing[place].bears, "rules": [_cited(document, place, None)]})
            return verdict

    def _bearing(self, document: _Document, case: str) -> tuple[dict[int, Reading], list[str]]:
        """Readings by their sentence's place, the one that bears most first."""
        waiting, readings, is_crowded = document.nearest(case), {}, True
        while waiting and is_crowded:
            places, waiting = waiting[:READ_AT_ONCE], waiting[READ_AT_ONCE:]
            batch = self._read(document, case, [[place] for place in places])
            readings |= dict(zip(places, batch, strict=True))
            is_crowded = 2 * sum(reading.bears >= BEARS for reading in batch) > READ_AT_ONCE
        is_cut = is_crowded and len(document.places) > _MOST_READ
        notices = [f"More rules may bear on this case than the {len(readings)} nearest, which were read."] * is_cut
        return dict(sorted(readings.items(), key=lambda item: -item[1].bears)), notices

    def _read(self, document: _Document, case: str, groups: Sequence[Sequence[int]]) -> list[Reading]:
        texts = [_text(document, places) for places in groups]
        return self.reader.read([(text, noted(case, compare(case, text))) for text in texts])

    def _weigh(self, document: _Document, case: str, groups: list[list[int]], readings: list[Reading]) -> list[_Found]:
        """Judge each reading's conditions one at a time."""
        texts = list(dict.fromkeys(each.text for reading in readings for each in reading.conditions))
        states = dict(
            zip(texts, self.reader.judge([(noted(case, compare(case, text)), text) for text in texts]), strict=True)
        )
        return [
            _Found(
                places,
                Finding(
                    reading,
                    [states[each.text] for each in reading.conditions],
                    doubt(case, compare(case, _text(document, places))),
                ),
            )
            for places, reading in zip(groups, readings, strict=True)
        ]

    def _decide(self, document: _Document, case: str, bearing: Mapping[int, Reading], verdict: Verdict) -> None:
        """Provisions that disagree are read together, since one may be an exception to the other."""
        alone = self._weigh(document, case, [[place] for place in bearing], list(bearing.values()))
        firsts = {found.finding.label: found for found in reversed(alone)}
        deciding = alone[0]
        if len(firsts) > 1:
            places = [found.places[0] for found in (*firsts.values(), *alone)]
            places = sorted(list(dict.fromkeys(places))[:_MOST_TOGETHER])
            [deciding] = self._weigh(document, case, [places], self._read(document, case, [places]))
        label = deciding.finding.label
        alone.sort(key=lambda found: found.finding.label != label)
        verdict["label"], verdict["score"] = cast(Label, label), deciding.finding.scores[label]
        verdict["rules"] = [_cited(document, _decisive(document, found), found.finding.label) for found in alone]
        verdict["notices"] += dict.fromkeys(found.finding.doubt for found in alone if found.finding.doubt)
        if label == "depends":
            still_open = [found for found in alone if found.finding.label == label] or [deciding]
            missing = (
                found.finding.missing or [plain(document.sentences[found.places[0]].text)] for found in still_open
            )
            verdict["missing"] = list(dict.fromkeys(text for texts in missing for text in texts))


def asks_for_information(case: str) -> bool:
    """Whether a case asks only how, what or whether something is needed, to which "allowed" would be no answer."""
    parts = list(split_sentences(case.strip()))
    questions = [part for part in parts if part.endswith("?")] or parts[-1:] * (not case.strip().endswith((".", "!")))
    return bool(questions) and all(_ASKS_FOR_FACTS.match(part) and not _ASKS_LEAVE.search(part) for part in questions)


def _as_pairs(policy: Rules) -> tuple[tuple[str, str], ...]:
    records = (
        [{"text": rule} if isinstance(rule, str) else rule for rule in policy]
        if isinstance(policy, list | tuple)
        else [None]
    )
    pairs = tuple(
        (rule.get("text"), rule.get("heading") or "") if isinstance(rule, Mapping) else (None, "") for rule in records
    )
    if not all(isinstance(text, str) and isinstance(heading, str) for text, heading in pairs):
        raise RequestError(f"A policy is a list of rules, such as `load_policy(FILE)` gives; got {policy!r:.80}.")
    if not pairs:
        raise RequestError("The policy has no rules.")
    return cast(tuple[tuple[str, str], ...], pairs)


def _text(document: _Document, places: Sequence[int]) -> str:
    return together(list(dict.fromkeys(document.sentences[place].provision for place in places)))


def _decisive(document: _Document, found: _Found) -> int:
    """In a list that was read whole, the item that decided need not be the one that is nearest to the case."""
    nearest = found.places[0]
    own = [
        place
        for place in range(max(nearest - 60, 0), min(nearest + 60, len(document.sentences)))
        if document.sentences[place].provision == document.sentences[nearest].provision
    ]
    holders = [
        place
        for place in (nearest, *own)
        for text in found.finding.decisive
        if text in plain(document.sentences[place].text)
    ]
    return holders[0] if holders else nearest


def _cited(document: _Document, place: int, verdict: str | None) -> CitedRule:
    sentence: Sentence = document.sentences[place]
    return CitedRule(text=sentence.text, heading=sentence.heading, verdict=cast(Label | None, verdict))
