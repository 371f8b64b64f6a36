"""A number as people write it in a sentence: 1,500, 12,50, 2k, 3 million or one hundred and five."""

import re

from hopsense.modeling.graph.values import read_number

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_FACTORS = {"dozen": 12, "hundred": 100, "k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9}

_PART = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})\b"
_GROUP = rf"(?:(?:a|{_PART})[ -](?:dozen|hundred)\b(?:(?: and)?[ -]{_PART})?|{_PART})"
_SCALE = r"[ -](?:thousand|million|billion)\b"
NUMBER_WORDS = rf"(?:a(?={_SCALE})|{_GROUP})(?:{_SCALE}(?:(?: and)? {_GROUP})?)*"  # A pattern for finding them.


def parse_number(text: str) -> float | None:
    """The value of a text that is one number, in digits or in English words. Any other text gives None."""
    text = text.lower()
    if digits := re.fullmatch(rf"(-?)(?:0+(?=\d))?([\d.,]+) ?({'|'.join(_FACTORS)})?", text):
        number = read_number(digits[1] + digits[2], ".") or read_number(digits[1] + digits[2], ",")
        return number.value * _FACTORS.get(digits[3], 1) if number else None
    if not re.fullmatch(NUMBER_WORDS, text):
        return None
    total = group = 0.0
    for word in re.split("[ -]", text):
        group = (group or 1) * _FACTORS[word] if word in _FACTORS else group + _VALUES.get(word, 0)
        if _FACTORS.get(word, 0) >= 1000:
            total, group = total + group, 0
    return total + group
