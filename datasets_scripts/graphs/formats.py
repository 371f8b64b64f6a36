"""Telling what a file or a folder holds, and handing it to its reader."""

import re
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import RdfFormat

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import notify
from hopsense.core.places import database_logs, file_sha256, is_database
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.tables import Table as FileTable
from hopsense.datasets_scripts.files.tables import whole_tables
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs import conceptnet, property_graphs, sqlite, triples
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.headers import lacks_header
from hopsense.datasets_scripts.graphs.limits import check_xml
from hopsense.datasets_scripts.graphs.rdf import add_rdf
from hopsense.datasets_scripts.graphs.relational import add_tables
from hopsense.datasets_scripts.graphs.schema import Table
from hopsense.datasets_scripts.graphs.screening import without_credentials
from hopsense.datasets_scripts.graphs.totals import without_totals, without_units
from hopsense.modeling.graph.concept_graph import ConceptGraph
from hopsense.modeling.graph.graph_builder import GraphBuilder
from hopsense.modeling.graph.stop_words import STOP_WORDS

_SYNTAXES = {
    **dict.fromkeys((".ttl", ".turtle", ".n3"), RdfFormat.TURTLE),
    **dict.fromkeys((".nt", ".ntriples"), RdfFormat.N_TRIPLES),
    **dict.fromkeys((".nq", ".nquads"), RdfFormat.N_QUADS),
    **dict.fromkeys((".jsonld", ".json-ld"), RdfFormat.JSON_LD),
    **dict.fromkeys((".rdf", ".owl", ".rdfs"), RdfFormat.RDF_XML),
    ".trig": RdfFormat.TRIG,
}
_TABLES = (".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".parquet", ".xlsx", ".xlsm", ".xls", ".ods")
_DATABASES = (".db", ".sqlite", ".sqlite3", ".db3")
_PAPERS = re.compile(r"[.~].*|(readme|licen[cs]e|notice|copying|changelog)\b.*|__\w+|.*\.(md|ya?ml)|thumbs\.db", re.I)
_COMMENTS = rb"(?:\s|#[^\n]*\n)*+"
_TURTLE = re.compile(_COMMENTS + rb"@?(prefix\s+[\w.-]*:|base)\s*<", re.I)
_STATEMENT = re.compile(_COMMENTS + rb"(<[^\s<>]+:[^\s<>]*>|_:\S+) +<[^\s<>]+> +[^\n]*\.[ \r]*(\n|$)")
_JSON_LD = re.compile(rb'[\s\[]*\{(.*"@(context|graph)"|(?=.*"@id").*"https?://[^"]*")\s*:', re.DOTALL)
_XML = re.compile(rb"\s*<(\?xml|!--|!DOCTYPE|graphml|rdf:RDF|gexf)")
_DUCKDB = "a DuckDB database, which `ask` can query. For a graph, export its tables to a folder, as CSV or Parquet"
_UNSUPPORTED = {
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0|  \0)": "an archive. Unpack it",
    rb"\s*<(?i:!doctype html|html)": "a web page. Download the raw file instead",
    rb"version https://git-lfs": "a Git LFS pointer. Run `git lfs pull` to get the file itself",
    rb".{8}DUCK.\0\0": _DUCKDB,
    rb"(\s|--[^\n]*\n|/\*.*?\*/;?)*+((CREATE|DROP) TABLE |BEGIN TRANSACTION;|PRAGMA \w+ ?=|SET \w+ =)": (
        "a SQL script. Run it first, as in `sqlite3 data.db < script.sql`"
    ),
    rb"(\s|//[^\n]*\n)*+(CREATE|MERGE) \(": "a Cypher script. Export the database as GraphML or CSV",
    rb'\s*\{\s*"(directed|nodes)"\s*:\s*(true|false|\[)': "node-link JSON. Export it as GraphML",
    rb"\s*(strict )?(di)?graph\s*[\w\"]*\s*[\[{]": "a DOT or GML file. Export it as GraphML",
}
_GRAPHML, _SQLITE, _DUMP, _TABLE = "GraphML", "SQLite", "ConceptNet's dump", "a table"


def listing(source: Path) -> list[Path]:
    """A file itself, or what a folder holds besides hidden files and papers such as a README."""
    return sorted(x for x in source.iterdir() if not _PAPERS.fullmatch(x.name)) if source.is_dir() else [source]


def files_to_read(source: Path) -> list[Path]:
    return [x for x in listing(source) if x == source or (x.is_file() and _suffix(x) in (*_SYNTAXES, *_TABLES))]


def watched_files(source: Path) -> list[Path]:
    """The files whose change may change a source's graph. Some need not exist."""
    return [*files_to_read(source), *database_logs(source), Corrections.path_beside(source)]


def content_hash(path: Path) -> str:
    """The SHA-256 of a file, or of a database's schema and committed rows, which are read through its driver."""
    return sqlite.hash_rows(path) if is_database(path) else file_sha256(path)


def is_built(path: Path) -> bool:
    if path.is_dir() or is_database(path):
        return False
    if path.suffix.lower() in (".duckdb", ".ddb"):  # It is refused unopened, since this process may hold locks on it.
        raise SourceError(f"{path}: this is {_DUCKDB}.")
    with path.open("rb") as file:
        return path.suffix == ".safetensors" or file.read(10)[4:] == b'\0\0\0\0{"'


def read_source(path: Path, relations: str, corrections: Corrections) -> ConceptGraph:
    """The graph of a file or a folder, without credentials."""
    if is_built(path):
        return without_credentials(ConceptGraph.load(path), corrections, path)
    formats, builder = {file: _format(file) for file in _checked_files(path)}, GraphBuilder()
    if formats == {path: _DUMP}:
        return _conceptnet(conceptnet.read_dump(path), path, relations, sources.CONCEPTNET_CREDIT)
    if set(formats.values()) == {_TABLE} and _are_triples(list(formats), corrections):
        return without_credentials(_read_triples(path, list(formats), relations), corrections, path)
    if relations == "conceptnet":
        raise RequestError(f"{path}: only triples can be read as ConceptNet's relations, and this is another graph.")

    if formats == {path: _SQLITE}:
        add_tables(builder, sqlite.read_sqlite(path), corrections)
    elif formats == {path: _GRAPHML}:
        property_graphs.add_elements(builder, property_graphs.read_graphml(path), corrections, path)
    elif set(formats.values()) == {_TABLE}:
        found = [table for file in formats for table in whole_tables(file)]
        if not any(table.rows for table in found):
            raise SourceError(f"{path}: expected rows below a header, found {'only a header' if found else 'nothing'}.")
        if property_graphs.are_nodes_and_edges(found):
            property_graphs.add_elements(builder, property_graphs.read_node_and_edge_tables(found), corrections, path)
        else:
            add_tables(builder, list(_tables(found)), corrections)
    elif len(rdf := {file: x for file, x in formats.items() if isinstance(x, RdfFormat)}) == len(formats):
        add_rdf(builder, rdf, corrections)
        return without_credentials(ConceptGraph(*builder.build()), corrections, path)
    else:
        kinds = {x.name if isinstance(x, RdfFormat) else x: file.name for file, x in formats.items()}
        listed = ", ".join(f"{name} is {what}" for what, name in kinds.items())
        raise SourceError(f"{path}: a folder holds either tables or RDF, but {listed}. Name one file, or part them.")
    return ConceptGraph(*builder.build())


def plain_tables(path: Path, corrections: Corrections) -> list[Table] | None:
    """The tables of text files or a workbook. None if the source is anything else, such as triples."""
    if (
        is_built(path)
        or set(map(_format, files := _checked_files(path))) != {_TABLE}
        or _are_triples(files, corrections)
    ):
        return None
    found = [table for file in files for table in whole_tables(file)]
    is_plain = any(table.rows for table in found) and not property_graphs.are_nodes_and_edges(found)
    return list(_tables(found)) if is_plain else None


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _checked_files(source: Path) -> list[Path]:
    files = files_to_read(source)
    others = [entry.name + "/" * entry.is_dir() for entry in listing(source) if entry not in files]
    if not files:
        hint = f" Name a file in it, such as {others[0]}." if others else ""
        raise SourceError(f"{source}: the folder holds no tables (such as .csv) and no RDF (such as .ttl).{hint}")
    if left_out := ", ".join(others):
        notify(f"{source}: only the tables and RDF directly in a folder are read, so {left_out:.200} is left out")
    return files


def _format(path: Path) -> RdfFormat | str:
    """By its content where that tells, and otherwise by its name."""
    if is_database(path):
        return _SQLITE
    with open_bytes(path) as file:
        start = file.read(1 << 16).removeprefix(b"\xef\xbb\xbf")
    suffix = _suffix(path)
    if start.startswith(sqlite.MAGIC):
        return _SQLITE
    if start.startswith(b"/a/["):
        return _DUMP
    for pattern, what in _UNSUPPORTED.items():
        if re.match(pattern, start, re.DOTALL):
            raise SourceError(f"{path}: this is {what}.")
    if suffix == ".zip":
        raise SourceError(f"{path}: this is an archive. Unpack it, and name the folder.")
    if suffix in _DATABASES:
        cause = "is encrypted, damaged or another program's" if start else "is empty"
        raise SourceError(f"{path}: expected a SQLite database, but the file {cause}. Save it as a plain SQLite file.")
    if _TURTLE.match(start):
        return RdfFormat.TRIG if suffix == ".trig" else RdfFormat.TURTLE
    if _STATEMENT.match(start) and _SYNTAXES.get(suffix) in (None, RdfFormat.RDF_XML):
        return RdfFormat.N_QUADS
    if _XML.match(start) or suffix in (".graphml", ".xml") or _SYNTAXES.get(suffix) == RdfFormat.RDF_XML:
        root = check_xml(path)
        if root == "graphml":
            return _GRAPHML
        if root == "Ontology" or (root != "RDF" and b"22-rdf-syntax-ns#" not in start):
            raise SourceError(f"{path}: this XML begins with <{root}>. Export it as GraphML, RDF/XML or Turtle.")
        return RdfFormat.RDF_XML
    if suffix not in _SYNTAXES and _JSON_LD.match(start):
        return RdfFormat.JSON_LD
    return _SYNTAXES.get(suffix, _TABLE)


def _are_triples(files: list[Path], corrections: Corrections) -> bool:
    if stated := corrections.take("read as", ""):
        return corrections.choose(stated, ("table", "triples"), "a way to read a file") == "triples"
    if "tables" in corrections.entries:
        return False
    if len(files) > 1:
        return all(map(triples.holds_triples, files))
    [path] = files
    found = triples.holds_triples(path)
    if found is not False and _suffix(path).startswith((".xls", ".ods")) and len(list(whole_tables(path))) > 1:
        return bool(triples.plain_header(path))
    if found is None and not any(property_graphs.is_marked(table.columns) for table in whole_tables(path)):
        raise SourceError(
            f"{path}: cannot tell whether the first row is a fact or a header. "
            f"For triples, add the header head, relation, tail. {triples.as_table(path)}."
        )
    return bool(found)


def _tables(found: list[FileTable]) -> Iterator[Table]:
    places: dict[str, str] = {}
    for table in found:
        if (other := places.setdefault(table.name, table.where)) != table.where:
            raise SourceError(f"{table.where}: {other} is also a table {table.name!r}. Remove or rename one.")
        if lacks_header(table.columns, table.rows):
            raise SourceError(f"{table.where}: expected a header, found a row like the others. Add a header.")
        rows, declared = without_totals(without_units(table)), dict(zip(table.columns, table.types, strict=True))
        hints = {"declared": declared, "delimiter": table.delimiter}
        yield Table.from_rows(table.name, table.where, table.columns, rows, **hints)


def _read_triples(path: Path, files: list[Path], relations: str) -> ConceptGraph:
    read, counts = triples.open_triples(files, path)
    if not counts:
        raise SourceError(f"{path}: expected rows of head, relation and tail, found only a header.")
    if relations == "keep" or (relations == "auto" and not conceptnet.is_extract(counts, read())):
        return ConceptGraph.from_triples(read())
    foreign = {name: n for name, n in counts.most_common() if not conceptnet.is_conceptnet_relation(name)}
    if len(foreign) == len(counts):
        raise SourceError(f'{path}: none of its relations is ConceptNet\'s. Load it with relations="keep".')
    if foreign:
        notify(f"{path}: dropped {sum(foreign.values())} edges of unknown relations ({', '.join(list(foreign)[:5])})")
    credit = f"{path.name}, taken to be an extract of {sources.CONCEPTNET_CREDIT}"
    return _conceptnet(read(), path, relations, credit)


def _conceptnet(facts: Iterator[conceptnet.Triple], path: Path, relations: str, credit: str) -> ConceptGraph:
    groups = None
    if relations != "keep":
        facts, groups = conceptnet.fold(facts, STOP_WORDS), list(conceptnet.GROUPS)
        folded = "ConceptNet relations are folded into the paper's 17 groups, and others dropped"
        notify(f'{path}: {folded} (relations="keep" keeps them)')
    license = sources.CONCEPTNET.license
    return ConceptGraph.from_triples(facts, relations=groups, kind="conceptnet", credit=credit, license=license)
