"""ConceptNet's dump, and the GRF paper's 17 groups of its relations."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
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
# Relations that nobody would come up with unless they had ConceptNet in mind.
_TELLTALE = {"hassubevent", "receivesaction", "motivatedbygoal", "causesdesire", "notdesires", "hascontext", "mannerof"}
_COMMON_WORDS = {"antonym", "synonym", "causes", "desires", "entails"}
_NEARLY_ALL = 0.95
_SAMPLE = 10_000
_ENGLISH_EDGE = re.compile(rb"\t/r/([^\t\n]+)\t/c/en/([^/\t\n]+)[^\t\n]*\t/c/en/([^/\t\n]+)")
_BLOCK = 1 << 22


@lru_cache(maxsize=1024)
def _key(relation: str) -> str:
    return re.sub(r"[\s_-]+", "", relation.removeprefix("/r/").lower())


def is_conceptnet_relation(relation: str) -> bool:
    key = _key(relation)
    return key in _FOLDS or key in _DROPPED or key.startswith("dbpedia/")


def is_extract(counts: Counter[str], triples: Iterable[Triple]) -> bool:
    """Whether nearly all edges bear ConceptNet's relations, and not by chance, as in a list of `part of` and `is a`.

    Short of its telltale relations or its URIs, that takes its spelling: `PartOf` or `partof`, and lower-case names.
    """
    if sum(n for name, n in counts.items() if is_conceptnet_relation(name)) < _NEARLY_ALL * counts.total():
        return False
    keys = set(map(_key, counts))
    if keys & _TELLTALE or any(name.startswith("/r/") for name in counts):
        return True
    if keys <= _COMMON_WORDS or sum(n for name, n in counts.items() if name.isalpha()) < _NEARLY_ALL * counts.total():
        return False
    lower = [f"{head}{tail}" == f"{head}{tail}".lower() for head, _, tail in islice(triples, _SAMPLE)]
    return sum(lower) >= _NEARLY_ALL * len(lower)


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
    """Put each edge in its relation's group. Drop other relations, other languages, stop words and loops."""
    for head, relation, tail in triples:
        if folded := _FOLDS.get(_key(relation)):
            head, tail = _concept(head), _concept(tail)
            if head and tail and head != tail and head not in stop_words and tail not in stop_words:
                group, swapped = folded
                yield (tail, group, head) if swapped else (head, group, tail)
