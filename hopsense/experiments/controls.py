"""Controls: the same weights, with the knowledge taken away or spoilt. A real gain should not survive them."""

import copy
import dataclasses
import random
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, TypeVar

from hopsense.core.errors import RequestError
from hopsense.datasets_scripts.files.tables import as_list, read_table
from hopsense.modeling.grf import GRFProcessor
from hopsense.modeling.grf.subgraph import join_source
from hopsense.train.run.identity import content_of

FORMS = "off, other-row, deciding-only, without:NAMES, random:NAMES, random:SHARE or from:FILE"

Item = TypeVar("Item")
Row = dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Control:
    """`without` removes the named relations or dimensions, and `random` as many facts or rules, or a share of all."""

    kind: str
    argument: str = ""

    @classmethod
    def parse(cls, text: Any) -> "Control":
        kind, _, argument = ("off" if text is False else str(text)).partition(":")  # YAML reads a bare off as false
        if kind not in (("without", "random", "from") if argument else ("off", "other-row", "deciding-only")):
            raise RequestError(f"A control is {FORMS}; got {text!r}.")
        control = cls(kind, argument)
        if kind == "from" and not Path(argument).is_file():
            raise FileNotFoundError(f"{argument}: no such file, for the control {text}.")
        if control.share is not None and not 0 < control.share < 1:
            raise RequestError(f"The share to remove must be between 0 and 1; got {text!r}.")
        return control

    @property
    def share(self) -> float | None:
        return float(self.argument) if self.kind == "random" and re.fullmatch(r"\d*\.?\d+", self.argument) else None

    @property
    def file(self) -> str | None:
        return self.argument if self.kind == "from" else None

    @property
    def label(self) -> str:
        return f"{self.kind}:{Path(self.argument).name if self.file else self.argument}".rstrip(":")

    @property
    def file_name(self) -> str:
        """For stored predictions. It changes with the content of the control's file."""
        content = f"-{content_of(self.file)!s:.8}" if self.file else ""
        return re.sub(r"[^\w.,]+", "-", self.label) + content

    def remaining(self, items: Sequence[Item], kinds: Sequence[str], rng: random.Random) -> list[Item]:
        """The facts or rules that are left, given each one's relation or dimension."""
        names = self._names()
        if self.kind == "without":
            return [item for item, kind in zip(items, kinds, strict=True) if kind not in names]
        count = sum(kind in names for kind in kinds) if self.share is None else round(self.share * len(items))
        return [items[index] for index in sorted(rng.sample(range(len(items)), len(items) - count))]

    def check_names(self, known: Collection[str]) -> None:
        if unknown := [name for name in self._names() if name not in known]:
            raise RequestError(
                f"{self.label}: there is no {unknown[0]!r} here. Choose from {', '.join(sorted(known))}."
            )

    def _names(self) -> list[str]:
        return [] if self.share is not None else [name.strip() for name in self.argument.split(",")]


def controlled_processor(processor: GRFProcessor, control: Control, sources: Sequence[Any]) -> GRFProcessor:
    """A processor that gives these sources their subgraphs under `control`."""
    if (graph := processor.graph) is None:
        raise RequestError("This checkpoint was trained with no graph, so there is nothing to control.")
    if control.kind == "deciding-only":
        raise RequestError("The control deciding-only is for rules, and this checkpoint reads a graph.")
    if control.kind == "from":
        return processor.with_graph(control.argument)
    if control.kind in ("without", "random"):  # removed from the graph, so what only they led to goes too
        control.check_names(graph.relations)
        relations = [graph.relations[place] for place in graph.facts()[:, 1]]
        if kept := control.remaining(range(len(relations)), relations, random.Random(0)):
            return processor.with_graph(graph.keeping(kept), vocabulary=processor.vocabulary)
    texts = list(dict.fromkeys(map(join_source, sources)))
    donors = dict(zip(texts, _swapped(texts) if control.kind == "other-row" else [""] * len(texts), strict=True))
    controlled: Any = copy.copy(processor)
    controlled.extractor = lambda batch: processor.extractor([donors[join_source(source)] for source in batch])
    return controlled


def controlled_rules(rows: list[Row], control: Control, processor: Any) -> list[list[Any]]:
    """Each row's rules under `control`."""
    if processor.knowledge_mode == "none":
        raise RequestError("This checkpoint was trained with no rules, so there is nothing to control.")
    if control.kind == "off":
        return [[] for _ in rows]
    if control.kind == "from":
        return _replaced(rows, Path(control.argument), processor)
    if control.kind == "deciding-only":
        if "deciding_rule" not in rows[0]:
            raise RequestError("The control deciding-only needs rows with a column `deciding_rule`.")
        return [[row["deciding_rule"]] if row["deciding_rule"] else [] for row in rows]
    # Rows may share a policy, so what is swapped or thinned is what each would read of it.
    rules = processor.choose_rules(rows) if processor.reads_policies else [row["rules"] for row in rows]
    if control.kind == "other-row":
        return _swapped(rules)
    control.check_names({rule["dimension"] for own in rules for rule in own})
    rng = random.Random(0)
    return [control.remaining(own, [rule["dimension"] for rule in own], rng) for own in rules]


def _swapped(items: list[Item]) -> list[Item]:
    """A fixed shuffle that leaves nothing in its place."""
    if len(items) < 2:
        raise RequestError("The control other-row needs two different rows at least.")
    order = random.Random(0).sample(range(len(items)), len(items))
    donors = dict(zip(order, [*order[1:], order[0]], strict=True))
    return [items[donors[index]] for index in range(len(items))]


def _replaced(rows: list[Row], path: Path, processor: Any) -> list[list[Any]]:
    """Rows are found by their sentences. Those that the file leaves out keep their rules."""

    def key(row: Row) -> tuple[str, ...]:
        return tuple(" ".join(str(row[name]).split()) for name in processor.input_fields)

    wanted, given = set(map(key, rows)), {}
    for row in read_table(path, [*processor.input_fields, "rules"]):
        if key(row.values) not in wanted:
            raise RequestError(f"{row.where}: no row that is scored has these sentences. Edit only the rules.")
        given[key(row.values)] = rules = as_list(row.values["rules"] or [])
        try:
            processor.encode([row.values | {"rules": rules}])
        except ValueError as error:
            raise RequestError(f"{row.where}: {error}") from None
    if not given:
        raise RequestError(f"{path}: expected rows with their rules, as `hopsense classify --explain --output` writes.")
    return [given[key(row)] if key(row) in given else row["rules"] for row in rows]
