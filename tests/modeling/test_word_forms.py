"""The stemmer and the number parser that every part shares."""

import pytest

from hopsense.modeling.graph.endings import singular, stem
from hopsense.modeling.graph.number_words import parse_number
from hopsense.modeling.graph.values import read_number

PLURALS = """details detail, categories category, movies movie, ties tie, boxes box, statuses status, houses house,
addresses address, people person, shelves shelf, valves valve, heroes hero, shoes shoe, aliases alias, series series,
things thing, ads ad, gas gas"""


@pytest.mark.parametrize(("many", "one"), [pair.split() for pair in PLURALS.split(",")])
def test_a_plural_and_its_singular(many, one):
    assert singular(many) == singular(one) == one and stem(many) == stem(one)


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "1,500": 1500,
        "12,50": 12.5,
        "-0.5": -0.5,
        "08": 8,
        "2K": 2000,
        "1.5 million": 1.5e6,
        "zero": 0,
        "Forty-five": 45,
        "a dozen": 12,
        "one hundred and five": 105,
        "two million three thousand": 2_003_000,
        **dict.fromkeys(["", "a", "two three", "1,2,3", "5 kg", "hundred and"]),
    }.items(),
)
def test_a_number_in_a_sentence(text, value):
    assert parse_number(text) == value


def test_the_decimal_mark_decides_what_a_comma_is():
    assert [read_number("1,234", point).value for point in ".,"] == [1234, 1.234] and read_number("1,234") is None
