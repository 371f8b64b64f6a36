"""Opening a checkpoint with this package's own code, so that nothing in the checkpoint is run."""

from pathlib import Path
from typing import Any

_USES = {"grf": "generation needs a GRF checkpoint", "mhka": "classification needs an MHKA checkpoint"}


def quiet_libraries() -> None:
    from transformers.utils import logging

    logging.disable_progress_bar()


def load_pipeline(checkpoint: str | Path, kind: str | None = None) -> Any:
    """The pipeline of a folder or a Hub id. With `kind`, "grf" or "mhka", any other model is refused."""
    from safetensors import SafetensorError
    from transformers import PreTrainedConfig

    from hopsense.modeling import grf, mhka

    quiet_libraries()
    path = Path(checkpoint)
    if (path.is_absolute() or path.exists() or len(path.parts) > 2) and not (path / "config.json").is_file():
        raise FileNotFoundError(f"There is no checkpoint at {checkpoint}. `hopsense quickstart` trains a small one.")
    found = PreTrainedConfig.get_config_dict(checkpoint)[0].get("model_type")
    if found not in _USES or kind not in (None, found):
        need = _USES[kind] if kind else "this needs a GRF or MHKA checkpoint"
        raise ValueError(f"{checkpoint} is a {found} model, and {need}.")
    classes: dict[str, tuple[Any, Any, Any]] = {
        "grf": (grf.GRFForCausalLM, grf.GRFProcessor, grf.CommonsenseGenerationPipeline),
        "mhka": (mhka.MHKAModel, mhka.MHKAProcessor, mhka.MHKAPipeline),
    }
    model_class, processor_class, pipeline_class = classes[found]
    try:
        model = model_class.from_pretrained(checkpoint)
    except SafetensorError as error:
        raise ValueError(f"The weights in {checkpoint} are truncated or damaged ({error}). Copy them again.") from error
    return pipeline_class(model=model, processor=processor_class.from_pretrained(checkpoint))


def stored_record(checkpoint: str | Path) -> dict[str, Any]:
    """The run record of a folder or a Hub id. It is empty for a checkpoint that our scripts did not train."""
    from transformers.utils import cached_file

    from hopsense.core.records import RECORD_FILE, read_record

    path = cached_file(checkpoint, RECORD_FILE, _raise_exceptions_for_missing_entries=False)
    return read_record(Path(path).parent) if path else {}


def reads_attached_rules(checkpoint: str | Path, processor: Any) -> bool:
    """A data set's own rules go only to a model that learnt from such rules, or has no other."""
    knowledge = stored_record(checkpoint).get("knowledge") or {}
    return processor.rules is None or knowledge.get("trained_on") == "attached"
