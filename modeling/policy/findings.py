"""What a provision makes of a case, once its reading and its conditions have been weighed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from hopsense.modeling.policy.conditions import Condition
from hopsense.modeling.policy.reader import VERDICTS, Reading

# These were set on the development cases. What falls short of allowed becomes "depends".
SURE_TO_ALLOW = 0.75
BEARS_TO_ALLOW = 3.0  # the log-odds that the provision bears on the case
CONDITIONS_WEIGHT = 0.3  # of the verdict that the conditions give, beside that of the provision read whole
SURE_OF_A_CONDITION = 0.9  # that it is not met, for that alone to hold "allowed" back


def combined(roles: Sequence[str], states: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """The probability of each verdict, given each condition's role and the probability of each of its states.

    A case is allowed when all that is needed is met, no bar is, and one of the alternatives is. It is forbidden when
    any of these three is known to fail, and otherwise it depends.
    """
    pairs = list(zip(roles, states, strict=True))
    tests = [(state["met"], state["broken"]) for role, state in pairs if role == "needed"]
    tests += [(state["broken"], state["met"]) for role, state in pairs if role == "bar"]
    if options := [state for role, state in pairs if role == "alternative"]:
        tests.append((1 - prod(1 - state["met"] for state in options), prod(state["broken"] for state in options)))
    allowed, forbidden = prod(passes for passes, _ in tests), 1 - prod(1 - fails for _, fails in tests)
    return {"forbidden": forbidden, "allowed": allowed, "depends": 1 - allowed - forbidden}


@dataclass(frozen=True)
class Finding:
    """A reading, the states of its conditions, and any doubt about the case's amounts."""

    reading: Reading
    states: Sequence[Mapping[str, float]]
    doubt: str | None

    @property
    def by_conditions(self) -> Mapping[str, float]:
        roles = [condition.role for condition in self.reading.conditions]
        return combined(roles, self.states) if roles else self.reading.verdicts

    @property
    def scores(self) -> dict[str, float]:
        whole, parts = self.reading.verdicts, self.by_conditions
        return {name: whole[name] + CONDITIONS_WEIGHT * (parts[name] - whole[name]) for name in VERDICTS}

    @property
    def label(self) -> str:
        scores = self.scores
        best = max(VERDICTS, key=scores.__getitem__)
        is_unsure = scores["allowed"] < SURE_TO_ALLOW or self.by_conditions["allowed"] < 1 - SURE_OF_A_CONDITION
        is_unsure |= self.reading.bears < BEARS_TO_ALLOW
        return "depends" if self.doubt or (best == "allowed" and is_unsure) else best

    def conditions(self, *states: str) -> Iterator[Condition]:
        """The conditions whose likeliest state is one of these."""
        for condition, scores in zip(self.reading.conditions, self.states, strict=True):
            if max(scores, key=scores.__getitem__) in states:
                yield condition

    @property
    def missing(self) -> list[str]:
        """The open conditions. Once one alternative is met, the others no longer matter."""
        has_one = any(condition.role == "alternative" for condition in self.conditions("met"))
        return [each.text for each in self.conditions("open") if not (has_one and each.role == "alternative")]

    @property
    def decisive(self) -> list[str]:
        """The conditions that gave the label."""
        if self.label == "depends":
            return self.missing
        met = [each.text for each in self.conditions("met") if (each.role == "bar") == (self.label == "forbidden")]
        failed = [each.text for each in self.conditions("broken") if each.role == "needed"]
        return met + failed if self.label == "forbidden" else met
