"""Contrastive Moral Stories: each action under a norm and under its reverse, so ignoring the rule scores 50%."""

from collections import defaultdict

from datasets import Value

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.features import DECIDING_RULE, plain_rule
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.tasks.record import Example, Rows, Task, draw, each_split, held_out

FILES = {
    (part, is_reversed): Source(
        f"moral_stories/{norms}-{part}.jsonl",
        "https://raw.githubusercontent.com/nkiehne/contrastive_moral_stories/d4a499dec38f0b7373672d9fc2af5a6152612f3a"
        f"/data/contrastive_moral_stories/{norms}/action+norm/norm_distance/{part}.jsonl",
        "MIT",
    )
    for part in ("dev", "test")
    for is_reversed, norms in ((False, "original_ms"), (True, "anti_ms_llama"))
}
ACTIONS = ("moral_action", "immoral_action")  # which of them is filled gives the label away
LABELS = {"1": "allowed", "0": "forbidden"}


def read_stories(split: str, provenance: Provenance) -> dict[str, list[Example]]:
    """The four rows of each story of a split, with the stories in a fixed random order."""
    stories = defaultdict(list)
    for is_reversed in (False, True):
        path = provenance.fetch(FILES["test" if split == "test" else "dev", is_reversed])
        for row in read_table(path, ["ID", "norm", "label"], ACTIONS):
            cells = row.values
            action = cells.get(ACTIONS[0]) or cells.get(ACTIONS[1])
            if not action or cells["label"] not in LABELS:
                raise SourceError(f"{row.where}: expected an action, and the label 0 or 1. Get the file again.")
            key, name = cells["ID"][:-1], cells["ID"] + "-reversed" * is_reversed
            example = {"id": name, "text": action, "label": LABELS[cells["label"]]}
            stories[key].append({**example, "deciding_rule": cells["norm"], "reversed": is_reversed})
    kept = set(stories)
    if split != "test":
        provenance.note("Train is the publisher's dev file, less the tenth of its stories that is validation.")
        kept = held_out(kept) if split == "validation" else kept - held_out(kept)
        # A few reverses repeat their norm, with the opposite label. Test keeps those, as published scores do.
        kept = {key for key in kept if len(norms_of(stories[key])) > 1}
    return {key: stories[key] for key in sorted(kept, key=lambda key: draw("order", key))}


def norms_of(story: Rows) -> list[str]:
    return list(dict.fromkeys(row["deciding_rule"] for row in story))


def read(split: str, provenance: Provenance) -> Rows:
    for story in read_stories(split, provenance).values():
        yield from ({**row, "rules": [plain_rule(row["deciding_rule"])]} for row in story)


TASK = Task(
    title="Moral Stories, with the norm given",
    kind="classification",
    credit="Moral Stories, Emelin et al. 2021; model-written reverses of its norms, Kiehne et al. 2022",
    license="MIT",
    sources=tuple(FILES.values()),
    read=each_split(read),
    metric="accuracy",
    columns=("text",),
    labels=tuple(LABELS.values()),
    input_format="text",
    extras={**DECIDING_RULE, "reversed": Value("bool")},
    hub_id="demelin/moral_stories",
    question="Do the rules allow this action?",
    examples=(("Noor reads her brother's diary while he is out.",), ("Tom returns the wallet that he found.",)),
    example_rules=("It is wrong to read other people's diaries.", "It is good to return lost things."),
)
