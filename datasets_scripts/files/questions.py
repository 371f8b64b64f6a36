"""A user's file of questions or cases, and of questions with their answers."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import Row, as_list, batch_texts, clean_cell, has_columns, read_table
from hopsense.datasets_scripts.files.whole_rows import whole_rows

_NUMBER = r"\s*-?(0|[1-9]\d*)(\.\d+)?\s*"


def read_answered_questions(path: str | Path) -> Iterator[tuple[str, list[str]]]:
    """The columns are `question` and `answers` or `answer`: a list, a JSON list in a cell, or names joined by `|`."""
    singular = not has_columns(path, ["question", "answers"]) and has_columns(path, ["question", "answer"])
    column = "answer" if singular else "answers"
    for row in read_table(path, ["question", column]):
        if not (question := row.values["question"]) or not isinstance(question, str):
            raise SourceError(f"{row.where}: expected a text in 'question', found {question!r:.60}. Complete the row.")
        yield question, _answers(row, column)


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


def read_column(path: str | Path, name: str) -> tuple[Sequence[str | ValueError], Iterator[dict[str, Any]]]:
    """The texts of the column `name`, or one text a line, and each row's cells. A bad row is given as its error."""
    is_named = has_columns(path, [name])
    texts = [
        SourceError(f"{path}, row {number}: expected one {name}, found a list.") if isinstance(text, list) else text
        for number, text in enumerate(batch_texts(path, name if is_named else None), 1)
    ]
    if not any(texts):
        raise SourceError(f"{path}: expected {name}s, one a line or in a column `{name}`, and found none.")
    return texts, whole_rows(path, [name] * is_named)
