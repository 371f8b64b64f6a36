"""Examples from model-written text: single rules, whole handbooks, and the quickstart's rules with their reverses.

In `rules.txt` and `handbooks.txt`, a line's first word says what it holds, and ` | ` parts its cases.

| first word | the rest of the line |
|---|---|
| `!`, `#` | a handbook's title; a heading |
| `=` | a rule, whose conditions are marked as `{+needed}`, `{-a bar}` or `{/an alternative}` |
| `ask` | cases that settle none of the conditions |
| `1`, `2`, `3` | facts that meet that condition, then ` // `, then facts that break it |
| `y`, `n`, `?`, one for each condition | cases in which it is met, broken or open |
| `A`, `F`, `D`, `U` | cases that are allowed, are forbidden, depend, or are unrelated |
| `I` | questions that the rule answers |
| `N` | cases that the whole handbook does not cover |
| `~` | a neighbouring sentence that decides nothing |
"""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from hopsense.datasets_scripts.files.tables import read_table
from hopsense.modeling.policy.conditions import STATES
from hopsense.modeling.policy.findings import combined
from hopsense.modeling.policy.provisions import REFERS_BACK, Provision, together
from hopsense.train.checker.examples import Choice, Example, Span, reading, unrelated

Embed = Callable[[list[str]], np.ndarray]

_RUN = 24  # sentences, among which the chooser must find a case's own
_MARK = re.compile(r"\{([-+/])(.*?)\}")
_ROLES = {"+": "needed", "-": "bar", "/": "alternative"}
_STATES = {"y": "met", "n": "broken", "?": "open"}
_VERDICTS = {"A": "allowed", "F": "forbidden", "D": "depends", "I": None}
_FLIPPED = {"allowed": "forbidden", "forbidden": "allowed"}
_ASIDES = ["Quick question.", "Thanks in advance!", "I'm on the design team.", "Sorry if this is obvious."]
_ASIDES += ["It's been a hectic week.", "Hi there.", "I couldn't find this in the handbook.", "I live near the coast."]


def rule_examples(rng: random.Random) -> Iterator[Example]:
    """Each rule with its own cases, and with cases that are put together from its facts."""
    heading, rules, cases = "", [], []
    for lines in _blocks("rules.txt"):
        heading = dict(lines).get("#", heading)
        rule = f"{heading}: " * (" > " in heading or rng.random() < 0.7) + dict(lines)["="]
        rules.append((heading, _unmarked(rule)[0]))
        for example in block_examples(rule, lines, rng):
            yield example
            if example.verdict:
                cases.append((heading, example.case))
    for heading, case in rng.sample(cases, len(cases) // 10):
        yield unrelated(rng.choice([rule for other, rule in rules if other[:4] != heading[:4]]), case)


def handbook_examples(embed: Embed, rng: random.Random) -> Iterator[Example]:
    """Each case with its own sentence, and with the others of its handbook that `check` would find near it."""
    for lines in _blocks("handbooks.txt"):
        heading, before, texts, own = "", "", list[Provision](), list[tuple[int | None, Example]]()
        for key, rest in lines[1:]:
            if key == "#":
                heading = rest
            elif key == "=":
                marked = f"{heading}: {f'{before} ' * bool(REFERS_BACK.match(rest))}{rest}"
                before = _unmarked(rest)[0]
                texts.append(Provision(f"{heading}: ", _unmarked(marked)[0].removeprefix(f"{heading}: ")))
            elif key == "N":
                own += [(None, unrelated("", case)) for case in rest.split(" | ")]
            else:
                own += [(len(texts) - 1, example) for example in block_examples(marked, [[key, rest]], rng)]
        yield from (example for place, example in own if place is not None)
        deciders = {place for place, example in own if example.verdict}
        nearness = embed([example.case for _, example in own]) @ embed([text.body for text in texts]).T
        for (place, example), near in zip(own, nearness, strict=True):
            beside = set[int]() if place is None else {place - 1, place + 1} & deciders  # These may bear a little.
            others = [other for other in np.argsort(-near).tolist() if other != place]
            others = [other for other in others if place is None or texts[place].body not in texts[other].body]
            for other, chance in zip(others, (0.8, 0.4, 0.2, 0.1), strict=False):
                if rng.random() < chance * (2 if place is None else 1):
                    yield unrelated(together([texts[other]]), example.case, 0.2 * (other in beside))
            if place is not None and example.verdict and rng.random() < 0.2:
                places = sorted([place, rng.choice([*others[:2], *beside])])
                yield reading(together([texts[each] for each in places]), example.case, example.verdict)
        deeds = [(place, example) for place, example in own if place is not None and example.verdict]
        for (one, first), (other, second) in (rng.sample(deeds, 2) for _ in range(len(deeds) // 9)):
            if abs(one - other) > 1 and first.verdict == "allowed":  # Of two deeds, the other one then decides.
                case = " ".join(rng.sample([first.case, second.case], 2))
                yield reading(together([texts[each] for each in sorted([one, other])]), case, second.verdict)
                place, example = rng.choice([(one, first), (other, second)])
                yield reading(together([texts[place]]), case, example.verdict)


def choices(reverses: Path, rng: random.Random) -> list[Choice]:
    """Runs of neighbouring sentences, from the handbooks and from the quickstart's rules, each with its cases."""
    rules: list[tuple[str, list[str]]] = []
    for key, rest in (line for lines in _blocks("handbooks.txt") for line in lines):
        if key == "=":
            rules.append((_unmarked(rest)[0], []))
        elif key not in "!#N":
            rules[-1][1].extend(rest.split(" | "))
    for rule in (row.values for row in read_table(reverses, ["rule", "reverse", *_FLIPPED])):
        cases = [case for label in _FLIPPED for case in rule[label].split("|") if case]
        rules.append((rule[rng.choice(["rule", "reverse"])], [rng.choice(cases)]))
    runs = [rules[start : start + _RUN] for start in range(rng.randrange(_RUN), len(rules) - _RUN // 2, _RUN)]
    return [
        Choice([text for text, _ in run], {case: place for place, (_, own) in enumerate(run) for case in own})
        for run in rng.sample(runs, len(runs))
    ]


def _blocks(name: str) -> Iterator[list[list[str]]]:
    for block in Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n\n")[1:]:
        yield [line.split(" ", 1) for line in block.splitlines()]


def _unmarked(rule: str) -> tuple[str, list[Span]]:
    spans: list[Span] = []
    while mark := _MARK.search(rule):
        spans.append(Span(mark.start(), mark.start() + len(mark[2]), _ROLES[mark[1]]))
        rule = rule[: mark.start()] + mark[2] + rule[mark.end() :]
    return rule, spans


def block_examples(marked: str, lines: list[list[str]], rng: random.Random) -> Iterator[Example]:
    """A rule with the lines below it, each as its first word and the rest."""
    rule, spans = _unmarked(marked)
    cases = [(key, case) for key, rest in lines if key not in "#=~123" for case in rest.split(" | ")]
    facts = [[side.split(" | ") for side in rest.split(" // ")] for key, rest in lines if key.isdigit()]
    asks = [case for key, case in cases if key == "ask"]
    cases = [("?" * len(spans) if key == "ask" else key, case) for key, case in cases]
    base = "".join("y" if span.role == "needed" else "n" for span in spans)
    keys = [base]  # with no alternative met, and all else well; then with one condition changed
    for place, state in enumerate(base):
        keys += [base[:place] + other + base[place + 1 :] for other in "yn?" if other != state]
    for key in [base, *rng.sample(keys, min(2, len(keys)))] if facts else ():
        parts = [rng.choice(sides["yn".index(state)]) for sides, state in zip(facts, key, strict=True) if state != "?"]
        parts.insert(rng.choice([0, len(parts)]), rng.choice(asks))
        cases.append((key, " ".join(parts)))
    for key, case in dict.fromkeys(cases):
        case = f"{rng.choice(_ASIDES)} {case}" if rng.random() < 0.1 else case
        if key == "U":
            yield unrelated(rule, case)
            continue
        for neighbour in (rest for first, rest in lines if first == "~" and rng.random() < 0.5):
            yield unrelated(neighbour, case)
        if key in _VERDICTS:
            yield reading(rule, case, _VERDICTS[key], spans)
            continue
        states = [{state: float(state == _STATES[letter]) for state in STATES} for letter in key]
        verdicts = combined([span.role or "" for span in spans], states)
        judged = [span._replace(state=_STATES[letter]) for span, letter in zip(spans, key, strict=True)]
        yield reading(rule, case, max(verdicts, key=verdicts.__getitem__), judged)


def reversed_examples(path: Path, embed: Embed, rng: random.Random) -> Iterator[Example]:
    """Each case under its rule and under the reverse, which teaches the reader to read the rule.

    A near rule of its field comes as unrelated. A specific rule also comes together with the one that it overrides.
    """
    rules = [row.values for row in read_table(path, ["field", "rule", "reverse", *_FLIPPED, "overrides"])]
    cases = [
        (place, label, case)
        for place, rule in enumerate(rules)
        for label in _FLIPPED
        for case in rule[label].split("|")[: 1 + (rng.random() < 0.55)]
        if case
    ]
    nearness = embed([case for *_, case in cases]) @ embed([rule["rule"] for rule in rules]).T
    for (place, label, case), near in zip(cases, nearness, strict=True):
        rule = rules[place]
        family = {
            place,
            place - bool(rule["overrides"]),
            place + 1 if rules[(place + 1) % len(rules)]["overrides"] else place,
        }
        others = [
            rules[other]
            for other in np.argsort(-near)
            if rules[other]["field"] == rule["field"] and other not in family
        ]
        is_plain = not (rule["allowed"] and rule["forbidden"])
        for side, verdict in ("rule", label), ("reverse", _FLIPPED[label]):
            yield reading(rule[side], case, verdict, [] if is_plain else None)
            other = rng.choice(others[:3])[rng.choice(["rule", "reverse"])]
            if rule["overrides"]:
                yield reading(" ".join(rng.sample([rules[place - 1][side], rule[side]], 2)), case, verdict)
            elif rng.random() < 0.08:
                yield reading(" ".join(rng.sample([other, rule[side]], 2)), case, verdict)
            elif rng.random() < 0.015:  # rules that contradict each other allow nothing
                yield reading(" ".join(rng.sample([rule["rule"], rule["reverse"]], 2)), case, "forbidden")
            if rng.random() < 0.4:
                yield unrelated(other, case)
