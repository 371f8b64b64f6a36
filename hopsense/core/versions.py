"""Stored formats carry a version, and a newer one than this release knows is refused."""

import json
from pathlib import Path
from typing import Any


def read_versioned(path: Path, newest: int, key: str = "format_version") -> dict[str, Any]:
    """A JSON object of ours, whose version stands under `key`."""
    try:
        content = json.loads(path.read_bytes())
        too_new = content[key] > newest
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is damaged, or was not written by hopsense.") from None
    if too_new:
        raise ValueError(f"{path} has format {content[key]}, and this code reads up to {newest}. Upgrade hopsense.")
    return content
