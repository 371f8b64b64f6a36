"""The script that `evaluate.load` runs for this folder."""

from typing import Any

import datasets
import evaluate

from .accuracy_math import accuracy, hits


class Accuracy(evaluate.Metric):
    """Takes `predictions` and `references`, both as label indices or both as label names."""

    def _info(self) -> evaluate.MetricInfo:
        kinds = [datasets.Value("string"), datasets.Value("int64")]
        return evaluate.MetricInfo(
            description="Accuracy, in percent.",
            citation="",
            features=[datasets.Features(predictions=kind, references=kind) for kind in kinds],
        )

    def _compute(self, predictions: list[Any], references: list[Any]) -> dict[str, Any]:
        return {"accuracy": accuracy(hits(predictions, references)), "signature": f"items:{len(references)}|version:1"}
