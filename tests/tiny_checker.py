"""A stand-in for the reader behind `check`, which goes by words alone, so that tests of all else need no download."""

import re

from hopsense.modeling.policy.checker import Checker
from hopsense.modeling.policy.conditions import STATES, Condition
from hopsense.modeling.policy.policy import content_words
from hopsense.modeling.policy.reader import VERDICTS, Reading


def sure_of(name, names):
    return {each: float(each == name) for each in names}


class WordReader:
    """A provision bears if it shares a word with the case. It forbids if it says "not", or if a limit is passed.

    Its conditions follow "if", and are parted by "and". One is met if the case has its last word, unless after "no".
    """

    def read(self, pairs):
        return [self._reading(*pair) for pair in pairs]

    def _reading(self, provision, case):
        main, _, rest = provision.partition(" if ")
        texts = [text.strip(".") for text in rest.split(" and ") if text]
        lasts = [text.split()[-1] for text in texts]
        states = ["broken" if f"no {word}" in case else "met" if word in case else "open" for word in lasts]
        conditions = tuple(
            Condition(text, "needed", sure_of(state, STATES)) for text, state in zip(texts, states, strict=True)
        )
        forbids = re.search(r"(?i)\bnot\b", main) or "is more than" in case or "broken" in states
        verdict = "forbidden" if forbids else "depends" if "open" in states else "allowed"
        return Reading(
            9.0 if content_words(main) & content_words(case) else -9.0, sure_of(verdict, VERDICTS), conditions
        )


def stand_in(monkeypatch, sentence_encoder):
    """Have `Checker.from_pretrained` give a checker with this reader."""
    checker = Checker(WordReader(), str(sentence_encoder))
    monkeypatch.setattr(Checker, "from_pretrained", lambda folder=None: checker)
    return checker
