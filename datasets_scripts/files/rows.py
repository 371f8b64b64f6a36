"""The one way in for training rows: from a task, a file or a data set, the same rows give the same `Dataset`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from datasets import ClassLabel, Dataset, Features, List, Value

from hopsense.core.errors import SourceError
from hopsense.core.places import file_sha256
from hopsense.datasets_scripts.files import features, tables
from hopsense.datasets_scripts.files.arrow_store import file_folder, store_rows, version_folder
from hopsense.datasets_scripts.files.features import GENERATION_FEATURES, OPTIONS, RULE_FIELDS, TEXT, plain_rule
from hopsense.datasets_scripts.files.options import label_text, option_label, options_of
from hopsense.datasets_scripts.files.tables import Row, as_list, clean_cell, column_key
from hopsense.metrics.accuracy.accuracy_math import label_key


@dataclass(frozen=True)
class Layout:
    """How rows are read. With no `labels` they are for generation, and `columns` names the source and the target."""

    columns: tuple[str, ...]
    labels: tuple[str, ...] = ()
    aliases: Mapping[str, int] = field(default_factory=dict)  # other spellings of the labels, and their ids
    rules: bool = False
    published: bool = False  # a task's rows keep their ids and rules, and a blank text is not the user's to mend
    extras: Mapping[str, Value] = field(default_factory=dict)  # further columns, which a row may lack

    @property
    def cells(self) -> tuple[str, ...]:
        return (*self.columns, "label") if self.labels else self.columns

    @property
    def features(self) -> Features:
        inputs = {column: List(TEXT) if column == OPTIONS else TEXT for column in self.columns}
        classes = {"id": TEXT, **inputs, "label": ClassLabel(names=list(self.labels))}
        schema = Features({**(classes if self.labels else GENERATION_FEATURES), **self.extras})
        return features.with_rules(schema) if self.rules else schema


def normalise(rows: Iterable[Row], layout: Layout, folder: Path | None = None) -> Dataset:
    """Rows of cleaned cells as a data set with typed columns, kept in `folder` as `store_rows` does."""
    names = layout.labels
    ids = {**layout.aliases, **{label_key(n): i for i, n in enumerate(names)}, **{n: i for i, n in enumerate(names)}}

    def example(index: int, row: Row) -> dict[str, Any]:
        made: dict[str, Any] = {"id": row.values["id"] if layout.published else str(index)}
        if not names:
            made["source"], made["references"] = (row.texts(x, layout.published) or [""] for x in layout.columns)
        else:
            made |= {x: row.text(x, layout.published or x == "text_pair") for x in layout.columns if x != OPTIONS}
            if OPTIONS in layout.columns:
                made[OPTIONS] = options_of(row)
                made["label"] = option_label(row, made[OPTIONS], layout.aliases)
            else:
                made["label"] = _label_id(row, ids, layout)
        if layout.rules:
            made["rules"] = row.values.get("rules", []) if layout.published else _rules(row, layout.columns)
        made |= {name: row.values.get(name, "") for name in layout.extras}
        if "deciding_rule" in made and not layout.published:
            made["deciding_rule"] = _deciding_rule(row, made.get("rules", []))
        return made

    return store_rows((example(index, row) for index, row in enumerate(rows)), layout.features, folder)


def record_row(record: Mapping[str, Any], cells: Iterable[str], labels: Sequence[str], line: int, where: str) -> Row:
    """A record as the reader of files would give it: these `cells` cleaned, and a class's id as its name."""
    values, where = dict(record), f"{where}, row {line}"
    if isinstance(label := values.get("label"), int) and labels:
        values["label"] = labels[label] if 0 <= label < len(labels) else None  # the Hub hides a label as -1
    return Row(line, values | {name: clean_cell(values[name], where) for name in cells}, where)


class FileSplit:
    """A split in a user's file."""

    labels: tuple[str, ...] = ()

    def __init__(self, path: str | Path) -> None:
        self.path, self.where = path, str(path)

    def columns(self) -> list[str]:
        return tables.table_columns(self.path)

    def has(self, columns: Sequence[str]) -> bool:
        return tables.has_columns(self.path, columns)

    def read(self, columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
        return tables.read_table(self.path, columns, optional)

    def folder(self) -> Path:
        return file_folder(self.path)


class DatasetSplit:
    """A split of a data set, which reads as a file does. `labels` has the names of its `ClassLabel`."""

    def __init__(self, rows: Dataset, where: str, origin: Any = None) -> None:
        self.rows, self.where, self.origin = rows, where, origin or where
        self.labels = tuple(getattr(rows.features.get(self._find("label")), "names", ()))

    def columns(self) -> list[str]:
        return list(self.rows.column_names)

    def has(self, columns: Sequence[str]) -> bool:
        return all(map(self._find, columns))

    def read(self, columns: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
        if missing := [name for name in columns if not self._find(name)]:
            raise SourceError(f"{self.where}: no column named {missing[0]!r}. Found {', '.join(self.columns()[:12])}.")
        found = {name: own for name in (*columns, *optional) if (own := self._find(name))}
        batches = self.rows.select_columns(list(set(found.values()))).with_format("arrow").iter(1000)
        for line, record in enumerate((record for batch in batches for record in batch.to_pylist()), 1):
            row = record_row({name: record[own] for name, own in found.items()}, found, self.labels, line, self.where)
            if any(row.values.values()):
                yield row

    def folder(self) -> Path:
        return version_folder(self.origin, [file_sha256(file["filename"]) for file in self.rows.cache_files])

    def _find(self, name: str) -> str | None:
        names = self.columns()
        return name if name in names else next((own for own in names if column_key(own) == column_key(name)), None)


Split = FileSplit | DatasetSplit


def _label_id(row: Row, ids: Mapping[str, int], layout: Layout) -> int:
    for spelling in row.text("label"), label_text(row), label_key(label_text(row)):
        if spelling in ids:
            return ids[spelling]
    raise SourceError(
        f"{row.where}: expected one of the labels {', '.join(layout.labels[:20])}, found {label_text(row)!r:.60}. "
        f"Correct it{', or add such rows to the training file' if 'text' in layout.columns else ''}."
    )


def listed_rules(cell: Any) -> Any:
    """A `rules` cell as a list. Plain text is one rule a line, unless it is a list that was cut short or mistyped."""
    cell = as_list(cell)
    is_plain = isinstance(cell, str) and not cell.startswith(("[", "{"))
    return list(filter(str.strip, cell.splitlines())) if is_plain else cell


def _rules(row: Row, columns: tuple[str, ...]) -> list[dict[str, str]]:
    """The rule records of a row, from texts or from records. By default a rule is about the row's first text."""
    cell, rules = listed_rules(row.values.get("rules") or []), []
    for given in cell if isinstance(cell, list) else [cell]:
        rule = {"inference": given.strip()} if isinstance(given, str) and isinstance(cell, list) else given
        if not isinstance(rule, dict) or not (rule.get("inference") or rule.get("text")):
            raise SourceError(
                f"{row.where}: expected `rules` to list records with {', '.join(RULE_FIELDS)}, or texts; "
                f"found {given!r:.80}."
            )
        sentence = rule.get("sentence") or columns[0]
        if sentence not in columns:
            raise SourceError(f"{row.where}: a rule's `sentence` is one of {', '.join(columns)}, not {sentence!r:.60}.")
        if rule.get("inference") and rule.get("dimension"):
            defaults = {"sentence": sentence, "event": row.values[sentence], "subject": "PersonX"}
            rules.append({name: str(rule.get(name) or defaults[name]) for name in RULE_FIELDS})
        else:
            rules.append(plain_rule(str(rule.get("inference") or rule["text"]), sentence))
    return rules


def _deciding_rule(row: Row, rules: Sequence[Mapping[str, str]]) -> str:
    """The row's deciding rule, spelt as it is among the row's own rules if there are any."""
    text = row.text("deciding_rule") if row.values.get("deciding_rule") else ""
    if not (text and rules):
        return text
    for rule in rules:
        if len({" ".join(each.casefold().split()).rstrip(".") for each in (text, rule["inference"])}) == 1:
            return rule["inference"]
    raise SourceError(f"{row.where}: the deciding rule {text!r:.80} is not among the row's `rules`. Copy it exactly.")
