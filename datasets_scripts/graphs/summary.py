"""What was understood of a source: its kinds and relations, with counts and examples."""

import numpy as np

from hopsense.core.text import one_line
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.values import TYPE_NAMES

_EXAMPLES = 3
_LONGEST_NAME = 40


def summarise(graph: ConceptGraph) -> str:
    """A line for each kind, and one for each relation with the kinds or types that it joins."""
    facts = graph.facts()
    facts = facts[np.argsort(facts[:, 1], kind="stable")]
    bounds = facts[:, 1].searchsorted(np.arange(len(graph.relations) + 1))
    sorts = [*graph.kinds, *TYPE_NAMES]
    sort_of = np.where(graph.main_kinds >= 0, graph.main_kinds, len(graph.kinds) + graph.value_types.astype(np.int32))

    def commonest(nodes: np.ndarray) -> str:
        counts = np.bincount(sort_of[nodes])
        names = [sorts[sort] for sort in np.argsort(-counts, kind="stable") if counts[sort]]
        return ", ".join(names[:_EXAMPLES]) + (" and others" if len(names) > _EXAMPLES else "")

    def names(nodes: np.ndarray) -> list[str]:
        return [name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}..." for name in graph.names(nodes)]

    kinds, relations = [], []
    for place, kind in enumerate(graph.kinds):
        members = graph.members(place)
        examples = members[:: max(len(members) // _EXAMPLES, 1)][:_EXAMPLES]
        kinds.append((kind, len(members), "; ".join(names(examples))))
    for place, relation in enumerate(graph.relations):
        if len(own := facts[bounds[place] : bounds[place + 1]]):
            head, tail = names(own[len(own) // 2, ::2])
            joins = f"{commonest(own[:, 0])} -> {commonest(own[:, 2])}"
            relations.append((relation, len(own), f"{joins}  ({head} -> {tail})"))
    lines = [f"{graph.num_concepts:,} nodes and {graph.num_edges:,} facts"]
    for title, rows in ("Kinds", kinds), ("Relations", relations):
        width = min(max((len(name) for name, _, _ in rows), default=0), _LONGEST_NAME)
        lines += ["", f"{title}:"] if rows else []
        lines += [f"  {name:{width}} {count:9,}  {text}" for name, count, text in rows]
    return "\n".join(map(one_line, lines))
