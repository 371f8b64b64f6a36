"""What the Ask tab works on: the guide, the graphs on offer, and each visitor's own upload and edits."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any
from uuid import uuid4

from .answers import checked_text
from .fact_edits import Fact, Origins
from .uploads import read_upload

MAX_VISITORS = 32  # whose own graphs are kept; beyond that, the one that has been idle longest goes
UPLOAD = -1  # the `choice` of a visitor's own files


@dataclass(frozen=True)
class Shown:
    """A graph as one page has it. An upload's `token` tells it from the visitor's earlier ones."""

    choice: int
    name: str
    graph: Any
    examples: Sequence[str] = ()
    notices: Sequence[str] = ()
    unedited: "Shown | None" = None
    edits: tuple[list[Fact], list[Fact]] | None = None
    origins: Origins | None = None
    token: str = ""


@dataclass
class Desk:
    """Visitors name a graph on offer by its place in `offered`, and never by a path."""

    offered: list[Shown]
    guide_name: str | None = None
    own: dict[str, Shown] = field(default_factory=dict)  # by visitor, the longest idle first

    @classmethod
    def open(cls, graphs: Sequence[str] = (), guide: str | None = None) -> "Desk":
        """Offer these graphs, or else the starter. A named guide is opened now, so that a wrong name is refused."""
        from hopsense import load_graph

        offered = [Shown(place, Path(path).resolve().name, load_graph(path)) for place, path in enumerate(graphs)]
        if not offered:
            starter = Path(str(files("hopsense") / "starter"))
            examples = (starter / "questions.txt").read_text(encoding="utf-8").splitlines()
            offered = [Shown(0, "A small library (model-written)", load_graph(starter / "library"), examples)]
        desk = cls(offered, guide)
        if guide:
            _ = desk.guide
        return desk

    @cached_property
    def guide(self) -> Any:
        """The default one waits for the first question, so that the other tabs need no download."""
        from hopsense import Guide

        return Guide.from_pretrained(self.guide_name) if self.guide_name else Guide.from_pretrained()

    def ask(self, shown: Shown, question: Any) -> dict[str, Any]:
        if not (question := checked_text(question, "The question")):
            raise ValueError("Type a question first.")
        try:
            guide = self.guide
        except OSError as error:
            raise ValueError(f"The guide's encoder could not be opened: {str(error).splitlines()[0]}") from None
        return guide.ask(shown.graph, question, top=3)

    def find(self, visitor: str, choice: Any, token: Any) -> Shown | None:
        """The graph that a page has chosen, without its edits, or None if that was an upload and is gone."""
        if not token:
            if type(choice) is not int or choice not in range(len(self.offered)):
                raise ValueError("Choose one of the graphs on offer.")
            return self.offered[choice]
        if visitor not in self.own or self.own[visitor].token != token:
            return None
        shown = self._keep(visitor, self.own[visitor])
        return shown.unedited or shown

    def upload(self, visitor: str, files: Any) -> Shown:
        name, graph, warnings = read_upload(files)
        return self._keep(visitor, Shown(UPLOAD, name, graph, notices=warnings, token=uuid4().hex))

    def edit(self, visitor: str, shown: Shown, remove: list[Fact], add: list[Fact]) -> Shown:
        """An unedited graph with all of a page's edits. The copy is kept for as long as they stay the same."""
        if not remove and not add:
            if shown.token:
                return self._keep(visitor, shown)
            self.forget(visitor)
            return shown
        own = self.own.get(visitor)
        if not own or own.unedited is not shown or own.edits != (remove, add):
            graph = shown.graph.edited(remove=remove, add=add)
            own = replace(shown, graph=graph, unedited=shown, edits=(remove, add), origins=Origins(shown.graph, graph))
        return self._keep(visitor, own)

    def forget(self, visitor: str) -> None:
        if (shown := self.own.pop(visitor, None)) and "guide" in vars(self):
            self.guide.forget(shown.graph)
            if shown.unedited and shown.choice == UPLOAD:
                self.guide.forget(shown.unedited.graph)

    def _keep(self, visitor: str, shown: Shown) -> Shown:
        if self.own.get(visitor) is not shown:
            self.forget(visitor)
        self.own.pop(visitor, None)
        self.own[visitor] = shown
        for idle in list(self.own)[:-MAX_VISITORS]:
            self.forget(idle)
        return shown
