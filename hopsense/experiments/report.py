"""An experiment's summary as a Markdown table, and in plain words."""

from typing import Any

from hopsense.core.text import markdown_text

Line = dict[str, Any]
NAMES = {f"bleu{n}": f"BLEU-{n}" for n in range(1, 5)} | {"meteor": "METEOR", "rouge_l": "ROUGE-L", "cider": "CIDEr"}


def markdown(summary: dict[str, Any]) -> str:
    lines = summary["lines"]
    parts = [markdown_text(summary["about"]), table(lines), "\n".join(findings(lines)), _method(summary)]
    if summary["not_run"]:
        parts.append(f"Not run: {markdown_text(', '.join(summary['not_run']))}.")
    return "\n\n".join(filter(None, parts))


def table(lines: list[Line]) -> str:
    rows = ["| run | measure | score (95%) | against | difference (95%) | p |", "|---|---|---|---|---|---|"]
    for line in lines:
        for name, found in line["measures"].items():
            cells = [title(line), NAMES.get(name, name), _with_interval(name, found["score"], found["interval"])]
            if len(found["by_seed"]) > 1:
                cells[-1] += "; seeds " + ", ".join(figure(name, score) for score in found["by_seed"])
            if "difference" in found:
                gap = _with_interval(name, found["difference"], found["difference_interval"], "+")
                cells += ["intact" if line["control"] else line["against"], gap, f"{found['p_value']:.2g}"]
            rows.append(f"| {' | '.join(map(markdown_text, cells + [''] * (6 - len(cells))))} |")
    return "\n".join(rows)


def figure(name: str, value: float, sign: str = "") -> str:
    """Paired perplexities can differ clearly in the third decimal."""
    return f"{value:{sign}z.{3 if name == 'perplexity' else 2}f}"


def _with_interval(name: str, value: float, interval: list[float], sign: str = "") -> str:
    return "{} ({} to {})".format(*(figure(name, each, sign) for each in (value, *interval)))


def title(line: Line) -> str:
    return f"{line['run']}, {line['control']}" if line["control"] else line["run"]


def verdict(name: str, found: dict[str, Any]) -> str:
    """A difference counts when both its interval and its test say so."""
    low, high = found["difference_interval"]
    if low <= 0 <= high or found["p_value"] >= 0.05:
        return "no clear difference"
    return "better" if (low > 0) != (name == "perplexity") else "worse"


def findings(lines: list[Line]) -> list[str]:
    said = []
    for line in lines:
        compared = [(name, found) for name, found in line["measures"].items() if "difference" in found]
        if outcome := "; ".join(f"{verdict(name, found)} in {NAMES.get(name, name)}" for name, found in compared):
            other = "its intact knowledge" if line["control"] else line["against"]
            said.append(f"- {markdown_text(f'{title(line)} against {other}')}: {outcome}.")
    return said


def _method(summary: dict[str, Any]) -> str:
    """What was trained and scored, with runs that are alike in this named together."""
    groups: dict[str, list[str]] = {}
    for line in summary["lines"]:
        if not line["control"]:
            seeds = f"{len(line['seeds'])} seed{'s' * (len(line['seeds']) > 1)}"
            about = f"{line['backbone']}, {seeds}, trained on {share(*line['train_rows'])} rows and scored on "
            about += f"{share(*line['rows'])} {summary['split']} rows"
            groups.setdefault(about, []).append(f"{line['run']} ({line['train_seconds'] / 60:.1f} min)")
    return markdown_text(" ".join(f"{', '.join(names)}: {about}." for about, names in groups.items()))


def share(used: int, available: int) -> str:
    return f"a subset, {used:,} of {available:,}" if used < available else f"all {used:,}"
