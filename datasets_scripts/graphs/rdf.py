"""RDF in any of its spellings. Labels give names, types give kinds, and the other statements are facts."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from pyoxigraph import RdfFormat
from tqdm.auto import tqdm

from hopsense.core.notices import notify
from hopsense.datasets_scripts.graphs import rdf_statements as rdf
from hopsense.datasets_scripts.graphs.cells import holds_codes, read_year
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.credentials import is_secret
from hopsense.datasets_scripts.graphs.guesses import FIRST_NAMES, LAST_NAMES
from hopsense.datasets_scripts.graphs.owl import apply_owl
from hopsense.datasets_scripts.graphs.rdf_statements import OWL, RDF, RDFS, XSD, Literal, is_blank, last_segment
from hopsense.datasets_scripts.graphs.wording import plain_words, squashed, tidy
from hopsense.modeling.graph.graph_builder import GraphBuilder
from hopsense.modeling.graph.values import DATE, NUMBER, TEXT, Value, read_date, read_number

_SCHEMA_LANGUAGES = (RDF, RDFS, OWL)
_TYPE, _SUBCLASS, _NIL = f"{RDF}type", f"{RDFS}subClassOf", f"{RDF}nil"
_NO_KINDS = {f"{OWL}NamedIndividual", f"{OWL}Thing", f"{RDFS}Resource"}
_NO_KINDS |= {RDF + container for container in ("List", "Bag", "Seq", "Alt")}
_ITEM = re.compile(re.escape(RDF) + r"(first|rest|_\d+)")
_NUMERIC = re.compile(r"decimal|double|float|(unsigned)?(long|int|short|byte)|\w*integer|gyear", re.I)

# Predicates by their last segments, the best name first.
_NAMES = ("preflabel", "label", "name", "fullname", "hasname", "fn")
_STANDARD = re.compile(r"https?://(www\.w3\.org|xmlns\.com|schema\.org)/")
_ALIASES = ("altlabel", "hiddenlabel", "alternatename", "alternative", "nick", "nickname", "alias")
_COMMENTS = ("comment", "definition", "description")


class RdfGraph:
    """From statements to nodes and facts. The result does not depend on the statements' order, bar blank nodes.

    Each `_take` step removes the statements that it has used, and those that are left become facts.
    """

    def __init__(self, files: dict[Path, RdfFormat]) -> None:
        apply_owl(statements := rdf.read_statements(files))
        self.pairs = {iri: statements[iri] for iri in sorted(statements)}
        self.subjects = {subject for pairs in self.pairs.values() for subject, _ in pairs}
        self.typed = self._to_iris(_TYPE)
        self.names: dict[str, str] = {}
        self.aliases: defaultdict[str, list[str]] = defaultdict(list)

    def add_to(self, builder: GraphBuilder, corrections: Corrections) -> None:
        self._take_names(corrections)
        relations = {iri: "item" if _ITEM.fullmatch(iri) else x for iri, x in self._wording(self.pairs).items()}
        kinds = self._take_kinds(builder)
        vocabulary, comments = kinds | relations, self._best(self._called(*_COMMENTS))
        builder.descriptions = {vocabulary[iri]: comments[iri] for iri in sorted(vocabulary.keys() & comments.keys())}
        self._take_lists()
        self._take_schema(vocabulary)
        nodes = self._add_nodes(builder, kinds, relations)
        for iri in tqdm(relations, "Adding relations", delay=1):
            pairs = _in_one_language(self.pairs.pop(iri), relations[iri])
            values = _values({term for _, term in pairs if isinstance(term, Literal)}, relations[iri])
            for subject, term in pairs:
                if isinstance(term, str):
                    builder.fact(nodes[subject], relations[iri], nodes[term])
                elif values[term].name:
                    builder.fact(nodes[subject], relations[iri], builder.literal(values[term]))

    def _add_nodes(self, builder: GraphBuilder, kinds: dict[str, str], relations: dict[str, str]) -> dict[str, int]:
        """Each resource's node. A blank one with no label is numbered, after its kind or what points to it."""
        roles = {term: relations[iri] for iri, pairs in self.pairs.items() for _, term in pairs if is_blank(term)}
        wanted = {term for pairs in self.pairs.values() for pair in pairs for term in pair if isinstance(term, str)}
        kinds_of = rdf.by_subject((subject, kinds[iri]) for subject, iri in self.typed if iri in kinds)
        nodes, numbers = {}, Counter[str]()
        for term in tqdm(sorted(wanted | self.subjects, key=lambda x: (not is_blank(x), x)), "Naming nodes", delay=1):
            own, aliases = kinds_of.get(term, []), self.aliases.pop(term, [])
            if not is_blank(term):
                aliases.append(_segment(term))
            elif term not in self.names:
                numbers[noun := min(own, default=roles.get(term, "node"))] += 1
                aliases.append(f"{noun} {numbers[noun]}")
            name = self.names.get(term) or aliases.pop()
            if own and name.isdigit() and term not in self.names:
                name = f"{min(own)} {name}"
            nodes[term] = builder.thing(name, own, [alias for alias in aliases if alias != name])
        return nodes

    def _to_iris(self, predicate: str) -> set[tuple[str, str]]:
        return {pair for pair in rdf.links(self.pairs, predicate) if not is_blank(pair[1])}

    def _called(self, *keys: str) -> list[str]:
        """The predicates that have these last segments, in that order."""
        iris = sorted(self.pairs, key=lambda iri: not _STANDARD.match(iri))
        return [iri for key in keys for iri in iris if squashed(last_segment(iri)) == key]

    def _literals(self, predicate: str) -> Iterator[tuple[str, Literal]]:
        return (pair for pair in self.pairs[predicate] if isinstance(pair[1], Literal))

    def _best(self, predicates: list[str]) -> dict[str, str]:
        """Each subject's text: by preference an English or untagged one, and then that of the first predicate."""
        best: dict[str, tuple[bool, int, str]] = {}
        for rank, iri in enumerate(predicates):
            for subject, (text, tag) in self._literals(iri):
                if text := tidy(text):
                    merit = _is_foreign(tag), rank, text
                    best[subject] = min(merit, best.get(subject, merit))
        return {subject: text for subject, (_, _, text) in best.items()}

    def _take_names(self, corrections: Corrections) -> None:
        segments = {last_segment(iri) for iri in self.pairs}
        stated = [corrections.choose(name, sorted(segments), "a predicate") for name in corrections.take("name", [])]
        labels = [iri for iri in self._called("label") if not _STANDARD.match(iri)]
        naming = [*self._called(*map(squashed, stated)), *(iri for iri in self._called(*_NAMES) if iri not in labels)]
        named = self._best(naming) if labels else {}
        # Another vocabulary's `label` is a fact, such as a record's label, if what has one is named otherwise.
        naming += [iri for iri in labels if all(named.get(x, text) == text for x, text in self._best([iri]).items())]
        first, last = (self._best(self._called(*keys[:3])) for keys in (FIRST_NAMES, LAST_NAMES))
        self.names = {term: f"{first[term]} {last[term]}" for term in first.keys() & last.keys()} | self._best(naming)
        for iri in self._called("title"):  # of a work, if nothing else names it; a person's is a fact
            titled = {
                subject: title
                for subject, title in self._best([iri]).items()
                if subject not in self.names and ("purl.org/dc/" in iri or _is_opaque(subject, title))
            }
            self.names |= titled
            self._take_aliases(iri, titled)
        for iri in dict.fromkeys([*naming, *self._called(*_ALIASES)]):
            self._take_aliases(iri, self.subjects)

    def _take_aliases(self, predicate: str, among: Container[str]) -> None:
        for subject, term in [pair for pair in self._literals(predicate) if pair[0] in among]:
            self.aliases[subject].append(tidy(term.text))
            self.pairs[predicate].remove((subject, term))

    def _wording(self, iris: Iterable[str]) -> dict[str, str]:
        """Words for predicates or classes: the label, unless it is shared with one that is otherwise called."""
        bare = {iri: plain_words(last_segment(iri)) for iri in iris}
        worded = {iri: plain_words(self.names[iri]) if iri in self.names else bare[iri] for iri in bare}
        owners = Counter(words for words, _ in {(worded[iri], bare[iri]) for iri in bare})
        return {iri: words if owners[words] == 1 else bare[iri] for iri, words in worded.items()}

    def _take_kinds(self, builder: GraphBuilder) -> dict[str, str]:
        """The words for each class that has members. A type is not also a fact."""
        parents = rdf.by_subject(self._to_iris(_SUBCLASS) | rdf.both_ways(self._to_iris(f"{OWL}equivalentClass")))
        kinds = self._wording(rdf.reach(parents, (iri for _, iri in self.typed)) - _NO_KINDS)
        for iri, kind in kinds.items():
            builder.parents[kind].update(kinds[parent] for parent in parents.get(iri, ()) if parent in kinds)
        if _TYPE in self.pairs:
            self.pairs[_TYPE] = set(self._literals(_TYPE))
        return kinds

    def _take_lists(self) -> None:
        """What has a list, has each of its items."""
        inner = list(filter(_ITEM.fullmatch, self.pairs))
        lists = rdf.by_subject(pair for iri in inner for pair in self.pairs[iri] if is_blank(pair[0]))
        lists[_NIL], opened = [], set[str]()
        for iri in self.pairs.keys() - inner:
            for subject, term in [pair for pair in self.pairs[iri] if pair[1] in lists]:
                seen = rdf.reach(lists, [term])
                opened.update(filter(lists.__contains__, seen - {_NIL}))
                self.pairs[iri].remove((subject, term))
                self.pairs[iri].update((subject, item) for item in seen if item not in lists)
        for iri in inner:
            self.pairs[iri] = {pair for pair in self.pairs[iri] if pair[0] not in opened and pair[1] != _NIL}
        self.subjects -= opened

    def _take_schema(self, vocabulary: dict[str, str]) -> None:
        """Classes and predicates are kinds and relations, and not also things, unless the graph is about them."""
        declared = {term for term, iri in self.typed if iri.startswith(_SCHEMA_LANGUAGES) and iri not in _NO_KINDS}
        declared |= {
            term for iri in (_SUBCLASS, f"{RDFS}domain", f"{RDFS}range") for term, _ in self.pairs.get(iri, ())
        }
        if 2 * len(declared) < len(self.subjects):
            self.subjects -= vocabulary.keys()
            for iri, pairs in self.pairs.items():
                if iri.startswith(_SCHEMA_LANGUAGES) or squashed(last_segment(iri)) in _COMMENTS:
                    self.pairs[iri] = {pair for pair in pairs if pair[0] not in vocabulary}


def _segment(iri: str) -> str:
    if is_secret(iri):  # Screening would not recognise a part of it.
        return iri
    return tidy(last_segment(iri).replace("_", " ")) or iri


def _is_opaque(term: str, title: str) -> bool:
    return is_blank(term) or any(map(str.isdigit, segment := _segment(term))) or squashed(segment) in squashed(title)


def _is_foreign(tag: str) -> bool:
    return tag.startswith("@") and tag.partition("-")[0] != "@en"


def _in_one_language(pairs: set[tuple[str, rdf.Term]], relation: str) -> set[tuple[str, rdf.Term]]:
    """Translations are one value. A subject keeps its English ones, or else those in the commonest language."""
    tagged = [(subject, term) for subject, term in pairs if isinstance(term, Literal) and term.tag.startswith("@")]
    counts, tags = Counter(x.tag for _, x in tagged), rdf.by_subject((subject, x.tag) for subject, x in tagged)
    best = {subject: min(own, key=lambda x: (_is_foreign(x), -counts[x], x)) for subject, own in tags.items()}
    if others := [(subject, term) for subject, term in tagged if term.tag != best[subject]]:
        notify(f"Where {relation!r} is given in several languages, only one is kept, by preference English")
    return pairs.difference(others)


def _values(literals: set[Literal], relation: str) -> dict[Literal, Value]:
    """The values of one predicate. If all are plain numbers, they need no datatype to say so."""
    is_numeric = not holds_codes(relation) and all(read_number(text) for text, _ in literals)
    values = {term: _value(term.text, f"{XSD}decimal" if is_numeric else term.tag) for term in literals}
    numbers = [term for term, value in values.items() if value.type == NUMBER]
    units = {term: "" if term.tag.startswith((XSD, "@")) else plain_words(last_segment(term.tag)) for term in numbers}
    if len(set(units.values())) > 1:
        values |= {term: Value(f"{values[term].name} {unit}".strip()) for term, unit in units.items()}
        notify(f"{relation!r} is given in several units, so it stays text and cannot be compared or ranked")
    elif any(value.type == DATE for value in values.values()):
        years = {x: year for x in numbers if (year := read_year(values[x].name.zfill(4 + (values[x].value < 0))))}
        if years:
            values |= years
            notify(f"Among the dates of {relation!r}, a year alone counts as its first day")
    texts = sum(value.type == TEXT for value in values.values())
    if 0 < texts < len(values) / 2:
        notify(f"{texts:,} values of {relation!r} are text, and are left out when it is compared or ranked")
    return values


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
