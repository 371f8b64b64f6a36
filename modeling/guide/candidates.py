"""A question's likeliest plans, run on the database and grouped by the rows that they give."""

import math
import re
import time
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.guide.planner import Planner, Proposal
from hopsense.modeling.guide.view import Scene, stems_of
from hopsense.modeling.tables.catalog import Column, PlanError, Table
from hopsense.modeling.tables.currencies import mixed_currencies
from hopsense.modeling.tables.database import MOST_ROWS, Database, Rows
from hopsense.modeling.tables.evidence import as_text, name_of
from hopsense.modeling.tables.names import Question, key_of
from hopsense.modeling.tables.plans import ABSENT, COMBINATIONS, UNIVERSALS, Query, Span, Token, parse
from hopsense.modeling.tables.sql import Writer
from hopsense.modeling.tables.values import Values

BEAMS = 8
WIDE = 64  # items in the view that proposes plans
NARROW = 24  # and in the one that weighs them again
_NEGLIGIBLE = 0.004  # of the best plan's probability
_SECONDS_FOR_RIVALS = 1.0


@dataclass(eq=False)
class Candidate:
    """The likeliest of the plans that give one result. `share` is the probability of them all."""

    tokens: list[Token]
    probability: float
    share: float
    query: Query
    writer: Writer
    select: Any
    found: Rows

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        if self.query.is_yes_or_no:
            return [("yes" if bool(self.found.rows) == (self.query.every is None) else "no",)]
        return self.found.rows

    @property
    def answers(self) -> list[str]:
        """Two things of one name stay two, and any other value is given once. A thing with no name is "order 12"."""
        texts = [" | ".join(map(as_text, row)) for row in self.rows if any(cell not in (None, "") for cell in row)]
        first, *others = self.query.items
        if not isinstance(first, Column) or first is not first.table.label or self.query.is_yes_or_no:
            return list(dict.fromkeys(texts))
        is_asked_for = key_of(first.words)[-1:] in map(key_of, self.writer.values.question.words)
        return texts if others or is_asked_for else [name_of(first.table, text) for text in texts]

    @property
    def faults(self) -> list[str]:
        """A name that the source lacks is a fair no, if the question also holds one that it has."""
        values = self.writer.values
        is_a_no = self.query.is_yes_or_no and self.query.every is None and len(values.meant) > len(values.unknown) == 1
        return values.faults + [why for x, why in values.unknown.items() if not is_a_no or x is x.table.label]


@dataclass
class Attempt:
    scene: Scene
    proposals: list[Proposal] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    absent: float = 0.0  # the probability that the question needs what the source lacks
    refusals: list[tuple[float, str]] = field(default_factory=list)  # why plans could not run, with their probability

    @property
    def usable(self) -> list[Candidate]:
        return [x for x in self.candidates if x.answers and not x.faults]


def attempt(planner: Planner, database: Database, text: str, today: date | None = None) -> Attempt:
    question = Question(text)
    scene = Scene(question, database.catalog, database.names.find(question), planner.lexicon)
    result = Attempt(scene, _sound(_proposals(planner, scene), scene) if question.words else [])
    groups: dict[Any, Candidate] = {}
    probes: dict[tuple[Column, str], tuple[str, ...]] = {}
    began = time.monotonic()

    def probe(column: Column, typed: str) -> tuple[str, ...]:
        if (column, typed) not in probes:
            probes[column, typed] = database.probe(column, typed)
        return probes[column, typed]

    for tokens, log_probability in result.proposals:
        probability, seconds_left = math.exp(log_probability), _SECONDS_FOR_RIVALS - (time.monotonic() - began)
        if ABSENT in tokens:
            result.absent += probability
            continue
        if groups and (seconds_left <= 0 or probability < _NEGLIGIBLE * math.exp(result.proposals[0].log_probability)):
            continue
        tokens = _with_names(tokens, scene)
        writer = Writer(database.catalog, Values(question, database.names, probe, today or date.today()))
        try:
            select = writer.query(query := parse(tokens))
            found = database.run(select, 200 if query.is_yes_or_no else MOST_ROWS, seconds_left if groups else math.inf)
            writer.values.faults += mixed_currencies(tokens, question, database) + writer.failed_checks(database)
        except (PlanError, RequestError, LimitError) as error:
            is_told = error.is_told if isinstance(error, PlanError) else not groups
            result.refusals.append((probability, str(error) if is_told else ""))
            if isinstance(error, LimitError):
                break
            continue
        candidate = Candidate(tokens, probability, 0.0, query, writer, select, found)
        direction = [order.keyword for order in query.order if len(found.rows) > 1 and not query.top]
        key = bool(candidate.faults), *direction, frozenset(tuple(sorted(map(as_text, row))) for row in candidate.rows)
        groups.setdefault(key, candidate).share += probability
    result.candidates = list(groups.values())
    return result


def _sound(plans: list[Proposal], scene: Scene) -> list[Proposal]:
    """The plans that do not go against the question's own words.

    Whether something holds of all is not answered by one example, nor by the test that chose the rows. And in "sender
    Ada", the name is no value of another column beside that one, and the word does not also ask to see the sender.
    """
    said = [x for x in scene.matches if (own := stems_of(x.column.words)) == scene.stems[: x.span.first][-len(own) :]]
    named = {place for match in scene.matches for place in range(match.span.first, match.span.last + 1)}
    is_universal = any(word in UNIVERSALS and at not in named for at, word in enumerate(scene.stems))

    def is_sound(tokens: list[Token]) -> bool:
        tests = [(x, y) for x, y in zip(tokens, tokens[2:], strict=False) if isinstance(y, Span)]
        for column, span in tests:
            meant = [x.column for x in said if x.span == span and x.column.table is getattr(column, "table", None)]
            is_shown = (",", column) in pairwise(tokens)
            if meant and (column not in meant or (is_shown and scene.stems.count(scene.stems[span.first - 1]) == 1)):
                return False
        if "EVERY" in tokens:
            return len(set(tests)) == len(tests)
        return not (is_universal and tokens[:1] == ["WHETHER"]) or "ONLY" in tokens

    rest = 1 - sum(math.exp(plan.log_probability) for plan in plans if not is_sound(plan.tokens))
    shift = math.log(max(rest, 0.5))  # The others take over that probability, but at most double theirs.
    return [x._replace(log_probability=x.log_probability - shift) for x in plans if is_sound(x.tokens)]


def _with_names(tokens: list[Token], scene: Scene) -> list[Token]:
    """A link's number means nothing to a reader, so the row's name is given unless the number is asked for."""
    links = (x for x in scene.catalog.links if len(x.own) == 1 and x.own[0].type == "number")
    names: dict[Token, Column] = {
        x.own[0]: label for x in links if (label := x.other[0].table.label) and not label.table.is_numbered
    }
    if re.search(r"(?i)\b(ids?|codes?|keys?|identifiers?|numbers?(?! of))\b", scene.question.text) or set(
        COMBINATIONS
    ) & set(tokens):
        return tokens
    end = next((at for at, x in enumerate(tokens) if x in ("WHERE", "HAVING", "ORDER", "GROUP")), len(tokens))
    is_shown = [at < end and before in ("SELECT", "DISTINCT", ",") for at, before in enumerate(["", *tokens[:-1]])]
    return [names.get(x, x) if shown else x for x, shown in zip(tokens, is_shown, strict=True)]


def _proposals(planner: Planner, scene: Scene) -> list[Proposal]:
    """Plans from a wide view. A narrow view of what they use weighs them again, and the two weights are averaged."""
    relevance = scene.relevance()
    plans = planner.propose(scene.view(scene.chosen(relevance, WIDE)), BEAMS)
    if len(scene.items) <= NARROW or not plans:
        return plans
    used = (token for plan in plans for token in plan.tokens if isinstance(token, Table | Column))
    with torch.inference_mode():
        again = planner([scene.view(scene.chosen(relevance, NARROW, used))], [plan.tokens for plan in plans])
    weighed = (
        Proposal(plan.tokens, float(np.logaddexp(plan.log_probability, other) - math.log(2)))
        for plan, other in zip(plans, again.tolist(), strict=True)
    )
    return sorted(weighed, key=lambda plan: -plan.log_probability)
