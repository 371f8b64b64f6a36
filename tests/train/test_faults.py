"""Kills, full disks, occupied folders and several processes, for both models."""

import multiprocessing
import os
import random
import resource
import socket
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

import psutil
import pytest
import torch
from accelerate.commands.config.config_args import load_config_from_file
from training_runs import contents, result, train, watch_steps

import hopsense.train
from hopsense.train import grf
from hopsense.train.run.folder import RunFolder

TRAIN = Path(hopsense.train.__file__).parent
both_models = pytest.mark.parametrize("model", ["grf", "mhka"])


@pytest.mark.parametrize(("model", "more"), [("grf", []), ("mhka", []), ("mhka", ["--group_by_length=true"])])
def test_a_killed_run_resumes_to_the_same_weights(model, more, flags, tmp_path, monkeypatch):
    arguments = [*flags[model], *more, "--max_steps", "14", "--save_steps", "1", "--dropout", "0.1"]
    expected_record, expected = train(model, arguments, tmp_path / "unbroken")
    context = multiprocessing.get_context("forkserver")  # the libraries are imported once for all the kills
    context.set_forkserver_preload(["hopsense.train.run.loop", "hopsense.train.jobs.grf", "hopsense.train.jobs.mhka"])
    work, rng, half_written = tmp_path / "broken/in-progress", random.Random(0), 0
    for step in 2, 5, 7, 11:
        main = import_module(f"hopsense.train.{model}").main
        process = context.Process(target=main, args=([*arguments, "--output_dir", str(work.parent)],))
        process.start()
        while process.is_alive() and not any(int(path.name[11:]) >= step for path in work.glob("checkpoint-*")):
            time.sleep(0.001)
        time.sleep(rng.random() * 0.03 * (step > 5))  # the first two kills land in a write, the others anywhere
        process.kill()
        process.join()
        assert process.exitcode == -9
        half_written += any(not (point / "complete").exists() for point in work.glob("checkpoint-*"))
    assert half_written
    saved = max(int(mark.parent.name.removeprefix("checkpoint-")) for mark in work.glob("checkpoint-*/complete"))
    assert saved >= 10  # the last kill came once step 11 was being saved
    steps = watch_steps(monkeypatch)
    record, weights = train(model, arguments, work.parent)
    assert steps == list(range(saved, 14))  # starting again would also reach these weights
    torch.testing.assert_close(weights, expected, atol=1e-6, rtol=0)
    assert [e["step"] for e in record["evaluations"]] == [e["step"] for e in expected_record["evaluations"]]
    assert not work.exists()


@pytest.mark.parametrize("full_after", [2, 5], ids=["at a step", "at the end"])
def test_a_full_disk_destroys_nothing_and_the_run_resumes(full_after, flags, tmp_path, monkeypatch, cli):
    arguments = [*flags["grf"], "--save_steps", "1"]
    _, expected = train("grf", arguments, tmp_path / "unbroken")
    train("grf", [*arguments, "--seed", "1"], tmp_path / "run")
    before, limits, mark = (
        contents(tmp_path / "run"),
        resource.getrlimit(resource.RLIMIT_FSIZE),
        RunFolder.mark_complete,
    )

    def fill_the_disk(folder, step):
        mark(folder, step)
        if step == full_after:
            resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, limits[1]))

    with monkeypatch.context() as patch:
        patch.setattr(RunFolder, "mark_complete", fill_the_disk)
        try:
            status, _, error = cli("train", "grf", *arguments, "--output_dir", tmp_path / "run", "--overwrite")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 2
    assert "make room, and run the same command" in error
    assert before.items() <= contents(tmp_path / "run").items()
    assert RunFolder(tmp_path / "run", {}, False).last_point().name == f"checkpoint-{full_after}"
    torch.testing.assert_close(train("grf", [*arguments, "--overwrite"], tmp_path / "run")[1], expected)


def test_an_occupied_folder_is_never_overwritten_unasked(flags, tmp_path):
    train("grf", flags["grf"], tmp_path / "run")
    before = contents(tmp_path / "run")
    train("grf", flags["grf"], tmp_path / "run")
    with pytest.raises(FileExistsError, match="seed was 0"):
        train("grf", [*flags["grf"], "--seed", "1"], tmp_path / "run")
    (tmp_path / "graph.csv").write_text("head,relation,tail\nmilk,is,white\n")
    with pytest.raises(FileExistsError, match="other data or knowledge"):
        train("grf", [*flags["grf"], "--graph", str(tmp_path / "graph.csv")], tmp_path / "run")
    with pytest.raises(FileExistsError, match="not a run of ours"):
        train("grf", [*flags["grf"], "--overwrite"], tmp_path)
    assert contents(tmp_path / "run") == before

    (tmp_path / "run/notes.txt").write_text("mine")
    train("grf", [*flags["grf"], "--use_graph", "false", "--overwrite"], tmp_path / "run")
    assert (tmp_path / "run/notes.txt").exists()
    assert not (tmp_path / "run/graph.safetensors").exists()


@pytest.mark.parametrize(("text", "message"), [('{"format_version": 2}', "Upgrade"), ('{"format_ver', "damaged")])
def test_an_unreadable_record_is_refused(text, message, flags, tmp_path):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(ValueError, match=message):
        grf.main([*flags["grf"], "--output_dir", str(tmp_path)])


@both_models
def test_two_processes_reach_the_weights_of_one(model, flags, tmp_path):
    arguments = [*flags[model], "--dropout", "0", *["--knowledge_dropout", "0"] * (model == "mhka")]
    alone, expected = train(model, arguments, tmp_path / "one")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    launch = f"--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}".split()
    script = [TRAIN / f"{model}.py", *arguments, "--batch_size", "2", "--output_dir", tmp_path / "two"]
    done = subprocess.run(
        [sys.executable, "-m", "accelerate.commands.launch", *launch, *script],
        env=os.environ | {"ACCELERATE_USE_CPU": "true", "CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    together, weights = result(tmp_path / "two")
    assert together["hardware"]["processes"] == 2
    torch.testing.assert_close(weights, expected, atol=2e-4, rtol=0)
    assert together["scores"]["signature"] == alone["scores"]["signature"]  # it counts the rows: 5, not 6
    assert together["scores"]["loss"] == pytest.approx(alone["scores"]["loss"], abs=1e-4)


@pytest.mark.skipif(
    (psutil.cpu_count(logical=False) or 1) < 2 or torch.cuda.is_available(), reason="needs two cores and no GPU"
)
@pytest.mark.parametrize("chosen", [False, True])
def test_the_launcher_leaves_training_every_core_unless_the_user_chose(chosen, flags, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"}
    script = [TRAIN / "grf.py", *flags["grf"], "--max_steps=1", "--output_dir", tmp_path]
    environment |= {"OMP_NUM_THREADS": "1"} if chosen else {}
    subprocess.run([sys.executable, "-m", "accelerate.commands.launch", *script], env=environment, check=True)
    assert (result(tmp_path)[0]["hardware"]["threads"] == 1) == chosen


@pytest.mark.parametrize(("name", "kind"), [("ddp", "MULTI_GPU"), ("fsdp", "FSDP")])
def test_accelerate_reads_the_shipped_configs(name, kind):
    assert load_config_from_file(str(TRAIN / f"accelerate_configs/{name}.yaml")).distributed_type == kind


@both_models
@pytest.mark.parametrize(
    "more",
    [
        ["--bf16"],
        ["--gradient_checkpointing", "--lora_rank", "2"],
        pytest.param(["--fp16"], marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")),
    ],
    ids=" ".join,
)
def test_the_ways_to_save_memory_lower_the_loss(model, more, flags, tmp_path):
    """On a machine with a GPU, these run on it."""
    record, weights = train(model, [*flags[model], *more, "--eval_on_start", "--max_steps", "12"], tmp_path)
    assert record["evaluations"][-1]["loss"] < record["evaluations"][0]["loss"]
    assert not any("lora" in name for name in weights)
    assert {tensor.dtype for tensor in weights.values()} == {torch.float32}
