"""Checks on an XML file, made before any parser may expand its entities."""

import re
from pathlib import Path
from typing import Any
from xml.parsers import expat

from hopsense.datasets_scripts.files.text import open_bytes

_LONGEST_ENTITY = 1000


class _RootFoundError(Exception):
    pass


def root_element(path: Path, *, allow_entities: bool = True) -> str:
    """The root's name, with no prefix. An entity may only abbreviate a short text, as those of OWL files do."""
    lengths: dict[str, int] = {}

    def declare(name: str, is_parameter: bool, value: str | None, *_: Any) -> None:
        inner = re.findall(r"&([^;&]+);", value or "")
        lengths[name] = len(value or "") + sum(lengths.get(other, 0) for other in inner)
        if value is None or is_parameter or not allow_entities or lengths[name] > _LONGEST_ENTITY:
            cause = "names another file, which is never fetched" if value is None else "is not expanded"
            raise ValueError(
                f"{path}, line {parser.CurrentLineNumber}: the XML entity {name!r} {cause}. "
                "Write its text in its place, and remove the declaration."
            )

    def start(name: str, _: Any) -> None:
        raise _RootFoundError(name)

    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.StartElementHandler = declare, start
    try:
        with open_bytes(path) as file:
            parser.ParseFile(file)
    except _RootFoundError as found:
        return str(found).rpartition(":")[2]
    except (expat.ExpatError, LookupError) as error:
        raise damaged(path, error) from None
    return ""


def check_whole(path: Path) -> None:
    """The parser of RDF/XML takes a file that was cut short for a whole one."""
    with open_bytes(path) as file:
        try:
            expat.ParserCreate().ParseFile(file)
        except expat.ExpatError as error:
            raise damaged(path, error) from None


def damaged(path: Path, error: Exception) -> ValueError:
    return ValueError(f"{path}: the XML is damaged or cut short ({error}). Export it again.")
