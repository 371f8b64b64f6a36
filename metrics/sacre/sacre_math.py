"""sacreBLEU's own BLEU (Post 2018) and chrF (Popović 2015), with its default settings."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

import numpy as np

NAMES = ("sacrebleu", "chrf")
_BLEU_COLUMNS = 10


def statistics(predictions: Sequence[str], references: Sequence[Sequence[str]]) -> np.ndarray:
    """A row per item: BLEU's counts, then chrF's. These are the methods that sacreBLEU's own resampling calls."""
    streams = list(zip_longest(*references))  # sacreBLEU wants a list per reference, with None where an item has fewer
    return np.hstack([scorer._extract_corpus_statistics(predictions, streams) for scorer in _scorers()]).astype(float)


def aggregate(totals: np.ndarray) -> list[float]:
    """The scores in `NAMES`, from 0 to 100, given the column sums of `statistics`."""
    parts = np.split(totals.round().astype(int), [_BLEU_COLUMNS])
    return [s._compute_score_from_stats(part.tolist()).score for s, part in zip(_scorers(), parts, strict=True)]


def settings() -> str:
    import sacrebleu

    return f"sacrebleu:{sacrebleu.__version__}-13a-exp|chrf:nc6-nw0-beta2"


@cache
def _scorers() -> tuple[Any, Any]:
    from sacrebleu.metrics import BLEU, CHRF

    return BLEU(), CHRF()
