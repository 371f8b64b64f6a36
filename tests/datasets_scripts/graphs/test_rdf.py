import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from graph_files import aliases, members, nodes, pairs, types
from publisher_files import write
from pyoxigraph import RdfFormat, Store, parse, serialize
from tqdm import tqdm

from hopsense import load_graph
from hopsense.datasets_scripts.graphs import rdf_statements

PREFIXES = """PREFIX : <http://example.org/>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
"""
VOCABULARY = """
:Animal a rdfs:Class; rdfs:comment "Ein Tier."@de, "It lives."@en .
:GuideDog rdfs:subClassOf :Dog . :Dog rdfs:subClassOf :Animal .
:p1 rdfs:label "Kept by"; rdfs:comment "Who feeds it." .
"""
DATA = """
:d1 a :GuideDog, :Animal; rdfs:label "Rex"; :p1 :k1; :bornOn "2019-03-04"^^xsd:date; :weightKg 30.50 .
:d2 a :Dog; rdfs:label "Rex"; :p1 :k2; :bornOn "2020-01-01T00:00:00Z"^^xsd:dateTime; :weightKg "+07"^^xsd:int .
:c1 a :Animal; rdfs:label "Kater"@de, "Tom"@en-GB; skos:altLabel "Tommy"; :p1 :k1; :colour "grey" .
:k1 rdfs:label "Ada"; :knows :k2, :k1; :colour "grey"@en .
:k2 rdfs:label "Bo" . :k3 rdfs:label "Cy" . :k4 rdfs:label "Di" . :k5 rdfs:label "Ed" .
"""
ZOO = PREFIXES + VOCABULARY + DATA


def turtle(tmp_path, text):
    return load_graph(write(tmp_path / "g.ttl", PREFIXES + text))


def test_every_fact_and_member_is_what_sparql_says(tmp_path):
    graph, store = load_graph(write(tmp_path / "zoo.ttl", ZOO)), Store()
    store.load(ZOO, RdfFormat.TURTLE)

    def select(pattern):
        query = f"{PREFIXES} SELECT DISTINCT ?s ?a ?b {{ ?s rdfs:label ?a FILTER(lang(?a) != 'de') {pattern} }}"
        return sorted((row["a"].value, row["b"].value) for row in store.query(query))

    oracle = {
        "born on": "?s :bornOn ?o BIND(substr(str(?o), 1, 10) AS ?b)",
        "colour": "?s :colour ?b",
        "kept by": "?s :p1/rdfs:label ?b",
        "knows": "?s :knows/rdfs:label ?b",
        "weight kg": "?s :weightKg ?b",
    }
    assert {relation: pairs(graph, relation) for relation in graph.relations} == {
        k: select(v) for k, v in oracle.items()
    }
    for kind, name in zip(graph.kinds, ["Animal", "Dog", "GuideDog"], strict=True):
        assert members(graph, kind) == [a for a, _ in select(f"?s a/rdfs:subClassOf* :{name} BIND('' AS ?b)")]


def test_names_kinds_and_descriptions(tmp_path):
    graph = load_graph(write(tmp_path / "zoo.ttl", ZOO))
    assert [graph.kinds[kind] for kind in graph.main_kinds[nodes(graph, "Rex")]] == ["guide dog", "dog"]
    assert aliases(graph, "Tom") == {"Kater", "Tommy", "c1"}
    assert graph.descriptions == {"animal": "It lives.", "kept by": "Who feeds it."}
    assert (types(graph, "born on"), types(graph, "weight kg")) == ({"date"}, {"number"})
    assert (len(nodes(graph, "grey")), nodes(graph, "Dog")) == (1, [])


def test_every_spelling_and_order_gives_one_graph(tmp_path):
    quads = list(parse(ZOO, RdfFormat.TURTLE))[::-1]
    expected = load_graph(write(tmp_path / "zoo.ttl", ZOO)).fingerprint
    for suffix in "ttl", "nt", "nq", "trig", "jsonld", "rdf":
        content = serialize(quads, format=RdfFormat.from_extension(suffix))
        for name, data in [
            (f"a.{suffix}", b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")),
            (f"b.{suffix.upper()}.gz", gzip.compress(content)),
            (f"c-{suffix}.txt", PREFIXES.encode() * (suffix in ("ttl", "trig")) + content),
        ]:
            assert load_graph(write(tmp_path / name, data)).fingerprint == expected, name
    write(tmp_path / "parts/data.ttl", PREFIXES + DATA)
    write(tmp_path / "parts/vocabulary.ttl", PREFIXES + VOCABULARY)
    assert load_graph(tmp_path / "parts").fingerprint == expected


def test_named_graphs_are_merged_and_blank_nodes_of_two_files_are_not(tmp_path):
    for name in "ab":
        write(tmp_path / f"rdf/{name}.nq", f'_:x <http://e.org/says> "{name}" <http://e.org/graph/{name}> .\n')
    assert list(load_graph(tmp_path / "rdf").triples()) == [("node 1", "says", "a"), ("node 2", "says", "b")]


def test_blank_nodes_and_lists(tmp_path):
    graph = turtle(
        tmp_path,
        """:Ada_L :address [ :city "Oslo" ], [ a :Flat ]; :wrote ( :A "B" ( :C ) ); :lost ();
        :read [ a rdf:Seq; rdf:_1 :D ]; :loop _:x . _:x rdf:first :E; rdf:rest _:x .""",
    )
    assert set(graph.triples()) == {
        *(("Ada L", "address", "address 1"), ("address 1", "city", "Oslo"), ("Ada L", "address", "flat 1")),
        *(("Ada L", "wrote", name) for name in "ABC"),
        *(("Ada L", "read", "D"), ("Ada L", "loop", "E")),
    }
    assert graph.num_concepts == 9


def test_names_where_there_is_no_label(tmp_path):
    graph = turtle(
        tmp_path,
        """:x1 :givenName "Ada"; :familyName "Lind" . :bo :title "Engineer" . :b7 :title "Dune"; :year "1965" .
        <http://example.org/order/17> a :Order; :zip "10115"; :to <http://example.org/S%C3%A3o_Paulo#this> .""",
    )
    assert set(graph.triples()) == {
        *(("Ada Lind", "given name", "Ada"), ("Ada Lind", "family name", "Lind"), ("bo", "title", "Engineer")),
        *(("Dune", "year", "1965"), ("order 17", "zip", "10115"), ("order 17", "to", "São Paulo")),
    }
    assert (types(graph, "year"), types(graph, "zip")) == ({"number"}, {"text"})


def test_two_predicates_with_one_label_stay_apart(tmp_path):
    graph = turtle(tmp_path, ':a :likes :b; :hates :c . :likes rdfs:label "feels" . :hates rdfs:label "feels" .')
    assert {"likes", "hates"} <= set(graph.relations)


def test_an_ontology_is_about_its_classes(tmp_path):
    graph = turtle(tmp_path, VOCABULARY + ":rex a :GuideDog .")
    assert pairs(graph, "sub class of") == [("Dog", "Animal"), ("GuideDog", "Dog")]


@pytest.mark.parametrize(("text", "count"), [("", 0), (':a a :B; rdfs:label "Al" .', 1)])
def test_a_file_with_no_facts_loads_and_says_so(tmp_path, caplog, text, count):
    graph = turtle(tmp_path, text)
    assert (graph.num_concepts, list(graph.triples())) == (count, [])
    assert "has no facts" in caplog.text


def test_statements_about_statements_are_counted(tmp_path, caplog):
    turtle(tmp_path, ":a :says <<( :b :likes :c )>>; :likes :b .")
    assert "about other statements are left out (1)" in caplog.text


def test_the_progress_bar_counts_a_files_bytes(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(rdf_statements, "tqdm", lambda **options: tqdm(**options | {"delay": 0}))
    load_graph(write(tmp_path / "zoo.ttl.gz", gzip.compress(ZOO.encode())))
    assert "zoo.ttl.gz: 100%" in capsys.readouterr().err


def rdf_xml(doctype, name="Al"):
    return f"""<?xml version="1.0"?>{doctype}
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="http://e.org/">
    <rdf:Description rdf:about="http://e.org/a"><e:says>{name}</e:says></rdf:Description></rdf:RDF>"""


def graphml(doctype, name="Al"):
    return f"""<?xml version="1.0"?>{doctype}<graphml><graph>
    <node id="a"><data key="says">{name}</data></node></graph></graphml>"""


def test_no_address_in_a_file_is_fetched(tmp_path):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/x"
        try:
            for context in url, [{"a": "http://e.org/a"}, url], {"@version": 1.1, "@import": url}:
                with pytest.raises(ValueError, match=r"g\.jsonld.*none is ever fetched\. Paste the context"):
                    load_graph(write(tmp_path / "g.jsonld", json.dumps({"@context": context, "name": "Al"})))
            for document in rdf_xml, graphml:
                assert load_graph(write(tmp_path / "g.xml", document(f'<!DOCTYPE x SYSTEM "{url}">'))).num_edges == 1
                with pytest.raises(ValueError, match=r"never fetched\. Write its text in its place"):
                    load_graph(write(tmp_path / "g.xml", document(f'<!DOCTYPE x [<!ENTITY e SYSTEM "{url}">]>', "&e;")))
            assert turtle(tmp_path, f":o <http://www.w3.org/2002/07/owl#imports> <{url}> .").num_edges == 1
            with pytest.raises(FileNotFoundError, match="Download it first"):
                load_graph(url)
        finally:
            server.shutdown()
    assert asked == []


def test_entities_only_abbreviate(tmp_path):
    short = '<!DOCTYPE x [<!ENTITY e0 "Alan">]>'
    assert pairs(load_graph(write(tmp_path / "g.owl", rdf_xml(short, "&e0;"))), "says") == [("a", "Alan")]
    nested = short[:-2] + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(4)) + "]>"
    for text in rdf_xml(nested, "&e4;"), graphml(nested, "&e4;"):
        with pytest.raises(ValueError, match="is not expanded"):
            load_graph(write(tmp_path / "g.xml", text))


def test_a_transitive_property_may_imply_only_so_many_facts(tmp_path, monkeypatch):
    monkeypatch.setattr("hopsense.datasets_scripts.graphs.owl.MAX_IMPLIED", 100)
    vocabulary = ":p a <http://www.w3.org/2002/07/owl#TransitiveProperty> . "
    assert turtle(tmp_path, vocabulary + " ".join(f":n{n} :p :n{n + 1} ." for n in range(10))).num_edges == 55
    with pytest.raises(ValueError, match="implies more than the limit of 100 facts"):
        turtle(tmp_path, vocabulary + " ".join(f":n{n} :p :n{n + 1} ." for n in range(20)))
