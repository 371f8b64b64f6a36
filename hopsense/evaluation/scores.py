"""A file of predictions, scored against a task's answers or a file's."""

from pathlib import Path
from typing import Any

from hopsense.evaluation.answers import file_answers, read_labels, read_predictions, task_answers
from hopsense.metrics.protocols import Protocol
from hopsense.metrics.scoring import score_classification, score_generation


def score_file(
    predictions: Path,
    *,
    task: str | None = None,
    split: str | None = None,
    references: Path | None = None,
    target_column: str | None = None,
    source_column: str | None = None,
    against: Path | None = None,
    protocol: str = "paper",
) -> dict[str, Any]:
    """The report of `score_generation` or `score_classification`, with `subset` if the split is not all there."""
    Protocol(protocol)  # refuse a misspelt one before any download
    if task and not (references or target_column or source_column):
        answers = task_answers(task, split or "test")
    elif references and not (task or split):
        answers = file_answers(references, target_column, source_column)
    else:
        raise ValueError("Give either --task (and perhaps --split) or --references (and perhaps its columns' names).")

    if answers.labels is not None:
        other = read_labels(against, answers) if against else None
        report = score_classification(read_labels(predictions, answers), answers.labels, against=other)
        report["signature"] = f"task:{task or 'custom'}|{report['signature']}"
    else:
        report = score_generation(
            read_predictions(predictions, answers.filled, answers.origin),
            answers.references,
            sources=answers.sources,
            task=answers.convention,
            protocol=protocol,
            against=read_predictions(against, answers.filled, answers.origin) if against else None,
        )
    if task:
        report["signature"] += f"|split:{split or 'test'}"
    if answers.official_rows:
        report["subset"] = {"rows": len(answers.filled), "official_rows": answers.official_rows}
        report["signature"] += f"|subset:{len(answers.filled)}-of-{answers.official_rows}"
    return report
