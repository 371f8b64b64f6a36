"""Does GRF say what the guide finds, on a graph whose relations it never saw?

    python benchmarks/guided_grf.py DIR [--split dev] [--questions N] [--guide DIR]

DIR/grf-guided learns from model-written wordings over a synthetic graph, and never sees MetaQA. DIR/grf-unguided cannot
read new relations, so it learns from half of MetaQA's dev questions. Both are distilgpt2, and a finished run is reused.
"""

import argparse
import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import question_sets
from world import make_world, write_csv

from hopsense import Guide, load_graph
from hopsense.core.records import read_record
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER
from hopsense.train import grf

SETS = ("metaqa-1", "metaqa-2", "metaqa-3")
STEPS = 100
RECIPE = {"backbone": "distilbert/distilgpt2", "batch_size": 6, "learning_rate": 2e-4, "new_learning_rate": 3e-3}
RECIPE |= {"scalar_learning_rate": 0.05, "initial_gate_bias": -1, "gate_loss_weight": 2, "concept_loss_weight": 1}
RECIPE |= {"max_new_tokens": 40, "num_beams": 1, "max_eval_samples": 8, "select_by": "loss"}
# None of these is a relation of MetaQA's.
NOUNS = "owner mentor supplier sponsor landlord neighbour rival coach banker colour price motto".split()  # noqa: SIM905
VERBS = "paint design build found repair inspect import publish print guard".split()  # noqa: SIM905
WORDS = "red night of the last river and king little war summer in a house love man stone blue two city".split()  # noqa: SIM905

Triple = tuple[str, str, str]


def _past(verb: str) -> str:
    return "built" if verb == "build" else f"{verb}ed"


def make_names(rng: random.Random) -> list[str]:
    """People, places, codes, titles, years and lower-case phrases, so that no shape of name is a stranger."""
    names = rng.sample(sorted(make_world(0).names), 250)
    names += [" ".join(rng.sample(WORDS, rng.randint(2, 4))).title() for _ in range(150)]
    names += [f"The {rng.choice(WORDS).title()}: {rng.choice(WORDS).title()} {rng.randint(2, 9)}" for _ in range(30)]
    names += [" ".join(rng.sample(WORDS, 2)) for _ in range(30)] + [str(year) for year in range(1900, 2020, 3)]
    return sorted(set(names))


def make_pairs(count: int, seed: int = 0) -> tuple[list[Triple], list[tuple[str, str]]]:
    """A random graph, with relations spelt in several styles, and questions about it with a sentence each."""
    rng = random.Random(seed)
    names = make_names(rng)
    labels = {noun: rng.choice([noun, f"has_{noun}", f"has{noun.title()}"]) for noun in NOUNS}
    labels |= {verb: rng.choice(["{}_by", "{} by", "{}By"]).format(_past(verb)) for verb in VERBS}
    steps: dict[str, dict[tuple[str, bool], list[str]]] = {name: {} for name in names}
    triples = []
    for word, label in labels.items():
        tails = rng.sample(names, 40)
        for head in rng.sample(names, 100):
            if (tail := rng.choice(tails)) != head:
                triples.append((head, label, tail))
                steps[head].setdefault((word, True), []).append(tail)
                steps[tail].setdefault((word, False), []).append(head)

    pairs = []
    while len(pairs) < count:
        start = rng.choice([name for name in names if steps[name]])
        chain, ends = [], [start]
        for _ in range(rng.choice([1, 1, 1, 2, 2, 3, 4])):
            chain.append(rng.choice(list(steps[rng.choice(ends)])))
            ends = sorted({end for node in ends for end in steps[node].get(chain[-1], ())})
        question, sentence = rng.choice(list(_wordings(start, chain, ends, rng.choice(ends), rng.choice(names), rng)))
        pairs.append((rng.choice([question, question[0].lower() + question[1:-1]]), sentence))
    return triples, pairs


def _phrase(inner: str, word: str, forward: bool) -> str:
    if word in NOUNS:
        return f"the {word} of {inner}" if forward else f"the things whose {word} is {inner}"
    return f"the person who {_past(word)} {inner}" if forward else f"the things {_past(word)} by {inner}"


def _wordings(
    start: str, chain: list[tuple[str, bool]], ends: list[str], end: str, other: str, rng: random.Random
) -> Iterator[tuple[str, str]]:
    """Only a question of one step is echoed in its sentence: a small model would garble a longer one."""
    inner = start
    for step in chain[:-1]:
        inner = _phrase(inner, *step)
    word, forward = chain[-1]
    if word in NOUNS and forward:
        questions = [f"What is the {word} of {inner}?", f"Which {word} does {inner} have?", f"Name {inner}'s {word}."]
        sentence = f"{end} is the {word} of {start}."
    elif word in NOUNS:
        questions = [f"Which things have the {word} {inner}?", f"{inner} is the {word} of what?"]
        sentence = f"{end} has the {word} {start}."
    elif forward:
        questions = [f"Who {_past(word)} {inner}?", f"{inner} was {_past(word)} by whom?"]
        sentence = f"{end} {_past(word)} {start}."
    else:
        questions = [f"What did {inner} {word}?", f"Which things were {_past(word)} by {inner}?"]
        sentence = f"{end} was {_past(word)} by {start}."
    if len(chain) > 1:
        sentence = f"{end} is one of them." if len(ends) > 1 else f"{end} is the answer."
    yield from ((question, sentence) for question in questions * 3)
    if not forward:
        yield f"How many {_phrase(inner, word, forward).removeprefix('the ')} are there?", f"{len(ends)} in all."
    elif word in NOUNS:
        asked = rng.choice([end, other])
        yield f"Is {asked} the {word} of {inner}?", "Yes, that is so." if asked in ends else "No, not in this graph."


def train(folder: Path, guided: bool, steps: int = STEPS) -> Path:
    """Train a checkpoint in `folder`, with its files beside it."""
    flags: dict[str, Any] = RECIPE | {"output_dir": folder, "max_steps": steps, "eval_steps": steps}
    if guided:
        triples, pairs = make_pairs(1000)
        facts = write_csv(folder.with_name(f"{folder.name}-facts.csv"), ("head", "relation", "tail"), triples)
        flags |= {"graph": facts, "guide": SENTENCE_ENCODER}
    else:
        sets, rng = [question_sets.load(name, "dev") for name in SETS], random.Random(0)
        asked = [question for each in sets for question in rng.sample(each.questions[::2], 350)]
        pairs = [(question.text, f"{rng.choice(question.answers)} is the answer.") for question in asked]
        flags |= {"graph": sets[0].graph, "hops": 3}
    flags["train_file"] = write_csv(folder.with_name(f"{folder.name}-pairs.csv"), ("source", "target"), pairs)
    grf.main([f"--{name}={value}" for name, value in flags.items()])
    return folder


def names_an_answer(sentence: str, question: str, answers: Sequence[str]) -> bool:
    """As whole words. One that the question holds too counts only where the sentence opens with it."""
    patterns = (re.compile(rf"(?<!\w){re.escape(answer)}(?!\w)", re.IGNORECASE) for answer in answers)
    return any(
        pattern.match(sentence) if pattern.search(question) else pattern.search(sentence) for pattern in patterns
    )


def accuracy(
    checkpoint: Path, graph: Any, questions: Sequence[str], answers: Sequence[Sequence[str]], guide: Guide | None = None
) -> dict[str, Any]:
    """The percentage of sentences that name a right answer and, with a guide, its own Hits@1 on the same questions."""
    results = [each[0] for each in load_pipeline(checkpoint)(list(questions), graph=graph, guide=guide, explain=False)]
    sentences = [result["generated_text"] for result in results]
    hits = {"sentence": list(map(names_an_answer, sentences, questions, answers))}
    if guide:
        hits["guide"] = list(map(question_sets.first_is_right, (result["answers"] for result in results), answers))
    return {name: round(100 * sum(each) / len(each), 1) for name, each in hits.items()} | {"sentences": sentences}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--questions", type=int, default=100, help="for each number of hops")
    parser.add_argument(
        "--guide", default=SENTENCE_ENCODER, help="the guide to answer with; by default the untaught one"
    )
    args = parser.parse_args()
    guided, unguided = train(args.folder / "grf-guided", True), train(args.folder / "grf-unguided", False)
    guide, report = Guide.from_pretrained(args.guide), {}
    print("| set | guide, Hits@1 | GRF with it | GRF without |\n|---|---|---|---|")
    for name in SETS:
        found = question_sets.load(name, args.split)
        unseen = found.questions[1::2] if args.split == "dev" else found.questions
        sample = random.Random(0).sample(unseen, args.questions)
        given = load_graph(found.graph), [each.text for each in sample], [each.answers for each in sample]
        steered, blind = accuracy(guided, *given, guide), accuracy(unguided, *given)
        report[name] = {"questions": given[1], "guided": steered, "unguided": blind}
        print(f"| {name} | {steered['guide']} | {steered['sentence']} | {blind['sentence']} |")
    print("Seconds of training:", *(read_record(folder)["train_seconds"] for folder in (guided, unguided)))
    (args.folder / f"guided-grf-{args.split}.json").write_text(json.dumps(report, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
