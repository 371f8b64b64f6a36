"""The keys under which a graph files its names and relations. Stored graphs depend on these rules."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

# Scripts written without spaces (Thai to Khmer, kana, Han) count a character as a word. Hyphens and underscores
# separate words; other punctuation is a word of its own, which keeps "C++" apart from "C".
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+|[^\w\s\-\u2010-\u2015]")


def split_words(text: str) -> list[str]:
    """A text's words, case kept."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("\u2019", "'"))


def key_hash(words: Sequence[str]) -> int:
    digest = hashlib.blake2b(" ".join(words).casefold().encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)


def relation_key(name: str) -> str:
    """What the spellings of one relation share: `lives in`, `Lives_In` and `livesIn`."""
    return re.sub(r"[\s_\-\u200b]+", "", unicodedata.normalize("NFKC", name)).casefold().rstrip(".") or name


def find_relation(name: str, relations: Sequence[str]) -> int | None:
    """A relation's place, however it is spelt."""
    if name in relations:
        return relations.index(name)
    key = relation_key(name)
    return next((place for place, other in enumerate(relations) if relation_key(other) == key), None)
