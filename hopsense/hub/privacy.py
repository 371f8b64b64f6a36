"""What must not leave the machine in a file that is otherwise fit to go: local paths and access tokens."""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

_TOKEN = re.compile(rb"\bhf_[A-Za-z0-9]{30,}")
_BINARY = (".safetensors", ".parquet", ".model", ".png")
_HUB_ID = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def without_local_paths(path: Path, settings: dict[str, Any]) -> Path | bytes:
    """A checkpoint's settings file, or a cleaned copy if it says where something lay on this machine."""
    if path.name == "processor_config.json":
        _check_rule_source(path, settings.get("rule_source") or {})
    cleaned = _without_origins(settings)
    if path.name == "tokenizer_config.json":
        cleaned = {key: value for key, value in cleaned.items() if not (key.endswith("_file") and value)}
    for key, value in cleaned.get("recipe", {}).items():
        if isinstance(value, str) and not key.endswith("_column"):
            prefix = "comet:" if value.startswith("comet:") else ""
            if _is_local(name := value.removeprefix(prefix)):
                cleaned["recipe"][key] = prefix + PureWindowsPath(name).name  # which splits at either slash
    return path if cleaned == settings else (json.dumps(cleaned, indent=2) + "\n").encode()


def check_for_tokens(folder: Path, files: Mapping[str, Path | bytes]) -> None:
    for name, content in files.items():
        if not name.endswith(_BINARY) and _TOKEN.search(content.read_bytes() if isinstance(content, Path) else content):
            raise ValueError(f"{folder / name} holds what looks like an access token (hf_...). Take it out first.")


def _without_origins(value: Any) -> Any:
    """transformers notes where it loaded each config from, and does not need the note to load it again."""
    if not isinstance(value, dict):
        return value
    return {key: _without_origins(inner) for key, inner in value.items() if key.lstrip("_") != "name_or_path"}


def _check_rule_source(path: Path, source: dict[str, Any]) -> None:
    """This path cannot just be dropped: without the model behind it, the checkpoint finds no rules."""
    key = "name" if source.get("kind") == "comet" else "encoder"
    if key in source and (_is_local(source[key]) or Path(source[key], "config.json").exists()):
        raise ValueError(
            f"This checkpoint finds its rules with the model in {source[key]}, which exists only on this machine. "
            f'Put that model on the Hub, write its id as "{key}" under "rule_source" in {path}, and push again.'
        )


def _is_local(name: str) -> bool:
    has_slash = "/" in name or "\\" in name
    return has_slash and (not _HUB_ID.fullmatch(name) or Path(name).exists())
