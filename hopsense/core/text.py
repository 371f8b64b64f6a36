"""Keeping a user's text plain text, in a terminal and in Markdown, and keeping passwords out of it."""

import re
import unicodedata
from collections.abc import Iterator

_PASSWORD = re.compile(
    r"""(?ix)
    (\w:/+[^\s:/\[]*:) (?: \S*(?=@) | (?!\d*(?:[\s/,.:;)'"`]|$)) (?:.*(?=@)|\S+) )  # scheme://user:password, even cut
    | (\bhttps?:/+) [^\s:/@]+(?=@[^\s:]*(?:[\s/]|$))  # https://token@host
    | ((?<![^\s'"=])(?!mailto)\w+:(?!/)) \S+(?=@[\w/(])  # user:password@host
    | ((?:pass(?:word|wd|phrase)|pwd|secret|(?:api|access|account|auth)_?(?:key|token)|\btoken|\bpass)\ ?(?:=|%3D)\ ?)
      (?: '(?:\\.|[^'\\])*' | "[^"]*" | \{(?:[^}]|}})*} | [^;\n]*(?=;) | \S+ )  # Password=...;
    """
)
_BREAK = re.compile(r"""[.!?]["'”’)\]*_]*\s+(?=["'“‘(\[*_]*[A-Z\d])""")
_ABBREVIATION = re.compile(r"(?i)(\b(mr|mrs|ms|dr|st|no|nos|vs|inc|ltd|co|approx|incl|dept|sec|art|\w)|^\d+)\.$")


def mask_passwords(text: str) -> str:
    """A text with `***` for each password in a URL or a connection string, even in one that `Path` has normalised."""
    return _PASSWORD.sub(lambda found: f"{found[found.lastindex or 0]}***", text)


def one_line(text: str) -> str:
    """A text with its line breaks and control characters as spaces, so that it is one row and moves no cursor."""
    return "".join(" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)


def markdown_text(value: str) -> str:
    """One line that Markdown shows as it is: no tag, link, formula or table cell starts in it."""
    return re.sub(r"[\\`*\[\]<>|#&~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", " ".join(value.split()))


def split_sentences(text: str) -> Iterator[str]:
    """A paragraph's sentences, each exactly as written."""
    start = 0
    for end in _BREAK.finditer(text):
        so_far = text[start : end.start() + 1]
        if not _ABBREVIATION.search(so_far) and so_far.count("(") <= so_far.count(")") + end[0].count(")"):
            yield text[start : end.end()].strip()
            start = end.end()
    yield text[start:].strip()
