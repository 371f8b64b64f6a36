"""What the package tells its user along the way."""

import logging
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from hopsense.core.text import mask_passwords

logger = logging.getLogger(__name__)
_collected: ContextVar[list[str] | None] = ContextVar("notices", default=None)


def notify(message: str) -> None:
    """Add a notice to the result that is being made, or log it if no result is."""
    notices, message = _collected.get(), mask_passwords(message)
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


class _ErrorOutput:
    """Standard error without passwords, whoever writes to it: a logger, a parser of flags or a traceback."""

    def __init__(self, stream: Any, reword: Callable[[str], str]) -> None:
        self._stream, self._reword = getattr(stream, "_stream", stream), reword

    def write(self, text: str) -> int:
        return self._stream.write(mask_passwords(self._reword(text)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def show_notices(reword: Callable[[str], str] = lambda text: text) -> None:
    """Print the package's notices and mask standard error, as a program does and a library must not."""
    sys.stderr = _ErrorOutput(sys.stderr, reword)
    handler, told = logging.StreamHandler(), Counter[str]()

    def is_new(record: logging.LogRecord) -> bool:  # A file is often opened several times, and gives the same notice.
        told[record.getMessage()] += 1
        return record.name != __name__ or told[record.getMessage()] == 1

    handler.addFilter(is_new)
    logging.basicConfig(format="%(message)s", handlers=[handler])
    logging.getLogger("hopsense").setLevel(logging.INFO)
