"""A verdict as HTML: the label, the rule that decided, and the rules as they were read."""

from collections.abc import Mapping
from typing import Any

from .markup import Markup, notice, percent, tag

_TONES = {"allowed": "hs-yes", "yes": "hs-yes", "forbidden": "hs-no", "no": "hs-no"}


def render(result: Mapping[str, Any], before: str | None = None) -> Markup:
    """`before` is the verdict on the same case before the policy was edited."""
    label, rules, policy = result["label"], result["rules"], result["policy"]
    rivals = [rule for rule in rules[1:] if rule["text"] in result.get("conflict", ())]
    verdict = tag(
        "p.hs-verdict",
        tag(f"b.{_TONES.get(label, '')}", label),
        tag("span.hs-hint", f"{percent(result['score'])} sure"),
        tag("span.hs-was", f"{before} before your edit") if before not in (None, label) else None,
        role="status",
    )
    reasons = [_rule("The rule that decided", rules[0])] if rules else [tag("p", "No rule bears on this case.")]
    reasons += [_rule(f"In conflict with this one, by which it is {rule['verdict']}", rule) for rule in rivals]
    read = tag(
        "details.hs-read",
        tag("summary", f"{len(policy)} rule{'s' * (len(policy) > 1)} in this policy"),
        tag("ul", [tag("li", _heading(rule), rule["text"], dir="auto") for rule in policy]),
    )
    return tag(
        "div.hs-result", [notice(text) for text in result["notices"]], tag("section.hs-card", verdict, reasons, read)
    )


def _rule(title: str, rule: Mapping[str, Any]) -> Markup:
    return tag("div.hs-deciding", tag("h3", title), tag("p", _heading(rule), tag("span", rule["text"]), dir="auto"))


def _heading(rule: Mapping[str, Any]) -> Markup | None:
    return tag("small", rule["heading"]) if rule.get("heading") else None
