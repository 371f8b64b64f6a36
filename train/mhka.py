"""Train MHKA: `accelerate launch train/mhka.py [RECIPE] --task NAME --backbone NAME --output_dir DIR`."""

from functools import partial

from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.mhka import MHKAArguments

main = partial(launch, MHKAArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
