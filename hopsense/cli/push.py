"""`hopsense push`: a checkpoint, a data set repository or the demo, to the Hub."""

import sys
from typing import Annotated, Any

import typer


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
        raise ValueError(
            "Expected `hopsense push FOLDER REPO_ID` or `hopsense push --space --checkpoint REPO_ID REPO_ID`, "
            f"but got {'--space with ' * space}{' '.join(names)}."
        )

    from hopsense.hub import publishing
    from hopsense.hub.space import plan_space
    from hopsense.hub.uploads import plan_upload

    upload, repo_id = plan_space() if space else plan_upload(names[0]), names[-1]
    choices: dict[str, Any] = {"public": public, "checkpoints": checkpoint or [], "hardware": hardware}
    publishing.check_destination(upload, repo_id, **choices)
    if dry_run:
        print(publishing.describe(upload, repo_id, **choices))
        return
    if public and upload.unlicensed and sys.stdin.isatty():
        typer.confirm("Publish it?", abort=True, err=True)
    print(publishing.send(upload, repo_id, **choices))
