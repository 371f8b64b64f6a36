"""`transformers.Trainer`, with our learning rates, our evaluation, and points to resume from that survive a kill."""

import copy
import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from accelerate.utils import gather_object, load_fsdp_model
from datasets import Dataset
from safetensors.torch import load_file
from torch.utils.data import DataLoader, Sampler
from transformers import Trainer, TrainerCallback
from transformers.modeling_layers import GradientCheckpointingLayer
from transformers.trainer_pt_utils import get_length_grouped_indices

from hopsense.core.errors import RequestError, StoredFormatError
from hopsense.train.run.backbone import parameter_groups
from hopsense.train.run.folder import RunFolder
from hopsense.train.run.identity import source_names
from hopsense.train.settings.arguments import RunArguments


@dataclass
class Job:
    """What a training script hands to the loop.

    Args:
        processor: It is saved beside the model.
        collate: Turns rows into the model's inputs, `labels` among them.
        predict: Gives the results for some validation rows, with the model in evaluation mode.
        score: Turns all validation rows and their results into scores, `--select_by` among them.
        data: The data's provenance.
        knowledge: The graph or rule source, for the record: what identifies it, its credit and its licence.
        knowledge_content: What tells that knowledge from any other, whatever its name.
        details: Anything else for the record.
        lengths: Each training row's length, to batch rows of like length. None batches them at random.
        can_shard: Whether every batch takes the same passes through the backbone, as FSDP's processes must.
        is_light: Whether `collate` runs no model and a row takes little memory, so that `pace.py` may speed it up.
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
    is_light: bool = False


@dataclass
class _KeepPoints(TrainerCallback):
    """Any evaluated step may turn out the best, so it is saved. The last is not, since it is still in memory."""

    folder: RunFolder

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.on_epoch_end(args, state, control)
        if args.eval_strategy == "epoch" and state.epoch.is_integer():  # The epoch's end is about to save this step.
            control.should_save = False

    def on_epoch_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save = (control.should_save or control.should_evaluate) and state.global_step < state.max_steps

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        args.distributed_state.wait_for_everyone()
        if args.should_save:
            self.folder.mark_complete(state.global_step)
            self.folder.keep_only([state.global_step, state.best_global_step])


@dataclass
class _LengthGroups(Sampler[int]):
    """transformers' grouping by length, seeded by the epoch, so that a resumed run or a baseline gets the same."""

    lengths: list[int]
    trainer: Trainer

    def __len__(self) -> int:
        return len(self.lengths)

    def __iter__(self) -> Iterator[int]:
        size = self.trainer.get_total_train_batch_size(self.trainer.args)
        generator = torch.Generator().manual_seed(self.trainer.args.seed + int(self.trainer.state.epoch or 0))
        return iter(get_length_grouped_indices(self.lengths, size, generator=generator))


class JobTrainer(Trainer):
    args: RunArguments

    def __init__(self, job: Job, args: RunArguments, folder: RunFolder) -> None:
        # `Trainer` writes only in the work folder, and pushes nothing. It stores its arguments and sends them to
        # trackers, so they hold no path and no password.
        args = copy.copy(args)
        args.__dict__.update(source_names(args), output_dir=str(folder.work), push_to_hub=False, chosen={}, asked={})
        super().__init__(job.model, args, job.collate, job.train, job.validation, callbacks=[_KeepPoints(folder)])
        self.job, self.folder = job, folder
        self._model_class, self._last_tick = type(job.model), time.perf_counter()
        job.model.register_load_state_dict_post_hook(_check_loaded)
        if self.is_fsdp_enabled:
            self._choose_what_to_shard()

    def _choose_what_to_shard(self) -> None:
        """Shard whole layers. An encoder's own list also names its embeddings, which Accelerate would shard twice."""
        if self.args.lora_rank or not self.job.can_shard:
            raise RequestError(
                "FSDP cannot merge LoRA's adapters, nor train a guide or the paired model, which read a batch in a "
                "varying number of passes. Use ddp.yaml."
            )
        layers = {type(part).__name__ for part in self.model.modules() if isinstance(part, GradientCheckpointingLayer)}
        plugin = self.accelerator.state.fsdp_plugin
        plugin.transformer_cls_names_to_wrap = plugin.transformer_cls_names_to_wrap or sorted(layers)

    def get_optimizer_cls_and_kwargs(self, args: Any, model: Any = None) -> tuple[Any, Any]:
        optimizer, options = super().get_optimizer_cls_and_kwargs(args, model)
        return optimizer, {"params": parameter_groups(self.job.model, args)} | options

    def get_train_dataloader(self) -> DataLoader[Any]:
        if self.job.lengths is None:
            return super().get_train_dataloader()
        options = {k.removeprefix("dataloader_"): v for k, v in vars(self.args).items() if k.startswith("dataloader_")}
        options |= {"sampler": _LengthGroups(self.job.lengths, self), "collate_fn": self.job.collate}
        return self.accelerator.prepare(DataLoader(self.job.train, self.args.train_batch_size, **options))

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Each process predicts its own share of the rows, so every row counts exactly once."""
        rows, rank, size = self.job.validation, self.args.process_index, self.args.world_size
        started = time.perf_counter()
        self.model.eval()
        self.optimizer.eval()  # A schedule-free optimiser puts its averaged weights in the model.
        with torch.no_grad():
            if self.is_fsdp_enabled:  # Every forward pass needs every process, so all take all rows, in step.
                results = self.job.predict(rows)
            else:
                own = rows.shard(min(size, len(rows)), rank, contiguous=True) if rank < len(rows) else None
                results = gather_object([] if own is None else self.job.predict(own))
        scores = self.job.score(rows, results)
        metrics = {f"eval_{name}": value for name, value in scores.items() if isinstance(value, float)}
        self._last_tick += time.perf_counter() - started
        self.log(dict(metrics))
        self.state.log_history[-1]["scores"] = scores
        self.control: Any = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def log(self, logs: dict[str, Any], start_time: float | None = None) -> None:
        """Stop a run that has diverged, and note the seconds of training since the last entry."""
        if not math.isfinite(loss := sum(logs.get(name, 0.0) for name in ("loss", "eval_loss", "train_loss"))):
            raise RequestError(f"The loss is {loss} at step {self.state.global_step}. Lower the learning rates.")
        super().log(logs, start_time)
        now = time.perf_counter()
        self.state.log_history[-1]["seconds"], self._last_tick = now - self._last_tick, now

    def train_to_the_best_step(self) -> dict[str, Any]:
        """Resume or start, leave the best evaluated weights in the model, and return the course for the record."""
        with self.folder.writing():
            self.train(resume_from_checkpoint=str(point) if (point := self.folder.last_point()) else None)
        log, best = self.state.log_history, self.state.best_global_step or self.state.global_step
        if best != self.state.global_step and self.is_fsdp_enabled:
            load_fsdp_model(self.accelerator.state.fsdp_plugin, self.accelerator, self.model, self.folder.point(best))
        elif best != self.state.global_step:
            shards = map(load_file, self.folder.point(best).glob("model*.safetensors"))
            self.model.load_state_dict({name: value for shard in shards for name, value in shard.items()}, strict=False)
        evaluations = {entry["step"]: entry["scores"] for entry in log if "scores" in entry}
        return {
            "steps": self.state.global_step,
            "best_step": best,
            "train_seconds": round(sum(entry["seconds"] for entry in log), 1),
            "scores": evaluations[best],
            "evaluations": [
                {"step": step} | {name: value for name, value in scores.items() if isinstance(value, float)}
                for step, scores in evaluations.items()
            ],
            "training_loss": [{"step": entry["step"], "loss": entry["loss"]} for entry in log if "loss" in entry],
        }

    def final_weights(self) -> dict[str, torch.Tensor]:
        """The weights for `save_pretrained`, whole on the main process. All processes call this, and train no more."""
        model = self.job.model
        if self.args.dtype != "float32":
            model.to(getattr(torch, self.args.dtype))
        weights = self.accelerator.get_state_dict(self.model)
        if self.is_fsdp_enabled:
            model.__class__ = self._model_class  # FSDP's subclass would have torch's files saved as the model's code.
            for name in model.all_tied_weights_keys:  # Gathering made each a copy.
                weights.pop(name, None)
        return weights


def _check_loaded(model: torch.nn.Module, keys: Any) -> None:
    """Refuse a saved step that lacks a weight. A tied weight is saved under one name, which deserves no warning."""
    if missing := sorted(dict(model.named_parameters()).keys() & keys.missing_keys):
        raise StoredFormatError(f"The saved step lacks {missing[0]}. Delete the folder in-progress to start again.")
    keys.missing_keys.clear()
    keys.unexpected_keys.clear()
