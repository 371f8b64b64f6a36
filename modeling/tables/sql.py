"""A plan as SQL. Only the tables that are shown or summed are joined, so a condition never counts a row twice."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from sqlglot import exp

from hopsense.modeling.tables.catalog import Catalog, Column, PlanError, Step, Table, Tree, path_to
from hopsense.modeling.tables.database import Database
from hopsense.modeling.tables.plans import Node, Query, aggregates_of, is_a, tables_of, walk
from hopsense.modeling.tables.terms import Sql, Terms, count_distinct, is_true, read, shown, stored, table_sql, type_of
from hopsense.modeling.tables.values import Values

APART = ("NONE", "ONLY", "ALSO")  # These conditions choose their own linked rows.
_COMBINED = {"UNION": exp.Union, "INTERSECT": exp.Intersect, "EXCEPT": exp.Except}


class Writer:
    """Writes one plan, and keeps what it had to assume."""

    def __init__(self, catalog: Catalog, values: Values) -> None:
        self.catalog, self.values = catalog, values
        self.trees: list[Tree] = []
        self.checks: list[tuple[Sql, bool, str]] = []  # A query, whether it must find rows, and the fault otherwise.

    def connect(self, tables: list[Table]) -> Tree:
        self.trees.append(tree := self.catalog.connect(tables))
        return tree

    def failed_checks(self, database: Database) -> list[str]:
        return [fault for select, has_rows, fault in self.checks if bool(database.run(select, 1).rows) != has_rows]

    def query(self, query: Query, is_inner: bool = False) -> Sql:
        """The plan's rows. For `EVERY`, those are the rows that fail."""
        select = (scope := Scope(self, query)).select(is_inner)
        if query.is_yes_or_no and not scope.plain and query.having is None:
            raise PlanError("A count is no yes or no.")
        if query.every is not None:
            chosen = Scope(self, replace(query, every=None)).select()
            self.checks.append((chosen, True, f"There are no such {scope.subject.words}."))
        if query.combined:
            [other] = query.combined.parts
            if len(columns_of(other)) != len(columns_of(query)):
                raise PlanError("Combined queries need as many columns.")
            left, right = (_rows_of(side) for side in (select, self.query(other, is_inner)))
            return _rows_of(_COMBINED[query.combined.keyword](this=left, expression=right, distinct=True))
        return select


def columns_of(query: Query) -> list[Any]:
    """A query's items, with each `ALL` spelt out."""
    spelt = ([x for x in item.parts[0].columns if not x.parts] if is_a(item, "ALL") else [item] for item in query.items)
    return [item for items in spelt for item in items]


def _rows_of(select: Sql) -> Sql:
    names = [exp.column(name, quoted=True) for name in select.named_selects]
    is_plain = isinstance(select, exp.Select) and not select.args.get("order")
    return select if is_plain else exp.select(*names).from_(select.subquery("found", copy=False), copy=False)


class Scope:
    """One SELECT. Its first table is its subject. With a `tree`, all of that tree's tables are joined."""

    def __init__(self, writer: Writer, query: Query, tree: Tree | None = None) -> None:
        self.writer, self.query, self.items = writer, query, columns_of(query)
        self.outputs = [*self.items, *query.group, query.having, *query.order]
        tables = list(tree or tables_of(self.outputs))
        self.subject, self.tree = tables[0], tree or writer.connect(tables + tables_of(query.where, APART))
        self.joined = {x for table in tables for x in path_to(table, self.tree)}
        self.terms = Terms(writer.values, self._count, lambda inner: writer.query(inner, is_inner=True))
        self.aggregates = aggregates_of(self.outputs)
        self.plain = [x for x in (*self.items, *query.group) if not aggregates_of(x)]
        if aggregates_of([query.where, query.every, *query.group]):
            raise PlanError("An aggregate is out of place.")
        fewest = [x.parts[0] for x in query.order[:1] if x.keyword == "ASC" and query.top]
        fewest += [x.parts[0] for x in walk(query.having) if is_a(x, "<", "<=", "=", "!=", "BETWEEN")]
        # What has no linked row at all has the fewest.
        self.keeps_unlinked = any(is_a(x, "COUNT") and tables_of(x) != [self.subject] for x in fewest)

    def select(self, is_inner: bool = False) -> Sql:
        query = self.query
        if query.having is not None and not self.plain:
            return self._over_chosen_groups()
        if is_a(self.items[0], "AVG", "MIN", "MAX") and aggregates_of(self.items[0].parts[0]):
            return self._over_all_groups()
        if any(aggregates_of(list(x.parts)) for x in self.aggregates) or (query.order and not self.plain):
            raise PlanError("An aggregate is out of place.")
        if query.top and not query.order:
            raise PlanError("TOP needs an order.")
        select = self.rows()
        self._check_sums(select)
        cells = [shown(x) if isinstance(x, Column) and not is_inner else self.terms.term(x) for x in self.items]
        select.select(*(cell.as_(f"c{place}", quoted=True) for place, cell in enumerate(cells, 1)), copy=False)
        is_ranked_by_many = (
            query.top and tables_of(self.items) == [self.subject] and self._repeats(self.subject, self.joined)
        )
        if is_grouped := bool(
            (self.aggregates or query.is_distinct or query.group or is_ranked_by_many) and self.plain
        ):
            plain = (cell for item, cell in zip(self.items, cells, strict=True) if item in self.plain)
            keys = [*plain, *map(self.terms.term, query.group), *map(stored, self._identities())]
            select.group_by(*dict.fromkeys(key.copy() for key in keys), copy=False)
        if query.having is not None:
            select.having(self._plainly(query.having), copy=False)
        return self._ordered(select, is_grouped)

    def rows(self) -> Sql:
        """FROM and WHERE."""
        select = self._rows(self.subject, self.joined, self.query.where, self.tree, self.keeps_unlinked)
        if (every := self.query.every) is not None:
            # "Has Ann paid every bill?" asks about all of her rows, and "has everyone paid?" about some row of each.
            is_about_one = any(is_a(x, "=") and x.parts[0] is self.subject.label for x in _conjuncts(self.query.where))
            test = self._quantified(Node("ONLY", (every,))) if is_about_one else self._apart(every)[0]
            select.where(is_true(test).not_(), copy=False)
        return select

    def _identities(self) -> list[Column]:
        """The keys that keep two things of one name in groups of their own."""
        named = [x for x in self.joined if x.label and (x.label in self.plain or _all_in(x.label.parts, self.plain))]
        measured = tables_of([self.aggregates, self.query.order])
        return [key for table in self.tree if table in named and set(measured) - {table} for key in table.key]

    def _ordered(self, select: Sql, is_grouped: bool) -> Sql:
        order = []
        for keyword, (term,) in self.query.order:
            cell = self.terms.ranked(term)
            if is_grouped and not aggregates_of(term):
                cell = (exp.Max if keyword == "DESC" else exp.Min)(this=cell)
            order.append(exp.Ordered(this=cell, desc=keyword == "DESC", nulls_first=False))
        if not self.query.top:
            periods = [self.terms.term(x) for x in self.plain if is_grouped and is_a(x, "YEAR", "MONTH")]
            return select.order_by(*(order or periods), copy=False) if order or periods else select
        count = self.writer.values.number(None, self.query.top)
        if count < 1 or count % 1:
            raise PlanError("TOP needs a whole number.")
        known = order[0].this.is_(exp.null()).not_()
        select = select.having(known, copy=False) if is_grouped else select.where(known, copy=False)
        if count > 1:
            return select.order_by(*order, copy=False).limit(int(count), copy=False)
        if not is_grouped and len(order) == 1:  # Every row that ties for first place is an answer.
            best = select.select(
                (exp.Max if order[0].args["desc"] else exp.Min)(this=order[0].this.copy()), append=False
            )
            return select.where(order[0].this.eq(best.subquery(copy=False)), copy=False)
        names = [exp.column(name, quoted=True) for name in select.named_selects]
        place = exp.Window(this=exp.Rank(), order=exp.Order(expressions=order)).as_("place", quoted=True)
        ranked = select.select(place, copy=False).subquery("ranked", copy=False)
        return exp.select(*names).from_(ranked, copy=False).where(exp.column("place", quoted=True).eq(1), copy=False)

    def _over_chosen_groups(self) -> Sql:
        """As in "how many owners have two pets"."""
        counted = self.items[0].parts[0]
        is_a_value = is_a(self.items[0], "COUNT") and isinstance(counted, Column)
        key = (counted,) if is_a_value else self.subject.key
        if len(key) != 1 or tables_of(self.items) != [self.subject] or self.query.order or self.query.top:
            raise PlanError("The groups have no key.")
        chosen = Query([*key], where=self.query.where, having=self.query.having)
        return Scope(self.writer, Query(self.items, where=Node("IN", (*key, chosen)))).select()

    def _over_all_groups(self) -> Sql:
        """As in "how many pets does an owner have on average"."""
        if len(self.items) > 1 or not self.query.group:
            raise PlanError("An aggregate of aggregates needs its groups.")
        keyword, (inner,) = self.items[0]
        scope = Scope(self.writer, replace(self.query, items=[*self.query.group, inner], group=[]))
        scope.keeps_unlinked = is_a(inner, "COUNT")
        measure = exp.func(keyword, exp.column(f"c{len(scope.items)}", quoted=True)).as_("c1", quoted=True)
        return exp.select(measure).from_(scope.select().subquery("grouped", copy=False), copy=False)

    def _repeats(self, table: Table, among: set[Table]) -> bool:
        """Whether the join of these tables may hold a row of this one several times."""
        upward = path_to(table, self.tree)
        steps = [(x in upward, step) for x, step in self.tree.items() if step and x in among]
        return any(_fans_back(step) if is_behind else step.fans_out for is_behind, step in steps)

    def _check_sums(self, rows: Sql) -> None:
        """An order's total must not be added once for each of its lines."""
        for own in (tables_of(x) for x in self.aggregates if is_a(x, "SUM", "AVG")):
            if all(self._repeats(table, self.joined) for table in own):
                if not all(table.key for table in own):
                    raise PlanError("A sum may repeat its rows.")
                keys = [*map(self.terms.term, self.plain), *(stored(key) for table in own for key in table.key)]
                repeated = rows.select("1").group_by(*keys, *map(stored, self._identities())).having("COUNT(*) > 1")
                self.writer.checks.append((repeated, False, f"That would count some {own[0].words} several times."))

    def _count(self, table: Table) -> Sql:
        if self._repeats(table, self.joined):
            key = table.key or next((step.start for step in self.writer.catalog.steps[table] if step.fans_out), ())
            if len(key) != 1:
                raise PlanError(f"The {table.words} have no key to count them by.")
            return count_distinct(stored(key[0]))
        step = self.tree[table]
        return exp.Count(this=stored(step.end[0]) if step and self.keeps_unlinked else exp.Star())

    def _plainly(self, condition: Any) -> Sql:
        if is_a(condition, "AND", "OR"):
            return (exp.and_ if condition.keyword == "AND" else exp.or_)(*map(self._plainly, condition.parts))
        if not isinstance(condition, Node) or condition.keyword in APART or not aggregates_of(condition):
            raise PlanError("HAVING tests aggregates.")
        return self.terms.test(condition)

    def _rows(self, first: Table, joined: set[Table], condition: Any, tree: Tree, is_left: bool = False) -> Sql:
        """The join of some tables, with a condition that may reach further ones."""
        paths = (path_to(table, tree) for table in _compared_across(condition, joined, tree))
        joined = joined | {x for path in paths for x in path[path.index(first) :]}
        select, tests = exp.Select().from_(table_sql(first), copy=False), defaultdict[Any, list[Any]](list)
        for part in _conjuncts(condition) if condition is not None else ():
            # A test of the counted rows belongs to their join, or else it would drop the things that have none.
            passed = [x for table in tables_of(part, APART) for x in path_to(table, tree) if x in joined]
            is_counted = is_left and any(step and step.fans_out for step in map(tree.get, passed))
            tests[max(passed, key=list(tree).index) if is_counted else None].append(part)
        filters = {at: [self._filter(Node("AND", tuple(parts)), joined, tree)] for at, parts in tests.items()}
        for table, step in tree.items():
            if step and table in joined and table is not first:
                on = [stored(a).eq(stored(b)) for a, b in zip(step.start, step.end, strict=True)]
                # A row whose link is empty is still listed, if something of its own is shown.
                way = "left" if is_left or (step.start == step.link.own and not self.aggregates) else None
                select.join(table_sql(table), on=exp.and_(*on, *filters.get(table, ())), join_type=way, copy=False)
        return select.where(*filters[None], copy=False) if None in filters else select

    def _filter(self, condition: Any, joined: set[Table], tree: Tree) -> Sql:
        if is_a(condition, "OR"):
            return exp.or_(*(self._filter(part, joined, tree) for part in condition.parts), copy=False)
        tests, branches = [], defaultdict[Any, list[Any]](list)
        for part in _conjuncts(condition):
            reached = {_branch(table, joined, tree) for table in tables_of(part, APART)}
            if len(reached) == 1 and None not in reached and not any(is_a(x, *APART) for x in walk(part)):
                branches[reached.pop()].append(part)
            elif is_a(part, "OR"):
                tests.append(self._filter(part, joined, tree))
            elif is_a(part, *APART):
                tests.append(self._quantified(part))
            elif isinstance(part, Node):
                tests.append(self.terms.test(part))
            elif step := tree[part]:
                tests.append(stored(step.end[0]).is_(exp.null()).not_())
        for table, parts in branches.items():
            step = tree[table]
            assert step is not None
            inner = self._rows(table, {table}, Node("AND", tuple(parts)), tree)
            inner.select(*map(stored, step.end), copy=False)
            own = exp.Tuple(expressions=list(map(stored, step.start))) if len(step.start) > 1 else stored(step.start[0])
            tests.append(exp.In(this=own, query=inner.subquery(copy=False)))
        return exp.and_(*tests, copy=False) if tests else exp.true()

    def _apart(self, condition: Any) -> tuple[Sql, Tree]:
        tree = self.writer.connect([self.subject, *tables_of(condition, APART)])
        if _compared_across(condition, {self.subject}, tree):
            raise PlanError("This comparison needs a join of its own.")
        return self._filter(condition, {self.subject}, tree), tree

    def _quantified(self, test: Node) -> Sql:
        keyword, (condition,) = test
        if keyword == "ONLY":
            return exp.and_(*map(self._quantified, (Node("ALSO", (condition,)), Node("NONE", (_not(condition),)))))
        (found, tree), first = self._apart(condition), self.items[0]
        value = first.parts[0] if is_a(first, "COUNT") else first
        is_shared = isinstance(condition, Node) and not any(step and step.fans_out for step in tree.values())
        if keyword == "NONE":
            is_a_thing = value is self.subject.label and self.subject.key
            is_shared &= len(self.items) == 1 and type_of(value) == "text" and not is_a_thing
        if is_shared and isinstance(value, Column):
            # In "towns with both a vet and a farrier", the rows that share the value are the linked ones.
            sharing = exp.select(read(value)).from_(table_sql(self.subject)).where(found, copy=False)
            found = read(value).isin(query=sharing)
        return found if keyword == "ALSO" else is_true(found).not_()


def _compared_across(condition: Any, joined: set[Table], tree: Tree) -> list[Table]:
    """The tables of the tests that need two of them in one join."""
    tests = (x for x in walk(condition, APART) if isinstance(x, Node) and not is_a(x, "AND", "OR", *APART))
    across = (own for own in map(tables_of, tests) if len({_branch(table, joined, tree) for table in own}) > 1)
    return [table for tables in across for table in tables]


def _fans_back(step: Step) -> bool:
    """Whether a step, followed backwards, may find many rows."""
    return step.start == step.link.own and set(step.start) != set(step.start[0].table.key)


def _branch(table: Table, joined: set[Table], tree: Tree) -> Table | None:
    """The first table on the way from the joined ones to this one, or None if it is joined."""
    path = path_to(table, tree)
    last = max(place for place, other in enumerate(path) if other in joined)
    return path[last + 1] if last + 1 < len(path) else None


def _conjuncts(condition: Any) -> list[Any]:
    return [x for part in condition.parts for x in _conjuncts(part)] if is_a(condition, "AND") else [condition]


def _all_in(parts: tuple[Column, ...], items: list[Any]) -> bool:
    return bool(parts) and all(part in items for part in parts)


_OPPOSITES = {"AND": "OR", "=": "!=", "<": ">=", ">": "<=", "HAS": "LACKS", "TRUE": "FALSE", "MISSING": "PRESENT"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def _not(condition: Any) -> Node:
    if not is_a(condition, *_OPPOSITES):
        raise PlanError("This test has no opposite.")
    parts = tuple(map(_not, condition.parts)) if is_a(condition, "AND", "OR") else condition.parts
    return Node(_OPPOSITES[condition.keyword], parts)
