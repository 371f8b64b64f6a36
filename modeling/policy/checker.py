"""`check`: from a policy and a case to a verdict, the sentences behind it, and what the case leaves open."""

import math
import re
import threading
from functools import partial
from pathlib import Path
from typing import Literal, Self, cast

from transformers import AutoModel
from typing_extensions import TypedDict  # On Python 3.11 the server can describe only this one.

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.text import split_sentences
from hopsense.modeling.policy.adapters import CHOOSER_FILE, adapt, opened
from hopsense.modeling.policy.document import Rules, document_of
from hopsense.modeling.policy.findings import Finding
from hopsense.modeling.policy.hearing import MOST_READ, Hearing
from hopsense.modeling.policy.policy import MAX_TOKENS, Encoder
from hopsense.modeling.policy.provisions import plain
from hopsense.modeling.policy.reader import Reader
from hopsense.modeling.sentence_encoder import embed

Label = Literal["allowed", "forbidden", "depends", "not covered"]

SHIPPED = Path(__file__).with_name("weights")
MAX_CASE_WORDS = 400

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


class Checker:
    """Judges a case by a written policy, with no training. Open one with `from_pretrained`.

    Example:
        >>> checker = Checker.from_pretrained()
        >>> verdict = checker.check(["Dogs are not allowed in the garden."], "Can I bring my spaniel?")
    """

    def __init__(self, reader: Reader, chooser: Encoder) -> None:
        self.reader, self.chooser = reader, chooser
        self._lock = threading.Lock()  # The reader serves one call at a time.

    @classmethod
    def from_pretrained(cls, folder: str | Path | None = None) -> Self:
        """Open the weights that come with hopsense, or those that `train/check.py` wrote to `folder`."""
        encoder, tokenizer, weights = opened(Path(folder or SHIPPED, CHOOSER_FILE), AutoModel)
        adapt(encoder, weights)
        return cls(Reader.from_pretrained(folder or SHIPPED), partial(embed, encoder, tokenizer, max_tokens=MAX_TOKENS))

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
        document_of(policy, self.chooser).nearest("policy", 1)

    def judge(self, policy: Rules, case: str, gives_verdict: bool = True) -> Verdict:
        with self._lock:
            hearing = Hearing(self.reader, document_of(policy, self.chooser), case)
            bears = 1 / (1 + math.exp(min(-hearing.strength, 50)))
            verdict = Verdict(case=case, label="not covered", score=1 - bears, rules=[], missing=[], notices=[])
            if hearing.is_cut:
                verdict["notices"].append(
                    f"More rules may bear on this case than the {MOST_READ} nearest that were read."
                )
            if gives_verdict and (standing := hearing.decide()):
                _report(hearing, standing, verdict)
            elif hearing.bearing:
                answer = hearing.bearing[0].sentence
                cited = CitedRule(text=answer.text, heading=answer.heading, verdict=None)
                verdict.update({"label": None, "score": bears, "rules": [cited]})
            return verdict


def _report(hearing: Hearing, standing: Finding, verdict: Verdict) -> None:
    heard = sorted(hearing.bearing, key=lambda each: each.finding.label != standing.label)
    verdict["label"], verdict["score"] = cast(Label, standing.label), standing.scores[standing.label]
    for nearest, _, finding in heard:
        cited = hearing.document.holder(nearest, finding.decisive)
        verdict["rules"].append(CitedRule(text=cited.text, heading=cited.heading, verdict=cast(Label, finding.label)))
    verdict["notices"] += dict.fromkeys(each.finding.doubt for each in heard if each.finding.doubt)
    if standing.label == "depends":  # Where no single condition stands out as open, the whole sentence is.
        still_open = [each for each in heard if each.finding.label == "depends"] or heard[:1]
        missing = (text for sentence, _, finding in still_open for text in finding.missing or [plain(sentence.text)])
        verdict["missing"] = list(dict.fromkeys(missing))


def asks_for_information(case: str) -> bool:
    """Whether a case asks only how, what or whether something is needed, to which "allowed" would be no answer."""
    parts = list(split_sentences(case.strip()))
    questions = [part for part in parts if part.endswith("?")] or parts[-1:] * (not case.strip().endswith((".", "!")))
    return bool(questions) and all(_ASKS_FOR_FACTS.match(part) and not _ASKS_LEAVE.search(part) for part in questions)
