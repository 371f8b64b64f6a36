import csv
import gzip
import io
import json
import tracemalloc
import unicodedata

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publisher_files import json_lines, write

from hopsense.datasets_scripts.files.tables import read_cells, read_table, read_texts, table_columns

ROWS = [["NA", "null"], ['She said "no", twice; then left.', "Café €5"], ["007", "two\nlines"], ["=1+1", "True"]]
RECORDS = [dict(zip(("source", "target"), row, strict=True)) for row in ROWS]


def delimited(rows=ROWS, header=("source", "target"), **options):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **options}).writerows([header, *rows])
    return out.getvalue()


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def parquet(records):
    out = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), out)
    return out.getvalue()


def values(path):
    return [row.values for row in read_table(path, ["source", "target"])]


SAVED = {
    "clean.csv": delimited(),
    "bom.csv": delimited().encode("utf-8-sig"),
    "utf16.txt": delimited(delimiter="\t").encode("utf-16"),
    "utf16-no-mark.csv": delimited().encode("utf-16-be"),
    "windows.csv": delimited().encode("cp1252"),
    "decomposed.csv": unicodedata.normalize("NFD", delimited()),
    "fixed-spaces.csv": delimited().replace(" ", "\u00a0"),
    "crlf.csv": delimited().replace("\n", "\r\n"),
    "cr.csv": delimited().replace("\n", "\r"),
    "semicolons.csv": "sep=;\n" + delimited(delimiter=";"),
    "commas.tsv": delimited(),
    "header.csv": delimited(header=(" Source ", "TARGET")),
    "title.csv": "My data,\nExported,today\n\n" + delimited() + ",\n\n",
    "index.csv": delimited([[i, *row] for i, row in enumerate(ROWS)], header=("", "source", "target")),
    "joined.csv": delimited(ROWS[:2]) + "\ufeff" + delimited(ROWS[2:]),
    "fenced.csv": f"```csv\n{delimited()}```\n",
    "zipped.csv.gz": gzip.compress(delimited().encode()),
    "lines.jsonl": json_lines(RECORDS),
    "lines.txt": json_lines(RECORDS),
    "list.json": json.dumps(RECORDS, indent=2),
    "wrapped.json": json.dumps({"version": 1, "data": RECORDS}),
    "pandas.json": json.dumps({key: {i: r[key] for i, r in enumerate(RECORDS)} for key in RECORDS[0]}),
    "table.parquet": parquet(RECORDS),
    "table.parquet.gz": gzip.compress(parquet(RECORDS)),
    "book.xlsx": workbook(notes=[["Read me"]], data=[["Title"], [], ["Source", "Target"], *ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_reads_as_the_clean_one(tmp_path, name):
    path = write(tmp_path / name, SAVED[name])
    assert values(path) == RECORDS


cell = st.lists(st.sampled_from([*"ab é€,;|\t\n\"'\\#", "NA", "null"]), min_size=1, max_size=8).map("".join)
cell = cell.map(str.strip).filter(bool)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    rows=st.lists(st.lists(cell, min_size=2, max_size=2), min_size=1, max_size=5),
    delimiter=st.sampled_from(",;|\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    compress=st.sampled_from([bytes, gzip.compress]),
)
def test_written_rows_come_back_or_are_refused_as_ambiguous(
    tmp_path_factory, rows, delimiter, encoding, ending, quoting, compress
):
    text = delimited(rows, delimiter=delimiter, lineterminator=ending, quoting=quoting)
    path = write(tmp_path_factory.getbasetemp() / "rows.csv", compress(text.encode(encoding)))
    try:
        assert [list(row.values()) for row in values(path)] == rows
    except ValueError as error:
        assert "stray quotes" in str(error) or "another encoding" in str(error)
        assert (delimiter == "\t" and any("\n" in text for row in rows for text in row)) or encoding == "cp1252"


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(
    name=st.sampled_from(sorted(SAVED)), start=st.floats(0, 1), length=st.integers(0, 400), junk=st.binary(max_size=4)
)
def test_a_damaged_file_never_crashes_and_errors_name_it(tmp_path_factory, name, start, length, junk):
    content = SAVED[name] if isinstance(SAVED[name], bytes) else SAVED[name].encode()
    cut = int(start * len(content))
    path = write(tmp_path_factory.getbasetemp() / name, content[:cut] + junk + content[cut + length :])
    for read in (values, read_texts, read_cells, table_columns):
        try:
            list(read(path))
        except ValueError as error:
            assert name in str(error)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "source,target\na,b\nc,d,e\n", "line 3: expected 2 cells"),
        ("a.csv", "source,target\na,b\nc\n", "line 3: expected 2 cells"),
        ("a.csv", 'source,target\na,"b\nc,d\n', "line 2: a quote opens"),
        ("a.tsv", 'source\ttarget\n"a\tb\nc"\td\n', "lines 2 to 3"),
        ("a.csv", "source,answer\na,b\n", "no column named 'target'. Its columns are 'source', 'answer'"),
        ("a.csv", "source,target,Target\na,b,c\n", "line 1: several columns"),
        ("a.csv", "", "It is empty"),
        ("a.csv", "source,target\né,b\n".encode() + "é,c\n".encode("cp1252"), "line 3: not UTF-8, although line 2"),
        ("a.csv", "source,target\nпривет,b\n".encode("cp1251"), "line 2: .* another encoding"),
        ("a.csv", f"source,target\n{'a' * 100_001},b\n", "line 2: .* 100,000 characters"),
        ("a.csv", "<!DOCTYPE html><html>", "web page"),
        ("a.csv.gz", gzip.compress(delimited().encode())[:-9], "cut short"),
        ("a.jsonl", '{"source": "a", "target": "b"}\n\n{"source": "a",\n', "line 3: not valid JSON"),
        ("a.jsonl", '{"source": "a", "target": "b"}\n{"source": "a"}\n', "line 2: no 'target'"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as xlsx"),
    ],
    ids=range(15),
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, name, content, message):
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        values(write(tmp_path / name, content))


def test_quotes_in_unquoted_tsv_are_text(tmp_path):
    path = write(tmp_path / "a.tsv", 'source\ttarget\n"No," he said\ta\n"Open\tb\n5" nail\tc\n')
    assert [row["source"] for row in values(path)] == ['"No," he said', '"Open', '5" nail']


def test_rows_give_their_lines_and_only_the_optional_columns_that_exist(tmp_path):
    path = write(tmp_path / "a.csv", 'Title\nText,Text Pair\n"a\nb",c\n\nd,\n')
    rows = list(read_table(path, ["text"], ["text_pair", "label"]))
    assert [(row.line, row.values) for row in rows] == [
        (3, {"text": "a\nb", "text_pair": "c"}),
        (6, {"text": "d", "text_pair": ""}),
    ]
    assert table_columns(path) == ["text", "text_pair"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", 'a, b\n\n"c"\n\n\n', ["a, b", "", '"c"']),
        ("a.txt", "Text, however, is long\nb\n", ["Text, however, is long", "b"]),
        ("a.txt", "a\r\r\nb\r\r\n", ["a", "b"]),
        ("a.txt", "id\ttext\n1\ta\n", ["a"]),
        ("a.csv", 'text\na, b\n\n"c, d"\n""\n\n', ["a, b", "", "c, d", ""]),
        ("a.csv", "id,Prediction\n1,a\n2,\n", ["a", ""]),
        ("a.csv", "text\na\nsource\nb\n", ["a", "source", "b"]),
        ("a.csv", "statement\nA dog flew.\n", ["A dog flew."]),
        ("a.csv", "A dog flew.\nA cat sang.\n", ["A dog flew.", "A cat sang."]),
        ("a.csv", "changed\ninvariant\nchanged\n", ["changed", "invariant", "changed"]),
        ("a.json", '["a", null, ["b", "c"]]', ["a", "", ["b", "c"]]),
        ("a.jsonl", '{"source": ["a", "b"]}\n{"source": null}\n{"source": 1.0}\n', [["a", "b"], "", "1"]),
        ("a.xlsx", workbook(data=[["text"], ["a"], [], [2]]), ["a", "", "2"]),
    ],
    ids=range(13),
)
def test_texts_stay_aligned_with_rows(tmp_path, name, content, expected):
    assert list(read_texts(write(tmp_path / name, content))) == expected


def test_blank_last_lines_count_only_when_rows_are_expected(tmp_path):
    assert list(read_texts(write(tmp_path / "a.txt", "a\n\n\n\n"), at_least=2)) == ["a", ""]


def test_a_cell_is_not_taken_for_the_header(tmp_path):
    path = write(tmp_path / "a.csv", "question,answer\nwhat,text\nwhy,because\n")
    with pytest.raises(ValueError, match="cannot tell which of 'question', 'answer'"):
        list(read_texts(path))
    assert list(read_texts(path, "answer")) == ["text", "because"]


@pytest.mark.parametrize(("name", "line"), [("a.csv", "{0},{0}\n"), ("a.jsonl", '{{"source":"{0}","target":""}}\n')])
def test_rows_stream(tmp_path, name, line):
    path = write(tmp_path / name, "source,target\n" * (name == "a.csv") + line.format("x" * 1000) * 5000)
    tracemalloc.start()
    count = sum(1 for _ in read_table(path, ["source", "target"]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000
    assert peak < path.stat().st_size / 4
