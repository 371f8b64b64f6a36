"""A reading that the search has begun, and how a move extends it."""

from dataclasses import dataclass, fields
from operator import attrgetter

import numpy as np

from hopsense.modeling.guide.chains.grounding import Features, Grounding, Option
from hopsense.modeling.guide.chains.index import among
from hopsense.modeling.guide.chains.names import Mention
from hopsense.modeling.guide.chains.readings import BEST, JOIN, KIND, Move

_FEW = 600  # past this many edges, a step's result is known by its sort and not node by node


@dataclass(slots=True)
class State:
    score: float
    features: Features
    name: Mention | None
    moves: tuple[Move, ...]
    spent: int
    nodes: np.ndarray | None  # None if there are many
    profile: int
    wide: int  # what such nodes offer, whether or not these do
    names: int = 0  # the words taken as names
    bits: tuple[int, ...] = ()
    step: int = -1  # the last one, and the place of its word
    place: int = -1
    sort: int = -1
    left: int = 1 << 10  # the outermost words that steps have spent, on each side of the name
    right: int = -1
    last_words: int = 0  # those that name where it stands
    guessed: int = 0
    ranked_by: int = 0  # the words of a superlative, after which no condition may follow
    is_silent: bool = False  # no word asked for the last step
    has_strayed: bool = False  # such a step led from one person to another
    has_passed: bool = False  # only such steps led to where the last one began, at something with no kind


_FIELDS = attrgetter(*(field.name for field in fields(State)))  # `dataclasses.replace` is too slow for the search.


class Mover:
    def __init__(self, grounding: Grounding) -> None:
        self.schema, self.index, self.weights = grounding.schema, grounding.schema.index, grounding.weights

    def score(self, features: Features) -> float:
        return sum(self.weights[name] * value for name, value in features)

    def after(self, state: State, option: Option, extra: Features = ()) -> State:
        """A state with more moves. Its nodes are still those from before any condition, which only narrows them."""
        new = State(*_FIELDS(state))
        new.score = state.score + option.score + (self.score(extra) if extra else 0)
        new.features += option.features + extra
        new.moves += option.moves
        new.spent |= option.mask
        new.guessed |= option.guessed
        for move in option.moves:
            if move.verb == KIND:
                new.sort = self.index.num_steps + move.what
                new.bits += (new.sort,)
            elif move.verb != JOIN:
                new.bits += (move.what if isinstance(move.what, int) else move.what.step,)
                if not isinstance(move.what, int) and move.what.kind is not None:
                    new.bits += (self.index.num_steps + move.what.kind,)
                new.ranked_by |= option.mask if move.verb == BEST else 0
        return new

    def step(self, state: State, step: int, option: Option, extra: Features) -> State:
        index, new = self.index, self.after(state, option, extra)
        new.nodes = None if state.nodes is None else index.follow(state.nodes, step, _FEW)
        new.wide = index.wide_profile(index.reverse(step))
        new.step, new.place, new.last_words, new.is_silent = step, option.place, option.names_arrival, not option.mask
        new.has_passed = state.is_silent and state.spent == state.names and not self.schema.sorts[state.step].has_kind
        people = self.schema.are_people
        new.has_strayed |= (
            not option.mask
            and self.schema.sorts[step].has_kind
            and min(people[step], people[index.reverse(step)]) > 0.5
        )
        if len(option.moves) > 1:
            new.wide = index.wide_profile(new.sort)
            if new.nodes is not None:
                new.nodes = new.nodes[among(new.nodes, index.members[option.moves[1].what])]
        else:
            new.sort = step
        new.profile = new.wide if new.nodes is None or not len(new.nodes) else index.profile(new.nodes)
        if option.place >= 0 and state.name:
            if 1 << option.place < state.name.mask:
                new.left = min(state.left, option.place)
            else:
                new.right = max(state.right, option.place)
        return new
