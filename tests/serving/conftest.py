import threading
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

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
    """Run a real server on a free loopback port, and give a client of it."""
    import httpx2

    from hopsense.serving.listening import listen, url_of
    from hopsense.serving.routes import create_server
    from hopsense.serving.service import Service
    from hopsense.serving.worker import Worker

    @contextmanager
    def start(*checkpoints, **options):
        with listen() as listener, httpx2.Client(base_url=url_of(listener), trust_env=False, timeout=60) as client:
            server = create_server(Worker(partial(Service, checkpoints, **options)), listener, 200_000)
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            try:
                yield client
            finally:
                server.should_exit = True
                thread.join()

    return start


@pytest.fixture(scope="package")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("knowledge")
    graph = write(folder / "facts.csv", "\n".join(["head,relation,tail", *map(",".join, TRIPLES)]))
    return SimpleNamespace(graph=graph, policy=write(folder / "policy.txt", "He ran: he got in.\n"))


@pytest.fixture(scope="package")
def client(serving, models, files):
    options = {"graph": str(files.graph), "rules": str(files.policy), "guide": models.guide}
    with serving(models.grf, models.policy, models.cip, **options) as client:
        yield client
