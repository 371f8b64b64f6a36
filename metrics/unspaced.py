"""Scripts that are written without spaces, in which a whole sentence would otherwise be one token."""

from collections.abc import Iterable, Sequence

import regex

_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_CHARACTER = regex.compile(rf"[{_SCRIPTS}]\p{{M}}*")
_TOKEN = regex.compile(rf"{_CHARACTER.pattern}|[\u3001-\u303f\u30fb\uff01-\uff0f\uff1a-\uff20]")  # or its punctuation
_GAP = regex.compile(rf"(?<=[{_SCRIPTS}])\s+(?=[{_SCRIPTS}])")
_LEAST_SHARE = 0.25  # of a text's letters, so that a name quoted in an English sentence changes nothing
_GAPS_BETWEEN_WORDS = 0.15  # for each character. Thai has spaces too, but only between clauses.


def lacks_spaces(references: Sequence[Sequence[str]], systems: Sequence[Sequence[str]]) -> bool:
    """Whether a reference is in such a script, and the references or some system's texts are not split into words."""
    texts = [text for own in references for text in own if _is_unspaced(text)]
    return bool(texts) and not all(map(_are_split, [texts, *systems]))


def split_characters(text: str) -> str:
    return _TOKEN.sub(r" \g<0> ", text)


def _is_unspaced(text: str) -> bool:
    count = 0 if text.isascii() else len(_CHARACTER.findall(text))
    return count > 1 and count >= _LEAST_SHARE * sum(map(str.isalpha, text))


def _are_split(texts: Iterable[str]) -> bool:
    text = "|".join(texts)
    return len(_GAP.findall(text)) >= _GAPS_BETWEEN_WORDS * len(_CHARACTER.findall(text))
