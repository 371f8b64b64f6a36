"""Counterfactual invariance prediction (CIP): does a story's third sentence survive a change to its second?

The authors released dev and test files, with rules. The training set is rebuilt from TimeTravel, as they built it.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.core.places import is_offline
from hopsense.datasets_scripts.files.downloads import DownloadError, Source
from hopsense.datasets_scripts.files.provenance import UNEVEN_RULES, Provenance
from hopsense.datasets_scripts.files.sources import NO_LICENSE
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import Example, Rows, Task, distinct_inferences, draw, letters

_URL = "https://raw.githubusercontent.com/Heidelberg-NLP/MHKA/48bac77e0da3/data/Counter_Invariance_Prediction"
VALIDATION, TEST = (
    Source(f"cip/{name}", f"{_URL}/{name}", NO_LICENSE, sha256)
    for name, sha256 in (
        ("val.csv", "8299a0615a453cb2405093e242a42bbd6cfe4a5c2418d743118bdcade37c4aaf"),
        ("test.csv", "104609e6df96ae1b20e86526a2123dbf5a186ca8706682df7ae988d13c03370d"),
    )
)
TIMETRAVEL = Source(
    "timetravel/train_supervised_small.json",
    "https://drive.usercontent.google.com/download?id=150jP5FEHqJD3TmTO_8VGdgqBftTDKn4w&export=download&confirm=t",
    "MIT",
    archive="TimeTravel.zip",
    member="train_supervised_small.json",
)

COLUMNS = ("s1", "s2", "s3", "counterfactual")
LABELS = ("changed", "invariant")
CHANGED, INVARIANT = LABELS.index("changed"), LABELS.index("invariant")
HELD_OUT_SHARE = 0.2

_FILE_LABELS = {"0": INVARIANT, "1": CHANGED}
# The nine rules of an event, in the files' order. {x} is the subject, and {o} is "others" or a word in its place.
_TEMPLATES = {
    "xIntent": "because {x} wanted",
    "xNeed": "{x} needed",
    "xAttr": "{x} is seen as",
    "xReact": "{x} feels",
    "xWant": "{x} wants",
    "xEffect": "effect on {x}",
    "oReact": "{o} feel",
    "oWant": "{o} wants",
    "oEffect": "effect on {o}",
}
# A sentence may begin in lower case, so only a title or a time of day keeps a full stop from ending one.
_SENTENCE_END = re.compile(
    r"""(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?!(?<=[ap]\.m)\. [a-z])[.!?]+["'”’)]*(?=\s|$)"""
)


def read(splits: Sequence[str], provenance: Provenance, balanced: bool = True) -> dict[str, list[Example]]:
    """The asked splits. What train and validation hold depends on whether TimeTravel's training file can be had."""
    test = list(read_official(provenance.fetch(TEST)))
    if set(splits) == {"test"}:
        return {"test": test}
    dev = list(read_official(provenance.fetch(VALIDATION)))
    try:
        timetravel = provenance.fetch(TIMETRAVEL)
    except DownloadError as error:
        if not is_offline():  # A passing fault of the network must not change the experiment.
            raise DownloadError(f"{error} Or set HOPSENSE_OFFLINE=1 to train on CIP's dev rows instead.") from None
        notify(f"cip: {error}")
        provenance.note(
            "TimeTravel's training file was not available, so the official dev rows are the training data, "
            "with a fifth of their stories held out as the validation split."
        )
        train, dev = _hold_out(without_stories(dev, test))
    else:
        provenance.note("The training split is rebuilt from TimeTravel, since the authors' was never released.")
        provenance.note(UNEVEN_RULES)
        train = without_stories(read_timetravel(timetravel), dev + test)
        train = _balance(train) if balanced else train
    return {"train": train, "validation": dev, "test": test}


def read_official(path: Path) -> Rows:
    """Tab-separated and unquoted: an id, four sentences, their four cells of rules, and a label."""
    for number, line in read_lines(path):
        if not line.strip():
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        try:
            if len(cells) != 10 or cells[9] not in _FILE_LABELS:
                raise SourceError(f"expected 10 cells, the last 0 or 1, found {len(cells)}, the last {cells[-1]!r:.40}")
            rules = [r for name, cell in zip(COLUMNS, cells[5:9], strict=True) for r in parse_rules(cell, name)]
        except ValueError as error:
            raise SourceError(f"{path}, line {number}: {error}. Get the file again.") from None
        texts = dict(zip(COLUMNS, cells[1:5], strict=True))
        yield {"id": f"{cells[0]}:{number - 1}", **texts, "label": _FILE_LABELS[cells[9]], "rules": rules}


def parse_rules(cell: str, sentence: str) -> list[dict[str, str]]:
    """The records in a cell of `event : rule ; ... ; ["SEP"] event : ...`. A cell may hold only its sentence."""
    records = []
    for block in cell.split('["SEP"]'):
        event, colon, rest = block.rpartition(" : because ")
        if not colon:
            continue
        *rules, last = (rule.strip() for rule in f"because {rest}".split(";"))
        if len(rules) != len(_TEMPLATES) or last:
            raise SourceError(f"expected nine rules, each closed by a semicolon, for {event.strip()!r:.60}")
        subject = _name_before(" is seen as", rules[2], f"{rules[3]} ", " feels ")
        others = _name_before(" feel", rules[6], f"{rules[7]} ", " wants ")
        for (dimension, template), rule in zip(_TEMPLATES.items(), rules, strict=True):
            opening = template.format(x=subject, o=others)
            if not rule.startswith(opening):
                raise SourceError(f"expected a rule that begins {opening!r:.60}, found {rule!r:.60}")
            record = {"sentence": sentence, "event": event.strip(), "subject": subject, "dimension": dimension}
            parts = re.split(r"(?<! ), ", rule[len(opening) :])  # A comma with a space before it is inside a part.
            inferences = distinct_inferences((part.strip().removesuffix(" .") for part in parts), dimension)
            records += [{**record, "inference": text} for text in inferences]
    return records


def _name_before(verb: str, rule: str, next_rule: str, next_verb: str) -> str:
    """The name that opens two rules. It may itself contain the first verb, so the second rule settles its end."""
    names = (rule[: found.start()] for found in re.finditer(verb, rule))
    return next((name for name in names if next_rule.startswith(name + next_verb)), "")


def read_timetravel(path: Path) -> Rows:
    """A row is invariant when its first rewritten ending opens with the original's third sentence."""
    columns = ["story_id", "premise", "initial", "counterfactual", "original_ending"]
    for index, row in enumerate(read_table(path, columns, ["edited_ending", "edited_endings"])):
        story = row.values
        edited = story.get("edited_ending") or next(iter(story.get("edited_endings", ())), None)
        if not edited or not isinstance(edited, list):
            raise SourceError(f"{row.where}: expected `edited_ending`, a list of sentences. Get the file again.")
        end = _SENTENCE_END.search(story["original_ending"])
        third = story["original_ending"][: end.end() if end else None]
        yield {
            "id": f"{story['story_id']}:{index}",
            "s1": story["premise"],
            "s2": story["initial"],
            "s3": third,
            "counterfactual": story["counterfactual"],
            "label": INVARIANT if edited[0] == third else CHANGED,
            "rules": [],
        }


def story_key(row: Example) -> str:
    """What the rows of one story share, whatever their counterfactual, case and punctuation."""
    return letters(row["s1"] + row["s2"])


def without_stories(rows: Rows, others: list[Example]) -> list[Example]:
    taken = set(map(story_key, others))
    return [row for row in rows if story_key(row) not in taken]


def _balance(rows: list[Example]) -> list[Example]:
    shuffled = sorted(rows, key=lambda row: draw(row["id"]))
    classes = [[row for row in shuffled if row["label"] == label] for label in (CHANGED, INVARIANT)]
    size = min(map(len, classes))
    return sorted(classes[0][:size] + classes[1][:size], key=lambda row: draw(story_key(row) + row["id"]))


def _hold_out(rows: list[Example]) -> tuple[list[Example], list[Example]]:
    """Hold out the same number of rows of each label, and keep their stories out of the rest."""
    shuffled = sorted(rows, key=lambda row: draw(story_key(row)))
    size = round(len(rows) * HELD_OUT_SHARE / 2)
    held = [row for label in (CHANGED, INVARIANT) for row in [r for r in shuffled if r["label"] == label][:size]]
    return without_stories(shuffled, held), sorted(held, key=lambda row: draw(story_key(row)))


TASK = Task(
    title="Counterfactual invariance prediction",
    kind="classification",
    credit="CIP, Paul and Frank 2020; from TimeTravel, Qin et al. 2019",
    license=f"{NO_LICENSE} (TimeTravel: MIT)",
    sources=(VALIDATION, TEST, TIMETRAVEL),
    read=read,
    sizes={"train": 12_700, "validation": 1_008, "test": 1_184},
    metric="accuracy",
    columns=COLUMNS,
    labels=LABELS,  # never numbered: the authors' files have 0 for invariant, and our ids have 1
    input_format="cip",
    hub_id="TimeTravel",
    question="Had something else happened in the middle, would the story still end the same way?",
    examples=(
        ("Ivo trained for the race.", "He ran his best time.", "He was proud of his medal.", "He broke his ankle."),
        ("Pia was hungry after work.", "She cooked some pasta.", "She went to bed full.", "She ordered a pizza."),
        ("Sam lost his wallet.", "A stranger returned it.", "Sam thanked her warmly.", "Nobody ever found it."),
    ),
)
