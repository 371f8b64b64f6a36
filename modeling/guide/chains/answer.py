"""From ranked readings to what the user is told: the answers, their facts and the runners-up, or why there are none."""

import math
from collections.abc import Iterator
from itertools import chain, islice, tee
from typing import Any

import numpy as np

from hopsense.modeling.graph.values import DATE, NUMBER, THING
from hopsense.modeling.guide import trust
from hopsense.modeling.guide.chains import doubts
from hopsense.modeling.guide.chains.evidence import Evidence
from hopsense.modeling.guide.chains.grounding import Grounding
from hopsense.modeling.guide.chains.index import among
from hopsense.modeling.guide.chains.names import Mention
from hopsense.modeling.guide.chains.question import places
from hopsense.modeling.guide.chains.readings import BEST, JOIN, STEP, Move, Reading, Runner, describe
from hopsense.modeling.guide.chains.search import Candidate
from hopsense.modeling.guide.result import MOST_PATHS, RUNNER_UP_ANSWERS, Answer, declined

MOST_WITH_FACTS = 200  # answers; a longer list is whole, and the facts are those of its first answers
_CLOSE = 1.0  # readings whose scores differ by less are about as likely


def write_answer(
    text: str, grounding: Grounding, names: list[Mention], candidates: list[Candidate], run: Runner, top: int
) -> tuple[Answer, trust.Signs]:
    """The best reading's answer, and the signs that its score is estimated from. A declined question has none."""
    ranked = _checked(candidates, run, grounding.weights["empty"])
    best = next(ranked, None)
    result: Any = declined(text)
    reasons = chain(doubts.about_the_form(grounding, best), doubts.about_the_words(grounding, best, names))
    if best is None:
        return result | {"reason": next(reasons)}, {}

    rivals, others = (_distinct(best, rest, run, most) for rest, most in zip(tee(ranked), (0, top), strict=True))
    scores = np.exp(np.array([each.score for each in (best, *others)]) - best.score)
    lines = [
        _summary(each, grounding, run) | {"score": round(float(score), 4)}
        for each, score in zip((best, *others), scores / scores.sum(), strict=True)
    ]
    nodes = _in_order(best.reading, run)
    evidence = Evidence(best.reading, run, nodes[:MOST_WITH_FACTS])
    in_use = {name: _nodes_in_use(name, best.reading, evidence, run) for name in best.reading.names}
    reasons = chain(reasons, _ambiguities(in_use, grounding), doubts.about_the_result(grounding, best, run))
    if reason := next(reasons, None):
        return result | {"reason": reason, "readings": lines[:top]}, {}
    signs = doubts.signs(grounding, best) | {"results": math.log1p(min(len(nodes), 20))}
    signs["share"] = 1 / sum(math.exp(each.score - best.score) for each in (best, *rivals))
    if not grounding.weights["sentence"]:  # The trust was not fitted on the scores of a taught guide.
        chance = trust.trust(signs, trust.settings()["search"])
        if any(each.score == best.score and each.reading.steps != best.reading.steps for each in rivals):
            chance = min(chance, 0.5)  # Nothing but their order tells the two apart.
        for line, score in zip(lines, scores.tolist(), strict=True):
            line["score"] = round(score * chance, 4)
    if not len(nodes):
        evidence = _instead(best.reading, run) or evidence
    result |= lines[0] | {"answers": answers_of(best, grounding, run), "operation": _operation(best, grounding)}
    result |= {"facts": evidence.facts(), "paths": evidence.paths(MOST_PATHS), "readings": lines[1 : top + 1]}
    notes = list(_notes(best, others, in_use, grounding, len(nodes)))
    return result | _table(result, nodes, grounding) | {"notes": notes}, signs


def _table(result: Answer, nodes: np.ndarray, grounding: Grounding) -> dict[str, Any]:
    graph, answers = grounding.schema.graph, result["answers"]
    cells: list[Any] = list(answers)
    if result["operation"] in ("count", "yes/no"):
        kind, cells = ("number", [len(nodes)]) if result["operation"] == "count" else ("flag", [answers == ["yes"]])
    elif (types := set(graph.value_types[nodes].tolist())) == {NUMBER}:
        kind, cells = "number", [value if value % 1 else int(value) for value in graph.values[nodes].tolist()]
    else:
        kind = "date" if types == {DATE} else "text"
    return {"columns": ["answer"], "types": [kind], "rows": [[cell] for cell in cells]}


def is_empty(candidate: Candidate, run: Runner) -> bool:
    """No is as good an answer as yes, so a yes/no question's reading is not empty for failing its test."""
    return candidate.form.operation != "yes/no" and not len(run(candidate.reading).nodes)


def _checked(candidates: list[Candidate], run: Runner, empty_weight: float) -> Iterator[Candidate]:
    """The best first, once those that find nothing have paid for it. A reading is run only if it gets that far."""
    held: list[Candidate] = []
    for candidate in candidates:
        while held and held[0].score > candidate.score:
            yield held.pop(0)
        if is_empty(candidate, run):
            held.append(candidate._replace(score=candidate.score + empty_weight))
        elif candidate.form.operation == "yes/no" and not len(run(candidate.reading).nodes):
            held.append(candidate._replace(score=candidate.score - 0.2))  # only enough to choose between namesakes
        else:
            yield candidate
        held.sort(key=lambda each: -each.score)
    yield from held


def _distinct(best: Candidate, rest: Iterator[Candidate], run: Runner, top: int) -> list[Candidate]:
    """The next readings that would give other answers."""
    seen, others = {run(best.reading).nodes.tobytes()}, []
    for candidate in islice(rest, 2 * max(top, 3)):
        if (key := run(candidate.reading).nodes.tobytes()) not in seen:
            seen.add(key)
            others.append(candidate)
            if len(others) >= max(top, 3):
                break
    return others


def _in_order(reading: Reading, run: Runner) -> np.ndarray:
    """The answers that most paths lead to come first, or the most extreme. The name asked about comes last."""
    nodes, paths = run(reading)
    if reading.name is not None:
        paths = paths * ~among(nodes, np.array(reading.name.nodes))
    if reading.moves and (move := reading.moves[-1]).verb == BEST:
        owners, values = run.measure(nodes, move.what)
        paths = np.full(len(nodes), -np.inf)
        np.fmax.at(paths, owners, values * np.sign(move.how))
    return nodes[np.argsort(-paths, kind="stable")]


def _operation(candidate: Candidate, grounding: Grounding) -> str:
    if candidate.form.operation != "list" and not doubts.is_quantity(grounding, candidate):
        return candidate.form.operation
    return next(("largest" if m.how > 0 else "smallest" for m in candidate.reading.moves if m.verb == BEST), "list")


def answers_of(candidate: Candidate, grounding: Grounding, run: Runner, most: int | None = None) -> list[str]:
    operation, nodes = _operation(candidate, grounding), run(candidate.reading).nodes
    if operation == "count":
        return [str(len(nodes))]
    if operation == "yes/no":
        return ["yes" if len(nodes) else "no"]
    return grounding.schema.graph.names(_in_order(candidate.reading, run)[:most])


def _summary(candidate: Candidate, grounding: Grounding, run: Runner) -> dict[str, Any]:
    schema = grounding.schema
    opening = {"count": "count of: ", "yes/no": "whether: "}.get(_operation(candidate, grounding), "")
    steps = (divmod(step, schema.num_relations) for step in candidate.reading.steps)
    return {
        "reading": opening + describe(candidate.reading, schema),
        "chain": ["~" * backward + schema.graph.relations[relation] for backward, relation in steps],
        "sql": None,
        "answers": answers_of(candidate, grounding, run, RUNNER_UP_ANSWERS),
    }


def _instead(reading: Reading, run: Runner) -> Evidence | None:
    """Behind a no or a zero: what the graph does hold, up to the move that left nothing."""
    for end in range(len(reading.moves) - 1, 0, -1):
        shorter = Reading(reading.name, reading.moves[:end])
        if shorter.steps and len(run(shorter).nodes):
            return Evidence(shorter, run, _in_order(shorter, run)[:MOST_WITH_FACTS])
    return None


def _nodes_in_use(name: Mention, reading: Reading, evidence: Evidence, run: Runner) -> list[int]:
    """Of the nodes that a name may mean, those that the rest of the question leaves possible."""
    if len(name.nodes) == 1 or not len(evidence.answers):
        return list(name.nodes)

    def only(node: int) -> Reading:
        one = name._replace(nodes=(node,))
        if reading.name == name:
            return Reading(one, reading.moves)
        moves = (
            m._replace(what=m.what._replace(name=one)) if m.verb == JOIN and m.what.name == name else m
            for m in reading.moves
        )
        return Reading(reading.name, tuple(moves))

    possible = (node for node in name.nodes[:100] if len(run(only(node)).nodes))
    return list(islice(possible, 6)) or list(name.nodes)


def _ambiguities(in_use: dict[Mention, list[int]], grounding: Grounding) -> Iterator[str]:
    graph = grounding.schema.graph
    for name, nodes in in_use.items():
        meant = sorted(set(graph.names(nodes)))
        if len(meant) > 1 and (name.missing or name.slips) and not _is_within_values(name, grounding):
            listed = "; ".join(meant[:5]) + "; and more" * (len(meant) > 5)
            yield f"“{grounding.question.text(name.mask)}” is ambiguous. It may be: {listed}."


def _is_within_values(name: Mention, grounding: Grounding) -> bool:
    """One of several names in a cell, as in a column of authors."""
    return grounding.schema.graph.value_types[name.nodes[0]] != THING and name.mask.bit_count() > 1 and not name.slips


def _notes(
    best: Candidate, others: list[Candidate], in_use: dict[Mention, list[int]], grounding: Grounding, count: int
) -> Iterator[str]:
    question, graph = grounding.question, grounding.schema.graph
    for name, nodes in in_use.items():
        typed, meant = question.text(name.mask), graph.names(nodes)
        if _is_within_values(name, grounding) and name.missing and len(nodes) > 1:
            yield f"“{typed}” was found within {len(name.nodes):,} values, and all of them count."
        elif len(set(meant)) < len(meant):
            yield f"“{typed}” is ambiguous: {len(name.nodes):,} things have that name, and the answer covers them all."
        elif name.missing or name.slips:
            yield f"“{typed}” was read as {meant[0]}."
        rivals = [other for each in others if best.score - each.score < _CLOSE for other in each.reading.names]
        if rival := next((other for other in rivals if other.mask == name.mask and other.nodes != name.nodes), None):
            ours, theirs = (_with_kind(each.nodes[0], grounding) for each in (name, rival))
            yield f"“{typed}” is ambiguous: it was read as {ours}, and may be {theirs}."
    for place in places(best.spent & ~best.guessed & grounding.unexplained & ~sum(name.mask for name in in_use)):
        if grounding.echo(place, best.bits) and not question.words[place][0].isdigit():
            bit = max(best.bits, key=lambda bit: grounding.echo(place, (bit,)))
            yield f"“{question.typed[place]}” was read as “{grounding.schema.wording(bit)}”."
    if ("unit_assumed", 1) in best.features:
        yield "The graph does not give its unit, which was taken to be the question's."
    if count > MOST_WITH_FACTS:
        yield f"The facts are those of the first {MOST_WITH_FACTS} of {count:,} results."


def _with_kind(node: int, grounding: Grounding) -> str:
    graph = grounding.schema.graph
    kind, [name] = graph.main_kinds[node], graph.names([node])
    return name if kind < 0 else f"{name} ({graph.kinds[kind]})"


def best_facts(candidates: list[Candidate], names: list[Mention], run: Runner, count: int) -> list[list[str]]:
    """The facts of the best readings, and then those around the names."""
    around = (
        Reading(name, (Move(STEP, step),))
        for name in (candidates[0].reading.names if candidates else names)
        for step in places(run.index.profile(np.array(name.nodes)))
        if step < run.index.num_steps
    )
    facts: dict[tuple[str, ...], None] = {}
    for reading in chain((each.reading for each in candidates), around):
        facts |= dict.fromkeys(map(tuple, Evidence(reading, run, _in_order(reading, run)[:count]).facts()))
        if len(facts) >= count:
            break
    return [list(fact) for fact in facts][:count]
