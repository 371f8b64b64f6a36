"""The fixed sample of a split's rows on which a shortened run is scored, and how its record tells rows apart."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hopsense.core.places import digest


def sample_places(total: int, count: int) -> list[int]:
    """Random, since files are often sorted, and the same for every run."""
    return np.sort(np.random.default_rng(0).permutation(total)[:count]).tolist()


def source_places(sources: Sequence[Sequence[str]], count: int) -> list[int]:
    """Every row of a sample of the sources, so that each source keeps all its references."""
    distinct = list(dict.fromkeys(map(tuple, sources)))
    chosen = {distinct[place] for place in sample_places(len(distinct), count)}
    return [place for place, source in enumerate(sources) if tuple(source) in chosen]


def rows_fingerprint(rows: Any) -> str:
    """Of a `Dataset`, whatever knowledge is attached to it."""
    return digest([rows[name][:] for name in sorted(set(rows.column_names) - {"id", "rules", "subgraph"})])
