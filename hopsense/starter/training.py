"""The quickstart's trainings: GRF on statements, MHKA on stories, and a policy model for rules that it has not seen."""

import io
import json
import logging
import re
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any

import datasets

from hopsense.core.places import cache_folder
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.writes import write_text
from hopsense.datasets_scripts.files.tables import read_table, table_columns
from hopsense.datasets_scripts.graphs.conceptnet import GROUPS, fold
from hopsense.modeling.graph.stop_words import STOP_WORDS
from hopsense.modeling.grf import ConceptGraph
from hopsense.starter import STARTER
from hopsense.starter.policy_rows import policy_rows
from hopsense.train import grf, mhka
from hopsense.train.settings.flags import as_flags

POLICY_ROWS = {"train": 3200, "validation": 120}
_QUIET = {"hopsense": logging.WARNING} | dict.fromkeys(("transformers", "huggingface_hub", "datasets"), logging.ERROR)

Row = dict[str, Any]


def train_generator(folder: Path, overwrite: bool) -> list[Row]:
    """Train GRF, and return the held-out statements."""
    # It is folded as `--graph` folds a file in its place. It is in ConceptNet's manner, but not ConceptNet's to credit.
    credit = {"credit": "hopsense's model-written starter graph", "license": "apache-2.0"}
    graph = ConceptGraph.from_triples(fold(triples(), STOP_WORDS), relations=list(GROUPS), kind="conceptnet", **credit)
    graph.save(built := cache_folder("starter") / "graph.safetensors")
    files = {"train_file": STARTER / "statements.tsv", "validation_file": STARTER / "unseen.tsv", "graph": built}
    _train("GRF on the starter statements", grf.main, "grf-quickstart", folder, overwrite, files)
    return read_rows(files["validation_file"])


def states_the_fact(text: str, row: Row, triples: list[tuple[str, str, str]]) -> bool:
    """Whether the text joins the two concepts that the reference does: one of the statement's, and one new to it."""
    written, source, target = (set(re.findall("[a-z]+", each.lower())) for each in (text, row["source"], row["target"]))
    return any(head in source & target & written and tail in (target - source) & written for head, _, tail in triples)


def train_classifier(folder: Path, overwrite: bool) -> list[Row]:
    """Train MHKA, and return the held-out stories."""
    files = {"train_file": STARTER / "stories.tsv", "validation_file": STARTER / "stories_unseen.tsv"}
    files["rules"] = STARTER / "rules.tsv"
    _train("MHKA on the starter stories", mhka.main, "mhka-quickstart", folder, overwrite, files)
    return read_rows(files["validation_file"])


def train_policy(folder: Path, overwrite: bool) -> Row:
    """Train by the recipe that has the folder's name, and return the record, which is scored on held-out fields."""
    files = {}
    for split, count in POLICY_ROWS.items():
        files[f"{split}_file"] = path = cache_folder("starter") / f"policy-{split}.jsonl"
        rows = policy_rows(count, held_out=split == "validation")
        write_text(path, "".join(f"{json.dumps(row)}\n" for row in rows), private=True)
    _train("a policy model on the starter rules", mhka.main, f"mhka-{folder.name}", folder, overwrite, files)
    return read_record(folder)


def _train(
    what: str, main: Callable[[list[str]], None], recipe: str, folder: Path, overwrite: bool, files: dict[str, Path]
) -> None:
    """Train with only the progress bars and our own warnings in sight. A finished model of these rows is kept."""
    is_finished = (folder / RECORD_FILE).is_file() and files["train_file"].name in read_record(folder)["data"]["files"]
    if is_finished and not overwrite:
        print(f"\nKeeping {folder}; --overwrite trains it again.", flush=True)
        return
    print(f"\nTraining {what}.", flush=True)
    with redirect_stdout(io.StringIO()), ExitStack() as undo:  # `Trainer` prints its losses, which run.json keeps.
        if datasets.is_progress_bar_enabled():
            undo.callback(datasets.enable_progress_bars)
        datasets.disable_progress_bars()
        for name, level in _QUIET.items():
            undo.callback(logging.getLogger(name).setLevel, logging.getLogger(name).level)
            logging.getLogger(name).setLevel(level)
        main([recipe, *as_flags(files | {"output_dir": folder, "overwrite": overwrite})])


def triples() -> list[tuple[str, str, str]]:
    return [(row["head"], row["relation"], row["tail"]) for row in read_rows(STARTER / "graph.tsv")]


def read_rows(path: Path) -> list[Row]:
    return [row.values for row in read_table(path, table_columns(path))]
