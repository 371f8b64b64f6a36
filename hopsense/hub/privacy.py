"""What must not leave the machine in a file that is otherwise fit to go: local paths, passwords and access tokens."""

import json
import os
import re
from pathlib import Path, PureWindowsPath
from typing import Any, TypeGuard

from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.core.text import mask_passwords
from hopsense.hub.checkpoints import read_settings

_TOKEN = re.compile(r"\bhf_[A-Za-z0-9]{30,}")
_URL_WITH_PASSWORD = re.compile(r'(?i)\w\\?://(?:[^\s:/@"]*:(?!\*\*\*@)[^\s/@"]+@|[^\s"]*[?&;](?:password|pwd)=\w)')
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_ROOT = r"(?:file://|~|\.\.?)?/|[A-Za-z]:[\\/]|\\\\(?=\w)"
_PATH_IN_TEXT = re.compile(rf"(?<![\w:/\\.<*}}-])(?:{_ROOT})(?:[\w.@+~-]+[\\/]+)+(?=\w)")
# The settings whose slashes are no local path's, as in the relation "/r/IsA", and which are needed as they are.
_VERBATIM = re.compile(r"id2label|label2id|relations|data_files|.*_(template|marker|fields|column|tokens?|decoder)")


def is_hub_id(name: Any) -> TypeGuard[str]:
    """Whether this has the form `owner/name`. A name without an owner may be a local folder's last part."""
    return isinstance(name, str) and bool(_HUB_ID.fullmatch(name))


def scrubbed(value: Any, key: str = "") -> Any:
    """A copy of some settings, with each local path cut to its last name and each URL's password masked."""
    if _VERBATIM.fullmatch(key):
        return value
    if isinstance(value, dict):  # transformers notes where each config came from, and does not need the note again
        return {scrubbed(k): scrubbed(v, k) for k, v in value.items() if k.lstrip("_") != "name_or_path"}
    if isinstance(value, list):
        return [scrubbed(each, key) for each in value]
    if not isinstance(value, str):
        return value
    name = value.removeprefix("comet:")
    is_relative = re.fullmatch(r"[^\s:]+[\\/][^\s:]+", name) and (not is_hub_id(name) or os.path.lexists(name))
    if is_relative or re.match(_ROOT, name):
        return value.removesuffix(name) + PureWindowsPath(name).name  # which splits at either slash
    return _PATH_IN_TEXT.sub("", mask_passwords(value))


def scrubbed_settings(path: Path) -> Path | bytes:
    """A settings file, or a cleaned copy if it holds a local path or a password."""
    cleaned = scrubbed(settings := read_settings(path))
    if path.name == "tokenizer_config.json":
        cleaned = {key: value for key, value in cleaned.items() if not (key.endswith("_file") and value)}
    return path if cleaned == settings else (json.dumps(cleaned, indent=2) + "\n").encode()


def scrubbed_prose(path: Path) -> Path | bytes:
    """A card or a licence, or a cleaned copy of it. A link within the Hub, such as `/docs/hub`, is no local path."""

    def cut(folder: re.Match[str]) -> str:
        top = re.match(r"/(?!home/|Users/)[^/]+", folder[0])
        return folder[0] if top and not os.path.lexists(top[0]) else ""

    text = path.read_bytes().decode(errors="surrogateescape")
    masked = re.sub(r"\w://\S+", lambda url: mask_passwords(url[0]), text)
    if (cleaned := _PATH_IN_TEXT.sub(cut, masked)) == text:
        return path
    notify(f"The copy of {path.name} that is pushed has its local paths cut short and its passwords masked.")
    return cleaned.encode(errors="surrogateescape")


def check_for_secrets(where: Path, text: str) -> None:
    if _TOKEN.search(text):
        raise RequestError(f"{where} holds what looks like an access token (hf_...). Take it out first.")
    if _URL_WITH_PASSWORD.search(text):
        raise RequestError(f"{where} holds a URL with a password in it. Take it out first.")


def helper_models(path: Path) -> dict[str, str]:
    """The models that a processor's settings load by name, by the place of that setting.

    A local one is refused. Its path cannot just be dropped, since the checkpoint finds no rules without it.
    """
    settings = read_settings(path) if path.exists() else {}
    source = settings.get("rule_source") or {}
    key = "name" if source.get("kind") == "comet" else "encoder"
    places = {'"sentence_encoder"': settings.get("sentence_encoder"), f'"{key}" under "rule_source"': source.get(key)}
    models = {f"{place} in {path}": name for place, name in places.items() if name}
    for place, name in models.items():
        if os.path.lexists(name) or not (is_hub_id(name) or re.fullmatch(r"\w[\w.-]*", name)):
            raise local_model_error(place, name)
    return models


def local_model_error(place: str, name: str) -> RequestError:
    return RequestError(
        f"This checkpoint finds its rules with the model in {name}, which exists only on this machine. "
        f"Put that model on the Hub, write its id as {place}, and push again."
    )
