"""Open Mind Common Sense's plain sentences: a corpus with nothing to score, for the GPT2-OMCS-FT baseline."""

import re

from hopsense.datasets_scripts.files.downloads import Source, find_local
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split

DUMP = Source(
    "omcs/omcs-sentences-free.txt",
    "https://s3.amazonaws.com/conceptnet/downloads/2018/omcs-sentences-free.txt",
    "CC BY 4.0",
)
# Stands in for the corpus where only this is under HOPSENSE_DATA. Its last column is a sentence with [[ ]] marks.
SAMPLE = "omcs/omcs-surface-text-sample.tsv"


def read(split: str, provenance: Provenance) -> Rows:
    """Each distinct English sentence as the target of an empty source."""
    if not find_local(DUMP.name) and (path := find_local(SAMPLE)):
        provenance.record(path)
        provenance.note("The sentences are a small sample of OMCS.")
        sentences = (re.sub(r"^\*|\[\[|]]", "", line.rpartition("\t")[2]) for _, line in read_lines(path))
    else:  # The dump has several languages, and a few of its sentences break across lines.
        rows = (line.split("\t") for _, line in read_lines(provenance.fetch(DUMP)))
        sentences = (cells[1] for cells in rows if len(cells) == 7 and cells[4] == "en")
    for index, text in enumerate(dict.fromkeys(filter(None, map(str.strip, sentences)))):
        yield {"id": str(index), "source": [""], "references": [text]}


TASK = Task(
    title="OMCS",
    kind="generation",
    credit="Open Mind Common Sense and its contributors, as published with ConceptNet (Speer et al. 2017)",
    license=DUMP.license,
    sources=(DUMP,),
    read=each_split(read),
    splits=("train",),
    hub_id="OMCS",
)
