"""The Classify tab's rules as rows: as they were found, as the user has changed them, and as the model read them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from hopsense.modeling.mhka.rules import as_rule, render_rule

from .forms import Row

Rule = Mapping[str, Any]


def found_row(rule: Rule) -> Row:
    """Only the inference is edited. The `opening` before it comes from the rule's dimension and subject."""
    about = as_rule(rule)
    opening, texts = render_rule(about).removesuffix(about["inference"]).strip(), [about["inference"]]
    return Row(json.dumps(_identity(rule)), about | {"was": texts, "opening": opening}, texts)


def without_blanks(rows: Sequence[Row]) -> list[Row]:
    """Emptying a rule that was found unticks it, and emptying one of the user's own deletes it."""
    rows = [row if row.texts[0].strip() else row._replace(texts=row.about["was"], kept=False) for row in rows]
    return [row for row in rows if row.texts[0]]


def with_changes(found: Sequence[Rule], rows: Sequence[Row]) -> list[Row]:
    """Rules found afresh, with the user's changes. An edited rule that is no longer found becomes their own."""
    changed = {row.key: row for row in rows if row.change}
    merged = [changed.pop(row.key, row) for row in map(found_row, found)]
    own = [row for row in changed.values() if row.texts != row.about["was"]]
    return merged + [row._replace(about=row.about | {"was": [""]}) for row in own]


def as_edited(row: Row) -> Rule:
    return row.about | {"inference": row.texts[0].strip()}


def as_read(rows: Sequence[Row], rules: Sequence[Rule]) -> dict[str, Rule]:
    """By a row's key, its rule in a result, where its wording has been tidied. A repeat has none."""
    unclaimed = {_identity(rule): rule for rule in rules}
    kept = sorted((row for row in rows if row.kept), key=lambda row: bool(row.change))
    return {row.key: rule for row in kept if (rule := unclaimed.pop(_identity(as_edited(row)), None))}


def why_unread(row: Row, read: Mapping[str, Rule]) -> str:
    """The model reads all of a visitor's rules or refuses them, but it cites none for a text that they do not cover."""
    if not as_rule(as_edited(row))["inference"]:
        return "it says nothing"
    return "it repeats another rule" if read else "no rule covers this text"


def _identity(rule: Rule) -> tuple[str, ...]:
    return tuple(as_rule(rule).values())
