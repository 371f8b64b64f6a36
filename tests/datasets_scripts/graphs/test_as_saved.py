"""A graph is what its file shows, however that was saved."""

import csv
import gzip
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publisher_files import write

from hopsense import load_graph

FACTS = [("Ann", "lives in", "Oslo"), ("Bo", "lives in", "Rome"), ("Cy", "works for", "Acme")]


def triples(path):
    return sorted(load_graph(path).triples())


def test_an_ordinary_table_gives_a_node_a_row(tmp_path):
    path = write(tmp_path / "staff.csv", "id,name,dept,city\n1,Ann,Sales,Oslo\n2,Bo,Sales,Rome\n3,Cy,Legal,Oslo\n")
    found = [fact for fact in triples(path) if fact[0] == "Bo"]
    assert found == [("Bo", "city", "Rome"), ("Bo", "dept", "Sales")]


@pytest.mark.parametrize(
    "header",
    [
        *("s,p,o", "h,r,t", "src,type,dst", ":START_ID,:TYPE,:END_ID", "a.name,type(r),b.name", ",0,1,2", "0,1,2"),
        *("?s,?p,?o", "From,Label,To", "entity1,rel,entity2", "node1,label,node2", "~from,~label,~to", ",V1,V2,V3"),
        *(":START_ID(Person),:TYPE,:END_ID(City)", "head_name,relation_name,tail_name", "entity,attribute,value"),
        *("subject,verb,object", "n.name,r.type,m.name", "n,r,m", "col1,col2,col3", "Column1,Column2,Column3"),
        *("_c0,_c1,_c2", "x_name,relation,y_name", "itemLabel,propLabel,valueLabel", "u,key,v", "1,2,3"),
    ],
)
def test_a_header_is_never_a_fact(tmp_path, header):
    rows = [f"{at}," * header.startswith(",") + ",".join(fact) for at, fact in enumerate(FACTS)]
    assert triples(write(tmp_path / "g.csv", "\n".join([header, *rows]))) == FACTS


def test_a_fact_that_looks_like_a_querys_header_stays_a_fact(tmp_path):
    assert triples(write(tmp_path / "g.csv", "a,r,b\nb,r,c\n")) == [("a", "r", "b"), ("b", "r", "c")]


def test_with_no_header_a_year_after_a_rows_number_is_the_tail(tmp_path):
    path = write(tmp_path / "a.csv", "0,Ann,born_in,1990\n1,Bo,born_in,1985\n")
    assert triples(path) == [("Ann", "born_in", "1990"), ("Bo", "born_in", "1985")]


def test_with_no_header_a_year_is_never_passed_over_for_its_source(tmp_path):
    with pytest.raises(ValueError, match="cannot tell whether a column of numbers"):
        load_graph(write(tmp_path / "b.csv", "Ada,born,1815,Wikipedia\nBo,born,1900,Wikipedia\n"))


@pytest.mark.parametrize("header", ["head\trelation\ttail\n", ""])
@pytest.mark.parametrize(
    "facts",
    [
        [("Ann", "says", '"hello'), ("Bo", "says", "bye"), ("Cy", "has", '3.5"')],
        [('"hello', "is", "word"), ("Bo", "is", "cat"), ('3.5"', "is", "size")],
        [("Ann", "is", '"hello'), ('3.5"', "is", "size")],
    ],
    ids=["tails", "heads", "both"],
)
def test_stray_quotes_in_a_tsv_keep_every_row(tmp_path, caplog, header, facts):
    assert triples(write(tmp_path / "g.tsv", header + "\n".join(map("\t".join, facts)))) == sorted(facts)
    assert "each is read as a row" in caplog.text


def test_in_csv_quotes_around_whole_rows_are_refused(tmp_path):
    with pytest.raises(ValueError, match="stray quotes"):
        load_graph(write(tmp_path / "g.csv", 'head,relation,tail\nAnn,says,"hello\nBo,says,bye\nCy,has,3.5"\n'))


def test_a_parts_list_is_not_conceptnet(tmp_path):
    rows = [("Bolt_M8", "part of", "Frame"), ("Frame", "is a", "IT"), ("Frame", "made of", "steel")]
    rows += [("it", "used for", "mounting")]
    graph = load_graph(write(tmp_path / "parts.csv", "\n".join(map(",".join, [("head", "relation", "tail"), *rows]))))
    assert (sorted(graph.triples()), graph.license, graph.credit) == (rows, "", "")


def test_a_fact_whose_head_is_its_tail_is_kept(tmp_path):
    path = write(tmp_path / "g.csv", "head,relation,tail\nAnn,manages,Ann\nAnn,manages,Bo\n")
    assert triples(path) == [("Ann", "manages", "Ann"), ("Ann", "manages", "Bo")]


@pytest.mark.parametrize(
    ("value", "mask", "shown"),
    [
        (2134, "00000", "02134"),
        (0.15, "0%", "15%"),
        (0.155, "0.0%_);[Red]\\(0.0%\\)", "15.5%"),
        (0.15, "[$-409]0.##%", "15%"),
        (2134, "[<=99999]00000;00000\\-0000", "02134"),
        (21341234, "[<=99999]00000;00000\\-0000", "02134-1234"),
        (7, '"ID-"0000', "ID-0007"),
        (175550100, "\\(000\\)\\ 000\\-0000", "(017) 555-0100"),
    ],
)
def test_a_sheets_cells_are_read_as_shown(tmp_path, value, mask, shown):
    book = openpyxl.Workbook()
    for row in ("head", "relation", "tail"), ("Ann", "has", value):
        book.active.append(row)
    book.active["C2"].number_format = mask
    book.save(tmp_path / "g.xlsx")
    assert triples(tmp_path / "g.xlsx") == [("Ann", "has", shown)]


@pytest.mark.parametrize(
    ("above", "notice"),
    [("", "column 2 is taken as the relation"), ("Staff\nhead,relation,tail\n", "above it is skipped")],
)
def test_a_guess_is_shown_on_every_load_and_after_an_edit(tmp_path, caplog, above, notice):
    for facts in FACTS, FACTS, FACTS[:2], FACTS[:2]:
        caplog.clear()
        load_graph(write(tmp_path / "g.csv", above + "\n".join(map(",".join, facts))))
        assert caplog.text.count(notice) == 1


def save_in_every_format(folder, rows):
    header = "head", "relation", "tail"
    records = [dict(zip(header, row, strict=True)) for row in rows]
    for name, delimiter, encoding in (
        *(("g.csv", ",", "utf-8"), ("excel.csv", ";", "utf-8-sig"), ("bars.csv", "|", "utf-8")),
        *(("g.tsv", "\t", "utf-8"), ("excel.txt", "\t", "utf-16")),
    ):
        with (folder / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows([header, *rows])
    write(folder / "g.json", json.dumps(records))
    write(folder / "pandas.json", json.dumps({name: dict(enumerate(r[name] for r in records)) for name in header}))
    write(folder / "g.jsonl.gz", gzip.compress("\n".join(map(json.dumps, records)).encode()))
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), folder / "g.parquet")
    book = openpyxl.Workbook()
    for row in header, *rows:
        book.active.append(row)
        for cell in book.active[book.active.max_row]:
            cell.data_type = "s"  # A text that begins with "=" would be stored as a formula.
    book.save(folder / "g.xlsx")


pieces = st.sampled_from([*"aZé東жकि ,;|\"'#07-%\\", "NA", "null", "1.0", "=A", "head"])
names = st.lists(pieces, min_size=1, max_size=4).map(lambda parts: " ".join("".join(parts).split()))
facts = st.tuples(names, st.sampled_from(["likes", "born in"]), names).filter(lambda x: all(x) and x[0] != x[2])


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.lists(facts, min_size=1, max_size=8, unique=True))
def test_a_graph_survives_every_table_format(tmp_path_factory, rows):
    folder = tmp_path_factory.mktemp("formats")
    save_in_every_format(folder, rows)
    graphs = {path.name: load_graph(path, cache=False) for path in folder.iterdir()}
    graphs["g.csv"].save(folder / "g.safetensors")
    for name, graph in (graphs | {"built": load_graph(folder / "g.safetensors")}).items():
        assert sorted(graph.triples()) == sorted(rows), name
        assert graph.fingerprint == graphs["g.csv"].fingerprint, name
