"""One training run, from its settings to a checkpoint with its record. Every training script goes through here."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from accelerate import PartialState
from safetensors import SafetensorError
from transformers import set_seed

from hopsense.core.records import FORMAT_VERSION
from hopsense.hub.card import write_card
from hopsense.train.run.backbone import adapted
from hopsense.train.run.cpu import reuse_freed_memory, use_every_core
from hopsense.train.run.folder import RunFolder, digest
from hopsense.train.run.record import environment, recipe_of
from hopsense.train.run.trainer import Job, JobTrainer, training_arguments
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)


def run_training(args: RunArguments, prepare: Callable[[], Job]) -> dict[str, Any]:
    """Train the job that `prepare` builds, or resume it, and return the run's record."""
    if not args.push_to_hub:
        return _finish_run(args, prepare)
    from hopsense.hub.publishing import check_repo_id, check_token, push_folder

    repo_id = args.hub_model_id or Path(args.output_dir).resolve().name
    check_repo_id(repo_id)  # both before hours of training
    check_token()
    record = _finish_run(args, prepare)
    if PartialState().is_main_process:
        push_folder(args.output_dir, repo_id, public=args.public)
    return record


def _finish_run(args: RunArguments, prepare: Callable[[], Job]) -> dict[str, Any]:
    folder = RunFolder(args.output_dir, recipe_of(args), args.overwrite)
    folder.check()
    settings = training_arguments(args, folder)
    if settings.device.type == "cpu":
        reuse_freed_memory()
        if settings.world_size == 1:
            use_every_core()
    set_seed(args.seed)
    with settings.main_process_first(desc="preparing data"):  # the others then find the caches filled
        job = prepare()
    inputs = [job.data.get("files"), job.knowledge]
    record = folder.finished_record(inputs)
    PartialState().wait_for_everyone()
    if record is not None:
        logger.info(f"{folder.path} already holds this run, finished. Pass --overwrite to train it again.")
        return record
    with settings.main_process_first(desc="opening the output folder"):
        if settings.should_save:
            folder.begin(inputs)

    with adapted(job.model, args):
        trainer = JobTrainer(job, args, settings, folder)
        _train(trainer, folder.last_point())
        best_step = trainer.restore_best()
    record = _record(job, trainer, best_step) | {"recipe": folder.recipe, "inputs": digest(inputs)}
    weights = trainer.accelerator.get_state_dict(trainer.model)
    trainer.accelerator.wait_for_everyone()
    if settings.should_save:
        with folder.finishing(record) as staged:
            job.model.save_pretrained(staged, state_dict=weights)
            job.processor.save_pretrained(staged)
            write_card(staged, record)
        scores = ", ".join(
            f"{name} {value:.4g}" for name, value in record["scores"].items() if isinstance(value, float)
        )
        logger.info(f"Saved step {best_step:,} to {folder.path}. Dev: {scores}.")
    return record


def _train(trainer: JobTrainer, resume_from: Path | None) -> None:
    if resume_from:
        logger.info(f"Resuming from {resume_from}.")
    try:
        trainer.train(resume_from_checkpoint=resume_from and str(resume_from))
    except SafetensorError as error:
        raise ValueError(f"{resume_from} is damaged ({error}). Delete it to resume from an earlier step.") from error


def _record(job: Job, trainer: JobTrainer, best_step: int) -> dict[str, Any]:
    log = trainer.state.log_history
    evaluations = {entry["step"]: entry["scores"] for entry in log if "scores" in entry}
    return {
        "format_version": FORMAT_VERSION,
        "model": job.kind,
        "seed": trainer.args.seed,
        "data": job.data | {"rows_used": {"train": len(job.train), "validation": len(job.validation)}},
        "knowledge": job.knowledge,
        **job.details,
        **environment(trainer.args.device, trainer.args.world_size),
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
