"""The policy model's rows: each case in `policy_rules.tsv` under its rule and under the reverse, which flips it.

A rule's cases stand in the columns `allowed` and `forbidden`, parted by bars. One that `overrides` is more specific
than the rule above it, and says the opposite.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import Any

from hopsense.datasets_scripts.files.tables import read_table
from hopsense.modeling.policy import NOT_COVERED
from hopsense.starter import STARTER

HELD_OUT = ("hotel", "nature reserve", "theatre", "farm")
FLIPPED = {"allowed": "forbidden", "forbidden": "allowed"}
SIDES = ("rule", "reverse")
UNCOVERED = 0.25  # the share of cases that also come with every rule of their field but their own

Row = dict[str, Any]


@cache
def written_rules() -> list[Row]:
    return [row.values for row in read_table(STARTER / "policy_rules.tsv", ["field", *SIDES, *FLIPPED, "overrides"])]


def policy_rows(count: int, held_out: bool = False) -> list[Row]:
    """At most `count` rows, from the fields for training or from those that are held out.

    Every rule gets a case before any gets a second.
    """
    rng, cases = random.Random(0), []
    for place, rule in enumerate(written_rules()):
        if (rule["field"] in HELD_OUT) == held_out:
            for label in FLIPPED:
                texts = filter(None, rule[label].split("|"))
                cases += [(turn, rng.random(), place, text, label) for turn, text in enumerate(texts)]
    made = (_rows_of(place, text, label, held_out, rng) for _, _, place, text, label in sorted(cases))
    rows = list(islice(chain.from_iterable(made), count))
    rng.shuffle(rows)
    return rows


def _rows_of(place: int, text: str, label: str, held_out: bool, rng: random.Random) -> Iterator[Row]:
    """In training, only one side has the field's other rules about it, since each rule that is read costs a pass."""
    rules = written_rules()
    own, general = rules[place], rules[place - 1] if rules[place]["overrides"] else None
    others = [rule[rng.choice(SIDES)] for rule in rules if rule["field"] == own["field"] and rule not in (own, general)]
    crowded = SIDES if held_out else [rng.choice(SIDES)]
    for side, verdict in zip(SIDES, (label, FLIPPED[label]), strict=True):
        rivals = [general[side]] if general else others if side in crowded else []
        yield {"text": text, "rules": [own[side], *rivals], "deciding_rule": own[side], "label": verdict}
    if rng.random() < UNCOVERED:
        yield {"text": text, "rules": others, "deciding_rule": "", "label": NOT_COVERED}
