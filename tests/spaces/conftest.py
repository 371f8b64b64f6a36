import json
import os
import socket

import pytest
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
    """Saved checkpoints. A graph holds the markup as a concept and as a relation."""
    root = tmp_path_factory.mktemp("demo")
    backbone = tiny_mhka.make_backbone(root / "backbone")
    parts = {
        "grf": tiny_grf.build(triples=[*tiny_grf.TRIPLES, ("anvil", markup, markup)], initial_gate_bias=2.0),
        "anli": (tiny_mhka.make_model(backbone, "anli"), tiny_mhka.make_processor("anli", rules=None)),
        "cip": (tiny_mhka.make_model(backbone, "cip"), tiny_mhka.make_processor("cip", rules=None)),
    }
    parts["grf"][0].generation_config.max_new_tokens = 6
    for name, (model, processor) in parts.items():
        model.save_pretrained(root / name)
        processor.save_pretrained(root / name)
    return root


@pytest.fixture(scope="session")
def checkpoints(folders):
    from hopsense.spaces.checkpoints import load_all

    loaded = {each.name: each for each in load_all(str(folders / name) for name in ("grf", "anli", "cip"))}
    for name in "anli", "cip":
        loaded[name].pipe.processor.rules = tiny_mhka.word_rules
    loaded["grf"].record = {"data": {"examples": [["A cow."], ["The milk is in the barn."]]}}
    return loaded


@pytest.fixture(scope="session")
def desk(folders, markup):
    """The starter, and a graph that holds the markup. A question that spells its relation out needs no good encoder."""
    from hopsense.spaces.asking import Desk

    facts = [{"head": "anvil", "relation": relation, "tail": markup} for relation in ("maker", markup)]
    (folders / "tools.jsonl").write_text("\n".join(map(json.dumps, facts)))
    tools = str(folders / "tools.jsonl")
    return Desk(Desk.open().offered + Desk.open([tools, tools]).offered[1:], str(folders / "backbone"))


@pytest.fixture(scope="session")
def judge(folders):
    """A policy model that has learnt to follow its rules."""
    from hopsense.spaces.checkpoints import load_all

    encoder = tiny_policy.make_inference_encoder(folders / "inference")
    processor = tiny_policy.make_policy_processor(encoder)
    tiny_policy.taught(tiny_policy.make_policy_model(encoder), processor).save_pretrained(folders / "judge")
    processor.save_pretrained(folders / "judge")
    return load_all([str(folders / "judge")])[0]


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.create_server(("127.0.0.1", 0)) as free:
            return free.getsockname()[1]

    return find


@pytest.fixture(scope="session")
def short(folders):
    """A classifier that reads three of its task's four fields."""
    from hopsense.modeling.mhka import MHKAPipeline
    from hopsense.spaces.checkpoints import Checkpoint

    model, processor = tiny_mhka.make_model(folders / "backbone", "cip"), tiny_mhka.make_processor("cip-no-original")
    return Checkpoint("short", "mhka", MHKAPipeline(model=model, processor=processor))


@pytest.fixture(scope="session")
def url(checkpoints, short, desk, judge, free_port):
    from hopsense.spaces.page import launch

    options = {"server_name": "127.0.0.1", "server_port": free_port(), "prevent_thread_lock": True, "quiet": True}
    page = launch([*checkpoints.values(), short, judge], desk, **options)
    yield page.local_url
    page.close(verbose=False)
