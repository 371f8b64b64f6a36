"""The tables of a SQLite database, with the keys that it declares.

A database is opened only through its driver, read-only and in one transaction. Opening it as a file would be harmful,
because closing that file drops the locks of every connection that this process has to it.
"""

import hashlib
import marshal
import shlex
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.core.places import database_logs, is_database, stamp
from hopsense.core.writes import scratch
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.schema import Link, Table

Result = TypeVar("Result")

MAGIC = b"SQLite format 3\0"

_BLOB = "X'"
_LISTING = "SELECT name, type FROM pragma_table_list WHERE substr(name, 1, 7) != 'sqlite_' ORDER BY 1"
_REMEDIES = {
    "SQLITE_BUSY": "Try again when its writer has finished",
    "SQLITE_CANTOPEN": "Check that you may read it, and may write in its folder",
    "SQLITE_READONLY_ROLLBACK": "A write to it was interrupted, so it holds rows that were never committed. Leave its "
    "journal beside it, and open it once in its own program or with `sqlite3 {} .tables`, which undoes that write",
}


def read_sqlite(path: Path) -> list[Table]:
    """The tables of a database, which may be gzipped."""
    if is_database(path):
        return _read(path, path, lambda database: _tables(database, path))
    with scratch() as folder:
        with open_bytes(path) as packed, (folder / "unpacked").open("wb") as plain:
            shutil.copyfileobj(packed, plain)
        return _read(folder / "unpacked", path, lambda database: _tables(database, path))


def hash_rows(path: Path) -> str:
    """A hash of a database's schema and committed rows."""

    def read(database: sqlite3.Connection) -> str:
        database.text_factory = bytearray
        digest = hashlib.sha256(repr(database.execute("SELECT sql FROM sqlite_master").fetchall()).encode())
        for (name,) in database.execute(f"SELECT name FROM ({_LISTING}) WHERE type = 'table'").fetchall():
            digest.update(name)
            for row in database.execute(f"SELECT * FROM {_quoted(name.decode())}"):
                digest.update(marshal.dumps(row, 2))  # Later versions depend on which objects are shared.
        return digest.hexdigest()

    return _read(path, path, read)


def _read(path: Path, shown: Path, read: Callable[[sqlite3.Connection], Result]) -> Result:
    def attempt(options: str, read: Callable[[sqlite3.Connection], Any]) -> Any:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro{options}", uri=True)) as database:
                database.execute("BEGIN")
                database.execute("PRAGMA schema_version")
                return read(database)
        except sqlite3.Error as error:
            return error

    # A reader would leave a log beside a write-ahead database that nobody has open. Such a database, which refuses to
    # open without locks, is therefore read as immutable, and is read again in the usual way if it changes meanwhile.
    before = stamp([path])
    is_closed = not stamp(database_logs(path)) and _code(attempt("&nolock=1", id)) == "SQLITE_CANTOPEN"
    result = attempt("&immutable=1" if is_closed else "", read)
    if is_closed and stamp([path]) != before:
        result = attempt("", read)
    if isinstance(result, sqlite3.Error):
        remedy = _REMEDIES.get(_code(result), "Restore it from a backup, or repair it with sqlite3's .recover")
        remedy = remedy.format(shlex.quote(str(shown)))
        raise SourceError(f"{shown}: SQLite cannot read this database ({result!s:.200}). {remedy}.")
    return result


def _code(result: object) -> str:
    return getattr(result, "sqlite_errorname", "")


def _tables(database: sqlite3.Connection, path: Path) -> list[Table]:
    listed, tables = database.execute(_LISTING).fetchall(), {}
    if others := [name for name, kind in listed if kind in ("view", "virtual")]:
        notify(f"{path}: views and virtual tables are left out ({', '.join(others):.200})")
    for name in (name for name, kind in listed if kind == "table"):
        cursor = database.execute(f"SELECT * FROM {_quoted(name)}")
        header, rows = [column[0] for column in cursor.description], (list(map(_text, row)) for row in cursor)
        tables[name.lower()] = table = Table.from_rows(name, f"{path}, table {name!r}", header, rows)
        key = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [name])
        table.key = _columns(table, [column for (column,) in key]) or None
    if not tables:
        raise SourceError(f"{path}: the database has no tables. Check that it is the right file.")

    for table in tables.values():
        declared = defaultdict(list)
        query = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id, seq'
        for number, target_name, own, other in database.execute(query, [table.name]):
            declared[number, target_name.lower()].append((own, other or ""))
        for (_, target_name), pairs in declared.items():
            if (target := tables.get(target_name)) and (own := _columns(table, [own for own, _ in pairs])):
                table.links[own] = Link(target, _columns(target, [other for _, other in pairs]))
    links = [link for table in tables.values() for link in table.links.values() if link]
    for table in tables.values():
        keys = table.linked.union(table.key or (), *(link.target_columns for link in links if link.target is table))
        for name in table.columns.keys() - keys:
            table.columns[name] = ["" if cell.startswith(_BLOB) else cell for cell in table.columns[name]]
    return list(tables.values())


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def _columns(table: Table, names: list[str]) -> tuple[str, ...]:
    """The columns with these names, in any case as in SQL, or nothing if one of them is not there."""
    known = {column.lower(): column for column in table.columns}
    return tuple(known[name.lower()] for name in names) if all(name.lower() in known for name in names) else ()


def _text(cell: Any) -> str:
    if isinstance(cell, bytes):  # A blob is no fact, but it may be a key.
        return f"{_BLOB}{cell.hex()}'" if len(cell) <= 32 else ""
    return "" if cell is None else str(cell).strip()
