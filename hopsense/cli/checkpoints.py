"""Opening a checkpoint with this package's own code, so that nothing in the checkpoint is run."""

from pathlib import Path
from typing import Any


def quiet_libraries() -> None:
    from transformers.utils import logging

    logging.disable_progress_bar()


def load_generator(checkpoint: str | Path) -> Any:
    """The `commonsense-generation` pipeline for a folder or a Hub id."""
    from safetensors import SafetensorError
    from transformers import PreTrainedConfig

    from hopsense.modeling.grf import CommonsenseGenerationPipeline, GRFForCausalLM, GRFProcessor

    quiet_libraries()
    path = Path(checkpoint)
    if (path.is_absolute() or path.exists() or len(path.parts) > 2) and not (path / "config.json").is_file():
        raise FileNotFoundError(f"There is no checkpoint at {checkpoint}. `hopsense quickstart` trains a small one.")
    kind = PreTrainedConfig.get_config_dict(checkpoint)[0].get("model_type")
    if kind != "grf":
        raise ValueError(f"{checkpoint} is a {kind} model, and generation needs a GRF checkpoint.")
    try:
        model = GRFForCausalLM.from_pretrained(checkpoint)
    except SafetensorError as error:
        raise ValueError(f"The weights in {checkpoint} are truncated or damaged ({error}). Copy them again.") from error
    return CommonsenseGenerationPipeline(model=model, processor=GRFProcessor.from_pretrained(checkpoint))
