"""A file of predictions, scored against a task's answers or a file's."""

from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.repository.samples import item_places
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.columns import named
from hopsense.evaluation.predictions import read_predictions, recorded_sample
from hopsense.metrics.scoring import score_classification, score_generation


def score_file(
    predictions: Path,
    answers: Answers,
    column: str | None,
    against: Path | None,
    protocol: str,
    max_samples: int | None,
) -> dict[str, Any]:
    """The report of `score_generation` or `score_classification`, with `subset` if the rows are not all there are."""
    if max_samples:
        answers = answers.at(item_places(len(answers), max_samples, answers.sources, answers.convention))
    elif places := recorded_sample(predictions, answers):
        answers = answers.at(places)
    texts, theirs = read_predictions(predictions, answers, column), None
    if against:
        theirs = read_predictions(against, answers, column if column and named(against, [column]) else None)
    if answers.labels is not None:
        report = score_classification(texts, answers.labels, against=theirs)
        report["signature"] = f"task:{answers.task or 'custom'}|{report['signature']}"
    else:
        settings: dict[str, Any] = {"sources": answers.sources, "task": answers.convention, "protocol": protocol}
        report = score_generation(texts, answers.references, against=theirs, **settings)
    if answers.task:
        report["signature"] += f"|split:{answers.split}"
    if answers.official_rows:
        report["subset"] = {"rows": len(answers), "official_rows": answers.official_rows}
        report["signature"] += f"|subset:{len(answers)}-of-{answers.official_rows}"
    return report
