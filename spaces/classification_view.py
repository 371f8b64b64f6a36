"""A decision as HTML: the probabilities, and a form of the rules that the user can change and send back."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

from .answers import MAX_CHARACTERS, RULE_FIELDS
from .examples import FIELD_LABELS
from .markup import Markup, bar, notice, percent, tag

_RULES_UNFOLDED = 5
_MEANINGS = {"changed": "The ending would change", "invariant": "The ending would still hold"}

SCRIPT = """
watch("value", () => element.querySelector("form")?.reset());
element.addEventListener("submit", (event) => {
    event.preventDefault();
    const rules = [], unticked = [];
    for (const row of element.querySelectorAll(".hs-rule")) {
        const [tick, text] = row.querySelectorAll("input");
        if (!text.value.trim()) continue;
        (tick.checked ? rules : unticked).push({...JSON.parse(row.dataset.rule), inference: text.value});
    }
    trigger("submit", {...JSON.parse(event.target.dataset.input), rules, unticked});
});
"""

Rule = Mapping[str, Any]


def render(
    result: dict[str, Any],
    sentences: Mapping[str, str],
    editable: bool = True,
    unticked: Sequence[Rule] = (),
    before: Mapping[str, float] | None = None,
) -> Markup:
    """`unticked` rules stay in the list, to be ticked again. `before` holds the scores with the rules as found."""
    rules = [*result["rules"], *({**rule, "unticked": True} for rule in unticked)]
    longest = max((rule.get("attention") or 0 for rule in rules), default=0)
    weights = [rule["attention"] or 0 for rule in result["rules"]]
    even = len(weights) > 1 and min(weights) > 0.9 * longest
    meaning = "Bars show attention, which is nearly even here. " if even else "Bars show attention. "
    groups = [
        _group(name, text, [rule for rule in rules if rule["sentence"] == name], longest)
        for name, text in sentences.items()
        if text.strip()
    ]
    editor = [
        tag(
            "div.hs-spread",
            tag(
                "div",
                tag("h3", "The rules that it read"),
                tag(
                    "p.hs-hint",
                    meaning if longest else None,
                    "Untick, edit or add rules to test their effect.",
                ),
            ),
            tag("button.hs-again", "Run with these rules", type="submit"),
        ),
        tag("div.hs-groups", groups),
    ]
    return tag(
        "form.hs-result",
        [notice(text) for text in result["notices"]],
        _decision(result, sentences, before),
        editor if editable else None,
        data_input=json.dumps({"sentences": sentences}),
        data_run=uuid4().hex,  # so that an equal result still redraws the form and clears unsent edits
    )


def _decision(result: dict[str, Any], sentences: Mapping[str, str], before: Mapping[str, float] | None) -> Markup:
    others = {"before your changes": before, "with rules off": result["without_rules"]}
    rows = [
        tag(
            f"li.{'hs-chosen' * (label == result['label'])}",
            tag("p", tag("b", FIELD_LABELS.get(label, label)), " ", sentences.get(label) or _MEANINGS.get(label)),
            tag("div.hs-score", bar(score), tag("span.hs-probability", f"{score:.1%}")),
            tag("p.hs-hint", " · ".join(f"{scores[label]:.1%} {when}" for when, scores in others.items() if scores)),
        )
        for label, score in result["scores"].items()
    ]
    return tag("section.hs-card", tag("h3", "Decision"), tag("ul.hs-labels", rows))


def _group(name: str, text: str, rules: list[Rule], longest: float) -> Markup:
    rows = [_rule(rule, longest) for rule in rules]
    ticked = sum("unticked" not in rule for rule in rules)
    folded = rows[_RULES_UNFOLDED:ticked]
    share = sum(rule.get("attention") or 0 for rule in rules)
    return tag(
        "section.hs-card.hs-group",
        tag(
            "div.hs-spread",
            tag("h3", FIELD_LABELS.get(name, name)),
            tag("span.hs-hint", f"{percent(share)} of the attention") if share else None,
        ),
        tag("p.hs-sentence", text, dir="auto"),
        None if rules else tag("p.hs-hint", "No rules for this sentence."),
        rows[: min(_RULES_UNFOLDED, ticked)],
        tag("details", tag("summary", f"{len(folded)} more"), folded) if folded else None,
        rows[ticked:],
        _rule(dict.fromkeys(RULE_FIELDS, "") | {"sentence": name}, longest),
    )


def _rule(rule: Rule, longest: float) -> Markup:
    """Only the inference is edited: the words before it come from the rule's dimension and subject."""
    opening = rule["opening"] if "opening" in rule else rule.get("text", "").removesuffix(rule["inference"]).strip()
    attention = rule.get("attention")
    return tag(
        f"div.hs-rule.{'' if rule['inference'] else 'hs-new'}",
        tag("input", type="checkbox", checked="unticked" not in rule, aria_label=f"Use: {opening} {rule['inference']}"),
        tag(
            "label",
            tag("span", opening) if opening else None,
            tag(
                "input",
                type="text",
                value=rule["inference"],
                title=rule["inference"] or None,  # a long one is cut off
                maxlength=MAX_CHARACTERS,
                placeholder=None if rule["inference"] else "Add a rule",
                aria_label=opening or "Rule",
            ),
            title=f"About: {rule['event']}" if rule["event"] else None,
        ),
        None if attention is None else [bar(attention / (longest or 1)), tag("small", f"{attention:.1%}")],
        data_rule=json.dumps({name: rule[name] for name in RULE_FIELDS} | {"opening": opening}),
    )
