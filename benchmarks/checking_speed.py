"""`check`'s time for a warm case, in passes of its bare encoder over the case and one rule. Use an idle machine.

python benchmarks/checking_speed.py [--out benchmarks/results/rules/check-speed.json]
"""

import argparse
import json
from functools import partial
from pathlib import Path

import torch
from policy_speed import policies_and_pairs, seconds
from transformers import AutoModelForSequenceClassification

from hopsense import Checker
from hopsense.core.writes import write_text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=5000, help="the size of the large policy")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    checker, (small, large, pairs) = Checker.from_pretrained(), policies_and_pairs(args.rules)
    encoder = AutoModelForSequenceClassification.from_pretrained(checker.reader.backbone.name_or_path).to(
        checker.reader.backbone.device
    )

    @torch.inference_mode()
    def bare(rule: str, case: str) -> None:
        encoder(**checker.reader.tokenizer(rule, case, return_tensors="pt").to(encoder.device)).logits.cpu()

    systems = {
        "bare encoder": bare,
        "small": lambda _, case: checker.check(small, case),
        "large": lambda _, case: checker.check(large, case),
    }
    first_call = {name: seconds(partial(run, *pairs[0])) for name, run in systems.items()}  # This embeds each policy.
    each = dict.fromkeys(systems, 0.0)
    for pair in pairs:  # The systems take turns, so that a slow spell falls on them alike.
        for name, run in systems.items():
            each[name] += 1000 * seconds(partial(run, *pair)) / len(pairs)
    report = {
        "rules": [len(small), len(large)],
        "seconds to embed the large one": first_call["large"],
        "milliseconds": each,
        "small over bare": each["small"] / each["bare encoder"],
        "large over small": each["large"] / each["small"],
        "threads": torch.get_num_threads(),
    }
    print(text := json.dumps(report, indent=2))
    if args.out:
        write_text(args.out, text + "\n")


if __name__ == "__main__":
    main()
