"""`graph-v2.safetensors` opens to the same results in every release. It was built from this, and is never remade:

PREFIX : <http://example.org/>
:Dog rdfs:subClassOf :Animal; rdfs:comment "It barks." .
:d1 a :Dog; rdfs:label "Rex"; :born "1970-01-11"^^xsd:date; :likes :d1, :d2 .
:d2 a :Animal; rdfs:label "Rex", "König"@de; :weight 4.50; :colour "grey" .
:d3 :likes :d2 .
"""

from pathlib import Path

import numpy as np

from hopsense import load_graph

STORED = Path(__file__).with_name("graph-v2.safetensors")


def test_a_graph_of_version_2_opens_whole():
    graph = load_graph(STORED)
    assert graph.fingerprint[:16] == "ce7b8fba5357fff5"
    assert graph.names(range(graph.num_concepts)) == ["1970-01-11", "4.5", "Rex", "Rex", "d3", "grey"]
    assert graph.relations == ["born", "colour", "likes", "weight"]
    assert graph.facts().tolist() == [[2, 0, 0], [2, 2, 2], [2, 2, 3], [3, 3, 1], [3, 1, 5], [4, 2, 3]]
    assert graph.value_types.tolist() == [3, 2, 0, 0, 0, 1]
    np.testing.assert_equal(graph.values, [10, 4.5, *[np.nan] * 4])
    assert (graph.kinds, graph.descriptions) == (["animal", "dog"], {"dog": "It barks."})
    assert [graph.members(kind).tolist() for kind in (0, 1)] == [[2, 3], [2]]
    assert graph.main_kinds.tolist() == [-1, -1, 1, 0, -1, -1]
    assert graph.aliases() == [(2, "d1"), (3, "König"), (3, "d2")]
    assert graph.find([["rex"], ["KÖNIG"], ["cat"]]) == [[2, 3], [3], []]
    assert graph.edited().fingerprint == graph.fingerprint
