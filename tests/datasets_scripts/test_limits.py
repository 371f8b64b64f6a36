"""Files that would exhaust the memory or the stack are refused by name, in a process with little of either to spare."""

import gzip
import io
import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from publisher_files import write

pytest.importorskip("resource")

READ_UNDER_CAPS = """
import json, resource, sys
from hopsense.datasets_scripts.files.tables import whole_tables
import openpyxl

resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for path in sys.argv[1:]:
    try:
        outcome = f"{sum(len(table.rows) for table in whole_tables(path))} rows"
    except Exception as error:
        outcome = f"{type(error).__name__}: {error}"
    print(json.dumps(outcome), flush=True)
"""
UNPACKED, NESTED = "unpacks to more than 64 MB", "limit of 100 levels"
EXPECTED = {
    "line.csv.gz": UNPACKED,
    "long.csv": "line 2: it is past the limit of 250,000,000 characters",
    "wide.csv": "line 2: the row has more cells than the limit of 100,000",
    "deep.json": NESTED,
    "deep.jsonl": f"line 2: it is nested more deeply than the {NESTED}",
    "nested.json": '"1 rows',
    "repetitive.csv.gz": '"2000 rows',
    "text.xlsx": UNPACKED,
    "far.xlsx": "limit of 1,048,576 rows",
    "merged.xlsx": '"1 rows',
    "rows.csv.gz": UNPACKED,
}


def workbook(path, old, new_parts):
    """A small table whose sheet has these parts in the place of `old`."""
    book = openpyxl.Workbook()
    book.active.append(["a", "b"])
    book.active.append(["x", 12345])
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as plain, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as changed:
        for name in plain.namelist():
            before, found, after = plain.read(name).partition(old)
            with changed.open(name, "w") as file:
                file.writelines([before, *(new_parts if found else ()), after])


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder, megabyte = tmp_path_factory.mktemp("limits"), 1 << 20
    write(folder / "line.csv.gz", gzip.compress(b"a" * megabyte) * 4096)
    write(folder / "rows.csv.gz", gzip.compress(b"a,b\n" + b"1,2\n" * megabyte) * 1024)
    write(folder / "repetitive.csv.gz", gzip.compress(b"a,b\n" + (b"x" * 10_000 + b",1\n") * 2000))
    with (folder / "long.csv").open("wb") as file:
        file.write(b"a,b\n")
        file.truncate(4 << 30)  # This takes no room on the disk.
    write(folder / "wide.csv", "a,b\n" + "," * 10 * megabyte)
    write(folder / "deep.json", '[{"a": ' + "[" * 600 + "]" * 600 + "}]")
    write(folder / "deep.jsonl", '{"a": 1}\n{"a": ' + "[" * 5000 + "]" * 5000 + "}\n")
    write(folder / "nested.json", '[{"a": ' + "[" * 98 + f'"{"[" * 500}"' + "]" * 98 + "}]")
    workbook(folder / "text.xlsx", b"12345", [b"1" * megabyte] * 70)
    workbook(folder / "far.xlsx", b'<row r="2"', [b'<row r="2000000"'])
    workbook(
        folder / "merged.xlsx",
        b"</sheetData>",
        [b'</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'],
    )
    command = [sys.executable, "-c", READ_UNDER_CAPS, *EXPECTED]
    lines = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300).stdout.splitlines()
    (folder / "long.csv").unlink()
    return dict(zip(EXPECTED, lines, strict=False))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_is_read_or_refused_with_its_limit(outcomes, name):
    assert EXPECTED[name] in outcomes.get(name, "The process died.")


ALIASES = "0: &0 [x]\n" + "".join(f"{n + 1}: &{n + 1} [{', '.join([f'*{n}'] * 9)}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- " * 2000 + "x", NESTED),
        ("[" * 101 + "x" + "]" * 101, NESTED),
        ("a: &a [*a]", NESTED),
        (ALIASES, "limit of 1,000,000 values"),
        ("a: 1\nb:\n  c: 1\n  c: 2", "line 3: .*'c' is given twice"),
    ],
    ids=range(5),
)
def test_yaml_past_a_limit_is_refused(text, message):
    from hopsense.core.documents import parse_yaml

    with pytest.raises(ValueError, match=rf"a\.yaml.*{message}"):
        parse_yaml(text, "a.yaml")


def test_a_deep_list_in_a_cell_stays_text():
    from hopsense.datasets_scripts.files.tables import as_list

    cell = json.dumps(["a", json.loads("[" * 300 + "]" * 300), "b"])
    assert as_list(cell) == cell
