"""By default, a run stores no secret, writes over no input, and throws away nothing that it was given."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import torch
from publisher_files import json_lines, write
from tiny_policy import ROWS, make_inference_encoder
from training_runs import contents, train, watch_steps
from transformers import Trainer

from hopsense import load_graph
from hopsense.hub.checkpoints import load_pipeline

PASSWORD = "correct-horse-7"
STILL = ["--learning_rate=1e-30", "--new_learning_rate=1e-30", "--scalar_learning_rate=0", "--max_steps=1"]
RELATIONS = "graph_encoder.relation_embeddings.weight"


def holding(folder, text):
    return [path.name for path, data in contents(folder).items() if text.encode() in data]


@pytest.fixture
def database(tmp_path):
    """An application's database, which the application has open."""
    with closing(sqlite3.connect(tmp_path / "app.db", isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode=WAL; CREATE TABLE users(name TEXT, city TEXT, password TEXT);"
            f"INSERT INTO users VALUES ('Ann Lee', 'Oslo', '{PASSWORD}'), ('Bo Ek', 'Rome', 'other-{PASSWORD}');"
        )
        yield connection


@pytest.fixture(scope="module")
def first(flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first") / "grf"
    return folder, train("grf", [*flags["grf"], "--max_steps=2", "--warmup_ratio=0"], folder)[1]


def test_a_checkpoint_holds_no_password_from_its_database(database, flags, tmp_path):
    train("grf", [*flags["grf"], "--max_steps=1", "--graph", tmp_path / "app.db"], tmp_path / "run")
    facts = list(load_graph(tmp_path / "run/graph.safetensors").triples())
    assert ("Ann Lee", "city", "Oslo") in facts and PASSWORD not in str(facts)
    assert not holding(tmp_path / "run", PASSWORD)


def test_training_keeps_the_locks_that_its_process_holds_on_a_database(database, flags, tmp_path):
    def count_in_another_process():
        read = (
            "import sqlite3; c = sqlite3.connect('app.db'); print(*c.execute('SELECT count(*) FROM users')); c.close()"
        )
        return subprocess.check_output([sys.executable, "-c", read], cwd=tmp_path, text=True).strip()

    command = [*flags["grf"], "--max_steps=1", "--graph", tmp_path / "app.db"]
    train("grf", command, tmp_path / "run")
    assert count_in_another_process() == "(2,)"  # Without our lock, that process would now have deleted the log.
    database.execute("INSERT INTO users VALUES ('Cy Wu', 'Lima', '')")
    assert count_in_another_process() == "(3,)"
    with pytest.raises(FileExistsError, match="graph has changed"):  # The new row is only in the log so far.
        train("grf", command, tmp_path / "run")


def test_no_file_of_a_run_holds_the_password_of_a_url(flags, tmp_path, monkeypatch):
    command = [*flags["grf"], "--use_knowledge=false", "--save_steps=1", "--max_steps=2"]
    command += ["--graph", f"postgresql://ann:{PASSWORD}@localhost/shop"]  # A baseline reads no graph.
    watch_steps(monkeypatch, fail_at=1)
    with pytest.raises(OSError, match="power"):
        train("grf", command, tmp_path)
    assert not holding(tmp_path, PASSWORD)
    assert train("grf", command, tmp_path)[0]["recipe"]["graph"].endswith("@localhost/shop")
    assert not holding(tmp_path, PASSWORD)


def test_new_relations_join_the_graph_modules_of_a_checkpoint(first, flags, tmp_path):
    (folder, before), known = first, json.loads((first[0] / "config.json").read_text())["relations"]
    graph = write(tmp_path / "new.csv", "head,relation,tail\ncow,adores,hay\ncow,eats,grass\n")
    _, after = train("grf", [*flags["grf"], *STILL, "--init_from", folder, "--graph", graph], tmp_path / "run")
    assert load_pipeline(tmp_path / "run").model.config.relations == [*known, "adores"]
    after[RELATIONS] = after[RELATIONS].unflatten(0, (-1, len(known) + 1))[:, :-1].flatten(0, 1)
    torch.testing.assert_close(after, before)


def test_graph_modules_that_cannot_be_kept_go_only_when_asked(first, flags, tmp_path, cli):
    command = [*flags["grf"], *STILL, "--init_from", first[0], "--relations_by_name"]
    status, _, error = cli("train", "grf", *command, "--output_dir", tmp_path)
    assert status == 2 and "--keep_graph_modules false" in error
    _, weights = train("grf", [*command, "--keep_graph_modules=false"], tmp_path)
    backbone = {name: weight for name, weight in first[1].items() if name.startswith("language_model.")}
    torch.testing.assert_close({name: weights[name] for name in backbone}, backbone)
    assert "graph_encoder.read_name.weight" in weights


def test_a_head_is_kept_for_fewer_labels_and_for_more(tmp_path):
    encoder = make_inference_encoder(tmp_path / "encoder")
    common = ["--knowledge_mode=paired", "--backbone", encoder, "--sentence_encoder", encoder, "--warmup_ratio=0"]

    def run(name, rows, *more):
        path = write(tmp_path / f"{name}.jsonl", json_lines(rows))
        return train("mhka", [*common, "--train_file", path, "--validation_file", path, *more], tmp_path / name)

    record, before = run("first", ROWS, "--max_steps=2", "--new_learning_rate=0.1")
    fewer = [row for row in ROWS if row["label"] != "allowed"]
    for name, rows, new in ("fewer", fewer, []), ("more", [*ROWS, ROWS[0] | {"label": "ask"}], ["ask"]):
        later, after = run(name, rows, *STILL, "--init_from", tmp_path / "first")
        assert later["labels"] == [*record["labels"], *new]
        for key in "classifier.weight", "classifier.bias", "from_head.weight":
            torch.testing.assert_close(after[key][:3], before[key])
        results = load_pipeline(tmp_path / name)([{"text": row["text"], "rules": row["rules"]} for row in rows])
        loss = -torch.tensor([result["scores"][row["label"]] for row, result in zip(rows, results, strict=True)]).log()
        assert later["scores"]["loss"] == pytest.approx(
            loss.mean().item(), abs=1e-3
        )  # The rows' labels kept their names.


@pytest.mark.parametrize(
    "case", ["the checkpoint", "in the checkpoint", "in the graph", "holds the graph", "by a link"]
)
def test_the_output_folder_is_no_input(case, first, flags, tmp_path, cli):
    run = shutil.copytree(first[0], tmp_path / "run")
    write(tmp_path / "tables/cows.csv", "name,food\nBess,grass\nMoo,hay\n")
    (tmp_path / "link").symlink_to(run)
    flag, source, output = {
        "the checkpoint": ("--init_from", run, run),
        "in the checkpoint": ("--init_from", run, run / "more"),
        "in the graph": ("--graph", tmp_path / "tables", tmp_path / "tables/run"),
        "holds the graph": ("--graph", run / "graph.safetensors", run),
        "by a link": ("--init_from", run, tmp_path / "link"),
    }[case]
    before = contents(tmp_path)
    status, _, error = cli("train", "grf", *flags["grf"], *STILL, flag, source, "--output_dir", output, "--overwrite")
    assert status == 2 and f"the input {source}" in error and contents(tmp_path) == before


def test_a_users_own_folder_named_like_the_work_folder_stays(flags, tmp_path, cli):
    notes = write(tmp_path / "in-progress/thesis.txt", "Mine.")
    assert cli("train", "grf", *flags["grf"], *STILL, "--output_dir", tmp_path)[0] == 2 and notes.exists()


def test_a_trackers_curves_outlive_the_work_folder(flags, tmp_path, monkeypatch):
    step = Trainer.training_step

    def write_as_tensorboard_does(trainer, *inputs, **options):
        write(Path(trainer.args.output_dir, "runs/today/events"), "curves")
        return step(trainer, *inputs, **options)

    monkeypatch.setattr(Trainer, "training_step", write_as_tensorboard_does)
    record, _ = train("mhka", [*flags["mhka"], *STILL], tmp_path)
    assert (tmp_path / "runs/today/events").read_text() == "curves" and "runs" not in record["files"]


def test_a_run_that_diverges_between_two_logs_saves_nothing(flags, tmp_path, cli):
    status, _, error = cli("train", "mhka", *flags["mhka"], "--new_learning_rate=inf", "--output_dir", tmp_path)
    assert status == 2 and "Lower the learning rates" in error and not (tmp_path / "model.safetensors").exists()


@pytest.mark.parametrize("model", ["grf", "mhka", "comet"])
def test_a_users_texts_are_cut_only_to_a_limit_that_the_user_gave(model, flags, tmp_path, cli):
    long = "The cow eats grass. " * 40
    columns, limit = {
        "grf": ({"source": "A cow?", "target": long}, "--max_target_length=64"),
        "mhka": ({"text": long, "rules": ["Cows eat."]}, "--max_length=128"),
        "comet": ({"event": "A cow eats", "dimension": "xWant", "inference": long}, "--max_target_length=24"),
    }[model]
    rows = write(tmp_path / "rows.jsonl", json_lines(columns | {"label": label} for label in "ab"))
    command = [*flags.get(model, flags["grf"][:2]), *STILL, "--train_file", rows, "--validation_file", rows]
    status, _, error = cli("train", model, *command, "--output_dir", tmp_path / "run")
    assert status == 2 and limit.replace("=", " ") in error
    assert cli("train", model, *command, limit, "--output_dir", tmp_path / "run")[0] == 0


def test_atomic_does_not_stand_in_for_a_users_own_rules(flags, tmp_path, monkeypatch):
    atomic = {"train": [("PersonX runs", "xReact", "tired")]}
    monkeypatch.setattr("hopsense.datasets_scripts.rules.sources.read_atomic", lambda: atomic)
    command = [flag for flag in flags["mhka"] if flag not in ("--serving_rules", "none")]
    command += [*STILL, "--sentence_encoder", flags["mhka"][1], "--use_parser=false"]
    assert train("mhka", command, tmp_path / "own")[0]["knowledge"] == {"trained_on": "attached", "source": None}
    assert train("mhka", [*command, "--serving_rules=retrieval"], tmp_path / "asked")[0]["knowledge"]["events"]


@pytest.mark.parametrize("command", [["train", "grf", "--output_dir=out"], ["experiment", "--out=out"]])
def test_deep_yaml_is_refused_with_its_limit(command, tmp_path, cli):
    status, _, error = cli(*command, write(tmp_path / "deep.yaml", "runs: " + "[" * 2000 + "]" * 2000))
    assert status == 2 and "deep.yaml" in error and "100" in error
