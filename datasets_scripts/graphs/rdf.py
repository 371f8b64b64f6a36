"""RDF in any of its spellings. Labels give names, types give kinds, and the other statements are facts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pyoxigraph import RdfFormat
from tqdm.auto import tqdm

from hopsense.core.notices import notify
from hopsense.datasets_scripts.graphs.cells import holds_codes, read_year
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.credentials import is_secret
from hopsense.datasets_scripts.graphs.guesses import FIRST_NAMES, LAST_NAMES
from hopsense.datasets_scripts.graphs.owl import apply_owl
from hopsense.datasets_scripts.graphs.rdf_statements import OWL, RDF, RDFS, XSD, Statements, last_segment, reach
from hopsense.datasets_scripts.graphs.wording import plain_words, squashed, tidy
from hopsense.modeling.graph.graph_builder import GraphBuilder
from hopsense.modeling.graph.values import DATE, NUMBER, TEXT, Value, read_date, read_number

_SCHEMA_LANGUAGES = (RDF, RDFS, OWL)
_TYPE, _SUBCLASS, _NIL = f"{RDF}type", f"{RDFS}subClassOf", f"{RDF}nil"
_SAYS_NOTHING = {f"{OWL}NamedIndividual", f"{OWL}Thing", f"{RDFS}Resource", f"{RDF}List"}
_CONTAINERS = {f"{RDF}Bag", f"{RDF}Seq", f"{RDF}Alt"}
_ITEM = re.compile(re.escape(RDF) + r"(first|rest|_\d+)")
_NUMERIC = re.compile(r"decimal|double|float|(unsigned)?(long|int|short|byte)|\w*integer|gyear", re.I)

# Predicates by their last segments, the best name first.
_NAMES = ("preflabel", "label", "name", "fullname", "hasname", "fn")
_STANDARD = re.compile(r"https?://(www\.w3\.org|xmlns\.com|schema\.org)/")
_ALIASES = ("altlabel", "hiddenlabel", "alternatename", "alternative", "nick", "nickname", "alias")
_COMMENTS = ("comment", "definition", "description")


def add_rdf(builder: GraphBuilder, files: dict[Path, RdfFormat], corrections: Corrections) -> None:
    statements = Statements()
    for path, syntax in files.items():
        if skipped := statements.read(path, syntax):
            notify(f"{path}: statements about other statements are left out ({skipped:,})")
    apply_owl(statements)
    _Mapping(statements, builder).add(corrections)


class _Mapping:
    """From statements to nodes and facts. The result does not depend on the statements' order, bar blank nodes."""

    def __init__(self, statements: Statements, builder: GraphBuilder) -> None:
        self.builder = builder
        self.iris, self.literals = list(statements.resources), list(statements.literals)
        self.predicates = {iri: statements.resources.get(iri) for iri in sorted(statements.pairs)}
        self.nil = statements.resources.get(_NIL)
        self.pairs = {iri: np.frombuffer(statements.pairs[iri], np.int32).reshape(-1, 2) for iri in self.predicates}
        statements.resources.clear()
        statements.literals.clear()
        self.is_subject = np.zeros(len(self.iris), bool)
        for pairs in self.pairs.values():
            self.is_subject[pairs[:, 0]] = True
        self.typed = np.array(self._resource_pairs(_TYPE), np.int32).reshape(-1, 2)
        self.names: dict[int, str] = {}
        self.aliases: defaultdict[int, list[str]] = defaultdict(list)

    def add(self, corrections: Corrections) -> None:
        self._take_names(corrections)
        relations = {iri: "item" if _ITEM.fullmatch(iri) else x for iri, x in self._wording(self.predicates).items()}
        kinds, vocabulary = self._take_kinds()
        vocabulary |= {term: relations[iri] for iri, term in self.predicates.items() if term is not None}
        self._describe(vocabulary)
        self._take_lists()
        if 2 * self._declared().sum() < self.is_subject.sum():  # or else the vocabulary is what the graph is about
            self._drop_schema(list(vocabulary))
        nodes = self._add_nodes(kinds, relations)
        for iri, pairs in tqdm(self.pairs.items(), "Adding relations", delay=1):
            pairs = self._in_one_language(pairs, relations[iri])
            tails = self._add_literals(pairs[pairs[:, 1] < 0, 1], relations[iri])
            for head, term in zip(nodes[pairs[:, 0]].tolist(), pairs[:, 1].tolist(), strict=True):
                if term >= 0 or term in tails:
                    self.builder.fact(head, relations[iri], tails[term] if term < 0 else int(nodes[term]))

    def _add_nodes(self, kinds: dict[int, tuple[str, ...]], relations: dict[str, str]) -> np.ndarray:
        """Each resource's node. A blank one with no label is numbered, after its kind or what points to it."""
        wanted, role = self.is_subject.copy(), dict[int, str]()
        for iri, pairs in self.pairs.items():
            objects = pairs[pairs[:, 1] >= 0, 1]
            wanted[pairs[:, 0]] = wanted[objects] = True
            role |= {term: relations[iri] for term in objects.tolist() if self._is_blank(term)}
        nodes, numbers = np.full(len(self.iris), -1, np.int32), Counter[str]()
        terms = sorted(np.flatnonzero(wanted).tolist(), key=lambda t: "" if self._is_blank(t) else self.iris[t])
        for term in tqdm(terms, "Naming nodes", delay=1):
            own, aliases = kinds.get(term, ()), self.aliases.pop(term, [])
            if not self._is_blank(term):
                aliases.append(self._segment(term))
            elif term not in self.names:
                numbers[noun := min(own, default=role.get(term, "node"))] += 1
                aliases.append(f"{noun} {numbers[noun]}")
            name = self.names.get(term) or aliases.pop()
            if own and name.isdigit() and term not in self.names:
                name = f"{min(own)} {name}"
            nodes[term] = self.builder.thing(name, own, [alias for alias in aliases if alias != name])
        return nodes

    def _add_literals(self, terms: np.ndarray, relation: str) -> dict[int, int]:
        """The node of each of a predicate's literals. If all are plain numbers, they need no datatype to say so."""
        literals = {term: self.literals[~term] for term in np.unique(terms).tolist()}
        is_numeric = not holds_codes(relation) and all(read_number(text) for text, _ in literals.values())
        datatype = f"{XSD}decimal" if is_numeric else None
        values = {term: _value(text, datatype or own) for term, (text, own) in literals.items()}
        numbers = {term: literals[term][1] for term, value in values.items() if value.type == NUMBER}
        units = {term: "" if x.startswith((XSD, "@")) else plain_words(last_segment(x)) for term, x in numbers.items()}
        if len(set(units.values())) > 1:
            values |= {term: Value(f"{values[term].name} {unit}".strip()) for term, unit in units.items()}
            notify(f"{relation!r} is given in several units, so it stays text and cannot be compared or ranked")
        elif any(value.type == DATE for value in values.values()):
            years = {term: read_year(values[term].name.zfill(4 + (values[term].value < 0))) for term in numbers}
            if years := {term: year for term, year in years.items() if year}:
                values |= years
                notify(f"Among the dates of {relation!r}, a year alone counts as its first day")
        texts = sum(value.type == TEXT for value in values.values())
        if 0 < texts < len(values) / 2:
            notify(f"{texts:,} values of {relation!r} are text, and are left out when it is compared or ranked")
        return {term: self.builder.literal(value) for term, value in values.items() if value.name}

    def _in_one_language(self, pairs: np.ndarray, relation: str) -> np.ndarray:
        """Translations are one value. A subject keeps its English ones, or else those in the commonest language."""
        rows = np.flatnonzero(pairs[:, 1] < 0).tolist()
        tags = {row: tag for row in rows if (tag := self.literals[~pairs[row, 1]][1]).startswith("@")}
        counts, best = Counter(tags.values()), dict[int, str]()
        for row in sorted(tags, key=lambda x: (tags[x].partition("-")[0] != "@en", -counts[tags[x]], tags[x])):
            best.setdefault(pairs[row, 0], tags[row])
        if others := [row for row, tag in tags.items() if tag != best[pairs[row, 0]]]:
            notify(f"Where {relation!r} is given in several languages, only one is kept, by preference English")
        return np.delete(pairs, others, axis=0)

    def _is_blank(self, term: int) -> bool:
        return self.iris[term].startswith("_:")

    def _segment(self, term: int) -> str:
        if is_secret(self.iris[term]):  # Screening would not recognise a part of it.
            return self.iris[term]
        return tidy(last_segment(self.iris[term]).replace("_", " ")) or self.iris[term]

    def _called(self, *keys: str) -> list[str]:
        """The predicates that have these last segments, in that order."""
        iris = sorted(self.pairs, key=lambda iri: not _STANDARD.match(iri))
        return [iri for key in keys for iri in iris if squashed(last_segment(iri)) == key]

    def _texts(self, predicates: list[str]) -> Iterator[tuple[int, tuple[bool, int, str]]]:
        """Each subject with a text, which sorts first if it is English or untagged, and then by its predicate."""
        for rank, iri in enumerate(predicates):
            for subject, term in self.pairs[iri].tolist():
                if term < 0 and (text := tidy(self.literals[~term][0])):
                    tag = self.literals[~term][1]
                    yield subject, (tag.startswith("@") and tag.partition("-")[0] != "@en", rank, text)

    def _best(self, predicates: list[str]) -> dict[int, str]:
        best: dict[int, tuple[bool, int, str]] = {}
        for subject, text in self._texts(predicates):
            best[subject] = min(text, best.get(subject, text))
        return {subject: text for subject, (_, _, text) in best.items()}

    def _take_names(self, corrections: Corrections) -> None:
        segments = {last_segment(iri) for iri in self.pairs}
        stated = [corrections.choose(name, sorted(segments), "a predicate") for name in corrections.take("name", [])]
        labels = [iri for iri in self._called("label") if not _STANDARD.match(iri)]
        naming = [*self._called(*map(squashed, stated)), *(iri for iri in self._called(*_NAMES) if iri not in labels)]
        named = self._best(naming) if labels else {}
        # Another vocabulary's `label` is a fact, such as a record's label, if what has one is named otherwise.
        naming += [iri for iri in labels if all(named.get(x, text) == text for x, text in self._best([iri]).items())]
        self.names = self._best(naming)
        last = self._best(self._called(*LAST_NAMES[:3]))
        for subject, first in self._best(self._called(*FIRST_NAMES[:3])).items():
            if subject in last:
                self.names.setdefault(subject, f"{first} {last[subject]}")
        for iri in self._called("title"):  # of a work, if nothing else names it; a person's is a fact
            titled = {
                subject: title
                for subject, title in self._best([iri]).items()
                if subject not in self.names and ("purl.org/dc/" in iri or self._is_opaque(subject, title))
            }
            self.names |= titled
            self._make_aliases(iri, np.isin(self.pairs[iri][:, 0], list(titled)))
        for iri in dict.fromkeys([*naming, *self._called(*_ALIASES)]):
            self._make_aliases(iri)

    def _is_opaque(self, term: int, title: str) -> bool:
        segment = self._segment(term)
        return self._is_blank(term) or any(map(str.isdigit, segment)) or squashed(segment) in squashed(title)

    def _make_aliases(self, iri: str, among: np.ndarray | bool = True) -> None:
        """Turn these statements' texts from facts into aliases."""
        pairs = self.pairs[iri]
        chosen = among & (pairs[:, 1] < 0)
        for subject, term in pairs[chosen].tolist():
            if (text := tidy(self.literals[~term][0])) != self.names.get(subject):
                self.aliases[subject].append(text)
        self.pairs[iri] = pairs[~chosen]

    def _wording(self, terms: dict[str, int | None]) -> dict[str, str]:
        """Words for predicates or classes: the label, unless it is shared with one that is otherwise called."""
        bare = {iri: plain_words(last_segment(iri)) for iri in terms}
        worded = {iri: plain_words(self.names[t]) if t in self.names else bare[iri] for iri, t in terms.items()}
        owners = Counter(words for words, _ in {(worded[iri], bare[iri]) for iri in terms})
        return {iri: words if owners[words] == 1 else bare[iri] for iri, words in worded.items()}

    def _resource_pairs(self, iri: str) -> list[list[int]]:
        """A predicate's statements whose object is an IRI."""
        pairs = self.pairs[iri].tolist() if iri in self.pairs else []
        return [pair for pair in pairs if pair[1] >= 0 and not self._is_blank(pair[1])]

    def _take_kinds(self) -> tuple[dict[int, tuple[str, ...]], dict[int, str]]:
        """Each resource's kinds, and the words for each class that has members. A type is not also a fact."""
        parents = defaultdict(list)
        for child, parent in self._resource_pairs(_SUBCLASS):
            parents[child].append(parent)
        for one, other in self._resource_pairs(f"{OWL}equivalentClass"):
            parents[one].append(other)
            parents[other].append(one)
        classes = reach(parents, self.typed[:, 1].tolist())
        wording = self._wording({self.iris[t]: t for t in classes if self.iris[t] not in _SAYS_NOTHING | _CONTAINERS})
        words = {term: wording[self.iris[term]] for term in classes if self.iris[term] in wording}
        for term, kind in words.items():
            self.builder.parents[kind].update(words[parent] for parent in parents[term] if parent in words)
        kinds: dict[int, tuple[str, ...]] = {}
        for subject, term in self.typed.tolist():
            if term in words:
                kinds[subject] = (*kinds.get(subject, ()), words[term])
        if _TYPE in self.pairs:
            self.pairs[_TYPE] = self.pairs[_TYPE][self.pairs[_TYPE][:, 1] < 0]
        return kinds, words

    def _describe(self, vocabulary: dict[int, str]) -> None:
        comments = self._best(self._called(*_COMMENTS))
        described = sorted(vocabulary.keys() & comments.keys(), key=self.iris.__getitem__)
        self.builder.descriptions = {vocabulary[term]: comments[term] for term in described}

    def _take_lists(self) -> None:
        """What has a list, has each of its items."""
        items = defaultdict(list)
        for iri in filter(_ITEM.fullmatch, self.pairs):
            for subject, term in self.pairs[iri].tolist():
                if self._is_blank(subject):
                    items[subject].append(term)
        lists, opened = [*items, *([] if self.nil is None else [self.nil])], set[int]()

        def members(term: int) -> list[int]:
            seen = reach(items, [term])
            opened.update(item for item in seen if item in items)
            return [item for item in sorted(seen) if item not in items and item != self.nil]

        for iri, pairs in self.pairs.items():
            if not _ITEM.fullmatch(iri) and (has_list := np.isin(pairs[:, 1], lists)).any():
                spread = [(subject, item) for subject, term in pairs[has_list].tolist() for item in members(term)]
                self.pairs[iri] = np.concatenate([pairs[~has_list], np.array(spread, np.int32).reshape(-1, 2)])
        for iri in filter(_ITEM.fullmatch, self.pairs):
            pairs = self.pairs[iri]
            self.pairs[iri] = pairs[~np.isin(pairs[:, 0], list(opened)) & (pairs[:, 1] != self.nil)]
        self.is_subject[list(opened)] = False

    def _declared(self) -> np.ndarray:
        """Whether each resource is said to be a class, a property or the like."""
        meta = [t for t in np.unique(self.typed[:, 1]).tolist() if self.iris[t].startswith(_SCHEMA_LANGUAGES)]
        meta = [term for term in meta if self.iris[term] not in _SAYS_NOTHING | _CONTAINERS]
        declared = np.zeros(len(self.iris), bool)
        declared[self.typed[np.isin(self.typed[:, 1], meta), 0]] = True
        for iri in _SUBCLASS, f"{RDFS}domain", f"{RDFS}range":
            declared[self.pairs[iri][:, 0] if iri in self.pairs else []] = True
        return declared

    def _drop_schema(self, terms: list[int]) -> None:
        """In a graph of data, its own classes and predicates are kinds and relations, and not also things."""
        self.is_subject[terms] = False
        for iri, pairs in self.pairs.items():
            if iri.startswith(_SCHEMA_LANGUAGES) or squashed(last_segment(iri)) in _COMMENTS:
                self.pairs[iri] = pairs[~np.isin(pairs[:, 0], terms)]


def _value(text: str, datatype: str) -> Value:
    """A literal that does not fit its datatype is text. An ISO date is a date, whatever it is said to be."""
    text, name = tidy(text), datatype.removeprefix(XSD)
    if name.startswith("gYear") or name == "date":
        text = re.sub(r"(?<=\d\d)(Z|[-+]\d\d:\d\d)$", "", text)
    if _NUMERIC.fullmatch(name):
        digits = re.sub(r"^(?:\+|(-))?0*(?=\d)|^\+|\.(?=[eE]|$)", lambda found: found[1] or "", text)
        return read_number(digits) or Value(text)
    if name in ("gYearMonth", "date"):
        return read_date(text) or read_year(text) or Value(text)
    if name == "boolean":
        return Value({"1": "true", "0": "false"}.get(text, text))
    return read_date(text) or Value(text)
