"""The rows on which runs and controls are scored."""

import dataclasses
from functools import cached_property
from typing import Any

from datasets import Dataset

from hopsense.core.errors import RequestError
from hopsense.datasets_scripts.repository.samples import rows_fingerprint
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.train.baseline import RECURRENT
from hopsense.train.run.rows import scored_places, train_and_validation

_WRITERS = ("grf", "comet-emb", *RECURRENT)


@dataclasses.dataclass
class ScoredRows:
    """`available` is the split's official size, or its size before sampling. `places` are the rows' in the split."""

    rows: Dataset
    split: str
    task: str | None
    available: int
    places: list[int]

    @cached_property
    def fingerprint(self) -> str:
        return rows_fingerprint(self.rows)


def load_scored_rows(model: str, split: str, limit: int | None, **data: Any) -> ScoredRows:
    """The rows of at most `limit` items. Without a validation split, the rows that training held out serve.

    `model` is a kind of model, or a baseline's system.
    """
    splits, provenance = load_splits(**data, kind="generation" if model in _WRITERS else "classification")
    if split not in (*splits, "validation"):
        raise RequestError(f"There is no {split} split. Give --test-file, or score --split validation.")
    rows = splits[split] if split in splits else train_and_validation(splits)[1]
    available = provenance["subsets"].get(split, {}).get("official", len(rows))
    places = scored_places(rows, limit, provenance["task"])
    return ScoredRows(rows.select(places), split, provenance["task"], available, places)
