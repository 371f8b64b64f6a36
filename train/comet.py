"""Train a COMET for `--rules comet:DIR`: `accelerate launch train/comet.py --backbone NAME --output_dir DIR`.

It learns from ATOMIC, or with --train_file from your own table of event, dimension and inference.
"""

from dataclasses import dataclass
from functools import partial

from hopsense.core.errors import RequestError
from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.arguments import RunArguments
from hopsense.train.settings.flags import option, source


@dataclass
class CometArguments(RunArguments):
    kind = "comet"

    backbone: str = source("google/flan-t5-small", "a causal or sequence-to-sequence model's name or folder")
    per_device_train_batch_size: int = option(32, "rows in a batch", alias="batch_size", least=1)
    per_device_eval_batch_size: int = option(32, "rows in a batch of evaluation", alias="eval_batch_size", least=1)
    learning_rate: float = option(3e-4, "the model's rate; about 5e-5 suits BART and GPT-2", least=0)
    max_eval_samples: int | None = option(2000, "evaluate on at most this many rows", least=1)
    max_target_length: int = option(24, "the most tokens of an inference", least=2)

    def __post_init__(self) -> None:
        if self.task not in (None, "atomic") or self.dataset or (self.validation_file and not self.train_file):
            raise RequestError("COMET learns from ATOMIC or from --train_file, and takes no other data.")
        super().__post_init__()


main = partial(launch, CometArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
