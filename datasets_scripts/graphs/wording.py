"""A source's identifiers as plain words."""

import re
import unicodedata
from functools import lru_cache

from hopsense.modeling.graph import endings

ID_WORDS = frozenset({"id", "ids", "key", "fk", "pk", "uuid", "guid", "ref"})
CODE_WORDS = ID_WORDS | {"code", "no", "nr", "num", "number", "sku", "isbn", "#"}

_SEPARATORS = re.compile(r"[\s_\-./:~()\[\]\"'`,;?]+")


def tidy(text: str) -> str:
    """A name on one line, composed."""
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(maxsize=4096)
def plain_words(identifier: str) -> str:
    """`unitPrice`, `UNIT_PRICE` and `Unit Price` are "unit price"."""
    text = tidy(identifier).replace("IDs", "Ids")
    spaced = "".join(
        f" {char}" if char.isupper() and (before.islower() or (before.isalnum() and after.islower())) else char
        for before, char, after in zip(f" {text}", text, f"{text[1:]} ", strict=False)
    )
    return _SEPARATORS.sub(" ", spaced).strip().lower() or text


def squashed(identifier: str) -> str:
    """What all spellings of an identifier share, also those with no sign of where a word ends."""
    return plain_words(identifier).replace(" ", "")


def last_word(identifier: str) -> str:
    return plain_words(identifier).rpartition(" ")[2]


def singular(words: str) -> str:
    """One of "order details" is an "order detail"."""
    before, space, last = words.rpartition(" ")
    return before + space + endings.singular(last)
