"""One training run, from its settings to a checkpoint with its record. Every training script goes through here."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from transformers import set_seed

from hopsense.core.places import digest
from hopsense.core.records import FORMAT_VERSION
from hopsense.hub.card import write_card
from hopsense.hub.checkpoints import check_files
from hopsense.hub.publishing import check_repo_id, check_token, push_folder
from hopsense.train.run.backbone import adapted
from hopsense.train.run.cpu import reuse_freed_memory, use_every_core
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.hardware import announce
from hopsense.train.run.identity import for_the_record, identity_of, local_models, recipe_of
from hopsense.train.run.processes import Processes
from hopsense.train.run.record import outcome
from hopsense.train.run.trainer import Job, JobTrainer, training_arguments
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)


def run_training(args: RunArguments, prepare: Callable[[Any], Job]) -> dict[str, Any]:
    """Train the job that `prepare` builds, or resume it, and return the run's record.

    `prepare` gets the settings, and fills in those of the `derived` ones that depend on the data.
    """
    repo_id = args.hub_model_id or Path(args.output_dir).resolve().name
    if args.push_to_hub:
        check_repo_id(repo_id)  # both before hours of training
        check_token()
    folder, processes = RunFolder(args.output_dir, identity_of(args), args.overwrite), Processes(args)
    with folder.locked() if processes.is_main else nullcontext():
        record = _finish_run(args, prepare, folder, processes)
        if args.push_to_hub and processes.is_main:
            push_folder(args.output_dir, repo_id, public=args.public)
    return record


def _finish_run(
    args: RunArguments, prepare: Callable[[Any], Job], folder: RunFolder, processes: Processes
) -> dict[str, Any]:
    folder.check()
    for model in local_models(args):
        check_files(model)
    older_start = folder.first_released_start()
    args = args.as_first_released() if older_start else _with_checkpoint(args)
    settings = training_arguments(args, folder)
    if settings.device.type == "cpu":
        reuse_freed_memory()
        if settings.world_size == 1:
            use_every_core()
    if processes.is_main:
        announce(args, settings)
    set_seed(args.seed)
    with processes.first_fills_the_caches():
        job = _prepared(args, prepare)
    settings.num_train_epochs = args.num_train_epochs  # which the data may have decided
    files = job.data["files"]
    inputs = digest([files, job.knowledge] if older_start else [sorted(set(files.values())), job.knowledge_content])
    identity = older_start or for_the_record(folder.identity, args)
    start = {"format_version": FORMAT_VERSION, **identity, "inputs": inputs}
    record = folder.finished_record(inputs)
    processes.wait()
    if record is not None:
        if processes.is_main:
            folder.drop_leftovers()
        logger.info(f"{folder.path} already holds this run, finished. Pass --overwrite to train it again.")
        return record
    if processes.is_main:
        folder.begin(start)
        if point := folder.last_point():
            logger.info(f"Resuming from {point}.")
    processes.wait()

    with adapted(job.model, args, settings.device):
        trainer = JobTrainer(job, args, settings, folder)
        trainer.resume_or_start()
        best_step = trainer.restore_best()
    record = start | outcome(trainer, best_step)
    weights = trainer.final_weights()
    processes.wait()
    if processes.is_main:
        with folder.finishing(record) as staged:
            job.model.save_pretrained(staged, state_dict=weights)
            job.processor.save_pretrained(staged)
            write_card(staged, record)
        scores = ", ".join(
            f"{name} {value:.4g}" for name, value in record["scores"].items() if isinstance(value, float)
        )
        logger.info(f"Saved step {best_step:,} to {folder.path}. Dev: {scores}.")
    return record


def _prepared(args: RunArguments, prepare: Callable[[Any], Job]) -> Job:
    try:
        return prepare(args)
    except ImportError as error:
        if args.attn_implementation.startswith("flash"):
            raise ValueError(f"--attn_implementation {args.attn_implementation} cannot be used: {error}") from error
        raise


def _with_checkpoint(asked: RunArguments) -> RunArguments:
    args = asked.with_checkpoint()
    before, used = recipe_of(asked), recipe_of(args)
    if taken := [f"--{name} {value}" for name, value in used.items() if value != before[name]]:
        logger.info(f"From {args.init_from}: {' '.join(taken)}")
    return args
