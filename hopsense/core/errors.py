"""How a program that people run reports bad input: one message and exit status 2."""

import difflib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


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


def suggest(name: str, known: Any, prefix: str = "") -> str:
    close = difflib.get_close_matches(name, list(known), 1)
    return f" Did you mean {prefix}{close[0]}?" if close else ""
