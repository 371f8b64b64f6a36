"""The data inside a checkpoint or a data set: a description of each part, and a refusal of any credential in it."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from pyarrow import parquet

from hopsense.core.errors import RequestError
from hopsense.core.text import one_line
from hopsense.datasets_scripts.files.sources import CONCEPTNET_CREDIT, NO_LICENSE
from hopsense.datasets_scripts.graphs.credentials import is_secret
from hopsense.datasets_scripts.graphs.screening import credential_relations
from hopsense.hub.privacy import check_for_secrets
from hopsense.modeling.graph.concept_graph import ConceptGraph

GRAPH, RULES, POLICY = "graph.safetensors", "rules.safetensors", "policy.safetensors"
_MOST_NAMES = 30


def in_checkpoint(folder: Path, names: Collection[str], record: dict[str, Any]) -> Iterator[str]:
    """A line for each kind of data that these files of a checkpoint would give away, with its licence."""
    from hopsense.modeling.mhka.stored_files import read_parts

    knowledge, data = record.get("knowledge") or {}, record.get("data") or {}
    source = knowledge.get("credit") or knowledge.get("name") or record.get("recipe", {}).get("graph")
    origin = f" from {source}" * bool(source) + f" (licence: {knowledge.get('license') or NO_LICENSE})"
    if GRAPH in names:
        graph = ConceptGraph.load(folder / GRAPH)
        _check_graph(graph, folder / GRAPH, "Train the model again, and do not let them in through a corrections file.")
        yield f"the whole graph{origin}: {graph.num_edges:,} facts, with the relations {_some(graph.relations)}"
    for name, part, title, unit in (RULES, "table", "rule table", "events"), (POLICY, "rules", "policy", "rules"):
        if name in names:
            (content,) = read_parts(folder / name, part)
            check_for_secrets(folder / name, content.decode())
            yield f"the whole {title}{origin}: {len(json.loads(content)):,} {unit}"
    if "guide.json" in names:
        yield f"the words of the questions that the guide was taught (licence: {data.get('license') or NO_LICENSE})"
    if data:
        source = data["credit"] or _some(data["files"]) or "your data"
        yield f"weights that were trained on {source} (licence: {data['license'] or NO_LICENSE}), and may repeat it"


def in_dataset(folder: Path, configs: dict[str, Any]) -> Iterator[str]:
    """A line for each config of a data set repository. Its notes name the knowledge that was attached."""
    for name, config in configs.items():
        provenance = config["provenance"]
        notes = " ".join(provenance["notes"])
        for path in (folder / file for file in config["data_files"].values()):
            columns = parquet.read_schema(path).names
            if "subgraph" in columns and CONCEPTNET_CREDIT not in notes and (facts := _facts_in(path)):
                _check_graph(ConceptGraph.from_triples(facts), path, "Run `hopsense data build` again.")
            if "rules" in columns:
                for batch in parquet.ParquetFile(path).iter_batches(columns=["rules"]):
                    check_for_secrets(path, json.dumps(batch.to_pylist()))
        yield f"every row of the config {name} (licence: {provenance['license'] or NO_LICENSE}). {notes}".strip()


def _facts_in(path: Path) -> set[tuple[str, str, str]]:
    """The facts in a table's subgraphs. An edge whose relation is past the last one is a fact read backwards."""
    facts = set()
    for batch in parquet.ParquetFile(path).iter_batches(1000, columns=["subgraph"]):
        for subgraph in batch["subgraph"].to_pylist():
            names, relations = subgraph["concepts"], subgraph["relations"]
            for start, step, end in zip(subgraph["heads"], subgraph["edge_relations"], subgraph["tails"], strict=True):
                head, tail = (start, end) if step < len(relations) else (end, start)
                facts.add((names[head], relations[step % len(relations)], names[tail]))
    return facts


def _check_graph(graph: ConceptGraph, where: Path, remedy: str) -> None:
    if graph.credit == CONCEPTNET_CREDIT:
        return
    texts = [*graph.names(range(graph.num_concepts)), *(alias for _, alias in graph.aliases())]
    if places := credential_relations(graph) or ["its names"] * any(map(is_secret, texts)):
        raise RequestError(f"{where} holds credentials under {_some(places)}, so nothing was sent. {remedy}")


def _some(names: Collection[str]) -> str:
    rest = len(names) - _MOST_NAMES
    return one_line(", ".join(list(names)[:_MOST_NAMES])) + f" and {rest:,} more" * (rest > 0)
