"""The Policy tab's route, and what its form opens on."""

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from tiny_policy import WORDINGS

from hopsense import parse_policy
from hopsense.spaces.examples import policy_and_cases

NO_RUNNING = WORDINGS["forbidden"].format("ran")


def test_a_pasted_policy_decides_and_bad_input_is_refused(url):
    client = Client(url, verbose=False)
    result = client.predict("Mia ran.", f"Sport\r\n\r\n1) {NO_RUNNING}", api_name="/decide")
    assert (result["label"], result["rules"][0]["text"]) == ("forbidden", NO_RUNNING)
    assert result["policy"] == [{"text": NO_RUNNING, "heading": "Sport"}]
    for case, policy, message in (
        (" ", NO_RUNNING, "Describe a case"),
        ("Mia ran.", "# Only a title", "has no rules"),
        ("Mia ran.", "x" * 30_001, "limit is 30,000"),
        ("Mia ran.", "\n".join(f"No cow {n}." for n in range(301)), "301 rules"),
    ):
        with pytest.raises(AppError, match=message):
            client.predict(case, policy, api_name="/decide")


def test_the_check_route_needs_no_checkpoint(url, checker):
    client = Client(url, verbose=False)
    result = client.predict("I brought my dog.", "You may bring a dog if it is on a lead.", api_name="/check")
    assert (result["label"], result["missing"]) == ("depends", ["it is on a lead"])
    with pytest.raises(AppError, match="Describe a case"):
        client.predict(" ", "No dogs.", api_name="/check")


def test_a_stored_policy_is_offered_with_its_lead_ins():
    stored = parse_policy("Guests may park.\nStaff must not:\n- smoke\n- run")
    assert parse_policy(policy_and_cases(stored)[0]) == stored
