"""`hopsense generate`: a line of text for each input, and on request the paths behind it."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import path_lines
from hopsense.cli.streams import OUTPUT_HELP, Report, check_inputs, form_of, rereadable
from hopsense.core.notices import notify
from hopsense.core.outputs import check_output
from hopsense.core.places import data_dir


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
    batch_size: Annotated[int | None, typer.Option(min=1, help="[default: 16, or 64 on a large GPU]")] = None,
) -> None:
    """Generate with a GRF checkpoint: one line for each input, in order."""
    check_inputs(texts, input_file, task)
    check_output(output, checkpoint, input_file, graph, guide, task and data_dir())

    from hopsense.datasets_scripts.files.tables import column_key
    from hopsense.datasets_scripts.repository.inputs import generation_batch
    from hopsense.service.application import Service

    batch = generation_batch(texts, rereadable(input_file), column, task, split)
    service = Service([checkpoint], graph, guide, relations=relations)
    model = service.choose(None, "grf")
    given: dict[str, Any] = {"guide": guide and service.guide, "hops": hops, "nodes_per_hop": nodes_per_hop}
    given |= {"num_beams": num_beams, "max_new_tokens": max_new_tokens, "min_share": min_share}
    options = {name: value for name, value in given.items() if value is not None}
    run = partial(model.run, knowledge=knowledge, explain=explain, batch_size=batch_size, **options)

    def lines(read: dict[str, Any], result: dict[str, Any]) -> list[str]:
        if result.get("reason"):
            notify(f"No answer to {read['source']!r:.80}. {result['reason']}")
        is_explained = explain and not (result.get("reason") or result.get("error"))
        return [result["generated_text"], *(path_lines(result["paths"]) if is_explained else ())]

    reserved = ["answers", "reason"] if guide or model.pipeline.processor.needs_guide else []
    reserved += ["source"] if column and column_key(column) != "source" else []
    form, [blank] = form_of(output, as_json, explain), run([""])
    report = Report(output, form, batch, lambda source: {"source": source}, lines, blank, reserved)
    report.write(run, 32 * (batch_size or 16), model.current.value)
