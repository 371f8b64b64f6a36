"""A Parquet data set repository, with one config a task, that `load_dataset` reads without this package."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq
from datasets import Dataset, DatasetDict, load_dataset
from filelock import FileLock

from hopsense.core.places import cache_dir, file_sha256
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.user_files import LAYOUTS
from hopsense.datasets_scripts.repository.card import render_card
from hopsense.datasets_scripts.tasks.record import Kind
from hopsense.datasets_scripts.tasks.registry import TASKS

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
    lock = cache_dir() / "locks" / hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        configs = check_output_folder(folder)
        _write_manifest(folder, configs)  # marks the folder as ours, should this run be killed
        for name, (splits, provenance) in tasks.items():
            files = {split: _write_parquet(rows, folder, f"{name}/{split}") for split, rows in splits.items()}
            columns = next(iter(splits.values())).column_names
            configs[name] = {"data_files": files, "columns": columns, "provenance": asdict(provenance)}
        with replacing(folder / "README.md") as partial:
            partial.write_text(render_card(configs), encoding="utf-8")
            _write_manifest(folder, configs)
        for name in tasks:
            for split, current in configs[name]["data_files"].items():
                for path in folder.glob(f"{name}/{split}-{'[0-9a-f]' * 16}.parquet"):
                    if path != folder / current:
                        path.unlink()


def _write_parquet(rows: Dataset, folder: Path, stem: str) -> str:
    with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as scratch:
        partial = Path(scratch) / "rows.parquet"
        with pq.ParquetWriter(partial, rows.features.arrow_schema, compression="zstd") as writer:
            for batch in rows.with_format("arrow").iter(_ROW_GROUP):
                writer.write_table(batch)
        name = f"{stem}-{file_sha256(partial)[:16]}.parquet"
        (folder / name).parent.mkdir(exist_ok=True)
        partial.replace(folder / name)
    return name


def _write_manifest(folder: Path, configs: dict[str, Any]) -> None:
    with replacing(folder / MANIFEST) as partial:
        partial.write_text(json.dumps({"format_version": FORMAT_VERSION, "configs": configs}, indent=2) + "\n")


def _read_manifest(path: Path) -> dict[str, Any]:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format_version"] <= FORMAT_VERSION:
            return dict(manifest["configs"])
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is damaged. Build the repository again, in a new folder.") from None
    raise ValueError(
        f"{path} has format version {manifest['format_version']}, and this hopsense reads up to {FORMAT_VERSION}. "
        "Upgrade hopsense."
    )


def load_repository(repository: str | Path, config: str | None, kind: Kind) -> tuple[DatasetDict, Provenance]:
    """Load a config from a folder or the Hub. One that we did not build serves too, if it has the right columns."""
    manifest = _find_manifest(repository)
    if manifest is None:
        provenance = Provenance(notes=[f"Read from the data set {Path(repository).name}, not built by hopsense."])
    else:
        configs = _read_manifest(manifest)
        fitting = [name for name in configs if name in TASKS and TASKS[name].kind == kind]
        config = fitting[0] if config is None and len(fitting) == 1 else config
        if config not in fitting:
            raise ValueError(
                f"{repository}: expected --task to name one of its {kind} configs ({', '.join(fitting) or 'none'}), "
                f"got {config!r}."
            )
        provenance = Provenance(**configs[config]["provenance"])
        provenance.announce()
    splits = load_dataset(str(repository), config)
    layouts = [("source", "references")] if kind == "generation" else [(*texts, "label") for texts in LAYOUTS]
    columns = splits["train"].column_names if "train" in splits else []
    if not any(set(layout) <= set(columns) for layout in layouts):
        raise ValueError(
            f"{repository}: expected a train split with the columns {'; or '.join(map(', '.join, layouts))}. "
            f"Found {', '.join(columns) or 'no train split'}."
        )
    provenance.rows = dict(splits.num_rows)
    return splits, provenance


def _find_manifest(repository: str | Path) -> Path | None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, HFValidationError, RepositoryNotFoundError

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
