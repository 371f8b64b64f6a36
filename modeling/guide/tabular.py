"""From plans that were run to what the user is told: the rows with their query and facts, or why there are none."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from sqlglot import exp

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.graph.stop_words import STOP_WORDS
from hopsense.modeling.guide import trust
from hopsense.modeling.guide.candidates import Attempt, Candidate
from hopsense.modeling.guide.result import MOST_PATHS, RUNNER_UP_ANSWERS, UNSURE, Answer, declined, summary
from hopsense.modeling.tables import evidence
from hopsense.modeling.tables.catalog import Column, PlanError
from hopsense.modeling.tables.database import Database
from hopsense.modeling.tables.names import EXACT
from hopsense.modeling.tables.plans import ABSENT, Span, aggregates_of, is_a, parse, tables_of
from hopsense.modeling.tables.sql import Writer, columns_of
from hopsense.modeling.tables.terms import read, table_sql, type_of
from hopsense.modeling.tables.values import Values
from hopsense.modeling.tables.wording import Wording

Weighed = tuple[float, Candidate | Answer]


def options(tried: Attempt, searched: Answer | None) -> list[tuple[trust.Signs, Candidate | Answer]]:
    """Every result that could be given, with the signs that bear on it."""
    usable = tried.usable
    found: list[Any] = [(trust.signs_of_a_plan(x, tried, searched), x) for x in usable]
    if searched and searched["answers"] and not any(trust.agree(x, searched) for x in usable):
        found.append((trust.signs_of_the_search(searched, tried), searched))
    return [] if _faults(tried) else found


def weigh(tried: Attempt, searched: Answer | None) -> list[Weighed]:
    """The most trusted result comes first."""
    weights = trust.settings()["weights"]
    return sorted(((trust.trust(signs, weights), x) for signs, x in options(tried, searched)), key=lambda x: -x[0])


def _faults(tried: Attempt) -> list[str]:
    """What is wrong with the likeliest plan, such as a unit or a currency, is wrong with the question."""
    return tried.candidates[0].writer.values.faults if tried.candidates and tried.candidates[0].share > 0.3 else []


def write_answer(
    text: str, tried: Attempt, weighed: list[Weighed], searched: Answer | None, database: Database, top: int
) -> Answer:
    lines = [_summary(each, database) | {"score": round(score, 4)} for score, each in weighed[: top + 1]]
    if not weighed or weighed[0][0] < trust.settings()["least"]:
        return declined(text, _reason(tried, bool(weighed))) | {"readings": lines[:top]}
    best, result = weighed[0][1], declined(text)
    if not isinstance(best, Candidate):
        return {**best, "score": lines[0]["score"], "readings": lines[1:]}
    result |= lines[0] | _table(best) | {"answers": best.answers, "operation": _operation(best), "readings": lines[1:]}
    result["notes"] = list(dict.fromkeys(_notes(best, tried, database)))
    if searched and trust.agree(best, searched) and searched["facts"]:
        result["notes"] += [note for note in searched["notes"] if note.startswith("The facts")]
        return {**result, "facts": searched["facts"], "paths": searched["paths"], "chain": searched["chain"]}
    facts, are_cut = facts_of(best, database)
    if facts is None or are_cut:
        result["notes"].append(
            "The rows behind this answer could not be listed quickly. Its query finds them."
            if facts is None
            else f"The facts are those of the first {evidence.MOST_ROWS} rows behind this answer."
        )
    return result | {"facts": list(map(list, facts or ())), "paths": _paths(best, facts or [])}


def facts_of(candidate: Candidate, database: Database) -> tuple[list[evidence.Fact] | None, bool]:
    with suppress(PlanError, LimitError, RequestError):
        return evidence.facts_behind(candidate.query, candidate.found.rows, candidate.writer, database)
    return None, False


def best_facts(tried: Attempt, database: Database, count: int) -> list[evidence.Fact]:
    """The facts of the likeliest plans, and then the rest of the rows that the question names."""
    named = (x for x in tried.scene.matches if x.column is x.column.table.label)
    whole_rows: Iterator[Any] = ([*("SELECT", "ALL", x.column.table, "WHERE"), x.column, "=", x.span] for x in named)
    facts: dict[evidence.Fact, None] = {}
    for query, rows in [(x.query, x.found.rows) for x in tried.candidates] + [(parse(x), []) for x in whole_rows]:
        writer = Writer(database.catalog, Values(tried.scene.question, database.names, database.probe, date.today()))
        with suppress(PlanError, LimitError, RequestError):
            found, _ = (
                evidence.facts_behind(query, rows, writer, database, count) if len(facts) < count else ([], False)
            )
            facts |= dict.fromkeys(found)
    return list(facts)


def _wording(candidate: Candidate) -> Wording:
    return Wording(candidate.writer, tables_of(candidate.query.items)[0])


def _summary(each: Candidate | Answer, database: Database) -> Any:
    if not isinstance(each, Candidate):
        return summary(each)
    steps = [step for step in reversed(each.writer.trees[0].values()) if step]
    return {
        "reading": _wording(each).reading(each.query),
        "chain": ["~" * (step.start == step.link.own) + step.link.words for step in steps],
        "sql": database.sql(each.select),
        "answers": each.answers[:RUNNER_UP_ANSWERS],
    }


def _table(candidate: Candidate) -> Any:
    items, rows = columns_of(candidate.query), list(map(list, candidate.rows))
    if candidate.query.is_yes_or_no:
        return {"columns": ["answer"], "types": ["flag"], "rows": [[rows == [["yes"]]]]}
    kinds = ["text" if type_of(x) == "month" else type_of(x) for x in items]
    for place, cells in enumerate(zip(*rows, strict=True)):  # A number that its source holds as text is shown as that.
        kinds[place] = "text" if kinds[place] != "date" and any(isinstance(x, str) for x in cells) else kinds[place]
    columns = list(map(_wording(candidate).heading, items))
    return {"columns": columns, "types": kinds, "rows": rows, "truncated": candidate.found.is_cut}


def _operation(candidate: Candidate) -> str:
    query = candidate.query
    if query.is_yes_or_no:
        return "yes/no"
    if query.top:
        return "largest" if query.order[0].keyword == "DESC" else "smallest"
    if len(query.items) == 1 and is_a(query.items[0], "COUNT", "MAX", "MIN"):
        return {"COUNT": "count", "MAX": "largest", "MIN": "smallest"}[query.items[0].keyword]
    return "calculation" if aggregates_of(query.items) else "list"


def _ambiguities(column: Column, span: Span, name: str, tried: Attempt, database: Database) -> Iterator[str]:
    """Other things that have the name which the plan uses."""
    same = (x.column for x in tried.scene.matches if x.span == span and x.closeness == EXACT)
    if others := [x.table.noun for x in same if x is x.table.label and x is not column.original]:
        yield f"it was read as the {column.table.noun}, and is also the name of some {' and '.join(others)}."
    with suppress(LimitError):
        named = exp.select("COUNT(*)").from_(table_sql(column.table)).where(read(column).isin(name))
        if column.table.key and (sharing := database.run(named, 1, 0.2).rows[0][0]) > 1:
            yield f"{sharing:,} things have that name, and the answer covers them all."


def _notes(best: Candidate, tried: Attempt, database: Database) -> Iterator[str]:
    values, query, count = best.writer.values, best.query, len(best.rows)
    yield from (*values.notes, *values.unknown.values())
    for (column, span), name in list(values.meant.items()):
        if column and isinstance(span, Span) and column.type == "text" and column is column.table.label:
            causes = _ambiguities(column, span, name, tried, database)
            yield from (f"“{values.typed(span)}” is ambiguous: {cause}" for cause in causes)
    first = query.top and values.meant[None, query.top]
    if first == "1" and count > 1:
        yield f"{count:,} rows tie for first place."
    with suppress(PlanError, LimitError, RequestError):
        if first == str(count) != "1" and evidence.is_tied_at_the_cut(query, count, best.writer, database):
            yield "Further rows tie with the last one."
    if best.found.is_cut and not query.is_yes_or_no:
        yield f"Only the first {count:,} rows are given."


def _reason(tried: Attempt, has_readings: bool) -> str:
    causes = [(tried.absent, _lack(tried)), *((share, told) for share, told in tried.refusals if told)]
    for each in tried.candidates:
        nothing = "" if each.answers else f"The source holds no facts for: {_wording(each).reading(each.query)}."
        causes.append((each.share, next(iter(each.faults), nothing)))
    unsure = UNSURE if has_readings else "The question fits nothing in the source. Try the words of its tables."
    return next(iter(_faults(tried)), "") or max(causes, key=lambda pair: pair[0])[1] or unsure


def _lack(tried: Attempt) -> str:
    """Name the words that fit nothing, if the planner found something absent."""
    scene, plan = tried.scene, next((x.tokens for x in tried.proposals if ABSENT in x.tokens), None)
    if plan is None or plan == [ABSENT]:
        return "" if plan is None else "That is more than looking up, comparing and adding what the source holds."
    named = {place for x in scene.matches for place in range(x.span.first, x.span.last + 1)}
    values = [scene.question[x] for x in plan if isinstance(x, Span) and x.first not in named]
    places = [at for at, x in enumerate(scene.stems) if at not in named and x.isalpha() and x not in STOP_WORDS and at]
    strange = values or [scene.question.words[at] for at in places if scene.stems[at] not in scene.vocabulary]
    return (
        f"The source holds nothing like “{'” or “'.join(strange[:3])}”."
        if strange
        else "The source does not hold that."
    )


def _paths(best: Candidate, facts: list[evidence.Fact]) -> list[dict[str, Any]]:
    """The shortest ways through the facts, from the question's first name to its answers."""
    names = [name for (column, _), name in best.writer.values.meant.items() if isinstance(column, Column)]
    start = next((name for name in names if any(name in fact[::2] for fact in facts)), None)
    ways: dict[str, tuple[list[str], list[Any]]] = {start: ([start], [])} if start else {}
    for node in (queue := list(ways)):
        for fact in (fact for fact in facts if node in fact[::2]):
            if (end := fact[2] if fact[0] == node else fact[0]) not in ways:
                ways[end] = [*ways[node][0], end], [*ways[node][1], list(fact)]
                queue.append(end)
    ids = {name: place for place, name in enumerate(ways)}
    found = (ways[answer] for answer in best.answers[:MOST_PATHS] if answer in ways and answer != start)
    return [{"nodes": nodes, "ids": [ids[x] for x in nodes], "triples": triples} for nodes, triples in found]
