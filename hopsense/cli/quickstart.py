"""`hopsense quickstart`: small models from the model-written starter data that ships with the package."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import decision_lines, path_lines
from hopsense.hub.checkpoints import load_pipeline, quiet_libraries

STARTER = Path(__file__).parent.parent / "starter"
_SHOWN = 5


def quickstart(
    out: Annotated[Path, typer.Option(help="The folder for the checkpoints.")] = Path("hopsense-quickstart"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Train again if they are already there.")] = False,
) -> None:
    """Train small models in a few minutes on a CPU, and show the knowledge that they use."""
    quiet_libraries()
    _generation(out / "grf", overwrite)
    _classification(out / "mhka", overwrite)
    print("\nTry your own statement:")
    print(f"  hopsense generate {shlex.quote(str(out / 'grf'))} 'A fish can ride a bicycle.' --explain")
    print("The starter data is model-written and tiny. To train on the real task, with ConceptNet:")
    print("  hopsense train grf --task eg --graph conceptnet --output_dir runs/eg")


def _generation(folder: Path, overwrite: bool) -> None:
    from hopsense.core.places import cache_dir
    from hopsense.datasets_scripts.files.tables import read_table, read_texts
    from hopsense.modeling.grf import ConceptGraph
    from hopsense.train import grf

    print("Training GRF on the starter statements.", flush=True)
    # It is written in ConceptNet's manner, so it is matched in the same way, but it is not ConceptNet's to credit.
    triples = (list(row.values.values()) for row in read_table(STARTER / "graph.tsv", ["head", "relation", "tail"]))
    graph = cache_dir() / "graphs" / "starter.safetensors"
    credit = "hopsense's model-written starter graph"
    ConceptGraph.from_triples(triples, kind="conceptnet", credit=credit, license="apache-2.0").save(graph)
    files = ["--train_file", STARTER / "statements.tsv", "--graph", graph, "--output_dir", folder]
    grf.main(["grf-quickstart", *map(str, files), "--overwrite", str(overwrite)])
    statements = list(read_texts(STARTER / "unseen.tsv", "source"))[:_SHOWN]
    print("\nWhy do these statements, which it has not seen, make no sense?")
    for statement, (result,) in zip(statements, load_pipeline(folder)(statements), strict=True):
        print(f"\n> {statement}", result["generated_text"], *path_lines(result["paths"]), sep="\n")


def _classification(folder: Path, overwrite: bool) -> None:
    from hopsense.core.records import read_record
    from hopsense.datasets_scripts.files.features import CIP_COLUMNS
    from hopsense.datasets_scripts.files.tables import read_table
    from hopsense.train import mhka

    print("\nTraining MHKA on the starter stories.", flush=True)
    files = ["--train_file", STARTER / "stories.tsv", "--validation_file", STARTER / "stories_unseen.tsv"]
    files += ["--rules", STARTER / "rules.tsv", "--output_dir", folder]
    mhka.main(["mhka-quickstart", *map(str, files), "--overwrite", str(overwrite)])
    classifier = load_pipeline(folder)
    stories = [row.values for row in read_table(STARTER / "stories_unseen.tsv", [*CIP_COLUMNS, "label"])]
    print("\nCan the last sentence still hold, if the second had been otherwise?")
    for story in stories[:_SHOWN]:
        decision, *rules = decision_lines(classifier({name: story[name] for name in classifier.input_fields}), top=2)
        print("\n> {s1} {s2} {s3}\n> Instead: {counterfactual}".format(**story))
        print(f"{decision}, and the starter's label is {story['label']}", *rules, sep="\n")
    accuracy = read_record(folder)["scores"]["accuracy"]
    print(f"\nIt gets {accuracy:.0f}% of {len(stories)} dev stories right, where chance is 50%.")
