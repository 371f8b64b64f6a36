"""Sentences to events: who did what, read off spaCy's dependency parse (the paper's Figure 2)."""

import importlib
import re
import threading
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from hopsense.core.notices import notify

from .agreement import is_plural
from .frames import Frame, find_frames
from .predicates import AS_SUBJECT, NEGATIONS, is_denied, join, phrase, predicate
from .stored_files import read_parts, write_parts

ENGLISH_MODEL = "en_core_web_sm"
UNKNOWN_SUBJECT = "someone"
MAX_EVENTS = 16  # With nine rules each, this many events of one text already fill the knowledge encoder.
MAX_PARSED_CHARACTERS = 1_000
_EXTRACTION_VERSION = 2  # Raise it when the same parse gives other events, so that caches start afresh.
_LOCK = threading.Lock()  # A spaCy pipeline writes to its vocabulary as it reads.
_PEOPLE = {"i", "you", "he", "she", "we", "they"}


class Event(NamedTuple):
    text: str  # "Priya broke a new laptop"
    subject: str  # "Priya"
    generic: str  # "PersonX broke a new laptop": what a rule source is asked about


def _event(frame: Frame) -> Event | None:
    verb, actor = frame.verb, frame.arg1 if frame.arg0 is None else frame.arg0
    if actor is None or verb.dep_ in ("xcomp", "amod") or is_denied(verb):  # "decided to call" is one event
        return None
    words = [word for word in phrase(actor) if verb.head != actor or word.i <= actor.i]
    subject, said = join(words), predicate(frame, actor)
    subject = AS_SUBJECT.get(subject, subject)
    if not subject or not said:
        return None
    said = said if said.startswith(("'", "’")) else f" {said}"
    if actor.tag_ == "NNS" and len(words) == 1 and is_plural(subject.lower()) and not is_plural(subject):
        return Event(subject + said, subject.lower(), subject + said)  # in lower case, a plural is told from a name
    is_person = actor.pos_ == "PROPN" or subject.lower() in _PEOPLE
    if both := re.fullmatch(r"(?i)neither (.+) nor (.+)", subject):  # the rules are about both
        generic = "neither PersonX nor PersonY" if is_person else subject
        return Event(subject + said, " and ".join(both.groups()), generic + said)
    is_negated = any(word.lower_ in NEGATIONS for word in words if word.i < actor.i)  # "not even Nora"
    return Event(subject + said, subject, ("PersonX" if is_person and not is_negated else subject) + said)


def _events(doc: Any) -> list[Event]:
    return list(dict.fromkeys(islice(filter(None, map(_event, find_frames(doc))), MAX_EVENTS)))


def _whole_sentence(text: str) -> list[Event]:
    text = " ".join(text.split()).rstrip(".!? ")
    return [Event(text, UNKNOWN_SUBJECT, text)] if re.search(r"\w", text) else []


def _stored_pipeline(config_text: bytes, weights: bytes) -> Any:
    try:
        util = importlib.import_module("spacy.util")
    except ImportError:
        raise OSError("This checkpoint finds events with spaCy, which is missing: pip install spacy") from None
    config = util.load_config_from_str(config_text.decode())
    return util.get_lang_class(config["nlp"]["lang"]).from_config(config).from_bytes(weights)


class EventParser:
    """Finds the events of each text. Without a spaCy pipeline, or where it finds none, the text is the one event."""

    def __init__(self, origin: str | Sequence[bytes] | None = None) -> None:
        """`origin` is the name or folder of a spaCy pipeline, or the two parts that `save` wrote."""
        self._origin = origin
        if isinstance(origin, str):
            self.nlp = importlib.import_module("spacy").load(origin, exclude=["ner", "senter"])
        else:
            self.nlp = origin and _stored_pipeline(*origin)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the origin. A pipeline's own bytes change with use, and so would the hash that `datasets` keeps."""
        return type(self), (self._origin,), {"_pickled_as": self.fingerprint}

    @classmethod
    def from_spacy(cls, name_or_path: str | Path = ENGLISH_MODEL) -> Self:
        return cls(str(name_or_path))

    @classmethod
    def installed(cls) -> Self:
        """Use spaCy's English model. If it is not installed, give a notice and take whole sentences as events."""
        try:
            return cls.from_spacy()
        except (ImportError, OSError):
            notify(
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
        with _LOCK, self.nlp.memory_zone():  # The zone forgets the texts' words, so memory stays flat.
            return [_events(doc) or _whole_sentence(doc.text) for doc in self.nlp.pipe(texts)]

    def save(self, path: Path) -> None:
        with _LOCK:
            write_parts(path, config=self.nlp.config.to_str().encode(), pipeline=self.nlp.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls(read_parts(path, "config", "pipeline"))
