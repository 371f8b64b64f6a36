"""Stored formats carry a version, and a newer one than this release knows is refused."""

import json
from pathlib import Path
from typing import Any

from hopsense.core.errors import StoredFormatError


def check_version(version: int, newest: int, what: object) -> None:
    if version > newest:
        raise StoredFormatError(f"{what} has format {version}, and this code reads up to {newest}. Upgrade hopsense.")


def read_versioned(path: Path, newest: int, key: str = "format_version") -> dict[str, Any]:
    """Read a JSON object of ours, whose version stands under `key`."""
    try:
        content = json.loads(path.read_bytes())
        version = int(content[key])
    except (ValueError, KeyError, TypeError):
        raise StoredFormatError(f"{path} is damaged, or was not written by hopsense.") from None
    check_version(version, newest, path)
    return content
