"""Writes docs/results.md from the summaries in benchmarks/results/ and the papers' figures in published.yaml.

python benchmarks/results_page.py
"""

from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from hopsense.experiments.report import NAMES, markdown, verdict
from hopsense.experiments.run_sets import read_set, shipped_sets
from hopsense.experiments.trial import FORMAT_VERSION
from hopsense.train.record import read_versioned

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "results.md"
OPENING = """# Results

`python benchmarks/results_page.py` writes this page from the records in `benchmarks/results/`.
[Experiments](experiments.md#reading-the-table) explains the tables, and the benchmark on unseen facts is in
[Your own graph](own-graph.md#does-it-work)."""
UNKNOWN = """No comparison on the papers' tasks has been run yet, so **we do not know whether the knowledge
helps there**. [GRF](grf.md#a-short-run) and [MHKA](mhka.md#short-runs-on-two-cores) each have
short runs with no baseline."""
METHOD = """Each set is `hopsense experiment SET --out benchmarks/results --checkpoints DIR`, on two CPU cores.
The graph is an extract with about 9% of English ConceptNet, and retrieval draws on a sample of ATOMIC."""


def in_plain_words(summaries: list[dict[str, Any]]) -> str:
    found = defaultdict(list)
    for summary in summaries:
        for line in filter(lambda line: not line["control"], summary["lines"]):
            for name, measure in line["measures"].items():
                if "difference" in measure:
                    found[verdict(name, measure)].append(
                        f"`{line['run']}` in {NAMES.get(name, name)} on {summary['split']}"
                    )
    openings = {
        "better": "Knowledge helped",
        "no clear difference": "It made no clear difference",
        "worse": "It did harm",
    }
    return "\n".join(
        f"- **{text}:** {'; '.join(found[key]) or 'in none of the runs below'}." for key, text in openings.items()
    )


def published() -> list[str]:
    parts = []
    for table in yaml.safe_load((HERE / "published.yaml").read_bytes()):
        rows = [["system", *table["columns"]], ["---"] * (len(table["columns"]) + 1)]
        rows += [[name, *cells.split(", ")] for name, cells in table["rows"].items()]
        parts += [table["about"], "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    return parts


def page() -> str:
    summaries = [read_versioned(path, FORMAT_VERSION) for path in sorted((HERE / "results").glob("*.json"))]
    waiting = [name for name in shipped_sets() if name.startswith("cpu-") and name not in {s["set"] for s in summaries}]
    parts = [OPENING, "## Against a baseline without knowledge"]
    parts += [in_plain_words(summaries), METHOD] if summaries else [UNKNOWN]
    for summary in summaries:
        parts += [f"### {summary['set']}, on {summary['split']}", markdown(summary)]
    if waiting:
        parts += ["### Not run", "\n".join(f"- `{name}`: {read_set(name).about}" for name in waiting)]
    return "\n\n".join([*parts, "## The papers' figures", *published()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
