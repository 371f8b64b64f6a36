"""How often the guide is right: on Spider's dev set, Northwind, Chinook, the music graph and small files of triples.

    python benchmarks/asking_tables.py DIR [--split dev] [--sets spider northwind chinook music triples]

With --split dev, Spider's questions are those of the training databases that the planner holds out. DIR takes the
unpacked databases and the figures.
"""

import argparse
import json
import os
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import question_sets

from hopsense import Answer, ConceptGraph, Guide, open_source
from hopsense.core.notices import collecting
from hopsense.train.planning import corpus, grading, spider

Figures = dict[str, Any]


def outcome(result: Answer, wanted: grading.Rows) -> str:
    is_right = grading.is_right(result["rows"], result["answers"], wanted)
    return "right" if is_right else "wrong" if result["answers"] else "declined"


def on_spider(guide: Guide, folder: Path, split: str) -> Iterator[str]:
    """The questions whose reference query returns rows, but for `flight_2`, whose cells have stray spaces."""
    data, opened = Path(os.environ["HOPSENSE_DATA"], "spider"), cache(open_source)
    file = data / ("dev.jsonl.gz" if split == "test" else "train.jsonl.gz")
    for path, row in corpus.spider_rows(file, corpus.databases_in(data, folder)):
        is_asked = path.stem != "flight_2" if split == "test" else path.stem in corpus.HELD_OUT
        if is_asked and (wanted := spider.reference_rows(path, row["query"])):
            result = guide.ask(opened(path), row["question"], top=0)
            yield (found := outcome(result, wanted))
            if grading.same_rows(result["rows"], wanted, "order by" in row["query"].lower()):
                yield "exact rows"
            is_a_tie = any("tie for first" in note for note in result["notes"])
            if found == "wrong" and is_a_tie and grading.holds_the_one_row(result["rows"], wanted):
                yield "wrong only for giving a whole tie"


def on_written(guide: Guide, name: str, split: str) -> Iterator[str]:
    for asked in question_sets.small_graphs(split) if name == "triples" else [question_sets.load(name, split)]:
        source = ConceptGraph.from_triples(asked.graph) if isinstance(asked.graph, list) else open_source(asked.graph)
        for question in asked.questions:
            result = guide.ask(source, question.text, top=0)
            if not question.answers:
                yield "unanswerable, " + ("answered" if result["answers"] else "declined")
                continue
            yield (found := outcome(result, question.rows))
            if question.type:
                yield f"{found}, {'analytic' if question.type == 'analytic' else 'look-up'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--sets", nargs="+", default=["spider", "northwind", "chinook", "music", "triples"])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    guide, path = Guide.from_pretrained(), args.folder / f"tables.{args.split}.json"
    figures: Figures = json.loads(path.read_bytes()) if path.exists() else {}
    for name in args.sets:
        began = time.process_time()
        with collecting():
            found = (
                on_spider(guide, args.folder, args.split) if name == "spider" else on_written(guide, name, args.split)
            )
            figures[name] = dict(sorted(Counter(found).items())) | {"cpu_seconds": round(time.process_time() - began)}
        path.write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")
        print(f"| {name} | {', '.join(f'{key}: {value}' for key, value in figures[name].items())} |", flush=True)


if __name__ == "__main__":
    main()
