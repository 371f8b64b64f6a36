"""What holds for every source: the real ones load, a faulty one gets its true cause, and `graph show` describes it."""

import bz2
import gzip
import tarfile

import pytest
from graph_files import aliases, database, members, pairs
from publisher_files import write

from hopsense import load_graph

TURTLE = b"@prefix : <http://e.org/> .\n:a :b :c .\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.ttl", TURTLE + b":a :b .\n", "not valid Turtle.*line 3"),
        ("g.ttl", TURTLE + b':a :b "Zo\xeb" .', "UTF-8"),
        ("g.ttl", TURTLE.decode().encode("utf-16"), "UTF-16"),
        ("g.ttl.gz", gzip.compress(TURTLE * 9000)[:-30], "gzip data is damaged"),
        ("g.ttl", b"<!DOCTYPE html><html>", "a web page"),
        ("g.nt", b"<http://e.org/a> <http://e.org/b> <http://e", "not valid N-Triples"),
        ("g.nt.bz2", bz2.compress(TURTLE), "Unpack it"),
        ("g.jsonld", b'{"@id": "http://e.org/a", ', "not valid JSON-LD"),
        ("g.rdf", b'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description>', "cut short"),
        ("g.owl", b'<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', "begins with <Ontology>"),
        ("g.gexf", b"<gexf></gexf>", "begins with <gexf>"),
        ("g.graphml", b"<graphml><graph><node id='a'>", "damaged or cut short"),
        ("g.graphml", b"<graphml><node id='a'/><node id='a'/></graphml>", "'a' is empty or taken"),
        ("g.graphml", b"<graphml><node id='a'/><edge source='a' target='b'/></graphml>", "'b', which is no node's id"),
        ("g.db", b"", "is empty"),
        ("g.db", bytes(range(256)), "encrypted"),
        ("g.db", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        ("g.sql", b"-- dump\nCREATE TABLE a (b, c, d);", "SQL script"),
        ("g.json", b'{"directed": true, "nodes": []}', "node-link JSON"),
        ("g.dot", b"digraph G { a -> b }", "DOT"),
        ("g.csv", b"id,name,name,age\n1,a,b,3\n", "several columns are named 'name'"),
        ("g.csv", b"id,name,city,age\n", "only a header"),
        ("g.csv", b"id,name,city,age\n1,Al,Oslo,3\n2,Bo,Rome, Italy,4\n", "line 3"),
    ],
)
def test_a_faulty_file_gets_its_true_cause(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        load_graph(write(tmp_path / name, content))


def test_a_faulty_database_gets_its_true_cause(tmp_path):
    with pytest.raises(ValueError, match=r"cut\.db.*malformed"):
        load_graph(write(tmp_path / "cut.db", database(tmp_path / "shop.db").read_bytes()[:9000]))
    with pytest.raises(ValueError, match="has no tables"):
        load_graph(database(tmp_path / "bare.db", "PRAGMA user_version = 1"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"shop.db": "x"}, "Name a file in it, such as shop.db"),
        ({"a.csv": "id,name\n1,Al\n", "b.ttl": TURTLE}, "either tables or RDF"),
        ({"a.csv": "id,name\n1,Al\n", "a.tsv": "id\tname\n1\tAl\n"}, "also a table 'a'"),
        ({"a.csv": "id,name\n1,Al\n", "b.csv": "1,Red\n2,Blue\n"}, "b.csv: expected a header"),
        ({"a.csv": "id,name\n1,Al\n", "b.csv": "Al,likes,tea\nBo,likes,oil\n"}, "b.csv: expected a header"),
        ({"a.csv": ":ID,name\n1,Al\n", "b.csv": "x,y\n1,2\n"}, "b.csv: expected nodes"),
    ],
)
def test_a_faulty_folder_gets_its_true_cause(tmp_path, files, message):
    for name, content in files.items():
        write(tmp_path / "g" / name, content)
    with pytest.raises(ValueError, match=message):
        load_graph(tmp_path / "g")


def test_show_with_no_text_prints_kinds_and_relations(cli, tmp_path):
    status, output, _ = cli("graph", "show", database(tmp_path / "shop.db"))
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert status == 0
    assert "customer 3 Kim; Kim; Zoë Ltd" in lines
    assert "reports to 2 employee -> employee (Cy Lind -> Bo Lind)" in lines
    assert "total 2 invoice -> number (invoice 99 -> 4.5)" in lines


def test_northwind_is_understood_with_no_declared_keys(data_dir):
    graph = load_graph(data_dir / "files/northwind")
    counts = {"ship via": 830, "reports to": 8, "employee territories": 49, "product": 2155, "customer": 830}
    assert {relation: len(pairs(graph, relation)) for relation in counts} == counts
    assert {tail for _, tail in pairs(graph, "ship via")} == set(members(graph, "shippers"))
    assert not {"picture", "photo"} & set(graph.relations)
    assert len(aliases(graph, members(graph, "customers")[0])) == 2


@pytest.mark.parametrize(
    ("name", "relation", "count"),
    [("Chinook_Sqlite.sqlite.gz", "playlist track", 8715), ("air-routes-small-latest.graphml", "route", 1390)],
)
def test_the_real_files_load_whole(data_dir, name, relation, count):
    assert len(pairs(load_graph(data_dir / "files" / name), relation)) == count


def test_a_real_folder_of_rdf_holds_more_than_each_of_its_files(data_dir):
    folder = data_dir / "files/stardog-music"
    sizes = [load_graph(path).num_concepts for path in folder.glob("*.ttl*")]
    assert (len(sizes), min(sizes) > 0) == (3, True)
    assert load_graph(folder).num_edges > 20_000
    assert load_graph(folder).descriptions


def test_schema_orgs_four_spellings_give_one_graph(data_dir):
    graphs = [load_graph(path) for path in (data_dir / "files/schemaorg").glob("*.gz")]
    assert (len(graphs), len({graph.fingerprint for graph in graphs})) == (4, 1)
    assert ("Book", "CreativeWork") in pairs(graphs[0], "sub class of")


def test_the_w3cs_positive_tests_load(data_dir, tmp_path):
    with tarfile.open(data_dir / "files/w3c-rdf-tests.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    graphs = {path: load_graph(path, cache=False) for path in tmp_path.glob("*/*/*") if path.suffix in (".ttl", ".nt")}
    assert sum(path.suffix == ".ttl" for path in graphs) == 219
    assert sum(path.parent.name == "rdf-n-triples" for path in graphs) == 41
    for path, graph in graphs.items():  # many have their expected triples beside them
        assert graph.num_edges == graphs.get(path.with_suffix(".nt"), graph).num_edges, path.name
