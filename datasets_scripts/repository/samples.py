"""The fixed sample of a split's rows on which a shortened run is scored, and how its record tells rows apart."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hopsense.core.places import digest
from hopsense.metrics.protocols import Protocol


def sample_places(total: int, count: int) -> list[int]:
    """The sample is random, since files are often sorted, and is the same for every run."""
    return np.sort(np.random.default_rng(0).permutation(total)[:count]).tolist()


def item_places(total: int, count: int, sources: Sequence[Any] | None = None, protocol: str | None = None) -> list[int]:
    """Every row of `count` of the items that a score counts, so that each keeps all its references."""
    items = Protocol(task=protocol).items(total, sources)
    return sorted(row for place in sample_places(len(items), count) for row in items[place])


def rows_fingerprint(rows: Any) -> str:
    """Of a `Dataset`, whatever knowledge is attached to it."""
    return digest([rows[name][:] for name in sorted(set(rows.column_names) - {"id", "rules", "subgraph"})])
