"""A checkpoint's model card, made from its run record."""

from pathlib import Path
from typing import Any


def write_card(folder: Path, record: dict[str, Any]) -> None:
    scores = [f"| {name} | {value:.4g} |" for name, value in record["scores"].items() if isinstance(value, float)]
    lines = [f"# {record['model'].upper()}", "", "| dev score | value |", "|---|---|", *scores]
    (folder / "README.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
