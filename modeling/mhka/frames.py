"""Who did what: each verb's two core roles, read off spaCy's dependency parse."""

from collections.abc import Iterator
from typing import Any, NamedTuple

Token = Any  # spaCy is imported on first use: a checkpoint without a parser does not need it

RELATIVE_PRONOUNS = {"who", "whom", "which", "that"}
# Verbs whose subject undergoes the event. PropBank calls that role ARG1.
_NO_AGENT = {"be", "become", "seem", "appear", "remain", "happen", "occur", "exist", "come", "arrive", "die", "fall"}


class Frame(NamedTuple):
    """A verb and the head words of its two core roles."""

    verb: Token
    arg0: Token | None
    arg1: Token | None


def child_of(token: Token, *relations: str) -> Token | None:
    return next((child for child in token.children if child.dep_ in relations), None)


def _subject(verb: Token) -> Token | None:
    """The grammatical subject, or the word that stands in for it where the verb's own clause has none."""
    own = child_of(verb, "nsubj", "nsubjpass", "csubj")
    if own is not None:
        return verb.head if verb.dep_ == "relcl" and own.lower_ in RELATIVE_PRONOUNS else own
    if verb.dep_ in ("acl", "relcl"):
        return verb.head if child_of(verb, "aux") is None else None  # "a man running", but not "a plan to run"
    if verb.dep_ == "xcomp" and (controller := child_of(verb.head, "dobj")) is not None:
        return controller  # "asked Sam to leave"
    if verb.dep_ in ("conj", "xcomp", "advcl", "pcomp", "prep", "acomp") and verb.head.i != verb.i:
        return _subject(verb.head)
    return None


def _object(verb: Token) -> Token | None:
    """The direct object. In "bought and broke a laptop", the first verb takes the second one's."""
    own = child_of(verb, "dobj")
    partner = child_of(verb, "conj")
    if own is None and partner is not None and child_of(partner, "nsubj", "nsubjpass") is None:
        adjoining = all(token.dep_ in ("cc", "punct") for token in verb.doc[verb.i + 1 : partner.i])
        return _object(partner) if adjoining else None
    return own


def is_passive(verb: Token) -> bool:
    if child_of(verb, "auxpass", "nsubjpass", "agent") is not None:
        return True
    if verb.tag_ != "VBN" or child_of(verb, "aux", "nsubj", "dobj") is not None:
        return False
    return is_passive(verb.head) if verb.dep_ == "conj" else verb.dep_ in ("acl", "advcl")


def find_frames(doc: Any) -> Iterator[Frame]:
    """One frame for each verb that is not an auxiliary."""
    for verb in doc:
        if verb.pos_ not in ("VERB", "AUX") or verb.dep_ in ("aux", "auxpass") or verb.tag_ == "MD":
            continue
        if is_passive(verb):
            by = child_of(verb, "agent")
            yield Frame(verb, None if by is None else child_of(by, "pobj"), _subject(verb))
        elif verb.lemma_ in _NO_AGENT:
            yield Frame(verb, None, _subject(verb))
        else:
            yield Frame(verb, _subject(verb), _object(verb))
