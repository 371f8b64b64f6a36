"""A visitor's files as a graph in memory.

They arrive inside the request, and not by Gradio's upload route, whose files anyone may fetch back. They lie on disk,
in a folder that only this user can open, just while they are read.
"""

import base64
import io
import os
import zipfile
from pathlib import Path, PureWindowsPath
from typing import Any

from pyarrow import parquet
from pydantic import Field

from hopsense import load_graph
from hopsense.core.errors import LimitError, RequestError, SourceError
from hopsense.core.notices import collecting
from hopsense.core.places import is_database
from hopsense.core.writes import scratch
from hopsense.datasets_scripts.files.text import open_bytes
from hopsense.datasets_scripts.graphs.corrections import SUFFIX as CORRECTIONS
from hopsense.service.messages import Request

MAX_BYTES = 20_000_000  # of all the files together, once unpacked
MAX_FILES = 50
MAX_FACTS = 1_000_000
TOO_LARGE = f"The demo takes up to {MAX_BYTES // 10**6} MB, once unpacked. Choose a smaller file."


class Upload(Request):
    files: list[tuple[str, str]] = Field(min_length=1, max_length=MAX_FILES)  # a name, and the content in Base64


def read_upload(files: Any) -> tuple[str, Any]:
    """A name for the files, and their graph."""
    contents = {PureWindowsPath(name).name: content for name, content in Upload.parse({"files": files}).files}
    if len(contents) < len(files) or not all(name.strip(". ") for name in contents):
        raise RequestError("Each file needs a name of its own.")
    names, room = [name for name in contents if not name.endswith(CORRECTIONS)], MAX_BYTES
    with scratch() as private, collecting():  # The graph keeps its notices, and the server's log must not.
        (folder := private / "upload").mkdir()
        source = folder / names[0] if len(names) == 1 else folder
        try:
            for name, content in contents.items():
                path = folder / name if name in names else Path(f"{source}{CORRECTIONS}")
                path.write_bytes(base64.b64decode(content, validate=True))
                if (room := room - _unpacked_size(path)) < 0:
                    raise LimitError(TOO_LARGE)
            graph = load_graph(source, cache=False)
        except (ValueError, OSError, zipfile.BadZipFile) as error:
            raise SourceError(str(error).replace(f"{folder}{os.sep}", "").replace(f"{private}{os.sep}", "")) from None
    if graph.num_edges > MAX_FACTS:
        raise LimitError(f"That graph has {graph.num_edges:,} facts, and the demo's limit is {MAX_FACTS:,}.")
    return ", ".join(names), graph


def _unpacked_size(path: Path) -> int:
    """Unpacking stops once it is past the limit. A workbook and Parquet state their sizes."""
    if is_database(path):
        return path.stat().st_size
    with open_bytes(path) as file:
        content = file.read(MAX_BYTES + 1)
    sizes = [len(content)]
    if sizes[0] <= MAX_BYTES and content.startswith(b"PK\x03\x04"):
        sizes.append(sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()))
    if sizes[0] <= MAX_BYTES and content.startswith(b"PAR1\x15"):
        about = parquet.read_metadata(io.BytesIO(content))
        groups = map(about.row_group, range(about.num_row_groups))
        sizes += [sum(group.total_byte_size for group in groups), about.num_rows * about.num_columns]
    return max(sizes)
