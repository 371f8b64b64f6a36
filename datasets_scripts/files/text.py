"""Bytes to lines of text, however the file was saved: gzipped or not, in any common encoding, with any line ending."""

import codecs
import gzip
import io
import logging
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from hopsense.core.notices import warn_once

logger = logging.getLogger(__name__)

Line = tuple[int, str]

_MARKS = {  # UTF-32's little-endian mark begins with UTF-16's, so it comes first
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
_ANOTHER_SCRIPT = re.compile("[\udcc0-\udcff]{4}")  # no Western word has four accented letters in a row


@contextmanager
def open_bytes(path: str | Path) -> Iterator[io.BufferedReader]:
    """Open a file, through gzip if its content (not its name) says so."""
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"{path}: no such file. Check the path.")
    if path.is_dir():
        raise IsADirectoryError(f"{path}: expected a file, found a folder. Name a file inside it.")
    with path.open("rb") as file:
        if not file.peek(2).startswith(b"\x1f\x8b"):
            yield file
            return
        try:
            with io.BufferedReader(cast(Any, gzip.GzipFile(fileobj=file)), 1 << 16) as unzipped:
                yield unzipped
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise ValueError(f"{path}: the gzip data is damaged or cut short ({error}). Copy it again.") from None


def decode_lines(file: io.BufferedReader, path: str | Path) -> Iterator[Line]:
    """Yield each line's number and its text, without the line ending, composed (NFC)."""
    encoding = _wide_encoding(file.peek(1024)[:1024]) or "utf-8"
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    first_utf8 = first_legacy = number = 0
    previous = ""
    try:
        for raw in io.TextIOWrapper(file, encoding, errors, newline=""):
            doubled = raw == "\r\n" and previous.endswith("\r")  # CR CR LF: CRLF written in Windows' text mode
            previous = raw
            if doubled:
                continue
            number += 1
            line = raw.rstrip("\r\n\x1a")
            if "\0" in line:
                raise ValueError(
                    f"{path}, line {number}: expected text, found binary data. "
                    "Save the file as CSV, TSV, JSON, JSON Lines, Parquet, xlsx or plain text."
                )
            if not line.isascii():
                if not _UNDECODED.search(line):
                    first_utf8 = first_utf8 or number
                else:
                    line = _from_windows(line, f"{path}, line {number}")
                    if not first_legacy:
                        warn_once(f"{path} is not UTF-8: read as Windows-1252 (line {number}: {line!r:.80})")
                    first_legacy = first_legacy or number
                if first_utf8 and first_legacy:
                    raise ValueError(
                        f"{path}, line {first_legacy}: not UTF-8, although line {first_utf8} is. "
                        "Save the whole file as UTF-8."
                    )
                line = unicodedata.normalize("NFC", line.lstrip("\ufeff"))
            yield number, line
    except UnicodeError:
        raise ValueError(f"{path}, after line {number}: broken {encoding.upper()}. Save the file as UTF-8.") from None


def read_lines(path: str | Path) -> Iterator[Line]:
    """Yield the numbered lines of a text file."""
    with open_bytes(path) as file:
        yield from decode_lines(file, path)


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) <= len(start) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _from_windows(line: str, where: str) -> str:
    """Read again, as Windows-1252, a line that is not UTF-8."""
    if not _ANOTHER_SCRIPT.search(line) and _UNDECODED.sub("", line).isascii():
        try:
            return line.encode("utf-8", "surrogateescape").decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise ValueError(f"{where}: expected UTF-8, UTF-16 or Windows-1252, found another encoding. Save it as UTF-8.")
