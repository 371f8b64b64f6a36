"""Each table format as numbered items: lists of cells for delimited text and sheets, values for JSON and Parquet."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

from hopsense.core.documents import check_json_nesting
from hopsense.core.errors import SourceError
from hopsense.core.notices import collecting
from hopsense.datasets_scripts.files.delimited import split_records
from hopsense.datasets_scripts.files.text import Line, check_unpacked_size, decode_lines, open_bytes
from hopsense.datasets_scripts.files.workbooks import read_sheets, reporting_damage

Item = tuple[int, Any]

_SAMPLE = 100  # rows that decide the delimiter, and the columns of JSON records
_DELIMITERS = {".csv": ",;\t|", ".tsv": "\t,;|", ".tab": "\t,;|"}


@dataclass
class Reading:
    """One way to read a file: with one delimiter, or one sheet. Of a text's readings, only one can be followed."""

    where: str  # what stands before an item's number in a message
    sample: list[Item]  # the first items
    items: Iterator[Item]
    sheet: str = ""
    delimiter: str = ""
    unsplit: Iterator[Item] | None = None  # delimited text as one column, where a comma needs no quotes
    lines: Iterator[Line] | None = None  # where neither the name nor the content says that the text is a table

    @cached_property
    def keyed(self) -> bool:
        return any(isinstance(item, dict) for _, item in self.sample)


@contextmanager
def open_readings(path: str | Path) -> Iterator[list[Reading]]:
    """The ways to read a file, by preference. Its content says which format it has."""
    with open_bytes(path) as file:
        start = file.peek(8)
        if start.startswith(b"PAR1\x15"):
            yield [_reading(f"{path}, row", _parquet_items(file, path))]
        elif start.startswith(b"PK\x03\x04"):
            yield [_reading(f"{path}, sheet {name!r}, row", rows, name) for name, rows in read_sheets(file, path)]
        elif start.startswith(b"\xd0\xcf\x11\xe0"):
            raise SourceError(f"{path}: this is an old (.xls) or encrypted workbook. Save it as xlsx or CSV.")
        else:
            yield _text_readings(decode_lines(file, path), path)


def _reading(where: str, items: Iterator[Item], sheet: str = "") -> Reading:
    sample = list(islice(items, _SAMPLE))
    return Reading(where, sample, chain(sample, items), sheet)


def _text_readings(rest: Iterator[Line], path: str | Path) -> list[Reading]:
    suffix = Path(Path(path).name.lower().removesuffix(".gz")).suffix
    start = list(islice(rest, _SAMPLE))
    if start and re.fullmatch(r"```\w*", start[0][1].strip()):  # a Markdown fence, as text copied from a chat has
        rest = (line for line in chain(start[1:], rest) if line[1].strip() != "```")
        start = list(islice(rest, _SAMPLE))
    lines = chain(start, rest)
    first, *others = [text.strip() for _, text in start if text.strip()] or [""]
    if suffix in (".json", ".jsonl", ".ndjson") or (first.startswith(('{"', "[{")) and _is_json(first)):
        if others and _is_json(first):
            return [_reading(f"{path}, line", ((n, x) for n, text in lines for x in _json_values(text, n, path)))]
        values = _json_values("".join(text for _, text in lines), start[0][0] if start else 1, path)
        return [_reading(f"{path}, record", enumerate(_records(values[0]) if len(values) == 1 else values, 1))]
    if first.lower().startswith(("<!doctype html", "<html")):
        raise SourceError(f"{path}: expected data, found a web page. Download the raw file instead.")
    readings = []
    for mark in _DELIMITERS.get(suffix, "\t,;|"):
        sample: list[Item] = []
        # The delimiter may be wrong, or the sample may end inside a cell. A real fault comes up again in `items`.
        with suppress(ValueError), collecting():
            sample.extend(split_records(((n, text.rstrip("\n") + "\n") for n, text in start), mark, path, mark == "\t"))
        items, unsplit = (split_records(lines, delimiter, path, mark == "\t") for delimiter in (mark, "\0"))
        plain = None if suffix in _DELIMITERS else lines
        readings.append(Reading(f"{path}, line", sample, items, delimiter=mark, unsplit=unsplit, lines=plain))
    return readings


def _is_json(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return True
    return False


def _json_values(text: str, first_line: int, path: str | Path) -> list[Any]:
    """The values in a text, which may follow one another, as `jq` writes them."""
    check_json_nesting(text, f"{path}, line {first_line}")
    decoder, content, values, end, text = json.JSONDecoder(), re.compile(r"\S"), [], 0, text.rstrip()
    try:
        while found := content.search(text, end):
            value, end = decoder.raw_decode(text, found.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise SourceError(
            f"{path}, line {first_line + error.lineno - 1}: not valid JSON ({error.msg}, column {error.colno}). "
            "Expected one object a line, or one list of objects."
        ) from None
    return values


def _records(document: Any) -> list[Any]:
    """The records of a list, of a list inside a wrapper such as {"data": [...]}, or of pandas' column layout."""
    if isinstance(document, dict) and document:
        columns = list(document.values())
        tables = [c for c in columns if isinstance(c, list) and c and all(isinstance(x, dict) for x in c)]
        if len(tables) == 1 and "rules" not in document:
            return tables[0]
        if all(isinstance(c, dict) and c.keys() == columns[0].keys() and all(map(str.isdigit, c)) for c in columns):
            return [{name: column[row] for name, column in document.items()} for row in columns[0]]
    return document if isinstance(document, list) else [document]


def _parquet_items(file: io.BufferedReader, path: str | Path) -> Iterator[Item]:
    import pyarrow.parquet as pq

    with reporting_damage(f"{path}: the Parquet data is damaged or cut short. Copy it again"):
        table = pq.ParquetFile(file)
        size = sum(table.metadata.row_group(group).total_byte_size for group in range(table.num_row_groups))
        check_unpacked_size(size, Path(path).stat().st_size, path)
        yield from enumerate(chain.from_iterable(batch.to_pylist() for batch in table.iter_batches(1024)), 1)
