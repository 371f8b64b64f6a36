"""Explanation generation (EG): ComVE's statements and explanations, in the GRF paper's split."""

from collections.abc import Iterator
from pathlib import Path

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_cells, read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split, letters

LICENSE = "CC BY-SA 4.0"
_COMVE = (
    "https://raw.githubusercontent.com/wangcunxiang/SemEval2020-Task4-Commonsense-Validation-and-Explanation"
    "/c55b1a9e6cb66997675f85073e17a9522cf38c2c/ALL%20data/Training%20%20Data"
)
_SPLIT = "https://raw.githubusercontent.com/DM2-ND/MoKGE/b36a6908c62a/data/eg"
STATEMENTS, ANSWERS, VALIDATION, TEST = (
    Source(f"comve/{name}", f"{folder}/{name}", LICENSE, sha256)
    for folder, name, sha256 in (
        (_COMVE, "subtaskC_data_all.csv", "6ae55c4ff0aca766a45c9d66986180048a2b464bfcf11c2ad21c0507c1524aaa"),
        (_COMVE, "subtaskC_answers_all.csv", "2041f39a7e561afef3cb28690f98153236ca7bbe2ab5cca16992fdc82d24f826"),
        (_SPLIT, "val.source", "dc8ec684316fa9d9a21babe54ccf35f21ddd850eb712055c2c4100dbb2c8e823"),
        (_SPLIT, "test.source", "f85bd2889cb0f8384a47655e54a5ec036f6444e67e868d8e6e06de111d9ee6ba"),
    )
)

# ComVE repeats these four statements word for word, and the paper holds out the later copy of each.
_LATER_COPY = {"7748": "7749", "7802": "7803", "8002": "8760", "9604": "9605"}


def read(split: str, provenance: Provenance) -> Rows:
    rows = read_table(provenance.fetch(STATEMENTS), ["id", "FalseSent"])
    statements = {row.values["id"]: row.values["FalseSent"] for row in rows}
    answers_path = provenance.fetch(ANSWERS)
    answers = {cells[0]: cells[1:] for _, cells in read_cells(answers_path)}
    ids: dict[str, list[str]] = {}
    free = dict(statements)  # what no held-out split has taken
    for name, source in ("validation", VALIDATION), ("test", TEST):
        ids[name] = [_LATER_COPY.get(id_, id_) for id_ in _match_in_order(provenance.fetch(source), free)]
        for id_ in ids[name]:
            del free[id_]
    for id_ in ids.get(split, free):
        if not answers.get(id_):
            raise SourceError(f"{answers_path}: no explanation for statement {id_}. Get the file again.")
        yield {"id": id_, "source": [statements[id_]], "references": answers[id_]}


def _match_in_order(path: Path, statements: dict[str, str]) -> Iterator[str]:
    """The split files list lightly edited statements in ComVE's order, with no ids. Yield the ids."""
    remaining = iter(statements.items())
    for number, line in read_lines(path):
        if key := letters(line):
            id_ = next((id_ for id_, text in remaining if letters(text) == key), None)
            if id_ is None:
                raise SourceError(f"{path}, line {number}: ComVE has no such statement here. Get both files again.")
            yield id_


TASK = Task(
    title="Explanation generation",
    kind="generation",
    credit="ComVE, Wang et al. 2020; split by Ji et al. 2020",
    license=LICENSE,
    sources=(STATEMENTS, ANSWERS, VALIDATION, TEST),
    read=each_split(read),
    sizes={"train": 8_532, "validation": 476, "test": 992},
    input_fields=("Statement",),
    tidy_targets=True,  # the references mix both styles, and one style wastes no probability
    protocol="eg",
    hub_id="ComVE",
    question="Give a statement that defies common sense, and the model says what is wrong with it.",
    examples=(
        ("She keeps the yogurt in the closet.",),
        ("He used a pencil to eat his soup.",),
        ("The desk is made of butter.",),
        ("A tiger lives in the ocean.",),
        ("The duck drove a truck to town.",),
    ),
)
