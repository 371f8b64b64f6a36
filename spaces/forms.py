"""What every tab is made of, and what `form.js` looks for: boxes, examples, rows to edit, and replies.

A request holds all that a form shows. A reply holds named parts, which take the place of those on the page.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count
from typing import Any, NamedTuple
from uuid import uuid4

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.text import mask_passwords

from .markup import Markup, tag
from .wording import for_a_page

MAX_CHARACTERS = 500
MAX_ROWS = 400
_LAUNCH = uuid4().hex


class Row(NamedTuple):
    """A rule or a fact in an editor. `about` goes to the page and back, and its `was` holds the texts as found."""

    key: str
    about: dict[str, Any]
    texts: list[str]
    kept: bool = True

    @property
    def change(self) -> str:
        """It is "added", "edited", "removed" or empty. A box gives a text back with its own kind of line break."""
        if self.kept and [text.split() for text in self.texts] == [text.split() for text in self.about["was"]]:
            return ""
        return "removed" if not self.kept else "edited" if any(self.about["was"]) else "added"


def form(identity: Sequence[Any], *children: Any) -> Markup:
    """After a reload, a tab of the same `identity` gets its work back, and its answer unless the server restarted."""
    key = sha256(json.dumps(identity).encode()).hexdigest()[:16]
    return tag("div.hs-form", children, data_key=key, data_launch=_LAUNCH)


def box(text: str, label: str, limit: int = MAX_CHARACTERS, **attributes: Any) -> Markup:
    """It grows with its text, and takes more than the limit, so that nothing pasted is cut."""
    area = tag("textarea", text, rows=1, dir="auto", aria_label=label, data_limit=limit, **attributes)
    return tag("span.hs-box", tag("span.hs-grow", area, data_text=text), tag("small.hs-count", aria_live="polite"))


def limited(text: Any, name: str, most: int = MAX_CHARACTERS) -> str:
    """A box's text, which is refused by the name that the page gives it if it is past the limit."""
    if not isinstance(text := "" if text is None else text, str):
        raise RequestError(f"{name} must be text; got {text!r:.40}.")
    if len(text) > most:
        raise LimitError(f"{name} has {len(text):,} characters, and the demo's limit is {most:,}.")
    return text.strip()


def field(name: str, text: str, label: str, **attributes: Any) -> Markup:
    return tag("label.hs-labelled", tag("b", label), box(text, label, name=name, **attributes))


def button(label: str, action: str, style: str = "hs-primary") -> Markup:
    return tag(f"button.{style}", label, type="submit", value=action)


def examples(fills: Sequence[Mapping[str, str]]) -> list[Markup]:
    return [tag("button", next(iter(fill.values())), type="button", data_fill=json.dumps(fill)) for fill in fills]


def outcome(answer: Any, refusal: str = "") -> Markup:
    """The answer, or in its place the reason why none is shown."""
    status = tag("p.hs-status", for_a_page(mask_passwords(refusal)), role="status")
    in_brief = tag("p.hs-brief", aria_live="polite")  # The script repeats each new answer's `data-brief` here.
    return tag("div.hs-outcome", status, tag("div.hs-answer", answer, data_part="answer"), in_brief)


def editor(title: str, hint: str, verb: str, rows: Any, style: str = "", **attributes: Any) -> Markup:
    buttons = tag("button.hs-again.hs-undo", "Undo my edits", type="button"), button(verb, "edit", "hs-again")
    heading = tag("div.hs-spread", tag("div", tag("h3", title), tag("p.hs-hint", hint)), tag("div.hs-line", buttons))
    return tag(f"form.hs-editor.{style}", heading, tag("div", rows, data_part="rows"), **attributes)


def row(shown: Row, style: str, label: str, *children: Any) -> Markup:
    tick = tag("label.hs-tick", tag("input", type="checkbox", checked=shown.kept, aria_label=label))
    style += f".hs-changed.hs-{shown.change}" if shown.change else "" if any(shown.texts) else ".hs-new"
    return tag(f"div.hs-row.{style}", tick, children, data_row=shown.key, data_about=json.dumps(shown.about))


def mark(shown: Row) -> Markup | None:
    was = f" · It was: {' · '.join(shown.about['was'])}" if shown.change == "edited" else ""
    return tag("p.hs-mark", tag("b", shown.change.capitalize()), was) if shown.change else None


def blank_row(group: str, boxes: int, others: Sequence[Row], **about: Any) -> Row:
    """Its key is the same until it is used, so that what is typed there during a run finds its row again."""
    taken = {other.key for other in others}
    key = next(key for number in count() if (key := f"new {group} {number}") not in taken)
    return Row(key, about | {"was": [""] * boxes}, [""] * boxes)


def sent_rows(request: Mapping[str, Any]) -> list[Row]:
    rows = request.get("rows") or []
    if len(rows) > MAX_ROWS:
        raise LimitError(f"There are {len(rows):,} rows, and the demo's limit is {MAX_ROWS}.")
    return [Row(**each) for each in rows]


def state(**values: Any) -> Markup:
    """Values that the page sends back with its next request."""
    return tag("span", hidden=True, data_state=json.dumps(values))


def reply(**parts: Any) -> Markup:
    """No two are alike, since the page hears only of a value that has changed."""
    return tag("div", [tag("div", part, data_part=name) for name, part in parts.items()], data_reply=uuid4().hex)


def refusal(cause: str, is_lost: bool = False) -> Markup:
    """It leaves the page as it is. `is_lost` asks for the visitor's upload again."""
    return tag("div", data_refusal=for_a_page(mask_passwords(cause)), data_lost=is_lost, data_reply=uuid4().hex)
