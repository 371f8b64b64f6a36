"""The Ask tab's facts as rows. Each names a fact of the unedited graph, so a page's rows are all of its edits."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from rapidfuzz import fuzz, process

from hopsense.core.errors import LimitError, RequestError, SourceError
from hopsense.core.notices import collecting
from hopsense.datasets_scripts.graphs.cells import read_columns
from hopsense.modeling.graph.boundaries import plain
from hopsense.modeling.graph.values import DATE, NUMBER, THING
from hopsense.modeling.graph.words import find_relation, split_words

from .forms import Row, limited

MAX_EDITS = 100
_ALIKE = 90  # of 100: a part of a name, or the name with a slip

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


def as_meant(graph: Any, fact: Fact) -> Fact:
    """A new fact, with each typed end read as the kind of thing that its relation already has on that side."""
    facts = (facts := graph.facts())[facts[:, 1] == find_relation(str(fact[1]), graph.relations)]
    head, tail = (_as_node(graph, fact[side], facts[:, side]) for side in (0, 2))
    return [head, fact[1], tail]


def _as_node(graph: Any, typed: int | str, peers: np.ndarray) -> int | str:
    if not isinstance(typed, str):
        return typed
    if quoted := re.fullmatch(r'["“](.+)["”]', typed):
        return quoted[1]
    types = set(graph.value_types[peers].tolist())
    if types and types <= {NUMBER, DATE}:
        try:
            with collecting():
                value = read_columns({"value": [typed]}, {}, {}, ",", "")["value"].get(typed)
        except SourceError:
            raise RequestError(f"“{typed}” can be read in two ways. Write it as in 1234.5 or 1996-07-04.") from None
        return value.name.rstrip("%") if value else typed
    if (THING in types or not types) and not graph.find([split_words(typed)])[0]:
        is_alike = np.isin(graph.main_kinds, graph.main_kinds[peers]) | (not types)
        names = graph.names(np.flatnonzero(is_alike & (graph.value_types == THING)))
        if near := process.extractOne(typed, names, scorer=fuzz.token_set_ratio, processor=plain, score_cutoff=_ALIKE):
            raise RequestError(
                f"The graph has no “{typed}”, but it has “{near[0]}”. Type that name in full, or put yours in "
                "quotation marks to add something new."
            )
    return typed


def used_rows(graph: Any, facts: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The unedited graph's facts that have these words. Where namesakes share a fact, each has a row of its own."""
    for words in dict.fromkeys(map(tuple, facts)):
        heads, tails = (_named(graph, name) for name in words[::2])
        for head in heads if words[1] in graph.relations else ():
            edges = slice(*graph.offsets[head : head + 2])
            ends = graph.tails[edges][graph.edge_relations[edges] == graph.relations.index(words[1])].tolist()
            for fact in ([head, words[1], tail] for tail in ends if tail in tails):
                which = f"No. {heads.index(head) + 1} of {len(heads):,} with this name" * (len(heads) > 1)
                yield Row(json.dumps(fact), {"fact": fact, "was": list(words), "which": which}, list(words))


def _named(graph: Any, name: str) -> list[int]:
    (nodes,) = graph.find([split_words(name)])
    return [node for node, found in zip(nodes, graph.names(nodes), strict=True) if found == name]
