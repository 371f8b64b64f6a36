"""Explanation generation (EG): ComVE's statements and explanations, in the GRF paper's split."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_cells, read_table
from hopsense.datasets_scripts.files.text import read_lines

# ComVE repeats these four statements word for word, and the paper holds out the later copy of each.
_LATER_COPY = {"7748": "7749", "7802": "7803", "8002": "8760", "9604": "9605"}


def read_eg(split: str, provenance: Provenance) -> Iterator[dict[str, Any]]:
    rows = read_table(provenance.fetch(sources.COMVE_STATEMENTS), ["id", "FalseSent"])
    statements = {row.values["id"]: row.values["FalseSent"] for row in rows}
    answers_path = provenance.fetch(sources.COMVE_ANSWERS)
    answers = {cells[0]: cells[1:] for _, cells in read_cells(answers_path)}
    ids: dict[str, list[str]] = {}
    free = dict(statements)  # what no held-out split has taken
    for name, source in sources.EG_SPLITS.items():
        ids[name] = [_LATER_COPY.get(id_, id_) for id_ in _match_in_order(provenance.fetch(source), free)]
        for id_ in ids[name]:
            del free[id_]
    for id_ in ids.get(split, free):
        if not answers.get(id_):
            raise ValueError(f"{answers_path}: no explanation for statement {id_}. Get the file again.")
        yield {"id": id_, "source": [statements[id_]], "references": answers[id_]}


def _match_in_order(path: Path, statements: dict[str, str]) -> Iterator[str]:
    """The split files list lightly edited statements in ComVE's order, with no ids. Yield the ids."""
    remaining = iter(statements.items())
    for number, line in read_lines(path):
        if key := _letters(line):
            id_ = next((id_ for id_, text in remaining if _letters(text) == key), None)
            if id_ is None:
                raise ValueError(f"{path}, line {number}: ComVE has no such statement here. Get both files again.")
            yield id_


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "", text.lower())
