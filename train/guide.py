"""Teach a guide: `hopsense train guide --graph GRAPH [--train_file FILE] --output_dir DIR`.

FILE has the columns `question` and `answers`. Without one, it practises on questions worded from the graph.
"""

from dataclasses import dataclass
from functools import partial

from hopsense.core.errors import RequestError
from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.arguments import RunArguments
from hopsense.train.settings.flags import option, source

_NOT_OFFERED = "task", "dataset", "dtype", "attn_implementation", "gradient_checkpointing", "activation_checkpointing"


@dataclass
class GuideArguments(RunArguments):
    kind = "guide"

    graph: str = source("", "what the questions are about: anything that `hopsense ask` takes", ["conceptnet"])
    practice_questions: int = option(1000, "without --train_file, how many to word from the graph", least=2)

    backbone: str = source("sentence-transformers/all-MiniLM-L6-v2", "a sentence encoder's name or folder")
    per_device_train_batch_size: int = option(12, "questions in a batch", alias="batch_size", least=1)
    num_train_epochs: float | None = option(  # type: ignore[assignment]
        None, "passes over the data; by default five over 100 questions, and one over 500", alias="epochs", least=1e-6
    )
    new_learning_rate: float = option(1e-2, "the rate of the weights of a reading's evidence", least=0)
    eval_steps: float | None = option(1000, "evaluate this often, and at the end; none is each epoch", least=1e-6)
    save_steps: float = option(40, "save a point to resume from this often", least=1e-6)
    logging_steps: float = option(20, "log the training loss this often", least=1e-6)
    select_by: str = option("hits_at_1", "the score that picks the checkpoint", choices=("hits_at_1", "exact"))

    def __post_init__(self) -> None:
        if not self.graph:
            raise RequestError("Give --graph, the graph that the questions are about.")
        for name in _NOT_OFFERED:
            if getattr(self, name) != getattr(RunArguments, name):
                raise RequestError(f"A guide is a small encoder that learns from questions, and has no --{name}.")
        self.derived = {"num_train_epochs"} if self.num_train_epochs is None else set()
        super().__post_init__()

    @property
    def unused(self) -> set[str]:
        return super().unused | ({"practice_questions"} if self.train_file else set())


main = partial(launch, GuideArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
