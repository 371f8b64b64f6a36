"""Peak memory of `hopsense graph build` on a million triples of Turtle.

    python benchmarks/graph_build.py [--triples N]

The file is synthetic: people with a type, a label, a date, a number, a sentence of their own and three links. The
peak is the whole process's resident set, with every library that it loads.
"""

import argparse
import os
import random
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

TRIPLES_A_PERSON = 8
PREFIXES = """@prefix : <http://example.org/people/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""


def write_turtle(path: Path, triples: int) -> None:
    rng, people = random.Random(0), max(triples // TRIPLES_A_PERSON, 1)

    def word() -> str:
        return "".join(rng.choice("bdklmnrstv") + rng.choice("aeiou") for _ in range(3))

    with path.open("w", encoding="utf-8") as file:
        file.write(PREFIXES)
        for person in range(people):
            born = date(1920, 1, 1) + timedelta(days=rng.randrange(30_000))
            file.write(
                f':p{person} a :Kind{person % 20}; rdfs:label "{word().title()} {word().title()}"@en;\n'
                f'  :born "{born}"^^xsd:date; :income {rng.randrange(10**7) / 100};\n'
                f'  :motto "{" ".join(word() for _ in range(8))}"; :livesIn :town{rng.randrange(5_000)};\n'
                f"  :knows :p{rng.randrange(people)}, :p{rng.randrange(people)} .\n"
            )


def peak_megabytes(folder: Path, triples: int) -> float:
    """In a process of its own, with an empty cache."""
    source = folder / f"people-{triples}.ttl"
    write_turtle(source, triples)
    command = ["-c", "from hopsense.cli import main; main()", "graph", "build", source, "--out", folder / "built"]
    environment = os.environ | {"HOPSENSE_CACHE": str(folder / "cache")}
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, [sys.executable, *command], environment), 0)
    if status:
        raise SystemExit("The build failed.")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triples", type=int, default=1_000_000)
    triples = parser.parse_args().triples
    with tempfile.TemporaryDirectory() as folder:
        peaks = {count: peak_megabytes(Path(folder), count) for count in (TRIPLES_A_PERSON, triples)}
    print("| triples of Turtle | peak memory |\n|---|---|")
    for count, peak in peaks.items():
        print(f"| {count:,} | {peak:,.0f} MB |")


if __name__ == "__main__":
    main()
