"""Train MHKA: `accelerate launch train/mhka.py [RECIPE] --task NAME --backbone NAME --output_dir DIR`."""

from dataclasses import dataclass
from functools import cached_property, partial

from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.modeling.mhka.input_formats import CIP
from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.arguments import RunArguments, own_settings
from hopsense.train.settings.flags import Settings, option, parser_for, source

SIZES = ("knowledge_size", "knowledge_layers", "reasoning_layers", "knowledge_heads", "max_knowledge_length")
VARIANTS = ("one-ending", "no-ending", "no-original", "inference")
RULE_PRESETS = ("auto", "attached", "retrieval", "comet")


@dataclass
class MHKAArguments(RunArguments):
    """The defaults are the default recipe. `MHKAConfig` and `MHKAProcessor` explain their settings at more length."""

    kind = "mhka"
    inherited = (
        *(*SIZES, "use_knowledge", "knowledge_mode", "knowledge_dropout", "cip_format", "max_length"),
        *("serving_rules", "sentence_encoder", "use_parser", "max_rules"),
    )

    backbone: str = source("cross-encoder/nli-deberta-v3-base", "an encoder's name or folder")
    pretrained: bool = option(True, "false takes only the backbone's architecture: the baseline with no pretraining")
    frozen_layers: int = option(0, "leave the embeddings and this many of the lowest layers as they are", least=0)
    per_device_train_batch_size: int = option(16, "rows in a batch", alias="batch_size", least=1)
    group_by_length: bool = option(False, "batch rows of like length, which saves padding")
    num_train_epochs: float = option(3.0, "passes over the data", alias="epochs", least=1e-6)
    learning_rate: float = option(2e-5, "the backbone's rate; 0 freezes it", least=0)
    new_learning_rate: float = option(2e-4, "the new modules' rate", least=0)
    balance_labels: bool = option(False, "weigh the loss so that a rare label counts as much as a common one")
    select_by: str = option("accuracy", "the score that picks the checkpoint", choices=("accuracy", "loss"))

    rules: str = source("auto", f"{', '.join(RULE_PRESETS)}, comet:CHECKPOINT, your table or policy", RULE_PRESETS)
    serving_rules: str | None = source(
        "retrieval", "after training on attached rules, those for new text; your own rows default to none", RULE_PRESETS
    )
    sentence_encoder: str = source("sentence-transformers/all-MiniLM-L6-v2", "what retrieval compares events with")
    use_parser: bool = option(True, "false takes each sentence as one event, without spaCy")

    use_knowledge: bool = option(True, "false trains the backbone alone: the baseline")
    knowledge_mode: str = option(
        "attention",
        "the paper's MHKA, the rules in the input, the encoder alone, or the paired model, which reads each of a few "
        "rules with the case and takes its defaults from the recipe mhka-rules",
        choices=("attention", "joint", "none", "paired"),
    )
    max_rules: int = option(4, "paired: the most rules that are read for one input", least=1)
    max_training_rules: int = option(2, "paired: the most in training, the deciding one among them", least=1)
    cip_format: str = option(
        "auto",
        "CIP's input, as in the paper's Table 5; auto is inference for an inference encoder, and else full",
        choices=("auto", "full", *VARIANTS),
    )
    max_length: int = option(128, "tokens of text, the rules included for joint", least=8)
    max_knowledge_length: int = option(1024, "tokens of rules for one option", least=1)
    knowledge_size: int | None = option(128, "the new modules' width; none is the backbone's", least=1)
    knowledge_layers: int = option(4, "the knowledge encoder's depth", least=1)
    reasoning_layers: int = option(4, "the reasoning cell's depth", least=1)
    knowledge_heads: int = option(4, "the attention heads of both", least=1)
    knowledge_dropout: float = option(0.1, "the new modules' dropout", least=0)

    @classmethod
    def implied(cls, chosen: Settings) -> Settings:
        is_paired = chosen.get("knowledge_mode") == "paired" and not chosen.get("init_from")
        task = TASKS.get(chosen.get("task") or "")
        defaults = parser_for(cls, None).recipe("mhka-rules") if is_paired else {}
        return defaults | {"balance_labels": bool(task and task.is_lopsided)}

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

    @cached_property
    def is_paired(self) -> bool:
        """Whether the run trains the paired model. A baseline is stored as MHKA, unless it starts from that model."""
        if self.knowledge_mode == "none" and self.init_from:
            return own_settings(self.init_from, "mhka", "paired")["model_type"] == "paired"
        return self.knowledge_mode == "paired"

    @property
    def unused(self) -> set[str]:
        unused = super().unused | (set() if self.use_knowledge else {"rules", "serving_rules", "sentence_encoder"})
        return unused | ({"cip_format"} if self.task in TASKS and TASKS[self.task].input_format != CIP else set())

    def stored_settings(self, checkpoint: str) -> Settings:
        stored = own_settings(checkpoint, "mhka", "paired")
        stored["knowledge_dropout"] = stored["dropout"]
        if stored["input_format"].startswith(CIP):
            stored["cip_format"] = stored["input_format"].partition("-")[2] or "full"
        if stored["knowledge_mode"] != "none" and not stored["rule_source"]:
            stored["serving_rules"] = None
        if stored["knowledge_mode"] == "none" and self.rules != "auto":  # --rules asks for more than a baseline
            stored["knowledge_mode"] = "paired" if stored["model_type"] == "paired" else "attention"
        stored["use_knowledge"] = stored["knowledge_mode"] != "none"
        if rules := stored["rule_source"]:
            stored["use_parser"] = bool(stored["parser"])
            stored["sentence_encoder"] = rules.get("encoder", self.sentence_encoder)
        return stored


main = partial(launch, MHKAArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
