import csv
import gzip
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from graph_files import SHOP, aliases, database, members, nodes, pairs, types
from publisher_files import write

from hopsense import load_graph
from hopsense.datasets_scripts.graphs.wording import plain_words, singular


@pytest.fixture
def shop(tmp_path):
    return database(tmp_path / "shop.db")


def exported(path):
    with closing(sqlite3.connect(path)) as connection:
        for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            cursor = connection.execute(f"SELECT * FROM {name}")
            rows = [[None if isinstance(cell, bytes) else cell for cell in row] for row in cursor]
            yield name, [[column[0] for column in cursor.description], *rows]


def folder(path, **tables):
    for name, text in tables.items():
        write(path / "tables" / f"{name}.csv", text)
    return path / "tables"


PERSON = "{0}.FirstName || ' ' || {0}.LastName"
ORACLE = {
    "country": "SELECT Name, Country FROM Customer",
    "customer": "SELECT 'invoice ' || InvoiceId, Name FROM Invoice JOIN Customer USING (CustomerId)",
    "first name": f"SELECT {PERSON.format('e')}, FirstName FROM Employee e",
    "invoice date": "SELECT 'invoice ' || InvoiceId, replace(InvoiceDate, ' 00:00:00', '') FROM Invoice",
    "invoice product": "SELECT 'invoice ' || InvoiceId, ProductName FROM InvoiceProduct JOIN Product USING (ProductId)",
    "last name": f"SELECT {PERSON.format('e')}, LastName FROM Employee e",
    "origin": "SELECT ProductName, Origin FROM Product WHERE Origin NOT NULL",
    "reports to": f"SELECT {PERSON.format('e')}, {PERSON.format('b')} FROM Employee e "
    "JOIN Employee b ON e.ReportsTo = b.EmployeeId",
    "support rep": f"SELECT Name, {PERSON.format('e')} FROM Customer JOIN Employee e ON SupportRepId = EmployeeId",
    "total": "SELECT 'invoice ' || InvoiceId, printf('%g', Total) FROM Invoice",
    "unit price": "SELECT ProductName, printf('%g', unitPrice) FROM Product",
    "zip": "SELECT Name, Zip FROM Customer WHERE Zip != ''",
}


def test_every_fact_is_what_sql_says(shop):
    graph = load_graph(shop)
    assert graph.relations == list(ORACLE)
    with closing(sqlite3.connect(shop)) as connection:
        for relation, query in ORACLE.items():
            assert pairs(graph, relation) == sorted(connection.execute(query)), relation


def test_rows_are_things_and_equal_values_are_one_node(shop):
    graph = load_graph(shop)
    assert graph.kinds == ["customer", "employee", "invoice", "product"]
    assert members(graph, "customer") == ["Kim", "Kim", "Zoë Ltd"]
    assert [len(nodes(graph, name)) for name in ("Kim", "Spain", "4.5", "1979", "KIMB", "98")] == [2, 1, 1, 2, 1, 0]
    assert aliases(graph, "Tea") == {"product 1"}
    assert [types(graph, name) for name in ("zip", "total", "invoice date")] == [{"text"}, {"number"}, {"date"}]
    assert graph.values[nodes(graph, "1996-07-04") + nodes(graph, "1997-01-02 12:00:00")].tolist() == [9681, 9863.5]


def test_the_same_tables_give_the_same_graph_with_no_declared_keys(shop, tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    write(tmp_path / "tables/README.md", "Not a table.")
    for name, rows in exported(shop):
        with (tmp_path / f"tables/{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "shop.xlsx")
    bare = SHOP.replace("PRIMARY KEY", "").replace("employee(employeeid)", "Employee")
    for name in "Employee", "Customer", "Invoice", "Product":
        bare = bare.replace(f"REFERENCES {name}", "")
    zipped = write(tmp_path / "shop.db.gz", gzip.compress(shop.read_bytes()))
    for source in tmp_path / "tables", tmp_path / "shop.xlsx", database(tmp_path / "bare.db", bare), zipped:
        assert load_graph(source).fingerprint == load_graph(shop).fingerprint, source


def test_an_edit_is_seen_at_once_also_while_it_is_only_in_the_log(shop):
    with closing(sqlite3.connect(shop, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for origin in "Chile", "India":
            connection.execute("UPDATE Product SET Origin = ? WHERE ProductId = 1", [origin])
            assert ("Tea", origin) in pairs(load_graph(shop), "origin")
    before = shop.read_bytes()
    assert ("Tea", "India") in pairs(load_graph(shop), "origin")
    assert (list(shop.parent.glob("shop*")), shop.read_bytes()) == ([shop], before)


def test_an_edited_file_in_a_folder_is_seen_at_once(tmp_path):
    for city in "Oslo", "Rome":
        source = folder(tmp_path, teams="id,name\n1,Red\n", people=f"id,name,city\n1,Al,{city}\n")
        assert pairs(load_graph(source), "city") == [("Al", city)]


def test_odd_identifiers_composite_keys_and_blob_keys(tmp_path):
    script = """
    CREATE TABLE "the ""select"" list" ("from" TEXT, "año" INT, name, PRIMARY KEY ("from", "año")) WITHOUT ROWID;
    CREATE TABLE [Line Items] (id BLOB PRIMARY KEY, title, f, y, hash BLOB,
        FOREIGN KEY (f, y) REFERENCES "the ""select"" list");
    CREATE TABLE notes (body, item REFERENCES [line items], gone REFERENCES nowhere);
    CREATE TABLE unused (id INTEGER PRIMARY KEY AUTOINCREMENT, name);
    CREATE VIEW seen AS SELECT * FROM notes;
    CREATE VIRTUAL TABLE search USING fts5(body);
    INSERT INTO "the ""select"" list" VALUES ('a', 1, 'First'), ('a', 2, 'Second');
    INSERT INTO [Line Items] VALUES (x'01', 'Bolt', 'a', 2, x'ff'), (x'02', 'Nut', 'a', 3, x'fe');
    INSERT INTO notes VALUES ('Rusty', x'02', NULL), ('Rusty', x'01', NULL);
    """
    graph = load_graph(database(tmp_path / "what? #1%.db", script))
    assert graph.kinds == ["line items", "notes", "the select list"]
    assert set(graph.triples()) == {
        *(("Bolt", "the select list", "Second"), ("note 1", "item", "Nut"), ("note 2", "item", "Bolt")),
        *(("First", "from", "a"), ("Second", "from", "a"), ("First", "año", "1"), ("Second", "año", "2")),
        *(("note 1", "body", "Rusty"), ("note 2", "body", "Rusty")),
    }


def test_a_key_that_points_to_nothing_is_counted(tmp_path, caplog):
    graph = load_graph(database(tmp_path / "shop.db", SHOP + "INSERT INTO Invoice VALUES (7, 'GONE', NULL, 1);"))
    assert len(pairs(graph, "customer")) == 2
    assert "1 of 3 rows, which point to nothing in Customer (such as 'GONE')" in caplog.text


def test_links_are_found_from_names_and_values(tmp_path, caplog):
    source = folder(
        tmp_path,
        carriers="carrierID,companyName\n1,Fast\n2,Slow\n",
        airports="code,name\nOSL,Gardermoen\nFCO,Fiumicino\n",
        staff=",staffid,name,boss\n0,1,Al,\n1,2,Bo,1.0\n2,3,Cy,1.0\n",
        depots="id,name\n1,North\n2,South\n",
        orders="orderID,carryVia,origin,staffid,depot,quantity,store_id\n1,2,OSL,3,South,1,2\n2,1,FCO,3,North,2,1\n",
        order_lines="orderID,line_no,item\n1,1,Tea\n1,2,Tea\n2,1,Oil\n",
        returns="id,orderID,line_no,reason\n5,1,2,Late\n",
    )
    write(source / "carries.txt", "")
    write(source / "shippers.csv", "id,name\n1,Boat\n2,Van\n")
    write(source / "orders.csv", (source / "orders.csv").read_text().replace("carryVia", "shipVia"))
    graph = load_graph(source)
    assert pairs(graph, "ship via") == [("order 1", "Van"), ("order 2", "Boat")]
    assert pairs(graph, "origin") == [("order 1", "Gardermoen"), ("order 2", "Fiumicino")]
    assert pairs(graph, "boss") == [("Bo", "Al"), ("Cy", "Al")]
    assert pairs(graph, "staff") == [("order 1", "Cy"), ("order 2", "Cy")]
    assert pairs(graph, "order line") == [("return 5", "order line 1-2")]
    assert [types(graph, name) for name in ("depot", "quantity", "store id")] == [{"thing"}, {"number"}, {"text"}]
    for notice in (
        "'shipVia' links orders to shippers",
        "'companyName' names",
        "'store_id' stays",
        "carries.txt is left",
    ):
        assert notice in caplog.text


def test_numbers_that_only_look_like_keys_are_no_links(tmp_path):
    source = folder(
        tmp_path,
        orders="id,total\n1,5\n2,6\n",
        tracks="id,name,track_number,sort_order,units_on_order,orders\n1,A,2,1,2,1\n2,B,1,2,2,2\n",
        plays="id,track_no,last\n1,2,9\n",
    )
    graph = load_graph(source)
    assert {kind for relation in graph.relations for kind in types(graph, relation)} == {"number"}


def test_a_row_may_point_to_itself(tmp_path):
    graph = load_graph(write(tmp_path / "staff.csv", "id,name,manager_id\n1,Al,1\n2,Bo,1\n"))
    assert pairs(graph, "manager") == [("Al", "Al"), ("Bo", "Al")]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("id,name,dept,city\n1,Al,IT,Oslo\n", {("Al", "dept", "IT"), ("Al", "city", "Oslo")}),
        ("Staff list\n\nName;Dept;City\nAl;IT;Oslo\n;;\n", {("Al", "dept", "IT"), ("Al", "city", "Oslo")}),
        ("country,capital\nPeru,Lima\nItaly,NULL\n", {("Peru", "capital", "Lima")}),
        (
            "peak,range,height\nK2,Alps,3\nTop,Alps,\n",
            {("K2", "range", "Alps"), ("K2", "height", "3"), ("Top", "range", "Alps")},
        ),
        ("id,from,to,price\n4,A,B,9\n", {("thing 4", "from", "A"), ("thing 4", "to", "B"), ("thing 4", "price", "9")}),
        ('{"who": "Al", "pets": ["cat", "dog"]}\n', {("Al", "pets", "cat"), ("Al", "pets", "dog")}),
        (f"name,picture,age\nAl,0x{'1F' * 60},7\n", {("Al", "age", "7")}),
    ],
)
def test_one_table_has_a_node_for_each_row(tmp_path, text, facts):
    assert set(load_graph(write(tmp_path / f"things.{'jsonl' if '{' in text else 'csv'}", text)).triples()) == facts


@pytest.mark.parametrize(
    ("cells", "kind", "names", "notice"),
    [
        ("9.80|-0.0|1e3", "number", "9.8|0|1000", ""),
        ("9007199254740993|9007199254740992", "number", "9007199254740993|9007199254740992", ""),
        ("02134|90210", "text", "02134|90210", ""),
        ("+4712345|+4798765", "text", "+4712345|+4798765", ""),
        ("$1,234.50|$7|n/a", "number", "1234.5|7", ""),
        ("1.234,5|0,25", "number", "1234.5|0.25", ""),
        ("15%|2.50 %", "number", "15%|2.5%", ""),
        ("$5|€5", "text", "$5|€5", ""),
        ("$1,234|$7", "number", "1234|7", "1,234 is read as 1234"),
        ("\uff15\uff12|#DIV/0!", "number", "52", ""),
        ("SALES.|Sales|Sales", "text", "Sales|Sales|Sales", "'SALES.' are read as 'Sales'"),
        ("mW|MW|aB3x|Ab3X", "text", "mW|MW|aB3x|Ab3X", ""),
        ("NA|EU", "text", "NA|EU", ""),
        ("1|2|3|4|about 5", "text", "1|2|3|4|about 5", "because of 'about 5'"),
        ("1996-07-04T00:00:00Z|1996-07-04 09:30", "date", "1996-07-04|1996-07-04 09:30:00", ""),
        ("13/02/2024|01/02/2024", "date", "2024-02-13|2024-02-01", ""),
        ("Jul 4, 1996|Aug 1, 1996", "date", "1996-07-04|1996-08-01", ""),
    ],
)
def test_a_column_has_one_type(tmp_path, caplog, cells, kind, names, notice):
    rows = "".join(f"row {at}\t{cell}\n" for at, cell in enumerate(cells.split("|")))
    graph = load_graph(write(tmp_path / "t.tsv", "name\tx\n" + rows))
    assert ([tail for _, tail in pairs(graph, "x")], types(graph, "x")) == (names.split("|"), {kind})
    assert notice in caplog.text if notice else not caplog.text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("name;x;y\nAl;1.234;0,5\n", "1234"),
        ("name;x;y\nAl;1,234;0,5\n", "1.234"),
        ("name,x,y\nAl,1.234,7\n", "1.234"),
        ('name,x,y\nAl,"1,234",7\n', "1234"),
        ("name,x,y\nAl,01/02/2024,13/02/2024\n", "2024-02-01"),
    ],
)
def test_a_column_that_reads_two_ways_follows_its_table(tmp_path, text, value):
    write(tmp_path / "t.csv.hopsense.yaml", "read as: table")
    assert pairs(load_graph(write(tmp_path / "t.csv", text)), "x") == [("Al", value)]


@pytest.mark.parametrize("text", ["name;x\nAl;1.234\n", "name\tx\nAl\t1,234\n", "name,x\nAl,01/02/2024\n"])
def test_a_column_that_reads_two_ways_is_refused_where_nothing_settles_it(tmp_path, text):
    with pytest.raises(ValueError, match=r"in 'x', .* can be read as .* or as .* give it the type"):
        load_graph(write(tmp_path / "t.csv", text))


def test_views_and_inner_folders_are_said_to_be_left_out(tmp_path, caplog):
    load_graph(database(tmp_path / "shop.db", SHOP + "CREATE VIEW Spanish AS SELECT * FROM Customer;"))
    write(tmp_path / "tables/2023/teams.csv", "id,name\n2,Blue\n")
    load_graph(folder(tmp_path, teams="id,name,city\n1,Red,Oslo\n"))
    assert "left out (Spanish)" in caplog.text and "2023/ is left out" in caplog.text


def test_a_total_is_not_a_row(tmp_path, caplog):
    graph = load_graph(write(tmp_path / "t.csv", "id,name,pay\n1,Al,5\n2,Bo,6\n,Total,11\n"))
    assert pairs(graph, "pay") == [("Al", "5"), ("Bo", "6")]
    assert "are left out (Total)" in caplog.text


def test_a_header_in_lower_case_above_names_is_a_header(tmp_path):
    text = "pupil,course,mark\nAl,Art,A\nAl,Law,B\nBo,Art,C\nBo,Law,D\n"
    assert load_graph(write(tmp_path / "t.csv", text)).relations == ["course", "mark", "pupil"]


def test_identifiers_become_plain_words():
    spellings = ["unitPrice", "UNIT_PRICE", "Unit Price", "unit-price", "UnitPrice"]
    assert set(map(plain_words, spellings)) == {"unit price"}
    assert list(map(plain_words, ["customerID", "HTTPStatus", "größeInCm", "कीमत"])) == [
        *("customer id", "http status", "größe in cm", "कीमत")
    ]
    plurals = "order details|categories|movies|addresses|statuses|status|warehouses|boxes|people|series"
    singulars = "order detail|category|movie|address|status|status|warehouse|box|person|series"
    assert "|".join(map(singular, plurals.split("|"))) == singulars
