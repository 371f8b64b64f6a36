"""`hopsense quickstart`: small models from the model-written starter data that ships with the package."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import decision_lines, path_lines
from hopsense.hub.checkpoints import quiet_libraries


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
    print("The starter data is model-written and tiny. To train on files of your own:")
    print("  hopsense train grf --train_file pairs.csv --graph facts.csv --output_dir runs/mine")


def _generation(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_generator

    print("Training GRF on the starter statements.", flush=True)
    shown = train_generator(folder, overwrite)
    print("\nWhy do these statements, which it has not seen, make no sense?")
    for statement, result in shown:
        print(f"\n> {statement}", result["generated_text"], *path_lines(result["paths"]), sep="\n")


def _classification(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_classifier

    print("\nTraining MHKA on the starter stories.", flush=True)
    shown, accuracy, stories = train_classifier(folder, overwrite)
    print("\nCan the last sentence still hold, if the second had been otherwise?")
    for story, result in shown:
        decision, *rules = decision_lines(result, top=2)
        print("\n> {s1} {s2} {s3}\n> Instead: {counterfactual}".format(**story))
        print(f"{decision}, and the starter's label is {story['label']}", *rules, sep="\n")
    print(f"\nIt gets {accuracy:.0f}% of {stories} dev stories right, where chance is 50%.")
