"""The cache answers from what was read, is private, and keeps nothing that is out of date."""

import gzip
import os
import stat
import subprocess
import sys
import tempfile

import filelock
import pytest
from graph_files import database, pairs
from publisher_files import write

from hopsense import ConceptGraph, load_graph

SOURCES = {
    "people.db": "DROP TABLE IF EXISTS t; CREATE TABLE t (name, city); INSERT INTO t VALUES ('Ann', '{}')",
    "people.csv": "name,city\nAnn,{}\n",
    "folder/people.csv": "name,city\nAnn,{}\n",
    "people.ttl": '@prefix : <http://e.org/> . :Ann :city "{}" .',
}


def save(tmp_path, name, city):
    (database if name.endswith(".db") else write)(tmp_path / name, SOURCES[name].format(city))
    return tmp_path / name.partition("/")[0]


def cached(tmp_path):
    return b"".join(path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file())


def once_before(monkeypatch, owner, name, action):
    original, waiting = getattr(owner, name), [action]

    def method(*args, **options):
        if waiting:
            waiting.pop()()
        return original(*args, **options)

    monkeypatch.setattr(owner, name, method)


@pytest.mark.parametrize("is_undone_at_once", [False, True])
@pytest.mark.parametrize("name", SOURCES)
def test_a_change_between_hashing_and_reading_does_not_poison_the_cache(tmp_path, monkeypatch, name, is_undone_at_once):
    source = save(tmp_path, name, "Oslo")
    backup = (tmp_path / name).read_bytes()
    once_before(monkeypatch, filelock.BaseFileLock, "acquire", lambda: save(tmp_path, name, "Rome"))
    if is_undone_at_once:
        once_before(monkeypatch, ConceptGraph, "__init__", lambda: write(tmp_path / name, backup))
    load_graph(source)
    write(tmp_path / name, backup)
    assert pairs(load_graph(source), "city") == [("Ann", "Oslo")]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_the_owner_can_read_the_cache(tmp_path):
    (tmp_path / "cache/graphs").mkdir(0o755, parents=True)
    load_graph(save(tmp_path, "people.db", "Oslo"))
    paths = [tmp_path / "cache/graphs", *(tmp_path / "cache/graphs").iterdir()]
    assert {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in paths} == {(True, 0o700), (False, 0o600)}


def test_a_new_version_replaces_the_old_one(tmp_path):
    for city in "Oslo", "Rome":
        load_graph(save(tmp_path, "people.db", city))
    assert b"Oslo" not in cached(tmp_path) and b"Rome" in cached(tmp_path)
    write(tmp_path / "people.db.hopsense.yaml", "ignore: city")
    load_graph(tmp_path / "people.db")
    assert b"Rome" not in cached(tmp_path)


def test_the_copies_of_deleted_sources_and_of_the_last_release_go(tmp_path):
    load_graph(gone := save(tmp_path, "people.csv", "Oslo"))
    gone.unlink()
    for name in "0123456789abcdef.safetensors", "0123456789abcdef.json", ".0123456789abcdef.safetensors.77.partial":
        write(tmp_path / "cache/graphs" / name, "Oslo")
    load_graph(save(tmp_path, "people.db", "Rome"))
    assert b"Oslo" not in cached(tmp_path)


def test_a_damaged_copy_is_built_again(tmp_path):
    source = save(tmp_path, "people.csv", "Oslo")
    load_graph(source).path.write_bytes(b"damaged")
    assert pairs(load_graph(source), "city") == [("Ann", "Oslo")]


def test_a_graph_can_be_loaded_without_the_cache(tmp_path):
    assert pairs(load_graph(save(tmp_path, "people.db", "Oslo"), cache=False), "city") == [("Ann", "Oslo")]
    assert not (tmp_path / "cache").exists()


def test_one_command_lists_and_clears_the_cache_and_nothing_else(tmp_path, cli):
    load_graph(source := save(tmp_path, "people.db", "Oslo"))
    write(tmp_path / "cache/graphs/notes.txt", "Mine")
    status, output, _ = cli("cache")
    assert status == 0 and output.count(f"MB  {source}") == 1
    assert cli("cache", "clear", "grafs")[0] == 2 and cli("cache", "clear", "downloads")[0] == 0
    assert b"Oslo" in cached(tmp_path)
    assert cli("cache", "clear")[0] == 0 and cached(tmp_path) == b"Mine"


KILLED = """
import os, pathlib, shutil, sys
from hopsense import load_graph
copy, replace = shutil.copyfileobj, pathlib.Path.replace
if not os.fork():
    shutil.copyfileobj = lambda source, target: (copy(source, target), target.flush(), os.kill(os.getpid(), 9))
    load_graph(sys.argv[1])
os.wait()
shutil.rmtree = lambda *_, **__: None  # This keeps the first kill's leftovers for the test to see.
pathlib.Path.replace = lambda old, new: os.kill(os.getpid(), 9) if new.suffix == ".safetensors" else replace(old, new)
load_graph(sys.argv[2])
"""


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
def test_nothing_from_a_kill_stays_past_the_next_run(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", None)
    packed = write(tmp_path / "people.db.gz", gzip.compress(save(tmp_path, "people.db", "Oslo").read_bytes()))
    killed = subprocess.run([sys.executable, "-c", KILLED, packed, save(tmp_path, "people.csv", "Oslo")], cwd=tmp_path)
    assert killed.returncode == -9 and b"Oslo" in cached(tmp_path) and any(temporary.iterdir())
    load_graph(save(tmp_path, "people.ttl", "Rome"))
    assert b"Oslo" not in cached(tmp_path) and not any(temporary.iterdir())
