"""The rows on which runs and controls are scored."""

import dataclasses
import logging
from functools import cached_property
from typing import Any

from datasets import Dataset

from hopsense.datasets_scripts.repository.samples import rows_fingerprint, sample_places, source_places
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.train.run.rows import train_and_validation

logger = logging.getLogger(__name__)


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


def load_scored_rows(model: str, split: str, limit: int | None, sources: int | None = None, **data: Any) -> ScoredRows:
    """At most `limit` rows, or else the rows of so many `sources`.

    `data` goes to `load_splits`. Without a validation split, the rows that training held out serve.
    """
    splits, provenance = load_splits(**data, kind="generation" if model == "grf" else "classification")
    if split not in (*splits, "validation"):
        raise ValueError(f"There is no {split} split. Give --test-file, or score --split validation.")
    rows = splits[split] if split in splits else train_and_validation(splits)[1]
    available = provenance["subsets"].get(split, {}).get("official", len(rows))
    if sources and not limit:
        places = source_places(rows["source"][:], sources)
    else:
        places = sample_places(len(rows), limit or len(rows))
        if model == "grf":
            _warn_of_lost_references(rows["source"][:], places)
    return ScoredRows(rows.select(places), split, provenance["task"], available, places)


def _warn_of_lost_references(sources: list[list[str]], places: list[int]) -> None:
    sampled = {tuple(sources[place]) for place in places}
    if lost := sum(tuple(source) in sampled for source in sources) - len(places):
        logger.warning(
            f"This sample leaves out {lost:,} rows that share a source with its own. Where their references are "
            "pooled, it scores lower than the whole split would. In a set, `max_sources` samples whole sources."
        )
