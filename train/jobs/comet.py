"""COMET's data, batches and validation loss for the training loop."""

import math
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset, DatasetDict, Features
from torch.nn.utils.rnn import pad_sequence

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.arrow_store import file_folder, store_rows
from hopsense.datasets_scripts.files.features import TEXT
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.rules.atomic import Triple, read_atomic, sample_in_use
from hopsense.datasets_scripts.rules.sources import TABLE_COLUMNS, read_rule_table
from hopsense.modeling.mhka.comet import comet_prompt, load_language_model
from hopsense.modeling.mhka.rules import tidy_inference
from hopsense.train.comet import CometArguments
from hopsense.train.run.rows import check_shortened, limit_rows, train_and_validation
from hopsense.train.run.trainer import Job

IGNORE = -100


def prepare(args: CometArguments) -> Job:
    splits, provenance = _load(args)
    train, validation = limit_rows(*train_and_validation(splits), args)
    tokenizer, model = load_language_model(args.init_from or args.backbone, **args.loading)
    model.config.comet_dimensions = sorted(train.unique("dimension"))
    lengths = map(len, tokenizer(train.unique("inference"), add_special_tokens=False)["input_ids"])
    check_shortened(sum(n >= args.max_target_length for n in lengths), args, provenance.task, "max_target_length")
    is_causal = not model.config.is_encoder_decoder
    collate = partial(collate_rows, tokenizer=tokenizer, causal=is_causal, limit=args.max_target_length)
    evaluate = partial(predict, model=model, collate=collate, batch_size=args.eval_batch_size)
    details = {"dimensions": model.config.comet_dimensions}
    return Job(model, tokenizer, train, validation, collate, evaluate, score, asdict(provenance), details=details)


def _load(args: CometArguments) -> tuple[DatasetDict, Provenance]:
    if args.train_file:
        provenance = Provenance()
        named = {"train": args.train_file, "validation": args.validation_file}
        splits = {split: _store(read_rule_table(path), file_folder(path)) for split, path in named.items() if path}
        for split in splits:
            provenance.record(str(named[split]), split)
    else:
        provenance = Provenance("atomic", sources.ATOMIC["train"].license, sources.ATOMIC_CREDIT)
        atomic = read_atomic()
        splits = {split: _store(atomic[split]) for split in ("train", "validation")}
        provenance.fetch(sources.ATOMIC["validation"])
        if sample := sample_in_use():
            provenance.record(sample)
            provenance.note("The training rows are a sample of ATOMIC, without its dev and test events.")
        else:
            provenance.fetch(sources.ATOMIC["train"])
    provenance.rows = {split: len(rows) for split, rows in splits.items()}
    if not all(provenance.rows.values()):
        raise SourceError(f"Every split needs inferences other than `none`; the counts are {provenance.rows}.")
    return DatasetDict(splits), provenance


def _store(triples: Iterable[Triple], folder: Path | None = None) -> Dataset:
    """`none` is left out: it is the commonest answer, and a model that learns it gives no rules."""
    tidied = ((event, dimension, tidy_inference(dimension, inference)) for event, dimension, inference in triples)
    rows = (dict(zip(TABLE_COLUMNS, row, strict=True)) for row in tidied if row[2])
    return store_rows(rows, Features(dict.fromkeys(TABLE_COLUMNS, TEXT)), folder)


def collate_rows(rows: list[dict[str, str]], tokenizer: Any, causal: bool, limit: int) -> dict[str, torch.Tensor]:
    """Only the inference and its end token are learnt. A causal model reads them after the prompt."""
    prompts = tokenizer([comet_prompt(row["event"], row["dimension"]) for row in rows])["input_ids"]
    if causal:
        answers = tokenizer([f" {row['inference']}" for row in rows], add_special_tokens=False)["input_ids"]
        answers = [[*answer[: limit - 1], tokenizer.eos_token_id] for answer in answers]
        inputs = [prompt + answer for prompt, answer in zip(prompts, answers, strict=True)]
        labels = [[IGNORE] * len(prompt) + answer for prompt, answer in zip(prompts, answers, strict=True)]
    else:
        inputs = prompts
        labels = tokenizer(text_target=[row["inference"] for row in rows], truncation=True, max_length=limit).input_ids
    columns = {"input_ids": inputs, "attention_mask": [[1] * len(ids) for ids in inputs], "labels": labels}
    fills = {"input_ids": tokenizer.pad_token_id, "attention_mask": 0, "labels": IGNORE}
    return {name: pad_sequence(list(map(torch.tensor, lists)), True, fills[name]) for name, lists in columns.items()}


def predict(rows: Dataset, model: Any, collate: Callable[..., Any], batch_size: int) -> list[tuple[float, int]]:
    """Each batch's negative log-likelihood, and its number of tokens."""
    results = []
    for rows_at_hand in rows.with_format("arrow").iter(batch_size):
        batch = {name: tensor.to(model.device) for name, tensor in collate(rows_at_hand.to_pylist()).items()}
        tokens = int((batch["labels"] != IGNORE).sum())
        results.append((model(**batch).loss.item() * tokens, tokens))
    return results


def score(rows: Dataset, results: list[tuple[float, int]]) -> dict[str, Any]:
    loss = sum(total for total, _ in results) / sum(tokens for _, tokens in results)
    return {"loss": loss, "perplexity": math.exp(min(loss, 50))}
