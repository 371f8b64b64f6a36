"""Keeping a user's text plain text, in a terminal and in Markdown, and keeping passwords out of it."""

import re
import unicodedata

_PASSWORD = re.compile(
    r"""(?ix)
    (\w:/+[^\s:/\[]*:) (?: \S*(?=@) | (?!\d*(?:[\s/,.:;)'"`]|$)) (?:.*(?=@)|\S+) )  # scheme://user:password, even cut
    | (\bhttps?:/+) [^\s:/@]+(?=@[^\s:]*(?:[\s/]|$))  # https://token@host
    | ((?<![^\s'"=])(?!mailto)\w+:(?!/)) \S+(?=@[\w/(])  # user:password@host
    | ((?:pass(?:word|wd|phrase)|pwd|secret|(?:api|access|account|auth)_?(?:key|token)|\btoken|\bpass)\ ?(?:=|%3D)\ ?)
      (?: '(?:\\.|[^'\\])*' | "[^"]*" | \{(?:[^}]|}})*} | [^;\n]*(?=;) | \S+ )  # Password=...;
    """
)


def mask_passwords(text: str) -> str:
    """A text with `***` for each password in a URL or a connection string, even in one that `Path` has normalised."""
    return _PASSWORD.sub(lambda found: f"{found[found.lastindex or 0]}***", text)


def one_line(text: str) -> str:
    """A text with its line breaks and control characters as spaces, so that it is one row and moves no cursor."""
    return "".join(" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)


def markdown_text(value: str) -> str:
    """One line that Markdown shows as it is: no tag, link, formula or table cell starts in it."""
    return re.sub(r"[\\`*\[\]<>|#&~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", " ".join(value.split()))
