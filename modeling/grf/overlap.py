"""The host's work, done beside the model's or in turn with it."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any


@contextmanager
def helper(overlaps: bool) -> Iterator[Callable[..., Callable[[], Any]]]:
    """Yield a function that takes some work with its arguments, and gives a way to get the result.

    One other thread does the work in order, and its notices reach the caller's. Otherwise it is done at once.
    """
    pool = ThreadPoolExecutor(1, "hopsense")  # Its thread starts with its first work.

    def later(work: Callable[..., Any], *args: Any) -> Callable[[], Any]:
        return pool.submit(copy_context().run, lambda: work(*args)).result

    try:
        yield later if overlaps else _at_once
    finally:
        pool.shutdown(cancel_futures=True)


def _at_once(work: Callable[..., Any], *args: Any) -> Callable[[], Any]:
    result = work(*args)
    return lambda: result
