"""The choice of device and precision, and the ways to save memory, each on the CPU and on any GPU."""

import json
import logging
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest
import torch
from training_runs import train, watch_steps
from transformers import Trainer, TrainingArguments, training_args

from hopsense.core.text import markdown_text
from hopsense.hub.checkpoints import load_pipeline
from hopsense.train.grf import GRFArguments
from hopsense.train.run.hardware import announce
from hopsense.train.run.identity import Identity
from hopsense.train.settings.arguments import parse_arguments

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
needs_flash = pytest.mark.skipif(not find_spec("flash_attn"), reason="needs flash-attn")
needs_4_bits = pytest.mark.skipif(not find_spec("bitsandbytes"), reason="needs bitsandbytes: pip install bitsandbytes")
WAYS = {
    "--bf16": [],
    "--gradient_checkpointing --lora_rank=2 --dtype=bfloat16": [],
    "--dtype=bfloat16 --attn_implementation=eager": [],
    "--load_in_4bit --lora_rank=2": [needs_4_bits],
}
GPU_WAYS = WAYS | {
    "--dtype=float32": [],
    "--fp16": [],
    "--dtype=float16 --lora_rank=2": [],
    "--load_in_4bit --lora_rank=2 --dtype=bfloat16 --gradient_checkpointing": [needs_4_bits],
    "--dtype=bfloat16 --attn_implementation=flash_attention_2": [needs_flash],
}


def parse(*flags):
    return parse_arguments(GRFArguments, [*flags, "--output_dir=out"])


def dev_loss(model, folder, flags):
    """From the saved checkpoint, by its pipeline's parts."""
    pipeline, dev = load_pipeline(folder), Path(flags[flags.index("--validation_file") + 1]).read_text().splitlines()
    if model == "mhka":
        rows = list(map(json.loads, dev))
        found = [result["scores"][row["label"]] for row, result in zip(rows, pipeline(rows), strict=True)]
        return -torch.tensor(found).log().mean().item()
    batch = pipeline.processor(*map(list, zip(*(line.split(",") for line in dev[1:]), strict=True)))
    return -pipeline.model(**batch.to(pipeline.model.device)).token_log_probs.mean().item()


@pytest.mark.parametrize("model", ["grf", "mhka"])
@pytest.mark.parametrize(
    "way",
    [
        *(pytest.param(f"{way} --use_cpu", marks=marks) for way, marks in WAYS.items()),
        *(pytest.param(way, marks=[needs_gpu, *marks]) for way, marks in GPU_WAYS.items()),
    ],
)
def test_each_way_lowers_the_loss_and_saves_the_model_that_it_scored(model, way, flags, tmp_path, monkeypatch):
    args, seen, step = parse(*way.split()), {}, Trainer.training_step

    def watch(trainer, *inputs, **more):
        weights = list(trainer.job.model.parameters())
        seen["trained"] = {weight.dtype for weight in weights if weight.requires_grad}
        seen["frozen"] = {str(weight.dtype).removeprefix("torch.") for weight in weights if not weight.requires_grad}
        seen["attention"] = trainer.job.model.config.text_config._attn_implementation
        seen["device"] = {weight.device.type for weight in weights}
        return step(trainer, *inputs, **more)

    monkeypatch.setattr(Trainer, "training_step", watch)
    record, weights = train(model, [*flags[model], *way.split(), "--eval_on_start", "--max_steps=8"], tmp_path)
    assert record["evaluations"][-1]["loss"] < record["evaluations"][0]["loss"]
    assert seen == {
        "trained": {torch.float32},
        "frozen": {args.dtype, *["uint8"] * args.load_in_4bit} if args.lora_rank else set(),
        "attention": args.attn_implementation.replace("auto", "sdpa"),
        "device": {"cpu" if args.use_cpu else "cuda"},
    }
    assert not any("lora" in name or "quant" in name for name in weights)
    assert {tensor.dtype for tensor in weights.values()} == {getattr(torch, args.dtype)}
    tolerance = 3e-2 if args.bf16 or args.fp16 else 1e-5 if args.use_cpu else 1e-3
    assert dev_loss(model, tmp_path, flags[model]) == pytest.approx(record["scores"]["loss"], abs=tolerance)


@needs_4_bits
def test_qlora_resumes_and_keeps_its_best_step(flags, tmp_path, monkeypatch):
    arguments = [*flags["grf"], "--load_in_4bit", "--lora_rank=2", "--eval_steps=2", "--select_by=exact"]
    steps = watch_steps(monkeypatch, fail_at=3)
    with pytest.raises(OSError, match="power"):
        train("grf", arguments, tmp_path)
    record, _ = train("grf", arguments, tmp_path)
    assert (steps, record["best_step"]) == ([0, 1, 2, 3, 2, 3, 4, 5], 2)
    assert dev_loss("grf", tmp_path, flags["grf"]) == pytest.approx(record["evaluations"][0]["loss"], abs=1e-3)


def test_a_run_says_where_and_how_it_trains_and_its_record_names_the_processor(flags, tmp_path, caplog):
    caplog.set_level(logging.INFO, "hopsense")
    more = ["--use_cpu", "--dtype=bfloat16", "--max_steps=1"]
    found = train("mhka", [*flags["mhka"], *more], tmp_path)[0]["hardware"]
    assert caplog.messages[0].startswith(f"Device: cpu ({found['processor']}, threads: ")
    assert caplog.messages[0].endswith("Precision: bfloat16 weights, bf16 mixed precision.")
    assert found["processor"] and markdown_text(found["processor"]) in (tmp_path / "README.md").read_text()
    if (listed := Path("/proc/cpuinfo")).exists() and "model name" in listed.read_text():
        assert f"model name\t: {found['processor']}\n" in listed.read_text()


def test_one_process_takes_one_of_two_gpus(monkeypatch, caplog):
    monkeypatch.setattr(torch.accelerator, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    assert TrainingArguments("out").n_gpu == 2  # above 1, `Trainer` wraps the model in DataParallel
    args = parse("--batch_size=4")
    assert (args.n_gpu, args.train_batch_size) == (1, 4)
    announce(args)
    assert "accelerate launch --multi_gpu --num_processes 2" in caplog.text


def test_a_mac_takes_its_gpu_unless_asked_for_the_cpu(monkeypatch, caplog):
    caplog.set_level(logging.INFO, "hopsense")
    monkeypatch.setattr(torch.accelerator, "is_available", lambda: True)
    monkeypatch.setattr(training_args, "is_torch_mps_available", lambda: True)
    announce(parse())
    assert "Device: mps" in caplog.text and "--use_cpu" in caplog.text
    assert parse("--use_cpu").device.type == "cpu"
    monkeypatch.setenv("ACCELERATE_USE_CPU", "true")  # as `accelerate launch --cpu` does
    assert parse().device.type == "cpu"


@pytest.mark.parametrize(
    ("script", "more", "message"),
    [
        ("grf", "--load_in_4bit", "needs adapters"),
        ("grf", "--bf16 --dtype=float16", "Choose one"),
        ("grf", "--dtype=float16", "needs a GPU"),
        ("grf", "--fp16", "needs a GPU"),
        ("grf", "--attn_implementation=flash_attention_2", "--dtype of bfloat16"),
        ("mhka", "--attn_implementation=flash_attention_2 --dtype=bfloat16", "Flash attention needs a GPU"),
        ("guide", "--dtype=bfloat16 --graph=facts.csv", "has no --dtype"),
    ],
)
def test_what_cannot_work_is_refused_before_the_data_is_read(script, more, message, cli, tmp_path):
    status, _, error = cli("train", script, *more.split(), "--use_cpu", "--output_dir", tmp_path)
    assert status == 2 and message in error


def test_the_device_may_change_within_a_run_and_the_weights_type_may_not():
    earlier = {"recipe": Identity(parse()).recipe}
    assert not Identity(parse("--use_cpu", "--ddp_timeout=9", "--attn_implementation=eager")).changes(earlier)
    del earlier["recipe"]["dtype"]  # The first release had no such flag.
    assert "dtype was float32" in Identity(parse("--dtype=bfloat16")).changes(earlier)


SOME_TESTS = """
import pytest
@pytest.mark.skipif(False, reason="needs a GPU")
@pytest.mark.parametrize("right", [True, False])
def test_one(right):
    import os
    assert right and os.environ["HF_HUB_OFFLINE"] == "1"
@pytest.mark.skipif(True, reason="needs two GPUs")
def test_two(): pass
def test_elsewhere(): pass
"""


def test_the_gpu_command_records_each_gpu_test_and_benchmark(tmp_path, monkeypatch):
    """A rehearsal, at a toy's size and on made-up tests."""
    monkeypatch.syspath_prepend(BENCHMARKS)
    script = runpy.run_path(str(BENCHMARKS / "gpu.py"))
    (tmp_path / "test_some.py").write_text(SOME_TESTS)
    record = script["check"](tmp_path / "record.json", tests=tmp_path, toy=True)
    assert record == json.loads((tmp_path / "record.json").read_text()) and not record["passed"]
    outcomes = {name.rpartition("::")[2]: outcome.split(":")[0] for name, outcome in record["tests"].items()}
    assert outcomes == {"test_one[True]": "passed", "test_one[False]": "failed", "test_two": "skipped"}
    assert len(record["benchmarks"]) == 6 and all(" times " in figure for figure in record["benchmarks"].values())
    assert record["problems"] == ["pytest ended with status 1"]
