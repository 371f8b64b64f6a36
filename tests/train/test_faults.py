"""Kills, full disks and occupied folders, for both models."""

import os
import random
import resource
import signal
import time
from pathlib import Path

import pytest
import torch
from processes import Python
from training_runs import contents, train, watch_steps

import hopsense.train
from hopsense.train import grf
from hopsense.train.run.folder import RunFolder

TRAIN = Path(hopsense.train.__file__).parent
SCRIPT = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"


@pytest.mark.parametrize(("model", "more"), [("grf", []), ("mhka", []), ("mhka", ["--group_by_length=true"])])
def test_a_killed_run_resumes_to_the_same_weights(model, more, flags, tmp_path, monkeypatch):
    arguments = [*flags[model], *more, "--max_steps", "14", "--save_steps", "1", "--dropout", "0.1"]
    expected_record, expected = train(model, arguments, tmp_path / "unbroken")
    work, rng, half_written = tmp_path / "broken/in-progress", random.Random(0), 0
    for step in 2, 5, 7, 11:
        with Python(SCRIPT, TRAIN / f"{model}.py", *arguments, "--output_dir", work.parent) as run:
            while run.process.is_alive() and not any(int(path.name[11:]) >= step for path in work.glob("checkpoint-*")):
                time.sleep(0.002 if work.exists() else 0.02)
            time.sleep(rng.random() * 0.03 * (step > 5))  # the first two kills land in a write, the others anywhere
            assert run.process.is_alive(), run.errors
            os.kill(run.process.pid, signal.SIGSTOP)
            with pytest.raises(FileExistsError, match="Another run is using"):  # until the kill frees the lock
                train(model, arguments, work.parent)
        assert run.process.exitcode == -9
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
    assert max(tmp_path.glob("run/in-progress/*/complete")).parent.name == f"checkpoint-{full_after}"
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


@pytest.mark.parametrize(("text", "message"), [('{"format_version": 99}', "Upgrade"), ('{"format_ver', "damaged")])
def test_an_unreadable_record_is_refused(text, message, flags, tmp_path):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(ValueError, match=message):
        grf.main([*flags["grf"], "--output_dir", str(tmp_path)])
