"""`app.py` beside a stand-in for the `spaces` library, and beside the folder that shares its name."""

import multiprocessing
import pickle
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from gradio_client import Client
from gradio_client.exceptions import AppError
from tiny_mhka import CIP
from tiny_policy import WORDINGS

import hopsense.spaces

SPACE = Path(hopsense.spaces.__file__).parent


def zero_gpu(duration):
    """As there, a call runs in a forked process, takes and gives only what pickles, and loses an exception's text."""

    def decorate(task):
        def work(pipe, sent):
            with ThreadPoolExecutor() as thread:
                pipe.send(thread.submit(task, *pickle.loads(sent)).result())

        def call(*arguments):
            ours, theirs = multiprocessing.Pipe()
            worker = multiprocessing.get_context("fork").Process(target=work, args=(theirs, pickle.dumps(arguments)))
            worker.start()
            theirs.close()
            try:
                assert ours.poll(2 * duration)
                return ours.recv()
            finally:
                worker.kill()
                worker.join()

        return call

    return decorate


@pytest.mark.filterwarnings("ignore:.*use of fork")
def test_the_app_runs_its_models_only_where_a_gpu_is_lent(folders, pipes, checker, free_port, monkeypatch):
    rule, rules, seen, in_this_process = WORDINGS["forbidden"].format("ran"), ["Hunger hurts"], {}, []

    def visit(page):
        client = Client(page.local_url, verbose=False, analytics_enabled=False, token=False)
        try:
            seen["text"] = client.predict("A cow.", api_name="/generate")["generated_text"]
            seen["score"] = client.predict(CIP[0], rules, api_name="/classify")["score"]
            seen["label"] = client.predict("Mia ran.", rule, api_name="/decide")["label"]
            seen["checked"] = client.predict("I brought a dog.", "A dog is not allowed.", api_name="/check")["label"]
            with pytest.raises(AppError, match="names an input field"):
                client.predict(CIP[0], [{"sentence": "s9", "inference": "a"}], api_name="/classify")
        finally:
            client.close()
            page.close(verbose=False)

    monkeypatch.setitem(sys.modules, "spaces", SimpleNamespace(GPU=zero_gpu))
    monkeypatch.setenv("HOPSENSE_CHECKPOINTS", ",".join(str(folders / name) for name in ("grf", "cip", "judge")))
    monkeypatch.setattr("gradio.http_server.LOCALHOST_NAME", "127.0.0.1")
    monkeypatch.setattr("gradio.http_server.INITIAL_PORT_VALUE", free_port())
    monkeypatch.setattr("gradio.Blocks.block_thread", visit)
    try:
        with torch.nn.modules.module.register_module_forward_pre_hook(lambda part, _: in_this_process.append(part)):
            runpy.run_path(str(SPACE / "app.py"), run_name="__main__")
    finally:
        for name in [name for name in sys.modules if name.startswith("hopsense_demo")]:
            del sys.modules[name]

    assert in_this_process == []
    assert seen == {
        "text": pipes["grf"]("A cow.")[0]["generated_text"],
        "score": pytest.approx(pipes["cip"](CIP[0], rules=rules)["score"]),
        "label": "forbidden",
        "checked": "forbidden",
    }


@pytest.mark.parametrize(
    "library",
    [None, hopsense.spaces, SimpleNamespace(GPU=lambda duration: lambda task: task)],
    ids=["absent", "our folder", "on a CPU Space"],
)
def test_anywhere_else_a_call_is_a_plain_call(monkeypatch, library):
    monkeypatch.setitem(sys.modules, "spaces", library)
    call = runpy.run_path(str(SPACE / "gpu.py"))["Call"](lambda given: given)
    assert not call.is_lent and call(SPACE) is SPACE
