"""Abductive inference (αNLI): choose what happened between two observations."""

from itertools import zip_longest

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks import art
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split

COLUMNS = ("obs1", "obs2", "hyp1", "hyp2")
FILES = art.files("anli", ".jsonl", ".jsonl")
LABEL_FILES = art.files("anli", "-labels.lst", "-labels.lst")


def read(split: str, provenance: Provenance) -> Rows:
    path, labels_path = provenance.fetch(FILES[split]), provenance.fetch(LABEL_FILES[split])
    rows = read_table(path, ["story_id", *COLUMNS], ["comet_preds"])
    labels = ((number, text.strip()) for number, text in read_lines(labels_path) if text.strip())
    for index, (row, line) in enumerate(zip_longest(rows, labels)):
        if row is None or line is None:
            raise SourceError(f"{path} and {labels_path} differ in length, from row {index + 1}. Get both again.")
        if line[1] not in ("1", "2"):
            raise SourceError(f"{labels_path}, line {line[0]}: expected 1 or 2, found {line[1]!r:.40}.")
        texts = {name: row.values[name] for name in COLUMNS}
        yield {"id": f"{row.values['story_id']}:{index}", **texts, "label": int(line[1]) - 1, **art.rules_of(row)}


TASK = Task(
    title="Abductive inference (αNLI)",
    kind="classification",
    credit=art.CREDIT,
    license=art.LICENSE,
    sources=(*FILES.values(), *LABEL_FILES.values()),
    read=each_split(read),
    sizes={"train": 169_654, "validation": 1_532, "test": 3_059},
    metric="accuracy",
    columns=COLUMNS,
    labels=("hyp1", "hyp2"),
    numbered_labels=True,
    input_format="anli",
    hub_id=art.HUB_ID,
    question="Which hypothesis better explains how the beginning led to the ending?",
    examples=(
        (
            "Nina studied all week for her exam.",
            "She called her parents to celebrate.",
            "Nina got the top mark in her class.",
            "Nina overslept and missed the exam.",
        ),
        (
            "Omar borrowed his sister's laptop.",
            "He apologized and paid for the repair.",
            "Omar returned it the next morning.",
            "Omar spilled coffee on the keyboard.",
        ),
        (
            "Ruth moved to a new town.",
            "Now she never feels lonely.",
            "Ruth joined a choir and made friends.",
            "Ruth stayed indoors and met nobody.",
        ),
    ),
)
