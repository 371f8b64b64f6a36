"""A disk cache for parses, sentence vectors and inferences, so that none is made twice and a killed run resumes."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

import numpy as np
from tqdm.auto import tqdm

from hopsense.core.places import cache_dir
from hopsense.modeling.mhka.events import Event, EventParser
from hopsense.modeling.mhka.retrieval import embed_events
from hopsense.modeling.mhka.rules import RuleSource

CACHE_FILE = "rules-v1.sqlite"


def cached(
    maker: str, keys: Sequence[str], compute: Callable[[list[str]], list[bytes]], *, chunk: int, label: str
) -> list[bytes]:
    """The value of each key. Missing ones are computed `chunk` at a time, and each chunk is stored when it is done."""
    path = cache_dir() / CACHE_FILE
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=120)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS cache (maker, key, value, PRIMARY KEY (maker, key))")
            values: dict[str, bytes] = {}
            for key in keys:
                values |= dict(store.execute("SELECT key, value FROM cache WHERE maker = ? AND key = ?", (maker, key)))
            missing = [key for key in dict.fromkeys(keys) if key not in values]
            with tqdm(total=len(missing), desc=label, delay=3, leave=False) as progress:
                for start in range(0, len(missing), chunk):
                    part = missing[start : start + chunk]
                    new = dict(zip(part, compute(part), strict=True))
                    with store:
                        store.executemany("REPLACE INTO cache VALUES (?, ?, ?)", [(maker, *row) for row in new.items()])
                    values |= new
                    progress.update(len(part))
    except sqlite3.Error as error:
        raise OSError(f"{path}: {error}. Free some disk space, or delete this file: it is only a cache.") from None
    return [values[key] for key in keys]


def cached_vectors(events: list[str], encoder: str) -> np.ndarray:
    """`embed_events`, at the half precision in which a table keeps its vectors."""

    def embed(part: list[str]) -> list[bytes]:
        return [vector.tobytes() for vector in embed_events(part, encoder).astype(np.float16)]

    vectors = cached(f"vectors {encoder}", events, embed, chunk=2048, label="Indexing rules")
    return np.frombuffer(b"".join(vectors), dtype=np.float16).reshape(len(events), -1)


def cached_parser(parser: EventParser) -> Callable[[list[str]], list[list[Event]]]:
    def parse(part: list[str]) -> list[bytes]:
        return [json.dumps(events).encode() for events in parser(part)]

    def look_up(sentences: list[str]) -> list[list[Event]]:
        found = cached(parser.fingerprint, sentences, parse, chunk=2048, label="Finding events")
        return [[Event(*event) for event in json.loads(events)] for events in found]

    return look_up


def cached_source(source: Any) -> RuleSource:
    """Wrap a source that has a `fingerprint`: COMET or retrieval."""

    def ask(part: list[str]) -> list[bytes]:
        answers = defaultdict(list)
        for rule in source(part):
            answers[rule["event"]].append((rule["dimension"], rule["inference"]))
        return [json.dumps(answers[event]).encode() for event in part]

    def look_up(events: list[str]) -> list[dict[str, str]]:
        chunk = 72 if source.kind == "comet" else 2048  # a few seconds of work either way
        found = cached(source.fingerprint, events, ask, chunk=chunk, label="Finding rules")
        return [
            {"event": event, "dimension": dimension, "inference": inference}
            for event, answers in zip(events, found, strict=True)
            for dimension, inference in json.loads(answers)
        ]

    return look_up
