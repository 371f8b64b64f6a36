"""Writes the first table of docs/results.md, and the papers' tables at its end, from the records in results/.

python benchmarks/results_page.py
"""

import json
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.records import read_record
from hopsense.core.versions import read_versioned
from hopsense.experiments.graph_use import PATHS, RECALL
from hopsense.experiments.paper_layout import Table, read_paper
from hopsense.experiments.paper_report import PaperReport
from hopsense.experiments.report import NAMES, Line, figure, verdict
from hopsense.experiments.trial import FORMAT_VERSION

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "results.md"
START, END = "<!-- Written by benchmarks/results_page.py. -->\n", "<!-- End of the written part. -->\n"
PAPERS = "<!-- The rest is written by benchmarks/results_page.py. -->\n"
ROWS = yaml.safe_load((HERE / "results_page.yaml").read_bytes())
SECTION = """In {count} comparisons, the knowledge gave {outcomes}.

| task | model | training rows | with knowledge | without | difference | with another row's |
|---|---|---|---|---|---|---|
{rows}

Brackets hold 95% intervals over the choice of test rows, so another seed may differ. "With another row's" is how far
the score moves under that [control](experiments.md#controls).
The "paired rules" rows are the [policy model](policy-model.md).

- **The paper's gain of 1.56 on EG {replication}.** The second row has the model of the recipe `grf-paper`,
  trained for one epoch at ten times the paper's rate.
  {paper_use}.
- **Our GRF uses its graph, but [learns nothing new from it](#why-common-sense-adds-nothing).** The first row uses the
  recipe `grf-paths`. {our_use}.
  With another row's subgraph, {other_paths:.0f}% still carry a path.
- **On αNLG and SEG, SmolLM2 comes near the paper with or without the graph.** Its rows use `grf-paths` and are scored
  on a sample, which on αNLG keeps all the references of each source. On SEG, another row's subgraph moved the score by
  {seg_control}, on 250 rows only
  (`hopsense control CHECKPOINT other-row --task seg --split test --max-samples 250`).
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
    summary: str
    run: str
    model: str
    after: str | None = None

    def __post_init__(self) -> None:
        path = HERE / "results" / self.summary
        summary = read_versioned(path, FORMAT_VERSION)
        lines = {(line["run"], line["control"]): line for line in summary["lines"]}
        self.line, self.control = lines[self.run, None], lines.get((self.run, "other-row"))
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
        ]
        return f"| {' | '.join(cells)} |"

    def graph_use(self) -> str:
        paths, recall = self.line["measures"][PATHS], self.line["measures"][RECALL]
        return (
            f"{paths['score']:.0f}% of its outputs carry a path, and its concept recall is {recall['score']:.1f}%, "
            f"{difference(RECALL, recall)} from the baseline's"
        )


def section() -> str:
    runs = {row["run"]: Comparison(task, **row) for task, rows in ROWS["comparisons"].items() for row in rows}
    outcomes = Counter(verdict(*headline(each.line)) for each in runs.values())
    low, high = headline(runs["eg-paper"].line)[1]["difference_interval"]
    _, seg_control = json.loads((HERE / "results/seg-smollm2-grf/control.json").read_bytes())
    return SECTION.format(
        seg_control=difference(*headline(seg_control)),
        count=outcomes.total(),
        outcomes=", ".join(f"{text} in {outcomes[key] or 'none'}" for key, text in OUTCOMES.items()),
        rows="\n".join(each.row() for each in runs.values()),
        replication="does not appear" if high < 1.56 else "appears" if low > 0 else "is neither shown nor ruled out",
        paper_use=runs["eg-paper"].graph_use(),
        our_use=runs["eg-grf"].graph_use(),
        other_paths=runs["eg-grf"].control["measures"][PATHS]["score"],
    )


def folder_of(run: str) -> Path:
    return HERE / ("results" if run in ROWS["larger"].values() else "results/paper") / run


def with_larger_runs(table: Table) -> Table:
    """The table, followed by a second row for each system that has also run at a larger size."""
    larger = {
        f"*{name}, larger*": [replace(cell, run=ROWS["larger"][cell.run]) for cell in cells]
        for name, cells in table.rows.items()
        if all(cell.run in ROWS["larger"] for cell in cells)
    }
    return replace(table, rows=table.rows | larger)


def papers() -> str:
    parts = []
    for paper in map(read_paper, ("grf", "mhka")):
        report = PaperReport(paper, folder_of, is_small=True)
        tables = [report.markdown(with_larger_runs(table)) for table in paper.tables if not table.is_figure]
        parts += [f"## {paper.title}", paper.left_out, *tables]
    return "\n\n".join(parts) + "\n"


def page() -> str:
    """The page, with its written parts brought up to date."""
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(START)
    return before + START + section() + END + rest.partition(END)[2].partition(PAPERS)[0] + PAPERS + papers()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
