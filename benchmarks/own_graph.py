"""Can a model state facts that it has never seen? Four systems, with equal training time, on synthetic worlds.

    python benchmarks/own_graph.py DIR [--steps N] [--split dev] [--systems default]

Each trains on one world, and answers about others that share no name with it. Run it on an idle machine.
"""

import argparse
import dataclasses
import json
import random
import shutil
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer
from world import KINDS, Question, World, make_world, write_csv

from hopsense import ConceptGraph
from hopsense.core.records import read_record
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.graph.matching import Matcher
from hopsense.modeling.grf.subgraph import SubgraphExtractor
from hopsense.train import grf

BACKBONE = "distilbert/distilgpt2"
PROMPT_TOKENS = 950  # the backbone has 1,024 positions
SYSTEMS = {
    "default": [],
    "unscaled": ["--learn_scale", "false"],
    "no-graph": ["--use_knowledge", "false"],
    "in-prompt": ["--use_knowledge", "false", "--max_source_length", str(PROMPT_TOKENS), "--batch_size", "1"],
}
QUESTIONS_A_WORLD = {"seen": 280, "held-out": 140}
OTHERS_SHARE = 5  # the prompted system is slow, so it and the other comparisons answer the first fifth
TIMING_STEPS = 20


class Prompter:
    """Writes a question's subgraph ahead of it, compactly. What does not fit is cut from the longest lists."""

    def __init__(self, world: World) -> None:
        self.extractor = SubgraphExtractor(ConceptGraph.from_triples(world.triples), Matcher())
        self.tokenizer = AutoTokenizer.from_pretrained(BACKBONE)

    def __call__(self, question: Question) -> str:
        [subgraph] = self.extractor([question.text])
        names, relations = subgraph["concepts"], [name.replace("_", " ") for name in subgraph["relations"]]
        groups = defaultdict(list)
        for head, relation, tail in zip(subgraph["heads"], subgraph["edge_relations"], subgraph["tails"], strict=True):
            groups[head, relation].append(names[tail])
        lines, room = [], PROMPT_TOKENS - len(self.tokenizer(question.text).input_ids) - 2
        for (head, relation), tails in sorted(groups.items(), key=lambda group: len(group[1])):
            backwards, name = divmod(relation, len(relations))
            ends = (", ".join(tails), names[head]) if backwards else (names[head], ", ".join(tails))
            line = f"{ends[0]} {relations[name]} {ends[1]}."
            if (room := room - len(self.tokenizer(f" {line}").input_ids)) < 0:
                break
            lines.append(line)
        return " ".join([*reversed(lines), question.text])  # the single facts stand nearest to the question


def train(system: str, folder: Path, world: World, steps: int, seconds: float | None) -> Path:
    """Train for `steps`, or for as many steps as take `seconds`."""
    questions = world.questions(600 if system == "in-prompt" else 8000, seed=0)
    source = Prompter(world) if system == "in-prompt" else lambda question: question.text
    rows = write_csv(folder / f"{system}.csv", ("source", "target"), [(source(q), q.sentence) for q in questions])
    facts = write_csv(folder / "facts.csv", ("head", "relation", "tail"), world.triples)

    def run(name: str, count: int) -> Path:
        flags = ["--backbone", BACKBONE, "--train_file", rows, "--graph", facts, "--output_dir", folder / name]
        flags += ["--max_steps", count, "--eval_steps", count, "--max_eval_samples", 8, *SYSTEMS[system]]
        grf.main(list(map(str, flags)))
        return folder / name

    if (folder / system / "run.json").exists():
        return folder / system
    if seconds is not None:
        timing = run(f"{system}-timing", TIMING_STEPS)
        steps = round(seconds / read_record(timing)["train_seconds"] * TIMING_STEPS)
        shutil.rmtree(timing)
    return run(system, steps)


def answer(pipeline: Any, system: str, world: World, questions: Sequence[Question], **options: Any) -> list[Any]:
    if system == "in-prompt":
        return [result for (result,) in pipeline(list(map(Prompter(world), questions)), batch_size=4, **options)]
    graph = None if system == "no-graph" else world.triples
    return [result for (result,) in pipeline([question.text for question in questions], graph=graph, **options)]


def is_right(question: Question, result: dict[str, Any]) -> bool:
    """The sentence ends in the answer's exact name."""
    return result["generated_text"].endswith(f" {question.answer}.")


def has_true_path(question: Question, result: dict[str, Any]) -> bool:
    """The best-scoring of the paths shown is the chain of facts that the question asks about."""
    best = max(result["paths"], key=lambda path: path["gate"] * path["score"], default=None)
    return best is not None and tuple(map(tuple, best["triples"])) == question.path


def percent(outcomes: Iterable[bool]) -> dict[str, float]:
    counted = list(outcomes)
    return {"percent": round(100 * sum(counted) / len(counted), 1), "of": len(counted)}


def evaluate(pipeline: Any, system: str, worlds: Sequence[World]) -> dict[str, Any]:
    outcomes, seconds, answered = defaultdict(list), 0.0, 0
    for world in worlds:
        for wording, count in QUESTIONS_A_WORLD.items():
            count //= 1 if system == "default" else OTHERS_SHARE
            questions = world.questions(count, seed=1, held_out=wording == "held-out")
            started = time.perf_counter()
            results = answer(pipeline, system, world, questions)
            seconds, answered = seconds + time.perf_counter() - started, answered + len(questions)
            for question, result in zip(questions, results, strict=True):
                outcomes[f"{wording}, {len(question.path)} hop"].append(is_right(question, result))
                if pipeline.model.config.use_knowledge:
                    outcomes[f"{wording}, true path"].append(has_true_path(question, result))
    return {name: percent(outcomes[name]) for name in sorted(outcomes)} | {
        "seconds an answer": round(seconds / answered, 3)
    }


def edit_facts(pipeline: Any, world: World, edits: int) -> dict[str, Any]:
    """Change one fact at a time. The others that are asked are the nearest: about the same people."""
    rng, follows, stays = random.Random(0), [], []
    asked = [q for person in world.people for kind in KINDS if (q := world.ask(person, kind, 0))]
    for question in world.questions(edits, seed=2):
        head, relation, tail = fact = rng.choice(question.path)
        if relation == "mentors":  # a second mentor would give a question two answers
            head, relation, tail = fact = (question.person, "lives_in", world.facts[question.person, "lives_in"])
        alike = sorted({other for _, name, other in world.triples if name == relation} - {head, tail})
        edited = dataclasses.replace(world, facts=world.facts | {(head, relation): rng.choice(alike)})

        dependent = [q for q in asked if fact in q.path]
        dependent = rng.sample(dependent, min(len(dependent), 5))
        changed = [new for q in dependent if (new := edited.ask(q.person, q.kind, 0)) and new.answer != q.answer]
        others = [q for q in asked if q.person in {q.person for q in dependent} and fact not in q.path]
        others = rng.sample(others, min(len(others), 12))
        before = answer(pipeline, "default", world, others, explain=False)
        after = answer(pipeline, "default", edited, others + changed, explain=False)
        follows += map(is_right, changed, after[len(others) :])
        stays += [old == new for old, new in zip(before, after, strict=False)]
    return {"edits": edits, "dependent answers that follow": percent(follows), "others unchanged": percent(stays)}


def subgraph_sizes(worlds: Sequence[World]) -> dict[str, float]:
    sizes = []
    for world in worlds:
        extractor = SubgraphExtractor(ConceptGraph.from_triples(world.triples), Matcher())
        sizes += [len(subgraph["concepts"]) for subgraph in extractor(world.people)]
    return {"least": min(sizes), "mean": round(sum(sizes) / len(sizes), 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=250, help="the default recipe's; the others get its time")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
    args = parser.parse_args()

    training = make_world(seed=0, num_people=2400)
    worlds = [make_world(seed, avoid=training.names) for seed in {"dev": [1], "test": [2, 3]}[args.split]]
    path = args.folder / f"{args.split}.json"
    report = json.loads(path.read_text()) if path.exists() else {"nodes in a subgraph": subgraph_sizes(worlds)}
    seconds = read_record(train("default", args.folder, training, args.steps, None))["train_seconds"]
    for system in args.systems:
        checkpoint = train(system, args.folder, training, args.steps, seconds)
        record, pipeline = read_record(checkpoint), load_pipeline(checkpoint)
        report[system] = {name: record[name] for name in ("steps", "train_seconds")} | evaluate(
            pipeline, system, worlds
        )
        if system == "default":
            report["after an edit"] = edit_facts(pipeline, worlds[0], edits=42 if args.split == "test" else 14)
        path.write_text(json.dumps(report, indent=2) + "\n")
    print(path.read_text())


if __name__ == "__main__":
    main()
