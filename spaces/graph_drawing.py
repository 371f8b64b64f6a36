"""The part of a subgraph that matters to one token, drawn in a column for each hop.

Concepts are HTML boxes placed by percentages over a stretched SVG of the edges, so text keeps its size on a phone.
"""

from collections import defaultdict
from itertools import pairwise
from typing import Any

from .markup import Markup, percent, tag

_CONCEPTS_IN_COLUMN = 7
_ROW_PIXELS = 42
_GAP = 0.75  # between columns, in column widths
_SPACED = {
    name.replace(" ", ""): name
    for name in (
        *("at location", "capable of", "created by", "has context", "has property", "has subevent", "is a", "made of"),
        *("not capable of", "not desires", "part of", "receives action", "related to", "used for"),
    )
}

Path = dict[str, Any]


def steps(path: Path) -> list[tuple[str, str, str]]:
    """Each step's start, label and end. The label's arrow points from the fact's head to its tail."""
    return [
        (start, f"{_SPACED.get(name, name)} →" if head == start else f"← {_SPACED.get(name, name)}", end)
        for (start, end), (head, name, _) in zip(pairwise(path["nodes"]), path["triples"], strict=True)
    ]


class Drawing:
    def __init__(self, subgraph: dict[str, Any]) -> None:
        self.hops: dict[str, int] = dict(zip(subgraph["concepts"], subgraph["hops"], strict=True))
        self.neighbours: dict[str, set[str]] = defaultdict(set)
        for head, _, tail in subgraph["triples"]:
            self.neighbours[head].add(tail)
            self.neighbours[tail].add(head)

    def columns(self, paths: list[Path]) -> list[list[str]]:
        """Every concept on a path, then the best connected others while there is room."""
        on_paths = dict.fromkeys(name for path in paths for name in path["nodes"])
        columns: list[list[str]] = []
        for hop in range(max(self.hops.values()) + 1):
            before = {name: row for row, name in enumerate(columns[-1])} if columns else {}
            here = [name for name, distance in self.hops.items() if distance == hop]
            parents = {name: [before[other] for other in self.neighbours[name] if other in before] for name in here}
            shown = {name for name in here if name in on_paths}
            others = [name for name in here if name not in shown and (parents[name] or not hop)]
            others.sort(key=lambda name: -len(parents[name]))
            while others and len(shown) < _CONCEPTS_IN_COLUMN:
                linked = {row for name in shown for row in parents[name]}  # the others would look like dead ends
                pick = next((name for name in others if not linked.issuperset(parents[name])), others[0])
                others.remove(pick)
                shown.add(pick)
            # Standing level with its parents keeps a concept's edges from crossing.
            level = {name: sum(parents[name]) / max(len(parents[name]), 1) for name in shown}
            columns.append(sorted((name for name in here if name in shown), key=level.__getitem__))
        return columns

    def draw(self, paths: list[Path], chosen: Path | None) -> Markup:
        """`paths` lead to the top concepts, and `chosen` to the concept that gave the token, if one did."""
        columns = self.columns(paths)
        width = 100 / (max(len(columns), 2) * (1 + _GAP) - _GAP)
        places = {
            name: (hop * width * (1 + _GAP), 100 * (row + 0.5) / len(column))
            for hop, column in enumerate(columns)
            for row, name in enumerate(column)
        }

        def curve(start: str, end: str) -> str:
            (x1, y1), (x2, y2) = sorted((places[start], places[end]))
            if x1 == x2:
                x1, bend = (x1, x1 - width / 3) if x1 else (width, width * 4 / 3)
                return f"M{x1:.1f} {y1:.1f}C{bend:.1f} {y1:.1f} {bend:.1f} {y2:.1f} {x1:.1f} {y2:.1f}"
            bend = x1 + width * (1 + _GAP / 4)
            return f"M{x1 + width:.1f} {y1:.1f}C{bend:.1f} {y1:.1f} {bend:.1f} {y2:.1f} {x2:.1f} {y2:.1f}"

        faint = sorted(
            curve(start, end)
            for start in places
            for end in self.neighbours[start]
            if end in places and self.hops[start] < self.hops[end]
        )
        edges, labels = [tag("path", d="".join(faint))], {}
        for path in sorted(paths, key=lambda path: (path is chosen, path["score"])):  # the last is drawn on top
            style = "hs-chosen" if path is chosen else "hs-top"
            for start, label, end in steps(path):
                edges.append(tag(f"path.{style}", d=curve(start, end), style=f"--score:{path['score']:.2f}"))
                if self.hops[start] < self.hops[end]:
                    place = f"right:{100 - places[end][0]:.1f}%;top:{places[end][1]:.1f}%;max-width:{width * _GAP:.1f}%"
                    side = "hs-below" if places[start][1] < places[end][1] else ""  # away from the arriving edge
                    labels[end] = tag(f"span.hs-relation.{style}.{side}", label, style=place)

        scores = {path["concept"]: path["score"] for path in paths}
        on_paths = {name for path in paths for name in path["nodes"]}
        roles = {
            **dict.fromkeys(on_paths, "hs-top"),
            **dict.fromkeys(columns[0], "hs-source"),
            **({chosen["concept"]: "hs-chosen"} if chosen else {}),
        }
        boxes = [
            tag(
                f"span.hs-concept.{roles.get(name, '')}",
                tag("span", name),
                tag("small", percent(scores[name])) if name in scores else None,
                style=f"left:{x:.1f}%;top:{y:.1f}%;width:{width:.1f}%",
                title=name,
            )
            for name, (x, y) in places.items()
        ]
        titles = ["In the input", "1 hop", *(f"{hop} hops" for hop in range(2, len(columns)))][: len(columns)]
        return tag(
            "figure.hs-figure",
            tag("div.hs-columns", [tag("span", title, style=f"width:{width:.1f}%") for title in titles]),
            tag(
                "div.hs-graph",
                tag("svg", edges, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true"),
                labels.values(),
                boxes,
                style=f"height:{max(map(len, columns)) * _ROW_PIXELS}px",
            ),
            tag("figcaption.hs-hint", f"Showing {len(places)} of the subgraph's {len(self.hops)} concepts."),
        )
