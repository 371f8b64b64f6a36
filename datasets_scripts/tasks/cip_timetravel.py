"""CIP with every other TimeTravel story to train on. Most of those rows are `changed`."""

from collections.abc import Sequence
from dataclasses import replace

from hopsense.datasets_scripts.files.provenance import UNEVEN_RULES, Provenance
from hopsense.datasets_scripts.tasks import cip
from hopsense.datasets_scripts.tasks.record import Example, draw

SMALL_FILES = tuple(
    replace(cip.TIMETRAVEL, name=f"timetravel/{name}", member=name) for name in ("dev_data.json", "test_data.json")
)


def read(splits: Sequence[str], provenance: Provenance) -> dict[str, list[Example]]:
    """CIP's validation and test rows, and no story of theirs in train. Few rows have rules, so none keeps them."""
    found = cip.read(splits, provenance, balanced=False)
    if "train" in found:
        rows = found["train"]
        for source in SMALL_FILES:
            rows += cip.read_timetravel(provenance.fetch(source))
        distinct = {(cip.story_key(row), row["counterfactual"].strip()): row for row in reversed(rows)}
        kept = cip.without_stories(distinct.values(), found["validation"] + found["test"])
        found["train"] = sorted(kept, key=lambda row: draw(cip.story_key(row), row["id"]))
        provenance.notes = [note for note in provenance.notes if note != UNEVEN_RULES]
        provenance.note("Every TimeTravel story that is not in validation or test joins the training rows.")
    return {name: [{k: v for k, v in row.items() if k != "rules"} for row in rows] for name, rows in found.items()}


TASK = replace(
    cip.TASK,
    title=f"{cip.TASK.title}, with all of TimeTravel",
    sources=(*cip.TASK.sources, *SMALL_FILES),
    read=read,
    is_lopsided=True,
)
