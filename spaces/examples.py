"""What the forms call their fields, the question that they put, and the inputs that they open on."""

import csv
import re
from importlib.resources import files
from typing import Any

from hopsense.datasets_scripts.tasks.registry import TASKS, task_with_columns

STARTER = files("hopsense") / "starter"
_LABELS = {
    "obs1": "Beginning",
    "obs2": "Ending",
    "hyp1": "Hypothesis 1",
    "hyp2": "Hypothesis 2",
    "s1": "Beginning",
    "s2": "What happened",
    "s3": "Ending",
    "counterfactual": "What happens instead",
    "Source": "Your text",
    "text_pair": "Second text",
}


def label_for(field: str) -> str:
    """A field's name in plain words: `option2` is "Option 2"."""
    words = re.sub(r"_+|(?<=[a-z])(?=[0-9])", " ", field).strip()
    return _LABELS.get(field, words[:1].upper() + words[1:])


def question_and_examples(model: Any) -> tuple[str, list[list[str]]]:
    """They come from the run record, or else from the model's task. A graph of words suits everyday statements."""
    data, processor = model.record.get("data", {}), model.processor
    columns = model.fields if model.tab == "grf" else processor.layout.columns  # A layout may leave a column out.
    task = TASKS.get(data.get("task")) or (None if model.tab == "grf" else task_with_columns(columns))
    examples = data.get("examples") or (task.examples if task else ())
    if not examples and model.tab == "grf" and len(columns) == 1 and processor.graph is not None:
        alike = (each.examples for each in TASKS.values() if each.kind == "generation" and len(each.input_fields) == 1)
        examples = next(alike, ()) if processor.matcher.kind != "names" else ()
    rows = [dict(zip(columns, row, strict=False)) for row in examples]
    question = data.get("question") or (task.question if task else "")
    return question, [[row.get(name, "") for name in model.fields] for row in rows]


def policy_and_cases(stored: list[Any] | None = None, cases: Any = ()) -> tuple[str, list[str]]:
    """A checkpoint's own policy as Markdown, so that a rule keeps its lead-in, or else the quickstart's policy."""
    if not stored:
        rows = csv.DictReader((STARTER / "cases.csv").read_text(encoding="utf-8").splitlines())
        return (STARTER / "policy.txt").read_text(encoding="utf-8").strip(), [row["case"] for row in rows]
    lines, above = [], ""
    for rule in ({"text": rule} if isinstance(rule, str) else rule for rule in stored):
        if (heading := rule.get("heading") or "") != above:
            lines.append(f"\n# {(above := heading) or 'Other rules'}")
        lines.append(f"- {' '.join((rule.get('text') or rule['inference']).split())}")
    return "\n".join(lines).strip(), [case for case, *_ in cases]
