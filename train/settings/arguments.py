"""A script's settings are one dataclass. A flag beats the recipe, then come --init_from's and the defaults."""

import argparse
import dataclasses
from collections.abc import Callable, Sequence
from functools import wraps
from types import NoneType
from typing import Any, ClassVar, NoReturn, Self, TypeVar, get_args, get_type_hints

from transformers import HfArgumentParser

from hopsense.core.errors import suggest
from hopsense.hub.checkpoints import stored_config, stored_record
from hopsense.train.settings.recipes import read_recipe, shipped_recipes

Settings = dict[str, Any]
_ORIGIN = ("backbone", "pretrained")


def option(default: Any, help: str, *, alias: str = "", **more: Any) -> Any:
    """A field that is also a flag. It may have `choices`, or `least`, the smallest number that it takes."""
    return dataclasses.field(default=default, metadata={"help": help, "aliases": [f"--{alias}"] * bool(alias), **more})


def source(default: str | None, help: str, presets: Sequence[str] = ()) -> Any:
    """A flag that names a file or folder to read, unless it is a Hub id or one of the `presets`."""
    return option(default, help, presets=presets)


@dataclasses.dataclass
class RunArguments:
    """What every training script takes. Names follow `transformers.TrainingArguments` where it has the setting.

    Attributes:
        kind: The model, and the name of its job.
        inherited: The settings that --init_from gives, unless a flag or the recipe does.
        chosen: The settings that are not left to their defaults.
        derived: The settings that are left to the checkpoint or the data to decide.
    """

    kind: ClassVar[str]
    inherited: ClassVar[tuple[str, ...]] = ()
    chosen: Settings = dataclasses.field(default_factory=dict, init=False, compare=False)
    derived: set[str] = dataclasses.field(default_factory=set, init=False, compare=False)

    output_dir: str = option("", "where the checkpoint goes; the same command resumes a broken run")
    overwrite: bool = option(False, "replace an earlier run in that folder")
    backbone: str = source("", "a pretrained model's name or folder")
    init_from: str | None = source(None, "start from this checkpoint of ours instead, and from its settings")

    task: str | None = option(None, "a task's name; with --dataset, the config")
    dataset: str | None = source(None, "a data set repository: a folder or a Hub id")
    train_file: str | None = source(None, "your own training file")
    validation_file: str | None = source(None, "your own dev file; without one, some training rows are held out")
    train_fraction: float = option(1.0, "train on this share of the rows", least=0)
    max_train_samples: int | None = option(None, "train on at most this many rows", least=1)
    max_eval_samples: int | None = option(None, "evaluate on at most this many rows", least=1)
    num_proc: int | None = option(None, "processes that attach knowledge", least=1)

    per_device_train_batch_size: int = option(8, "rows a step", alias="batch_size", least=1)
    per_device_eval_batch_size: int = option(16, "rows a batch of evaluation", alias="eval_batch_size", least=1)
    gradient_accumulation_steps: int = option(1, "batches an update", least=1)
    num_train_epochs: float = option(1.0, "passes over the data", alias="epochs", least=1e-6)
    max_steps: int | None = option(None, "updates in all, in place of the epochs", least=1)
    learning_rate: float = option(1e-4, "the backbone's rate; 0 freezes it", least=0)
    new_learning_rate: float = option(1e-3, "the new modules' rate", least=0)
    scalar_learning_rate: float | None = option(None, "the rate of the new modules' single numbers", least=0)
    warmup_ratio: float = option(0.05, "the share of the steps over which the rates rise; they then fall to 0", least=0)
    weight_decay: float = option(0.0, "AdamW's weight decay", least=0)
    max_grad_norm: float = option(1.0, "clip gradients to this norm; 0 does not", least=0)
    dropout: float | None = option(None, "the backbone's dropout; none keeps its own", least=0)
    seed: int = option(0, "seeds the new weights, the order of the rows and dropout", least=0)

    use_cpu: bool = option(False, "train on the CPU although there is a GPU, such as a Mac's")
    ddp_timeout: int = option(1800, "seconds that a process waits for the others in training and evaluation", least=1)
    dtype: str = option(
        "float32",
        "the type of frozen weights and of the checkpoint; 16 bits bring mixed precision",
        choices=("float32", "bfloat16", "float16"),
    )
    attn_implementation: str = option(
        "auto", "the backbone's attention", choices=("auto", "eager", "sdpa", "flash_attention_2", "flash_attention_3")
    )
    bf16: bool = option(False, "mixed precision with bfloat16")
    fp16: bool = option(False, "mixed precision with float16 (GPU only)")
    gradient_checkpointing: bool = option(False, "recompute activations to save memory")
    lora_rank: int = option(0, "train the backbone through LoRA adapters of this rank, merged at the end", least=0)
    load_in_4bit: bool = option(False, "QLoRA: hold the layers under those adapters in 4 bits")

    eval_steps: int | None = option(None, "evaluate this often; by default each epoch, and always at the end", least=1)
    eval_on_start: bool = option(False, "also evaluate before the first step")
    save_steps: int = option(500, "save a point to resume from this often", least=1)
    logging_steps: int = option(50, "log the training loss this often", least=1)
    select_by: str = option("loss", "the dev score that picks the checkpoint")
    report_to: str = option("none", "a tracker that transformers knows, such as tensorboard or trackio")

    push_to_hub: bool = option(False, "upload the finished checkpoint")
    hub_model_id: str | None = option(None, "the repository for --push_to_hub; by default the folder's name")
    public: bool = option(False, "make that repository public")

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value, least = getattr(self, field.name), field.metadata.get("least")
            if least is not None and value is not None and not value >= least:
                raise ValueError(f"--{field.name} must be at least {least}, not {value}.")
        if not self.output_dir:
            raise ValueError("Give --output_dir, the folder for the checkpoint.")
        if not 0 < self.train_fraction <= 1:
            raise ValueError(f"--train_fraction must be above 0 and at most 1, not {self.train_fraction}.")
        for name in "warmup_ratio", "dropout":
            if (getattr(self, name) or 0) >= 1:
                raise ValueError(f"--{name} must be below 1, not {getattr(self, name)}.")
        self._check_precision()

    def _check_precision(self) -> None:
        if self.kind == "guide" and (self.dtype, self.attn_implementation) != ("float32", "auto"):
            raise ValueError("A guide's small encoder has no --dtype or --attn_implementation. Leave them out.")
        if len(self.half_precisions) > 1:
            raise ValueError("--dtype, --bf16 and --fp16 ask for both bfloat16 and float16. Choose one.")
        if self.load_in_4bit and not self.lora_rank:
            raise ValueError("Weights in 4 bits cannot be trained, so --load_in_4bit needs adapters: --lora_rank 16.")
        if self.attn_implementation.startswith("flash") and self.dtype == "float32":
            raise ValueError("Flash attention computes in 16 bits. Add --dtype bfloat16, or float16.")

    @classmethod
    def of(cls, chosen: Settings) -> Self:
        args = cls(**chosen)
        args.chosen = chosen
        args.derived = set(cls.inherited) - set(chosen) if args.init_from else set()
        return args

    @classmethod
    def overlay(cls, below: Settings, above: Settings) -> Settings:
        """One layer of settings on another. The user's file takes the place of a recipe's task."""
        return below | ({"task": None} if above.get("train_file") else {}) | above

    @property
    def half_precisions(self) -> set[str]:
        """The 16-bit types that the flags ask to compute in. Valid settings have at most one."""
        return {self.dtype, *["bfloat16"] * self.bf16, *["float16"] * self.fp16} - {"float32"}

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
        if not self.inherited:
            return {}
        config, processor = stored_config(checkpoint), stored_config(checkpoint, "processor_config.json")
        if config.get("model_type") != self.kind or not processor:
            raise ValueError(
                f"--init_from takes one of our {self.kind.upper()} checkpoints, with its processor, and {checkpoint} "
                f"holds a bare model or another kind ({config.get('model_type')}). A pretrained one goes to --backbone."
            )
        return config | processor

    def with_checkpoint(self) -> Self:
        """The settings that the run uses. Its backbone is the checkpoint's, whatever the flags say."""
        if not self.init_from:
            return self
        stored = {name: value for name, value in self.stored_settings(self.init_from).items() if name in self.inherited}
        recipe = stored_record(self.init_from).get("recipe", {})
        origin = {name: recipe[name] for name in _ORIGIN if name in recipe and hasattr(self, name)}
        args = self.of(self.overlay(stored, self.chosen) | {"backbone": self.init_from} | origin)
        args.derived = self.derived
        return args

    @property
    def former_defaults(self) -> Settings:
        """What hopsense 0.1 took for the settings that are not chosen here, where it took something else."""
        return {}

    def as_first_released(self) -> Self:
        """The settings as hopsense 0.1 read them, for a run that it began."""
        return dataclasses.replace(self, **self.former_defaults)


Arguments = TypeVar("Arguments", bound=RunArguments)


def parse_arguments(
    cls: type[Arguments], argv: Sequence[str] | None = None, description: str | None = None
) -> Arguments:
    """Read `[RECIPE] [--flag VALUE]...`. A recipe is a YAML file, or the name of one that ships with the package."""
    parser, chosen = _Parser(cls, description), Settings()
    flags = parser.given(argv)
    for path, written in (read_recipe(flags.pop("recipe")) if "recipe" in flags else {}).items():
        if unknown := [str(key) for key in written if key not in parser.names]:
            raise ValueError(f"{path}: unknown setting {unknown[0]!r}.{suggest(unknown[0], parser.names)}")
        try:
            chosen = cls.overlay(chosen, parser.given([f"--{key}={value}" for key, value in written.items()]))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    return cls.of(cls.overlay(chosen, flags))


class _Parser(HfArgumentParser):
    """It takes `none` for an optional setting, raises where argparse would exit, and tells which flags were given."""

    def __init__(self, cls: Any, description: str | None) -> None:
        self.names: list[str] = []
        self._optional = {name for name, hint in get_type_hints(cls).items() if NoneType in get_args(hint)}
        usage = f"hopsense train {cls.kind} [RECIPE] [--flag X]..."
        super().__init__(cls, description=description, usage=usage, allow_abbrev=False)
        ours = ", ".join(name for name in shipped_recipes() if name.startswith(cls.kind))
        about = "a YAML file of these settings" + f", or one of: {ours}" * bool(ours)
        self.add_argument("recipe", nargs="?", default=argparse.SUPPRESS, help=about)

    def add_argument(self, *flags: str, least: Any = None, presets: Any = None, **options: Any) -> argparse.Action:
        if "type" in options:
            self.names += [flag[2:] for flag in flags if "-" not in flag[2:]]
            options["metavar"] = None if "choices" in options else "X"
        if flags[0][2:] in self._optional:
            options["type"] = _or_none(options["type"])
        if flags[0].startswith("--no_"):  # `--switch false` says the same
            options["help"] = argparse.SUPPRESS
        return super().add_argument(*flags, **options)

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message.rstrip('.')}. See --help.")

    def given(self, argv: Sequence[str] | None) -> Settings:
        unset = argparse.Namespace(**dict.fromkeys(self.names, dataclasses.MISSING))  # which keeps the defaults out
        found, unknown = self.parse_known_args(argv, unset)
        if unknown:
            flag = unknown[0].split("=")[0]
            raise ValueError(f"Unknown argument {flag}.{suggest(flag.lstrip('-'), self.names, '--')} See --help.")
        return {name: value for name, value in vars(found).items() if value is not dataclasses.MISSING}


def _or_none(read: Callable[[str], Any]) -> Callable[[str], Any]:
    return wraps(read, updated=())(lambda text: None if text.lower() in ("none", "null") else read(text))
