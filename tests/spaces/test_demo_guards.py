"""What `hopsense demo` refuses and what it never shows, over HTTP."""

import base64
import json
import multiprocessing
import os
import signal
import sqlite3
import tempfile
from contextlib import closing

import pytest
import requests
import tiny_grf

from hopsense.cli.demo import demo

SECRETS = "hunter2", "sk_live_4f9aQ2xYb7"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("guards") / "app.db"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE users (name, city, password, api_token)")
        connection.execute("INSERT INTO users VALUES ('Ann Lee', 'Oslo', ?, ?)", SECRETS)
    return path


@pytest.fixture(scope="module")
def served(folders, database, free_port):
    """A session with the demo. Its GRF holds a password in its graph, as those of earlier releases can."""
    for part in tiny_grf.build(triples=[*tiny_grf.TRIPLES, ("cow", "password", SECRETS[0])]):
        part.save_pretrained(database.parent / "grf")
    pages = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gradio.Blocks.block_thread", lambda page: pages.append(page))
        demo([str(database.parent / "grf")], [str(database)], str(folders / "backbone"), free_port())
    with requests.Session() as session:
        session.trust_env = False
        yield lambda path, **options: session.request(
            "POST" if options.keys() & {"json", "data"} else "GET", pages[0].local_url + path, timeout=60, **options
        )
    pages[0].close(verbose=False)


def act(served, tab, **event):
    """Send what a tab's script would, and return all that comes back."""
    index = [each["id"] for each in served("config").json()["dependencies"] if each["api_name"].startswith("act")][tab]
    body = {"data": [], "fn_index": index, "session_hash": "ada", "event_data": event}
    served("gradio_api/queue/join", json=body).raise_for_status()
    return served("gradio_api/queue/data?session_hash=ada").text


@pytest.mark.parametrize("path", ["", "config", "gradio_api/info"])
def test_a_foreign_host_or_origin_is_refused(served, path):
    assert served(path, headers={"Host": "evil.example"}).status_code == 400
    assert served(path, headers={"Origin": "https://evil.example"}).status_code == 403
    assert served(path, headers={"Host": "localhost", "Origin": "http://localhost"}).status_code == 200


def test_no_tab_shows_a_credential(served, database):
    files = [["app.db", base64.b64encode(database.read_bytes()).decode()]]
    replies = [
        act(served, 0, action="ask", question=f"What is the {asked} of Ann Lee?", **source)
        for asked in ("city", "password", "api token")
        for source in ({"choice": 0}, {"files": files})
    ]
    written = act(served, 1, text0="A cow.", beams=1, length=2, temperature=0)
    assert "Oslo" in replies[0] and "credentials are left out" in replies[1] and "barn" in written
    assert [secret for secret in SECRETS if secret in "".join([*replies, written, served("config").text])] == []


def test_a_request_that_is_nested_too_deeply_is_refused(served):
    body = json.dumps({"data": ["X", None, ""]}).replace('"X"', "[" * 600 + "]" * 600)
    reply = served("gradio_api/call/classify", data=body, headers={"Content-Type": "application/json"})
    assert 400 <= reply.status_code < 500 and "nested" in reply.text


@pytest.mark.filterwarnings("ignore:.*use of fork")
def test_an_upload_that_a_kill_left_behind_goes_with_the_next_one(tmp_path, monkeypatch, database):
    from hopsense.spaces.uploads import read_upload

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("HOPSENSE_CACHE", str(tmp_path))
    files = [["app.db", base64.b64encode(database.read_bytes()).decode()]]

    def killed_while_reading():
        monkeypatch.setattr("sqlite3.connect", lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL))
        read_upload(files)

    child = multiprocessing.get_context("fork").Process(target=killed_while_reading)
    child.start()
    child.join()
    assert list(tmp_path.rglob("app.db"))
    read_upload(files)
    assert list(tmp_path.iterdir()) == []
