"""A subgraph made of the paths that a guide found for a question, in place of all that lies around its names."""

from itertools import pairwise
from typing import Any

import numpy as np

from .subgraph import Subgraph

QUESTION = "(question)"  # where an answer hangs that no fact leads to. Brackets mark what is not in the graph.
_COMPUTED = ("count", "yes/no")


class GuidedSubgraph(Subgraph):
    answers: list[str]  # all that the guide gave, whether or not they fitted
    reason: str | None  # why there is none
    notices: list[str]


def guided_subgraph(found: dict[str, Any], max_answers: int, max_paths: int) -> GuidedSubgraph:
    """The paths to the first answers, each ending at its answer.

    A node is a name at a hop, so that a path may come back to its start, and the answer can still be copied.
    """
    nodes: dict[tuple[int, str], int] = {}
    relations: dict[str, int] = {}
    edges: dict[tuple[int, int, bool, int], None] = {}
    for names, triples in _paths(found, max_answers, max_paths):
        places = [nodes.setdefault(key, len(nodes)) for key in enumerate(names)]
        for name, (head, tail), (subject, relation, _) in zip(names[:-1], pairwise(places), triples, strict=True):
            edges[head, relations.setdefault(relation, len(relations)), subject != name, tail] = None
    heads, kinds, backwards, tails = np.array(list(edges), np.int32).reshape(-1, 4).T
    notices = [*found.get("notices", ()), *found.get("notes", ())]
    if len(found["answers"]) > max_answers:
        notices.append(f"The text was written from the first {max_answers} of {len(found['answers']):,} answers.")
    return GuidedSubgraph(
        concepts=[name for _, name in nodes],
        hops=np.array([hop for hop, _ in nodes], np.int32),
        relations=list(relations),
        heads=heads,
        edge_relations=kinds + backwards * len(relations),
        tails=tails,
        dropped_nodes=0,
        dropped_edges=0,
        fingerprint="guided",
        answers=list(found["answers"]),
        reason=None if found["answers"] else found.get("reason") or "The guide found no answer.",
        notices=notices,
    )


def _paths(found: dict[str, Any], max_answers: int, max_paths: int) -> list[tuple[list[str], list[Any]]]:
    """Names and triples. A count, a yes or a no is one more step, from the things that it is about."""
    answers = found["answers"][:max_answers]
    if not answers:
        return []
    paths = [(list(path["nodes"]), list(path["triples"])) for path in found["paths"]]
    step = f"({found['operation']})"
    if found["operation"] in _COMPUTED:
        spellings = dict.fromkeys([answers[0], answers[0].capitalize()])  # a sentence may open with "Yes"
        return [
            ([*names, answer], [*triples, (names[-1], step, answer)])
            for names, triples in paths[:max_answers] or [([QUESTION], [])]
            for answer in spellings
        ]
    kept = []
    for answer in answers:
        own = [(names, triples) for names, triples in paths if triples and names[-1] == answer]
        kept += own[: max(max_paths // len(answers), 1)] or [([QUESTION, answer], [(QUESTION, step, answer)])]
    return kept
