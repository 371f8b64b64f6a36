import queue
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

import pytest
import tiny_mhka
from publisher_files import write
from tiny_grf import TRIPLES, build
from tiny_guide import make_blind_encoder
from tiny_policy import make_inference_encoder, make_policy_model, make_policy_processor

for library in "fastapi", "mcp":
    pytest.importorskip(library, reason='needs the server: pip install ".[serve]"')


@pytest.fixture(scope="package")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    writer, processor = build(initial_gate_bias=6.0)
    writer.generation_config.max_new_tokens = 4
    encoder = make_inference_encoder(folder / "encoder")
    labels = dict(enumerate(["allowed", "forbidden"]))  # without `not covered`, an untrained model names its rules
    parts = {
        "grf": (writer, processor),
        "policy": (make_policy_model(encoder, id2label=labels), make_policy_processor(encoder)),
        "cip": (tiny_mhka.make_model(encoder, "cip"), tiny_mhka.make_processor("cip", rules=None)),
    }
    for name, pair in parts.items():
        for part in pair:
            part.save_pretrained(folder / name)
    return SimpleNamespace(guide=make_blind_encoder(folder / "guide"), **{name: str(folder / name) for name in parts})


@pytest.fixture(scope="package")
def serving():
    """Run `hopsense serve ARGUMENTS...` on a thread and a free port, and give a client that reaches it by loopback."""
    import httpx2
    import uvicorn

    from hopsense.cli import app

    @contextmanager
    def start(*arguments):
        started, run = queue.Queue(), uvicorn.Server.run

        def announced(server, sockets):
            started.put((server, sockets[0].getsockname()[1]))
            run(server, sockets)

        with ThreadPoolExecutor(1) as pool:
            with mock.patch.object(uvicorn.Server, "run", announced):
                words = ["serve", "--port=0", "--max-bytes=200000", *map(str, arguments)]
                command = pool.submit(app, words, standalone_mode=False)
                command.add_done_callback(lambda _: started.put(None))
                server, port = started.get() or command.result()
            try:
                with httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
                    yield client
            finally:
                server.should_exit = True

    return start


@pytest.fixture(scope="package")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("knowledge")
    graph = write(folder / "facts.csv", "\n".join(["head,relation,tail", *map(",".join, TRIPLES)]))
    return SimpleNamespace(graph=graph, policy=write(folder / "policy.txt", "He ran: he got in.\n"))


@pytest.fixture(scope="package")
def client(serving, models, files):
    flags = "--graph", files.graph, "--rules", files.policy, "--guide", models.guide
    with serving(models.grf, models.policy, models.cip, *flags) as client:
        yield client
