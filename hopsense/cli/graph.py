"""`hopsense graph`: build a graph, and see how it fits your text before you train."""

from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.lines import arrows
from hopsense.core.outputs import check_output
from hopsense.core.text import one_line

app = typer.Typer(help="Build a graph, and see how it fits your text.", no_args_is_help=True)

Graph = Annotated[str, typer.Argument(help="A database, tables, RDF, GraphML, triples, a built graph, or conceptnet.")]
Relations = Annotated[str, typer.Option(help="conceptnet folds relations into the paper's groups; keep does not.")]
Hops = Annotated[int, typer.Option(min=1, help="The subgraph's radius.")]
NodesPerHop = Annotated[int, typer.Option(min=1, help="New nodes that a hop may add.")]


@app.command()
def build(
    source: Graph,
    out: Annotated[Path, typer.Option(help="The .safetensors file to write.")],
    relations: Relations = "auto",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a file that is not a built graph.")] = False,
) -> None:
    """Build a graph file, which opens at once however large it is."""
    from hopsense.datasets_scripts.graphs.formats import is_built
    from hopsense.datasets_scripts.graphs.loading import load_graph
    from hopsense.modeling.graph.concept_graph import ConceptGraph

    check_output(out, source)
    if out.is_dir():
        raise IsADirectoryError(f"{out} is a folder. Give a file, such as {out / 'graph.safetensors'}.")
    if out.exists() and not overwrite:
        try:
            if not is_built(out):  # It may be a database, which must not be opened as a file.
                raise ValueError
            ConceptGraph.load(out)
        except ValueError:
            raise FileExistsError(f"{out} is not a built graph. Choose another file, or pass --overwrite.") from None
    graph = load_graph(source, relations)
    graph.save(out)
    print(f"Wrote {out}: {graph.num_concepts:,} concepts and {graph.num_edges:,} edges.")
    print(one_line(f"Relations: {', '.join(graph.relations)}"))


@app.command()
def show(
    graph: Graph,
    text: Annotated[str | None, typer.Argument(help="A text whose subgraph to print.")] = None,
    relations: Relations = "auto",
    hops: Hops = 2,
    nodes_per_hop: NodesPerHop = 100,
) -> None:
    """Print a graph's kinds and relations; or the concepts that a text matches, and the subgraph around them."""
    from hopsense.datasets_scripts.graphs.loading import load_graph
    from hopsense.datasets_scripts.graphs.summary import summarise

    if text is None:
        print(summarise(load_graph(graph, relations)))
        return
    from hopsense.modeling.grf.paths import edge_triple

    [subgraph] = _extractor(graph, relations, hops, nodes_per_hop)([text])
    concepts, levels = subgraph["concepts"], subgraph["hops"]
    if not concepts:
        print("Matched nothing: no concept of the graph occurs in this text, so the backbone would answer alone.")
        return
    print(one_line(f"Matched: {', '.join(name for name, hop in zip(concepts, levels, strict=True) if hop == 0)}"))
    print(f"Subgraph: {len(concepts):,} nodes and {len(subgraph['heads']):,} edges")
    for hop in range(hops):
        edges = [edge for edge, head in enumerate(subgraph["heads"]) if levels[head] == hop]
        print(f"Hop {hop + 1}: {(levels == hop + 1).sum():,} new nodes")
        for edge in edges:
            ends = [concepts[subgraph["heads"][edge]], concepts[subgraph["tails"][edge]]]
            print(f"  {arrows(ends, [edge_triple(subgraph, edge)])}")
    if subgraph["dropped_nodes"]:
        print(
            f"Crowded out: {subgraph['dropped_nodes']:,} nodes and {subgraph['dropped_edges']:,} edges. "
            f"Raise --nodes-per-hop from {nodes_per_hop} to keep more."
        )


@app.command()
def coverage(
    graph: Graph,
    train_file: Annotated[Path, typer.Argument(help="Sources and targets, as for training.")],
    source_column: str = "source",
    target_column: str = "target",
    relations: Relations = "auto",
    hops: Hops = 2,
    nodes_per_hop: NodesPerHop = 100,
) -> None:
    """Say what share of a training file's targets name a concept that the graph reaches from their source."""
    from hopsense.datasets_scripts.graphs.coverage import describe_coverage
    from hopsense.datasets_scripts.repository.splits import load_splits

    columns = {"source_column": source_column, "target_column": target_column}
    rows = load_splits(train_file=train_file, kind="generation", **columns)[0]["train"]
    print(describe_coverage(rows, _extractor(graph, relations, hops, nodes_per_hop)))


def _extractor(source: str, relations: str, hops: int, nodes_per_hop: int) -> Any:
    from hopsense.datasets_scripts.graphs.attach import find_matcher
    from hopsense.datasets_scripts.graphs.loading import load_graph
    from hopsense.modeling.grf.subgraph import SubgraphExtractor

    graph = load_graph(source, relations)
    return SubgraphExtractor(graph, find_matcher(graph), hops, nodes_per_hop)
