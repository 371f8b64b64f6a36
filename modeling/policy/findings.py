"""What a provision makes of a case, once its reading and its conditions have been weighed."""

from collections.abc import Mapping, Sequence
from math import prod

from hopsense.modeling.policy.conditions import Condition
from hopsense.modeling.policy.reader import VERDICTS, Reading

# These were set on the development cases.
SURE = 0.65  # A verdict that is less likely than this becomes "depends".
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


class Finding:
    """A reading's label, with the `scores` of all the verdicts. Any `doubt` about the amounts makes it "depends"."""

    def __init__(self, reading: Reading, doubt: str | None) -> None:
        self.bears, whole, self.conditions, self.doubt = reading.bears, reading.verdicts, reading.conditions, doubt
        roles = [each.role for each in self.conditions]
        parts = combined(roles, [each.states for each in self.conditions]) if roles else whole
        self.scores = {name: whole[name] + CONDITIONS_WEIGHT * (parts[name] - whole[name]) for name in VERDICTS}
        best = max(VERDICTS, key=self.scores.__getitem__)
        is_held_back = best == "allowed" and parts["allowed"] < 1 - SURE_OF_A_CONDITION
        self.label = "depends" if doubt or is_held_back or self.scores[best] < SURE else best

    def _likeliest(self, state: str) -> list[Condition]:
        return [each for each in self.conditions if max(each.states, key=each.states.__getitem__) == state]

    @property
    def missing(self) -> list[str]:
        """The open conditions. Once one alternative is met, the others no longer matter."""
        has_one = any(condition.role == "alternative" for condition in self._likeliest("met"))
        return [each.text for each in self._likeliest("open") if not (has_one and each.role == "alternative")]

    @property
    def decisive(self) -> list[str]:
        """The conditions that gave the label."""
        if self.label == "depends":
            return self.missing
        met = [each.text for each in self._likeliest("met") if (each.role == "bar") == (self.label == "forbidden")]
        failed = [each.text for each in self._likeliest("broken") if each.role == "needed"]
        return met + failed if self.label == "forbidden" else met
