"""Bytes to lines of text, however the file was saved: gzipped or not, in any common encoding, with any line ending."""

import gzip
import io
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, cast

from charset_normalizer import from_bytes

from hopsense.core.errors import LimitError, SourceError
from hopsense.core.notices import notify
from hopsense.core.places import is_database

Line = tuple[int, str]

FREELY_UNPACKED_BYTES = 64 << 20
MAX_EXPANSION = 100  # Real tables and databases expand 3 to 30 times.
MAX_LINE_LENGTH = 250_000_000  # A whole JSON document is often one line.
SAMPLE_BYTES = 8 << 20  # These decide the encoding, so that the rest of a large file can stream.
_BLOCK = 1 << 16

# With no chunk to score, the first encoding that decodes wins. Scores would turn valid UTF-8 ("Café €5") into
# Windows-1252, and "Zürich" into UTF-16.
_ENCODINGS: dict[str, Any] = {"cp_isolation": ["utf_32", "utf_16", "utf_8", "cp1252"], "steps": 1, "chunk_size": 0}
_OTHER_ENCODING = (
    "expected text in UTF-8, UTF-16 or Windows-1252, found another encoding (such as Windows-1251) or a mix of two. "
    "Save it as UTF-8."
)
# Nearly any bytes are valid Windows-1252, so a line is refused if it has what no Western language writes.
_GARBLED = re.compile(
    r"(?<![A-Za-zÀ-ÿ])(?!(?i:þ[áóú]|[áæó]ð|çà|öö)\b)[À-ÖØ-ÿ][À-ÿ¸³¿]+(?![A-Za-zÀ-ÿ])"  # a word of another alphabet
    r"|([¤-ª¬-¶¸-º¼-ÿ])(?!\1\1)[¤-ª¬-¶¸-º¼-ÿ]{3}"  # Chinese, Japanese or Korean
    r"|[a-ln-zà-ÿ][³¹¿¼¾Ÿ][a-zà-ÿ]|£[à-ÿ]"  # Polish
    r"|Ã[¡-º¼-¿Ÿ]|Â[£©®°]|â€|â‚¬|[ÐÑ][°-º]|ï»¿"  # UTF-8
)


def check_unpacked_size(unpacked: int, packed: int, path: str | Path) -> None:
    """Refuse data that expands as no real table or database does."""
    if unpacked > max(FREELY_UNPACKED_BYTES, MAX_EXPANSION * packed):
        raise LimitError(
            f"{path}: it unpacks to more than {FREELY_UNPACKED_BYTES >> 20} MB and to more than {MAX_EXPANSION} times "
            "its size, which is the limit. If you trust the file, unpack it yourself, or save it as CSV."
        )


class _BoundedGzip(gzip.GzipFile):
    def __init__(self, packed: io.BufferedReader, path: Path) -> None:
        super().__init__(fileobj=packed)
        self.packed, self.path = packed, path

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(min(size, _BLOCK) if size and size > 0 else _BLOCK)  # a buffer around this asks for more
        check_unpacked_size(self.tell(), self.packed.tell(), self.path)
        return data

    def readall(self) -> bytes:
        return b"".join(iter(self.read, b""))


@contextmanager
def open_bytes(path: str | Path) -> Iterator[io.BufferedReader]:
    """Open a file, through gzip if its content (not its name) says so, within the limit on unpacked size."""
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"{path}: no such file. Check the path.")
    if path.is_dir():
        raise IsADirectoryError(f"{path}: expected a file, found a folder. Name a file inside it.")
    if is_database(path):  # Closing it again would drop the locks that this process holds on it.
        raise SourceError(f"{path}: expected a table or text, found a SQLite database. Export the table as CSV.")
    try:
        with path.open("rb") as opened:
            file = opened if opened.seekable() else io.BufferedReader(cast(Any, io.BytesIO(opened.read())))
            if file.peek(2).startswith(b"\x1f\x8b"):
                unpacked = _BoundedGzip(file, path)
                while unpacked.tell() <= FREELY_UNPACKED_BYTES and unpacked.read():
                    pass  # Skimming refuses a bomb before a reader has spent minutes on its first rows.
                unpacked.seek(0)
                file = io.BufferedReader(cast(Any, unpacked), _BLOCK)
            yield file
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise SourceError(f"{path}: the gzip data is damaged or cut short ({error}). Copy it again.") from None


def _as_text(file: io.BufferedReader, path: str | Path) -> io.TextIOWrapper:
    """charset-normalizer chooses among the documented encodings."""
    sample = bytearray(file.read(SAMPLE_BYTES))
    while not sample[-2:].isascii() and (more := file.read(4096)):  # The sample must not end inside a character.
        sample += more
    if not (match := from_bytes(sample, preemptive_behaviour=False, **_ENCODINGS).best()):
        raise SourceError(f"{path}: {_OTHER_ENCODING}")
    file.seek(0)
    return io.TextIOWrapper(file, match.encoding, newline="")


def decode_lines(file: io.BufferedReader, path: str | Path) -> Iterator[Line]:
    """Yield each line's number and its composed (NFC) text, which ends in a line feed if the line was ended."""
    text = _as_text(file, path)
    number, is_legacy, is_told = 0, text.encoding == "cp1252", False
    try:
        for previous, raw in pairwise(chain([""], iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""))):
            if raw == "\r\n" and previous.endswith("\r"):  # This is CRLF that was written in Windows' text mode.
                continue
            number += 1
            if len(raw) > MAX_LINE_LENGTH:
                raise LimitError(f"{path}, line {number}: it is past the limit of {MAX_LINE_LENGTH:,} characters.")
            if "\0" in raw:
                raise SourceError(
                    f"{path}, line {number}: expected text, found binary data, or UTF-16 without its byte-order mark. "
                    "Save the file as Parquet, as xlsx, or in UTF-8 as CSV, TSV, JSON, JSON Lines or plain text."
                )
            line = raw.rstrip("\r\n\x1a")
            line += "\n" * (len(line) < len(raw))
            if not line.isascii():
                if is_legacy and _GARBLED.search(line):
                    raise SourceError(f"{path}, line {number}: {_OTHER_ENCODING}")
                if is_legacy and not is_told:
                    is_told, letter = True, next(char for char in line if not char.isascii())
                    # The line itself is never quoted, since it may hold a password.
                    notify(f"{path} is not UTF-8: read as Windows-1252 (line {number} has {letter!r})")
                line = unicodedata.normalize("NFC", line.lstrip("\ufeff"))
            yield number, line
    except UnicodeError:
        raise SourceError(f"{path}, after line {number}: the encoding changes. Save the whole file as UTF-8.") from None


def read_lines(path: str | Path) -> Iterator[Line]:
    """Yield the numbered lines of a text file, without their endings."""
    with open_bytes(path) as file:
        yield from ((number, line.removesuffix("\n")) for number, line in decode_lines(file, path))
