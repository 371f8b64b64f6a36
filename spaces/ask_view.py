"""The Ask tab as HTML: the graph's picker, the question, the answer with its paths, and a form of its facts."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from . import forms
from .asking import UPLOAD, Shown
from .fact_edits import used_rows
from .forms import Row
from .graph_drawing import steps
from .markup import Markup, notice, tag
from .uploads import MAX_BYTES, TOO_LARGE

_ANSWERS, _PATHS, _FACTS, _NAMES = 50, 8, 30, 200  # the most that are shown

Result = dict[str, Any]
Path = dict[str, Any]


def form(offered: Sequence[Shown], question: str, parts: Mapping[str, Any], refusal: str) -> list[Markup]:
    options = [tag("option", each.name, value=each.choice) for each in offered]
    files = tag("input", type="file", multiple=True, data_most=MAX_BYTES, data_too_large=TOO_LARGE)
    box = forms.box(question, "Question", name="question", placeholder="Ask about this graph")
    hint = "Untick, edit or add a fact, and see the answer follow. No file is changed."
    return [
        tag(
            "div.hs-inputs",
            tag(
                "div.hs-line.hs-graphs",
                tag("select", options, tag("option", value=UPLOAD, data_part="upload"), aria_label="Graph"),
                tag("label.hs-again.hs-upload", "Upload your own", files),
            ),
            tag("div.hs-about", parts["about"], data_part="about"),
        ),
        tag(
            "form.hs-inputs",
            tag("div.hs-line", tag("div.hs-fields", box), forms.button("Ask", "ask")),
            tag("div.hs-examples", parts["examples"], data_part="examples"),
        ),
        forms.outcome(parts["answer"], refusal),
        forms.editor("Edit the facts", hint, "Apply and ask again", parts["rows"], "hs-card"),
    ]


def parts(shown: Shown, changed: Sequence[Row], result: Result | None) -> dict[str, Any]:
    return {
        "about": _about(shown),
        "examples": forms.examples([{"question": text} for text in shown.examples]),
        "answer": _answer(result, len(changed)) if result else None,
        "rows": _rows(shown, changed, result),
    } | ({"upload": shown.name} if shown.choice == UPLOAD else {})


def _about(shown: Shown) -> list[Any]:
    graph = shown.edited or shown.graph
    schema = {"Kinds": graph.kinds, "Relations": graph.relations}
    privacy = f"You can upload up to {MAX_BYTES // 10**6} MB. Only you see your upload and your edits."
    details = tag(
        "details.hs-hint",
        tag("summary", f"{graph.num_edges:,} facts and {len(graph.relations):,} relations"),
        [tag("p", tag("b", f"{title}: "), _some(names, _NAMES)) for title, names in schema.items() if names],
        tag("p", privacy),
        data_fold="about",
    )
    return [[notice(text) for text in shown.graph.notices], details, forms.state(token=shown.token)]


def _answer(result: Result, edits: int) -> list[Any]:
    answers, paths = result["answers"], result.get("paths") or []
    notes = [notice(text) for text in result["notes"]]
    if edits:
        notes.append(tag("p.hs-effect", f"With your {edits} edit{'s' * (edits > 1)} to the graph, marked below."))
    if answers:
        found = [
            tag("h3", "Answer" if len(answers) == 1 else f"{len(answers):,} answers"),
            tag("ul.hs-answers", [tag("li", text, dir="auto") for text in answers[:_ANSWERS]]),
            tag("p.hs-hint", f"and {len(answers) - _ANSWERS:,} more") if len(answers) > _ANSWERS else None,
            tag("p.hs-reading", tag("span.hs-hint", "Read as "), result["reading"], _score(result)),
        ]
    else:
        found = [tag("h3", "No answer"), tag("p.hs-reason", result["reason"])]
    others = [
        tag("li", tag("p", other["reading"], _score(other)), tag("p.hs-hint", _first(other["answers"])))
        for other in result.get("readings") or ()
    ]
    runners_up = tag(
        "section.hs-card",
        tag("h3", "Other readings" if answers else "The nearest readings"),
        tag("ol.hs-readings", others),
    )
    drawing = tag(
        "section.hs-card",
        tag("h3", "The paths behind it"),
        _tree(paths[:_PATHS], 0),
        tag("p.hs-hint", f"Showing the first {_PATHS} paths.") if len(paths) > _PATHS else None,
    )
    cards = [tag("section.hs-card", found, notes), runners_up if others else None]
    return [tag("div.hs-pair" if others else "div", cards), drawing if paths else None]


def _tree(paths: list[Path], depth: int) -> Markup | None:
    """Paths share their branches for as long as they take the same steps to the same nodes."""
    branches: dict[tuple[str, int], list[Path]] = {}
    for path in paths:
        if depth < len(path["nodes"]):
            label = steps(path)[depth - 1][1] if depth else ""
            branches.setdefault((label, path["ids"][depth]), []).append(path)
    items = []
    for (label, _), through in branches.items():
        role = "hs-end" if any(len(path["nodes"]) == depth + 1 for path in through) else "" if depth else "hs-start"
        step = [tag("span.hs-edge", label) if depth else None, tag(f"span.hs-node.{role}", through[0]["nodes"][depth])]
        items.append(tag("li", tag("div", step), _tree(through, depth + 1)))
    return tag("ul.hs-branches" if depth else "ul.hs-tree", items) if items else None


def _rows(shown: Shown, changed: Sequence[Row], result: Result | None) -> list[Markup | None]:
    """The facts that the answer used, then all of the user's edits, then room for another."""
    keys = {row.key for row in changed}
    found = used_rows(shown.graph, result["facts"] if result else ())
    used = list(islice((row for row in found if row.key not in keys), _FACTS + 1))
    rows = [*used[:_FACTS], *changed, forms.blank_row("fact", 3, changed, fact=None)]
    return [
        tag("div", [_fact(row) for row in rows], data_list="facts"),
        tag("p.hs-hint", f"Showing the first {_FACTS} facts.") if len(used) > _FACTS else None,
        tag(
            "datalist",
            [tag("option", value=name) for name in (shown.edited or shown.graph).relations[:_NAMES]],
            id="hs-relations",
        ),
    ]


def _fact(row: Row) -> Markup:
    labels = [part if any(row.texts) else f"New {part.lower()}" for part in ("Name", "Relation", "Value")]
    head, relation, tail = row.texts
    suggestions = {"list": "hs-relations", "autocomplete": "off", "placeholder": "Relation"}
    boxes = [
        forms.box(head, labels[0], placeholder="Name"),
        tag("input", type="text", value=" ".join(relation.split()), aria_label=labels[1], **suggestions),
        forms.box(tail, labels[2], placeholder="Value"),
    ]
    return forms.row(row, "hs-fact", f"Keep: {' '.join(row.texts)}", boxes, forms.mark(row))


def _score(reading: Result) -> Markup:
    return tag("small.hs-hint", f" (score {reading['score']:.2f})")


def _first(answers: Sequence[str]) -> str:
    """A runner-up comes with only its first answers, so the rest cannot be counted."""
    return " · ".join(answers[:3]) + " …" * (len(answers) > 3) or "nothing"


def _some(names: Sequence[str], most: int) -> str:
    return " · ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)
