"""Train a COMET for `--rules comet:DIR`: `accelerate launch train/comet.py --backbone NAME --output_dir DIR`.

It learns from ATOMIC, or with --train_file from your own table of event, dimension and inference.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from hopsense.datasets_scripts.errors import exit_on_bad_input, show_notices
from hopsense.train.arguments import RunArguments, option, parse_arguments


@dataclass
class CometArguments(RunArguments):
    backbone: str = option("google/flan-t5-small", "a causal or sequence-to-sequence model's name or folder")
    per_device_train_batch_size: int = option(32, "rows a step", alias="batch_size", least=1)
    per_device_eval_batch_size: int = option(32, "rows a batch of evaluation", alias="eval_batch_size", least=1)
    learning_rate: float = option(3e-4, "the model's rate; about 5e-5 suits BART and GPT-2", least=0)
    max_eval_samples: int | None = option(2000, "evaluate on at most this many rows", least=1)
    select_by: str = option("loss", "the dev score that picks the checkpoint", choices=("loss",))
    max_target_length: int = option(24, "tokens of an inference", least=2)


def main(argv: Sequence[str] | None = None) -> None:
    args = parse_arguments(CometArguments, argv, __doc__)
    if args.task not in (None, "atomic") or args.dataset:
        raise ValueError("COMET learns from ATOMIC, or from --train_file. Leave out --task and --dataset.")
    # These take seconds to import, so a mistyped flag is reported first.
    from hopsense.train.comet_job import prepare
    from hopsense.train.loop import run_training

    run_training(args, lambda: prepare(args))


if __name__ == "__main__":
    show_notices()
    with exit_on_bad_input():
        main()
