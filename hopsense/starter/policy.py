"""The quickstart's policy model, which judges a case by rules that it has never seen."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.core.places import cache_dir
from hopsense.core.records import read_record
from hopsense.core.writes import write_text
from hopsense.hub.checkpoints import load_pipeline
from hopsense.starter.policy_rows import LABELS, policy_rows
from hopsense.train import mhka

TRAINING_ROWS, HELD_OUT_ROWS = 3200, 120

Shown = list[tuple[dict[str, Any], dict[str, Any]]]


def train_policy(folder: Path, overwrite: bool, flags: Sequence[str] = ()) -> tuple[Shown, float, int]:
    """Train, and return held-out rows with their results, the accuracy on all held-out rows, and their number.

    The held-out rows are from fields that training leaves out. Each has `text`, `rules`, `deciding_rule` and `label`.
    The first with each label is shown. `flags` go to the training script.
    """
    splits = {"train": policy_rows(TRAINING_ROWS), "validation": policy_rows(HELD_OUT_ROWS, held_out=True)}
    files = []
    for name, rows in splits.items():
        path = cache_dir() / "starter" / f"policy-{name}.jsonl"
        write_text(path, "".join(f"{json.dumps(row)}\n" for row in rows))
        files += [f"--{name}_file", str(path)]
    mhka.main(["mhka-policy", *files, "--output_dir", str(folder), "--overwrite", str(overwrite), *flags])
    rows = splits["validation"]
    shown = [next(row for row in rows if row["label"] == label) for label in LABELS.values()]
    results = load_pipeline(folder)([{"text": row["text"], "rules": row["rules"]} for row in shown])
    return list(zip(shown, results, strict=True)), read_record(folder)["scores"]["accuracy"], len(rows)
