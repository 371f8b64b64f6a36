import gzip
import hashlib
import io
import tarfile
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from publisher_files import write

from hopsense.core.places import cache_dir
from hopsense.datasets_scripts.files import english, sources
from hopsense.datasets_scripts.files.downloads import DownloadError, Source, fetch

DATA = b"id,text\n" + b"1,a row\n" * 200


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        replies = self.server.replies
        status, body, length = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(local, monkeypatch):
    """A loopback publisher that gives its `replies` in turn, and then the last one for ever."""
    monkeypatch.delenv("HOPSENSE_OFFLINE")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("pooch.core.time", type("NoWait", (), {"sleep": lambda seconds: None}))
    with HTTPServer(("127.0.0.1", 0), Publisher) as httpd:
        httpd.requests, httpd.replies = 0, [whole(DATA)]
        httpd.source = Source("task/rows.csv", f"http://127.0.0.1:{httpd.server_port}/file", "MIT")
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


def whole(body):
    return 200, body, len(body)


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def cached_files():
    return [path for path in cache_dir().rglob("*") if path.is_file() and path.name != ".lock"]


def test_a_file_is_downloaded_once_and_then_works_offline(server, monkeypatch):
    source = replace(server.source, sha256=hashlib.sha256(DATA).hexdigest())
    assert fetch(source).read_bytes() == DATA
    monkeypatch.setenv("HOPSENSE_OFFLINE", "1")
    assert fetch(source).read_bytes() == DATA
    assert server.requests == 1


def test_a_download_has_the_mode_of_any_new_file(server, tmp_path):
    assert fetch(server.source).stat().st_mode == write(tmp_path / "new.txt", "text").stat().st_mode


@pytest.mark.parametrize("name", ["rows.csv", "rows.csv.gz"])
def test_a_local_file_wins(server, local, name):
    path = write(local / "task" / name, b"local")
    assert (fetch(server.source), server.requests) == (path, 0)


@pytest.mark.parametrize("switch", ["HOPSENSE_OFFLINE", "HF_HUB_OFFLINE"])
def test_offline_makes_no_request(server, monkeypatch, switch):
    monkeypatch.setenv(switch, "1")
    with pytest.raises(DownloadError, match="downloads are off"):
        fetch(server.source)
    assert server.requests == 0


def test_a_cache_in_the_released_layout_is_used(server):
    key = hashlib.sha256(f"{server.source.url} None".encode()).hexdigest()[:16]
    path = write(cache_dir() / "downloads" / key / "rows.csv", b"kept")
    assert (fetch(server.source), server.requests) == (path, 0)


@pytest.mark.parametrize("reply", [(404, b"", 0), whole(DATA[::-1])], ids=["dead", "other bytes"])
def test_a_mirror_serves_where_the_first_address_fails(server, reply):
    source = replace(server.source, sha256=hashlib.sha256(DATA).hexdigest(), mirrors=(f"{server.source.url}2",))
    server.replies = [reply, reply, reply, whole(DATA)]
    with pytest.raises(DownloadError, match=r"at 127\.0\.0\.1.*; at 127\.0\.0\.1"):
        fetch(source, retries=0)
    assert (fetch(source, retries=0).read_bytes(), server.requests) == (DATA, 4)


def test_a_reply_with_a_wrong_checksum_is_retried(server):
    server.replies = [whole(DATA[::-1]), whole(DATA)]
    source = replace(server.source, sha256=hashlib.sha256(DATA).hexdigest())
    assert (fetch(source).read_bytes(), server.requests) == (DATA, 2)


def test_a_passing_fault_is_retried(server):
    server.replies = [(503, b"", 0), (200, DATA[:50], len(DATA)), whole(DATA)]
    assert (fetch(server.source).read_bytes(), server.requests) == (DATA, 3)


@pytest.mark.parametrize(
    ("reply", "changes", "cause"),
    [
        ((200, DATA[:50], len(DATA)), {}, "cut short"),
        ((200, gzip.compress(DATA)[:-9], None), {"name": "task/rows.csv.gz"}, "cut short"),
        ((200, zipped({"rows.csv": DATA})[:-30], None), {"archive": "rows.zip", "member": "rows.csv"}, "cut short"),
        (whole(DATA), {"sha256": "0" * 64}, "checksum"),
        (whole(b"\n<!DOCTYPE html><html>Quota exceeded</html>"), {}, "web page"),
        (whole(b""), {}, "empty"),
        ((404, b"", 0), {}, "404"),
    ],
    ids=["truncated", "truncated-gzip", "truncated-zip", "checksum", "html", "empty", "missing"],
)
def test_a_bad_reply_is_never_cached_and_the_error_says_what_to_put_where(server, local, reply, changes, cause):
    server.replies, source = [reply], replace(server.source, **changes)
    with pytest.raises(DownloadError, match=cause) as error:
        fetch(source)
    assert source.url in str(error.value)
    assert str(local / "task" / "rows.") in str(error.value)
    assert cached_files() == []


def test_members_of_one_archive_share_a_download_and_stay_in_the_cache(server, tmp_path):
    server.replies = [whole(zipped({"../../../a.csv": b"a", "deep/b.csv": b"b", "../other.csv": b"c"}))]
    paths = [fetch(replace(server.source, archive="all.zip", member=name)) for name in ("a.csv", "b.csv")]
    assert [path.read_bytes() for path in paths] == [b"a", b"b"]
    assert server.requests == 1
    assert set(tmp_path.rglob("*.csv")) == set(paths)
    assert all(path.is_relative_to(cache_dir()) for path in paths)


def test_a_local_archive_serves_but_its_links_do_not(server, local, tmp_path):
    (local / "task").mkdir()
    with tarfile.open(local / "task/all.tgz", "w:gz") as archive:
        archive.add(write(tmp_path / "outside", DATA), "folder/a.csv")
        link = tarfile.TarInfo("b.csv")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "outside")
        archive.addfile(link)
    assert fetch(replace(server.source, archive="all.tgz", member="a.csv")).read_bytes() == DATA
    with pytest.raises(DownloadError, match=r"one file named b\.csv, found 0"):
        fetch(replace(server.source, archive="all.tgz", member="b.csv"))
    assert server.requests == 0


def test_the_english_model_is_downloaded_once_or_missed_quietly(server, monkeypatch):
    monkeypatch.delenv("HOPSENSE_SPACY_MODEL", raising=False)
    monkeypatch.setattr(english, "find_spec", lambda name: None)
    monkeypatch.setattr(sources, "ENGLISH_MODEL", replace(server.source, name="spacy/model.whl"))
    server.replies = [(404, b"", 0), whole(zipped({"en_core_web_sm/en_core_web_sm-3.8.0/config.cfg": ""}))]
    assert english.find_english_model(download=False) is None
    assert [english.find_english_model() for _ in range(3)] == [None] * 3
    assert server.requests == 1
    english._download.cache_clear()  # as in the next process
    assert english.find_english_model().name == "en_core_web_sm-3.8.0"
    assert english.find_english_model(download=False).is_relative_to(cache_dir())
    assert server.requests == 2


def test_a_named_english_model_must_exist(tmp_path, monkeypatch):
    monkeypatch.setenv("HOPSENSE_SPACY_MODEL", str(tmp_path))
    with pytest.raises(FileNotFoundError, match="HOPSENSE_SPACY_MODEL"):
        english.find_english_model()
    write(tmp_path / "config.cfg", "")
    assert english.find_english_model() == tmp_path
