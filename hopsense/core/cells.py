"""Keeping a user's text plain text in a CSV or TSV file, which has no cell types."""

import re

_NUMBER = re.compile(r"\s*[+-]?[$€£¥]?(\d+([.,]\d+)*\.?|\.\d+)([eE][+-]?\d+)?%?\s*|[+-]+")
# Where commas are decimal marks, a spreadsheet splits a line at semicolons, so a cell can also begin after one.
_CELL_START = r"(?:^|(?<=[;\t]))"
_FORMULA = r'(?=[\s"]{0,100}[=+\-@＝＋－＠]|[\s"]{100})'


def spreadsheet_text(text: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula. A signed number stays a number."""
    return text if _NUMBER.fullmatch(text) else re.sub(_CELL_START + _FORMULA, "'", text)


def original_text(text: str) -> str:
    """Undo `spreadsheet_text`, so that a file of results is scored on what the model wrote."""
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", text)
