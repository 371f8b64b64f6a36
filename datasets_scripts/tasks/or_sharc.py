"""OR-ShARC: a citizen's question about one of 651 official rule texts. The answer is yes, no, or more must be known."""

from pathlib import Path

from hopsense.core.documents import parse_json
from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source, fetch
from hopsense.datasets_scripts.files.features import DECIDING_RULE, plain_rule
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import clean_cell, read_table
from hopsense.datasets_scripts.files.text import read_lines
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split, held_out

BOOK, DEV, TEST = (
    Source(
        f"or_sharc/{name}.json",
        "https://raw.githubusercontent.com/Yifan-Gao/open_retrieval_conversational_machine_reading"
        f"/064c0b3bd0b299c7ee2d290a8a73113f1cfe22be/data/{name}.json",
        "CC BY-SA 3.0",
    )
    for name in ("id2snippet", "open_retrieval_sharc_dev", "open_retrieval_sharc_test")
)
# `evidence` is left unread: it holds the answers that the scenario implies.
COLUMNS = ("utterance_id", "question", "scenario", "history", "answer", "gold_snippet_id")


def read(split: str, provenance: Provenance) -> Rows:
    """A row's text is the question, the scenario, and the follow-up questions so far with their answers."""
    book = _read_book(provenance.fetch(BOOK))
    rows = list(read_table(provenance.fetch(TEST if split == "test" else DEV), COLUMNS))
    if split != "test":
        provenance.note("Train is the publisher's dev file, less the tenth of its rule texts that is validation.")
        held = held_out(row.values["gold_snippet_id"] for row in rows)
        rows = [row for row in rows if (row.values["gold_snippet_id"] in held) == (split == "validation")]
    for row in rows:
        cells = row.values
        try:
            rule = book[cells["gold_snippet_id"]]
            turns = [f"{turn['follow_up_question']} {turn['follow_up_answer']}." for turn in cells["history"]]
        except (KeyError, TypeError):
            raise SourceError(f"{row.where}: expected a history and a rule text's id. Get the files again.") from None
        yield {
            "id": cells["utterance_id"],
            "text": " ".join(filter(None, [cells["question"], cells["scenario"], *turns])),
            "label": answer if (answer := cells["answer"].lower()) in ("yes", "no") else "more",
            "deciding_rule": rule,
            "rules": [plain_rule(rule)],
        }


def _read_book(path: Path) -> dict[str, str]:
    if not isinstance(book := parse_json("\n".join(line for _, line in read_lines(path)), str(path)), dict):
        raise SourceError(f"{path}: expected one JSON object of rule texts. Get the file again.")
    return clean_cell(book, str(path))


TASK = Task(
    title="OR-ShARC",
    kind="classification",
    credit="OR-ShARC, Gao et al. 2021; from ShARC, Saeidi et al. 2018",
    license=BOOK.license,
    sources=(DEV, TEST, BOOK),
    read=each_split(read),
    metric="accuracy",
    columns=("text",),
    labels=("yes", "no", "more"),
    input_format="text",
    extras=DECIDING_RULE,
    policy=lambda: list(_read_book(fetch(BOOK)).values()),
    hub_id="OR-ShARC",
    question="By the rules, is the answer yes or no, or must more be known?",
    examples=(("Can I get help with my heating bill? I am 70 and live alone.",),),
    example_rules=("You can get help with heating bills if you are over 65.",),
)
