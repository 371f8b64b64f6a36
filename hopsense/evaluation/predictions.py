"""A file of predictions, lined up with the answers."""

import json
import logging
import re
from pathlib import Path

from hopsense.datasets_scripts.files.tables import column_key, read_table, read_texts
from hopsense.datasets_scripts.repository.samples import rows_fingerprint, sample_places, source_places
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.columns import PREDICTED_LABELS, PREDICTED_TEXTS, named, other_columns, refuse_inputs
from hopsense.evaluation.pairing import Paired, by_inputs, by_order
from hopsense.metrics.accuracy.accuracy_math import label_key

logger = logging.getLogger(__name__)

_REMEDY = "Name that column prediction, or pass --prediction-column."
_RUN_SCORES = "scores.json"


def read_predictions(path: Path, answers: Answers, column: str | None = None) -> Paired:
    """Texts; or labels, spelt as the answers spell them."""
    column = _column(path, answers, column)
    texts = []
    for number, text in enumerate(read_texts(path, column, at_least=len(answers.filled)), 1):
        if not isinstance(text, str):
            raise ValueError(f"{path}, row {number}: expected one prediction, found a list. Keep one a row.")
        texts.append(text)
    if not len(answers):
        raise ValueError(f"{answers.origin} has no rows to score.")
    if answers.labels is not None:
        texts = _as_labels(path, texts, answers)
    column = column or next(iter(named(path, ["text"])), None)
    paired = by_inputs(path, column, texts, answers) if column and answers.inputs else None
    paired = paired or by_order(path, texts, answers.filled, answers.origin)
    if column == "label" and list(paired.values()) == answers.labels:
        _refuse_a_copy(path, answers)
    if empty := list(paired.values()).count(""):
        logger.warning("%s: %d of %d predictions are empty, and count as wrong.", path, empty, len(paired))
    return paired


def recorded_sample(path: Path, answers: Answers) -> list[int] | None:
    """The places of the sample that an experiment's run predicted on, where the scores beside the file tell of one."""
    name = re.fullmatch(r"predictions(?:\.(validation))?(?:\..+)?\.txt", path.name)
    try:
        stored = json.loads(path.with_name(_RUN_SCORES).read_bytes())["splits"][name[1] or "test"] if name else {}
        counts = [int(found) for found in re.findall(r"\b(?:rows|items):(\d+)", stored["scores"]["signature"])]
        count = counts[0]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    if count >= len(answers):
        return None
    by_row, by_source = sample_places(len(answers), count), source_places(answers.sources or [], counts[-1])
    if not answers.rows:  # a file has no fingerprint to tell the two apart
        if len(by_source) == count and by_source != by_row:
            raise ValueError(
                f"{path} may answer a sample of the sources of {answers.origin}, or of its rows. For the former, "
                f"the scores are in {_RUN_SCORES}; for the latter, pass --max-samples {count}."
            )
        return by_row
    for places in by_row, by_source:
        if stored.get("rows") == rows_fingerprint(answers.rows.select(places)):
            return places
    raise ValueError(
        f"{path}: the {_RUN_SCORES} beside it is about {count:,} rows that are no sample of {answers.origin}. "
        "Give the run's own --task and --split."
    )


def _column(path: Path, answers: Answers, given: str | None) -> str | None:
    """None for plain text, or a table with nothing else to read."""
    is_same_file = answers.path is not None and path.exists() and path.samefile(answers.path)
    taken = set(map(column_key, answers.columns)) if is_same_file else set()
    found = [given] if given else named(path, PREDICTED_TEXTS if answers.labels is None else PREDICTED_LABELS)
    found = [name for name in found if column_key(name) not in taken]
    if not found and is_same_file:
        raise ValueError(
            f"{path} is given for both, so {answers.columns[0]} would be scored against itself, "
            f"unless another column holds the predictions. {_REMEDY}"
        )
    if not found:
        refuse_inputs(path, "predictions", _REMEDY)
    elif rivals := [name for name in found[1:] if name not in ("label", *answers.columns)]:
        logger.warning(f"{path}: {found[0]} is scored, and not {rivals[0]}. --prediction-column chooses another.")
    return found[0] if found else None


def _refuse_a_copy(path: Path, answers: Answers) -> None:
    """A `label` that is always right may be the answers' own, with the predictions beside it."""
    others, classes = other_columns(path, "label"), set(map(label_key, answers.labels or ()))
    rows = [row.values for row in read_table(path, ["label"], others)]
    for name in others:
        cells = [label_key(str(row.get(name, ""))) for row in rows]
        if 2 * sum(cell in classes for cell in cells) > len(cells) and cells != [label_key(r["label"]) for r in rows]:
            raise ValueError(f"{path}: cannot tell whether label or {name} holds the predictions. {_REMEDY}")


def _as_labels(path: Path, texts: list[str], answers: Answers) -> list[str]:
    """A task's labels may also be given by index."""
    names = answers.label_names or sorted(set(answers.labels or ()))
    spellings = {label_key(name): name for name in names}
    values = [text if text in names else spellings.get(label_key(text), text) for text in texts]
    unknown = [value for value in values if value and value not in names]
    if not unknown:
        return values
    if answers.label_names is None and not set(values).isdisjoint(names):  # a small test set may lack a class
        logger.warning("%s: %d labels, such as %.40r, are not in %s.", path, len(unknown), unknown[0], answers.origin)
        return values
    choices = ", ".join(names[:12])
    if answers.label_names is not None:
        indices = {"": "", **{str(index): name for index, name in enumerate(names)}}
        if all(label_key(value) in indices for value in values):
            return [indices[label_key(value)] for value in values]
        unknown = [value for value in unknown if label_key(value) not in indices] or unknown
        choices += f", or else indices from 0 to {len(names) - 1} throughout"
    raise ValueError(f"{path}, row {values.index(unknown[0]) + 1}: unknown label {unknown[0]!r:.40}. Use {choices}.")
