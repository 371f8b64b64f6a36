"""Which items of a policy are titles, which are lead-ins such as "Staff must not:", and which are the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from hopsense.core.text import split_sentences
from hopsense.datasets_scripts.rules.policy_lines import Item

Role = Literal["title", "lead-in", "rule"]

HEADING_SEPARATOR = " > "

_RULE_WORDS = re.compile(
    r"\b(must|may|shall|should|can|cannot|will|needs?|requires?|is|are|no|not|never|only|always|please|up to)\b"
    r"|n['’]t\b|[$€£%]|\w (allowed|permitted|forbidden|prohibited|banned|required|welcome|ok|mandatory|optional)$"
    r"|^(ask|avoid|be|bring|close|follow|keep|leave|lock|put|respect|return|stay|submit|take|turn|wash|wear) "
    r"|^\w+ (an?|the|your|all) ",
    re.IGNORECASE,
)
_STATES = re.compile(r"^[A-Z]\S*( \S+){0,3} (must|may|shall|should|can|cannot|is|are)\b")  # a sentence of its own
_DOCUMENT = re.compile(
    r"(?i)\b(polic(y|ies)|rules|guidelines|handbook|regulations|code of \w+)( (of|for|on|at) .*|\W.{0,12})?$"
)
_STAMP = re.compile(
    r"(?i)(page \d+( of \d+)?|(version|revision|(last )?(updated|revised|reviewed)|effective( date| from)?):? "
    r"(v?\d[\w./-]*|[a-z]+ \d+)([ ,(-]+([a-z]+ )?\d[\w./-]*\)?)*)\.?"
)
_OPEN_END = re.compile(r"(?i)(:|\b(must|may|shall|should|can|cannot|not|never|to)(…|\.\.\.)?)$")
_VERDICT = r"(strictly )?(not )?(allowed|permitted|prohibited|forbidden|banned|acceptable|unacceptable|covered|ok)"
_VERDICT_ALONE = re.compile(rf"(?i){_VERDICT}( (items|activities|conduct|uses?))?|never|always|do( not|n['’]t|['’])?s?")
_ANNOUNCES = re.compile(rf"(?i)\b(the following|these|what|things|{_VERDICT}$)")
_QUALIFIER = re.compile(r"(?i)\b(except|unless|but|including|such as|for example)\b")


@dataclass
class _Node:
    item: Item
    role: Role
    children: list["_Node"] = field(default_factory=list)


def outline_rules(items: Sequence[Item]) -> Iterator[dict[str, str]]:
    items = [item for item in items if re.search(r"[^\W_]", item.text) and not _STAMP.fullmatch(item.plain)]
    root = _Node(Item(""), "title")
    above: list[_Node] = []
    for item, following in zip(items, [*items[1:], None], strict=False):
        sibling = None if above and _is_flat_child(above[-1], item) else _close_list(above, item)
        node = _Node(item, _role(item, following, above, sibling))
        while above and not _holds(above[-1], node, is_first=above[-1] is root.children[0]):
            above.pop()
        (above[-1] if above else root).children.append(node)
        above.append(node)
    return _rules(root, ())


def _close_list(above: list[_Node], item: Item) -> _Node | None:
    """If the item goes on with a list, leave that list's last item and all below it, and return that item."""
    for place, node in reversed(list(enumerate(above))):
        if item.style and (item.indent, item.style) == (node.item.indent, node.item.style):
            del above[place:]
            return node
    return None


def _role(item: Item, following: Item | None, above: list[_Node], sibling: _Node | None) -> Role:
    if item.level:
        return "rule" if item.plain.endswith(".") and _RULE_WORDS.search(item.plain) else "title"
    if item.style == "|":
        return "rule"
    if item.plain.endswith(":"):
        return "lead-in"
    if not following:
        return "rule"
    if _VERDICT_ALONE.fullmatch(item.plain):
        return "lead-in"
    open_lists = {(node.item.indent, node.item.style) for node in above} | {(item.indent, item.style)}
    opens_list = following.indent > item.indent or (
        bool(following.style) and (following.indent, following.style) not in open_lists
    )
    announces = not item.is_closed and _ANNOUNCES.search(item.plain) and not _RULE_WORDS.search(following.plain)
    if opens_list and (announces or _OPEN_END.search(item.plain)):
        return "lead-in"
    if sibling and sibling.role == "rule" and not opens_list:
        return "rule"
    return "title" if _is_title(item, following, above, opens_list) else "rule"


def _is_title(item: Item, following: Item, above: list[_Node], opens_list: bool) -> bool:
    """In doubt it is a rule, since a rule that is lost does more harm than a title that is read."""
    text, words = item.plain, item.plain.split()
    if item.is_closed or len(words) > 10 or text[0].islower():
        return False
    if not above and not item.style and _DOCUMENT.search(text) and not _STATES.search(text):
        return True
    if _RULE_WORDS.search(text):
        return False
    is_bold = item.text.startswith(("**", "__")) and item.text.endswith(("**", "__"))
    if item.style:
        numbers_a_paragraph = "1" in item.style and not following.style and following.is_closed
        return opens_list or (numbers_a_paragraph and (is_bold or len(words) <= 4))
    if any(node.role == "lead-in" for node in above) and not item.after_gap:
        return False
    capitals = all(word[0].isupper() or len(word) <= 3 for word in words)
    stands_out = following.is_closed or bool(following.style) or following.plain != following.plain.title()
    is_a_name = len(words) <= 2 or (len(words) <= 4 and words[1] in ("and", "&", "of", "from"))
    set_apart = item.after_gap and is_a_name and not re.search(r"\d", text)
    return is_bold or opens_list or (capitals and stands_out) or set_apart


def _is_flat_child(parent: _Node, item: Item) -> bool:
    """The items of "- Staff must not:" may follow in the same list, in lower case."""
    return parent.role == "lead-in" and item.plain[0].islower() and not parent.item.plain[0].islower()


def _holds(parent: _Node, node: _Node, is_first: bool) -> bool:
    upper, item = parent.item, node.item
    if upper.level or item.level:
        return upper.level > 0 and not 0 < item.level <= upper.level
    if parent.role == "title":
        if node.role == "title" and not item.style:  # only the document's title stands over others
            return is_first and not upper.style and all(child.role == "title" for child in parent.children)
        return not upper.style or item.indent >= upper.indent
    if item.indent != upper.indent:
        return item.indent > upper.indent
    if parent.role == "rule":
        return item.style not in ("", upper.style) and bool(upper.style) and _is_fragment(item)
    if not parent.children:
        return node.role != "title" and (item.style != upper.style or node.role == "rule")
    first = parent.children[0].item
    if (item.indent, item.style) != (first.indent, first.style):
        return False
    if item.style != upper.style:
        return True
    if _STATES.search(item.plain) and not _STATES.search(first.plain) and _RULE_WORDS.search(upper.plain):
        return False
    same_case = item.plain[0].isupper() == first.plain[0].isupper()
    return node.role == "rule" and same_case and (not item.after_gap or item.plain[0].islower())


def _is_fragment(item: Item) -> bool:
    return item.plain[0].islower() or bool(_QUALIFIER.match(item.plain))


def _rules(parent: _Node, headings: tuple[str, ...]) -> Iterator[dict[str, str]]:
    """A rule stands over only those of its items that make no sense without it."""
    for node in parent.children:
        item = node.item
        own = headings[:-1] if parent.role == "rule" and not _is_fragment(item) else headings
        if node.role == "lead-in" and len(sentences := list(split_sentences(item.text))) > 1:  # Only its end leads in.
            yield {"text": item.text.removesuffix(sentences[-1]).strip(), "heading": HEADING_SEPARATOR.join(own)}
            item.text = sentences[-1]
        says_more = _RULE_WORDS.search(item.plain) and (not node.children or _QUALIFIER.search(item.plain))
        if node.role == "rule" or (node.role == "lead-in" and says_more and not _is_empty_lead_in(node)):
            yield {"text": item.text, "heading": HEADING_SEPARATOR.join(filter(None, (*own, item.within)))}
        yield from _rules(node, (*own, item.text.replace("**", "").strip("*_ ")))


def _is_empty_lead_in(node: _Node) -> bool:
    text = node.item.plain.removesuffix(":")
    return not node.children and bool(_OPEN_END.search(text) or _VERDICT_ALONE.fullmatch(text))
