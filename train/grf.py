"""Train GRF: `accelerate launch train/grf.py [RECIPE] --task NAME --graph FILE --output_dir DIR`."""

from functools import partial

from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.grf import GRFArguments

main = partial(launch, GRFArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
