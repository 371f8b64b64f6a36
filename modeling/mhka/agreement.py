"""Whether a subject takes a plural verb, from its words alone: a rule's subject may have been typed, and not parsed."""

import re
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PLURALS = _words(
    """you we they these those both many several few others people police cattle mice geese feet teeth oxen men women
    children grandchildren folk alumni"""
)
_SINGULARS = _words(
    """this his hers its yours ours theirs news gas lens canvas atlas chaos cosmos series species christmas thanks
    physics mathematics economics politics ethics diabetes measles"""
)
_COUNTS = _words("two three four five six seven eight nine ten twelve twenty hundred thousand both many several few")
_SHARES = _words("all most some half none lot lots plenty rest majority couple any")  # "most of the kids" are the kids
_DETERMINERS = _words("the these those all some most no my your his her our their")
# A capital hides whether a word is a name, as James is. These are not.
_COMMON = re.compile(
    r"(.+(?:ent|ant|ist|ee|ian|or|tion|ment|ing)|(?:teach|work|custom|us|memb|manag|driv|play|own|passeng|read)er"
    r"|twin|kid|boy|girl|guest|friend|dog|cat|bird|animal|pet|familie|babie|nurse|pupil|sister|brother)s"
)
_PERSONS = re.compile(r"\w{3,}(?:[sel]men|ermen|women|people|children)")
_AFTER_THE_HEAD = re.compile(r"(?i) (?:of|in|on|at|from|with|without|for|to|by|near|under|behind|like|who|which|that) ")


@lru_cache(maxsize=10_000)
def is_plural(subject: str) -> bool:
    head, *rest = _AFTER_THE_HEAD.split(" ".join(subject.split()), maxsplit=1)
    words, lower = head.split() or [""], head.lower().split() or [""]
    if lower[0] in ("each", "every"):
        return False
    if "and" in lower[1:-1]:
        return True
    if rest and lower[-1] in _SHARES:
        return rest[0].lower() in ("us", "them") or is_plural(rest[0])
    last = lower[-1]
    if last in _PLURALS or last in _COUNTS or lower[0] in _COUNTS or _PERSONS.fullmatch(last):
        return True
    if lower[0] in ("a", "an", "one", "this", "that") and lower[1:2] != ["few"]:
        return False
    if last in _SINGULARS or not re.fullmatch(r"[\w-]+[^su'’i]s|menus|taxis|skis", last):
        return False
    if words[-1][0].isupper():  # "the Smiths", but not "my friend James"
        return (len(words) == 2 and lower[0] in _DETERMINERS) or (len(words) == 1 and bool(_COMMON.fullmatch(last)))
    return True
