"""The stemmer: English plurals and verb endings, and Korean particles. It needs no lexicon, which is slow to load."""

import re
from functools import lru_cache

from hopsense.modeling.graph.stop_words import STOP_WORDS

_IRREGULAR = {"men": "man", "women": "woman", "children": "child", "people": "person", "feet": "foot", "teeth": "tooth"}
_IRREGULAR |= {"mice": "mouse", "geese": "goose", "knives": "knife", "wives": "wife", "leaves": "leaf", "oxen": "ox"}
_IRREGULAR |= {"loaves": "loaf", "thieves": "thief", "scarves": "scarf", "indices": "index", "criteria": "criterion"}
_PLURALS = (  # The likeliest comes first.
    (r"(.*(?:movie|cookie|calorie|cache)|.ie)s", r"\1"),
    (r"(.+[^aeiou])ies", r"\1y"),
    (r"(.*(?:ss|[^aeo]us|alias|x|ch|sh|zz|hero|ato))es", r"\1"),
    (r"(.*(?:[ch]al|el|wol))ves", r"\1f"),
    (r"(.{2,}[^s]|[aeiou][^aeiousy]|(?-i:[A-Z]{2}(?=s)))s", r"\1"),
    (r"(.{2,}[so])es", r"\1"),
)
_TENSES = (
    (r"(.{2,})(?:ed|ing)", r"\1"),
    (r"(.{2,})(?:ed|ing)", r"\1e"),
    (r"(.+(.))\2(?:ed|ing)", r"\1"),
    (r"(.{2,})ied", r"\1y"),
)
_NOT_PLURALS = STOP_WORDS | {"news", "means", "series", "species", "goods", "always", "besides", "towards", "physics"}
_NOT_PLURALS |= {"lens", "cosmos", "canvas", "tennis", "basis", "corps", "discuss", "perhaps", "sometimes", "thanks"}

# Some particles have one form after a consonant and another after a vowel, which tells 사과 (apple) from 사 + 과.
_AFTER_CONSONANT = "은|이|을|과|으로(?:서|써)?|아|이(?:랑|나|며|고|라고|라는|란|야|에요|었다|었어요|었습니다|가|는|를)"
_AFTER_VOWEL = "는|가|를|와|로(?:서|써)?|랑|나|며|라고|라는|란|야|예요|였다|였어요|였습니다"
_AFTER_EITHER = (
    "의|에|에서|에게서?|한테서?|께서?|도|만|부터|까지|보다|처럼|마다|하고|조차|마저|밖에|이다|입니다|입니까|인가요?|인지"
    "|(?:씨|님|들)(?:[이가을를와과]|에게|한테|께서|에서|입니다)?"
)
_FURTHER = "(?:은|는|도|만|의|부터|까지|요){0,2}"
_HANGUL = range(0xAC00, 0xD7A4)
_RIEUL = 8  # the one final consonant that takes 로, as a vowel does


@lru_cache(maxsize=100_000)
def stems(word: str) -> tuple[str, ...]:
    """What a word may be without its ending, the likeliest first."""
    if ord(word[-1]) in _HANGUL:
        return tuple(word[:end] for end in range(len(word) - 1, max(len(word) - 9, 0), -1) if _is_particle(word, end))
    return tuple(stem for stem in _singulars(word) if stem.lower() not in STOP_WORDS)


def _singulars(word: str) -> list[str]:
    lower = word.lower()
    if lower in _IRREGULAR:
        return [_IRREGULAR[lower].title() if word[0].isupper() else _IRREGULAR[lower]]
    if lower[-1] != "s" or lower in _NOT_PLURALS or not word[0].isalpha():
        return []
    return _without(_PLURALS, word)


@lru_cache(maxsize=100_000)
def verb_stems(word: str) -> tuple[str, ...]:
    """What a regular English verb may be without its ending: "plays", "played" and "playing" may all be "play"."""
    return (*stems(word), *_without(_TENSES, word)) if word.isascii() else ()


def singular(word: str) -> str:
    """The likeliest singular of an English word, which is the word itself if it is no plural."""
    is_one = not word.isascii() or re.search(r"(?i)(us|is|^alias)$", word)
    return next(iter(_singulars(word)), word) if word and not is_one else word


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """A key that a word shares with its plural. It need not be a word: "status" and "statuses" both give "statu"."""
    return next(iter(stems(singular(word))), singular(word))


def _without(endings: tuple[tuple[str, str], ...], word: str) -> list[str]:
    found = (match.expand(rest) for ending, rest in endings if (match := re.fullmatch(ending, word, re.IGNORECASE)))
    return list(dict.fromkeys(found))


def may_inflect(name: str, typed: str) -> bool:
    """Whether `typed` can be a form of a name's last word. "Williams" is not more than one "William"."""
    if not (name[0].isupper() and typed[0].isupper() and typed[-1].isascii()):
        return True
    return typed == f"{name}s" and not (name.isalpha() and name.istitle())  # "CPUs", "A320s"


def _is_particle(word: str, start: int) -> bool:
    forms = [_AFTER_EITHER, _AFTER_CONSONANT, _AFTER_VOWEL]  # how a foreign word ends is not written
    if (last := ord(word[start - 1])) in _HANGUL:
        final = (last - _HANGUL.start) % 28
        forms = [_AFTER_EITHER, _AFTER_CONSONANT if final else _AFTER_VOWEL, *["로(?:서|써)?"] * (final == _RIEUL)]
    return bool(re.fullmatch(f"(?:{'|'.join(forms)}){_FURTHER}", word[start:]))
