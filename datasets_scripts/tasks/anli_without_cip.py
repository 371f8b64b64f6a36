"""αNLI as a start for CIP. Both draw on ROCStories, so training leaves out the stories on which CIP is scored."""

from collections.abc import Sequence
from dataclasses import replace

from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.tasks import anli, cip
from hopsense.datasets_scripts.tasks.record import Rows, letters

SCORED = (cip.VALIDATION, cip.TEST)


def read(splits: Sequence[str], provenance: Provenance) -> dict[str, Rows]:
    """A story is known by its first sentence, the only one that both tasks give."""
    found = dict(anli.TASK.read(splits, provenance))
    if "train" in found:
        taken = {letters(row["s1"]) for source in SCORED for row in cip.read_official(provenance.fetch(source))}
        found["train"] = (row for row in found["train"] if letters(row["obs1"]) not in taken)
        provenance.note("Training leaves out every story that opens as one of CIP's dev or test stories does.")
    return found


TASK = replace(
    anli.TASK,
    title=f"{anli.TASK.title}, without CIP's stories",
    sources=(*anli.TASK.sources, *SCORED),
    read=read,
)
