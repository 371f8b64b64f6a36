"""A trained model on a graph that is spelt otherwise, or far wider."""

import pytest
import torch
from tiny_grf import TRIPLES, backbone, tokenizer
from torch.profiler import profile

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor


@pytest.mark.parametrize("spelling", ["Kept_In", "keptIn", "KEPT-IN"])
def test_a_relation_is_known_however_it_is_spelt(spelling):
    processor = GRFProcessor(tokenizer(), ConceptGraph.from_triples(TRIPLES))
    found = processor("milk", graph=[("milk", spelling, "fridge")])
    assert found["edges"].tolist() == processor("milk", graph=[("milk", "kept in", "fridge")])["edges"].tolist()


def test_memory_grows_with_a_subgraphs_edges_and_not_with_its_square():
    graph = ConceptGraph.from_triples((f"m{number}", "works in", "Lab") for number in range(3000))
    model = GRFForCausalLM.from_backbone(backbone(), graph, graph_width=16).eval()
    inputs = GRFProcessor(tokenizer(), graph, nodes_per_hop=100_000)("Lab")
    with torch.no_grad(), profile(profile_memory=True) as run:
        model(**inputs)
    assert inputs["concept_hops"].shape == (1, 3001)
    assert 0 < max(event.self_cpu_memory_usage for event in run.events()) < 3000**2
