"""The one measure of trust: how likely a result is to be right, from the signs that bear on it."""

import json
import math
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from hopsense.modeling.graph.stop_words import STOP_WORDS
from hopsense.modeling.guide.candidates import Attempt, Candidate
from hopsense.modeling.guide.result import Answer
from hopsense.modeling.guide.view import Scene, stems_of, table_of
from hopsense.modeling.tables.catalog import Column, Table
from hopsense.modeling.tables.names import EXACT, fold
from hopsense.modeling.tables.plans import Span, Token, walk

SETTINGS = Path(__file__).with_name("weights") / "trust.json"
# The search of a graph can do nothing that needs one of these keywords.
_BEYOND_THE_SEARCH = frozenset("SUM AVG HAVING NONE ONLY EVERY , != FALSE MISSING PRESENT ALL EXCEPT".split())  # noqa: SIM905

LEAST_ALONE = 0.6  # The trust at which the search answers where there is no planner to weigh it against.
_IDLE = STOP_WORDS | {"s", "t"}

Signs = dict[str, float]


@cache
def settings() -> dict[str, Any]:
    """What `fit_planner.py` fits: the weights for the `search` and for any result, and the `least` trust to answer."""
    return json.loads(SETTINGS.read_bytes())


def trust(signs: Signs, weights: Signs) -> float:
    return 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in signs.items())))


def agree(candidate: Candidate, searched: Answer) -> bool:
    return bool(searched["answers"]) and set(map(fold, candidate.answers)) == set(map(fold, searched["answers"]))


def signs_of_a_plan(candidate: Candidate, tried: Attempt, searched: Answer | None) -> Signs:
    scene, tokens, query = tried.scene, candidate.tokens, candidate.query
    rivals = [x for x in tried.usable if x is not candidate]
    unused = unused_words(candidate, scene)
    named = {place for x in scene.matches if x.closeness == EXACT for place in range(x.span.first, x.span.last + 1)}
    signs = (
        {
            "plan": 1,
            "odds": _odds(candidate.share),
            "share": candidate.share,
            "likeliest": math.log(candidate.probability),
            "rank": math.log1p(tried.candidates.index(candidate)),
            "rival": max((x.share for x in rivals), default=0),
            "length": math.log(len(tokens)),
            "several columns": len(query.items) > 1,
            "one table": max(map(len, candidate.writer.trees)) == 1,
            "nothing found": candidate.found.rows in ([(0,)], []),
            "either": query.is_yes_or_no and "OR" in tokens,  # "Is it A or B?" asks which.
            "echo": not query.is_yes_or_no and any(x is query.items[0] and y == "=" for x, y in pairwise(tokens)),
            "counts itself": _counts_itself(candidate),
            "namesake": sum(x.share for x in rivals if _swaps_a_name(x, candidate)) > 0.05,
            "name passed over": any(
                _is_a_name_elsewhere(x, y, scene) for x, y in zip(tokens, tokens[2:], strict=False)
            ),
            "another's column": _borrows_a_column(candidate, scene),
            "focus": _focus(candidate, scene),
            "unused name": any(place in named and fit < 0.9 for place, fit in unused.items()),
            "unused item": any(fit < 0.6 and scene.stems[place] in scene.vocabulary for place, fit in unused.items()),
            "unasked column": max(
                (1 - _fit(scene, x) for x in _items(tokens) if x is not table_of(x).label), default=0
            ),
        }
        | {keyword: keyword in tokens for keyword in ("ALL", "HAVING", "NONE", "WHETHER")}
    )
    if searched and agree(candidate, searched):
        signs["search agrees"] = _odds(searched["score"])
        signs["search agrees with a long shot"] = -math.log(candidate.share)
        signs["search of a graph agrees"] = _is_a_graph(scene)
    elif searched:
        signs["search differs"] = searched["score"]
    return {name: float(value) for name, value in signs.items()}


def signs_of_the_search(searched: Answer, tried: Attempt) -> Signs:
    """For an answer of the graph's search that no plan gives."""
    look_ups = (x for x in tried.proposals if _BEYOND_THE_SEARCH.isdisjoint(x.tokens))
    return {
        "search": 1,
        "search odds": _odds(searched["score"]),
        "search rival": max((x.share for x in tried.usable), default=0),
        "search of a graph": _is_a_graph(tried.scene),
        "search for a look-up": sum(math.exp(x.log_probability) for x in look_ups),
    }


def unused_words(candidate: Candidate, scene: Scene) -> dict[int, float]:
    """The content words that are no value of the plan, each with how well it fits some table or column that it uses."""
    taken = {place for x in candidate.tokens if isinstance(x, Span) for place in range(x.first, x.last + 1)}
    tables = (table for tree in candidate.writer.trees for table in tree)
    steps = (step.link for tree in candidate.writer.trees for step in tree.values() if step)
    own = [word for x in (*_items(candidate.tokens), *tables, *steps) for word in stems_of(x.words)]
    places = [at for at, x in enumerate(scene.stems) if at not in taken and x.isalnum() and x not in _IDLE]
    fits = scene.lexicon.likeness([scene.stems[at] for at in places], own).max(1).tolist() if places else []
    return dict(zip(places, fits, strict=True))


def _counts_itself(candidate: Candidate) -> bool:
    """As when the employees of one name are counted, or the airports in each airport."""
    query, tokens = candidate.query, candidate.tokens
    counted = {y for x, y in pairwise(tokens) if x == "COUNT" and isinstance(y, Table)}
    named = {column.table for column, _ in candidate.writer.values.meant if column and column is column.table.label}
    shown = {x.table for x in query.items if isinstance(x, Column) and x is x.table.label}
    return bool(counted & (named | shown))


def _swaps_a_name(rival: Candidate, candidate: Candidate) -> bool:
    """Whether a rival takes one of the question's names for a thing in another table."""
    ours, theirs = (
        {value: column.table for column, value in each.writer.values.meant if column and column is column.table.label}
        for each in (candidate, rival)
    )
    return any(theirs.get(value, table).name != table.name for value, table in ours.items())


def _borrows_a_column(candidate: Candidate, scene: Scene) -> bool:
    """As when a customer's birthday is taken from an employee, whom the question does not mention."""
    item, tree = candidate.query.items[0], candidate.writer.trees[0]
    named = {column.table for column, _ in candidate.writer.values.meant if column and column.type == "text"}
    if not isinstance(item, Column) or item is item.table.label or not named or item.table in named:
        return False
    roles = (step.link.words for step in tree.values() if step and step.link.other[0].table is item.table)
    said = " ".join([item.table.words, *roles])
    return float(scene.lexicon.likeness(stems_of(said), scene.stems).max()) < 0.5


def _focus(candidate: Candidate, scene: Scene) -> float:
    """How well the question's first content words fit what the plan gives."""
    given = [x for x in walk(candidate.query.items) if isinstance(x, Table | Column)]
    own = [word for x in given for word in stems_of(f"{x.words} {table_of(x).words}")]
    asked = [word for word in scene.stems if word.isalpha() and word not in STOP_WORDS][:3]
    return float(scene.lexicon.likeness(asked, own).max()) if asked else 0


def _is_a_name_elsewhere(column: Token, value: Token, scene: Scene) -> bool:
    """Whether a value that the plan takes for a plain cell is also what some thing is called."""
    is_plain = isinstance(column, Column) and column is not column.table.label and column not in scene.catalog.linking
    return is_plain and any(
        x.span == value and x.closeness == EXACT and x.column is x.column.table.label for x in scene.matches
    )


def _is_a_graph(scene: Scene) -> bool:
    """The search is at home in a graph, whose kinds may overlap as no tables do."""
    return any(key.is_made_up for key in scene.catalog.tables[0].key)


def _fit(scene: Scene, item: Table | Column) -> float:
    if isinstance(item, Column) and any(match.column is item.original for match in scene.matches):
        return 1
    return float(scene.lexicon.likeness(stems_of(item.words), scene.stems).max())


def _items(tokens: Iterable[Token]) -> list[Table | Column]:
    return [token for token in tokens if isinstance(token, Table | Column)]


def _odds(probability: float) -> float:
    return math.log((probability + 0.003) / (max(1 - probability, 0) + 0.003))
