"""The libraries' messages name Python's keywords. At the command line they name the running command's flags."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer

# The library's words, the flag that does the same, the words with that flag, and those for a command that lacks it.
_REMEDIES = (
    ('relations="keep"', "--relations", "--relations keep", "`hopsense graph build --relations keep`"),
    ("Raise nodes_per_hop", "--nodes-per-hop", "Raise --nodes-per-hop", None),
    (" and max_new_tokens=", "--max-new-tokens", " and --max-new-tokens ", None),
    ("(knowledge=False)", "--knowledge", "(--no-knowledge)", None),
)


def flags_of(app: typer.Typer, arguments: Sequence[str]) -> set[str]:
    """The flags of the command that these arguments run."""
    command: Any = typer.main.get_command(app)
    for word in arguments:
        if word not in getattr(command, "commands", ()):
            break
        command = command.commands[word]
    return {flag for parameter in command.params for flag in parameter.opts}


@contextmanager
def naming_flags(app: typer.Typer, arguments: Sequence[str]) -> Iterator[None]:
    """Reword the errors that leave the block, and the notices that are printed within it."""

    def reworded(message: str) -> str:
        for words, flag, with_flag, without in _REMEDIES:
            if words in message:
                message = message.replace(words, with_flag if flag in flags_of(app, arguments) else without or words)
        return message

    def reword(record: logging.LogRecord) -> bool:
        record.msg, record.args = reworded(record.getMessage()), None
        return True

    handlers = list(logging.getLogger().handlers)
    for handler in handlers:
        handler.addFilter(reword)
    try:
        yield
    except ValueError as error:
        if (message := reworded(str(error))) == str(error):
            raise
        raise ValueError(message) from error
    finally:
        for handler in handlers:
            handler.removeFilter(reword)
