"""The files of `hopsense judge`: the sheet that judges fill in, and the key that says which side is whose."""

import csv
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hopsense.core.cells import spreadsheet_text
from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.core.versions import read_versioned
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.tables import column_key, read_table
from hopsense.metrics.judging import Pair, outcome

KEY_VERSION = 1
SHOWN = ("item", "context", "output_a", "output_b")
_CELL_LIMIT = 32_767  # characters in a spreadsheet's cell


class Key(NamedTuple):
    systems: list[str]
    criteria: list[str]
    first_is: dict[str, str]  # by item, the side that shows the first system
    rows: dict[str, int]  # by item, its row in the prediction files


def write_sheet(path: Path, pairs: Sequence[Pair], criteria: list[str], systems: list[str]) -> Path:
    """Write the sheet and its key, and return the key's path."""
    writer = {".xlsx": _write_xlsx, ".csv": _write_csv}.get(path.suffix.lower())
    if writer is None:
        raise SourceError(f"{path}: a sheet's name must end in .xlsx or .csv.")
    header = [*SHOWN, *criteria]
    are_words = all(re.fullmatch(r"\w[\w -]*", name) for name in criteria)
    if not are_words or len(set(map(column_key, header))) < len(header):
        raise SourceError(f"Criteria must be words that differ from each other and from {SHOWN}; got {criteria}.")
    key_path = path.with_suffix(".key.json")
    for existing in filter(Path.exists, (path, key_path)):
        raise FileExistsError(f"{existing} exists, and judges' work may depend on it. Choose another --out.")
    rows = [[_printable(getattr(pair, name), pair.row) for name in SHOWN] + [""] * len(criteria) for pair in pairs]
    key = Key(systems, criteria, {p.item: p.first_is for p in pairs}, {p.item: p.row for p in pairs})
    with replacing(path) as sheet_file, replacing(key_path) as key_file:
        writer(sheet_file, [header, *rows])
        key_file.write_text(json.dumps({"version": KEY_VERSION, **key._asdict()}, indent=1), encoding="utf-8")
    return key_path


def read_key(path: Path) -> Key:
    record = read_versioned(path, KEY_VERSION, key="version")
    if not record.keys() >= set(Key._fields):
        raise SourceError(f"{path}: expected the .key.json file that `hopsense judge sheet` wrote.")
    return Key(*(record[name] for name in Key._fields))


def read_outcomes(path: Path, key: Key) -> dict[str, dict[str, str]]:
    """One judge's outcomes for the first system, by criterion and item. Rows may come in any order."""
    outcomes: dict[str, dict[str, str]] = {name: {} for name in key.criteria}
    seen = set()
    for row in read_table(path, ["item", *key.criteria]):
        item = str(row.values["item"]).lower()
        if item not in key.first_is:
            raise SourceError(
                f"{row.where}: the key has no item {item!r:.40}. Use the key that was written with this sheet, "
                "and leave the item column as it was."
            )
        if item in seen:
            raise SourceError(f"{row.where}: {item} comes a second time. Give each judge a file of their own.")
        seen.add(item)
        for name in key.criteria:
            if verdict := str(row.values[name]):
                try:
                    outcomes[name][item] = outcome(verdict, key.first_is[item])
                except ValueError as error:
                    raise SourceError(f"{row.where}, column {name}: {error}. Correct it, or empty it.") from None
    given, expected = sum(map(len, outcomes.values())), len(key.first_is) * len(key.criteria)
    if not given:
        raise SourceError(f"{path}: no verdicts. Fill in {' and '.join(key.criteria)} with A, B or tie.")
    if given < expected:
        notify(f"{path} lacks {expected - given} of {expected} verdicts. The rest are counted.")
    return outcomes


def _printable(text: str, row: int) -> str:
    """One line without control characters, which a workbook cannot hold. Odd spacing could also give a system away."""
    text = " ".join(re.sub("[\x00-\x1f\ufffe\uffff]", " ", text).split())
    if len(text) > _CELL_LIMIT:
        raise SourceError(
            f"Row {row} has a text of {len(text):,} characters; a cell holds {_CELL_LIMIT:,}. Shorten it."
        )
    return text


def _write_csv(path: Path, rows: list[list[str]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        csv.writer(file).writerows(map(spreadsheet_text, row) for row in rows)


def _write_xlsx(path: Path, rows: list[list[str]]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.active
    choices = DataValidation(type="list", formula1='"A,B,tie"', allow_blank=True)
    sheet.add_data_validation(choices)
    for y, row in enumerate(rows, 1):
        for x, text in enumerate(row, 1):
            cell = sheet.cell(y, x, text or None)
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if text:
                cell.data_type, cell.quotePrefix = "s", True  # text now, and still text after an edit
            if y == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = 45 if text in SHOWN[1:] else 16
            elif x > len(SHOWN):
                choices.add(cell)
    sheet.freeze_panes = "A2"
    book.save(path)
