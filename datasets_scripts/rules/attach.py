"""Giving every row of a classification data set its if-then rules."""

import logging
from collections.abc import Iterator
from typing import Any

import pyarrow.compute as pc
from datasets import Dataset, DatasetDict
from tqdm.auto import tqdm

from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.features import OPTIONS, with_rules
from hopsense.datasets_scripts.files.rows import DatasetSplit
from hopsense.datasets_scripts.rules.cache import cached_parser, cached_source
from hopsense.datasets_scripts.rules.sources import load_event_parser, load_rule_source
from hopsense.datasets_scripts.tasks.registry import find_columns
from hopsense.modeling.mhka import CometRules, EventParser, RetrievedRules
from hopsense.modeling.mhka.rules import find_rules

logger = logging.getLogger(__name__)

_ROWS_AT_ONCE = 1000


def attach_task_rules(splits: DatasetDict, rules: str = "auto") -> DatasetDict:
    """All splits with a `rules` column from one source: `auto`, `attached`, or what `load_rule_source` takes."""
    rules = choose_rules(splits, rules)
    return splits if rules == "attached" else attach_rules(splits, load_rule_source(rules), load_event_parser())


def choose_rules(splits: DatasetDict, rules: str) -> str:
    """Settle `auto`: the attached rules where every split has them, else retrieval."""
    lacking = [name for name, split in splits.items() if not has_rules(split)]
    if rules == "attached" and lacking:
        raise ValueError(
            f"--rules attached needs rules in every split, and there are none in: {', '.join(lacking)}. "
            "Use --rules retrieval, comet:CHECKPOINT or a table of your own."
        )
    if rules != "auto":
        return rules
    if 0 < len(lacking) < len(splits):
        logger.warning(f"There are no rules in: {', '.join(lacking)}. Every split gets retrieved ones instead.")
    return "retrieval" if lacking else "attached"


def has_rules(split: Dataset) -> bool:
    batches = split.select_columns("rules").with_format("arrow").iter(1000) if "rules" in split.features else ()
    return any(len(pc.list_flatten(batch["rules"])) for batch in batches)


def text_columns(split: Dataset) -> tuple[str, ...]:
    return find_columns(DatasetSplit(split, "Rules need a classification data set"))


def attach_rules(splits: DatasetDict, source: RetrievedRules | CometRules, parser: EventParser) -> DatasetDict:
    """Replace each row's rules by the source's. Rows stream through, and the costly steps are cached on disk."""
    parse, ask = cached_parser(parser), cached_source(source)

    def rows(name: str, split: Dataset) -> Iterator[dict[str, Any]]:
        columns = text_columns(split)
        if "rules" in split.features:
            split = split.remove_columns("rules")
        with tqdm(total=len(split), desc=f"Rules for {name}", unit="rows", delay=1) as progress:
            for batch in split.with_format("arrow").iter(_ROWS_AT_ONCE):
                examples = batch.to_pylist()
                sentences = [{key: (row[key] or "").strip() for key in columns if key != OPTIONS} for row in examples]
                for example, rules in zip(examples, find_rules(sentences, parse, ask), strict=True):
                    yield {**example, "rules": rules}
                progress.update(len(examples))

    return DatasetDict(
        {name: store_rows(rows(name, split), with_rules(split.features)) for name, split in splits.items()}
    )
