"""The one `evaluate` module behind every score that compares texts with references."""

from types import ModuleType
from typing import Any

import datasets
import evaluate

from hopsense.metrics.unspaced import lacks_spaces, split_characters


class TextMetric(evaluate.Metric):
    """Takes `predictions`, a text an item, and `references`, a text or a list of texts an item.

    A folder's script subclasses this and names its arithmetic. It imports this module and not the class, since
    `evaluate.load` takes the first metric class that it finds in a script, and by its full name, since the script
    runs from a copy.
    """

    arithmetic: ModuleType  # has NAMES, statistics, aggregate and settings
    description: str
    citation: str
    protocol = "protocol:paper|tok:whitespace"

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description=self.description,
            citation=self.citation,
            features=[datasets.Features(predictions=text, references=kind) for kind in (datasets.List(text), text)],
        )

    def _compute(self, predictions: list[str], references: list[Any]) -> dict[str, Any]:
        references = [[texts] if isinstance(texts, str) else texts for texts in references]
        if not all(references):
            raise ValueError("Every item needs at least one reference.")
        if characters := lacks_spaces(references, [predictions]):
            predictions = list(map(split_characters, predictions))
            references = [list(map(split_characters, texts)) for texts in references]
        scores = self.arithmetic.aggregate(self.arithmetic.statistics(predictions, references).sum(0))
        sizes = f"items:{len(references)}|refs:{sum(map(len, references))}"
        signature = f"{self.protocol}{'+char' * characters}|case:kept|{sizes}|{self.arithmetic.settings()}|version:1"
        return {**dict(zip(self.arithmetic.NAMES, scores, strict=True)), "signature": signature}
