"""`hopsense experiment` and `hopsense control`: does the knowledge help?"""

import dataclasses
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.core.errors import RequestError
from hopsense.hub.checkpoints import quiet_libraries

MaxSamples = Annotated[int | None, typer.Option(min=1, help="Score a fixed sample of this many items.")]


def experiment(
    name: Annotated[str | None, typer.Argument(metavar="SET", help="A set's name, or a YAML file.")] = None,
    out: Annotated[Path | None, typer.Option(help="The folder for results. The same command resumes.")] = None,
    checkpoints: Annotated[Path | None, typer.Option(help="[default: OUT/checkpoints]")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="FLAG=VALUE", help="A training flag for every run.")
    ] = None,
    seeds: Annotated[int | None, typer.Option(min=1, help="How many.  [default: the set's]")] = None,
    split: Annotated[str | None, typer.Option(help="validation or test.  [default: the set's]")] = None,
    test_file: Annotated[Path | None, typer.Option(help="Test rows, where the runs train on a file.")] = None,
    max_samples: MaxSamples = None,
    small: Annotated[
        int | None,
        typer.Option(min=1, metavar="ROWS", help="One seed, a small backbone, one pass over this many rows."),
    ] = None,
    metric: Annotated[str | None, typer.Option(help="The measure to plot, such as rouge_l or perplexity.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="RUN", help="Leave the other runs for later.")] = None,
    show: Annotated[bool, typer.Option("--list", help="List the sets that ship, or the runs of SET.")] = False,
) -> None:
    """Train a set of recipes over seeds, and compare each with its baseline."""
    from hopsense.experiments.run_sets import read_set, shipped_sets
    from hopsense.experiments.small_sets import shrunk

    if show:
        about = (f"{each:<20}{read_set(each).about}" for each in shipped_sets())
        print(*((run.name for run in read_set(name).runs) if name else about), sep="\n")
        return
    if not name or not out:
        raise RequestError("Give a SET and --out DIR. --list shows the sets that ship.")
    if malformed := [setting for setting in settings or () if "=" not in setting]:
        raise RequestError(f"--set takes FLAG=VALUE, such as backbone=distilbert/distilgpt2; got {malformed[0]!r}.")
    overrides = {flag.lstrip("-"): value for flag, value in (setting.split("=", 1) for setting in settings or ())}
    run_set = shrunk(read_set(name), small) if small else read_set(name)
    given: dict[str, Any] = {"seeds": seeds, "split": split or (test_file and "test"), "max_samples": max_samples}
    run_set = dataclasses.replace(run_set, **{name: value for name, value in given.items() if value})

    from hopsense.experiments.report import markdown
    from hopsense.experiments.runner import Experiment

    quiet_libraries()
    runs = Experiment(run_set, out, checkpoints or out / "checkpoints", overrides, test_file, metric)
    runs.run(only or ())
    summary = runs.summary()
    path = runs.write_report(summary)
    print(f"{markdown(summary)}\n\nWrote {path}, with a plot and JSON beside it.")


def control(
    checkpoint: Annotated[str, typer.Argument(help="A GRF or MHKA checkpoint: a folder or a Hub id.")],
    controls: Annotated[
        list[str] | None,
        typer.Argument(
            help="off, other-row, without:NAMES, random:NAMES, random:SHARE or from:FILE.  [default: off other-row]"
        ),
    ] = None,
    task: Annotated[str | None, typer.Option(help="Score on a task, by its name.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "validation",
    input_file: Annotated[
        Path | None, typer.Option("--input", help="Score on a file, laid out as for training.")
    ] = None,
    source_column: str = "source",
    target_column: str = "target",
    max_samples: MaxSamples = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score a checkpoint with its knowledge taken away or spoilt, without training."""
    if bool(task) == bool(input_file):
        raise RequestError("Give the rows to score in one way: with --task NAME, or with --input FILE.")

    from hopsense.experiments.control_scores import score_controls
    from hopsense.experiments.report import findings, table

    data = {"task": task, "train_file": input_file, "source_column": source_column, "target_column": target_column}
    chosen = controls or ["off", "other-row"]
    lines, scored = score_controls(checkpoint, chosen, split if task else "train", max_samples, **data)
    rows = f"On {len(scored.rows):,} of {scored.available:,} rows."
    print(json.dumps(lines, indent=2) if as_json else "\n".join([table(lines), "", *findings(lines), "", rows]))
