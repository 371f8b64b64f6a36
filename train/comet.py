"""Train a COMET for `--rules comet:DIR`: `accelerate launch train/comet.py --backbone NAME --output_dir DIR`.

It learns from ATOMIC, or with --train_file from your own table of event, dimension and inference.
"""

from collections.abc import Sequence

from hopsense.core.errors import exit_on_bad_input
from hopsense.core.notices import show_notices
from hopsense.train.settings.arguments import parse_arguments
from hopsense.train.settings.comet import CometArguments


def main(argv: Sequence[str] | None = None) -> None:
    args = parse_arguments(CometArguments, argv, __doc__)
    if args.task not in (None, "atomic") or args.dataset:
        raise ValueError("COMET learns from ATOMIC, or from --train_file. Leave out --task and --dataset.")
    # These take seconds to import, so a mistyped flag is reported first.
    from hopsense.train.jobs.comet import prepare
    from hopsense.train.run.loop import run_training

    run_training(args, lambda: prepare(args))


if __name__ == "__main__":
    show_notices()
    with exit_on_bad_input():
        main()
