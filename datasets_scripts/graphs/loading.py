"""A `ConceptGraph` from any source, built once for each content and then memory-mapped from the cache."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock

from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import collecting, notify
from hopsense.core.places import cache_folder, digest, is_database, stamp
from hopsense.core.text import mask_passwords
from hopsense.core.writes import remove, remove_leftovers, replacing
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.downloads import fetch, find_local
from hopsense.datasets_scripts.graphs import formats
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.modeling.graph.concept_graph import FORMAT_VERSION, ConceptGraph
from hopsense.modeling.graph.stop_words import STOP_WORDS

RELATION_MODES = ("auto", "conceptnet", "keep")
PARTIAL_CONCEPTNET = "conceptnet/conceptnet-en-partial.tsv"

_READER_VERSION = 6  # Raise it when the same file would give another graph, so that cached graphs are rebuilt.
_ATTEMPTS = 3
_OF_RELEASE_0_1 = re.compile(r"[0-9a-f]{16}\.(safetensors|json|lock)|\..+\.\d+\.partial|\.tmp\w{6}")


def load_graph(source: str | Path, relations: str = "auto", *, cache: bool = True) -> ConceptGraph:
    """Read a source as a graph, without the credentials that it holds.

    A file `<source>.hopsense.yaml` beside the source corrects what is guessed about it.

    Args:
        source: A SQLite database, tables, RDF, GraphML, triples, a built graph, or `"conceptnet"`, which is
            ConceptNet 5.6.0 and is downloaded once.
        relations: For triples, `"conceptnet"` folds the relations into the GRF paper's 17 groups and drops the rest,
            `"keep"` leaves them as they are, and `"auto"` folds only a file that is an extract of ConceptNet.
        cache: Whether to keep the built graph in the cache, from which the next load of the same content opens it.

    Returns:
        The graph. Its `notices` say what was guessed or left out.

    Raises:
        SourceError: The source is malformed, or could be read in two ways.
        LimitError: The source is past a limit of size or nesting.

    Example:
        >>> graph = load_graph("shop.db")
        >>> head, relation, tail = next(graph.triples())
    """
    if relations not in RELATION_MODES:
        raise RequestError(f"relations must be one of {', '.join(RELATION_MODES)}, not {relations!r}.")
    shown = mask_passwords(str(source))
    if "://" in shown:
        raise FileNotFoundError(f"{shown}: a graph is read from a file, and never fetched. Download it first.")
    path = _find_conceptnet() if source == "conceptnet" else Path(source).expanduser()
    if not (path.is_file() or path.is_dir()) or source == "":
        raise FileNotFoundError(f'{shown}: no such file. Give a file or folder that holds a graph, or "conceptnet".')
    remove_leftovers()
    graph = _build(path, relations) if formats.is_built(path) else _current_graph(path, relations, cache)
    for notice in graph.notices:
        notify(notice)
    return graph


def _current_graph(path: Path, relations: str, cache: bool) -> ConceptGraph:
    """A graph enters the cache only if its source stood still from before it was hashed until after it was read."""
    for _ in range(_ATTEMPTS):
        before, version = stamp(formats.watched_files(path)), _version(path)
        with _cache_entry(path, version, relations) if cache else nullcontext() as entry:
            if entry:
                with suppress(FileNotFoundError, ValueError):  # A damaged copy is built again.
                    return ConceptGraph.load(entry)
            graph = _build(path, relations)
            is_unchanged = _version(path) == version and stamp(formats.watched_files(path)) == before
            if entry and is_unchanged:
                with replacing(entry, private=True) as partial:
                    graph.save(partial)
                return ConceptGraph.load(entry)
        if is_unchanged or is_database(path):  # A database is read as of one moment, however busy it is.
            return graph
    raise SourceError(f"{path}: it keeps changing while it is read. Try again when its writer has finished.")


@contextmanager
def _cache_entry(source: Path, version: str, variant: str) -> Iterator[Path]:
    """Lock a source's place in the cache, delete its other versions, and yield the path of this one's graph."""
    folder, slot = cache_folder("graphs"), digest(str(source.resolve()))
    with FileLock(folder / f"{slot}.lock", mode=0o600):
        is_new = not (note := folder / f"{slot}.source").exists()
        for path in sorted(folder.iterdir()):  # A source's note sorts after the files that it describes.
            is_outdated = path.name.startswith(f"{slot}-") and not path.name.startswith(f"{slot}-{version}-")
            is_orphan = is_new and (origin := source_of(path)) and not os.path.lexists(origin)
            if is_outdated or is_orphan or _OF_RELEASE_0_1.fullmatch(path.name):  # Those copies may hold credentials.
                remove(path)
        if is_new:
            with replacing(note, private=True) as partial:
                partial.write_bytes(os.fsencode(source.resolve()))
        yield folder / f"{slot}-{version}-{variant}.safetensors"


def source_of(entry: Path) -> Path | None:
    """The source that a file in the cache was built from."""
    with suppress(OSError):
        if re.match("[0-9a-f]{24}", entry.name):
            return Path(os.fsdecode(entry.with_name(f"{entry.name[:24]}.source").read_bytes()))
    return None


def _version(path: Path) -> str:
    """All that a source's graph depends on. Names count, since they choose the reader and give kinds their words."""
    hashes = list(map(formats.content_hash, formats.files_to_read(path)))
    content = [[file.name for file in formats.listing(path)], hashes]
    corrections = Corrections.beside(path).entries
    return digest([path.name, content, corrections, FORMAT_VERSION, _READER_VERSION, sorted(STOP_WORDS)])


def _build(path: Path, relations: str) -> ConceptGraph:
    with collecting() as notices:
        corrections = Corrections.beside(path)
        graph = corrections.applied_to(formats.read_source(path, relations, corrections))
        if not graph.num_edges:
            notify(f"{path}: the graph has no facts, and {graph.num_concepts:,} nodes")
    # Notices travel with the graph, to people who should not learn the source's folder.
    notices = [notice.replace(str(path), path.name) if path.name else notice for notice in notices]
    return graph.with_notices(list(dict.fromkeys([*graph.notices, *notices]))) if notices else graph


def _find_conceptnet() -> Path:
    if not find_local(sources.CONCEPTNET.name) and (partial := find_local(PARTIAL_CONCEPTNET)):
        notify(f"Using {partial.name}, which is only a part of ConceptNet, in place of the 5.6.0 dump")
        return partial
    return fetch(sources.CONCEPTNET)
