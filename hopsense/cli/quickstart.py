"""`hopsense quickstart`: answers and small models from the model-written starter data in the package."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import answer_lines, decision_lines, path_lines
from hopsense.hub.checkpoints import quiet_libraries


def quickstart(
    out: Annotated[Path, typer.Option(help="The folder for the tables and checkpoints.")] = Path("hopsense-quickstart"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Train again if they are already there.")] = False,
) -> None:
    """Ask a small graph, then train two small models in a few minutes on a CPU, and show what each used."""
    quiet_libraries()
    _asking(out / "library")
    _generation(out / "grf", overwrite)
    _classification(out / "mhka", overwrite)
    print("\nTry your own question and statement, or see all three in a browser:")
    print(_ask_command(out / "library"))
    print(f"  hopsense generate {shlex.quote(str(out / 'grf'))} 'A fish can ride a bicycle.' --explain")
    print(f"  hopsense demo {shlex.join(str(out / name) for name in ('grf', 'mhka'))}")
    print("The starter data is model-written and tiny. To train on files of your own:")
    print("  hopsense train grf --train_file pairs.csv --graph facts.csv --output_dir runs/mine")


def _asking(folder: Path) -> None:
    from hopsense.starter.asking import ask_the_library

    print(f"Asking the tables in {folder}, with no training.", flush=True)
    for edit, result in ask_the_library(folder):
        if edit:
            print(f"\nNow change one fact: {edit}.")
        print(f"\n> {result['question']}", *answer_lines(result, most_facts=4), sep="\n")
    print(f"\nEdit those tables, or name a database of your own, and ask:\n{_ask_command(folder)}", flush=True)


def _ask_command(folder: Path) -> str:
    return f"  hopsense ask {shlex.quote(str(folder))} 'Which authors are from Ireland?'"


def _generation(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_generator

    print("\nTraining GRF on the starter statements.", flush=True)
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
