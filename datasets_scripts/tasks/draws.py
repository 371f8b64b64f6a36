"""Random choices that no library version or seed can change, and the key by which a text is known."""

import hashlib
import re
from collections.abc import Iterable

HELD_OUT_SHARE = 0.1


def draw(*keys: object) -> int:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, keys)).encode()).digest())


def held_out(groups: Iterable[str]) -> set[str]:
    """The groups of rows that serve for validation, where a publisher's dev file is all there is to train on."""
    shuffled = sorted(set(groups), key=draw)
    return set(shuffled[: max(1, round(len(shuffled) * HELD_OUT_SHARE))])


def letters(text: str) -> str:
    """What the copies of a text share, whatever their case and punctuation."""
    return re.sub(r"[\W_]+", "", text.lower())
