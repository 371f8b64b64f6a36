"""Limits in money, time, size or count. Encoders compare numbers badly, so code does, and tells them in words.

Under "Meals may cost up to $50", the case "I spent $62 on lunch" is read as "I spent more than $50 on lunch".
"""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}
_FACTORS = {"dozen": 12, "hundred": 100, "thousand": 1e3, "k": 1e3, "million": 1e6}
_TIMES = {"once": 1, "twice": 2}

# For each kind of amount, the names of each unit and its size. Currencies are kinds apart: no rate is assumed.
_KINDS: dict[str, dict[str, float]] = {
    "dollars": {"$ usd dollar buck": 1, "cent": 0.01},
    "euros": {"€ eur euro": 1},
    "sterling": {"£ gbp quid": 1, "pence": 0.01},
    "yen": {"¥ jpy yen": 1},
    "rupees": {"₹ inr rupee": 1},
    "francs": {"chf franc": 1},
    "time": {"second sec": 1 / 3600, "minute min": 1 / 60, "hour hr h": 1, "day night": 24, "week": 168}
    | {"fortnight": 336, "month": 730, "year yr": 8760},
    "length": {"mm millimetre millimeter": 0.001, "cm centimetre centimeter": 0.01, "m metre meter": 1}
    | {"km kilometre kilometer": 1000, "inch inches": 0.0254, "ft foot feet": 0.3048, "yard": 0.9144, "mile": 1609.344},
    "mass": {"mg milligram": 1e-6, "g gram": 0.001, "kg kilo kilogram": 1, "tonne ton": 1000}
    | {"oz ounce": 0.028349523125, "lb pound": 0.45359237},
    "volume": {"ml millilitre milliliter": 0.001, "cl": 0.01, "l litre liter": 1, "gallon": 3.785411784},
    "speed": {"km/h kph": 1, "mph": 1.609344, "knot": 1.852},
    "data": {"kb kilobyte": 0.001, "mb megabyte": 1, "gb gigabyte": 1e3, "tb terabyte": 1e6},
    "share": {"% percent": 1},
}
_UNITS = {
    name: (kind, size) for kind, units in _KINDS.items() for names, size in units.items() for name in names.split()
}

_WORD = "|".join(sorted(_VALUES, key=len, reverse=True))
_FACTOR = "dozen|hundred|thousand|million"
_DIGITS = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:[.,]\d+)?"
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_AMOUNT = re.compile(
    rf"""(?<![\w.,:/])(?:
      (?P<hour>[01]?\d|2[0-3]|{_WORD})
        (?:(?:[:.](?P<minute>[0-5]\d))?\ ?(?:(?P<half>[ap])(?:\.m\.|\.?m\b)|(?:o'clock\ )?(?:in\ the|at)\ (?P<part>
           morning|afternoon|evening|night)\b) | :(?P<minute24>[0-5]\d)\b)
    | (?P<named>noon|midday|midnight)\b
    | (?<!at\ )(?P<times>once|twice)\b(?=\ (?:an?|per|each|every|in|this|that|last|daily|today)\b|[.,;]|$)
    | (?P<sign>[$€£¥₹]\ ?|(?:usd|eur|gbp|chf|jpy|inr)\ ?)?
      (?P<number>(?:{_DIGITS})(?:k\b|\ (?:{_FACTOR})\b)?
        | (?:{_WORD}|a(?=\ (?:{_FACTOR})\b))\b(?:[\ -](?:{_FACTOR})\b(?:\ and(?=\ (?:{_WORD})\b))?|[\ -](?:{_WORD})\b)*
        | a\ single\b | (?:half\ )?an?(?=\ (?:minute|hour|day|week|fortnight|month|year|mile|kilo)\b))
      (?P<plus_half>\ and\ a\ half)?
      (?:[\ -]?(?:(?:business|working|calendar|consecutive|full|whole)\ )?(?P<unit>{_UNIT})s?(?![\w/])
        (?P<half_more>\ and\ a\ half)? | (?![\w:/]))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# The words before or after a limit that say on which side of it the limit itself falls.
_FROM = r"at least|minimum(?: \w+){0,3}|(?:less|fewer|shorter|smaller|lower|younger) than|under|below|before|from"
_UP_TO = r"up to|at most|max(?:imum)?(?: \w+){0,3}|\w+ than|over|above|beyond|exceed\w*|within|after|past|until|by"
_UP_TO += r"|as \w+ as|(?:limit|cap)\w*(?: \w+){0,4}|between|only"
_OPENS = re.compile(rf"\b(?:(?P<starts>{_FROM})|{_UP_TO}):? (?:the )?(?:age of |age )?$", re.IGNORECASE)
_CLOSES = re.compile(
    r"(?: \w+){0,3}? (?:(?:or|and) (?:(?P<starts>more|over|above|older|longer|later|up)|less|fewer|under|younger)"
    r"|at most|max\w*|each|per)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(r"\b(?:(?:about|around|roughly|exactly|just|only|some) )+$", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:\b(?:room|gate|floor|level|number|no\.|rule|section|page|form|line|route|platform|the|no|any|which) |#)$",
    re.IGNORECASE,
)
_JOINS = re.compile(r" ?(?:and|to|until|till|[-\u2013]) ?")


@dataclass(frozen=True)
class Amount:
    kind: str  # a key of _KINDS, "clock" or "count"
    value: float  # in the kind's own unit
    start: int
    end: int
    counted: frozenset[str] = frozenset()  # the words after a count
    pounds: float | None = None  # the value, if it could be money as well as weight


def _number(text: str) -> float:
    if digits := re.match(_DIGITS, text):
        is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", digits[0])
        return float(digits[0].replace(",", "" if is_grouped else ".")) * _FACTORS.get(text[digits.end() :].strip(), 1)
    total = group = 0.0
    for word in re.split(r"[ -]", text):
        if word in ("thousand", "million"):
            total, group = total + (group or 1) * _FACTORS[word], 0
        else:
            group = (group or 1) * _FACTORS[word] if word in _FACTORS else group + _VALUES.get(word, 0)
    return 0.5 if text.startswith("half") else total + group or float(text != "zero")


def _clock(found: dict[str, str]) -> float:
    if found["named"]:
        return 24 if found["named"] == "midnight" else 12
    hour = _number(found["hour"])
    if found["half"] or found["part"]:
        is_early = found["half"] == "a" or found["part"] == "morning" or (found["part"] == "night" and hour % 12 < 5)
        hour = hour % 12 + 12 * (not is_early)
    return hour + int(found["minute"] or found["minute24"] or 0) / 60


@lru_cache(maxsize=4096)
def find_amounts(text: str) -> tuple[Amount, ...]:
    amounts: list[Amount] = []
    for match in _AMOUNT.finditer(text):
        found = {name: (part or "").lower().strip() for name, part in match.groupdict().items()}
        before, (start, end) = text[max(match.start() - 40, 0) : match.start()], match.span()
        if found["hour"] or found["named"]:
            amounts.append(Amount("clock", _clock(found), start, end))
        elif found["times"]:
            amounts.append(Amount("count", _TIMES[found["times"]], start, end, frozenset({"time"})))
        elif (
            found["number"] in ("a", "an") and amounts and not re.search(r"(?i)\b(for|than|within|after|to) $", before)
        ):
            continue  # a rate, as in "200 pages a month"
        elif unit := found["sign"] or found["unit"]:
            kind, size = _UNITS[unit]
            value = _number(found["number"]) + 0.5 * bool(found["plus_half"] or found["half_more"])
            last = amounts[-1] if amounts else None
            if last and last.kind == kind and text[last.end : start] == " ":  # "1 hour 30 minutes"
                amounts[-1] = replace(last, value=last.value + value * size, end=end)
            else:
                amounts.append(Amount(kind, value * size, start, end, pounds=value if unit == "pound" else None))
        elif not _LABEL.search(before) and not re.match(r" (of|another)\b", text[end:]):
            counted = frozenset(word.rstrip("s") for word in re.findall(r"[a-z]{4,}", text[end:].lower()[:24])[:2])
            amounts.append(Amount("count", _number(found["number"]), start, end, counted))
    return tuple(amounts)


def _is_limit(limit: Amount, rule: str) -> bool:
    return bool(_OPENS.search(rule[: limit.start][-60:]) or _CLOSES.match(rule[limit.end :]))


def _comparable(amount: Amount, limit: Amount) -> tuple[float, float] | None:
    """The two values in one unit. A bare number can be an age in years, and pounds can be money."""
    if amount.kind == limit.kind:
        return amount.value, limit.value
    if "sterling" in (amount.kind, limit.kind) and (amount.pounds or limit.pounds):
        return amount.pounds or amount.value, limit.pounds or limit.value
    if {amount.kind, limit.kind} == {"time", "count"}:
        time, count = (amount, limit) if amount.kind == "time" else (limit, amount)
        if time.value % 8760 == 0 and (count is limit or not count.counted):
            return (time.value / 8760, count.value) if time is amount else (count.value, time.value / 8760)
    return None


def _side(value: float, bound: float, limit: Amount, rule: str) -> str:
    if limit.kind == "clock":
        bound = bound or 24
        value += 24 * (value < 5 and bound >= 17)  # 1 am is after 10 pm
    is_above = value > bound
    if math.isclose(value, bound, rel_tol=0.015 if limit.kind == "time" and bound >= 720 > value - 24 else 1e-9):
        opens, closes = _OPENS.search(rule[: limit.start][-60:]), _CLOSES.match(rule[limit.end :])
        is_above = any(cue and cue["starts"] for cue in (opens, closes))
    return (("less than", "more than"), ("before", "after"))[limit.kind == "clock"][is_above]


def _in_words(amount: Amount, limits: list[Amount], rule: str) -> str:
    pairs = [(limit, values) for limit in limits if (values := _comparable(amount, limit))]
    if len(pairs) == 2 and _JOINS.fullmatch(rule[pairs[0][0].end : pairs[1][0].start]):
        (first, (value, low)), (second, (_, high)) = pairs
        is_inside = low <= value <= high if low <= high else not high < value < low  # hours that span midnight
        ends = f"{rule[first.start : first.end]} and {rule[second.start : second.end]}"
        return f"{'' if is_inside else 'not '}between {ends}"
    said = (f"{_side(*values, limit, rule)} {rule[limit.start : limit.end]}" for limit, values in pairs[:3])
    return " and ".join(dict.fromkeys(said))


def compared(case: str, rule: str) -> str:
    """The case, with each amount that the rule sets a limit on replaced by the side of the limit that it lies on."""
    if not (limits := find_amounts(rule)):
        return case
    amounts = find_amounts(case)
    counts = [limit for limit in limits if limit.kind == "count"]
    named = [amount for amount in amounts if any(amount.counted & limit.counted for limit in counts)]
    # "A day" and a bare number are limits only where the wording makes them so.
    clear = [
        limit
        for limit, following in zip(limits, [*limits[1:], None], strict=True)
        if _is_limit(limit, rule)
        or (limit.kind != "count" and not re.match(r"(?i)an? ", rule[limit.start :]))
        or any(limit.counted & amount.counted for amount in named)
        or any(_JOINS.fullmatch(rule[other.end : limit.start]) for other in limits if other.end < limit.start)
        or (following and _JOINS.fullmatch(rule[limit.end : following.start]))
    ]
    for amount in reversed(amounts):
        own = clear
        if amount.kind == "count" and named:  # counts of the same thing go together, and others are left alone
            own = [limit for limit in clear if limit.counted & amount.counted]
        if words := _in_words(amount, own, rule):
            before = _HEDGE.sub("", case[: amount.start])
            before = re.sub(r"(?i)\bat $", "", before) if amount.kind == "clock" else before
            case = before + words + case[amount.end :]
    return case
