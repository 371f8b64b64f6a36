"""`hopsense generate`: a line of text for each input, and on request the paths behind it."""

import sys
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import path_lines
from hopsense.cli.progress import with_progress
from hopsense.cli.streams import OUTPUT_HELP, beside_input, check_streams, form_of, print_record, rereadable, writing_to
from hopsense.core.outputs import check_output
from hopsense.core.text import one_line
from hopsense.hub.checkpoints import load_pipeline


def generate(
    checkpoint: Annotated[str, typer.Argument(help="A GRF checkpoint: a folder or a Hub id.")],
    texts: Annotated[list[str] | None, typer.Argument(help="The sources.")] = None,
    input_file: Annotated[Path | None, typer.Option("--input", help="A file of sources, one a line or row.")] = None,
    column: Annotated[str | None, typer.Option(help="The column of sources, if not `source` or `text`.")] = None,
    task: Annotated[str | None, typer.Option(help="Take the sources from this generation task.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    graph: Annotated[str | None, typer.Option(help="Another graph, with relations that the model can read.")] = None,
    relations: Annotated[
        str | None, typer.Option(help="For --graph: auto, conceptnet or keep. [default: as in training]")
    ] = None,
    guide: Annotated[
        str | None, typer.Option(help="A taught guide or a sentence encoder, whose facts become the subgraph.")
    ] = None,
    nodes_per_hop: Annotated[int | None, typer.Option(min=1, help="New nodes that a hop may add.")] = None,
    hops: Annotated[int | None, typer.Option(min=1, help="At most as many as the model was trained with.")] = None,
    knowledge: Annotated[bool, typer.Option(help="Use the graph, or only the backbone.")] = True,
    output: Annotated[Path | None, typer.Option(help=OUTPUT_HELP)] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the path behind each copied concept.")] = False,
    min_share: Annotated[
        float | None, typer.Option(min=0, max=1, help="The graph's share from which a token gets a path [default: 0.1]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    num_beams: Annotated[int | None, typer.Option(min=1, help="[default: the checkpoint's]")] = None,
    max_new_tokens: Annotated[int | None, typer.Option(min=1, help="[default: the checkpoint's]")] = None,
    batch_size: Annotated[int, typer.Option(min=1)] = 16,
) -> None:
    """Generate with a GRF checkpoint: one line for each input, in order."""
    check_streams(texts, input_file, task)
    check_output(output, checkpoint, input_file, graph, guide)
    input_file = rereadable(input_file)
    if relations and not graph:
        raise ValueError("--relations says how to read --graph. Give a graph, or leave it out.")

    from tqdm.auto import tqdm

    from hopsense.datasets_scripts.files.tables import column_key
    from hopsense.datasets_scripts.files.whole_rows import whole_rows
    from hopsense.datasets_scripts.graphs.loading import load_graph
    from hopsense.datasets_scripts.repository.inputs import generation_inputs

    sources, count = generation_inputs(texts, input_file, column, task, split)
    given: dict[str, Any] = {"graph": load_graph(graph, relations) if graph and relations else graph}
    given |= {"hops": hops, "nodes_per_hop": nodes_per_hop}
    given |= {"num_beams": num_beams, "max_new_tokens": max_new_tokens, "min_share": min_share}
    options = {name: value for name, value in given.items() if value is not None}
    pipeline = load_pipeline(checkpoint, "grf")
    if guide:
        from hopsense.modeling.guide import Guide

        options["guide"] = Guide.from_pretrained(guide)
    sources, echoed = tee(sources)
    results = pipeline.stream(sources, knowledge=knowledge, explain=explain, batch_size=batch_size, **options)
    form = form_of(output, as_json, explain)
    cells = whole_rows(input_file, [column] if column else []) if input_file else iter(())
    reserved = ["answers", "reason"] if guide else []
    if column and column_key(column) != "source":
        reserved.append("source")
    with writing_to(output, form) as file:
        for (result, *_), source in zip(with_progress(results, pipeline, count, bool(output)), echoed, strict=True):
            if form != "lines":
                print_record(beside_input(next(cells, {}), {"source": source}, result, reserved), file)
            elif result.get("reason"):
                print(file=file)  # rows stay aligned
                tqdm.write(one_line(f"No answer to {source!r:.80}. {result['reason']}"), sys.stderr)
            else:
                lines = path_lines(result["paths"]) if explain else []
                print(one_line(result["generated_text"]), *lines, sep="\n", file=file)
