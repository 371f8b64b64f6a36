"""What a database holds: its tables, their columns, and the links between them."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

TYPES = ("text", "number", "date", "flag")
# A column may be stored as plain numbers in text, as text that may be blank, in four bytes, or in an engine's own type.
DIGITS, BLANKS, SINGLE, OPAQUE = "digits", "text", "single", "opaque"
_FLAGS = (("1", "0"), ("t", "f"), ("true", "false"), ("y", "n"), ("yes", "no"))
_DETOUR = 1.5  # Two rows that merely point to the same third one are seldom what a question links.


class PlanError(ValueError):
    """A plan has no sure meaning on this database. If `is_told`, the message is worth the user's reading."""

    def __init__(self, message: str, is_told: bool = False) -> None:
        super().__init__(message)
        self.is_told = is_told


@dataclass(eq=False)
class Column:
    table: "Table" = field(repr=False)
    name: str
    words: str
    type: str = "text"
    stored_as: str = ""  # How to read a number or a date that the engine does not hold as one.
    parts: tuple["Column", ...] = ()  # A whole name is not stored, but made of a first and a last one.
    truths: tuple[Any, ...] = ()  # The cells of a flag that mean yes.
    bounds: tuple[float, float] | None = None  # The least and the greatest number in a sample.
    has_gaps: bool = False
    misorders: bool = False  # It is text that stands for numbers or dates.
    is_made_up: bool = False  # It is the key that a graph's things are given, which no question asks about.
    copy_of: "Column | None" = None

    @property
    def original(self) -> "Column":
        return self.copy_of or self


@dataclass(eq=False)
class Table:
    """A table, or with a `role` the same table as one link reaches it, such as employees as managers."""

    name: str
    words: str
    noun: str
    columns: list[Column] = field(default_factory=list, repr=False)
    key: tuple[Column, ...] = ()
    label: Column | None = None  # The column that names a row, which is the key if nothing else does.
    is_numbered: bool = False  # Its label is only a key.
    relation: str = ""  # What a row states, if it only joins two things.
    role: "Link | None" = field(default=None, repr=False)

    @property
    def alias(self) -> str:
        return f"{self.role.own[0].table.name}_{self.role.own[0].name}" if self.role else self.name


class Link(NamedTuple):
    own: tuple[Column, ...]
    other: tuple[Column, ...]
    words: str  # What the other row is to this one, such as "support rep".
    length: float = 1  # How far a join by it counts, in the search for the shortest.


class Step(NamedTuple):
    """A link as a join follows it. One that `fans_out` may find many rows."""

    start: tuple[Column, ...]
    end: tuple[Column, ...]
    fans_out: bool
    link: Link


Tree = dict[Table, Step | None]  # Each table with the step that reaches it, in the order of joining.


class Catalog:
    """Tables and links. A table's link to itself, or one of several between two tables, leads to a role of its own."""

    def __init__(self, tables: list[Table], links: list[Link]) -> None:
        self.tables, self.links = list(tables), list[Link]()
        pairs: dict[frozenset[Table], list[Link]] = {}
        for link in links:
            pairs.setdefault(frozenset((link.own[0].table, link.other[0].table)), []).append(link)
        for pair, rivals in pairs.items():
            usual = next((x for x in rivals if len(rivals) == 1 or x.words == x.other[0].table.noun), None)
            self.links += [usual or rivals[0]] * (len(pair) == 2)
            self.links += [self._to_a_role(link) for link in rivals if link is not usual or len(pair) == 1]
        self.steps: dict[Table, list[Step]] = {table: [] for table in self.tables}
        for link in self.links:
            self.steps[link.own[0].table].append(Step(link.own, link.other, False, link))
            is_one_to_one = set(link.own) == set(link.own[0].table.key)
            self.steps[link.other[0].table].append(Step(link.other, link.own, not is_one_to_one, link))
        self.linking = {column for link in self.links for column in link.own}

    def _to_a_role(self, link: Link) -> Link:
        target = link.other[0].table
        words = link.words if target.noun in link.words else f"{link.words} {target.noun}"
        role = Table(target.name, words, words, is_numbered=target.is_numbered)
        copies = {x: replace(x, table=role, copy_of=x) for x in (*target.columns, *target.key, *link.other)}
        for copy in copies.values():
            copy.parts = tuple(copies[part] for part in copy.parts)
        role.columns, role.key = [copies[x] for x in target.columns], tuple(copies[x] for x in target.key)
        role.label = target.label and copies[target.label]
        role.role = link._replace(other=tuple(copies[x] for x in link.other))
        self.tables.append(role)
        return role.role

    def connect(self, tables: Iterable[Table]) -> Tree:
        """The shortest joins from the first table to the rest."""
        first, *goals = dict.fromkeys(tables)
        tree: Tree = {first: None}
        while goals := [goal for goal in goals if goal not in tree]:
            tree |= {step.end[0].table: step for step in self._nearest(tree, goals)}
        return tree

    def _nearest(self, tree: Tree, goals: list[Table]) -> tuple[Step, ...]:
        order = count()
        queue: list[tuple[float, int, Table, tuple[Step, ...]]] = [(0, next(order), table, ()) for table in tree]
        seen = set()
        while queue:
            cost, _, table, path = heapq.heappop(queue)
            if table in goals:
                return path
            last = path[-1] if path else tree[table]
            came_up = last is not None and not last.fans_out
            if (table, came_up) in seen:
                continue
            seen.add((table, came_up))
            for step in self.steps[table]:
                end = step.end[0].table
                if end not in tree and (end in goals or not end.role) and all(x.end[0].table != end for x in path):
                    detour = _DETOUR * (came_up and step.fans_out and bool(path))
                    heapq.heappush(queue, (cost + step.link.length + detour, next(order), end, (*path, step)))
        raise PlanError(f"No key links {next(iter(tree)).words} to {goals[0].words}.", is_told=True)


def truths_among(cells: set[str]) -> tuple[str, ...]:
    """The spellings of yes in a column of text, or nothing if it is no flag. An "F" alone may be a sex or a grade."""
    lowered = {cell.lower() for cell in cells}
    yes = next((pair[0] for pair in _FLAGS if lowered <= set(pair) and lowered - {"f"}), None)
    return (
        ()
        if yes is None
        else tuple(sorted({*cells, yes, yes.title(), yes.upper()} - {x for x in cells if x.lower() != yes}))
    )


def path_to(table: Table, tree: Tree) -> list[Table]:
    """The tables from a tree's first one to this one."""
    step = tree[table]
    return [*path_to(step.start[0].table, tree), table] if step else [table]
