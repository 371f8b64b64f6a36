"""A folder that two runs want, and checkpoints and saved steps that were copied in part or have decayed."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
import torch
from accelerate.state import AcceleratorState
from safetensors.torch import load_file, save_file
from tiny_mhka import CIP
from training_runs import contents, train, watch_steps
from transformers import AutoProcessor, Trainer


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def flip(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0x40
    path.write_bytes(content)


@pytest.fixture(scope="module")
def runs(flags, tmp_path_factory):
    """Finished runs of both models, and GRF's as it stood at step 5, with its best step so far."""
    folder = tmp_path_factory.mktemp("runs")
    train("mhka", [*flags["mhka"], "--max_steps=1"], folder / "mhka")
    with pytest.MonkeyPatch.context() as watching:
        watch_steps(watching, fail_at=5)
        with pytest.raises(OSError, match="power"):
            train("grf", [*flags["grf"], "--save_steps=1"], folder / "grf")
        shutil.copytree(folder / "grf", folder / "broken")
        train("grf", [*flags["grf"], "--save_steps=1"], folder / "grf")
    return folder


@pytest.fixture
def copy(runs, tmp_path):
    return lambda name: shutil.copytree(runs / name, tmp_path / name)


def answer(cli, folder):
    if folder.name == "grf":
        return cli("generate", folder, "A cow.")
    rows = folder.with_name("rows.jsonl")
    rows.write_text(json.dumps(CIP[0] | {"rules": []}))
    return cli("classify", folder, "--input", rows)


def test_a_second_run_is_kept_out_of_a_folder_in_use(flags, runs, tmp_path, monkeypatch, cli):
    step, answers = Trainer.training_step, []

    def intrude(*args, **kwargs):
        monkeypatch.setattr(Trainer, "training_step", step)
        for more in [], ["--seed=1", "--overwrite"]:
            with patch.dict(AcceleratorState._shared_state):  # The intruder would be another process, with its own.
                answers.append(cli("train", "grf", *flags["grf"], "--output_dir", tmp_path / "grf", *more))
        return step(*args, **kwargs)

    monkeypatch.setattr(Trainer, "training_step", intrude)
    train("grf", flags["grf"], tmp_path / "grf")
    assert [(status, "Another run is using" in error) for status, _, error in answers] == [(2, True)] * 2
    ours, theirs = ({path.name: data for path, data in contents(root / "grf").items()} for root in (tmp_path, runs))
    assert ours.keys() == theirs.keys() and ours["model.safetensors"] == theirs["model.safetensors"]


def test_a_run_that_cannot_start_leaves_no_folder(flags, tmp_path, cli):
    assert cli("train", "grf", *flags["grf"], "--train_file=absent.csv", "--output_dir", tmp_path / "run")[0] == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("has_record", [True, False])
@pytest.mark.parametrize(("model", "tokenizer"), [("grf", "GPT2Tokenizer"), ("mhka", "RobertaTokenizer"), ("grf", "")])
def test_a_checkpoint_without_its_vocabulary_is_refused(model, tokenizer, has_record, copy, cli):
    """The tokenizers of real backbones load without one."""
    folder = copy(model)
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    settings["tokenizer_class"] = tokenizer or settings["tokenizer_class"]
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    for name in "tokenizer.json", *["run.json"] * (not has_record):
        (folder / name).unlink()
    for status, output, error in answer(cli, folder), cli("push", folder, "ada/model", "--dry-run"):
        assert (status, output) == (2, "") and "lacks tokenizer.json" in error
    if tokenizer:  # also with no command in between
        with pytest.raises(FileNotFoundError, match="lacks tokenizer"):
            AutoProcessor.from_pretrained(folder, trust_remote_code=False)


def test_a_backbone_needs_a_vocabulary_in_one_form_or_another(flags, tmp_path, cli):
    backbone = shutil.copytree(flags["grf"][1], tmp_path / "backbone")
    vocabulary = json.loads((backbone / "tokenizer.json").read_text())["model"]
    (backbone / "tokenizer.json").unlink()
    (backbone / "tokenizer_config.json").write_text(
        '{"eos_token": "<end>", "bos_token": "<end>", "unk_token": "<end>"}'
    )
    command = "train", "grf", *flags["grf"], "--backbone", backbone, "--max_steps=1", "--output_dir", tmp_path / "run"
    status, _, error = cli(*command)
    assert status == 2 and "lacks tokenizer.json" in error
    (backbone / "vocab.json").write_text(json.dumps(vocabulary["vocab"]))
    (backbone / "merges.txt").write_text("\n".join(["#version: 0.2", *map(" ".join, vocabulary["merges"])]))
    assert cli(*command)[0] == 0


@pytest.mark.parametrize("model", ["grf", "mhka"])
def test_each_json_file_is_named_when_it_is_cut_or_gone(model, copy, flags, cli, tmp_path):
    folder = copy(model)
    files = sorted(folder.glob("*.json"))
    (folder / "my-notes.json").write_text("not ours {")
    assert len(files) >= 5 and answer(cli, folder)[0] == 0
    go_on = "train", model, *flags[model], "--init_from", folder, "--output_dir", tmp_path / "more"
    for path in files:
        whole = path.read_bytes()
        cut(path)
        for status, output, error in answer(cli, folder), cli(*go_on):
            assert (status, output) == (2, "") and str(path) in error, error
        path.unlink()
        if path.name not in ("config.json", "run.json"):
            status, _, error = answer(cli, folder)
            assert status == 2 and f"lacks {path.name}" in error
        path.write_bytes(whole)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        *(("optimizer.pt", damage) for damage in (cut, flip, Path.unlink)),
        *((name, cut) for name in ("scheduler.pt", "rng_state.pth", "trainer_state.json")),
        ("model.safetensors", flip),
    ],
)
def test_a_damaged_step_is_named_with_the_way_on(name, damage, copy, flags, cli):
    folder = copy("broken")
    damage(folder / "in-progress/checkpoint-5" / name)
    before = contents(folder)
    status, _, error = cli("train", "grf", *flags["grf"], "--save_steps=1", "--output_dir", folder)
    assert status == 2 and f"checkpoint-5 is damaged: {name}" in error and "resume from step 4" in error
    assert contents(folder) == before


def test_the_way_on_from_a_damaged_step_works(copy, runs, flags, monkeypatch):
    folder, arguments = copy("broken"), [*flags["grf"], "--save_steps=1"]
    shutil.rmtree(folder / "in-progress/checkpoint-5")
    steps = watch_steps(monkeypatch)
    torch.testing.assert_close(train("grf", arguments, folder)[1], train("grf", arguments, runs / "grf")[1])
    assert steps == [4, 5]


def test_a_saved_step_that_lacks_a_weight_is_refused(copy, flags, cli):
    """`Trainer` would only warn, and go on with that weight as it started."""
    point = copy("broken") / "in-progress/checkpoint-5"
    weights = load_file(point / "model.safetensors")
    del weights["reasoning_head.gate_bias"]
    save_file(weights, point / "model.safetensors")
    (point / "complete").write_text("")
    status, _, error = cli("train", "grf", *flags["grf"], "--save_steps=1", "--output_dir", point.parents[1])
    assert status == 2 and "lacks reasoning_head.gate_bias" in error


def test_a_run_does_not_go_on_without_its_best_step(copy, flags, cli):
    folder = copy("broken")
    shutil.rmtree(folder / "in-progress/checkpoint-4")
    status, _, error = cli("train", "grf", *flags["grf"], "--save_steps=1", "--output_dir", folder)
    assert status == 2 and "checkpoint-4, is gone" in error


def test_a_finished_run_keeps_no_optimiser_state(copy, runs, flags):
    folder = copy("grf")
    before = contents(folder)
    assert list(runs.glob("broken/**/optimizer.pt")) and not list(folder.glob("**/*.pt"))
    shutil.copytree(runs / "broken/in-progress/checkpoint-5", folder / "in-progress/checkpoint-5")  # killed in clearing
    train("grf", [*flags["grf"], "--save_steps=1"], folder)
    assert contents(folder) == before
