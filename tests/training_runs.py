"""Running a training script in this process, and reading what it left."""

import json
from importlib import import_module

from safetensors.torch import load_file
from transformers import Trainer


def train(model, flags, folder):
    import_module(f"hopsense.train.{model}").main([*map(str, flags), "--output_dir", str(folder)])
    return result(folder)


def result(folder):
    return json.loads((folder / "run.json").read_text()), load_file(folder / "model.safetensors")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def watch_steps(monkeypatch, fail_at=None):
    """The steps that are trained from here on, counted from 0. The power fails once, at the step `fail_at`."""
    steps, step = [], Trainer.training_step

    def watched(trainer, *args, **kwargs):
        steps.append(trainer.state.global_step)
        if steps[-1] == fail_at and steps.count(fail_at) == 1:
            raise OSError("The power is off.")
        return step(trainer, *args, **kwargs)

    monkeypatch.setattr(Trainer, "training_step", watched)
    return steps
