"""What makes two runs the same: their settings, and the content of what they read, wherever that lies."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from hopsense.core.places import digest, file_sha256
from hopsense.core.records import RECORD_FILE, WORK_FOLDER
from hopsense.datasets_scripts.graphs.corrections import SUFFIX as CORRECTIONS
from hopsense.train.settings.arguments import RunArguments

Identity = dict[str, Any]

_ABOUT_THE_FOLDER = ("output_dir", "overwrite", "push_to_hub", "hub_model_id", "public")
_FREE_TO_CHANGE = (
    *("num_proc", "save_steps", "logging_steps", "report_to", "per_device_eval_batch_size"),
    *("use_cpu", "ddp_timeout", "attn_implementation"),
)
_BEFORE_THEIR_FLAGS = {"dtype": "float32", "load_in_4bit": False}
_MODELS = ("backbone", "init_from", "guide", "sentence_encoder")
_MODEL_FILES = ("*.safetensors", "*.bin", "*.model", "*.json", "vocab.txt", "merges.txt")


def identity_of(args: RunArguments) -> Identity:
    """What tells a run from others. It holds no local path."""
    paths = {name: path for name, path in _sources(args).items() if name not in args.unused}
    if args.dataset and args.task and Path(args.dataset, args.task).is_dir():  # other configs may come and go
        paths["dataset"] = str(Path(args.dataset, args.task))
    contents = {name: content for name, path in paths.items() if (content := content_of(path))}
    roles = {"derived": sorted(args.derived), "unused": sorted(args.unused), "former": args.former_defaults}
    return {"recipe": recipe_of(args), **roles, "contents": contents}


def for_the_record(identity: Identity, args: RunArguments) -> Identity:
    """With the settings that the run came to use. Former defaults serve only to recognise an older run."""
    return {name: value for name, value in identity.items() if name != "former"} | {"recipe": recipe_of(args)}


def recipe_of(args: RunArguments) -> dict[str, Any]:
    """The settings, with each local file or folder reduced to its name."""
    names = [field.name for field in dataclasses.fields(args) if field.init and field.name not in _ABOUT_THE_FOLDER]
    recipe = {name: getattr(args, name) for name in names}
    return recipe | {name: _without_path(text) for name, text in _sources(args).items()}


def _without_path(text: str) -> str:
    path = _path(text)
    is_local = "/" in text.replace("\\", "/") and (path.is_absolute() or path.exists())
    return "comet:" * text.startswith("comet:") + path.resolve().name if is_local else text


def by_name(record: Identity) -> bool:
    """Whether hopsense 0.1 wrote this. It knew a file by its name, and inherited few settings."""
    return "contents" not in record


def changes(earlier: Identity, now: Identity) -> str:
    """What would give another result, in words. A setting that a later release added does not count.

    A file that is gone, such as a deleted checkpoint, can only be compared by its name. So can any in a
    record of hopsense 0.1, unless its `hashes` are added from an experiment's results.
    """
    before, contents = earlier.get("hashes", {}) if by_name(earlier) else earlier["contents"], now["contents"]
    recipe, other_content, other_settings = _BEFORE_THEIR_FLAGS | earlier["recipe"], [], []
    for name, value in (now["recipe"] | (now["former"] if by_name(earlier) else {})).items():
        if name not in recipe or name in (*_FREE_TO_CHANGE, *now["unused"]):
            continue
        was = recipe[name]
        if name in contents and (name in before or (was == value and not by_name(earlier))):
            other_content += [f"{name} has changed"] * (before.get(name) != contents[name])
        elif name in now["derived"] and not by_name(earlier):
            other_settings += [f"{name} was set to {was}"] * (name not in earlier["derived"])
        elif was != value:
            other_settings.append(f"{name} was {was}")
    listed = ", ".join([*other_settings, *other_content][:5])
    return listed and f"other {'settings' if other_settings else 'data or knowledge'} ({listed})"


def content_of(text: str) -> str | None:
    """A hash of a local file or folder, with any corrections beside it. A Hub id has none."""
    path = _path(text)
    if path.is_dir():
        content = digest({file.relative_to(path).as_posix(): _sha256(file) for file in _files_to_read(path)})
    elif path.is_file():
        content = _sha256(path)
    else:
        return None
    beside = Path(f"{path}{CORRECTIONS}")
    return digest([content, _sha256(beside)]) if beside.is_file() else content


def local_models(args: RunArguments) -> list[Path]:
    """The folders of the backbone, the checkpoint and any other model that the run will read."""
    used = {name: text for name, text in _sources(args).items() if name not in args.unused}
    paths = [_path(text) for name, text in used.items() if name in _MODELS or text.startswith("comet:")]
    return [path for path in paths if (path / "config.json").is_file()]


def _sources(args: RunArguments) -> dict[str, str]:
    presets = {f.name: f.metadata["presets"] for f in dataclasses.fields(args) if "presets" in f.metadata}
    return {name: text for name in presets if (text := getattr(args, name)) and text not in presets[name]}


def _path(text: str) -> Path:
    return Path(text.removeprefix("comet:")).expanduser()


def _files_to_read(folder: Path) -> Iterator[Path]:
    """Neither a model's card, record and notes, nor the runs that someone keeps beside their data."""
    if (folder / "config.json").is_file():
        yield from (file for pattern in _MODEL_FILES for file in folder.glob(pattern) if file.name != RECORD_FILE)
        return
    for path in folder.glob("[!.]*"):
        if path.is_file():
            yield path
        elif path.is_dir() and not ((path / RECORD_FILE).exists() or (path / WORK_FOLDER).exists()):
            yield from _files_to_read(path)


def _sha256(file: Path) -> str:
    """An experiment's runs share a backbone, which is read once unless it is touched."""
    status = file.stat()
    return _remembered(file.resolve(), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


@cache
def _remembered(file: Path, *status: int) -> str:
    return file_sha256(file)
