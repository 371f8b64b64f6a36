"""Abductive generation (αNLG): write what happened between two observations."""

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.tasks import art
from hopsense.datasets_scripts.tasks.record import Rows, Task, each_split

FILES = art.files("anlg", ".jsonl", "-w-comet-preds.jsonl")


def read(split: str, provenance: Provenance) -> Rows:
    """The target is `hyp`, or in the publisher's own files whichever of `hyp1` and `hyp2` the label names."""
    path = provenance.fetch(FILES[split])
    rows = read_table(path, ["story_id", "obs1", "obs2"], ["hyp", "hyp1", "hyp2", "label", "comet_preds"])
    for index, row in enumerate(rows):
        values = row.values
        target = values.get(f"hyp{values.get('label', '')}", values.get("hyp"))
        if target is None:
            raise SourceError(f"{row.where}: expected `hyp`, or `hyp1` and `hyp2` with a `label` of 1 or 2.")
        source = [values["obs1"], values["obs2"]]
        yield {"id": f"{values['story_id']}:{index}", "source": source, "references": [target], **art.rules_of(row)}


TASK = Task(
    title="Abductive generation (αNLG)",
    kind="generation",
    credit=art.CREDIT,
    license=art.LICENSE,
    sources=tuple(FILES.values()),
    read=each_split(read),
    sizes={"train": 50_481, "validation": 7_252, "test": 14_313},
    input_fields=("First observation", "Second observation"),
    gap=" [...] ",  # the output goes between the two sentences
    protocol="anlg",
    hub_id=art.HUB_ID,
    question="Give a beginning and an ending, and the model writes what happened between them.",
    examples=(
        ("Nina left a cake in the oven.", "The kitchen filled with smoke."),
        ("Omar took his dog to the lake.", "He had to dry the car seats."),
        ("Ruth planted seeds in April.", "In August she sold tomatoes."),
    ),
)
