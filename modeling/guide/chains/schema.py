"""What a graph's relations and kinds mean, as far as their names and a few of their values show."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hopsense.modeling.graph.concept_graph import DATE, NUMBER, TEXT, THING
from hopsense.modeling.guide.chains.english import FUNCTION_WORDS, base_forms, label_words, meanings, thesaurus
from hopsense.modeling.guide.chains.index import GraphIndex
from hopsense.modeling.guide.chains.measures import Unit, unit_of
from hopsense.modeling.guide.chains.question import places
from hopsense.modeling.sentence_encoder import Vectors

UNRELATED, ALIKE = 0.3, 0.8  # cosines between which two words go from meaning nothing in common to meaning the same
SYNONYM, _AT_MOST = 0.85, 0.8  # the strengths that the thesaurus gives, and that the encoder can
_NEAR_ENOUGH = 0.45
_MOST_SENSES = 6
_SAMPLE = 8
_TRUE, _FALSE = {"1", "true", "yes", "y"}, {"0", "false", "no", "n"}
_PEOPLE = "John Smith, Maria Garcia, David Lee, Anna Brown"
_PLACES = "London, France, Texas, Berlin, Japan"
_KINDS_OF_PLACE, _A_PLACE = ["city", "country", "location"], 0.65


class Label(NamedTuple):
    """The name of a relation or of a kind."""

    words: tuple[str, ...]
    whole: int  # places among the schema's terms
    parts: tuple[int, ...]
    head: int  # the part that says what it is: the price in "unit price", the units in "units in stock"


class Sort(NamedTuple):
    """What some nodes are like."""

    value_type: int
    is_time: bool  # dates, or numbers that are years
    is_flag: bool
    is_unnamed: bool  # rows that go by a number, as the lines of an order do
    has_kind: bool
    sample: str

    def is_measure(self, of_time: bool) -> bool:
        return self.value_type in (NUMBER, DATE) and self.is_time == of_time and not self.is_flag


class Schema:
    """A relation is numbered as its forward step is, and a kind as its bit in a profile."""

    def __init__(self, index: GraphIndex, vectors: Vectors) -> None:
        self.index, self.graph, self._vectors = index, index.graph, vectors
        self.num_relations, self.num_steps = len(self.graph.relations), index.num_steps
        self._terms: dict[tuple[str, ...], int] = {}
        self.labels = {relation: self._label(name) for relation, name in enumerate(self.graph.relations)}
        self.labels |= {self.num_steps + kind: self._label(name) for kind, name in enumerate(self.graph.kinds)}
        self._term_vectors = vectors([" ".join(words) for words in self._terms])
        self._by_form: dict[str, list[int]] = {}
        self._by_meaning: dict[int, list[int]] = {}
        for words, term in self._terms.items():
            for form in base_forms(words[0]) if len(words) == 1 else ["".join(words)]:
                self._by_form.setdefault(form, []).append(term)
            for line in meanings(words):
                self._by_meaning.setdefault(line, []).append(term)

        for label in self.labels.values():
            if label.words in (("date",), ("year",)):  # a thing's only date is when it came out
                for line in meanings(("release",)):
                    self._by_meaning.setdefault(line, []).append(label.whole)

        # Each term's synonyms, so that a word may also be near to one of those.
        self._synonyms = [phrase for phrase, lines in thesaurus().items() if self._by_meaning.keys() & lines.keys()]
        self._synonym_vectors = vectors(self._synonyms)

        # By step, the nodes that it leads to; then by kind, its members.
        groups = [index.having(index.reverse(step)) for step in range(self.num_steps)] + index.members
        self.sorts = [self._sort(nodes) for nodes in groups]
        self._sample_vectors = vectors([sort.sample for sort in self.sorts])
        people, towns = (self._sample_vectors @ vectors([_PEOPLE, _PLACES]).T).T
        wholes = self._term_vectors[[self.labels[relation].whole for relation in range(self.num_relations)]]
        towns[: self.num_relations][(wholes @ vectors(_KINDS_OF_PLACE).T).max(1) > _A_PLACE] = 1  # Its name says so.
        self.are_people, self.are_places = (np.clip((each - 0.2) / 0.15, -1, 1).tolist() for each in (people, towns))
        self._lacks_kind = np.array(
            [not sort.has_kind and sort.value_type == THING for sort in self.sorts[: self.num_steps]]
        )
        self._role_vectors = np.array([self._role(step) for step in range(self.num_steps)], np.float32)
        self.whole_kinds = {label.whole for bit, label in self.labels.items() if bit >= self.num_steps}
        self.wholes = {label.whole for label in self.labels.values()}
        self.flags = {step for step in range(self.num_relations) if self.sorts[step].is_flag}
        self._by_term: dict[int, list[int]] = {}
        for bit, label in self.labels.items():
            for term in {label.whole, *label.parts}:
                self._by_term.setdefault(term, []).append(bit)
        self.strengths = lru_cache(4096)(self._strengths)
        self.likeness = lru_cache(4096)(self._likeness)
        self.implied = lru_cache(None)(self._implied)
        self.goes_both_ways = lru_cache(None)(self._goes_both_ways)
        self.repeats_the_name = lru_cache(None)(self._repeats_the_name)

    def label(self, bit: int) -> Label:
        return self.labels[bit % self.num_relations if bit < self.num_steps else bit]

    def wording(self, bit: int) -> str:
        return " ".join(self.label(bit).words)

    def unit(self, step: int) -> Unit | None:
        described = label_words(self.graph.descriptions.get(self.graph.relations[step], ""))
        return next(filter(None, map(unit_of, [*self.label(step).words, *described])), None)

    def named_by(self, terms: Iterable[int]) -> list[int]:
        """The relations and kinds whose names hold any of these terms."""
        return sorted({bit for term in terms for bit in self._by_term[term]})

    def usual_values(self, step: int) -> list[float]:
        _, tails = self.index.edges(self.index.having(step)[:: len(self.index.having(step)) // 2000 + 1], step)
        return np.nanpercentile(self.graph.values[tails], [0.5, 99.9]).tolist()

    def true_nodes(self, step: int) -> list[int]:
        nodes = self.index.having(self.index.reverse(step))
        return [
            node for node, name in zip(nodes.tolist(), self.graph.names(nodes), strict=True) if name.lower() in _TRUE
        ]

    def prepare(self, texts: list[str]) -> None:
        """Embed a question's new words together."""
        self._vectors(texts)

    def _label(self, name: str) -> Label:
        words = tuple(label_words(name))
        parts = [word for word in words if word not in FUNCTION_WORDS] or words
        core = words if meanings(words) else words[words.index(parts[0]) : words.index(parts[-1]) + 1] or words
        whole, *rest = (self._terms.setdefault(term, len(self._terms)) for term in [core, *((part,) for part in parts)])
        return Label(words, whole, tuple(rest), rest[0 if FUNCTION_WORDS.intersection(core[1:]) else -1])

    def _implied(self, relation: int) -> set[int]:
        """The parts of a relation's name that only repeat whose it is: an invoice's "invoice date" is its date."""
        owners = places(self.index.wide_profile(relation) >> self.num_steps)
        forms = {
            form for kind in owners for word in self.label(self.num_steps + kind).words for form in base_forms(word)
        }
        return {
            self._terms[word,]
            for word in self.label(relation).words
            if (word,) in self._terms and base_forms(word) & forms
        }

    def _sort(self, nodes: np.ndarray) -> Sort:
        if not len(nodes):
            return Sort(THING, False, False, False, False, "")
        graph, some = self.graph, nodes[:: len(nodes) // 2000 + 1]
        value_type = int(np.bincount(graph.value_types[some]).argmax())
        values = graph.values[some][graph.value_types[some] == NUMBER]
        years = value_type == NUMBER and np.mean((values >= 1000) & (values <= 2200) & (values % 1 == 0)) > 0.95
        names = graph.names(some[len(some) // (2 * _SAMPLE) :: len(some) // _SAMPLE + 1])
        is_flag = len(nodes) <= 2 and {name.lower() for name in names} <= _TRUE | _FALSE
        has_kind = bool(np.mean(graph.main_kinds[some] >= 0) > 0.5)
        is_unnamed = has_kind and all(name[-1].isdigit() for name in names)
        sample = ", ".join(name[:40].replace("_", " ") for name in names) if value_type in (THING, TEXT) else ""
        return Sort(value_type, value_type == DATE or bool(years), is_flag, is_unnamed, has_kind, sample)

    def _strengths(self, words: tuple[str, ...]) -> dict[int, float]:
        """The terms that a phrase may mean, each from 0 to 1. A clear sense hides all faint ones."""
        found = {term: SYNONYM for line in meanings(words) for term in self._by_meaning.get(line, ())}
        forms = ("".join((form, *words[1:])) for form in base_forms(words[0]))
        found |= {term: 1.0 for form in forms for term in self._by_form.get(form, ())}
        if found or meanings(words):
            return found
        [vector] = self._vectors(words)
        cosines = self._term_vectors @ vector
        near = self._synonym_vectors @ vector
        for place in np.flatnonzero(near > _NEAR_ENOUGH):
            terms = [term for line in thesaurus()[self._synonyms[place]] for term in self._by_meaning.get(line, ())]
            cosines[terms] = np.maximum(cosines[terms], near[place])
        near = self._sample_vectors[: self.num_relations] @ vector  # "illness", for values such as "flu, measles"
        for relation in np.flatnonzero(near > _NEAR_ENOUGH).tolist():
            cosines[self.labels[relation].whole] = max(cosines[self.labels[relation].whole], near[relation])
        scaled = np.minimum((cosines - UNRELATED) / (ALIKE - UNRELATED), _AT_MOST)
        close = [term for term in np.argsort(-scaled)[:_MOST_SENSES].tolist() if scaled[term] > 0.1]
        return dict(zip(close, scaled[close].tolist(), strict=True))

    def _role(self, step: int) -> np.ndarray:
        """The direction of the relations of what a step leads to: what has a director and a genre is like a film."""
        if not self._lacks_kind[step]:
            return np.zeros(self._term_vectors.shape[1])
        own = places(self.index.wide_profile(self.index.reverse(step)) & (1 << self.num_relations) - 1)
        total = self._term_vectors[[self.labels[relation].whole for relation in own]].sum(0)
        return total / max(np.linalg.norm(total), 1e-6)

    def _likeness(self, word: str) -> list[float]:
        """For each step, how well a noun describes what it leads to, where that has no kind to go by.

        It must be nearer to all their relations together than to any one, or it names that relation instead.
        """
        [vector] = self._vectors([word])
        cosines = self._role_vectors @ vector
        fit = np.clip((cosines - UNRELATED) / 0.3, 0, 1) * (
            cosines > (self._term_vectors @ vector).max(initial=0) - 0.03
        )
        return fit.tolist()

    def _goes_both_ways(self, relation: int) -> bool:
        """Whether its heads and tails are of one sort, as with a manager, so that only the wording tells them apart."""
        heads, tails = self.index.having(relation), self.index.having(self.index.reverse(relation))
        return self.sorts[relation].value_type == THING and len(
            np.intersect1d(heads, tails, assume_unique=True)
        ) > 0.03 * min(len(heads), len(tails))

    def _repeats_the_name(self, relation: int) -> bool:
        """Whether its values are pieces of their owners' names, as surnames are."""
        owners = self.index.having(relation)[:_SAMPLE]
        edges = self.index.edges(owners, relation)
        pairs = zip(self.graph.names(owners[edges.heads]), self.graph.names(edges.tails), strict=True)
        return self.sorts[relation].value_type == TEXT and all(value in owner for owner, value in pairs)
