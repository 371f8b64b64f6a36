"""What the package tells its user along the way."""

import logging
from functools import lru_cache

logger = logging.getLogger(__name__)


def show_notices() -> None:
    """Print the package's notices, as a program does and a library must not."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("hopsense").setLevel(logging.INFO)


@lru_cache(maxsize=64)
def warn_once(message: str) -> None:
    """A file is often opened several times, and a notice about it should be seen once."""
    logger.warning(message)
