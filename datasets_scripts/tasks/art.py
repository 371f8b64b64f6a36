"""ART's two tasks: write what happened between two observations (αNLG), or choose it (αNLI)."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.features import ANLI_COLUMNS, TAKE_TO
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.files.tables import Row, read_table
from hopsense.datasets_scripts.files.text import read_lines

INFERENCES_PER_DIMENSION = 2


def read_anlg(split: str, provenance: Provenance) -> Iterator[dict[str, Any]]:
    """The target is `hyp`, or in the publisher's own files whichever of `hyp1` and `hyp2` the label names."""
    path = provenance.fetch(sources.ANLG[split])
    rows = read_table(path, ["story_id", "obs1", "obs2"], ["hyp", "hyp1", "hyp2", "label", "comet_preds"])
    for index, row in enumerate(rows):
        values = row.values
        target = values.get(f"hyp{values.get('label', '')}", values.get("hyp"))
        if target is None:
            raise ValueError(f"{row.where}: expected `hyp`, or `hyp1` and `hyp2` with a `label` of 1 or 2.")
        source = [values["obs1"], values["obs2"]]
        yield {"id": f"{values['story_id']}:{index}", "source": source, "references": [target], **_rules(row)}


def read_anli(split: str, provenance: Provenance) -> Iterator[dict[str, Any]]:
    path, labels_path = provenance.fetch(sources.ANLI[split]), provenance.fetch(sources.ANLI_LABELS[split])
    rows = read_table(path, ["story_id", *ANLI_COLUMNS], ["comet_preds"])
    labels = ((number, text.strip()) for number, text in read_lines(labels_path) if text.strip())
    for index, (row, line) in enumerate(zip_longest(rows, labels)):
        if row is None or line is None:
            raise ValueError(f"{path} and {labels_path} differ in length, from row {index + 1}. Get both again.")
        if line[1] not in ("1", "2"):
            raise ValueError(f"{labels_path}, line {line[0]}: expected 1 or 2, found {line[1]!r:.40}.")
        texts = {name: row.values[name] for name in ANLI_COLUMNS}
        yield {"id": f"{row.values['story_id']}:{index}", **texts, "label": int(line[1]) - 1, **_rules(row)}


def _rules(row: Row) -> dict[str, list[dict[str, str]]]:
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
