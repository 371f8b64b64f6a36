"""A user's tables as a `Database`, with their corrections and without their credentials."""

import copy
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sqlglot import exp

from hopsense.core.errors import HopsenseError, SourceError
from hopsense.core.notices import collecting, notify
from hopsense.datasets_scripts.databases.describing import catalog_of
from hopsense.datasets_scripts.databases.engines import Source
from hopsense.datasets_scripts.graphs.cells import read_columns
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.credentials import MARKS, is_secret
from hopsense.datasets_scripts.graphs.guesses import describe_tables
from hopsense.datasets_scripts.graphs.relational import add_tables, follow
from hopsense.datasets_scripts.graphs.schema import Table
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.graph_builder import GraphBuilder
from hopsense.modeling.graph.values import NUMBER
from hopsense.modeling.tables.catalog import Catalog, Column
from hopsense.modeling.tables.database import MOST_ROWS, Alias, Database
from hopsense.modeling.tables.engine import Engine, InMemory
from hopsense.modeling.tables.names import EXACT
from hopsense.modeling.tables.terms import stored, table_sql

SAMPLE_ROWS = 1_000  # of each table, from which its types, names and undeclared keys are guessed
MOST_IN_A_GRAPH = 20_000  # rows


class _Corrected(Database):
    """`read` gives up to so many rows of each table."""

    def __init__(self, engine: Engine, read: Callable[[int], list[Table]], corrections: Corrections) -> None:
        super().__init__(engine)
        self._read, self.corrections = read, corrections
        self._graph: tuple[Any, ConceptGraph | None] = (object(), None)

    def hides(self, text: str) -> bool:
        if text.replace(" ", "").isalpha() or not is_secret(text):
            return False
        allowed = (x for t in self.catalog.tables for x in t.columns if self.corrections.allows(x.name, t.name))
        holding = (exp.select("1").from_(table_sql(x.table)).where(stored(x).eq(text)) for x in allowed)
        return not any(self.run(select, 1).rows for select in holding)

    def as_graph(self) -> ConceptGraph | None:
        if self._graph[0] != (version := self.engine.version()):
            self._graph = version, None
            with collecting(), suppress(HopsenseError):
                if self._rows() <= MOST_IN_A_GRAPH:
                    corrections = copy.deepcopy(self.corrections)
                    shown = {table.name for table in self.catalog.tables}
                    tables = [x for x in self._read(MOST_IN_A_GRAPH) if x.name in shown or not x.is_view]
                    corrections.entries["allow"] = [x for x in corrections.entries.get("allow", ()) if x not in shown]
                    add_tables(builder := GraphBuilder(), tables, corrections)
                    self._graph = version, corrections.applied_to(ConceptGraph(*builder.build()))
        return self._graph[1]

    def _rows(self) -> int:
        total = 0
        for table in (table for table in self.catalog.tables if not table.role and total <= MOST_IN_A_GRAPH):
            first = exp.select("1 AS one").from_(table_sql(table)).limit(MOST_IN_A_GRAPH + 1)
            total += self.run(exp.select("COUNT(*)").from_(first.subquery("first"))).rows[0][0]
        return total

    def _open(self, catalog: Catalog, corrections: Corrections) -> None:
        named = corrections.take("aliases", {})
        corrections.finish()
        self.use(catalog)
        if named:
            self.use(catalog, list(self._aliases_of(named)))

    def _aliases_of(self, named: dict[str, list[str]]) -> Iterator[Alias]:
        for name, aliases in named.items():
            found = {
                column: cells for column, (cells, closeness) in self.names.named(name).items() if closeness == EXACT
            }
            found = found or {column: cells for column in self._partial if (cells := self.probe(column, name))}
            if not found:
                raise SourceError(f"{self.corrections.path}: nothing in the database is named {name!r}.")
            yield from ((column, cell, alias) for column, cells in found.items() for cell in cells for alias in aliases)


class Connected(_Corrected):
    """A database that is queried where it is."""

    def __init__(self, source: Source, corrections: Corrections) -> None:
        super().__init__(source, source.samples, corrections)
        self._source, self._layout = source, list[Any]()
        self._described_at: Any = object()
        self._sifted: dict[Column, bool] = {}
        self.update()

    def update(self) -> None:
        """Sample the tables again after a change, since a new column or row may hold credentials."""
        with self.lock:
            if (version := self._source.version()) != self._described_at:
                self._describe()
                self._described_at, self._sifted = version, {}

    def may_hide(self, column: Column) -> bool:
        if column.type != "text" or self.corrections.allows(column.name, column.table.name):
            return False
        if column not in self._sifted:
            cell = exp.cast(stored(column), "text")
            marked = exp.or_(*(exp.StrPosition(this=cell.copy(), substr=exp.convert(mark)) > 0 for mark in MARKS))
            select = exp.select(cell).distinct().from_(table_sql(column.table)).where(marked).limit(MOST_ROWS)
            _, rows = self.engine.execute(self.sql(select), {}, MOST_ROWS, self.seconds)
            self._sifted[column] = len(rows) == MOST_ROWS or any(self.hides(text) for (text,) in rows)
        return self._sifted[column]

    def _describe(self) -> None:
        corrections = copy.deepcopy(self.corrections)
        with collecting() as notices:
            samples = self._described(corrections)
            catalog = catalog_of(samples, corrections, reads_text=self._source.dialect == "sqlite")
        if not catalog.tables:
            raise SourceError(f"{self._source.shown}: the database has no tables. Check that it is the right one.")
        layout: list[Any] = [
            (t.alias, x.name, x.type, x.stored_as, x.truths) for t in catalog.tables for x in t.columns
        ]
        layout += [(x.own[0].table.name, x.words) for x in catalog.links]
        if layout != self._layout:
            self._open(catalog, corrections)
        for table, sampled in zip(self.catalog.tables, catalog.tables, strict=True):
            for column, now in zip(table.columns, sampled.columns, strict=True):
                column.bounds, column.has_gaps = now.bounds, now.has_gaps
        self._layout, self.notices = layout, notices

    def _described(self, corrections: Corrections) -> list[Table]:
        samples = self._source.samples(SAMPLE_ROWS)
        before = {(table, name): cells.count("") for table in samples for name, cells in table.columns.items()}
        for table in samples:
            table.is_sample = table.size == SAMPLE_ROWS
            links = (
                (own, x)
                for own, x in table.links.items()
                if x and len(x.target_columns or x.target.key or ()) == len(own)
            )
            table.links = dict(links)
        is_selective = "ignore" in corrections.entries or any(
            "ignore" in x for x in corrections.entries.get("tables", {}).values()
        )
        views = [x for x in samples if x.is_view and is_selective and not corrections.allows(x.name)]
        samples = [table for table in describe_tables(samples, corrections) if table not in views]
        if views:
            notify(f"Views are left out, since they may show what is ignored ({', '.join(x.name for x in views):.200})")
        for (table, name), gaps in before.items():
            if table.columns[name].count("") > gaps:  # A query cannot be kept from single cells.
                table.credentials.add(name)
                notify(f"{table.where}: {name!r} is left out, since some of its cells hold credentials")
        return samples


class Loaded(_Corrected):
    """Tables from text files or workbooks, whose cells have to be read before they can be compared."""

    def __init__(self, tables: list[Table], corrections: Corrections) -> None:
        kept = copy.deepcopy(tables) if sum(table.size for table in tables) <= MOST_IN_A_GRAPH else []
        super().__init__(engine := InMemory(), lambda _: copy.deepcopy(kept), corrections)
        corrections = copy.deepcopy(corrections)
        with collecting() as self.notices:
            tables = describe_tables(tables, corrections)
            cells = {table: _typed(table, corrections) for table in tables}
            for table in tables:  # A key may be spelt otherwise than in its own table, as 7 for 007.
                for own, link in ((own, x) for own, x in table.links.items() if x and x.target in cells):
                    rows = follow(table, own, link, range(link.target.size))
                    for name, other in zip(own, link.target_columns, strict=True):
                        pairs, target = zip(cells[table][name], rows, strict=True), cells[link.target][other]
                        cells[table][name] = [cell if row is None else target[row] for cell, row in pairs]
            for table, typed in cells.items():
                engine.add(table.name, typed, table.linked.union(table.key or ()))
                table.types = {name: way for name, way in table.types.items() if way == "text"}
                for name, column in typed.items():
                    table.columns[name] = ["" if cell is None else str(cell) for cell in column]
                    table.declared[name] = "exact text" if any(isinstance(x, str) for x in column) else "number"
            catalog = catalog_of(tables, corrections, reads_text=False)
        self._open(catalog, corrections)


def _typed(table: Table, corrections: Corrections) -> dict[str, list[Any]]:
    """Each column's cells as texts, numbers and None. A column that is left out is not read."""
    shown = {name: x for name, x in table.columns.items() if not (name in table.hidden or corrections.ignores(name))}
    values = read_columns(shown, table.types, table.declared, table.delimiter, table.where)
    typed: Any = {name: [cell or None for cell in cells] for name, cells in table.columns.items() if name not in shown}
    for name, cells in shown.items():
        read = {
            cell: x.name if x.type != NUMBER else x.value if x.value % 1 else int(x.value)
            for cell, x in values[name].items()
        }
        if name in (table.key or ()) and all(re.fullmatch(r"[1-9]\d{0,17}", cell) for cell in cells):
            read = {cell: int(cell) for cell in cells}
        typed[name] = [float(x) if isinstance(x, int) and abs(x) >= 2**63 else x for x in map(read.get, cells)]
    return typed
