"""A visitor's files as a graph in memory.

They arrive inside the request, and not by Gradio's upload route, whose files anyone may fetch back. They lie on disk,
in a folder that only this user can open, just while they are read.
"""

import base64
import gzip
import io
import logging
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path, PureWindowsPath
from typing import Any

MAX_BYTES = 20_000_000  # of all the files together, once unpacked
MAX_FILES = 50
MAX_FACTS = 1_000_000
TOO_LARGE = f"The demo takes up to {MAX_BYTES // 10**6} MB, once unpacked. `hopsense ask` has no such limit."
_CORRECTIONS = ".hopsense.yaml"


def read_upload(files: Any) -> tuple[str, Any, list[str]]:
    """A name, a graph and the reader's warnings, from a list of `[file name, content in Base64]`."""
    from hopsense import load_graph

    contents = _checked(files)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as private, _apart(private) as warnings:
        folder = Path(private, "upload")
        names = [name for name in contents if not name.endswith(_CORRECTIONS)]
        source = folder / names[0] if len(names) == 1 else folder

        def told(text: object) -> str:
            return str(text).replace(f"{folder}{os.sep}", "").replace(f"{private}{os.sep}", "")

        try:
            folder.mkdir()
            for name, content in contents.items():
                (folder / name if name in names else Path(f"{source}{_CORRECTIONS}")).write_bytes(content)
            graph = load_graph(source)
        except (ValueError, OSError) as error:
            raise ValueError(told(error)) from None
        if graph.num_edges > MAX_FACTS:
            raise ValueError(f"That graph has {graph.num_edges:,} facts, and the demo's limit is {MAX_FACTS:,}.")
        graph = graph.edited()  # a copy in memory, in place of the mapped file
    return ", ".join(names), graph, [told(record.getMessage()) for record in warnings]


def _checked(files: Any) -> dict[str, bytes]:
    if not isinstance(files, list) or not 0 < len(files) <= MAX_FILES:
        raise ValueError(f"Choose one file, or up to {MAX_FILES} tables.")
    contents, room = {}, MAX_BYTES
    for file in files:
        if not isinstance(file, list) or [type(part) for part in file] != [str, str]:
            raise ValueError("Each file is a name, and its content in Base64.")
        name = PureWindowsPath(file[0]).name  # the last part, after either kind of slash
        if not name.strip(". ") or name in contents:
            raise ValueError(f"Each file needs a name of its own; got {file[0]!r:.80}.")
        contents[name] = base64.b64decode(file[1], validate=True)
        try:
            room -= _unpacked_size(contents[name], room)
        except (OSError, EOFError, ValueError, zlib.error, zipfile.BadZipFile, RecursionError) as error:
            raise ValueError(f"{name} is damaged ({error}). Save it again.") from None
        if room < 0:
            raise ValueError(TOO_LARGE)
    return contents


def _unpacked_size(content: bytes, room: int) -> int:
    """Unpacking stops once it is past `room`. A workbook and Parquet state their sizes."""
    size = len(content)
    if size > room:
        return size
    if content.startswith(b"\x1f\x8b"):
        return _unpacked_size(gzip.GzipFile(fileobj=io.BytesIO(content)).read(room + 1), room)
    if content.startswith(b"PK\x03\x04"):
        return max(size, sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()))
    if content.startswith(b"PAR1\x15"):
        from pyarrow import parquet

        about = parquet.read_metadata(io.BytesIO(content))
        stated = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
        return max(size, stated, about.num_rows * about.num_columns)
    return size


@contextmanager
def _apart(private: str) -> Iterator[list[logging.LogRecord]]:
    """Keep the built graph out of the shared cache, and the reader's warnings out of the server's log.

    Both settings are the whole process's, which is safe because the page runs one request at a time.
    """
    logger, handler = logging.getLogger("hopsense"), BufferingHandler(capacity=10**6)
    handler.setLevel(logging.WARNING)
    shared, propagates = os.environ.get("HOPSENSE_CACHE", ""), logger.propagate  # empty counts as unset
    os.environ["HOPSENSE_CACHE"], logger.propagate = str(Path(private, "cache")), False
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)
        os.environ["HOPSENSE_CACHE"], logger.propagate = shared, propagates
