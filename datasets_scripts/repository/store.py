"""A Parquet data set repository, with one config a task, that `load_dataset` reads without this package."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq
from datasets import ClassLabel, Dataset, DatasetDict, Features, Value, concatenate_datasets, load_dataset
from datasets.exceptions import DatasetGenerationError
from filelock import FileLock
from huggingface_hub import DatasetCard, DatasetCardData, hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, HFValidationError, RepositoryNotFoundError

from hopsense.core.errors import SourceError, StoredFormatError
from hopsense.core.notices import notify
from hopsense.core.places import cache_folder, digest, file_sha256
from hopsense.core.templates import card_template
from hopsense.core.versions import read_versioned
from hopsense.core.writes import replacing, scratch, write_text
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.rows import DatasetSplit, normalise
from hopsense.datasets_scripts.repository.own_rows import read_own_rows
from hopsense.datasets_scripts.tasks.record import SPLITS, Kind, Task
from hopsense.datasets_scripts.tasks.registry import TASKS, task_names

MANIFEST = "hopsense.json"
FORMAT_VERSION = 1

_ROW_GROUP = 1000  # small groups let a stream start quickly


def check_output_folder(folder: Path) -> dict[str, Any]:
    """The configs already in a folder that we may write to: a new, an empty or an earlier repository of ours."""
    if (folder / MANIFEST).is_file():
        return _read_manifest(folder / MANIFEST)
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise FileExistsError(f"{folder} exists and is not a hopsense data set repository. Choose another --out.")
    return {}


def write_repository(folder: Path, tasks: Mapping[str, tuple[DatasetDict, Provenance]]) -> None:
    """Add or replace these configs, and keep the others.

    Data files are named by their content, so the old ones stay whole until the card, replaced last, names the new.
    """
    with FileLock(cache_folder("locks") / digest(str(folder.resolve()))):
        configs = check_output_folder(folder)
        card = folder / "README.md"
        if card.is_file() and not (configs and card.read_bytes() == _card(configs).encode()):
            kept = shutil.copy(card, folder / f"README.{file_sha256(card)[:8]}.md")
            notify(f"{card} is written again. The one that was there, with any edits of yours, is kept as {kept}.")
        _write_manifest(folder, configs)  # This marks the folder as ours, should the run be killed.
        for name, (splits, provenance) in tasks.items():
            files = {split: _write_parquet(rows, folder, f"{name}/{split}") for split, rows in splits.items()}
            columns = next(iter(splits.values())).column_names
            configs[name] = {"data_files": files, "columns": columns, "provenance": asdict(provenance)}
        with replacing(card) as written:
            written.write_bytes(_card(configs).encode())
            _write_manifest(folder, configs)
        named = {folder / path for config in configs.values() for path in config["data_files"].values()}
        for name, split in product(tasks, SPLITS):
            for path in set(folder.glob(f"{name}/{split}-{'[0-9a-f]' * 16}.parquet")) - named:
                path.unlink()


def _write_parquet(rows: Dataset, folder: Path, stem: str) -> str:
    with scratch(folder) as hidden:
        written = hidden / "rows.parquet"
        pq.write_table(rows.with_format("arrow")[:], written, _ROW_GROUP, compression="zstd")
        name = f"{stem}-{file_sha256(written)[:16]}.parquet"
        (folder / name).parent.mkdir(exist_ok=True)
        written.replace(folder / name)
    return name


def _write_manifest(folder: Path, configs: dict[str, Any]) -> None:
    write_text(folder / MANIFEST, json.dumps({"format_version": FORMAT_VERSION, "configs": configs}, indent=2) + "\n")


def _card(configs: dict[str, Any]) -> str:
    """The README, which lists the configs for `load_dataset`, and then gives credits, licences and sizes."""
    entries = []
    for name, config in configs.items():
        # `datasets` keys its cache on a config's fields and not on the files' bytes, so one field hashes the content.
        content = hashlib.sha256(json.dumps(config["data_files"]).encode()).hexdigest()[:16]
        files = [{"split": split, "path": path} for split, path in config["data_files"].items()]
        description = f"{TASKS[name].title}, content {content}"
        entries.append({"config_name": name, "description": description, "data_files": files})
    metadata = DatasetCardData(
        language=["en"],
        license="other",
        license_name="see-each-config",
        tags=["commonsense", "hopsense"],
        configs=entries,
    )
    template = card_template(__file__, "card.md.jinja")
    return str(DatasetCard.from_template(metadata, **template, built=configs, tasks=TASKS, splits=SPLITS))


def _read_manifest(path: Path) -> dict[str, Any]:
    configs = read_versioned(path, FORMAT_VERSION).get("configs")
    if not isinstance(configs, dict):
        raise StoredFormatError(f"{path} is damaged. Build the repository again, in a new folder.")
    return configs


def load_repository(
    repository: str | Path, config: str | None, kind: Kind, source_column: str = "source", target_column: str = "target"
) -> tuple[DatasetDict, Provenance]:
    """Load a config from a folder or the Hub. One that we did not build is read as a user's files are."""
    config, provenance = _choose_config(repository, config, kind)
    with _open_dataset(repository, config, ours=provenance.task is not None) as stored:
        origin, names = [str(Path(repository).resolve()), config], filter(stored.__contains__, SPLITS)
        given = {name: DatasetSplit(stored[name], f"{repository}, {name}", [*origin, name]) for name in names}
        if "train" not in given:
            raise SourceError(f"{repository}: expected a train split. Found {', '.join(stored)}.")
        if provenance.task:
            splits = DatasetDict({name: _read_ours(split, TASKS[provenance.task]) for name, split in given.items()})
        else:
            splits = read_own_rows(given, kind, source_column, target_column, test_may_be_hidden=True)
    provenance.rows = dict(splits.num_rows)
    return splits, provenance


def _read_ours(split: DatasetSplit, task: Task) -> Dataset:
    """The attached knowledge is most of the bytes, so its columns are joined on again without being read."""
    rows = normalise(split.read(["id", *task.layout.cells]), task.layout)
    attached = [name for name in split.columns() if name not in rows.column_names]
    return concatenate_datasets([rows, split.rows.select_columns(attached)], axis=1) if attached else rows


def _choose_config(repository: str | Path, config: str | None, kind: Kind) -> tuple[str | None, Provenance]:
    """The config to load from a folder or the Hub, and its provenance, which names a task only if we built it."""
    if (manifest := _find_manifest(repository)) is None:
        return config, Provenance(notes=[f"Read from the data set {Path(repository).name}, not built by hopsense."])
    configs = _read_manifest(manifest)
    fitting = [name for name in configs if name in task_names(kind)]
    config = fitting[0] if config is None and len(fitting) == 1 else config
    if config not in fitting:
        raise SourceError(
            f"{repository}: expected --task to name one of its {kind} configs ({', '.join(fitting) or 'none'}), "
            f"got {config!r}."
        )
    provenance = Provenance(**configs[config]["provenance"])
    provenance.announce()
    return config, provenance


@contextmanager
def _open_dataset(repository: str | Path, config: str | None, ours: bool) -> Iterator[DatasetDict]:
    """Another's folder is read past the cache of `datasets`, which may hold its rows from before a rewrite."""
    with scratch() as folder:
        cache = str(folder) if not ours and Path(repository).is_dir() else None
        load = partial(load_dataset, str(repository), config, cache_dir=cache)
        try:
            splits = load()
            first = next(iter(splits.values()))
            if first.info.builder_name == "csv":  # pandas has made numbers of 007 and 1.10, and a blank of NA.
                types = {k: v if isinstance(v, ClassLabel) else Value("string") for k, v in first.features.items()}
                splits = load(features=Features(types), na_filter=False)
        except DatasetGenerationError as error:
            raise SourceError(
                f"{repository}: `datasets` cannot read it ({str(error.__cause__ or error).strip():.200}). "
                "Give its files as --train_file and --validation_file."
            ) from error
        yield splits


def _find_manifest(repository: str | Path) -> Path | None:
    path = Path(repository)
    if path.is_dir():
        return path / MANIFEST if (path / MANIFEST).is_file() else None
    if path.is_file():
        raise NotADirectoryError(f"{repository} is a file, not a data set repository. Give it as --train_file.")
    try:
        return Path(hf_hub_download(str(repository), MANIFEST, repo_type="dataset"))
    except EntryNotFoundError:
        return None
    except (HFValidationError, RepositoryNotFoundError):
        raise FileNotFoundError(
            f"{repository} is neither a folder nor a data set that you can read on the Hub."
        ) from None
