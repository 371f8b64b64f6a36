"""The libraries' messages name Python's keywords. At the command line they name the running command's flags."""

from collections.abc import Sequence
from typing import Any

import typer

# The library's words, the flag that does the same, the words with that flag, and those for a command that lacks it.
_REMEDIES = (
    ('relations="keep"', "--relations", "--relations keep", "`hopsense graph build --relations keep`"),
    ("Raise nodes_per_hop", "--nodes-per-hop", "Raise --nodes-per-hop", None),
    (" and max_new_tokens=", "--max-new-tokens", " and --max-new-tokens ", None),
    ("(knowledge=False)", "--knowledge", "(--no-knowledge)", None),
    ("Send `rules`, a list of texts", "--rules", "Add --rules policy.txt, a file with one rule a line", None),
)


def naming_flags(app: typer.Typer, arguments: Sequence[str], message: str) -> str:
    """Reword a message for the command that these arguments run."""
    for words, flag, with_flag, without in _REMEDIES:
        if words in message:
            command: Any = typer.main.get_command(app)
            for word in arguments:
                command = getattr(command, "commands", {}).get(word, command)
            has_flag = any(flag in parameter.opts for parameter in command.params)
            message = message.replace(words, with_flag if has_flag else without or words)
    return message
