"""Teach a guide: `hopsense train guide --graph GRAPH [--train_file FILE] --output_dir DIR`.

FILE has the columns `question` and `answers`. Without one, it practises on questions worded from the graph.
"""

from functools import partial

from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.guide import GuideArguments

main = partial(launch, GuideArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
