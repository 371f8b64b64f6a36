"""The words by which names and texts are compared. Stored graphs depend on these rules."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

# Scripts written without spaces (Thai to Khmer, kana, Han) count a character as a word. Hyphens and underscores
# separate words; other punctuation is a word of its own, which keeps "C++" apart from "C".
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+|[^\w\s\-\u2010-\u2015]")


def split_words(text: str) -> list[str]:
    """A text's words, case kept."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("\u2019", "'"))


def key_hash(words: Sequence[str]) -> int:
    digest = hashlib.blake2b(" ".join(words).casefold().encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)
