"""Concept recall, and the share of outputs with a path."""

import pytest
from datasets import Dataset

from hopsense.experiments.comparison import measure
from hopsense.experiments.graph_use import PATHS, RECALL, GraphUse, concepts_to_recall, recalled
from hopsense.experiments.predictions import Predictions
from hopsense.modeling.graph.matching import LexiconMatcher
from hopsense.modeling.grf import ConceptGraph
from hopsense.modeling.grf.subgraph import SubgraphExtractor

ROWS = Dataset.from_dict(
    {
        "source": [["A cow ate stones."], ["It flew."]],
        "references": [["Cows eat grass.", "A cow lives on a dairy farm."], ["Nothing here."]],
    }
)
LOSSES = [(1.0, 1), (1.0, 1)]


def test_the_concepts_are_the_whole_graphs_less_the_sources():
    triples = [("cow", "desires", "grass"), ("cow", "capableof", "eat"), ("milk", "atlocation", "dairy farm")]
    extractor = SubgraphExtractor(ConceptGraph.from_triples(triples), LexiconMatcher(), 1, 1)
    assert concepts_to_recall(extractor, ROWS) == [["dairy farm", "grass"], []]


@pytest.mark.parametrize(
    ("text", "named"),
    [("Mice live on Dairy Farms.", 2), ("A farm with a dairy has a mouse.", 1), ("A mousetrap.", 0), ("", 0)],
)
def test_a_concept_is_named_whole_and_in_any_inflection(text, named):
    assert recalled([text], [GraphUse(0, ["mouse", "dairy farm"])]).tolist() == [[named, 2]]


def test_a_baseline_is_held_to_the_same_concepts(tmp_path):
    uses = [GraphUse(3, ["dairy farm", "grass"]), GraphUse(0, [])]
    Predictions(["Grass grows on a dairy farm.", "No."], LOSSES, uses).save(tmp_path / "predictions.off.txt")
    Predictions(["Grass.", "No."], LOSSES).save(tmp_path / "predictions.txt")
    ours, baseline = (Predictions.load(tmp_path / name, ROWS) for name in ("predictions.off.txt", "predictions.txt"))
    found = measure([ours], [baseline], ROWS, None)
    assert (found[PATHS]["score"], found[RECALL]["score"], found[RECALL]["difference"]) == (50, 100, 50)
    assert list(measure([baseline], [], ROWS, None)) == ["bleu4", "perplexity"]
