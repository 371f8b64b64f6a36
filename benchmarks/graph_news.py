"""Does a graph tell a backbone anything new? How often a subgraph's words are used, and how often it expects them.

    python benchmarks/graph_news.py BASELINE [--task eg] [--graph conceptnet] [--out FILE]

BASELINE is a GRF checkpoint that was trained on the task with no graph. At each token of the dev references, its
probabilities of the subgraph's words are summed. If the words then occur more often than that sum, a model could gain
by favouring them. Only words of one token count, and none that the source has.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from datasets import Dataset

from hopsense import load_graph, load_task
from hopsense.datasets_scripts.graphs.attach import find_matcher, training_vocabulary
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.hub.checkpoints import load_pipeline
from hopsense.metrics.significance import bootstrap, percentile_interval
from hopsense.modeling.graph.matching import lexicon_lemmas
from hopsense.modeling.grf.batching import IGNORE
from hopsense.modeling.grf.subgraph import SubgraphExtractor, join_source
from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, embed_texts
from hopsense.train.jobs.grf import collate_rows

SIZES = (30, 100, 300)  # nodes a hop
NEAREST = 200  # as many nodes as two hops of 100


def neighbourhoods(rows: Dataset, train: Dataset, source: str) -> tuple[list[set[str]], dict[str, list[set[str]]]]:
    """Each row's own concepts, and its neighbours under each way of choosing them."""
    graph, sources = load_graph(source), list(rows["source"])
    matcher, vocabulary = find_matcher(graph), training_vocabulary(train, graph)
    found = {}
    for size in SIZES:
        subgraphs = SubgraphExtractor(graph, matcher, nodes_per_hop=size, vocabulary=vocabulary)(sources)
        given = [set(own["concepts"][: np.count_nonzero(own["hops"] == 0)]) for own in subgraphs]
        found[f"{size} nodes a hop"] = widest = [
            set(own["concepts"]) - known for own, known in zip(subgraphs, given, strict=True)
        ]
    names = sorted(set().union(*widest))
    vectors = dict(zip(names, embed_texts(names, SENTENCE_ENCODER, 16), strict=True))
    found[f"the {NEAREST} of those nearest to the source"] = [
        set(sorted(own, key=lambda name: (-vectors[name] @ text, name))[:NEAREST])
        for own, text in zip(widest, embed_texts(list(map(join_source, sources)), SENTENCE_ENCODER, 128), strict=True)
    ]
    return given, found


def spellings(tokenizer: Any) -> tuple[dict[str, set[int]], dict[str, set[int]]]:
    """For each word, the tokens that spell it after a space: as it is, and in any inflection."""
    plain, inflected = defaultdict(set), defaultdict(set)
    for token, piece in enumerate(tokenizer.batch_decode([[token] for token in range(len(tokenizer))])):
        if piece.startswith(" ") and (word := piece[1:]).isalpha():
            plain[word].add(token)
            for lemma in {word, *lexicon_lemmas(word)}:
                inflected[lemma].add(token)
    return plain, inflected


@torch.no_grad()
def expectations(pipeline: Any, rows: Dataset, tidy: bool) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """For each row, how often its references have each token of the vocabulary, and how often the model expects it."""
    for row in rows:
        batch = collate_rows([row], pipeline.processor, tidy, pack=False)
        labels = batch.pop("labels")[:, 1:]
        probabilities = pipeline.model(**batch).logits[:, :-1][labels != IGNORE].exp()
        yield labels[labels != IGNORE].bincount(minlength=probabilities.shape[1]), probabilities.sum(0)


def measure(baseline: str, task: str, graph: str) -> dict[str, dict[str, Any]]:
    pipeline, splits = load_pipeline(baseline), load_task(task, ["train", "validation"])
    if pipeline.processor.graph is not None or pipeline.processor.encoder_decoder:
        raise SystemExit(f"{baseline} must be a causal model that was trained with --use_knowledge false.")
    rows = splits["validation"]
    given, found = neighbourhoods(rows, splits["train"], graph)
    plain, inflected = spellings(pipeline.processor.tokenizer)
    ways = {name: (words, plain) for name, words in found.items()}
    ways["100 nodes a hop, in any inflection"] = found["100 nodes a hop"], inflected
    counts = defaultdict(list)
    for row, (seen, expected) in enumerate(expectations(pipeline, rows, TASKS[task].tidy_targets)):
        known = {token for word in given[row] for token in inflected[word]}
        for name, (words, spelt) in ways.items():
            own, other = ([*{token for word in words[at] for token in spelt[word]} - known] for at in (row, row - 1))
            counts[name].append([float(n.sum()) for n in (seen[own], expected[own], seen[other])])
    results = {}
    for name, table in counts.items():
        seen, expected, other = np.sum(table, 0)
        ratios = bootstrap(np.array(table), lambda sums: [sums[0] / sums[1]])
        results[name] = {"used": seen, "of another row": other, "expected": round(expected, 1)}
        results[name] |= {"ratio": seen / expected, "interval": percentile_interval(ratios[:, 0])}
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("baseline")
    parser.add_argument("--task", default="eg")
    parser.add_argument("--graph", default="conceptnet")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    print(text := json.dumps(measure(options.baseline, options.task, options.graph), indent=2))
    if options.out:
        options.out.write_text(f"{text}\n", encoding="utf-8")
