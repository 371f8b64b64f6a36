"""A GPU's defaults, with its memory faked, and what a whole step of the loop reads back."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from training_runs import train, watch_steps
from transformers import Trainer

from hopsense.modeling.wrapping import has_room
from hopsense.train.grf import GRFArguments
from hopsense.train.run import pace
from hopsense.train.settings.arguments import parse_arguments

Operators = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/operators.py"))["Operators"]
SMALL, LARGE = (torch.nn.Embedding(rows, 1000, device="meta") for rows in (124_000, 500_000))


@pytest.fixture
def on_a_gpu(monkeypatch):
    """Gives the arguments for some flags, as on a GPU of 24 GB."""
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: SimpleNamespace(total_memory=24e9))

    def parse(flags):
        args = parse_arguments(GRFArguments, [*flags.split(), "--use_cpu", "--output_dir=out"])
        monkeypatch.setattr(GRFArguments, "device", torch.device("cuda"))
        return args

    return parse


@pytest.mark.parametrize(
    ("flags", "rows", "model", "expected"),
    [
        ("", 90_000, SMALL, 32),
        ("", 8_532, SMALL, 16),
        ("--epochs=2", 8_532, SMALL, 32),
        ("", 500, SMALL, 8),
        ("", 90_000, LARGE, 8),
        ("--batch_size=8", 90_000, SMALL, 8),
        ("--max_steps=900", 90_000, SMALL, 8),
        ("grf-paper", 90_000, SMALL, 16),
    ],
)
def test_the_default_batch_grows_only_with_room_and_enough_updates(on_a_gpu, flags, rows, model, expected):
    args = on_a_gpu(flags)
    pace.fit_batch_size(args, SimpleNamespace(model=model, train=range(rows), is_light=True), None)
    assert args.train_batch_size == args.asked["per_device_train_batch_size"] == expected
    assert pace.eval_batch_size(args, model) == (64 if model is SMALL else 16)
    assert not has_room(model, torch.device("cpu"))


@pytest.mark.parametrize(
    ("flags", "is_light", "workers"), [("", True, 2), ("", False, 0), ("--dataloader_num_workers=0", True, 0)]
)
def test_a_gpu_gets_workers_unless_a_flag_or_the_job_says_otherwise(on_a_gpu, monkeypatch, flags, is_light, workers):
    monkeypatch.setattr(pace.sys, "platform", "linux")
    args = on_a_gpu(flags)
    args.dataloader_pin_memory = True
    pace.prepare_ahead(args, SimpleNamespace(is_light=is_light))
    assert args.dataloader_num_workers == workers and args.accelerator_config.non_blocking


def test_a_run_keeps_its_batch_on_another_device_and_workers_change_no_weight(flags, tmp_path, monkeypatch):
    given = dict(zip(flags["grf"][::2], flags["grf"][1::2], strict=True))
    arguments = [f"{flag}={value}" for flag, value in given.items() if flag not in ("--batch_size", "--max_steps")]
    arguments += ["--epochs=2", "--use_cpu"]
    _, expected = train("grf", [*arguments, "--batch_size=16", "--dataloader_num_workers=1"], tmp_path / "plain")
    steps = watch_steps(monkeypatch, fail_at=1)
    with pytest.MonkeyPatch.context() as roomy, pytest.raises(OSError, match="power"):
        roomy.setattr(pace, "has_room", lambda model, device: True)
        roomy.setattr(pace, "_LEAST_UPDATES", 2)
        train("grf", arguments, tmp_path / "run")
    record, weights = train("grf", arguments, tmp_path / "run")
    assert steps == [0, 1, 1] and record["recipe"]["per_device_train_batch_size"] == 16
    torch.testing.assert_close(weights, expected)
    assert train("grf", arguments, tmp_path / "run")[0] == record
    with pytest.raises(FileExistsError, match="per_device_train_batch_size was 16"):
        train("grf", [*arguments, "--batch_size=8"], tmp_path / "run")


@pytest.mark.parametrize("model", ["grf", "mhka"])
def test_a_whole_step_of_the_loop_reads_nothing_back(model, flags, tmp_path, monkeypatch):
    counted, step = Operators(), Trainer.training_step

    def watch(trainer, *inputs, **options):
        if trainer.state.global_step == 1:
            counted.__enter__()
        elif trainer.state.global_step == 2:
            counted.__exit__(None, None, None)
        return step(trainer, *inputs, **options)

    monkeypatch.setattr(Trainer, "training_step", watch)
    train(model, [*flags[model], "--max_steps=3", "--use_cpu"], tmp_path)
    assert counted.launched["_fused_adamw_"] and not counted.reads
