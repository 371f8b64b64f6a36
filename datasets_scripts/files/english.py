"""Finding spaCy's small English model, which `pip install` cannot bring along."""

import os
import shutil
import zipfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from hopsense.core.errors import SourceError
from hopsense.core.places import cache_dir, cache_folder
from hopsense.core.writes import scratch
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.downloads import DownloadError, fetch


def find_english_model(download: bool = True) -> Path | None:
    """The folder of `en_core_web_sm`, for `spacy.load`, or None.

    Looks at `HOPSENSE_SPACY_MODEL`, the installed package and the cache, then tries a quick download, once a process.
    """
    if named := os.environ.get("HOPSENSE_SPACY_MODEL"):
        if found := _model_in(Path(named).expanduser()):
            return found
        raise FileNotFoundError(
            f"HOPSENSE_SPACY_MODEL is {named}, which holds no spaCy model (no config.cfg). Correct it or unset it."
        )
    package = find_spec("en_core_web_sm")
    if package and package.origin and (found := _model_in(Path(package.origin).parent)):
        return found
    cached = cache_dir() / "spacy" / "en_core_web_sm"
    if download and not cached.is_dir():
        _download(cached)
    return _model_in(cached)


@cache  # a failure is remembered, so that a machine with no network waits for it only once
def _download(folder: Path) -> None:
    with suppress(DownloadError):  # The caller says what is lost without the model.
        wheel = fetch(sources.ENGLISH_MODEL, retries=0, timeout=5)
        with FileLock(cache_folder("spacy") / ".lock"), scratch(folder.parent) as partial:
            try:
                shutil.unpack_archive(wheel, partial, "zip")  # This keeps every name inside the folder.
            except (shutil.ReadError, zipfile.BadZipFile) as error:
                raise SourceError(f"{wheel} is damaged ({error}). Delete it and get it again.") from None
            if not folder.is_dir():
                (partial / folder.name).rename(folder)


def _model_in(folder: Path) -> Path | None:
    """The model is the folder itself, or sits one or two levels down, as in its package."""
    for pattern in ("config.cfg", "en_core_web_*/config.cfg", "en_core_web_*/en_core_web_*/config.cfg"):
        if configs := sorted(folder.glob(pattern)):
            return configs[-1].parent
    return None
