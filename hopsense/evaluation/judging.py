"""Blind judging from files: two systems' predictions to a sheet, and filled sheets to a tally."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hopsense.datasets_scripts.repository.inputs import Source, generation_inputs
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.predictions import read_predictions
from hopsense.evaluation.sheets import read_key, read_outcomes, write_sheet
from hopsense.metrics.judging import draw_pairs, tally_outcomes


def make_sheet(
    first: Path,
    second: Path,
    out: Path,
    *,
    criteria: Sequence[str],
    task: str | None = None,
    split: str = "test",
    input_file: Path | None = None,
    items: int = 100,
    seed: int = 0,
) -> tuple[int, Path]:
    """Write a sheet and its key, and return the number of pairs and the key's path."""
    sources, gap = _sources(task, split, input_file)
    contexts = [source if isinstance(source, str) else gap.join(source) for source in sources]
    answers = Answers(str(input_file or f"{task}'s {split} split"), list(map(bool, contexts)))
    answers.inputs = {"source": [source for source, text in zip(sources, contexts, strict=True) if text]}
    ours, theirs = (_every_prediction(path, answers) for path in (first, second))
    pairs = draw_pairs([text for text in contexts if text], ours, theirs, count=items, seed=seed)
    rows = [row for row, text in enumerate(contexts, 1) if text]
    pairs = [pair._replace(row=rows[pair.row - 1]) for pair in pairs]
    return len(pairs), write_sheet(out, pairs, [name.strip() for name in criteria], [str(first), str(second)])


def tally_sheets(sheets: Sequence[Path], key_file: Path) -> dict[str, Any]:
    """The two systems' names, and under `criteria` the first one's tally for each that was rated."""
    if len({path.resolve() for path in sheets}) < len(sheets):
        raise ValueError("A sheet is named twice, which would count one judge as two. Name each once.")
    key = read_key(key_file)
    judges = [read_outcomes(path, key) for path in sheets]
    rated = [name for name in key.criteria if any(judge[name] for judge in judges)]
    results = {name: tally_outcomes([judge[name] for judge in judges]) for name in rated}
    return {"first": key.systems[0], "second": key.systems[1], "criteria": results}


def _sources(task: str | None, split: str, input_file: Path | None) -> tuple[list[Source], str]:
    """With what stands between a source's sentences."""
    if task and not input_file:
        from hopsense.datasets_scripts.tasks.registry import get_task

        if get_task(task).kind != "generation":
            raise ValueError(f"{task} is a classification task. People judge generated text: use `hopsense score`.")
        gap = get_task(task).gap
    elif input_file and not task:
        gap = " "
    else:
        raise ValueError("Say where the contexts come from with either --task or --input.")
    return list(generation_inputs(input_file=input_file, task=task, split=split)[0]), gap


def _every_prediction(path: Path, answers: Answers) -> list[str]:
    paired = read_predictions(path, answers)
    if len(paired) < len(answers):
        raise ValueError(
            f"{path} answers {len(paired):,} of the {len(answers):,} rows of {answers.origin}. Add the rest."
        )
    return list(paired.values())
