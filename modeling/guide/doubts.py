"""Reasons to decline. The best reading is only the best of those that the graph allows, and may still be wrong."""

from collections.abc import Container, Iterator

from hopsense.modeling.grf.concept_graph import NUMBER
from hopsense.modeling.guide import english
from hopsense.modeling.guide.grounding import Grounding
from hopsense.modeling.guide.measures import bits
from hopsense.modeling.guide.names import Mention
from hopsense.modeling.guide.question import places
from hopsense.modeling.guide.readings import BEST, Runner, describe
from hopsense.modeling.guide.schema import SYNONYM
from hopsense.modeling.guide.search import Candidate

# How well a word must agree with something in the reading, by the part that it plays.
_FOCUS_FITS, _NAMES_A_STEP, _NOUN_FITS, _VERB_FITS = 0.75, 0.55, 0.45, 0.1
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
        elif word == "than" and not any(bound.mask >> place & 1 for bound in question.bounds):
            yield "A comparison needs a number or a date after “than”. Ask for that value first."
        elif word == "and" and best and _joins_columns(grounding, best, place, names):
            yield f"“{question.text(bits(max(place - 1, 0), place + 2))}” asks for several things. Ask for one at a time."
        elif word == "or" and not taken >> place & 1 and question.words[0] not in english.AUXILIARIES:
            yield "“or” can join two names of one kind, and nothing else. Ask each question apart."


def _joins_columns(grounding: Grounding, best: Candidate, place: int, names: int) -> bool:
    """As in "the price and the supplier of". Between two conditions, "and" is harmless."""
    question = grounding.question
    if best.spent >> place & 1 or not place or not (question.content & ~names) >> (place - 1) & 1:
        return False
    after = place + 1 + (question.word(place + 1) in ("the", "their", "its"))
    in_conditions = sum(bound.mask for bound in question.bounds) | names
    is_noun = (question.content & ~in_conditions) >> after & 1 and question.is_noun(after)
    return bool(is_noun and not in_conditions >> (place - 1) & 1 and question.is_noun(place - 1))


def about_the_words(
    grounding: Grounding, best: Candidate | None, names: list[Mention], familiar: Container[str]
) -> Iterator[str]:
    """Words that the reading leaves unexplained. `familiar` ones stood in questions that the guide was taught."""
    question, schema = grounding.question, grounding.schema
    used = sum(name.mask for name in best.reading.names) if best else 0
    spent, own = (best.spent, best.bits) if best else (0, ())
    measures = [bound.mask for bound in question.bounds] + [extreme.mask for extreme in question.extremes]
    left = (
        question.content
        & ~used
        & ~(best.guessed if best else 0)
        & ~sum(mask for mask in measures if spent & mask == mask)
    )
    fit = {place: grounding.echo(place, own) for place in places(left)}
    strange = sum(
        1 << place
        for place, value in fit.items()
        if (question.capitals | question.unknown) >> place & 1 and value < 0.7 and question.words[place] not in familiar
    )
    for mask in measures:
        if left & mask & ~question.light and not (mask & mask >> 1 == 0 and mask & (strange | spent)):
            yield f"No number or date here fits “{question.text(mask)}”."
    if strange:
        known = [name for name in names if name.mask & strange == strange and not name.missing]
        around = used if used & (strange << 1 | strange >> 1) else 0
        if known and not around:
            yield f"No chain of facts joins “{question.text(known[0].mask)}” to the rest of the question."
        yield f"The graph has no name like “{question.text(strange | around)}”."
    for place, value in fit.items():
        word = question.words[place]
        if word in familiar or question.light >> place & 1 or word in english.TOTALS:
            continue
        is_verb = not question.is_noun(place) and "VERB" in english.lemmas(word)
        if spent >> place & 1:
            needed = _NAMES_A_STEP
        else:
            needed = _VERB_FITS if is_verb else _FOCUS_FITS if best and best.form.focus >> place & 1 else _NOUN_FITS
        if value >= needed:
            continue
        named = [bit for bit in schema.labels if grounding.echo(place, (bit,)) >= SYNONYM]
        if named and best:
            start = describe(best.reading._replace(moves=()), schema) if best.reading.name else "the rest"
            yield f"The graph knows “{schema.wording(named[0])}”, but no chain of facts leads to it from {start}."
        elif any(name.mask >> place & 1 and not name.missing for name in names):
            yield f"No chain of facts joins “{question.typed[place]}” to the rest of the question."
        yield f"The graph has no relation or name like “{question.typed[place]}”."
    if best is None:
        yield "The question names nothing in the graph."
    elif not spent & ~used and not best.form.wh and not any(word in familiar for word in question.words):
        if best.form.operation != "yes/no" or len(best.reading.names) < 2:
            yield f"The question does not say what it wants to know about {describe(best.reading._replace(moves=()), schema)}."


def about_the_result(grounding: Grounding, best: Candidate, run: Runner) -> Iterator[str]:
    schema, question, reading = grounding.schema, grounding.question, best.reading
    nodes = run(reading).nodes
    if not len(nodes) and (best.form.operation == "list" or is_quantity(grounding, best)):
        yield f"The graph holds no facts for: {describe(reading, schema)}."
    elif (
        is_quantity(grounding, best) and run(reading).paths.sum() > 1 and not any(m.verb == BEST for m in reading.moves)
    ):
        summing = best.form.operation == "count" or english.TOTALS & set(question.words) or "much" in question.words
        if summing and len(reading.steps) + (reading.name is None) > 1:
            yield f"That needs a sum of {run(reading).paths.sum():,.0f} values, {_BEYOND}"


def is_quantity(grounding: Grounding, best: Candidate) -> bool:
    """Whether the reading ends in a number, which "how many" then asks for and does not count."""
    moves, sorts = best.reading.moves, grounding.schema.sorts
    if best.form.operation == "yes/no" or not best.reading.steps or moves[-1].what != best.reading.steps[-1]:
        return False
    distinct = {"different", "distinct", "unique"} & set(grounding.question.words)
    return sorts[moves[-1].what].value_type == NUMBER and not sorts[moves[-1].what].is_time and not distinct
