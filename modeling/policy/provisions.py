"""A policy's rules as sentences, and the provisions in which the reader meets them.

A provision is the least text that can be judged alone. It is a sentence under its heading and lead-in, or a whole list
whose items are the conditions of its lead-in.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from hopsense.core.text import split_sentences

MAX_WORDS = 120  # of a provision. A longer sentence is read in parts, and a longer list item by item.

REFERS_BACK = re.compile(
    r"(?i)(this|these|that|those|it|they|such|however|but|otherwise|except|exceptions?|the (only )?exceptions?"
    r"|if (so|not)|in (this|that|such|these)|for example|doing so)\b"
)
NEGATION = re.compile(
    r"(?i)\b(not|no|never|cannot|without|prohibit\w*|forbid\w*|banned|unacceptable|ineligible)\b|n['’]t\b"
)
_LEADS_IN = re.compile(
    r"(?i)(:|\.|…|\b(must|may|shall|should|can|cannot|not|(allowed|permitted|expected|required) to|if|if you))$"
)


class Provision(NamedTuple):
    topic: str  # the headings above it
    body: str


def together(provisions: Sequence[Provision]) -> str:
    """Provisions as one text for the reader, in which no heading or sentence is said twice."""
    bodies = [provision.body for provision in provisions]
    kept = [each for each in provisions if not any(each.body != body and each.body in body for body in bodies)]
    return " ".join(
        topic + " ".join(each.body for each in group) for topic, group in groupby(kept, lambda each: each.topic)
    )


@dataclass(frozen=True)
class Sentence:
    """A sentence or list item exactly as written, the text by which it is found, and the provision that holds it."""

    text: str
    heading: str
    key: str
    provision: Provision
    place: int
    paragraph: int  # the place of its paragraph's first sentence


def plain(text: str) -> str:
    """A text without its Markdown."""
    text = re.sub(r"!?\[([^][]*)\]\([^()]*\)", r"\1", text)
    return " ".join(re.sub(r"[*`]+|(?<!\w)_+|(?<!_)_+(?!\w)", "", text).split())


def sentences(rules: Sequence[Mapping[str, str]]) -> list[Sentence]:
    """Every sentence of a policy, in its order."""
    found: list[Sentence] = []
    for heading, group in groupby(rules, key=lambda rule: rule["heading"]):
        texts = [rule["text"] for rule in group if re.search(r"[^\W_]", rule["text"])]
        parts = [plain(part) for part in heading.split(" > ") if part]
        titles = [part for part in parts if not _LEADS_IN.search(part)][-2:]
        lead_in = " ".join(part for part in parts if _LEADS_IN.search(part))
        topic = " > ".join(titles).replace(":", "") + ": " if titles else ""
        whole = " * ".join([lead_in, *map(plain, texts)])
        # Each item under "Staff must not:" is a rule of its own, and the items under "You may, if:" count together.
        bans_each = NEGATION.search(lead_in) and not re.search(r"(?i)\b(if|unless)\b", lead_in)
        is_one = lead_in and len(whole.split()) <= MAX_WORDS and not bans_each
        above = f"{lead_in} * " if lead_in else ""
        for text in texts:
            before, paragraph = "", len(found)
            for sentence in _readable(text):
                own = plain(sentence)
                read = f"{before} {own}" if before and REFERS_BACK.match(own) else own
                key = f"{titles[-1]}: {above}{read}" if titles else above + read
                provision = Provision(topic, whole if is_one else above + read)
                found.append(Sentence(sentence, heading, key, provision, len(found), paragraph))
                before = own
    return found


def _readable(text: str) -> Iterator[str]:
    for sentence in split_sentences(text):
        yield from (part[0].strip() for part in re.finditer(rf"(?:\S+\s*){{1,{MAX_WORDS}}}", sentence))
