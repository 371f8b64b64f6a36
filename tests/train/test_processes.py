"""Several processes under the shipped configs, and Accelerate's launcher."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import torch
from accelerate.commands.launch import _validate_launch_command, launch_command_parser
from accelerate.utils.launch import prepare_multi_gpu_env
from processes import TESTS, Python, without_hopsense
from tiny_mhka import CIP
from training_runs import result, train
from transformers import Trainer

import hopsense.train
from hopsense.hub.checkpoints import load_pipeline
from hopsense.train.run.cpu import use_every_core

TRAIN = Path(hopsense.train.__file__).parent
LAUNCH = [sys.executable, "-m", "accelerate.commands.launch"]
both_configs = pytest.mark.parametrize("config", ["ddp", "fsdp"])
two_cores = pytest.mark.skipif((psutil.cpu_count(logical=False) or 1) < 2, reason="needs two cores")
INPUTS = {"grf": "What about cow (eats)?", "mhka": CIP[0] | {"rules": ["Mia feels tired"]}}
ONE_OF_TWO = "import json, sys, one_of_two; print(json.dumps(one_of_two.train(*json.loads(sys.argv[1]))))"
ANSWER = """
import json
from transformers import pipeline
inputs, tasks = json.loads(sys.argv[1]), {"grf": "commonsense-generation", "mhka": "commonsense-classification"}
print(json.dumps({name: pipeline(task, name, trust_remote_code=True)(inputs[name]) for name, task in tasks.items()}))
"""


@pytest.fixture(scope="module")
def alone(flags, tmp_path_factory):
    """Each model's flags, and the folder that one process makes of them. GRF's best step is not its last."""
    folder = tmp_path_factory.mktemp("alone")
    more = {"grf": ["--select_by=exact"], "mhka": ["--knowledge_dropout=0"]}
    runs = {model: [*flags[model], "--dropout=0", *more[model]] for model in more}
    for model, arguments in runs.items():
        train(model, arguments, folder / model)
    assert result(folder / "grf")[0]["best_step"] == 4
    return runs, folder


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def assert_same_checkpoints(folder, alone, tolerance):
    found = without_hopsense(ANSWER, json.dumps(INPUTS), cwd=folder)
    for model in INPUTS:
        (record, weights), (expected, expected_weights) = result(folder / model), result(alone / model)
        assert (record["hardware"]["processes"], record["files"]) == (2, expected["files"])
        assert (folder / model / "config.json").read_text() == (alone / model / "config.json").read_text()
        torch.testing.assert_close(weights, expected_weights, atol=tolerance, rtol=0)
        assert record["scores"]["signature"] == expected["scores"]["signature"]  # it counts the rows: 5, not 6
        assert record["scores"]["loss"] == pytest.approx(expected["scores"]["loss"], abs=tolerance / 2)
    generated, classified = (load_pipeline(folder / model)(INPUTS[model]) for model in INPUTS)
    assert found["grf"][0]["generated_text"] == generated[0]["generated_text"]
    assert found["mhka"]["scores"] == pytest.approx(classified["scores"], abs=1e-5)


@both_configs
def test_two_processes_resume_and_reach_the_checkpoint_of_one(config, alone, tmp_path):
    """Under DDP, their data also takes longer to prepare than the timeout."""
    given = launch_command_parser().parse_args([f"--config_file={TRAIN}/accelerate_configs/{config}.yaml", "script"])
    environment = prepare_multi_gpu_env(_validate_launch_command(given)[0])
    assert (given.multi_gpu, given.use_fsdp) == (config == "ddp", config == "fsdp")
    environment |= {"ACCELERATE_USE_CPU": "true", "CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"}
    environment |= {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": free_port(), "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
    runs = {model: [*flags, "--batch_size=2", f"--output_dir={tmp_path / model}"] for model, flags in alone[0].items()}
    plan = json.dumps([runs, config == "fsdp"])
    first, second = (
        Python(ONE_OF_TWO, plan, cwd=TESTS, environment=environment | {"RANK": n, "LOCAL_RANK": n}) for n in "01"
    )
    with first, second:
        wrapped = json.loads(first.finish().splitlines()[-1])
        second.finish()
    assert wrapped == {
        "grf": ["Embedding", "GPT2Block", "GRFForCausalLM", "Linear"] * (config == "fsdp"),
        "mhka": ["Embedding", "MHKABlock", "MHKAForSequenceClassification", "RobertaLayer"] * (config == "fsdp"),
    }
    assert_same_checkpoints(tmp_path, alone[1], 2e-4)


@pytest.mark.parametrize(
    ("model", "flag", "message"),
    [("grf", "--lora_rank=2", "cannot merge LoRA"), ("mhka", "--knowledge_mode=paired", "Use ddp.yaml")],
)
def test_what_cannot_be_sharded_is_refused(model, flag, message, flags, tmp_path, monkeypatch):
    def start_sharded(trainer, *args, start=Trainer.__init__, **kwargs):
        start(trainer, *args, **kwargs)
        trainer.is_fsdp_enabled = True

    monkeypatch.setattr(Trainer, "__init__", start_sharded)
    with pytest.raises(ValueError, match=message):
        train(model, [*flags[model], flag], tmp_path)


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")
@both_configs
def test_two_gpus_reach_the_checkpoint_of_one(config, alone, tmp_path):
    for model, arguments in alone[0].items():
        launch = [f"--config_file={TRAIN}/accelerate_configs/{config}.yaml", f"--main_process_port={free_port()}"]
        script = [TRAIN / f"{model}.py", *arguments, "--batch_size=2", f"--output_dir={tmp_path / model}"]
        subprocess.run([*LAUNCH, *launch, *script], check=True, timeout=120)
    assert_same_checkpoints(tmp_path, alone[1], 2e-3)


@two_cores
def test_the_launcher_runs_a_script_and_leaves_it_every_core(flags, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"}
    script = [TRAIN / "grf.py", *flags["grf"], "--max_steps=1", "--output_dir", tmp_path]
    subprocess.run([*LAUNCH, "--cpu", *script], env=environment, check=True)
    assert result(tmp_path)[0]["hardware"]["threads"] > 1


@two_cores
@pytest.mark.parametrize(
    ("variables", "options"), [({}, []), ({"OMP_NUM_THREADS": "1"}, []), ({}, ["--num-cpu-threads-per-process=1"])]
)
def test_a_number_of_threads_that_the_user_chose_stands(variables, options, monkeypatch):
    """A waiting process has the launcher's command line and variables, and this one those that it hands on."""
    command, changes = [sys.executable, "-c", "print(flush=True); input()", *options], []
    environment = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"} | variables
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        launcher.stdout.readline()
        monkeypatch.setattr(os, "getppid", lambda: launcher.pid)
        monkeypatch.setattr(torch, "set_num_threads", changes.append)
        monkeypatch.setenv("OMP_NUM_THREADS", "1")
        monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "no")
        use_every_core()
        launcher.communicate(b"\n")
    assert bool(changes) == (not variables and not options)
