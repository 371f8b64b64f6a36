"""A checkpoint's model card, made from its run record.

`templates/card.md.jinja` has what all cards share. Each kind of model fills its blocks in a template of its own name.
"""

import json
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from hopsense.core.templates import card_template
from hopsense.datasets_scripts.files.features import OPTIONS
from hopsense.datasets_scripts.files.sources import ATOMIC_CREDIT, CONCEPTNET_CREDIT, NO_LICENSE
from hopsense.datasets_scripts.tasks.registry import TASKS, task_with_columns
from hopsense.hub.privacy import is_hub_id, scrubbed

CHECKPOINT_LINE = 'checkpoint = "."  # this folder'  # where a push puts the repository's id
_EXAMPLE_RULES = ("Guests may bring a cake to the party.", "Dogs are not allowed in the hall.")
_OTHER_DATA = {"atomic": "ATOMIC"}  # what a record may name that is not a task
_HUB_IDS = {ATOMIC_CREDIT: "allenai/atomic", CONCEPTNET_CREDIT: "conceptnet5/conceptnet5"}


def write_card(folder: Path, record: dict[str, Any]) -> None:
    """Write the README of a folder that already holds the model's config."""
    record = scrubbed(record)
    knowledge, config = record["knowledge"] or {}, json.loads((folder / "config.json").read_bytes())
    kind = "paired" if config.get("model_type") == "paired" else record["model"]
    name, recipe = record["data"]["task"], record["recipe"]
    task = TASKS.get(name)
    title = task.title if task else _OTHER_DATA.get(name, "Custom data")
    published = task.hub_id if task else _HUB_IDS.get(record["data"]["credit"])
    # Any other name would become a link to nothing, or to a stranger's data. "Credit and licences" names all.
    ids = filter(is_hub_id, (recipe["dataset"], published, _HUB_IDS.get(knowledge.get("credit", ""))))
    dataset = recipe["dataset"] if is_hub_id(recipe["dataset"]) else published
    start = recipe["init_from"] or (recipe.get("pretrained", True) and recipe["backbone"])
    scores = {metric: value for metric, value in record["scores"].items() if isinstance(value, float)}
    tag = "text-classification" if "labels" in record or "accuracy" in scores else "text-generation"
    tag = "feature-extraction" if kind == "guide" else tag  # what transformers can do with the encoder alone
    metadata = ModelCardData(
        library_name="transformers",
        pipeline_tag=None if config.get("is_encoder_decoder") else tag,  # no stock pipeline runs one
        language=["en"] if name else None,
        tags=["commonsense", "hopsense", kind],
        base_model=start if is_hub_id(start) else None,
        datasets=list(dict.fromkeys(ids)) or None,
        license="other",
        license_name="see-credit-and-licences",
        model_name=f"{kind}-{name or 'custom'}",
        eval_results=[
            EvalResult(tag, dataset or "custom", title, metric, round(value, 4), dataset_split="validation")
            for metric, value in scores.items()
        ],
    )
    values = {
        **record,
        "model": kind,
        "title": title,
        "measured": scores,
        "knowledge": knowledge,
        "example": _example(record),
        "example_rules": task.example_rules if task and task.example_rules else _EXAMPLE_RULES,
        "config": config,
        "checkpoint_line": CHECKPOINT_LINE,
        "no_license": NO_LICENSE,
    }
    card = ModelCard.from_template(metadata, **card_template(__file__, f"{kind}.md.jinja"), **values)
    card.save(folder / "README.md")


def _example(record: dict[str, Any]) -> dict[str, Any]:
    """A text for each input field, from the task that the model was trained on or that has the same fields."""
    fields = set(record.get("input_fields", ()))
    known = (task for task in TASKS.values() if task_with_columns(task.columns))
    task = TASKS.get(record["data"]["task"]) or next((t for t in known if fields and fields <= set(t.columns)), None)
    if not task or not task.examples:
        return {}
    example: dict[str, Any] = dict(zip(task.columns or task.input_fields, task.examples[0], strict=False))
    if OPTIONS in task.columns:
        example[OPTIONS] = list(task.examples[0][task.columns.index(OPTIONS) :])
    return example
