"""An experiment's scores and paired differences, each with its interval."""

import re
import textwrap
from collections import defaultdict
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hopsense.experiments.report import NAMES, Line, title

LABEL_WIDTH = 40  # characters; a control can name many relations


def plot(summary: dict[str, Any]) -> Figure:
    """Scores on the left, as curves if the runs form a grid. Differences from the baselines on the right."""
    name = next(iter(summary["lines"][0]["measures"]))
    lines = [line for line in summary["lines"] if name in line["measures"]]
    compared = [line for line in lines if "difference" in line["measures"][name]]
    with rc_context({"text.parse_math": False}):  # a dollar sign in a name is text
        figure = Figure((12, max(3.0, 1.2 + 0.4 * len(lines))), layout="constrained")
        left, right = figure.subplots(1, 2)
        label = f"{NAMES.get(name, name)} on {summary['split']}"
        if any(line["point"] for line in lines):
            _curves(left, [line for line in lines if not line["control"]], name)
            left.set_ylabel(label)
        else:
            _intervals(left, lines, name, "score", "interval")
            left.set_xlabel(label)
        _intervals(right, compared, name, "difference", "difference_interval")
        right.axvline(0, color="grey", linewidth=1)
        right.set(xlabel="paired difference", visible=bool(compared))
        figure.suptitle(f"{summary['set']}, with 95% intervals")
    return figure


def _intervals(axes: Axes, lines: list[Line], name: str, value: str, interval: str) -> None:
    for place, line in enumerate(lines):
        found, colour = line["measures"][name], "grey" if line["control"] else "C0"
        axes.hlines(place, *found[interval], color=colour)
        axes.plot(found[value], place, "o", color=colour)
    axes.set_yticks(range(len(lines)), map(_label, lines))
    axes.set_ylim(len(lines) - 0.4, -0.6)


def _label(line: Line) -> str:
    return textwrap.fill(re.sub(", ?", ", ", title(line)), LABEL_WIDTH, break_on_hyphens=False)


def _curves(axes: Axes, lines: list[Line], name: str) -> None:
    """The grid's first flag runs along the axis. A run outside the grid is a level line."""
    curves = defaultdict(list)
    for line in lines:
        found = line["measures"][name]
        if not line["point"]:
            axes.axhline(found["score"], linestyle="--", color="grey", label=line["run"])
            continue
        (flag, value), *rest = line["point"].items()
        label = ", ".join([line["series"], *(f"{key} {other}" for key, other in rest)])
        curves[label].append((str(value), found["score"], *found["interval"]))
        axes.set_xlabel(flag)
    for label, points in curves.items():
        values, scores, lows, highs = zip(*points, strict=True)
        axes.plot(values, scores, "o-", label=label)
        axes.fill_between(values, lows, highs, alpha=0.15)
    axes.legend()
