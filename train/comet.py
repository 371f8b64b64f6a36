"""Train a COMET for `--rules comet:DIR`: `accelerate launch train/comet.py --backbone NAME --output_dir DIR`.

It learns from ATOMIC, or with --train_file from your own table of event, dimension and inference.
"""

from functools import partial

from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.comet import CometArguments

main = partial(launch, CometArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
