"""Where a name may begin and end in a text, and which spellings of a word are the same."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from hopsense.modeling.graph.words import UNSPACED

_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}]]"
_WORD = regex.compile(
    rf"""
    (?: \p{{L}}{_LETTER}?(?<={_LETTER}) | \p{{Lu}}[\p{{Lu}}\d]{{2}} ) - (?!{_LETTER}|-)  # a grade or a blood group: AB-
    | (?: (?<!{_LETTER}|[-.%)]) [-\u2013]? \.? (?=\d) )? {_LETTER}+                      # a word, or a number: -5, .5
    | [{UNSPACED}] \p{{M}}*
    | [^\s\x1c-\x1f_\-\u2010-\u2015]
    """,
    regex.V1 | regex.VERBOSE,
)
_SUFFIX = r"s|d|m|ll|re|ve|[yn]?[aeıiuü]|n?[ıiuü]n|n?[dt][ae](?:n|ki)?|y?l[ae]|l[ıiuü]|l[ae]r\w*"  # English, Turkish
_ARTICLE = r"[lL]|d|[qQ]u|[uU]n|(?:[dDnN]e|[dD]?[aA]|[sS]u)ll"  # French and Italian, as in "l'Italie"
# Each match covers the characters before which a text may not be cut.
_JOINT = regex.compile(
    rf"""
      (?<=\d) [.,:/'\u2044\u066b\u066c] \d                             # 5.2, 1,500, 9:30
    | (?<={_LETTER}) (?!(?<=\b[12]\d{{3}})-[12]\d{{3}}\b) - \d         # F-16 and 2024-05-01, but not 1990-1995
    | (?<=-\p{{Sc}}) \d                                                # -$5
    | (?<={_LETTER}) (?: \+\+\d? | [+\#](?![\p{{Latin}}\d]) )          # C++, AB+, C#
    | (?<={_LETTER}) [.@] [\p{{Ll}}&&\p{{Latin}}]                      # Node.js
    | (?<=\b\p{{Lu}}) (?: \.\p{{Lu}}(?=\.) | &\p{{Lu}}\b )             # U.S.A., R&D
    | (?<=\b\p{{Lu}}{{2}}) & \p{{Lu}}\b                                # AT&T
    | (?<=[\p{{L}}\d]') (?=(?i:{_SUFFIX})\b) \p{{L}}                   # Ann's and İzmir'de begin with a name
    | (?<=\b(?:{_ARTICLE})) '
    | (?<=[\p{{L}}&&{_LETTER}]) '(?!(?i:{_SUFFIX})\b) [[\p{{L}}&&{_LETTER}]--\p{{Hangul}}]  # don't, O'Neil
    | (?<=[\u30a1-\u30fa\u30fc]) [\u30a1-\u30fa\u30fc]                 # a run of katakana is one word
    | (?<=[\u0e40-\u0e44\u0ec0-\u0ec4\u17d2\u1039]) .                  # so is a syllable of Thai, Lao, Khmer or Burmese
    | [\u0e30\u0e32\u0eb0\u0eb2]
    """,
    regex.V1 | regex.VERBOSE,
)
_JOINTLESS = regex.compile(r"[A-Za-z ,;?!]*\.?")  # most sentences, which need not be searched
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u0640]+")  # soft hyphens, joiners, marks of direction
_TRADE_MARK = regex.compile(r"(?:[™®©℠]|(?<=\p{L}{3}|[.)\]])[⁰¹²³⁴-⁹]+)+(\w)?")  # or a footnote's, but not km²
_PUNCTUATION = str.maketrans(dict.fromkeys("’‘ʼʻ´＇", "'") | dict.fromkeys("\u2010\u2011\u2012\u2212", "-"))
# Only the marks that people leave out. In Devanagari, Thai or kana, and in the letter й, a mark makes another word.
_ACCENT = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}\p{Hebrew}\u0627])\p{Mn}+|(?<=\p{Cyrillic})[\u0300\u0301]|(?<=\u0435)\u0308"
    r"|[\u064b-\u0652\u0670]"
)
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "\u2013": "-"})


class Words(NamedTuple):
    words: list[str]  # case kept
    starts: list[bool]  # whether a name may begin with each
    ends: list[bool]  # and end with it
    spans: list[tuple[int, int]]  # in the `visible` text

    def whole(self) -> list[str]:
        """Those that are no part of something longer."""
        return [word for word, start, end, _ in zip(*self, strict=True) if start and end]


def visible(text: str) -> str:
    """Drop unseen characters, trade marks and footnote marks, and keep one kind of apostrophe and of hyphen."""
    if text.isascii():
        return text
    text = _TRADE_MARK.sub(lambda mark: f" {mark[1]}" if mark[1] else "", _UNSEEN.sub("", text))
    return unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))


def words_of(name: str) -> list[str]:
    """As `split_words`, except that a word keeps its marks and its sign."""
    return _WORD.findall(visible(name))


def read_words(text: str) -> Words:
    text = visible(text)
    joints = () if _JOINTLESS.fullmatch(text) else _JOINT.finditer(text)
    joined = {place for joint in joints for place in range(*joint.span())}
    found = list(_WORD.finditer(text))
    starts, ends = [word.start() not in joined for word in found], [word.end() not in joined for word in found]
    return Words([word[0] for word in found], starts, ends, [word.span() for word in found])


@lru_cache(maxsize=100_000)
def plain(text: str) -> str:
    """Without case and accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def differ_in_accents_left_out(first: str, second: str) -> bool:
    """Whether two words are one, with some of its accents. "Hòa" may be typed "Hoa", but is not "Hóa"."""
    if plain(first) != plain(second):
        return False
    ours, theirs = (set(_accents(word)) for word in (first, second))
    return ours <= theirs or theirs <= ours


def _accents(word: str) -> list[tuple[int, str]]:
    letters = regex.findall(r"\X", unicodedata.normalize("NFD", word.casefold()))
    return [(place, mark) for place, letter in enumerate(letters) for mark in letter[1:]]
