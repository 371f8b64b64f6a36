"""Which of a file's columns hold inputs, answers and predictions."""

import re
from collections.abc import Sequence
from pathlib import Path

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import TEXT_COLUMNS, column_key, has_columns, table_columns
from hopsense.datasets_scripts.files.text import read_lines

_PREDICTIONS = ("prediction", "predictions", "predicted", "pred", "y_pred")
PREDICTED_TEXTS = ("generated_text", *_PREDICTIONS, "predicted_text", "generated", "generation", "output")
PREDICTED_LABELS = (*_PREDICTIONS, "predicted_label", "pred_label", "label")
LABELS = ("input_label", "label", "gold_label", "true_label", "y_true")  # `classify` keeps a `label` as the first
SOURCES = ("source", "text", "case", "question", "prompt", "input")  # in order of preference
OTHER_INPUTS = ("text_pair", "obs1", "obs2", "hyp1", "hyp2", "s1", "s2", "s3", "counterfactual")

_REFERENCES = ("references", "reference", "target")
_BOOKKEEPING = re.compile(r"(.*_)?(id|idx|index)|row|line|n[or]?|unnamed:_0|score|prob(ability)?|confidence|split|seed")


def named(path: Path, names: Sequence[str]) -> list[str]:
    """Those of `names` that are columns. Plain text has its header on the first line, or it has none."""
    header = {column_key(name).lstrip("#") for name in table_columns(path)}
    found = [name for name in names if column_key(name) in header]
    if not path.name.lower().removesuffix(".gz").endswith(".txt"):
        return found or [name for name in names if has_columns(path, [name])]  # perhaps below a wide title
    first = next((text for _, text in read_lines(path) if text.strip()), "")
    is_prose = "\t" not in first and not first.startswith("{") and re.search(r"\w \w|[.!?]\s*$", first)
    return [] if is_prose else found


def reference_columns(path: Path) -> list[str]:
    numbered = [name for name in table_columns(path) if re.fullmatch(r"(ref|reference|target)\d+", column_key(name))]
    return named(path, _REFERENCES) + numbered


def other_columns(path: Path, *known: str) -> list[str]:
    """The columns besides `known` that are more than a row's number or a probability."""
    keys = set(map(column_key, known))
    return [name for name in table_columns(path) if column_key(name) not in keys and not _BOOKKEEPING.fullmatch(name)]


def refuse_inputs(path: Path, wanted: str, remedy: str) -> None:
    """`read_texts` would take the column of inputs, and they would be scored without a word."""
    texts = named(path, TEXT_COLUMNS)
    if "source" in texts or (texts and other_columns(path, texts[0])):
        raise SourceError(f"{path}: cannot tell which of {', '.join(table_columns(path))} holds the {wanted}. {remedy}")
