"""Where `ask`, `generate` and `classify` read and write."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from hopsense.core.writes import replacing


def check_streams(texts: list[str] | None, input_file: Path | None, task: str | None, output: Path | None) -> None:
    if sum(map(bool, (texts, input_file, task))) != 1:
        raise ValueError("Give the inputs in one way: as arguments, or with --input FILE, or with --task NAME.")
    check_output(input_file, output)


def check_output(input_file: Path | None, output: Path | None) -> None:
    if output and input_file and output.exists() and output.samefile(input_file):
        raise ValueError(f"--output would replace the input, {input_file}. Choose another file.")
    if output and output.is_dir():
        raise IsADirectoryError(f"{output} is a folder. Give a file as --output.")


@contextmanager
def writing_to(output: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that takes the place of `output` once it is whole."""
    if output is None:
        yield sys.stdout
        return
    with replacing(output) as partial, partial.open("w", encoding="utf-8") as file:
        yield file
