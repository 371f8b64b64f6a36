"""Answering many rows, so that a bad one gets its error and the others get their results."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

Run = Callable[[list[Any]], list[Any]]


def each_row(run: Run, rows: Iterable[Any], size: int) -> Iterator[tuple[Any, Any]]:
    """Yield each row with its result or its `ValueError`, in order. A reader may give an error in place of a row."""
    remaining = iter(rows)
    while chunk := list(islice(remaining, size)):
        yield from zip(chunk, _outcomes(run, chunk), strict=True)


def _outcomes(run: Run, rows: list[Any]) -> list[Any]:
    """Halving finds a bad row in a few calls, and keeps the good ones in batches."""
    errors = [row for row in rows if isinstance(row, ValueError)]
    try:
        if not errors:
            return run(rows)
    except ValueError as error:
        errors = [error]
    half = len(rows) // 2
    return _outcomes(run, rows[:half]) + _outcomes(run, rows[half:]) if half else errors
