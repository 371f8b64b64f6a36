"""Both training scripts take the same baseline flag, give --init_from the same precedence, and know runs by content."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from publisher_files import json_lines, write, write_all_tasks
from tiny_grf import save_backbone
from tiny_mhka import TABLE
from training_runs import train, watch_steps

from hopsense.core.records import read_record
from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.hub.checkpoints import load_pipeline
from hopsense.train.grf import GRFArguments
from hopsense.train.mhka import MHKAArguments
from hopsense.train.run.identity import Identity, content_of
from hopsense.train.settings.arguments import parse_arguments

both_models = pytest.mark.parametrize("model", ["grf", "mhka"])
FROZEN = ["--learning_rate=1e-30", "--new_learning_rate=1e-30", "--scalar_learning_rate=0", "--max_steps=1"]
# Settings of the model and of the processor, none at its default.
FIRST = {
    "grf": {"gamma": 0.25, "aggregator": "mean", "propagation": "outward", "edge_loss_weight": 0.125, "hops": 3}
    | {"graph_width": 8, "nodes_per_hop": 7, "max_source_length": 40, "num_beams": 2},
    "mhka": {"knowledge_size": 8, "knowledge_layers": 2, "reasoning_layers": 1, "knowledge_heads": 2}
    | {"knowledge_dropout": 0.25, "max_length": 96, "max_knowledge_length": 64, "cip_format": "no-ending"},
}
# One for a flag and one for a recipe. Each goes back to its default, which must not pass for "not given".
SECOND = {
    "grf": ({"gamma": 0.5}, {"nodes_per_hop": 100}),
    "mhka": ({"knowledge_dropout": 0.1}, {"max_length": 128}),
}
WIDTH = {"grf": "graph_width", "mhka": "knowledge_size"}


def as_flags(settings):
    return [f"--{name}={value}" for name, value in settings.items()]


def value_of(flags, name):
    return Path(flags[flags.index(f"--{name}") + 1])


def data_only(model, flags):
    files = {name: value_of(flags[model], name) for name in ("train_file", "validation_file")}
    return [*as_flags(files), "--select_by=loss", *FROZEN]


def in_use(folder):
    """What the saved model and processor really have, under the flags' names."""
    pipeline = load_pipeline(folder)
    found = vars(pipeline.model.config) | vars(pipeline.processor)
    if "input_format" in found:
        return found | {"knowledge_dropout": found["dropout"], "cip_format": found["input_format"].partition("-")[2]}
    return found | {"num_beams": pipeline.model.generation_config.num_beams}


@pytest.fixture(scope="module")
def first(flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    return {
        model: (folder / model, train(model, [*flags[model], *as_flags(own), "--max_steps=1"], folder / model)[1])
        for model, own in FIRST.items()
    }


@pytest.mark.parametrize(("model", "older"), [("grf", "--use_graph=false"), ("mhka", "--knowledge_mode=none")])
def test_the_baseline_flag(model, older, flags, first, tmp_path):
    record, weights = train(model, [*flags[model], "--use_knowledge", "false"], tmp_path / "run")
    assert record["knowledge"] is None and set(weights) < set(first[model][1])
    for same in older, f"{model}-baseline":
        assert train(model, [*flags[model], same], tmp_path / "run")[0] == record
    with pytest.raises(FileExistsError, match="other settings"):
        train(model, [f"{model}-baseline", *flags[model], "--use_knowledge"], tmp_path / "run")

    more = [*data_only(model, flags), "--init_from", tmp_path / "run"]
    assert set(train(model, more, tmp_path / "still")[1]) == set(weights)
    knowledge = ["--graph", value_of(flags["grf"], "graph")] if model == "grf" else ["--serving_rules=none"]
    assert set(train(model, [*more, *knowledge, "--use_knowledge"], tmp_path / "grown")[1]) > set(weights)


@pytest.mark.parametrize(
    ("argv", "mode"),
    [
        ("mhka-baseline --knowledge_mode joint", "joint"),
        ("mhka-joint --use_knowledge false", "none"),
        ("mhka-joint --use_knowledge", "joint"),
        ("mhka-baseline --use_knowledge true", "attention"),
    ],
)
def test_either_of_mhkas_two_flags_beats_the_other_in_a_recipe(argv, mode):
    args = parse_arguments(MHKAArguments, [*argv.split(), "--output_dir=out"])
    assert (args.knowledge_mode, args.use_knowledge) == (mode, mode != "none")


@both_models
def test_a_flag_or_recipe_beats_the_checkpoint_which_beats_the_default(model, flags, first, tmp_path):
    (checkpoint, weights), (by_flag, by_recipe) = first[model], SECOND[model]
    recipe = write(tmp_path / "mine.yaml", json.dumps(by_recipe))
    command = [*data_only(model, flags), "--init_from", checkpoint]
    for name, more, changed in ("same", [], {}), ("changed", [recipe, *as_flags(by_flag)], by_flag | by_recipe):
        record, kept = train(model, [*more, *command], tmp_path / name)
        expected = FIRST[model] | changed
        for found in in_use(tmp_path / name), record["recipe"]:
            assert {setting: found[setting] for setting in expected} == expected
        assert record["recipe"].get("serving_rules") is None
        assert record["recipe"]["backbone"] == value_of(flags[model], "backbone").name
        assert record["knowledge"] == read_record(checkpoint)["knowledge"]
        torch.testing.assert_close(kept, weights)
        assert train(model, [*more, *command], tmp_path / name)[0] == record
    with pytest.raises(FileExistsError, match="other settings"):
        train(model, [*command, *as_flags(by_flag)], tmp_path / "same")
    with pytest.raises(FileExistsError, match="other settings"):
        train(model, command, tmp_path / "changed")


@both_models
def test_what_cannot_fit_the_checkpoint_is_refused(model, flags, first, tmp_path, cli):
    width, other = WIDTH[model], first["mhka" if model == "grf" else "grf"][0]
    for more, message in [
        ([first[model][0], f"--{width}=12"], f"--{width} 12 cannot fit the weights"),
        ([first[model][0], f"--{width}=none"], f"made with --{width} 8"),
        ([other], f"{model.upper()} checkpoint"),
        ([value_of(flags[model], "backbone")], "goes to --backbone"),
        ([tmp_path / "nowhere"], "There is no checkpoint"),
    ]:
        status, _, error = cli("train", model, *data_only(model, flags), "--output_dir", tmp_path, "--init_from", *more)
        assert status == 2 and message in error, error


@both_models
@pytest.mark.parametrize("setting", ["train_file", "knowledge", "backbone", "init_from"])
def test_a_run_is_known_by_the_content_of_what_it_reads(model, setting, flags, first, tmp_path, monkeypatch):
    command = [*flags[model], "--max_steps=2", "--save_steps=1"]
    if setting == "init_from":
        original, command = first[model][0], [*data_only(model, flags), "--max_steps=2", "--save_steps=1"]
    elif (model, setting) == ("mhka", "knowledge"):
        rows = ({"event": event, "dimension": dimension, "inference": text} for event, dimension, text in TABLE)
        setting, original = "rules", write(tmp_path / "rules.jsonl", json_lines(rows))
        command += ["--sentence_encoder", value_of(command, "backbone"), "--use_parser=false"]
    else:
        setting = setting.replace("knowledge", "graph")
        original = value_of(command, setting)
    renamed, edited = tmp_path / f"renamed{original.suffix}", tmp_path / "elsewhere" / original.name
    edited.parent.mkdir()
    for copy in renamed, edited:
        (shutil.copytree if original.is_dir() else shutil.copy)(original, copy)
    if original.is_dir():
        write(renamed / "notes.txt", "Not a part of the model.")
        weights = (original / "model.safetensors").read_bytes()
        (edited / "model.safetensors").write_bytes(weights[:-4] + b"\0\0\x80>")
    else:
        edited.write_bytes(original.read_bytes().replace(b"milk", b"mead").replace(b"Mia", b"Ann"))

    def run(path):
        return train(model, [*command, f"--{setting}", path], tmp_path / "run")[0]

    steps = watch_steps(monkeypatch, fail_at=1)
    with pytest.raises(OSError, match="power"):
        run(original)
    with pytest.raises(FileExistsError, match=f"{setting} has changed"):
        run(edited)
    record = run(renamed)
    assert run(original) == record and steps == [0, 1, 1]
    with pytest.raises(FileExistsError, match=f"{setting} has changed"):
        run(edited)
    assert str(tmp_path.parent) not in json.dumps(record)


def test_a_folders_content_is_that_of_its_visible_files(tmp_path):
    write(tmp_path / "rows/train.csv", "source,target\na,b\n")
    before = content_of(str(tmp_path))
    write(tmp_path / ".git/HEAD", "main")
    write(tmp_path / "rows/shop.db-shm", "")
    assert content_of(str(tmp_path)) == before
    write(tmp_path / "rows/train.csv", "source,target\na,cd\n")
    assert content_of(str(tmp_path)) != before


def test_a_graphs_corrections_are_a_part_of_its_content(tmp_path):
    graph = str(write(tmp_path / "facts.csv", "head,relation,tail\ncow,eats,grass\n"))
    before = content_of(graph)
    write(tmp_path / "facts.csv.hopsense.yaml", "relations: {eats: likes}")
    assert content_of(graph) != before


def test_a_tasks_rows_train_alike_from_a_data_set(tmp_path, monkeypatch):
    write_all_tasks(tmp_path / "data")
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))
    export_tasks(["eg"], tmp_path / "repository", graph=None)
    graph = write(tmp_path / "facts.csv", "head,relation,tail\ncow,eats,grass\n")
    command = ["--backbone", save_backbone(tmp_path / "b"), "--graph", graph, "--max_steps=2", "--max_new_tokens=2"]
    by_task, expected = train("grf", [*command, "--task=eg"], tmp_path / "task")
    record, weights = train("grf", [*command, "--dataset", tmp_path / "repository"], tmp_path / "dataset")
    assert record["recipe"] | {"task": "eg", "dataset": None} == by_task["recipe"]
    assert record["recipe"]["edge_loss_weight"] == 1 and record["data"]["question"] and record["data"]["examples"]
    torch.testing.assert_close(weights, expected)

    command += ["--task=eg", "--dataset"]
    record, _ = train("grf", [*command, tmp_path / "repository"], tmp_path / "config")
    export_tasks(["cip"], (tmp_path / "repository").rename(tmp_path / "moved"), graph=None)
    assert train("grf", [*command, tmp_path / "moved"], tmp_path / "config")[0] == record


@pytest.mark.parametrize("flag", ["--initial_gate_bias=-4", "--gate_loss_weight=0.5"])
def test_the_gates_settings_tell_runs_apart_only_where_there_is_a_gate(flag):
    def identity(*flags):
        return Identity(parse_arguments(GRFArguments, [*flags, "--task=eg", "--output_dir=out"]))

    assert "other settings" in identity().changes({"recipe": identity(flag).recipe})
    assert not identity("grf-baseline").changes({"recipe": identity("grf-baseline", flag).recipe})
