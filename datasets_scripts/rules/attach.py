"""Giving every row of a classification data set its if-then rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow.compute as pc
from datasets import Dataset, DatasetDict
from tqdm.auto import tqdm

from hopsense.core.errors import RequestError
from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.arrow_store import folder_of, store_rows
from hopsense.datasets_scripts.files.features import OPTIONS, with_rules
from hopsense.datasets_scripts.files.rows import DatasetSplit
from hopsense.datasets_scripts.rules.cache import cached_rules, rules_folder
from hopsense.datasets_scripts.rules.sources import load_event_parser, load_rule_source
from hopsense.datasets_scripts.tasks.registry import find_columns
from hopsense.modeling.mhka import CometRules, EventParser, RetrievedRules

_ROWS_AT_ONCE = 1000


def attach_task_rules(splits: DatasetDict, source: str) -> DatasetDict:
    """Give every split rules from the source that `load_rule_source` knows by this name."""
    return attach_rules(splits, load_rule_source(source), load_event_parser())


def choose_rules(splits: DatasetDict, rules: str, published: bool = False) -> str:
    """Settle `auto`: the attached rules where every split has them, and retrieval where none has.

    If only some have, the user must choose. A `published` task such as CIP, whose rules are not the user's, retrieves.
    """
    lacking = [name for name, split in splits.items() if not has_rules(split)]
    is_uneven = rules == "auto" and 0 < len(lacking) < len(splits)
    if (rules == "attached" and lacking) or (is_uneven and not published):
        raise RequestError(
            f"Attached rules are needed in every split, and there are none in: {', '.join(lacking)}. Add them there, "
            "or replace every split's rules with --rules retrieval, comet:CHECKPOINT or a table of your own."
        )
    if is_uneven:
        notify(f"The publisher gives no rules in: {', '.join(lacking)}. Every split gets retrieved ones instead.")
    return rules if rules != "auto" else "retrieval" if lacking else "attached"


def has_rules(split: Dataset) -> bool:
    batches = split.select_columns("rules").with_format("arrow").iter(1000) if "rules" in split.features else ()
    return any(len(pc.list_flatten(batch["rules"])) for batch in batches)


def text_columns(split: Dataset) -> tuple[str, ...]:
    return find_columns(DatasetSplit(split, "Rules need a classification data set"))


def attach_rules(splits: DatasetDict, source: RetrievedRules | CometRules, parser: EventParser) -> DatasetDict:
    """Replace each row's rules by the source's. Rows stream through, and the costly steps are cached on disk."""

    def rows(name: str, split: Dataset, folder: Path) -> Iterator[dict[str, Any]]:
        columns = text_columns(split)
        if "rules" in split.features:
            split = split.remove_columns("rules")
        with tqdm(total=len(split), desc=f"Rules for {name}", unit="rows", delay=1) as progress:
            for batch in split.with_format("arrow").iter(_ROWS_AT_ONCE):
                examples = batch.to_pylist()
                sentences = [{key: (row[key] or "").strip() for key in columns if key != OPTIONS} for row in examples]
                for example, rules in zip(examples, cached_rules(sentences, parser, source, folder), strict=True):
                    yield {**example, "rules": rules}
                progress.update(len(examples))

    attached = DatasetDict()
    for name, split in splits.items():
        folder = folder_of(split)
        attached[name] = store_rows(rows(name, split, folder), with_rules(split.features), rules_folder(source, folder))
    return attached
