"""The tables of a SQLite database, with the keys that it declares. The database is only read."""

import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.schema import Link, Table

MAGIC = b"SQLite format 3\0"

_BLOB = "X'"


def log_of(path: Path) -> Path:
    """Where a database in write-ahead mode keeps its latest changes."""
    return path.resolve().with_name(f"{path.resolve().name}-wal")


def read_sqlite(path: Path) -> list[Table]:
    with ExitStack() as stack:
        with path.open("rb") as file:
            header = file.read(20)
        plain = path
        if not header.startswith(MAGIC):
            plain = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "unzipped"
            with open_bytes(path) as source, plain.open("wb") as copy:
                shutil.copyfileobj(source, copy)
        # Even a reader would create the log that a closed write-ahead database lacks, or fail where it may not.
        is_closed = header[18:19] == b"\2" and not log_of(plain).exists()
        address = f"{plain.resolve().as_uri()}?{'immutable=1' if is_closed else 'mode=ro'}"
        try:
            return _tables(stack.enter_context(closing(sqlite3.connect(address, uri=True))), path)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            is_busy = "locked" in str(error)
            remedy = "Try again when its writer has finished" if is_busy else "Copy it again, or repair it with sqlite3"
            raise ValueError(f"{path}: SQLite cannot read this database ({error!s:.200}). {remedy}.") from None


def _tables(database: sqlite3.Connection, path: Path) -> list[Table]:
    database.execute("BEGIN")  # so that every table is read as of one moment
    listing = "SELECT name FROM pragma_table_list WHERE type = 'table' AND substr(name, 1, 7) != 'sqlite_' ORDER BY 1"
    tables = {}
    for (name,) in database.execute(listing).fetchall():
        cursor = database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""')))
        header, rows = [column[0] for column in cursor.description], (list(map(_text, row)) for row in cursor)
        tables[name.lower()] = table = Table.from_rows(name, f"{path}, table {name!r}", header, rows)
        key = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [name])
        table.key = _columns(table, [column for (column,) in key]) or None
    if not tables:
        raise ValueError(f"{path}: the database has no tables. Check that it is the right file.")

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


def _columns(table: Table, names: list[str]) -> tuple[str, ...]:
    """SQL's names have no case. Nothing, if one of them is not there."""
    known = {column.lower(): column for column in table.columns}
    return tuple(known[name.lower()] for name in names) if all(name.lower() in known for name in names) else ()


def _text(cell: Any) -> str:
    if isinstance(cell, bytes):  # no fact, but it may be a key
        return f"{_BLOB}{cell.hex()}'" if len(cell) <= 32 else ""
    return "" if cell is None else str(cell).strip()
