"""Which classes a column of labels has, where people have spelt them in several ways."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.metrics.accuracy.accuracy_math import label_key

_STRAY = re.compile(r"""^["'“‘*]+|["'”’*.,;:!。]+$|(?<=[^\W\d_])[\s_-]+(?=[^\W\d_])""")
_MOST_CLASSES = 1000  # that are searched for slips
_RARE = 0.05  # of the class that a slip resembles, unless it occurs only once


def class_spellings(labels: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each class's commonest spelling by its `label_key`, from labels and their places.

    Labels that differ only in punctuation are refused, and a rare one that is a letter away from another is named.
    """
    counts, places = Counter[str](), dict[str, str]()
    for label, where in labels:
        counts[label] += 1
        places.setdefault(label, where)
    spellings, sizes = dict[str, str](), Counter[str]()
    for label, count in counts.most_common():
        usual = spellings.setdefault(label_key(label), label)
        sizes[usual] += count
        if usual != label:
            notify(f"{places[label]}: the label {label!r} is read as {usual!r}")
    bare: dict[str, str] = {}
    for label, size in sizes.most_common():
        if (twin := bare.setdefault(_STRAY.sub("", label_key(label)).strip() or label, label)) != label:
            raise SourceError(
                f"{places[label]}: the label {label!r:.60} differs from {twin!r:.60} only in punctuation "
                f"({size:,} and {sizes[twin]:,} rows). Spell them alike, or give them different words."
            )
        commoner = (other for other in sizes if sizes[other] > size and (size == 1 or size <= _RARE * sizes[other]))
        if len(sizes) <= _MOST_CLASSES and (meant := next((x for x in commoner if _is_slip(label, x)), None)):
            notify(f"{places[label]}: the rare label {label!r} counts as a class. Did you mean {meant!r}?")
    return spellings


def _is_slip(label: str, other: str) -> bool:
    if len(other) < 3 or re.findall(r"[\d+-]+", label) != re.findall(r"[\d+-]+", other):
        return False
    return OSA.distance(label_key(label), label_key(other), score_cutoff=1) <= 1
