"""The planner that ships, on model-written questions about databases that it was not trained on."""

import json
import random
import sqlite3
from contextlib import closing

import pandas
import pytest
from shop_tables import in_postgres, in_sqlite

from hopsense import ConceptGraph, RequestError, as_frame, load_graph, open_source
from hopsense.modeling.guide import planner
from hopsense.starter import STARTER

OFFICE = """
CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, salary INTEGER, department_id REFERENCES departments);
INSERT INTO departments VALUES (1, 'Sales'), (2, 'Legal');
INSERT INTO employees VALUES (1, 'Ann', 50000, 1), (2, 'Bo', 41000, 1), (3, 'Cy', 38000, 1), (4, 'Di', 70000, 2);
"""
MUSIC = """
CREATE TABLE Artist (ArtistId INTEGER PRIMARY KEY, Name TEXT);
CREATE TABLE Album (AlbumId INTEGER PRIMARY KEY, Title TEXT, ArtistId REFERENCES Artist);
CREATE TABLE Track (TrackId INTEGER PRIMARY KEY, Name TEXT, AlbumId REFERENCES Album);
INSERT INTO Artist VALUES (1, 'Iron Maiden'), (2, 'Queen');
INSERT INTO Album VALUES (1, 'Iron Maiden', 1), (2, 'Killers', 1), (3, 'Jazz', 2);
INSERT INTO Track VALUES (1, 'Prowler', 1), (2, 'Wrathchild', 2), (3, 'Drifter', 2), (4, 'Mustapha', 3);
"""
SCRIPTS = {
    "office": OFFICE,
    "music": MUSIC,
    "bills": """CREATE TABLE bills (name, amount, paid);
        INSERT INTO bills VALUES ('Water', 40, 'yes'), ('Rent', 900, 'no'), ('Power', 75, 'no');""",
    "loans": """CREATE TABLE loans (id INTEGER PRIMARY KEY, book, borrowed DATE, returned DATE);
        INSERT INTO loans VALUES (1, 'Emma', '2024-01-02', '2024-01-20'), (2, 'Dune', '2024-02-01', NULL),
                                 (3, 'Ulysses', '2024-02-03', '2024-03-01');""",
    "flights": """CREATE TABLE flights (name, origin, destination);
        INSERT INTO flights VALUES ('SK1', 'Oslo', 'Rome'), ('SK2', 'Rome', 'Oslo'), ('SK3', 'Oslo', 'Bern');""",
    "letters": """CREATE TABLE letters (title, sender, recipient);
        INSERT INTO letters VALUES ('Thanks', 'Ada', 'Ben'), ('Sorry', 'Ben', 'Ada'), ('News', 'Ada', 'Cem');""",
    "sellers": """CREATE TABLE sellers (name, joined DATE, sales_2021, sales_2022);
        INSERT INTO sellers VALUES ('Ann', '2022-03-01', 120, 340), ('Bo', '2019-05-01', 500, 410);""",
    "goods": """CREATE TABLE products (name, discount, weight_kg, price, currency);
        INSERT INTO products VALUES ('Desk', 0.05, 30, 900, 'USD'), ('Lamp', 0.2, 2, 5000, 'JPY'),
                                    ('Stool', 0.15, 6, 60, 'USD');""",
}
GENRES = "fantasy | 2; history | 1; mystery | 3; poetry | 2; science fiction | 2; travel | 2"
CASES = [
    ("library", "Which town has the most members?", "Ashby; Millbrook"),
    ("library", "What is the most common genre?", "mystery"),
    ("library", "How many books by genre?", GENRES),
    ("library", "Is every author from Ireland?", "no"),
    ("library", "Which authors write only science fiction?", "Niamh Corrigan"),
    ("library", "Which authors write only poetry?", ""),
    ("library", "Where does Omar Haddad live?", "Stonebridge"),
    ("library", "Who borrowed Nine Winters?", "Priya Raman"),
    ("library", "Which books did Valcarce write?", "A Map of Small Rivers; Letters to a Lighthouse; The Salt Orchard"),
    ("library", "What is the average number of pages of the mystery books?", "314"),
    ("library", "What is the salary of Priya Raman?", ""),
    ("library", "Who wrote Moby Dick?", ""),
    ("bills", "Which bills are unpaid?", "Power; Rent"),
    ("loans", "How many loans are still out?", "1"),
    ("flights", "Which flights are from Oslo?", "SK1; SK3"),
    ("letters", "letters with sender Ada and recipient Ben", "Thanks"),
    ("office", "Which departments have more than 2 employees?", "Sales"),
    ("sellers", "What were Ann's sales in 2022?", "340"),
    ("goods", "Which products have a discount under 10%?", "Desk"),
    ("goods", "Which products weigh over 10 pounds?", "Desk; Stool"),
    ("goods", "Which products cost over $800?", ""),
    ("music", "How many tracks are by Iron Maiden?", "3"),
]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    opened = {name: open_source(in_sqlite(folder / f"{name}.db", script)) for name, script in SCRIPTS.items()}
    return opened | {"library": open_source(STARTER / "library")}


@pytest.mark.parametrize(("name", "question", "wanted"), CASES)
def test_it_answers_rightly_or_declines_what_has_no_answer(shipped_guide, sources, name, question, wanted):
    result = shipped_guide.ask(sources[name], question)
    assert "; ".join(sorted(result["answers"])) == wanted, (result["reading"], result["reason"], result["readings"])


def test_what_was_assumed_or_stood_in_the_way_is_said(shipped_guide, sources):
    assert "also the name of some album" in str(shipped_guide.ask(sources["music"], CASES[-1][1])["notes"])
    assert "JPY, USD" in shipped_guide.ask(sources["goods"], "Which products cost over $800?")["reason"]
    assert "“salary”" in shipped_guide.ask(sources["library"], "What is the salary of Priya Raman?")["reason"]


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Where does Omar Haddad live?", ["Stonebridge"]),
        ("What country is the author of Nine Winters from?", ["Ireland"]),
        ("When was Omar Haddad born?", []),
        ("What country is Omar Haddad from?", []),
    ],
)
def test_plain_triples_do_not_give_one_person_the_facts_of_another(shipped_guide, question, answers):
    graph = ConceptGraph.from_triples(load_graph(STARTER / "library").triples())
    assert shipped_guide.ask(graph, question)["answers"] == answers


def test_a_qualifier_that_the_graph_lacks_is_harmless_only_with_one_answer(shipped_guide):
    facts = [
        ("Ann Lee", "plays for", "Leeds United"),
        ("Bo Ek", "plays for", "Malmo FF"),
        ("Ann Lee", "born in", "York"),
    ]
    facts += [("Bo Ek", "plays for", "Leeds United"), ("Leeds United", "country", "England")]
    graph, question = ConceptGraph.from_triples(facts), "Which football club does {} play for?"
    result = shipped_guide.ask(graph, question.format("Ann Lee"))
    assert result["answers"] == ["Leeds United"] and "“football”" in result["notes"][0]
    assert shipped_guide.ask(graph, question.format("Bo Ek"))["answers"] == []


def test_an_answer_is_a_typed_table_with_its_query_and_facts(shipped_guide):
    staff = pandas.DataFrame({"name": ["Ann", "Bo", "Cy"], "team": ["Red", "Red", "Blue"], "salary": [10, 20, 50]})
    source = open_source({"employees": staff})
    result = shipped_guide.ask(source, "What is the average salary for each team?")
    assert as_frame(result).set_index("team").iloc[:, 0].to_dict() == {"Red": 15, "Blue": 50}
    assert (
        result["reading"] == "the average employee salary for each team" and ["Cy", "salary", "50"] in result["facts"]
    )
    assert sorted(shipped_guide.query(source, result["sql"])["rows"]) == sorted(result["rows"])
    with pytest.raises(RequestError, match="declined"):
        as_frame(shipped_guide.ask(source, "Why did Ann leave?"))


def test_an_edit_shows_in_the_next_answer(shipped_guide, tmp_path):
    graph = load_graph(STARTER / "library")
    edited = graph.edited(remove=[("Nine Winters", "genre", "mystery")], add=[("Nine Winters", "genre", "poetry")])
    assert shipped_guide.ask(edited, "What is the most common genre?")["answers"] == ["poetry"]
    office = open_source(path := in_sqlite(tmp_path / "office.db", OFFICE))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO employees VALUES (5, 'Evelyn Shaw', 12345, 2)")
    assert shipped_guide.ask(office, "What is the salary of Shaw?")["answers"] == ["12345"]


def test_the_command_asks_postgresql(shipped_guide, postgres, cli):
    status, out, _ = cli("ask", in_postgres(postgres, "asked"), "How many products does each maker have?", "--json")
    assert (status, sorted(json.loads(out)["rows"])) == (0, [["Casa Verde", 3], ["Hillcrest Farms", 2]])


def test_no_text_crashes_it(shipped_guide, sources):
    words = [word for _, question, _ in CASES for word in question.split()] + [
        "'s",
        "-",
        "2024-13-45",
        "🙂",
        "한",
        "\0",
    ]
    rng = random.Random(0)
    for question in ["", "?", "1e999 99999999999999999999999", *(" ".join(rng.choices(words, k=6)) for _ in range(40))]:
        result = shipped_guide.ask(sources["library"], question)
        assert bool(result["answers"]) != bool(result["reason"])
        json.dumps(result, allow_nan=False)


def test_the_weights_are_within_their_limit():
    assert sum(path.stat().st_size for path in planner.WEIGHTS.parent.iterdir()) < 16e6
