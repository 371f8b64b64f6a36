"""ConceptNet's dump, and the GRF paper's 17 groups of its relations."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from tqdm.auto import tqdm

from hopsense.datasets_scripts.files.text import open_bytes

Triple = tuple[str, str, str]

# Each group, and the other relations folded into it. A star swaps head and tail.
GROUPS = {
    "antonym": ("distinctfrom",),
    "atlocation": ("locatednear",),
    "capableof": (),
    "causes": ("causesdesire", "*motivatedbygoal"),
    "createdby": (),
    "desires": (),
    "hascontext": (),  # the paper counts it, but drops its edges
    "hasproperty": (),
    "hassubevent": ("hasfirstsubevent", "haslastsubevent", "hasprerequisite", "entails", "mannerof"),
    "isa": ("instanceof", "definedas"),
    "madeof": (),
    "notcapableof": (),
    "notdesires": (),
    "partof": ("*hasa",),
    "receivesaction": (),
    "relatedto": ("similarto", "synonym"),
    "usedfor": (),
}
_FOLDS = {
    name.lstrip("*"): (group, name.startswith("*"))
    for group, others in GROUPS.items()
    for name in (group, *others)
    if group != "hascontext"
}
_DROPPED = {
    *("hascontext", "derivedfrom", "formof", "etymologicallyrelatedto", "etymologicallyderivedfrom", "externalurl"),
    *("symbolof", "obstructedby", "nothasproperty", "notusedfor", "nothasa", "notisa", "notmadeof", "notcauses"),
    *("inheritsfrom", "desireof", "locationofaction", "haspaincharacter", "haspainintensity"),
}
_ENGLISH_EDGE = re.compile(rb"\t/r/([^\t\n]+)\t/c/en/([^/\t\n]+)[^\t\n]*\t/c/en/([^/\t\n]+)")
_BLOCK = 1 << 22


@lru_cache(maxsize=1024)
def _key(relation: str) -> str:
    return re.sub(r"[\s_-]+", "", relation.removeprefix("/r/").lower())


def is_conceptnet_relation(relation: str) -> bool:
    key = _key(relation)
    return key in _FOLDS or key in _DROPPED or key.startswith("dbpedia/")


def is_dump(path: Path) -> bool:
    with open_bytes(path) as file:
        return file.read(16).lstrip(b"\xef\xbb\xbf").startswith(b"/a/[")


def read_dump(path: Path) -> Iterator[Triple]:
    """Yield the English-to-English edges. Nine rows in ten are not, so blocks of bytes are searched, never split."""
    size = path.stat().st_size
    with open_bytes(path) as file, tqdm(desc=path.name, total=size, unit="B", unit_scale=True, delay=1) as progress:
        while block := file.read(_BLOCK) + file.readline():
            for relation, head, tail in _ENGLISH_EDGE.findall(block):
                yield _name(head), relation.decode(errors="replace"), _name(tail)
            progress.update(os.lseek(file.fileno(), 0, os.SEEK_CUR) - progress.n)


def _name(segment: bytes) -> str:
    return segment.decode(errors="replace").lower().replace("_", " ")


def _concept(text: str) -> str:
    """The name in a URI such as /c/en/ice_cream/n, nothing for another language's, and other text as it is spelt."""
    if text.startswith("/c/"):
        text = text.split("/")[3].lower() if text.startswith("/c/en/") else ""
    return text.replace("_", " ").strip()


def fold(triples: Iterable[Triple], stop_words: frozenset[str]) -> Iterator[Triple]:
    """Put each edge in its relation's group. Drop other relations, other languages and stop words."""
    for head, relation, tail in triples:
        if folded := _FOLDS.get(_key(relation)):
            head, tail = _concept(head), _concept(tail)
            if head and tail and head not in stop_words and tail not in stop_words:
                group, swapped = folded
                yield (tail, group, head) if swapped else (head, group, tail)
