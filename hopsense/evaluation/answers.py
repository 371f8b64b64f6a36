"""What `hopsense score` reads: the right answers, from a task or a file, and predictions lined up with them."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.tables import (
    Row,
    as_list,
    column_key,
    has_columns,
    read_table,
    read_texts,
    table_columns,
)
from hopsense.datasets_scripts.repository.inputs import file_sources

logger = logging.getLogger(__name__)

_PREDICTION_COLUMNS = ("generated_text", "prediction", "predictions", "output")
_REFERENCE_COLUMNS = ("references", "reference", "target")


@dataclass
class Answers:
    """References for generation, or labels for classification, without the empty rows."""

    origin: str
    filled: list[bool]  # for every row of the origin, whether it is here
    references: list[list[str]] = field(default_factory=list)
    sources: list[Any] | None = None
    labels: list[str] | None = None
    label_names: list[str] | None = None  # in the order of their indices, which only a task fixes
    convention: str | None = None  # the published way of scoring that the task follows
    official_rows: int | None = None  # set only if the official split is larger than this one


def task_answers(task: str, split: str) -> Answers:
    from hopsense.datasets_scripts.tasks.registry import TASKS, load_task

    rows = load_task(task, [split])[split]
    official = TASKS[task].sizes.get(split, 0)
    answers = Answers(f"{task}'s {split} split", [True] * len(rows), convention=TASKS[task].protocol)
    answers.official_rows = official if len(rows) < official else None
    if "label" in rows.features:
        answers.label_names = names = rows.features["label"].names
        answers.labels = [names[index] for index in rows["label"][:]]
    else:
        answers.references, answers.sources = rows["references"][:], rows["source"][:]
    return answers


def file_answers(path: Path, target_column: str | None, source_column: str | None) -> Answers:
    """References from the columns that hold them, else labels from `label`, else a reference a line."""
    columns = [target_column] if target_column else _reference_columns(path)
    if not columns and _named(path, ["label"]):
        rows, filled = _filled_rows(path, ["label"], ["text", "s1", "obs1"])
        return Answers(str(path), filled, labels=[_texts(row, ["label"])[0] for row in rows])
    if not columns and not source_column:
        _refuse_inputs(path, "references", "Name that column target, or pass --target-column.")
        texts = list(file_sources(path))
        references = [[text] if isinstance(text, str) else text for text in texts if text]
        return Answers(str(path), [bool(text) for text in texts], references)
    columns, source = columns or ["target"], source_column or "source"
    rows, filled = _filled_rows(path, [*columns, source] if source_column else columns, [source])
    rows = [row._replace(values={name: as_list(cell) for name, cell in row.values.items()}) for row in rows]
    sources = [row.values.get(source, "") for row in rows]
    return Answers(str(path), filled, [_texts(row, columns) for row in rows], sources)


def read_predictions(
    path: Path, filled: Sequence[bool], origin: str, columns: Sequence[str] = _PREDICTION_COLUMNS
) -> list[str]:
    """A prediction for each filled row. The file may keep the empty rows, as `hopsense generate` does, or not."""
    named = _named(path, columns)
    if not named:
        _refuse_inputs(path, "predictions", "Name that column prediction.")
    texts = []
    for number, text in enumerate(read_texts(path, named[0] if named else None, at_least=len(filled)), 1):
        if not isinstance(text, str):
            raise ValueError(f"{path}, row {number}: expected one prediction, found a list. Keep one a row.")
        texts.append(text)
    expected = sum(filled)
    if not expected:
        raise ValueError(f"{origin} has no rows to score.")
    padded = [*filled, *[False] * (len(texts) - len(filled))]
    kept = [text for text, keep in zip(texts, padded, strict=False) if keep]
    if len(kept) < expected or any(text and not keep for text, keep in zip(texts, padded, strict=False)):
        if len(texts) < expected or any(texts[expected:]):
            blanks = f" ({texts.count('')} empty, first row {texts.index('') + 1})" if "" in texts else ""
            raise ValueError(
                f"{path} has {len(texts):,} rows{blanks}, and {origin} has {expected:,} to score. "
                "Give one prediction a row, in the same order, with an empty row where there is none."
            )
        kept = texts[:expected]
    if empty := kept.count(""):
        logger.warning("%s: %d of %d predictions are empty, and count as wrong.", path, empty, expected)
    return kept


def read_labels(path: Path, answers: Answers) -> list[str]:
    """Predicted labels, spelt as the answers spell them. A task's may also be given by index."""
    values = read_predictions(path, answers.filled, answers.origin, ("prediction", "predictions", "label"))
    names = answers.label_names or sorted(set(answers.labels or ()))
    spellings = {name.casefold(): name for name in names}
    values = [value if value in names else spellings.get(value.casefold(), value) for value in values]
    unknown = [value for value in values if value and value not in names]
    if not unknown:
        return values
    if answers.label_names is None and not set(values).isdisjoint(names):  # a small test set may lack a class
        logger.warning("%s: %d labels, such as %.40r, are not in %s.", path, len(unknown), unknown[0], answers.origin)
        return values
    choices = ", ".join(names[:12])
    if answers.label_names is not None:
        indices = {"": "", **{str(index): name for index, name in enumerate(names)}}
        if all(value in indices for value in values):
            return [indices[value] for value in values]
        unknown = [value for value in unknown if value not in indices] or unknown
        choices += f", or else indices from 0 to {len(names) - 1} throughout"
    raise ValueError(f"{path}, row {values.index(unknown[0]) + 1}: unknown label {unknown[0]!r:.40}. Use {choices}.")


def _named(path: Path, names: Sequence[str]) -> list[str]:
    """Those of `names` that are columns. Plain text has its header on the first line, or it has none."""
    if path.name.lower().removesuffix(".gz").endswith(".txt"):
        header = set(map(column_key, table_columns(path)))
        return [name for name in names if column_key(name) in header]
    return [name for name in names if has_columns(path, [name])]


def _reference_columns(path: Path) -> list[str]:
    numbered = [name for name in table_columns(path) if re.fullmatch(r"(ref|reference|target)\d+", column_key(name))]
    return _named(path, _REFERENCE_COLUMNS) + numbered


def _refuse_inputs(path: Path, wanted: str, remedy: str) -> None:
    """`read_texts` would take a `source` column, and the inputs would be scored without a word."""
    if _named(path, ["source"]):
        raise ValueError(f"{path}: cannot tell which of {', '.join(table_columns(path))} holds the {wanted}. {remedy}")


def _filled_rows(path: Path, columns: Sequence[str], optional: Sequence[str]) -> tuple[list[Row], list[bool]]:
    """The rows with anything in these columns, and which those are."""
    rows = list(read_table(path, columns, optional, keep_empty=True))
    return [row for row in rows if any(row.values.values())], [any(row.values.values()) for row in rows]


def _texts(row: Row, columns: Sequence[str]) -> list[str]:
    cells = [row.values[name] for name in columns]
    texts = [text for cell in cells for text in (cell if isinstance(cell, list) else [cell]) if text]
    if not texts or not all(isinstance(text, str) for text in texts):
        raise ValueError(
            f"{row.where}: expected text in {' or '.join(columns)}, found {cells[0]!r:.60}. "
            "Fill it in, or remove the row and its prediction."
        )
    return texts
