"""What the two tasks of ART (Bhagavatula et al. 2020) share: the publisher's archives, and COMET's rules in them."""

from typing import Any

from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.features import TAKE_TO
from hopsense.datasets_scripts.files.tables import Row

CREDIT = "ART, Bhagavatula et al. 2020"
LICENSE = "unconfirmed by its publisher; GEM's data card gives Apache-2.0"
HUB_ID = "allenai/art"
INFERENCES_PER_DIMENSION = 2

_URL = "https://storage.googleapis.com/ai2-mosaic/public/abductive-commonsense-reasoning-iclr2020"


def files(archive: str, name: str, member: str) -> dict[str, Source]:
    """A file for each split. `name` and `member` are what follows the split, in our name for it and in the archive."""
    return {
        split: Source(
            f"{archive}/{stem}{name}", f"{_URL}/{archive}.zip", LICENSE, None, f"{archive}.zip", stem + member
        )
        for split, stem in {"train": "train", "validation": "dev", "test": "test"}.items()
    }


def rules_of(row: Row) -> dict[str, list[dict[str, str]]]:
    if not row.values.get("comet_preds"):
        return {}
    try:
        return {"rules": parse_comet_preds(row.values["comet_preds"], row.values)}
    except (AttributeError, KeyError, TypeError):
        raise ValueError(f"{row.where}: expected comet_preds[sentence][dimension]['beams'] to list texts.") from None


def parse_comet_preds(predictions: dict[str, Any], sentences: dict[str, str]) -> list[dict[str, str]]:
    """Rule records from ART's COMET beams: the best distinct ones that are not `none`. An event is a whole sentence."""
    rules = []
    for column, dimensions in predictions.items():
        for dimension, prediction in dimensions.items():
            opening = "to " if dimension in TAKE_TO else ""
            beams = dict.fromkeys(beam.strip().removeprefix(opening) for beam in prediction["beams"])
            kept = [beam for beam in beams if beam.lower() not in ("", "none")][:INFERENCES_PER_DIMENSION]
            rule = {"sentence": column, "event": sentences[column], "subject": "PersonX", "dimension": dimension}
            rules += [{**rule, "inference": beam} for beam in kept]
    return rules
