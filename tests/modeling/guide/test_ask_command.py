import csv
import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest


def test_questions_come_through_a_pipe(cli, database, encoder):
    read, write = os.pipe()
    os.write(write, b"price of Saffron\n")
    os.close(write)
    status, out, _ = cli("ask", database, "--input", f"/dev/fd/{read}", "--guide", encoder, "--json")
    os.close(read)
    assert (status, json.loads(out)["answers"]) == (0, ["21"])


def test_a_guide_without_its_vocabulary_is_refused(cli, database, encoder, tmp_path):
    guide = shutil.copytree(encoder, tmp_path / "guide", ignore=shutil.ignore_patterns("tokenizer*"))
    status, out, error = cli("ask", database, "price of Saffron", "--guide", guide)
    assert (status, out) == (2, "") and "lacks tokenizer.json" in error


def test_it_prints_the_answer_its_reading_and_its_facts(cli, database, encoder):
    status, out, _ = cli("ask", database, "Which country is the maker of Paprika in?", "--guide", encoder, "--top", 0)
    answer, reading, *facts = out.splitlines()
    assert (status, answer) == (0, "Spain")
    assert "Paprika -[maker]-> " in reading
    assert [fact.strip() for fact in facts] == ["Paprika -[maker]-> Casa Verde", "Casa Verde -[country]-> Spain"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.csv", 'id,question\n1,"price of Saffron"\n2,\n3,salary of Zoë\n'),
        ("q.txt", "price of Saffron\n\nsalary of Zoë\n"),
        ("q.jsonl", '{"question": "price of Saffron"}\n{"question": ""}\n{"question": "salary of Zoë"}\n'),
    ],
)
def test_a_file_gets_a_line_for_each_row(name, text, cli, database, encoder, tmp_path):
    (tmp_path / name).write_text(text, encoding="utf-8")
    status, out, _ = cli("ask", database, "--input", tmp_path / name, "--guide", encoder, "--json")
    results = [json.loads(line) for line in out.splitlines()]
    assert (status, [result["answers"] for result in results]) == (0, [["21"], [], []])
    assert {"question", "answers", "reason", "score", "chain", "facts", "readings"} <= set(results[0])


def test_answers_are_written_beside_the_inputs_columns(cli, database, encoder, tmp_path):
    (tmp_path / "q.csv").write_text("id,Question,answers\n7,price of Saffron,22\n8,,\n")
    command = "ask", database, "--input", tmp_path / "q.csv", "--guide", encoder, "--output"
    assert cli(*command, tmp_path / "out.csv")[0] == cli(*command, tmp_path / "out.txt")[0] == 0
    table = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [list(row.items())[:4] for row in table] == [
        [("id", "7"), ("question", "price of Saffron"), ("input_answers", "22"), ("answers", '["21"]')],
        [("id", "8"), ("question", ""), ("input_answers", ""), ("answers", "[]")],
    ]
    first = json.loads((tmp_path / "out.txt").read_text().splitlines()[0])
    assert (first["id"], first["answers"]) == ("7", ["21"])


def test_a_bad_row_gets_its_error_and_the_rest_their_answers(cli, database, encoder, tmp_path):
    (tmp_path / "q.csv").write_text(f"id,question\n1,price of Saffron\n2,{'word ' * 93}\n3,price of Paprika\n")
    command = "ask", database, "--input", tmp_path / "q.csv", "--guide", encoder
    status, _, error = cli(*command, "--output", tmp_path / "out.csv")
    assert status == 1 and "error: Row 2: A question of 93 words" in error
    table = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    assert [(row["answers"], row["reason"][:5], row["error"][:5]) for row in table] == [
        ('["21"]', "", ""),
        ("[]", "Row 2", "Row 2"),
        ('["3.5"]', "", ""),
    ]
    assert "Paprika | price | 3.5" in cli(*command, "--facts", 1)[1]


def test_half_a_character_spoils_only_its_row(cli, database, encoder, tmp_path):
    (tmp_path / "q.jsonl").write_text('{"question": "half \\ud83d"}\n{"question": "price of Saffron"}\n')
    status, out, _ = cli("ask", database, "--input", tmp_path / "q.jsonl", "--guide", encoder, "--json")
    assert (status, [json.loads(line)["answers"] for line in out.splitlines()]) == (1, [[], ["21"]])


def test_a_batch_with_no_good_row_leaves_the_output_alone(cli, database, encoder, tmp_path):
    (tmp_path / "out.csv").write_text("precious")
    status, _, error = cli("ask", database, *["word " * 93] * 2, "--guide", encoder, "--output", tmp_path / "out.csv")
    assert (status, (tmp_path / "out.csv").read_text()) == (2, "precious") and "Row 1: A question of 93" in error


def test_a_cell_is_never_written_as_a_formula(cli, database, encoder, tmp_path):
    ids = ["+A1", "-A1*2", "+SUM (1,2)", "-5"]
    (tmp_path / "q.csv").write_text("=id,question\n" + "".join(f'"{each}",price of Saffron\n' for each in ids))
    cli("ask", database, "--input", tmp_path / "q.csv", "--guide", encoder, "--output", tmp_path / "out.csv")
    table = csv.reader((tmp_path / "out.csv").read_text().splitlines())
    assert [row[0] for row in table] == ["'=id", "'+A1", "'-A1*2", "'+SUM (1,2)", "-5"]


def test_a_changed_row_changes_the_next_answer(cli, database, encoder, tmp_path):
    copy = shutil.copy(database, tmp_path)
    arguments = "ask", copy, "price of Saffron", "--guide", encoder, "--facts", 1
    assert cli(*arguments)[1] == "Saffron | price | 21\n"
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute("UPDATE Product SET Price = 22 WHERE Name = 'Saffron'")
    assert cli(*arguments)[1] == "Saffron | price | 22\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give the questions in one way"),
        (["price", "of", "Saffron"], 'in quotes, as in: "price of Saffron"'),
        (["price of Saffron", "--guide", "/no/such/guide"], "There is no guide"),
        (["price of Saffron", "--relations", "conceptnet"], "only triples can be read"),
    ],
)
def test_bad_input_gets_one_message(arguments, message, cli, database):
    status, _, error = cli("ask", database, *arguments)
    assert status == 2 and message in error


def test_a_guide_of_a_newer_format_is_refused(cli, database, guide, tmp_path):
    guide.save_pretrained(tmp_path)
    (tmp_path / "guide.json").write_text('{"format_version": 99}')
    status, _, error = cli("ask", database, "price of Saffron", "--guide", tmp_path)
    assert status == 2 and "format 99" in error
