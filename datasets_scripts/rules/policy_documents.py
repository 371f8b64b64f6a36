"""Word, PDF and HTML documents as Markdown. Libraries in the `documents` extra do the reading."""

import io
import re
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.text import check_unpacked_size, open_bytes

SAVE_AS = "Save it as Word (.docx), PDF, HTML, Markdown or plain text, or as a table with a `rule` column."
_UNREADABLE = {
    rb"\A\{\\rtf": "an RTF document",
    rb"\A\xd0\xcf\x11\xe0": "an old or encrypted Word or Excel file",
    rb"(?s)\APK\x03\x04.*opendocument\.text": "an OpenDocument file",
    rb"\A(\x89PNG|\xff\xd8\xff|GIF8)": "a picture",
}


def document_text(path: str | Path, start: bytes) -> str | None:
    """The text of a document whose first bytes are `start`, or None if the file is plain text or a table."""
    for pattern, kind in _UNREADABLE.items():
        if re.search(pattern, start):
            raise SourceError(f"{path}: expected a policy, found {kind}. {SAVE_AS}")
    if re.match(rb"\s*%PDF", start):
        kind, read = "a PDF", _from_pdf
    elif start.startswith(b"PK\x03\x04") and re.search(rb"word/(document|_rels)", start):
        kind, read = "a Word file", _from_word
    elif {".html", ".htm"} & set(Path(path).suffixes) or re.match(
        rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)", start
    ):
        kind, read = "a web page", _from_html
    else:
        return None
    if not all(map(find_spec, ("mammoth", "markdownify", "pdfminer"))):
        raise SourceError(f'{path} is {kind}. To read it, run this in a clone of hopsense: pip install ".[documents]"')
    with open_bytes(path) as file:
        content = file.read()
    try:
        return read(content, path)
    except ValueError:
        raise
    except Exception as error:  # The libraries pass on whatever their zip, XML and stream readers raise.
        raise SourceError(f"{path} is {kind} that is damaged or locked ({error!r:.100}). Save it again.") from error


def _from_html(content: bytes | str, path: str | Path) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(content, "html.parser")
    for unseen in page.select("head, nav, script, style, template, [hidden], del, s, strike"):
        unseen.extract()
    options: dict[str, Any] = {"escape_asterisks": False, "escape_underscores": False, "table_infer_header": True}
    return MarkdownConverter(
        heading_style="atx", bullets="-", strip=["a", "img", "b", "i", "em"], **options
    ).convert_soup(page)


def _from_word(content: bytes, path: str | Path) -> str:
    import mammoth

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), len(content), path)
    no_pictures = mammoth.images.img_element(lambda _: {})
    page = mammoth.convert_to_html(io.BytesIO(content), style_map="p.Title => h1:fresh", convert_image=no_pictures)
    return _from_html(page.value, path)


def _from_pdf(content: bytes, path: str | Path) -> str:
    from pdfminer.high_level import extract_text
    from pdfminer.layout import LAParams

    # A wide margin between characters keeps a bullet or a number on the line of its item.
    pages = extract_text(io.BytesIO(content), laparams=LAParams(char_margin=10, boxes_flow=None)).split("\f")[:-1]
    if blank := [str(number) for number, page in enumerate(pages, 1) if not page.strip()]:
        if len(blank) == len(pages):
            raise SourceError(f"{path}: the PDF holds no text, so it may be a scan. Run it through OCR first.")
        notify(f"{path}: there is no text on page {', '.join(blank)}. Any rules in a scan there are left out.")
    text = "\n".join(re.sub(r"(?i)\n\s*(page )?\d+( of \d+)?$", "", page.strip()) for page in pages)
    return re.sub(r"(?<=[\w,]) *\n\s*\n(?=[a-z]+\b(?![.)]))", "\n", text)  # a sentence that was laid out as two boxes
