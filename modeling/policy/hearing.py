"""One case under one policy: which provisions bear on it, what each finds, and which finding stands."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hopsense.core.text import split_sentences
from hopsense.modeling.policy.document import Document
from hopsense.modeling.policy.findings import Finding
from hopsense.modeling.policy.limits import compare, doubt, noted
from hopsense.modeling.policy.provisions import Sentence, together
from hopsense.modeling.policy.reader import Reader

READ_AT_ONCE, MOST_READ = 4, 48  # provisions. While most of those that were read count, as many again are read.

# These were set on the development cases. A provision's strength is the log-odds that it bears on the case.
NEARNESS_WEIGHT, USUAL_NEARNESS = 12.0, 0.5  # The chooser's score is added to the reader's log-odds.
BEARS = -2.0  # Below this strength, the case is not covered.
MARGIN = 1.0  # A provision counts if it is this near to the strongest,
SURELY_BEARS = 3.0  # or has this strength.
EXCEPTION_LIKENESS = 0.2  # A ban yields only to a sentence on the same subject, which has at least this cosine with it.
DEED_NEARNESS, DEED_BEARS = 0.35, 1.0  # A part of a case is heard alone at the first, and can object at the second.

_NEXT_CLAUSE = re.compile(r"(?i);\s+|,?\s+(?:and then|and also|and|but|then|plus)\s+")


class Heard(NamedTuple):
    """A provision's sentence that is nearest to the case, with the provision's strength and its finding."""

    sentence: Sentence
    strength: float
    finding: Finding


class Hearing:
    """Reads the provisions that are nearest to a case, and keeps in `bearing` those that count, the strongest first."""

    def __init__(self, reader: Reader, document: Document, case: str) -> None:
        self.reader, self.document, self.case = reader, document, " ".join(case.split())
        nearest, heard, is_crowded = document.nearest(self.case, MOST_READ), list[Heard](), True
        self.strength, self.bearing = -math.inf, list[Heard]()
        while is_crowded and (batch := list(nearest)[len(heard) : len(heard) + READ_AT_ONCE]):
            for sentence, finding in zip(batch, self._read([[each] for each in batch]), strict=True):
                strength = finding.bears + NEARNESS_WEIGHT * (nearest[sentence] - USUAL_NEARNESS)
                heard.append(Heard(sentence, strength, finding))
            self.strength = max(each.strength for each in heard)
            least = min(max(self.strength - MARGIN, BEARS), SURELY_BEARS)
            self.bearing = sorted((each for each in heard if each.strength >= least), key=lambda each: -each.strength)
            is_crowded = 2 * sum(each.strength >= least for each in heard[-len(batch) :]) > READ_AT_ONCE
        self.touched = {each.sentence.provision for each in heard if each.strength >= BEARS}
        self.is_cut = is_crowded and len(heard) == len(nearest) and len(document.sentences) > MOST_READ

    def decide(self) -> Finding | None:
        """The finding that stands, unless nothing bears. A sentence that objects to the case is added to `bearing`."""
        standing = self._weighed() if self.bearing else None
        for objection in list(self._objections()):
            others = [each for each in self.bearing if each.sentence.provision != objection.sentence.provision]
            if not standing or standing.label not in ("forbidden", objection.finding.label):
                standing, self.bearing = objection.finding, [objection, *others]
            elif others == self.bearing:
                self.bearing.append(objection)
        return standing

    def _objections(self) -> Iterator[Heard]:
        """The rules on one deed can crowd out those on another, so each part of the case is also heard alone.

        A part objects if it is forbidden, or is a request that depends. The rest of the case may excuse it, so its
        provision is read again with the whole case, and with any milder provision that touches that part.
        """
        parts = clauses(self.case)
        for part in parts if len(parts) > 1 else ():
            if max(self.document.nearest(part, 1).values(), default=0) < DEED_NEARNESS:
                continue
            alone = Hearing(self.reader, self.document, part)
            label = alone._weighed().label if alone.strength >= DEED_BEARS else None
            if label == "forbidden" or (label == "depends" and part.endswith("?")):
                first = next((each for each in alone.bearing if each.finding.label == label), alone.bearing[0])
                milder = [each.sentence for each in self.bearing if each.finding.label != "forbidden"]
                excuses = [each for each in milder if each.provision in alone.touched - {first.sentence.provision}]
                [whole] = self._read([[first.sentence, *excuses]])
                if whole.label in (label, "depends"):
                    yield first._replace(finding=whole)

    def _weighed(self) -> Finding:
        """What the provisions in `bearing` come to."""
        firsts = {each.finding.label: each for each in reversed(self.bearing)}
        standing = self.bearing[0].finding
        if len(firsts) > 1:  # Provisions that disagree are read together, since one may be an exception to another.
            [joint] = self._read([[each.sentence for each in firsts.values()]])
            standing = joint if joint.label in (*firsts, "depends") else standing
            others = [each.sentence for each in firsts.values() if each.finding.label != "forbidden"]
            for ban in (each for each in self.bearing if each.finding.label == "forbidden"):
                is_apart = all(self.document.likeness(ban.sentence, other) < EXCEPTION_LIKENESS for other in others)
                standing = ban.finding if is_apart and ban.strength >= SURELY_BEARS else standing
        if standing.label == "allowed":  # A condition may stand in the next sentence, which alone hardly seems to bear.
            permission, strength, _ = firsts["allowed"]
            counted = [each.sentence for each in self.bearing]
            beside = [each for each in self.document.demands_beside(permission) if each not in counted]
            for sentence, joint in zip(beside, self._read([[permission, each] for each in beside]), strict=True):
                if joint.label != "allowed":
                    self.bearing.append(Heard(sentence, strength, standing := joint))
        return standing

    def _read(self, groups: Sequence[Sequence[Sentence]]) -> list[Finding]:
        texts = [together([each.provision for each in sorted(group, key=lambda each: each.place)]) for group in groups]
        amounts = [compare(self.case, text) for text in texts]
        readings = self.reader.read([(text, noted(self.case, own)) for text, own in zip(texts, amounts, strict=True)])
        return [Finding(reading, doubt(self.case, own)) for reading, own in zip(readings, amounts, strict=True)]


def clauses(case: str) -> list[str]:
    """A case's sentences, parted again at "and" and its like wherever three words stand on each side."""
    found = []
    for sentence in split_sentences(case):
        start = 0
        for join in _NEXT_CLAUSE.finditer(sentence):
            if min(len(sentence[start : join.start()].split()), len(sentence[join.end() :].split())) >= 3:
                found.append(sentence[start : join.start()])
                start = join.end()
        found.append(sentence[start:])
    return found
