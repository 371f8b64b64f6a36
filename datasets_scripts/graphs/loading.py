"""A `ConceptGraph` from any source, built once for each content and then memory-mapped from the cache."""

import hashlib
import json
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from hopsense.core.notices import warn_once
from hopsense.core.places import cache_dir
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.downloads import fetch, find_local
from hopsense.datasets_scripts.graphs.corrections import Corrections
from hopsense.datasets_scripts.graphs.draft import Draft
from hopsense.datasets_scripts.graphs.formats import read_source, source_contents
from hopsense.modeling.graph.concept_graph import FORMAT_VERSION, ConceptGraph
from hopsense.modeling.graph.stop_words import STOP_WORDS

logger = logging.getLogger(__name__)

RELATION_MODES = ("auto", "conceptnet", "keep")
PARTIAL_CONCEPTNET = "conceptnet/conceptnet-en-partial.tsv"

_READER_VERSION = 3  # raise it when the same file would give another graph, so that cached graphs are rebuilt


def load_graph(source: str | Path, relations: str = "auto") -> ConceptGraph:
    """Load a database, tables, RDF, GraphML, triples, a built graph, or `"conceptnet"` (5.6.0, downloaded once).

    A file `<source>.hopsense.yaml` beside the source corrects what is guessed about it.

    `relations` is for triples. `"conceptnet"` folds them into the GRF paper's 17 groups and drops the rest. `"keep"`
    leaves them as they are. `"auto"` folds a file that is an extract of ConceptNet.
    """
    if relations not in RELATION_MODES:
        raise ValueError(f"relations must be one of {', '.join(RELATION_MODES)}, not {relations!r}.")
    if "://" in str(source):
        raise FileNotFoundError(f"{source}: a graph is read from a file, and never fetched. Download it first.")
    path = _find_conceptnet() if source == "conceptnet" else Path(source).expanduser()
    if not path.exists() or source == "":
        raise FileNotFoundError(f'{source}: no such file. Give a file or folder that holds a graph, or "conceptnet".')
    corrections = Corrections.beside(path)
    if path.is_file() and _is_built(path):
        return corrections.applied_to(ConceptGraph.load(path))

    reader = [FORMAT_VERSION, _READER_VERSION, sorted(STOP_WORDS)]
    recipe = [source_contents(path), corrections.entries, relations, reader]
    cached = cache_dir() / "graphs" / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}.safetensors"
    cached.parent.mkdir(parents=True, exist_ok=True)
    shown: list[str] = []
    with FileLock(cached.with_suffix(".lock")):
        if not (cached.is_file() and cached.with_suffix(".json").is_file()):
            draft = Draft(corrections)
            with _overhearing(shown):
                _build(path, relations, draft).save(cached)
            shown = [_without_folder(notice, path) for notice in shown]
            notices = [*shown, *(_without_folder(notice, path) for notice in draft.notices)]
            with replacing(cached.with_suffix(".json")) as partial:
                partial.write_text(json.dumps(list(dict.fromkeys(notices))))
    for notice in json.loads(cached.with_suffix(".json").read_bytes()):
        if notice not in shown:
            logger.warning("%s", notice)
    return ConceptGraph.load(cached)


def _build(path: Path, relations: str, draft: Draft) -> ConceptGraph:
    graph = draft.corrections.applied_to(read_source(path, relations, draft))
    if draft.guesses:
        draft.tell(path, f"guessed that {'; '.join(draft.guesses)}. {draft.corrections.path.name} can correct this")
    if not graph.num_edges:
        draft.tell(path, f"the graph has no facts, and {graph.num_concepts:,} nodes")
    return graph


@contextmanager
def _overhearing(notices: list[str]) -> Iterator[None]:
    """Note what this thread's readers of files warn of, so that it can be said again when they are not run."""
    thread = threading.get_ident()

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread:
                notices.append(record.getMessage())
                if not is_shown and logging.lastResort:  # which a logger with a handler no longer falls back on
                    logging.lastResort.handle(record)

    package, listener = logging.getLogger("hopsense"), Listener(logging.WARNING)
    is_shown = package.hasHandlers()
    warn_once.cache_clear()  # what was said of the file before an edit must be heard again
    package.addHandler(listener)
    try:
        yield
    finally:
        package.removeHandler(listener)


def _without_folder(notice: str, path: Path) -> str:
    """The same content may next be loaded from elsewhere, or by someone else."""
    return notice.replace(str(path), path.name, 1) if path.name else notice


def _find_conceptnet() -> Path:
    if not find_local(sources.CONCEPTNET.name) and (partial := find_local(PARTIAL_CONCEPTNET)):
        logger.warning("Using %s, which is only a part of ConceptNet, in place of the 5.6.0 dump", partial)
        return partial
    return fetch(sources.CONCEPTNET)


def _is_built(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix == ".safetensors" or file.read(10)[4:] == b'\0\0\0\0{"'
