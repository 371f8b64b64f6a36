"""What each of two CPU processes does in tests/train/test_processes.py."""

import time
from datetime import timedelta
from importlib import import_module

import pytest
from accelerate import PartialState
from accelerate.state import AcceleratorState
from accelerate.utils import DistributedType
from torch import distributed
from torch.distributed.distributed_c10d import _set_pg_timeout
from torch.distributed.fsdp import FSDPModule
from training_runs import watch_steps

from hopsense.train.run import loop
from hopsense.train.run.trainer import JobTrainer

TIMEOUT = 200  # the runs' --ddp_timeout


def shard_on_a_cpu(patch):
    """Accelerate turns FSDP into DDP where there is no GPU, though torch can shard over gloo."""
    start = AcceleratorState.__init__

    def start_sharded(state, *args, fsdp_plugin=None, **kwargs):
        start(state, *args, fsdp_plugin=fsdp_plugin, **kwargs)
        if fsdp_plugin:
            state.fsdp_plugin = fsdp_plugin
            state.distributed_type = PartialState._shared_state["distributed_type"] = DistributedType.FSDP

    patch.setattr(AcceleratorState, "__init__", start_sharded)


def prepare_for_longer_than_the_timeout(patch, job):
    """The timeout is shortened from the first process's start on the data until the trainer's."""
    prepare, seed, adapt = job.prepare, loop.set_seed, loop.adapted

    def shorten(value):
        assert distributed.group.WORLD._get_backend(PartialState().device).options._timeout.seconds == TIMEOUT
        _set_pg_timeout(timedelta(seconds=0.05))
        seed(value)

    patch.setattr(loop, "set_seed", shorten)
    patch.setattr(job, "prepare", lambda *args: time.sleep(0.2) or prepare(*args))
    patch.setattr(loop, "adapted", lambda *args: _set_pg_timeout(timedelta(seconds=TIMEOUT)) or adapt(*args))


def train(runs, sharded):
    """Each run loses its power once, and resumes. Returns the classes of what FSDP wrapped, by model."""
    wrapped, finish = {}, JobTrainer.final_weights

    def note_the_wrapping(trainer):
        parts = [part for part in trainer.model.modules() if isinstance(part, FSDPModule)]
        wrapped[trainer.args.kind] = sorted({type(part).__name__.removeprefix("FSDP") for part in parts})
        return finish(trainer)

    for model, arguments in runs.items():
        with pytest.MonkeyPatch.context() as patch:
            if sharded:
                shard_on_a_cpu(patch)
            else:
                prepare_for_longer_than_the_timeout(patch, import_module(f"hopsense.train.jobs.{model}"))
            patch.setattr(JobTrainer, "final_weights", note_the_wrapping)
            main, steps = import_module(f"hopsense.train.{model}").main, watch_steps(patch, fail_at=5)
            arguments = [*arguments, f"--ddp_timeout={TIMEOUT}"]
            with pytest.raises(OSError, match="power"):
                main(arguments)
            main(arguments)
            assert steps == [0, 1, 2, 3, 4, 5, 4, 5]
    distributed.destroy_process_group()
    return wrapped
