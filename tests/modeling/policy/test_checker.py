"""All of `check` but its weights: finding sentences, weighing conditions, citing, and the command."""

import csv
import json
from itertools import product

import numpy as np
import pytest
from publisher_files import write
from tiny_checker import stand_in, sure_of
from tiny_guide import make_blind_encoder

from hopsense import LimitError, RequestError, parse_policy
from hopsense.modeling.policy.checker import asks_for_information
from hopsense.modeling.policy.conditions import STATES, Condition, Word, conditions_in
from hopsense.modeling.policy.findings import Finding, combined
from hopsense.modeling.policy.provisions import sentences, together
from hopsense.modeling.policy.reader import VERDICTS, Reading

POLICY = """# Garden
Mr. Oak keeps the key. Dogs are **not** allowed. Members may pick fruit. Spend up to $40 on seeds. Bees are fine.

Members may camp if they have a permit and they bring water.

Members must not:
- light bonfires
- sell vegetables
"""


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_blind_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture
def check(monkeypatch, encoder):
    checker = stand_in(monkeypatch, encoder)
    return lambda case, policy=None: checker.check(parse_policy(POLICY) if policy is None else policy, case)


def test_the_deciding_sentence_is_cited_as_written_and_not_its_paragraph(check):
    verdict = check("I walked my dog.")
    assert verdict["label"] == "forbidden"
    assert verdict["rules"] == [{"text": "Dogs are **not** allowed.", "heading": "Garden", "verdict": "forbidden"}]
    assert (check("I paid my bill.")["label"], check("I paid my bill.")["rules"]) == ("not covered", [])


def test_every_broken_rule_is_listed_before_those_that_are_met(check):
    verdict = check("I picked fruit, lit a bonfire and let the dog out.")
    assert verdict["label"] == "forbidden"
    assert {rule["text"] for rule in verdict["rules"][:2]} == {"Dogs are **not** allowed.", "light bonfires"}
    assert [rule["verdict"] for rule in verdict["rules"]] == ["forbidden", "forbidden", "allowed"]


def test_more_rules_are_read_while_most_of_them_bear(check):
    def rules(count):
        return [f"Goats may not enter pen {number}." for number in range(count)]

    assert (len(check("A goat.", rules(20))["rules"]), check("A goat.", rules(20))["notices"]) == (20, [])
    assert "More rules may bear" in check("A goat.", rules(60))["notices"][0]


@pytest.mark.parametrize(
    ("case", "label", "missing"),
    [
        ("Can I camp?", "depends", ["they have a permit", "they bring water"]),
        ("I have a permit. Can I camp?", "depends", ["they bring water"]),
        ("I have a permit and water. Can I camp?", "allowed", []),
        ("I have no permit. Can I camp?", "forbidden", []),
    ],
)
def test_allowed_needs_every_condition(check, case, label, missing):
    verdict = check(case)
    assert (verdict["label"], verdict["missing"]) == (label, missing)


def test_a_demand_in_the_next_sentence_holds_a_permission_back(check):
    policy = ["Members may swim. Only do so if you have a towel."]
    assert (check("Can I swim?", policy)["label"], check("Can I swim?", policy)["missing"]) == (
        "depends",
        ["you have a towel"],
    )
    assert check("I have a towel. Can I swim?", policy)["label"] == "allowed"


def test_an_amount_that_cannot_be_compared_is_never_waved_through(check):
    assert [check(f"Seeds cost me {amount}.")["label"] for amount in ("$30", "$50")] == ["allowed", "forbidden"]
    verdict = check("Seeds cost me €30.")
    assert (verdict["label"], verdict["missing"]) == ("depends", ["Spend up to $40 on seeds."])
    assert "€30" in verdict["notices"][0]


def test_the_logic_agrees_with_a_table_of_truth():
    roles = ["needed", "bar", "alternative", "alternative"]
    for states in product(STATES, repeat=4):
        worlds = product(*({"met": [True], "broken": [False], "open": [True, False]}[state] for state in states))
        outcomes = {needed and not bar and (one or other) for needed, bar, one, other in worlds}
        expected = "depends" if len(outcomes) > 1 else "allowed" if True in outcomes else "forbidden"
        assert combined(roles, [sure_of(state, STATES) for state in states]) == sure_of(expected, VERDICTS)


def test_what_falls_short_of_allowed_depends():
    unsure = Reading(9.0, {"allowed": 0.45, "forbidden": 0.35, "depends": 0.2}, ())
    hasty = Reading(9.0, sure_of("allowed", VERDICTS), (Condition("with a permit", "needed", sure_of("open", STATES)),))
    assert Finding(unsure, None).label == Finding(hasty, None).label == "depends"


def test_a_list_of_conditions_is_read_whole_and_a_list_of_bans_item_by_item():
    policy = parse_policy(
        "You may park if you:\n- live here\n- pay\n\nDo not:\n- idle\n- honk\n\n"
        "You cannot stay if you:\n- smoke\n- shout\n\nBikes are free. They go behind."
    )
    assert [together([sentence.provision]) for sentence in sentences(policy)] == [
        *["You may park if you: * live here * pay"] * 2,
        *("Do not: * idle", "Do not: * honk"),
        *["You cannot stay if you: * smoke * shout"] * 2,
        *("Bikes are free.", "Bikes are free. They go behind."),
    ]


def test_no_word_of_a_long_rule_is_left_out():
    words = [f"word{number}" for number in range(500)]
    assert " ".join(each.text for each in sentences([{"text": " ".join(words), "heading": ""}])).split() == words


def test_a_question_for_information_gets_its_sentence_and_no_verdict(check):
    verdict = check("Who keeps the key?")
    assert (verdict["label"], verdict["rules"][0]["text"]) == (None, "Mr. Oak keeps the key.")
    for case in "How many days do I get?", "I'm new. Do I need a permit?", "what is the limit", "When can I leave?":
        assert asks_for_information(case)
    for case in "When it rains, can I leave?", "What if I camp?", "When I left, I took it.", "How are you? May I camp?":
        assert not asks_for_information(case)


def test_bad_input_is_refused_and_nothing_is_cut(check):
    with pytest.raises(LimitError, match="limit is 400"):
        check("word " * 401)
    assert check("Fine. " * 390 + "I walked my dog.")["label"] == "forbidden"
    for case, policy in (" ", None), (None, None), ("A dog.", "policy.txt"), ("A dog.", [3]), ("A dog.", []):
        with pytest.raises(RequestError):
            check(case, policy)


def test_the_command(check, cli, tmp_path):
    policy = write(tmp_path / "policy.md", POLICY)
    assert cli("check", policy, "I have a permit. Can I camp?")[:2] == (
        0,
        "depends\n  Rule: Members may camp if they have a permit and they bring water.  [Garden]\n"
        "  Missing: they bring water\n",
    )
    assert json.loads(cli("check", policy, "A dog.", "--json")[1]) == check("A dog.")
    shown = cli("check", policy)[1]
    assert (
        "Garden\n  - Mr. Oak keeps the key.\n" in shown and "Garden > Members must not:\n  - light bonfires\n" in shown
    )
    assert cli("check", policy, "A dog.", "--output", policy)[0] == 2 and policy.read_text() == POLICY


def test_a_bad_row_gets_its_error_and_the_rest_their_verdicts(check, cli, tmp_path):
    cases = write(tmp_path / "cases.csv", f"id,case\n1,A dog.\n2,{'word ' * 401}\n3,I picked fruit.\n")
    status, _, error = cli(
        "check", write(tmp_path / "p.md", POLICY), "--input", cases, "--output", tmp_path / "out.csv"
    )
    rows = list(csv.DictReader((tmp_path / "out.csv").open(encoding="utf-8")))
    assert [(row["id"], row["label"]) for row in rows] == [("1", "forbidden"), ("2", ""), ("3", "allowed")]
    assert status == 1 and "Row 2" in error


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        (
            "You may go AFTER FIVE years OF SERVICE, WITH NOTICE.",
            ["needed: after five years of service", "needed: with notice"],
        ),
        ("Go if YOU PAY, YOU WORK or YOU STUDY.", [f"alternative: you {verb}" for verb in ("pay", "work", "study")]),
        ("Go if one of these holds: * you PAY RENT * you work", ["alternative: you pay rent", "alternative: you work"]),
        ("Go if: * YOU PAY, and * YOU WORK", ["needed: you pay", "needed: you work"]),
        ("You may: * swim * run", []),
    ],
)
def test_tagged_words_become_whole_conditions(tagged, expected):
    roles = {True: np.array([0.0, 1, 0, 0]), False: np.array([1.0, 0, 0, 0])}
    words = [Word(word.lower(), roles[word.isupper()], word in ("WITH", "YOU"), np.zeros(3)) for word in tagged.split()]
    assert [f"{role}: {text}" for text, role, _ in conditions_in(words)] == expected
