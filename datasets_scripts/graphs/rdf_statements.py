"""Files of RDF as pairs of a subject and an object, by predicate. Nothing that a file names is fetched."""

import codecs
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from pyoxigraph import BlankNode, NamedNode, Quad, RdfFormat, Triple, parse
from tqdm.auto import tqdm

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.limits import check_json_ld, check_turtle, too_long
from hopsense.modeling.graph.graph_builder import check_size

RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OWL, XSD = "http://www.w3.org/2002/07/owl#", "http://www.w3.org/2001/XMLSchema#"

_PROGRESS_STEP = 20_000


class Literal(NamedTuple):
    text: str
    tag: str = ""  # the datatype's IRI, or "@" and the language


Term = str | Literal  # A resource is its IRI. A blank node is "_:" and its number, in the order of the files.
Statements = dict[str, set[tuple[str, Any]]]  # for each predicate, its subjects with their terms


def read_statements(files: dict[Path, RdfFormat]) -> Statements:
    statements: Statements = defaultdict(set)
    known, blanks, count = dict[Any, Any](), dict[tuple[Path, str], str](), 0

    def shared(term: Term) -> Any:  # Equal terms are one object, to save memory.
        return known.setdefault(term, term)

    def term_of(end: Any, path: Path) -> Any:
        if isinstance(end, NamedNode):
            return shared(end.value)
        if isinstance(end, BlankNode):
            return blanks.setdefault((path, end.value), f"_:{len(blanks):09}")
        return shared(Literal(end.value, shared(f"@{end.language.lower()}" if end.language else end.datatype.value)))

    for path, syntax in files.items():
        skipped = 0
        for subject, predicate, end, _ in _parse(path, syntax):
            if isinstance(subject, Triple) or isinstance(end, Triple):
                skipped += 1
            else:
                statements[predicate.value].add((term_of(subject, path), term_of(end, path)))
                check_size(count := count + 1)
        if skipped:
            notify(f"{path}: statements about other statements are left out ({skipped:,})")
    return dict(statements)


def is_blank(term: Term) -> bool:
    return isinstance(term, str) and term.startswith("_:")


def links(statements: Statements, predicate: str) -> set[tuple[str, str]]:
    """A predicate's statements whose object is a resource."""
    return {pair for pair in statements.get(predicate, ()) if isinstance(pair[1], str)}


def both_ways(pairs: set[tuple[str, str]]) -> set[tuple[str, str]]:
    return pairs | {(b, a) for a, b in pairs}


def by_subject(pairs: Iterable[tuple[str, Any]]) -> dict[str, list[Any]]:
    objects = defaultdict(list)
    for subject, term in pairs:
        objects[subject].append(term)
    return dict(objects)


def reach(neighbours: Mapping[str, Iterable[Any]], starts: Iterable[Any]) -> set[Any]:
    """These terms, and all that any number of steps leads to from them."""
    found, new = set[Any](), set(starts)
    while new:
        found |= new
        new = {other for term in new for other in neighbours.get(term, ())} - found
    return found


def last_segment(iri: str) -> str:
    """The last part of an IRI. A fragment such as `#this` names nothing, so the part before it is taken."""
    path = re.sub(r"#(this|me|i|id|it)$", "", iri).rstrip("/#")
    return unquote(re.split(r"[/#]" if "/" in path else r"[:#]", path)[-1]) or iri


def _parse(path: Path, syntax: RdfFormat) -> Iterator[Quad]:
    check_json_ld(path) if syntax == RdfFormat.JSON_LD else check_turtle(path)
    size = path.stat().st_size
    with open_bytes(path) as file, tqdm(desc=path.name, total=size, unit="B", unit_scale=True, delay=1) as progress:
        if file.peek(3).startswith(codecs.BOM_UTF8):
            file.read(3)
        elif b"\0" in file.peek(4)[:4]:
            raise SourceError(f"{path}: RDF is read as UTF-8, and this is UTF-16 or not text. Save it as UTF-8.")
        try:
            # Lenient about the spelling of IRIs and language tags, which published data often gets wrong.
            for count, quad in enumerate(parse(file, syntax, base_iri=f"file:///{quote(path.name)}", lenient=True)):
                yield quad
                if count % _PROGRESS_STEP == 0:
                    progress.update(os.lseek(file.fileno(), 0, os.SEEK_CUR) - progress.n)
        except MemoryError as error:
            raise (too_long(path) if "buffer" in str(error) else error) from None
        except SyntaxError as error:
            if "remote context" in error.msg:
                raise SourceError(
                    f"{path}: its @context is an address, and none is ever fetched. Paste the context in its place; "
                    'for schema.org, "@context": {"@vocab": "https://schema.org/"} will do.'
                ) from None
            remedy = "Save it as UTF-8" if "UTF-8" in error.msg.upper() else "Correct it, or export it again"
            problem = re.sub('".*"', '"..."', error.msg)  # A text that it quotes has not been screened for credentials.
            raise SourceError(f"{path}: not valid {syntax.name} ({problem:.300}). {remedy}.") from None
        progress.update(size - progress.n)
