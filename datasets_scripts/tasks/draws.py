"""Random choices that no library version or seed can change."""

import hashlib
from collections.abc import Iterable

HELD_OUT_SHARE = 0.1


def draw(*keys: object) -> int:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, keys)).encode()).digest())


def held_out(groups: Iterable[str]) -> set[str]:
    """The groups of rows that serve for validation, where a publisher's dev file is all there is to train on."""
    shuffled = sorted(set(groups), key=draw)
    return set(shuffled[: max(1, round(len(shuffled) * HELD_OUT_SHARE))])
