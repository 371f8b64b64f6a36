"""The Ask tab's facts as rows. Each names a fact of the unedited graph, so a page's rows are all of its edits."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.graph.words import split_words

from .forms import Row, limited

MAX_EDITS = 100

Fact = list[int | str]  # head, relation and tail, with nodes by id or name


def changed_rows(rows: Sequence[Row]) -> list[Row]:
    rows = [row._replace(texts=[limited(text, "A part of a fact") for text in row.texts]) for row in rows if row.change]
    if len(rows) > MAX_EDITS:
        raise LimitError(f"There are {len(rows)} edits, and the demo's limit is {MAX_EDITS}.")
    if any(row.kept and not all(row.texts) for row in rows):
        raise RequestError("A fact needs all three parts: a name, a relation and a value.")
    return rows


def edits(rows: Sequence[Row]) -> tuple[list[Fact], list[Fact]]:
    """The facts to remove and to add. A part that was left alone keeps its id, which tells namesakes apart."""
    parts = (zip(row.texts, row.about["was"], row.about["fact"] or row.texts, strict=True) for row in rows if row.kept)
    add = [[known if text.split() == was.split() else text for text, was, known in fact] for fact in parts]
    return [row.about["fact"] for row in rows if row.about["fact"]], add


def used_rows(graph: Any, facts: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The unedited graph's facts that have these words. Where namesakes share a fact, each has a row of its own."""
    for words in dict.fromkeys(map(tuple, facts)):
        heads, tails = (_named(graph, name) for name in words[::2])
        for head in heads if words[1] in graph.relations else ():
            edges = slice(*graph.offsets[head : head + 2])
            ends = graph.tails[edges][graph.edge_relations[edges] == graph.relations.index(words[1])].tolist()
            for fact in ([head, words[1], tail] for tail in ends if tail in tails):
                yield Row(json.dumps(fact), {"fact": fact, "was": list(words)}, list(words))


def _named(graph: Any, name: str) -> list[int]:
    (nodes,) = graph.find([split_words(name)])
    return [node for node, found in zip(nodes, graph.names(nodes), strict=True) if found == name]
