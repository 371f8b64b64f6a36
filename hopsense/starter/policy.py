"""The quickstart's policy model, which judges a case by rules that it has never seen."""

import json
from pathlib import Path

from hopsense.core.places import cache_dir
from hopsense.core.records import read_record
from hopsense.core.writes import write_text
from hopsense.starter.policy_rows import policy_rows
from hopsense.train import mhka

TRAINING_ROWS, HELD_OUT_ROWS = 3200, 120


def train_policy(folder: Path, overwrite: bool, is_large: bool = False) -> tuple[float, int]:
    """Train, and return the accuracy on rows from fields that training leaves out, and their number."""
    splits = {"train": policy_rows(TRAINING_ROWS), "validation": policy_rows(HELD_OUT_ROWS, held_out=True)}
    flags = ["--output_dir", str(folder), "--overwrite", str(overwrite)]
    for name, rows in splits.items():
        path = cache_dir() / "starter" / f"policy-{name}.jsonl"
        write_text(path, "".join(f"{json.dumps(row)}\n" for row in rows))
        flags += [f"--{name}_file", str(path)]
    mhka.main(["mhka-policy-large" if is_large else "mhka-policy", *flags])
    return read_record(folder)["scores"]["accuracy"], len(splits["validation"])
