"""The questions that the asking benchmark puts to each graph, and how their answers are compared.

The data comes from the folder that HOPSENSE_DATA names. A file in questions/ holds a query for each question and no
answers: those are found by running the query on the source.
"""

import csv
import gzip
import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pyoxigraph
import yaml

QUESTIONS = Path(__file__).parent / "questions"
MQUAKE_DEV_CASES = 34  # of three wordings each: just over 100 questions
NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")  # with a leading zero it is a code, such as a postal code
DATE = re.compile(r"(\d{4}-\d\d-\d\d)([ T]\d\d:\d\d[\d:.+Z-]*)?")


@dataclass(frozen=True)
class Question:
    text: str
    answers: list[str]  # empty if the question should be declined; "yes" or "no" if it asks whether
    type: str
    rows: Sequence[Sequence[object]] = ()  # what its query gives, if it has one


@dataclass(frozen=True)
class QuestionSet:
    graph: Path | list[tuple[str, str, str]]
    questions: list[Question]


def load(name: str, split: str) -> QuestionSet:
    """One split of one of `SETS`."""
    if split not in SETS.get(name, ()):
        known = "; ".join(f"{each} ({', '.join(splits)})" for each, splits in SETS.items())
        raise ValueError(f"There is no {split!r} split of {name!r}. The sets are: {known}.")
    if not os.environ.get("HOPSENSE_DATA"):
        raise ValueError("Set HOPSENSE_DATA to the folder that holds the benchmark's data.")
    return _PUBLISHED.get(name, partial(_written, name))(Path(os.environ["HOPSENSE_DATA"]), split)


def small_graphs(split: str) -> Iterator[QuestionSet]:
    """Model-written files of plain triples, such as a person might type, with their questions and answers."""
    for each in yaml.safe_load((QUESTIONS / f"triples.{split}.yaml").read_text(encoding="utf-8")):
        facts: Any = [tuple(line.split(" | ")) for line in each["facts"].splitlines()]
        asked = [Question(text, answers, "", [[x] for x in answers]) for text, *answers in each["questions"]]
        yield QuestionSet(facts, asked)


def same(found: Iterable[object], wanted: Iterable[object]) -> bool:
    """Whether two sets of answers are equal, in any case, with numbers by value and dates by day."""
    return set(map(_comparable, found)) == set(map(_comparable, wanted))


def first_is_right(found: Sequence[object], wanted: Sequence[object]) -> bool:
    """Hits@1. Finding nothing is right only where nothing is wanted."""
    return _comparable(found[0]) in map(_comparable, wanted) if found else not wanted


def _comparable(answer: object) -> Decimal | str:
    text = str(answer)
    if NUMBER.fullmatch(text):
        return Decimal(text)
    return date[1] if (date := DATE.fullmatch(text)) else text.casefold()


def _written(name: str, data: Path, split: str) -> QuestionSet:
    written = yaml.safe_load((QUESTIONS / f"{name}.{split}.yaml").read_text(encoding="utf-8"))
    source, entries = data / written["source"], written["questions"]
    queries = [entry["query"] for entry in entries if "query" in entry]
    results = _sparql(source, written["prefixes"], queries) if "prefixes" in written else _sql(source, queries)
    questions = []
    for entry in entries:
        rows = [row for row in results.get(entry.get("query"), []) if any(cell is not None for cell in row)]
        answers = sorted({" | ".join(map(str, row)) for row in rows})
        if "query" in entry and not answers:
            raise ValueError(f"{source} has no answer to {entry['text']!r}: use the publisher's copy of it.")
        questions.append(Question(entry["text"], answers, entry["type"], rows))
    return QuestionSet(source, questions)


def _sparql(source: Path, prefixes: dict[str, str], queries: list[str]) -> dict[str, list[Any]]:
    store = pyoxigraph.Store()
    store.load(gzip.decompress(source.read_bytes()), pyoxigraph.RdfFormat.TURTLE)

    def run(query: str) -> list[Any]:
        result = store.query(query, prefixes=prefixes)
        if isinstance(result, pyoxigraph.QuerySolutions):
            return [[cell and cell.value for cell in row] for row in result]
        return [["yes" if result else "no"]]

    return {query: run(query) for query in queries}


def _sql(source: Path, queries: list[str]) -> dict[str, list[Any]]:
    with closing(sqlite3.connect(":memory:")) as database:
        if source.is_dir():
            for path in source.glob("*.csv"):
                with path.open(encoding="utf-8", newline="") as file:
                    _add_table(database, path.stem, list(csv.DictReader(file)))
        elif source.suffix == ".graphml":
            root = ElementTree.parse(source)
            for tag in ("node", "edge"):
                items = root.iterfind(f".//{{*}}{tag}")
                rows = [item.attrib | {cell.attrib["key"]: cell.text or "" for cell in item} for item in items]
                _add_table(database, f"{tag}s", rows)
        else:
            database.deserialize(gzip.decompress(source.read_bytes()))
        return {query: database.execute(query).fetchall() for query in queries}


def _add_table(database: sqlite3.Connection, name: str, rows: list[dict[str, str]]) -> None:
    def typed(cell: str) -> object:
        return json.loads(cell) if NUMBER.fullmatch(cell) else None if cell == "NULL" else cell

    columns = list(dict.fromkeys(column for row in rows for column in row))
    database.execute(f"CREATE TABLE [{name}] ({', '.join(f'[{column}]' for column in columns)})")
    database.executemany(
        f"INSERT INTO [{name}] VALUES ({', '.join('?' * len(columns))})",
        ([typed(row.get(column, "NULL")) for column in columns] for row in rows),
    )


def _metaqa(hops: int, data: Path, split: str) -> QuestionSet:
    def lines(suffix: str) -> list[str]:
        path = data / f"metaqa/{hops}-hop/qa_{split}{suffix}.txt.gz"
        return gzip.decompress(path.read_bytes()).decode().splitlines()

    questions = []
    for line, kind in zip(lines(""), lines("_qtype"), strict=True):
        text, answers = line.split("\t")
        questions.append(Question(re.sub(r"\[(.*)\]", r"\1", text), answers.split("|"), kind))
    return QuestionSet(data / "metaqa/kb.txt.gz", questions)


def _pathquestion(data: Path, split: str) -> QuestionSet:
    """Each path is worded several ways, so all the questions about one name go to one half."""
    questions = []
    for line in (data / "pathquestion/PQ-2H.txt").read_text(encoding="utf-8").splitlines():
        text, answers, path = line.split("\t")  # answers: one(all/of/them/)
        start, *_, end = path.split("#")
        if ("dev", "test")[_hash(start) % 2] == split:
            questions.append(Question(text, answers.removeprefix(f"{end}(").removesuffix("/)").split("/"), "chain"))
    return QuestionSet(data / "pathquestion/2H-kb.txt", questions)


def _mquake(facts: str, data: Path, split: str) -> QuestionSet:
    """The graph holds every case's chain of facts, whichever split is asked."""
    cases = json.loads(gzip.decompress((data / "mquake/MQuAKE-hard.json.gz").read_bytes()))
    cases.sort(key=lambda case: _hash(str(case["case_id"])))
    graph = sorted({tuple(triple) for case in cases for triple in case["orig"][facts]})
    asked = cases[:MQUAKE_DEV_CASES] if split == "dev" else cases[MQUAKE_DEV_CASES:]
    return QuestionSet(
        graph, [Question(text, [case["orig"][facts][-1][2]], "chain") for case in asked for text in case["questions"]]
    )


def _hash(text: str) -> int:
    return int(hashlib.sha256(text.encode()).hexdigest(), 16)


_PUBLISHED: dict[str, Callable[[Path, str], QuestionSet]] = {
    **{f"metaqa-{hops}": partial(_metaqa, hops) for hops in (1, 2, 3)},
    "pathquestion": _pathquestion,
    "mquake-before": partial(_mquake, "triples_labeled"),
    "mquake-after": partial(_mquake, "new_triples_labeled"),
}

# Each set's splits.
SETS: dict[str, tuple[str, ...]] = {
    "northwind": ("dev", "test"),
    "chinook": ("dev", "test"),
    "music": ("dev", "test"),
    "air-routes": ("dev",),
    "schemaorg": ("dev",),
    **dict.fromkeys(_PUBLISHED, ("dev", "test")),
}
