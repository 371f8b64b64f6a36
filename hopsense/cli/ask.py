"""`hopsense ask`: answers from a graph, with the facts behind them."""

from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.graph import Relations
from hopsense.cli.lines import answer_lines
from hopsense.cli.streams import Report, check_quoted, form_of, rereadable
from hopsense.core.errors import RequestError
from hopsense.core.outputs import check_output


def ask(
    graph: Annotated[str, typer.Argument(help="A database, an RDF file, tables, GraphML, triples or a built graph.")],
    questions: Annotated[list[str] | None, typer.Argument(help="Each in quotes.")] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a `question` column, or one question a line.")
    ] = None,
    guide: Annotated[str | None, typer.Option(help="A taught guide: a folder or a Hub id.")] = None,
    relations: Relations = "auto",
    top: Annotated[int, typer.Option(min=0, help="How many runner-up readings to give.")] = 3,
    facts: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="Give the K best facts as text, and no answer.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="A JSON Lines or .csv file, with the input's columns.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
) -> None:
    """Answer questions from a graph, with no training, and show the facts."""
    if bool(questions) == bool(input_file):
        raise RequestError("Give the questions in one way: as arguments, or with --input FILE.")
    check_quoted(questions, "question")
    check_output(output, graph, input_file, guide)
    input_file = rereadable(input_file)

    from hopsense.datasets_scripts.files.questions import read_column
    from hopsense.service.application import Service
    from hopsense.service.batches import each_row
    from hopsense.service.messages import AskRequest, FactsRequest

    asked, cells = read_column(input_file, "question") if input_file else (questions or [], iter(()))
    service = Service(graph=graph, guide=guide, relations=relations)

    def run(rows: list[str]) -> list[Any]:  # The limits on a server's requests do not hold here.
        if facts:
            return [service.facts(FactsRequest.model_construct(question=row, k=facts)) for row in rows]
        return [service.ask(AskRequest.model_construct(question=row, top=top)) for row in rows]

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        found = result["facts"] if facts else answer_lines(result)
        return [f"> {read.get('question', '')}", *found, ""] if len(asked) > 1 else found

    blank = {name: value for name, value in run([""])[0].items() if name != "question"}
    report = Report(output, form_of(output, as_json, True), len(asked), cells, lambda q: {"question": q}, lines, blank)
    report.write(each_row(run, asked, 1))
