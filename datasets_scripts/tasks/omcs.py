"""Open Mind Common Sense's plain sentences, on which the GRF paper's GPT2-OMCS-FT baseline is post-trained."""

import re
from collections.abc import Iterator
from pathlib import Path

from datasets import DatasetDict

from hopsense.datasets_scripts.files import features, sources
from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.downloads import find_local
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.text import read_lines

# Stands in for the corpus where only this is under HOPSENSE_DATA. Its last column is a sentence with [[ ]] marks.
SAMPLE = "omcs/omcs-surface-text-sample.tsv"


def load_omcs() -> tuple[DatasetDict, Provenance]:
    """Each distinct English sentence as the target of an empty source."""
    provenance = Provenance("omcs", sources.OMCS.license, sources.OMCS_CREDIT)
    if not find_local(sources.OMCS.name) and (path := find_local(SAMPLE)):
        provenance.record(path)
        provenance.note("The sentences are a small sample of OMCS.")
        sentences = (re.sub(r"^\*|\[\[|]]", "", cells[-1]) for cells in _rows(path))
    else:  # a database's dump in several languages, in which a few sentences break across lines
        path = provenance.fetch(sources.OMCS)
        sentences = (cells[1] for cells in _rows(path) if len(cells) == 7 and cells[4] == "en")
    distinct = dict.fromkeys(filter(None, map(str.strip, sentences)))
    if not distinct:
        raise ValueError(f"{path}: expected OMCS's English sentences, found none. Get the file again.")
    rows = ({"id": str(index), "source": [""], "references": [text]} for index, text in enumerate(distinct))
    provenance.rows = {"train": len(distinct)}
    provenance.announce()
    return DatasetDict(train=store_rows(rows, features.GENERATION_FEATURES)), provenance


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for _, line in read_lines(path))
