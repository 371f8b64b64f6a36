"""`--guide`, in training and in `hopsense generate`."""

import json

import pytest
from tiny_grf import TRIPLES, ScriptedGuide, training_flags

from hopsense import Guide
from hopsense.train import grf


def answer(head, relation, tail):
    paths = [{"nodes": [head, tail], "triples": [[head, relation, tail]]}]
    return {"answers": [tail], "operation": "list", "paths": paths}


ANSWERS = {f"What about {triple[0]} ({triple[1]})?": answer(*triple) for triple in TRIPLES}
ANSWERS["What about milk (is)?"] = answer("milk", "comes from", "cow")  # which its target does not name
ANSWERS["What about Ada (wrote)?"] = answer("Ada", "wrote", "Q-7 Zed")


@pytest.fixture(scope="module", autouse=True)
def scripted_guides():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Guide, "from_pretrained", lambda name="": ScriptedGuide({} if name == "a/mute" else ANSWERS))
        yield


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    return training_flags(tmp_path_factory.mktemp("inputs"))


@pytest.fixture(scope="module")
def checkpoint(flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("guided")
    more = ["--max_steps=60", "--eval_steps=60", "--initial_gate_bias=0", "--max_new_tokens=24", "--select_by=loss"]
    grf.main([*flags, *more, "--guide=a/guide", f"--output_dir={folder}"])
    return folder


def test_it_trains_on_the_rows_that_the_guide_supports(checkpoint):
    record, config = (json.loads((checkpoint / name).read_text()) for name in ("run.json", "config.json"))
    assert record["data"]["rows_used"] == {"train": len(TRIPLES) - 1, "validation": 5}
    assert (record["recipe"]["guide"], config["relations_by_name"], config["hops"]) == ("a/guide", True, 4)


def test_it_writes_about_a_new_graph_and_says_why_it_declines(checkpoint, cli, tmp_path, caplog):
    (tmp_path / "new.csv").write_text("head,relation,tail\nAda,wrote,Q-7 Zed\n")
    arguments = "generate", checkpoint, "Why?", "What about Ada (wrote)?", "--graph", tmp_path / "new.csv"
    status, output, _ = cli(*arguments, "--guide", "a/guide", "--explain")
    assert status == 0 and output.splitlines()[0] == ""
    assert "Ada -[wrote]-> Q-7 Zed" in output
    assert "No answer to 'Why?'. It is not in the script." in caplog.text
    assert cli(*arguments, "--explain")[:2] == (0, output)  # Without --guide, the default guide chooses the facts.


def test_going_on_keeps_the_new_modules_and_needs_the_guide(checkpoint, flags, cli, tmp_path):
    more = [*flags, "--init_from", checkpoint, "--output_dir", tmp_path / "more", "--max_steps=1", "--eval_on_start"]
    status, _, error = cli("train", "grf", *more)
    assert status == 2 and "Give --guide" in error
    assert cli("train", "grf", *more, "--guide=a/guide")[0] == 0
    before, after = (json.loads((folder / "run.json").read_text()) for folder in (checkpoint, tmp_path / "more"))
    assert after["evaluations"][0]["loss"] == pytest.approx(before["scores"]["loss"], rel=1e-4)


@pytest.mark.parametrize(
    ("more", "message"),
    [(["--guide=a/mute"], "No target names an answer"), (["--guide=a/guide", "--use_knowledge=false"], "baseline")],
)
def test_a_guide_that_cannot_help_is_refused(flags, cli, tmp_path, more, message):
    status, _, error = cli("train", "grf", *flags, *more, "--output_dir", tmp_path / "run")
    assert status == 2 and message in error
