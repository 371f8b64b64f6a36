"""What a visitor is told of a graph before asking anything: its tables, and some questions that it can answer."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

import numpy as np

from hopsense.modeling.graph.values import NUMBER

_QUESTIONS, _TRIES = 5, 12


class Table(NamedTuple):
    """A kind of thing, with one fact of each relation that its members have. Things of no kind have no name."""

    name: str
    size: int
    facts: list[list[int]]


def tables_of(graph: Any) -> list[Table]:
    facts = graph.facts()
    kinds = graph.main_kinds[facts[:, 0]]
    firsts = np.unique(kinds.astype(np.int64) * len(graph.relations) + facts[:, 1], return_index=True)[1]
    sizes = [*(len(graph.members(kind)) for kind in range(len(graph.kinds))), len(set(facts[kinds < 0, 0]))]
    own = (facts[firsts[kinds[firsts] == kind]].tolist() for kind in (*range(len(graph.kinds)), -1))
    return [table for table in map(Table, [*graph.kinds, ""], sizes, own) if table.size]


def questions_for(graph: Any, tables: list[Table], ask: Callable[[str], Any]) -> list[str]:
    """Questions from each table in turn. Only those are offered whose answers include the one that the graph gives."""
    tried = filter(None, chain.from_iterable(zip_longest(*(_candidates(graph, table) for table in tables))))
    answered = (question for question, answer in islice(tried, _TRIES) if answer in ask(question)["answers"])
    return list(islice(answered, _QUESTIONS))


def _candidates(graph: Any, table: Table) -> Iterator[tuple[str, str]]:
    """Questions with an answer to each: a look-up, a largest, a count, and then more look-ups."""
    worded = ((graph.relations[relation], *graph.names([head, tail])) for head, relation, tail in table.facts)
    look_ups = ((f"What is the {relation} of {head}?", tail) for relation, head, tail in worded if len(head) < 60)
    yield from islice(look_ups, 1)
    if table.name:
        for relation in [relation for _, relation, tail in table.facts if graph.value_types[tail] == NUMBER][-1:]:
            facts = (facts := graph.facts())[facts[:, 1] == relation]
            (largest,) = graph.names([facts[np.nanargmax(graph.values[facts[:, 2]]), 0]])
            yield f"Which of the {table.name} has the highest {graph.relations[relation]}?", largest
        yield f"How many {table.name} are there?", str(table.size)
    yield from look_ups
