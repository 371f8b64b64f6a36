import json
import os
import socket

import pytest
import tiny_checker
import tiny_grf
import tiny_mhka
import tiny_policy

os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
os.environ["GRADIO_HEARTBEAT_INTERVAL"] = "1"  # so that a closed page is soon noticed


@pytest.fixture(scope="session")
def markup():
    """Text that would change the page if anything read it as HTML or as one of Gradio's templates."""
    return """'"><mark>x</mark>${7*7}{{7}}&amp;"""


@pytest.fixture(scope="session")
def folders(tmp_path_factory, markup):
    """Saved checkpoints. A graph holds the markup as a concept and as a relation, and `short` reads three fields."""
    root = tmp_path_factory.mktemp("demo")
    backbone = tiny_mhka.make_backbone(root / "backbone")
    encoder = tiny_policy.make_inference_encoder(root / "inference")
    judging = tiny_policy.make_policy_processor(encoder)
    parts = {
        "grf": tiny_grf.build(triples=[*tiny_grf.TRIPLES, ("anvil", markup, markup)], initial_gate_bias=2.0),
        "anli": (tiny_mhka.make_model(backbone, "anli"), tiny_mhka.make_processor("anli", rules=None)),
        "cip": (tiny_mhka.make_model(backbone, "cip"), tiny_mhka.make_processor("cip", rules=None)),
        "short": (tiny_mhka.make_model(backbone, "cip"), tiny_mhka.make_processor("cip-no-original", rules=None)),
        "judge": (tiny_policy.taught(tiny_policy.make_policy_model(encoder), judging), judging),
        "paired": (tiny_policy.make_policy_model(encoder, id2label={0: "no", 1: "yes"}), judging),
    }
    parts["grf"][0].generation_config.max_new_tokens = 6
    for name, (model, processor) in parts.items():
        model.save_pretrained(root / name)
        processor.save_pretrained(root / name)
    return root


@pytest.fixture(scope="session")
def service(folders):
    """A question that spells its relation out needs no good encoder."""
    from hopsense.service.application import Service

    names = "grf", "anli", "cip", "short", "judge", "paired"
    service = Service([str(folders / name) for name in names], guide=str(folders / "backbone"))
    for name in "anli", "cip", "short", "paired":
        service.models[name].pipeline.processor.rules = tiny_mhka.word_rules
        service.models[name].kind = "mhka"  # as a model with a source of rules is
    service.models["grf"].record = {"data": {"examples": [["A cow."], ["The milk is in the barn."]]}}
    return service


@pytest.fixture(scope="session")
def pipes(service):
    return {name: model.pipeline for name, model in service.models.items()}


@pytest.fixture
def checker(folders, monkeypatch):
    return tiny_checker.stand_in(monkeypatch, folders / "backbone")


@pytest.fixture
def demo_model(tmp_path):
    """Open a model and its processor as the demo does."""
    from hopsense.service.application import Service
    from hopsense.spaces.models import DemoModel

    def opened(model, processor, record=None):
        model.save_pretrained(tmp_path / "model")
        processor.save_pretrained(tmp_path / "model")
        service = Service([str(tmp_path / "model")])
        service.models["model"].pipeline.processor, service.models["model"].record = processor, record or {}
        return DemoModel(service, service.models["model"])

    return opened


@pytest.fixture(scope="session")
def desk(service, folders, markup):
    """The starter, and a graph that holds the markup."""
    from hopsense.spaces.asking import Desk

    facts = [{"head": "anvil", "relation": relation, "tail": markup} for relation in ("maker", markup)]
    (folders / "tools.jsonl").write_text("\n".join(map(json.dumps, facts)))
    tools = str(folders / "tools.jsonl")
    return Desk(service, Desk.open(service).offered + Desk.open(service, [tools, tools]).offered[1:])


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.create_server(("127.0.0.1", 0)) as free:
            return free.getsockname()[1]

    return find


@pytest.fixture(scope="session")
def url(desk, free_port):
    from hopsense.spaces.page import launch

    options = {"server_name": "127.0.0.1", "server_port": free_port(), "prevent_thread_lock": True, "quiet": True}
    page = launch(desk, **options)
    yield page.local_url
    page.close(verbose=False)
