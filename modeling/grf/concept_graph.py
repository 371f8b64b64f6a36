"""A knowledge graph as compressed sparse rows in one memory-mapped safetensors file."""

import hashlib
import json
import mmap
import os
import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

FORMAT_VERSION = 1
MAX_EDGES = 50_000_000


class Properties(NamedTuple):
    """How a graph is read."""

    matching: str  # "names" are found in text as they are written, and "lemmas" as English nouns and verbs
    is_dense: bool  # words have far more neighbours than a subgraph holds, so only the commonest are kept
    folding: str  # what `load_graph` does to the relations of a file that takes its place: "keep" or "conceptnet"


KINDS = {"conceptnet": Properties("lemmas", True, "conceptnet"), "custom": Properties("names", False, "keep")}

_METADATA_KEY = "hopsense_graph"
_MAX_REMEMBERED_NAMES = 100_000
_DTYPES = {
    "offsets": np.int64,  # [concepts + 1] where each concept's edges start
    "tails": np.int32,  # [2 * edges] sorted within a concept
    "edge_relations": np.int32,  # [2 * edges] the reverse of relation r is r + len(relations)
    "name_offsets": np.int64,  # [concepts + 1]
    "name_bytes": np.uint8,  # the sorted names, in UTF-8
    "key_hashes": np.int64,  # [concepts] sorted hashes of the names' words, so that opening builds no dictionary
    "key_concepts": np.int32,  # [concepts]
}
# Scripts written without spaces (Thai to Khmer, kana, Han) count a character as a word. Hyphens and underscores
# separate words; other punctuation is a word of its own, which keeps "C++" apart from "C".
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+|[^\w\s\-\u2010-\u2015]")


def split_words(text: str) -> list[str]:
    """The words by which names and texts are compared, case kept. Stored graphs depend on this rule."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("\u2019", "'"))


def _key_hash(words: Sequence[str]) -> int:
    digest = hashlib.blake2b(" ".join(words).casefold().encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)


class ConceptGraph:
    """Concepts joined by named relations. Every edge is stored with its reverse.

    `kind` says how the graph is read: "conceptnet" concepts are English lemmas and are matched as such, while
    "custom" ones are names and are matched as written. The same triples give the same graph in any order.
    """

    def __init__(self, arrays: dict[str, np.ndarray], header: dict[str, Any], path: Path | None = None) -> None:
        self._arrays = arrays
        self._header = header
        self._names = memoryview(arrays["name_bytes"].data)
        self._decoded: dict[int, str] = {}
        self.path = path
        self.offsets = arrays["offsets"]
        self.tails = arrays["tails"]
        self.edge_relations = arrays["edge_relations"]
        self.relations: list[str] = header["relations"]
        self.kind: str = header["kind"]
        self.properties = KINDS[self.kind]
        self.credit: str = header["credit"]
        self.license: str = header["license"]
        self.fingerprint: str = header["fingerprint"]
        self.max_words: int = header["max_words"]
        self.num_concepts = len(self.offsets) - 1
        self.num_edges = len(self.tails) // 2

    @classmethod
    def from_triples(
        cls,
        triples: Iterable[Sequence[str]],
        *,
        relations: Sequence[str] | None = None,
        kind: str = "custom",
        credit: str = "",
        license: str = "",
    ) -> "ConceptGraph":
        """Build from a stream of (head, relation, tail), less loops and repeats.

        `relations` fixes the relations and their order. By default they are the ones that occur, sorted.
        """
        if kind not in KINDS:
            raise ValueError(f"A graph's kind is one of {tuple(KINDS)}, not {kind!r}.")
        concept_ids, relation_ids, edges = _intern(triples)
        names = sorted(concept_ids)
        relations = sorted(relation_ids) if relations is None else list(relations)
        if unknown := sorted(set(relation_ids) - set(relations)):
            raise ValueError(f"The graph has the unknown relations {unknown}. Expected some of {relations}.")

        renumber = np.empty(len(names), np.int32)
        renumber[[concept_ids[name] for name in names]] = np.arange(len(names))
        del concept_ids
        places = {name: place for place, name in enumerate(relations)}
        kinds = np.array([places[name] for name in relation_ids], np.int32)[edges[:, 1]]
        arrays = _index_edges(renumber[edges[:, 0]], kinds, renumber[edges[:, 2]], len(names), len(relations))
        name_arrays, max_words = _index_names(names)
        arrays = {key: value.astype(_DTYPES[key], copy=False) for key, value in (arrays | name_arrays).items()}

        digest = hashlib.sha256(json.dumps([kind, relations]).encode())
        for key in _DTYPES:
            digest.update(arrays[key].data)
        header = {
            "format_version": FORMAT_VERSION,
            "kind": kind,
            "relations": relations,
            "credit": credit,
            "license": license,
            "max_words": max_words,
            "fingerprint": digest.hexdigest(),
        }
        return cls(arrays, header)

    def save(self, path: str | Path) -> None:
        """Write the graph. A kill or a full disk leaves whatever was at `path` whole."""
        path = Path(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
        try:
            save_file(self._arrays, partial, metadata={_METADATA_KEY: json.dumps(self._header)})
            partial.replace(path)
        except SafetensorError as error:
            raise OSError(f"Could not write the graph to {path}: {error}") from error
        finally:
            partial.unlink(missing_ok=True)

    @classmethod
    def load(cls, path: str | Path, fingerprint: str | None = None) -> "ConceptGraph":
        """Map a built graph into memory. With `fingerprint`, any other graph is refused."""
        path = Path(path).absolute()
        header = _read_header(path)
        if fingerprint not in (None, header["fingerprint"]):
            raise ValueError(f"{path} is not the graph that was expected there: it has been replaced.")
        with path.open("rb") as file:
            memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # The safetensors library copies what it reads, so take views by its table of contents.
        start = 8 + int.from_bytes(memory[:8], "little")
        table = json.loads(memory[8:start])
        arrays: dict[str, np.ndarray] = {
            key: np.frombuffer(memory, dtype, table[key]["shape"][0], start + table[key]["data_offsets"][0])
            for key, dtype in _DTYPES.items()
        }
        return cls(arrays, header, path)

    def names(self, concepts: Sequence[int] | np.ndarray) -> list[str]:
        if len(self._decoded) > _MAX_REMEMBERED_NAMES:
            self._decoded = {}
        ids, known = np.asarray(concepts, np.int64).tolist(), self._decoded
        if new := [concept for concept in ids if concept not in known]:
            offsets = self._arrays["name_offsets"]
            spans = zip(new, offsets.take(new).tolist(), offsets[1:].take(new).tolist(), strict=True)
            known.update({concept: str(self._names[start:end], "utf-8") for concept, start, end in spans})
        return [known[concept] for concept in ids]

    def find(self, phrases: Sequence[Sequence[str]]) -> list[list[int]]:
        """For each phrase (see `split_words`), the concepts that have those words, whatever their case."""
        hashes, concepts = self._arrays["key_hashes"], self._arrays["key_concepts"]
        wanted = np.array([_key_hash(words) for words in phrases], np.int64)
        spans = zip(hashes.searchsorted(wanted).tolist(), hashes.searchsorted(wanted, "right").tolist(), strict=True)
        return [concepts[start:end].tolist() if end > start else [] for start, end in spans]

    def triples(self) -> Iterator[tuple[str, str, str]]:
        """Every fact, once, in its own direction."""
        names = self.names(np.arange(self.num_concepts))
        heads = np.repeat(np.arange(self.num_concepts), np.diff(self.offsets))
        for edge in np.flatnonzero(self.edge_relations < len(self.relations)):
            yield names[heads[edge]], self.relations[self.edge_relations[edge]], names[self.tails[edge]]

    def __repr__(self) -> str:
        return (
            f"ConceptGraph({self.num_concepts:,} concepts, {self.num_edges:,} edges, {len(self.relations)} relations)"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        # A memory map cannot cross to a worker process; its path can.
        if self.path is not None:
            return type(self).load, (self.path, self.fingerprint)
        return type(self), (self._arrays, self._header)


def _intern(triples: Iterable[Sequence[str]]) -> tuple[dict[str, int], dict[str, int], np.ndarray]:
    concepts: dict[str, int] = {}
    relations: dict[str, int] = {}
    flat = array("i")
    for triple in triples:
        if isinstance(triple, str) or len(triple) != 3 or not all(isinstance(part, str) and part for part in triple):
            raise ValueError(f"Expected a head, a relation and a tail, each as text, but got {triple!r}.")
        head, relation, tail = triple
        if head == tail:
            continue
        flat.append(concepts.setdefault(head, len(concepts)))
        flat.append(relations.setdefault(relation, len(relations)))
        flat.append(concepts.setdefault(tail, len(concepts)))
        if len(flat) > 3 * MAX_EDGES:
            raise ValueError(f"The graph is over the limit of {MAX_EDGES:,} edges. Keep only the part that you need.")
    if not flat:
        raise ValueError("The graph has no edges. Expected triples whose head and tail differ.")
    return concepts, relations, np.frombuffer(flat, np.int32).reshape(-1, 3)


def _index_edges(
    heads: np.ndarray, kinds: np.ndarray, tails: np.ndarray, num_concepts: int, num_relations: int
) -> dict[str, np.ndarray]:
    heads, tails = np.concatenate([heads, tails]), np.concatenate([tails, heads])
    kinds = np.concatenate([kinds, kinds + num_relations])
    order = np.lexsort((kinds, tails, heads))
    heads, tails, kinds = heads[order], tails[order], kinds[order]
    new = np.ones(len(heads), bool)
    new[1:] = (heads[1:] != heads[:-1]) | (tails[1:] != tails[:-1]) | (kinds[1:] != kinds[:-1])
    offsets = np.concatenate([[0], np.bincount(heads[new], minlength=num_concepts).cumsum()])
    return {"offsets": offsets, "tails": tails[new], "edge_relations": kinds[new]}


def _index_names(names: list[str]) -> tuple[dict[str, np.ndarray], int]:
    hashes, lengths, text, max_words = array("q"), array("q", [0]), bytearray(), 1
    for name in names:
        words, encoded = split_words(name), name.encode()
        max_words = max(max_words, len(words))
        hashes.append(_key_hash(words))
        lengths.append(len(encoded))
        text += encoded
    order = np.argsort(hashes, kind="stable")
    arrays = {
        "name_offsets": np.cumsum(lengths),
        "name_bytes": np.frombuffer(text, np.uint8),
        "key_hashes": np.asarray(hashes)[order],
        "key_concepts": order,
    }
    return arrays, max_words


def _read_header(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise FileNotFoundError(f"There is no graph file at {path}.")
    try:
        with safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
    except SafetensorError as error:
        raise ValueError(f"{path} is truncated, or not a built graph ({error}). Build or fetch it again.") from error
    if _METADATA_KEY not in metadata:
        raise ValueError(f"{path} holds tensors but no graph. `hopsense graph build` makes one.")
    header = json.loads(metadata[_METADATA_KEY])
    if header["format_version"] > FORMAT_VERSION:
        raise ValueError(
            f"{path} has graph format {header['format_version']}, and this code reads up to {FORMAT_VERSION}. "
            "Upgrade hopsense."
        )
    return header
