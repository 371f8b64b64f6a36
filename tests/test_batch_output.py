"""The input's cells, from every format, beside results in CSV and JSON Lines."""

import csv
import json
from datetime import date

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hopsense.cli.streams import beside_input, writing_to
from hopsense.datasets_scripts.files.batches import read_batch
from hopsense.datasets_scripts.files.tables import read_texts


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", "One, two.\nThree.\n", [{}, {}]),
        ("a.json", '["text", "Two."]', [{}, {}]),
        ("a.csv", "One two.\nThree four.\n", [{}, {}]),
        ("a.txt", "id\ttext\n007\tOne.\n", [{"id": "007", "text": "One."}]),
        ("a.csv", ",text,n,n\n0,One.,1,2\n", [{"column_1": "0", "text": "One.", "n": "1", "n_4": "2"}]),
        (
            "a.csv",
            'id,text\n1,"One,\ntwo."\n\nid,text\n2,Three.\n',
            [{"id": "1", "text": "One,\ntwo."}, {"id": None, "text": None}, {"id": "2", "text": "Three."}],
        ),
        (
            "a.jsonl",
            '{"id": 1, "text": "One."}\n\n{"text": "Two.", "meta": {"tags": [true, NaN]}}\n',
            [{"id": 1, "text": "One."}, {"text": "Two.", "meta": {"tags": [True, None]}}],
        ),
    ],
)
def test_cells_are_as_written_and_line_up_with_the_texts(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    assert list(read_batch(tmp_path / name, None).cells) == expected
    assert not expected[0] or [row["text"] or "" for row in expected] == list(read_texts(tmp_path / name))


def test_typed_cells_become_json(tmp_path):
    row = {"id": 2**60 + 1, "text": "One.", "day": date(2024, 2, 29), "image": b"\xff\xd8"}
    pq.write_table(pa.Table.from_pylist([row]), tmp_path / "a.parquet")
    assert list(read_batch(tmp_path / "a.parquet", None).cells) == [row | {"day": "2024-02-29", "image": "/9g="}]
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    sheet.append(["id", "text", 2024])
    sheet.append([7, "One.", date(2024, 2, 29), "no header"])
    book.save(tmp_path / "a.xlsx")
    assert list(read_batch(tmp_path / "a.xlsx", None).cells) == [
        {"id": 7, "text": "One.", "2024": "2024-02-29", "column_4": "no header"}
    ]


def test_no_cell_is_lost_to_a_result_of_its_name():
    cells = {"Text": " a ", "Label": 1, "score": 2, "input_score": 3, "conflict": 4}
    assert beside_input(cells, {"text": "a"}, {"label": "x", "score": 0.5}, ["conflict"]) == {
        "text": "a",
        "input_Label": 1,
        "input_input_score": 2,
        "input_score": 3,
        "input_conflict": 4,
        "label": "x",
        "score": 0.5,
    }


def written(path, form, records):
    with writing_to(path, form) as file:
        for record in records:
            print(json.dumps(record, ensure_ascii=False), file=file)
    assert list(path.parent.iterdir()) == [path]
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file) if form == "csv" else map(json.loads, file))


def test_a_table_has_every_rows_columns_and_runs_no_formula(tmp_path):
    texts = ['a, "b"\r\nc\u2028', "-5", "-1,234.50", "東京"]
    formulas = ["=1+1", " =A1", "+SUM(A1:A2)", "-2+cmd|x", "+A1", "-A1*2", "+SUM (1,2)", "@ann"]
    rows = [{"text": text} for text in texts + formulas] + [{"late": ["é", None], "text": None}]
    assert written(tmp_path / "out.csv", "csv", rows) == [
        ["text", "late"],
        *([text, ""] for text in texts),
        *([f"'{text}", ""] for text in formulas),
        ["", '["é", null]'],
    ]


def test_json_lines_change_nothing(tmp_path):
    rows = [{"id": "=1+1", "note": "half \ud83d of an emoji"}]
    assert written(tmp_path / "out.jsonl", "json", rows) == rows
