"""A decision as HTML: the probabilities, what the user's changes did to them, and the rules as rows to edit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from . import forms
from .examples import label_for
from .forms import Row
from .markup import Markup, bar, notice, percent, tag
from .rule_edits import Rule, why_unread

_RULES_UNFOLDED = 5
_MEANINGS = {"changed": "The ending would change", "invariant": "The ending would still hold"}
_OTHER_STORY = "This is your new text, with the rules that were found for the earlier one. “Classify” finds new rules."

Result = Mapping[str, Any]


def decision(
    result: Result, before: Result, sentences: Mapping[str, str], rows: Sequence[Row], is_other_story: bool = False
) -> Markup:
    """`before` is the result for the same sentences, with the rules as they were found."""
    changes = Counter(row.change for row in rows if row.change)
    labels = [
        tag(
            f"li.{'hs-chosen' * (label == result['label'])}",
            tag("p", tag("b", _name(label, sentences)), " ", sentences.get(label) or _code(label)),
            tag("div.hs-score", bar(score), tag("span.hs-probability", f"{score:.1%}")),
            _before(before["scores"][label], score) if changes else None,
            tag("p.hs-hint", f"{result['without_rules'][label]:.1%} with rules off")
            if result["without_rules"]
            else None,
        )
        for label, score in result["scores"].items()
    ]
    old, new = (tag("b", tag("q", _name(each["label"], sentences))) for each in (before, result))
    effect = tag(
        "p.hs-effect",
        ", ".join(f"{count} rule{'s' * (count > 1)} {what}" for what, count in sorted(changes.items())),
        [": the decision is still ", new] if old == new else [": the decision went from ", old, " to ", new],
        ".",
    )
    notices = [notice(text) for text in [*[_OTHER_STORY] * is_other_story, *result["notices"]]]
    card = tag("h3", "Decision"), effect if changes else None, tag("ul.hs-labels", labels), notices
    return tag("section.hs-card", card, data_brief=f"{_name(result['label'], sentences)}: {result['score']:.1%}")


def _name(label: str, sentences: Mapping[str, str]) -> str:
    return label_for(label) if label in sentences else _MEANINGS.get(label, label)


def _code(label: str) -> Markup | None:
    """What the API and the command line call a label that is shown in plain words."""
    return tag("span.hs-hint", f"({label})") if label in _MEANINGS else None


def _before(old: float, new: float) -> Markup:
    points = round(100 * new, 1) - round(100 * old, 1)
    shift = f"{'▲' if points > 0 else '▼'} {abs(points):.1f} points" if abs(points) > 0.05 else "no change"
    return tag(
        "div.hs-before",
        tag("div.hs-score", bar(old), tag("span", f"{old:.1%}")),
        tag("p", tag("b", shift), f" from {old:.1%} before your changes"),
    )


def editor(rows: Any) -> Markup:
    hint = "Untick, edit or add rules to test their effect."
    return forms.editor("The rules that it read", hint, "Run with these rules", rows, data_per_example=True)


def groups(sentences: Mapping[str, str], rows: Sequence[Row], read: Mapping[str, Rule]) -> list[Markup | None]:
    """A card for each sentence. `read` holds, by a row's key, the rules that the model read."""
    weights = [rule["attention"] or 0 for rule in read.values()]
    longest = max(weights, default=0)
    is_even = len(weights) > 1 and min(weights) > 0.9 * longest
    cards = []
    for name, text in {"": "", **sentences}.items():  # a rule that names no sentence is about them all
        own = [row for row in rows if row.about["sentence"] == name]
        if own or text:
            cards.append(_group(name, text, own, forms.blank_row(name, 1, rows, sentence=name), read, longest))
    meaning = f"Bars show attention{', which is nearly even here' * is_even}."
    return [tag("div.hs-groups", cards), tag("p.hs-hint.hs-measured", meaning) if longest else None]


def _group(name: str, text: str, rows: list[Row], blank: Row, read: Mapping[str, Rule], longest: float) -> Markup:
    """A rule that the user has changed is never folded away."""
    first, rest = rows[:_RULES_UNFOLDED], rows[_RULES_UNFOLDED:]
    folded, changed = [row for row in rest if not row.change], [row for row in rest if row.change]
    share = sum(read[row.key]["attention"] or 0 for row in rows if row.key in read)

    def listed(some: Sequence[Row]) -> list[Markup]:
        return [_rule(row, read, longest) for row in some]

    return tag(
        "section.hs-card.hs-group",
        tag(
            "div.hs-spread",
            tag("h3", label_for(name) if name else "The whole text"),
            tag("span.hs-hint.hs-measured", f"{percent(share)} of the attention") if share else None,
        ),
        tag("p.hs-sentence", text, dir="auto"),
        None if rows else tag("p.hs-hint", "No rules for this sentence."),
        listed(first),
        tag("details", tag("summary", f"{len(folded)} more"), listed(folded), data_fold=name) if folded else None,
        listed(changed),
        forms.row(blank, "hs-rule", "Use the new rule", forms.box("", "New rule", placeholder="Add a rule")),
        data_list=name,
    )


def _rule(row: Row, read: Mapping[str, Rule], longest: float) -> Markup:
    opening, event, (text,) = row.about.get("opening", ""), row.about.get("event"), row.texts
    attention = read[row.key]["attention"] if row.key in read else None
    wording = tag(
        "div.hs-wording",
        tag("span.hs-opening", opening) if opening else None,
        forms.box(text, opening or "Rule"),
        forms.mark(row),
        tag("p.hs-mark", f"Not read: {why_unread(row, read)}.") if row.kept and row.key not in read else None,
        title=f"About: {event}" if event else None,
    )
    weight = None
    if attention is not None:
        weight = tag("div.hs-weight.hs-measured", bar(attention / (longest or 1)), tag("small", f"{attention:.1%}"))
    return forms.row(row, "hs-rule", f"Use: {opening} {text}", wording, weight)
