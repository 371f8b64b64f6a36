"""`hopsense push`: a checkpoint, a data set repository or the demo, to the Hub."""

import sys
from typing import Annotated

import typer

from hopsense.core.errors import RequestError


def push(
    names: Annotated[
        list[str], typer.Argument(metavar="[FOLDER] REPO_ID", help="What to push (not with --space), and where to.")
    ],
    space: Annotated[bool, typer.Option("--space", help="Push the demo as a Space.")] = False,
    checkpoint: Annotated[
        list[str] | None, typer.Option(metavar="REPO_ID", help="A pushed model for the Space. Repeat it for more.")
    ] = None,
    public: Annotated[bool, typer.Option("--public", help="Let anyone read it. By default it is private.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would go, and send nothing.")] = False,
    hardware: Annotated[
        str | None,
        typer.Option(
            metavar="cpu|zerogpu",
            help="What the Space runs on. A free account needs zerogpu. By default a Space keeps what it has, and a "
            "new one gets a CPU.",
        ),
    ] = None,
) -> None:
    """Upload a checkpoint, a data set repository or the demo to the Hugging Face Hub."""
    if len(names) != (1 if space else 2):
        raise RequestError(
            "Expected `hopsense push FOLDER REPO_ID` or `hopsense push --space --checkpoint REPO_ID REPO_ID`, "
            f"but got {'--space with ' * space}{' '.join(names)}."
        )

    from hopsense.hub.publishing import Push
    from hopsense.hub.uploads import package_folder, plan_upload

    upload = plan_upload(package_folder("hopsense.spaces") if space else names[0])
    planned = Push(upload, names[-1], public, checkpoint or [], hardware)
    if dry_run:
        print(planned.listing(), planned.announcement(), sep="\n")
        return
    print(planned.announcement(), file=sys.stderr, flush=True)
    if public and planned.is_unlicensed and sys.stdin.isatty():
        typer.confirm("Publish it?", abort=True, err=True)
    print(planned.send())
