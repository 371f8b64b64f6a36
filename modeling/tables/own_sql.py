"""A user's own SQL. It is rebuilt from its parse, and may hold only what is listed here."""

import re

from sqlglot import exp, parse
from sqlglot.errors import SqlglotError

from hopsense.core.errors import LimitError, RequestError, suggest
from hopsense.modeling.tables.catalog import Column, Table
from hopsense.modeling.tables.database import Database
from hopsense.modeling.tables.terms import Sql, stored, table_sql

MOST_CHARACTERS = 10_000
_CLAUSES = """Select Subquery Union Intersect Except With CTE From Join Where Group Having Order Ordered Limit Offset
Distinct Table TableAlias Alias Column Identifier Star Literal Null Boolean Paren Tuple Window WindowSpec Filter
WithinGroup Interval Var DataType DataTypeParam Escape Fetch LimitOptions Qualify Rollup AtTimeZone"""
_OPERATORS = """And Or Not EQ NEQ GT GTE LT LTE Is In Between Like ILike Exists Any All NullSafeEQ NullSafeNEQ
Add Sub Mul Div IntDiv Mod Neg DPipe Case If Cast TryCast"""
_FUNCTIONS = """Count CountIf Sum Avg Min Max Median Stddev StddevPop StddevSamp Variance VariancePop PercentileCont
PercentileDisc GroupConcat Rank DenseRank RowNumber Ntile Lag Lead FirstValue LastValue Coalesce Nullif Greatest Least
Abs Round Floor Ceil Sqrt Pow Ln Log Exp Sign Lower Upper Length Trim Substring Left Right Concat Replace StrPosition
CurrentDate CurrentTimestamp Date Year Month Day Extract DateTrunc TimestampTrunc DateDiff DateAdd TimeToStr
TsOrDsToDate TsOrDsToTimestamp StrToDate StrToTime UnixToTime
SplitPart PercentRank CumeDist Corr Rand Typeof Glob RegexpLike ArrayAgg"""
_ALLOWED = frozenset(f"{_CLAUSES} {_OPERATORS} {_FUNCTIONS}".split())
_BY_NAME = frozenset({"julianday", "datetime", "time", "total", "age", "date_part", "strftime", "unixepoch", "read_as"})


def checked(sql: str, database: Database) -> Sql:
    """One SELECT, in which each table stands for only its visible columns."""
    if len(sql) > MOST_CHARACTERS:
        raise LimitError(f"The query is longer than the limit of {MOST_CHARACTERS:,} characters.")
    try:
        statements = (
            [] if "\0" in sql else [x for x in parse(sql, read=database.engine.dialect) if x and x.key != "semicolon"]
        )
    except (SqlglotError, RecursionError) as error:
        raise RequestError(f"The query is not valid SQL: {str(error).splitlines()[0]:.200}") from None
    if len(statements) != 1 or not isinstance(select := statements[0].unnest(), exp.Select | exp.SetOperation):
        raise RequestError("A query is one SELECT statement.")
    for node in select.walk():
        is_listed = (
            node.name.lower() in _BY_NAME if isinstance(node, exp.Anonymous) else type(node).__name__ in _ALLOWED
        )
        is_odd = isinstance(node, exp.Var) and not node.name.isalpha()  # These are written out unquoted.
        is_odd |= isinstance(node, exp.DataType) and node.this == exp.DataType.Type.USERDEFINED
        is_odd |= isinstance(node, exp.Limit | exp.Fetch) and not re.fullmatch(
            r"(LIMIT|FETCH \w+) \d+( ROWS ONLY)?", node.sql().strip()
        )
        is_odd |= isinstance(node, exp.Column) and node.name.lower() == "rowid"
        if not is_listed or is_odd or (isinstance(node, exp.In) and node.args.get("field")):
            raise RequestError(f"A query may not use {node.sql(database.engine.dialect):.80}.")
    looked_into = _looked_into(select)
    for column in _replace_tables(select, [table for table in database.catalog.tables if not table.role]):
        if (looked_into is None or column.name.lower() in looked_into) and database.may_hide(column):
            raise RequestError(
                f"{column.table.name}.{column.name} may hold credentials, so a query can only show its cells whole, or "
                "match them with =. To lift that, list it under `allow` in the corrections."
            )
    return select


def _looked_into(select: Sql) -> set[str] | None:
    """The columns of which a query could tell a part of a cell, where a whole one would be masked. None means all."""

    def is_whole(node: Sql) -> bool:
        user = node.parent.parent if isinstance(node.parent, exp.Ordered) else node.parent
        is_shown = user is select or (isinstance(user, exp.Group | exp.Order) and user.parent is select)
        return is_shown or isinstance(user, exp.Count | exp.EQ | exp.NEQ | exp.Is | exp.In)

    names = {node.name.lower() for node in select.find_all(exp.Column) if not is_whole(node)}
    rows = {node.alias_or_name.lower() for node in select.find_all(exp.Table)}  # PostgreSQL reads a row as a value.
    stars = (node for node in select.find_all(exp.Star) if not isinstance(node.parent, exp.Column))
    is_renamed = any(node.columns for node in select.find_all(exp.TableAlias))
    return None if is_renamed or names & {"*", *rows} or not all(map(is_whole, stars)) else names


def _replace_tables(select: Sql, tables: list[Table]) -> list[Column]:
    """Returns the columns that the query can read."""
    by_name = {table.name.lower(): table for table in tables} | {table.name: table for table in tables}
    own, visible = dict[str, str](), list[Column]()
    for part in select.find_all(exp.CTE):  # Under its own name, one that is out of scope could be a hidden table.
        if part.alias.lower() in map(str.lower, by_name):
            raise RequestError(f"WITH may not reuse the name of the table {part.alias}.")
        name = own.setdefault(part.alias.lower(), f"hopsense_with_{len(own)}")
        part.args["alias"].set("this", exp.to_identifier(name))
    for node in list(select.find_all(exp.Table)):
        table = by_name.get(node.name) or by_name.get(node.name.lower())
        parts = {part for part, value in node.args.items() if value} - {"this", "alias"}
        is_bare = not parts or (parts == {"db"} and node.db in ("main", "public"))
        if "joins" in parts:
            raise RequestError("A query may not put a join in brackets.")
        if not (is_bare and isinstance(node.this, exp.Identifier) and (table or node.name.lower() in own)):
            raise RequestError(f"There is no table {exp.table_name(node):.80}.{suggest(node.name, by_name)}")
        alias = node.args.get("alias") or exp.TableAlias(this=node.this)
        if table:
            visible += (columns := queryable(table))
            node.replace(exp.Subquery(this=exp.select(*map(stored, columns)).from_(table_sql(table)), alias=alias))
        else:
            node.replace(exp.Table(this=exp.to_identifier(own[node.name.lower()]), alias=alias))
    return visible


def queryable(table: Table) -> list[Column]:
    return [x for x in dict.fromkeys((*(key for key in table.key if key.is_made_up), *table.columns)) if not x.parts]
