"""Graph paths and ranked rules as lines for a terminal."""

from typing import Any

from hopsense.core.text import one_line


def arrows(nodes: list[str], triples: list[list[str]]) -> str:
    """`milk -[atlocation]-> fridge`, with the arrow turned where the path reads a fact backwards."""
    line = nodes[0]
    for node, (_, relation, tail) in zip(nodes[1:], triples, strict=True):
        line += f" -[{relation}]-> {node}" if tail == node else f" <-[{relation}]- {node}"
    return one_line(line)


def path_lines(paths: list[dict[str, Any]]) -> list[str]:
    """A line for each copied concept, with the figures of its first token."""
    if not paths:
        return ["  (no path: these words came mostly from the backbone)"]
    runs: list[dict[str, Any]] = []
    for path in paths:
        if runs and runs[-1]["concept"] == path["concept"] and runs[-1]["index"] + 1 == path["index"]:
            runs[-1] |= {"token": runs[-1]["token"] + path["token"], "index": path["index"]}
        else:
            runs.append(dict(path))
    return [
        f"  {one_line(run['token']).strip()}: {arrows(run['nodes'], run['triples'])}"
        f"  (gate {run['gate']:.2f}, score {run['score']:.2f})"
        for run in runs
    ]


def decision_lines(result: dict[str, Any], top: int) -> list[str]:
    """The label with its probability, then the most attended rules."""
    if result["label"] is None:
        return [""]
    lines = [f"{result['label']} ({result['score']:.2f})"]
    for rule in result["rules"][:top]:
        weighed = rule["attention"] is not None
        figures = f"  (attention {rule['attention']:.3f}, similarity {rule['similarity']:.2f})" if weighed else ""
        lines.append(f"  {rule['sentence'] or 'input'}: {rule['text']}{figures}")
    return [one_line(line) for line in lines]
