import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from graph_files import aliases, database, members, nodes, pairs, types
from publisher_files import write

from hopsense import load_graph


def correct(source, text):
    write(source.with_name(f"{source.name}.hopsense.yaml"), text)
    return load_graph(source)


@pytest.fixture
def tables(tmp_path):
    write(tmp_path / "firm/tbl_c.csv", "ref,nm,short,region\nx,Fast Co,FC,1\ny,Slow Co,SC,2\n")
    write(tmp_path / "firm/regions.csv", "id,name\n1,North\n2,South\n")
    write(tmp_path / "firm/jobs.csv", "a,n,who,due,size,secret\n1,7,x,01/02/2024,1.250,s\n1,8,y,03/04/2024,30,s\n")
    write(tmp_path / "firm/log.csv", "id,text\n1,Hello\n")
    return tmp_path / "firm"


def test_every_guess_about_tables_can_be_corrected(tables, caplog):
    guessed = correct(tables, "tables: {jobs: {types: {due: text}}}")
    assert [types(guessed, name) for name in ("who", "due", "region")] == [{"text"}, {"text"}, {"thing"}]
    caplog.clear()
    graph = correct(
        tables,
        """
tables:
  tbl_c: {name: nm, aliases: short, links: {region: none}, types: {region: text}}
  Jobs:
    key: n
    links: {who: tbl_c}
    ignore: [secret]
    types: {due: "%d/%m/%Y", size: number with a decimal comma}
ignore: [log, a]
relations: {who: done by}
kinds: {tbl c: carriers}
aliases: {North: [NO, Norte]}
""",
    )
    assert not caplog.text
    assert graph.kinds == ["jobs", "regions", "carriers"]
    assert graph.relations == ["done by", "due", "n", "region", "short", "size"]
    assert pairs(graph, "done by") == [("job 7", "Fast Co"), ("job 8", "Slow Co")]
    assert (pairs(graph, "due")[0], pairs(graph, "size")[0]) == (("job 7", "2024-02-01"), ("job 7", "1250"))
    assert (types(graph, "region"), members(graph, "carriers")) == ({"text"}, ["Fast Co", "Slow Co"])
    assert aliases(graph, "North") == {"NO", "Norte", "region 1"}
    assert aliases(graph, "Fast Co") == {"FC", "x", "carrier x"}


def test_an_ignored_column_is_not_read(tables):
    assert "due" not in correct(tables, "ignore: due").relations


def test_a_changed_or_removed_file_is_seen_at_once(tmp_path):
    source = write(tmp_path / "g.csv", "head,relation,tail\na,p1,b\nc,p2,d\n")
    assert correct(source, "relations: {p1: likes}").relations == ["likes", "p2"]
    merged = correct(source, "relations: {p1: likes, p2: likes}\naliases: {a: Al}")
    assert (pairs(merged, "likes"), merged.names(nodes(merged, "al"))) == ([("a", "b"), ("c", "d")], ["a"])
    (tmp_path / "g.csv.hopsense.yaml").unlink()
    assert load_graph(source).relations == ["p1", "p2"]


def test_it_settles_how_a_file_is_read(tmp_path):
    source = write(tmp_path / "g.csv", "bird,food,home\nowl,mice,wood\ngull,fish,sea\ntern,fish,sea\njay,mice,wood\n")
    assert correct(source, "read as: table").relations == ["food", "home"]
    assert correct(source, "read as: triples").relations == ["fish", "food", "mice"]


def test_it_says_which_predicate_names_a_resource(tmp_path):
    source = write(tmp_path / "g.ttl", '@prefix : <http://e.org/> . :x1 :nom "Al"; :age 7 .')
    assert list(correct(source, "name: nom").triples()) == [("Al", "age", "7")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tabels: {}", "'tabels' is not an entry.*Did you mean tables"),
        ("tables: {Custmer: {name: Name}}", "'Custmer' is not a table. Did you mean Customer"),
        ("tables: {Customer: {nmae: Name}}", "Did you mean name"),
        ("tables: {Customer: {name: Nme}}", "'Nme' is not a column of Customer"),
        ("tables: {Customer: {key: Name}}", "no key of Customer"),
        ("tables: {Customer: {links: {Zip: Zips}}}", "'Zips' is not a table"),
        ("tables: {Customer: {types: {Zip: numbr}}}", "Did you mean number"),
        ("tables: [Customer]", "expected lines of `key: value` in 'tables'"),
        ("relations: {totl: sum}", "Did you mean total"),
        ("relations: {total: }", "expected a text in 'total'"),
        ("kinds: {customer: employee}", "two kinds"),
        ("ignore: contry", "Did you mean country"),
        ("aliases: {Span: ES}", "Did you mean Spain"),
        ("aliases: {Spain: 34}", "has no letter"),
        ("allow: pasword", "not a column"),
        ("name: Name", "does not apply"),
        ("ignore: zip\nignore: total", "given twice"),
        ("ignore: zip\n  kinds: [", "line 2: not valid YAML"),
    ],
)
def test_a_typo_is_an_error(tmp_path, text, message):
    with pytest.raises(ValueError, match=f"shop.db.hopsense.yaml.*{message}"):
        correct(database(tmp_path / "shop.db"), text)


def test_a_type_that_the_cells_do_not_have_is_an_error(tmp_path):
    with pytest.raises(ValueError, match="'Country' is said to be of type 'number', but holds 'Spain'"):
        correct(database(tmp_path / "shop.db"), "tables: {Customer: {types: {Country: number}}}")


def test_the_manuals_example_applies(tmp_path):
    page = (Path(__file__).parents[3] / "docs/graphs.md").read_text(encoding="utf-8")
    with closing(sqlite3.connect(source := database(tmp_path / "shop.db"))) as shop:
        shop.execute("ALTER TABLE Customer ADD AccessToken DEFAULT 'a81kd02lx7'")
    graph = correct(source, page.partition("```yaml")[2].partition("```")[0])
    assert "access token" in graph.relations
    assert ("includes" in graph.relations, "origin" in graph.relations, "staff" in graph.kinds) == (True, False, True)
    assert aliases(graph, "Peru") == {"PE", "Republic of Peru"}
