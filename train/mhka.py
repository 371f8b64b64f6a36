"""Train MHKA: `accelerate launch train/mhka.py [RECIPE] --task NAME --backbone NAME --output_dir DIR`."""

from collections.abc import Sequence

from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.mhka import MHKAArguments


def main(argv: Sequence[str] | None = None) -> None:
    launch(MHKAArguments, argv, __doc__)


if __name__ == "__main__":
    run_as_script(main)
