"""If-then rules: their records, how they read as text, and how a sentence comes by them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from hopsense.core.errors import RequestError

from .agreement import is_plural
from .events import UNKNOWN_SUBJECT, Event
from .predicates import AS_OBJECT

Rule = dict[str, str]
MAX_CHARACTERS = 100_000
RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")

# Takes events such as "PersonX broke a laptop". Gives records of event (as it was asked), dimension and inference.
RuleSource = Callable[[list[str]], Iterable[Mapping[str, str]]]

TEMPLATES = {
    "xIntent": "because {subject} wanted to",
    "xNeed": "{subject} needed to",
    "xAttr": "{subject} {be} seen as",
    "xReact": "{subject} feel{s}",
    "xWant": "{subject} want{s} to",
    "xEffect": "effect on {object}:",
    "oReact": "others feel",
    "oWant": "others want to",
    "oEffect": "effect on others:",
}
DIMENSIONS = tuple(TEMPLATES)
_RANK = {dimension: rank for rank, dimension in enumerate(DIMENSIONS)}
_SPELLINGS = {dimension.casefold(): dimension for dimension in DIMENSIONS}
_COMMON_OPENING = re.compile(r"(?i)(an?|the|some|my|his|her|its|our|their|he|she|it|we|they)(?!\S)")
_POSSESSIVE = {"i": "my", "you": "your", "he": "his", "she": "her", "it": "its", "we": "our", "they": "their"}


def dimension_key(dimension: str) -> str:
    """What `xWant`, `x_want` and `XWANT.` share."""
    return re.sub(r"[\s_.:-]", "", unicodedata.normalize("NFKC", dimension)).casefold()


def as_dimension(name: str) -> str:
    """One of `DIMENSIONS` however it is spelt, or else the user's own as it is."""
    return name if name in TEMPLATES or not name else _SPELLINGS.get(dimension_key(name), name)


def tidy_inference(dimension: str, inference: str) -> str:
    """An inference without the words that its template adds. Empty if it says nothing, as ATOMIC's "none" does."""
    inference = " ".join(inference.split()).strip(" .")
    if TEMPLATES.get(as_dimension(dimension), "").endswith(" to"):
        inference = re.sub(r"^(to\b[ .]*)+", "", inference, flags=re.IGNORECASE)
    return "" if inference.lower() in ("none", "n/a") else inference


def _fill_people(inference: str, subject: str) -> str:
    possessive = _POSSESSIVE.get(
        subject.lower(), f"{subject}'" if subject.endswith("s") and is_plural(subject) else f"{subject}'s"
    )
    inference = re.sub(r"(?i)\bperson ?x( ?['’]s)?\b", lambda match: possessive if match[1] else subject, inference)
    return re.sub(r"(?i)\bperson ?[yz]\b", "someone", inference)


def render_rule(rule: Rule) -> str:
    """A rule as the model reads it: "Priya feels upset". A dimension of the user's own stands before a colon."""
    template = TEMPLATES.get(as_dimension(rule["dimension"]))
    if template is None:
        return f"{rule['dimension']}: {rule['inference']}" if rule["dimension"] else rule["inference"]
    subject = rule["subject"] or UNKNOWN_SUBJECT
    word = subject.lower()
    be = "am" if word == "i" else "are" if is_plural(subject) else "is"
    if not template.startswith("{subject}") and _COMMON_OPENING.match(subject):
        subject = subject[0].lower() + subject[1:]
    if _COMMON_OPENING.match(rule["inference"]):  # "needed a car"
        template = template.removesuffix(" to")
    opening = template.format(subject=subject, object=AS_OBJECT.get(word, subject), be=be, s="s" * (be == "is"))
    return f"{opening} {rule['inference']}"


def as_rule(given: Any) -> Rule:
    """A caller's rule as a whole record. Plain text is a rule too; beside an inference, `text` is ignored."""
    if isinstance(given, str):
        given = {"inference": given}
    if not isinstance(given, Mapping) or not {"inference", "text"} & set(given):
        raise RequestError(
            f"A rule is a text, or a record with an inference and any of {', '.join(RULE_FIELDS[:-1])}; "
            f"got {given!r:.200}."
        )
    if "inference" not in given:
        given = {**given, "dimension": "", "inference": given["text"]}
    rule = {field: "" if given.get(field) is None else given[field] for field in RULE_FIELDS}
    for field, value in rule.items():
        if not isinstance(value, str):
            raise RequestError(f"A rule's {field} must be text; got {value!r:.200}.")
    rule["dimension"] = as_dimension(rule["dimension"])
    if rule["subject"] == "PersonX":
        rule["subject"] = UNKNOWN_SUBJECT
    inference = tidy_inference(rule["dimension"], rule["inference"])
    return {**rule, "inference": _fill_people(inference, rule["subject"] or UNKNOWN_SUBJECT)}


def in_reading_order(rules: Iterable[Rule]) -> list[Rule]:
    """One sentence's rules without empty and repeated ones, in an order that does not depend on the order given."""
    ordered = sorted(
        (rule for rule in rules if rule["inference"]),
        key=lambda rule: (rule["event"], _RANK.get(rule["dimension"], len(_RANK)), render_rule(rule)),
    )
    distinct: dict[str, Rule] = {}
    for rule in ordered:
        distinct.setdefault(render_rule(rule).lower(), rule)
    return list(distinct.values())


def find_rules(
    rows: Sequence[Mapping[str, str]], parser: Callable[[list[str]], list[list[Event]]], source: RuleSource
) -> list[list[Rule]]:
    """The rules of each row of named sentences. Each distinct sentence is parsed once, each event asked about once."""
    sentences = list(dict.fromkeys(text for row in rows for text in row.values()))
    events = dict(zip(sentences, parser(sentences), strict=True))
    asked = dict.fromkeys(event.generic for found in events.values() for event in found)
    answers = defaultdict(list)
    for record in source(list(asked)) if asked else ():
        if not isinstance(record, Mapping) or record.get("event") not in asked or "inference" not in record:
            raise RequestError(
                "A rule source must give records of event (one of those that it was asked about), dimension and "
                f"inference; got {record!r:.200}."
            )
        answers[record["event"]].append(record)
    return [
        [
            rule
            for name, text in row.items()
            for rule in in_reading_order(
                as_rule({**record, "sentence": name, "event": event.text, "subject": event.subject})
                for event in events[text]
                for record in answers[event.generic]
            )
        ]
        for row in rows
    ]
