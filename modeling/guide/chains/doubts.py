"""Reasons to decline. The best reading is only the best of those that the graph allows, and may still be wrong."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hopsense.modeling.graph.concept_graph import NUMBER
from hopsense.modeling.guide.chains import english
from hopsense.modeling.guide.chains.grounding import Grounding
from hopsense.modeling.guide.chains.measures import bits
from hopsense.modeling.guide.chains.names import Mention
from hopsense.modeling.guide.chains.question import Question, places
from hopsense.modeling.guide.chains.readings import BEST, Runner, describe
from hopsense.modeling.guide.chains.schema import SYNONYM
from hopsense.modeling.guide.chains.search import Candidate
from hopsense.modeling.tables.plans import UNIVERSALS

_FOCUS_FITS, _NAMES_A_STEP, _NOUN_FITS, _VERB_FITS = 0.7, 0.55, 0.45, 0.1
_UNNAMED = ("silent", "silent_link", "unnamed_relation", "unnamed_measure")
_TELLING = ("name", "beside_name", "guess", "guess_strength", "asks_who", "asks_when", "direction_loose", "absent")
_BEYOND = "which is more than following, counting and comparing facts can give."


def about_the_form(grounding: Grounding, best: Candidate | None) -> Iterator[str]:
    """What no reading can do, whatever the graph."""
    question = grounding.question
    taken = best.spent if best else 0
    names = sum(name.mask for name in best.reading.names) if best else 0
    free = {place: word for place, word in enumerate(question.words) if not names >> place & 1}
    for place, word in free.items():
        named = best is not None and grounding.echo(place, best.bits) == 1
        if word in english.NEGATIONS and not taken >> place & 1:
            yield f"“{word}” asks for what is absent, {_BEYOND}"
        elif word in english.GROUPINGS and not named:
            yield f"“{word}” asks for a calculation or for groups, {_BEYOND}"
        elif word in english.TOTALS and not named and not (best and best.form.operation == "count"):
            yield f"“{word}” asks for a sum, {_BEYOND}"
        elif word == "only" or (word in UNIVERSALS and best and best.form.operation == "yes/no"):
            yield f"“{word}” asks about all of the facts at once, {_BEYOND}"
        elif word in ("most", "least", "fewest") and best and not taken >> place & 1:
            yield f"Nothing here can be ranked as “{word}” asks."
        elif word.isdigit() and best and _has_another_number(grounding, best, word):
            yield f"The nearest relation is not the one for “{word}”."
        elif word == "than" and not any(bound.mask >> place & 1 for bound in question.bounds):
            yield "A comparison needs a number or a date after “than”. Ask for that value first."
        elif word == "and" and best and _joins_columns(grounding, best, place, names):
            yield f"“{question.text(bits(place - 1, place + 2))}” asks for several things. Ask for one at a time."
        elif word == "or" and not taken >> place & 1 and question.words[0] not in english.AUXILIARIES:
            yield "“or” can join two names of one kind, and nothing else. Ask each question apart."


def _has_another_number(grounding: Grounding, best: Candidate, number: str) -> bool:
    """As when a question names 2022, and the reading takes "sales 2021"."""
    relations = grounding.schema.graph.relations
    used = [re.findall(r"\d+", relations[step % len(relations)]) for step in best.reading.steps]
    return any(used) and all(number not in x for x in used) and any(number in re.findall(r"\d+", x) for x in relations)


def _joins_columns(grounding: Grounding, best: Candidate, place: int, names: int) -> bool:
    """As in "the price and the supplier of". Between two conditions, "and" is harmless."""
    question = grounding.question
    if best.spent >> place & 1 or not place or not (question.content & ~names) >> (place - 1) & 1:
        return False
    after = place + 1 + (question.word(place + 1) in ("the", "their", "its"))
    in_conditions = sum(bound.mask for bound in question.bounds) | names
    is_noun = (question.content & ~in_conditions) >> after & 1 and "NOUN" in english.lemmas(question.words[after])
    return bool(is_noun and not in_conditions >> (place - 1) & 1 and question.is_noun(place - 1))


def qualifier(grounding: Grounding, names: list[Mention]) -> str:
    """The first noun in "which football club does Ann play for", if the graph has no such word."""
    question, words = grounding.question, grounding.question.words
    if len(words) < 5 or words[0] not in ("which", "what") or words[3] not in english.AUXILIARIES:
        return ""
    are_nouns = all({"NOUN", "ADJ"} & set(english.lemmas(word)) == {"NOUN"} for word in words[1:3])
    is_known = question.capitals & 2 or any(name.mask & 2 and not name.missing for name in names)
    is_known = is_known or max(grounding.schema.strengths((words[1],)).values(), default=0) >= SYNONYM
    return question.typed[1] if are_nouns and not is_known else ""


def about_the_words(grounding: Grounding, best: Candidate | None, names: list[Mention]) -> Iterator[str]:
    """Words that the reading leaves unexplained."""
    question = grounding.question
    used = sum(name.mask for name in best.reading.names) if best else 0
    spent, own = (best.spent, best.bits) if best else (0, ())
    left = question.content & ~used & ~(best.guessed if best else 0)
    left &= ~grounding.familiar
    for mask in [bound.mask for bound in question.bounds] + [extreme.mask for extreme in question.extremes]:
        if spent & mask == mask:
            left &= ~mask
        elif left & mask & ~question.light & ~spent and (mask & mask >> 1 or not mask & question.unknown):
            yield f"No number or date here fits “{question.text(mask)}”."
    fits = {place: grounding.echo(place, own) for place in places(left & ~question.light)}
    strange = sum(1 << place for place, fit in fits.items() if fit < _FOCUS_FITS) & (
        question.capitals | question.unknown
    )
    whole = [name.mask for name in names if not name.missing]
    if strange:
        around = used if used & (strange << 1 | strange >> 1) else 0
        if not around and (known := [name.mask for name in names if name.mask & strange == strange and not name.slips]):
            yield f"No chain of facts joins “{question.text(known[0])}” to the rest of the question."
        yield f"The graph has no name like “{question.text(strange | around)}”."
    for place, fit in fits.items():
        is_a_name = any(mask & grounding.unexplained & ~spent & 1 << place for mask in whole)
        if question.words[place] not in english.TOTALS and fit < (
            SYNONYM if is_a_name else _needed(grounding, best, place)
        ):
            yield _unexplained(grounding, best, place, is_a_name)
    if best is None:
        yield "The question names no relation or thing of the graph."
    elif not (spent & ~used or _says_enough(best, question, used) or grounding.familiar):
        yield f"The question does not say what it wants to know about “{question.text(used)}”."


def _needed(grounding: Grounding, best: Candidate | None, place: int) -> float:
    """How well a word must agree with something in the reading, by the part that it plays."""
    question = grounding.question
    if best is None or (best.reading.name is None and not best.reading.moves[1:]):
        return SYNONYM
    is_focus = best.form.focus >> place & 1
    if best.spent >> place & 1 and not (is_focus and question.word(place - 1) in ("what", "which", "many")):
        likeliest = max(grounding.schema.strengths((question.words[place],)).values(), default=0)
        return max(_NAMES_A_STEP, min(likeliest, SYNONYM) - 0.1)
    if is_focus:
        return _FOCUS_FITS
    if question.is_noun(place) or "VERB" not in english.lemmas(question.words[place]):
        return _NOUN_FITS
    # With every relation named by other words, a verb has nothing left to say: "what language does X speak".
    return _VERB_FITS if any(name in _UNNAMED for name, _ in best.features) or not best.reading.steps else 0


def _unexplained(grounding: Grounding, best: Candidate | None, place: int, is_a_name: bool) -> str:
    word, schema = grounding.question.typed[place], grounding.schema
    if is_a_name and best:
        return f"No chain of facts joins “{word}” to the rest of the question."
    if best and best.reading.name and grounding.of_the_schema >> place & 1:
        start = describe(best.reading._replace(moves=()), schema)
        return f"The graph holds nothing like “{word}” for {start}."
    return f"The graph has no relation or name like “{word}” that fits the question."


def _says_enough(best: Candidate, question: Question, names: int) -> bool:
    """With no word for a relation: "where is X" and "who is in X" do, and "who is X" does not."""
    if best.form.wh == "who":
        return bool(question.content & ~names or english.PREPOSITIONS.intersection(question.words))
    return bool(best.form.wh) or len(best.reading.names) > 1


def about_the_result(grounding: Grounding, best: Candidate, run: Runner) -> Iterator[str]:
    reading, form, words = best.reading, best.form, set(grounding.question.words)
    nodes, paths = run(reading)
    evidence, in_words = best.evidence, describe(reading, grounding.schema)
    if not len(nodes) and (form.operation == "list" or is_quantity(grounding, best)):
        yield f"The graph holds no facts for: {in_words}."
    if evidence["another_person"] or min(evidence["asks_when"], evidence["asks_where"]) < -0.5:
        yield f"The graph does not hold that. The nearest that it holds is: {in_words}."
    is_one_each = len(reading.steps) + (reading.name is None) < 2 or any(move.verb == BEST for move in reading.moves)
    is_summed = form.operation == "count" or english.TOTALS & words or "much" in words
    if is_summed and is_quantity(grounding, best) and paths.sum() > 1 and not is_one_each:
        yield f"That needs a sum of {paths.sum():,.0f} values, {_BEYOND}"


def signs(grounding: Grounding, best: Candidate) -> dict[str, float]:
    """What bears on the trust in a reading that no doubt rules out."""
    question, left = grounding.question, grounding.question.content & ~best.spent
    totals = best.evidence
    found = {
        "reading": 1,
        "score for each word": best.score / max(question.content.bit_count(), 1),
        "list": best.form.operation == "list",
        "who, when or where": bool(best.form.wh),
        "weak words": totals["word"] - totals["sure"],
        "misfit": sum(1 - grounding.echo(place, best.bits) for place in places(left & ~question.light)),
        "unused joint": any(
            x in ("and", "or", "their") and ~best.spent >> at & 1 for at, x in enumerate(question.words)
        ),
        "ranked on the way": any(x.verb == BEST and y.what != x.what.step for x, y in pairwise(best.reading.moves)),
    }
    return {name: float(value) for name, value in found.items()} | {name: totals[name] for name in _TELLING}


def is_quantity(grounding: Grounding, best: Candidate) -> bool:
    """Whether the reading ends in a number, which "how many" then asks for and does not count."""
    moves, sorts = best.reading.moves, grounding.schema.sorts
    if best.form.operation == "yes/no" or not best.reading.steps or moves[-1].what != best.reading.steps[-1]:
        return False
    distinct = {"different", "distinct", "unique"} & set(grounding.question.words)
    return sorts[moves[-1].what].value_type == NUMBER and not sorts[moves[-1].what].is_time and not distinct
