"""A `ConceptGraph` from ConceptNet or from a user's triples, built once and then memory-mapped from the cache."""

import hashlib
import logging
from pathlib import Path

from filelock import FileLock

from hopsense.core.places import cache_dir, file_sha256
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.downloads import fetch, find_local
from hopsense.datasets_scripts.graphs import conceptnet
from hopsense.datasets_scripts.graphs.triples import open_triples
from hopsense.modeling.grf.concept_graph import FORMAT_VERSION, ConceptGraph
from hopsense.modeling.grf.stop_words import STOP_WORDS

logger = logging.getLogger(__name__)

RELATION_MODES = ("auto", "conceptnet", "keep")
NEARLY_ALL = 0.95
PARTIAL_CONCEPTNET = "conceptnet/conceptnet-en-partial.tsv"

_READER_VERSION = 1  # raise it when the same file would give another graph, so that cached graphs are rebuilt


def load_graph(source: str | Path, relations: str = "auto") -> ConceptGraph:
    """Load `"conceptnet"` (5.6.0, downloaded once), a ConceptNet dump, a file of triples, or a built graph.

    `relations="conceptnet"` folds relations into the GRF paper's 17 groups and drops the rest. `"keep"` leaves them as
    they are. `"auto"` folds when at least 95% of the edges bear ConceptNet's names.
    """
    if relations not in RELATION_MODES:
        raise ValueError(f"relations must be one of {', '.join(RELATION_MODES)}, not {relations!r}.")
    path = _find_conceptnet() if source == "conceptnet" else Path(source).expanduser()
    if not path.is_file():
        raise FileNotFoundError(f'{path}: no such file. Give a file of triples, a built graph, or "conceptnet".')
    if _is_built(path):
        return ConceptGraph.load(path)

    # The name counts, since its suffix chooses the reader and the graph's credit may quote it.
    recipe = [file_sha256(path), path.name, relations, FORMAT_VERSION, _READER_VERSION, sorted(STOP_WORDS)]
    cached = cache_dir() / "graphs" / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}.safetensors"
    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.with_suffix(".lock")):
        if not cached.is_file():
            _build(path, relations).save(cached)
    graph = ConceptGraph.load(cached)
    if list(graph.relations) == list(conceptnet.GROUPS) and graph.kind == "conceptnet":
        logger.warning(
            '%s: ConceptNet relations are folded into the paper\'s 17 groups, and others dropped (relations="keep" '
            "keeps them)",
            path.name,
        )
    return graph


def _find_conceptnet() -> Path:
    if not find_local(sources.CONCEPTNET.name) and (partial := find_local(PARTIAL_CONCEPTNET)):
        logger.warning("Using %s, which is only a part of ConceptNet, in place of the 5.6.0 dump", partial)
        return partial
    return fetch(sources.CONCEPTNET)


def _is_built(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix == ".safetensors" or file.read(10)[4:] == b'\0\0\0\0{"'


def _build(path: Path, relations: str) -> ConceptGraph:
    credit, license = sources.CONCEPTNET_CREDIT, sources.CONCEPTNET.license
    if conceptnet.is_dump(path):
        triples = conceptnet.read_dump(path)
        if relations == "keep":
            return ConceptGraph.from_triples(triples, kind="conceptnet", credit=credit, license=license)
    else:
        read, counts = open_triples(path)
        if not counts:
            raise ValueError(f"{path}: expected rows of head, relation and tail, found only a header.")
        foreign = {name: n for name, n in counts.most_common() if not conceptnet.is_conceptnet_relation(name)}
        share = 1 - sum(foreign.values()) / counts.total()
        if relations == "keep" or (relations == "auto" and share < NEARLY_ALL):
            return ConceptGraph.from_triples(read())
        if len(foreign) == len(counts):
            raise ValueError(f'{path}: none of its relations is ConceptNet\'s. Load it with relations="keep".')
        if foreign:
            names = ", ".join(list(foreign)[:5])
            logger.warning("%s: dropped %d edges of unknown relations (%s)", path.name, sum(foreign.values()), names)
        triples, credit = read(), f"{path.name}, taken to be an extract of {credit}"
    return ConceptGraph.from_triples(
        conceptnet.fold(triples, frozenset(STOP_WORDS)),
        relations=list(conceptnet.GROUPS),
        kind="conceptnet",
        credit=credit,
        license=license,
    )
