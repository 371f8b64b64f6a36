"""The quickstart's trainings of GRF and of MHKA on stories, each with its results on rows that training left out."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hopsense.core.places import cache_dir
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.core.writes import replacing
from hopsense.datasets_scripts.files.tables import read_table, table_columns
from hopsense.datasets_scripts.graphs.conceptnet import GROUPS, fold
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.graph.stop_words import STOP_WORDS
from hopsense.modeling.grf import ConceptGraph
from hopsense.starter import STARTER
from hopsense.train import grf, mhka


class Outcome(NamedTuple):
    row: dict[str, Any]
    result: dict[str, Any]
    is_right: bool


def train_generator(folder: Path, overwrite: bool) -> list[Outcome]:
    """Train GRF, and give it every held-out statement, in the file's order."""
    triples = [(row["head"], row["relation"], row["tail"]) for row in read_rows(STARTER / "graph.tsv")]
    # Folded as `--graph` folds a file in its place. It is in ConceptNet's manner, but not ConceptNet's to credit.
    graph = ConceptGraph.from_triples(
        fold(triples, STOP_WORDS),
        relations=list(GROUPS),
        kind="conceptnet",
        credit="hopsense's model-written starter graph",
        license="apache-2.0",
    )
    graph.save(built := cache_dir() / "graphs" / "starter.safetensors")
    held_out = STARTER / "unseen.tsv"
    _train(grf.main, "grf-quickstart", "statements.tsv", folder, overwrite, validation_file=held_out, graph=built)
    rows = read_rows(held_out)
    results = load_pipeline(folder)([row["source"] for row in rows])
    return [
        Outcome(row, result, states_the_fact(result["generated_text"], row, triples))
        for row, (result,) in zip(rows, results, strict=True)
    ]


def states_the_fact(text: str, row: dict[str, str], triples: list[tuple[str, str, str]]) -> bool:
    """Whether the text joins the two concepts that the reference does: one of the statement's, and one new to it."""
    written, source, target = (set(re.findall("[a-z]+", each.lower())) for each in (text, row["source"], row["target"]))
    return any(head in source & target & written and tail in (target - source) & written for head, _, tail in triples)


def train_classifier(folder: Path, overwrite: bool) -> list[Outcome]:
    """Train MHKA, and give it every held-out story, in the file's order."""
    held_out, rules = STARTER / "stories_unseen.tsv", STARTER / "rules.tsv"
    _train(mhka.main, "mhka-quickstart", "stories.tsv", folder, overwrite, validation_file=held_out, rules=rules)
    classifier, rows = load_pipeline(folder), read_rows(held_out)
    results = classifier([{name: row[name] for name in classifier.input_fields} for row in rows])
    return [Outcome(row, result, result["label"] == row["label"]) for row, result in zip(rows, results, strict=True)]


def _train(
    main: Callable[[list[str]], None], recipe: str, rows: str, folder: Path, overwrite: bool, **files: Path
) -> None:
    """A model that an earlier release's quickstart finished is kept, though its recipe is another."""
    if overwrite or not (folder / RECORD_FILE).is_file() or rows not in read_record(folder)["data"]["files"]:
        flags = {"train_file": STARTER / rows, **files, "output_dir": folder, "overwrite": overwrite}
        main([recipe, *(f"--{name}={value}" for name, value in flags.items())])


def read_rows(path: Path) -> list[dict[str, Any]]:
    return [row.values for row in read_table(path, table_columns(path))]


def copy_sample(name: str, folder: Path) -> Path:
    """One of the starter's files, for the user to edit. A copy that is there already stays."""
    if not (folder / name).exists():
        with replacing(folder / name) as partial:
            shutil.copyfile(STARTER / name, partial)
    return folder / name
