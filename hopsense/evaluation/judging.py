"""Blind judging from files: two systems' predictions to a sheet, and filled sheets to a tally."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import RequestError
from hopsense.datasets_scripts.files.tables import raising
from hopsense.datasets_scripts.repository.inputs import generation_inputs
from hopsense.datasets_scripts.tasks.registry import get_task
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.predictions import read_predictions
from hopsense.evaluation.sheets import read_key, read_outcomes
from hopsense.metrics.judging import Pair, draw_pairs, tally_outcomes


def pairs_to_judge(
    files: Sequence[Path], task: str | None, split: str, input_file: Path | None, items: int, seed: int
) -> list[Pair]:
    """Draw contexts from a task or a file, each with its predictions from the two `files`."""
    if bool(task) == bool(input_file):
        raise RequestError("Say where the contexts come from with either --task or --input.")
    if task and get_task(task).kind != "generation":
        raise RequestError(f"{task} is a classification task. People judge generated text: use `hopsense score`.")
    sources = list(raising(generation_inputs(input_file=input_file, task=task, split=split)[0]))
    gap = get_task(task).gap if task else " "
    contexts = [source if isinstance(source, str) else gap.join(source) for source in sources]
    rows = [row for row, text in enumerate(contexts) if text]
    answers = Answers(str(input_file or f"{task}'s {split} split"), list(map(bool, contexts)))
    answers.inputs = {"source": [sources[row] for row in rows]}
    ours, theirs = (read_predictions(path, answers) for path in files)
    pairs = draw_pairs([contexts[row] for row in rows], ours, theirs, count=items, seed=seed)
    return [pair._replace(row=rows[pair.row - 1] + 1) for pair in pairs]


def tally_sheets(sheets: Sequence[Path], key_file: Path) -> dict[str, Any]:
    """The two systems' names, and under `criteria` the first one's tally for each that was rated."""
    if len({path.resolve() for path in sheets}) < len(sheets):
        raise RequestError("A sheet is named twice, which would count one judge as two. Name each once.")
    key = read_key(key_file)
    judges = [read_outcomes(path, key) for path in sheets]
    rated = [name for name in key.criteria if any(judge[name] for judge in judges)]
    results = {name: tally_outcomes([judge[name] for judge in judges]) for name in rated}
    return {"first": key.systems[0], "second": key.systems[1], "criteria": results}
