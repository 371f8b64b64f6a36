"""A generation task with if-then rules written ahead of each source: the COMeT-Txt baseline."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from datasets import Dataset, DatasetDict

from hopsense.datasets_scripts.files import features
from hopsense.datasets_scripts.files.arrow_store import folder_of, store_rows
from hopsense.datasets_scripts.repository.export import rules_origin
from hopsense.datasets_scripts.repository.store import write_repository
from hopsense.datasets_scripts.rules.attach import choose_rules
from hopsense.datasets_scripts.rules.cache import cached_rules
from hopsense.datasets_scripts.rules.sources import load_event_parser, load_rule_source
from hopsense.datasets_scripts.tasks.registry import load_task_with_provenance
from hopsense.modeling.mhka.rules import as_rule, render_rule


def export_with_rule_prefix(task: str, rules: str, folder: Path) -> None:
    """Write a data set repository for `--dataset`. `rules` is what `--rules` takes."""
    splits, provenance = load_task_with_provenance(task)
    rules = choose_rules(splits, rules, published=True)
    finder = None if rules == "attached" else (load_event_parser(), load_rule_source(rules))

    def prefixed(split: Dataset) -> Iterator[dict[str, Any]]:
        for batch in split.with_format("arrow").iter(1000):
            rows = batch.to_pylist()
            if finder:
                sentences = [{str(n): text for n, text in enumerate(row["source"])} for row in rows]
                found = cached_rules(sentences, *finder, folder_of(split))
            else:  # a publisher's rules may also be about the target
                found = [[as_rule(rule) for rule in row["rules"] if rule["event"] in row["source"]] for row in rows]
            for row, own in zip(rows, found, strict=True):
                prefix = " ".join(dict.fromkeys(f"{render_rule(rule)}." for rule in own))
                yield {"id": row["id"], "source": [prefix, *row["source"]], "references": row["references"]}

    origin = "the publisher's files" if rules == "attached" else rules_origin(rules)
    provenance.note(f"Each source begins with if-then rules about its sentences, from {origin}.")
    stored = {name: store_rows(prefixed(split), features.GENERATION_FEATURES) for name, split in splits.items()}
    write_repository(folder, {task: (DatasetDict(stored), provenance)})
