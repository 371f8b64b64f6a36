"""Checks on XML and RDF, made before a parser that has no limits of its own sees the file."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.parsers import expat

from hopsense.core.documents import MAX_NESTING, check_json_nesting
from hopsense.core.errors import LimitError, SourceError
from hopsense.datasets_scripts.files.text import open_bytes

MAX_XML_NESTING = 1000
MAX_TERM_BYTES = 16 << 20  # This is also the limit of the Turtle parser's buffer.
MAX_JSON_LD_BYTES = 256 << 20

_LONGEST_ENTITY = 1000
_BLOCK = 1 << 20
_NESTED_TRIPLES = re.compile(rb"\)>>(?:(?:\s|#.*)*+\)>>){%d}" % MAX_NESTING)


def check_xml(path: Path) -> str:
    """Check a whole file, since the RDF/XML parser accepts one that was cut short, and return its root's local name."""
    lengths: dict[str, int] = {}
    root, depth, last_tag, size = "", 0, 0, 0

    def declare(name: str, is_parameter: bool, value: str | None, *_: Any) -> None:
        """An entity may only abbreviate a short text, as those of OWL files do."""
        lengths[name] = len(value or "") + sum(lengths.get(x, 0) for x in re.findall(r"&([^;&]+);", value or ""))
        if value is None or is_parameter or lengths[name] > _LONGEST_ENTITY:
            cause = "names another file, which is never fetched" if value is None else "is not expanded"
            raise SourceError(
                f"{path}, line {parser.CurrentLineNumber}: the XML entity {name!r} {cause}. "
                "Write its text in its place, and remove the declaration."
            )

    def step(name: str, attributes: object = None) -> None:
        nonlocal root, depth, last_tag
        root, depth, last_tag = root or name, depth + (-1 if attributes is None else 1), size
        if depth > MAX_XML_NESTING:
            raise _too_deep(path, MAX_XML_NESTING)

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler, parser.EndElementHandler = declare, step, step
    try:
        with open_bytes(path) as file:
            while block := file.read(_BLOCK):
                size += len(block)
                parser.Parse(block)
                if size - last_tag > MAX_TERM_BYTES:
                    raise too_long(path)
            parser.Parse(b"", True)
    except (expat.ExpatError, LookupError) as error:
        raise SourceError(f"{path}: the XML is damaged or cut short ({error}). Export it again.") from None
    return root.rpartition(":")[2]


def check_turtle(path: Path) -> None:
    """A triple that is a term of another is the only thing that the parser handles by recursion."""
    with open_bytes(path) as file:
        while block := file.read(_BLOCK):
            if _NESTED_TRIPLES.search(block):
                raise _too_deep(path, MAX_NESTING)


def check_json_ld(path: Path) -> None:
    """The parser holds the whole document, and recurses into its objects and into the terms that define a term."""

    def check_terms(found: dict[str, Any]) -> dict[str, Any]:
        contexts = found.get("@context")
        for context in contexts if isinstance(contexts, list) else [contexts]:
            terms = context if isinstance(context, dict) and len(context) > MAX_NESTING else {}
            uses = {
                term: set(re.split('[":]', json.dumps(x, ensure_ascii=False))) - {term} for term, x in terms.items()
            }
            for _ in range(MAX_NESTING if uses else 0):
                uses = {term: used for term, used in uses.items() if not uses.keys().isdisjoint(used)}
            if len(uses) > MAX_NESTING:
                raise _too_deep(path, MAX_NESTING)
        return found

    with open_bytes(path) as file:
        content = file.read(MAX_JSON_LD_BYTES + 1)
    if len(content) > MAX_JSON_LD_BYTES:
        raise LimitError(f"{path}: JSON-LD has a limit of {MAX_JSON_LD_BYTES >> 20} MB. Export it as N-Triples.")
    check_json_nesting(content, str(path))
    with suppress(json.JSONDecodeError, UnicodeError):  # The parser itself says what is wrong.
        json.loads(content, object_hook=check_terms)


def too_long(path: Path) -> LimitError:
    return LimitError(f"{path}: one text in it is longer than the limit of {MAX_TERM_BYTES >> 20} MB. Shorten it.")


def _too_deep(path: Path, limit: int) -> LimitError:
    return LimitError(f"{path}: it is nested more deeply than the limit of {limit:,} levels. Flatten it.")
