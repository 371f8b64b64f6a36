"""Written plans give the rows that they mean, on every kind of source."""

import pandas
import pytest
from shop_tables import as_frames, in_duckdb, in_postgres, in_sqlite, rows_of

from hopsense import load_graph, open_source
from hopsense.modeling.guide.querying import run_query
from hopsense.modeling.tables.catalog import PlanError
from hopsense.modeling.tables.evidence import as_text
from hopsense.modeling.tables.of_a_graph import tables_of_graph
from hopsense.modeling.tables.plans import parse
from hopsense.modeling.tables.sql import Writer
from hopsense.train.planning.examples import read_example

# A question, its plan and its rows, which are in order only where the plan has one.
CASES = """
price of saffron => SELECT products.price WHERE products.name = {saffron} => 21
Irish makers => SELECT makers.name WHERE makers.country = {Irish} => Hillcrest Farms; O'Neill: 100%
where is O'Neill: 100% => SELECT makers.country WHERE makers.name = {O'Neill: 100%} => Ireland
makers with % => SELECT makers.name WHERE makers.name HAS {%} => O'Neill: 100%
hired Zoe Muller => SELECT staff.hired WHERE staff.name = {Zoe Muller} => 2015-03-01
under Quintero => SELECT staff.name WHERE staff.manager_id.name = {Quintero} => Bea Okonkwo; Tomas Okonkwo
over Quintero => SELECT staff.manager_id.name WHERE staff.name = {Quintero} => Zoë Müller
bought Olive Oil => SELECT COUNT customers WHERE products.name = {Olive Oil} => 2
sold => SELECT SUM products.price WHERE sales => 23.5
by maker => SELECT makers.name , COUNT products => Casa Verde 3; Hillcrest Farms 2
by customer => SELECT customers.name , SUM sales.quantity * products.price => Kim 24; Kim 8; Ravindra 65.5
by year => SELECT YEAR sales.sold_on , COUNT sales => 2023 2; 2024 2; 2026 1
by month in 2024 => SELECT MONTH sales.sold_on , SUM sales.quantity WHERE sales.sold_on = {2024} => 2024-01 8
cheapest => SELECT products.name ORDER products.price ASC TOP 1 => Oat Biscuits; Paprika
dearest two => SELECT products.name ORDER products.price DESC TOP {two} => Saffron; Olive Oil
most customers => SELECT customers.country ORDER COUNT customers DESC TOP 1 => Norway; Spain
fewest products => SELECT makers.name ORDER COUNT products ASC TOP 1 => O'Neill: 100%
over 2 products => SELECT makers.name HAVING COUNT products > {2} => Casa Verde
under 3 products => SELECT COUNT makers HAVING COUNT products < {3} => 2
sales each => SELECT AVG COUNT sales GROUP customers.name => 1.25
above average => SELECT products.name WHERE products.price > [ SELECT AVG products.price ] => Olive Oil; Saffron
never bought => SELECT customers.name WHERE NONE [ sales ] => Solveig
no Olive Oil => SELECT customers.name WHERE NONE [ products.name = {Olive Oil} ] => Kim; Solveig
only organic => SELECT customers.name WHERE ONLY [ products.organic TRUE ] => Kim; Ravindra
Oil, Oat => SELECT customers.name WHERE products.name = {Oil} ALSO products.name = {Oat} => Ravindra
Spain or over 20 => SELECT COUNT products WHERE makers.country != {Spain} OR products.price > {20} => 3
unpaid => SELECT COUNT sales WHERE sales.paid FALSE => 2
no phone => SELECT customers.name WHERE customers.phone MISSING => Solveig
all in Ireland => WHETHER SELECT makers.name EVERY makers.country = {Ireland} => Casa Verde
last month => SELECT sales.quantity WHERE sales.sold_on = {last month} => 1
after 2023 => SELECT COUNT sales WHERE sales.sold_on > {2023} => 3
in January => SELECT COUNT sales WHERE sales.sold_on = {January} => 2
between March and December 2023 => SELECT COUNT sales WHERE sales.sold_on BETWEEN {March} {December 2023} => 1
in Q1 or Q2 2023 => SELECT COUNT sales WHERE sales.sold_on = {Q1} OR sales.sold_on = {Q2 2023} => 1
between 2 and 31 December 2023 => SELECT COUNT sales WHERE sales.sold_on BETWEEN {2} {31 December 2023} => 1
under 10% off => SELECT COUNT products WHERE products.discount < {10} => 3
over 10 pounds => SELECT products.name WHERE products.weight_kg > {10} => Olive Oil
fewest in 2023 => SELECT customers.name WHERE sales.sold_on = {2023} ORDER COUNT sales ASC TOP 1 => Kim; Solveig
0 products => SELECT makers.name HAVING COUNT products = {0} => O'Neill: 100%
Ravindra paid all => WHETHER SELECT customers.name WHERE customers.name = {Ravindra} EVERY sales.paid TRUE => Ravindra
paid is yes => SELECT COUNT sales WHERE sales.paid = {yes} => 3
not Irish => SELECT products.price WHERE NONE [ makers.country = {Irish} ] => 12; 21; 3.5
between 4 and 16% => SELECT COUNT products WHERE products.discount BETWEEN {4} {16} => 2
November to February 2024 => SELECT COUNT sales WHERE sales.sold_on BETWEEN {November} {February 2024} => 3
largest two => SELECT customers.name ORDER sales.quantity DESC TOP {two} => Ravindra; Kim
like MÜL => SELECT COUNT staff WHERE staff.last_name STARTS {MÜL} => 1
both => SELECT makers.country INTERSECT SELECT customers.country => Spain
"""
CASES = [line.split(" => ") for line in CASES.strip().splitlines()]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder, frames = tmp_path_factory.mktemp("shop"), as_frames()
    for form in "csv", "parquet":
        (folder / form).mkdir()
        for name, frame in frames.items():
            getattr(frame, f"to_{form}")(folder / form / f"{name}.{form}", index=False)
    files = [in_sqlite(folder / "shop.db"), in_duckdb(folder / "shop.duckdb"), folder / "csv", folder / "parquet"]
    graph = tables_of_graph(load_graph(folder / "shop.db"))
    return {"frames": open_source(frames), "graph": graph} | {path.name: open_source(path) for path in files}


def check(database, question, plan, wanted):
    found, values = rows_of(database, question, plan)
    assert (found if "TOP {" in plan else sorted(found)) == wanted.split("; "), plan
    assert not values.faults and not values.unknown
    sql = database.sql(Writer(database.catalog, values).query(parse(read_example(database, question, plan).plan)))
    again = [" ".join(map(as_text, row)) for row in run_query(database, sql, 100, [])["rows"]]
    assert sorted(again) == sorted(found), "The query that an answer shows can be run as the user's own."


@pytest.mark.parametrize("name", ["shop.db", "shop.duckdb", "csv", "parquet", "frames", "graph"])
def test_a_plan_gives_its_rows(sources, name):
    for question, plan, wanted in CASES:
        check(sources[name], question, plan.replace("manager_id", "manager") if name == "graph" else plan, wanted)


def test_a_plan_gives_its_rows_on_postgresql(postgres):
    database = open_source(in_postgres(postgres, "plans"))
    for case in CASES:
        check(database, *case)


@pytest.mark.parametrize(
    ("question", "plan", "fault"),
    [
        ("hired Okonkwo", "SELECT staff.hired WHERE staff.name = {Okonkwo}", "It may be: Bea Okonkwo; Tomas Okonkwo"),
        ("over 3 miles", "SELECT products.name WHERE products.weight_kg > {3}", "another unit"),
        ("two sums", "SELECT makers.name , SUM products.price , SUM sales.quantity", "products several times"),
        ("all over 99", "WHETHER SELECT sales.id WHERE sales.quantity > {99} EVERY sales.paid TRUE", "no such sales"),
        ("Ravindro", "SELECT customers.phone WHERE customers.name = {Ravindro}", "No customer has"),
        ("price of Mace", "SELECT products.price WHERE products.name = {Mace}", "No product has the name “Mace”"),
    ],
)
def test_a_value_that_has_no_sure_meaning_is_a_fault(sources, question, plan, fault):
    _, values = rows_of(sources["shop.db"], question, plan)
    assert fault in [*values.faults, *values.unknown.values()][0]


@pytest.mark.parametrize(
    ("question", "plan"),
    [
        ("on 01/02/2024", "SELECT COUNT sales WHERE sales.sold_on = {01/02/2024}"),
        ("any", "WHETHER SELECT COUNT sales"),
        ("after 2024-01-01 14:00", "SELECT COUNT sales WHERE sales.sold_on > {2024-01-01}"),
        ("unlinked", "SELECT staff.name WHERE products"),
        ("names", "SELECT SUM products.name"),
    ],
)
def test_a_plan_that_would_mislead_is_refused(sources, question, plan):
    with pytest.raises(PlanError):
        rows_of(sources["shop.db"], question, plan)


def test_numbers_and_dates_that_sqlite_holds_as_text_or_seconds_are_compared_by_value(tmp_path):
    script = """CREATE TABLE posts (title, likes TEXT, fee TEXT, due TEXT, created_at INTEGER);
        INSERT INTO posts VALUES ('Old', '9', '$1,200.50', '25/12/2023', 1600000000),
                                 ('New', '10', '$80', '13/01/2024', 1710000000), ('Draft', '', NULL, NULL, NULL);"""
    database = open_source(in_sqlite(tmp_path / "posts.db", script))
    for column, wanted in ("likes", "New"), ("fee", "Old"), ("due", "New"), ("created_at", "New"):
        assert rows_of(database, "top", f"SELECT posts.title ORDER posts.{column} DESC TOP 1")[0] == [wanted]
    assert rows_of(database, "in 2024", "SELECT posts.title WHERE posts.created_at = {2024}")[0] == ["New"]


def test_a_large_frame_keeps_its_types_and_its_local_times():
    size, moments = 21_000, pandas.to_datetime(["2024-01-01 00:30", "2023-06-01 12:00"]).tz_localize("Europe/Berlin")
    frame = pandas.DataFrame(
        {"id": range(size), "fee": ["$80", "$1,200"] * (size // 2), "at": [*moments] * (size // 2)}
    )
    frame = frame.assign(share=pandas.Series([0.1] * size, dtype="float32"), band=pandas.cut(frame["id"], 2))
    frame["late"] = pandas.Series([None] * (size - 2) + [9, 100], dtype="Int64")
    database = open_source({"t": frame.set_index("id", drop=False)})
    assert rows_of(database, "in 2024", "SELECT COUNT t , MAX t.late WHERE t.at = {2024}")[0] == ["10500 9"]
    assert rows_of(database, "over 0.1", "SELECT COUNT t , MAX t.late WHERE t.share <= {0.1}")[0] == ["21000 100"]
    with pytest.raises(PlanError, match="held as text"):
        rows_of(database, "most", "SELECT MAX t.fee")


def test_postgresqls_own_types(postgres):
    script = """CREATE TYPE mood AS ENUM ('calm', 'not calm'); CREATE TABLE t (m mood, j json, r real, tags text[]);
        INSERT INTO t VALUES ('calm', '{}', 4.7, '{red}'), ('not calm', '{}', 1, '{red,blue}'), (NULL, NULL, 2, NULL)"""
    database = open_source(in_postgres(postgres, "types", script))
    for plan, count in ("t.m = {calm}", "1"), ("t.m MISSING", "1"), ("t.r = {4.7}", "1"), ("t.tags HAS {red}", "2"):
        assert rows_of(database, "calm 4.7 red", f"SELECT COUNT t WHERE {plan}")[0] == [count]
    assert sorted(rows_of(database, "by json", "SELECT t.j , COUNT t")[0]) == [" 1", "{} 2"]


def test_a_join_follows_relations_before_it_takes_a_thing_of_one_kind_for_another(tmp_path):
    (tmp_path / "g.ttl").write_text("""@prefix : <http://example.org/> .
        :Acme a :Studio . :Bolt a :Studio, :Critic . :Cy a :Critic . :Di a :Critic .
        :Fog a :Film ; :maker :Acme ; :scene :Dawn . :Gale a :Film ; :maker :Bolt ; :scene :Dusk .
        :Dawn a :Scene ; :praisedBy :Bolt . :Dusk a :Scene ; :praisedBy :Cy .""")
    database = tables_of_graph(load_graph(tmp_path / "g.ttl"))
    assert rows_of(database, "Bolt", "SELECT scene.name WHERE studio.name = {Bolt}")[0] == ["Dusk"]
    assert rows_of(database, "Bolt", "SELECT scene.name WHERE critic.name = {Bolt}")[0] == ["Dawn"]
