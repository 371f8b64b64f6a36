"""Who can reach the server, and what it keeps to itself."""

import json
import sqlite3
from contextlib import closing

import pytest
from tiny_grf import build

from hopsense import ConceptGraph

SECRETS = "hunter2!", "tok_9f8e7d6c5b4a"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_the_routes_and_the_tools_share_one_check_of_host_and_origin(serving, address):
    by_address = 200 if address == "0.0.0.0" else 400
    with serving("--host", address) as client:
        for headers, status in [
            ({"Host": "localhost"}, 200),
            ({"Host": "[::1]:8000"}, 200),
            ({"Host": "LOCALHOST:8000", "Origin": "http://localhost:6274"}, 200),
            ({"Host": "192.0.2.7:8000", "Origin": "http://192.0.2.7:8000"}, by_address),
            ({"Host": "rebound.test:8000", "Origin": "http://rebound.test:8000"}, 400),
            ({"Host": "127.0.0.1.rebound.test"}, 400),
            ({"Host": "["}, 400),
            ({"Origin": "https://elsewhere.test"}, 403),
            ({"Origin": "http://localhost.elsewhere.test"}, 403),
            ({"Origin": "http://192.0.2.7"}, 403),
            ({"Origin": "null"}, 403),
        ]:
            replies = client.get("health", headers=headers), client.post("mcp", json=PING, headers=headers)
            assert [reply.status_code for reply in replies] == [status, status], headers


def test_a_proxys_name_can_be_allowed(serving):
    with serving("--allow-host", "Shop.example:443") as client:
        assert client.get("health", headers={"Host": "shop.example", "Origin": "https://shop.example"}).is_success


def test_a_password_column_reaches_no_face(cli, serving, models, tmp_path):
    with closing(sqlite3.connect(tmp_path / "app.db")) as database, database:
        database.execute("CREATE TABLE users (name, city, password, api_token)")
        database.execute(
            "INSERT INTO users VALUES ('Ann Lee', 'Leeds', ?, ?), ('Bo Ek', 'Lund', 'x1!', 't_1')", SECRETS
        )
    questions, flags = ["city of Ann Lee", "password of Ann Lee", "api token of Ann Lee"], ["--guide", models.guide]
    shown = [
        cli("ask", tmp_path / "app.db", *questions, *flags, *more)[1] for more in ([], ["--json"], ["--facts", 50])
    ]
    with serving("--graph", tmp_path / "app.db", *flags) as client:
        for name in "ask", "facts":
            calls = [
                PING | {"method": "tools/call", "params": {"name": name, "arguments": {"question": q}}}
                for q in questions
            ]
            shown.append("".join(client.post(name, json={"question": question}).text for question in questions))
            shown.append("".join(client.post("mcp", json=call).text for call in calls))
        notices = client.post("ask", json={"question": questions[0]}).json().get("notices")
    for text in shown:
        assert "Leeds" in text and not any(secret in text for secret in SECRETS)
    assert "password" in str(notices) and json.loads(shown[1].splitlines()[0])["notices"] == notices


def test_a_password_in_a_checkpoints_own_graph_is_left_out(cli, tmp_path):
    model, processor = build(initial_gate_bias=6.0)
    relations = [*processor.relations[:-1], "password"]
    facts = [("cow", "password", SECRETS[0]), ("milk", relations[0], "barn")]
    model.config.relations = relations
    graph = ConceptGraph.from_triples(facts, relations=relations)
    for part in model, type(processor)(processor.tokenizer, graph):
        part.save_pretrained(tmp_path)
    status, output, _ = cli("generate", tmp_path, "cow", "--max-new-tokens", 8, "--explain", "--json")
    assert status == 0 and SECRETS[0] not in output and "password" in str(json.loads(output)["notices"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("western.csv", "name,city,password\nAnn Lée,Leeds,hunter2!\nBo Ek,Lund,x9!aa\n".encode("cp1252")),
        ("cyrillic.csv", "name,city,password\nАнна Ли,Leeds,hunter2!\nBo Ek,Lund,x9!aa\n".encode("cp1251")),
        ("cut.csv", b"name,password,city\nBo Ek,x9!aa,Lund\nAl Roe,y7!bb,York\nAnn Lee,hunter2!"),
        ("mixed.jsonl", b'{"name": "Bo Ek", "password": "x9!aa"}\n["Ann Lee", "hunter2!"]\n'),
        ("total.csv", b"name,visits,password\nBo Ek,1,x9!aa\nAl Roe,2,y7!bb\nTotal,3,48151623\n"),
    ],
)
def test_no_notice_or_error_quotes_a_password(cli, models, tmp_path, caplog, name, content):
    (tmp_path / name).write_bytes(content)
    _, output, error = cli("ask", tmp_path / name, "city of Bo Ek", "--guide", models.guide, "--json")
    shown = output + error + caplog.text
    assert name in shown and "hunter2" not in shown and "48151623" not in shown
