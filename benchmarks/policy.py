"""How a policy checkpoint does on the model-written policies in `policies/`, none of whose fields it was trained on.

python benchmarks/policy.py CHECKPOINT [--split dev] [--errors] [--out benchmarks/results/rules/policy.json]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.records import read_record
from hopsense.core.writes import write_text
from hopsense.hub.checkpoints import load_pipeline, quiet_libraries

POLICIES = Path(__file__).parent / "policies"
REVERSE = {"allowed": "forbidden", "forbidden": "allowed"}


def trials(policy: dict[str, Any], stranger: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """Inputs with their right `label`, by what was done to the case's own rule."""
    texts, others = ([rule["text"] for rule in each["rules"]] for each in (policy, stranger))
    made = defaultdict(list)
    for place, rule in enumerate(policy["rules"]):
        before, after = texts[:place], texts[place + 1 :]
        for number, case in enumerate(rule["cases"]):
            flipped = case | {"label": REVERSE[case["label"]]}
            made["as written"].append(case | {"rules": texts, "own": rule["text"]})
            made["reversed"].append(flipped | {"rules": [*before, rule["reverse"], *after], "own": rule["reverse"]})
            made["no rules"].append(case | {"rules": []})
            made["another policy"].append(case | {"rules": others})
            if rule.get("edit", {}).get("case") == number:
                edited = [*before, rule["edit"]["text"], *after]
                made["edited"].append(flipped | {"rules": edited, "was": len(made["as written"]) - 1})
    made["unrelated"] = [{"text": text, "rules": texts, "label": "not covered"} for text in policy["unrelated"]]
    return made


def outcomes(classify: Any, inputs: dict[str, list[dict[str, Any]]], show_errors: bool) -> dict[str, list[bool]]:
    results = {name: classify(rows) for name, rows in inputs.items()}
    right = {
        name: [a["label"] == b["label"] for a, b in zip(inputs[name], results[name], strict=True)] for name in inputs
    }
    for name in ("as written", "reversed", "edited", "unrelated") if show_errors else ():
        for row, result, is_right in zip(inputs[name], results[name], right[name], strict=True):
            if not is_right or "conflict" in result:
                cited = [rule["text"] for rule in result["rules"][:1] if rule["text"] != row.get("own")]
                cited = result.get("conflict", cited)
                print(f"{name}: {result['label']} {result['score']:.2f} | {row['text']} | {row.get('own')} | {cited}")
    plain = list(zip(inputs["as written"], results["as written"], strict=True))
    decided = [(row, result) for row, result in plain if result["rules"]]
    removed = classify(
        [row | {"rules": [text for text in row["rules"] if text != got["rules"][0]["text"]]} for row, got in decided]
    )
    return {
        "right as written": right["as written"],
        "right under the reverse": right["reversed"],
        "right under both": [a and b for a, b in zip(right["as written"], right["reversed"], strict=True)],
        "deciding rule first": [bool(got["rules"]) and got["rules"][0]["text"] == row["own"] for row, got in plain],
        "edited amounts followed": [
            after and right["as written"][row["was"]]
            for row, after in zip(inputs["edited"], right["edited"], strict=True)
        ],
        "unrelated cases not covered": right["unrelated"],
        "verdict moves without the first rule": [
            got["label"] != then["label"] for (_, got), then in zip(decided, removed, strict=True)
        ],
        "conflicts reported where there is none": ["conflict" in got for _, got in plain],
        "right with no rules": right["no rules"],
        "right with another policy's rules": right["another policy"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--errors", action="store_true", help="print each wrong verdict and conflict")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    quiet_libraries()
    classify, paths = load_pipeline(args.checkpoint), sorted(POLICIES.glob(f"{args.split}-*.yaml"))
    policies = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in paths]
    counts: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for place, path in enumerate(paths):
        for measure, hits in outcomes(classify, trials(policies[place], policies[place - 1]), args.errors).items():
            counts[measure][path.stem] = [sum(hits), len(hits)]
    for measure, by_policy in counts.items():
        hits, total = map(sum, zip(*by_policy.values(), strict=True))
        print(f"{measure}: {hits} of {total} ({hits / max(total, 1):.1%})")
    if args.out:
        record = read_record(Path(args.checkpoint))
        about = {"split": args.split, "recipe": record["recipe"], "starter_accuracy": record["scores"]["accuracy"]}
        write_text(args.out, json.dumps(about | {"counts": counts}, indent=2) + "\n")


if __name__ == "__main__":
    main()
