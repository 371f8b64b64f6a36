"""The policy model's training rows, made by combining the starter's acts, conditions, limits and wordings.

A wording's `verdicts` give the label on each side of what it says: A is allowed, F forbidden, N not covered, and a dash
is left open. The sides are a duty kept and broken, a condition met and unmet, or an amount under and over the limit.
In the material, brackets mark a verb's object, braces an amount, and a tilde "my" or "her".
"""

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from hopsense.modeling.mhka.policy import content_words
from hopsense.starter import STARTER

HELD_OUT = ("hotel", "nature reserve", "theatre", "farm")
LABELS = {"A": "allowed", "F": "forbidden", "N": "not covered"}
SHARES = {"plain": 24, "saying": 16, "duty": 6, "condition": 12, "people": 3, "exception": 3, "specific": 9}
SHARES |= {"limit": 20, "clock": 2, "hours": 1, "deadline": 2, "notice": 1, "age": 1}
UNCOVERED = 0.1  # rows whose rules are all about something else, for each row that a rule decides

_IRREGULAR = """
be was been, bring brought, build built, buy bought, come came, cut cut, do did done, draw drew drawn, drink drank
drunk, drive drove driven, eat ate eaten, feed fed, fling flung, fly flew flown, freeze froze frozen, get got, give
gave given, go went gone, hang hung, have had, hide hid hidden, hold held, keep kept, lay laid, lead led, leave left,
lend lent, let let, lie lay, light lit, make made, pay paid, put put, read read, refreeze refroze refrozen, resell
resold, resit resat, ride rode ridden, ring rang, run ran run, seek sought, sell sold, send sent, set set, shoot shot,
show showed shown, shut shut, sing sang, sit sat, sleep slept, slit slit, speak spoke spoken, spend spent, spread
spread, stand stood, strike struck, sublet sublet, sweep swept, swim swam, take took taken, tear tore, tell told,
throw threw thrown, wear wore worn, write wrote written, blow blew blown, overdraw overdrew overdrawn, withdraw
withdrew withdrawn
"""
_PAST = {forms[0]: forms[1:] for forms in map(str.split, _IRREGULAR.split(","))}
_NAMES = {"her": ["Ana", "Mei", "Ruth", "Priya", "Zara", "Ingrid"], "his": ["Tom", "Omar", "Luca", "Kofi", "Mr Diaz"]}
_WHO = ["visitors", "members", "you", "people", "users", "all persons", "customers", "staff", "guests"]
_UNITS = {
    "money": ["${}", "${}", "£{}", "€{}", "{} dollars"],
    "share": ["{}%", "{} percent"],
    "mass": ["{} kg", "{} pounds"],
    "length": ["{} metres", "{} feet"],
    "small length": ["{} cm", "{} inches"],
    "distance": ["{} miles", "{} km"],
    "volume": ["{} ml"],
    "speed": ["{} mph", "{} km/h"],
    "data": ["{} MB", "{} GB"],
    "minutes": ["{} minutes"],
    "hours": ["{} hours"],
    "days": ["{} days", "{} weeks", "{} nights"],
}

Item = dict[str, str]


@cache
def material(name: str) -> list[Item]:
    with (STARTER / f"policy_{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def inflect(phrase: str, form: str) -> str:
    """A verb phrase with its verb as "s", "ing", "past" or "done"."""
    verb, space, rest = phrase.partition(" ")
    doubles = re.fullmatch(r"(sub|re)?(qu|[^aeiou])*[aeiou][^aeiouwxy]", verb)
    stem = verb + verb[-1] if doubles else re.sub(r"(?<=.[^e])e$", "", verb)
    if form == "s":
        regular = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "e" * bool(re.search(r"(s|sh|ch|x|o)$", verb)) + "s"
        verb = {"be": "is", "have": "has"}.get(verb, regular)
    elif form == "ing":
        verb = re.sub(r"ie$", "y", verb) + "ing" if verb.endswith("ie") else stem + "ing"
    else:
        verb = _PAST.get(verb, [re.sub(r"(?<=[^aeiou])y$", "i", stem) + "ed"])[0 if form == "past" else -1]
    return verb + space + rest


def _be(thing: str) -> str:
    head = re.split(r" (?:in|on|from|at|to|for|of|under|near) ", thing)[0]
    return "are" if re.search(r"([^s]s|feet|children)$", head) and not re.match(r"\w+ing ", head) else "is"


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "." * (text[-1] not in "?.")


@dataclass
class Writer:
    rng: random.Random

    def pick(self, choices: str) -> str:
        return self.rng.choice(choices.split("|"))

    def case(self, phrase: str, subject: str = "") -> str:
        owner = self.rng.choice(list(_NAMES))
        if self.rng.random() < 0.1:
            phrase += f" {self._padding('aside')}"
        third = subject or self.rng.choice(_NAMES[owner])
        forms = [(f"{third} {inflect(phrase, form)}", owner) for form in ("s", "s", "past")]
        if not subject:
            forms += [(f"I {inflect(phrase, 'past')}", "my")] * 2
            forms += [(self.pick(f"Can I {phrase}?|I want to {phrase}|I am {inflect(phrase, 'ing')}"), "my")]
        text, owner = self.rng.choice(forms)
        return _sentence(text.replace("~", owner))

    def rule(self, kind: str, verdicts: str, item: Item, **slots: str) -> str:
        """One of the wordings for which the item has all the parts."""
        act = item.get("act", "")
        plain = re.sub(r"[][]", "", act)
        slots |= {"who": self.rng.choice(_WHO), "do": plain, "doing": plain and inflect(plain, "ing")}
        slots["thing"] = item.get("thing") or slots["doing"]
        slots["be"] = _be(slots["thing"])
        if parts := re.fullmatch(r"(.*) \[(.*)\](.*)", act):
            slots |= {"object": parts[2], "are": _be(parts[2]), "done": inflect(parts[1], "done") + parts[3]}
        fitting = [
            row["wording"]
            for row in material("wordings")
            if (row["kind"], row["verdicts"]) == (kind, verdicts)
            and all(slots.get(name) for name in re.findall(r"{(\w+)", row["wording"]))
        ]
        text = re.sub(
            r"{(\w+):?([^}]*)}",
            lambda slot: slots[slot[1]].replace("{}", f"{slot[2]} {slots.get('amount')}"),
            self.rng.choice(fitting),
        )
        if self.rng.random() < 0.06:
            text = f"{self._padding('opening')} {text[0].lower()}{text[1:]}"
        elif self.rng.random() < 0.06:
            text += self._padding("closing")
        return _sentence(text)

    def _padding(self, kind: str) -> str:
        return self.rng.choice([row["wording"] for row in material("wordings") if row["kind"] == kind])

    def deed(self, item: Item) -> str:
        """Mostly in other words than the rule's."""
        return re.sub(r"[][]", "", item["act"]) if self.rng.random() < 0.12 else self.pick(item["cases"])

    def sides(self, kind: str, item: Item) -> tuple[dict[str, str], list[str]]:
        """What a rule of this kind says beyond the act, and a case on each side of it."""
        rng, limit = self.rng, self.rng.choice([3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 40, 50, 75, 100, 250])
        numbers = rng.randint(2, limit - 1), rng.randint(limit + 1, 3 * limit)
        if kind == "duty":
            return {}, [self.case(item["kept"]), self.case(item["broken"])]
        if kind == "deadline":
            unit, delay = self.pick("hours|days|minutes"), self.pick("after {} {}|{} {} later")
            cases = [self.case(f"{item['kept']} {delay.format(number, unit)}") for number in numbers]
            return {"amount": f"{limit} {unit}"}, cases
        if kind == "limit":
            nouns = [f"{{}} {noun}" for noun in item["unit"].split(":")]
            unit = rng.choice(_UNITS.get(item["unit"], nouns[:1]))
            own = unit if item["unit"] in _UNITS else rng.choice(nouns)
            return {"amount": unit.format(limit)}, [self.case(self.deed(item).format(own.format(n))) for n in numbers]
        deed = self.deed(item)
        if kind == "exception":
            return {"special": item["special"]}, [self.case(item["special_case"]), self.case(self.pick(item["cases"]))]
        if kind == "condition":
            condition = rng.choice(material("conditions"))
            return condition, [self.case(f"{deed} {self.pick(condition[side])}") for side in ("met", "unmet")]
        if kind == "people":
            people = rng.choice(material("people"))
            return people, [self.case(deed, self.pick(people[side])) for side in ("met", "unmet")]
        if kind == "age":
            age, person = rng.choice([12, 16, 18, 21]), self.pick("a {}-year-old|Sam, who is {},|a guest aged {}")
            return {"amount": str(age)}, [self.case(deed, person.format(age + step)) for step in (-3, 4)]
        if kind == "notice":
            ahead = self.pick("having asked {} days before|after applying {} days ahead")
            return {"amount": f"{limit} days"}, [self.case(f"{deed} {ahead.format(number)}") for number in numbers]
        hour = rng.randint(3, 9)
        amount = f"{hour} pm" if kind == "clock" else f"{rng.randint(7, 11)} am and {hour} pm"
        return {"amount": amount}, [self.case(f"{deed} at {hour + step} pm") for step in (-1, 2)]

    def rows(self, kind: str, item: Item) -> Iterator[dict[str, Any]]:
        """A case under a rule and under its reverse."""
        if kind == "plain":
            for verdict in "AF":
                deed = item["special_case"] if item["special"] and self.rng.random() < 0.2 else self.deed(item)
                yield _row(self.case(deed), verdict, self.rule(kind, verdict, item))
        elif kind == "saying":  # a rule and its reverse, written out, that permit or forbid without saying so
            verdict = self.rng.choice([verdict for verdict in "AF" if item[LABELS[verdict]]])
            yield _row(self.pick(item[LABELS[verdict]]), verdict, item["rule"])
            yield _row(self.pick(item[LABELS[verdict]]), "AF".replace(verdict, ""), item["reverse"])
        elif kind == "specific":  # it beats the general rule where it applies, and only there
            for own, other in "AF", "FA":
                general = self.rule("plain", other, item)
                specific = self.rule("plain", own, {"thing": item["special"]})
                if self.rng.random() < 0.6:
                    yield _row(self.case(item["special_case"]), own, specific, general)
                else:
                    yield _row(self.case(self.pick(item["cases"])), other, general, specific)
        else:
            slots, cases = self.sides(kind, item)
            side = self.rng.randrange(2)
            known = [row["verdicts"] for row in material("wordings") if row["kind"] == kind]
            first = self.rng.choice([verdicts for verdicts in known if verdicts[side] != "-"])
            reverse = self.rng.choice([verdicts for verdicts in known if verdicts[side] not in ("-", first[side])])
            for verdicts in first, reverse:
                yield _row(cases[side], verdicts[side], self.rule(kind, verdicts, item, **slots))


def _row(case: str, verdict: str, *rules: str) -> dict[str, Any]:
    return {"text": case, "rules": list(rules), "deciding_rule": rules[0] * (verdict != "N"), "label": LABELS[verdict]}


def _subject(item: Item) -> frozenset[str]:
    return content_words(item.get("act") or item["rule"])


def _items(kind: str, held_out: bool) -> list[Item]:
    items = material({"duty": "duties", "deadline": "duties", "limit": "limits", "saying": "sayings"}.get(kind, "acts"))
    items = [item for item in items if (item["field"] in HELD_OUT) == held_out]
    return [item for item in items if kind not in ("specific", "exception") or item["special"]]


def policy_rows(count: int, held_out: bool = False, seed: int = 0) -> list[dict[str, Any]]:
    """About `count` rows, from the fields for training or from those that are held out."""
    writer, made = Writer(rng := random.Random(seed)), []
    for kind, share in SHARES.items():
        items = _items(kind, held_out)
        rng.shuffle(items)
        for index in range(round(count / (1 + UNCOVERED) / 2 * share / sum(SHARES.values()))):
            item = items[index % len(items)]
            made += [(item, row) for row in writer.rows(kind, item)]
    by_field = defaultdict(list)
    for item, row in made:
        by_field[item["field"]].append((item, row["rules"][0]))

    def others(item: Item, most: int) -> list[str]:
        """Rules of the same field that are about something else."""
        rules = [rule for other, rule in by_field[item["field"]] if not _subject(other) & _subject(item)]
        return rng.sample(rules, min(most, len(rules)))

    uncovered = [(item, row["text"]) for item, row in rng.sample(made, round(UNCOVERED * len(made)))]
    rows = [_row(case, "N", *rules) for item, case in uncovered if (rules := others(item, 8))]
    for item, row in made:
        is_crowded = len(row["rules"]) == 1 and (held_out or rng.random() < 0.5)
        rows.append(row | {"rules": row["rules"] + others(item, 8 * is_crowded)})
    rng.shuffle(rows)
    return rows
