"""`transformers.Trainer`, with our learning rates, our evaluation, and points to resume from that survive a kill."""

import math
import pickle
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import gather_object
from datasets import Dataset
from safetensors import SafetensorError
from transformers import Trainer, TrainerCallback, TrainingArguments
from transformers.modeling_layers import GradientCheckpointingLayer

from hopsense.train.run.backbone import parameter_groups
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.hardware import runs_on_cpu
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
        can_shard: Whether every batch takes the same passes through the backbone, as FSDP's processes must.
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
    can_shard: bool = True


class _OneDeviceEach(TrainingArguments):
    """Left to itself, one process spreads over all GPUs by `DataParallel`, which parts rows from their subgraphs."""

    @property
    def n_gpu(self) -> int:
        return min(super().n_gpu, 1)


def training_arguments(args: RunArguments, folder: RunFolder) -> TrainingArguments:
    shared = (
        *("per_device_train_batch_size", "gradient_accumulation_steps", "learning_rate"),
        *("max_grad_norm", "seed", "ddp_timeout", "save_steps", "logging_steps", "report_to", "eval_on_start"),
    )
    on_cpu = runs_on_cpu(args)
    if on_cpu and "float16" in args.half_precisions:
        raise ValueError(
            f"{'--fp16' if args.fp16 else '--dtype float16'} needs a GPU. On a CPU, use --bf16 or neither."
        )
    if on_cpu and args.attn_implementation.startswith("flash"):
        raise ValueError("Flash attention needs a GPU. On a CPU, leave out --attn_implementation.")
    return _OneDeviceEach(
        **{name: getattr(args, name) for name in shared},
        bf16="bfloat16" in args.half_precisions,
        fp16="float16" in args.half_precisions,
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
        self.on_epoch_end(args, state, control)
        if args.eval_strategy == "epoch" and state.epoch.is_integer():  # a whole point must not be written again
            control.should_save = False

    def on_epoch_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save = (control.should_save or control.should_evaluate) and state.global_step < state.max_steps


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
        self.job, self.run, self.folder = job, run, folder
        self._model_class = type(job.model)
        self._last_tick = time.perf_counter()
        if self.is_fsdp_enabled:
            self._choose_what_to_shard()

    def _choose_what_to_shard(self) -> None:
        """Whole layers only. An encoder's own list also names its embeddings, which Accelerate then shards twice."""
        if self.run.lora_rank:
            raise ValueError(
                "--lora_rank cannot be merged into sharded weights. Use LoRA with DDP, or FSDP without it."
            )
        if not self.job.can_shard or self.run.kind == "guide":
            raise ValueError(
                "This model reads a batch in a varying number of passes, so FSDP's processes would wait for each other "
                "for ever. Use ddp.yaml."
            )
        layers = {type(part).__name__ for part in self.model.modules() if isinstance(part, GradientCheckpointingLayer)}
        plugin = self.accelerator.state.fsdp_plugin
        plugin.transformer_cls_names_to_wrap = plugin.transformer_cls_names_to_wrap or sorted(layers)

    def resume_or_start(self) -> None:
        point = self.folder.last_point()
        try:
            self.train(resume_from_checkpoint=point and str(point))
        except SafetensorError as error:
            raise self.folder.damaged(point or self.folder.work, error) from error

    def _load_optimizer_and_scheduler(self, checkpoint: str) -> None:
        """A point that hopsense 0.1 saved has no checksums, so its damage shows only here."""
        try:
            super()._load_optimizer_and_scheduler(checkpoint)
        except torch.OutOfMemoryError:
            raise
        except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
            raise self.folder.damaged(Path(checkpoint), "optimizer.pt or scheduler.pt cannot be read") from error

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
            raise ValueError(f"The saved step in {self.folder.work} lacks {missing[0]}. Delete that to start anew.")

    def restore_best(self) -> int:
        """Put the best evaluated weights in the model, and return their step."""
        best = self.state.best_global_step or self.state.global_step
        if best != self.state.global_step:
            self.state.best_model_checkpoint = str(self.folder.point(best))
            self._load_best_model()
        return best

    def final_weights(self) -> dict[str, torch.Tensor]:
        """The weights for `save_pretrained`, whole on the main process. All processes call this, and train no more."""
        model = self.job.model
        if self.run.dtype != "float32":
            model.to(getattr(torch, self.run.dtype))
        weights = self.accelerator.get_state_dict(self.model)
        if self.is_fsdp_enabled:
            model.__class__ = self._model_class  # FSDP's subclass would have torch's files saved as the model's code
            for name in model.all_tied_weights_keys:  # gathering made each a copy
                weights.pop(name, None)
        return weights
