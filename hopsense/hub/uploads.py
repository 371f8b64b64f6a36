"""What a push sends: the files of a checkpoint, a data set repository or the Space, chosen by allow-list."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any, Literal

from hopsense.core.records import RECORD_FILE, WORK_FOLDER, read_record
from hopsense.datasets_scripts.files.sources import NO_LICENSE
from hopsense.datasets_scripts.repository.store import MANIFEST, check_output_folder
from hopsense.hub.card_usage import CHECKPOINT_LINE
from hopsense.hub.checkpoints import check_files, read_settings
from hopsense.hub.privacy import check_for_tokens, without_local_paths

logger = logging.getLogger(__name__)

CARD = "README.md"
_WEIGHTS = ("model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json")
_KNOWLEDGE = ("graph.safetensors", "rules.safetensors")
_GUIDE = ("guide.json", "words.safetensors")
_STORED = (*_WEIGHTS, *_KNOWLEDGE, "matcher.safetensors", "parser.safetensors", "concept_vocabulary.json", *_GUIDE)
_SETTINGS = ("config.json", "generation_config.json", "processor_config.json", "tokenizer_config.json", RECORD_FILE)
_TOKENIZER = (
    "tokenizer.json",
    "tokenizer.model",
    "spiece.model",
    "vocab.json",
    "vocab.txt",
    "merges.txt",
    "added_tokens.json",
    "special_tokens_map.json",
    "chat_template.jinja",
)
_REQUIRED = {"grf": ["processor_config.json"], "mhka": ["processor_config.json"], "comet": [], "guide": [*_GUIDE]}
_PROSE = (CARD, "LICENSE", "NOTICE")
_SPACE = ("*.py", "*.md", "*.txt", "*.css", "*.js", "*.html", "*.svg", "*.png")


@dataclass
class Upload:
    """One repository's content.

    Attributes:
        files: By name in the repository: a file that goes as it is, or the bytes that go in its place.
        left_out: What else is in the folder.
        unlicensed: The data inside, or behind, that has no stated licence.
        replaces: Patterns of an earlier push's files that are removed unless they are in `files`.
    """

    repo_type: Literal["model", "dataset", "space"]
    files: dict[str, Path | bytes]
    left_out: list[str]
    unlicensed: list[str] = field(default_factory=list)
    replaces: tuple[str, ...] = ()

    def addressed_to(self, repo_id: str) -> dict[str, Path | bytes]:
        """The files, with the card's snippet naming the repository."""
        if not isinstance(card := self.files.get(CARD), Path):
            return self.files
        text = card.read_bytes().replace(CHECKPOINT_LINE.encode(), f'checkpoint = "{repo_id}"'.encode())
        return self.files | {CARD: text.replace(b"load_dataset(FOLDER_OR_ID", f'load_dataset("{repo_id}"'.encode())}

    def outdates(self, name: str) -> bool:
        return name not in self.files and _matches(name, self.replaces)


def space_folder() -> Path:
    return Path(str(package_files("hopsense.spaces")))


def plan_upload(folder: str | Path) -> Upload:
    """Recognise what a folder holds, and choose its files. Nothing is sent, and nothing on disk changes."""
    folder = Path(folder)
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} is not a folder. Give a checkpoint's or a data set repository's folder.")
    if (folder / MANIFEST).is_file():
        upload = _dataset(folder)
    elif (folder / "config.json").is_file():
        upload = _checkpoint(folder)
    elif (folder / "app.py").is_file() and (folder / CARD).is_file():
        upload = _space(folder)
    elif (folder / WORK_FOLDER).is_dir():
        raise ValueError(f"The run in {folder} is not finished. Its training command resumes it; push it after that.")
    else:
        raise ValueError(
            f"{folder} is not a checkpoint (config.json), a data set repository ({MANIFEST}) or a Space (app.py). "
            "Give the --output_dir of a training, or the --out of `hopsense data build`."
        )
    check_for_tokens(folder, upload.files)
    return upload


def _checkpoint(folder: Path) -> Upload:
    config = read_settings(folder / "config.json")
    kind = "comet" if "comet_dimensions" in config else config.get("model_type")
    kind = "guide" if any((folder / name).exists() for name in _GUIDE) else kind
    if kind not in _REQUIRED:
        raise ValueError(
            f"{folder} holds a model of type {kind}, not GRF, MHKA or COMET, nor a guide. `hf upload` takes any model."
        )
    record = read_record(folder) if (folder / RECORD_FILE).is_file() else None
    required = ["tokenizer_config.json", *_REQUIRED[kind]]
    allowed = [*_STORED, *_SETTINGS, *_TOKENIZER, *_PROSE]
    if record and "files" in record:
        required = [name for name in record["files"] if name != CARD]
        allowed = [*required, RECORD_FILE, *_PROSE]
    elif kind in ("grf", "mhka"):  # with their remote code
        allowed += [path.name for path in (Path(str(package_files("hopsense.modeling"))) / kind).glob("[!_]*.py")]
    if not any(_matches(path.name, _WEIGHTS) for path in folder.iterdir()):
        required.append(_WEIGHTS[0])
    _require(folder, required, "Copy it again, or save both the model and its processor there.")
    check_files(folder)

    files, left_out = _choose(folder, allowed)
    for name in files.keys() & _SETTINGS:
        files[name] = without_local_paths(folder / name, read_settings(folder / name))
    if CARD not in files:
        logger.warning(f"{folder} has no {CARD}, so the repository gets no model card. The training scripts write one.")
    unlicensed = _unlicensed_in_run(record) if record else [name for name in _KNOWLEDGE if name in files]
    return Upload("model", files, left_out, unlicensed, replaces=(*_STORED, RECORD_FILE))


def _unlicensed_in_run(record: dict[str, Any]) -> list[str]:
    knowledge = record["knowledge"] or {}
    licences = {"the training data": record["data"]["license"]}
    if "edges" in knowledge or knowledge.get("source") == "retrieval":
        licences[f"the {'graph' if 'edges' in knowledge else 'rule table'} inside"] = knowledge.get("license")
    return [part for part, license in licences.items() if not license or NO_LICENSE in license]


def _dataset(folder: Path) -> Upload:
    configs = check_output_folder(folder)
    tables = [name for config in configs.values() for name in config["data_files"].values()]
    _require(folder, [CARD, *tables], "Run `hopsense data build` again.")
    files, left_out = _choose(folder, [MANIFEST, *_PROSE, *tables])
    unlicensed = [  # the notes give the licence of attached knowledge
        f"the config {name}"
        for name, config in configs.items()
        if any(NO_LICENSE in text for text in (config["provenance"]["license"], *config["provenance"]["notes"]))
    ]
    return Upload("dataset", files, left_out, unlicensed, replaces=(f"*/*-{'[0-9a-f]' * 16}.parquet",))


def _space(folder: Path) -> Upload:
    files, left_out = _choose(folder, _SPACE)
    files.pop("__init__.py", None)  # on the Hub the folder is the working directory, not a package
    return Upload("space", files, left_out)


def _choose(folder: Path, allowed: Collection[str]) -> tuple[dict[str, Path | bytes], list[str]]:
    """The allowed files, and the names of the rest. A subfolder is entered only if `allowed` names it or its files."""
    entered = {name.split("/")[0] for name in allowed}

    def walk(parent: Path) -> Iterator[Path]:
        for path in sorted(parent.iterdir()):
            if path.is_dir() and path.relative_to(folder).as_posix() in entered:
                yield from walk(path)
            elif path.name != "__pycache__":
                yield path

    files: dict[str, Path | bytes] = {}
    left_out = []
    for path in walk(folder):
        name = path.relative_to(folder).as_posix()
        wanted = _matches(name, allowed) or name.split("/")[0] in allowed
        if wanted and path.is_file() and not path.name.startswith("."):
            files[name] = path
        else:
            left_out.append(name + "/" * path.is_dir())
    return files, left_out


def _matches(name: str, patterns: Collection[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _require(folder: Path, names: list[str], remedy: str) -> None:
    if missing := [name for name in dict.fromkeys(names) if not (folder / name).exists()]:
        raise FileNotFoundError(f"{folder} is incomplete: it lacks {', '.join(missing)}. {remedy}")
