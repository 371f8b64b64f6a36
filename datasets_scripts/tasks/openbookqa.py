"""OpenBookQA: science questions with four options, each written from one fact of a book of 1,326."""

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source, fetch
from hopsense.datasets_scripts.files.features import DECIDING_RULE, plain_rule
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import clean_cell, read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import STEMS, Rows, Task, each_split

ARCHIVE = "OpenBookQA-V1-Sep2018.zip"


def _member(name: str) -> Source:
    url = f"https://ai2-public-datasets.s3.amazonaws.com/open-book-qa/{ARCHIVE}"
    return Source(f"openbookqa/{name}", url, "Apache-2.0", archive=ARCHIVE, member=name)


BOOK = _member("openbook.txt")
FILES = {split: _member(f"{stem}_complete.jsonl") for split, stem in STEMS.items()}


def read(split: str, provenance: Provenance) -> Rows:
    for row in read_table(provenance.fetch(FILES[split]), ["id", "question", "fact1", "answerKey"]):
        cells = row.values
        try:
            text, options = cells["question"]["stem"], [choice["text"] for choice in cells["question"]["choices"]]
        except (KeyError, TypeError):
            raise SourceError(f"{row.where}: expected a question's stem and choices. Get the file again.") from None
        fact = {"deciding_rule": cells["fact1"], "rules": [plain_rule(cells["fact1"])]}
        yield {"id": cells["id"], "text": text, "options": options, "label": cells["answerKey"], **fact}


def policy() -> list[str]:
    path = fetch(BOOK)
    return [clean_cell(line.strip().strip('"'), str(path)) for _, line in read_lines(path) if line.strip()]


TASK = Task(
    title="OpenBookQA",
    kind="classification",
    credit="OpenBookQA, Mihaylov et al. 2018",
    license=BOOK.license,
    sources=(*FILES.values(), BOOK),
    read=each_split(read),
    sizes={"train": 4_957, "validation": 500, "test": 500},
    metric="accuracy",
    columns=("text", "options"),
    labels=tuple("ABCD"),
    input_format="multiple-choice",
    extras=DECIDING_RULE,
    policy=policy,
    hub_id="allenai/openbookqa",
    question="Which option answers the question?",
    examples=(("A spoon left in hot soup gets warm if it is made of", "steel", "cork", "wool", "paper"),),
    example_rules=("metals conduct heat well",),
)
