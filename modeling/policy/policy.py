"""A policy: rules in plain words, indexed so that the few that bear on a case are found at once."""

import math
import re
import textwrap
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.mhka.rules import MAX_CHARACTERS, RULE_FIELDS, Rule, as_rule, render_rule
from hopsense.modeling.sentence_encoder import embed_texts

Encoder = str | Callable[[Sequence[str]], np.ndarray]  # a sentence encoder's name, or a function that embeds texts

WORD_WEIGHT = 0.5  # of shared words, beside the sentence encoder's cosine
MARGIN = 0.3  # a rule that scores this far under the best is not worth reading
MAX_TOKENS = 128
_KEPT_VECTORS = {"rules": 200_000, "cases": 20_000}  # apart, so that a stream of cases never pushes a policy out
_vectors: dict[str, OrderedDict[tuple[Encoder, str], np.ndarray]] = {kind: OrderedDict() for kind in _KEPT_VECTORS}
_LOCK = threading.Lock()

# Words that say nothing of a rule's subject. Those that permit and forbid are among them, so a reverse is as near.
_EMPTY = """a about all allowed also am an and any anyone are as at banned be been but by can cannot could did do does
don everyone fine for forbidden free from had has have he her his how i if in into is it its may me must my never no not
of ok on one only or our permitted please prohibited s shall she should so t than that the their them there they this to
under up us was we welcome were what when which while who will with would you your"""
_EMPTY_WORDS = frozenset(_EMPTY.split())


@lru_cache(maxsize=50_000)
def content_words(text: str) -> frozenset[str]:
    """A text's words, cut so that "parks", "parked" and "parking" are one.

    The paired model takes the count of shared words as an input, so its stored weights depend on exactly this cut.
    """
    words = (word for word in re.findall(r"[^\W\d_]+", text.casefold()) if word not in _EMPTY_WORDS)
    return frozenset(re.sub(r"(?<=...)(?:(?<=(.))\1)??(?:ing|ed|ies|es|s|e|y)$", "", word) for word in words)


def as_written(given: Any) -> Rule:
    """A caller's rule as a record whose `text` is their own wording, to the letter."""
    if isinstance(given, str):
        given = {"text": given}
    if not isinstance(given, Mapping):
        as_rule(given)  # which says what a rule is
    text, heading = given.get("inference", given.get("text")), given.get("heading") or ""
    rule = {field: given.get(field) or "" for field in RULE_FIELDS}
    if rule["dimension"] or not all(isinstance(value, str) for value in (text, *rule.values())):
        rule = as_rule(given)
        text = render_rule(rule) if rule["inference"] else ""
    else:
        rule["inference"] = text
    if not isinstance(heading, str):
        raise RequestError(f"A rule's heading must be text; got {heading!r:.200}.")
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"A rule has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    return {"text": text, "heading": heading, **rule}


def wording(text: str, heading: str = "") -> str:
    """What the encoders read: no Markdown, and after its heading if that leads into it, as "Staff must not:" does."""
    last = heading.rpartition(" > ")[2].strip()
    gives_verdict = re.search(r"(?i)\b(allowed|permitted|prohibited|forbidden|banned|do's|dos|don.?ts?|never)\b", last)
    if last.endswith((":", ".")) or gives_verdict:
        text = f"{last}{'' if last.endswith((':', '.')) else ':'} {text}"
    text = re.sub(r"\[([^][]*)\]\([^()]*\)", r"\1", text)
    return " ".join(re.sub(r"[*`#]+|(?<!\w)_+|(?<!_)_+(?!\w)", "", text).split()).strip(" .")


@lru_cache(maxsize=50_000)
def passages(text: str, heading: str, width: int) -> tuple[str, ...]:
    """A rule in runs of whole sentences of at most `width` characters. Most rules are one passage."""
    runs = [""]
    for sentence in re.split(r"(?<=[.!?;]) ", wording(text, heading)):
        for part in [sentence] if len(sentence) <= width else textwrap.wrap(sentence, width):
            if len(runs[-1]) + len(part) < width:
                runs[-1] = f"{runs[-1]} {part}".lstrip()
            else:
                runs.append(part)
    return tuple(filter(None, runs))


def vectors(texts: Sequence[str], encoder: Encoder, kind: str) -> np.ndarray:
    """Unit vectors. Each text is embedded once, so an edit to a policy costs only the edited rule."""
    kept = _vectors[kind]
    with _LOCK:
        if new := list(dict.fromkeys(text for text in texts if (encoder, text) not in kept)):
            made = embed_texts(new, encoder, MAX_TOKENS) if isinstance(encoder, str) else encoder(new)
            kept.update(zip([(encoder, text) for text in new], made, strict=True))
        for text in texts:
            kept.move_to_end((encoder, text))
        found = np.array([kept[encoder, text] for text in texts])
        while len(kept) > _KEPT_VECTORS[kind]:
            kept.popitem(last=False)
    return found


@dataclass(frozen=True)
class Choice:
    """A rule that may bear on a case."""

    rule: Rule
    passage: str  # the part of it that is nearest to the case
    closeness: tuple[float, float]  # the passage's cosine with the case, and how many words they share
    is_whole: bool
    score: float = 0.0  # by which it was chosen


class Policy:
    """Rules without the empty and repeated ones, in an order that does not depend on the order given."""

    def __init__(self, rules: Sequence[Any], encoder: Encoder, width: int) -> None:
        if not isinstance(rules, list | tuple):
            raise RequestError(
                f"rules must be a list of texts or rule records; got {rules!r:.200}. hopsense.load_policy reads a file."
            )
        distinct: dict[tuple[str, ...], Rule] = {}
        for rule in map(as_written, rules):
            if parts := passages(rule["text"], rule["heading"], width):
                distinct.setdefault(parts, rule)
        self.encoder = encoder
        self.rules, self._parts = [distinct[parts] for parts in sorted(distinct)], sorted(distinct)
        self.passages = [passage for parts in self._parts for passage in parts]
        self._starts = np.cumsum([0, *map(len, self._parts)])
        self.vectors: np.ndarray | None = None
        holders = defaultdict(list)
        for index, passage in enumerate(self.passages):
            for word in content_words(passage):
                holders[word].append(index)
        self._holders = {word: np.array(indices) for word, indices in holders.items()}
        self._norms = np.sqrt([sum(map(self._weight, sorted(content_words(text)))) or 1.0 for text in self.passages])

    def _weight(self, word: str) -> float:
        """The square of its inverse document frequency."""
        return math.log(1 + len(self.passages) / max(len(self._holders.get(word, ())), 1)) ** 2

    def _shared_words(self, case: str) -> np.ndarray:
        """Each passage's tf-idf cosine with the case."""
        total, words = np.zeros(len(self.passages)), sorted(content_words(case))
        for word in words:
            if word in self._holders:
                total[self._holders[word]] += self._weight(word)
        return total / self._norms / math.sqrt(sum(map(self._weight, words)) or 1.0)

    def find(self, text: str) -> int:
        """The place of the rule that has this text."""
        wanted = wording(text).casefold()
        places = [index for index, rule in enumerate(self.rules) if rule["text"] == text]
        places = places or [i for i, rule in enumerate(self.rules) if wording(rule["text"]).casefold() == wanted]
        if not places:
            raise RequestError(f"The deciding rule {text!r:.200} is not among its row's rules. Give its whole text.")
        return places[0]

    def choose(
        self, cases: Sequence[str], count: int | None, first: int | None = None, margin: float = MARGIN
    ) -> list[Choice]:
        """The rules nearest to any of an input's `cases`, one for each option, with the rule at `first` ahead.

        A `count` of None takes every rule, however far it is.
        """
        if not self.rules:
            return []
        if self.vectors is None:
            self.vectors = vectors(self.passages, self.encoder, "rules")
        # (cases, passages). Not with `@`: on a large policy NumPy's threads would wake, and take cores from torch's.
        cosines = np.einsum("cw,pw->cp", vectors(cases, self.encoder, "cases"), self.vectors)
        scores = (cosines + WORD_WEIGHT * np.array([self._shared_words(case) for case in cases])).max(0)
        best = np.maximum.reduceat(scores, self._starts[:-1])
        near = np.flatnonzero(best >= best.max() - (math.inf if count is None else margin))
        order = near[np.argsort(-best[near], kind="stable")[:count]].tolist()
        if first is not None:
            order = [first, *(index for index in order if index != first)][:count]
        words, chosen = content_words(" ".join(cases)), []
        for index in order:
            start, end = self._starts[index : index + 2]
            place = start + scores[start:end].argmax()
            shared = math.log1p(len(words & content_words(self.passages[place])))
            closeness = round(float(cosines[:, place].max()), 4), round(shared, 4)
            is_whole = bool(end - start == 1)
            chosen.append(Choice(self.rules[index], self.passages[place], closeness, is_whole, float(best[index])))
        return chosen


@lru_cache(maxsize=16)
def _remembered(rules: tuple[Any, ...], encoder: str, width: int) -> Policy:
    return Policy([rule if isinstance(rule, str) else dict(rule) for rule in rules], encoder, width)


def indexed(rules: Any, encoder: str, width: int) -> Policy:
    """A policy that came lately is not indexed again. It is known by its content, so an edit in place is seen."""
    if isinstance(rules, list | tuple):
        with suppress(TypeError, AttributeError):  # what cannot be hashed, or is no rule
            key = tuple(rule if isinstance(rule, str) else tuple(rule.items()) for rule in rules)
            return _remembered(key, encoder, width)
    return Policy(rules, encoder, width)


def embed_ahead(policies: Sequence[Policy], cases: Sequence[Sequence[str]]) -> None:
    """Embed in a few large batches what `choose` would ask for input by input."""
    new = [policy for policy in dict.fromkeys(policies) if policy.vectors is None]
    encoder = policies[0].encoder if policies else ""
    vectors([passage for policy in new for passage in policy.passages], encoder, "rules")
    vectors(
        [text for policy, own in zip(policies, cases, strict=True) if policy.rules for text in own], encoder, "cases"
    )
