"""Flags and YAML recipes. A script's settings are one dataclass, and a flag overrides the recipe."""

import argparse
import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, NoReturn, TypeVar, get_args, get_type_hints

import yaml

from hopsense.core.errors import suggest

RECIPES = Path(__file__).parent.parent / "recipes"


def option(default: Any, help: str, *, choices: Sequence[str] = (), alias: str = "", least: float | None = None) -> Any:
    """A field that is also a flag. `least` is the smallest number that it takes."""
    metadata = {"help": help, "choices": choices, "alias": alias, "least": least}
    return dataclasses.field(default=default, metadata=metadata)


@dataclasses.dataclass
class RunArguments:
    """What every training script takes. Names follow `transformers.TrainingArguments` where it has the setting."""

    output_dir: str = option("", "where the checkpoint goes; the same command resumes a broken run")
    overwrite: bool = option(False, "replace an earlier run in that folder")
    backbone: str = option("", "a pretrained model's name or folder")
    init_from: str | None = option(None, "start from this checkpoint of ours instead")

    task: str | None = option(None, "a task's name; with --dataset, the config")
    dataset: str | None = option(None, "a data set repository: a folder or a Hub id")
    train_file: str | None = option(None, "your own training file")
    validation_file: str | None = option(None, "your own dev file; without one, some training rows are held out")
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

    bf16: bool = option(False, "mixed precision with bfloat16")
    fp16: bool = option(False, "mixed precision with float16 (GPU only)")
    gradient_checkpointing: bool = option(False, "recompute activations to save memory")
    lora_rank: int = option(0, "train the backbone through LoRA adapters of this rank, merged at the end", least=0)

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
            value, choices, least = getattr(self, field.name), field.metadata["choices"], field.metadata["least"]
            if choices and value not in choices:
                raise ValueError(f"--{field.name} must be one of {', '.join(choices)}, not {value!r}.")
            if least is not None and value is not None and not value >= least:
                raise ValueError(f"--{field.name} must be at least {least}, not {value}.")
        if not self.output_dir:
            raise ValueError("Give --output_dir, the folder for the checkpoint.")
        if not 0 < self.train_fraction <= 1:
            raise ValueError(f"--train_fraction must be above 0 and at most 1, not {self.train_fraction}.")
        for name in "warmup_ratio", "dropout":
            if (getattr(self, name) or 0) >= 1:
                raise ValueError(f"--{name} must be below 1, not {getattr(self, name)}.")


Arguments = TypeVar("Arguments", bound=RunArguments)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See --help.")


def parse_arguments(
    cls: type[Arguments], argv: Sequence[str] | None = None, description: str | None = None
) -> Arguments:
    """Read `[RECIPE] [--flag VALUE]...`. A recipe is a YAML file, or the name of one that ships with the package."""
    parser = _Parser(description=description, allow_abbrev=False, argument_default=argparse.SUPPRESS)
    shipped = ", ".join(sorted(path.stem for path in RECIPES.glob("*.yaml")))
    parser.add_argument("recipe", nargs="?", help=f"a YAML file of these settings, or one of: {shipped}")
    readers = {name: _reader(hint) for name, hint in get_type_hints(cls).items()}
    for field in dataclasses.fields(cls):
        names = [f"--{name}" for name in (field.name, field.metadata["alias"]) if name]
        choices = f": {', '.join(field.metadata['choices'])}" if field.metadata["choices"] else ""
        help = f"{field.metadata['help']}{choices}" + ("" if field.default in (None, "") else f" [{field.default}]")
        switch: dict[str, Any] = {"nargs": "?", "const": True} if isinstance(field.default, bool) else {}
        parser.add_argument(*names, type=readers[field.name], help=help.replace("%", "%%"), metavar="X", **switch)
    namespace, unknown = parser.parse_known_args(argv)
    if unknown:
        flag = unknown[0].split("=")[0]
        raise ValueError(f"Unknown argument {flag}.{suggest(flag.lstrip('-'), readers, '--')} See --help.")
    flags = vars(namespace)
    recipe = _read_recipe(flags.pop("recipe"), readers) if "recipe" in flags else {}
    if "train_file" in flags:  # the user's file takes the place of the recipe's task
        recipe.pop("task", None)
    return cls(**recipe | flags)


def _reader(hint: Any) -> Callable[[Any], Any]:
    """Reads one setting from a flag's text or a recipe's value. YAML gives `1e-2` as text."""
    kinds = get_args(hint) if isinstance(hint, UnionType) else (hint,)

    def read(value: Any) -> Any:
        word = str(value).lower()
        if NoneType in kinds and word in ("none", "null"):
            return None
        if kinds[0] is not bool:
            return kinds[0](str(value))
        if word not in ("true", "false", "yes", "no", "1", "0"):
            raise ValueError(value)
        return word in ("true", "yes", "1")

    read.__name__ = {bool: "true or false", int: "whole number", float: "number"}.get(kinds[0], "text")
    return read


def _read_recipe(name: str, readers: dict[str, Any], children: tuple[Path, ...] = ()) -> dict[str, Any]:
    """A recipe's settings, on top of those of the recipe that it `extends`."""
    beside = children[-1].parent if children else Path()
    places = (beside / name, beside / f"{name}.yaml", RECIPES / name, RECIPES / f"{name}.yaml")
    path = next((place.resolve() for place in places if place.is_file()), None)
    if path is None:
        shipped = [path.stem for path in RECIPES.glob("*.yaml")]
        raise FileNotFoundError(f"There is no recipe {name}.{suggest(name, shipped)} See --help for those that ship.")
    if path in children:
        raise ValueError(f"{path} extends itself.")
    written = read_yaml(path)
    if not isinstance(written, dict):
        raise ValueError(f"{path}: expected lines of `setting: value`.")
    settings = _read_recipe(str(written.pop("extends")), readers, (*children, path)) if "extends" in written else {}
    for key, value in written.items():
        if key not in readers:
            raise ValueError(f"{path}: unknown setting {key!r}.{suggest(str(key), readers)}")
        try:
            settings[key] = readers[key](value)
        except ValueError:
            raise ValueError(f"{path}: expected {key} to be {readers[key].__name__}, but got {value!r}.") from None
    return settings


class _Loader(yaml.SafeLoader):
    """PyYAML would keep the last of two equal keys, without a word."""

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return yaml.load(file, _Loader) or {}
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
