"""The server while its files change, and while its clients wait or leave."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from publisher_files import write

import hopsense
from hopsense.datasets_scripts.databases import opening
from hopsense.service import application

PRICE = {"question": "price of Saffron"}
PRODUCTS = "id,name,price\n1,Saffron,{}\n2,Paprika,3\n"


def price(client):
    return client.post("ask", json=PRICE).json().get("answers")


@pytest.fixture
def shop(tmp_path):
    """A connection to `shop.db`, which stays open."""
    with closing(sqlite3.connect(tmp_path / "shop.db", isolation_level=None)) as database:
        database.executescript("CREATE TABLE product (name, price); INSERT INTO product VALUES ('Saffron', 21)")
        yield database


def test_a_database_keeps_its_locks_and_its_log_is_watched(serving, models, shop, tmp_path):
    shop.execute("PRAGMA journal_mode = WAL")
    shop.execute("UPDATE product SET price = 22")
    with serving("--graph", tmp_path / "shop.db", "--guide", models.guide) as client:
        # Had our locks been dropped, this reader would take itself for the last one, and delete the log.
        read = "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('SELECT * FROM product'); db.close()"
        subprocess.run([sys.executable, "-c", read, tmp_path / "shop.db"], check=True)
        assert (tmp_path / "shop.db-wal").exists()
        shop.execute("UPDATE product SET price = 23")
        assert price(client) == ["23"]


def test_a_folder_and_its_corrections_are_watched(serving, models, tmp_path):
    products = write(tmp_path / "shop/products.csv", PRODUCTS.format(21))
    with (
        (tmp_path / "shop/server.log").open("w"),
        serving("--graph", products.parent, "--guide", models.guide) as client,
    ):
        write(tmp_path / "shop/makers.csv", "id,name,country\n1,Casa Verde,Spain\n")
        assert client.post("ask", json={"question": "country of Casa Verde"}).json()["answers"] == ["Spain"]
        before = products.stat()
        write(products, PRODUCTS.format(22))
        os.utime(products, ns=(before.st_atime_ns, before.st_mtime_ns))  # as `cp -p` restores a backup
        assert price(client) == ["22"]
        write(tmp_path / "shop.hopsense.yaml", "relations: {price: cost}")
        assert client.post("facts", json={"question": "cost of Saffron"}).json()["facts"][0] == "Saffron | cost | 22"
        write(tmp_path / "shop.hopsense.yaml", "[" * 600 + "]" * 600)
        assert client.post("ask", json=PRICE).status_code == client.get("health").status_code == 503


def test_corrections_that_a_flag_names_are_watched_and_never_passed_over(serving, models, tmp_path, monkeypatch):
    monkeypatch.setattr("hopsense.serving.watching._SETTLED_SECONDS", 0)  # or a new file is read again in any case
    products, mine = write(tmp_path / "products.csv", PRODUCTS.format(21)), write(tmp_path / "mine.yaml", "{}")
    with serving(models.grf, "--graph", products, "--corrections", mine, "--guide", models.guide) as client:
        assert "not --corrections" in client.post("generate", json={"text": "Saffron"}).json()["detail"]
        assert price(client) == ["21"]
        write(mine, "relations: {price: cost}")
        assert client.post("facts", json={"question": "cost of Saffron"}).json()["facts"][0] == "Saffron | cost | 21"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells whether a file is open for writing")
def test_a_half_written_file_is_never_served(serving, models, tmp_path):
    products = write(tmp_path / "products.csv", PRODUCTS.format(21))
    with serving("--graph", products, "--guide", models.guide) as client:
        with products.open("w") as file:
            print("id,name,price\n2,Paprika,3\n3,Mace,4", file=file, flush=True)
            reply = client.post("ask", json=PRICE)
            assert reply.status_code == 503 and "still being written" in reply.text
            print("1,Saffron,22", file=file)
        assert price(client) == ["22"]


def test_a_version_that_changed_while_it_was_read_is_not_served(serving, models, tmp_path, monkeypatch):
    products, reopened, edits = write(tmp_path / "products.csv", PRODUCTS.format(21)), application.reopened, []

    def overtaken(*arguments):
        graph = reopened(*arguments)
        while edits:
            write(products, edits.pop())
        return graph

    monkeypatch.setattr(application, "reopened", overtaken)
    with serving("--graph", products, "--guide", models.guide) as client:
        write(products, PRODUCTS.format(22))
        edits.append(PRODUCTS.format(2200))
        assert price(client) == ["2200"]


@pytest.mark.parametrize("delay", ["lock", "rebuild"])
def test_slow_knowledge_holds_up_only_those_who_need_it(serving, models, shop, tmp_path, monkeypatch, delay):
    is_free, reopened = threading.Event(), application.reopened
    monkeypatch.setattr(application, "reopened", lambda *arguments: (is_free.wait(20), reopened(*arguments))[1])
    is_free.set()
    flags = "--graph", tmp_path / "shop.db", "--guide", models.guide
    with serving(models.policy, *flags) as client, ThreadPoolExecutor(1) as pool:
        shop.execute("UPDATE product SET price = 22")
        shop.execute("BEGIN EXCLUSIVE") if delay == "lock" else is_free.clear()
        waiting = pool.submit(price, client)
        assert client.get("health").json().get("status") == "reading"
        assert client.post("classify", json={"text": "Mia ran.", "rules": ["No."]}).json()["label"]
        assert client.post("ask", json=PRICE | {"facts": [["Saffron", "price", 5]]}).json()["answers"] == ["5"]
        assert not waiting.done()
        shop.rollback()
        is_free.set()
        assert waiting.result() == ["22"]


def test_a_replaced_graph_is_freed(serving, models, tmp_path, monkeypatch):
    facts, load_graph, graphs = tmp_path / "facts.csv", hopsense.load_graph, []

    def remembered(*arguments):
        graphs.append(weakref.ref(graph := load_graph(*arguments)))
        return graph

    for module in hopsense, opening:
        monkeypatch.setattr(module, "load_graph", remembered)
    write(facts, "head,relation,tail\ncow,kept in,barn\n")
    with serving(models.grf, "--graph", facts, "--guide", models.guide) as client:
        for place in "shed", "field":
            write(facts, f"head,relation,tail\ncow,kept in,{place}\n")
            assert client.post("generate", json={"text": "cow"}).json()["paths"][0]["concept"] == place
            assert client.post("ask", json={"question": "What is the cow kept in?"}).json()["answers"] == [place]
        assert {tail for alive in graphs if alive() for *_, tail in alive().triples()} == {"field"}


@pytest.mark.parametrize("route", ["ask", "mcp"])
def test_a_request_whose_client_has_left_is_not_run(client, monkeypatch, route):
    asked, is_running, is_free, ask = [], threading.Event(), threading.Event(), hopsense.Guide.ask

    def held(guide, graph, question, *rest):
        asked.append(question)
        if question == "first":
            is_running.set()
            is_free.wait(20)
        return ask(guide, graph, question, *rest)

    monkeypatch.setattr(hopsense.Guide, "ask", held)
    body = {"question": "gone"}
    if route == "mcp":
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "ask", "arguments": body}}
    head = f"POST /{route} HTTP/1.1\r\nHost: localhost:1\r\nAccept: */*\r\nContent-Type: application/json"
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(client.post, "ask", json={"question": "first"})
        assert is_running.wait(20)
        with socket.create_connection((client.base_url.host, client.base_url.port)) as leaving:
            leaving.sendall(f"{head}\r\nContent-Length: {len(json.dumps(body))}\r\n\r\n{json.dumps(body)}".encode())
            client.get("health")  # The server has read the request by the time that it answers a later one.
        client.get("health")
        is_free.set()
        assert first.result().status_code == client.post("ask", json={"question": "last"}).status_code == 200
    assert [question for question in asked if question in ("first", "gone", "last")] == ["first", "last"]
