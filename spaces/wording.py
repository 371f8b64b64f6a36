"""The library's messages, readings and rules, as a page should show them."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

# A sentence or a clause that names a command, a flag or an argument, which a visitor has no way to give.
_IN_A_SHELL = r"`hopsense | --[a-z]|\w=True|nodes_per_hop"
_ADVICE = re.compile(rf"(?:(?<=\.) |, or )(?:(?!\. |, or ).)*(?:{_IN_A_SHELL}).*?(?:\.(?= |$)|$)")
_STEP = re.compile(r" (<?)-\[(.*?)\]->? (.+?)(?= <?-\[| \(|\)|$)")
_OPENINGS = {"count of: ": "Count what this finds: ", "whether: ": "Say whether this finds anything: "}
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "escape", "link"])
for _token in "link_open", "link_close":
    _MARKDOWN.add_render_rule(_token, lambda *_: "")


def for_a_page(message: str) -> str:
    return re.sub(r"`([^`]+)`", r"“\1”", _ADVICE.sub(lambda advice: "." * advice[0].startswith(","), message))


def in_plain_words(reading: str) -> str:
    """`Spain <-[country]- customers -[phone]-> ?` as the steps that it takes."""

    def step(found: re.Match[str]) -> str:
        is_backward, relation, kind = found.groups()
        if is_backward:
            return f", then find {'everything' if kind == '?' else f'the {kind}'} with that {relation}"
        return f", then take the {relation}"

    opening = next((opening for opening in _OPENINGS if reading.startswith(opening)), "")
    steps = _STEP.sub(step, re.sub(r"^\?", "everything", reading.removeprefix(opening)))
    steps = re.sub(r" \((?=the (\d+ )?(largest|smallest) )", " (keep whatever has ", steps)
    return f"{_OPENINGS.get(opening, '')}Start from {steps.replace(' (and ', ' (keep what also matches ')}."


def rendered(markdown: str) -> Markup:
    """A line of Markdown as HTML, with its emphasis, but with no link and none of its own HTML."""
    return Markup(_MARKDOWN.renderInline(markdown))
