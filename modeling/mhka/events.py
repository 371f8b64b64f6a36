"""Sentences to events: who did what, read off spaCy's dependency parse (the paper's Figure 2)."""

import importlib
import logging
import re
import threading
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from .stored_files import read_parts, write_parts

logger = logging.getLogger(__name__)

Token = Any  # spaCy is imported on first use: a checkpoint without a parser does not need it

ENGLISH_MODEL = "en_core_web_sm"
UNKNOWN_SUBJECT = "someone"
MAX_EVENTS = 16  # of one text; with nine rules each they already fill the knowledge encoder
MAX_PARSED_CHARACTERS = 1_000  # more than the context encoder reads
_EXTRACTION_VERSION = 1  # raise it when the same parse gives other events, so that caches start afresh
_LOCK = threading.Lock()  # a spaCy pipeline writes to its vocabulary as it reads

_PEOPLE = {"i", "you", "he", "she", "we", "they"}
_AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_RELATIVE_PRONOUNS = {"who", "which", "that"}
_VERB_GROUP = {"aux", "auxpass", "neg"}
_COMPLEMENTS = {"prt", "dobj", "dative", "attr", "acomp", "oprd", "prep", "xcomp", "ccomp", "advmod", "npadvmod"}
_SIDE_CLAUSES = {"relcl", "advcl", "appos"}
# Verbs whose subject undergoes the event. PropBank calls that role ARG1.
_NO_AGENT = {"be", "become", "seem", "appear", "remain", "happen", "occur", "exist", "come", "arrive", "die", "fall"}


class Event(NamedTuple):
    text: str  # "Priya broke a new laptop"
    subject: str  # "Priya"
    generic: str  # "PersonX broke a new laptop": what a rule source is asked about


class Frame(NamedTuple):
    """A verb and the head words of its two core roles."""

    verb: Token
    arg0: Token | None
    arg1: Token | None


def _child(token: Token, *relations: str) -> Token | None:
    return next((child for child in token.children if child.dep_ in relations), None)


def _first(*tokens: Token | None) -> Token | None:
    return next((token for token in tokens if token is not None), None)


def _subject(verb: Token) -> Token | None:
    """The grammatical subject, or the word that stands in for it where the verb's own clause has none."""
    own = _child(verb, "nsubj", "nsubjpass", "csubj")
    if own is not None:
        return verb.head if verb.dep_ == "relcl" and own.lower_ in _RELATIVE_PRONOUNS else own
    if verb.dep_ in ("acl", "relcl"):
        return verb.head if _child(verb, "aux") is None else None  # "a man running", but not "a plan to run"
    if verb.dep_ == "xcomp" and (controller := _child(verb.head, "dobj")) is not None:
        return controller  # "asked Sam to leave"
    if verb.dep_ in ("conj", "xcomp", "advcl", "pcomp", "prep", "acomp") and verb.head.i != verb.i:
        return _subject(verb.head)
    return None


def _object(verb: Token) -> Token | None:
    """The direct object. In "bought and broke a laptop", the first verb takes the second one's."""
    own = _child(verb, "dobj")
    partner = _child(verb, "conj")
    if own is None and partner is not None and _child(partner, "nsubj", "nsubjpass") is None:
        adjoining = all(token.dep_ in ("cc", "punct") for token in verb.doc[verb.i + 1 : partner.i])
        return _object(partner) if adjoining else None
    return own


def _is_passive(verb: Token) -> bool:
    if _child(verb, "auxpass", "nsubjpass", "agent") is not None:
        return True
    if verb.tag_ != "VBN" or _child(verb, "aux", "nsubj", "dobj") is not None:
        return False
    return _is_passive(verb.head) if verb.dep_ == "conj" else verb.dep_ in ("acl", "advcl")


def find_frames(doc: Any) -> Iterator[Frame]:
    """One frame for each verb that is not an auxiliary."""
    for verb in doc:
        if verb.pos_ not in ("VERB", "AUX") or verb.dep_ in ("aux", "auxpass") or verb.tag_ == "MD":
            continue
        if _is_passive(verb):
            by = _child(verb, "agent")
            yield Frame(verb, None if by is None else _child(by, "pobj"), _subject(verb))
        elif verb.lemma_ in _NO_AGENT:
            yield Frame(verb, None, _subject(verb))
        else:
            yield Frame(verb, _subject(verb), _object(verb))


def _phrase(head: Token) -> list[Token]:
    """A word with all that depends on it, less the clauses that are events of their own."""
    tokens = [head]
    for token in tokens:  # grows as it is read
        tokens += [child for child in token.children if child.dep_ not in _SIDE_CLAUSES]
    return tokens


def _join(tokens: list[Token]) -> str:
    """Tokens in their order and spacing, without the punctuation between phrases."""
    words = sorted({token for token in tokens if not token.is_space}, key=lambda token: token.i)
    words = [word for word in words if word.dep_ != "punct" or word.tag_ == "HYPH"]
    glued = {word.i + 1 for word in words if not word.whitespace_}
    return "".join(word.text if word.i in glued else f" {word.text}" for word in words).strip()


def _verb_group(verb: Token) -> list[Token]:
    """Auxiliaries and negation, which a coordinated verb may share: "did not buy or break"."""
    own = [child for child in verb.children if child.dep_ in _VERB_GROUP and child.tag_ != "TO"]
    shares = verb.dep_ == "conj" and verb.tag_ == verb.head.tag_ and _child(verb, "nsubj", "nsubjpass") is None
    contrast = any(child.lower_ == "but" for child in verb.head.children)
    return _verb_group(verb.head) if shares and not own and not contrast else own


def _event(frame: Frame) -> Event | None:
    verb, actor = frame.verb, _first(frame.arg0, frame.arg1)
    if actor is None or verb.dep_ in ("xcomp", "amod"):  # "decided to call" is one event
        return None
    subject = _join(_phrase(actor) if verb.head != actor else [t for t in _phrase(actor) if t.i <= actor.i])
    subject = _AS_SUBJECT.get(subject, subject)
    complements = [token for child in verb.rights if child.dep_ in _COMPLEMENTS for token in _phrase(child)]
    group = _verb_group(verb)
    if frame.arg0 is not None and frame.arg1 is not None and _is_passive(verb):  # say it in the active voice
        have = "have" if subject.lower() in _PEOPLE - {"he", "she"} or actor.tag_ == "NNS" else "has"
        negation = "not" if any(token.dep_ == "neg" for token in group) else ""
        patient = re.sub(r"^(The|An?) ", lambda match: match[0].lower(), _join(_phrase(frame.arg1)))
        predicate = " ".join(filter(None, [have, negation, verb.text, patient, _join(complements)]))
    else:
        shared_object = _phrase(frame.arg1) if frame.arg1 is not None and frame.arg1 != actor else []
        predicate = _join([*group, verb, *shared_object, *complements])
    if not subject or actor in complements:  # a parse that went wrong
        return None
    gap = "" if predicate.startswith(("'", "’")) else " "
    is_person = actor.pos_ == "PROPN" or subject.lower() in _PEOPLE
    return Event(f"{subject}{gap}{predicate}", subject, f"{'PersonX' if is_person else subject}{gap}{predicate}")


def _events(doc: Any) -> list[Event]:
    return list(dict.fromkeys(islice(filter(None, map(_event, find_frames(doc))), MAX_EVENTS)))


def _whole_sentence(text: str) -> list[Event]:
    text = " ".join(text.split()).rstrip(".!? ")
    return [Event(text, UNKNOWN_SUBJECT, text)] if re.search(r"\w", text) else []


def _remake(cls: type, method: str, *arguments: Any) -> Any:
    """A class method by its name, since dill would pickle its code and all that it refers to."""
    return getattr(cls, method)(*arguments)


class EventParser:
    """Finds the events of each text. Without a spaCy pipeline, or where it finds none, the text is the one event."""

    def __init__(self, nlp: Any = None) -> None:
        self.nlp = nlp
        self._origin: tuple[Any, ...] = type(self), (nlp,)

    def __reduce__(self) -> tuple[Any, ...]:
        """How it was made. A pipeline's own bytes change with use, and with them the hash that `datasets` caches by."""
        return *self._origin, {"_pickled_as": self.fingerprint}

    @classmethod
    def from_spacy(cls, name_or_path: str | Path = ENGLISH_MODEL) -> Self:
        parser = cls(importlib.import_module("spacy").load(name_or_path, exclude=["ner", "senter"]))
        parser._origin = _remake, (cls, "from_spacy", str(name_or_path))
        return parser

    @classmethod
    def installed(cls) -> Self:
        """The parser of spaCy's English model if that is installed, and else whole sentences, with a notice."""
        try:
            return cls.from_spacy()
        except (ImportError, OSError):
            logger.warning(
                f"spaCy's English model is not installed, so each sentence counts as one event. "
                f"For better events: python -m spacy download {ENGLISH_MODEL}"
            )
            return cls()

    @property
    def name(self) -> str:
        return "whole sentences" if self.nlp is None else "{lang}_{name} {version}".format(**self.nlp.meta)

    @property
    def fingerprint(self) -> str:
        return f"events {_EXTRACTION_VERSION}, {self.name}"

    def __call__(self, texts: Sequence[str]) -> list[list[Event]]:
        texts = [text[:MAX_PARSED_CHARACTERS] for text in texts]
        if self.nlp is None:
            return [_whole_sentence(text) for text in texts]
        with _LOCK, self.nlp.memory_zone():  # the zone forgets the texts' words, so memory stays flat
            return [_events(doc) or _whole_sentence(doc.text) for doc in self.nlp.pipe(texts)]

    def save(self, path: Path) -> None:
        with _LOCK:
            write_parts(path, config=self.nlp.config.to_str().encode(), pipeline=self.nlp.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls._from_parts(*read_parts(path, "config", "pipeline"))

    @classmethod
    def _from_parts(cls, config_text: bytes, pipeline: bytes) -> Self:
        try:
            util = importlib.import_module("spacy.util")
        except ImportError:
            raise OSError("This checkpoint finds events with spaCy, which is missing: pip install spacy") from None
        config = util.load_config_from_str(config_text.decode())
        parser = cls(util.get_lang_class(config["nlp"]["lang"]).from_config(config).from_bytes(pipeline))
        parser._origin = _remake, (cls, "_from_parts", config_text, pipeline)
        return parser
