"""A disk cache for parses, sentence vectors and inferences, so that none is made twice and a killed run resumes.

Keys are hashed. What quotes a user's rows or rules is kept beside those rows, and goes when they do.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import numpy as np
from tqdm.auto import tqdm

from hopsense.core.places import cache_folder, digest
from hopsense.datasets_scripts.files.arrow_store import version_folder
from hopsense.modeling.mhka.events import Event, EventParser
from hopsense.modeling.mhka.retrieval import embed_events
from hopsense.modeling.mhka.rules import find_rules

CACHE_FILE = "rules-v2.sqlite"


def cached(
    folder: Path, maker: str, keys: Sequence[str], compute: Callable[[list[str]], list[bytes]], chunk: int, label: str
) -> list[bytes]:
    """The value of each key. Missing ones are computed `chunk` at a time, and each chunk is stored when it is done."""
    path, hashes = folder / CACHE_FILE, {key: digest([maker, key]) for key in keys}
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(path, timeout=120)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS cache (key PRIMARY KEY, value)")
            values: dict[str, bytes] = {}
            for key, hashed in hashes.items():
                values |= dict(store.execute("SELECT ?, value FROM cache WHERE key = ?", (key, hashed)))
            missing = [key for key in hashes if key not in values]
            with tqdm(total=len(missing), desc=label, delay=3, leave=False) as progress:
                for start in range(0, len(missing), chunk):
                    part = missing[start : start + chunk]
                    new = dict(zip(part, compute(part), strict=True))
                    with store:
                        store.executemany("REPLACE INTO cache VALUES (?, ?)", [(hashes[key], new[key]) for key in new])
                    values |= new
                    progress.update(len(part))
    except sqlite3.Error as error:
        raise OSError(f"{path}: {error}. Free some disk space, or delete this file: it is only a cache.") from None
    return [values[key] for key in keys]


def cached_vectors(events: list[str], encoder: str) -> np.ndarray:
    """`embed_events`, at the half precision in which a table keeps its vectors."""

    def embed(part: list[str]) -> list[bytes]:
        return [vector.tobytes() for vector in embed_events(part, encoder).astype(np.float16)]

    vectors = cached(cache_folder("rules"), f"vectors {encoder}", events, embed, 2048, "Indexing rules")
    return np.frombuffer(b"".join(vectors), dtype=np.float16).reshape(len(events), -1)


def rules_folder(source: Any, folder: Path) -> Path:
    """Where to keep what a source says of the rows in `folder`, until the source changes."""
    return version_folder(getattr(source, "name", ""), source.fingerprint, folder)


def cached_rules(
    sentences: list[dict[str, str]], parser: EventParser, source: Any, folder: Path
) -> list[list[dict[str, str]]]:
    """`find_rules` for rows that are kept in `folder`, by COMET or retrieval."""

    def parse(part: list[str]) -> list[bytes]:
        return [json.dumps(events).encode() for events in parser(part)]

    def events_of(texts: list[str]) -> list[list[Event]]:
        found = cached(folder, parser.fingerprint, texts, parse, 2048, "Finding events")
        return [[Event(*event) for event in json.loads(events)] for events in found]

    def ask(part: list[str]) -> list[bytes]:
        answers = defaultdict(list)
        for rule in source(part):
            answers[rule["event"]].append((rule["dimension"], rule["inference"]))
        return [json.dumps(answers[event]).encode() for event in part]

    def rules_of(events: list[str]) -> list[dict[str, str]]:
        # COMET's inferences are slow to make and are its own words, so they outlive an edit to the rows.
        place, chunk = (cache_folder("rules"), 72) if source.kind == "comet" else (rules_folder(source, folder), 2048)
        found = cached(place, source.fingerprint, events, ask, chunk, "Finding rules")
        return [
            {"event": event, "dimension": dimension, "inference": inference}
            for event, answers in zip(events, found, strict=True)
            for dimension, inference in json.loads(answers)
        ]

    return find_rules(sentences, events_of, rules_of)
