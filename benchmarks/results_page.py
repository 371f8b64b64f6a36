"""Writes docs/results.md from the summaries in benchmarks/results/ and the papers' figures in published.yaml.

python benchmarks/results_page.py
"""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.versions import read_versioned
from hopsense.experiments.graph_use import PATHS, RECALL
from hopsense.experiments.report import NAMES, Line, figure, verdict
from hopsense.experiments.trial import FORMAT_VERSION

HERE = Path(__file__).parent
PAGE = """# Results

Test scores on the papers' five tasks, against the same backbone trained on the same rows with no knowledge.
In {count} comparisons, the knowledge gave {outcomes}.

| task | model | training rows | with knowledge | without | difference | with another row's | paper: with, without |
|---|---|---|---|---|---|---|---|
{rows}

**The paper's gain of 1.56 on EG {replication}.**
The first row is the recipe `grf-paper`, trained as the baseline is. {paths:.0f}% of its outputs carry a path.
Its [concept recall](experiments.md#reading-the-table) is {recall:.1f}%, {recall_gap} from the baseline's.
With the concept loss alone the gate stays nearly shut. [GRF's default](grf.md#the-auxiliary-losses) gives more paths.

The runs are small, and do not refute the papers. Those used GPT-2 (Ji et al. 2020) or RoBERTa-base (Paul and Frank
2020), all training rows and all of ConceptNet, where our graph is about 9% of its English part. Knowledge does decide
where the backbone cannot know the answer: [your own facts](sentences.md) and [rules](policy.md#accuracy).

Brackets hold 95% intervals over the choice of test rows, so another seed may differ. "With another row's" is that
[control's](experiments.md#controls) difference from the intact run. The runs are `hopsense experiment SET --out DIR`
on a CPU, for {sets}.
All rows but the first used hopsense 0.1's matching of concepts and retrieval of rules, so a rerun may differ a little.
`benchmarks/results/` has the records, further controls, and the predictions of `eg-grf` and `eg-baseline`.
`python benchmarks/results_page.py` writes this page from them.
"""
OUTCOMES = {"better": "a clear gain", "no clear difference": "no clear difference", "worse": "a clear loss"}


def headline(line: Line) -> tuple[str, dict[str, Any]]:
    return next(iter(line["measures"].items()))


def score(name: str, found: dict[str, Any]) -> str:
    return "{} ({} to {})".format(*(figure(name, value) for value in (found["score"], *found["interval"])))


def difference(name: str, found: dict[str, Any]) -> str:
    gap, low, high = (figure(name, value, "+") for value in (found["difference"], *found["difference_interval"]))
    outcome = verdict(name, found)
    return f"{gap} ({low} to {high})" + f", **{outcome}**" * (outcome in ("better", "worse"))


def row(entry: dict[str, Any], lines: dict[tuple[str, str | None], Line]) -> str:
    line, control = lines[entry["run"], None], lines.get((entry["run"], "other-row"))
    name, found = headline(line)
    (used, available), seeds = line["train_rows"], len(line["seeds"])
    cells = [
        f"{entry['task']}, {NAMES.get(name, name)}",
        f"{entry['model']}; {line['backbone'].split('/')[-1]}" + f"; {seeds} seeds" * (seeds > 1),
        f"{used:,} of {available:,}" if used < available else f"all {used:,}",
        score(name, found),
        figure(name, headline(lines[line["against"], None])[1]["score"]),
        difference(name, found),
        difference(*headline(control)) if control else "–",
        ", ".join(entry["paper"]),
    ]
    return f"| {' | '.join(cells)} |"


def page() -> str:
    entries = yaml.safe_load((HERE / "published.yaml").read_bytes())
    summaries = [read_versioned(path, FORMAT_VERSION) for path in sorted((HERE / "results").glob("*.json"))]
    tested = [summary for summary in summaries if summary["split"] == "test"]
    lines = {(line["run"], line["control"]): line for summary in tested for line in summary["lines"]}
    outcomes = Counter(verdict(*headline(lines[entry["run"], None])) for entry in entries)
    paper = lines["eg-paper", None]["measures"]
    low, high = paper["bleu4"]["difference_interval"]
    return PAGE.format(
        count=outcomes.total(),
        outcomes=", ".join(f"{text} in {outcomes[key] or 'none'}" for key, text in OUTCOMES.items()),
        rows="\n".join(row(entry, lines) for entry in entries),
        replication="does not appear" if high < 1.56 else "appears" if low > 0 else "is neither shown nor ruled out",
        paths=paper[PATHS]["score"],
        recall=paper[RECALL]["score"],
        recall_gap=difference(RECALL, paper[RECALL]),
        sets=", ".join(f"`{summary['set']}`" for summary in tested),
    )


if __name__ == "__main__":
    (HERE.parent / "docs" / "results.md").write_text(page(), encoding="utf-8")
