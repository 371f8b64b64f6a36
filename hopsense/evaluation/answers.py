"""The right answers that `hopsense score` reads, from a task or a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from hopsense.core.cells import original_text
from hopsense.core.errors import RequestError, SourceError
from hopsense.datasets_scripts.files.labels import class_spellings
from hopsense.datasets_scripts.files.tables import Row, as_list, read_table, read_texts
from hopsense.evaluation.columns import LABELS, OTHER_INPUTS, SOURCES, named, reference_columns, refuse_inputs
from hopsense.metrics.accuracy.accuracy_math import label_key
from hopsense.metrics.protocols import Protocol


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
    official_rows: int | None = None  # set only if these are fewer
    inputs: dict[str, list[Any]] = field(default_factory=dict)  # columns that tell the rows apart, the main one first
    path: Path | None = None
    columns: Sequence[str] = ()  # of `path`, which hold the answers
    rows: Any = None  # a task's whole `Dataset`
    task: str | None = None
    split: str | None = None

    def __len__(self) -> int:
        return sum(self.filled)

    def at(self, places: Sequence[int]) -> "Answers":
        """Only these rows. A source keeps the references of its rows that are left out, so that its score is whole."""
        if len(places) == len(self):
            return self
        references, chosen = list(self.references), set(places)
        for rows in Protocol(task=self.convention).items(len(self), self.sources) if references else ():
            if kept := chosen.intersection(rows):
                references[min(kept)] = [
                    text for row in rows if row == min(kept) or row not in kept for text in references[row]
                ]

        def some(column: Any) -> Any:
            return column and [column[place] for place in places]

        return replace(
            self,
            filled=[True] * len(places),
            official_rows=self.official_rows or len(self),
            inputs={name: some(column) for name, column in self.inputs.items()},
            references=some(references),
            sources=some(self.sources),
            labels=some(self.labels),
        )


def task_answers(task: str, split: str) -> Answers:
    from hopsense.datasets_scripts.tasks.registry import TASKS, load_task

    rows = load_task(task, [split])[split]
    official = TASKS[task].sizes.get(split, 0)
    answers = Answers(f"{task}'s {split} split", [True] * len(rows), rows=rows, task=task, split=split)
    answers.convention = TASKS[task].protocol
    answers.official_rows = official if len(rows) < official else None
    answers.inputs = {name: rows[name][:] for name in (*SOURCES, *OTHER_INPUTS) if name in rows.features}
    if "label" in rows.features:
        answers.label_names = names = rows.features["label"].names
        answers.labels = [names[index] for index in rows["label"][:]]
    else:
        answers.references, answers.sources = rows["references"][:], answers.inputs["source"]
    return answers


def file_answers(
    path: Path, target_column: str | None, source_column: str | None, label_column: str | None = None
) -> Answers:
    """References from the columns that hold them, else labels from `label`, else a reference a line."""
    if target_column and label_column:
        raise RequestError("Give --target-column for texts or --label-column for classes, and not both.")
    columns = [] if label_column else [target_column] if target_column else reference_columns(path)
    labels = [] if columns else [label_column] if label_column else named(path, LABELS)[:1]
    if not (columns or labels or source_column):
        refuse_inputs(path, "answers", "Name that column target or label, or pass --target-column or --label-column.")
        texts = list(read_texts(path))
        references = [[text] if isinstance(text, str) else text for text in texts if text]
        answers = Answers(str(path), [bool(text) for text in texts], references)
        if named(path, ["id"]) and named(path, ["text"]):
            rows = [row.values for row in read_table(path, ["id", "text"], keep_empty=True)]
            answers.inputs = {"id": [row["id"] for row, text in zip(rows, texts, strict=False) if text]}
        return answers

    columns, source = columns or labels or ["target"], source_column or "source"
    inputs = [name for name in dict.fromkeys([source, *SOURCES, *OTHER_INPUTS, "id"]) if name not in columns]
    needed = [*columns, source] if source_column else columns
    every = list(read_table(path, needed, inputs, keep_empty=True))
    telling = [*columns, *(("text", "s1", "obs1") if labels else (source,))]
    filled = [any(map(row.values.get, telling)) for row in every]
    kept = [row for row, keep in zip(every, filled, strict=True) if keep]
    answers = Answers(str(path), filled, path=path, columns=columns)
    present = [name for name in inputs if any(row.values.get(name) for row in kept)]
    answers.inputs = {name: [as_list(row.values.get(name, "")) for row in kept] for name in present}
    if labels:
        answers.labels = [_texts(row, columns)[0] for row in kept]
        spellings = class_spellings(zip(answers.labels, (row.where for row in kept), strict=True))
        answers.labels = [spellings[label_key(label)] for label in answers.labels]
    else:
        answers.references = [_texts(row, columns) for row in kept]
        answers.sources = answers.inputs.get(source, [""] * len(kept))
    return answers


def _texts(row: Row, columns: Sequence[str]) -> list[str]:
    texts = [original_text(text) for name in columns for text in row.texts(name, may_be_empty=True)]
    if not texts:
        remedy = "Fill it in, or remove the row and its prediction."
        raise SourceError(f"{row.where}: expected text in {' or '.join(columns)}, found none. {remedy}")
    return texts
