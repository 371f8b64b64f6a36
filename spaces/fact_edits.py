"""The Ask tab's facts as rows. Each names a fact of the unedited graph, so a page's rows are all of its edits."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from .answers import checked_text
from .forms import Row

MAX_EDITS = 100

Fact = list[int | str]  # head, relation and tail, with nodes by id or name


def blank_row(key: str) -> Row:
    return Row(key, {"fact": None, "words": ["", "", ""]}, ["", "", ""])


def change(row: Row) -> str:
    """A box gives a name back with its own kind of line break."""
    if row.kept and [text.split() for text in row.texts] == [word.split() for word in row.about["words"]]:
        return ""
    return "removed" if not row.kept else "edited" if row.about["fact"] else "added"


def changed_rows(rows: Sequence[Row]) -> list[Row]:
    rows = [
        row._replace(texts=[checked_text(text, "A part of a fact") for text in row.texts])
        for row in rows
        if change(row)
    ]
    if len(rows) > MAX_EDITS:
        raise ValueError(f"There are {len(rows)} edits, and the demo's limit is {MAX_EDITS}.")
    if any(row.kept and not all(row.texts) for row in rows):
        raise ValueError("A fact needs all three parts: a name, a relation and a value.")
    return rows


def edits(rows: Sequence[Row]) -> tuple[list[Fact], list[Fact]]:
    """The facts to remove and to add. A part that was left alone keeps its id, which tells namesakes apart."""
    add = [
        [known if text.split() == word.split() else text for text, word, known in zip(*parts, strict=True)]
        for row in rows
        if row.kept
        for parts in [(row.texts, row.about["words"], row.about["fact"] or row.texts)]
    ]
    return [row.about["fact"] for row in rows if row.about["fact"]], add


class Origins:
    """From an edited graph's facts to the unedited one's. Adding a node moves the others' ids, but not their order."""

    def __init__(self, graph: Any, edited: Any) -> None:
        self.graph, self.facts = graph, graph.facts()
        self.ids: dict[int | str, list[int]] = defaultdict(list)
        namesakes = defaultdict(list)
        for node, key in enumerate(self._keys(graph)):
            namesakes[key].append(node)
            self.ids[key[0]].append(node)
        for node, key in enumerate(self._keys(edited)):
            self.ids[node] = [namesakes[key].pop(0)] if namesakes[key] else []

    @staticmethod
    def _keys(graph: Any) -> Iterator[tuple[str, int]]:
        return zip(graph.names(np.arange(graph.num_concepts)), graph.value_types.tolist(), strict=True)

    def __call__(self, fact: Fact) -> Fact | None:
        """None for a fact that the edits added."""
        head, relation, tail = fact
        if relation not in self.graph.relations:
            return None
        facts = self.facts[self.facts[:, 1] == self.graph.relations.index(relation)]
        if not (np.isin(facts[:, 0], self.ids[head]) & np.isin(facts[:, 2], self.ids[tail])).any():
            return None
        return [end if isinstance(end, str) else self.ids[end][0] for end in fact]


def used_rows(result: Mapping[str, Any], origins: Origins | None) -> Iterator[Row]:
    """The facts behind an answer, other than the user's own."""
    for words, fact in _used(result):
        if known := origins(fact) if origins else fact:
            yield Row(json.dumps(known), {"fact": known, "words": words}, words)


def _used(result: Mapping[str, Any]) -> Iterator[tuple[list[str], Fact]]:
    """Each fact in words and as the graph knows it. A path gives its ids, which tell two things of one name apart."""
    seen, named = set(), set()
    for path in result.get("paths") or ():
        for place, (head, relation, tail) in enumerate(path["triples"]):
            start, end = map(int, path["ids"][place : place + 2])
            fact = (start, relation, end) if path["nodes"][place] == head else (end, relation, start)
            named.add((head, relation, tail))
            if fact not in seen:
                seen.add(fact)
                yield [head, relation, tail], list(fact)
    yield from ((list(fact), list(fact)) for fact in result.get("facts") or () if tuple(fact) not in named)
