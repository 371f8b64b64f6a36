"""Answers, graph paths, verdicts and ranked rules as lines for a terminal."""

from collections.abc import Mapping
from typing import Any

from hopsense.core.text import one_line

_LEAST_ATTENTION = 0.1  # of a rule that is worth naming beside the deciding one


def arrows(nodes: list[str], triples: list[list[str]]) -> str:
    """`milk -[atlocation]-> fridge`, with the arrow turned where the path reads a fact backwards."""
    line = nodes[0]
    for node, (_, relation, tail) in zip(nodes[1:], triples, strict=True):
        line += f" -[{relation}]-> {node}" if tail == node else f" <-[{relation}]- {node}"
    return one_line(line)


def answer_lines(result: Mapping[str, Any], most_answers: int = 20, most_facts: int = 10) -> list[str]:
    """The guide's answers, or its reason for declining, then how it read the question and the facts that it used."""
    lines = [_some(result["answers"], most_answers) or f"No answer. {result.get('reason') or ''}".strip()]
    if len(result.get("columns", ())) > 1:
        lines = table_lines(result, most_answers)
    if result["answers"] and result.get("reading"):
        lines.append(f"  Read as: {result['reading']}  (score {result['score']:.2f})")
    lines += [f"  Note: {note}" for note in result.get("notes") or ()]
    facts = result.get("facts") or []
    lines += [f"    {head} -[{relation}]-> {tail}" for head, relation, tail in facts[:most_facts]]
    if len(facts) > most_facts:
        lines.append(f"    and {len(facts) - most_facts:,} more")
    lead = "Or" if result["answers"] else "Near"
    for other in result.get("readings") or ():
        found = "; ".join(other["answers"][:3]) + "; ..." * (len(other["answers"]) > 3) or "nothing"
        lines.append(f"  {lead}: {other['reading']}: {found}  (score {other['score']:.2f})")
    return [one_line(line) for line in lines]


def table_lines(result: Mapping[str, Any], most: int) -> list[str]:
    from hopsense.modeling.tables.evidence import as_text

    rows = [[one_line(as_text(cell)) for cell in row] for row in (result["columns"], *result["rows"][:most])]
    widths = [min(max(map(len, cells)), 40) for cells in zip(*rows, strict=True)]
    forms = [f"{'>' if kind == 'number' else '<'}{width}" for kind, width in zip(result["types"], widths, strict=True)]
    lines = ["  ".join(map(format, row, forms)).rstrip() for row in rows]
    return lines + [f"and {len(result['rows']) - most:,} more rows"] * (len(result["rows"]) > most)


def _some(names: list[str], most: int) -> str:
    """Semicolons part the names, which often hold commas."""
    return "; ".join(names[:most]) + f"; and {len(names) - most:,} more" * (len(names) > most)


def path_lines(paths: list[dict[str, Any]]) -> list[str]:
    """A line for each copied concept, with the figures of its first token."""
    if not paths:
        return ["  (no path: these words came mostly from the backbone)"]
    runs: list[dict[str, Any]] = []
    for path in paths:
        if runs and runs[-1]["concept"] == path["concept"] and runs[-1]["index"] + 1 == path["index"]:
            runs[-1] |= {"token": runs[-1]["token"] + path["token"], "index": path["index"]}
        else:
            runs.append(dict(path))
    return [
        f"  {one_line(run['token']).strip()}: {arrows(run['nodes'], run['triples'])}"
        f"  (gate {run['gate']:.2f}, score {run['score']:.2f})"
        for run in runs
    ]


def decision_lines(result: dict[str, Any], top: int) -> list[str]:
    """The label with its probability, then the most attended rules."""
    lines = [f"{result['label']} ({result['score']:.2f})"]
    for rule in result["rules"][:top]:
        weighed = rule["attention"] is not None
        figures = f"  (attention {rule['attention']:.3f}, similarity {rule['similarity']:.2f})" if weighed else ""
        lines.append(f"  {rule['sentence'] or 'input'}: {rule['text']}{figures}")
    return [one_line(line) for line in lines]


def verdict_lines(result: dict[str, Any], top: int, case: str | None = None) -> list[str]:
    """A policy model's verdict and the rules behind it. A `case` is quoted first, after a blank line."""
    lines = ["", f"> {case}"] if case else []
    lines.append(f"{result['label']} ({result['score']:.2f})")
    for place, rule in enumerate(result["rules"]):
        text = _cited(rule)
        if place == 0:
            lines.append(f"  Rule: {text}")
        elif rule["text"] in result.get("conflict", ()):
            lines.append(f"  In conflict with: {text}")
        elif place < top and rule["attention"] >= _LEAST_ATTENTION:
            lines.append(f"  Also weighed: {text}  ({rule['verdict']}, attention {rule['attention']:.2f})")
    return [one_line(line) for line in lines]


def check_lines(result: dict[str, Any]) -> list[str]:
    """A verdict, the sentence that decided it, each other that is broken or says otherwise, and what is missing."""
    label, states = result["label"], {"forbidden": "broken", "depends": "open"}
    lines = [label or "No verdict: the question asks for information."] if result["score"] is not None else [""]
    for place, rule in enumerate(result["rules"]):
        if place == 0 or "forbidden" in (rule["verdict"], label) or rule["verdict"] == "depends":
            also = f"Also {states.get(label)}" if rule["verdict"] == label else f"Alone, this says {rule['verdict']}"
            lines.append(f"  {also if place else 'Rule'}: {_cited(rule)}")
    return lines + [f"  Missing: {text}" for text in result["missing"]]


def _cited(rule: dict[str, Any]) -> str:
    return rule["text"] + (f"  [{rule['heading']}]" if rule.get("heading") else "")
