import gzip
import re

import pytest
from graph_files import aliases, members, pairs, types
from publisher_files import write

from hopsense import load_graph

GRAPHML = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="d0" for="node" attr.name="labels"/><key id="d1" for="node" attr.name="name"/>
<key id="d2" for="node" attr.name="born" attr.type="int"/><key id="d3" for="node" attr.name="title"/>
<key id="d4" for="edge" attr.name="label"><default>ACTED_IN</default></key><key id="d5" for="edge" attr.name="role"/>
<graph edgedefault="directed">
<edge source="1" target="3"><data key="d5">Lead</data></edge>
<node id="1"><data key="d0">:Person:Actor</data><data key="d1">Zoë</data><data key="d2">1964</data></node>
<node id="2"><data key="d0">:Person</data><data key="d1">Bo</data></node>
<node id="3"><data key="d0">:Movie</data><data key="d3">Rain &amp; Snow</data></node>
<edge source="2" target="3"><data key="d4">DIRECTED</data></edge>
</graph></graphml>"""
EXPORTS = {
    "neo4j": {
        "people.csv": "personId:ID(P),name,born:int,x:IGNORE,:LABEL\n1,Zoë,1964,x,Person;Actor\n2,Bo,,y,Person\n",
        "Movie.csv.gz": ":ID(M),title\n3,Rain & Snow\n",
        "acted_in.csv": ":START_ID(P),role,:END_ID(M)\n1,Lead,3\n",
        "others.csv": ":START_ID(P),:END_ID(M),:TYPE\n2,3,DIRECTED\n",
    },
    "gremlin": {
        "v.csv": "~id,~label,name:String,born:Int(single),title\n1,Person;Actor,Zoë,1964,\n"
        "2,Person,Bo,,\n3,Movie,,,Rain & Snow\n",
        "e.csv": "~id,~from,~to,~label,role:String\n7,1,3,actedIn,Lead\n8,2,3,directed,\n",
    },
    "apoc": {
        "all.csv": "_id,_labels,born,name,title,_start,_end,_type,role\n1,:Person:Actor,1964,Zoë,,,,,\n"
        "2,:Person,,Bo,,,,,\n3,:Movie,,,Rain & Snow,,,,\n,,,,,1,3,ACTED_IN,Lead\n,,,,,2,3,DIRECTED,\n"
    },
    "plain": {
        "nodes.csv": "Id,Label,Type,born\n1,Zoë,Person;Actor,1964\n2,Bo,Person,\n3,Rain & Snow,Movie,\n",
        "edges.csv": "Source,Target,Type,Label,role\n1,3,Directed,acted in,Lead\n2,3,Directed,directed,\n",
    },
    "graphml": {"g.graphml": GRAPHML},
    "zipped": {"g.xml.gz": GRAPHML},
}


@pytest.mark.parametrize("files", EXPORTS.values(), ids=EXPORTS)
def test_every_export_gives_the_same_graph(tmp_path, caplog, files):
    paths = [
        write(tmp_path / "g" / name, gzip.compress(text.encode()) if name.endswith(".gz") else text)
        for name, text in files.items()
    ]
    graph = load_graph(paths[0] if len(paths) == 1 else tmp_path / "g")
    assert set(graph.triples()) == {
        *(("Zoë", "acted in", "Rain & Snow"), ("Bo", "directed", "Rain & Snow"), ("Zoë", "born", "1964"))
    }
    kinds = {"actor": ["Zoë"], "movie": ["Rain & Snow"], "person": ["Bo", "Zoë"]}
    assert {kind: members(graph, kind) for kind in graph.kinds} == kinds
    assert (types(graph, "born"), aliases(graph, "Bo")) == ({"number"}, {"person 2"})
    assert re.search(r"properties of edges are left out \(.*role\)", caplog.text)


def test_ids_of_two_spaces_stay_apart_and_an_array_is_several_facts(tmp_path):
    write(tmp_path / "g/a.csv", ":ID(A),name,tags:string[]\n1,Al,red;blue\n")
    write(tmp_path / "g/b.csv", ":ID(B),name\n1,Bo\n")
    write(tmp_path / "g/likes.csv", ":START_ID(B),:END_ID(A)\n1,1\n")
    assert set(load_graph(tmp_path / "g").triples()) == {
        ("Bo", "likes", "Al"),
        ("Al", "tags", "red"),
        ("Al", "tags", "blue"),
    }


def test_nodes_with_no_data_are_named_by_their_id_or_their_drawn_label(tmp_path):
    text = """<graphml xmlns:y="http://www.yworks.com/xml/graphml"><graph><node id="Al"/><node id="7"/>
    <node id="n0"><data key="g"><y:ShapeNode><y:NodeLabel>Pump</y:NodeLabel></y:ShapeNode></data></node>
    <edge source="Al" target="n0"/><edge source="7" target="Al"/></graph></graphml>"""
    assert pairs(load_graph(write(tmp_path / "g.graphml", text)), "linked to") == [("Al", "Pump"), ("node 7", "Al")]
