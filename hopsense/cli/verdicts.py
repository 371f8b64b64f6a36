"""A policy model's verdict and the rules behind it, as lines for a terminal."""

from typing import Any

from hopsense.core.text import one_line

_LEAST_ATTENTION = 0.1  # of a rule that is worth naming beside the deciding one


def verdict_lines(result: dict[str, Any], top: int, case: str | None = None) -> list[str]:
    """With `case`, that is quoted first, after a blank line."""
    if result["label"] is None:
        return [""]
    lines = ["", f"> {case}"] if case else []
    lines.append(f"{result['label']} ({result['score']:.2f})")
    for place, rule in enumerate(result["rules"]):
        text = rule["text"] + (f"  [{rule['heading']}]" if rule.get("heading") else "")
        if place == 0:
            lines.append(f"  Rule: {text}")
        elif rule["text"] in result.get("conflict", ()):
            lines.append(f"  In conflict with: {text}")
        elif place < top and rule["attention"] >= _LEAST_ATTENTION:
            lines.append(f"  Also weighed: {text}  ({rule['verdict']}, attention {rule['attention']:.2f})")
    return [one_line(line) for line in lines]
