"""Train a system that the papers compare with: `accelerate launch train/baseline.py --system NAME --task NAME ...`."""

from dataclasses import dataclass
from functools import partial

from hopsense.core.errors import RequestError
from hopsense.train.run.launch import launch, run_as_script
from hopsense.train.settings.arguments import RunArguments
from hopsense.train.settings.flags import Settings, option, source

RECURRENT, CHOOSERS = ("seq2seq", "writer-forcing", "ie-ga"), ("mcqueen", "l2r2")
_RECURRENT = {"per_device_train_batch_size": 32, "num_train_epochs": 10.0, "learning_rate": 2e-3}
_ON_GPT2 = {"backbone": "openai-community/gpt2", "per_device_train_batch_size": 16, "num_train_epochs": 3.0}
_ON_ROBERTA = {"backbone": "FacebookAI/roberta-large", "num_train_epochs": 5.0, "learning_rate": 5e-6}
DEFAULTS: dict[str, Settings] = {
    **dict.fromkeys(RECURRENT, _RECURRENT),
    "comet-emb": _ON_GPT2 | {"learning_rate": 1e-5, "new_learning_rate": 1e-4},
    "mcqueen": _ON_ROBERTA | {"new_learning_rate": 1e-4, "select_by": "accuracy", "max_source_length": 256},
    "l2r2": _ON_ROBERTA | {"new_learning_rate": 1e-4, "select_by": "accuracy", "per_device_train_batch_size": 2},
}


@dataclass
class BaselineArguments(RunArguments):
    """Each system has its own defaults for the backbone, the batch size, the epochs and the rates."""

    kind = "baseline"

    system: str = option("seq2seq", "which one to train", choices=tuple(DEFAULTS))
    backbone: str = source("", f"a pretrained model's name or folder; {', '.join(RECURRENT)} start from nothing")
    select_by: str = option("loss", "the score that picks the checkpoint", choices=("loss", "bleu4", "accuracy"))
    source_column: str = option("source", "the column of your file that the model reads")
    target_column: str = option("target", "the column of your file that it learns to write")
    max_source_length: int = option(128, "the most tokens of a source, or of a sentence for ie-ga", least=8)
    max_target_length: int = option(64, "the most tokens of a target", least=1)
    num_beams: int = option(3, "beams, in evaluation and as the checkpoint's default", least=1)
    max_new_tokens: int = option(32, "likewise, the most tokens to write", least=1)

    vocab_size: int = option(16_000, "the tokens that a recurrent system learns from the training rows", least=258)
    hidden_size: int = option(512, "a recurrent system's width", least=2)
    key_phrases: int = option(5, "writer-forcing: how many phrases draw the attention", least=1)
    frequency_power: float = option(0.4, "writer-forcing: a token's weight is its count to minus this power", least=0)
    graph: str = source("conceptnet", "ie-ga: a source, a built graph, or conceptnet", ["conceptnet"])
    comet: str | None = source(None, "comet-emb: a checkpoint of train/comet.py, or a published COMET")
    combine: str = option("weighted", "mcqueen: how sentences count", choices=("weighted", "sum", "max", "concat"))
    num_sentences: int = option(10, "mcqueen: the sentences that are retrieved for a hypothesis", least=1)
    keep_own_stories: bool = option(False, "mcqueen: also retrieve from the stories that the rows were made from")

    def __post_init__(self) -> None:
        if self.init_from:
            raise RequestError("A baseline starts from --backbone or from nothing. Leave out --init_from.")
        if self.push_to_hub:
            raise RequestError("hopsense does not push these systems. Leave out --push_to_hub, and use `hf upload`.")
        if self.system == "comet-emb" and not self.comet:
            raise RequestError("comet-emb needs --comet CHECKPOINT, which `hopsense train comet` makes.")
        if self.select_by == ("bleu4" if self.system in CHOOSERS else "accuracy"):
            raise RequestError(f"{self.system} has no {self.select_by} to select by. Leave out --select_by.")
        if self.system in RECURRENT:
            self.backbone = "random weights"
        super().__post_init__()

    @classmethod
    def implied(cls, chosen: Settings) -> Settings:
        return DEFAULTS[chosen.get("system", cls.system)]


main = partial(launch, BaselineArguments, __doc__)

if __name__ == "__main__":
    run_as_script(main)
