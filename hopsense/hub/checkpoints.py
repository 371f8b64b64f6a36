"""Opening a checkpoint with this package's own code, so that nothing in the checkpoint is run."""

import json
from pathlib import Path
from typing import Any

from hopsense.core.records import RECORD_FILE, read_record

_USES = {"grf": "generation needs a GRF checkpoint", "mhka": "classification needs an MHKA checkpoint"}
_JSON_FILES = (
    *("config.json", "generation_config.json", "processor_config.json", "concept_vocabulary.json", "guide.json"),
    *("tokenizer.json", "tokenizer_config.json", "vocab.json", "added_tokens.json", "special_tokens_map.json"),
)
_WEIGHT_INDEX = "model.safetensors.index.json"


def quiet_libraries() -> None:
    from transformers.utils import logging

    logging.disable_progress_bar()


def load_pipeline(checkpoint: str | Path, kind: str | None = None) -> Any:
    """The pipeline of a folder or a Hub id. With `kind`, "grf" or "mhka", any other model is refused."""
    from hopsense.modeling import grf, mhka

    quiet_libraries()
    found = stored_config(checkpoint).get("model_type")
    if found not in _USES or kind not in (None, found):
        need = _USES[kind] if kind else "this needs a GRF or MHKA checkpoint"
        raise ValueError(f"{checkpoint} is a {found} model, and {need}.")
    classes: dict[str, tuple[Any, Any, Any]] = {
        "grf": (grf.GRFForCausalLM, grf.GRFProcessor, grf.CommonsenseGenerationPipeline),
        "mhka": (mhka.MHKAModel, mhka.MHKAProcessor, mhka.MHKAPipeline),
    }
    model_class, processor_class, pipeline_class = classes[found]
    check_files(checkpoint)
    model = model_class.from_pretrained(checkpoint)
    return pipeline_class(model=model, processor=processor_class.from_pretrained(checkpoint))


def check_files(checkpoint: str | Path) -> None:
    """Refuse a model whose copy was broken off, and name the file.

    transformers names none for cut JSON. It also goes on without a word where it can: with default settings for
    generation, or with a tokenizer that has no vocabulary.
    """
    from safetensors import SafetensorError, safe_open

    listed = stored_record(checkpoint).get("files", ())
    paths = {name: _stored_file(checkpoint, name) for name in _JSON_FILES}
    if missing := [name for name, path in paths.items() if not path and name in listed]:
        raise FileNotFoundError(f"{checkpoint} is incomplete: it lacks {', '.join(missing)}. Copy it again.")
    for path in filter(None, paths.values()):
        _read_json(path)
    if not paths["tokenizer.json"] and not _has_vocabulary(checkpoint):
        raise FileNotFoundError(
            f"{checkpoint} is incomplete: it lacks tokenizer.json. Copy it again, or save the model's tokenizer there."
        )
    shards = stored_config(checkpoint, _WEIGHT_INDEX).get("weight_map", {}).values()
    for path in filter(None, (_stored_file(checkpoint, name) for name in sorted({"model.safetensors", *shards}))):
        try:
            safe_open(path, framework="numpy")
        except SafetensorError as error:
            raise ValueError(f"The weights in {path} are truncated or damaged ({error}). Copy them again.") from error


def _has_vocabulary(checkpoint: str | Path) -> bool:
    """Older models keep it in other files."""
    from hopsense.modeling.grf.stored_tokenizer import load_tokenizer

    try:
        load_tokenizer(checkpoint, trust_remote_code=False)
    except (ValueError, OSError, TypeError, KeyError):
        return False
    return True


def stored_config(checkpoint: str | Path, name: str = "config.json") -> dict[str, Any]:
    """One of the settings files of a folder or a Hub id. It is empty if the checkpoint has no such file."""
    path = _stored_file(checkpoint, name)
    return read_settings(path) if path else {}


def stored_record(checkpoint: str | Path) -> dict[str, Any]:
    """The run record of a folder or a Hub id. It is empty for a checkpoint that our scripts did not train."""
    path = _stored_file(checkpoint, RECORD_FILE)
    return read_record(path.parent) if path else {}


def read_settings(path: Path) -> dict[str, Any]:
    if not isinstance(settings := _read_json(path), dict):
        raise ValueError(f"{path} is damaged: expected a JSON object. Copy the checkpoint again.")
    return settings


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise ValueError(f"{path} is damaged or cut short ({error}). Copy the checkpoint again.") from None


def reads_attached_rules(checkpoint: str | Path, processor: Any) -> bool:
    """A data set's own rules go only to a model that learnt from such rules, or has no other."""
    knowledge = stored_record(checkpoint).get("knowledge") or {}
    return (processor.rules is None and processor.policy is None) or knowledge.get("trained_on") == "attached"


def _stored_file(checkpoint: str | Path, name: str) -> Path | None:
    from transformers.utils import cached_file

    path = Path(checkpoint)
    if (path.is_absolute() or path.exists() or len(path.parts) > 2) and not (path / "config.json").is_file():
        raise FileNotFoundError(f"There is no checkpoint at {checkpoint}. `hopsense quickstart` trains a small one.")
    found = cached_file(checkpoint, name, _raise_exceptions_for_missing_entries=False)
    return Path(found) if found else None
