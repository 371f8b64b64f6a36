"""The run record: all that is needed to say how a checkpoint was made. It holds no local path."""

import platform
from importlib.metadata import version
from typing import Any

from hopsense import __version__
from hopsense.train.run.hardware import hardware
from hopsense.train.run.trainer import JobTrainer

_LIBRARIES = ("torch", "transformers", "datasets", "accelerate", "spacy")


def outcome(trainer: JobTrainer, best_step: int) -> dict[str, Any]:
    job, log = trainer.job, trainer.state.log_history
    evaluations = {entry["step"]: entry["scores"] for entry in log if "scores" in entry}
    return {
        "model": trainer.run.kind,
        "seed": trainer.args.seed,
        "data": job.data | {"rows_used": {"train": len(job.train), "validation": len(job.validation)}},
        "knowledge": job.knowledge,
        **job.details,
        "versions": versions(),
        "hardware": hardware(trainer.args),
        "steps": trainer.state.global_step,
        "best_step": best_step,
        "train_seconds": round(sum(entry["seconds"] for entry in log), 1),
        "scores": evaluations[best_step],
        "evaluations": [
            {"step": step} | {name: value for name, value in scores.items() if isinstance(value, float)}
            for step, scores in evaluations.items()
        ],
        "training_loss": [{"step": entry["step"], "loss": entry["loss"]} for entry in log if "loss" in entry],
    }


def versions() -> dict[str, str]:
    return {"hopsense": __version__, "python": platform.python_version()} | {name: version(name) for name in _LIBRARIES}
