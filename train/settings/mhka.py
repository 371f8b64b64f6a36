"""The flags of `train/mhka.py`."""

from dataclasses import dataclass

from hopsense.train.settings.arguments import RunArguments, option


@dataclass
class MHKAArguments(RunArguments):
    """The defaults are the default recipe. `MHKAConfig` and `MHKAProcessor` explain their settings at more length."""

    backbone: str = option("FacebookAI/roberta-base", "an encoder's name or folder")
    pretrained: bool = option(True, "false takes only the backbone's architecture: the baseline with no pretraining")
    frozen_layers: int = option(0, "leave the embeddings and this many of the lowest layers as they are", least=0)
    per_device_train_batch_size: int = option(16, "rows a step", alias="batch_size", least=1)
    group_by_length: bool = option(False, "batch rows of like length, which saves padding")
    num_train_epochs: float = option(3.0, "passes over the data", alias="epochs", least=1e-6)
    learning_rate: float = option(2e-5, "the backbone's rate; 0 freezes it", least=0)
    new_learning_rate: float = option(2e-4, "the new modules' rate", least=0)
    select_by: str = option("accuracy", "the dev score that picks the checkpoint", choices=("accuracy", "loss"))

    rules: str = option("auto", "auto, attached, retrieval, comet, comet:CHECKPOINT, or your own table's file")
    serving_rules: str | None = option("retrieval", "after training on attached rules, the source for new text")
    sentence_encoder: str = option("sentence-transformers/all-MiniLM-L6-v2", "what retrieval compares events with")
    use_parser: bool = option(True, "false takes each sentence as one event, without spaCy")

    knowledge_mode: str = option(
        "attention", "MHKA, the rules in the input, or the encoder alone", choices=("attention", "joint", "none")
    )
    cip_format: str = option(
        "full", "CIP's input, as in the paper's Table 5", choices=("full", "one-ending", "no-ending", "no-original")
    )
    max_length: int = option(128, "tokens of text, the rules included for joint", least=8)
    max_knowledge_length: int = option(1024, "tokens of rules for one option", least=1)
    knowledge_size: int | None = option(128, "the new modules' width; none is the backbone's", least=1)
    knowledge_layers: int = option(4, "the knowledge encoder's depth", least=1)
    reasoning_layers: int = option(4, "the reasoning cell's depth", least=1)
    knowledge_heads: int = option(4, "the attention heads of both", least=1)
    knowledge_dropout: float = option(0.1, "the new modules' dropout", least=0)
