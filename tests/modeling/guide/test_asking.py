"""Questions to a small database, against SQL on the same file."""

import json
import random
import sqlite3
import weakref
from contextlib import closing

import numpy as np
import pytest

from hopsense import ConceptGraph, load_graph
from hopsense.modeling.guide.chains.index import GraphIndex
from hopsense.starter import STARTER

STAFF = "SELECT FirstName || ' ' || LastName FROM Staff WHERE"
BOUGHT = "Sale JOIN Product p USING (ProductId) JOIN Customer c USING (CustomerId) JOIN Maker m USING (MakerId)"
ANSWERABLE = {
    "What is the price of Saffron?": "SELECT 21",
    "how much does olive oil cost": "SELECT 12",
    "Which country is the maker of Paprika in?": "SELECT Country FROM Maker WHERE MakerId = 2",
    "products made by Casa Verde": "SELECT Name FROM Product WHERE MakerId = 2",
    "customers in Spain": "SELECT Name FROM Customer WHERE Country = 'Spain'",
    "Norwegian customers": "SELECT Name FROM Customer WHERE Country = 'Norway'",
    "makers in Spain or Ireland": "SELECT Name FROM Maker",
    "list all products": "SELECT Name FROM Product",
    "Which products has Ravindra bought?": f"SELECT p.Name FROM {BOUGHT} WHERE c.Name = 'Ravindra'",
    "countries of the makers of products Ravindra bought": f"SELECT m.Country FROM {BOUGHT} WHERE CustomerId = 3",
    "Who reports to Arturo Quintero?": f"{STAFF} ReportsTo = 2",
    "Who does Arturo Quintero report to?": f"{STAFF} StaffId = 1",
    "Who does Arturo Quintero manage?": f"{STAFF} ReportsTo = 2",
    "Bea Okonkwo's manager's manager": f"{STAFF} StaffId = 1",
    "products with the same price as Paprika": "SELECT 'Oat Biscuits'",
    "How many customers are there?": "SELECT count(*) FROM Customer",
    "How many customers are in Ireland?": "SELECT 0",
    "How many sales were there in 2023?": "SELECT count(*) FROM Sale WHERE SaleDate LIKE '2023%'",
    "How many grams is Smoked Cheddar?": "SELECT 400",
    "Is Casa Verde the maker of Saffron?": "SELECT 'yes'",
    "Is Hillcrest Farms the maker of Saffron?": "SELECT 'no'",
    "Does Bea Okonkwo report to Arturo Quintero?": "SELECT 'yes'",
    "Does Arturo Quintero report to Bea Okonkwo?": "SELECT 'no'",
    "Does Saffron cost more than 21?": "SELECT 'no'",
    "Is Olive Oil organic?": "SELECT 'yes'",
    "Which customers in Spain bought Oat Biscuits?": f"SELECT c.Name FROM {BOUGHT} WHERE ProductId = 1",
    "organic products by Hillcrest Farms": "SELECT Name FROM Product WHERE Organic AND MakerId = 1",
    "the most expensive product": "SELECT Name FROM Product ORDER BY Price DESC LIMIT 1",
    "the cheapest product": "SELECT Name FROM Product WHERE Price = 3.5",
    "the two heaviest products": "SELECT Name FROM Product ORDER BY Grams DESC LIMIT 2",
    "what is the highest price of any product": "SELECT max(Price) FROM Product",
    "Which maker has the most products?": "SELECT 'Casa Verde'",
    "products that cost at least 12": "SELECT Name FROM Product WHERE Price >= 12",
    "products cheaper than 8": "SELECT Name FROM Product WHERE Price < 8",
    "products heavier than 0.3 kg": "SELECT Name FROM Product WHERE Grams > 300",
    "products with a price between 8 and 12": "SELECT Name FROM Product WHERE Price BETWEEN 8 AND 12",
    "staff hired after 2018": f"{STAFF} HireDate >= '2019-01-01'",
    "staff hired before July 2018": f"{STAFF} HireDate < '2018-07'",
    "staff hired on 4 January 2021": f"{STAFF} StaffId = 3",
    "the date of sale 103": "SELECT '2024-01-01'",
}


@pytest.mark.parametrize("question", ANSWERABLE)
def test_the_answers_are_those_of_sql(question, guide, shop, database):
    with closing(sqlite3.connect(database)) as connection:
        wanted = {
            f"{value:g}" if isinstance(value, float) else str(value)
            for (value,) in connection.execute(ANSWERABLE[question])
        }
    result = guide.ask(shop, question)
    assert set(result["answers"]) == wanted, (result["reading"], result["reason"])
    assert set(map(tuple, result["facts"])) <= set(shop.triples())


@pytest.mark.parametrize(
    ("question", "answers"),
    [("mysteries by Tobias Wrenn", ["Nine Winters"]), ("mystery books by Valcarce", ["The Salt Orchard"])],
)
def test_a_value_in_the_plural_and_a_surname_as_a_second_condition(question, answers, guide):
    assert guide.ask(load_graph(STARTER / "library"), question)["answers"] == answers


@pytest.mark.parametrize(
    "typed", ["Zoë Müller", "zoe muller", "ZOE MULLER", "Muller", "Zoe Mueller", "Zoë Mülelr", "Zoë"]
)
def test_a_name_as_people_type_it(typed, guide, shop):
    assert guide.ask(shop, f"what is {typed}'s hire date")["answers"] == ["2015-03-01"]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("What is the price of Marmalade?", "no name like “Marmalade”"),
        ("What is Gustav Quintero's hire date?", "no name like “Gustav Quintero”"),
        ("customers in Japan", "no name like “Japan”"),
        ("What is the salary of Bea Okonkwo?", "“salary”"),
        ("Which sales were cancelled in 2023?", "“cancelled”"),
        ("What is Okonkwo's hire date?", "ambiguous. It may be: Bea Okonkwo; Tomas Okonkwo"),
        ("What is the phone of Solveig?", "no facts"),
        ("Who does Zoë Müller report to?", "no facts"),
        ("What is the average price of the products?", "calculation"),
        ("What is the total quantity that Ravindra bought?", "sum"),
        ("How many sales per country?", "groups"),
        ("the price and the maker of Saffron", "several things"),
        ("customers who are not in Spain", "absent"),
        ("products cheaper than Saffron", "needs a number or a date"),
        ("Is every maker from Spain?", "all of the facts"),
        ("What is the most common country?", "can be ranked"),
        ("Saffron", "does not say what it wants"),
        ("", "names no relation"),
    ],
)
def test_it_declines_with_the_reason(question, reason, guide, shop):
    result = guide.ask(shop, question)
    assert (result["answers"], result["facts"], result["score"]) == ([], [], 0)
    assert reason in result["reason"]


def test_two_readings_that_tie_are_only_offered(guide):
    graph = ConceptGraph.from_triples([("Ann", "home city", "Oslo"), ("Ann", "work city", "Bern")])
    result = guide.ask(graph, "Which city is Ann in?")
    assert result["answers"] == [] and "sure enough" in result["reason"]
    assert sorted(each["answers"] for each in result["readings"][:2]) == [["Bern"], ["Oslo"]]
    assert guide.ask(graph, "What is the home city of Ann?")["answers"] == ["Oslo"]


def test_two_things_with_one_name_stay_two(guide, shop):
    result = guide.ask(shop, "What is Kim's phone?")
    assert sorted(result["answers"]) == ["555-0101", "555-0102"]
    assert "ambiguous: 2 things" in result["notes"][0]
    assert guide.ask(shop, "Which products did customers in Norway buy?")["answers"] == ["Smoked Cheddar"]


def test_an_answer_carries_the_facts_that_led_to_it_and_no_others(guide, shop):
    result = guide.ask(shop, "the country of the maker of the most expensive product", top=2)
    assert (result["answers"], result["chain"], result["operation"]) == (["Spain"], ["maker", "country"], "largest")
    assert result["facts"] == [
        ["Saffron", "price", "21"],
        ["Saffron", "maker", "Casa Verde"],
        ["Casa Verde", "country", "Spain"],
    ]
    assert result["paths"][0]["nodes"] == ["Saffron", "Casa Verde", "Spain"]
    assert 0 < len(result["readings"]) <= 2
    assert all(other["score"] <= result["score"] for other in result["readings"])


def test_a_no_shows_what_holds_instead(guide, shop):
    result = guide.ask(shop, "Is the maker of Saffron Hillcrest Farms?")
    assert result["answers"] == ["no"]
    assert result["facts"] and all(relation == "maker" for _, relation, _ in result["facts"])


def test_an_edited_fact_changes_the_answer(guide, shop):
    edited = shop.edited(remove=[("Saffron", "maker", "Casa Verde")], add=[("Saffron", "maker", "Hillcrest Farms")])
    question = "Which country is the maker of Saffron in?"
    assert [guide.ask(graph, question)["answers"] for graph in (shop, edited, shop)] == [
        ["Spain"],
        ["Ireland"],
        ["Spain"],
    ]


def test_four_steps_through_plain_triples_in_both_directions(guide):
    facts = [
        ("Ada", "mentor", "Bo"),
        ("Cy", "sponsor", "Bo"),
        ("Cy", "landlord", "Di"),
        ("Di", "pet", "Rex"),
        ("Bo", "pet", "Tom"),
    ]
    result = guide.ask(
        ConceptGraph.from_triples(facts), "the pet of the landlord of the one whose sponsor is Ada's mentor"
    )
    assert (result["answers"], result["chain"]) == (["Rex"], ["mentor", "~sponsor", "landlord", "pet"])


def test_a_long_list_is_whole(guide):
    graph = ConceptGraph.from_triples((f"Guest {number}x", "hotel", "Astoria") for number in range(1500))
    result = guide.ask(graph, "whose hotel is Astoria")
    assert len(set(result["answers"])) == 1500
    assert len(result["facts"]) == 200 and "first 200 of 1,500" in result["notes"][0]


def test_the_best_facts_as_text(guide, shop):
    assert guide.facts(shop, "Which country is the maker of Paprika in?", 2) == [
        "Paprika | maker | Casa Verde",
        "Casa Verde | country | Spain",
    ]
    assert "Paprika | price | 3.5" in guide.facts(shop, "write a poem about Paprika", 10)


def test_no_text_crashes_it(guide, shop):
    words = [word for question in ANSWERABLE for word in question.split()] + [
        "'s",
        "-",
        "31st",
        "2024-13-45",
        "🙂",
        "한",
        "or",
        "top",
    ]
    rng = random.Random(0)
    for _ in range(400):
        result = guide.ask(shop, " ".join(rng.choices(words, k=rng.randint(1, 9))))
        assert bool(result["answers"]) != bool(result["reason"])
        json.dumps(result, allow_nan=False)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("acdc", "AC/DC"), ("ac dc", "AC/DC"), ("Tavira", "Tavira¹"), ("the US", "United States"), ("Room 5", "Room 5")],
)
def test_a_name_is_found_under_another_spelling(typed, name, guide):
    graph = ConceptGraph.from_triples([(name, "owner", "Ann"), ("Room 5.2", "owner", "Bo")])
    assert guide.ask(graph, f"Who is the owner of {typed}?")["answers"] == ["Ann"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("aero smith", "Aerosmith"),
        ("Aero-Smith", "Aerosmith"),
        ("sales force", "Salesforce"),
        ("starwars", "Star Wars"),
        ("the U.S.", "United States"),
        ("R 2 D 2", "R2-D2"),
        ("Grand Canyon Sky Walk Hotel", "Grand Canyon Skywalk Hotel"),
    ],
)
def test_a_name_is_found_with_other_spacing(typed, name, guide):
    graph = ConceptGraph.from_triples([(name, "owner", "Ann"), ("Adam Smith", "owner", "Bo")])
    assert guide.ask(graph, f"Who is the owner of {typed}?")["answers"] == ["Ann"]


def test_two_numbers_are_not_joined_into_a_name(guide):
    graph = ConceptGraph.from_triples([("Size 12", "owner", "Ann"), ("Size 14", "owner", "Bo")])
    assert guide.ask(graph, "Who is the owner of Size 1/2?")["answers"] == []


def test_an_answer_carries_the_graphs_notices_and_a_forgotten_graph_is_freed(guide):
    graph = ConceptGraph.from_triples([("Emma", "author", "Jane")]).with_notices(["A column was left out."])
    assert guide.ask(graph, "Who is the author of Emma?")["notices"] == ["A column was left out."]
    guide.forget(graph)
    graph = weakref.ref(graph)
    assert graph() is None


def test_the_index_walks_as_a_loop_over_the_facts_does():
    rng = random.Random(0)
    graph = ConceptGraph.from_triples(
        (f"n{rng.randrange(30)}", rng.choice("abc"), f"n{rng.randrange(30)}") for _ in range(120)
    )
    index, names, facts = GraphIndex(graph), graph.names(range(graph.num_concepts)), list(graph.triples())
    steps = [[(h, t) for h, r, t in facts if r == relation] for relation in graph.relations]
    steps += [[(t, h) for h, t in pairs] for pairs in steps]
    for size in 1, 1, 2, 5, 20:
        nodes = np.sort(rng.sample(range(len(names)), size))
        reached = [{t for h, t in pairs if h in graph.names(nodes)} for pairs in steps]
        assert [set(graph.names(index.follow(nodes, step, 1000))) for step in range(6)] == reached
        assert index.profile(nodes) == sum(1 << step for step in range(6) if reached[step])
