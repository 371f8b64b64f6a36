"""The Ask tab's uploads and visitors, without a browser."""

import base64
import gzip
import io
import sqlite3
import tempfile
import zipfile
from pathlib import Path

import pytest
import requests

from hopsense.service.application import Service
from hopsense.spaces import asking, uploads
from hopsense.spaces.asking import Desk
from hopsense.spaces.page import MAX_REQUEST_BYTES, build

FACTS = b"head,relation,tail\nanvil,maker,Acme\nrocket,maker,Acme\n"


def sent(**files):
    return [[name.replace("_", "."), base64.b64encode(content).decode()] for name, content in files.items()]


def zipped(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", content)
    return file.getvalue()


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """An empty folder that holds both the cache and temporary files."""
    (folder := tmp_path / "disk").mkdir()
    monkeypatch.setenv("HOPSENSE_CACHE", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_an_upload_leaves_nothing_on_disk_or_in_the_log(disk, caplog):
    name, graph = uploads.read_upload(sent(facts_csv_gz=gzip.compress(FACTS + b"anvil,password,hunter2\n")))
    assert (name, sorted(graph.triples())[0], graph.path) == ("facts.csv.gz", ("anvil", "maker", "Acme"), None)
    assert [text.startswith("facts.csv.gz: credentials are left out") for text in graph.notices] == [
        True
    ] and not caplog.text
    assert list(disk.iterdir()) == []


def test_a_database_with_its_corrections(tmp_path):
    with sqlite3.connect(tmp_path / "shop.db") as database:
        database.executescript("CREATE TABLE tools (name, mkr); INSERT INTO tools VALUES ('anvil', 'Acme')")
    files = sent(shop_db=(tmp_path / "shop.db").read_bytes(), any_hopsense_yaml=b"relations: {mkr: maker}")
    assert list(uploads.read_upload(files)[1].triples()) == [("anvil", "maker", "Acme")]


def test_a_files_name_is_never_a_path(disk, tmp_path):
    (mine := tmp_path / "mine.csv").write_bytes(b"head,relation,tail\nmy,secret,fact\n")
    for name in str(mine), "../../../mine.csv", r"..\..\mine.csv":
        found, graph = uploads.read_upload([[name, base64.b64encode(FACTS).decode()]])
        assert (found, graph.relations) == ("mine.csv", ["maker"]) and b"secret" in mine.read_bytes()


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (sent(a_csv=FACTS * 99), "once unpacked"),
        (sent(a_csv=FACTS * 40, b_csv=FACTS * 60), "once unpacked"),
        (sent(a_csv_gz=gzip.compress(FACTS * 99)), "once unpacked"),
        (sent(a_csv_gz=gzip.compress(gzip.compress(FACTS * 99))), r"^a\.csv\.gz"),
        (sent(a_json=b"[" * 2000 + b"]" * 2000), "nested more deeply"),
        (sent(a_jsonld=b'{"@graph":[' * 200 + b"]}" * 200), "nested more deeply"),
        (sent(a_csv=FACTS, a_hopsense_yaml=b"[" * 2000 + b"]" * 2000), "nested more deeply"),
        (sent(a_xlsx=zipped(FACTS * 99)), "once unpacked"),
        (sent(a_csv=FACTS + b"".join(b"tool %d,maker,Acme\n" % n for n in range(9))), "11 facts.*limit is 10"),
        (sent(a_csv_gz=gzip.compress(FACTS)[:-12]), "a.csv.gz: the gzip data is damaged"),
        (sent(a_ttl=b"@prefix a: <a:> . a:b"), r"^a\.ttl"),
        (sent(a_csv=FACTS) * 2, "a name of its own"),
        ([["..", ""]], "a name of its own"),
        (["facts.csv"], "files.0"),
        ("facts.csv", "valid list"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause_and_no_path(disk, monkeypatch, files, said):
    monkeypatch.setattr(uploads, "MAX_BYTES", 5000)
    monkeypatch.setattr(uploads, "MAX_FACTS", 10)
    with pytest.raises(ValueError, match=said) as refusal:
        uploads.read_upload(files)
    assert str(disk) not in str(refusal.value) and list(disk.iterdir()) == []


def test_a_graph_is_chosen_only_by_its_place(desk, folders):
    for choice in str(folders / "tools.jsonl"), "conceptnet", -2, 2, None:
        with pytest.raises(ValueError, match="on offer"):
            desk.find("ada", choice, "")


def test_the_longest_idle_visitor_is_dropped(desk, monkeypatch):
    monkeypatch.setattr(asking, "MAX_VISITORS", 2)
    desk = Desk(desk.service, desk.offered)
    ada, bob = (desk.upload(name, sent(a_csv=FACTS)) for name in ("ada", "bob"))
    assert desk.edit("ada", desk.find("ada", ada.choice, ada.token), [], []) is ada
    desk.upload("cy", sent(a_csv=FACTS))
    assert list(desk.own) == ["ada", "cy"]
    with pytest.raises(ValueError, match="no longer has your upload"):
        desk.find("bob", bob.choice, bob.token)


def test_the_page_gets_more_facts_than_a_servers_reply_has(desk):
    tools = b"".join(b"tool %d,maker,Acme\n" % number for number in range(13))
    desk = Desk(desk.service, desk.offered)
    result = desk.ask(desk.upload("ada", sent(a_csv=FACTS + tools)), "What has the maker Acme?")
    assert len(result["answers"]) == len(result["facts"]) == 15 and "first 10" not in str(result["notes"])


def test_gradios_own_route_takes_no_file_and_a_request_has_a_limit(url):
    with requests.Session() as session:
        session.trust_env = False
        assert session.post(f"{url}gradio_api/upload", files={"files": FACTS}, timeout=60).status_code == 413
        body = {"data": [], "event_data": "a" * MAX_REQUEST_BYTES}
        assert session.post(f"{url}gradio_api/queue/join", json=body, timeout=60).status_code == 413


def opening(service):
    parts = build(Desk.open(service)).get_config_file()["components"]
    return next(html for part in parts if "Ask about this graph" in (html := str(part["props"].get("props"))))


def test_with_no_checkpoint_the_page_opens_on_the_starters_first_answer(folders):
    assert '<li dir="auto">Inés Valcarce</li>' in opening(Service(guide=str(folders / "backbone")))


def test_the_other_tabs_need_no_encoder(folders, monkeypatch):
    def offline(*_):
        raise OSError("We could not connect.\nMore.")

    monkeypatch.setattr("hopsense.Guide.from_pretrained", offline)
    assert "could not be opened" not in opening(Service([str(folders / "grf")]))
    assert "could not be opened: We could not connect.<" in opening(Service())


@pytest.mark.parametrize(("flag", "said"), [("--graph", "no such file"), ("--guide", "no guide at")])
def test_the_command_refuses_a_missing_graph_or_guide(cli, tmp_path, flag, said):
    status, _, error = cli("demo", flag, Path(tmp_path, "missing"))
    assert status == 2 and said in error
