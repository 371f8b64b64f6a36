"""The script that `evaluate.load` runs for this folder."""

from typing import Any

import datasets
import evaluate

from hopsense.metrics.unspaced import lacks_spaces, split_characters

from .distinct_math import NAMES, distinct


class Distinct(evaluate.Metric):
    """Takes `predictions`, a text an item, and no references."""

    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="Distinct-1 to 3 on whitespace tokens, from 0 to 1.",
            citation="Li et al. 2016",
            features=datasets.Features(predictions=datasets.Value("string")),
        )

    def _compute(self, predictions: list[str]) -> dict[str, Any]:
        tokens = "whitespace"
        if lacks_spaces([predictions], []):
            predictions, tokens = list(map(split_characters, predictions)), "whitespace+char"
        scores = {name: distinct(predictions, order)[0] for order, name in enumerate(NAMES, 1)}
        return {**scores, "signature": f"protocol:paper|tok:{tokens}|case:kept|items:{len(predictions)}|version:1"}
