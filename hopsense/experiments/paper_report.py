"""A paper's tables and figures from the folders of its runs, with each published figure beside ours."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import mean, stdev

from matplotlib.figure import Figure

from hopsense.core.records import read_record
from hopsense.core.text import markdown_text
from hopsense.core.versions import read_versioned
from hopsense.core.writes import replacing, write_text
from hopsense.experiments.paper_layout import Cell, Paper, Table
from hopsense.experiments.report import share
from hopsense.experiments.trial import FORMAT_VERSION, SCORES_FILE

KEY = (
    "Each cell has our figure, and then the paper's in brackets. A dash stands where there is no figure. Over several "
    "seeds, ours is the mean and the standard deviation. The lines under a table say how ours were made."
)
_FORMATS = {"examples": ",.0f", "concepts": ".1f", "triples": ".1f", "distinct2": ".3f", "distinct3": ".3f"}


@dataclasses.dataclass
class PaperReport:
    """`folder_of` gives the folder of a run's first seed. With `is_small`, a large row without a result says why."""

    paper: Paper
    folder_of: Callable[[str], Path]
    is_small: bool

    def write(self, out: Path) -> Path:
        """Write the tables, and a picture of each figure that has a point."""
        parts = [f"# {self.paper.title}", KEY]
        for table in self.paper.tables:
            parts.append(self.markdown(table))
            if table.is_figure and any(self.values(cell) for row in table.rows.values() for cell in row):
                name = f"{self.paper.name}-{table.title.partition(':')[0].lower().replace(' ', '-')}.png"
                with replacing(out / name) as picture:
                    self.plot(table).savefig(picture, format="png", dpi=110)
                parts.append(f"![]({name})")
        write_text(path := out / f"{self.paper.name}.md", "\n\n".join([*parts, self.paper.left_out]) + "\n")
        return path

    def values(self, cell: Cell) -> list[float]:
        return list(self._seeds(cell).values())

    def markdown(self, table: Table) -> str:
        lines, methods = [["", *table.columns], ["---"] * (len(table.columns) + 1)], defaultdict(list)
        for name, cells in table.rows.items():
            lines.append([name, *map(self._text, cells)])
            for method in dict.fromkeys(filter(None, map(self._method, cells))):
                methods[method].append(name)
        notes = [f"- {', '.join(names)}: {markdown_text(method)}." for method, names in methods.items()]
        rows = [f"| {' | '.join(line)} |" for line in lines]
        return "\n\n".join(filter(None, [f"### {table.title}", "\n".join(rows), "\n".join(notes)]))

    def plot(self, table: Table) -> Figure:
        """A line for each row, and crosses for the figures that the paper prints."""
        figure = Figure((7, 4), layout="constrained")
        axes = figure.subplots()
        for name, cells in table.rows.items():
            ours = [mean(self.values(cell) or [float("nan")]) for cell in cells]
            [line] = axes.plot(table.columns, ours, "o-", label=name)
            axes.plot([float(cell.published.replace("–", "nan")) for cell in cells], "x", color=line.get_color())
        axes.legend(title="× is the paper's")
        axes.set_title(table.title, fontsize="medium")
        return figure

    def _seeds(self, cell: Cell) -> dict[Path, float]:
        first, found = self.folder_of(cell.run), {}
        for folder in [first, *sorted(first.parent.glob(f"{first.name}-seed[0-9]*"))] if cell.run else ():
            if (folder / SCORES_FILE).exists():
                split = read_versioned(folder / SCORES_FILE, FORMAT_VERSION)["splits"].get(cell.split, {})
                scores = split.get("controls", {}).get(cell.control, {}) if cell.control else split.get("scores", {})
                found[folder] = scores.get(cell.metric)
        return {folder: value for folder, value in found.items() if value is not None}

    def _text(self, cell: Cell) -> str:
        if values := self.values(cell):
            ours = format(mean(values), _FORMATS.get(cell.metric, ".2f"))
            ours += f"±{stdev(values):.1f}" if len(values) > 1 else ""
        elif not cell.run:
            ours = "–"
        elif cell.metric == "meteor" and self.values(dataclasses.replace(cell, metric="bleu4")):
            ours = "no WordNet"
        else:
            ours = "too large" if cell.large and self.is_small else "not run"
        return "N/A" if cell.published == "N/A" else f"{ours} ({cell.published})"

    def _method(self, cell: Cell) -> str | None:
        if not (folders := list(self._seeds(cell))):
            return None
        stored = read_versioned(folders[0] / SCORES_FILE, FORMAT_VERSION)
        if cell.run in self.paper.data:
            return stored["methods"].get(cell.metric)
        record = read_record(folders[0])
        data, recipe = record["data"], record["recipe"]
        scored = re.findall(r"(?:rows|items):(\d+)", stored["splits"][cell.split]["scores"]["signature"])[0]
        sizes = data["rows"] | {split: size["official"] for split, size in data["subsets"].items()}
        return (
            f"{recipe['backbone'].split('/')[-1]} on {data['task']}, {len(folders)} seed{'s' * (len(folders) > 1)}, "
            f"{record['steps']:,} steps at a rate of {recipe['learning_rate']:g}, "
            f"trained on {share(data['rows_used']['train'], sizes['train'])} rows and "
            f"scored on {share(int(scored), sizes[cell.split])} {cell.split} rows"
        )
