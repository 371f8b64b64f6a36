"""One checkpoint's scores with its knowledge intact, and under each control."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.experiments.comparison import measure
from hopsense.experiments.controls import Control
from hopsense.experiments.predictions import Predictor
from hopsense.experiments.report import Line
from hopsense.experiments.scored_rows import ScoredRows, load_scored_rows
from hopsense.hub.checkpoints import load_pipeline


def score_controls(
    checkpoint: str, controls: Sequence[str], split: str, limit: int | None = None, **data: Any
) -> tuple[list[Line], ScoredRows]:
    """A report's lines, and the rows behind them. `data` says where those are, as for `load_splits`."""
    chosen = [Control.parse(text) for text in controls]
    pipeline = load_pipeline(checkpoint)
    scored = load_scored_rows(pipeline.model.config.model_type, split, limit, **data)
    predictor = Predictor(checkpoint, scored.rows, pipeline)
    outcomes = [predictor(control) for control in chosen]  # first, since a control may be refused
    intact, name = predictor(), Path(checkpoint).resolve().name
    lines = [{"run": name, "control": None, "measures": measure([intact], [], scored.rows, scored.task)}]
    for control, outcome in zip(chosen, outcomes, strict=True):
        measures = measure([outcome], [intact], scored.rows, scored.task)
        lines.append({"run": name, "control": control.label, "measures": measures})
    return lines, scored
