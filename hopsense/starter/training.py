"""The quickstart's two trainings. Each returns what its model makes of a few rows that it has not seen."""

from pathlib import Path
from typing import Any

from hopsense.core.places import cache_dir
from hopsense.core.records import read_record
from hopsense.datasets_scripts.files.tables import read_table, read_texts, table_columns
from hopsense.hub.checkpoints import load_pipeline
from hopsense.modeling.grf import ConceptGraph
from hopsense.starter import STARTER
from hopsense.train import grf, mhka

SHOWN = 5

Result = dict[str, Any]


def train_generator(folder: Path, overwrite: bool) -> list[tuple[str, Result]]:
    """Train GRF, and return statements with its explanations."""
    # It is written in ConceptNet's manner, so it is matched in the same way, but it is not ConceptNet's to credit.
    triples = (list(row.values.values()) for row in read_table(STARTER / "graph.tsv", ["head", "relation", "tail"]))
    graph = cache_dir() / "graphs" / "starter.safetensors"
    credit = "hopsense's model-written starter graph"
    ConceptGraph.from_triples(triples, kind="conceptnet", credit=credit, license="apache-2.0").save(graph)
    files = ["--train_file", STARTER / "statements.tsv", "--graph", graph, "--output_dir", folder]
    grf.main(["grf-quickstart", *map(str, files), "--overwrite", str(overwrite)])
    statements = [str(text) for text in read_texts(STARTER / "unseen.tsv", "source")][:SHOWN]
    return [(text, result) for text, (result,) in zip(statements, load_pipeline(folder)(statements), strict=True)]


def train_classifier(folder: Path, overwrite: bool) -> tuple[list[tuple[dict[str, str], Result]], float, int]:
    """Train MHKA, and return stories with its decisions, its accuracy on all the dev stories, and their number."""
    dev = STARTER / "stories_unseen.tsv"
    files = ["--train_file", STARTER / "stories.tsv", "--validation_file", dev]
    files += ["--rules", STARTER / "rules.tsv", "--output_dir", folder]
    mhka.main(["mhka-quickstart", *map(str, files), "--overwrite", str(overwrite)])
    classifier = load_pipeline(folder)
    stories = [row.values for row in read_table(dev, table_columns(dev))]
    shown = [(story, classifier({name: story[name] for name in classifier.input_fields})) for story in stories[:SHOWN]]
    return shown, read_record(folder)["scores"]["accuracy"], len(stories)
