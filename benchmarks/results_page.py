"""Writes docs/results.md from the summaries in benchmarks/results/ and the papers' figures in published.yaml.

python benchmarks/results_page.py
"""

from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.records import read_record
from hopsense.core.versions import read_versioned
from hopsense.experiments.report import NAMES, Line, figure, markdown, verdict
from hopsense.experiments.run_sets import read_set, shipped_sets
from hopsense.experiments.trial import FORMAT_VERSION

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "results.md"
OPENING = """# Results

`python benchmarks/results_page.py` writes this page from the records in `benchmarks/results/`.
[Experiments](experiments.md#reading-the-table) explains the tables. These are the papers' tasks, where GRF's
default recipe [lets it ignore the graph](grf.md#the-auxiliary-losses). It does need the graph for facts that the
backbone has never seen: that benchmark is in [Your own graph](own-graph.md#does-it-work)."""
METHOD = """Each set is `hopsense experiment SET --out benchmarks/results --checkpoints DIR`, on two CPU cores. The
minutes are a rough guide: the records do not name the processor, or say which runs had
[MKL's faster code path](training.md#on-a-cpu). The graph is an extract with about 9% of English ConceptNet.
A run's folder has its predictions, and its `scores.json` has the other metrics."""
TASKS = {"eg": "EG", "anlg": "αNLG", "seg": "SEG", "anli": "αNLI", "cip": "CIP"}
OPENINGS = {"better": "Knowledge helped", "no clear difference": "It made no clear difference", "worse": "It did harm"}
OPPOSITE = {"better": "worse", "worse": "better"}

Summary = dict[str, Any]


def in_plain_words(summaries: list[Summary]) -> str:
    """Each comparison with a baseline, under its verdict."""
    found = defaultdict(list)
    for summary in summaries:
        for line in filter(_is_fair, summary["lines"]):
            for name, measure in line["measures"].items():
                if "difference" in measure:
                    outcome, score = verdict(name, measure), measure["score"]
                    found[outcome].append(
                        f"\n  - {TASKS[line['task']]} {summary['split']}, `{line['run']}` ({_trained(line)}): "
                        f"{NAMES.get(name, name)} {figure(name, score)} against "
                        f"{figure(name, score - measure['difference'])} without it."
                        + " Guessing gets 50." * (name == "accuracy")  # both tasks have two balanced labels
                        + (_same_text(line) if name.startswith("bleu") and summary["split"] == "test" else "")
                        + (_doubts(line, name, outcome, summary["lines"]) if outcome in OPPOSITE else "")
                    )
    parts = [f"- **{text}:**{''.join(found[key]) or ' in none of these runs.'}" for key, text in OPENINGS.items()]
    measured = {line["task"] for summary in summaries for line in summary["lines"] if line["against"]}
    if unknown := [title for task, title in TASKS.items() if task not in measured]:
        parts.append(f"- **We do not know** for {', '.join(unknown)}: those comparisons have not been run.")
    return "\n".join(parts)


def _is_fair(line: Line) -> bool:
    """A run that trained for longer than its baseline says nothing about the knowledge."""
    if line["control"] or not line["against"]:
        return False
    ours, theirs = (read_record(HERE / "results" / line[key])["steps"] for key in ("run", "against"))
    return bool(ours == theirs)


def _same_text(line: Line) -> str:
    """Equal scores can come from other texts that are as good, or from a model that ignores its graph."""
    ours, theirs = (
        (HERE / "results" / line[key] / "predictions.txt").read_bytes().splitlines() for key in ("run", "against")
    )
    same = sum(one == other for one, other in zip(ours, theirs, strict=True))
    return f" The two write the same text for {same / len(ours):.0%} of rows."


def _doubts(line: Line, name: str, outcome: str, lines: list[Line]) -> str:
    """More weights or the seed can make a difference too. One from the knowledge goes when that is another row's."""
    said = ""
    for other in lines:
        if (other["run"], other["control"]) == (line["run"], "other-row"):
            swapped = other["measures"][name]
            undone = verdict(name, swapped) == OPPOSITE[outcome]
            clear = f"which is clearly {OPPOSITE[outcome]}" if undone else "so the cause may lie elsewhere"
            said = f" With another row's knowledge it is {figure(name, swapped['score'])}, {clear}."
    return said + " This is one seed, and another may differ." * (len(line["seeds"]) == 1)


def beside_the_papers(summaries: list[Summary]) -> list[str]:
    tested = {
        line["run"]: line
        for summary in summaries
        for line in summary["lines"]
        if summary["split"] == "test" and not line["control"]
    }
    parts = []
    for table in yaml.safe_load((HERE / "published.yaml").read_bytes()):
        rows = [["system", *table["columns"]], ["---"] * (len(table["columns"]) + 1)]
        rows += [[name, *cells.split(", ")] for name, cells in table["rows"].items()]
        for name, runs in table["ours"].items():
            lines = [tested.get(run) for run in runs.split(", ")]
            if any(lines):
                rows.append([f"**{name}**", *(_cell(line) if line else "–" for line in lines)])
        parts += [table["about"], "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    return parts


def _cell(line: Line) -> str:
    name, found = next(iter(line["measures"].items()))
    return f"{figure(name, found['score'])} ({_trained(line)})"


def _trained(line: Line) -> str:
    (used, official), backbone = line["train_rows"], line["backbone"].split("/")[-1]
    return backbone + f", a subset: {used / official:.0%} of the training rows" * (used < official)


def page() -> str:
    paths = sorted((HERE / "results").glob("*.json"), key=lambda path: (".validation" in path.name, path.name))
    summaries = [read_versioned(path, FORMAT_VERSION) for path in paths]
    waiting = [name for name in shipped_sets() if name.startswith("cpu-") and name not in {s["set"] for s in summaries}]
    parts = [OPENING, "## Does the knowledge help?", in_plain_words(summaries)]
    parts += ["## Beside the papers", *beside_the_papers(summaries), "## The runs", METHOD]
    for path, summary in zip(paths, summaries, strict=True):
        plot = f"[The plot](../benchmarks/results/{path.stem}.png)."
        parts += [f"### {summary['set']}, on {summary['split']}", f"{markdown(summary)} {plot}"]
    if waiting:
        parts += ["### Not run", "\n".join(f"- `{name}`: {read_set(name).about}" for name in waiting)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
