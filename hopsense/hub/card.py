"""A checkpoint's model card, made from its run record."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.text import markdown_text
from hopsense.datasets_scripts.files.sources import NO_LICENSE
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.hub.card_usage import usage

Record = dict[str, Any]

_PAPERS = {
    "grf": "Ji et al. 2020, *Language Generation with Multi-Hop Reasoning on Commonsense Knowledge Graph*",
    "mhka": "Paul and Frank 2020, *Social Commonsense Reasoning with Multi-Head Knowledge Attention*",
    "comet": "Bosselut et al. 2019, *COMET: Commonsense Transformers for Automatic Knowledge Graph Construction*",
}
# Not the tasks' own names: on the Hub, "anli" is another data set.
_DATASETS = {
    "eg": "ComVE",
    "anlg": "allenai/art",
    "seg": "ROCStories",
    "anli": "allenai/art",
    "cip": "TimeTravel",
    "atomic": "ATOMIC",
    "omcs": "OMCS",
}


def write_card(folder: Path, record: Record) -> None:
    """Write the README of a folder that already holds the model's config."""
    config = json.loads((folder / "config.json").read_bytes())
    sections = {
        "Use": usage(record, config),
        "Results": _results(record),
        "Training": _training(record),
        "Credit and licences": _licences(record),
        "Limits": _bullets(_limits(record)),
    }
    parts = [
        f"---\n{yaml.safe_dump(_metadata(record), sort_keys=False, allow_unicode=True)}---",
        f"# {record['model'].upper()}: {_task_title(record)}",
        f"{_summary(record)} Trained with hopsense, after {_PAPERS[record['model']]}.",
        *(f"## {heading}\n\n{body}" for heading, body in sections.items()),
    ]
    (folder / "README.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")


def _metadata(record: Record) -> dict[str, Any]:
    kind, task, recipe = record["model"], record["data"]["task"], record["recipe"]
    tag = "text-classification" if kind == "mhka" else "text-generation"
    base = _hub_id(recipe["init_from"] or (recipe.get("pretrained", True) and recipe["backbone"]))
    dataset = _hub_id(recipe["dataset"]) or _DATASETS.get(task)
    result = {
        "task": {"type": tag},
        "dataset": {"type": dataset or "custom", "name": _task_title(record), "split": "validation"},
        "metrics": [{"type": name, "value": round(value, 4)} for name, value in _scores(record).items()],
    }
    metadata = {
        "library_name": "transformers",
        "pipeline_tag": tag,
        "language": task and ["en"],
        "tags": ["commonsense", "hopsense", kind],
        "base_model": base,
        "datasets": dataset and [dataset],
        "license": "other",
        "license_name": "see-credit-and-licences",
        "model-index": [{"name": f"{kind}-{task or 'custom'}", "results": [result]}],
    }
    return {key: value for key, value in metadata.items() if value}


def _hub_id(name: Any) -> str | None:
    """The record keeps only a local folder's last name, so a name without an owner may be no repository."""
    return name if isinstance(name, str) and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name, re.ASCII) else None


def _task_title(record: Record) -> str:
    task = record["data"]["task"]
    return TASKS[task].title if task in TASKS else _DATASETS.get(task, "Custom data")


def _summary(record: Record) -> str:
    knowledge = record["knowledge"]
    if record["model"] == "comet":
        dimensions = markdown_text(", ".join(record["dimensions"]))
        return f"A source of if-then rules: it completes an event along a dimension ({dimensions})."
    if not knowledge:
        return "A baseline: the backbone alone, fine-tuned without knowledge."
    if record["model"] == "grf":
        return (
            f"It writes text while reasoning over a graph of {knowledge['concepts']:,} concepts and "
            f"{knowledge['edges']:,} edges, which is part of this checkpoint, and returns the paths that it used."
        )
    labels = markdown_text(", ".join(record["labels"]))
    if record["recipe"]["knowledge_mode"] == "joint":
        return f"A baseline that classifies text ({labels}) with if-then rules placed in the encoder's input."
    return f"It classifies text ({labels}) while attending to if-then rules, and returns those rules, ranked."


def _scores(record: Record) -> dict[str, float]:
    return {name: value for name, value in record["scores"].items() if isinstance(value, float)}


def _results(record: Record) -> str:
    data, intervals = record["data"], record["scores"].get("intervals", {})
    used, available = data["rows_used"]["validation"], data["rows"].get("validation")
    if available is None:
        rows = f"{used:,} rows held out from the training data, since there was no dev split"
    else:
        rows = f"{_share(used, available)} dev rows"
    lines = [
        f"Measured on {rows}. They also chose the checkpoint (by {markdown_text(record['recipe']['select_by'])}), "
        "so these are not test scores.",
        "",
        "| score | value | 95% interval |",
        "|---|---|---|",
    ]
    for name, value in _scores(record).items():
        interval = "{:.4g} to {:.4g}".format(*intervals[name]) if name in intervals else ""
        lines.append(f"| `{name}` | {value:.4g} | {interval} |")
    if signature := record["scores"].get("signature"):
        lines += ["", f"Signature: `{signature}`"]
    return "\n".join(lines)


def _training(record: Record) -> str:
    data, recipe, hardware = record["data"], record["recipe"], record["hardware"]
    start = markdown_text(recipe["init_from"] or recipe["backbone"])
    if not recipe["init_from"] and not recipe.get("pretrained", True):
        start = f"random weights in the shape of {start}"
    lines = [
        f"Started from {start}, with seed {record['seed']}.",
        f"Trained on {_share(data['rows_used']['train'], data['rows']['train'])} training rows, for "
        f"{record['steps']:,} steps ({record['train_seconds']:,.0f} s on {markdown_text(hardware['device'])}). "
        f"These are the weights of step {record['best_step']:,}.",
        *(
            f"The {split} split was a subset: {size['rows']:,} of the official {size['official']:,} rows."
            for split, size in data["subsets"].items()
        ),
        *map(markdown_text, data["notes"]),
        "`run.json` has the recipe, the data's hashes, the library versions and the learning curve.",
    ]
    return _bullets(lines)


def _licences(record: Record) -> str:
    data, recipe, knowledge = record["data"], record["recipe"], record["knowledge"] or {}
    rows = [
        ("backbone", recipe["init_from"] or recipe["backbone"], "its own, which also applies to these weights"),
        ("training data", data["credit"] or recipe["dataset"] or ", ".join(data["files"]), data["license"]),
    ]
    if "edges" in knowledge:
        rows.append(("graph (included)", knowledge["credit"] or recipe["graph"] or "custom", knowledge["license"]))
    if knowledge.get("source") == "retrieval":
        rows.append(("rule table (included)", knowledge.get("credit") or knowledge["name"], knowledge.get("license")))
        rows.append(("sentence encoder (loaded by name)", knowledge["sentence_encoder"], "its own"))
    elif knowledge.get("source"):
        rows.append(("rule generator (loaded by name)", knowledge["name"], "its own"))
    if pipeline := _spacy_pipeline(knowledge):
        ours = pipeline.startswith("en_core_web_")
        rows.append(("spaCy pipeline (included)", f"{pipeline}{', Explosion' * ours}", "MIT" if ours else "its own"))
    if record["model"] != "comet":
        rows.append(("code (included)", "hopsense", "Apache-2.0"))
    lines = [
        f"| {part} | {markdown_text(credit)} | {markdown_text(license or NO_LICENSE)} |"
        for part, credit, license in rows
    ]
    return "\n".join(["Each part keeps its licence.", "", "| part | credit | licence |", "|---|---|---|", *lines])


def _spacy_pipeline(knowledge: dict[str, Any]) -> str | None:
    if knowledge.get("matcher", "").startswith("spacy:"):
        return knowledge["matcher"].removeprefix("spacy:")
    return None if knowledge.get("parser") == "whole sentences" else knowledge.get("parser")


def _limits(record: Record) -> list[str]:
    kind, data, knowledge = record["model"], record["data"], record["knowledge"]
    limits = []
    if kind == "mhka" and knowledge and knowledge["trained_on"] == "attached":
        fallback = "It was trained on the rules that came with its data and has no rule source: inputs bring `rules`."
        limits.append(markdown_text(knowledge["note"]) if knowledge["source"] else fallback)
    sampled = any(data["rows_used"][split] < data["rows"].get(split, 0) for split in ("train", "validation"))
    if data["task"] and (data["subsets"] or sampled):
        limits.append("It used only part of the official data, so its scores are not comparable with published ones.")
    limits.append("The scores come from one run, and say little about text unlike the training data.")
    if kind != "mhka":
        limits.append("What it writes can be fluent and false.")
    if kind == "grf" and knowledge:
        limits.append("Text that names no concept of the graph gets the backbone's answer, and no paths.")
        if record["recipe"].get("gate_loss_weight") == 0:
            limits.append("With no gate loss in training, few tokens may have a path. `min_share=0` shows faint ones.")
        limits.append("A path shows where a token's probability came from. It does not show that the text is true.")
    if kind == "mhka" and knowledge:
        limits.append("A highly ranked rule need not have changed the answer: compare with `knowledge=False`.")
    limits.append("The backbone, the data and any knowledge carry their authors' errors and social biases.")
    return limits


def _share(used: int, available: int) -> str:
    return f"{used:,} of the {available:,}" if used < available else f"all {used:,}"


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
