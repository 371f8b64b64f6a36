"""Reading a dataclass's fields from flags, and from recipes, which are YAML files of flags."""

import argparse
import dataclasses
import json
from collections.abc import Callable, Sequence
from functools import cache, wraps
from pathlib import Path
from types import NoneType
from typing import Any, NoReturn, get_args, get_type_hints

from transformers import HfArgumentParser
from transformers.hf_argparser import string_to_bool

from hopsense.core.documents import parse_yaml
from hopsense.core.errors import RequestError, SourceError, suggest

Settings = dict[str, Any]

RECIPES = Path(__file__).parent.parent / "recipes"
_MORE_FLAGS = (
    "The other flags of transformers.TrainingArguments work too, such as --lr_scheduler_type, --optim, "
    "--dataloader_num_workers, --torch_compile and --tf32."
)
# These flags of `TrainingArguments` would do nothing here, or undo what a run promises, so they are refused.
_NOT_OFFERED = {
    "The run keeps its best and its latest step (--save_steps), and the same command resumes it": (
        "save_strategy save_total_limit save_only_model save_on_each_node resume_from_checkpoint enable_jit_checkpoint"
    ),
    "The run always saves the evaluated step that is best by --select_by": (
        "load_best_model_at_end metric_for_best_model greater_is_better eval_delay"
    ),
    "A push takes --hub_model_id and --public, and the token of `hf auth login` or HF_TOKEN": (
        "hub_token hub_private_repo hub_strategy hub_always_push hub_revision"
    ),
    "These models have their own batches, losses and evaluation": (
        "label_names label_smoothing_factor remove_unused_columns train_sampling_strategy auto_find_batch_size "
        "prediction_loss_only bf16_full_eval fp16_full_eval use_liger_kernel liger_kernel_config do_predict"
    ),
    "Several devices are set up by `accelerate launch --config_file`": (
        "fsdp fsdp_config deepspeed accelerator_config parallelism_config"
    ),
}


def option(default: Any, help: str, *, alias: str = "", least: float | None = None, **more: Any) -> Any:
    """Declare a field that --help lists. It may have `choices`, or `least`, the smallest number that it takes."""
    metadata = {"help": help, "aliases": [f"--{alias}"] * bool(alias), "is_listed": True, "least": least, **more}
    return dataclasses.field(default=default, metadata=metadata)


def source(default: str | None, help: str, presets: Sequence[str] = ()) -> Any:
    """Declare a flag that names a file or folder to read, unless it is a Hub id or one of the `presets`."""
    return option(default, help, presets=presets)


class FlagParser(HfArgumentParser):
    """A parser that takes `none` for an optional setting, raises where argparse would exit, and omits defaults."""

    def __init__(self, cls: Any, description: str | None) -> None:
        self.cls, self.names = cls, list[str]()
        self._optional = {name for name, hint in get_type_hints(cls).items() if NoneType in get_args(hint)}
        usage = f"hopsense train {cls.kind} [RECIPE] [--flag X]..."
        super().__init__(cls, description=description, usage=usage, epilog=_MORE_FLAGS, allow_abbrev=False)
        ours = ", ".join(sorted(path.stem for path in RECIPES.glob(f"{cls.kind}-*.yaml")))
        about = "a YAML file of these settings" + f", or one of: {ours}" * bool(ours)
        self.add_argument("recipe", nargs="?", default=argparse.SUPPRESS, help=about)

    def add_argument(
        self, *flags: str, is_listed: bool = False, least: Any = None, presets: Any = None, **options: Any
    ) -> argparse.Action:
        if "type" in options:
            self.names += [flag[2:] for flag in flags if "-" not in flag[2:]]
            options["metavar"] = None if "choices" in options else "X"
        if options.get("type") is string_to_bool:
            options |= {"nargs": "?", "const": True}
        if flags[0][2:] in self._optional:
            options["type"] = _or_none(options["type"])
        if flags[0].startswith("--no_" if is_listed else "--"):  # `--switch false` says the same as `--no_switch`.
            options["help"] = argparse.SUPPRESS
        action = super().add_argument(*flags, **options)
        action.option_strings = [flag for flag in action.option_strings if "-" not in flag[2:]]  # The help shows these.
        return action

    def error(self, message: str) -> NoReturn:
        raise RequestError(f"{message.rstrip('.')}. See --help.")

    def given(self, argv: Sequence[str] | None) -> Settings:
        """The settings that these flags give, on top of those of the recipe that they name."""
        unset = argparse.Namespace(**dict.fromkeys(self.names, dataclasses.MISSING))
        found, unknown = self.parse_known_args(argv, unset)
        if unknown:
            flag = unknown[0].split("=")[0]
            raise RequestError(f"Unknown argument {flag}.{suggest(flag.lstrip('-'), self.names, '--')} See --help.")
        flags = {name: value for name, value in vars(found).items() if value is not dataclasses.MISSING}
        for reason, names in _NOT_OFFERED.items():
            if refused := sorted(flags.keys() & names.split()):
                raise RequestError(f"{reason}. Leave out --{refused[0]}.")
        return self.cls.overlay(self.recipe(flags.pop("recipe")) if "recipe" in flags else {}, flags)

    def recipe(self, name: str, children: tuple[Path, ...] = ()) -> Settings:
        """The settings of a YAML file or of a recipe that ships, on top of those of the recipe that it `extends`."""
        beside = children[-1].parent if children else Path()
        places = (beside / name, beside / f"{name}.yaml", RECIPES / name, RECIPES / f"{name}.yaml")
        if not (path := next((place.resolve() for place in places if place.is_file()), None)):
            close = suggest(name, [path.stem for path in RECIPES.glob("*.yaml")])
            raise FileNotFoundError(f"There is no recipe {name}.{close} --help lists those that ship.")
        if path in children:
            raise SourceError(f"{path} extends itself.")
        if not isinstance(written := parse_yaml(path.read_bytes(), str(path)) or {}, dict):
            raise SourceError(f"{path}: expected lines of `setting: value`.")
        parent = self.recipe(str(written.pop("extends")), (*children, path)) if "extends" in written else {}
        if unknown := [str(key) for key in written if key not in self.names]:
            raise SourceError(f"{path}: unknown setting {unknown[0]!r}.{suggest(unknown[0], self.names)}")
        try:
            return self.cls.overlay(parent, self.given(as_flags(written)))
        except ValueError as error:
            raise SourceError(f"{path}: {error}") from None


parser_for: Callable[[Any, str | None], FlagParser] = cache(FlagParser)  # An experiment parses every run's flags.


def as_flags(settings: Settings) -> list[str]:
    """Write settings as a command line. A mapping, such as `lr_scheduler_kwargs`, is written as JSON."""
    return [f"--{k}={json.dumps(v, default=str) if isinstance(v, dict) else v}" for k, v in settings.items()]


def _or_none(read: Callable[[str], Any]) -> Callable[[str], Any]:
    return wraps(read, updated=())(lambda text: None if text.lower() in ("none", "null") else read(text))
