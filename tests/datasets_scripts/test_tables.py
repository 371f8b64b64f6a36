import csv
import gzip
import io
import json
import re
import sqlite3
import tracemalloc
import unicodedata
import zipfile
from contextlib import closing
from datetime import date

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from publisher_files import json_lines, write

from hopsense.datasets_scripts.files.tables import read_cells, read_table, read_texts, table_columns, whole_tables
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.repository.inputs import generation_batch

SAMPLE_BYTES = "hopsense.datasets_scripts.files.text.SAMPLE_BYTES"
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
        for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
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


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(
    rows=st.lists(st.lists(cell, min_size=2, max_size=2), min_size=1, max_size=5),
    delimiter=st.sampled_from(",;|\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    compress=st.sampled_from([bytes, gzip.compress]),
)
def test_written_rows_come_back(tmp_path_factory, rows, delimiter, encoding, ending, quoting, compress):
    assume(not any("\n" in "".join(row) and delimiter in "".join(row) for row in rows))  # These may look like rows.
    text = delimited(rows, delimiter=delimiter, lineterminator=ending, quoting=quoting)
    path = write(tmp_path_factory.getbasetemp() / "rows.csv", compress(text.encode(encoding)))
    assert [list(row.values()) for row in values(path)] == rows


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(
    name=st.sampled_from(sorted(SAVED)), start=st.floats(0, 1), length=st.integers(0, 400), junk=st.binary(max_size=4)
)
def test_a_damaged_file_never_crashes_and_errors_name_it(tmp_path_factory, name, start, length, junk):
    content = SAVED[name] if isinstance(SAVED[name], bytes) else SAVED[name].encode()
    cut = int(start * len(content))
    path = write(tmp_path_factory.getbasetemp() / name, content[:cut] + junk + content[cut + length :])
    for read in (values, read_texts, read_cells, table_columns, whole_tables):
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
        ("a.tsv", 'source\ttarget\n"a\tb\nc\nd"\te\n', "lines 2 to 4"),
        ("a.csv", "source,answer\na,b\n", "no column named 'target'. Its columns are 'source', 'answer'"),
        ("a.csv", "source,target,Target\na,b,c\n", "line 1: several columns"),
        ("a.csv", "", "It is empty"),
        ("a.csv", "source,target\nこれは、犬です。,b\n".encode("shift_jis"), "Save it as UTF-8"),
        ("a.csv", b"source,target\na\0b,c\n", "line 2: .* binary data"),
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


def test_a_database_is_not_opened_as_a_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.csv")) as database:
        database.execute("CREATE TABLE rows (source, target)")
    with pytest.raises(ValueError, match="found a SQLite database"):
        values(tmp_path / "a.csv")


def test_quotes_in_unquoted_tsv_are_text(tmp_path):
    path = write(tmp_path / "a.tsv", 'source\ttarget\n"No," he said\ta\n"Open\tb\n5" nail\tc\n')
    assert [row["source"] for row in values(path)] == ['"No," he said', '"Open', '5" nail']


@pytest.mark.parametrize(
    "rows",
    ['"hello\ta\nplain\tb\n3.5"\tc', 'a\t"hello\n3.5"\t', '"hello\ta\n' + "plain\tb\n" * 300 + 'c\t3.5"'],
    ids=range(3),
)
def test_stray_quotes_in_tsv_never_merge_rows(tmp_path, rows):
    found = values(write(tmp_path / "a.tsv", f"source\ttarget\n{rows}\n"))
    assert [list(row.values()) for row in found] == [line.split("\t") for line in rows.splitlines()]


@pytest.mark.parametrize("content", ['text\tlabel\n"hello\ta\n\nshort\n3.5"\tc\n', 'text\n"hello\nplain\n3.5"\n'])
def test_stray_quotes_around_lines_that_may_be_one_cell_are_refused(tmp_path, content):
    with pytest.raises(ValueError, match=r"a\.tsv, lines 2 to \d+: .* stray quotes"):
        list(read_texts(write(tmp_path / "a.tsv", content)))


@pytest.mark.parametrize(
    "content",
    [
        'name,size\nnail,"small\nscrew,3.5"\n',
        'name,size\n"nail,1\nbolt,2\nscrew 3",4\n',
        'name, size\nnail, "small\nscrew, 3.5"\n',
        'name;city;age\nAnn;Rome;3\nBo;";4\nCy;";5\n',
        'name,city,age\n"Ann,Rome,3\n\nshort\nBo,Oslo,4\nCy,Bern,5"\n',
        '"nail,is,small\nscrew,is,3.5"\n',
    ],
)
def test_stray_quotes_in_csv_never_merge_rows(tmp_path, content):
    with pytest.raises(ValueError, match=r"a\.csv, lines \d to \d: .* stray quotes"):
        list(whole_tables(write(tmp_path / "a.csv", content)))


@pytest.mark.parametrize(
    ("written", "row"),
    [
        ('Ann,"12 High St\nSpringfield, IL"', ["Ann", "12 High St\nSpringfield, IL"]),
        ('Ann,"Dear Bo,\nThanks,\nAnn"', ["Ann", "Dear Bo,\nThanks,\nAnn"]),
        ('"a, b"  , "c ""d"" , e" ', ["a, b", 'c "d" , e']),
        ('"No" he said,5" nail', ['"No" he said', '5" nail']),
    ],
)
def test_ordinary_quotes_in_csv_read_as_they_were_meant(tmp_path, written, row):
    [found] = values(write(tmp_path / "a.csv", f"source,target\n{written}\n"))
    assert list(found.values()) == row


@pytest.mark.parametrize("written", ['"He said "hi"",b', '"He said \\"hi\\"","b"'])
def test_a_quote_that_is_not_doubled_inside_a_quoted_cell_is_refused(tmp_path, written):
    with pytest.raises(ValueError, match="line 2: a quote opens"):
        values(write(tmp_path / "a.csv", f"source,target\n{written}\n"))


def ending_in(tmp_path, cells, end=""):
    rows = (f"n{number}{';' * (cell != 'nothing')}{cell.removesuffix('nothing')}" for number, cell in enumerate(cells))
    [table] = whole_tables(write(tmp_path / "a.csv", "name;value\n" + "\n".join(rows) + end))
    return [row[-1] for row in table.rows]


@pytest.mark.parametrize(
    "column",
    [
        *("1500.50 22", "1500.50 980.25 2200.7", "1500,50 980,25 2200", "1500.5 1800 22", "1500 1800 2200."),
        *("2024-01-15 2024-02-20 2024-03-1", "Engineering Sales Engineering Engin", "a b nothing", "1 2 3 4 5 "),
    ],
)
def test_a_last_row_that_is_cut_short_is_refused(tmp_path, column):
    with pytest.raises(ValueError, match=r"a\.csv, line \d: the file seems cut short"):
        ending_in(tmp_path, column.split(" "))
    assert len(ending_in(tmp_path, column.split(" "), "\n")) == len(column.split(" "))


@pytest.mark.parametrize(
    "column",
    ["7", "1500.50 22.75", "34 28 45 7", "4.5 3.8 5", "12.50 8 3", "2024-01-15 2024-03-10", "Nigeria Niger", "a b "],
)
def test_an_ordinary_file_needs_no_final_line_break(tmp_path, column):
    assert ending_in(tmp_path, column.split(" ")) == column.split(" ")


def sheet_table(tmp_path, rows, *merged):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    [table] = whole_tables(tmp_path / "a.xlsx")
    return table


def test_a_merged_cell_belongs_to_every_row_and_column_that_it_covers(tmp_path, caplog):
    rows = [["Staff"], ["Name", "Team", "Q1", "Q2"], ["Ann", "Sales", 1, 2], ["Bo", None, 3], ["Cy", None, 4, 5]]
    table = sheet_table(tmp_path, [*rows, ["Di", None, 6, 7]], "A1:D1", "B3:B5", "C4:D4")
    assert table.columns == ["Name", "Team", "Q1", "Q2"]
    assert ["|".join(row) for row in table.rows] == ["Ann|Sales|1|2", "Bo|Sales|3|3", "Cy|Sales|4|5", "Di||6|7"]
    assert "row 4: a merged number" in caplog.text


def test_a_formula_with_no_stored_value_is_empty_with_a_notice(tmp_path, caplog):
    table = sheet_table(tmp_path, [["Item", "Price", "Count", "Total"], ["pen", 2, 3, "=B2*C2"]])
    assert table.rows == [["pen", "2", "3", ""]] and "no stored value, such as the one in D2" in caplog.text


@pytest.mark.parametrize(("stored", "asks", "expected"), [(6, 1, "6"), (0, 0, "0"), (0, 1, "")])
def test_a_stored_value_counts_unless_it_is_a_placeholder(tmp_path, stored, asks, expected):
    sheet_table(tmp_path, [["Item", "Total"], ["pen", "=2*3"]])
    with zipfile.ZipFile(tmp_path / "a.xlsx") as old, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as new:
        for name in old.namelist():
            part = re.sub(rb"<v ?/>|<v></v>", b"<v>%d</v>" % stored, old.read(name))
            new.writestr(name, part.replace(b'fullCalcOnLoad="1"', b'fullCalcOnLoad="%d"' % asks))
    assert next(whole_tables(tmp_path / "b.xlsx")).rows == [["pen", expected]]


def test_a_table_says_which_types_its_file_declares(tmp_path):
    rows = [["1.10", 1.234, date(2024, 1, 2), 1], ["1.1", 2, date(2024, 1, 3), "x"]]
    assert sheet_table(tmp_path, [list("abcd"), *rows]).types == ["text", "number", "date", ""]
    records = [dict(zip("abc", row, strict=False)) for row in rows]
    assert next(whole_tables(write(tmp_path / "a.parquet", parquet(records)))).types == ["text", "number", "date"]
    assert next(whole_tables(write(tmp_path / "a.csv", "a,b\n1,x\n"))).types == ["", ""]


def test_rows_are_not_lost_to_a_second_sheet_or_to_a_guessed_header(tmp_path):
    path = write(tmp_path / "a.xlsx", workbook(May=[["source", "target"], *ROWS], June=[["source", "target"], *ROWS]))
    with pytest.raises(ValueError, match="'May' and 'June' both have the columns source, target"):
        values(path)
    with pytest.raises(ValueError, match="may both hold the texts"):
        list(read_texts(write(tmp_path / "b.xlsx", workbook(May=[["A dog flew."]], June=[["A cat sang."]]))))
    with pytest.raises(ValueError, match="whether 'great' is a header or a row"):
        list(read_texts(write(tmp_path / "a.csv", "great\nawful\nfine\n")))


def test_a_tsv_cell_of_two_lines_is_one_cell(tmp_path):
    path = write(tmp_path / "a.tsv", 'id\tsource\ttarget\n1\t"a\nb"\tc\n')
    assert values(path) == [{"source": "a\nb", "target": "c"}]


def test_a_sheet_s_codes_read_as_shown_and_its_percentages_keep_every_digit(tmp_path):
    cells = [
        (2134, "00000", "02134"),
        (21341234, "00000\\-0000", "02134-1234"),
        (123456, "000", "123456"),
        (0.15, "0%", "15%"),
        (0.154, "0%", "15.4%"),
        (0.146, "#,##0.0 %;[Red]-0%", "14.6%"),
        (0.1 + 0.2, "0%", "30%"),
        (2, "0%", "200%"),
        (5, '0"%"', "5"),
        (-0.071, "0.00%", "-7.1%"),
        (1, "0.00", "1"),
        (1234.5, "#,##0.00", "1234.5"),
        (2134, "General", "2134"),
        (True, "0%", "true"),
    ]
    book = openpyxl.Workbook()
    book.active.append(["text"])
    for row, (value, mask, _) in enumerate(cells, 2):
        book.active.cell(row, 1, value).number_format = mask
    book.save(tmp_path / "a.xlsx")
    assert list(read_texts(tmp_path / "a.xlsx")) == [shown for *_, shown in cells]


WESTERN = ["Zürich", "Café €5", "£5", "©", "“quoted” – it’s…", "Straße", "½ cup", "{é}"]
WESTERN += [
    "Où est l’œuvre créée à Noël, çà et là ?",
    "« Été »",
    "Größe",
    "¿Qué año?¡Sí!",
    "Conceição é irmã",
    "“MAÇÃ”",
]
WESTERN += ["Bjørn Dæhlie på Ærø", "hääyö", "Þórður, þú ert óþægur", "20°C, 5 m³/h, Ø×L", "££££", "£5m", "1º 2ª"]
SCRIPTS = ["Привет", "東京", "서울", "مرحبا", "שלום", "नमस्ते", "สวัสดี", "αNLG", "Łódź", "😀", "a\u200bb"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("form", ["{}", "{}\n", "head,relation,tail\n{},in,Europe\n"])
def test_a_short_text_keeps_its_letters(tmp_path, encoding, form):
    for text in map(form.format, WESTERN if encoding == "cp1252" else WESTERN + SCRIPTS):
        path = write(tmp_path / "a.txt", text.encode(encoding))
        assert [line for _, line in read_lines(path)] == text.splitlines()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_named(tmp_path, encoding):
    with pytest.raises(ValueError, match="UTF-16 without its byte-order mark"):
        values(write(tmp_path / "a.csv", delimited().encode(encoding)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_the_encoding_does_not_depend_on_where_its_sample_ends(tmp_path, monkeypatch, encoding, compress):
    lines = ["We flew from Zürich to 東京 😀 and back."] * 300
    path = write(tmp_path / "a.txt", compress("\n".join(lines).encode(encoding)))
    for size in range(400, 600, 4):
        monkeypatch.setattr(SAMPLE_BYTES, size)
        assert [line for _, line in read_lines(path)] == lines


def test_an_encoding_that_changes_after_the_sample_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(SAMPLE_BYTES, 64)
    with pytest.raises(ValueError, match=r"a\.txt, after line \d+: .* Save the whole file as UTF-8"):
        list(read_lines(write(tmp_path / "a.txt", b"plain\n" * 5000 + "Zürich\n".encode("cp1252"))))


def test_windows_1252_shows_a_line_as_it_was_read(tmp_path, caplog):
    list(read_lines(write(tmp_path / "a.txt", "a\nZürich\n".encode("cp1252"))))
    assert "a.txt is not UTF-8: read as Windows-1252 (line 2 has 'ü')" in caplog.text


OTHERS = {
    "cp1251": ["Анна", "да", "Київ", "Пётр", "чай", "ООО Rost"],
    "koi8_r": ["Москва"],
    "cp1253": ["Αθήνα"],
    "cp1255": ["שלום"],
    "cp1256": ["مرحبا"],
    "cp1250": ["Łódź", "Wałęsa"],
    "gbk": ["北京"],
    "euc_kr": ["서울"],
    "utf_8": ["Zürich", "it’s", "Москва"],
}


@pytest.mark.parametrize(("encoding", "word"), [(name, word) for name, words in OTHERS.items() for word in words])
def test_another_encoding_or_a_mix_is_never_read_as_windows_1252(tmp_path, encoding, word):
    content = "source,target\n" + "plain,£5\n" * 200
    with pytest.raises(ValueError, match=r"a\.csv.*another encoding.*Save it as UTF-8"):
        values(write(tmp_path / "a.csv", content.encode("cp1252") + f"x,{word}\n".encode(encoding)))


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_gives_its_whole_table(tmp_path, name):
    *_, table = whole_tables(write(tmp_path / name, SAVED[name]))
    if name == "title.csv":  # a title as wide as the table can be told from a header only by the names
        assert table.rows == [["source", "target"], *ROWS]
    else:
        assert [column.lower() for column in table.columns[-2:]] == ["source", "target"]
        assert [row[-2:] for row in table.rows] == ROWS


@pytest.mark.parametrize(
    ("name", "content", "columns", "rows"),
    [
        (
            "a.csv",
            "Staff\nSaved,today\n\nName,Lives In,Age\nAda,,3\nBo,Rome,4\nCy,Rome,5\nDi\n",
            ["Name", "Lives In", "Age"],
            [["Ada", "", "3"], ["Bo", "Rome", "4"], ["Cy", "Rome", "5"], ["Di", "", ""]],
        ),
        ("a.csv", "Item;Price\npen;1,5\nink;2,5\n", ["Item", "Price"], [["pen", "1,5"], ["ink", "2,5"]]),
        ("a.csv", ",a,a\n0,x,y\n1,z,w\n", ["", "a", "a"], [["0", "x", "y"], ["1", "z", "w"]]),
        (
            "a.jsonl",
            '{"a": 1, "b": ["é"]}\n{"c": null, "a": 2}\n',
            ["a", "b", "c"],
            [["1", '["é"]', ""], ["2", "", ""]],
        ),
    ],
)
def test_a_whole_table_has_its_header_as_written_and_full_rows(tmp_path, name, content, columns, rows):
    [table] = whole_tables(write(tmp_path / name, content))
    assert table[:4] == ("a", columns, rows, str(tmp_path / name))


def test_every_visible_sheet_with_cells_is_a_table(tmp_path):
    sheets = {
        "People": [["Title"], [], [None, "Id", "Name"], [None, 1, "Ada"]],
        "Old": [["x"]],
        "Towns": [["Town"], ["Rome"]],
    }
    book = openpyxl.load_workbook(io.BytesIO(workbook(**sheets)))
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    assert [table[:3] for table in whole_tables(tmp_path / "a.xlsx")] == [
        ("People", ["Id", "Name"], [["1", "Ada"]]),
        ("Towns", ["Town"], [["Rome"]]),
    ]


@pytest.mark.parametrize("saved", ['["One.", "Two."]', "['One.', 'Two.']", "['One.' 'Two.']"])
def test_a_list_saved_in_a_cell_is_a_list_but_a_line_of_plain_text_is_text(tmp_path, saved):
    rows = [[saved], ["[sic]"]]
    for name, content in {"a.csv": delimited(rows, ["source"]), "a.xlsx": workbook(a=[["source"], *rows])}.items():
        assert list(read_texts(write(tmp_path / name, content))) == [["One.", "Two."], "[sic]"]
    assert list(read_texts(write(tmp_path / "a.txt", saved))) == [saved]
    assert list(generation_batch(None, tmp_path / "a.txt", None, None, "test").rows) == [saved]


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


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.csv", "{0},{0}\n"),
        ("a.csv", '"{0}","{0}"\n'),
        ("a.csv", '"No" {0},{0}\n'),
        ("a.jsonl", '{{"source":"{0}","target":""}}\n'),
    ],
)
def test_rows_stream(tmp_path, monkeypatch, name, line):
    monkeypatch.setattr(SAMPLE_BYTES, 1 << 16)
    path = write(tmp_path / name, "source,target\n" * (name == "a.csv") + line.format("x" * 1000) * 5000)
    tracemalloc.start()
    count = sum(1 for _ in read_table(path, ["source", "target"]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000
    assert peak < path.stat().st_size / 4
