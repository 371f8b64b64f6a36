"""The `evaluate` module: `evaluate.load` takes this folder, which needs nothing outside it."""

from typing import Any

import datasets
import evaluate

from .cider_math import NAMES, aggregate, settings, statistics


class Cider(evaluate.Metric):
    """Takes `predictions`, a text an item, and `references`, a text or a list of texts an item."""

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description="CIDEr-D on whitespace tokens, from 0 to 1000.",
            citation="Vedantam et al. 2015",
            features=[datasets.Features(predictions=text, references=kind) for kind in (datasets.List(text), text)],
        )

    def _compute(self, predictions: list[str], references: list[Any]) -> dict[str, Any]:
        references = [[texts] if isinstance(texts, str) else texts for texts in references]
        if not all(references):
            raise ValueError("Every item needs at least one reference.")
        scores = aggregate(statistics(predictions, references).sum(0))
        sizes = f"items:{len(references)}|refs:{sum(map(len, references))}"
        signature = f"protocol:paper|tok:whitespace|case:kept|{sizes}|{settings()}|version:1"
        return {**dict(zip(NAMES, scores, strict=True)), "signature": signature}
