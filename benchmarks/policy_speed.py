"""A policy checkpoint's time for a case, against its bare encoder's on the case and one rule. Use an idle machine.

python benchmarks/policy_speed.py CHECKPOINT [--out benchmarks/results/rules/speed.json]
"""

import argparse
import json
import platform
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median
from typing import Any

import torch
import yaml

from hopsense.core.writes import write_text
from hopsense.hub.checkpoints import load_pipeline, quiet_libraries
from hopsense.modeling.policy import policy as policies
from hopsense.starter.policy_rows import SIDES, written_rules

POLICY = Path(__file__).parent / "policies" / "dev-office-it.yaml"


def seconds(work: Callable[[], Any]) -> float:
    policies._vectors["cases"].clear()  # every case is new
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def policies_and_pairs(size: int) -> tuple[list[str], list[str], list[tuple[str, str]]]:
    """A policy of 25 rules, the same among others up to `size`, and each of its cases with its own rule."""
    written = yaml.safe_load(POLICY.read_text(encoding="utf-8"))["rules"]
    pairs = [(rule["text"], case["text"]) for rule in written for case in rule["cases"]]
    small = [rule["text"] for rule in written]
    filler = (f"Site {site}: {rule[side]}" for site in count(1) for rule in written_rules() for side in SIDES)
    large = [*small, *islice(filler, size - len(small))]
    return small, large, pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint")
    parser.add_argument("--rules", type=int, default=5000, help="the size of the large policy")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    quiet_libraries()
    classify, (small, large, pairs) = load_pipeline(args.checkpoint), policies_and_pairs(args.rules)

    @torch.no_grad()
    def bare(some: list[tuple[str, str]]) -> None:
        for start in range(0, len(some), 16):
            batch = classify.processor.tokenizer(some[start : start + 16], padding=True, return_tensors="pt")
            classify.model.encoder(**batch.to(classify.device))

    def judge(rules: list[str], some: list[tuple[str, str]]) -> None:
        classify([case for _, case in some], rules=rules, batch_size=16)

    systems = {"bare encoder": bare, "small": partial(judge, small), "large": partial(judge, large)}
    first_call = {name: seconds(partial(run, pairs[:1])) for name, run in systems.items()}  # embeds each policy
    report: dict[str, Any] = {"rules": [len(small), len(large)], "seconds to embed the large one": first_call["large"]}
    for mode, calls in {"one at a time": [[pair] for pair in pairs], "in batches": [pairs]}.items():
        times = defaultdict(list)
        for _ in range(args.rounds):
            for name, run in systems.items():
                times[name].append(1000 * sum(seconds(partial(run, call)) for call in calls) / len(pairs))
        each = {name: median(rounds) for name, rounds in times.items()}
        ratios = {
            "small over bare": each["small"] / each["bare encoder"],
            "large over small": each["large"] / each["small"],
        }
        report[mode] = {"milliseconds": each, **ratios}
    text = json.dumps(report | {"threads": torch.get_num_threads(), "machine": platform.machine()}, indent=2)
    print(text)
    if args.out:
        write_text(args.out, text + "\n")


if __name__ == "__main__":
    main()
