"""Jinja templates for cards, in which every value is escaped as Markdown unless it is marked `safe`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hopsense.core.text import markdown_text


@cache
def card_template(module_file: str, name: str) -> dict[str, Any]:
    """The arguments by which `from_template` renders a file of the `templates` folder beside a module.

    On its own it takes one text and no settings, so a template could neither extend another nor escape by default.
    """
    environment = Environment(
        loader=FileSystemLoader(Path(module_file).with_name("templates")),
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else markdown_text(str(value)),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["number"] = "{:,.0f}".format
    environment.filters["literal"] = lambda value: Markup(json.dumps(value, ensure_ascii=False))  # for a snippet
    return {"template_str": "---\n{{ card_data }}\n---\n{% include body %}", "body": environment.get_template(name)}
