"""The time of a warm question, in passes of the encoder over that question. Run it on an idle machine.

    python benchmarks/asking_speed.py [--guide DIR]

Warm means that the graph is prepared and that other questions have been asked. The timed ones are new.
"""

import argparse
import random
import time
from collections.abc import Sequence

import question_sets
import torch

from hopsense import ConceptGraph, Guide, load_graph
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, encode

WARM_UP, TIMED = 300, 150
NOUNS = "owner maker buyer sponsor rival partner mentor tenant coach agent clerk judge pilot guard nurse chef".split()  # noqa: SIM905
NOUNS += "editor banker tailor porter driver farmer lawyer miner dealer keeper".split()  # noqa: SIM905
SORTS = "first second third former future local foreign senior junior chief night day north south east west".split()  # noqa: SIM905
SORTS += "inner outer upper lower spring summer autumn winter red green blue gold city town river lake".split()  # noqa: SIM905
SORTS += "hill coast island desert forest market harbour".split()  # noqa: SIM905

Case = tuple[ConceptGraph, Sequence[str]]


def invented(rng: random.Random) -> str:
    return " ".join("".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(3)).title() for _ in "ab")


def cases() -> dict[str, Case]:
    rng, sets = random.Random(0), [question_sets.load(f"metaqa-{hops}", "dev") for hops in (1, 2, 3)]
    questions = [each.text for each in rng.sample([each for one in sets for each in one.questions], WARM_UP + TIMED)]
    graph = load_graph(sets[0].graph)
    facts = list(graph.triples())
    shared = {tail for _, relation, tail in facts if relation in ("has_genre", "in_language", "release_year")}
    larger = list(facts)
    for _ in range(9):  # other films and people, in the same genres, languages and years
        names = {name: name if name in shared else invented(rng) for name in graph.names(range(graph.num_concepts))}
        larger += [(names[head], relation, names[tail]) for head, relation, tail in facts]

    people = [invented(rng) for _ in range(20_000)]
    relations = [f"{sort} {noun}" for sort in SORTS for noun in NOUNS][:1000]
    wide = [(rng.choice(people), rng.choice(relations), rng.choice(people)) for _ in range(100_000)]
    onward = {head: relation for head, relation, _ in wide}
    about_wide = [
        f"who is the {onward[tail]} of the {relation} of {head}" if place % 2 else f"who is the {relation} of {head}"
        for place, (head, relation, tail) in enumerate(wide[: 2 * len(questions)])
        if tail in onward
    ]

    members = [invented(rng) for _ in range(100_000)]
    hub = [(name, "lives in", "Bigtown") for name in members] + [
        (name, "employer", rng.choice(people)) for name in members
    ]
    wordings = (
        "where does {} live",
        "who lives in the same place as {}",
        "how many people live in Bigtown",
        "who lives in Bigtown",
    )
    about_hub = [rng.choice(wordings).format(rng.choice(members)) for _ in questions]
    return {
        "MetaQA": (graph, questions),
        "ten times as large": (ConceptGraph.from_triples(larger), questions),
        "1,000 relations": (ConceptGraph.from_triples(wide), about_wide[: len(questions)]),
        "a hub of 100,000 edges": (ConceptGraph.from_triples(hub), about_hub),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guide", default=SENTENCE_ENCODER)
    guide, every = Guide.from_pretrained(parser.parse_args().guide), cases()
    totals = {name: [0.0, 0.0, 0] for name in every}
    for place in range(WARM_UP + TIMED):  # the graphs take turns, so that a change of load falls on all alike
        for name, (graph, questions) in every.items():
            started = time.perf_counter()
            answers = guide.ask(graph, questions[place])["answers"]
            asked = time.perf_counter()
            if place >= WARM_UP:
                with torch.inference_mode():
                    encode(guide.sentences.model, guide.tokenizer, [questions[place]])
                spent = asked - started, time.perf_counter() - asked, bool(answers)
                totals[name] = [total + each for total, each in zip(totals[name], spent, strict=True)]
    for name, (asking, encoding, answered) in totals.items():
        print(
            f"| {name} | {asking / encoding:.1f} passes | {asking / totals['MetaQA'][0]:.1f} times MetaQA's | "
            f"{1000 * asking / TIMED:.0f} ms | {answered / TIMED:.0%} answered |"
        )


if __name__ == "__main__":
    main()
