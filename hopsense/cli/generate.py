"""`hopsense generate`: a line of text for each input, and on request the paths behind it."""

import json
import sys
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import path_lines
from hopsense.cli.streams import check_streams, writing_to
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
    guide: Annotated[
        str | None, typer.Option(help="A taught guide or a sentence encoder, whose facts become the subgraph.")
    ] = None,
    nodes_per_hop: Annotated[int | None, typer.Option(min=1, help="New nodes that a hop may add.")] = None,
    hops: Annotated[int | None, typer.Option(min=1, help="At most as many as the model was trained with.")] = None,
    knowledge: Annotated[bool, typer.Option(help="Use the graph, or only the backbone.")] = True,
    output: Annotated[Path | None, typer.Option(help="Write here. With --explain, it is JSON Lines.")] = None,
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
    check_streams(texts, input_file, task, output)

    from tqdm.auto import tqdm

    from hopsense.datasets_scripts.repository.inputs import generation_inputs

    sources, count = generation_inputs(texts, input_file, column, task, split)
    given: dict[str, Any] = {"graph": graph, "hops": hops, "nodes_per_hop": nodes_per_hop}
    given |= {"num_beams": num_beams, "max_new_tokens": max_new_tokens, "min_share": min_share}
    options = {name: value for name, value in given.items() if value is not None}
    pipeline = load_pipeline(checkpoint, "grf")
    if guide:
        from hopsense.modeling.guide import Guide

        options["guide"] = Guide.from_pretrained(guide)
    sources, echoed = tee(sources)
    results = pipeline.stream(sources, knowledge=knowledge, explain=explain, batch_size=batch_size, **options)
    with writing_to(output) as file:
        for (result, *_), source in zip(tqdm(results, total=count, disable=not output), echoed, strict=True):
            if as_json or (explain and output):
                print(json.dumps({"source": source, **result}, ensure_ascii=False), file=file)
            elif result.get("reason"):
                print(file=file)  # rows stay aligned
                tqdm.write(one_line(f"No answer to {source!r:.80}. {result['reason']}"), sys.stderr)
            else:
                lines = path_lines(result["paths"]) if explain else []
                print(one_line(result["generated_text"]), *lines, sep="\n", file=file)
