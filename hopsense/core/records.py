"""The files by which a folder is known as a training run."""

from pathlib import Path
from typing import Any

from hopsense.core.versions import read_versioned

WORK_FOLDER = "in-progress"

FORMAT_VERSION = 1


RECORD_FILE = "run.json"


def read_record(folder: str | Path) -> dict[str, Any]:
    return read_versioned(Path(folder) / RECORD_FILE, FORMAT_VERSION)
