"""Social IQa: questions with three options on why people act and how they feel, written from ATOMIC's events."""

from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split

FILES = {
    split: Source(
        f"socialiqa/{name}.csv",
        "https://maartensap.com/social-iqa/data/socialIQa_v1.4.tgz",
        "CC BY 4.0",
        archive="socialIQa_v1.4.tgz",
        member=f"socialIQa_v1.4_{member}.jsonl",
    )
    for split, name, member in (("train", "train", "trn"), ("validation", "dev", "dev"), ("test", "tst", "tst"))
}
ANSWERS = ("answerA", "answerB", "answerC")


def read(split: str, provenance: Provenance) -> Rows:
    rows = read_table(provenance.fetch(FILES[split]), ["context", "question", *ANSWERS, "correct"])
    for index, row in enumerate(rows):
        cells = row.values
        text, options = f"{cells['context']} {cells['question']}", [cells[name] for name in ANSWERS]
        yield {"id": f"{split}-{index}", "text": text, "options": options, "label": cells["correct"]}


TASK = Task(
    title="Social IQa",
    kind="classification",
    credit="Social IQa, Sap et al. 2019",
    license="CC BY 4.0",
    sources=tuple(FILES.values()),
    read=each_split(read),
    sizes={"train": 33_410, "validation": 1_954, "test": 2_224},
    metric="accuracy",
    columns=("text", "options"),
    labels=tuple("ABC"),
    input_format="multiple-choice",
    hub_id="allenai/social_i_qa",
    question="Which option answers the question?",
    examples=(("Mara forgot her friend's birthday. How does Mara feel?", "guilty", "proud", "hungry"),),
)
