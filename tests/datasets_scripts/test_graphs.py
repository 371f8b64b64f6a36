import gzip

import pytest
from publisher_files import write

from hopsense.datasets_scripts.graphs import conceptnet
from hopsense.datasets_scripts.graphs import loading as graphs
from hopsense.datasets_scripts.graphs.loading import load_graph

FACTS = {("Zorb_9", "lives in", "Café Noir"), ("Mira", "lives in", "NA"), ("Tam", "works for", "Acme, Inc.")}


def dump(*edges):
    return "".join(f'/a/[/r/{r}/,{h}/,{t}/]\t/r/{r}\t{h}\t{t}\t{{"weight": 1.0}}\n' for h, r, t in edges).encode()


DUMP = dump(
    ("/c/en/ice_cream/n/wikt/en_1", "InstanceOf", "/c/en/dessert"),
    ("/c/en/dog", "HasA", "/c/en/tail/n"),
    ("/c/en/dog", "Synonym", "/c/fr/chien"),
    ("/c/fr/chat", "Synonym", "/c/en/cat"),
    ("/c/en/dog", "HasContext", "/c/en/zoology"),
    ("/c/en/dogs", "FormOf", "/c/en/dog"),
    ("/c/en/dog/n", "RelatedTo", "/c/en/dog/v"),
    ("/c/en/dog", "RelatedTo", "/c/en/the"),
)
FOLDED = {("ice cream", "isa", "dessert"), ("tail", "partof", "dog")}


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("head\trelation\ttail\n", "{h}\t{r}\t{t}\n"),
        ("My graph\nTail;Weight;Head;Relation\n", "{t};1,5;{h};{r}\n"),
        ("subject,predicate,object\n", '{h},{r},"{t}"\n'),
        ("", "{h}\t{r}\t{t}\n"),
        ("# a comment\n", "{r}\t{h}\t{t}\t1.0\n"),
        ("", '7,{h},"{t}",{r}\n'),
        ("", '["{h}", "{r}", "{t}"]\n'),
    ],
)
def test_a_users_graph_keeps_its_names_in_any_layout(tmp_path, header, line):
    name = "graph.jsonl" if line.startswith("[") else "graph.csv"
    graph = load_graph(
        write(tmp_path / name, header + "".join(line.format(h=h, r=r, t=t) for h, r, t in sorted(FACTS)))
    )
    assert set(graph.triples()) == FACTS
    assert (graph.kind, graph.relations, graph.license) == ("custom", ["lives in", "works for"], "")


def test_spellings_of_one_relation_are_merged(tmp_path, caplog):
    path = write(tmp_path / "g.csv", "head,relation,tail\na,lives in,b\nc,Lives_In,d\ne,lives in,f\n")
    assert load_graph(path).relations == ["lives in"]
    assert "'Lives_In' is read as 'lives in'" in caplog.text


@pytest.mark.parametrize("block", [7, 1 << 22])
def test_a_dump_is_filtered_and_folded(tmp_path, monkeypatch, caplog, block):
    monkeypatch.setattr(conceptnet, "_BLOCK", block)
    graph = load_graph(write(tmp_path / "assertions.csv.gz", gzip.compress(DUMP)))
    assert set(graph.triples()) == FOLDED
    assert (graph.kind, len(graph.relations), graph.license) == ("conceptnet", 17, "CC BY-SA 4.0")
    assert "folded" in caplog.text


def test_the_name_conceptnet_finds_the_local_dump(local):
    write(local / "conceptnet/conceptnet-assertions-5.6.0.csv.gz", gzip.compress(DUMP))
    assert set(load_graph("conceptnet").triples()) == FOLDED


def test_the_real_dump_sample_parses_as_by_splitting(data_dir):
    path = data_dir / "conceptnet/assertions-sample.csv"
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    english = [row for row in rows if row[2].startswith("/c/en/") and row[3].startswith("/c/en/")]
    expected = [
        (h.split("/")[3].replace("_", " "), r[3:], t.split("/")[3].replace("_", " ")) for _, r, h, t, _ in english
    ]
    assert len(expected) == 96
    assert list(conceptnet.read_dump(path)) == expected


def test_relations_fold_only_when_nearly_all_are_conceptnets(tmp_path):
    text = "head,relation,tail\nice_cream,InstanceOf,dessert\ndog,HasA,tail\n"
    assert set(load_graph(write(tmp_path / "a.csv", text)).triples()) == FOLDED
    assert load_graph(tmp_path / "a.csv", relations="keep").relations == ["HasA", "InstanceOf"]
    assert load_graph(write(tmp_path / "b.csv", text + "dog,chases,cat\n")).relations == [
        "HasA",
        "InstanceOf",
        "chases",
    ]
    assert set(load_graph(tmp_path / "b.csv", relations="conceptnet").triples()) == FOLDED


def test_a_graph_is_built_once_for_each_content(tmp_path, monkeypatch):
    path = write(tmp_path / "g.tsv", "a\tlikes\tb\n")
    first = load_graph(path)
    assert list(load_graph(write(path, "a\tlikes\tc\n")).triples()) == [("a", "likes", "c")]
    monkeypatch.setattr(graphs, "_build", None)
    assert load_graph(write(path, "a\tlikes\tb\n")).path == first.path
    assert load_graph(write(tmp_path / "built.bin", first.path.read_bytes())).fingerprint == first.fingerprint


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,likes,b\nc,likes\n", "line 2: expected a head, a relation and a tail"),
        ("a,likes,b\nc,likes,Acme, Inc.\n", "line 2: more than the 3 cells of line 1"),
        ("head,relation,tail\na,likes,b\nc,,d\n", "line 3: expected a text as the relation"),
        ("left,rel,right\na,likes,b\n", "Rename them"),
        ("a,likes,b\na,hates,b\n", "cannot tell which column"),
        ("head,relation,tail\n", "only a header"),
        ("", "empty file"),
    ],
)
def test_a_faulty_graph_file_is_refused(tmp_path, text, message):
    with pytest.raises(ValueError, match=f"g.csv.*{message}"):
        load_graph(write(tmp_path / "g.csv", text))
