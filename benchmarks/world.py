"""A seeded, synthetic company directory that no language model has seen, with questions about it.

python benchmarks/world.py DIR    # writes facts.csv and questions.csv, and a second world in new_facts.csv
"""

import csv
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

Triple = tuple[str, str, str]


@dataclass(frozen=True)
class Kind:
    """A kind of question: the relations to follow from a person ("~" reads one backwards), and its wording."""

    relations: tuple[str, ...]
    answer: str
    phrasings: tuple[str, ...]  # the last is held out of training


KINDS = (
    Kind(
        ("lives_in",),
        "{x} lives in {y}.",
        (
            "Where does {x} live?",
            "Which city is home to {x}?",
            "Tell me where {x} lives.",
            "In what city does {x} live now?",
        ),
    ),
    Kind(
        ("born_in",),
        "{x} was born in {y}.",
        (
            "Where was {x} born?",
            "What is the birthplace of {x}?",
            "Name the city of birth of {x}.",
            "In which town was {x} born?",
        ),
    ),
    Kind(
        ("works_in",),
        "{x} works in {y}.",
        (
            "Which team is {x} in?",
            "What team does {x} work in?",
            "Name the team of {x}.",
            "To which team does {x} belong?",
        ),
    ),
    Kind(
        ("reports_to",),
        "{x} reports to {y}.",
        ("Who does {x} report to?", "Who is the manager of {x}?", "Name {x}'s manager.", "Who manages {x}?"),
    ),
    Kind(
        ("maintains",),
        "{x} maintains {y}.",
        (
            "Which product does {x} maintain?",
            "What product is {x} in charge of?",
            "Name {x}'s product.",
            "What does {x} maintain?",
        ),
    ),
    Kind(
        ("mentors",),
        "{x} mentors {y}.",
        (
            "Who does {x} mentor?",
            "Who is the mentee of {x}?",
            "Name the person that {x} mentors.",
            "Whom is {x} mentoring?",
        ),
    ),
    Kind(
        ("~mentors",),
        "{x} is mentored by {y}.",
        ("Who mentors {x}?", "Who is the mentor of {x}?", "Name {x}'s mentor.", "By whom is {x} mentored?"),
    ),
    Kind(
        ("reports_to", "lives_in"),
        "The manager of {x} lives in {y}.",
        (
            "Where does the manager of {x} live?",
            "Which city is home to {x}'s manager?",
            "Tell me where the boss of {x} lives.",
            "In what city does {x}'s manager live now?",
        ),
    ),
    Kind(
        ("reports_to", "reports_to"),
        "The manager of {x} reports to {y}.",
        (
            "Who does the manager of {x} report to?",
            "Who is the manager of {x}'s manager?",
            "Name the boss of the boss of {x}.",
            "Who manages the manager of {x}?",
        ),
    ),
    Kind(
        ("~mentors", "born_in"),
        "The mentor of {x} was born in {y}.",
        (
            "Where was the mentor of {x} born?",
            "What is the birthplace of {x}'s mentor?",
            "Name the city of birth of the person who mentors {x}.",
            "In which town was {x}'s mentor born?",
        ),
    ),
    Kind(
        ("works_in", "based_in"),
        "The team of {x} is based in {y}.",
        (
            "Where is the team of {x} based?",
            "Which city hosts {x}'s team?",
            "Name the base of the team that {x} works in.",
            "In what city is {x}'s team located?",
        ),
    ),
    Kind(
        ("works_in", "led_by"),
        "The team of {x} is led by {y}.",
        (
            "Who leads the team of {x}?",
            "Who is the head of {x}'s team?",
            "Name the leader of the team that {x} works in.",
            "By whom is {x}'s team led?",
        ),
    ),
    Kind(
        ("maintains", "made_by"),
        "The product of {x} is made by {y}.",
        (
            "Who makes the product that {x} maintains?",
            "Which company is behind {x}'s product?",
            "Name the maker of the product of {x}.",
            "What firm manufactures {x}'s product?",
        ),
    ),
    Kind(
        ("born_in", "located_in"),
        "The birthplace of {x} lies in {y}.",
        (
            "In which region was {x} born?",
            "What region holds the birthplace of {x}?",
            "Name the region of {x}'s city of birth.",
            "Which region is {x}'s birthplace in?",
        ),
    ),
)


@dataclass(frozen=True)
class Question:
    person: str
    kind: Kind
    text: str
    answer: str
    path: tuple[Triple, ...]

    @property
    def sentence(self) -> str:
        return self.kind.answer.format(x=self.person, y=self.answer)


@dataclass
class World:
    people: list[str]
    facts: dict[tuple[str, str], str]  # (head, relation) to tail: every question has one answer

    def __post_init__(self) -> None:
        self.mentor_of = {tail: head for (head, relation), tail in self.facts.items() if relation == "mentors"}

    @property
    def triples(self) -> list[Triple]:
        return [(head, relation, tail) for (head, relation), tail in self.facts.items()]

    @property
    def names(self) -> set[str]:
        return {name for head, _, tail in self.triples for name in (head, tail)}

    def ask(self, person: str, kind: Kind, phrasing: int) -> Question | None:
        """None where the answer is the person asked about, or is missing."""
        node, path = person, []
        for relation in kind.relations:
            step = self.mentor_of.get(node) if relation == "~mentors" else self.facts.get((node, relation))
            if step is None or step == person:
                return None
            path.append((step, "mentors", node) if relation == "~mentors" else (node, relation, step))
            node = step
        return Question(person, kind, kind.phrasings[phrasing].format(x=person), node, tuple(path))

    def questions(self, count: int, seed: int, held_out: bool = False) -> list[Question]:
        """`count` questions about distinct pairs of a person and a kind, the kinds in turn."""
        rng = random.Random(seed)
        orders = [rng.sample(self.people, len(self.people)) for _ in KINDS]
        pairs = (pair for people in zip(*orders, strict=True) for pair in zip(people, KINDS, strict=True))
        asked = (self.ask(person, kind, -1 if held_out else rng.randrange(3)) for person, kind in pairs)
        return [question for question in asked if question][:count]


def _word(rng: random.Random, syllables: int) -> str:
    onsets, vowels, codas = "b d f g k l m n p r s t v z br dr kv sk th", "a e i o u ai ou", "l m n r s x"
    word = "".join(rng.choice(onsets.split()) + rng.choice(vowels.split()) for _ in range(syllables))
    return (word + rng.choice(["", *codas.split()])).capitalize()


def make_world(seed: int, num_people: int = 600, avoid: Iterable[str] = ()) -> World:
    """A world with none of the names in `avoid`. Many of its names begin alike, and some are not in Latin letters."""
    rng, used = random.Random(seed), {name.casefold() for name in avoid}

    def names(count: int, make: Callable[[], str]) -> list[str]:
        made: list[str] = []
        while len(made) < count:
            if (name := make()).casefold() not in used:
                used.add(name.casefold())
                made.append(name)
        return made

    def town() -> str:
        if rng.random() < 0.15:
            consonants, vowels = rng.choice([("βδκλμνπρτ", "αεο"), ("бвдклмнрт", "аеоу")])
            return "".join(rng.choice(consonants) + rng.choice(vowels) for _ in range(3)).capitalize()
        return rng.choice(["", "", "Port ", "San "]) + _word(rng, 3)

    given = [_word(rng, 1) for _ in range(num_people // 12)]
    series = [_word(rng, 2) for _ in range(num_people // 100)]
    people = names(num_people, lambda: f"{rng.choice(given)}{rng.choice('   -')}{_word(rng, 2)}")
    cities = names(num_people // 25, town)
    teams = names(
        num_people // 25, lambda: f"{_word(rng, 2)} {rng.choice(['Unit', 'Lab', 'Desk'])} {rng.randrange(99)}"
    )
    products = names(num_people // 12, lambda: f"{rng.choice(series)} {rng.choice('KXZ')}-{rng.randrange(100, 999)}")
    makers = names(num_people // 60, lambda: f"{_word(rng, 2)} {rng.choice(['Works', '& Sons', 'GmbH'])}")
    regions = names(num_people // 60, lambda: f"{rng.choice(['Upper', 'Lower'])} {_word(rng, 2)}")

    def deal(heads: Sequence[str], relation: str, tails: Sequence[str]) -> Iterator[tuple[tuple[str, str], str]]:
        """Each head gets a tail, and the tails are shared out evenly."""
        order = rng.sample(list(tails), len(tails))
        for place, head in enumerate(rng.sample(list(heads), len(heads))):
            tail = order[place % len(order)]
            yield (head, relation), order[(place + 1) % len(order)] if tail == head else tail

    circle = rng.sample(people, len(people))
    facts = {(head, "mentors"): tail for head, tail in zip(circle, [*circle[1:], circle[0]], strict=True)}
    for heads, relation, tails in (
        (people, "lives_in", cities),
        (people, "born_in", cities),
        (people, "works_in", teams),
        (people, "reports_to", people[: num_people // 6]),
        (people, "maintains", products),
        (teams, "based_in", cities),
        (teams, "led_by", people[: len(teams)]),
        (products, "made_by", makers),
        (products, "built_in", cities),
        (makers, "based_in", cities),
        (cities, "located_in", regions),
        (people, "trained_by", makers),
        (people, "studied_in", regions),
    ):
        facts.update(deal(heads, relation, tails))
    return World(people, facts)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


if __name__ == "__main__":
    folder, world = Path(sys.argv[1]), make_world(seed=0, num_people=2400)
    write_csv(folder / "facts.csv", ("head", "relation", "tail"), world.triples)
    write_csv(folder / "questions.csv", ("source", "target"), [(q.text, q.sentence) for q in world.questions(8000, 0)])
    write_csv(folder / "new_facts.csv", ("head", "relation", "tail"), make_world(1, avoid=world.names).triples)
