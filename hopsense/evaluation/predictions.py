"""A file of predictions, lined up with the answers."""

import re
from pathlib import Path

from hopsense.core.cells import original_text
from hopsense.core.documents import parse_json
from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.core.places import digest
from hopsense.datasets_scripts.files.tables import column_key, read_table, read_texts
from hopsense.datasets_scripts.repository.samples import item_places, rows_fingerprint, sample_places
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.columns import PREDICTED_LABELS, PREDICTED_TEXTS, named, other_columns, refuse_inputs
from hopsense.evaluation.pairing import by_inputs, by_order
from hopsense.metrics.accuracy.accuracy_math import label_key

_REMEDY = "Name that column prediction, or pass --prediction-column."
_RUN_SCORES = "scores.json"


def read_predictions(path: Path, answers: Answers, column: str | None = None) -> list[str]:
    """One prediction for each answer: a text, or a label that is spelt as the answers spell it."""
    column = _column(path, answers, column)
    texts = []
    for number, text in enumerate(read_texts(path, column, at_least=len(answers.filled)), 1):
        if not isinstance(text, str):
            raise SourceError(f"{path}, row {number}: expected one prediction, found a list. Keep one a row.")
        texts.append(original_text(text) if column else text)
    if not len(answers):
        raise SourceError(f"{answers.origin} has no rows to score.")
    if answers.labels is not None:
        texts = _as_labels(path, texts, answers)
    column = column or next(iter(named(path, ["text"])), None)
    paired = by_inputs(path, column, texts, answers) if column and answers.inputs else None
    paired = paired or by_order(path, texts, answers.filled, answers.origin)
    if column == "label" and paired == answers.labels:
        _refuse_a_copy(path, answers)
    if empty := paired.count(""):
        notify(f"{path}: {empty} of {len(paired)} predictions are empty, and count as wrong.")
    return paired


def recorded_sample(path: Path, answers: Answers) -> list[int] | None:
    """The places of the sample that an experiment's run predicted on, where the scores beside the file tell of one."""
    name = re.fullmatch(r"predictions(?:\.(validation))?(?:\..+)?\.txt", path.name)
    try:
        stored = parse_json(path.with_name(_RUN_SCORES).read_bytes(), "")["splits"][name[1] or "test"] if name else {}
        counts = [int(found) for found in re.findall(r"\b(?:rows|items):(\d+)", stored["scores"]["signature"])]
        count = counts[0]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    if count >= len(answers):
        return None
    samples = (
        item_places(len(answers), counts[-1], answers.sources, answers.convention),
        sample_places(len(answers), count),
    )
    for places in samples:  # A run may have drawn whole items or single rows, which its fingerprint tells apart.
        if answers.rows:
            fingerprint = rows_fingerprint(answers.rows.select(places))
        else:
            sources = [own if isinstance(own, list) else [own] for own in answers.sources or ()]
            fingerprint = digest(
                [[column[place] for place in places if column] for column in (answers.references, sources)]
            )
        if stored.get("rows") == fingerprint or (not answers.rows and samples[0] == samples[1]):
            return places
    raise SourceError(
        f"{path}: the {_RUN_SCORES} beside it is about {count:,} rows that are no sample of {answers.origin}. "
        "Give the run's own --task and --split, or its own file."
    )


def _column(path: Path, answers: Answers, given: str | None) -> str | None:
    """None for plain text, or a table with nothing else to read."""
    is_same_file = answers.path is not None and path.exists() and path.samefile(answers.path)
    taken = set(map(column_key, answers.columns)) if is_same_file else set()
    found = [given] if given else named(path, PREDICTED_TEXTS if answers.labels is None else PREDICTED_LABELS)
    found = [name for name in found if column_key(name) not in taken]
    if not found and is_same_file:
        raise SourceError(
            f"{path} is given for both, so {answers.columns[0]} would be scored against itself, "
            f"unless another column holds the predictions. {_REMEDY}"
        )
    if not found:
        refuse_inputs(path, "predictions", _REMEDY)
    elif rivals := [name for name in found[1:] if name not in ("label", *answers.columns)]:
        raise SourceError(
            f"{path}: both {found[0]} and {rivals[0]} may hold the predictions. Pass --prediction-column."
        )
    return found[0] if found else None


def _refuse_a_copy(path: Path, answers: Answers) -> None:
    """A `label` that is always right may be the answers' own, with the predictions beside it."""
    others, classes = other_columns(path, "label"), set(map(label_key, answers.labels or ()))
    rows = [row.values for row in read_table(path, ["label"], others)]
    for name in others:
        cells = [label_key(str(row.get(name, ""))) for row in rows]
        if 2 * sum(cell in classes for cell in cells) > len(cells) and cells != [label_key(r["label"]) for r in rows]:
            raise SourceError(f"{path}: cannot tell whether label or {name} holds the predictions. {_REMEDY}")


def _as_labels(path: Path, texts: list[str], answers: Answers) -> list[str]:
    """A task's labels may also be given by index."""
    names = answers.label_names or sorted(set(answers.labels or ()))
    spellings = {label_key(name): name for name in names}
    values = [text if text in names else spellings.get(label_key(text), text) for text in texts]
    unknown = [value for value in values if value and value not in names]
    if not unknown:
        return values
    if answers.label_names is None and not set(values).isdisjoint(names):  # a small test set may lack a class
        notify(f"{path}: {len(unknown)} labels, such as {unknown[0]!r:.40}, are not in {answers.origin}.")
        return values
    choices = ", ".join(names[:12])
    if answers.label_names is not None:
        indices = {"": "", **{str(index): name for index, name in enumerate(names)}}
        if all(label_key(value) in indices for value in values):
            return [indices[label_key(value)] for value in values]
        unknown = [value for value in unknown if label_key(value) not in indices] or unknown
        choices += f", or else indices from 0 to {len(names) - 1} throughout"
    raise SourceError(f"{path}, row {values.index(unknown[0]) + 1}: unknown label {unknown[0]!r:.40}. Use {choices}.")
