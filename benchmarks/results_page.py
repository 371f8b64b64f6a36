"""Writes docs/results.md from the summaries in benchmarks/results/ and the papers' figures in published.yaml.

python benchmarks/results_page.py
"""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.records import read_record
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

- **The paper's gain of 1.56 on EG {replication}.** The second row is the recipe `grf-paper`, trained as its
  baseline is. {paper_use}.
- **Our GRF draws on its graph**, [but learns nothing new from it](grf.md#why-common-sense-adds-nothing). The first row
  is the recipe `grf-paths`. {our_use}.
  With another row's subgraph, {other_paths:.0f}% still carry a path.
- **On αNLG and SEG, SmolLM2 comes near the paper with or without the graph.** Its rows use `grf-paths`, and are
  scored on a sample, which [on αNLG](experiments.md#your-own-set) keeps all of a source's references.
  On SEG, another row's subgraph gave {seg_control}, on 250 rows only
  (`hopsense control CHECKPOINT other-row --task seg --split test --max-samples 250`).
- **Where we pass the paper on αNLI, the backbone does it, and rules cost accuracy.** nli-deberta-v3-base was trained on
  SNLI and MultiNLI, and the paper's encoder was not. It first learns αNLI with no rules. Then one copy goes on
  with a rule a story and one without, for 1,200 of those rows or on CIP.
  On neither task do a story's own rules beat another's.

The runs are small, and do not refute the papers. Those used GPT-2 (Ji et al. 2020) or RoBERTa-base (Paul and Frank
2020), all training rows and all of ConceptNet, where our graph is about 9% of its English part. Knowledge does decide
where the backbone cannot know the answer: [your own facts](sentences.md) and [rules](policy.md#accuracy).

Brackets hold 95% intervals over the choice of test rows, so another seed may differ. "With another row's" is that
[control's](experiments.md#controls) difference from the intact run.
[Paths and concept recall](experiments.md#reading-the-table) are defined there too. The rows are, in turn,
`hopsense experiment SET --out DIR` on a CPU for {sets}.
But for `cpu-eg`, the `cpu-` sets ran with hopsense 0.1's matching and retrieval, so a rerun may differ a little.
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


@dataclass
class Comparison:
    """A run with knowledge, beside its baseline and its control."""

    task: str
    paper: list[str]
    summary: str
    run: str
    model: str
    after: str | None = None

    def __post_init__(self) -> None:
        path = HERE / "results" / self.summary
        summary = read_versioned(path, FORMAT_VERSION)
        lines = {(line["run"], line["control"]): line for line in summary["lines"]}
        self.set, self.line, self.control = summary["set"], lines[self.run, None], lines.get((self.run, "other-row"))
        self.baseline = lines[self.line["against"], None]
        self.used, self.available = self.line["train_rows"]
        if self.after:
            self.used = read_record(path.parent / self.after)["data"]["rows_used"]["train"]

    def row(self) -> str:
        (name, found), seeds = headline(self.line), len(self.line["seeds"])
        scored, rows = self.line["rows"]
        cells = [
            f"{self.task}, {NAMES.get(name, name)}" + f", on {scored:,} of {rows:,} rows" * (scored < rows),
            f"{self.model}; {self.line['backbone'].split('/')[-1]}" + f"; {seeds} seeds" * (seeds > 1),
            f"{self.used:,} of {self.available:,}" if self.used < self.available else f"all {self.used:,}",
            score(name, found),
            figure(name, headline(self.baseline)[1]["score"]),
            difference(name, found),
            difference(*headline(self.control)) if self.control else "–",
            ", ".join(self.paper),
        ]
        return f"| {' | '.join(cells)} |"

    def graph_use(self) -> str:
        paths, recall = self.line["measures"][PATHS], self.line["measures"][RECALL]
        return (
            f"{paths['score']:.0f}% of its outputs carry a path, and its concept recall is {recall['score']:.1f}%, "
            f"{difference(RECALL, recall)} from the baseline's"
        )


def page() -> str:
    tasks = yaml.safe_load((HERE / "published.yaml").read_bytes())
    runs = {row["run"]: Comparison(name, task["paper"], **row) for name, task in tasks.items() for row in task["rows"]}
    outcomes = Counter(verdict(*headline(each.line)) for each in runs.values())
    low, high = headline(runs["eg-paper"].line)[1]["difference_interval"]
    _, seg_control = json.loads((HERE / "results/seg-smollm2-grf/control.json").read_bytes())
    return PAGE.format(
        seg_control=difference(*headline(seg_control)),
        count=outcomes.total(),
        outcomes=", ".join(f"{text} in {outcomes[key] or 'none'}" for key, text in OUTCOMES.items()),
        rows="\n".join(each.row() for each in runs.values()),
        replication="does not appear" if high < 1.56 else "appears" if low > 0 else "is neither shown nor ruled out",
        paper_use=runs["eg-paper"].graph_use(),
        our_use=runs["eg-grf"].graph_use(),
        other_paths=runs["eg-grf"].control["measures"][PATHS]["score"],
        sets=", ".join(f"`{each.set}`" for each in runs.values()),
    )


if __name__ == "__main__":
    (HERE.parent / "docs" / "results.md").write_text(page(), encoding="utf-8")
