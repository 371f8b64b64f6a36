"""One training run, from its settings to a checkpoint with its record. Every training script goes through here."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

from transformers import set_seed

from hopsense.core.errors import RequestError
from hopsense.core.places import digest
from hopsense.core.records import FORMAT_VERSION
from hopsense.hub.card import write_card
from hopsense.hub.checkpoints import check_files
from hopsense.hub.publishing import check_repo_id, check_token, push_folder
from hopsense.train.run.backbone import adapted
from hopsense.train.run.cpu import reuse_freed_memory, use_every_core
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.hardware import announce, hardware, versions
from hopsense.train.run.identity import Identity, recipe_of
from hopsense.train.run.pace import fit_batch_size, prepare_ahead
from hopsense.train.run.processes import Processes
from hopsense.train.run.trainer import Job, JobTrainer
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)

Prepare = Callable[[Any], Job]


def run_training(args: RunArguments, prepare: Prepare | None = None) -> None:
    """Train a job or resume it, unless its folder holds it finished.

    `prepare` builds the job, and fills in the `derived` settings that depend on the data. By default it is that of
    the module in `jobs/` that `args.kind` names.
    """
    repo_id = args.hub_model_id or Path(args.output_dir).resolve().name
    if args.push_to_hub:  # Both are checked before hours of training.
        check_repo_id(repo_id)
        check_token()
    folder, processes = RunFolder(Identity(args)), Processes(args)
    with folder.locked() if processes.is_main else nullcontext():
        folder.check()
        for name, path in folder.identity.paths.items():
            if name not in ("dataset", "graph") and (path / "config.json").is_file():
                check_files(path)
        prepare = prepare or import_module(f"hopsense.train.jobs.{args.kind}").prepare
        try:
            _finish_run(args.with_checkpoint(), prepare, folder, processes)
        except ImportError as error:  # LoRA, 4 bits, flash attention and some optimisers have libraries of their own.
            remedy = f" Run `pip install {error.name}`." if error.name else ""
            raise RequestError(f"These settings need a library that is not installed: {error}.{remedy}") from error
        if args.push_to_hub and processes.is_main:
            push_folder(args.output_dir, repo_id, public=args.public)


def _finish_run(args: RunArguments, prepare: Prepare, folder: RunFolder, processes: Processes) -> None:
    if args.device.type == "cpu":
        reuse_freed_memory()
        if args.world_size == 1:
            use_every_core()
    if processes.is_main:
        announce(args)
        if taken := [f"--{k} {v}" for k, v in recipe_of(args).items() if v != folder.identity.recipe[k]]:
            logger.info(f"From {args.init_from}: {' '.join(taken)}")
    set_seed(args.seed)
    with processes.first_fills_the_caches():
        job = prepare(args)
    prepare_ahead(args, job)
    is_fitted = fit_batch_size(args, job, folder.begun_batch_size())
    inputs = digest([sorted(set(job.data["files"].values())), job.knowledge_content])  # as they were loaded
    start: dict[str, Any] = {"format_version": FORMAT_VERSION, "recipe": recipe_of(args)}
    start |= {"derived": sorted(args.derived), "contents": folder.identity.contents, "inputs": inputs}
    start |= {"batch_size_fitted": True} if is_fitted else {}
    is_finished = folder.is_finished(start, job.data["files"])
    processes.wait()
    if processes.is_main:
        folder.drop_leftovers() if is_finished else folder.begin(start)
    if is_finished:
        logger.info(f"{folder.path} already holds this run, finished. Pass --overwrite to train it again.")
        return
    processes.wait()

    with adapted(job.model, args):
        trainer = JobTrainer(job, args, folder)
        course = trainer.train_to_the_best_step()
    data = job.data | {"rows_used": {"train": len(job.train), "validation": len(job.validation)}}
    record = start | {"model": args.kind, "seed": args.seed, "data": data, "knowledge": job.knowledge, **job.details}
    record |= {"versions": versions(), "hardware": hardware(args), **course}
    weights = trainer.final_weights()
    processes.wait()
    if processes.is_main:
        with folder.finishing(record) as staged:
            job.model.save_pretrained(staged, state_dict=weights)
            job.processor.save_pretrained(staged)
            write_card(staged, record)
        scores = [f"{name} {value:.4g}" for name, value in course["scores"].items() if isinstance(value, float)]
        logger.info(f"Saved step {course['best_step']:,} to {folder.path}. Validation: {', '.join(scores)}.")
