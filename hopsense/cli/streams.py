"""Where `ask`, `generate` and `classify` read and write."""

import atexit
import csv
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TextIO

from hopsense.core.writes import replacing

Form = Literal["lines", "json", "csv"]

OUTPUT_HELP = "Write here. A .csv or .jsonl file also gets the input's columns."

_FORMS: dict[str, Form] = {".csv": "csv", ".jsonl": "json", ".ndjson": "json"}
# What a spreadsheet would run. "-5", "+44 20 7946" and "@ann" call nothing, and stay as they are.
_FORMULA = re.compile(r"\s*(=|[+\-@].*([^\W\d]\d*\(|\|))", re.DOTALL)


def check_streams(texts: list[str] | None, input_file: Path | None, task: str | None) -> None:
    if sum(map(bool, (texts, input_file, task))) != 1:
        raise ValueError("Give the inputs in one way: as arguments, or with --input FILE, or with --task NAME.")


def rereadable(path: Path | None) -> Path | None:
    """Inputs are counted before they are read, which would drain a pipe such as /dev/stdin."""
    if not path or not path.is_fifo():
        return path
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    with path.open("rb") as pipe, (copy := Path(folder.name, path.name)).open("wb") as file:
        shutil.copyfileobj(pipe, file)
    return copy


def form_of(output: Path | None, as_json: bool, is_detailed: bool) -> Form:
    """--json decides, and else the file's ending. In a file of any other name, details are JSON Lines."""
    if as_json or not output:
        return "json" if as_json else "lines"
    return _FORMS.get(output.suffix.lower(), "json" if is_detailed else "lines")


def beside_input(
    cells: dict[str, Any], read: dict[str, Any], result: dict[str, Any], reserved: Iterable[str] = ()
) -> dict[str, Any]:
    """A row's `cells`, what was `read` from them, and the `result`.

    A column that is named like a result, such as the true `label`, is kept as `input_label`. `reserved` has the names
    that only some results use, so that a column has the same name in every row.
    """
    from hopsense.datasets_scripts.files.tables import column_key

    taken = {column_key(name) for name in (*result, *reserved)}
    echoed = {column_key(name): name for name in read if column_key(name) not in taken}
    record = {}
    for name, cell in cells.items():
        if column_key(name) in taken:
            while column_key(name) in taken or name in cells:
                name = f"input_{name}"
        record[echoed.pop(column_key(name), name)] = cell
    return record | read | result


def print_record(record: dict[str, Any], file: TextIO) -> None:
    print(json.dumps(record, ensure_ascii=False), file=file)


@contextmanager
def writing_to(output: Path | None, form: Form) -> Iterator[TextIO]:
    """Standard output, or a file that takes the place of `output` once it is whole. Write CSV with `print_record`."""
    if output is None:
        yield sys.stdout
        return
    text: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace"}  # half a character, as JSON spells it
    with replacing(output) as partial:
        if form != "csv":
            with partial.open("w", **text) as file:
                yield file
            return
        with tempfile.TemporaryFile("w+", dir=partial.parent, **text) as records:
            yield records
            with partial.open("w", newline="", **text) as file:
                _write_table(records, file)


def _write_table(records: TextIO, file: TextIO) -> None:
    """The header is known only at the end, since any row may bring a new column."""
    records.seek(0)
    names = list(dict.fromkeys(name for line in records for name in json.loads(line)))
    records.seek(0)
    writer = csv.writer(file)
    if names:
        writer.writerow(map(_cell, names))
    writer.writerows([_cell(record.get(name)) for name in names] for record in map(json.loads, records))


def _cell(value: Any) -> str:
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return f"'{text}" if _FORMULA.match(text) else text
