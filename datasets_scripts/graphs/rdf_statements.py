"""Files of RDF as numbered statements. Nothing that a file names is fetched."""

import codecs
import os
import re
import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse
from tqdm.auto import tqdm

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.limits import check_json_ld, check_turtle, too_long
from hopsense.modeling.graph.graph_builder import check_size

RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OWL, XSD = "http://www.w3.org/2002/07/owl#", "http://www.w3.org/2001/XMLSchema#"

_PROGRESS_STEP = 20_000


def last_segment(iri: str) -> str:
    """The last part of an IRI. A fragment such as `#this` names nothing, so the part before it is taken."""
    path = re.sub(r"#(this|me|i|id|it)$", "", iri).rstrip("/#")
    return unquote(re.split(r"[/#]" if "/" in path else r"[:#]", path)[-1]) or iri


def reach(neighbours: Mapping[int, Iterable[int]], starts: Iterable[int]) -> set[int]:
    """These terms, and all that any number of steps leads to from them."""
    found, new = set[int](), set(starts)
    while new:
        found |= new
        new = {other for term in new for other in neighbours.get(term, ())} - found
    return found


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


class Statements:
    """Triples as numbers. A resource is its place in `resources`, and a literal is the complement of its own."""

    def __init__(self) -> None:
        self.resources: dict[str, int] = {}  # by IRI; a blank node's key begins with "_:"
        self.literals: dict[tuple[str, str], int] = {}  # by text, and datatype or "@" and language
        self.pairs: defaultdict[str, array] = defaultdict(lambda: array("i"))  # subjects and objects, by predicate
        self._count = 0

    def literal(self, text: str, tag: str) -> int:
        return ~self.literals.setdefault((text, sys.intern(tag)), len(self.literals))

    def read(self, path: Path, syntax: RdfFormat) -> int:
        """Add a file. Return the number of statements that have a triple as a term."""
        resources, blank, skipped = self.resources, f"_:{len(self.resources)} ", 0
        for subject, predicate, term, _ in _parse(path, syntax):
            ends = []
            for end in subject, term:
                if isinstance(end, NamedNode):
                    ends.append(resources.setdefault(end.value, len(resources)))
                elif isinstance(end, Literal):
                    tag = f"@{end.language.lower()}" if end.language else end.datatype.value
                    ends.append(self.literal(end.value, tag))
                elif isinstance(end, BlankNode):
                    ends.append(resources.setdefault(blank + end.value, len(resources)))
            if len(ends) < 2:
                skipped += 1
                continue
            self.pairs[predicate.value].extend(ends)
            self._count += 1
            check_size(self._count)
        return skipped
