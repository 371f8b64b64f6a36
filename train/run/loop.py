"""One training run, from its settings to a checkpoint with its record. Every training script goes through here."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from accelerate import PartialState
from safetensors import SafetensorError
from transformers import set_seed

from hopsense.core.places import digest
from hopsense.core.records import FORMAT_VERSION
from hopsense.hub.card import write_card
from hopsense.hub.publishing import check_repo_id, check_token, push_folder
from hopsense.train.run.backbone import adapted
from hopsense.train.run.cpu import reuse_freed_memory, use_every_core
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.identity import identity_of, recipe_of
from hopsense.train.run.record import outcome
from hopsense.train.run.trainer import Job, JobTrainer, training_arguments
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)


def run_training(args: RunArguments, prepare: Callable[[Any], Job]) -> dict[str, Any]:
    """Train the job that `prepare` builds, or resume it, and return the run's record.

    `prepare` gets the settings, and fills in those of the `derived` ones that depend on the data.
    """
    if not args.push_to_hub:
        return _finish_run(args, prepare)
    repo_id = args.hub_model_id or Path(args.output_dir).resolve().name
    check_repo_id(repo_id)  # both before hours of training
    check_token()
    record = _finish_run(args, prepare)
    if PartialState().is_main_process:
        push_folder(args.output_dir, repo_id, public=args.public)
    return record


def _finish_run(args: RunArguments, prepare: Callable[[Any], Job]) -> dict[str, Any]:
    folder = RunFolder(args.output_dir, identity_of(args), args.overwrite)
    folder.check()
    older_start = folder.first_released_start()
    args = args.as_first_released() if older_start else _with_checkpoint(args)
    settings = training_arguments(args, folder)
    if settings.device.type == "cpu":
        reuse_freed_memory()
        if settings.world_size == 1:
            use_every_core()
    set_seed(args.seed)
    with settings.main_process_first(desc="preparing data"):  # the others then find the caches filled
        job = prepare(args)
    settings.num_train_epochs = args.num_train_epochs  # which the data may have decided
    files = job.data["files"]
    inputs = digest([files, job.knowledge] if older_start else [sorted(set(files.values())), job.knowledge_content])
    identity = older_start or folder.identity | {"recipe": recipe_of(args)}
    start = {"format_version": FORMAT_VERSION, **identity, "inputs": inputs}
    record = folder.finished_record(inputs)
    PartialState().wait_for_everyone()
    if record is not None:
        logger.info(f"{folder.path} already holds this run, finished. Pass --overwrite to train it again.")
        return record
    with settings.main_process_first(desc="opening the output folder"):
        if settings.should_save:
            folder.begin(start)

    with adapted(job.model, args):
        trainer = JobTrainer(job, args, settings, folder)
        _train(trainer, folder.last_point())
        best_step = trainer.restore_best()
    record = start | outcome(trainer, best_step)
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


def _with_checkpoint(asked: RunArguments) -> RunArguments:
    args = asked.with_checkpoint()
    before, used = recipe_of(asked), recipe_of(args)
    if taken := [f"--{name} {value}" for name, value in used.items() if value != before[name]]:
        logger.info(f"From {args.init_from}: {' '.join(taken)}")
    return args


def _train(trainer: JobTrainer, resume_from: Path | None) -> None:
    if resume_from:
        logger.info(f"Resuming from {resume_from}.")
    try:
        trainer.train(resume_from_checkpoint=resume_from and str(resume_from))
    except SafetensorError as error:
        raise ValueError(f"{resume_from} is damaged ({error}). Delete it to resume from an earlier step.") from error
