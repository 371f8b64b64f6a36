"""Writes docs/results.md from the summaries in benchmarks/results/ and the papers' figures in published.yaml.

python benchmarks/results_page.py
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from hopsense.core.versions import read_versioned
from hopsense.experiments.report import NAMES, Line, figure, verdict
from hopsense.experiments.trial import FORMAT_VERSION

HERE = Path(__file__).parent
RESULTS = HERE / "results"
PAGE = """# Results

GRF and MHKA on their papers' tasks, against the same backbone trained with no knowledge.
In {count} comparisons, the knowledge gave {outcomes}.
The runs are small, and do not refute the papers. On these tasks GRF's default recipe
[lets it ignore the graph](grf.md); it does need it for [facts that the backbone has never seen](sentences.md).

## Beside the papers

Test scores. Rows in bold are ours, with 95% intervals. One marked * trained on a part of the rows, and does not compare
with the papers'. The other rows are quoted and were not run here, and systems marked † are not part of hopsense.

{papers}

## Does the knowledge help?

Each run's paired difference from its baseline, and under it each [control's](experiments.md) difference from the intact
run. A difference counts when both its interval and its test say so. Lower perplexity is better.

{differences}

`eg-grf` and `eg-baseline` write the same text for {same:.0%} of rows.

## Backbones and losses

{settings}

## Method

{method}

Each set is `hopsense experiment SET --out DIR`, on two CPU cores; the minutes are a rough guide, since the records name
neither the processor nor its maths library's settings. The graph is an extract with about 9% of English ConceptNet.
Intervals cover the choice of test rows, so with one seed another seed may differ. `benchmarks/results/` holds each
run's record and scores, and the predictions of `eg-grf` and `eg-baseline`. `python benchmarks/results_page.py` writes
this page from them.
"""

Summary = dict[str, Any]


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def headline(line: Line) -> tuple[str, dict[str, Any]]:
    return next(iter(line["measures"].items()))


def score(name: str, found: dict[str, Any]) -> str:
    return "{} ({} to {})".format(*(figure(name, value) for value in (found["score"], *found["interval"])))


def difference(name: str, found: dict[str, Any] | None) -> str:
    if not found or "difference" not in found:
        return "–"
    gap, low, high = (figure(name, value, "+") for value in (found["difference"], *found["difference_interval"]))
    outcome = verdict(name, found)
    return f"{gap} ({low} to {high})" + f", **{outcome}**" * (outcome in ("better", "worse"))


def beside_the_papers(runs: dict[str, Line]) -> Iterator[str]:
    def cell(line: Line | None) -> str:
        return score(*headline(line)) + " *" * (line["train_rows"][0] < line["train_rows"][1]) if line else "–"

    for paper in yaml.safe_load((HERE / "published.yaml").read_bytes()):
        rows = [[name, *cells.split(", ")] for name, cells in paper["rows"].items()]
        for name, ours in paper["ours"].items():
            rows.append([f"**{name}**", *(cell(runs.get(run)) for run in ours.split(", "))])
        yield f"{paper['about']}\n\n{table(['system', *paper['columns']], rows)}"


def differences(lines: list[Line]) -> str:
    def row(line: Line) -> list[str]:
        name, found = headline(line)
        label = f"with `{line['control']}`" if line["control"] else f"**{line['run']}**"
        perplexity = difference("perplexity", line["measures"].get("perplexity"))
        return [label, NAMES.get(name, name), difference(name, found), f"{found['p_value']:.2g}", perplexity]

    compared = [line for line in lines if line["control"] or line["against"]]
    return table(["run", "measure", "difference (95%)", "p", "in perplexity (95%)"], map(row, compared))


def settings(summary: Summary) -> str:
    def row(line: Line) -> list[str]:
        measures = line["measures"].items()
        return [line["run"], *(cell(name, found) for name, found in measures for cell in (plain, difference))]

    def plain(name: str, found: dict[str, Any]) -> str:
        return figure(name, found["score"])

    runs = [line for line in summary["lines"] if not line["control"]]
    header = [text for name in runs[0]["measures"] for text in (NAMES.get(name, name), "from the baseline (95%)")]
    return f"{summary['about']}\n\n{table(['run', *header], map(row, runs))}"


def method(summary: Summary) -> list[str]:
    runs = [line for line in summary["lines"] if not line["control"]]
    backbones = dict.fromkeys(line["backbone"].split("/")[-1] for line in runs)
    minutes = [line["train_seconds"] / 60 for line in runs]
    shares = (f"{used:,} of {available:,}" for used, available in (runs[0]["train_rows"], runs[0]["rows"]))
    seeds = str(len(runs[0]["seeds"]))
    return [f"`{summary['set']}`", ", ".join(backbones), *shares, seeds, f"{min(minutes):.0f} to {max(minutes):.0f}"]


def page() -> str:
    summaries = [read_versioned(path, FORMAT_VERSION) for path in sorted(RESULTS.glob("*.json"))]
    lines = [line for summary in summaries if summary["split"] == "test" for line in summary["lines"]]
    runs = {line["run"]: line for line in lines if not line["control"]}
    outcomes = Counter(verdict(*headline(line)) for line in runs.values() if line["against"])
    said = {"better": "a clear gain", "no clear difference": "no clear difference", "worse": "a clear loss"}
    texts = [(RESULTS / run / "predictions.txt").read_bytes().splitlines() for run in ("eg-grf", "eg-baseline")]
    columns = ["set", "backbone", "training rows", "scored rows", "seeds", "minutes a run"]
    return PAGE.format(
        count=outcomes.total(),
        outcomes=", ".join(f"{text} in {outcomes[key] or 'none'}" for key, text in said.items()),
        papers="\n\n".join(beside_the_papers(runs)),
        differences=differences(lines),
        same=sum(ours == theirs for ours, theirs in zip(*texts, strict=True)) / len(texts[0]),
        settings="\n\n".join(settings(summary) for summary in summaries if summary["split"] != "test"),
        method=table(columns, map(method, summaries)),
    )


if __name__ == "__main__":
    (HERE.parent / "docs" / "results.md").write_text(page(), encoding="utf-8")
