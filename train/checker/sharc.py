"""Examples from ShARC (Saeidi et al. 2018): rule texts and scenarios that people wrote, with trees of conditions.

A tree's questions are matched to the rule's own words, which gives the conditions, their roles and their states.
"""

import random
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.rules.policy import parse_policy
from hopsense.modeling.policy.provisions import NEGATION, sentences, together
from hopsense.train.checker.examples import Example, Span, judgement, reading, unrelated

VERDICTS = {"Yes": "allowed", "No": "forbidden", "Irrelevant": "not covered"}
_COLUMNS = ("tree_id", "snippet", "question", "scenario", "history", "evidence", "answer")
_LIGHT = frozenset(
    [
        "a",
        "an",
        "the",
        "you",
        "your",
        "are",
        "is",
        "do",
        "does",
        "did",
        "have",
        "has",
        "it",
        "this",
        "that",
        "to",
        "of",
        "be",
        "will",
        "was",
        "were",
        "for",
        "in",
    ]
)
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
    return {word[:5] for word in re.findall(r"\w+", text.lower()) if word not in _LIGHT}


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


class _Rule:
    """A rule text's provisions, with a tree's conditions found in them."""

    def __init__(self, tree: Row) -> None:
        self.tree = tree["tree"]
        provisions = list(dict.fromkeys(each.provision for each in sentences(parse_policy(tree["snippet"]))))
        roles = dict(reversed(list(_roles(self.tree))))  # a question's first place in the tree gives its role
        homes = {max(provisions, key=lambda each: _place(question, each.body)[0]) for question in roles}
        self.text = together([each for each in provisions if each in homes])
        self.others = [together([each]) for each in provisions if not _keys(each.body) <= _keys(self.text)]
        self.conditions: dict[str, tuple[str, bool]] = {}  # a question's words in the rule, and if they negate it
        self.spans: list[Span] = [(*item.span(1), None) for item in re.finditer(r" \* ((?:(?! \* ).)+)", self.text)]
        for question, role in roles.items():
            score, start, end = _place(question, self.text)
            if score >= 0.5:
                words = self.text[start:end]
                is_opposite = bool(NEGATION.search(words)) != bool(NEGATION.search(question))
                self.conditions[question] = words.strip(".,;: "), is_opposite
                self.spans.append(
                    (start, end, {"needed": "bar", "bar": "needed"}.get(role, role) if is_opposite else role)
                )
        self.is_whole = len(self.conditions) == len(roles)

    def reading(self, case: str, known: Mapping[str, str]) -> Example:
        return reading(self.text, case, verdict_of(self.tree, known), self.spans if self.is_whole else None)

    def judgement(self, case: str, question: str, known: Mapping[str, str]) -> Example:
        words, is_opposite = self.conditions[question]
        state = "open" if question not in known else "met" if (known[question] == "Yes") != is_opposite else "broken"
        return judgement(case, words, state)


def sharc_examples(folder: Path, rng: random.Random) -> Iterator[Example]:
    """Scenarios that settle a condition come in full. The rest are sampled, since they are many and much alike."""
    rules = {name: _Rule(tree) for name, tree in read_trees(folder).items() if not is_held_out(tree["snippet"])}
    for row in read_rows(folder / "train-part.jsonl.gz"):
        if not (rule := rules.get(row["tree_id"])) or not rule.text:
            continue
        told, shown = answers(row["history"]), answers(row["evidence"])
        said = [statement(*turn) for turn in told.items()]
        case = f"{row['scenario']} {row['question']}".strip()
        if shown:
            yield rule.reading(case, shown)
            if told:
                yield rule.reading(" ".join([row["scenario"], *said, row["question"]]), shown | told)
            yield from (
                rule.judgement(case, question, shown)
                for question in rule.conditions
                if question in shown or rng.random() < 0.6
            )
            yield from (
                rule.judgement(row["scenario"], question, shown) for question in rule.conditions if question in shown
            )
        elif told and rng.random() < 0.45:
            yield rule.reading(" ".join([*said, row["question"]]), told)
        elif not told:
            yield rule.reading(case, {})
        if not shown and rule.conditions and rng.random() < 0.3:
            yield rule.judgement(case, rng.choice(list(rule.conditions)), {})
        if rule.others and rng.random() < 0.25:
            yield unrelated(rng.choice(rule.others), case)
        if rng.random() < 0.06 and (stranger := rng.choice(list(rules.values()))).text not in ("", rule.text):
            yield unrelated(stranger.text, case if rng.random() < 0.5 else row["question"])
