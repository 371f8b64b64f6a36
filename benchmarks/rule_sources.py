"""COMET against retrieval on ATOMIC's test events: how near their inferences are to people's, and how fast.

    python benchmarks/rule_sources.py [COMET_CHECKPOINT]

The retrieval table holds ATOMIC's training events only, which is what `train/comet.py` learns from. Each event and
dimension that has an answer other than `none` is one question, and a missing inference scores 0. A constant, each
dimension's commonest training inference, shows what a source scores without reading the event. Nothing is cached.
"""

import argparse
import random
import re
import time
from collections import Counter, defaultdict

import numpy as np

from hopsense.datasets_scripts.rules.atomic import Triple, event_key, read_atomic
from hopsense.datasets_scripts.rules.cache import cached_vectors
from hopsense.datasets_scripts.rules.sources import VOTING
from hopsense.modeling.mhka import CometRules, RetrievedRules
from hopsense.modeling.mhka.rules import RuleSource, tidy_inference


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def word_f1(inference: str, references: list[str]) -> float:
    """The overlap in words with the nearest reference, from 0 to 1."""
    ours = Counter(_words(inference))
    return max(2 * (ours & (theirs := Counter(_words(text)))).total() / (ours + theirs).total() for text in references)


def constant_source(train: list[Triple]) -> RuleSource:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for _, dimension, inference in train:
        if inference := tidy_inference(dimension, inference):
            counts[dimension][inference] += 1
    commonest = {dimension: seen.most_common(1)[0][0] for dimension, seen in counts.items()}
    return lambda events: [{"event": e, "dimension": d, "inference": i} for e in events for d, i in commonest.items()]


def measure(comet: str | None, count: int, split: str) -> dict[str, dict[str, float]]:
    atomic = read_atomic()
    references: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for event, dimension, inference in atomic[split]:
        if _words(inference := tidy_inference(dimension, inference)):
            references[event][dimension].append(inference)
    seen = {event_key(event) for event in {row[0] for name in atomic if name != split for row in atomic[name]}}
    events = random.Random(0).sample(sorted(event for event in references if event_key(event) not in seen), count)
    sources: dict[str, RuleSource] = {
        **({"COMET": CometRules(comet)} if comet else {}),
        "retrieval": RetrievedRules.from_triples(atomic["train"], embed=cached_vectors, **VOTING),
        "the nearest event alone": RetrievedRules.from_triples(atomic["train"], embed=cached_vectors),
        "constant": constant_source(atomic["train"]),
    }
    questions = [(event, dimension) for event in events for dimension in references[event]]
    results = {}
    for name, source in sources.items():
        source(["PersonX waits"])  # loads its model
        started = time.perf_counter()
        answers = {(rule["event"], rule["dimension"]): rule["inference"] for rule in source(events)}
        seconds = time.perf_counter() - started
        scores = np.array([word_f1(answers.get((e, d), ""), references[e][d]) for e, d in questions])
        by_event = np.array([scores[[e == event for e, _ in questions]].mean() for event in events])
        results[name] = {
            "f1": 100 * by_event.mean(),
            "margin": 100 * 1.96 * by_event.std(ddof=1) / count**0.5,
            "exact": 100 * np.mean(scores == 1),
            "answered": 100 * np.mean([question in answers for question in questions]),
            "distinct": 100 * len(set(answers.values())) / max(len(answers), 1),
            "speed": count / seconds,
        }
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("comet", nargs="?", help="a checkpoint from train/comet.py")
    parser.add_argument("--events", type=int, default=200)
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    args = parser.parse_args()
    print("| source | word F1 (95%) | exact % | answered % | distinct % | events a second |\n" + "|---" * 6 + "|")
    for name, row in measure(args.comet, args.events, args.split).items():
        cells = "{f1:.1f} ± {margin:.1f} | {exact:.1f} | {answered:.1f} | {distinct:.1f} | {speed:,.1f}".format(**row)
        print(f"| {name} | {cells} |")


if __name__ == "__main__":
    main()
