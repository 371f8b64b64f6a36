"""HTML in which a plain string is always text: only `tag` makes markup."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup, escape, escape_silent

from .wording import for_a_page


def tag(name: str, /, *children: Any, **attributes: Any) -> Markup:
    """An element: `tag("p.note", text, aria_label=...)`. Children may be nested in lists; None is skipped."""
    name, *classes = name.split(".")
    attributes["class"] = " ".join(filter(None, classes)) or None
    written = "".join(
        f' {key.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>" + ("" if name == "input" else f"{_joined(children)}</{name}>"))


def _joined(child: Any) -> str:
    if isinstance(child, Iterable) and not isinstance(child, str):
        return "".join(map(_joined, child))
    return escape_silent(child)


def percent(value: float) -> str:
    """Rounded, but never to a certainty that is not there."""
    if 0 < value < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 else f"{value:.0%}"


def bar(fraction: float) -> Markup:
    return tag("span.hs-bar", tag("span", style=f"width:{fraction:.1%}"), aria_hidden="true")


def notice(text: str) -> Markup:
    return tag("p.hs-notice", for_a_page(text))
