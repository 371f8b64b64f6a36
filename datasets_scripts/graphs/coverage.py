"""How well a graph fits a training set: whether targets name concepts that it reaches from their sources."""

from collections import Counter
from dataclasses import dataclass, field

from datasets import Dataset

from hopsense.modeling.graph.matching import match_names
from hopsense.modeling.grf.subgraph import Subgraph, SubgraphExtractor, join_source


@dataclass
class Coverage:
    targets: int = 0
    reachable: int = 0
    crowded: int = 0  # sources whose subgraph dropped nodes
    outcomes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)  # a source for each way of missing


def measure_coverage(rows: Dataset, extractor: SubgraphExtractor) -> Coverage:
    """A target is reachable if it spells a subgraph concept that is not in the source: only that can be copied."""
    coverage, graph = Coverage(), extractor.graph
    for batch in rows.iter(batch_size=1000):
        for source, targets, subgraph in zip(
            batch["source"], batch["references"], extractor(batch["source"]), strict=True
        ):
            coverage.crowded += subgraph["dropped_nodes"] > 0
            for target in targets:
                reached, outcome = _outcome(target, graph.names(match_names(graph, target)), subgraph)
                coverage.targets += 1
                coverage.reachable += reached
                coverage.outcomes[outcome] += 1
                if not reached:
                    coverage.examples.setdefault(outcome, join_source(source))
    return coverage


def _outcome(target: str, named: list[str], subgraph: Subgraph) -> tuple[bool, str]:
    if not subgraph["concepts"]:
        return False, "the source names no concept"
    hop_of = dict(zip(subgraph["concepts"][::-1], subgraph["hops"][::-1], strict=True))  # of namesakes, the nearest
    new = [name for name in named if hop_of.get(name) != 0]
    near = [name for name in new if name in hop_of]
    if hops := [hop_of[name] for name in near if f" {name}" in f" {target}"]:
        return True, f"reached at hop {max(hops)}"
    if near:
        return False, "the target spells a nearby concept differently, or has no space before it"
    return False, "the target's concepts are out of reach" if new else "the target names no new concept"
