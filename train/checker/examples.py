"""What the reader learns from: a provision with a case, or a case with one condition."""

from collections.abc import Sequence
from dataclasses import dataclass

from hopsense.modeling.policy.limits import compare, noted
from hopsense.modeling.policy.reader import rule_pair

Span = tuple[int, int, str | None]  # a condition's place in its provision, and its role; None where that is not known


@dataclass(frozen=True)
class Example:
    """Two texts, and their targets. A target that is None is not taught."""

    texts: tuple[str, str]
    bears: bool | None = None
    verdict: str | None = None
    state: str | None = None
    spans: tuple[Span, ...] | None = None
    case: str = ""  # as it was written, where it is read with a provision


def reading(provision: str, case: str, verdict: str | None, spans: Sequence[Span] | None = None) -> Example:
    """A provision that bears on a case. A question that asks for information has no verdict."""
    texts = rule_pair(provision, noted(case, compare(case, provision)))
    shift = len(texts[0]) - len(provision)
    shifted = None if spans is None else tuple((start + shift, end + shift, role) for start, end, role in spans)
    return Example(texts, True, verdict, spans=shifted, case=case)


def unrelated(provision: str, case: str) -> Example:
    return Example(reading(provision, case, None).texts, False, case=case)


def judgement(case: str, condition: str, state: str) -> Example:
    return Example((noted(case, compare(case, condition)), condition), state=state)
