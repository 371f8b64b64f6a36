"""Keeping a user's text plain text, in a terminal and in Markdown."""

import re
import unicodedata


def one_line(text: str) -> str:
    """A text with its line breaks and control characters as spaces, so that it is one row and moves no cursor."""
    return "".join(" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)


def markdown_text(value: str) -> str:
    """One line that Markdown shows as it is: no tag, link, formula or table cell starts in it."""
    return re.sub(r"[\\`*\[\]<>|#&~$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", " ".join(value.split()))
