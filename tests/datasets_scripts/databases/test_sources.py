"""Databases are queried where they are, and a query reads nothing but their visible columns."""

import sqlite3
from contextlib import closing

import duckdb
import pandas
import pytest
import sqlalchemy
from shop_tables import SHOP, in_duckdb, in_postgres, in_sqlite, rows_of
from tiny_guide import make_blind_encoder

from hopsense import ConceptGraph, Guide, LimitError, RequestError, SourceError, as_frame, open_source
from hopsense.datasets_scripts.databases import connected
from hopsense.modeling.tables import database as databases

EXTRAS = """CREATE VIEW dear AS SELECT name, price FROM products WHERE price > 10;
CREATE TABLE diary (entry TEXT); INSERT INTO diary VALUES ('private');
CREATE VIEW calls AS SELECT phone AS line FROM customers;"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
PRICE = "price of Mace", "SELECT products.price WHERE products.name = {Mace}"


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    return Guide.from_pretrained(make_blind_encoder(tmp_path_factory.mktemp("guide")))


@pytest.fixture(scope="module", params=["sqlite", "duckdb", pytest.param("postgres", marks=pytest.mark.optional)])
def shop(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    (folder / "corrections.yaml").write_text("ignore: [diary]\nallow: [dear]\ntables: {customers: {ignore: [phone]}}")
    if request.param == "postgres":
        source = in_postgres(request.getfixturevalue("postgres"), "guards", SHOP + EXTRAS)
    else:
        source = {"sqlite": in_sqlite, "duckdb": in_duckdb}[request.param](folder / "shop", SHOP + EXTRAS)
    return open_source(source, corrections=folder / "corrections.yaml")


def test_the_schema_has_views_keys_and_links_and_nothing_hidden(guide, shop):
    tables = guide.schema(shop)["tables"]
    assert sorted(tables) == ["customers", "dear", "makers", "products", "sales", "staff"]
    assert tables["customers"] == {"id": "number, key", "name": "text", "country": "text"}
    assert tables["sales"]["product_id"] == "number, links to products.id" and tables["sales"]["sold_on"] == "date"


def test_a_query_gives_typed_rows_and_says_when_it_is_cut(guide, shop):
    sql = """WITH sold AS (SELECT product_id, sum(quantity) AS n, min(sold_on) AS day FROM sales GROUP BY product_id)
        SELECT p.name, n, day FROM sold JOIN products p ON p.id = product_id WHERE p.name <> 'a:b %' ORDER BY n DESC"""
    result = guide.query(shop, sql, limit=2)
    assert result["rows"] == [["Olive Oil", 6, "2023-02-10"], ["Oat Biscuits", 5, "2024-01-01"]]
    assert (result["types"], result["truncated"]) == (["text", "number", "date"], True)
    assert as_frame(result)["day"].dt.year.tolist() == [2023, 2024]
    assert guide.query(shop, "SELECT * FROM customers WHERE id = 1")["rows"] == [[1, "Kim", "Spain"]]
    assert guide.query(shop, "SELECT count(*) FROM dear LIMIT 5; -- a view")["rows"] == [[2]]


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT password FROM customers",
        "SELECT count(*) FROM customers WHERE password LIKE 'h%'",
        "SELECT c.phone FROM customers c",
        "SELECT * FROM diary",
        "SELECT 'private' IN diary",
        "SELECT password FROM main.customers",
        "SELECT * FROM calls",
        "SELECT * FROM sqlite_master",
        "SELECT * FROM information_schema.columns",
        "SELECT * FROM (WITH diary AS (SELECT 1) SELECT 1) a, diary",
        "SELECT * FROM read_csv('absent.csv')",
        "SELECT * FROM 'absent.csv'",
        "SELECT pg_read_file('absent.txt')",
        "SELECT ('absent.txt'::text).pg_read_file",
        "SELECT load_extension('absent')",
        "SELECT 1; DELETE FROM sales",
        "DELETE FROM sales",
        "WITH gone AS (DELETE FROM sales RETURNING id) SELECT * FROM gone",
        "SELECT * INTO copy FROM sales",
        "SELECT * FROM sales FOR UPDATE",
        "ATTACH 'other.db' AS other",
        "SELECT (",
    ],
)
def test_a_query_cannot_write_or_read_beyond_the_schema(guide, shop, sql):
    with pytest.raises(RequestError):
        guide.query(shop, sql)
    assert guide.query(shop, "SELECT count(*) FROM sales")["rows"] == [[5]]


def test_a_query_is_stopped_when_its_time_is_up(guide, shop, monkeypatch):
    monkeypatch.setattr(shop, "seconds", 0.1)
    with pytest.raises(LimitError, match="ran past the limit"):
        guide.query(shop, ENDLESS)


def test_a_value_reaches_the_engine_only_as_a_parameter(shop, monkeypatch):
    sent, execute = [], shop.engine.execute
    monkeypatch.setattr(shop.engine, "execute", lambda sql, *rest: (sent.append(sql), execute(sql, *rest))[1])
    question = "price of x'); DROP TABLE sales; --"
    assert rows_of(shop, question, "SELECT products.price WHERE products.name = {x'); DROP TABLE sales; --}")[0] == []
    assert sent and not any("DROP" in sql for sql in sent)


def test_an_edit_shows_with_no_new_index_and_a_new_secret_stays_hidden(guide, tmp_path):
    shop = open_source(path := in_sqlite(tmp_path / "shop.db"))
    names = shop.names
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO products VALUES (6, 'mace', 4, 1, 0, 1, 1)")
    assert rows_of(guide.tables(shop), *PRICE)[0] == ["4"] and shop.names is names
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("ALTER TABLE staff ADD api_key; UPDATE staff SET api_key = 'tok_9f8e7d6c5b4a' || id")
    assert "api_key" not in guide.schema(shop)["tables"]["staff"] and "api_key" in str(shop.notices)


def test_a_name_and_a_secret_beyond_what_was_read_ahead(guide, tmp_path, monkeypatch):
    monkeypatch.setattr(databases, "INDEXED_ROWS", 1000)
    monkeypatch.setattr(connected, "MOST_IN_A_GRAPH", 1000)
    script = """CREATE TABLE products (name, price, password);
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
        INSERT INTO products SELECT 'Item ' || i, i, NULL FROM n;
        INSERT INTO products VALUES ('MACE', 4, 'hunter2!'), ('postgres://ann:hunter2@db/shop', 0, NULL);"""
    shop = open_source(in_sqlite(tmp_path / "large.db", script))
    assert not shop.names.named("Mace") and rows_of(shop, *PRICE)[0] == ["4"] and shop.as_graph() is None
    assert guide.query(shop, "SELECT * FROM products WHERE price = 0")["rows"] == [["***", 0]]


@pytest.mark.parametrize("engine", ["sqlite", "duckdb", "postgres"])
def test_no_query_tells_a_part_of_a_credential_beyond_the_sample(guide, tmp_path, request, engine):
    rows = ", ".join(f"({n}, 'Item {n}', 'at 10:{n}')" for n in range(1001))
    script = f"""CREATE TABLE items (id INTEGER, name TEXT, note TEXT);
        INSERT INTO items VALUES {rows}, (5000, 'Mace', 'sk_live_4f9aQ2xYb7');"""
    sources = {
        "sqlite": lambda: in_sqlite(tmp_path / "items.db", script),
        "duckdb": lambda: duckdb.connect().execute(script),
        "postgres": lambda: in_postgres(request.getfixturevalue("postgres"), "lone", script),
    }
    items = open_source(sources[engine]())
    for sql in [
        "SELECT substr(note, 9) FROM items",
        "SELECT id FROM items WHERE NOTE LIKE 'sk_live_4%'",
        "SELECT id FROM items WHERE note > 'sk_live_4'",
        "SELECT note AS n FROM items WHERE n LIKE 's%'",
        "SELECT substr(c, 9) FROM (SELECT 1 AS a, '' AS b, '' AS c UNION SELECT * FROM items) AS u",
        "WITH t(a, b, c) AS (SELECT i.* FROM items i) SELECT substr(c, 9) FROM t",
        "SELECT substr(c, 9) FROM items AS t(a, b, c)",
        "SELECT substr(CAST(t AS TEXT), 20) FROM items AS t",
    ]:
        with pytest.raises(RequestError, match=r"items\.note may hold credentials"):
            guide.query(items, sql)
    assert guide.query(items, "SELECT * FROM items WHERE name LIKE 'Ma%'")["rows"] == [[5000, "Mace", "***"]]
    assert guide.query(items, "SELECT count(*) FROM items WHERE note = 'at 10:7'")["rows"] == [[1]]
    if engine == "duckdb":  # It names the cell that is no number.
        with pytest.raises(RequestError, match="over a cell that holds credentials"):
            guide.query(items, "SELECT id FROM items WHERE id > 4000 AND note = id")


def test_connections_urls_and_frames_are_sources(guide, tmp_path):
    path, mine = in_sqlite(tmp_path / "shop.db"), sqlite3.connect(":memory:")
    mine.executescript(SHOP)
    mine.row_factory = sqlite3.Row
    engine = sqlalchemy.create_engine(f"sqlite:///{path}")
    makers = pandas.DataFrame({"name": ["A", "B", "C"], "size": [1, 2, None]})
    sources = [mine, f"sqlite:///{path}", engine, engine.connect(), duckdb.connect().execute(SHOP), {"makers": makers}]
    for source in sources:
        assert guide.query(open_source(source), "SELECT count(name) FROM makers")["rows"] == [[3]]
    assert mine.row_factory is sqlite3.Row
    assert guide.query(open_source(makers.set_index("name")), "SELECT * FROM rows")["rows"][2] == ["C", None]


def test_a_users_own_transaction_is_seen_and_left_as_it_was(guide, postgres):
    with sqlalchemy.create_engine(in_postgres(postgres, "own")).connect() as connection:
        connection.exec_driver_sql("DELETE FROM sales WHERE id > 101")
        shop = open_source(connection)
        with pytest.raises(RequestError):
            guide.query(shop, "SELECT absent FROM sales")
        assert guide.query(shop, "SELECT count(*) FROM sales")["rows"] == [[1]]
        assert connection.exec_driver_sql("DELETE FROM sales").rowcount == 1


def test_bad_sources_get_their_cause_and_no_password(guide, tmp_path):
    for source, error, cause in [
        (f"postgresql://ann:hunter2@/shop?host={tmp_path}", ConnectionError, "cannot be reached"),
        ("nosuchengine://ann:hunter2@/shop", RequestError, "no dialect"),
        (f"sqlite:///{tmp_path}/absent.db", FileNotFoundError, "no such database"),
        ([1, 2], RequestError, "got list"),
        (sqlite3.connect(":memory:"), SourceError, "no tables"),
    ]:
        with pytest.raises(error, match=cause) as raised:
            open_source(source)
        assert "hunter2" not in str(raised.value) and not list(tmp_path.iterdir())
    with pytest.raises(RequestError, match="no kinds"):
        guide.schema(ConceptGraph.from_triples([("a", "b", "c")]))


def test_the_command_runs_a_query_and_writes_no_formula(cli, tmp_path):
    path, flags = in_sqlite(tmp_path / "shop.db"), ["--guide", make_blind_encoder(tmp_path / "guide"), "--sql"]
    status, out, _ = cli("ask", path, *flags, "SELECT name, price FROM products WHERE price > 10 ORDER BY 2")
    assert (status, out.splitlines()) == (0, ["name       price", "Olive Oil     12", "Saffron       21"])
    cli("ask", path, *flags, "SELECT '=A1' AS a, -5 AS b", "--output", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text().splitlines() == ["a,b", "'=A1,-5"]
    assert cli("ask", path, *flags, "DROP TABLE sales")[0] == 2
