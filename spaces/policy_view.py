"""The Policy tab as HTML: the case and the rules; the verdict, the rule that decided, and what an edit changed."""

import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from hopsense import parse_policy
from hopsense.core.notices import collecting

from . import forms
from .markup import Markup, notice, tag
from .models import MAX_POLICY_CHARACTERS
from .wording import rendered

_TONES = {"allowed": "hs-yes", "yes": "hs-yes", "forbidden": "hs-no", "no": "hs-no"}
_MARK = re.compile("[\U000f0000-\U000ffffd]")
_CHANGES = 3  # the most removed rules, and the most added ones, that are shown

Rule = Mapping[str, Any]


def form(policy: str, cases: Sequence[str], outcome: Markup, pause: int | None) -> Markup:
    """With a `pause`, an edit of the rules is judged once that many milliseconds pass without a key."""
    case = forms.field("case", cases[0] if cases else "", "Case", placeholder="What did someone do?")
    hint = "One rule a line, or a list, or Markdown."
    marks = {"placeholder": hint, "data_lines": True, "data_live": pause}
    rules = forms.field("policy", policy, "Your rules", limit=MAX_POLICY_CHARACTERS, **marks)
    lead = "Edit a rule, and the verdict follows." if pause else "Edit a rule, and decide again."
    return tag(
        "form.hs-policy",
        tag("p.hs-question", f"Paste your rules and describe a case. {lead}"),
        tag(
            "div.hs-inputs",
            tag("div.hs-line", tag("div.hs-fields", case), forms.button("Decide", "decide")),
            tag("div.hs-examples", forms.examples([{"case": text} for text in cases])),
            outcome,
        ),
        tag("div.hs-rules", rules, tag("p.hs-hint", hint)),
    )


def to_compare_with(now: dict[str, Any], first: Any, last: Any) -> dict[str, Any]:
    """The earlier verdict that stands beside this one. Each has a `case`, a `label` and a `policy`.

    It is the first on this case under this policy, or the last if an edit has just brought the first one back.
    """
    if not last or last["case"] != now["case"]:
        return now
    texts = [{rule["text"] for rule in each["policy"]} for each in (last, now)]
    if not texts[0] & texts[1] and max(map(len, texts)) > 1:  # Another policy was pasted, which is no edit.
        return now
    return last if first["label"] == now["label"] != last["label"] and first["policy"] != now["policy"] else first


def label_of(result: Mapping[str, Any]) -> str:
    """A question that asks for information gets a sentence of the policy, and no verdict."""
    return result["label"] or "answered by the policy"


def render(result: Mapping[str, Any], first: Mapping[str, Any], typed: str) -> Markup:
    """`first` is the verdict to compare with, and `typed` is the policy as it stands in its box."""
    label, rules, policy = label_of(result), result["rules"], result["policy"]
    verdict = tag("p.hs-verdict", tag(f"b.{_TONES.get(label, '')}", label))
    title = "The rule that decided" if result["label"] else "What the policy says"
    reasons = [_rule(title, rules[0], typed)] if rules else [tag("p", "No rule bears on this case.")]
    if missing := [tag("li", rendered(text), dir="auto") for text in result.get("missing", ())]:
        reasons.insert(0, tag("div.hs-missing", tag("h3", "The case leaves this open"), tag("ul", missing)))
    for rule in rules[1:]:
        if rule["text"] in result.get("conflict", ()):
            reasons.append(_rule(f"In conflict with this one, by which it is {rule['verdict']}", rule, typed))
        elif "missing" in result:  # The checker cites only the rules that bear on the case.
            reasons.append(_rule(f"This rule also applies. By itself it gives: {rule['verdict']}", rule, typed))
    read = tag(
        "details.hs-read",
        tag("summary", f"{len(policy)} rule{'s' * (len(policy) > 1)} in this policy"),
        tag("ul", [tag("li", _worded(rule), dir="auto") for rule in policy]),
        data_fold="policy",
    )
    notices = [notice(text) for text in result["notices"]]
    return tag("section.hs-card", verdict, reasons, _changes(result, first), notices, read, data_brief=label)


def _changes(result: Mapping[str, Any], first: Mapping[str, Any]) -> Markup | None:
    gone, new = (
        [rule for rule in a["policy"] if rule not in b["policy"]] for a, b in ((first, result), (result, first))
    )
    if not gone and not new:
        return None
    moved = {rule["text"] for rule in gone} & {rule["text"] for rule in new}  # only their heading changed
    lines = [
        tag("li", tag("span.hs-hint", word), tag(element, _worded(rule, bool(moved)), dir="auto"))
        for word, element, rules in (("Was", "del", gone), ("Now", "ins", new))
        for rule in rules[:_CHANGES]
    ]
    old = tag("b", tag("q", first["label"]))
    effect = (
        ["It was ", old, " before your edit."] if first["label"] != label_of(result) else "Your edit kept this verdict."
    )
    more = len(gone) + len(new) - len(lines)
    return tag(
        "div.hs-effect", tag("p", effect), tag("ul", lines), tag("p.hs-hint", f"and {more} more") if more else None
    )


def _rule(title: str, rule: Rule, typed: str) -> Markup:
    edit = tag(
        "button.hs-link", "Edit this rule", type="button", data_rule=rule["text"], data_skip=_before(rule, typed)
    )
    quoted = tag("p", _worded(rule), dir="auto")
    return tag("div.hs-deciding", tag("div.hs-spread", tag("h3", title), edit), quoted)


def _before(rule: Rule, typed: str) -> int:
    """How often a rule's words stand in the policy before the rule itself, as under another heading.

    Each place gets a private-use character of its own, and reading the policy again shows which place is the rule.
    """
    marks = map(chr, count(0xF0000))
    words = r"\s+".join(map(re.escape, rule["text"].split()))
    marked = re.sub(words, lambda place: re.sub(r"(?<=[^\W\d])", next(marks), place[0], count=1), typed)
    with collecting():  # A rule may be one sentence of a longer one, so the best fit counts.
        fits = {
            ord(mark) - 0xF0000: [_MARK.sub("", other[part]) == rule.get(part, "") for part in ("heading", "text")]
            for other in parse_policy(marked)
            for mark in _MARK.findall(other["text"])
        }
    return max(fits, key=fits.__getitem__, default=0)


def _worded(rule: Rule, with_heading: bool = True) -> list[Markup | None]:
    heading = tag("small", rendered(rule["heading"])) if with_heading and rule.get("heading") else None
    return [heading, tag("span", rendered(rule["text"]))]
