"""Graphs whose nodes have kinds, aliases and values, and may share a name."""

import pickle

import numpy as np
import pytest
import torch
from graph_files import aliases, database, members, nodes, pairs, types
from processes import without_hopsense
from publisher_files import write
from tiny_grf import TRIPLES, backbone, tokenizer
from transformers import pipeline

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor, load_graph
from hopsense.modeling.graph.concept_graph import DATE, NUMBER, THING
from hopsense.modeling.graph.matching import Matcher, match_names
from hopsense.modeling.grf.subgraph import SubgraphExtractor


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return load_graph(database(tmp_path_factory.mktemp("shop") / "shop.db"))


def test_plain_triples_are_typed_by_their_names():
    graph = ConceptGraph.from_triples(("x", "is", name) for name in ("-1.50", "007", "1970-01-11", "1970-13-01"))
    assert graph.value_types.tolist() == [NUMBER, THING, DATE, THING, THING]
    np.testing.assert_equal(graph.values, [-1.5, np.nan, 10, np.nan, np.nan])
    assert (graph.kinds, graph.aliases(), graph.descriptions, set(graph.main_kinds)) == ([], [], {}, {-1})


def test_plain_triples_give_the_same_graph_from_any_source(tmp_path):
    plain = load_graph(write(tmp_path / "g.ttl", "@prefix : <http://e.org/> . :a :likes :b; :age 7 ."))
    assert plain.fingerprint == ConceptGraph.from_triples([("a", "likes", "b"), ("a", "age", "7")]).fingerprint


def test_an_edit_changes_only_what_it_names(shop):
    assert shop.edited().fingerprint == shop.fingerprint
    graph = shop.edited(remove=[("Tea", "Unit_Price", "4.50")], add=[("tea", "unit price", "5.0")])
    assert set(graph.triples()) ^ set(shop.triples()) == {("Tea", "unit price", "4.5"), ("Tea", "unit price", "5")}
    assert graph.values[nodes(graph, "5")].tolist() == [5]
    assert (members(graph, "product"), aliases(graph, "Tea")) == (["1979", "Oil", "Tea"], {"product 1"})
    assert pickle.loads(pickle.dumps(graph)).aliases() == graph.aliases()


def test_a_new_name_is_like_the_others_of_its_relation(shop):
    added = [("Di", "support rep", "Ed"), ("Di", "country", "Tea"), ("Di", "zip", "123"), ("Oil", "unit price", "1979")]
    graph = shop.edited(add=[*added, ("Di", "born", "1990-01-02")])
    assert (members(graph, "customer")[0], members(graph, "employee")[-1], len(nodes(graph, "Di"))) == ("Di", "Ed", 1)
    found = [types(graph, name) for name in ("country", "zip", "unit price", "born")]
    assert found == [{"text"}, {"text"}, {"number"}, {"date"}]


def test_namesakes_are_told_apart_by_id_alias_or_fact(shop):
    [second] = nodes(shop, "KIMB")
    graph = shop.edited(
        remove=[("Kim", "country", "Peru")], add=[(second, "country", "Spain"), ("KIMA", "zip", "15001")]
    )
    assert pairs(graph, "country") == [("Kim", "Spain"), ("Kim", "Spain"), ("Zoë Ltd", "Spain")]
    assert len(pairs(graph, "zip")) == 3
    with pytest.raises(ValueError, match="'Kim' is ambiguous"):
        graph.edited(remove=[("Kim", "country", "Spain")])


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"add": [("Kim", "country", "Chile")]}, "'Kim' is ambiguous.*KIMA.*KIMB"),
        ({"remove": [("Peru", "origin", "Tea")]}, "no fact"),
        ({"remove": [("Tea", "made in", "Peru")]}, "no fact"),
        ({"add": [("Tea", "unit price", "cheap")]}, "takes a number"),
        ({"add": [("Tea", "unit price", 5000)]}, "Give a number as text"),
        ({"add": [("Tea", "origin", " ")]}, "Expected a head"),
        ({"add": ("Tea", "origin", "Peru")}, "Expected a head"),
    ],
)
def test_an_edit_that_is_unclear_is_refused(shop, edit, message):
    with pytest.raises(ValueError, match=message):
        shop.edited(**edit)


def test_keeping_some_facts_is_building_from_them_and_spares_namesakes(shop):
    graph = ConceptGraph.from_triples(TRIPLES, kind="conceptnet")
    rebuilt = ConceptGraph.from_triples(list(graph.triples())[2:7], relations=graph.relations, kind=graph.kind)
    assert graph.keeping(range(2, 7)).fingerprint == rebuilt.fingerprint
    countries = shop.keeping([at for at, fact in enumerate(shop.triples()) if fact[1] == "country"])
    assert (countries.num_edges, len(nodes(countries, "Kim")), len(nodes(countries, "KIMA"))) == (3, 2, 1)


def test_a_text_matches_aliases_and_all_namesakes(shop):
    texts = "Is SEA near product 2?", "the sea, and 98 more", "kim"
    assert [shop.names(match_names(shop, text)) for text in texts] == [["Zoë Ltd", "Oil"], [], ["Kim", "Kim"]]
    [found] = SubgraphExtractor(shop, Matcher(), vocabulary=["Kim", "KIMA", "Peru"])(["Tea"])
    assert found["concepts"] == ["Tea", "Peru", "Kim"]


def test_grf_learns_from_namesakes_and_loops_and_its_checkpoint_works_alone(shop, tmp_path):
    graph = shop.edited(add=[("Ada Okafor", "reports to", "Ada Okafor")])
    model = GRFForCausalLM.from_backbone(backbone(), graph, graph_width=16, initial_gate_bias=0.0)
    processor = GRFProcessor(tokenizer(), graph)
    sources, targets = ["Who is in Spain?", "Where is KIMB?", "Who is under Ada Okafor?"], ["Kim", "Peru", "Bo Lind"]
    batch, optimizer = processor(sources, targets), torch.optim.Adam(model.parameters(), 0.01)
    for _ in range(60):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    model.eval().save_pretrained(tmp_path / "grf")
    processor.save_pretrained(tmp_path / "grf")
    results = pipeline("commonsense-generation", model=model, processor=processor)(sources)
    assert [result["generated_text"] for [result] in results] == targets
    code = """import json
from transformers import pipeline
print(json.dumps(pipeline("commonsense-generation", model="grf", trust_remote_code=True)(sys.argv[1:])))"""
    assert [result["generated_text"] for [result] in without_hopsense(code, *sources, cwd=tmp_path)] == targets
