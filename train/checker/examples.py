"""What the reader and the chooser learn from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hopsense.modeling.policy.limits import compare, noted
from hopsense.modeling.policy.reader import rule_pair


class Span(NamedTuple):
    """A condition's place in its provision, with its role and its state where those are known."""

    start: int
    end: int
    role: str | None = None
    state: str | None = None


@dataclass(frozen=True)
class Example:
    """A provision and a case as the reader gets them, and their targets. A target that is None is not taught."""

    texts: tuple[str, str]
    bears: float
    verdict: str | None = None
    spans: tuple[Span, ...] | None = None
    case: str = ""  # as it was written


class Choice(NamedTuple):
    """What the chooser learns from: sentences on one subject, and each case with the place of its own sentence."""

    sentences: list[str]
    cases: dict[str, int]


def reading(provision: str, case: str, verdict: str | None, spans: Sequence[Span] | None = None) -> Example:
    """A provision that bears on a case. A question that asks for information has no verdict."""
    texts = rule_pair(provision, noted(case, compare(case, provision)))
    shift = len(texts[0]) - len(provision)
    shifted = None if spans is None else tuple(Span(start + shift, end + shift, *rest) for start, end, *rest in spans)
    return Example(texts, 1.0, verdict, spans=shifted, case=case)


def unrelated(provision: str, case: str, bears: float = 0.0) -> Example:
    return Example(reading(provision, case, None).texts, bears, case=case)
