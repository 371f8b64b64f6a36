"""What the two tasks of ART (Bhagavatula et al. 2020) share: the publisher's archives, and COMET's rules in them."""

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.tables import Row
from hopsense.datasets_scripts.tasks.record import STEMS, Example, distinct_inferences

CREDIT = "ART, Bhagavatula et al. 2020"
LICENSE = "unconfirmed by its publisher; GEM's data card gives Apache-2.0"
HUB_ID = "allenai/art"
INFERENCES_PER_DIMENSION = 2

_URL = "https://storage.googleapis.com/ai2-mosaic/public/abductive-commonsense-reasoning-iclr2020"


def files(archive: str, name: str, member: str) -> dict[str, Source]:
    """A file for each split. `name` and `member` are what follows the split, in our name for it and in the archive."""
    url, zipped = f"{_URL}/{archive}.zip", f"{archive}.zip"
    return {
        split: Source(f"{archive}/{stem}{name}", url, LICENSE, archive=zipped, member=stem + member)
        for split, stem in STEMS.items()
    }


def rules_of(row: Row) -> Example:
    """The row's `rules`, if it has COMET's beams: the best distinct ones that are not `none`, about whole sentences."""
    if not row.values.get("comet_preds"):
        return {}
    rules = []
    try:
        for column, dimensions in row.values["comet_preds"].items():
            for dimension, prediction in dimensions.items():
                rule = {"sentence": column, "event": row.values[column], "subject": "PersonX", "dimension": dimension}
                best = distinct_inferences(prediction["beams"], dimension)[:INFERENCES_PER_DIMENSION]
                rules += [{**rule, "inference": beam} for beam in best]
    except (AttributeError, KeyError, TypeError):
        raise SourceError(f"{row.where}: expected comet_preds[sentence][dimension]['beams'] to list texts.") from None
    return {"rules": rules}
