"""The flags of `train/comet.py`."""

from dataclasses import dataclass

from hopsense.train.settings.arguments import RunArguments, option, source


@dataclass
class CometArguments(RunArguments):
    kind = "comet"

    backbone: str = source("google/flan-t5-small", "a causal or sequence-to-sequence model's name or folder")
    per_device_train_batch_size: int = option(32, "rows a step", alias="batch_size", least=1)
    per_device_eval_batch_size: int = option(32, "rows a batch of evaluation", alias="eval_batch_size", least=1)
    learning_rate: float = option(3e-4, "the model's rate; about 5e-5 suits BART and GPT-2", least=0)
    max_eval_samples: int | None = option(2000, "evaluate on at most this many rows", least=1)
    select_by: str = option("loss", "the dev score that picks the checkpoint", choices=("loss",))
    max_target_length: int = option(24, "tokens of an inference", least=2)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.task not in (None, "atomic") or self.dataset:
            raise ValueError("COMET learns from ATOMIC, or from --train_file. Leave out --task and --dataset.")
