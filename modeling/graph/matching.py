"""Finding a graph's concepts in text."""

import importlib
import importlib.util
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.modeling.graph.boundaries import differ_in_accents_left_out, read_words, visible, words_of
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.endings import may_inflect, stems, verb_stems
from hopsense.modeling.graph.stop_words import STOP_WORDS

MAX_PHRASE_WORDS = 4  # in ConceptNet, longer names are sentences rather than concepts
MAX_NAME_WORDS = 32
MATCHING_VERSION = 3  # raise it when the same text would match other concepts, so that stored subgraphs are made afresh
_CONTENT_TAGS = ("NOUN", "PROPN", "VERB")


def spans(num_words: int, shortest: int, longest: int) -> list[tuple[int, int]]:
    """Every span of words, longest first and then from the left."""
    sizes = range(min(longest, num_words), shortest - 1, -1)
    return [(start, start + size) for size in sizes for start in range(num_words - size + 1)]


class Occurrence(NamedTuple):
    """Some words of a text, and the concepts whose name or alias they may be, whatever its case and accents."""

    start: int  # characters of the `visible` text
    end: int
    phrase: list[str]  # the words, without any ending that the name lacks
    alike: list[tuple[int, str]]  # each concept, with the name by which it was found


def find_names(
    graph: ConceptGraph,
    text: str,
    shortest: int = 1,
    longest: int = MAX_NAME_WORDS,
    verbs: Callable[[str], Sequence[str]] = verb_stems,
) -> Iterator[Occurrence]:
    """Find every name in a text, the longest first. They may overlap.

    A name is never a piece of a word or of a number. Its last word may take a plural's ending or a particle, and a
    phrase in lower case may open with any form of its verb, as "plays guitar" does.
    """
    words, starts, ends, places = read_words(text)
    tried = []
    for start, end in spans(len(words), shortest, min(longest, graph.max_plain_words)):
        if starts[start] and ends[end - 1]:
            typed = words[start:end]
            phrases = [[*typed[:-1], last] for last in (typed[-1], *stems(typed[-1]))]
            if len(typed) > 1:
                phrases += [[verb, *phrase[1:]] for verb in verbs(typed[0].lower()) for phrase in phrases]
            tried += [(places[start][0], places[end - 1][1], typed, phrase) for phrase in phrases]
    spellings = graph.plain_spellings([phrase for *_, phrase in tried])
    for (start, end, typed, phrase), alike in zip(tried, spellings, strict=True):
        if alike and phrase[-1] != typed[-1]:
            alike = [(concept, name) for concept, name in alike if may_inflect(words_of(name)[-1], typed[-1])]
        if alike and phrase[:-1] != typed[:-1]:
            alike = [(concept, name) for concept, name in alike if name[0].islower()]
        if alike:
            yield Occurrence(start, end, phrase, alike)


def match_names(graph: ConceptGraph, text: str, *limits: Any) -> list[int]:
    """The concepts that `find_names` finds, in the text's order. Where two overlap, the longer one wins.

    Case and accents matter only to choose between names that differ in nothing else, and case for abbreviations.
    """
    taken: set[int] = set()
    found = []
    for start, end, phrase, alike in find_names(graph, text, *limits):
        if taken.isdisjoint(range(start, end)) and (chosen := _closest(phrase, alike)):
            taken.update(range(start, end))
            found += [(start, concept) for concept in chosen]
    return list(dict.fromkeys(concept for _, concept in sorted(found)))


def _closest(typed: list[str], alike: list[tuple[int, str]]) -> list[int]:
    """The concepts that are spelt as typed; or else but for case; or else but for accents."""
    spelt = [(concept, name, words) for concept, name in alike if len(words := words_of(name)) == len(typed)]
    if exact := [concept for concept, _, words in spelt if words == typed]:
        return exact
    loose = [(concept, words) for concept, name, words in spelt if not _is_abbreviation(name)]
    caseless = " ".join(typed).casefold()
    if found := [concept for concept, words in loose if " ".join(words).casefold() == caseless]:
        return found
    if caseless in STOP_WORDS:  # "are" is not Åre
        return []
    return [concept for concept, words in loose if all(map(differ_in_accents_left_out, words, typed))]


def _is_abbreviation(name: str) -> bool:
    return len(name) <= 3 and name.isalpha() and name.isupper()


class Matcher:
    """Matches whole names, in any script. This is how a user's own graph is read."""

    kind = "names"

    @property
    def signature(self) -> str:
        return self.kind

    def __call__(self, graph: ConceptGraph, texts: Sequence[str]) -> list[list[int]]:
        return [match_names(graph, text) for text in texts]


class LexiconMatcher(Matcher):
    """Matches ConceptNet: the lemmas of nouns and verbs, and phrases as names are."""

    kind = "lexicon"

    def lemmas(self, texts: Sequence[str]) -> Iterator[list[str]]:
        """With no model, a word counts if the lexicon says that it can be a noun or a verb, or does not know it."""
        for text in texts:
            words = (word for word in map(str.lower, read_words(text).whole()) if len(word) > 1)
            yield [lemma for word in words if word not in STOP_WORDS for lemma in lexicon_lemmas(word)]

    def __call__(self, graph: ConceptGraph, texts: Sequence[str]) -> list[list[int]]:
        lemmas = list(self.lemmas(list(map(visible, texts))))
        words = {lemma: words_of(lemma) for lemma in set().union(*lemmas) - STOP_WORDS}  # each is looked up once
        alike = graph.plain_spellings(list(words.values()))
        known = dict(zip(words, map(_closest, words.values(), alike), strict=True))
        matches = []
        for text, own in zip(texts, lemmas, strict=True):
            concepts = [concept for lemma in own for concept in known.get(lemma, ())]
            concepts += match_names(graph, text, 2, MAX_PHRASE_WORDS, _verb_lemmas)
            matches.append(list(dict.fromkeys(concepts)))
        return matches


@lru_cache(maxsize=100_000)
def lexicon_readings(word: str) -> dict[str, tuple[str, ...]]:
    """A word's base forms for each part of speech that it can be. It is empty for a word that the lexicon lacks."""
    return importlib.import_module("lemminflect").getAllLemmas(word)


def _verb_lemmas(word: str) -> list[str]:
    return [lemma for lemma in lexicon_readings(word).get("VERB", ()) if lemma != word]


def lexicon_lemmas(word: str) -> list[str]:
    readings = lexicon_readings(word)
    return [readings[tag][0] for tag in _CONTENT_TAGS if tag in readings] if readings else [word]


class SpacyMatcher(LexiconMatcher):
    """Takes parts of speech from a spaCy pipeline: a folder, a package's name, or the one file that `save` writes."""

    kind = "spacy"

    def __init__(self, source: str | Path) -> None:
        self.source = str(source)

    @cached_property
    def _loaded(self) -> tuple[Any, bytes]:
        """The pipeline, and its bytes before any use. Its vocabulary keeps every word that it reads."""
        spacy = importlib.import_module("spacy")
        if not Path(self.source).is_file():
            nlp = spacy.load(self.source, exclude=["parser", "senter", "ner"])
            return nlp, nlp.to_bytes()
        with safe_open(self.source, "numpy") as file:
            config = spacy.util.load_config_from_str(file.metadata()["config"])
            unused = file.get_tensor("pipeline").tobytes()
        return spacy.util.get_lang_class(config["nlp"]["lang"]).from_config(config).from_bytes(unused), unused

    @property
    def signature(self) -> str:
        return "spacy:{lang}_{name}-{version}".format(**self._loaded[0].meta)

    def lemmas(self, texts: Sequence[str]) -> Iterator[list[str]]:
        for doc in self._loaded[0].pipe(texts, batch_size=64):
            yield [token.lemma_.lower() for token in doc if token.pos_ in _CONTENT_TAGS]

    def save(self, path: Path) -> None:
        nlp, unused = self._loaded
        Path(path).write_bytes(save({"pipeline": np.frombuffer(unused, np.uint8)}, {"config": nlp.config.to_str()}))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source,)


def choose_matcher(graph: ConceptGraph, kind: str = "auto", spacy_model: str | Path | None = None) -> Matcher:
    """The matcher of that `kind`. "auto" is "names" for a user's graph; for ConceptNet, "spacy" or else "lexicon"."""
    if kind not in ("auto", "names", "lexicon", "spacy"):
        raise RequestError(f"`matcher` must be auto, spacy, lexicon or names, not {kind!r}.")
    if kind == "names" or (kind == "auto" and graph.properties.matching == "names"):
        return Matcher()
    if kind == "lexicon":
        return LexiconMatcher()
    spacy_model = spacy_model or os.environ.get("HOPSENSE_SPACY_MODEL")
    if spacy_model or importlib.util.find_spec("en_core_web_sm"):
        return SpacyMatcher(spacy_model or "en_core_web_sm")
    if kind == "spacy":
        raise RequestError("spaCy's English model is not installed. Run `python -m spacy download en_core_web_sm`.")
    _announce_fallback()
    return LexiconMatcher()


@cache
def _announce_fallback() -> None:
    notify(
        "spaCy's English model is not installed, so concepts are matched with a lexicon, which also takes some "
        "adjectives. For the better matcher, run `python -m spacy download en_core_web_sm`."
    )
