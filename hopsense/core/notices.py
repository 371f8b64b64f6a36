"""What the package tells its user along the way."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

logger = logging.getLogger(__name__)
_collected: ContextVar[list[str] | None] = ContextVar("notices", default=None)


def notify(message: str) -> None:
    """Add a notice to the result that is being made, or log it if no result is."""
    notices = _collected.get()
    if notices is None:
        logger.warning(message)
    elif message not in notices:
        notices.append(message)


@contextmanager
def collecting() -> Iterator[list[str]]:
    """Gather this thread's notices for a result. The caller must pass them on, since they are not logged."""
    notices: list[str] = []
    token = _collected.set(notices)
    try:
        yield notices
    finally:
        _collected.reset(token)


def show_notices() -> None:
    """Print the package's notices, as a program does and a library must not."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("hopsense").setLevel(logging.INFO)


@lru_cache(maxsize=64)
def warn_once(message: str) -> None:
    """A file is often opened several times, and a notice about it should be seen once."""
    logger.warning(message)
