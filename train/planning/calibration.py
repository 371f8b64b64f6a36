"""Fitting the trust, on databases that the planner was not trained on."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.guide import Guide, tabular, trust
from hopsense.modeling.guide.candidates import Candidate, attempt
from hopsense.modeling.guide.chains.answer import write_answer
from hopsense.modeling.tables.database import Database
from hopsense.modeling.tables.plans import ABSENT, parse
from hopsense.train.planning import corpus, examples, spider
from hopsense.train.planning.grading import Rows, holds_the_one_row, is_right

PRECISION = 0.95  # of the answers that are given on these databases
_SHRINKAGE = 1.0


class Case(NamedTuple):
    source: Database | ConceptGraph
    question: str
    wanted: Rows  # none, if the question is to be declined


# For one question, the signs of each result and whether it is right: without the search of a graph, and with it.
Observed = tuple[list[tuple[trust.Signs, bool]], list[tuple[trust.Signs, bool]]]


def cases(data: Path, work: Path) -> Iterator[Case]:
    """Spider's held-out questions, with their rewordings in Spider-Syn, and the model-written dev questions."""
    opened, databases = cache(examples.open_sqlite), corpus.databases_in(data / "spider", work)
    rows = (each for file in corpus.FILES for each in corpus.spider_rows(data / "spider" / file, databases))
    for path, row in {(path, row["question"]): (path, row) for path, row in rows}.values():
        if path.stem in corpus.HELD_OUT and (wanted := spider.reference_rows(path, row["query"])):
            yield Case(opened(path), row["question"], wanted)
    for example in examples.written(is_dev=True):
        wanted = [] if ABSENT in example.plan else examples.run(example)[0].rows
        if ABSENT not in example.plan and (query := parse(example.plan)).is_yes_or_no:
            wanted = [("yes" if bool(wanted) == (query.every is None) else "no",)]
        yield Case(example.database, example.question.text, wanted)


def observe(guide: Guide, case: Case) -> Observed:
    def outcome(result: Any) -> bool:
        if not isinstance(result, Candidate):
            return is_right(result["rows"], result["answers"], case.wanted)
        is_a_tie = bool(result.query.top) and holds_the_one_row(result.rows, case.wanted)
        return is_a_tie or is_right(result.rows, result.answers, case.wanted)

    database = guide.tables(case.source)
    assert guide.planner and database
    tried = attempt(guide.planner, database, case.question, examples.TODAY)
    graph = case.source.as_graph() if isinstance(case.source, Database) else case.source
    searched = guide.search(graph, case.question, 0) if graph else None
    alone, together = ([(signs, outcome(x)) for signs, x in tabular.options(tried, each)] for each in (None, searched))
    return alone, together


def searches(guide: Guide, cases: Iterable[Case]) -> Iterator[tuple[trust.Signs, bool]]:
    """The signs of each answer of the search, and whether it is right. A graph is also searched without its kinds."""
    plain = cache(lambda graph: ConceptGraph.from_triples(graph.triples()))
    for source, question, wanted in cases:
        graph = source.as_graph() if isinstance(source, Database) else source
        for each in [graph, *[plain(graph)] * bool(graph.kinds)] if graph else ():
            result, signs = write_answer(question, *guide.rank(each, question), 0)
            if signs:
                yield signs, is_right(result["rows"], result["answers"], wanted)


def regression(pairs: Sequence[tuple[trust.Signs, bool]]) -> trust.Signs:
    """The weights of a logistic regression."""
    names = sorted({name for signs, _ in pairs for name in signs})
    signs = torch.tensor([[signs.get(name, 0) for name in names] for signs, _ in pairs], dtype=torch.float64)
    labels = signs.new_tensor([is_right for _, is_right in pairs])
    weights = signs.new_zeros(len(names)).requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=500, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = torch.nn.functional.binary_cross_entropy_with_logits(signs @ weights, labels, reduction="sum")
        (total := total + _SHRINKAGE * weights.square().sum()).backward()
        return total

    optimizer.step(loss)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}


def fit(observed: Sequence[Observed]) -> dict[str, Any]:
    """The weights for any result, and the least trust at which `PRECISION` of the answers are right."""
    fitted = regression([pair for both in observed for options in both for pair in options])
    best = [
        max(((trust.trust(x, fitted), right) for x, right in options), default=(0, False)) for _, options in observed
    ]
    scores, are_right = np.array(sorted(best, reverse=True)).T
    precise = np.flatnonzero(are_right.cumsum() >= PRECISION * np.arange(1, len(best) + 1))
    least = max(float(scores[precise[-1]]), 0.5) if len(precise) else 1.0
    return {"least": round(least, 3), "weights": fitted}
