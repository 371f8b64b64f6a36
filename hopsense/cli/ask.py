"""`hopsense ask`: answers from a graph, with the facts behind them."""

from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.graph import Relations
from hopsense.cli.lines import answer_lines
from hopsense.cli.streams import beside_input, form_of, print_record, rereadable, writing_to
from hopsense.core.outputs import check_output
from hopsense.core.text import one_line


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
        raise ValueError("Give the questions in one way: as arguments, or with --input FILE.")
    if questions and len(questions) > 2 and not any(" " in question.strip() for question in questions):
        raise ValueError(f'Put each question in quotes, as in: "{one_line(" ".join(questions))}"')
    check_output(output, graph, input_file, guide)
    input_file = rereadable(input_file)

    from tqdm.auto import tqdm

    from hopsense import Guide, load_graph
    from hopsense.datasets_scripts.files.questions import read_questions
    from hopsense.datasets_scripts.files.tables import has_columns
    from hopsense.datasets_scripts.files.whole_rows import whole_rows
    from hopsense.hub.checkpoints import quiet_libraries

    asked = read_questions(input_file) if input_file else questions or []
    quiet_libraries()
    knowledge = load_graph(graph, relations)
    asker = Guide.from_pretrained(guide) if guide else Guide.from_pretrained()
    form = form_of(output, as_json, is_detailed=True)
    cells = whole_rows(input_file, ["question"] * has_columns(input_file, ["question"])) if input_file else iter(())
    with writing_to(output, form) as file:
        for place, question in enumerate(tqdm(asked, disable=not output)):
            if facts:
                result = {"question": question, "facts": asker.facts(knowledge, question, facts)}
            else:
                result = asker.ask(knowledge, question, top)
            if form != "lines":
                read = {"question": result.pop("question")}
                print_record(beside_input(next(cells, {}), read, result), file)
                continue
            if len(asked) > 1:
                print("\n" * bool(place) + f"> {one_line(question)}", file=file)
            print(*(map(one_line, result["facts"]) if facts else answer_lines(result)), sep="\n", file=file)
