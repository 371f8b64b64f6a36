"""A file of predictions, scored against a task's answers or a file's."""

import logging
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.repository.samples import sample_places
from hopsense.evaluation.answers import file_answers, task_answers
from hopsense.evaluation.columns import named
from hopsense.evaluation.predictions import read_predictions, recorded_sample
from hopsense.metrics.protocols import Protocol
from hopsense.metrics.scoring import score_classification, score_generation

logger = logging.getLogger(__name__)


def score_file(
    predictions: Path,
    *,
    task: str | None = None,
    split: str | None = None,
    references: Path | None = None,
    target_column: str | None = None,
    source_column: str | None = None,
    label_column: str | None = None,
    prediction_column: str | None = None,
    against: Path | None = None,
    protocol: str = "paper",
    max_samples: int | None = None,
) -> dict[str, Any]:
    """The report of `score_generation` or `score_classification`, with `subset` if not all rows are scored."""
    Protocol(protocol)  # refuse a misspelt one before any download
    if task and not (references or target_column or source_column or label_column):
        answers = task_answers(task, split or "test")
    elif references and not (task or split):
        answers = file_answers(references, target_column, source_column, label_column)
    else:
        raise ValueError("Give either --task (and perhaps --split) or --references (and perhaps its columns' names).")
    places = sample_places(len(answers), max_samples) if max_samples else recorded_sample(predictions, answers)
    if places:
        answers = answers.at(places)

    ours, theirs = read_predictions(predictions, answers, prediction_column), None
    if against:
        column = prediction_column if prediction_column and named(against, [prediction_column]) else None
        other = read_predictions(against, answers, column)
        if lacking := len(ours.keys() - other.keys()):
            raise ValueError(f"{against} lacks {lacking:,} of the rows of {predictions}. Predict on the same rows.")
        theirs = [other[place] for place in ours]
    if len(ours) < len(answers):
        logger.warning(f"{predictions} answers {len(ours):,} of the {len(answers):,} rows, and only those are scored.")
    answers, texts = answers.at(list(ours)), list(ours.values())

    if answers.labels is not None:
        report = score_classification(texts, answers.labels, against=theirs)
        report["signature"] = f"task:{task or 'custom'}|{report['signature']}"
    else:
        settings: dict[str, Any] = {"sources": answers.sources, "task": answers.convention, "protocol": protocol}
        report = score_generation(texts, answers.references, against=theirs, **settings)
    if task:
        report["signature"] += f"|split:{split or 'test'}"
    if answers.official_rows:
        report["subset"] = {"rows": len(answers), "official_rows": answers.official_rows}
        report["signature"] += f"|subset:{len(answers)}-of-{answers.official_rows}"
    return report
