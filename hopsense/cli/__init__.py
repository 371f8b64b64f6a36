"""The `hopsense` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import logging

import typer

from hopsense.datasets_scripts.errors import exit_on_bad_input

app = typer.Typer(
    help="Give a pretrained transformer explicit commonsense knowledge, and see which knowledge it used.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("hopsense").setLevel(logging.INFO)
    with exit_on_bad_input():
        app()
