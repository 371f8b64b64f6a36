"""Which rows a run trains and evaluates on. The choice is fixed, so that runs with other seeds see the same rows."""

import logging
import math

import numpy as np
from datasets import Dataset, DatasetDict

from hopsense.datasets_scripts.repository.samples import sample_places
from hopsense.train.settings.arguments import RunArguments

logger = logging.getLogger(__name__)

HELD_OUT_SHARE = 0.05
MAX_HELD_OUT = 500


def train_and_validation(splits: DatasetDict) -> tuple[Dataset, Dataset]:
    """The two splits. Without a validation split, a few training rows are held out."""
    train = splits["train"]
    if "validation" in splits:
        return train, splits["validation"]
    if len(train) < 2:
        raise ValueError("Training needs at least two rows, or a --validation_file.")
    count = min(math.ceil(len(train) * HELD_OUT_SHARE), MAX_HELD_OUT)
    logger.warning(f"There is no validation file, so {count:,} of the {len(train):,} training rows are held out.")
    order = np.random.default_rng(0).permutation(len(train))
    return train.select(np.sort(order[count:])), train.select(np.sort(order[:count]))


def limit_rows(train: Dataset, validation: Dataset, args: RunArguments) -> tuple[Dataset, Dataset]:
    """Apply `--train_fraction` and `--max_*_samples`, by a random sample, since files are often sorted."""
    wanted = min(max(round(len(train) * args.train_fraction), 1), args.max_train_samples or len(train))
    return sample_rows(train, wanted), sample_rows(validation, args.max_eval_samples or len(validation))


def sample_rows(rows: Dataset, count: int) -> Dataset:
    if count >= len(rows):
        return rows
    return rows.select(sample_places(len(rows), count))
