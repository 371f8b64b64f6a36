"""How a program that people run reports bad input: one message and exit status 2."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exit_on_bad_input() -> Iterator[None]:
    """Turn the errors that our libraries raise for bad input into a message. `HOPSENSE_DEBUG=1` keeps the traceback."""
    try:
        yield
    except (ValueError, OSError) as error:
        if os.environ.get("HOPSENSE_DEBUG"):
            raise
        print(f"error: {error}", file=sys.stderr)
        raise SystemExit(2) from None


def show_notices() -> None:
    """Print the package's notices, as a program does and a library must not."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("hopsense").setLevel(logging.INFO)
