"""Telling what a file or a folder holds, and handing it to its reader."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from pyoxigraph import RdfFormat

from hopsense.core.places import file_sha256
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.tables import whole_tables
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs import conceptnet, property_graphs, sqlite, triples
from hopsense.datasets_scripts.graphs.draft import Draft
from hopsense.datasets_scripts.graphs.headers import is_figure, lacks_header
from hopsense.datasets_scripts.graphs.rdf import add_rdf
from hopsense.datasets_scripts.graphs.relational import add_tables
from hopsense.datasets_scripts.graphs.schema import Table
from hopsense.datasets_scripts.graphs.xml_files import check_whole, root_element
from hopsense.modeling.graph.concept_graph import ConceptGraph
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
_PAPERS = re.compile(r"[.~].*|(readme|licen[cs]e|notice|copying|changelog)\b.*|.*\.(md|ya?ml)|thumbs\.db", re.I)
_COMMENTS = rb"(?:\s|#[^\n]*\n)*+"
_TURTLE = re.compile(_COMMENTS + rb"@?(prefix\s+[\w.-]*:|base)\s*<", re.I)
_STATEMENT = re.compile(_COMMENTS + rb"(<[^\s<>]+:[^\s<>]*>|_:\S+) +<[^\s<>]+> +[^\n]*\.[ \r]*(\n|$)")
_JSON_LD = re.compile(rb'[\s\[]*\{(.*"@(context|graph)"|(?=.*"@id").*"https?://[^"]*")\s*:', re.DOTALL)
_XML = re.compile(rb"\s*<(\?xml|!--|!DOCTYPE|graphml|rdf:RDF|gexf)")
_UNSUPPORTED = {
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0|  \0)": "an archive. Unpack it",
    rb"\s*<(?i:!doctype html|html)": "a web page. Download the raw file instead",
    rb"version https://git-lfs": "a Git LFS pointer. Run `git lfs pull` to get the file itself",
    rb".{8}DUCK.\0\0": "a DuckDB database. Export its tables to a folder, as CSV or Parquet",
    rb"(\s|--[^\n]*\n|/\*.*?\*/;?)*+((CREATE|DROP) TABLE |BEGIN TRANSACTION;|PRAGMA \w+ ?=|SET \w+ =)": (
        "a SQL script. Run it first, as in `sqlite3 data.db < script.sql`"
    ),
    rb"(\s|//[^\n]*\n)*+(CREATE|MERGE) \(": "a Cypher script. Export the database as GraphML or CSV",
    rb'\s*\{\s*"(directed|nodes)"\s*:\s*(true|false|\[)': "node-link JSON. Export it as GraphML",
    rb"\s*(strict )?(di)?graph\s*[\w\"]*\s*[\[{]": "a DOT or GML file. Export it as GraphML",
}
_GRAPHML, _SQLITE, _DUMP, _TABLE = "GraphML", "SQLite", "ConceptNet's dump", "a table"


def source_contents(path: Path) -> list[str]:
    """All that a source's graph depends on. Names count, since they choose the reader and give kinds their words."""
    if path.is_dir():
        return [f"{file.name} {_is_read(file) and file_sha256(file)}" for file in _listing(path)] + [path.name]
    return [f"{file.name} {file_sha256(file)}" for file in (path, sqlite.log_of(path)) if file.exists()]


def read_source(path: Path, relations: str, draft: Draft) -> ConceptGraph:
    files = _folder_files(path, draft) if path.is_dir() else [path]
    formats = {file: _format(file) for file in files}
    if formats == {path: _DUMP}:
        return _conceptnet(conceptnet.read_dump(path), path, relations, sources.CONCEPTNET_CREDIT, draft)
    if set(formats.values()) == {_TABLE} and _are_triples(files, draft):
        return _read_triples(path, files, relations, draft)
    if relations == "conceptnet":
        raise ValueError(f"{path}: only triples can be read as ConceptNet's relations, and this is a graph of its own.")

    if formats == {path: _SQLITE}:
        add_tables(draft, sqlite.read_sqlite(path))
    elif formats == {path: _GRAPHML}:
        property_graphs.add_elements(draft, property_graphs.read_graphml(path), path)
    elif set(formats.values()) == {_TABLE}:
        _read_tables(path, files, draft)
    elif len(rdf := {file: x for file, x in formats.items() if isinstance(x, RdfFormat)}) == len(files):
        add_rdf(draft, rdf)
    else:
        found = {x.name if isinstance(x, RdfFormat) else x: file.name for file, x in formats.items()}
        listed = ", ".join(f"{name} is {what}" for what, name in found.items())
        raise ValueError(f"{path}: a folder holds either tables or RDF, but {listed}. Name one file, or part them.")
    return ConceptGraph(*draft.build())


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _is_read(path: Path) -> bool:
    return _suffix(path) in (*_SYNTAXES, *_TABLES)


def _listing(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.is_file() and not _PAPERS.fullmatch(file.name))


def _folder_files(folder: Path, draft: Draft) -> list[Path]:
    files = list(filter(_is_read, _listing(folder)))
    others = [file.name for file in _listing(folder) if not _is_read(file)]
    if not files:
        hint = f"Name a file in it, such as {others[0]}" if others else "Folders inside it are not searched"
        raise ValueError(f"{folder}: the folder holds no tables (such as .csv) and no RDF (such as .ttl). {hint}.")
    if others:
        draft.tell(folder, f"only tables and RDF are read from a folder, so {', '.join(others):.200} is left out")
    return files


def _format(path: Path) -> RdfFormat | str:
    """By its content where that tells, and otherwise by its name."""
    with open_bytes(path) as file:
        start = file.read(1 << 16).removeprefix(b"\xef\xbb\xbf")
    suffix = _suffix(path)
    if start.startswith(sqlite.MAGIC):
        return _SQLITE
    if start.startswith(b"/a/["):
        return _DUMP
    for pattern, what in _UNSUPPORTED.items():
        if re.match(pattern, start, re.DOTALL):
            raise ValueError(f"{path}: this is {what}.")
    if suffix == ".zip":
        raise ValueError(f"{path}: this is an archive. Unpack it, and name the folder.")
    if suffix in _DATABASES:
        cause = "is encrypted, damaged or another program's" if start else "is empty"
        raise ValueError(f"{path}: expected a SQLite database, but the file {cause}. Save it as a plain SQLite file.")
    if _TURTLE.match(start):
        return RdfFormat.TRIG if suffix == ".trig" else RdfFormat.TURTLE
    if _STATEMENT.match(start) and _SYNTAXES.get(suffix) in (None, RdfFormat.RDF_XML):
        return RdfFormat.N_QUADS
    if _XML.match(start) or suffix in (".graphml", ".xml") or _SYNTAXES.get(suffix) == RdfFormat.RDF_XML:
        root = root_element(path)
        if root == "graphml":
            return _GRAPHML
        if root == "Ontology" or (root != "RDF" and b"22-rdf-syntax-ns#" not in start):
            raise ValueError(f"{path}: this XML begins with <{root}>. Export it as GraphML, RDF/XML or Turtle.")
        check_whole(path)
        return RdfFormat.RDF_XML
    if suffix not in _SYNTAXES and _JSON_LD.match(start):
        return RdfFormat.JSON_LD
    return _SYNTAXES.get(suffix, _TABLE)


def _are_triples(files: list[Path], draft: Draft) -> bool:
    if stated := draft.corrections.take("read as", ""):
        return draft.corrections.choose(stated, ("table", "triples"), "a way to read a file") == "triples"
    if "tables" in draft.corrections.entries:
        return False
    if len(files) > 1:
        return all(map(triples.holds_triples, files))
    [path] = files
    found = triples.holds_triples(path)
    if found is not False and _suffix(path).startswith((".xls", ".ods")) and len(list(whole_tables(path))) > 1:
        return triples.has_plain_header(path)
    if found is None and not any(property_graphs.is_marked(table.columns) for table in whole_tables(path)):
        raise triples.undecided(path)
    return bool(found)


def _read_tables(path: Path, files: list[Path], draft: Draft) -> None:
    found = [table for file in files for table in whole_tables(file)]
    if not any(table.rows for table in found):
        raise ValueError(f"{path}: expected rows below a header, found {'only a header' if found else 'nothing'}.")
    if property_graphs.are_nodes_and_edges(found):
        return property_graphs.add_elements(draft, property_graphs.read_node_and_edge_tables(found), path)
    places: dict[str, str] = {}
    for table in found:
        if places.setdefault(table.name, table.where) != table.where:
            raise ValueError(
                f"{table.where}: {places[table.name]} is also a table {table.name!r}. Remove or rename one."
            )
        if lacks_header(table.columns, table.rows):
            raise ValueError(f"{table.where}: expected a header, found {', '.join(table.columns):.80}. Add one.")
        if table.rows and _is_total(table.rows[-1]):
            draft.tell(
                table.where,
                f"the last row is taken as a total, and left out ({', '.join(filter(None, table.rows.pop())):.80})",
            )
    return add_tables(draft, [Table.from_rows(table.name, table.where, table.columns, table.rows) for table in found])


def _is_total(row: list[str]) -> bool:
    title, *sums = filter(None, row)
    return bool(re.fullmatch(r"(?i)(grand )?(totals?|sum):?", title)) and all(map(is_figure, sums))


def _read_triples(path: Path, files: list[Path], relations: str, draft: Draft) -> ConceptGraph:
    opened = [triples.open_triples(file, draft) for file in files]
    counts = sum((counts for _, counts in opened), Counter[str]())

    def read() -> Iterator[conceptnet.Triple]:
        return chain.from_iterable(stream() for stream, _ in opened)

    if not counts:
        raise ValueError(f"{path}: expected rows of head, relation and tail, found only a header.")
    if relations == "keep" or (relations == "auto" and not conceptnet.is_extract(counts, read())):
        return ConceptGraph.from_triples(_without_loops(read(), path, draft))
    foreign = {name: n for name, n in counts.most_common() if not conceptnet.is_conceptnet_relation(name)}
    if len(foreign) == len(counts):
        raise ValueError(f'{path}: none of its relations is ConceptNet\'s. Load it with relations="keep".')
    if foreign:
        draft.tell(path, f"dropped {sum(foreign.values())} edges of unknown relations ({', '.join(list(foreign)[:5])})")
    credit = f"{path.name}, taken to be an extract of {sources.CONCEPTNET_CREDIT}"
    return _conceptnet(read(), path, relations, credit, draft)


def _without_loops(facts: Iterator[conceptnet.Triple], path: Path, draft: Draft) -> Iterator[conceptnet.Triple]:
    count, example = 0, ""
    for fact in facts:
        if fact[0] != fact[2]:
            yield fact
        else:
            count, example = count + 1, example or ", ".join(fact)
    if count:
        draft.tell(path, f"left out {count:,} fact{'s' * (count > 1)} whose head is its tail (such as {example:.100})")


def _conceptnet(
    facts: Iterator[conceptnet.Triple], path: Path, relations: str, credit: str, draft: Draft
) -> ConceptGraph:
    groups = None
    if relations != "keep":
        facts, groups = conceptnet.fold(facts, STOP_WORDS), list(conceptnet.GROUPS)
        folded = "ConceptNet relations are folded into the paper's 17 groups, and others dropped"
        draft.tell(path, f'{folded} (relations="keep" keeps them)')
    license = sources.CONCEPTNET.license
    return ConceptGraph.from_triples(facts, relations=groups, kind="conceptnet", credit=credit, license=license)
