"""The README of a data set repository: the configs that `load_dataset` reads, then credits, licences and sizes."""

import hashlib
import json
import re
from typing import Any

import yaml

from hopsense.datasets_scripts.tasks.record import SPLITS
from hopsense.datasets_scripts.tasks.registry import TASKS

_COLUMNS = {
    "source": "the sentences that a model reads",
    "references": "the texts that it should write",
    "label": "the class, with its name in the features",
    "subgraph": "the concepts and edges within reach of the source, by name, with a fingerprint of what made them",
    "rules": "if-then rules: the column each comes from (`sentence`), `event`, `subject`, `dimension` and `inference`",
}


def render_card(configs: dict[str, Any]) -> str:
    header = {
        "language": ["en"],
        "license": "other",
        "license_name": "see-each-config",
        "tags": ["commonsense", "hopsense"],
        "configs": [_config_entry(name, config) for name, config in configs.items()],
    }
    lines = [
        f"---\n{yaml.safe_dump(header, sort_keys=False)}---",
        "# Commonsense tasks with knowledge attached",
        "",
        "Built by `hopsense data build`. Each config keeps its publisher's licence: check it before you share this.",
        "",
        f'```python\nfrom datasets import load_dataset\n\nload_dataset(FOLDER_OR_ID, "{next(iter(configs))}")\n```',
        "",
        f"| config | task | {' | '.join(SPLITS)} | licence | credit |",
        "|---|---|---|---|---|---|---|",
    ]
    for name, config in configs.items():
        provenance = config["provenance"]
        sizes = [_size(provenance, split) for split in SPLITS]
        cells = [f"`{name}`", TASKS[name].title, *sizes, provenance["license"], provenance["credit"]]
        lines.append(f"| {' | '.join(cells)} |")
    if any(config["provenance"]["subsets"] for config in configs.values()):
        lines += [
            "",
            "Bold marks a subset: its results are not comparable with published ones.",
        ]
    for name, config in configs.items():
        lines += ["", f"## {name}", "", f"Columns: {', '.join(f'`{column}`' for column in config['columns'])}.", ""]
        lines += [f"- `{column}`: {_COLUMNS[column]}" for column in config["columns"] if column in _COLUMNS]
        for note in config["provenance"]["notes"]:
            lines += ["", re.sub(r"([\\`*_\[\]<>|#])", r"\\\1", " ".join(note.split()))]
    return "\n".join(lines) + "\n"


def _config_entry(name: str, config: dict[str, Any]) -> dict[str, Any]:
    # `datasets` keys its cache on a config's fields and not on the files' bytes, so the content has to be one of them.
    content = hashlib.sha256(json.dumps(config["data_files"]).encode()).hexdigest()[:16]
    files = [{"split": split, "path": path} for split, path in config["data_files"].items()]
    return {"config_name": name, "description": f"{TASKS[name].title}, content {content}", "data_files": files}


def _size(provenance: dict[str, Any], split: str) -> str:
    if subset := provenance["subsets"].get(split):
        return f"**{subset['rows']:,} of {subset['official']:,}**"
    return f"{provenance['rows'].get(split, 0):,}"
