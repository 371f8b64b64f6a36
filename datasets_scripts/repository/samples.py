"""The fixed sample of a split's rows on which a shortened run is scored, and how its record tells rows apart."""

from typing import Any

import numpy as np

from hopsense.core.places import digest


def sample_places(total: int, count: int) -> list[int]:
    """Random, since files are often sorted, and the same for every run."""
    return np.sort(np.random.default_rng(0).permutation(total)[:count]).tolist()


def rows_fingerprint(rows: Any) -> str:
    """Of a `Dataset`, whatever knowledge is attached to it."""
    return digest([rows[name][:] for name in sorted(set(rows.column_names) - {"id", "rules", "subgraph"})])
