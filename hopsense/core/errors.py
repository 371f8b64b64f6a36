"""The errors that hopsense raises, and how a program reports them: one message and exit status 2."""

import difflib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hopsense.core.text import mask_passwords


class HopsenseError(ValueError):
    """The base of the errors that bad input causes. Its message names the cause, and never shows a password."""

    def __init__(self, message: str) -> None:
        super().__init__(mask_passwords(message))


class SourceError(HopsenseError):
    """A file, folder or database is malformed, or could be read in two ways."""


class LimitError(HopsenseError):
    """An input is past a stated limit of size, length or nesting."""


class RequestError(HopsenseError):
    """A question, case, option or output path cannot be used as it was given."""


class StoredFormatError(HopsenseError):
    """Something that hopsense stored is damaged, or comes from a newer release."""


@contextmanager
def exit_on_bad_input() -> Iterator[None]:
    """Turn the errors that our libraries raise for bad input into a message. `HOPSENSE_DEBUG=1` keeps the traceback."""
    try:
        yield
    except (ValueError, OSError) as error:
        if os.environ.get("HOPSENSE_DEBUG"):
            raise
        print(mask_passwords(f"error: {error}"), file=sys.stderr)
        raise SystemExit(2) from None


def suggest(name: str, known: Any, prefix: str = "") -> str:
    close = difflib.get_close_matches(name, list(known), 1)
    return f" Did you mean {prefix}{close[0]}?" if close else ""
