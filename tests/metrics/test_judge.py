import csv
import json
from pathlib import Path

import openpyxl
import pytest

from hopsense.metrics.judging import draw_pairs, fleiss_kappa, tally_outcomes

SHEET = ("judge", "sheet", "ours.txt", "theirs.txt", "--input", "inputs.txt", "--out")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, word in [("inputs", "context"), ("ours", "good"), ("theirs", "bad")]:
        Path(f"{name}.txt").write_text("".join(f"{word} {k}\n" for k in range(10)))


def read(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def fill(name, change=lambda rows: rows):
    """A judge who finds the two equally fluent, and the good one more reasonable."""
    header, *rows = read("sheet.csv")
    rows = [[*row[:4], "Tie", " a" if row[2].startswith("good") else "B"] for row in rows]
    with Path(name).open("w", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *change(rows)])
    return name


def test_kappa_by_hand():
    assert fleiss_kappa([[3, 0], [0, 3]]) == 1
    assert fleiss_kappa([[1, 1], [1, 1]]) == -1
    assert fleiss_kappa([[3, 0, 0], [2, 1, 0], [0, 1, 2]]) == pytest.approx((5 / 9 - 33 / 81) / (1 - 33 / 81))
    assert [fleiss_kappa(counts) for counts in ([], [[1, 0], [0, 1]], [[2, 0], [2, 0]])] == [None] * 3


def test_more_judges_do_not_inflate_the_sign_test():
    judge = dict(enumerate(["win"] * 4 + ["loss", "tie"]))
    one, three = tally_outcomes([judge]), tally_outcomes([judge] * 3)
    assert one["p_value"] == three["p_value"] == 12 / 32
    assert (one["kappa"], three["kappa"], three["verdicts"]) == (None, 1, 18)


def test_pairs_are_shuffled_balanced_and_one_a_context():
    contexts, first, second = ([f"{word} {k // 2}" for k in range(200)] for word in ("context", "good", "bad"))
    pairs = draw_pairs(contexts, first, second, count=40)
    rows, sides = [pair.row for pair in pairs], [pair.first_is for pair in pairs]
    assert len({pair.context for pair in pairs}) == 40 and rows != sorted(rows)
    assert sides.count("A") == 20 and sides not in (["A", "B"] * 20, ["B", "A"] * 20)
    assert all((pair.output_a if pair.first_is == "A" else pair.output_b) == first[pair.row - 1] for pair in pairs)
    assert (
        pairs == draw_pairs(contexts, first, second, count=40) != draw_pairs(contexts, first, second, count=40, seed=1)
    )
    others = draw_pairs(contexts, first, contexts, count=40)
    assert [pair.row for pair in others] == rows and [pair.first_is for pair in others] != sides


def test_a_sheet_is_blind_and_reads_back(cli, caplog):
    assert cli(*SHEET, "sheet.csv")[0] == 0
    assert not any(name in Path("sheet.csv").read_text() for name in ("ours", "theirs"))
    sheets = fill("one.csv"), fill("two.csv", lambda rows: [*rows[:0:-1], [*rows[0][:5], ""]])
    results = json.loads(cli("judge", "tally", *sheets, "--key", "sheet.key.json", "--json")[1])["criteria"]
    assert (results["fluency"]["tie"], results["fluency"]["p_value"]) == (100, 1)
    expected = {"win": 100, "loss": 0, "verdicts": 19, "items_won": 10, "p_value": 2 / 1024, "kappa_items": 9}
    assert expected.items() <= results["reasonability"].items()
    assert "two.csv lacks 1 of 20 verdicts" in caplog.text
    table = cli("judge", "tally", *sheets, "--key", "sheet.key.json")[1]
    assert table.splitlines()[-1].split() == [
        "reasonability",
        "100.0",
        "0.0",
        "0.0",
        "10",
        "10",
        "0",
        "0.002",
        "2",
        "n/a",
    ]


def test_a_tasks_contexts_show_where_the_output_belongs(cli, monkeypatch):
    from hopsense.datasets_scripts.tasks import registry

    rows = {"source": [[f"Before {k}.", "After."] for k in range(10)]}
    monkeypatch.setattr(registry, "load_task", lambda *_: {"test": rows})
    for task, context in ("anlg", "Before 3. [...] After."), ("seg", "Before 3. After."):
        assert cli(*SHEET[:4], "--task", task, "--out", f"{task}.csv")[0] == 0
        assert context in [row[1] for row in read(f"{task}.csv")]
    assert "classification task" in cli(*SHEET[:4], "--task", "cip", "--out", "cip.csv")[2]


def test_no_cell_is_a_formula_and_a_workbook_reads_back(cli):
    texts = ["=1+1", "+A1", "-A1*2", "@SUM(A1)", "x;=2+2", "#N/A", "007", "a\x07b", "NA", "=A1"]
    Path("ours.txt").write_text("\n".join(texts))
    cli(*SHEET, "sheet.csv")
    parts = [part for row in read("sheet.csv") for cell in row for part in cell.split(";")]
    assert "'=1+1" in parts and not any(part.startswith(tuple("=+-@")) for part in parts)

    cli(*SHEET, "book.xlsx")
    book = openpyxl.load_workbook("book.xlsx")
    cells = [cell for row in book.active for cell in row if cell.value is not None]
    assert {cell.data_type for cell in cells} == {"s"}
    assert {text.replace("\x07", " ") for text in texts} <= {cell.value for cell in cells}
    for row in list(book.active)[1:]:
        row[4].value = "A" if row[2].value.startswith("bad") else "B"
    book.save("filled.xlsx")
    results = json.loads(cli("judge", "tally", "filled.xlsx", "--key", "book.key.json", "--json")[1])["criteria"]
    assert list(results) == ["fluency"] and results["fluency"]["loss"] == 100


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: [[*rows[0][:5], "maybe"]], "line 2, column reasonability: expected A, B or tie"),
        (lambda rows: rows + rows[:1], "comes a second time"),
        (lambda rows: [[*row[:4], "", ""] for row in rows], "no verdicts"),
    ],
)
def test_badly_filled_sheets(cli, change, message):
    cli(*SHEET, "sheet.csv")
    status, _, error = cli("judge", "tally", fill("one.csv", change), "--key", "sheet.key.json")
    assert status == 2 and message in error


def test_wrong_keys_and_repeated_sheets_are_refused(cli):
    cli(*SHEET, "sheet.csv")
    cli(*SHEET, "other.csv", "--seed", 1)
    Path("new.json").write_text('{"version": 2}')
    Path("bare.json").write_text('{"version": 1}')
    keys = {"other.key.json": "has no item", "new.json": "Upgrade", "bare.json": "expected the", "ours.txt": "damaged"}
    for key, message in keys.items():
        status, _, error = cli("judge", "tally", fill("one.csv"), "--key", key)
        assert status == 2 and message in error
    assert "named twice" in cli("judge", "tally", "one.csv", "./one.csv", "--key", "sheet.key.json")[2]


def test_neither_a_sheet_nor_its_key_is_overwritten(cli):
    cli(*SHEET, "sheet.csv")
    before = Path("sheet.key.json").read_bytes()
    assert [cli(*SHEET, name, "--seed", 1)[0] for name in ("sheet.csv", "sheet.xlsx")] == [2, 2]
    assert Path("sheet.key.json").read_bytes() == before and not Path("sheet.xlsx").exists()
