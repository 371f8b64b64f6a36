"""Blind judging from files: two systems' predictions to a sheet, and filled sheets to a tally."""

import csv
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.core.cells import spreadsheet_text
from hopsense.core.errors import RequestError, SourceError
from hopsense.core.notices import notify
from hopsense.core.versions import read_versioned
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.tables import column_key, raising, read_table
from hopsense.datasets_scripts.repository.inputs import generation_batch
from hopsense.datasets_scripts.tasks.registry import get_task
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.predictions import read_predictions
from hopsense.metrics.judging import Pair, draw_pairs, tally_outcomes

KEY_VERSION = 1
SHOWN = ("item", "context", "output_a", "output_b")
_CELL_LIMIT = 32_767  # characters in a spreadsheet's cell


def pairs_to_judge(
    files: Sequence[Path], task: str | None, split: str, input_file: Path | None, items: int, seed: int
) -> list[Pair]:
    """Draw contexts from a task or a file, each with its predictions from the two `files`."""
    if bool(task) == bool(input_file):
        raise RequestError("Say where the contexts come from with either --task or --input.")
    if task and get_task(task).kind != "generation":
        raise RequestError(f"{task} is a classification task. People judge generated text: use `hopsense score`.")
    sources = list(raising(generation_batch(None, input_file, None, task, split).rows))
    gap = get_task(task).gap if task else " "
    contexts = [source if isinstance(source, str) else gap.join(source) for source in sources]
    rows = [row for row, text in enumerate(contexts) if text]
    answers = Answers(str(input_file or f"{task}'s {split} split"), list(map(bool, contexts)))
    answers.inputs = {"source": [sources[row] for row in rows]}
    ours, theirs = (read_predictions(path, answers) for path in files)
    pairs = draw_pairs([contexts[row] for row in rows], ours, theirs, count=items, seed=seed)
    return [pair._replace(row=rows[pair.row - 1] + 1) for pair in pairs]


def write_sheet(path: Path, pairs: Sequence[Pair], criteria: list[str], systems: list[str]) -> Path:
    """Write the sheet, and the key that says which side shows the first system. Return the key's path."""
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
    key: dict[str, Any] = {"version": KEY_VERSION, "systems": systems, "criteria": criteria}
    key |= {"first_is": {pair.item: pair.first_is for pair in pairs}, "rows": {pair.item: pair.row for pair in pairs}}
    with replacing(path) as sheet_file, replacing(key_path) as key_file:
        writer(sheet_file, [header, *rows])
        key_file.write_text(json.dumps(key, indent=1), encoding="utf-8")
    return key_path


def tally_sheets(sheets: Sequence[Path], key_file: Path) -> dict[str, Any]:
    """The two systems' names, and under `criteria` the first one's tally for each that was rated."""
    if len({path.resolve() for path in sheets}) < len(sheets):
        raise RequestError("A sheet is named twice, which would count one judge as two. Name each once.")
    key = read_versioned(key_file, KEY_VERSION, key="version")
    if not key.keys() >= {"systems", "criteria", "first_is"}:
        raise SourceError(f"{key_file}: expected the .key.json file that `hopsense judge sheet` wrote.")
    judges = [_outcomes(path, key["criteria"], key["first_is"]) for path in sheets]
    rated = [name for name in key["criteria"] if any(judge[name] for judge in judges)]
    results = {name: tally_outcomes([judge[name] for judge in judges]) for name in rated}
    return {"first": key["systems"][0], "second": key["systems"][1], "criteria": results}


def _outcomes(path: Path, criteria: list[str], first_is: dict[str, str]) -> dict[str, dict[str, str]]:
    """One judge's outcomes for the first system, by criterion and item. Rows may come in any order."""
    outcomes: dict[str, dict[str, str]] = {name: {} for name in criteria}
    seen = set()
    for row in read_table(path, ["item", *criteria]):
        item = str(row.values["item"]).lower()
        if item not in first_is:
            raise SourceError(
                f"{row.where}: the key has no item {item!r:.40}. Use the key that was written with this sheet, "
                "and leave the item column as it was."
            )
        if item in seen:
            raise SourceError(f"{row.where}: {item} comes a second time. Give each judge a file of their own.")
        seen.add(item)
        meanings = {"a": "loss", "b": "loss", "tie": "tie", "t": "tie"} | {first_is[item].lower(): "win"}
        for name in criteria:
            if (verdict := str(row.values[name])).casefold() in meanings:
                outcomes[name][item] = meanings[verdict.casefold()]
            elif verdict:
                raise SourceError(
                    f"{row.where}, column {name}: expected A, B or tie, found {verdict!r:.40}. Correct it, or empty it."
                )
    given, expected = sum(map(len, outcomes.values())), len(first_is) * len(criteria)
    if not given:
        raise SourceError(f"{path}: no verdicts. Fill in {' and '.join(criteria)} with A, B or tie.")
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
