"""A beam search over readings. Only steps that the graph offers are tried, and each word is spent at most once.

English builds a phrase outward from the name: in "the genre of films directed by X", "directed" is the first step and
"genre" the second. So a step pays for a word that lies nearer to the name than an earlier step's word did.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from hopsense.modeling.graph.concept_graph import DATE, NUMBER, TEXT, THING
from hopsense.modeling.guide.chains.conditions import Conditions
from hopsense.modeling.guide.chains.grounding import Features, Grounding, Option
from hopsense.modeling.guide.chains.index import among
from hopsense.modeling.guide.chains.names import Mention
from hopsense.modeling.guide.chains.question import Form, places
from hopsense.modeling.guide.chains.readings import BEST, JOIN, KIND, STEP, Move, Reading
from hopsense.modeling.guide.chains.schema import SYNONYM
from hopsense.modeling.guide.chains.starts import Starts
from hopsense.modeling.guide.chains.states import Mover, State

MAX_STEPS = 4
_SIDE_STEPS = 3
_SURE = 0.8


class Reach(NamedTuple):
    """How widely to search."""

    beam: int
    margin: float  # a reading that cannot come this near to the best is dropped


class Candidate(NamedTuple):
    score: float
    reading: Reading
    features: Features
    form: Form
    spent: int  # words
    guessed: int
    bits: tuple[int, ...]  # its relations and kinds

    @property
    def evidence(self) -> dict[str, float]:
        """The sum of each feature, which is 0 for any other name."""
        totals: dict[str, float] = defaultdict(float)
        for name, value in self.features:
            totals[name] += value
        return totals


_Child = tuple[float, State, int, Option, Features]


class Search:
    def __init__(self, grounding: Grounding, names: Sequence[Mention], reach: Reach) -> None:
        self.grounding, self.question, self.schema = grounding, grounding.question, grounding.schema
        self.index, self.weights, self.reach = self.schema.index, grounding.weights, reach
        self.conditions, self.mover = Conditions(grounding), Mover(grounding)
        self.starts = Starts(grounding, names, self.mover)
        self._all_steps = (1 << self.index.num_steps) - 1
        self._forms: dict[int, Form] = {}

        self._sure_steps = 0  # a step that these nodes lack is still tried if a word clearly names it
        for relation in self.schema.named_by(grounding.terms):
            if relation < self.schema.num_relations and any(m.strength >= _SURE for m in grounding.matches(relation)):
                self._sure_steps |= 1 << relation | 1 << self.index.reverse(relation)
        form = self._form(self.starts.clear_names)
        self._may_end_silently = bool(form.wh) or form.operation == "yes/no"
        self._sides: list[State] = []
        self._found: dict[Reading, Candidate] = {}
        self._best = -np.inf
        gain = (
            max(self.weights["word"] + self.weights["word_strength"] + self.weights["exact"] + self.weights["sure"], 0)
            + self.weights["step"]
        )
        self._name_gain = self.weights["name"]
        self._word_gain = max(gain, self.weights["name"] / 2)

    def candidates(self) -> list[Candidate]:
        """Readings, the best first, each with the best use of the words that was found for it."""
        starts = self.starts.from_names()
        is_measured = bool(self.question.bounds or self.question.extremes)
        if is_measured or any(not one.spent & other.spent for one in self.starts.named for other in self.starts.named):
            self._sides = self._find_sides(starts)
        self._grow(starts)
        if is_measured or not self.starts.clear_names:
            self._grow(list(self.starts.from_everything(self.conditions)))
        return sorted(self._found.values(), key=itemgetter(0), reverse=True)

    def _grow(self, level: list[State]) -> None:
        for depth in range(MAX_STEPS + 1):
            level = self._narrowed(level)
            for candidate in filter(None, map(self._finish, level)):
                if candidate.reading not in self._found or self._found[candidate.reading].score < candidate.score:
                    self._found[candidate.reading] = candidate
                    self._best = max(self._best, candidate.score)
            level = self._stepped(level) if depth < MAX_STEPS else []

    def _stepped(self, level: list[State]) -> list[State]:
        """The best states one step on. Steps that no word asks for have a beam of their own, since they score later."""
        weights, schema, content = self.weights, self.schema, self.question.content
        spoken: list[_Child] = []
        silent: list[_Child] = []
        values: list[_Child] = []
        for state in level:
            hope = (
                (content & ~state.spent).bit_count() * self._word_gain
                + self._name_gain * bool((self.starts.clear_names | self.starts.plain_names) & ~state.spent)
                + 2 * weights["focus"]
            )
            floor = self._best - self.reach.margin - state.score - hope
            back = self.index.reverse(state.step) if state.step >= 0 else -1
            same = (
                self.question.same
                & ~state.spent
                & (15 << max(state.place - 3, 0) | 1 << state.place + 1 | 1 << state.place + 2)
            )
            at_value = state.step >= 0 and schema.sorts[state.step].value_type in (NUMBER, DATE, TEXT)
            start = (state.name.mask & -state.name.mask).bit_length() if state.name else 0
            for step in places((state.profile | state.wide & self._sure_steps) & self._all_steps):
                common: Features = () if state.profile >> step & 1 else (("absent", 1),)
                if state.step < 0 and self.question.word(start - 2) == "by":  # "albums by X": X is what they point to
                    common += (("by", 1 if step >= schema.num_relations else -1),)
                is_link = schema.sorts[step].value_type == THING
                if step == back:
                    common += (("back_again", 1),)
                elif at_value:
                    continue
                for option in self.grounding.steps(step, state.name):
                    if option.score < floor:
                        break
                    if not (option.mask or is_link or self._may_end_silently):
                        continue
                    if option.mask & state.spent or (option.is_unnamed and common[:1] == (("absent", 1),)):
                        continue
                    extra = common
                    if step == back and same and option.is_unnamed:  # "films that share a director with"
                        option = option._replace(mask=option.mask | same & -same, is_unnamed=False)
                        extra += (("same", 1),)
                    elif step == back and (at_value or (state.is_silent and option.is_unnamed)):
                        continue
                    if option.place >= 0 and start:
                        if state.step < 0 and option.place == start - 2 and step >= schema.num_relations:
                            extra += (("heads_name", 1),)  # "letters with sender X"
                        is_left = option.place < start
                        if option.place > state.left if is_left else option.place < state.right:
                            extra += (("crossed", 1),)
                        elif not is_left and state.left < start and self.question.word(option.place - 1) == "'s":
                            extra += (("crossed_possessive", 1),)
                    score = state.score + option.score + (self.mover.score(extra) if extra else 0)
                    (spoken if option.mask else silent if is_link else values).append(
                        (score, state, step, option, extra)
                    )
        chosen, seen = [], set()
        for children, room in (spoken, self.reach.beam), (silent, self.reach.beam), (values, self.reach.beam):
            for _, state, step, option, extra in sorted(children, key=itemgetter(0), reverse=True):
                key = state.name, state.moves, option.moves, state.spent | option.mask
                if key not in seen:
                    seen.add(key)
                    chosen.append(self.mover.step(state, step, option, extra))
                    if not (room := room - 1):
                        break
        return chosen

    def _find_sides(self, starts: list[State]) -> list[State]:
        """Short readings from each name, which another reading may take as a further condition."""
        sides, level = list(starts), starts
        for _ in range(_SIDE_STEPS):
            by_name: dict[int, list[State]] = {}
            for state in level:
                by_name.setdefault(state.names, []).append(state)
            level = [state for states in by_name.values() for state in self._stepped(states)]
            sides += [state for state in level if ("absent", 1) not in state.features]
        return sides

    def _narrowed(self, level: list[State]) -> list[State]:
        """These states, and the best that put further conditions on the nodes where they stand."""
        if not self._sides and not self.conditions.any:
            return level
        every, fresh, seen = list(level), level, set()
        for _ in range(3):
            children = [
                (state.score + option.score + self._prospect(state, side), state, option, side)
                for state in fresh
                if not state.ranked_by
                for option, side in self._conditions(state)
            ]
            fresh = []
            for _, state, option, side in sorted(children, key=itemgetter(0), reverse=True):
                key = state.name, frozenset(state.moves + option.moves), state.spent | option.mask
                if key not in seen and len(fresh) < self.reach.beam:
                    seen.add(key)
                    fresh.append(self.mover.after(state, option))
                    if side:
                        fresh[-1].names |= side.names
                        fresh[-1].bits += side.bits
            every += fresh
        return every

    def _prospect(self, state: State, side: State | None) -> float:
        """What a join will pay at the end, if it is already known to leave nothing."""
        if side is None or side.nodes is None or state.nodes is None or side.step < 0:
            return 0.0
        return 0.0 if among(state.nodes, side.nodes).any() else self.weights["empty"]

    def _conditions(self, state: State) -> Iterator[tuple[Option, State | None]]:
        if self.conditions.any:
            for step in places((state.profile | state.wide & self._sure_steps) & self._all_steps):
                yield from ((option, None) for option in self.conditions.on(step) if not option.mask & state.spent)
        if state.step >= 0 and self.schema.sorts[state.step].value_type in (NUMBER, DATE):
            return
        if state.name is None and all(move.verb in (KIND, STEP) for move in state.moves):
            return  # the same reading starts from the name
        for side in self._sides:
            if side.spent & state.spent:
                continue
            if side.step >= 0:  # from the same name, two steps that meet are the same as a chain
                fits = state.wide >> self.index.reverse(side.step) & 1 and bool(state.moves)
                fits = fits and self.schema.sorts[side.step].value_type != TEXT
            else:
                fits = state.step >= 0 and bool(side.wide >> self.index.reverse(state.step) & 1)
                fits = fits and self._form(state.names | side.names).operation == "yes/no"
            if fits and side.name:
                features = (*side.features, ("join", 1))
                move = Move(JOIN, Reading(side.name, side.moves))
                yield Option(side.score + self.weights["join"], side.spent, (move,), features, -1, side.guessed), side

    def _form(self, names: int) -> Form:
        if names not in self._forms:
            self._forms[names] = self.question.form(names)
        return self._forms[names]

    def _finish(self, state: State) -> Candidate | None:
        """A state as a whole reading, with the evidence of what it ends in and of the words that it left."""
        question, form, moves = self.question, self._form(state.names), state.moves
        ends_in_a_value = state.step >= 0 and self.schema.sorts[state.step].value_type != THING
        ends_silently = state.is_silent and moves[-1].verb == STEP
        if (ends_silently and ends_in_a_value and form.wh in ("", "who")) or not (
            moves or self._may_be_bare(state, form)
        ):
            return None
        last_words = state.last_words
        if (
            moves
            and moves[-1].verb == BEST
            and form.focus
            and not form.focus & ~state.ranked_by
            and not moves[-1].what.counts
        ):
            moves, last_words = (*moves, Move(STEP, moves[-1].what.step)), state.ranked_by  # "the highest price"
        unspent = question.content & ~state.spent
        echoes = [self.grounding.echo(place, state.bits) for place in places(unspent)]
        evidence = {
            "bare": not moves,
            "ends_silently": ends_silently,
            "another_person": (state.has_strayed and ends_in_a_value)
            or (state.has_passed and not unspent & ~question.light),
            "focus": bool(form.focus & last_words),
            "focus_elsewhere": bool(form.focus & state.spent and not form.focus & last_words),
            "untested": form.operation == "yes/no" and bool(moves) and moves[-1].verb in (STEP, KIND),
            "echo": sum(echoes),
            "echo_sure": sum(echo >= SYNONYM for echo in echoes),
            "same_ignored": bool(question.same & ~state.spent),
            "plain_name_ignored": (self.starts.plain_names & ~state.names).bit_count(),
            "name_ignored": (self.starts.clear_names & ~state.names).bit_count(),
        }
        if form.wh and state.sort >= 0:
            is_one = form.wh == "in" and state.nodes is not None and len(state.nodes) < 2
            evidence[f"asks_{form.wh}"] = -1 if is_one else self.grounding.suits(form.wh, state.sort)
        features = tuple((name, float(value)) for name, value in evidence.items() if value)
        score, reading = state.score + self.mover.score(features), Reading(state.name, moves)
        return Candidate(score, reading, state.features + features, form, state.spent, state.guessed, state.bits)

    def _may_be_bare(self, state: State, form: Form) -> bool:
        """A name with no move answers "is X a band", "how many songs are called X", and "which airport is LHR"."""
        if state.name is None or not state.last_words:
            return False
        typed = self.question.text(state.name.mask).casefold()
        is_alias = self.index.graph.names(state.name.nodes[:1])[0].casefold() != typed
        return form.operation != "list" or (is_alias and bool(form.focus & state.last_words))
