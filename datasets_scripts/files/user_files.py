"""A user's training files as data sets with the tasks' columns."""

import ast
import json
import logging
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from datasets import DatasetDict

from hopsense.datasets_scripts.files import features
from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.tables import MissingColumnError, Row, has_columns, read_table, table_columns

logger = logging.getLogger(__name__)

Files = Mapping[str, str | Path]

LAYOUTS = (features.ANLI_COLUMNS, features.CIP_COLUMNS, ("text", "text_pair"), ("text",))


def load_generation_files(files: Files, source_column: str = "source", target_column: str = "target") -> DatasetDict:
    def rows(path: str | Path) -> Iterator[dict[str, Any]]:
        target = target_column
        if target == "target" and not has_columns(path, [source_column, target]):
            target = "references" if has_columns(path, [source_column, "references"]) else target
        for index, row in enumerate(read_table(path, [source_column, target])):
            yield {"id": str(index), "source": _texts(row, source_column), "references": _texts(row, target)}

    return DatasetDict({split: store_rows(rows(path), features.GENERATION_FEATURES) for split, path in files.items()})


def load_classification_files(files: Files) -> DatasetDict:
    """The first file decides the columns and the classes."""
    first = next(iter(files.values()))
    columns = find_layout(first)
    names, ids = _classes(files, columns)
    schema = features.classification_features(columns, names)
    if any("rules" in row.values for path in files.values() for row in read_table(path, columns, ["rules"])):
        schema = features.with_rules(schema)

    def rows(path: str | Path) -> Iterator[dict[str, Any]]:
        for index, row in enumerate(read_table(path, [*columns, "label"], ["rules"])):
            if (label := ids.get(_label(row).casefold())) is None:
                raise ValueError(
                    f"{row.where}: expected one of the labels {', '.join(names[:20])}, found {_label(row)!r:.60}. "
                    f"Correct it{', or add such rows to the training file' if 'text' in columns else ''}."
                )
            texts = {name: _text(row, name) for name in columns}
            yield {"id": str(index), **texts, "label": label, "rules": parse_rules_cell(row, columns)}

    return DatasetDict({split: store_rows(rows(path), schema) for split, path in files.items()})


def find_layout(path: str | Path) -> tuple[str, ...]:
    """The text columns of a classification file."""
    for columns in LAYOUTS:
        if has_columns(path, columns):
            return columns
    choices = "; or ".join(", ".join(columns) for columns in LAYOUTS)
    raise MissingColumnError(
        f"{path}: expected the columns {choices}. Found {', '.join(table_columns(path)[:12]) or 'an empty file'}."
    )


def as_list(cell: Any) -> Any:
    """A list that was saved into one cell of a CSV file or a sheet, as JSON or by pandas. Other cells are unchanged."""
    if isinstance(cell, str) and re.fullmatch(r"""\[\s*(["'{].*["'}]\s*)?\]""", cell, re.DOTALL):
        if re.fullmatch(r"\[\s*'[^']*'(\s+'[^']*')+\s*\]", cell):  # a NumPy array prints without commas
            return re.findall(r"'([^']*)'", cell)
        for parse in (json.loads, ast.literal_eval):
            try:
                with warnings.catch_warnings(action="ignore"):
                    return parse(cell)
            except (ValueError, SyntaxError, TypeError, RecursionError):
                continue
    return cell


def _texts(row: Row, column: str) -> list[str]:
    cell = as_list(row.values[column])
    texts = cell if isinstance(cell, list) else [cell]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f"{row.where}: expected a text or a list of texts in {column!r}, found {cell!r:.80}.")
    if not (texts := [text.strip() for text in texts if text.strip()]):
        raise ValueError(f"{row.where}: {column!r} is empty. Complete or remove the row.")
    return texts


def _text(row: Row, column: str) -> str:
    cell = row.values[column]
    if not isinstance(cell, str):
        raise ValueError(f"{row.where}: expected a text in {column!r}, found {cell!r:.80}.")
    if not cell and column != "text_pair":
        raise ValueError(f"{row.where}: {column!r} is empty. Complete or remove the row.")
    return cell


def _label(row: Row) -> str:
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", _text(row, "label"))  # spreadsheets and pandas write 1 as 1.0


def _classes(files: Files, columns: tuple[str, ...]) -> tuple[tuple[str, ...], dict[str, int]]:
    """The class names, and the id of each accepted label, in lower case."""
    names: tuple[str, ...]
    if columns == features.CIP_COLUMNS:  # no numbers: the authors' files have 0 for invariant, and our ids have 1
        names = features.CIP_LABELS
        return names, {name: index for index, name in enumerate(names)}
    if columns == features.ANLI_COLUMNS:
        places = {_label(row): row.where for path in files.values() for row in read_table(path, [*columns, "label"])}
        if ("0" in places) == ("2" in places) and places.keys() & {"0", "1", "2"}:
            raise ValueError(
                f"{places.get('2') or places['1']}: cannot tell whether the labels count from 0 or from 1. "
                "Write them as hyp1 and hyp2."
            )
        first, second = ("0", "1") if "0" in places else ("1", "2")
        return features.ANLI_LABELS, {"hyp1": 0, "hyp2": 1, first: 0, second: 1}

    path = next(iter(files.values()))
    spellings: dict[str, str] = {}
    for label, _ in Counter(map(_label, read_table(path, [*columns, "label"]))).most_common():
        if spellings.setdefault(label.casefold(), label) != label:
            logger.warning("%s: the label %r is read as %r", path, label, spellings[label.casefold()])
    if len(spellings) < 2:
        raise ValueError(f"{path}: expected at least two different labels, found {list(spellings.values())}.")
    numeric = all(re.fullmatch(r"-?\d+", key) for key in spellings)
    keys = sorted(spellings, key=int) if numeric else sorted(spellings)
    return tuple(spellings[key] for key in keys), {key: index for index, key in enumerate(keys)}


def parse_rules_cell(row: Row, columns: tuple[str, ...]) -> list[dict[str, str]]:
    """The rule records of a row. A rule needs a dimension and an inference; by default it is about the first text."""
    cell = as_list(row.values.get("rules") or [])
    rules = []
    for rule in cell if isinstance(cell, list) else [cell]:
        if not isinstance(rule, dict) or not rule.get("dimension") or not rule.get("inference"):
            raise ValueError(
                f"{row.where}: expected `rules` to list records with {', '.join(features.RULE_FIELDS)}, "
                f"found {rule!r:.80}."
            )
        sentence = rule.get("sentence") or columns[0]
        if sentence not in columns:
            raise ValueError(f"{row.where}: a rule's `sentence` is one of {', '.join(columns)}, not {sentence!r:.60}.")
        defaults = {"sentence": sentence, "event": row.values[sentence], "subject": "PersonX"}
        rules.append({name: str(rule.get(name) or defaults[name]) for name in features.RULE_FIELDS})
    return rules
