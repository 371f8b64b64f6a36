"""Which rows a run trains and evaluates on. The choice is fixed, so that runs with other seeds see the same rows."""

import math

import numpy as np
from datasets import Dataset, DatasetDict

from hopsense.core.errors import LimitError, SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.repository.samples import item_places, sample_places
from hopsense.datasets_scripts.tasks.registry import TASKS
from hopsense.train.settings.arguments import RunArguments

HELD_OUT_SHARE = 0.05
MAX_HELD_OUT = 500


def train_and_validation(splits: DatasetDict) -> tuple[Dataset, Dataset]:
    """The two splits. Without a validation split, a few training rows are held out."""
    train = splits["train"]
    if "validation" in splits:
        return train, splits["validation"]
    if len(train) < 2:
        raise SourceError("Training needs at least two rows, or a --validation_file.")
    count = min(math.ceil(len(train) * HELD_OUT_SHARE), MAX_HELD_OUT)
    notify(f"There is no validation file, so {count:,} of the {len(train):,} training rows are held out.")
    order = np.random.default_rng(0).permutation(len(train))
    return train.select(np.sort(order[count:])), train.select(np.sort(order[:count]))


def limit_rows(
    train: Dataset, validation: Dataset, args: RunArguments, task: str | None = None
) -> tuple[Dataset, Dataset]:
    """Apply `--train_fraction` and `--max_*_samples`, by a random sample, since files are often sorted."""
    wanted = min(max(round(len(train) * args.train_fraction), 1), args.max_train_samples or len(train))
    scored = scored_places(validation, args.max_eval_samples, task)
    return train.select(sample_places(len(train), wanted)), validation.select(scored)


def scored_places(rows: Dataset, count: int | None, task: str | None) -> list[int]:
    """The rows of `count` items. Rows that share a source are one item, which must keep all its references."""
    sources = rows["source"][:] if "references" in rows.features else None
    return item_places(len(rows), count or len(rows), sources, protocol_of(task))


def protocol_of(task: str | None) -> str | None:
    return TASKS[task].protocol if task in TASKS else None


def check_shortened(count: int, args: RunArguments, task: str | None, *limits: str) -> None:
    """A user's own texts are cut only to a limit that the user gave. A task's are cut as its recipe has it."""
    flags = " ".join(f"--{name} {getattr(args, name)}" for name in limits)
    if count and not task and not args.chosen.keys() & limits:
        raise LimitError(f"Training texts longer than {flags}: {count:,}. Give more tokens, or these to have them cut.")
    if count:
        notify(f"Training texts that are cut to fit {flags}: {count:,}.")
