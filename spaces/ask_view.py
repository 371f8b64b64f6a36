"""The Ask tab as HTML: the graph's picker, the question, the answer with its paths, and a form of its facts."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any
from uuid import uuid4

from .answers import MAX_CHARACTERS
from .asking import UPLOAD, Fact, Shown
from .graph_drawing import steps
from .markup import Markup, notice, tag
from .uploads import MAX_BYTES, TOO_LARGE

_ANSWERS, _PATHS, _FACTS, _NAMES = 50, 8, 30, 200  # the most that are shown

Result = dict[str, Any]
Path = dict[str, Any]


def render(
    offered: Sequence[Shown], shown: Shown, question: str = "", result: Result | None = None, said: str = ""
) -> Markup:
    return tag(
        "div.hs-result.hs-ask",
        _source(offered, shown),
        _question(shown, question),
        notice(said) if said else None,
        _answer(result) if result else None,
        _editor(shown, result),
        data_shown=json.dumps({"choice": shown.choice, "token": shown.token}),
        data_limit=MAX_BYTES,
        data_too_large=TOO_LARGE,
        data_run=uuid4().hex,  # so that an equal result still redraws the forms
    )


def _source(offered: Sequence[Shown], shown: Shown) -> Markup:
    graph = shown.graph
    options = [
        tag("option", each.name, value=each.choice, selected=each.choice == shown.choice)
        for each in [*offered, *[shown] * (shown.choice == UPLOAD)]
    ]
    schema = {"Kinds": graph.kinds, "Relations": graph.relations}
    return tag(
        "section.hs-source-card",
        tag(
            "form.hs-line",
            tag("select.hs-field", options, aria_label="Graph"),
            tag("label.hs-again.hs-upload", "Upload your own", tag("input", type="file", multiple=True)),
        ),
        tag("p.hs-notice.hs-refusal", role="alert"),
        [notice(text) for text in shown.notices[:5]],
        tag(
            "details.hs-hint",
            tag("summary", f"{graph.num_edges:,} facts and {len(graph.relations):,} relations"),
            [tag("p", tag("b", f"{title}: "), _some(names, _NAMES)) for title, names in schema.items() if names],
            tag(
                "p",
                f"You can upload SQLite, RDF, GraphML, a workbook, triples, or several tables at once, up to "
                f"{MAX_BYTES // 10**6} MB. Only you see your upload and your edits, and they go when you leave.",
            ),
        ),
    )


def _question(shown: Shown, question: str) -> Markup:
    box = {"type": "text", "name": "question", "maxlength": MAX_CHARACTERS, "autocomplete": "off", "dir": "auto"}
    return tag(
        "form.hs-asking",
        tag(
            "div.hs-line",
            tag("input.hs-field", value=question, aria_label="Question", placeholder="Ask about this graph", **box),
            tag("button.hs-primary", "Ask", type="submit"),
        ),
        tag("div.hs-examples", [tag("button", text, type="button") for text in shown.examples]),
    )


def _answer(result: Result) -> list[Any]:
    answers, paths = result["answers"], result.get("paths") or []
    notes = [notice(text) for text in result.get("notes") or ()]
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


def _editor(shown: Shown, result: Result | None) -> Markup:
    facts = list(islice(_facts(result), _FACTS + 1)) if result else []
    changes = tag(
        "div.hs-spread.hs-changes",
        tag("ul.hs-hint", [tag("li", text) for text in shown.changes]),
        tag("button.hs-again.hs-undo", "Undo my edits", type="button"),
    )
    return tag(
        "form.hs-card.hs-editor",
        tag(
            "div.hs-spread",
            tag(
                "div",
                tag("h3", "The facts that it used" if facts else "Add a fact"),
                tag(
                    "p.hs-hint",
                    "Untick, edit or add a fact, and see the answer follow. " * bool(facts),
                    "No file is changed.",
                ),
            ),
            tag("button.hs-again", "Apply and ask again" if result else "Apply", type="submit"),
        ),
        tag("div", [_fact(*each) for each in facts[:_FACTS]], _fact(["", "", ""], None)),
        tag("p.hs-hint", f"Showing the first {_FACTS} facts.") if len(facts) > _FACTS else None,
        tag("datalist", [tag("option", value=name) for name in shown.graph.relations[:_NAMES]], id="hs-relations"),
        changes if shown.changes else None,
    )


def _facts(result: Result) -> Iterator[tuple[list[str], Fact]]:
    """Each fact in words and as the graph knows it. A path gives its ids, which tell two things of one name apart."""
    seen, named = set(), set()
    for path in result.get("paths") or ():
        for place, (head, relation, tail) in enumerate(path["triples"]):
            start, end = map(int, path["ids"][place : place + 2])
            fact = (start, relation, end) if path["nodes"][place] == head else (end, relation, start)
            named.add((head, relation, tail))
            if fact not in seen:
                seen.add(fact)
                yield [head, relation, tail], list(fact)
    yield from ((list(fact), list(fact)) for fact in result.get("facts") or () if tuple(fact) not in named)


def _fact(words: list[str], known_as: Fact | None) -> Markup:
    boxes = [
        tag(
            "input",
            type="text",
            value=text,
            title=text or None,
            aria_label=part if known_as else f"New {part.lower()}",
            placeholder=part,
            list="hs-relations" if part == "Relation" else None,
            autocomplete="off",
        )
        for part, text in zip(("Name", "Relation", "Value"), words, strict=True)
    ]
    tick = tag("input", type="checkbox", checked=True, aria_label=f"Keep: {' '.join(words)}")
    return tag(f"div.hs-fact.{'' if known_as else 'hs-new'}", tick, boxes, data_fact=json.dumps(known_as))


def _score(reading: Result) -> Markup:
    return tag("small.hs-hint", f" (score {reading['score']:.2f})")


def _first(answers: Sequence[str]) -> str:
    """A runner-up comes with only its first answers, so the rest cannot be counted."""
    return " · ".join(answers[:3]) + " …" * (len(answers) > 3) or "nothing"


def _some(names: Sequence[str], most: int) -> str:
    return " · ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)
