"""The Policy tab's route, and what its form opens on."""

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from tiny_policy import WORDINGS

from hopsense import parse_policy
from hopsense.spaces.checkpoints import choose
from hopsense.spaces.judging import sample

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
        ("Mia ran.", "\n".join(f"No cow {n}." for n in range(301)), "has 301 rules"),
    ):
        with pytest.raises(AppError, match=message):
            client.predict(case, policy, api_name="/decide")


def test_a_policy_model_does_not_take_the_default_from_a_classifier(judge, checkpoints):
    both = [judge, checkpoints["cip"]]
    assert [choose(both, kind, "").name for kind in ("mhka", "policy")] == ["cip", "judge"]


def test_a_stored_policy_is_offered_with_its_lead_ins(judge, monkeypatch):
    stored = parse_policy("Guests may park.\nStaff must not:\n- smoke\n- run")
    monkeypatch.setattr(judge.pipe.processor, "policy", stored)
    assert parse_policy(sample(judge)[0]) == stored
