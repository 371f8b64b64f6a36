"""Getting a publisher's file: from `HOPSENSE_DATA` if it is there, else from the cache, else by a checked download."""

import gzip
import hashlib
import os
import shutil
import tarfile
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock

from hopsense.core.places import cache_dir, cache_folder, data_dir, digest, is_offline, stamp
from hopsense.core.writes import follow_umask, replacing

MAX_UNPACKED_BYTES = 8 << 30


@dataclass(frozen=True)
class Source:
    """One file of a publisher's.

    `name` is its path under `HOPSENSE_DATA`, where it may also be gzipped. `sha256` is that of the download. Where the
    download is an archive, `archive` is the name to save it by, and `member` the file's own name inside it.
    """

    name: str
    url: str
    license: str
    sha256: str | None = None
    archive: str | None = None
    member: str | None = None
    mirrors: tuple[str, ...] = ()  # addresses of the same bytes, which are tried in turn after `url`


class DownloadError(OSError):
    """A publisher's file is not on disk and could not be downloaded."""


def find_local(name: str) -> Path | None:
    """The file of this name under `HOPSENSE_DATA`, gzipped or not."""
    folder = data_dir()
    plain = name.removesuffix(".gz")
    paths = (folder / plain, folder / f"{plain}.gz") if folder else ()
    return next((path for path in paths if path.is_file()), None)


def fetch(source: Source, *, retries: int = 2, timeout: float = 30) -> Path:
    """The path of a source's file, which may be gzipped. Raises `DownloadError`, which says what to put where."""
    folder = PurePosixPath(source.name).parent
    for name in filter(None, (source.name, source.member and f"{folder}/{source.member}")):
        if path := find_local(name):
            return path
    path = find_local(f"{folder}/{source.archive}") if source.archive else None
    path = path or _download(source, retries, timeout)
    return _unpack(path, source.member) if source.member else path


def _download(source: Source, retries: int, timeout: float) -> Path:
    name = PurePosixPath(source.name)
    name = name.with_name(source.archive or name.name)
    key = hashlib.sha256(f"{source.url} {source.sha256}".encode()).hexdigest()[:16]
    if (path := cache_dir() / "downloads" / key / name.name).is_file():
        return path
    causes = ["downloads are off (HOPSENSE_OFFLINE or HF_HUB_OFFLINE is set)"] if is_offline() else []
    for url in () if causes else (source.url, *source.mirrors):
        if not (cause := _try_address(url, source.sha256, path, retries, timeout)):
            return path
        causes.append(f"at {urlsplit(url).netloc}, {cause}" if source.mirrors else cause)
    place = folder / name if (folder := data_dir()) else f"DIR/{name}, then set HOPSENSE_DATA=DIR"
    remedy = f"Download {source.url} and save it as {place}"
    raise DownloadError(f"could not get {source.name}: {'; '.join(causes)}. {remedy}.")


def _try_address(url: str, sha256: str | None, path: Path, retries: int, timeout: float) -> str | None:
    """Download to `path`, or say why that failed."""
    import pooch
    import requests

    def download_and_check(url: str, partial: str, _: object) -> None:
        pooch.HTTPDownloader(progressbar=True, chunk_size=1 << 16, timeout=timeout)(url, partial, None)
        _check_content(Path(partial), path.name)

    cache_folder("downloads")
    path.parent.mkdir(exist_ok=True)
    store = pooch.Pooch(path.parent, "", {path.name: sha256}, urls={path.name: url}, retry_if_failed=retries)
    with FileLock(path.with_name(".lock")):
        try:
            store.fetch(path.name, downloader=download_and_check)
        except requests.HTTPError as error:
            return str(error).partition(" for url")[0]
        except requests.exceptions.ChunkedEncodingError:
            return "the reply was cut short"
        except requests.RequestException as error:
            return f"the server could not be reached ({type(error).__name__})"
        except ValueError as error:
            return str(error).partition(". Deleted")[0].replace("SHA256 hash", "the checksum")
        follow_umask(path)
    return None


def _check_content(path: Path, name: str) -> None:
    """Most publishers give no checksum, so look at what arrived before it enters the cache."""
    with path.open("rb") as file:
        start = file.read(512).lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    if not start:
        raise ValueError("the reply was empty")
    if start.startswith((b"<!doctype", b"<html", b"<head", b"<?xml")):
        raise ValueError("the reply was a web page instead of the data")
    if name.endswith((".zip", ".whl")) and not zipfile.is_zipfile(path):
        raise ValueError("the reply was cut short or is not a zip file")
    if name.endswith((".gz", ".tgz")):
        try:
            with gzip.open(path) as unzipped:
                unzipped.seek(0, os.SEEK_END)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise ValueError("the reply was cut short or is not a gzip file") from None


def _unpack(archive: Path, member: str) -> Path:
    """Copy one file out of an archive, to a path of our choosing: no name or link in the archive decides where.

    Pooch's unpackers write in place, so a kill leaves half a file, and before Python 3.12 they follow a tar's links.
    """
    path = cache_folder("unpacked") / digest([str(archive.resolve()), stamp([archive])]) / member
    if not path.is_file():
        try:
            _copy_member(archive, member, path)
        except (zipfile.BadZipFile, tarfile.TarError, EOFError, zlib.error) as error:
            raise DownloadError(f"{archive} is damaged ({error!s:.80}). Delete it and get it again.") from None
    return path


def _copy_member(archive: Path, member: str, path: Path) -> None:
    packed: Any
    with zipfile.ZipFile(archive) if zipfile.is_zipfile(archive) else tarfile.open(archive) as packed:
        if isinstance(packed, zipfile.ZipFile):
            sizes = {info.filename: info.file_size for info in packed.infolist()}
        else:
            sizes = {info.name: info.size for info in packed if info.isfile()}
        found = [name for name in sizes if PurePosixPath(name).name == member]
        if len(found) != 1:
            raise DownloadError(f"{archive}: expected one file named {member}, found {len(found)}. Get it again.")
        if sizes[found[0]] > MAX_UNPACKED_BYTES:
            raise DownloadError(f"{archive}: {member} is larger than the limit of {MAX_UNPACKED_BYTES:,} bytes.")
        extract = packed.open if isinstance(packed, zipfile.ZipFile) else packed.extractfile
        with replacing(path) as partial, partial.open("wb") as out:
            shutil.copyfileobj(extract(found[0]), out)
