"""One case under one policy: which provisions bear on it, what each finds, and which finding stands."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from hopsense.modeling.policy.document import Document
from hopsense.modeling.policy.findings import Finding
from hopsense.modeling.policy.limits import compare, doubt, noted
from hopsense.modeling.policy.provisions import Sentence, together
from hopsense.modeling.policy.reader import Reader, Reading

READ_AT_ONCE, MOST_READ = 6, 48  # provisions. While most of those that were read surely bear, as many again are read.

# These were set on the development cases. The first five are in the log-odds that a provision bears on a case.
BEARS = -1.0  # Below this, the case is not covered.
SURELY_BEARS = 3.0  # From this, a provision always counts.
MARGIN = 1.0  # Any other counts if it is this near to the one that bears most.
RANK_COST = 0.3  # for each doubling of a provision's rank among the nearest
PLAINLY_BEARS = 6.0  # From this, a ban yields only to a provision on the same subject.
EXCEPTION_LIKENESS = 0.3  # the least cosine of two sentences on the same subject

_MOST_TOGETHER = 3
_DEMANDS = re.compile(r"(?i)\b(must|shall|should|needs?|ha(ve|s) to|require[ds]?|only|subject to)\b")


class Heard(NamedTuple):
    """A provision's sentence that is nearest to the case, and the provision's finding."""

    sentence: Sentence
    finding: Finding


class Hearing:
    """Reads the provisions that are nearest to a case, and keeps in `bearing` those that count, the strongest first."""

    def __init__(self, reader: Reader, document: Document, case: str) -> None:
        self.reader, self.document, self.case = reader, document, " ".join(case.split())
        nearest, readings, is_crowded = document.nearest(self.case, MOST_READ), list[Reading](), True
        while is_crowded and (batch := nearest[len(readings) : len(readings) + READ_AT_ONCE]):
            readings += self._read([together([sentence.provision]) for sentence in batch])
            is_crowded = 2 * sum(each.bears >= SURELY_BEARS for each in readings[-len(batch) :]) > READ_AT_ONCE
        self.is_cut = is_crowded and len(readings) == len(nearest) and len(document.sentences) > MOST_READ
        self.bears = max((reading.bears for reading in readings), default=-math.inf)
        self._faint = [each for each, reading in zip(nearest, readings, strict=False) if reading.bears > 0]
        strengths = [reading.bears - RANK_COST * math.log2(rank) for rank, reading in enumerate(readings, 1)]
        self.bearing = [
            (nearest[rank], readings[rank])
            for rank in sorted(range(len(readings)), key=lambda rank: -strengths[rank])
            if readings[rank].bears >= (BEARS if strengths[rank] >= max(strengths) - MARGIN else SURELY_BEARS)
        ]

    def decide(self) -> tuple[Finding, list[Heard]]:
        """The finding that stands, and every provision's own, with those that agree with it first."""
        texts = [together([sentence.provision]) for sentence, _ in self.bearing]
        findings = self._weigh(texts, [reading for _, reading in self.bearing])
        heard = [Heard(sentence, finding) for (sentence, _), finding in zip(self.bearing, findings, strict=True)]
        standing = self._reconciled(heard) if len({finding.label for finding in findings}) > 1 else findings[0]
        if standing.label == "allowed":
            permission = next(each.sentence for each in heard if each.finding.label == "allowed")
            heard += (unmet := self._unmet_beside(permission, [each.sentence for each in heard]))
            standing = unmet[0].finding if unmet else standing
        return standing, sorted(heard, key=lambda each: each.finding.label != standing.label)

    def _reconciled(self, heard: Sequence[Heard]) -> Finding:
        """Provisions that disagree are read together, since one may be an exception to another."""
        firsts = {each.finding.label: each.sentence for each in reversed(heard)}
        chosen = list(dict.fromkeys([*firsts.values(), *(each.sentence for each in heard)]))[:_MOST_TOGETHER]
        [joint] = self._read([text := _in_order(chosen)])
        finding = Finding(Reading(joint.bears, joint.verdicts, ()), [], doubt(self.case, compare(self.case, text)))
        others = [each.sentence for each in heard if each.finding.label != "forbidden"]
        for ban in (each for each in heard if each.finding.label == "forbidden" != finding.label):
            likeness = max(self.document.likeness(ban.sentence, other) for other in others)
            if ban.finding.reading.bears >= PLAINLY_BEARS and likeness < EXCEPTION_LIKENESS:
                return ban.finding
        still_open = [each.finding for each in heard if each.finding.label == "depends" and each.finding.missing]
        if finding.label == "allowed" and still_open:
            return still_open[0]
        return finding if finding.label in (*firsts, "depends") else heard[0].finding

    def _unmet_beside(self, permission: Sentence, heard: Sequence[Sentence]) -> list[Heard]:
        """A permission's conditions may stand in another sentence, which alone hardly seems to bear on the case."""
        others = dict.fromkeys([*self.document.beside(permission), *self._faint])
        beside = [each for each in others if each not in heard and _DEMANDS.search(each.text)][:_MOST_TOGETHER]
        texts = [_in_order([permission, each]) for each in beside]
        findings = self._weigh(texts, self._read(texts))
        return [Heard(*pair) for pair in zip(beside, findings, strict=True) if pair[1].label != "allowed"]

    def _with_amounts(self, text: str) -> str:
        return noted(self.case, compare(self.case, text))

    def _read(self, texts: Sequence[str]) -> list[Reading]:
        return self.reader.read([(text, self._with_amounts(text)) for text in texts])

    def _weigh(self, texts: Sequence[str], readings: Sequence[Reading]) -> list[Finding]:
        """Judge each reading's conditions one at a time."""
        conditions = list(dict.fromkeys(each.text for reading in readings for each in reading.conditions))
        judged = self.reader.judge([(self._with_amounts(condition), condition) for condition in conditions])
        states = dict(zip(conditions, judged, strict=True))
        return [
            Finding(
                reading, [states[each.text] for each in reading.conditions], doubt(self.case, compare(self.case, text))
            )
            for text, reading in zip(texts, readings, strict=True)
        ]


def _in_order(sentences: Sequence[Sentence]) -> str:
    return together([sentence.provision for sentence in sorted(sentences, key=lambda sentence: sentence.place)])
