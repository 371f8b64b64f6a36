"""The README of a data set repository: the configs that `load_dataset` reads, then credits, licences and sizes."""

import hashlib
import json
from typing import Any

from huggingface_hub import DatasetCard, DatasetCardData

from hopsense.core.templates import card_template
from hopsense.datasets_scripts.tasks.record import SPLITS
from hopsense.datasets_scripts.tasks.registry import TASKS


def render_card(configs: dict[str, Any]) -> str:
    metadata = DatasetCardData(
        language=["en"],
        license="other",
        license_name="see-each-config",
        tags=["commonsense", "hopsense"],
        configs=[_config_entry(name, config) for name, config in configs.items()],
    )
    template = card_template(__file__, "card.md.jinja")
    return str(DatasetCard.from_template(metadata, **template, built=configs, tasks=TASKS, splits=SPLITS))


def _config_entry(name: str, config: dict[str, Any]) -> dict[str, Any]:
    # `datasets` keys its cache on a config's fields and not on the files' bytes, so the content has to be one of them.
    content = hashlib.sha256(json.dumps(config["data_files"]).encode()).hexdigest()[:16]
    files = [{"split": split, "path": path} for split, path in config["data_files"].items()]
    return {"config_name": name, "description": f"{TASKS[name].title}, content {content}", "data_files": files}
