"""How often a row's deciding rule is the first, and among the first five, of those chosen. Nothing is trained.

python benchmarks/policy_choice.py [--split validation] [--rows N] [--out benchmarks/results/rules/choice.json]
"""

import argparse
import json
from pathlib import Path

from transformers import AutoTokenizer

from hopsense.core.writes import write_text
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.experiments.scored_rows import load_scored_rows
from hopsense.hub.checkpoints import quiet_libraries
from hopsense.modeling.policy import PairedProcessor
from hopsense.modeling.policy.policy import wording
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER

MAX_LENGTHS = {"moral-stories-hidden": 128, "openbookqa": 128, "or-sharc": 192}  # as in their experiment sets


def counts(name: str, split: str, limit: int) -> dict[str, int]:
    task, scored = TASKS[name], load_scored_rows("mhka", split, limit, task=name)
    rows, policy = scored.rows.to_list(), task.policy and task.policy()
    settings = {"input_format": task.input_format, "max_length": MAX_LENGTHS[name], "policy": policy, "max_rules": 5}
    processor = PairedProcessor(AutoTokenizer.from_pretrained(SENTENCE_ENCODER), knowledge_mode="paired", **settings)
    chosen = processor.choose_rules([row | {"rules": None} for row in rows] if policy else rows)
    hits = [
        [wording(rule["text"]).casefold() == wording(row["deciding_rule"]).casefold() for rule in own]
        for row, own in zip(rows, chosen, strict=True)
    ]
    found = {"first": sum(own[0] for own in hits), "in five": sum(map(any, hits))}
    return found | {"rows": len(rows), "available": scored.available}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    parser.add_argument("--rows", type=int, default=600, help="a fixed sample of at most this many")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    quiet_libraries()
    text = json.dumps({name: counts(name, args.split, args.rows) for name in MAX_LENGTHS}, indent=2)
    print(text)
    if args.out:
        write_text(args.out, text + "\n")


if __name__ == "__main__":
    main()
