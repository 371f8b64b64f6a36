"""How well a graph fits a training set: whether targets name concepts that it reaches from their sources."""

from collections import Counter

from datasets import Dataset

from hopsense.core.text import one_line
from hopsense.modeling.graph.matching import match_names
from hopsense.modeling.grf.subgraph import Subgraph, SubgraphExtractor, join_source


def describe_coverage(rows: Dataset, extractor: SubgraphExtractor) -> str:
    """A target is reachable if it spells a subgraph concept that is not in the source: only that can be copied."""
    outcomes, missed, crowded = Counter[str](), dict[str, str](), 0
    for batch in rows.iter(batch_size=1000):
        subgraphs = extractor(batch["source"])
        crowded += sum(subgraph["dropped_nodes"] > 0 for subgraph in subgraphs)
        for source, targets, subgraph in zip(batch["source"], batch["references"], subgraphs, strict=True):
            for target in targets:
                outcome = _outcome(target, extractor.graph.names(match_names(extractor.graph, target)), subgraph)
                outcomes[outcome] += 1
                if not outcome.startswith("reached"):
                    missed.setdefault(outcome, f"  (such as: {join_source(source)[:100]})")
    total, reached = outcomes.total(), sorted(outcomes.keys() - missed)
    lines = [f"Reachable: {sum(outcomes[name] for name in reached) / total:.1%} of {total:,} targets"]
    lines += [f"  {outcomes[name] / total:6.1%}  {name}{missed.get(name, '')}" for name in reached + sorted(missed)]
    if crowded:
        lines.append(f"{crowded:,} of {len(rows):,} subgraphs had more neighbours than --nodes-per-hop allows.")
    return "\n".join(map(one_line, lines))


def _outcome(target: str, named: list[str], subgraph: Subgraph) -> str:
    if not subgraph["concepts"]:
        return "the source names no concept"
    hop_of = dict(zip(subgraph["concepts"][::-1], subgraph["hops"][::-1], strict=True))  # of namesakes, the nearest
    new = [name for name in named if hop_of.get(name) != 0]
    near = [name for name in new if name in hop_of]
    if hops := [hop_of[name] for name in near if f" {name}" in f" {target}"]:
        return f"reached at hop {max(hops)}"
    if near:
        return "the target spells a nearby concept differently, or has no space before it"
    return "the target's concepts are out of reach" if new else "the target names no new concept"
