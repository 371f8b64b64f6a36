"""Finding a graph's concepts in text."""

import importlib
import importlib.util
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from .concept_graph import ConceptGraph, split_words
from .stop_words import STOP_WORDS

logger = logging.getLogger(__name__)

MAX_PHRASE_WORDS = 4  # in ConceptNet, longer names are sentences rather than concepts
MAX_NAME_WORDS = 32
_CONTENT_TAGS = ("NOUN", "PROPN", "VERB")


def spans(num_words: int, shortest: int, longest: int) -> list[tuple[int, int]]:
    """Every span of words, longest first and then from the left."""
    sizes = range(min(longest, num_words), shortest - 1, -1)
    return [(start, start + size) for size in sizes for start in range(num_words - size + 1)]


def match_names(graph: ConceptGraph, text: str, shortest: int = 1, longest: int = MAX_NAME_WORDS) -> list[int]:
    """Concepts whose names or aliases occur in `text`, longest first and never overlapping, in the text's order.

    Case matters only to choose between names that differ in nothing else, and for abbreviations such as "IT".
    """
    words = split_words(text)
    places = spans(len(words), shortest, min(longest, graph.max_words))
    taken, found = [False] * len(words), []
    phrases = [words[start:end] for start, end in places]
    for (start, end), spellings in zip(places, graph.spellings(phrases), strict=True):
        if not spellings or any(taken[start:end]):
            continue
        exact = [concept for concept, name in spellings if split_words(name) == words[start:end]]
        loose = [concept for concept, name in spellings if not _is_abbreviation(name)]
        if chosen := exact or loose:
            taken[start:end] = [True] * (end - start)
            found += [(start, concept) for concept in chosen]
    return list(dict.fromkeys(concept for _, concept in sorted(found)))


def _is_abbreviation(name: str) -> bool:
    return len(name) <= 3 and name.isalpha() and name.isupper()


class Matcher:
    """Matches names as they are written, in any language. This is how a user's own graph is read."""

    kind = "names"

    @property
    def signature(self) -> str:
        return self.kind

    def __call__(self, graph: ConceptGraph, texts: Sequence[str]) -> list[list[int]]:
        return [match_names(graph, text) for text in texts]


class LemmaMatcher(Matcher):
    """Matches ConceptNet: the lemmas of nouns and verbs, and phrases as they are written."""

    def lemmas(self, texts: Sequence[str]) -> Iterable[list[str]]:
        raise NotImplementedError

    def __call__(self, graph: ConceptGraph, texts: Sequence[str]) -> list[list[int]]:
        matches = []
        for text, lemmas in zip(texts, self.lemmas(texts), strict=True):
            words = [split_words(lemma) for lemma in lemmas if lemma not in STOP_WORDS]
            concepts = [concept for found in graph.find(words) for concept in found]
            matches.append(list(dict.fromkeys(concepts + match_names(graph, text, 2, MAX_PHRASE_WORDS))))
        return matches


class LexiconMatcher(LemmaMatcher):
    """Needs no model: a word counts if the lexicon says that it can be a noun or a verb, or does not know it."""

    kind = "lexicon"

    def lemmas(self, texts: Sequence[str]) -> Iterator[list[str]]:
        for text in texts:
            words = (word for word in split_words(text.lower()) if len(word) > 1 and word not in STOP_WORDS)
            yield [lemma for word in words for lemma in lexicon_lemmas(word)]


def lexicon_lemmas(word: str) -> list[str]:
    readings = importlib.import_module("lemminflect").getAllLemmas(word)
    return [readings[tag][0] for tag in _CONTENT_TAGS if tag in readings] if readings else [word]


class SpacyMatcher(LemmaMatcher):
    """Takes parts of speech from a spaCy pipeline: a folder, a package's name, or the one file that `save` writes."""

    kind = "spacy"

    def __init__(self, source: str | Path) -> None:
        self.source = str(source)

    @cached_property
    def nlp(self) -> Any:
        spacy = importlib.import_module("spacy")
        if not Path(self.source).is_file():
            return spacy.load(self.source, exclude=["parser", "senter", "ner"])
        with safe_open(self.source, "numpy") as file:
            config = spacy.util.load_config_from_str(file.metadata()["config"])
            language = spacy.util.get_lang_class(config["nlp"]["lang"])
            return language.from_config(config).from_bytes(file.get_tensor("pipeline").tobytes())

    @property
    def signature(self) -> str:
        return "spacy:{lang}_{name}-{version}".format(**self.nlp.meta)

    def lemmas(self, texts: Sequence[str]) -> Iterator[list[str]]:
        for doc in self.nlp.pipe(texts, batch_size=64):
            yield [token.lemma_.lower() for token in doc if token.pos_ in _CONTENT_TAGS]

    def save(self, path: Path) -> None:
        pipeline = np.frombuffer(self.nlp.to_bytes(), np.uint8)
        Path(path).write_bytes(save({"pipeline": pipeline}, metadata={"config": self.nlp.config.to_str()}))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source,)


def choose_matcher(graph: ConceptGraph, kind: str = "auto", spacy_model: str | Path | None = None) -> Matcher:
    """The matcher of that `kind`. "auto" is "names" for a user's graph; for ConceptNet, "spacy" or else "lexicon"."""
    if kind not in ("auto", "names", "lexicon", "spacy"):
        raise ValueError(f"`matcher` must be auto, spacy, lexicon or names, not {kind!r}.")
    if kind == "names" or (kind == "auto" and graph.properties.matching == "names"):
        return Matcher()
    if kind == "lexicon":
        return LexiconMatcher()
    spacy_model = spacy_model or os.environ.get("HOPSENSE_SPACY_MODEL")
    if spacy_model or importlib.util.find_spec("en_core_web_sm"):
        return SpacyMatcher(spacy_model or "en_core_web_sm")
    if kind == "spacy":
        raise ValueError("spaCy's English model is not installed. Run `python -m spacy download en_core_web_sm`.")
    _announce_fallback()
    return LexiconMatcher()


@cache
def _announce_fallback() -> None:
    logger.warning(
        "spaCy's English model is not installed, so concepts are matched with a lexicon, which also takes some "
        "adjectives. For the better matcher, run `python -m spacy download en_core_web_sm`."
    )
