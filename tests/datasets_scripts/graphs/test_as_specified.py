"""Each source is read as its own format says."""

import sqlite3
from contextlib import closing

import pytest
from graph_files import aliases, database, members, nodes, pairs, types
from publisher_files import write

from hopsense import load_graph

PREFIXES = """PREFIX : <http://example.org/> PREFIX dbp: <http://dbpedia.org/property/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX owl: <http://www.w3.org/2002/07/owl#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#> PREFIX dt: <http://dbpedia.org/datatype/>
"""
BOTH_WAYS = [("France", "Spain"), ("Spain", "France")]


@pytest.fixture
def load(tmp_path):
    def load(content, name="g.ttl"):
        if isinstance(content, dict):
            for file, text in content.items():
                write(tmp_path / "g" / file, text)
            return load_graph(tmp_path / "g")
        if name.endswith(".db"):
            return load_graph(database(tmp_path / name, content))
        return load_graph(write(tmp_path / name, PREFIXES * name.endswith(".ttl") + content))

    return load


def tails(graph, relation):
    return [tail for _, tail in pairs(graph, relation)]


@pytest.mark.parametrize(
    ("default", "own", "facts"),
    [
        ("undirected", "", BOTH_WAYS),
        ("directed", 'directed="false"', BOTH_WAYS),
        ("undirected", 'directed="true"', BOTH_WAYS[:1]),
    ],
)
def test_an_undirected_graphml_edge_holds_both_ways(load, default, own, facts):
    text = f"""<graphml><graph edgedefault="{default}"><node id="Spain"><graph edgedefault="directed"/></node>
    <node id="France"/><edge source="France" target="Spain" label="borders" {own}/></graph></graphml>"""
    assert pairs(load(text, "g.graphml"), "borders") == facts


@pytest.mark.parametrize("has_nodes", [False, True])
@pytest.mark.parametrize(("column", "label"), [("", ""), (",Label", ","), (",Label", ",borders")])
def test_an_undirected_gephi_edge_holds_both_ways(load, has_nodes, column, label):
    edges = f"Source,Target,Type{column}\nFrance,Spain,Undirected{label}\nRhone,France,Directed{label}\n"
    graph = load({"borders.csv": edges} | ({"nodes.csv": "Id\nFrance\nSpain\nRhone\n"} if has_nodes else {}))
    assert pairs(graph, "borders") == sorted([*BOTH_WAYS, ("Rhone", "France")])


@pytest.mark.parametrize(
    "rows",
    [
        "A,10|B,20|Subtotal,30|C,5|Sub-total,5|Grand Total,35",
        "Total,35|A,10|B,20|C,5",
        "A,10|B,20|North Total,30|C,5|Total South,5|TOTAL:,35",
        "A,10|B,20|Total,30|C,5",
    ],
)
def test_totals_are_left_out_wherever_they_stand(load, caplog, rows):
    graph = load("name,acres\n" + rows.replace("|", "\n"), "farms.csv")
    assert members(graph, "farms") == ["A", "B", "C"] and "totals of other rows are left out" in caplog.text


@pytest.mark.parametrize("name", ["Total", "Total Recall"])
def test_a_thing_called_total_is_a_row(load, name):
    assert (name, "200") in pairs(load(f"name,sales\nShell,380\nBP,240\n{name},200\n", "firms.csv"), "sales")


def test_a_row_of_units_is_no_record(load):
    graph = load("name,weight,price\n,kg,$\nTea,2,5\nOil,3,6\n", "goods.csv")
    assert (members(graph, "goods"), types(graph, "weight")) == (["Oil", "Tea"], {"number"})


def test_a_value_keeps_its_declared_type(load):
    graph = load(
        """CREATE TABLE t (name TEXT, version TEXT, cake TEXT, mobile_revenue REAL, mobile REAL, stock TEXT, dept TEXT);
        INSERT INTO t VALUES ('A', '1.10', 'X''mas Cake', 9.5, 1.5, '7', 'Sales'),
            ('B', '1.1', 'X''00''', 10, 2, '12', 'SALES');""",
        "g.db",
    )
    assert [tails(graph, name) for name in ("version", "cake")] == [["1.10", "1.1"], ["X'mas Cake", "X'00'"]]
    assert [types(graph, name) for name in ("mobile revenue", "mobile", "stock")] == [{"number"}] * 3
    assert tails(graph, "dept") == ["Sales", "SALES"]


@pytest.mark.parametrize(
    "files",
    [
        {"t.jsonl": '{"name": "A", "version": "1.10"}\n{"name": "B", "version": "1.1"}'},
        {"t.csv": ":ID,name,version:string\n1,A,1.10\n2,B,1.1\n"},
    ],
)
def test_other_formats_declare_text_too(load, files):
    assert tails(load(files), "version") == ["1.10", "1.1"]


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("created_at INTEGER", "1709251200", "2024-03-01"),
        ("x DATETIME", "1709294400000", "2024-03-01 12:00:00"),
        ("x DATE", "2460370.5", "2024-03-01"),
        ("posted REAL", "julianday('2024-03-01 08:30')", "2024-03-01 08:30:00"),
        ("order_date INTEGER", "20240301", "2024-03-01"),
        ("hire_date INTEGER", "45352", "2024-03-01"),
        ("sales_to_date INTEGER", "45352", "45352"),
        ("population INTEGER", "1709251200", "1709251200"),
        ("lap_time INTEGER", "2460370", "2460370"),
        ("booked BOOLEAN", "'f'", "false"),
        ("booked TEXT", "'t'", "true"),
        ("sex TEXT", "'f'", "f"),
    ],
)
def test_counted_dates_are_dates_and_letters_are_flags(load, column, cell, value):
    graph = load(f"CREATE TABLE t (name, {column}); INSERT INTO t VALUES ('A', {cell})", "g.db")
    assert [tail for _, _, tail in graph.triples()] == [value]


def test_a_table_of_two_keys_keeps_its_repeated_rows(load):
    graph = load(
        """CREATE TABLE people (id INTEGER PRIMARY KEY, name); CREATE TABLE goods (id INTEGER PRIMARY KEY, name);
        CREATE TABLE purchases (person REFERENCES people, good REFERENCES goods);
        INSERT INTO people VALUES (1, 'Ann'); INSERT INTO goods VALUES (1, 'Tea'), (2, 'Oil');
        INSERT INTO purchases VALUES (1, 1), (1, 1), (1, 1), (1, 2);""",
        "g.db",
    )
    assert sorted(tails(graph, "good")) == ["Oil", "Tea", "Tea", "Tea"] and len(members(graph, "purchases")) == 4


def test_a_composite_link_is_named_after_its_role(load):
    graph = load(
        """CREATE TABLE emp (org, id, name, manager_id, PRIMARY KEY (org, id),
            FOREIGN KEY (org, manager_id) REFERENCES emp (org, id));
        INSERT INTO emp VALUES ('Acme', 1, 'Ann', NULL), ('Acme', 2, 'Bo', 1);""",
        "g.db",
    )
    assert (pairs(graph, "manager"), tails(graph, "org")) == ([("Bo", "Ann")], ["Acme", "Acme"])


def test_what_sqlite_cannot_read_costs_only_itself(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "g.db")) as connection:
        connection.create_function("slug", 1, str.lower, deterministic=True)
        connection.create_collation("LOCALIZED", lambda a, b: (a > b) - (a < b))
        connection.executescript(
            """CREATE TABLE t (name COLLATE LOCALIZED UNIQUE, city, link AS (slug(name)), loud AS (upper(name)));
            INSERT INTO t VALUES ('Ann', 'Oslo'), ('Bo', CAST(x'4bf66c6e' AS TEXT));"""
        )
    graph = load_graph(tmp_path / "g.db")
    assert set(graph.triples()) == {("Ann", "city", "Oslo"), ("Ann", "loud", "ANN"), ("Bo", "loud", "BO")}
    assert "(t.link)" in caplog.text and "'city' that are not UTF-8" in caplog.text


def test_a_table_that_is_named_after_a_view_is_read(load):
    script = "CREATE TABLE s_data (name, x); INSERT INTO s_data VALUES ('A', 1); CREATE VIEW s AS SELECT * FROM s_data"
    assert pairs(load(script, "g.db"), "x") == [("A", "1")]


def test_a_sqlite_without_the_newer_pragmas_reads_the_same(tmp_path, monkeypatch):
    class Older(sqlite3.Connection):
        def execute(self, query, *values):
            return super().execute(query.replace("table_list", "unknown").replace("table_xinfo", "unknown"), *values)

    path, connect = database(tmp_path / "shop.db"), sqlite3.connect
    expected = load_graph(write(tmp_path / "same.db", path.read_bytes() + bytes(4096))).fingerprint
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, **options, factory=Older))
    assert load_graph(path).fingerprint == expected


@pytest.mark.parametrize("naming", ["rdfs:label", "dbp:name"])
def test_another_vocabularys_label_is_a_fact(load, naming):
    assert list(load(f':a {naming} "Abbey Road"; dbp:label "Apple" .').triples()) == [("Abbey Road", "label", "Apple")]


def test_a_year_among_dates_is_compared_with_them(load):
    graph = load(':a :died "1616"^^xsd:gYear . :b :died "1700-05-01"^^xsd:date . :c :died "-0043"^^xsd:gYear .')
    assert types(graph, "died") == {"date"}
    died = {graph.names([head])[0]: graph.values[tail] for head, _, tail in graph.facts()}
    assert sorted(died, key=died.get) == ["c", "a", "b"]
    assert types(load("name,died\nA,1616\nB,1700-05-01\n", "t.csv"), "died") == {"date"}


def test_numbers_in_different_units_are_not_compared(load, caplog):
    graph = load(':a :length "6"^^dt:kilometre; :depth "3"^^dt:metre . :b :length "800"^^dt:metre .')
    assert (tails(graph, "length"), types(graph, "length")) == (["6 kilometre", "800 metre"], {"text"})
    assert types(graph, "depth") == {"number"} and "several units" in caplog.text


def test_translations_are_one_value(load):
    graph = load(':a :colour "red"@en, "rouge"@fr, "blue"@en . :b :colour "vert"@fr, "grün"@de .')
    assert pairs(graph, "colour") == [("a", "blue"), ("a", "red"), ("b", "vert")]


def test_resources_that_are_the_same_are_one_node(load):
    graph = load(
        ":Twain a :Author; :wrote :Tom . :Clemens a :Author; :wrote :Huck; owl:sameAs :q7 . :q7 owl:sameAs :Twain ."
    )
    assert (members(graph, "author"), tails(graph, "wrote")) == (["Clemens"], ["Huck", "Tom"])
    assert aliases(graph, "Clemens") == {"Twain", "q7"} and nodes(graph, "Twain") == nodes(graph, "Clemens")


@pytest.mark.parametrize(
    ("vocabulary", "relation", "facts"),
    [
        (":p owl:inverseOf :q", "q", ["ba", "cb"]),
        (":q owl:inverseOf :p", "q", ["ba", "cb"]),
        (":p a owl:SymmetricProperty", "p", ["ab", "ba", "bc", "cb"]),
        (":p a owl:TransitiveProperty", "p", ["ab", "ac", "bc"]),
        (":p rdfs:subPropertyOf :q . :q rdfs:subPropertyOf :r . :r owl:inverseOf :s", "s", ["ba", "cb"]),
        (":q owl:equivalentProperty :p", "q", ["ab", "bc"]),
    ],
)
def test_what_the_vocabulary_implies_is_a_fact(load, vocabulary, relation, facts):
    assert list(map("".join, pairs(load(f":a :p :b . :b :p :c . {vocabulary} ."), relation))) == facts


def test_equivalent_classes_share_their_members(load):
    graph = load(":a a :Film . :b a :Movie . :Film owl:equivalentClass :Movie .")
    assert members(graph, "film") == members(graph, "movie") == ["a", "b"]


def test_every_label_of_a_neo4j_header_counts(load):
    graph = load({"n.csv": "id:ID(P){label:Person},name,:LABEL,:LABEL\n1,Ann,Actor,Director\n"})
    assert graph.kinds == ["actor", "director", "person"]


@pytest.mark.parametrize(
    "edges", [":START_ID(P),:START_ID(P),:END_ID(P),:END_ID(P)\nx,1,y,1\n", ":START_ID(P),:END_ID(P)\nx1,y1\n"]
)
def test_a_composite_neo4j_id_is_one_id(load, edges):
    graph = load({"n.csv": "org:ID(P),n:ID(P),name\nx,1,Ann\ny,1,Bo\n", "knows.csv": edges})
    assert pairs(graph, "knows") == [("Ann", "Bo")]


def test_gremlins_escaped_semicolon_is_text(load):
    graph = load({"v.csv": "~id,~label,name:String,tags:String[]\n1,item,x\\;y,a\\;b;c\n"})
    assert pairs(graph, "tags") == [("x;y", "a;b"), ("x;y", "c")]
