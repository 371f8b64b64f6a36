"""A generation as HTML: shaded tokens, and for each a panel of its paths. Choosing one needs no request."""

from typing import Any

from .graph_drawing import Drawing, Path, steps
from .markup import Markup, bar, notice, percent, tag
from .models import MAX_BEAMS, MAX_NEW_TOKENS, MAX_TEMPERATURE

SCRIPT = """
element.addEventListener("click", (event) => {
    const chosen = event.target.closest("button.hs-token");
    if (!chosen) return;
    for (const token of element.querySelectorAll("button.hs-token")) token.ariaPressed = token === chosen;
    for (const panel of element.querySelectorAll(".hs-panel")) panel.hidden = panel.dataset.at !== chosen.dataset.at;
    refresh();
});
"""


def settings(beams: int, length: int) -> Markup:
    sliders = [
        _slider("Beams", "1 takes the likeliest word.", beams, min=1, max=MAX_BEAMS),
        _slider("Length", "The most tokens to write.", length, min=1, max=MAX_NEW_TOKENS),
        _slider("Temperature", "Above 0, it samples.", 0, min=0, max=MAX_TEMPERATURE, step=0.1),
    ]
    return tag("details.hs-settings", tag("summary.hs-hint", "Settings"), tag("div", sliders))


def _slider(label: str, hint: str, value: int, **bounds: float) -> Markup:
    slider = tag("input", type="range", name=label.lower(), aria_label=label, **bounds, value=value)
    caption = tag("span", tag("b", label), tag("span.hs-hint", f" {hint}"))
    return tag("label.hs-labelled", caption, tag("span.hs-score", slider, tag("span", value)))


def render(result: dict[str, Any]) -> Markup:
    notices = [notice(text) for text in result["notices"]]
    tokens = [token for token in result["tokens"] if token["token"]]
    if result["without_graph"] is None:
        return tag(
            "div.hs-result", _answer("Output", result["generated_text"], notices), data_brief=result["generated_text"]
        )

    given = {path["index"]: path for path in result["paths"]}
    first = max(tokens, key=lambda token: _interest(token, given.get(token["index"])), default=None)
    drawing = Drawing(result["subgraph"])
    legend = tag("span.hs-legend", "language model", tag("span"), "graph")
    return tag(
        "div.hs-result",
        tag(
            "div.hs-pair",
            _answer(
                "With the graph",
                [_token(token, token is first) for token in tokens],
                notices,
                tag("span", "Choose a word to see where it came from."),
                legend,
            ),
            _answer("With the graph off", result["without_graph"], [], "The same weights, given no graph."),
        ),
        [_panel(token, given.get(token["index"]), drawing, token is first) for token in tokens],
        data_brief=result["generated_text"],
    )


def _interest(token: dict[str, Any], path: Path | None) -> float:
    """The page opens on a token that owes much to the graph, and on a longer path where shares are alike."""
    return token["share"] * (1 + 0.1 * len(path["triples"]) if path else 1)


def _answer(title: str, text: Any, notices: list[Markup], *hints: Any) -> Markup:
    output = tag("p.hs-output", text or tag("span.hs-hint", "The model wrote nothing."), dir="auto")
    return tag(
        "section.hs-card", tag("h3", title), output, notices, tag("p.hs-hint.hs-spread", hints) if hints else None
    )


def _token(token: dict[str, Any], pressed: bool) -> list[Any]:
    word = token["token"].strip()
    button = tag(
        "button.hs-token",
        word or " ",
        type="button",
        data_at=token["index"],
        aria_pressed=str(pressed).lower(),
        style=f"--share:{token['share']:.2f}",
        title=f"{percent(token['share'])} from the graph",
    )
    return [" " if word and token["token"][0].isspace() else None, button]


def _panel(token: dict[str, Any], chosen: Path | None, drawing: Drawing, shown: bool) -> Markup:
    paths = [chosen if chosen and path["concept"] == chosen["concept"] else path for path in token["top_concepts"]]
    if chosen and chosen not in paths:
        paths.append(chosen)
    return tag(
        "section.hs-card.hs-panel",
        tag(
            "div.hs-spread",
            tag("h3", "Behind ", tag("q", token["token"].strip() or "␣")),
            tag(
                "p.hs-hint",
                tag("b", percent(token["share"])),
                " of its probability came from the graph. The gate gave the graph a weight of ",
                tag("b", percent(token["gate"])),
                ".",
            ),
        ),
        tag(
            "div.hs-reasons",
            drawing.draw(paths, chosen),
            tag(
                "div",
                tag("div.hs-columns", "The graph's top concepts, and the best path to each"),
                tag("ol.hs-paths", [_path(path, path is chosen) for path in paths]),
                tag("p.hs-hint", "The number on a step is that fact's relevance here, from 0 to 1.")
                if paths
                else notice("The graph had no concept to offer here."),
            ),
        ),
        data_at=token["index"],
        hidden=not shown,
    )


def _path(path: Path, chosen: bool) -> Markup:
    walk = [
        [" ", tag("span.hs-step", label, " ", tag("small", f"{relevance:.2f}")), " ", tag("span", end)]
        for (_, label, end), relevance in zip(steps(path), path["relevances"], strict=True)
    ]
    return tag(
        f"li.{'hs-chosen' * chosen}",
        tag("div.hs-score", tag("b", path["concept"]), bar(path["score"]), tag("span", percent(path["score"]))),
        tag("p.hs-walk", tag("span", path["nodes"][0]), walk),
    )
