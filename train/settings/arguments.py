"""A script's settings are one dataclass. A flag beats the recipe, then come --init_from's and the defaults."""

import copy
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, field, fields
from datetime import timedelta
from typing import ClassVar, Self, TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import parse_flag_from_env
from transformers import AutoConfig, TrainingArguments

from hopsense.core.errors import RequestError
from hopsense.hub.checkpoints import stored_config, stored_record
from hopsense.train.settings.flags import Settings, option, parser_for, source

_ORIGIN = ("backbone", "pretrained")
DATA_FLAGS = ("task", "dataset", "train_file", "validation_file", "source_column", "target_column")
_DTYPES = ("float32", "bfloat16", "float16")
_ATTENTION = ("auto", "eager", "sdpa", "flash_attention_2", "flash_attention_3")


@dataclass
class RunArguments(TrainingArguments):
    """What every training script takes: transformers' options, with our defaults, and our own.

    Attributes:
        kind: The name of the script and of its job.
        inherited: The settings that --init_from gives, unless a flag or the recipe does.
        chosen: The settings that a flag or the recipe gave.
        derived: The settings that are left to the checkpoint or the data to decide.
        asked: The settings that --help lists, and any other that is not at its default, as they were asked for.
    """

    kind: ClassVar[str]
    inherited: ClassVar[tuple[str, ...]] = ()
    chosen: Settings = field(default_factory=dict, init=False, compare=False)
    derived: set[str] = field(default_factory=set, init=False, compare=False)
    asked: Settings = field(default_factory=dict, init=False, compare=False)

    output_dir: str = option("", "where the checkpoint goes; the same command resumes a broken run")
    overwrite: bool = option(False, "replace an earlier run in that folder")
    backbone: str = source("", "a pretrained model's name or folder")
    init_from: str | None = source(None, "start from this checkpoint of ours instead, and from its settings")

    task: str | None = option(None, "a task's name; with --dataset, the config")
    dataset: str | None = source(None, "a data set repository: a folder or a Hub id")
    train_file: str | None = source(None, "your own training file")
    validation_file: str | None = source(None, "your own validation file; without one, some training rows are held out")
    train_fraction: float = option(1.0, "train on this share of the rows")
    max_train_samples: int | None = option(None, "train on at most this many rows", least=1)
    max_eval_samples: int | None = option(None, "evaluate on at most this many items", least=1)
    num_proc: int | None = option(None, "the processes that attach knowledge", least=1)

    per_device_train_batch_size: int = option(8, "rows in a batch", alias="batch_size", least=1)
    per_device_eval_batch_size: int = option(16, "rows in a batch of evaluation", alias="eval_batch_size", least=1)
    gradient_accumulation_steps: int = option(1, "batches in an update", least=1)
    num_train_epochs: float = option(1.0, "passes over the data", alias="epochs", least=1e-6)
    max_steps: int | None = option(None, "updates in all, in place of the epochs", least=1)
    learning_rate: float = option(1e-4, "the backbone's rate; 0 freezes it", least=0)
    new_learning_rate: float = option(1e-3, "the new modules' rate", least=0)
    scalar_learning_rate: float | None = option(None, "the rate of the new modules' single numbers", least=0)
    warmup_ratio: float = option(0.05, "the share of the steps over which the rates rise", least=0)
    warmup_steps: float | None = option(None, "steps in place of --warmup_ratio", least=0)
    weight_decay: float = option(0.0, "the weight decay of matrices", least=0)
    max_grad_norm: float = option(1.0, "clip gradients to this norm; 0 does not", least=0)
    dropout: float | None = option(None, "the backbone's dropout; none keeps its own", least=0)
    seed: int = option(0, "seeds the new weights, the order of the rows and dropout", least=0)

    use_cpu: bool = option(False, "train on the CPU although there is a GPU, such as a Mac's")
    ddp_timeout: int = option(1800, "seconds that a process waits for the others in training and evaluation", least=1)
    dtype: str = option("float32", "the type of frozen weights and of the checkpoint", choices=_DTYPES)
    attn_implementation: str = option("auto", "the backbone's attention", choices=_ATTENTION)
    bf16: bool = option(False, "mixed precision with bfloat16, which a --dtype of bfloat16 also brings")
    fp16: bool = option(False, "likewise with float16, on a GPU only")
    gradient_checkpointing: bool = option(False, "recompute activations to save memory")
    lora_rank: int = option(0, "train the backbone through LoRA adapters of this rank, merged at the end", least=0)
    load_in_4bit: bool = option(False, "QLoRA: hold the layers under those adapters in 4 bits")

    eval_strategy: str = field(default="", metadata={"choices": ("steps", "epoch")})
    eval_steps: float | None = option(None, "evaluate this often, and at the end; none is each epoch", least=1e-6)
    eval_on_start: bool = option(False, "also evaluate before the first step")
    save_steps: float = option(500, "save a point to resume from this often", least=1e-6)
    logging_steps: float = option(50, "log the training loss this often", least=1e-6)
    select_by: str = option("loss", "the validation score that picks the checkpoint", choices=("loss",))
    report_to: str = option("none", "a tracker that transformers knows, such as tensorboard or trackio")

    push_to_hub: bool = option(False, "upload the finished checkpoint")
    hub_model_id: str | None = option(None, "the repository for --push_to_hub; by default the folder's name")
    public: bool = option(False, "make that repository public")

    activation_checkpointing: bool | None = None
    remove_unused_columns: bool = False
    ddp_find_unused_parameters: bool | None = False
    logging_nan_inf_filter: bool = False
    disable_tqdm: bool | None = False

    def __post_init__(self) -> None:
        for each in fields(self):
            value, least = getattr(self, each.name), each.metadata.get("least")
            if least is not None and value is not None and not value >= least:
                raise RequestError(f"--{each.name} must be at least {least}, not {value}.")
            if "is_listed" in each.metadata or each.default not in (MISSING, value):
                self.asked[each.name] = value
        self.use_cpu |= parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available()
        self.bf16 |= self.dtype == "bfloat16"
        self.fp16 |= self.dtype == "float16"
        self._check()
        self.max_steps = self.max_steps or -1
        self.warmup_steps = self.warmup_ratio if self.warmup_steps is None else self.warmup_steps
        self.activation_checkpointing = self.activation_checkpointing or self.gradient_checkpointing
        self.eval_strategy = self.eval_strategy or ("steps" if self.eval_steps else "epoch")
        self.metric_for_best_model = self.select_by
        if self.use_cpu:  # transformers passes the timeout on only where there is a GPU.
            PartialState(cpu=True, backend=self.ddp_backend, timeout=timedelta(seconds=self.ddp_timeout))
        super().__post_init__()

    def _check(self) -> None:
        if not self.output_dir:
            raise RequestError("Give --output_dir, the folder for the checkpoint.")
        if not 0 < self.train_fraction <= 1:
            raise RequestError(f"--train_fraction must be above 0 and at most 1, not {self.train_fraction}.")
        for name in "warmup_ratio", "dropout":
            if (getattr(self, name) or 0) >= 1:
                raise RequestError(f"--{name} must be below 1, not {getattr(self, name)}.")
        if self.bf16 and self.fp16:
            raise RequestError("--dtype, --bf16 and --fp16 ask for both bfloat16 and float16. Choose one.")
        if self.fp16 and self.use_cpu:
            raise RequestError("float16 (--fp16 or --dtype float16) needs a GPU. On a CPU, use --bf16 or neither.")
        if self.load_in_4bit and not self.lora_rank:
            raise RequestError("Weights in 4 bits cannot train, so --load_in_4bit needs adapters: --lora_rank 16.")
        if self.attn_implementation.startswith("flash") and (self.use_cpu or self.dtype == "float32"):
            raise RequestError("Flash attention needs a GPU, and a --dtype of bfloat16 or float16.")

    @classmethod
    def of(cls, chosen: Settings) -> Self:
        """Make the arguments from the settings that flags and recipes gave."""
        args = cls(**cls.overlay(cls.implied(chosen), chosen))
        args.chosen = chosen
        args.derived |= set(cls.inherited) - set(chosen) if args.init_from else set()
        return args

    @classmethod
    def implied(cls, chosen: Settings) -> Settings:
        """The defaults that depend on what was chosen."""
        return {}

    @classmethod
    def overlay(cls, below: Settings, above: Settings) -> Settings:
        """Put one layer of settings on another. A file replaces a task, and a share of the steps their number."""
        replaced = {"train_file": "task", "warmup_ratio": "warmup_steps"}
        return below | {old: None for new, old in replaced.items() if above.get(new) is not None} | above

    @property
    def n_gpu(self) -> int:
        """At most one, since `DataParallel` would spread a batch over GPUs and part rows from their subgraphs."""
        return min(super().n_gpu, 1)

    @property
    def data(self) -> Settings:
        """The keywords with which `load_splits` finds the rows."""
        return {name: getattr(self, name) for name in DATA_FLAGS if hasattr(self, name)}

    @property
    def loading(self) -> Settings:
        """The keywords with which a job loads its backbone."""
        attention = None if self.attn_implementation == "auto" else self.attn_implementation
        return {"dtype": self.dtype, "attn_implementation": attention}

    @property
    def unused(self) -> set[str]:
        """The settings that have no effect on this run."""
        return set(_ORIGIN) if self.init_from else set()

    def stored_settings(self, checkpoint: str) -> Settings:
        """What a checkpoint has for the `inherited` settings, under their names."""
        return {}

    def with_checkpoint(self) -> Self:
        """A copy with the settings that the run uses. Its backbone is the checkpoint's, whatever the flags say."""
        if not self.init_from:
            return copy.copy(self)
        stored = {name: value for name, value in self.stored_settings(self.init_from).items() if name in self.inherited}
        recipe = stored_record(self.init_from).get("recipe", {})
        origin = {name: recipe[name] for name in _ORIGIN if name in recipe and hasattr(self, name)}
        args = self.of(self.overlay(stored, self.chosen) | {"backbone": self.init_from} | origin)
        args.chosen, args.derived = self.chosen, self.derived
        return args


def own_settings(checkpoint: str, *kinds: str) -> Settings:
    """The settings of a checkpoint's model and processor. It must be one of ours, and of one of these kinds."""
    found, processor = stored_config(checkpoint).get("model_type"), stored_config(checkpoint, "processor_config.json")
    if found not in kinds or not processor:
        raise RequestError(
            f"--init_from takes one of our {kinds[0].upper()} checkpoints, with its processor, and {checkpoint} holds "
            f"a bare model or another kind ({found}). A pretrained one goes to --backbone."
        )
    return AutoConfig.from_pretrained(checkpoint, trust_remote_code=False).to_dict() | processor


Arguments = TypeVar("Arguments", bound=RunArguments)


def parse_arguments(cls: type[Arguments], argv: Sequence[str] | None, description: str | None = None) -> Arguments:
    """Read `[RECIPE] [--flag VALUE]...`. A recipe is a YAML file, or the name of one that ships with the package."""
    return cls.of(parser_for(cls, description).given(argv))
