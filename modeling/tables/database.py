"""Tables on an engine. Only their catalog and a bounded index of their names are read ahead."""

import math
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, NamedTuple

from sqlglot import exp

from hopsense.core.errors import LimitError, RequestError
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.tables.catalog import Catalog, Column
from hopsense.modeling.tables.engine import MARK, Engine
from hopsense.modeling.tables.names import Names
from hopsense.modeling.tables.terms import Sql, read, table_sql

MOST_ROWS = 100_000  # of one query
MOST_SECONDS = 60.0
INDEXED_ROWS = 20_000  # of each table
INDEXED_CELLS = 400_000  # of all columns of text together
_LONGEST_NAME = 200  # characters

Alias = tuple[Column, str, str]  # a column, one of its cells, and another name for that cell


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]
    is_cut: bool


class Database:
    """Tables that are queried where they are, as `open_source` gives them.

    Attributes:
        notices: What was left out of the source, or guessed about it. Every answer repeats them.
        seconds: How long one query may run.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine, self.notices, self.seconds = engine, list[str](), MOST_SECONDS
        self.lock = threading.RLock()  # A question holds it, so that the catalog stays as it is.

    def use(self, catalog: Catalog, aliases: Iterable[Alias] = ()) -> "Database":
        """Take this catalog, and index its names."""
        self.catalog, self._aliases = catalog, list(aliases)
        self._index()
        return self

    def update(self) -> None:
        """Follow any change to the tables' columns. A question begins with this."""

    def as_graph(self) -> ConceptGraph | None:
        """The same facts as a graph, if they are few."""
        return None

    def hides(self, text: str) -> bool:
        """Whether a cell is never to be shown."""
        return False

    def may_hide(self, column: Column) -> bool:
        """Whether any cell of a column is never to be shown, or there are too many to tell."""
        return False

    def run(self, select: Sql, most: int = MOST_ROWS, seconds: float = math.inf) -> Rows:
        """Run a sqlglot SELECT. Every value that it compares goes to the engine as a parameter."""
        select, names = select.copy(), dict[tuple[type, Any], str]()
        for literal in list(select.find_all(exp.Literal)):
            if isinstance(literal.parent, exp.Predicate):
                value = float(value) if isinstance(value := literal.to_py(), Decimal) else value
                value = float(value) if isinstance(value, int) and abs(value) >= 2**63 else value
                literal.replace(exp.var(MARK + names.setdefault((type(value), value), f"p{len(names)}")))
        own = select.args.get("limit") and select.args["limit"].find(exp.Literal)
        select = select.limit(min(own.to_py(), most + 1) if own else most + 1, copy=False)
        parameters = {name: value for (_, value), name in names.items()}
        try:
            columns, rows = self.engine.execute(self.sql(select), parameters, most + 1, min(seconds, self.seconds))
        except RequestError as error:  # An engine may quote the cell that it could not convert.
            if self.hides(str(error)):
                raise RequestError("The database refused the query, over a cell that holds credentials.") from None
            raise
        return Rows(columns, [tuple(map(self._plain, row)) for row in rows[:most]], len(rows) > most)

    def sql(self, select: Sql) -> str:
        """A sqlglot SELECT in the engine's dialect."""
        select = select.copy()
        for call in list(select.find_all(exp.Anonymous)) if self.engine.dialect != "sqlite" else ():
            if call.name == "read_as":  # The only such reading that other engines have is of Unix time.
                call.replace(exp.UnixToTime(this=call.expressions[0]))
        return select.sql(self.engine.dialect, copy=False, comments=False)

    def probe(self, column: Column, text: str) -> tuple[str, ...]:
        """The cell of a column that holds this text in any case, if the index of names may lack it."""
        if column.type != "text" or (column not in self._partial and not self.is_stale):
            return ()
        cell = read(column)
        for test in cell.isin(text), exp.Lower(this=cell).isin(text.lower()):  # The first may use the engine's index.
            if found := self.run(exp.select(cell).from_(table_sql(column.table)).where(test).limit(1)).rows:
                return tuple(filter(None, found[0]))
        return ()

    @property
    def is_stale(self) -> bool:
        return self.engine.version() != self._indexed_at

    def refresh_names(self) -> bool:
        """Read the names again if they may have changed, and say whether that was done."""
        if is_stale := self.is_stale:
            self._index()
        return is_stale

    def _index(self) -> None:
        self._indexed_at, self._partial, cells = self.engine.version(), set[Column](), {}
        tables = [table for table in self.catalog.tables if not table.role]
        texts = {t: [x for x in t.columns if x.type in ("text", "flag") and x.truths != (True,)] for t in tables}
        most = max(min(INDEXED_ROWS, INDEXED_CELLS // max(sum(map(len, texts.values())), 1)), 1000)
        most = most if self._indexed_at is not None else 10**9  # These tables are in memory already.
        for table, own in ((table, own) for table, own in texts.items() if own):
            self._partial.update(own)
            with suppress(LimitError, RequestError):
                select = exp.select(*map(read, own)).from_(table_sql(table)).limit(most)
                _, rows = self.engine.execute(self.sql(select), {}, most, self.seconds)
                self._partial.difference_update(own if len(rows) < most else ())
                for column, found in zip(own, zip(*rows, strict=True), strict=False):
                    distinct = (x for x in dict.fromkeys(found) if isinstance(x, str) and len(x) <= _LONGEST_NAME)
                    cells[column] = [x for x in distinct if not self.hides(x)]
        self.names = Names(cells, self._aliases)

    def _plain(self, cell: Any) -> Any:
        """A cell as JSON can hold it."""
        if isinstance(cell, Decimal):
            cell = int(cell) if cell.is_finite() and cell == cell.to_integral_value() else float(cell)
        if isinstance(cell, int | float | None):
            return cell if not isinstance(cell, float) or math.isfinite(cell) else None
        if isinstance(cell, datetime) and cell.time() == time():
            return str(cell.date())
        if isinstance(cell, bytes | memoryview):
            return None
        return "***" if not isinstance(cell, date) and self.hides(str(cell)) else str(cell)
