import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from tiny_mhka import ANLI, CIP

from hopsense.service.application import Service
from hopsense.spaces.asking import Desk
from hopsense.spaces.models import DemoModel
from hopsense.spaces.page import QUEUE_SIZE, build


def connect(url):
    return Client(url, verbose=False, analytics_enabled=False, token=False)


@pytest.fixture(scope="module")
def client(url):
    client = connect(url)
    yield client
    client.close()


def test_only_the_named_endpoints_are_offered(client):
    assert set(client.view_api(return_format="dict")["named_endpoints"]) == {
        "/generate",
        "/classify",
        "/decide",
        "/check",
    }


def test_generate_gives_the_pipelines_text_with_the_graph_on_and_off(client, pipes):
    source, pipe = "The milk is in the barn.", pipes["grf"]
    result = client.predict(source, num_beams=2, max_new_tokens=4, api_name="/generate")
    on, off = (pipe(source, knowledge=use, num_beams=2, max_new_tokens=4)[0] for use in (True, False))
    assert result["generated_text"] == on["generated_text"] != off["generated_text"] == result["without_graph"]
    assert result["paths"] and result["notices"] == []


def test_a_shut_gate_is_said(client, pipes, monkeypatch):
    monkeypatch.setitem(pipes["grf"]._forward_params, "min_share", 2)
    result = client.predict("The milk is in the barn.", api_name="/generate")
    assert not result["paths"] and "none has a path" in result["notices"][0]


def test_a_temperature_samples(client):
    texts = {client.predict("A cow.", temperature=1.5, api_name="/generate")["without_graph"] for _ in range(3)}
    assert len(texts) > 1


def test_rules_from_a_result_can_be_sent_back(client, pipes):
    def classify(**options):
        return client.predict(CIP[0], checkpoint="cip", api_name="/classify", **options)

    first = classify()
    assert first["scores"] == pytest.approx(pipes["cip"](CIP[0])["scores"])
    assert classify(rules=first["rules"])["scores"] == pytest.approx(first["scores"])
    assert classify(rules=first["rules"][:2])["scores"] != pytest.approx(first["scores"])
    none = classify(rules=[])
    assert none["scores"] == pytest.approx(first["without_rules"])
    assert "There are no rules" in none["notices"][0]


def test_a_text_with_no_concept_is_said_to_have_no_graph_behind_it(client):
    result = client.predict("Nothing known here.", api_name="/generate")
    assert result["without_graph"] is None and ["names nothing" in notice for notice in result["notices"]] == [True]


@pytest.mark.parametrize(
    ("endpoint", "arguments", "said"),
    [
        ("/generate", {"source": " \n"}, "Type a sentence"),
        ("/generate", {"source": "a" * 501}, "501 characters.*limit is 500"),
        ("/generate", {"source": ["a", "b"]}, "a text for each of: Text"),
        ("/generate", {"source": [3]}, "must be text"),
        ("/generate", {"source": "milk", "num_beams": 6}, "num_beams.*less than or equal to 5"),
        ("/generate", {"source": "milk", "max_new_tokens": 0}, "max_new_tokens.*greater than or equal to 1"),
        ("/generate", {"source": "milk", "temperature": -1}, "temperature.*greater than or equal to 0"),
        ("/generate", {"source": "milk", "checkpoint": "cip"}, "It has grf"),
        ("/classify", {"sentences": CIP[0]}, "Still empty: Beginning, Ending, Hypothesis 1"),
        ("/classify", {"sentences": ANLI[0] | {"mood": "a"}}, "has no field 'mood'"),
        ("/classify", {"sentences": ANLI[0] | {"hyp2": " "}}, "Still empty"),
        ("/classify", {"sentences": ANLI[0], "rules": ["a"] * 301}, "limit is 300"),
        ("/classify", {"sentences": ANLI[0], "rules": ["a" * 501]}, "limit is 500"),
        ("/classify", {"sentences": ANLI[0], "rules": [7]}, "rules.0.*valid string"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, endpoint, arguments, said):
    with pytest.raises(AppError, match=said):
        client.predict(api_name=endpoint, **arguments)


def test_eight_clients_at_once_each_get_their_own_answer(url, pipes):
    words = ["milk", "cow", "grass", "barn", "horse", "fridge", "drink", "kitchen"]
    together = threading.Barrier(len(words), timeout=120)

    def story(word):
        return ANLI[0] | {"hyp2": f"Mia saw {word}"}

    def visit(word):
        client = connect(url)
        together.wait()
        jobs = client.submit(f"The {word}.", api_name="/generate"), client.submit(story(word), api_name="/classify")
        results = [job.result(timeout=120) for job in jobs]
        client.close()
        return results

    with ThreadPoolExecutor(len(words)) as pool:
        results = list(pool.map(visit, words))
    for word, (generated, classified) in zip(words, results, strict=True):
        assert generated["subgraph"]["concepts"][0] == word
        assert generated["generated_text"] == pipes["grf"](f"The {word}.")[0]["generated_text"]
        assert {rule["inference"] for rule in classified["rules"]} & set(words) == {word}
        assert classified["scores"] == pytest.approx(pipes["anli"](story(word))["scores"])


def test_a_full_queue_refuses_one_and_answers_the_rest(client, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def held(*_):
        started.set()
        release.wait(60)
        return {}

    monkeypatch.setattr(DemoModel, "generate", held)
    try:
        jobs = [client.submit("milk", api_name="/generate")]
        assert started.wait(60)
        jobs += [client.submit("milk", api_name="/generate") for _ in range(QUEUE_SIZE + 1)]
        refused = next(as_completed([job.future for job in jobs], timeout=60))
    finally:
        release.set()
    assert "Queue is full" in str(refused.exception())
    assert sum(job.future.exception(60) is None for job in jobs) == QUEUE_SIZE + 1


def test_with_no_checkpoint_the_page_says_how_to_make_one_and_has_not_opened_the_checker(folders):
    config = build(Desk.open(service := Service(guide=str(folders / "backbone")))).get_config_file()
    assert sum("hopsense quickstart" in str(part["props"].get("value")) for part in config["components"]) == 2
    assert config["analytics_enabled"] is False and "Your rules" in str(config) and "checker" not in vars(service)


def test_a_field_of_the_task_that_the_model_does_not_read_is_accepted(client):
    read = {name: text for name, text in CIP[0].items() if name != "s2"}
    whole, part = (client.predict(row, checkpoint="short", api_name="/classify") for row in (CIP[0], read))
    assert read != CIP[0] and whole == part
