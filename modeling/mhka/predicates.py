"""What an event says of its subject: a verb with its tense, negation and complements, in a statement's order."""

import re
from itertools import takewhile

from .frames import RELATIVE_PRONOUNS, Frame, Token, child_of, is_passive

AS_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
NEGATIONS = {"no", "not", "n't", "n’t", "never", "neither", "nor", "nowhere", "hardly", "barely", "scarcely"}
NEGATIONS |= {"rarely", "seldom", "almost", "nearly"}

_VERB_GROUP = {"aux", "auxpass", "neg"}
_COMPLEMENTS = {"prt", "dobj", "dative", "attr", "acomp", "oprd", "prep", "xcomp", "ccomp", "advmod", "npadvmod"}
_MODIFIERS = {"advmod", "neg", "preconj", "prep", "npadvmod", "det", "dep", "cc"}
_DEGREES = {"longer", "more", "ever"}
_SIDE_CLAUSES = {"relcl", "advcl", "appos"}
_OPINIONS = {"think", "believe", "say", "claim", "mean", "suppose", "expect", "feel", "seem", "true", "sure", "prove"}
_DENIALS = {"deny", "doubt", "false", "untrue", "unlikely"}
_PREVENTIONS = {"prevent", "stop", "keep", "ban", "bar", "forbid", "prohibit", "refrain", "abstain", "discourage"}


def phrase(head: Token) -> list[Token]:
    """A word with all that depends on it, less the clauses that are events of their own."""
    tokens = [head]
    for token in tokens:  # grows as it is read
        tokens += [child for child in token.children if child.dep_ not in _SIDE_CLAUSES]
    return tokens


def join(tokens: list[Token]) -> str:
    """Tokens in their order and spacing, without the punctuation between phrases."""
    words = sorted({token for token in tokens if not token.is_space}, key=lambda token: token.i)
    words = [word for word in words if word.dep_ != "punct" or word.tag_ == "HYPH"]
    glued = {word.i + 1 for word in words if not word.whitespace_}
    return "".join(word.text if word.i in glued else f" {word.text}" for word in words).strip()


def is_denied(verb: Token) -> bool:
    """Whether the sentence says that this did not happen: "left without paying", "I don't think that he left"."""
    if verb.dep_ == "conj" and child_of(verb, "nsubj", "nsubjpass") is None:
        return _follows(verb, "rather than", "instead of") or (verb.tag_ == verb.head.tag_ and is_denied(verb.head))
    head = verb.head
    if verb.dep_ == "ccomp":
        words = {word.lemma_ for word in (head, *(child for child in head.children if child.dep_ == "acomp"))}
        is_negated = any(word.lower_ in NEGATIONS - {"almost", "nearly"} for word in _verb_group(head))
        return bool(words & (_OPINIONS if is_negated else _DENIALS))
    while verb.tag_ == "VBG" and head.dep_ in ("pobj", "pcomp") and head.head.lower_ == "without":
        head = head.head  # "without Sam noticing"
    is_prevented = head.lower_ == "from" and head.head.lemma_ in _PREVENTIONS
    return head != verb and (head.lower_ == "without" or is_prevented or _follows(verb, "rather than", "instead of"))


def predicate(frame: Frame, actor: Token) -> str:
    """Empty where the parse went wrong."""
    verb = frame.verb
    group = _verb_group(verb)
    complements = [token for child in verb.rights if child.dep_ in _COMPLEMENTS for token in phrase(child)]
    complements = [token for token in complements if token not in group]
    if actor in complements or (actor.i > verb.i and _is_in_neither_nor(verb)):
        return ""
    patient = [] if frame.arg1 is None or frame.arg1 == actor else _noun(frame.arg1, verb)
    if frame.arg0 is not None and is_passive(verb):
        undergoer = _moved(patient)
        parts = [_active(verb, group, actor), AS_OBJECT.get(undergoer.lower(), undergoer), join(complements)]
        return " ".join(filter(None, parts)) if patient else ""

    asked = [child for child in verb.lefts if child.dep_ in ("attr", "acomp", "dative") and child != actor]
    others = [*patient, *complements, *(token for child in asked for token in phrase(child))]
    others += [token for child in verb.lefts if child.lower_ == "without" for token in phrase(child)]
    fronted, following = ([token for token in others if (token.i < verb.i) == side] for side in (True, False))
    if _is_in_neither_nor(verb):
        return " ".join(filter(None, [_negated(verb, group), join(following), _moved(fronted)]))
    if patient and patient[0].i < verb.i and all(child.dep_ in _MODIFIERS or child.is_punct for child in verb.rights):
        return " ".join(filter(None, [_moved([*group, verb]), _moved(fronted), join(following)]))  # "what at the shop"
    return " ".join(filter(None, [_moved([*group, verb, *following]), _moved(fronted)]))


def _moved(tokens: list[Token]) -> str:
    """Tokens that no longer open the sentence."""
    text = join(tokens)
    first = min((token for token in tokens if token.dep_ != "punct"), key=lambda token: token.i, default=None)
    if first is None or first.pos_ == "PROPN" or first.text == "I" or first.text[1:2].isupper():
        return text
    opens = all(token.is_punct or token.is_space for token in first.doc[first.sent.start : first.i])
    return text[:1].lower() + text[1:] if opens else text


def _noun(head: Token, verb: Token) -> list[Token]:
    """A phrase, or in "the book that Nora bought" the one that the pronoun stands for."""
    if verb.dep_ == "relcl" and (head == verb.head or head.lower_ in RELATIVE_PRONOUNS):
        return [token for token in phrase(verb.head) if token.i <= verb.head.i]
    return phrase(head)


def _follows(verb: Token, *openings: str) -> bool:
    return verb.doc[max(verb.i - 2, 0) : verb.i].text.lower() in openings


def _conjunction(verb: Token) -> str:
    """The word that joins a coordinated verb to the one before."""
    before = [child for head in (verb.head, verb) for child in head.children if child.dep_ == "cc" and child.i < verb.i]
    return before[-1].lower_ if before and verb.dep_ in ("conj", "ROOT") else ""


def _is_in_neither_nor(verb: Token) -> bool:
    if verb.dep_ == "conj" and child_of(verb, "nsubj", "nsubjpass") is None and _is_in_neither_nor(verb.head):
        return _conjunction(verb) in ("", "or", "nor")
    own = {child.lower_ for child in verb.lefts if child.dep_ in _MODIFIERS}
    return _conjunction(verb) == "nor" or bool(own & {"neither", "nor"})


def _verb_group(verb: Token) -> list[Token]:
    """Auxiliaries and negation, which a coordinated verb may share: "did not buy or break"."""
    own = [child for child in verb.children if child.dep_ in _VERB_GROUP and child.tag_ != "TO"]
    for child in verb.lefts:  # "no longer", "hardly ever", "at no time"
        words = phrase(child) if child.dep_ in _MODIFIERS - {"cc"} else []
        if any(word.lower_ in NEGATIONS for word in words) and join(words).lower() not in ("no", "no doubt"):
            own += words
    before = list(takewhile(lambda word: word.lower_ in NEGATIONS | _DEGREES, reversed(list(verb.doc[: verb.i]))))
    if verb.dep_ != "conj" and any(word.lower_ in NEGATIONS for word in before):  # wherever the parser hung them
        own += before
    own = [word for word in own if not (word.lower_ == "not" and word.doc[word.i + 1 : word.i + 2].text == "only")]
    own = [word for word in own if not (word.lower_ == "only" and word.i and word.nbor(-1).lower_ == "not")]
    if own or verb.dep_ != "conj" or child_of(verb, "nsubj", "nsubjpass") is not None:
        return own
    if _conjunction(verb) in ("or", "nor"):
        return _verb_group(verb.head)
    if verb.tag_ != verb.head.tag_ or any(child.lower_ == "but" for child in verb.head.children):
        return []
    shared = _verb_group(verb.head)  # "almost fell and screamed" does not say that she almost screamed
    return (
        [word for word in shared if word.dep_ in _VERB_GROUP and word.lower_ != "no"] if _conjunction(verb) else shared
    )


def _negated(verb: Token, group: list[Token]) -> str:
    """A verb of "neither ... nor", to stand alone."""
    auxiliaries = [word.norm_ for word in sorted(group) if word.dep_ in ("aux", "auxpass")]
    if auxiliaries:
        return " ".join([auxiliaries[0], "not", *auxiliaries[1:], verb.lower_])
    if verb.lemma_ == "be":
        return f"{verb.lower_} not"
    finite = verb.head if verb.dep_ == "conj" and verb.tag_ not in ("VBD", "VBZ", "VBP") else verb
    return f"{ {'VBD': 'did', 'VBN': 'did', 'VBZ': 'does'}.get(finite.tag_, 'do') } not {verb.lemma_}"


def _active(verb: Token, group: list[Token], actor: Token) -> str:
    """A passive verb in the active voice and the same tense. The past becomes the perfect, which shares its form."""
    auxiliaries = [word for word in sorted(set(group)) if word.dep_ in ("aux", "auxpass")]
    forms = [word.norm_ for word in auxiliaries]
    limits = [word for word in group if word not in auxiliaries]
    is_not = _is_in_neither_nor(verb) or (bool(limits) and all(word.norm_ in ("not", "never") for word in limits))
    negation = "not" if is_not else _moved(limits)
    is_one = actor.lower_ not in ("me", "you", "us", "them") and actor.tag_ not in ("NNS", "NNPS")
    is_one &= not any(child.lower_ == "and" for child in actor.children)
    tense = auxiliaries[0].tag_ if auxiliaries else "VBD"
    is_perfect = "been" in forms or any(word.lemma_ == "have" for word in auxiliaries)
    if tense == "MD":
        words = [forms[0], negation, *(["have", verb.text] if is_perfect else [verb.lemma_])]
    elif "being" in forms[1:] or "getting" in forms[1:]:
        now = "am" if actor.lower_ == "me" else "is" if is_one else "are"
        words = [now if tense != "VBD" else "were" if now == "are" else "was", negation, _ing(verb)]
    elif is_perfect or tense not in ("VBZ", "VBP"):
        words = ["had" if is_perfect and tense == "VBD" else "has" if is_one else "have", negation, verb.text]
    elif is_not:
        words = ["does" if is_one else "do", negation, verb.lemma_]
    else:
        words = [negation, _third_person(verb.lemma_) if is_one else verb.lemma_]
    return " ".join(filter(None, words))


def _third_person(lemma: str) -> str:
    if lemma == "have":
        return "has"
    return re.sub(r"(?<=[^aeiou])y$", "ie", lemma) + ("es" if re.search("(s|x|z|ch|sh|[^o]o)$", lemma) else "s")


def _ing(verb: Token) -> str:
    stem = verb.lemma_
    if verb.lower_ == f"{stem}{stem[-1]}ed" or re.fullmatch(r"(be|for|up|re)?[^aeiou]+[aeiou][bdgmnpt]", stem):
        return f"{stem}{stem[-1]}ing"
    return re.sub(r"(?<=[^eoy])e$", "", re.sub("ie$", "y", stem)) + "ing"
