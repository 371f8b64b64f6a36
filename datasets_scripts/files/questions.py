"""A user's file of questions with their answers."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import Row, as_list, clean_cell, has_columns, read_table

_NUMBER = r"\s*-?(0|[1-9]\d*)(\.\d+)?\s*"


def read_answered_questions(path: str | Path) -> Iterator[tuple[str, list[str]]]:
    """The columns are `question` and `answers` or `answer`: a list, a JSON list in a cell, or names joined by `|`."""
    singular = not has_columns(path, ["question", "answers"]) and has_columns(path, ["question", "answer"])
    column = "answer" if singular else "answers"
    for row in read_table(path, ["question", column]):
        yield row.text("question"), _answers(row, column)


def _answers(row: Row, column: str) -> list[str]:
    cell = row.values[column]
    if isinstance(cell, str) and re.fullmatch(rf"\[{_NUMBER}(,{_NUMBER})*]", cell):
        cell = json.loads(cell)
    listed = as_list(cell)
    answers = clean_cell(listed.split("|") if isinstance(listed, str) else listed, row.where)
    are_names = isinstance(answers, list) and all(isinstance(each, str) for each in answers)
    if not are_names or set(answers) == {""}:
        raise SourceError(
            f"{row.where}: expected a list of names in {column!r}, or names joined by |, found {cell!r:.60}. "
            "Write [] where the graph has no answer."
        )
    return list(dict.fromkeys(filter(None, answers)))
