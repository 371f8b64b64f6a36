"""How often `check` is right: on ShARC, on published handbooks, and on model-written policies and their reverses.

HOPSENSE_DATA=DIR python benchmarks/checking.py [SET ...] [--split dev] [--errors] [--out FILE]

The thresholds were set with `--split dev`. ShARC's test is `dev-half`, and its dev is held out of training.
"""

import argparse
import json
import random
import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

import yaml
from policy import POLICIES, trials
from tqdm import tqdm

from hopsense import Checker, load_policy, parse_policy
from hopsense.core.places import data_dir
from hopsense.core.writes import write_text
from hopsense.train.checker import sharc

HANDBOOKS = Path(__file__).parent / "handbooks"
UNOPENED = ("civicactions/professional-development.md", "github/github-event-code-of-conduct.md")
ASKS_LEAVE = re.compile(r"(?i)\s*(can|could|may|am i (allowed|eligible|entitled|able)|do i qualify)\b")

Row = dict[str, Any]  # a `policy`, a `case`, its `label`, any `deciding` words, and the `groups` that it counts in


def sharc_rows(split: str, every_row: bool) -> Iterator[Row]:
    """A row's history is told as part of its case. Dev is small, so there a row's history is dropped instead."""
    folder = Path(data_dir() or "", "sharc")
    trees = sharc.read_trees(folder) if split == "dev" else {}
    for row in sharc.read_rows(folder / ("train-part.jsonl.gz" if split == "dev" else "dev-half.jsonl.gz")):
        label, told = sharc.VERDICTS.get(row["answer"], "depends"), sharc.answers(row["history"])
        if split == "dev":
            if not sharc.is_held_out(row["snippet"]) or (told and not row["evidence"]):
                continue
            label, told = sharc.verdict_of(trees[row["tree_id"]]["tree"], sharc.answers(row["evidence"])), {}
        groups = ["all rows"] * every_row
        if not told and (split == "dev" or ASKS_LEAVE.match(row["question"])):
            groups += ["asks leave", "asks leave, with a scenario" if row["scenario"] else "asks leave, with none"]
        case = " ".join([row["scenario"], *(sharc.statement(*turn) for turn in told.items()), row["question"]])
        if groups:
            yield {
                "policy": parse_policy(row["snippet"]),
                "case": case.strip(),
                "label": label,
                "groups": groups,
                "any question": True,
            }


def handbook_rows(split: str, _: bool) -> Iterator[Row]:
    for name, cases in yaml.safe_load((HANDBOOKS / f"{split}.yaml").read_bytes()).items():
        policy = load_policy(Path(data_dir() or "", "policies", name))
        yield from (
            case | {"policy": policy, "groups": ["all", *["unopened documents"] * (name in UNOPENED)]} for case in cases
        )


def reverse_rows(split: str, _: bool) -> Iterator[Row]:
    for path in sorted(POLICIES.glob(f"{split}-*.yaml")):
        policy = yaml.safe_load(path.read_bytes())
        made = trials(policy, policy)
        for name in "as written", "reversed", "edited", "unrelated":
            for row in made[name]:
                deciding = [row["own"][:40]] if "own" in row else []
                yield {
                    "policy": row["rules"],
                    "case": row["text"],
                    "label": row["label"],
                    "deciding": deciding,
                    "groups": [name],
                }


def joined_rows(split: str, _: bool) -> Iterator[Row]:
    """An allowed case and another under a different rule, told as one in either order. The other's label is right."""
    rng, plain = random.Random(0), [row for row in reverse_rows(split, _) if row["groups"] == ["as written"]]
    for source, rows in ("published", list(handbook_rows(split, _))), ("model-written", plain):
        pairs = [
            (fine, other)
            for fine, other in permutations(rows, 2)
            if fine["label"] == "allowed" and fine["policy"] == other["policy"]
            if not set(fine["deciding"]) & set(other["deciding"])
        ]
        for label, count in ("forbidden", 30), ("allowed", 15), ("depends", 10):
            own = [pair for pair in pairs if pair[1]["label"] == label]
            for fine, other in rng.sample(own, min(count, len(own))):
                first, second = rng.sample([fine["case"], other["case"]], 2)
                is_one_sentence = first.endswith(".") and second.startswith("I ") and rng.random() < 0.7
                case = f"{first[:-1]} and {second[2:]}" if is_one_sentence else f"{first} {second}"
                groups = ["all", f"{source}, allowed and {label}"]
                yield other | {"case": case, "deciding": other["deciding"] * (label != "allowed"), "groups": groups}


SETS = {"sharc": sharc_rows, "handbooks": handbook_rows, "reverses": reverse_rows, "joined": joined_rows}


def counts(rows: Sequence[Row]) -> dict[str, list[int]]:
    """Each measure as how many, and of how many."""
    hits = {
        "right": [row["got"] == row["label"] for row in rows],
        "right of those allowed": [row["label"] == "allowed" for row in rows if row["got"] == "allowed"],
        "found of the true allowed": [row["got"] == "allowed" for row in rows if row["label"] == "allowed"],
        "wrongly allowed": [row["got"] == "allowed" != row["label"] for row in rows],
        "wrongly forbidden": [row["got"] == "forbidden" != row["label"] for row in rows],
        "right by always saying depends": [row["label"] == "depends" for row in rows],
        "deciding sentence first": [
            any(words in row["first"] for words in row["deciding"]) for row in rows if row.get("deciding")
        ],
    }
    return {name: [sum(each), len(each)] for name, each in hits.items() if each}


def measured(checker: Checker, rows: list[Row], show_errors: bool) -> dict[str, dict[str, list[int]]]:
    for row in tqdm(rows, mininterval=30):
        # ShARC also asks "Do I need to...?". `check` gives that no verdict, so its yes and no are read from `judge`.
        result = (checker.judge if row.get("any question") else checker.check)(row["policy"], row["case"])
        row |= {"got": result["label"], "first": result["rules"][0]["text"] if result["rules"] else ""}
        if show_errors and row["got"] != row["label"]:
            print(f"{row['label']}, not {row['got']}: {row['case']}\n    {row['first']} {result['missing']}")
    names = dict.fromkeys(name for row in rows for name in row["groups"])
    groups = {name: [row for row in rows if name in row["groups"]] for name in names}
    found = {name: counts(own) for name, own in groups.items()}
    if "reversed" in groups:
        pairs = zip(groups["as written"], groups["reversed"], strict=True)
        both = [all(row["got"] == row["label"] for row in pair) for pair in pairs]
        found["under both"] = {"right": [sum(both), len(both)]}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(SETS), help=", ".join(SETS))
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--model", help="a folder that train/check.py wrote; by default, the weights that ship")
    parser.add_argument("--only-leave", action="store_true", help="skip ShARC's other rows, which take longest")
    parser.add_argument("--errors", action="store_true", help="print each wrong verdict")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    checker = Checker.from_pretrained(args.model)
    report = {
        name: measured(checker, list(SETS[name](args.split, not args.only_leave)), args.errors) for name in args.sets
    }
    for name, groups in report.items():
        for group, measures in groups.items():
            print(f"{name}, {group}: " + "; ".join(f"{key} {a}/{b} ({a / b:.1%})" for key, (a, b) in measures.items()))
    if args.out:
        write_text(args.out, json.dumps({"split": args.split, **report}, indent=1) + "\n")


if __name__ == "__main__":
    main()
