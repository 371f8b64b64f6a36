"""Spider's SQL as plans. Of the ways to write one, the shortest that gives the query's own rows is kept."""

import sqlite3
from contextlib import closing, suppress
from itertools import pairwise, product
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz
from sqlglot import exp, parse_one

from hopsense.core.errors import HopsenseError
from hopsense.modeling.tables.catalog import Column, PlanError, Table
from hopsense.modeling.tables.database import Database
from hopsense.modeling.tables.engine import run_on_sqlite
from hopsense.modeling.tables.names import PART, Question, key_of
from hopsense.modeling.tables.periods import read_period
from hopsense.modeling.tables.plans import Span, Token
from hopsense.modeling.tables.values import Values
from hopsense.train.planning.examples import TODAY, Example, run
from hopsense.train.planning.grading import comparable

Plan = list[Token]
_SIGNS = {exp.EQ: "=", exp.NEQ: "!=", exp.GT: ">", exp.GTE: ">=", exp.LT: "<", exp.LTE: "<=", exp.And: "AND"}
_SIGNS |= {exp.Or: "OR", exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}


def reference_rows(path: Path, sql: str) -> list[tuple[Any, ...]] | None:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        database.text_factory = lambda text: text.decode(errors="replace")
        with suppress(HopsenseError):
            return run_on_sqlite(database, sql, (), 10**7, seconds=20)[1]
    return None


def convert(database: Database, text: str, sql: str, wanted: list[tuple[Any, ...]]) -> Example | None:
    """A plan whose rows differ is kept if no other fits, since ours count no row twice and compare numbers as such."""
    question, fallback, tried = Question(text), None, []
    for is_short, counts_subject, says_joins in product((True, False), repeat=3):
        with suppress(PlanError, HopsenseError):
            converter = _Converter(database, question, is_short, counts_subject, says_joins)
            example = Example(database, question, converter.query(parse_one(sql, read="sqlite")))
            if example.plan not in tried:
                tried.append(example.plan)
                found, expected = (
                    {tuple(map(comparable, row)) for row in rows} for rows in (run(example)[0].rows, wanted)
                )
                if found == expected or (example.plan[-2:] == ["TOP", "1"] and expected < found):
                    return example
                fallback = fallback or example
    return fallback


def _joined(plans: list[Plan], joint: str = ",") -> Plan:
    return [token for plan in plans for token in (joint, *plan)][1:]


class _Converter:
    def __init__(self, database: Database, question: Question, *choices: bool) -> None:
        self.database, self.question = database, question
        self.is_short, self.counts_subject, self.says_joins = choices

    def query(self, tree: Any) -> Plan:
        tree = tree.unnest()
        if not isinstance(tree, exp.SetOperation):
            return _Select(self, tree).plan()
        sides = tree.this.unnest(), tree.expression.unnest()
        are_plain = all(isinstance(x, exp.Select) and not (x.args.get("group") or x.args.get("order")) for x in sides)
        if not (self.is_short and are_plain):
            return [*self.query(sides[0]), tree.key.upper(), *self.query(sides[1])]
        first, second = (_Select(self, side) for side in sides)
        own, other = first.where(), second.where() or [next((x for x in second.tables if x not in first.tables), "?")]
        if "?" in other or (tree.key == "union" and not own):
            raise PlanError("There is no shorter form.")
        own = ["(", *own, ")"] if "OR" in own and tree.key == "except" else own
        joint = {"union": "OR", "intersect": "ALSO", "except": "AND"}[tree.key]
        other = ["NONE", "[", *other, "]"] if tree.key == "except" else other
        return [*first.items(), "WHERE", *_joined([x for x in (own, other) if x], joint)]

    def place(self, table: Table) -> int:
        """Where the question first names a table."""
        keys = [key_of(word) for word in self.question.words]
        return next((at for at, key in enumerate(keys) if key == key_of(table.noun)[-1:]), len(keys))

    def value(self, text: str, column: Column | None) -> Plan:
        size = len(self.question.words)
        spans = [Span(first, last) for first in range(size) for last in range(first, min(first + 14, size))]
        with suppress(ValueError):
            number, values = float(text), Values(self.question, self.database.names, self.database.probe, TODAY)
            for span in (
                Span(at, at) for at, word in enumerate(self.question.words) if word.lower() not in ("a", "an", "no")
            ):
                with suppress(PlanError):
                    if abs(values.number(None, span)) == abs(number) and values.typed(span)[0].isalnum():
                        return [span]
            if text in ("0", "1"):
                return [text]
        if day := column and column.type == "date" and read_period(text, TODAY):
            same = [
                span for span in spans if span.last - span.first < 5 and read_period(self.question[span], TODAY) == day
            ]
            if same:
                return [min(same, key=lambda span: span.last - span.first)]
        best = max(spans, key=lambda span: fuzz.ratio(self.question[span].lower(), text.lower().strip()))
        if self.question[best].lower() != text.lower().strip() and column:
            named = (x for x in self.database.names.find(self.question) if x.column is column.original)
            fitting = [x for x in named if text.lower() in map(str.lower, x.cells)]
            if match := min(fitting, key=lambda x: (x.closeness == PART, x.span.first - x.span.last), default=None):
                return [match.span]
        if fuzz.ratio(self.question[best].lower(), text.lower()) < 75 or text.replace(".", "").isdigit():
            raise PlanError(f"{text} is not in the question.")
        return [best]


class _Select:
    def __init__(self, converter: _Converter, tree: Any) -> None:
        self.converter, self.tree, self.catalog = converter, tree, converter.database.catalog
        joins = tree.args.get("joins") or []
        sources = [tree.args["from_"].this, *(join.this for join in joins)]
        by_name = {table.name.lower(): table for table in self.catalog.tables if not table.role}
        if not all(isinstance(x, exp.Table) and x.name.lower() in by_name for x in sources):
            raise PlanError("It reads from another query.")
        self.scope = {x.alias_or_name.lower(): by_name[x.name.lower()] for x in sources}
        pairs = [x for join in joins for x in join.find_all(exp.EQ) if isinstance(x.expression, exp.Column)]
        for own, other in (x for pair in pairs for x in ((pair.left, pair.right), (pair.right, pair.left))):
            ends = [column and column.original for column in map(self.column, (own, other))]
            for role in (table for table in self.catalog.tables if table.role):
                if role.role and ends == [role.role.own[0], role.role.other[0].original] and other.table:
                    self.scope[other.table.lower()] = role
        self.tables = list(self.scope.values())
        if len(set(self.tables)) < len(self.tables):
            raise PlanError("A table is joined to itself by no key.")
        self.last: Column | None = None

    def column(self, node: Any) -> Column | None:
        tables = [x for name, x in self.scope.items() if node.args.get("table") is None or node.table.lower() == name]
        found = (x for table in tables for x in table.columns if x.name.lower() == node.name.lower() and not x.parts)
        return next(found, None)

    def items(self) -> Plan:
        is_distinct = self.tree.args.get("distinct") or (
            self.tree.args.get("group") and not self.tree.find(exp.AggFunc)
        )
        return ["SELECT", *["DISTINCT"] * bool(is_distinct), *_joined(list(map(self.part, self.tree.expressions)))]

    def where(self) -> Plan:
        plan = self.part(self.tree.args["where"].this) if self.tree.args.get("where") else []
        for at in range(len(plan) - 7, -1, -1):  # A first and a last name side by side are one name.
            first, sign, start, joint, last, other_sign, end = plan[at : at + 7] + [""] * (at + 7 - len(plan))
            whole = first.table.label if isinstance(first, Column) else None
            if not (whole and whole.parts == (first, last) and (sign, joint, other_sign) == ("=", "AND", "=")):
                continue
            if isinstance(start, Span) and isinstance(end, Span) and start.last + 1 == end.first:
                plan[at : at + 7] = [whole, "=", Span(start.first, end.last)]
        return plan

    def plan(self) -> Plan:
        clause, items, rest = self.tree.args.get, self.items(), list[Token]()
        if extreme := self._extreme():
            where, rest = [], extreme
        else:
            where = self.where()
        if clause("group") and self.tree.find(exp.AggFunc) and (groups := self._groups(items)):
            rest += ["GROUP", *_joined(groups)]
        if clause("having"):
            rest += ["HAVING", *self.part(clause("having").this)]
        if clause("order"):
            rest += ["ORDER", *_joined(list(map(self.part, clause("order").expressions)))]
        if clause("limit"):
            count = clause("limit").expression.name
            rest += ["TOP", *(["1"] if count == "1" else self.converter.value(count, None))]
        used = [x.table if isinstance(x, Column) else x for x in items + where + rest if isinstance(x, Column | Table)]
        for table in sorted(self.tables, key=self.converter.place):
            is_named = self.converter.place(table) < len(self.converter.question.words)
            if table not in self.catalog.connect(used) and (is_named or not self.converter.says_joins):
                where = [table, *["AND"] * bool(where), *(["(", *where, ")"] if "OR" in where else where)]
                used.append(table)
        return [*items, *["WHERE"] * bool(where), *where, *rest]

    def _extreme(self) -> Plan:
        """`x = (SELECT max(x) ...)` is the top one, ties included."""
        test = self.tree.args.get("where") and self.tree.args["where"].this
        inner = test.expression.unnest() if isinstance(test, exp.EQ) and self.converter.is_short else None
        if isinstance(inner, exp.Select) and not inner.args.get("where") and not self.tree.args.get("order"):
            own, (keyword, *other) = self.part(test.this), _Select(self.converter, inner).items()[1:]
            if (
                keyword in ("MAX", "MIN")
                and own == other
                and not any(x.find(exp.AggFunc) for x in self.tree.expressions)
            ):
                return ["ORDER", *own, "DESC" if keyword == "MAX" else "ASC", "TOP", "1"]
        return []

    def _groups(self, items: Plan) -> list[Plan]:
        """The groups that the selected columns do not imply."""
        groups: list[Plan] = []
        for column in map(self.column, self.tree.args["group"].expressions):
            if column is None:
                raise PlanError("It groups by no column.")
            same = [
                column,
                *(
                    b
                    for x in self.catalog.steps[column.table]
                    for a, b in zip(x.start, x.end, strict=True)
                    if a is column
                ),
            ]
            plain = [x for before, x in pairwise(items) if before in ("SELECT", "DISTINCT", ",")]
            keyed = [x.table for x in same if (x,) == x.table.key and x.table in self.tables and x.table.label]
            names = [x.label for x in keyed if x.label]
            if not any(x in plain or (x.parts and set(x.parts) <= set(plain)) for x in same + names):
                groups.append([(names or same)[0]])
        return groups

    def _counted(self) -> Table:
        """The table that has a row for each row of the join, or else the one that the question names first."""
        if self.converter.counts_subject and not self.tree.args.get("group"):
            return min(self.tables, key=self.converter.place)
        ones = {
            x.start[0].table
            for t in self.tables
            for x in self.catalog.steps[t]
            if x.fans_out and x.end[0].table in self.tables
        }
        return min([x for x in self.tables if x not in ones] or self.tables, key=self.converter.place)

    def part(self, node: Any) -> Plan:
        if isinstance(node, exp.Subquery | exp.Select | exp.SetOperation):
            return ["[", *self.converter.query(node), "]"]
        if isinstance(node, exp.Star) or (isinstance(node, exp.Column) and node.is_star):
            return ["ALL", self.scope.get(node.text("table").lower(), self.tables[0])]
        if isinstance(node, exp.Column) and (column := self.column(node)):
            self.last = column
            return [column]
        if isinstance(node, exp.Literal | exp.Neg) or (isinstance(node, exp.Column) and node.this.quoted):
            return self.converter.value(node.this.name if isinstance(node, exp.Neg) else node.name, self.last)
        if isinstance(node, exp.EQ | exp.NEQ) and (state := self._state(node)):
            return state
        if type(node) in _SIGNS:
            return [*self.part(node.this), _SIGNS[type(node)], *self.part(node.expression)]
        if isinstance(node, exp.Count) and not isinstance(node.this, exp.Distinct):
            column = self.column(node.this) if isinstance(node.this, exp.Column) else None
            return ["COUNT", column.table if column and len(self.tables) == 1 else self._counted()]
        if isinstance(node, exp.Count | exp.Sum | exp.Avg | exp.Min | exp.Max):
            return [node.key.upper(), *self.part(node.this)]
        if isinstance(node, exp.Distinct | exp.Paren | exp.Alias):
            inner = self.part(node.this or node.expressions[0])
            return ["(", *inner, ")"] if "OR" in inner else inner
        if isinstance(node, exp.Between):
            return [*self.part(node.this), "BETWEEN", *self.part(node.args["low"]), *self.part(node.args["high"])]
        if isinstance(node, exp.Ordered):
            return [*self.part(node.this), "DESC" if node.args.get("desc") else "ASC"]
        is_negated = isinstance(node, exp.Not) or bool(node.args.get("negate"))
        node = node.this if isinstance(node, exp.Not) else node
        if isinstance(node, exp.Like):
            text = node.expression.name
            keyword = "HAS" if text.startswith("%") == text.endswith("%") else "ENDS" if text[0] == "%" else "STARTS"
            return [*self.part(node.this), "LACKS" if is_negated else keyword, *self._pattern(text.strip("%"))]
        if isinstance(node, exp.In) and node.args.get("query"):
            return self._among(node, is_negated)
        raise PlanError(f"A plan has no {node.key}.")

    def _pattern(self, text: str) -> Plan:
        [span] = self.converter.value(text, None)
        if not isinstance(span, Span):
            raise PlanError("The pattern is not in the question.")
        return [span]

    def _state(self, test: Any) -> Plan:
        column = self.column(test.this) if isinstance(test.this, exp.Column) else None
        text, is_equal = test.expression.name, isinstance(test, exp.EQ)
        if column and text.lower() == "null":
            return [column, "MISSING" if is_equal else "PRESENT"]
        if column and text and (column.type == "flag" or (column.bounds == (0, 1) and text in ("0", "1"))):
            return [column, "TRUE" if (text.lower() in ("1", "t", "y", "yes", "true")) == is_equal else "FALSE"]
        return []

    def _among(self, test: Any, is_negated: bool) -> Plan:
        own, inner = self.part(test.this), test.args["query"].unnest()
        if self.converter.is_short and isinstance(inner, exp.Select) and not inner.args.keys() & self._set(inner):
            select = _Select(self.converter, inner)
            if others := [table for table in select.tables if table not in self.tables]:
                condition = select.where() or [min(others, key=self.converter.place)]
                return (
                    ["NONE", "[", *condition, "]"]
                    if is_negated
                    else ["(", *condition, ")"]
                    if "OR" in condition
                    else condition
                )
        return [*own, "NOTIN" if is_negated else "IN", *self.part(inner)]

    @staticmethod
    def _set(select: Any) -> set[str]:
        return {name for name in ("group", "order") if select.args.get(name)}
