"""What the Ask tab works on: the graphs on offer, and each visitor's own upload and edits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

from hopsense import load_graph
from hopsense.core.errors import RequestError
from hopsense.service.application import Service
from hopsense.service.messages import AskRequest, FactsRequest

from .examples import STARTER
from .fact_edits import Fact, as_meant
from .overview import Table, questions_for, tables_of
from .uploads import read_upload

MAX_VISITORS = 32  # whose own graphs are kept; beyond that, the one that has been idle longest goes
UPLOAD = -1  # the `choice` of a visitor's own files


class LostUploadError(RequestError):
    """The visitor's upload went with a lost connection, or made room for others."""


@dataclass(frozen=True)
class Shown:
    """A graph as one page has it. An upload's `token` tells it from the visitor's earlier ones."""

    choice: int
    name: str
    graph: Any
    tables: Sequence[Table] = ()
    examples: Sequence[str] = ()
    token: str = ""
    edits: tuple[list[Fact], list[Fact]] = field(default_factory=lambda: ([], []))
    edited: Any = None  # `graph` with those edits, if there are any


@dataclass
class Desk:
    """Visitors name a graph on offer by its place in `offered`, and never by a path."""

    service: Service
    offered: list[Shown]
    own: dict[str, Shown] = field(default_factory=dict)  # by visitor, the longest idle first

    @classmethod
    def open(cls, service: Service, graphs: Sequence[str] = ()) -> "Desk":
        """Offer these graphs, or else the starter."""
        if not graphs:
            examples = (STARTER / "questions.txt").read_text(encoding="utf-8").splitlines()
            graph = load_graph(str(STARTER / "library"))
            return cls(service, [Shown(0, "A small library (model-written)", graph, tables_of(graph), examples)])
        desk, loaded = cls(service, []), [(Path(path).resolve().name, load_graph(path)) for path in graphs]
        desk.offered = [desk._introduced(Shown(place, *named)) for place, named in enumerate(loaded)]
        return desk

    def _introduced(self, shown: Shown) -> Shown:
        """With its tables and some questions. Why a question was refused is said when the visitor asks one."""
        shown = replace(shown, tables=(tables := tables_of(shown.graph)))
        with suppress(ValueError):
            return replace(shown, examples=questions_for(shown.graph, tables, partial(self.ask, shown)))
        return shown

    def ask(self, shown: Shown, question: str) -> Any:
        if not question:
            raise RequestError("Type a question first.")
        request = AskRequest.parse({"question": question, "evidence": None})  # The page has limits of its own.
        try:
            return self.service.ask(request, shown.edited or shown.graph)
        except OSError as error:
            raise RequestError(f"The guide's encoder could not be opened: {str(error).splitlines()[0]}") from None

    def bearing_on(self, shown: Shown, result: Any) -> list[list[str]]:
        """For a no that comes without facts, those near the question that have a relation of its reading."""
        request = FactsRequest.parse({"question": result["question"]})
        facts = (line.split(" | ") for line in self.service.facts(request, shown.edited or shown.graph)["facts"])
        return [fact for fact in facts if len(fact) == 3 and fact[1] in result["reading"]]

    def find(self, visitor: str, choice: Any, token: Any) -> Shown:
        """The graph that a page has chosen, with the edits that it had last time."""
        own = self.own.get(visitor)
        if own and own.choice == choice and (choice != UPLOAD or own.token == token):
            return own
        if choice == UPLOAD:
            raise LostUploadError("The demo no longer has your upload. Upload it again: your edits are kept.")
        if type(choice) is not int or choice not in range(len(self.offered)):
            raise RequestError("Choose one of the graphs on offer.")
        return self.offered[choice]

    def upload(self, visitor: str, files: Any) -> Shown:
        return self.edit(visitor, self._introduced(Shown(UPLOAD, *read_upload(files), token=uuid4().hex)), [], [])

    def edit(self, visitor: str, shown: Shown, remove: list[Fact], add: list[Fact]) -> Shown:
        """Apply all of a page's edits. The edited copy is kept for as long as they stay the same."""
        if shown.edits != (remove, add):
            meant = [as_meant(shown.graph, fact) for fact in add]
            edited = shown.graph.edited(remove, meant) if remove or add else None
            shown = replace(shown, edits=(remove, add), edited=edited)
        self.forget(visitor, but=shown)
        if shown.token or shown.edited:
            self.own[visitor] = shown
        for idle in list(self.own)[:-MAX_VISITORS]:
            self.forget(idle)
        return shown

    def forget(self, visitor: str, but: Shown | None = None) -> None:
        """Drop a visitor's graphs, and the guide's index of each."""
        if (own := self.own.pop(visitor, None)) and "guide" in vars(self.service):
            for graph in {own.edited, own.graph if own.token else None} - {None, but and but.graph, but and but.edited}:
                self.service.guide.forget(graph)
