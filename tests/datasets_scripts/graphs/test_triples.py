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


def test_spellings_of_one_relation_are_merged_across_a_folder(tmp_path):
    write(tmp_path / "kg/a.csv", "head,relation,tail\na,lives in,b\ne,lives in,f\n")
    write(tmp_path / "kg/b.csv", "head,relation,tail\nc,Lives_In,d\n")
    assert load_graph(tmp_path / "kg").relations == ["lives in"]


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
    assert load_graph(write(tmp_path / "built.bin", first.path.read_bytes())).fingerprint == first.fingerprint
    monkeypatch.setattr(graphs, "_build", None)
    assert load_graph(write(path, "a\tlikes\tb\n")).path == first.path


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


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("Ann,likes,Tea\nBo,hates,Tea\nCy,sells,Tea\n", ("Ann", "likes", "Tea")),
        ("Ann,born in,Oslo\nAnn,works for,Acme\n", ("Ann", "born in", "Oslo")),
        ("ann,bo,likes\nbo,cy,hates\n", ("ann", "likes", "bo")),
        ("Ann,Oslo,lives in\nBo,Rome,born in\n", ("Ann", "lives in", "Oslo")),
    ],
)
def test_with_no_header_the_relation_is_not_just_the_column_with_the_fewest_values(tmp_path, text, fact):
    assert fact in set(load_graph(write(tmp_path / "g.csv", text)).triples())


@pytest.mark.parametrize("text", ["ann,likes,tea\nbo,hates,tea\ncy,sells,tea\n", "Ann,Oslo,visited\nBo,Oslo,left\n"])
def test_with_no_header_a_doubtful_relation_is_refused(tmp_path, text):
    with pytest.raises(ValueError, match="cannot tell which column is the relation"):
        load_graph(write(tmp_path / "g.csv", text))


def test_an_edge_list_is_named_after_its_file(tmp_path, caplog):
    graph = load_graph(write(tmp_path / "depends_on.csv", "Source,Target,Weight\napp,lib,2\n"))
    assert list(graph.triples()) == [("app", "depends on", "lib")]
    assert "after the file" in caplog.text


@pytest.mark.parametrize("header", ["head,relation,tail", "src,type,dst"])
def test_columns_beside_the_triples_are_said_to_be_left_out(tmp_path, caplog, header):
    assert load_graph(write(tmp_path / "g.csv", f"{header},since\na,likes,b,1990\n")).relations == ["likes"]
    assert "left out (since)" in caplog.text


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("0,Ann,born_in,1990\n", [("Ann", "born_in", "1990")]),
        ("0,Ann,born_in,1990\n1,Bo,born_in,1990\n", [("Ann", "born_in", "1990"), ("Bo", "born_in", "1990")]),
        ("Ann,born,1990,0.5\nBo,born,1991,1\n", [("Ann", "born", "1990"), ("Bo", "born", "1991")]),
        ("Ann,born,1990\nBo,died,1990\n", [("Ann", "born", "1990"), ("Bo", "died", "1990")]),
        (
            "Ann,likes,Bo\nBo,born,1990\nCy,born,1991\n",
            [("Ann", "likes", "Bo"), ("Bo", "born", "1990"), ("Cy", "born", "1991")],
        ),
        ("0,1,2\n3,1,4\n", [("0", "1", "2"), ("3", "1", "4")]),
    ],
)
def test_with_no_header_a_number_may_be_a_tail(tmp_path, text, facts):
    assert list(load_graph(write(tmp_path / "g.csv", text)).triples()) == facts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ada,born,1815,Wikipedia\n", "column of numbers"),
        ("Ada,born,1815,Wikipedia\nBo,born,1900,Wikipedia\n", "column of numbers"),
        ("Pupil,Course,Mark\nAl,Art,A\nAl,Law,B\nBo,Art,C\nBo,Law,D\n", "a fact or a header"),
        ("1,likes,Bo,0.5\n2,likes,Cy,0.7\n", "column of numbers"),
        ("bird,food,home\nowl,mice,wood\ngull,fish,sea\ntern,fish,sea\njay,mice,wood\n", "a fact or a header"),
    ],
)
def test_a_file_that_reads_two_ways_is_refused(tmp_path, text, message):
    with pytest.raises(ValueError, match=f"g.csv: cannot tell.*{message}"):
        load_graph(write(tmp_path / "g.csv", text))


@pytest.mark.parametrize(
    "rows",
    [
        "bolt_m8,part of,frame\nframe,is a,assembly\nframe,made of,steel\nit,used for,mounting\n",
        "Bolt_M8,PartOf,Frame\nFrame,IsA,Assembly\n",
        "stress_b,causes,ulcer\n",
    ],
)
def test_a_list_that_happens_to_use_conceptnets_words_is_the_users(tmp_path, rows):
    graph = load_graph(write(tmp_path / "parts.csv", "head,relation,tail\n" + rows))
    assert set(graph.triples()) == {tuple(row.split(",")) for row in rows.splitlines()}
    assert (graph.kind, graph.license, graph.credit) == ("custom", "", "")


def test_an_extract_with_spaces_is_known_by_its_telltale_relations(tmp_path):
    text = "head,relation,tail\ndog,at location,park\nball,receives action,thrown\n"
    assert load_graph(write(tmp_path / "g.csv", text)).kind == "conceptnet"


def test_notices_are_shown_on_every_load(tmp_path, caplog):
    content = "Zoë,likes,Zoë\nZoë,likes,Bo\nCy,likes,Al\n".encode("cp1252")
    heard = []
    for _ in range(2):
        caplog.clear()
        assert load_graph(write(tmp_path / "private/g.csv", content)).num_edges == 3
        heard.append([record.getMessage() for record in caplog.records])
    for notices in heard:
        for words in "column 2 is taken as the relation", "1252":
            assert sum(words in notice for notice in notices) == 1
    assert "private" not in " ".join(heard[1])


@pytest.mark.parametrize("head", ["Donald  DUCK", "x" * 256 + "mustard", "CREATE TABLE", "Rar!", "<a>", "graph"])
def test_a_name_is_not_taken_for_another_formats_mark(tmp_path, head):
    graph = load_graph(write(tmp_path / "g.txt", f"{head}\tlikes\tb\nc\tlikes\td\n"))
    assert (" ".join(head.split()), "likes", "b") in set(graph.triples())


def test_a_folder_of_triples_is_one_graph(tmp_path):
    write(tmp_path / "kg/train.tsv", "a\tlikes\tb\nc\tlikes\td\n")
    write(tmp_path / "kg/test.csv", "head,relation,tail\nb,likes,c\n")
    assert [head + tail for head, _, tail in load_graph(tmp_path / "kg").triples()] == ["ab", "bc", "cd"]


@pytest.mark.parametrize(("name", "delimiter"), [("metaqa/kb.txt.gz", "|"), ("pathquestion/2H-kb.txt", "\t")])
def test_real_triples_with_no_header_load_whole(data_dir, name, delimiter):
    with (gzip.open if name.endswith(".gz") else open)(data_dir / name, "rt", encoding="utf-8") as file:
        rows = {tuple(" ".join(cell.split()) for cell in line.split(delimiter)) for line in file}
    assert set(load_graph(data_dir / name).triples()) == rows
