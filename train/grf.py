"""Train GRF: `accelerate launch train/grf.py [RECIPE] --task eg --graph FILE --output_dir DIR`."""

from collections.abc import Sequence

from hopsense.core.errors import exit_on_bad_input
from hopsense.core.notices import show_notices
from hopsense.train.settings.arguments import parse_arguments
from hopsense.train.settings.grf import GRFArguments


def main(argv: Sequence[str] | None = None) -> None:
    args = parse_arguments(GRFArguments, argv, __doc__)
    # These take seconds to import, so a mistyped flag is reported first.
    from hopsense.train.jobs.grf import prepare
    from hopsense.train.run.loop import run_training

    run_training(args, lambda: prepare(args))


if __name__ == "__main__":
    show_notices()
    with exit_on_bad_input():
        main()
