"""What the Policy tab works on: a pasted policy and a case in, a verdict out."""

import csv
from importlib.resources import files
from typing import Any

from . import gpu
from .answers import MAX_RULES, checked_text
from .checkpoints import Checkpoint

MAX_POLICY_CHARACTERS = 30_000


def decide(checkpoint: Checkpoint, case: Any, policy: Any) -> dict[str, Any]:
    """The pipeline's result, plus `policy` (the rules as they were read) and `notices`."""
    from hopsense import parse_policy

    rules = parse_policy(checked_text(policy, "The policy", MAX_POLICY_CHARACTERS))
    if len(rules) > MAX_RULES:
        raise ValueError(f"The policy has {len(rules):,} rules, and the demo's limit is {MAX_RULES}.")
    if not (case := checked_text(case, "The case")):
        raise ValueError("Describe a case first.")
    return gpu.run(_decide, checkpoint, {"text": case, "rules": rules})


def _decide(pipe: Any, row: dict[str, Any]) -> dict[str, Any]:
    is_shortened = pipe.processor.encode([row])[0].shortened
    notices = ["The case or a rule is longer than this model reads, so part of it was left out."] * is_shortened
    return pipe(row) | {"policy": row["rules"], "notices": notices}


def sample(checkpoint: Checkpoint) -> tuple[str, list[str]]:
    """A policy and cases to open on: the checkpoint's own, or else the quickstart's."""
    if stored := checkpoint.pipe.processor.policy:
        examples = checkpoint.record.get("data", {}).get("examples") or []
        return _as_text(stored) if len(stored) <= MAX_RULES else "", [row[0] for row in examples]
    starter = files("hopsense") / "starter"
    rows = csv.DictReader((starter / "cases.csv").read_text(encoding="utf-8").splitlines())
    return (starter / "policy.txt").read_text(encoding="utf-8").strip(), [row["case"] for row in rows]


def _as_text(rules: list[Any]) -> str:
    """As Markdown, so that a rule keeps its lead-in."""
    lines, above = [], ""
    for rule in ({"text": rule} if isinstance(rule, str) else rule for rule in rules):
        if (heading := rule.get("heading") or "") != above:
            lines.append(f"\n# {(above := heading) or 'Other rules'}")
        lines.append(f"- {' '.join((rule.get('text') or rule['inference']).split())}")
    return "\n".join(lines).strip()
