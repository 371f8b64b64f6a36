"""The quickstart's policy model at work on the sample policy, which is from a field that training leaves out."""

from pathlib import Path

from hopsense.datasets_scripts.rules.policy import load_policy
from hopsense.hub.checkpoints import load_pipeline
from hopsense.starter import STARTER
from hopsense.starter.training import Outcome, read_rows

EDIT = "up to $40", "up to $80"


def judge_the_sample(checkpoint: Path) -> tuple[list[Outcome], Outcome]:
    """Every sample case under the sample policy, and the one on spending again after `EDIT`."""
    judge, rules, rows = (
        load_pipeline(checkpoint),
        load_policy(STARTER / "policy.txt"),
        read_rows(STARTER / "cases.csv"),
    )
    results = judge([row["case"] for row in rows], rules=rules)
    outcomes = [
        Outcome(row, result, result["label"] == row["label"]) for row, result in zip(rows, results, strict=True)
    ]
    spending = next(row for row in rows if "$" in row["case"]) | {"label": "allowed"}
    result = judge(spending["case"], rules=[rule | {"text": rule["text"].replace(*EDIT)} for rule in rules])
    return outcomes, Outcome(spending, result, result["label"] == spending["label"])
