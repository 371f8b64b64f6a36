"""Training with only its progress bars and our own warnings in sight."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import datasets

_LEVELS = {"hopsense": logging.WARNING} | dict.fromkeys(("transformers", "huggingface_hub", "datasets"), logging.ERROR)


@contextmanager
def quietly() -> Iterator[None]:
    """`Trainer` prints its losses to standard output, and its bar to standard error. `run.json` keeps the losses."""
    levels = {name: logging.getLogger(name).level for name in _LEVELS}
    had_bars = datasets.is_progress_bar_enabled()
    datasets.disable_progress_bars()
    for name, level in _LEVELS.items():
        logging.getLogger(name).setLevel(level)
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        for name, level in levels.items():
            logging.getLogger(name).setLevel(level)
        if had_bars:
            datasets.enable_progress_bars()
