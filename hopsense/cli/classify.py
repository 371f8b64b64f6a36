"""`hopsense classify`: a label for each input, and on request the rules behind it."""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from hopsense.cli.explanations import one_line
from hopsense.datasets_scripts.atomic_write import replacing

logger = logging.getLogger(__name__)


def classify(
    checkpoint: Annotated[str, typer.Argument(help="An MHKA checkpoint: a folder or a Hub id.")],
    texts: Annotated[
        list[str] | None, typer.Argument(help="One input's sentences, in the order of its fields.")
    ] = None,
    input_file: Annotated[
        Path | None, typer.Option("--input", help="A file with a column for each field, and perhaps `rules`.")
    ] = None,
    task: Annotated[str | None, typer.Option(help="Take the inputs from anli or cip.")] = None,
    split: Annotated[str, typer.Option(help="The task's split.")] = "test",
    rules: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="Find every input's rules by retrieval, comet:CHECKPOINT or your table."),
    ] = None,
    knowledge: Annotated[bool, typer.Option(help="Use rules, or only the encoder.")] = True,
    output: Annotated[Path | None, typer.Option(help="Write here. With --explain, it is JSON Lines.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the probability, and the rules ranked.")] = False,
    top: Annotated[int, typer.Option(min=1, help="Rules that --explain prints. JSON has them all.")] = 8,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    batch_size: Annotated[int, typer.Option(min=1)] = 16,
) -> None:
    """Classify with an MHKA checkpoint: one label for each input, in order."""
    if sum(map(bool, (texts, input_file, task))) != 1:
        raise ValueError("Give the inputs in one way: as arguments, or with --input FILE, or with --task NAME.")
    if output and input_file and output.exists() and output.samefile(input_file):
        raise ValueError(f"--output would replace the input, {input_file}. Choose another file.")

    from tqdm.auto import tqdm

    classifier = load_classifier(checkpoint)
    processor = classifier.processor
    if rules:
        from hopsense.datasets_scripts.rule_sources import load_rule_source

        processor.rules = load_rule_source(rules)
    if input_file:  # read through once first, so that a bad row stops the run at once
        rows, count = _file_rows(input_file, processor), sum(1 for _ in _file_rows(input_file, processor))
    elif task:
        rows, count = _task_rows(task, split, processor, _trained_on_attached_rules(checkpoint))
    else:
        rows, count = iter([_argument_row(texts or [], processor)]), 1
    inputs, echoed = tee({**row, "rules": None} if rules else row for row in rows)
    results = classifier.stream(inputs, knowledge=knowledge, explain=explain, batch_size=batch_size)
    with ExitStack() as stack:
        file = sys.stdout
        if output:
            file = stack.enter_context(stack.enter_context(replacing(output)).open("w", encoding="utf-8"))
        for result, row in zip(tqdm(results, total=count, disable=not output), echoed, strict=True):
            if as_json or (explain and output):  # such a line is valid input again
                record = {name: row[name] for name in processor.layout.readers if name in row} | result
                record = {name: value for name, value in record.items() if explain or name != "rules"}
                print(json.dumps(record, ensure_ascii=False), file=file)
            else:
                print(
                    *(decision_lines(result, top) if explain else [one_line(result["label"] or "")]),
                    sep="\n",
                    file=file,
                )


def load_classifier(checkpoint: str | Path) -> Any:
    """The `commonsense-classification` pipeline, on this package's own code: nothing in the checkpoint is run."""
    from safetensors import SafetensorError
    from transformers import PreTrainedConfig

    from hopsense.cli.checkpoints import quiet_libraries
    from hopsense.modeling.mhka import MHKAModel, MHKAPipeline, MHKAProcessor

    quiet_libraries()
    path = Path(checkpoint)
    if (path.is_absolute() or path.exists() or len(path.parts) > 2) and not (path / "config.json").is_file():
        raise FileNotFoundError(f"There is no checkpoint at {checkpoint}. `hopsense quickstart` trains a small one.")
    kind = PreTrainedConfig.get_config_dict(checkpoint)[0].get("model_type")
    if kind != "mhka":
        raise ValueError(f"{checkpoint} is a {kind} model, and classification needs an MHKA checkpoint.")
    try:
        model = MHKAModel.from_pretrained(checkpoint)
    except SafetensorError as error:
        raise ValueError(f"The weights in {checkpoint} are truncated or damaged ({error}). Copy them again.") from error
    return MHKAPipeline(model=model, processor=MHKAProcessor.from_pretrained(checkpoint))


def decision_lines(result: dict[str, Any], top: int) -> list[str]:
    """The label with its probability, then the most attended rules."""
    if result["label"] is None:
        return [""]
    lines = [f"{result['label']} ({result['score']:.2f})"]
    for rule in result["rules"][:top]:
        weighed = rule["attention"] is not None
        figures = f"  (attention {rule['attention']:.3f}, similarity {rule['similarity']:.2f})" if weighed else ""
        lines.append(f"  {rule['sentence'] or 'input'}: {rule['text']}{figures}")
    return [one_line(line) for line in lines]


def _argument_row(texts: list[str], processor: Any) -> dict[str, Any]:
    fields = list(processor.layout.readers)
    if not len(processor.input_fields) <= len(texts) <= len(fields):
        raise ValueError(
            f"An input to this model is {', '.join(fields)}, one quoted argument each; got {len(texts)}. "
            "For many inputs, use --input FILE."
        )
    return dict(zip(fields, texts, strict=False))


def _file_rows(path: Path, processor: Any) -> Iterator[dict[str, Any]]:
    """A row's own `rules` are used if it has that cell filled; `[]` means none."""
    from hopsense.datasets_scripts.tables import has_columns, read_table, read_texts
    from hopsense.datasets_scripts.user_files import as_list

    if processor.input_fields == ["text"] and not has_columns(path, ["text"]):
        yield from ({"text": text} for text in read_texts(path))
        return
    for row in read_table(path, processor.input_fields, [*processor.layout.optional, "rules"], keep_empty=True):
        cell = row.values.get("rules", "")
        values = {**row.values, "rules": None if cell == "" else as_list(cell)}
        try:
            processor.sentences(values)
            processor.rules_by_sentence(values["rules"] or [])
        except ValueError as error:
            raise ValueError(f"{row.where}: {error}") from None
        yield values


def _task_rows(task: str, split: str, processor: Any, attached: bool) -> tuple[Iterator[dict[str, Any]], int]:
    """A task's own rules go only to a model that learnt from such rules, or has no other."""
    from hopsense.datasets_scripts.attach_rules import has_rules
    from hopsense.datasets_scripts.tasks import get_task, load_task

    if get_task(task).kind != "classification":
        raise ValueError(f"{task} is a generation task. Use `hopsense generate`.")
    rows = load_task(task, [split])[split]
    if not set(processor.input_fields) <= set(rows.column_names):
        raise ValueError(f"This model reads {', '.join(processor.input_fields)}, which {task} does not have.")
    keep = (attached or processor.rules is None) and has_rules(rows)
    if keep:
        logger.info(f"Using the rules that come with {task}.")
    return (row if keep else {**row, "rules": None} for row in rows), len(rows)


def _trained_on_attached_rules(checkpoint: str) -> bool:
    from transformers.utils import cached_file

    from hopsense.train.record import RECORD_FILE, read_record

    path = cached_file(checkpoint, RECORD_FILE, _raise_exceptions_for_missing_entries=False)
    return bool(path) and (read_record(Path(path).parent)["knowledge"] or {}).get("trained_on") == "attached"
