"""A trained model on a graph that is spelt otherwise, or far wider."""

import pytest
import torch
from tiny_grf import SOURCES, TARGETS, TRIPLES, backbone, build, tokenizer
from torch.profiler import profile

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor
from hopsense.modeling.grf import graph_encoder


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


@pytest.mark.parametrize("relations_by_name", [False, True])
def test_a_wide_subgraphs_means_are_those_of_the_whole_matrix(monkeypatch, relations_by_name):
    model, processor = build(relations_by_name=relations_by_name)

    def loss_and_gradient():
        loss = model(**processor(SOURCES, TARGETS)).loss
        return loss, torch.autograd.grad(loss, model.graph_encoder.relation_embeddings.weight)

    expected = loss_and_gradient()
    monkeypatch.setattr(graph_encoder, "_MOST_CELLS", 0)
    torch.testing.assert_close(loss_and_gradient(), expected)
