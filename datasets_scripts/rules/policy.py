"""A policy as people keep it (prose, lists, Markdown, a table or a document) as a list of rules."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.tables import (
    as_list,
    clean_cell,
    column_key,
    has_columns,
    read_table,
    read_texts,
    table_columns,
    whole_tables,
)
from hopsense.datasets_scripts.files.text import open_bytes, read_lines
from hopsense.datasets_scripts.rules.policy_documents import SAVE_AS, document_text
from hopsense.datasets_scripts.rules.policy_lines import Item, LineReader
from hopsense.datasets_scripts.rules.policy_outline import HEADING_SEPARATOR, outline_rules

Policy = list[dict[str, str]]

EVENT_COLUMNS = ("event", "dimension", "inference")
RULE_COLUMNS = ("rule", "rules", "rule text", "policy", "text", "description")
HEADING_COLUMNS = ("heading", "section", "category", "topic", "area", "title")
BOOKKEEPING_COLUMNS = ("id", "rule id", "no", "number", "ref", "owner", "author", "version", "updated", "last updated")

_TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson"}
_NOT_SHOWN = re.compile(r"\A---\n(?:\w+:.*\n(?:[ -].*\n)*?)+---\n|(?s:<!--.*?-->)")  # front matter and comments
# Lists are left to `LineReader`: Markdown knows few of the markers that people use, and takes indented text for code.
_MARKDOWN = MarkdownIt("zero").enable(["blockquote", "fence", "heading", "hr", "lheading", "table"])


def load_policy(path: str | Path) -> Policy:
    """Read the rules in a file of text or Markdown, a table, or a Word, PDF or HTML document.

    Returns:
        A record for each paragraph, list item or row. Its `text` is as written, less any bullet or number, and its
        `heading` holds the headings and the lead-in above it.

    Example:
        >>> load_policy("hopsense-quickstart/policy.txt")[-2]["text"]
        'light bonfires'
    """
    with open_bytes(path) as file:
        start = file.read(1 << 16)
    if (text := document_text(path, start)) is not None:
        return parse_policy(text, str(path))
    suffix = Path(Path(path).name.lower().removesuffix(".gz")).suffix
    if suffix in _TABLE_SUFFIXES or start.startswith((b"PAR1\x15", b"PK\x03\x04", b"[{", b'{"', b'["')):
        return _checked(_file_table_rules(path), path)
    lines = [line for _, line in read_lines(path)]
    header = set(map(column_key, re.split("[\t,;]", next(filter(str.strip, lines), "").replace('"', ""))))
    if header >= set(EVENT_COLUMNS) or (len(header) > 1 and header & set(map(column_key, RULE_COLUMNS[:3]))):
        return _checked(_file_table_rules(path), path)
    return parse_policy("\n".join(lines), str(path))


def parse_policy(text: str, where: str = "The policy") -> Policy:
    """Read the rules in a text, as `load_policy` reads a file's. Errors call the text `where`.

    Example:
        >>> parse_policy("Dogs are welcome.")
        [{'text': 'Dogs are welcome.', 'heading': ''}]
    """
    lines = [_clean(line, f"{where}, line {number}") for number, line in enumerate(text.splitlines(), 1)]
    return _checked(outline_rules(list(_items(_NOT_SHOWN.sub("", "\n".join(lines) + "\n"), where))), where)


def _clean(line: str, where: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in clean_cell(line, where).replace("\t", "")):
        raise SourceError(f"{where}: expected text, found binary data. {SAVE_AS}")
    indent = line[: len(line) - len(line.lstrip())]
    return (re.sub(r"[^\t]", " ", indent) + clean_cell(line, where)).rstrip()


def _checked(rules: Iterable[dict[str, str]], where: str | Path) -> Policy:
    distinct = {(rule["text"], rule["heading"]): rule for rule in rules}
    if not distinct:
        raise SourceError(f"{where} has no rules. Write one rule a line, as in: Guests may not smoke indoors.")
    return list(distinct.values())


def _items(text: str, where: str) -> Iterator[Item]:
    lines = [re.sub(r"^( {0,3}>(?! ?[\d=$€£]) ?)+", "", line) for line in text.split("\n")]
    reader = LineReader(lines)
    for block in SyntaxTreeNode(_MARKDOWN.parse(text)).walk(include_self=False):
        source = list(filter(str.strip, lines[slice(*block.map)])) if block.map else []
        if block.type == "heading" and block.markup.startswith("#"):
            yield Item(block.children[0].content, level=len(block.markup))
        elif block.type == "heading":  # a line of dashes may as well follow a list, or a rule
            *before, last = reader.items(source[:-1])
            yield from before
            is_rule = last.is_closed or (bool(before) and block.markup == "-")
            yield last if is_rule else Item(last.text, level=int(block.tag[1]))
        elif block.type == "paragraph" and source:
            yield from reader.items(source)
        elif block.type == "fence" and block.info.strip() in ("", "text", "txt", "md", "markdown"):
            yield from _items(block.content, where)
        elif block.type == "table":
            table = (row for part in block.children for row in part.children)
            header, *rows = ([cell.children[0].content for cell in row.children] for row in table)
            for rule in _table_rules([name.strip("*_") for name in header], rows, where):
                yield Item(rule["text"], style="|", within=rule["heading"])


def _file_table_rules(path: str | Path) -> Iterator[dict[str, str]]:
    if has_columns(path, EVENT_COLUMNS):
        raise SourceError(
            f"{path} is a table of if-then rules about events ({', '.join(EVENT_COLUMNS)}), not a policy. "
            "Give a policy: one rule a line, or a table with a `rule` column."
        )
    columns = table_columns(path)
    if len(columns) > 1 and any(has_columns(path, [name]) for name in RULE_COLUMNS):
        for table in whole_tables(path):
            if _find(table.columns, RULE_COLUMNS):
                yield from _table_rules(table.columns, table.rows, table.where)
            else:
                notify(f"{table.where} has no `rule` column, and is left out")
        return
    if column := next((name for name in RULE_COLUMNS if has_columns(path, [name])), None):
        for row in read_table(path, [column]):
            yield from _cell_rules(row.values[column], "", row.where)
    elif len(columns) <= 1:
        for cell in read_texts(path):
            yield from _cell_rules(cell, "", str(path))
    elif any(len(name.split("_")) > 3 for name in columns) and (text := _as_prose(path)):
        yield from parse_policy(text, str(path))
    else:
        raise SourceError(f"{path}: cannot tell which of {', '.join(columns[:12])} holds the rules. Name it `rule`.")


def _as_prose(path: str | Path) -> str:
    """The text of a CSV file that is one rule a line, in which every comma is a sentence's own."""
    text = "\n".join(line for _, line in read_lines(path)) if ".csv" in Path(path).name.lower() else ""
    return "" if re.search(r"\t|[,;](?! |\d{3})", text) else text


def _table_rules(header: Sequence[str], rows: Sequence[Sequence[str]], where: str) -> Iterator[dict[str, str]]:
    """The fullest column that may hold rules does, or else the first. A row's other cells are part of its rule."""
    named = _find(header, RULE_COLUMNS)
    main = max(named, key=lambda place: sum(len(row[place]) for row in rows)) if named else 0
    headings = [place for place in _find(header, HEADING_COLUMNS) if place != main]
    labels = [place for place in named if not any(" " in row[place] for row in rows)]  # such as R1 and R2
    unread = {main, *headings, *labels, *_find(header, BOOKKEEPING_COLUMNS)}
    terms = [place for place, name in enumerate(header) if place not in unread and name != "#"]
    for row in rows:
        heading = HEADING_SEPARATOR.join(row[place] for place in headings if row[place])
        details = "; ".join(f"{header[place]}: {row[place]}" for place in terms if row[place])
        cell = f"{row[main]} ({details})" if details and row[main] else row[main]
        yield from _cell_rules(cell, heading, where)


def _cell_rules(cell: Any, heading: str, where: str) -> Iterator[dict[str, str]]:
    """In JSON a cell may hold the whole policy, as texts or as records."""
    cell = as_list(cell)
    if isinstance(cell, list):
        for part in cell:
            yield from _cell_rules(part, heading, where)
    elif isinstance(cell, dict):
        if not _find(list(cell), RULE_COLUMNS):
            raise SourceError(f"{where}: expected a rule as a text, or a record with `rule`; found {cell!r:.80}.")
        yield from _table_rules(list(cell), [list(map(str, cell.values()))], where)
    elif cell:
        yield {"text": " ".join(map(str.strip, str(cell).splitlines())), "heading": heading}


def _find(header: Sequence[str], names: Sequence[str]) -> list[int]:
    keys = {column_key(name) + plural for name in names for plural in ("", "s")}
    return [place for place, name in enumerate(header) if column_key(name).rstrip("?:.") in keys]
