"""Matching, and the vectorised extractor against one written with sets."""

import importlib.util
import logging
import tracemalloc
from collections import Counter, defaultdict
from unittest import mock

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from hopsense import ConceptGraph
from hopsense.modeling.graph import matching
from hopsense.modeling.graph.matching import LexiconMatcher, Matcher, SpacyMatcher, choose_matcher
from hopsense.modeling.grf import neighbours
from hopsense.modeling.grf.paths import edge_triple
from hopsense.modeling.grf.subgraph import SubgraphExtractor, concepts_in

NAMES = [f"n{number:02}" for number in range(14)]
RELATIONS = ["isa", "relatedto", "usedfor"]
needs_spacy = pytest.mark.skipif(not importlib.util.find_spec("en_core_web_sm"), reason="needs en_core_web_sm")


def naive(triples, kind, sources, hops, size, incoming, vocabulary):
    around = defaultdict(set)
    for head, relation, tail in triples:
        around[head].add((RELATIONS.index(relation), tail))
        around[tail].add((RELATIONS.index(relation) + 3, head))

    def offers(node):
        if kind != "conceptnet":
            return sorted(around[node])
        best = {v: r for r, v in sorted(around[node], key=lambda edge: (edge[0] % 3 == 1, edge[0]), reverse=True)}
        if node not in levels[0]:
            best = {v: best[v] for v in sorted(vocabulary & set(best), key=lambda v: (-len(around[v]), v))[: 3 * size]}
        return sorted((r, v) for v, r in best.items())

    levels, edges, dropped = [sorted(sources[:size])], [], [len(sources[size:]), 0]
    for _ in range(hops):
        inside = {node for level in levels for node in level}
        leaving = [(u, r, v) for u in levels[-1] for r, v in offers(u) if v not in inside and v in vocabulary]
        rivals, rank = Counter((u, r) for u, r, _ in leaving), {}
        for node in {v for _, _, v in leaving}:
            votes = len({u for u, _, v in leaving if v == node})
            fewest = min(rivals[u, r] for u, r, v in leaving if v == node)
            rank[node] = (-votes, -len(around[node]), node) if kind == "conceptnet" else (fewest, -votes, node)
        chosen = sorted(sorted(rank, key=rank.get)[:size])
        edges += [(u, r, v) for u in levels[-1] for r, v in offers(u) if v in chosen + levels[-1]]
        dropped = [dropped[0] + len(rank) - len(chosen), dropped[1] + sum(v not in chosen for _, _, v in leaving)]
        levels.append(chosen)
    edges = [edge for at, edge in enumerate(edges) if sum(v == edge[2] for _, _, v in edges[:at]) < incoming]
    return [(node, hop) for hop, level in enumerate(levels) for node in level], sorted(edges), dropped


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    triples=st.lists(
        st.tuples(*map(st.sampled_from, (NAMES, RELATIONS, NAMES))).filter(lambda t: t[0] != t[2]),
        min_size=12,
        max_size=60,
    ),
    kind=st.sampled_from(["conceptnet", "custom"]),
    mentioned=st.lists(st.sampled_from(NAMES), max_size=4, unique=True),
    limits=st.tuples(st.integers(1, 3), st.integers(1, 6), st.sampled_from([1, 2, 99])),
    banned=st.sets(st.sampled_from(NAMES), max_size=3),
)
def test_the_extractor_matches_a_naive_one(triples, kind, mentioned, limits, banned):
    graph, vocabulary = ConceptGraph.from_triples(triples, relations=RELATIONS, kind=kind), set(NAMES) - banned
    with mock.patch.object(neighbours, "MIN_FAN_OUT", 1):  # so that these small hubs are over it
        extractor = SubgraphExtractor(graph, Matcher(), *limits, vocabulary)
    extractor._together = 3
    _, _, found, again = extractor([" ".join(NAMES), "", *[" ".join(mentioned)] * 2])
    np.testing.assert_equal(found, again)  # One grew beside others, and one in the table that they left behind.
    sources = [name for name in mentioned if any(name in triple for triple in triples)]
    nodes, edges, dropped = naive(triples, kind, sources, *limits, vocabulary)
    names = found["concepts"]
    assert list(zip(names, found["hops"], strict=True)) == nodes
    ends = zip(found["heads"], found["edge_relations"], found["tails"], strict=True)
    assert sorted((names[u], r, names[v]) for u, r, v in ends) == edges
    assert [found["dropped_nodes"], found["dropped_edges"]] == dropped
    assert all(tuple(edge_triple(found, edge)) in triples for edge in range(len(edges)))


def test_a_hubs_members_do_not_crowd_out_its_single_facts():
    members = [(f"member {number}", "works in", "Lab") for number in range(500)]
    graph = ConceptGraph.from_triples([*members, ("Lab", "based in", "Zurich")])
    [found] = SubgraphExtractor(graph, Matcher(), nodes_per_hop=10)(["Where is member 7's team?"])
    assert "Zurich" in found["concepts"]
    assert (found["dropped_nodes"], found["dropped_edges"]) == (490, 490)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is the frost mate x200 made in NEW YORK?", ["Frost-Mate X200", "New York"]),
        ("New York Times, then New York", ["New York Times", "New York"]),
        ("Zoë O’Neil's C++ course", ["Zoë O'Neil", "C++"]),
        ("Zoe\u0308 O'Neil", ["Zoë O'Neil"]),
        ("it is in IT", ["IT"]),
        ("it is", []),
        ("an apple", ["apple"]),
        ("APPLE", ["Apple", "apple"]),
        ("私は東京に住む", ["東京"]),
        ("где МОСКВА?", ["Москва"]),
        ("The Who and Yorkshire", ["The Who"]),
    ],
)
def test_a_users_names_are_matched_as_written(text, expected):
    names = (
        "Frost-Mate X200|Frost-Mate|New York|New York Times|York|Zoë O'Neil|C++|C|IT|Apple|apple|東京|Москва|The Who"
    )
    graph = ConceptGraph.from_triples((name, "is", "hub") for name in names.split("|"))
    assert graph.names(choose_matcher(graph)(graph, [text])[0]) == expected


@pytest.fixture(scope="module")
def conceptnet():
    names = ["mouse", "eat", "cream", "ice", "ice cream", "happy", "thing", "quickly", "cat"]
    return ConceptGraph.from_triples(((name, "relatedto", "hub") for name in names), kind="conceptnet")


@pytest.mark.parametrize("kind", ["lexicon", pytest.param("spacy", marks=needs_spacy)])
def test_conceptnet_is_matched_by_the_lemmas_of_nouns_and_verbs(conceptnet, kind):
    [found] = choose_matcher(conceptnet, kind)(conceptnet, ["The happy mice quickly ate things and ice cream."])
    assert set(conceptnet.names(found)) == {"mouse", "eat", "ice", "cream", "ice cream"}


def test_a_saved_matcher_holds_no_word_of_the_texts_that_it_read(conceptnet, tmp_path):
    spacy.blank("en").to_disk(source := tmp_path / "spacy")
    for saved in tmp_path / "first", tmp_path / "second":
        matcher = SpacyMatcher(source)
        matcher(conceptnet, ["Quorbix ate ice cream."])
        matcher.save(source := saved)
        assert b"Quorbix" not in saved.read_bytes()


def test_without_the_model_the_lexicon_is_used_with_one_notice(conceptnet, monkeypatch, caplog):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    monkeypatch.delenv("HOPSENSE_SPACY_MODEL", raising=False)
    matching._announce_fallback.cache_clear()
    with caplog.at_level(logging.WARNING):
        assert all(choose_matcher(conceptnet).kind == "lexicon" for _ in range(2))
    assert caplog.text.count("spacy download") == 1
    with pytest.raises(ValueError, match="spacy download"):
        choose_matcher(conceptnet, "spacy")


@needs_spacy
def test_the_fingerprint_covers_whatever_shapes_a_subgraph(conceptnet):
    other = ConceptGraph.from_triples([*conceptnet.triples(), ("cat", "relatedto", "mouse")], kind="conceptnet")
    base = {"graph": conceptnet, "matcher": LexiconMatcher()}
    changes = [{}, {"graph": other}, {"matcher": SpacyMatcher("en_core_web_sm")}, {"hops": 1}, {"nodes_per_hop": 3}]
    changes += [{"max_incoming_edges": 5}, {"vocabulary": ["cat"]}, {"source_vocabulary": ["cat"]}]
    assert len({SubgraphExtractor(**base | change).fingerprint for change in changes}) == len(changes)


def test_the_vocabulary_has_words_lemmas_and_phrases(conceptnet):
    assert concepts_in(conceptnet, ["Mice like ice cream."]) == ["cream", "ice", "ice cream", "mouse"]


def test_a_wide_hop_over_many_relations_takes_little_memory():
    members = [(f"m{number}", "works in", "Lab") for number in range(3000)]
    graph = ConceptGraph.from_triples([*members, *((m, f"has {m}", f"{m}x") for m, _, _ in members)])
    extractor = SubgraphExtractor(graph, Matcher(), nodes_per_hop=100_000)
    tracemalloc.start()
    [found] = extractor(["Lab"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(found["concepts"]) == 6001 and peak < 10_000_000
