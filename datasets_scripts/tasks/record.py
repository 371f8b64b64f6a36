"""The record that a task's file fills in, and the helpers that its readers share.

The rest of the package asks the record, and never the task's name.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from datasets import Value

from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.rows import Layout

SPLITS = ("train", "validation", "test")
STEMS = {"train": "train", "validation": "dev", "test": "test"}  # Most publishers name their files so.

Kind = Literal["generation", "classification"]
Example = dict[str, Any]
Rows = Iterable[Example]
Reader = Callable[[Sequence[str], Provenance], Mapping[str, Rows]]


@dataclass(frozen=True, kw_only=True)
class Task:
    """`read` gives the rows of the asked splits, and gets its files through `provenance.fetch`.

    A row has an `id`, may have `rules`, and has `source` and `references`, or else `columns` and a `label`.
    """

    title: str
    kind: Kind
    credit: str
    license: str
    sources: tuple[Source, ...]
    read: Reader
    splits: tuple[str, ...] = SPLITS
    sizes: dict[str, int] = field(default_factory=dict)  # the official ones; a smaller split is announced as a subset
    metric: str = "bleu4"  # the headline measure

    # Generation
    input_fields: tuple[str, ...] = ("Source",)  # what to call each sentence of a source
    tidy_targets: bool = False  # train on targets with a capital and a full stop
    gap: str = " "  # what stands between a source's sentences when judges see them
    protocol: str | None = None  # a published way of scoring, which `score_generation` takes as `task`

    # Classification
    columns: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    numbered_labels: bool = False  # whether a user's rows with these columns may count the labels, from 0 or from 1
    is_lopsided: bool = False  # whether one label is far commoner in train than in the splits that are scored
    input_format: str | None = None  # how MHKA lays the columns out
    extras: Mapping[str, Value] = field(default_factory=dict)  # columns that are no input, such as `deciding_rule`
    policy: Callable[[], list[str]] | None = None  # reads the book of rules that all rows share, if they do

    # Cards and the demo
    hub_id: str | None = None  # what a card calls the data; a task's own name may be another data set's on the Hub
    question: str = ""
    examples: tuple[tuple[str, ...], ...] = ()  # model-written, with a text for each input field, column or option
    example_rules: tuple[str, ...] = ()  # likewise, for the first example

    @property
    def layout(self) -> Layout:
        return Layout(self.columns or ("source", "references"), self.labels, published=True)


def each_split(read: Callable[[str, Provenance], Rows]) -> Reader:
    """A reader for a task whose splits do not depend on each other."""
    return lambda splits, provenance: {split: read(split, provenance) for split in splits}


def draw(*keys: object) -> int:
    """A random number for these keys, which no library version or seed can change."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, keys)).encode()).digest())


def held_out(groups: Iterable[str]) -> set[str]:
    """The tenth of the groups of rows that serves for validation, where a dev file is all there is to train on."""
    shuffled = sorted(set(groups), key=draw)
    return set(shuffled[: max(1, round(len(shuffled) * 0.1))])


def letters(text: str) -> str:
    """What the copies of a text share, whatever their case and punctuation."""
    return re.sub(r"[\W_]+", "", text.lower())


def distinct_inferences(texts: Iterable[str], dimension: str) -> list[str]:
    """A publisher's inferences without `none`, and without the "to" in which the dimension's template ends."""
    opening = "to " if dimension in ("xIntent", "xNeed", "xWant", "oWant") else ""
    distinct = dict.fromkeys(text.strip().removeprefix(opening) for text in texts)
    return [text for text in distinct if text.lower() not in ("", "none")]
