"""Where `ask`, `check`, `generate` and `classify` read and write."""

import atexit
import csv
import json
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TextIO

from hopsense.core.cells import spreadsheet_text
from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.core.text import mask_passwords, one_line
from hopsense.core.writes import replacing, scratch
from hopsense.service.batches import Run, each_row

if TYPE_CHECKING:  # It would slow `--help` down.
    from hopsense.datasets_scripts.files.batches import Batch

Form = Literal["lines", "json", "csv"]
Record = dict[str, Any]

OUTPUT_HELP = "Write here. A .csv or .jsonl file also gets the input's columns."

_FORMS: dict[str, Form] = {".csv": "csv", ".jsonl": "json", ".ndjson": "json"}


def check_inputs(texts: list[str] | None, input_file: Path | None, task: str | None) -> None:
    if sum(map(bool, (texts, input_file, task))) != 1:
        raise RequestError("Give the inputs in one way: as arguments, or with --input FILE, or with --task NAME.")


def check_quoted(texts: list[str] | None, name: str) -> None:
    if texts and len(texts) > 2 and not any(" " in text.strip() for text in texts):
        raise RequestError(f'Put each {name} in quotes, as in: "{one_line(" ".join(texts))}"')


def rereadable(path: Path | None) -> Path | None:
    """Inputs are counted before they are read, which would drain a pipe such as /dev/stdin."""
    if not path or not path.is_fifo():
        return path
    atexit.register((stack := ExitStack()).close)
    with path.open("rb") as pipe, (copy := stack.enter_context(scratch()) / path.name).open("wb") as file:
        shutil.copyfileobj(pipe, file)
    return copy


def form_of(output: Path | None, as_json: bool, is_detailed: bool = True) -> Form:
    """--json decides, and else the file's ending. In a file of any other name, details are JSON Lines."""
    if as_json or not output:
        return "json" if as_json else "lines"
    return _FORMS.get(output.suffix.lower(), "json" if is_detailed else "lines")


@dataclass
class Report:
    """How a command writes its results, one for each row of a batch.

    Attributes:
        echo, lines: What was read of a row, for a record; and that with its result, as lines for a terminal.
        blank: The result of a row that has an error.
        reserved: The names that only some results have, so that a column has the same name in every row.
    """

    output: Path | None
    form: Form
    batch: "Batch"
    echo: Callable[[Any], Record]
    lines: Callable[[Record, Record], Iterable[str]]
    blank: Record
    reserved: Iterable[str] = ()

    def write(self, run: Run, size: int = 1, pipeline: Any = None) -> None:
        """Run `size` rows at a time, then tell the notices and errors. If a row failed, the exit status is 1."""
        notices, errors = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
        with writing_to(self.output, self.form) as file:
            for number, (row, result) in enumerate(
                self._with_progress(each_row(run, self.batch.rows, size), pipeline), 1
            ):
                if isinstance(result, ValueError):
                    if self.batch.size == 1:
                        raise result
                    errors[cause := mask_passwords(str(result))].append(number)
                    names = ["error", "reason"] if "reason" in self.blank else ["error"]
                    result = self.blank | dict.fromkeys(names, f"Row {number}: {cause}")
                for notice in result.get("notices", ()):
                    notices[notice].append(number)
                read = {} if isinstance(row, ValueError) else self.echo(row)
                if self.form == "lines":
                    file.writelines(f"{one_line(line)}\n" for line in self.lines(read, result))
                else:
                    record = beside_input(
                        next(self.batch.cells, {}), read, result, ["error", "notices", *self.reserved]
                    )
                    print(json.dumps(record, ensure_ascii=False), file=file)
            if errors and sum(map(len, errors.values())) == self.batch.size:
                raise RequestError(f"No row could be answered. Row 1: {next(iter(errors))}")
        for notice, rows in notices.items():
            notify(one_line(notice if len(rows) == self.batch.size else f"{_naming(rows)}: {notice}"))
        if errors:
            print(*(one_line(f"error: {_naming(at)}: {why}") for why, at in errors.items()), sep="\n", file=sys.stderr)
            raise SystemExit(1)

    def _with_progress(self, outcomes: Iterable[Any], pipeline: Any) -> Iterator[Any]:
        """A pipeline sorts many batches by length and yields when all are done, so the bar counts `postprocess`."""
        from tqdm.auto import tqdm

        with tqdm(total=self.batch.size, miniters=1, smoothing=0, disable=not self.output) as bar:

            def counted(*args: Any, **kwargs: Any) -> Any:
                bar.update(min(1, self.batch.size - bar.n))
                return type(pipeline).postprocess(pipeline, *args, **kwargs)

            if pipeline:
                pipeline.postprocess = counted
            for done, outcome in enumerate(outcomes, 1):
                bar.update(max(done - bar.n, 0))  # A blank or repeated input takes no place in a batch.
                yield outcome


def _naming(rows: list[int]) -> str:
    more = f" and {len(rows) - 10:,} more" * (len(rows) > 10)
    return f"Row{'s' * (len(rows) > 1)} {', '.join(map(str, rows[:10]))}{more}"


def beside_input(cells: Record, read: Record, result: Record, reserved: Iterable[str] = ()) -> Record:
    """A row's `cells`, what was `read` from them, and the `result`. A true `label` is kept as `input_label`."""
    from hopsense.datasets_scripts.files.tables import column_key

    taken = {column_key(name) for name in (*result.keys() - read.keys(), *reserved)}
    echoed = {column_key(name): name for name in read if column_key(name) not in taken}
    record = {}
    for name, cell in cells.items():
        if column_key(name) in taken:
            while column_key(name) in taken or name in cells:
                name = f"input_{name}"
        record[echoed.pop(column_key(name), name)] = cell
    return record | read | result


@contextmanager
def writing_to(output: Path | None, form: Form) -> Iterator[TextIO]:
    """Standard output, or a file that takes the place of `output` once it is whole. CSV is written as JSON Lines."""
    if output is None:
        yield sys.stdout
        return
    text: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace"}  # half a character, as JSON spells it
    with replacing(output.resolve()) as partial, partial.open("w", newline="", **text) as file:
        if form != "csv":
            yield file
            return
        with tempfile.TemporaryFile("w+", dir=partial.parent, **text) as records:
            yield records
            records.seek(0)  # The header is known only now, since any row may bring a new column.
            names = list(dict.fromkeys(name for line in records for name in json.loads(line)))
            records.seek(0)
            writer = csv.writer(file)
            writer.writerows([map(_cell, names)] if names else [])
            writer.writerows([_cell(record.get(name)) for name in names] for record in map(json.loads, records))


def _cell(value: Any) -> str:
    is_plain = isinstance(value, str | None)
    return spreadsheet_text(value or "" if is_plain else json.dumps(value, ensure_ascii=False))
