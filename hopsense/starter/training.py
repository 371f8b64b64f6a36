"""The quickstart's trainings of GRF and of MHKA on stories, each with its results on rows that training left out."""

import io
import logging
import re
import shutil
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import datasets

from hopsense.core.places import cache_folder
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.tables import read_table, table_columns
from hopsense.datasets_scripts.graphs.conceptnet import GROUPS, fold
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.graph.stop_words import STOP_WORDS
from hopsense.modeling.grf import ConceptGraph
from hopsense.starter import STARTER
from hopsense.train import grf, mhka
from hopsense.train.settings.flags import as_flags

_QUIET = {"hopsense": logging.WARNING} | dict.fromkeys(("transformers", "huggingface_hub", "datasets"), logging.ERROR)


class Outcome(NamedTuple):
    row: dict[str, Any]
    result: dict[str, Any]
    is_right: bool


def classified(row: dict[str, Any], result: dict[str, Any]) -> Outcome:
    return Outcome(row, result, result["label"] == row["label"])


def train_generator(folder: Path, overwrite: bool) -> list[Outcome]:
    """Train GRF, and give it every held-out statement, in the file's order."""
    triples = [(row["head"], row["relation"], row["tail"]) for row in read_rows(STARTER / "graph.tsv")]
    # It is folded as `--graph` folds a file in its place. It is in ConceptNet's manner, but not ConceptNet's to credit.
    credit = {"credit": "hopsense's model-written starter graph", "license": "apache-2.0"}
    graph = ConceptGraph.from_triples(fold(triples, STOP_WORDS), relations=list(GROUPS), kind="conceptnet", **credit)
    graph.save(built := cache_folder("starter") / "graph.safetensors")
    files = {"train_file": STARTER / "statements.tsv", "validation_file": STARTER / "unseen.tsv", "graph": built}
    train_quietly(grf.main, "grf-quickstart", folder, overwrite, **files)
    rows = read_rows(files["validation_file"])
    results = zip(rows, load_pipeline(folder)([row["source"] for row in rows]), strict=True)
    return [Outcome(row, result, states_the_fact(result["generated_text"], row, triples)) for row, (result,) in results]


def states_the_fact(text: str, row: dict[str, str], triples: list[tuple[str, str, str]]) -> bool:
    """Whether the text joins the two concepts that the reference does: one of the statement's, and one new to it."""
    written, source, target = (set(re.findall("[a-z]+", each.lower())) for each in (text, row["source"], row["target"]))
    return any(head in source & target & written and tail in (target - source) & written for head, _, tail in triples)


def train_classifier(folder: Path, overwrite: bool) -> list[Outcome]:
    """Train MHKA, and give it every held-out story, in the file's order."""
    files = {"train_file": STARTER / "stories.tsv", "validation_file": STARTER / "stories_unseen.tsv"}
    train_quietly(mhka.main, "mhka-quickstart", folder, overwrite, **files, rules=STARTER / "rules.tsv")
    classifier, rows = load_pipeline(folder), read_rows(files["validation_file"])
    return list(
        map(classified, rows, classifier([{name: row[name] for name in classifier.input_fields} for row in rows]))
    )


def train_quietly(main: Callable[[list[str]], None], recipe: str, folder: Path, overwrite: bool, **files: Path) -> None:
    """Train with only the progress bars and our own warnings in sight. A finished model of these rows is kept."""
    is_finished = (folder / RECORD_FILE).is_file() and files["train_file"].name in read_record(folder)["data"]["files"]
    if is_finished and not overwrite:
        return
    with redirect_stdout(io.StringIO()), ExitStack() as undo:  # `Trainer` prints its losses, which run.json keeps.
        if datasets.is_progress_bar_enabled():
            undo.callback(datasets.enable_progress_bars)
        datasets.disable_progress_bars()
        for name, level in _QUIET.items():
            undo.callback(logging.getLogger(name).setLevel, logging.getLogger(name).level)
            logging.getLogger(name).setLevel(level)
        main([recipe, *as_flags(files | {"output_dir": folder, "overwrite": overwrite})])


def read_rows(path: Path) -> list[dict[str, Any]]:
    return [row.values for row in read_table(path, table_columns(path))]


def copy_sample(name: str, folder: Path) -> Path:
    """One of the starter's files, for the user to edit. A copy that is there already stays."""
    if not (folder / name).exists():
        with replacing(folder / name) as partial:
            shutil.copyfile(STARTER / name, partial)
    return folder / name
