"""What a question's words mean as a value of a column: which cells, which number in its unit, which days."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from hopsense.modeling.amounts import Amount, find_amounts, unit_named
from hopsense.modeling.graph.number_words import parse_number
from hopsense.modeling.tables.catalog import Column, PlanError
from hopsense.modeling.tables.names import ALIKE, EXACT, PART, Names, Question, fold, key_of
from hopsense.modeling.tables.periods import Period, read_period
from hopsense.modeling.tables.plans import Span

_COUNTS = {"once": 1, "single": 1, "a": 1, "an": 1, "twice": 2, "both": 2, "no": 0, "half": 0.5}
_SCALES = {"thousand": 1e3, "k": 1e3, "million": 1e6, "billion": 1e9}
_MOST_LISTED = 5


@dataclass
class Values:
    """Reads one plan's values. `probe` looks in the database itself for cells that the index lacks."""

    question: Question
    names: Names
    probe: Callable[[Column, str], tuple[str, ...]]
    today: date
    notes: list[str] = field(default_factory=list)  # What was taken for something else.
    faults: list[str] = field(default_factory=list)  # Why the plan's rows are no answer.
    unknown: dict[Column, str] = field(default_factory=dict)  # The same, unless the answer is a no.
    meant: dict[tuple[Column | None, Any], str] = field(default_factory=dict)  # Each value as it was read.

    def typed(self, value: Span | str) -> str:
        text = self.question[value] if isinstance(value, Span) else value
        owner = re.sub(r"['’]s$", "", text)
        return text if owner == text or self.names.named(text) else owner

    def cells(self, column: Column, value: Span | str) -> tuple[str, ...]:
        typed = self.typed(value)
        cells, closeness = self.names.named(typed).get(column.original, ((), PART))
        if closeness != EXACT and (found := self.probe(column.original, typed)):
            cells, closeness = found, EXACT
        if closeness == ALIKE and column is column.table.label and any(_ends_otherwise(typed, x) for x in cells):
            cells = ()
        if not cells and isinstance(value, Span) and (near := self._near(column, value)):
            return self.cells(column, near)
        spellings = list({fold(cell).strip(): cell.strip() for cell in cells}.values())
        if not cells:
            self.unknown[column] = f"No {column.table.noun} has the {column.words} “{typed}”."
        elif closeness == PART and len(spellings) > 1 and not _is_listed(typed, spellings):
            listed = "; ".join(sorted(spellings)[:_MOST_LISTED]) + "; and more" * (len(spellings) > _MOST_LISTED)
            self.faults.append(f"“{typed}” is ambiguous. It may be: {listed}.")
        elif closeness == PART and len(spellings) > 1:
            self.notes.append(f"“{typed}” was found within {len(spellings):,} values, and all of them count.")
        elif closeness != EXACT and fold(typed).rstrip("s") != fold(spellings[0]).rstrip("s"):
            self.notes.append(f"“{typed}” was read as {' or '.join(spellings[:_MOST_LISTED])}.")
        self.meant[column, value] = spellings[0] if len(spellings) == 1 else typed
        return cells or (typed,)

    def _near(self, column: Column, span: Span) -> Span | None:
        """A span that names a cell outright, and differs from this one by a quotation mark or the column's own word."""
        own = {*column.words.split(), *column.table.words.split(), column.table.noun, "the", "s"}
        first, last = (not x.isalnum() or x.lower() in own for x in (self.question.words[at] for at in span))
        for near in [Span(span.first + 1, span.last)] * first + [Span(span.first, span.last - 1)] * last:
            found = self.names.named(self.question[near]) if near.first <= near.last else {}
            if found.get(column.original, ((), PART))[1] <= ALIKE:
                return near
        return None

    def number(self, column: Column | None, value: Span | str) -> float:
        """The number in the column's own unit."""
        typed, amount = self.typed(value).lower(), self._amount(value)
        if amount and amount.kind != "count" and column:
            number = self._in_unit_of(column, amount)
        elif amount and amount.kind == "count":
            number = amount.value
        elif (plain := _COUNTS.get(typed, parse_number(typed))) is not None:
            number = plain
        else:
            raise PlanError(f"“{typed}” is no number.")
        if isinstance(value, Span) and re.search(r"(?i)(?:^|\s)(?:[-−]|minus )$", self._before(value)):
            number = -number
        scale = (
            next((_SCALES[x] for x in re.findall(r"\w+?(?=s?\b)", column.words) if x in _SCALES), 1) if column else 1
        )
        if column and number >= scale > 1 and column.bounds and number > column.bounds[1] * 10:
            number /= scale
        number = float(f"{number:.12g}") if number % 1 else int(number)
        self.meant[column, value] = str(number)
        return number

    def _before(self, span: Span) -> str:
        return self.question.text[: self.question.places[span.first][0]]

    def after(self, span: Span) -> str:
        return self.question.text[self.question.places[span.last][1] :]

    def _amount(self, value: Span | str) -> Amount | None:
        if not isinstance(value, Span):
            return None
        start, end = self.question.places[value.first][0], self.question.places[value.last][1]
        found = (x for x in find_amounts(self.question.text) if x.start < end and start < x.end)
        amount = next((x for x in found if x.kind not in ("date", "clock")), None)
        later = (
            x
            for x in find_amounts(self.question.text)
            if re.fullmatch(" and | to | ?[-–] ?", self.question.text[end : x.start])
        )
        if (
            (upper := next(later, None))
            and re.fullmatch(r"[\d.,]+", typed := self.typed(value))
            and amount
            and amount.kind == "count"
        ):
            # In "between 1 and 2 million" and "4 to 16%", the first number has the second's scale and unit.
            rest = re.sub(r"[\d.,]+", typed, self.question.text[upper.start : upper.end], count=1)
            alike = next((x for x in find_amounts(rest) if x.kind == upper.kind and x.value <= upper.value), None)
            amount = replace(alike, start=start, end=upper.end) if alike else amount
        if amount and amount.value != amount.high:
            raise PlanError(f"“{self.question.text[amount.start : amount.end]}” is no exact amount.", is_told=True)
        return amount

    def _in_unit_of(self, column: Column, amount: Amount) -> float:
        typed, (_, size) = self.question.text[amount.start : amount.end], unit_named(amount.unit) or ("", 1)
        words = [word for word in column.words.split() if word not in ("min", "h") or column.words.endswith(word)]
        own = next(filter(None, map(unit_named, reversed(words))), None)
        number = amount.value / size
        if amount.kind == "share" and column.bounds and -1 <= column.bounds[0] <= column.bounds[1] <= 1:
            is_percent = re.search("percent|pct|%", column.words)
            number, own = (number, None) if is_percent else (number / 100, ("share", 100))
        elif own and own[0] == amount.kind:
            number = amount.value / own[1]
        elif own and amount.unit == "pound" and own[0] == "sterling":
            own = None
        elif own and not re.search(r"\b(per|daily|hourly|rate)\b", column.words) and own[0] != "time" != amount.kind:
            self.faults.append(f"“{typed}” cannot be compared with the {column.words}, which is in another unit.")
        elif amount.kind in ("time", "length", "mass", "volume", "data") and column.words != "age":
            self.notes.append(f"The source does not give the unit of {column.words}, so the question's was taken.")
        if own and abs(number - amount.value / size) > 1e-9:
            self.notes.append(f"“{typed}” was read as {number:.6g}, in the unit of {column.words}.")
        return number

    def period(self, column: Column | None, value: Span | str) -> Period | None:
        typed = self.typed(value)
        period = read_period(typed, self.today)
        if period is None and isinstance(value, Span):  # In "March and May 2021", the year serves both.
            shared = re.match(r" (and|to|or|through) (\D*(?:\d\d?\D+)?(\d{4}))", self.after(value))
            if shared and re.fullmatch(r"(the )?\d\d?\w?\w?", typed):  # In "1 and 15 May 2021", so does the month.
                typed += "".join(re.findall(r" [^\W\d]{3,}", shared[2])[-1:]) or "?"
            if shared and (period := read_period(f"{typed} {shared[3]}", self.today)):
                is_late = shared[1] != "or" and period > (read_period(shared[2], self.today) or period)
                period = read_period(f"{typed} {int(shared[3]) - is_late}", self.today)
        if period:
            last = period[1] - timedelta(days=1)
            self.meant[column, value] = str(last) if last == period[0] else f"{period[0]} to {last}"
        return period


def _ends_otherwise(typed: str, cell: str) -> bool:
    """Maria is no typo for Mario, nor Daniel for Daniela."""
    ours, theirs = ("".join(key_of(text)) for text in (typed, cell))
    return ours != theirs and (ours[:-1] in (theirs[:-1], theirs) or ours == theirs[:-1])


def _is_listed(typed: str, cells: list[str]) -> bool:
    """Whether a name is one item of a list in some cell, as in a column of authors."""
    lists = (fold(cell) for cell in cells if re.search(r"[;/&|]|,.* |^[\[{]", cell))
    return any(fold(typed) in re.split(r"""["' ]*[][{},;/&|]["' ]*""", cell) for cell in lists)
