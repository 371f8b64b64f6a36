"""Train MHKA: `accelerate launch train/mhka.py [RECIPE] --task anli --backbone NAME --output_dir DIR`."""

from collections.abc import Sequence

from hopsense.core.errors import exit_on_bad_input
from hopsense.core.notices import show_notices
from hopsense.train.settings.arguments import parse_arguments
from hopsense.train.settings.mhka import MHKAArguments


def main(argv: Sequence[str] | None = None) -> None:
    args = parse_arguments(MHKAArguments, argv, __doc__)
    # These take seconds to import, so a mistyped flag is reported first.
    from hopsense.train.jobs.mhka import prepare
    from hopsense.train.run.loop import run_training

    run_training(args, lambda: prepare(args))


if __name__ == "__main__":
    show_notices()
    with exit_on_bad_input():
        main()
