"""`transformers.Trainer`, with our learning rates, our evaluation, and points to resume from that survive a kill."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from accelerate.utils import gather_object
from datasets import Dataset
from transformers import Trainer, TrainerCallback, TrainingArguments

from hopsense.train.run.backbone import parameter_groups
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.length_groups import LengthGroups
from hopsense.train.settings.arguments import RunArguments


@dataclass
class Job:
    """What a training script hands to the loop.

    Args:
        processor: Saved beside the model.
        collate: Rows to the model's inputs, `labels` among them.
        predict: Some validation rows to a result for each, with the model in evaluation mode.
        score: All validation rows and their results to scores: numbers, `--select_by` among them, and a signature.
        data: The data's provenance.
        knowledge: The graph or rule source, for the record: what identifies it, its credit and its licence.
        knowledge_content: What tells that knowledge from any other, whatever its name.
        details: Anything else for the record.
        lengths: Each training row's length, to batch rows of like length. None batches them at random.
    """

    model: Any
    processor: Any
    train: Dataset
    validation: Dataset
    collate: Callable[[list[dict[str, Any]]], Mapping[str, Any]]
    predict: Callable[[Dataset], list[Any]]
    score: Callable[[Dataset, list[Any]], dict[str, Any]]
    data: dict[str, Any]
    knowledge: dict[str, Any] | None = None
    knowledge_content: Any = None
    details: dict[str, Any] = field(default_factory=dict)
    lengths: list[int] | None = None


def training_arguments(args: RunArguments, folder: RunFolder) -> TrainingArguments:
    shared = (
        *("per_device_train_batch_size", "gradient_accumulation_steps", "learning_rate"),
        *("max_grad_norm", "seed", "bf16", "fp16", "save_steps", "logging_steps", "report_to", "eval_on_start"),
    )
    on_cpu = not torch.accelerator.is_available()
    if args.fp16 and on_cpu:
        raise ValueError("--fp16 needs a GPU. On a CPU, use --bf16 or neither.")
    return TrainingArguments(
        **{name: getattr(args, name) for name in shared},
        output_dir=str(folder.work),
        num_train_epochs=args.num_train_epochs or 1,
        max_steps=args.max_steps or -1,
        warmup_steps=args.warmup_ratio,  # below 1, it is a share
        activation_checkpointing=args.gradient_checkpointing,
        eval_strategy="steps" if args.eval_steps else "epoch",
        eval_steps=args.eval_steps,
        metric_for_best_model=args.select_by,
        greater_is_better=args.select_by != "loss",
        remove_unused_columns=False,
        ddp_find_unused_parameters=False,
        logging_nan_inf_filter=False,
        disable_tqdm=False,
        dataloader_pin_memory=not on_cpu,
        use_cpu=on_cpu,
    )


class _SaveWhatIsEvaluated(TrainerCallback):
    """Any evaluated step may turn out the best, so it is saved. The last is not: it is still in memory."""

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save = (control.should_save or control.should_evaluate) and state.global_step < state.max_steps

    on_epoch_end = on_step_end


class JobTrainer(Trainer):
    def __init__(self, job: Job, run: RunArguments, settings: TrainingArguments, folder: RunFolder) -> None:
        super().__init__(
            model=job.model,
            args=settings,
            data_collator=job.collate,
            train_dataset=job.train,
            eval_dataset=job.validation,
            callbacks=[_SaveWhatIsEvaluated()],
        )
        if self.is_fsdp_enabled and run.lora_rank:
            raise ValueError(
                "--lora_rank cannot be merged into sharded weights. Use LoRA with DDP, or FSDP without it."
            )
        self.job, self.run, self.folder = job, run, folder
        self._last_tick = time.perf_counter()

    def create_optimizer(self, model: Any = None) -> torch.optim.Optimizer:
        self.optimizer: Any
        if self.optimizer is None:
            self.optimizer = torch.optim.AdamW(parameter_groups(self.job.model, self.run), fused=True)
        return self.optimizer

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        if self.job.lengths is None:
            return super()._get_train_sampler(train_dataset)
        rows_an_update = self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size
        return LengthGroups(self.job.lengths, rows_an_update, lambda: self.args.seed + int(self.state.epoch or 0))

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Each process predicts its own share of the rows, so every row counts exactly once."""
        rows, rank, size = self.job.validation, self.args.process_index, self.args.world_size
        started = time.perf_counter()
        self.model.eval()
        with torch.no_grad():
            if self.is_fsdp_enabled:  # every forward pass needs every process, so all take all rows, in step
                results = self.job.predict(rows)
            else:
                own = rows.shard(min(size, len(rows)), rank, contiguous=True) if rank < len(rows) else None
                results = gather_object([] if own is None else self.job.predict(own))
        scores = self.job.score(rows, results)
        if not isinstance(scores.get(self.run.select_by), float):
            numbers = ", ".join(name for name, value in scores.items() if isinstance(value, float))
            raise ValueError(f"--select_by must be one of {numbers}, not {self.run.select_by!r}.")
        metrics = {f"eval_{name}": value for name, value in scores.items() if isinstance(value, float)}
        self._last_tick += time.perf_counter() - started
        self.log(dict(metrics))
        self.state.log_history[-1]["scores"] = scores
        self.control: Any = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def log(self, logs: dict[str, Any], start_time: float | None = None) -> None:
        if not math.isfinite(logs.get("loss", 0.0)):
            raise ValueError(f"The loss is {logs['loss']} at step {self.state.global_step}. Lower the learning rates.")
        super().log(logs, start_time)
        now = time.perf_counter()
        self.state.log_history[-1]["seconds"], self._last_tick = now - self._last_tick, now  # evaluation aside

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        with self.folder.writing():
            super()._save_checkpoint(model, trial)
            self.accelerator.wait_for_everyone()
            if self.args.should_save:
                self.folder.mark_complete(self.state.global_step)
                self.folder.keep_only([self.state.global_step, self.state.best_global_step])

    def _issue_warnings_after_load(self, load_result: Any) -> None:
        distinct = dict(self.job.model.named_parameters())  # a tied weight is saved under one of its names
        if missing := [name for name in load_result.missing_keys if name in distinct]:
            raise ValueError(
                f"The saved step in {self.folder.work} lacks {missing[0]}. Pass --overwrite to start anew."
            )

    def restore_best(self) -> int:
        """Put the best evaluated weights in the model, and return their step."""
        best = self.state.best_global_step or self.state.global_step
        if best != self.state.global_step:
            self.state.best_model_checkpoint = str(self.folder.point(best))
            self._load_best_model()
        return best
