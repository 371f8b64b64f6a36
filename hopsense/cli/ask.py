"""`hopsense ask`: answers from a database or a graph, with the facts behind them."""

import csv
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.graph import Relations
from hopsense.cli.lines import answer_lines, table_lines
from hopsense.cli.streams import Report, check_quoted, form_of, rereadable, writing_to
from hopsense.core.cells import spreadsheet_text
from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.core.outputs import check_output

_MOST_ROWS = 100_000


def ask(
    source: Annotated[str, typer.Argument(help="A database's file or URL, tables, RDF, GraphML, triples or a graph.")],
    questions: Annotated[list[str] | None, typer.Argument(help="Each in quotes.")] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a `question` column, or one question a line.")
    ] = None,
    sql: Annotated[str | None, typer.Option(help="Run this read-only SELECT in place of a question.")] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the tables and columns, as JSON.")] = False,
    guide: Annotated[str | None, typer.Option(help="A taught guide: a folder or a Hub id.")] = None,
    corrections: Annotated[str | None, typer.Option(metavar="FILE", help="Corrections, such as for a URL.")] = None,
    relations: Relations = "auto",
    top: Annotated[int, typer.Option(min=0, help="How many runner-up readings to give.")] = 3,
    facts: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="Give the K best facts as text, and no answer.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="A JSON Lines or .csv file, with the input's columns.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """Answer questions from a database or a graph, with no training, and show the facts."""
    if sum(map(bool, (questions, input_file, sql, schema))) != 1:
        raise RequestError("Give the questions in one way: as arguments, or with --input FILE, or as --sql QUERY.")
    check_quoted(questions, "question")
    check_output(output, source, input_file, guide, corrections)

    from hopsense.datasets_scripts.files.batches import text_batch
    from hopsense.service.application import Service
    from hopsense.service.messages import AskRequest, FactsRequest, QueryRequest, SchemaRequest

    batch = text_batch(questions, rereadable(input_file), "question")
    service = Service(graph=source, guide=guide, relations=relations, corrections=corrections)
    if sql or schema:
        found = service.query(QueryRequest(sql=sql, limit=_MOST_ROWS)) if sql else service.schema(SchemaRequest())
        return _write_one(found, output, as_json or schema)

    def run(rows: list[str]) -> list[Any]:  # The limits on a server's requests do not hold here.
        if facts:
            return [service.facts(FactsRequest.model_construct(question=row, k=facts)) for row in rows]
        return [service.ask(AskRequest.model_construct(question=row, top=top, evidence=None)) for row in rows]

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        if facts and result["truncated"]:
            notify(f"There are more facts than these {facts}.")
        found = result["facts"] if facts else answer_lines(result)
        return [f"> {read.get('question', '')}", *found, ""] if batch.size > 1 else found

    blank = {name: value for name, value in run([""])[0].items() if name != "question"}
    Report(output, form_of(output, as_json), batch, lambda row: {"question": row}, lines, blank).write(run)


def _write_one(result: Any, output: Path | None, as_json: bool) -> None:
    """A query's rows as a table, as CSV or as one line of JSON."""
    with writing_to(output, "json") as file:
        if (form := form_of(output, as_json)) == "json":
            print(json.dumps(result, ensure_ascii=False, indent=None if "rows" in result else 1), file=file)
        elif form == "csv":
            rows = (result["columns"], *result["rows"])
            csv.writer(file).writerows([spreadsheet_text(x) if isinstance(x, str) else x for x in row] for row in rows)
        else:
            print(*table_lines(result, _MOST_ROWS), sep="\n", file=file)
    for notice in result["notices"] + [f"Only the first {_MOST_ROWS:,} rows are given."] * result.get("truncated", 0):
        notify(notice)
