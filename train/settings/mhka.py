"""The flags of `train/mhka.py`."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from hopsense.train.settings.arguments import RunArguments, Settings, option, source
from hopsense.train.settings.recipes import read_recipe

SIZES = ("knowledge_size", "knowledge_layers", "reasoning_layers", "knowledge_heads", "max_knowledge_length")
VARIANTS = ("one-ending", "no-ending", "no-original", "inference")
RULE_PRESETS = ("auto", "attached", "retrieval", "comet")


def is_policy_file(rules: str) -> bool:
    """Whether --rules names rules in plain words. A table with a column of events or inferences is a rule source."""
    from hopsense.datasets_scripts.files.tables import has_columns

    if rules in RULE_PRESETS or not Path(rules).is_file():
        return False
    try:
        return not any(has_columns(rules, [name]) for name in ("event", "dimension", "inference"))
    except ValueError:  # no table at all
        return Path(rules).suffix.lower() in (".txt", ".md", ".markdown", "")


def _task(chosen: Settings) -> Any:
    from hopsense.datasets_scripts.tasks.registry import TASKS

    return TASKS.get(chosen.get("task") or "")


def _rules_decide(chosen: Settings) -> bool:
    from hopsense.datasets_scripts.files.tables import has_columns

    if is_policy_file(chosen.get("rules", "auto")):
        return True
    if task := _task(chosen):
        return "deciding_rule" in task.extras or "options" in task.columns
    try:
        return bool(chosen.get("train_file")) and has_columns(chosen["train_file"], ["deciding_rule"])
    except (ValueError, OSError):  # reading the rows will say what is wrong
        return False


def _implied_recipe(chosen: Settings) -> str | None:
    """mhka-rules where rules decide, unless another mode is asked for. A task's own, unless another model is."""
    mode = chosen.get("knowledge_mode", "none")
    is_open = mode == "none" and not any(name in chosen for name in SIZES)
    if chosen.get("init_from") or not (is_open or mode == "paired"):
        return None
    is_sharded = os.environ.get("ACCELERATE_USE_FSDP") == "true"  # which paired rules cannot be
    if (task := _task(chosen)) and task.recipe and not (is_sharded or "backbone" in chosen or "pretrained" in chosen):
        return task.recipe
    return "mhka-rules" if mode == "paired" or _rules_decide(chosen) else None


def _recipe_settings(name: str) -> Settings:
    written = {flag: value for part in read_recipe(name).values() for flag, value in part.items()}
    return written | {flag: float(value) for flag, value in written.items() if flag.endswith("rate")}  # YAML's 4e-5


@dataclass
class MHKAArguments(RunArguments):
    """The defaults are the default recipe. `MHKAConfig` and `MHKAProcessor` explain their settings at more length."""

    kind = "mhka"
    atomic_votes = True
    inherited = (
        *(*SIZES, "use_knowledge", "knowledge_mode", "knowledge_dropout", "cip_format", "max_length"),
        *("serving_rules", "sentence_encoder", "use_parser", "keep_head", "max_rules"),
    )

    implied: set[str] = field(default_factory=set, init=False, compare=False)  # what `of` added to the chosen settings

    backbone: str = source(
        "FacebookAI/roberta-base", "an encoder's name or folder; left out, a task may bring a recipe of its own"
    )
    pretrained: bool = option(True, "false takes only the backbone's architecture: the baseline with no pretraining")
    frozen_layers: int = option(0, "leave the embeddings and this many of the lowest layers as they are", least=0)
    per_device_train_batch_size: int = option(16, "rows a step", alias="batch_size", least=1)
    group_by_length: bool = option(False, "batch rows of like length, which saves padding")
    num_train_epochs: float = option(3.0, "passes over the data", alias="epochs", least=1e-6)
    learning_rate: float = option(2e-5, "the backbone's rate; 0 freezes it", least=0)
    new_learning_rate: float = option(2e-4, "the new modules' rate", least=0)
    balance_labels: bool = option(False, "weigh the loss so that a rare label counts as much as a common one")
    select_by: str = option("accuracy", "the dev score that picks the checkpoint", choices=("accuracy", "loss"))

    rules: str = source("auto", f"{', '.join(RULE_PRESETS)}, comet:CHECKPOINT, your table or policy", RULE_PRESETS)
    serving_rules: str | None = source(
        "retrieval", "after training on attached rules, those for new text", RULE_PRESETS
    )
    sentence_encoder: str = source("sentence-transformers/all-MiniLM-L6-v2", "what retrieval compares events with")
    use_parser: bool = option(True, "false takes each sentence as one event, without spaCy")

    use_knowledge: bool = option(True, "false trains the backbone alone: the baseline")
    knowledge_mode: str = option(
        "attention",
        "the paper's MHKA, the rules in the input, the encoder alone, or each of a few rules read with the case; data "
        "with options, deciding rules or a policy takes the recipe mhka-rules, which is paired",
        choices=("attention", "joint", "none", "paired"),
    )
    keep_head: bool = option(False, "keep an inference encoder's head in a baseline too, as paired does")
    max_rules: int = option(4, "paired: the most rules that are read for one input", least=1)
    max_training_rules: int = option(2, "paired: the most in training, the deciding one among them", least=1)
    cip_format: str = option(
        "full", "CIP's input, as in the paper's Table 5, or as inference", choices=("full", *VARIANTS)
    )
    max_length: int = option(128, "tokens of text, the rules included for joint", least=8)
    max_knowledge_length: int = option(1024, "tokens of rules for one option", least=1)
    knowledge_size: int | None = option(128, "the new modules' width; none is the backbone's", least=1)
    knowledge_layers: int = option(4, "the knowledge encoder's depth", least=1)
    reasoning_layers: int = option(4, "the reasoning cell's depth", least=1)
    knowledge_heads: int = option(4, "the attention heads of both", least=1)
    knowledge_dropout: float = option(0.1, "the new modules' dropout", least=0)

    @classmethod
    def of(cls, chosen: Settings) -> Self:
        """A recipe that suits the data may take the defaults' place."""
        implied = _recipe_settings(name) if (name := _implied_recipe(chosen)) else {}
        if (task := _task(chosen)) and task.is_lopsided:
            implied["balance_labels"] = True
        args = super().of(cls.overlay(implied, chosen))
        args.implied = {name for name, value in implied.items() if name not in chosen and args.chosen[name] == value}
        return args

    @classmethod
    def overlay(cls, below: Settings, above: Settings) -> Settings:
        """`--use_knowledge false` and `--knowledge_mode none` are one setting, so a layer with one sets both."""
        merged = super().overlay(below, above)
        if above.get("use_knowledge") is False:
            merged["knowledge_mode"] = "none"
        elif "knowledge_mode" in above:
            merged["use_knowledge"] = above["knowledge_mode"] != "none"
        elif above.get("use_knowledge") and below.get("knowledge_mode") == "none":
            del merged["knowledge_mode"]
        return merged

    @property
    def unused(self) -> set[str]:
        return super().unused | (set() if self.use_knowledge else {"rules", "serving_rules", "sentence_encoder"})

    def stored_settings(self, checkpoint: str) -> Settings:
        stored = super().stored_settings(checkpoint)
        stored["knowledge_dropout"], stored["keep_head"] = stored["dropout"], stored.get("keeps_head", False)
        if (variant := stored["input_format"].partition("-")[2]) in VARIANTS:
            stored["cip_format"] = variant
        if stored["knowledge_mode"] != "none" and not stored["rule_source"]:
            stored["serving_rules"] = None
        if stored["knowledge_mode"] == "none" and self.rules != "auto":  # --rules asks for more than a baseline
            stored["knowledge_mode"] = "paired" if stored["keep_head"] else "attention"
        stored["use_knowledge"] = stored["knowledge_mode"] != "none"
        if rules := stored["rule_source"]:
            stored["use_parser"] = bool(stored["parser"])
            stored["sentence_encoder"] = rules.get("encoder", self.sentence_encoder)
        return stored

    @property
    def former_defaults(self) -> Settings:
        return {name: getattr(MHKAArguments, name) for name in sorted(self.implied)}

    def as_first_released(self) -> Self:
        """It took the sizes from --init_from, whatever the flags said, and ATOMIC's nearest event without a vote."""
        stored = self.stored_settings(self.init_from) if self.init_from else {}
        args = replace(self, **self.former_defaults, **{name: stored[name] for name in SIZES if stored})
        args.atomic_votes = False
        return args
