"""Examples from ShARC (Saeidi et al. 2018): rule texts and scenarios that people wrote, with trees of conditions.

A tree's questions are matched to the rule's own words, which gives the conditions, their roles and their states.
"""

import random
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.rules.policy import parse_policy
from hopsense.modeling.policy.provisions import NEGATION, Provision, sentences, together
from hopsense.train.checker.examples import Example, Span, reading, unrelated

VERDICTS = {"Yes": "allowed", "No": "forbidden", "Irrelevant": "not covered"}
_COLUMNS = ("tree_id", "snippet", "question", "scenario", "history", "evidence", "answer")
_LIGHT = "a an the you your are is do does did have has it this that to of be will was were for in"
_SUBJECTS = {"are you": "I am", "were you": "I was", "do you": "I do", "did you": "I did", "have you": "I have"}
_SUBJECTS |= {"will you": "I will", "can you": "I can", "is it": "It is", "is this": "This is", "are they": "They are"}

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    return [row.values for row in read_table(path, _COLUMNS)]


def read_trees(folder: Path) -> dict[str, Row]:
    rows = read_table(folder / "train-trees.jsonl.gz", ["tree_id", "snippet", "tree"])
    return {row.values["tree_id"]: row.values for row in rows}


def is_held_out(snippet: str) -> bool:
    """Whether a rule text is one of the sixth that is kept out of training, for setting thresholds."""
    return zlib.crc32(snippet[:40].encode()) % 6 == 0


def statement(question: str, answer: str) -> str:
    """A follow-up question and its answer, as the person would have said it unasked."""
    words = question.strip(" ?").split()
    if subject := _SUBJECTS.get(" ".join(words[:2]).lower()):
        subject = f"{subject} not" if answer == "No" else subject.removesuffix(" do")
        return re.sub(r"\byour\b", "my", " ".join([subject, *words[2:]])) + "."
    return f"{question.strip(' ?')}? {answer}."


def answers(turns: list[Row]) -> dict[str, str]:
    return {
        turn["follow_up_question"]: turn["follow_up_answer"].title() for turn in turns if "follow_up_answer" in turn
    }


def verdict_of(tree: Any, known: Mapping[str, str]) -> str:
    """What a tree says once these questions are answered."""
    if isinstance(tree, str):
        return VERDICTS.get(tree, "depends")
    ways = [known[tree["question"]].lower()] if tree["question"] in known else ["yes", "no"]
    found = {verdict_of(tree[way], known) for way in ways}
    return found.pop() if len(found) == 1 else "depends"


def _roles(tree: Any, is_a_fallback: bool = False) -> Iterator[tuple[str, str]]:
    if isinstance(tree, dict):
        yes, no = tree["yes"], tree["no"]
        is_option = yes == "Yes" and (is_a_fallback or no != "No")
        yield tree["question"], "bar" if yes == "No" or no == "Yes" else "alternative" if is_option else "needed"
        yield from _roles(yes)
        yield from _roles(no, is_option)


def _keys(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w+", text.lower()) if f" {word} " not in f" {_LIGHT} "}


def _place(question: str, text: str) -> tuple[float, int, int]:
    """The run of words that says most nearly what a question asks, and how nearly. A short item is taken whole."""
    wanted, best = _keys(question), (0.0, 0, 0)
    for number, part in enumerate(re.finditer(r"(?:(?! \* ).)+", text)):
        words = [word for word in re.finditer(r"\S+", part[0]) if word[0] != "*"]
        for first in range(len(words)):
            held: set[str] = set()
            for last in words[first : first + 40]:
                held |= _keys(last[0])
                score = 2 * len(held & wanted) / (len(held) + len(wanted) or 1)
                if score > best[0] or (score == best[0] and part.start() + last.end() == best[2]):
                    start = first - (first > 0 and bool(NEGATION.search(words[first - 1][0])))
                    ends = (
                        (words[0], words[-1])
                        if number and len(words) < 2 * len(question.split()) + 4
                        else (words[start], last)
                    )
                    best = score, part.start() + ends[0].start(), part.start() + ends[1].end()
    return best


class _Passage:
    """Some of a rule text's provisions, with the conditions that these questions ask about."""

    def __init__(self, provisions: Sequence[Provision], roles: Mapping[str, str]) -> None:
        self.text, self.questions = together(provisions), set(roles)
        self.items = [Span(*item.span(1)) for item in re.finditer(r" \* ((?:(?! \* ).)+)", self.text)]
        self.conditions: dict[str, tuple[Span, bool]] = {}  # a question's words in the rule, and if they negate it
        for question, role in roles.items():
            score, start, end = _place(question, self.text)
            if score >= 0.5:
                is_opposite = bool(NEGATION.search(self.text[start:end])) != bool(NEGATION.search(question))
                own_role = {"needed": "bar", "bar": "needed"}.get(role, role) if is_opposite else role
                self.conditions[question] = Span(start, end, own_role), is_opposite

    def span(self, question: str, known: Mapping[str, str]) -> Span:
        span, is_opposite = self.conditions[question]
        state = "open" if question not in known else "met" if (known[question] == "Yes") != is_opposite else "broken"
        return span._replace(state=state)

    def reading(self, case: str, known: Mapping[str, str], verdict: str | None) -> Example:
        spans = [*self.items, *(self.span(question, known) for question in self.conditions)]
        if len(self.conditions) < len(self.questions):  # Any other words may be the condition that was not found.
            spans.append(Span(0, len(self.text)))
        return reading(self.text, case, verdict, spans)


class _Rule:
    """The provisions that hold a tree's conditions, together and one by one, and the rule text's other provisions."""

    def __init__(self, tree: Row) -> None:
        self.tree = tree["tree"]
        provisions = list(dict.fromkeys(each.provision for each in sentences(parse_policy(tree["snippet"]))))
        roles = dict(reversed(list(_roles(self.tree))))  # a question's first place in the tree gives its role
        homes = {question: max(provisions, key=lambda each: _place(question, each.body)[0]) for question in roles}
        own = [each for each in provisions if each in homes.values()]
        self.whole = _Passage(own, roles)
        self.parts = [_Passage([each], {q: roles[q] for q in roles if homes[q] == each}) for each in own]
        self.others = [together([each]) for each in provisions if not _keys(each.body) <= _keys(self.whole.text)]

    def examples(self, case: str, known: Mapping[str, str], rng: random.Random) -> Iterator[Example]:
        yield self.whole.reading(case, known, verdict_of(self.tree, known))
        if len(self.parts) > 1:
            part = rng.choice([each for each in self.parts if each.questions & known.keys()] or self.parts)
            verdict = verdict_of(self.tree, {question: known[question] for question in part.questions & known.keys()})
            yield part.reading(case, known, verdict if part.items or verdict != "depends" else None)


def sharc_examples(folder: Path, rng: random.Random) -> Iterator[Example]:
    """Scenarios that settle a condition come in full. The rest are sampled, since they are many and much alike."""
    rules = {name: _Rule(tree) for name, tree in read_trees(folder).items() if not is_held_out(tree["snippet"])}
    for row in read_rows(folder / "train-part.jsonl.gz"):
        if not (rule := rules.get(row["tree_id"])) or not rule.whole.text:
            continue
        told, shown = answers(row["history"]), answers(row["evidence"])
        said = [statement(*turn) for turn in told.items()]
        case = f"{row['scenario']} {row['question']}".strip()
        if shown or (not told and rng.random() < 0.6):
            yield from rule.examples(case, shown, rng)
        if told and rng.random() < (0.6 if shown else 0.3):
            whole = " ".join([row["scenario"] * bool(shown), *said, row["question"]]).strip()
            yield from rule.examples(whole, shown | told, rng)
        if rule.others and rng.random() < 0.12:
            yield unrelated(rng.choice(rule.others), case, 0.1)
        if rng.random() < 0.03 and (other := rng.choice(list(rules.values())).whole.text) not in ("", rule.whole.text):
            yield unrelated(other, case if rng.random() < 0.5 else row["question"])
