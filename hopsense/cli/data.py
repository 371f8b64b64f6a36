"""`hopsense data`: the tasks as a repository for `load_dataset`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Build data set repositories.", no_args_is_help=True)


@app.command()
def build(
    tasks: Annotated[list[str], typer.Argument(metavar="TASK...", help="The tasks' names.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build to add to.")],
    graph: Annotated[
        str | None, typer.Option(metavar="FILE", help="The graph for generation tasks.  [default: conceptnet]")
    ] = None,
    subgraphs: Annotated[bool, typer.Option(help="Attach subgraphs to generation tasks.")] = True,
    rules: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="The rules for classification tasks.  [default: the publisher's]"),
    ] = None,
    num_proc: Annotated[int | None, typer.Option(min=1, help="Processes that attach subgraphs.")] = None,
) -> None:
    """Write tasks as Parquet files with a card, one config a task, with their knowledge attached."""
    if graph and not subgraphs:
        raise ValueError("--graph and --no-subgraphs contradict each other. Leave one out.")

    from hopsense.datasets_scripts.repository.export import export_tasks

    built = export_tasks(
        tasks, out, graph=(graph or "conceptnet") if subgraphs else None, rules=rules, num_proc=num_proc
    )
    for name, provenance in built.items():
        sizes = (f"{n:,} {split}{' (subset)' * (split in provenance.subsets)}" for split, n in provenance.rows.items())
        print(f"{name}: {', '.join(sizes)}")
    print(f"Load with: datasets.load_dataset({str(out)!r}, {tasks[0]!r})")
