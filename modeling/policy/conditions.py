"""A provision's conditions, from the reader's tags on its words and from the provision's own form."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

ROLES = ("", "needed", "bar", "alternative")  # It must hold; it must not hold; one of its kind must hold.
STATES = ("broken", "met", "open")  # of a condition, in a case

_BOUNDARY = re.compile(
    r"(?i)[,;:.)]$|^(and|or|but|if|unless|when|who|provided|except|after|with|without|within|before|until|once)$"
)
_ANY = re.compile(r"(?i)\b(one|any|either)( or more)? of\b|\bor\W*( \* |$)")
_ALL = re.compile(r"(?i)\b(all|each|both)( of)? (the following|these)\b|\band\W*( \* |$)")
_SURE_OF_A_WORD = 0.8  # for a single word to be a condition


class Condition(NamedTuple):
    text: str
    role: str
    states: dict[str, float]  # the probability of each of STATES


class Word(NamedTuple):
    text: str
    roles: np.ndarray  # the probability of each of ROLES
    begins: bool
    states: np.ndarray  # the logit of each of STATES


def conditions_in(words: Sequence[Word]) -> tuple[Condition, ...]:
    """A condition is a run of tagged words. In a list, every item is one if any of them is tagged."""
    parts: list[list[Word]] = [[]]
    for word in words:
        parts.append([]) if word.text == "*" else parts[-1].append(word)
    lead_in, *items = parts
    if len(items) < 2 or not any(map(_runs, items)):
        return tuple(condition for part in parts for condition in _in_a_sentence(part))
    text, role = _text(words), _role([word for item in items for word in item])
    if role != "bar" and bool(_ANY.search(text)) != bool(_ALL.search(text)):
        role = "alternative" if _ANY.search(text) else "needed"
    return (*_in_a_sentence(lead_in), *(Condition(_text(item), role, _states(item)) for item in items if _text(item)))


def _in_a_sentence(words: Sequence[Word]) -> list[Condition]:
    """Conditions that are needed, and stand in a series with "or", are alternatives."""
    found, series_start, end = list[Condition](), 0, 0
    for run in _runs(words):
        gap = [word.text.lower() for word in words[end : run.start]]
        if not found or not set(gap) <= {"or"} or not (gap or words[end - 1].text.endswith(",")):
            series_start = len(found)
        found.append(Condition(_text(words[run]), _role(words[run]), _states(words[run])))
        if gap == ["or"] and len(series := found[series_start:]) > 1 and all(each.role != "bar" for each in series):
            found[series_start:] = [each._replace(role="alternative") for each in series]
        end = run.stop
    return [condition for condition in found if condition.text]


def _runs(words: Sequence[Word]) -> list[slice]:
    """Tagged words belong together, across a gap of two words too, unless a clause ends between them."""
    runs: list[slice] = []
    for place in (place for place, word in enumerate(words) if word.roles[0] < 0.5):
        last = runs[-1].stop if runs else -9
        is_parted = any(_BOUNDARY.search(word.text) for word in words[max(last - 1, 0) : place + 1])
        if place - last > 2 or (is_parted and (place > last or words[place].begins)):
            runs.append(slice(place, place + 1))
        else:
            runs[-1] = slice(runs[-1].start, place + 1)
    return [run for run in runs if run.stop - run.start > 1 or 1 - words[run.start].roles[0] >= _SURE_OF_A_WORD]


def _text(words: Sequence[Word]) -> str:
    return re.sub(r"(?i)[,;]? (and|or)$", "", " ".join(word.text for word in words)).strip(".,;: ")


def _role(words: Sequence[Word]) -> str:
    return ROLES[1 + int(np.sum([word.roles[1:] for word in words], 0).argmax())]


def _states(words: Sequence[Word]) -> dict[str, float]:
    odds = np.exp(np.mean([word.states for word in words], 0))
    return dict(zip(STATES, (odds / odds.sum()).tolist(), strict=True))
