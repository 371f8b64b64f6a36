"""The weights that ship, on a small fixed set of cases. Their training data has rules of the same kinds."""

import pytest
from publisher_files import write

from hopsense import load_policy, parse_policy

PARAGRAPH = (
    "Members may pick fruit from the orchard. Dogs are not allowed in the garden. Tools can be borrowed from the shed. "
    "Bonfires are forbidden. Children are welcome when an adult is with them."
)
SEEDS = "Members may spend up to $40 on seeds."
PARKING = "Visitors may park for up to 2 hours."
POOL = "Guests may use the pool until 9pm."
LEAVE = "Employees may take bereavement leave for the death of a spouse, child or parent."
SABBATICAL = "Employees may take a sabbatical after five years of service, with a month's notice."


@pytest.mark.parametrize(
    ("policy", "case", "label"),
    [
        ("Not allowed\n- Dogs\n- Glass bottles", "I brought my dog.", "forbidden"),
        ("Never\n- Share your password\n- Leave the door open", "I gave my password to a colleague.", "forbidden"),
        ("Don't\n- Feed the ducks\n- Pick the flowers", "Can I feed the ducks?", "forbidden"),
        ("Allowed\n- Dogs\n- Glass bottles", "I brought my dog.", "allowed"),
        ("Guests may swim in the lake\nDogs are not allowed.", "Can I swim in the lake?", "allowed"),
        ("- __\n- Dogs are not allowed.", "I brought my dog.", "forbidden"),
        (PARAGRAPH, "I paid my phone bill late.", "not covered"),
        ("Each employee has an annual budget of $4,000.", "I spent $50,000.", "forbidden"),
        ("Each employee has an annual budget of $4,000.", "I spent $900.", "allowed"),
        (SEEDS, "I bought 5 packets of seeds at $30 each.", "forbidden"),
        (SEEDS, "I bought 5 packets of seeds at $3 each.", "allowed"),
        (SEEDS, "I spent €30 on seeds.", "depends"),
        (PARKING, "I parked for 2 hours and 30 minutes.", "forbidden"),
        (PARKING, "I parked for 2 1/2 hours.", "forbidden"),
        (PARKING, "I parked from 9am to 1pm.", "forbidden"),
        (PARKING, "I parked from 9am to 10am.", "allowed"),
        ("Directors may approve contracts of up to £5m.", "As a director, I approved a contract of £900.", "allowed"),
        ("Directors may approve contracts of up to $2 million.", "I approved a contract of $3M.", "forbidden"),
        (POOL, "I swam in the pool at half past nine in the evening.", "forbidden"),
        (POOL, "Can I use the pool tonight at 9:30?", "forbidden"),
        (POOL, "Can I use the pool at 3pm?", "allowed"),
        (LEAVE, "My cousin died. Can I take bereavement leave?", "forbidden"),
        (LEAVE, "My father died. Can I take bereavement leave?", "allowed"),
        (SABBATICAL, "I've been here 2 years. Can I take a sabbatical?", "forbidden"),
        (SABBATICAL, "I've been here 7 years and gave 3 months' notice. Can I take a sabbatical?", "allowed"),
        ("Members can hire the kayaks. Paddlers must be over 16.", "Can I hire a kayak?", "depends"),
        ("Staff may expense taxis.\nTaxis need a manager's approval.", "Can I expense a taxi?", "depends"),
        ("Tenants can use the roof terrace. A key deposit is required.", "Can I use the roof terrace?", "depends"),
        (PARAGRAPH, "I borrowed a rake from the shed and lit a bonfire.", "forbidden"),
        ("Pets are not allowed.\nGuide dogs are welcome.", "I came with my guide dog.", "allowed"),
        ("Pets are not allowed.\nGuide dogs are welcome.", "I came with my dog. She is a guide dog.", "allowed"),
        ("No fires unless you have a permit.", "I lit a fire by the lake. I have a permit for it.", "allowed"),
    ],
)
def test_verdicts(checker, policy, case, label):
    assert checker.check(parse_policy(policy), case)["label"] == label


def test_one_sentence_of_a_paragraph_decides_and_every_broken_rule_is_listed(checker):
    policy = parse_policy(PARAGRAPH)
    verdict = checker.check(policy, "Can I borrow a spade from the shed?")
    assert (verdict["label"], verdict["rules"][0]["text"]) == ("allowed", "Tools can be borrowed from the shed.")
    verdict = checker.check(policy, "I picked some apples in the orchard, let my dog run about and lit a bonfire.")
    broken = {rule["text"] for rule in verdict["rules"] if rule["verdict"] == "forbidden"}
    assert verdict["label"] == "forbidden"
    assert broken == {"Dogs are not allowed in the garden.", "Bonfires are forbidden."}


YARD = [
    "You are very welcome to give the ponies treats.",
    "Keep off the hay stack.",
    "Mint takes over, so it must never be planted in the open ground.",
    "Anyone may pin a notice to the bulletin board.",
    "Motor vehicles are not allowed past the car park.",
    "Livery bills are to be settled within 7 days of the invoice.",
]


@pytest.mark.parametrize(
    ("case", "broken"),
    [
        ("I slipped the Shetland a carrot and scrambled to the top of the hay bales to eat my sandwich.", [1]),
        ("I dug some spearmint straight into the soil of my bed. I tacked up a flyer on the board.", [2]),
        ("I drove on beyond the parking area and paid for my horse's keep 4 days after being billed.", [4]),
        ("I slipped the Shetland a carrot. I tacked up a flyer on the board.", []),
    ],
)
def test_an_allowed_deed_hides_no_forbidden_one(checker, case, broken):
    verdict = checker.check(YARD, case)
    assert verdict["label"] == ("forbidden" if broken else "allowed")
    assert [YARD.index(rule["text"]) for rule in verdict["rules"] if rule["verdict"] == "forbidden"] == broken


def test_a_tables_decision_is_read(checker, tmp_path):
    policy = load_policy(
        write(tmp_path / "rules.csv", "rule,decision\nBringing dogs,forbidden\nPicking fruit,allowed\n")
    )
    labels = [checker.check(policy, case)["label"] for case in ("I brought my dog.", "I picked some fruit.")]
    assert labels == ["forbidden", "allowed"]


def test_what_is_missing_is_named_in_the_rules_own_words(checker):
    verdict = checker.check([SABBATICAL], "Can I take a sabbatical?")
    [years, notice] = verdict["missing"]
    assert verdict["label"] == "depends" and "five years" in years and "month's notice" in notice
    assert years in SABBATICAL and notice in SABBATICAL
    assert checker.check([SABBATICAL], "I've been here 7 years. Can I take a sabbatical?")["missing"] == [notice]


def test_a_question_for_information_gets_its_sentence(checker):
    policy = parse_policy(f"{LEAVE} Everyone gets 25 days of vacation a year. {SABBATICAL}")
    verdict = checker.check(policy, "How many vacation days do I get?")
    assert (verdict["label"], verdict["rules"][0]["text"]) == (None, "Everyone gets 25 days of vacation a year.")
