"""The planner's examples: Spider's training questions, their rewordings in Spider-Syn, and the model-written ones."""

import json
import tarfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.train.planning.examples import Example, as_text, open_sqlite, read_example, written
from hopsense.train.planning.spider import convert, reference_rows

# These of Spider's training databases are for tuning. Its two copies of Chinook, on which we test, are not used.
HELD_OUT = frozenset(
    [
        "wine_1",
        "loan_1",
        "club_1",
        "storm_record",
        "gymnast",
        "farm",
        "e_learning",
        "apartment_rentals",
        "cinema",
        "ship_mission",
        "school_finance",
        "train_station",
    ]
)
_RARE = frozenset({"EVERY", "ONLY", "FALSE", "MISSING", "HAVING"})  # Written plans with one of these come three times.
FILES = "train.jsonl.gz", "train-synonyms.jsonl.gz"
_CHINOOK = ("chinook_1", "store_1")


def databases_in(spider: Path, work: Path) -> Path:
    if not (folder := work / "databases").exists():
        with tarfile.open(spider / "databases.tar.xz") as archive, replacing(folder) as partial:
            archive.extractall(partial, filter="data")
    return folder


def spider_rows(path: Path, databases: Path) -> Iterator[tuple[Path, dict[str, str]]]:
    for _, line in read_lines(path):
        row = json.loads(line)
        if (database := databases / f"{row['db_id']}.sqlite").exists() and row["db_id"] not in _CHINOOK:
            yield database, row


def training_examples(spider: Path, work: Path) -> list[Example]:
    """One pass over the data. A question of Spider's comes twice, the second time reworded if Spider-Syn has it so."""
    databases, opened, rows_of = databases_in(spider, work), cache(open_sqlite), cache(reference_rows)
    if not (converted := work / "plans.json").exists():
        plans: dict[tuple[str, str], str | None] = {}
        found = []
        for file in FILES:
            for path, row in spider_rows(spider / file, databases):
                if path.stem in HELD_OUT or (wanted := rows_of(path, row["query"])) is None:
                    continue
                if (key := (path.name, row["question"])) not in plans:
                    example = convert(opened(path), row["question"], row["query"], wanted)
                    plans[key] = example and as_text(example)
                found += [(*key, plans[key])] if plans[key] else []
        with replacing(converted) as partial:
            partial.write_text(json.dumps(found), encoding="utf-8")
    examples = [read_example(opened(databases / name), *pair) for name, *pair in json.loads(converted.read_bytes())]
    return examples + [x for x in written(is_dev=False) for _ in range(1 if _RARE.isdisjoint(x.plan) else 3)]
