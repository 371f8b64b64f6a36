"""`hopsense classify` with a policy, on a tiny model that has learnt to follow its rules."""

import csv
import json
import re

import pytest
import tiny_mhka
from publisher_files import json_lines, write, write_questions
from tiny_policy import ROWS, WORDINGS, make_inference_encoder, make_policy_model, make_policy_processor, taught

from hopsense.train import mhka

MAY_RUN, NO_RUNNING = (WORDINGS[label].format("ran") for label in ("allowed", "forbidden"))
NO_SWIMMING = WORDINGS["forbidden"].format("swam")
CASES = ["Mia ran.", "Mia swam.", "Mia slept."]
VERDICTS = "allowed\nforbidden\nnot covered\n"


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_inference_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="module")
def judge(tmp_path_factory, encoder):
    folder, processor = tmp_path_factory.mktemp("judge"), make_policy_processor(encoder)
    taught(make_policy_model(encoder), processor).save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder


@pytest.fixture
def policy(tmp_path):
    return write(tmp_path / "policy.md", f"# Sport\n\n1. {MAY_RUN}\n2. {NO_SWIMMING}\n")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cases.txt", "\n".join(CASES)),
        ("cases.csv", "\n".join(["case", *CASES])),
        ("cases.csv", "Case;Who\n" + "".join(f"{case};Mia\n" for case in CASES)),
        ("cases.csv", "case,text\n" + "".join(f"{n},{case}\n" for n, case in enumerate(CASES))),
        ("cases.jsonl", json_lines({"case": case, "rules": [NO_RUNNING]} for case in CASES)),
    ],
)
def test_cases_as_lines_or_a_column(cli, judge, policy, tmp_path, name, content):
    assert cli("classify", judge, "--input", write(tmp_path / name, content), "--rules", policy)[:2] == (0, VERDICTS)


def test_a_verdict_names_its_rule_and_follows_an_edit(cli, judge, policy, tmp_path):
    output = cli("classify", judge, "Mia ran.", "--rules", policy, "--explain")[1]
    assert re.fullmatch(rf"allowed \([\d.]+\)\n  Rule: {MAY_RUN}  \[Sport]\n", output)
    write(policy, policy.read_text().replace(MAY_RUN, NO_RUNNING))
    cases = write(tmp_path / "cases.txt", "\n".join(CASES))
    output = re.sub(r" \([\d.]+\)", "", cli("classify", judge, "--input", cases, "--rules", policy, "--explain")[1])
    assert output.startswith(f"\n> Mia ran.\nforbidden\n  Rule: {NO_RUNNING}  [Sport]\n")
    assert output.endswith("\n> Mia slept.\nnot covered\n")


def test_explained_output_has_a_line_a_case_and_is_valid_input(cli, judge, policy, tmp_path):
    cases, out = write(tmp_path / "cases.csv", "\n".join(["case", CASES[0], '""', *CASES[1:]])), tmp_path / "out.jsonl"
    assert cli("classify", judge, "--input", cases, "--rules", policy, "--explain", "--output", out)[:2] == (0, "")
    records = [json.loads(line) for line in out.read_text().splitlines()]
    assert [(each["text"], each["label"], [rule["text"] for rule in each["rules"][:1]]) for each in records] == [
        ("Mia ran.", "allowed", [MAY_RUN]),
        ("", None, []),
        ("Mia swam.", "forbidden", [NO_SWIMMING]),
        ("Mia slept.", "not covered", []),
    ]
    assert cli("classify", judge, "--input", out)[1] == VERDICTS.replace("\n", "\n\n", 1)


def test_a_table_keeps_its_columns_and_can_be_scored_and_read_again(cli, judge, policy, tmp_path):
    rows = [f"C-{number},{case},allowed,forbidden" for number, case in enumerate(CASES)]
    cases, out = write(tmp_path / "cases.csv", "\n".join(["id,case,label,prediction", *rows])), tmp_path / "out.csv"
    assert cli("classify", judge, "--input", cases, "--rules", policy, "--explain", "--output", out)[:2] == (0, "")
    found = list(csv.DictReader(out.read_text().splitlines()))
    assert [(row["id"], row["case"], row["input_label"], row["label"]) for row in found] == [
        (f"C-{number}", CASES[number], "allowed", label) for number, label in enumerate(VERDICTS.splitlines())
    ]
    assert json.loads(found[0]["rules"])[0]["text"] == MAY_RUN
    assert cli("classify", judge, "--input", out)[1] == VERDICTS
    truth = write(tmp_path / "truth.csv", "label\nnot covered\nforbidden\nnot covered\n")
    assert re.search(r"(?i)accuracy\W+66\.[67]", cli("score", out, "--references", truth)[1])


def test_a_conflict_is_never_passed_over(cli, judge, tmp_path, caplog):
    command = "classify", judge, "Mia ran.", "--rules", write(tmp_path / "both.txt", f"{MAY_RUN}\n{NO_RUNNING}")
    first, second = json.loads(cli(*command, "--json")[1])["conflict"]
    assert {first, second} == {MAY_RUN, NO_RUNNING}
    assert f"  Rule: {first}\n  In conflict with: {second}\n" in cli(*command, "--explain", "--top", 1)[1]
    assert cli(*command)[0] == 0 and "Two rules apply and disagree" in caplog.text


def test_a_bad_row_gets_its_error_and_the_rest_their_verdicts(cli, judge, tmp_path):
    rules = [MAY_RUN], None, [{"rule": "No."}], [NO_RUNNING]
    cases = write(tmp_path / "cases.jsonl", json_lines({"case": "Mia ran.", "label": "?", "rules": r} for r in rules))
    status, output, error = cli("classify", judge, "--input", cases)
    assert (status, output) == (1, "allowed\n\n\nforbidden\n")
    assert re.search("Row 2: .*Add --rules policy.txt.*\n.*Row 3: .*A rule is a text", error)
    assert cli("classify", judge, "--input", cases, "--output", tmp_path / "out.csv")[0] == 1
    rows = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert [(row["input_label"], row["label"], row["error"][:5]) for row in rows] == [
        ("?", "allowed", ""),
        ("?", "", "Row 2"),
        ("?", "", "Row 3"),
        ("?", "forbidden", ""),
    ]


def refusal(cli, *arguments):
    status, output, error = cli("classify", *arguments)
    assert (status, output) == (2, "") and "Traceback" not in error
    return error


def test_what_cannot_be_judged_is_refused(cli, judge, policy, tmp_path):
    assert "Add --rules policy.txt" in refusal(cli, judge, "Mia ran.")
    assert "No GRF checkpoint was given" in cli("generate", judge, "Mia ran.")[2]
    numbers = write(tmp_path / "numbers.csv", "Case,Details\nC-101,Mia ran.\n")
    assert "line 2: expected a case in words" in refusal(cli, judge, "--input", numbers, "--rules", policy)
    for content, message in (
        ("", "has no rules"),
        ("%PDF-1.7", "a PDF that is damaged"),
        (bytes(range(256)), "expected text"),
    ):
        assert message in refusal(cli, judge, "Mia ran.", "--rules", write(tmp_path / "policy.txt", content))
    assert "no such file" in refusal(cli, judge, "Mia ran.", "--rules", tmp_path / "absent.txt")
    assert "attached" not in refusal(cli, judge, "Mia ran.", "--rules", "auto")  # only training takes those


def test_a_model_of_events_says_that_it_cannot_use_a_policy(cli, encoder, policy, tmp_path):
    tiny_mhka.make_model(tiny_mhka.make_backbone(tmp_path / "backbone"), "cip").save_pretrained(tmp_path / "cip")
    tiny_mhka.make_processor("cip", rules=None).save_pretrained(tmp_path / "cip")
    assert "(--no-knowledge)" in refusal(cli, tmp_path / "cip", *"abcd")
    command = tmp_path / "cip", *"abcd", "--rules"
    assert "reads as a policy in plain words, which this model cannot use" in refusal(cli, *command, policy)
    assert "no column named 'inference'" in refusal(cli, *command, write(tmp_path / "t.csv", "event,dimension\na,b\n"))


def train(encoder, run, *flags):
    models = "--backbone", encoder, "--sentence_encoder", encoder
    mhka.main(list(map(str, [*models, "--knowledge_mode", "paired", "--max_steps", 1, "--output_dir", run, *flags])))


def snippet_result(run):
    [code] = re.findall(r"^```python\n(.*?)^```", (run / "README.md").read_text(), re.DOTALL | re.MULTILINE)
    exec(re.sub(r"(?m)^checkpoint = .*", f"checkpoint = {str(run)!r}", code), names := {})
    return names["result"]


def test_a_policy_models_card_has_a_snippet_that_runs(encoder, tmp_path):
    rows, run = write(tmp_path / "rows.jsonl", json_lines(ROWS)), tmp_path / "run"
    train(encoder, run, "--train_file", rows)
    assert "returns the rule that decided" in (run / "README.md").read_text()
    scores = snippet_result(run)["scores"]
    assert list(scores) == ["allowed", "forbidden", "not covered"] and scores["not covered"] < 1


def test_options_from_arguments_a_file_and_a_task(cli, encoder, tmp_path, monkeypatch):
    write_questions(tmp_path / "data")
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))
    run, book = tmp_path / "run", write(tmp_path / "book.txt", "cows eat grass")
    train(encoder, run, "--task", "openbookqa")
    assert list(snippet_result(run)["scores"]) == list("ABCD")
    table = write(tmp_path / "questions.csv", "text,A,B,C,D\nCows eat,ice,grass,tin,4\n,,,,\nCows eat,ice,grass,,\n")
    routes = ["Cows eat", "ice", "grass", "tin", "4"], ["--task", "openbookqa"], ["--input", table]
    outputs = [cli("classify", run, *route, "--rules", book, "--json")[1].splitlines() for route in routes]
    given, task, _, file, blank, short = (json.loads(line)["scores"] for lines in outputs for line in lines)
    assert given == pytest.approx(task, abs=1e-5) and given == pytest.approx(file, abs=1e-5)
    assert [json.loads(line)["B"] for line in outputs[2]] == ["grass", "", "grass"]
    assert (list(given), blank, list(short)) == (list("ABCD"), {}, ["A", "B"])
