"""ATOMIC (Sap et al. 2019) as rows of event, dimension and inference."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.downloads import fetch, find_local
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.modeling.mhka.rules import DIMENSIONS

Triple = tuple[str, str, str]

# Stands in for the training file where only this is under HOPSENSE_DATA. It writes John and Tom for the placeholders.
SAMPLE = "atomic/atomic-sample-triples.tsv"


def read_atomic() -> dict[str, list[Triple]]:
    """The train, validation and test rows, with `none` answers and one row for each worker who gave an answer."""
    held_out = {split: list(_read_official(fetch(sources.ATOMIC[split]))) for split in ("validation", "test")}
    if sample := sample_in_use():
        notify(f"ATOMIC's training file is not under HOPSENSE_DATA, so the smaller {sample.name} stands in.")
        rows = _read_sample(sample)
        taken = {event_key(event) for event in {row[0] for split in held_out.values() for row in split}}
        train = [row for row in rows if event_key(row[0]) not in taken]
    else:
        train = list(_read_official(fetch(sources.ATOMIC["train"])))
    return {"train": train, **held_out}


def sample_in_use() -> Path | None:
    official = sources.ATOMIC["train"]
    return None if find_local(official.name) or find_local(f"atomic/{official.archive}") else find_local(SAMPLE)


def event_key(event: str) -> str:
    """What an event's spellings share, whatever their case, blanks and names for the people."""
    return re.sub(r"\b(person ?[xyz]|john|tom)\b|[\W_]", "", event.lower())


def _with_placeholders(inference: str) -> str:
    """Workers write "person x", "X" or "x's" for PersonX."""
    return re.sub(r"(?i)\b(?:person ?)?([xy])\b(?![- ]?(?:ray|box))", lambda m: f"Person{m[1].upper()}", inference)


def _read_official(path: Path) -> Iterator[Triple]:
    for row in read_table(path, ["event", *DIMENSIONS]):
        for dimension in DIMENSIONS:
            try:
                inferences = [_with_placeholders(text) for text in json.loads(row.values[dimension])]
            except (ValueError, TypeError):
                raise SourceError(f"{row.where}: expected a JSON list of texts in {dimension}. Get it again.") from None
            yield from ((row.values["event"], dimension, inference) for inference in inferences)


def _read_sample(path: Path) -> Iterator[Triple]:
    for number, line in read_lines(path):
        cells = re.sub(r"(?i)\btom\b", "PersonY", re.sub(r"(?i)\bjohn\b", "PersonX", line)).split("\t")
        if len(cells) != 3:
            raise SourceError(f"{path}, line {number}: expected an event, a dimension and an inference between tabs.")
        yield re.sub(r" (?= |$)", " ___", cells[0]), cells[1], _with_placeholders(cells[2])
