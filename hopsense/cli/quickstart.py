"""`hopsense quickstart`: answers and small models from the model-written starter data in the package."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from hopsense.cli.lines import answer_lines, path_lines, verdict_lines
from hopsense.core.records import RECORD_FILE, read_record
from hopsense.hub.checkpoints import quiet_libraries

SHOWN = 5  # held-out rows, from the top of their file and whatever their results


def quickstart(
    out: Annotated[Path, typer.Option(help="The folder for the tables and checkpoints.")] = Path("hopsense-quickstart"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Train again if they are already there.")] = False,
    large: Annotated[
        bool,
        typer.Option("--large", help="Train a larger policy model, as policy-large: about 10 minutes more."),
    ] = False,
) -> None:
    """Ask a small graph, then train three small models in a few minutes on a CPU, and show what each used."""
    quiet_libraries()
    _asking(out / "library")
    _generation(out / "grf", overwrite)
    _classification(out / "mhka", overwrite)
    _judging(judging := out / ("policy-large" if large else "policy"), overwrite, large)

    from hopsense.starter.training import copy_sample

    graph, cases, policy = (str(copy_sample(name, out)) for name in ("graph.tsv", "cases.csv", "policy.txt"))
    grf, mhka, judge = map(str, (out / "grf", out / "mhka", judging))
    print(f"\nEdit the files in {out}, and try your own question, statement and rules, here or in a browser:")
    print(_ask_command(out / "library"))
    for command in (
        ["generate", grf, "A fish can ride a bicycle.", "--graph", graph, "--explain"],
        ["classify", judge, "--input", cases, "--rules", policy, "--explain"],
        ["demo", grf, mhka, judge],
    ):
        print(f"  hopsense {shlex.join(command)}")
    print("The starter data is model-written and tiny. To train on files of your own:")
    print("  hopsense train grf --train_file pairs.csv --graph facts.csv --output_dir runs/mine")


def _asking(folder: Path) -> None:
    from hopsense.starter.asking import ask_the_library

    print(f"Asking the tables in {folder}, with no training.", flush=True)
    for edit, result in ask_the_library(folder):
        if edit:
            print(f"\nNow change one fact: {edit}.")
        print(f"\n> {result['question']}", *answer_lines(dict(result), most_facts=4), sep="\n")
    print(f"\nEdit those tables, or name a database of your own, and ask:\n{_ask_command(folder)}", flush=True)


def _ask_command(folder: Path) -> str:
    return f"  hopsense ask {shlex.quote(str(folder))} 'Which authors are from Ireland?'"


def _announce(folder: Path, overwrite: bool, training: str) -> None:
    is_kept = (folder / RECORD_FILE).is_file() and not overwrite
    print(f"\nKeeping {folder}; --overwrite trains it again." if is_kept else f"\nTraining {training}.", flush=True)


def _generation(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_generator

    _announce(folder, overwrite, "GRF on the starter statements")
    outcomes = train_generator(folder, overwrite)
    right = sum(outcome.is_right for outcome in outcomes)
    print(f"It gives the right fact for {right} of {len(outcomes)} held-out statements.")
    print(f"The first {SHOWN}: why do they make no sense?")
    for row, result, is_right in outcomes[:SHOWN]:
        lines = [result["generated_text"], *path_lines(result["paths"])]
        print(f"\n> {row['source']}", *lines, *_correction(is_right, row["target"]), sep="\n")


def _classification(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_classifier

    _announce(folder, overwrite, "MHKA on the starter stories")
    outcomes = train_classifier(folder, overwrite)
    right = sum(outcome.is_right for outcome in outcomes)
    print(f"It gets {right} of {len(outcomes)} held-out stories right, where chance is half.")
    print(f"The first {SHOWN}: can the last sentence still hold, if the second had been otherwise?")
    for row, result, is_right in outcomes[:SHOWN]:
        print("\n> {s1} {s2} {s3}\n> Instead: {counterfactual}".format(**row))
        print(*verdict_lines(result, top=2), *_correction(is_right, row["label"]), sep="\n")


def _judging(folder: Path, overwrite: bool, is_large: bool) -> None:
    from hopsense.starter.policy import EDIT, judge_the_sample, train_policy

    _announce(folder, overwrite, "a policy model on the starter rules")
    train_policy(folder, overwrite, is_large)
    record, (outcomes, edited) = read_record(folder), judge_the_sample(folder)
    accuracy, count = record["scores"]["accuracy"], record["data"]["rows_used"]["validation"]
    print(f"It gets {accuracy:.0f}% of {count} cases right, from fields that training leaves out.")
    print("Every sample case, under a community garden's policy that it has not seen:")
    for row, result, is_right in outcomes:
        print(*verdict_lines(result, 1, row["case"]), *_correction(is_right, row["label"]), sep="\n")
    print('\nNow change one rule, with no training: "{}" becomes "{}".'.format(*EDIT))
    row, result, is_right = edited
    print(*verdict_lines(result, 1, row["case"]), *_correction(is_right, row["label"]), sep="\n")


def _correction(is_right: bool, answer: str) -> list[str]:
    return [] if is_right else [f"  That is wrong. The starter has: {answer}"]
