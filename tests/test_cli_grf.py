"""`hopsense generate` and `hopsense graph`."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import tqdm.auto
from tiny_grf import SOURCES, TRIPLES, build

import hopsense.cli
from hopsense import ConceptGraph, GRFForCausalLM
from hopsense.cli.lines import answer_lines
from hopsense.cli.remedies import naming_flags
from hopsense.datasets_scripts.tasks.registry import TASKS


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoint")
    model, processor = build(initial_gate_bias=6.0)
    model.generation_config.max_new_tokens = 8
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder


@pytest.fixture
def facts(tmp_path):
    (tmp_path / "facts.csv").write_text("\n".join(["head,relation,tail", *map(",".join, TRIPLES)]), encoding="utf-8")
    return tmp_path / "facts.csv"


def test_help_imports_nothing_heavy():
    code = "import sys, hopsense.cli; print([m for m in ('torch', 'transformers', 'numpy') if m in sys.modules])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_command_line_names_no_task():
    for path in Path(hopsense.cli.__file__).parent.glob("*.py"):
        assert not set(re.findall(r"\w+", path.read_text(encoding="utf-8"))) & set(TASKS), path.name


def test_a_list_in_a_cell_is_a_list_of_sentences(cli, checkpoint, tmp_path):
    sentences = [SOURCES[0], SOURCES[2]]
    with (tmp_path / "in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "source"], [1, json.dumps(sentences)], [2, "[]"], [3, "[sic] A cow."]])
    output = cli("generate", checkpoint, "--input", tmp_path / "in.csv", "--json")[1]
    listed, empty, plain = map(json.loads, output.splitlines())
    assert (listed["source"], empty["generated_text"], plain["source"]) == (sentences, "", "[sic] A cow.")
    assert f"{listed['generated_text']}\n" == cli("generate", checkpoint, " ".join(sentences))[1]


def test_an_answer_as_lines():
    other = {"reading": "editor of X", "score": 0.25, "answers": list("abcde")}
    facts = [["X", "author", name] for name in ("Kim, A.", "Lee\x1b[2J", "Roe")]
    result = {"answers": [tail for *_, tail in facts], "reading": "author of X", "score": 0.5, "facts": facts}
    assert answer_lines(result | {"notes": ["Y is read as X."], "readings": [other]}, 2, 1) == [
        "Kim, A.; Lee [2J; and 1 more",
        "  Read as: author of X  (score 0.50)",
        "  Note: Y is read as X.",
        "    X -[author]-> Kim, A.",
        "    and 2 more",
        "  Or: editor of X: a; b; c; ...  (score 0.25)",
    ]
    assert answer_lines({"answers": [], "reason": "No name was found."}) == ["No answer. No name was found."]


def test_a_file_gives_a_line_for_each_row(cli, checkpoint, tmp_path):
    (tmp_path / "in.txt").write_text(f"{SOURCES[0]}\n\n{SOURCES[2]}\n")
    assert cli("generate", checkpoint, "--input", tmp_path / "in.txt", "--output", tmp_path / "out.txt")[0] == 0
    first, third = (cli("generate", checkpoint, text)[1] for text in (SOURCES[0], SOURCES[2]))
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == f"{first}\n{third}"
    cli("generate", checkpoint, "--input", tmp_path / "in.txt", "--output", tmp_path / "out.jsonl", "--explain")
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [(row["source"], bool(row["paths"])) for row in rows] == [
        (SOURCES[0], True),
        ("", False),
        (SOURCES[2], True),
    ]


def records(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file) if path.suffix.lower() == ".csv" else map(json.loads, file))


def test_the_ending_chooses_the_form_and_the_inputs_columns_stay(cli, checkpoint, tmp_path):
    rows = [
        ["Order ID", "text", "generated_text"],
        ["007", SOURCES[0], "old"],
        ["008", "", ""],
        ["-9", SOURCES[2], "é"],
    ]
    with (tmp_path / "in.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["A title"], *rows, []])
    command = "generate", checkpoint, "--input", tmp_path / "in.csv"
    texts = [json.loads(line)["generated_text"] for line in cli(*command, "--json")[1].splitlines()]
    for name in "out.CSV", "out.jsonl":
        assert cli(*command, "--output", tmp_path / name)[0] == 0
        found = records(tmp_path / name)
        assert list(found[0])[:5] == ["Order ID", "text", "input_generated_text", "source", "generated_text"]
        assert [list(row.values())[:5] for row in found] == [
            [*row, row[1], text] for row, text in zip(rows[1:], texts, strict=True)
        ]
    assert cli(*command, "--explain", "--output", tmp_path / "out.csv")[0] == 0
    assert json.loads(records(tmp_path / "out.csv")[0]["paths"])[0]["triples"]


def test_what_earlier_programs_read_is_still_there(cli, checkpoint, tmp_path):
    (tmp_path / "in.csv").write_text(f"id,source\n1,{SOURCES[0]}\n")
    command = "generate", checkpoint, "--input", tmp_path / "in.csv"
    line, plain = (cli("generate", checkpoint, SOURCES[0], *flags)[1] for flags in ([], ["--json", "--explain"]))
    assert cli(*command)[1] == line
    for name in "out.txt", "out", "out.tsv":
        cli(*command, "--output", tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8") == line
    for name, *flags in ("out.txt", "--explain"), ("out.csv", "--explain", "--json"):
        cli(*command, "--output", tmp_path / name, *flags)
        assert json.loads((tmp_path / name).read_text(encoding="utf-8")) == {"id": "1", **json.loads(plain)}


def test_a_source_column_that_was_not_read_is_kept(cli, checkpoint, tmp_path):
    (tmp_path / "in.csv").write_text(f"Source,claim\nWikipedia,{SOURCES[0]}\n")
    row = json.loads(cli("generate", checkpoint, "--input", tmp_path / "in.csv", "--column", "claim", "--json")[1])
    assert (row["input_Source"], row["source"]) == ("Wikipedia", SOURCES[0])


def test_the_bar_moves_with_every_batch(cli, checkpoint, tmp_path, monkeypatch):
    bars, seen, generate = [], [], GRFForCausalLM.generate

    class Bar(tqdm.auto.tqdm):
        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            bars.append(self)

    monkeypatch.setattr(tqdm.auto, "tqdm", Bar)
    monkeypatch.setattr(GRFForCausalLM, "generate", lambda *a, **k: seen.append(bars[-1].n) or generate(*a, **k))
    (tmp_path / "in.txt").write_text("\n".join([*(f"Milk {number}." for number in range(6)), "", "Milk 0."]))
    cli("generate", checkpoint, "--input", tmp_path / "in.txt", "--output", tmp_path / "out.txt", "--batch-size", 2)
    assert (seen, bars[-1].n) == ([0, 2, 4], 8)


def test_a_remedy_names_a_flag_that_the_command_has(cli, checkpoint, facts, caplog):
    for command in ("generate", checkpoint, "milk", "--graph", facts), ("graph", "show", facts, "milk"):
        status, _, error = cli(*command, "--relations", "conceptnet")
        assert status == 2 and "--relations keep" in error and "relations=" not in error
        assert cli(*command, "--relations", "keep")[0] == 0
    assert "--max-new-tokens 999 " in cli("generate", checkpoint, "milk", "--max-new-tokens", 999)[2]
    assert cli("generate", checkpoint, "milk", "--nodes-per-hop", 1)[0] == 0
    assert "Raise --nodes-per-hop from 1" in naming_flags(hopsense.cli.app, ["generate"], caplog.text)


def test_a_command_without_the_flag_names_one_that_has_it():
    message = naming_flags(hopsense.cli.app, ["data", "build", "--graph", "a.csv"], 'Load it with relations="keep".')
    assert message == "Load it with `hopsense graph build --relations keep`."


def test_a_bad_row_gets_its_error_and_the_rest_their_texts(cli, checkpoint, tmp_path):
    (tmp_path / "in.txt").write_text(f"{SOURCES[0]}\n{'x' * 100_001}\n{SOURCES[2]}\n{'cow ' * 3000}\n")
    status, output, error = cli("generate", checkpoint, "--input", tmp_path / "in.txt")
    first, third = (cli("generate", checkpoint, text)[1] for text in (SOURCES[0], SOURCES[2]))
    assert (status, output) == (1, f"{first}\n{third}\n")
    assert re.search(r"Row 2: .*100,000.*\n.*Row 4: ", error)


def test_explain_shows_a_swapped_graphs_fact_in_its_own_direction(cli, checkpoint, tmp_path):
    (tmp_path / "new.csv").write_text("head,relation,tail\n[b]Q-7,eats,milk\n")
    status, output, _ = cli("generate", checkpoint, "The milk.", "--graph", tmp_path / "new.csv", "--explain")
    assert status == 0
    assert output.startswith("[b]Q-7")
    assert ": milk <-[eats]- [b]Q-7  (gate " in output.splitlines()[1]


def test_explain_says_when_no_token_has_a_path_and_shows_faint_ones_on_request(cli, tmp_path):
    model, processor = build(initial_gate_bias=-12.0)
    others = set(range(model.config.get_text_config().vocab_size)) - {processor.tokenizer.encode(" fridge")[0]}
    model.generation_config.update(max_new_tokens=1, suppress_tokens=sorted(others))
    model.save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    assert "no path" not in cli("generate", tmp_path, "The milk.")[1]
    assert "no path" in cli("generate", tmp_path, "The milk.", "--explain")[1]
    assert "]-> fridge  (gate 0.00" in cli("generate", tmp_path, "The milk.", "--explain", "--min-share", 0)[1]


def test_bad_input_is_one_message_and_status_2(cli, checkpoint, tmp_path):
    (tmp_path / "new.csv").write_text("head,relation,tail\nmilk,sold by,shop\n")
    (tmp_path / "out.txt").write_text("precious")
    broken = tmp_path / "broken"
    broken.mkdir()
    for path in checkpoint.iterdir():
        (broken / path.name).write_bytes(path.read_bytes()[: 9000 if path.name == "model.safetensors" else None])
    for arguments, message in [
        ([checkpoint, "milk", "--graph", tmp_path / "new.csv", "--output", tmp_path / "out.txt"], "'sold by'"),
        ([checkpoint, "x" * 100_001], "limit of 100,000"),
        ([checkpoint], "one way"),
        ([checkpoint, "--task", "egg"], "unknown task 'egg'"),
        ([checkpoint, "--input", tmp_path / "out.txt", "--output", tmp_path / "out.txt"], "replace the input"),
        ([tmp_path / "nowhere", "milk"], "no checkpoint"),
        ([broken, "milk"], "truncated"),
    ]:
        status, output, error = cli("generate", *arguments)
        assert (status, output) == (2, "")
        assert message in error
    assert (tmp_path / "out.txt").read_text() == "precious"


def test_graph_build_writes_a_graph_and_spares_other_files(cli, facts, tmp_path):
    assert cli("graph", "build", facts, "--out", tmp_path / "g.safetensors")[0] == 0
    assert sorted(ConceptGraph.load(tmp_path / "g.safetensors").triples()) == sorted(TRIPLES)
    (tmp_path / "model.safetensors").write_text("weights")
    for precious in facts, tmp_path / "model.safetensors":
        before = precious.read_bytes()
        assert cli("graph", "build", facts, "--out", precious)[0] == 2
        assert precious.read_bytes() == before


def test_graph_show(cli, facts):
    output = cli("graph", "show", facts, "Where is red barn farm?", "--nodes-per-hop", 1)[1]
    assert output.splitlines() == [
        "Matched: Red Barn Farm",
        "Subgraph: 3 nodes and 2 edges",
        "Hop 1: 1 new nodes",
        "  Red Barn Farm <-[is]- barn",
        "Hop 2: 1 new nodes",
        "  barn <-[kept in]- cow",
        "Crowded out: 1 nodes and 1 edges. Raise --nodes-per-hop from 1 to keep more.",
    ]
    assert cli("graph", "show", facts, "Hello.")[1].startswith("Matched nothing")


def test_graph_coverage_says_why_targets_are_missed(cli, facts, tmp_path):
    rows = ["milk?,A cow.", "milk?,The kitchen.", "milk!,A horse.", "Hello?,A cow.", "milk;,A COW."]
    (tmp_path / "train.csv").write_text("\n".join(["source,target", *rows]))
    output = cli("graph", "coverage", facts, tmp_path / "train.csv")[1]
    assert output.startswith("Reachable: 40.0% of 5 targets")
    for line in (
        "reached at hop 1",
        "reached at hop 2",
        "out of reach  (such as: milk!)",
        "no concept  (such as: Hello?)",
    ):
        assert line in output
    assert "20.0%  the target spells a nearby concept differently" in output
