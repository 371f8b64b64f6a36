"""The files by which a folder is known as a training run."""

from pathlib import Path
from typing import Any

from hopsense.core.versions import read_versioned

RECORD_FILE = "run.json"
WORK_FOLDER = "in-progress"
FORMAT_VERSION = 2  # Format 2's recipe may hold any flag of `TrainingArguments`. Format 1 reads as it is.


def read_record(folder: str | Path) -> dict[str, Any]:
    return read_versioned(Path(folder) / RECORD_FILE, FORMAT_VERSION)
