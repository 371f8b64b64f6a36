"""The Classify tab's rules as rows: as they were found, as the user has changed them, and as the model read them."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from .answers import RULE_FIELDS, checked_text
from .forms import Row

Rule = Mapping[str, Any]


def found_rows(rules: Sequence[Rule]) -> list[Row]:
    """Only the inference is edited. The `opening` before it comes from the rule's dimension and subject."""
    rows = []
    for rule in rules:
        about = {name: rule[name] for name in RULE_FIELDS}
        opening = rule["text"].removesuffix(rule["inference"]).strip()
        rows.append(Row(json.dumps([*about.values()]), about | {"opening": opening}, [rule["inference"]]))
    return rows


def blank_row(key: str, sentence: str) -> Row:
    return Row(key, dict.fromkeys((*RULE_FIELDS, "opening"), "") | {"sentence": sentence}, [""])


def checked_rows(rows: Sequence[Row]) -> list[Row]:
    """Emptying a rule that was found unticks it, and emptying one of the user's own deletes it."""
    checked = []
    for row in rows:
        if text := checked_text(row.texts[0], "A rule"):
            checked.append(row._replace(texts=[text]))
        elif row.about["inference"]:
            checked.append(row._replace(texts=[row.about["inference"]], kept=False))
    return checked


def change(row: Row) -> str:
    found = row.about["inference"]
    return "removed" if not row.kept else "" if row.texts == [found] else "edited" if found else "added"


def with_changes(found: Sequence[Row], rows: Sequence[Row]) -> list[Row]:
    """Rules found afresh, with the user's changes. An edited rule that is no longer found becomes their own."""
    changed = {row.key: row for row in rows if change(row)}
    merged = [changed.pop(row.key, row) for row in found]
    own = [row for row in changed.values() if row.texts != [row.about["inference"]]]
    return merged + [row._replace(about=row.about | {"inference": ""}) for row in own]


def as_edited(row: Row) -> dict[str, str]:
    return {name: row.about[name] for name in RULE_FIELDS} | {"inference": row.texts[0]}


def as_read(rows: Sequence[Row], rules: Sequence[Rule], processor: Any) -> dict[str, Rule]:
    """By a row's key, its rule in a result, where its wording has been tidied. A repeat has none."""
    unclaimed = {tuple(rule[name] for name in RULE_FIELDS): rule for rule in rules}
    read = {}
    for row in sorted((row for row in rows if row.kept), key=lambda row: bool(change(row))):
        tidied = [rule for group in processor.rules_by_sentence([as_edited(row)]).values() for rule in group]
        for wording in as_edited(row), *tidied:
            if row.key not in read and (rule := unclaimed.pop(tuple(wording[name] for name in RULE_FIELDS), None)):
                read[row.key] = rule
    return read
