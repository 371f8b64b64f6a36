"""Reading a database disturbs nobody who is using it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest
from graph_files import database, pairs

from hopsense import load_graph

NOTES = "CREATE TABLE notes (name, city); INSERT INTO notes VALUES ('Ann', 'Oslo');"


def elsewhere(path, script, ending="c.close()"):
    code = (
        f"import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1], timeout=0); c.executescript(sys.argv[2]); {ending}"
    )
    return subprocess.run([sys.executable, "-I", "-S", "-c", code, path, script], capture_output=True, text=True)


@pytest.mark.parametrize("use", ["load", "load a folder", "build over it"])
def test_no_committed_row_is_lost_while_this_process_holds_the_database(tmp_path, cli, use):
    (tmp_path / "data").mkdir()
    path = database(tmp_path / "data" / ("app.json" if "folder" in use else "app.db"), NOTES)
    with closing(sqlite3.connect(path, isolation_level=None)) as own:
        own.executescript("PRAGMA journal_mode = WAL; INSERT INTO notes VALUES ('Bo', 'Rome')")
        if use == "build over it":
            assert cli("graph", "build", database(tmp_path / "other.db"), "--out", path)[0] == 2
        for _ in range(2 * use.startswith("load")):
            with suppress(ValueError):
                load_graph(path.parent if "folder" in use else path)
        elsewhere(path, "SELECT * FROM notes")
        own.execute("INSERT INTO notes VALUES ('Cy', 'Lima')")
        elsewhere(path, "INSERT INTO notes VALUES ('Di', 'Pune')")
    assert [name for name, _ in pairs(load_graph(path), "city")] == ["Ann", "Bo", "Cy", "Di"]


def test_an_open_transaction_keeps_its_lock_and_its_rows_are_not_read(tmp_path):
    path = database(tmp_path / "app.db", NOTES)
    with closing(sqlite3.connect(path)) as own:
        own.execute("INSERT INTO notes VALUES ('Bo', 'Rome')")
        assert pairs(load_graph(path), "city") == [("Ann", "Oslo")]
        assert "locked" in elsewhere(path, "DELETE FROM notes").stderr


def test_the_advice_for_an_interrupted_write_gives_the_committed_rows(tmp_path):
    path = database(tmp_path / "app.db", NOTES)
    rows = "WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 5000) INSERT INTO notes SELECT i, 'Nowhere' FROM n"
    elsewhere(path, f"PRAGMA cache_size = 1; BEGIN; {rows}", "os._exit(1)")
    before = path.read_bytes()
    with pytest.raises(ValueError, match=r"interrupted.*Leave its journal.*`sqlite3 \S+ \.tables`") as error:
        load_graph(path)
    assert "copy" not in str(error.value).lower() and path.read_bytes() == before
    elsewhere(path, "SELECT name FROM sqlite_master")
    assert pairs(load_graph(path), "city") == [("Ann", "Oslo")]


def test_a_graph_is_never_built_over_its_source(tmp_path, cli):
    path = database(tmp_path / "app.db", NOTES)
    before = shutil.copy(path, tmp_path / "before.db").read_bytes()
    status, _, errors = cli("graph", "build", path, "--out", path, "--overwrite")
    assert (status, "replace the input" in errors, path.read_bytes()) == (2, True, before)
