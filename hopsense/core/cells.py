"""Keeping a user's text plain text in a CSV or TSV file, which has no cell types."""

import re

_NUMBER = re.compile(r"\s*[+-]?[$€£¥]?(\d+([.,]\d+)*\.?|\.\d+)([eE][+-]?\d+)?%?\s*")
# Where commas are decimal marks, a spreadsheet splits a line at semicolons, so a cell can also begin after one.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;\t]))(?=[\s"]{0,100}[=+\-@＝＋－＠]|[\s"]{100})""")


def spreadsheet_text(text: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula. A signed number stays a number."""
    return text if _NUMBER.fullmatch(text) else _FORMULA_START.sub("'", text)
