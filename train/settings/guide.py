"""The flags of `train/guide.py`."""

from dataclasses import dataclass
from typing import Self

from hopsense.train.settings.arguments import RunArguments, Settings, option, source


@dataclass
class GuideArguments(RunArguments):
    kind = "guide"

    graph: str = source(
        "", "the graph that the questions are about: anything that `hopsense ask` takes", ["conceptnet"]
    )
    practice_questions: int = option(1000, "without --train_file, how many to word from the graph", least=2)

    backbone: str = source("sentence-transformers/all-MiniLM-L6-v2", "a sentence encoder's name or folder")
    per_device_train_batch_size: int = option(12, "questions a step", alias="batch_size", least=1)
    num_train_epochs: float | None = option(  # type: ignore[assignment]
        None, "passes over the data; by default five over 100 questions, and one over 500", alias="epochs", least=1e-6
    )
    new_learning_rate: float = option(1e-2, "the rate of the weights of a reading's evidence", least=0)
    eval_steps: int | None = option(1000, "evaluate this often, and at the end; none is each epoch", least=1)
    save_steps: int = option(40, "save a point to resume from this often", least=1)
    logging_steps: int = option(20, "log the training loss this often", least=1)
    select_by: str = option("hits_at_1", "the dev score that picks the checkpoint", choices=("hits_at_1", "exact"))

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.graph:
            raise ValueError("Give --graph, the graph that the questions are about.")
        if self.task or self.dataset:
            raise ValueError("A guide learns from --train_file, or from the graph. Leave out --task and --dataset.")

    @classmethod
    def of(cls, chosen: Settings) -> Self:
        args = super().of(chosen)
        args.derived |= {"num_train_epochs"} if args.num_train_epochs is None else set()
        return args

    @property
    def unused(self) -> set[str]:
        return super().unused | ({"practice_questions"} if self.train_file else set())
