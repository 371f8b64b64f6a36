"""Opening checkpoints, and choosing among them."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from transformers import pipeline
from transformers.utils import cached_file

from . import gpu

TASKS = {"grf": "commonsense-generation", "mhka": "commonsense-classification"}
TITLES = {"grf": "GRF", "mhka": "MHKA", "policy": "policy"}


@dataclass
class Checkpoint:
    """`kind` is "grf" or "mhka", and `record` is the run record, if there is one."""

    name: str
    kind: str
    pipe: Any
    record: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        gpu.register(self)

    @property
    def fields(self) -> list[str]:
        processor = self.pipe.processor
        return list(processor.input_fields if self.kind == "grf" else processor.layout.readers)

    @property
    def required_fields(self) -> list[str]:
        """A classifier's fields that may not be blank."""
        return [name for name in self.fields if name not in self.pipe.processor.layout.optional]

    @property
    def tab(self) -> str:
        """Its kind, or "policy" for one that judges a text by plain rules, where hopsense is there to read those."""
        processor = self.pipe.processor
        is_judge = getattr(processor, "reads_policies", False) and processor.input_fields == ["text"]
        return "policy" if is_judge and processor.rules is None and find_spec("hopsense") else self.kind


def remote_pipeline(source: str, kind: str) -> Any:
    return pipeline(TASKS[kind], model=source, trust_remote_code=True)


def load_all(sources: Iterable[str], open_pipeline: Callable[[str, str], Any] = remote_pipeline) -> list[Checkpoint]:
    """Open folders or Hub ids. A folder goes by its last part, so that the page shows no local path."""
    kinds = {source: _kind(source) for source in sources}  # a wrong name is refused before any weights are read
    checkpoints: list[Checkpoint] = []
    for source, kind in kinds.items():
        name = stem = Path(source).resolve().name if Path(source).is_dir() else source
        copies = 1
        while any(name == other.name for other in checkpoints):
            copies += 1
            name = f"{stem}-{copies}"
        checkpoints.append(Checkpoint(name, kind, open_pipeline(source, kind), _read_json(source, "run.json")))
    return checkpoints


def choose(checkpoints: Sequence[Checkpoint], kind: str, name: str) -> Checkpoint:
    """The checkpoint of this kind or tab that has this name, or with no name the first."""
    offered = [checkpoint for checkpoint in checkpoints if kind in (checkpoint.kind, checkpoint.tab)]
    offered.sort(key=lambda checkpoint: checkpoint.tab != kind)
    if not offered:
        raise ValueError(f"This demo has no {TITLES[kind]} checkpoint. `hopsense quickstart` trains a small one.")
    for checkpoint in offered:
        if not name or name == checkpoint.name:
            return checkpoint
    raise ValueError(f"checkpoint must be one of {', '.join(each.name for each in offered)}; got {name!r:.80}.")


def _kind(source: str) -> str:
    path = Path(source)
    if (path.is_absolute() or path.exists() or len(path.parts) > 2) and not (path / "config.json").is_file():
        raise FileNotFoundError(f"There is no checkpoint at {source}. `hopsense quickstart` trains a small one.")
    try:
        config = Path(cached_file(source, "config.json"))
    except OSError as error:
        raise OSError(
            f"{source} is neither a folder nor a Hub model that can be read. A private one needs a token in HF_TOKEN "
            f"(on a Space, as a secret). The Hub client said: {str(error).splitlines()[0]}"
        ) from error
    kind = _parse(config).get("model_type")
    if kind not in TASKS:
        raise ValueError(f"{source} is a {kind} model, and the demo needs GRF or MHKA checkpoints.")
    return kind


def _read_json(source: str, name: str) -> dict[str, Any]:
    path = cached_file(source, name, _raise_exceptions_for_missing_entries=False)
    return _parse(Path(path)) if path else {}


def _parse(path: Path) -> dict[str, Any]:
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise ValueError(f"{path} is not valid JSON ({error}). Copy the checkpoint again.") from error
