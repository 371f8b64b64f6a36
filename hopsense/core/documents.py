"""JSON and YAML from users, parsed within limits so that no document can exhaust the stack or the memory."""

import json
import re
from collections import Counter
from itertools import accumulate, chain, islice
from typing import Any

import yaml

from hopsense.core.errors import LimitError, SourceError

MAX_NESTING = 100
MAX_YAML_VALUES = 1_000_000

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++')


def check_json_nesting(text: str | bytes, where: str) -> None:
    """Refuse JSON that is nested past `MAX_NESTING`. Call this before a parser that has no such limit."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "replace")
    if text.count("[") + text.count("{") > MAX_NESTING:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > MAX_NESTING for depth in depths):
            raise _too_deep(where)


def parse_json(text: str | bytes, where: str) -> Any:
    """Return the value in a JSON text. `where` names the text in an error."""
    check_json_nesting(text, where)
    try:
        return json.loads(text)
    except ValueError as error:
        raise SourceError(f"{where}: not valid JSON ({error}). Correct it.") from None


def parse_yaml(text: str | bytes, where: str, *, typed: bool = True) -> Any:
    """Return the value in a YAML text, or None if it is empty. A key that is given twice is an error.

    Without `typed`, every scalar stays text, so that `NO` is Norway and not false.
    """
    try:
        loader = yaml.SafeLoader(text) if typed else yaml.BaseLoader(text)
        if (root := loader.get_single_node()) is None:
            return None
        _check_nodes(root, where)
        return loader.construct_document(root)
    except RecursionError:
        raise _too_deep(where) from None
    except yaml.YAMLError as error:
        line = f", line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise SourceError(f"{where}{line}: not valid YAML ({getattr(error, 'problem', error)}). Correct it.") from None


def _check_nodes(root: yaml.Node, where: str) -> None:
    """Walk the document level by level, counting an alias as a copy, since that is how its readers will see it."""
    level, room = [root], MAX_YAML_VALUES
    for _ in range(MAX_NESTING + 1):
        for node in {id(node): node for node in level if isinstance(node, yaml.MappingNode)}.values():
            keys = Counter(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
            if twice := [key for key, count in keys.items() if count > 1]:
                raise yaml.MarkedYAMLError(problem=f"{twice[0]!r} is given twice", problem_mark=node.start_mark)
        children = (
            chain.from_iterable(node.value) if isinstance(node, yaml.MappingNode) else node.value
            for node in level
            if isinstance(node, yaml.CollectionNode)
        )
        if not (level := list(islice(chain.from_iterable(children), room + 1))):
            return
        if (room := room - len(level)) < 0:
            raise LimitError(f"{where}: it holds more than the limit of {MAX_YAML_VALUES:,} values, counting aliases.")
    raise _too_deep(where)


def _too_deep(where: str) -> LimitError:
    return LimitError(f"{where}: it is nested more deeply than the limit of {MAX_NESTING} levels. Flatten it.")
