"""COMET's data, batches and dev loss for the training loop."""

import math
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from typing import Any

import torch
from datasets import Dataset, DatasetDict, Features
from torch.nn.utils.rnn import pad_sequence

from hopsense.datasets_scripts.files import sources
from hopsense.datasets_scripts.files.arrow_store import store_rows
from hopsense.datasets_scripts.files.features import TEXT
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.rules.atomic import Triple, read_atomic, sample_in_use
from hopsense.datasets_scripts.rules.sources import TABLE_COLUMNS, read_rule_table
from hopsense.modeling.mhka.comet import comet_prompt, load_language_model
from hopsense.modeling.mhka.rules import tidy_inference
from hopsense.train.run.rows import limit_rows, train_and_validation
from hopsense.train.run.trainer import Job
from hopsense.train.settings.comet import CometArguments

IGNORE = -100


def prepare(args: CometArguments) -> Job:
    splits, provenance = _load(args)
    train, validation = limit_rows(*train_and_validation(splits), args)
    tokenizer, model = load_language_model(args.init_from or args.backbone, **args.loading)
    model.config.comet_dimensions = sorted(train.unique("dimension"))
    collate = partial(
        collate_rows, tokenizer=tokenizer, causal=not model.config.is_encoder_decoder, limit=args.max_target_length
    )
    return Job(
        model=model,
        processor=tokenizer,
        train=train,
        validation=validation,
        collate=collate,
        predict=partial(predict, model=model, collate=collate, batch_size=args.per_device_eval_batch_size),
        score=score,
        data=asdict(provenance),
        details={"dimensions": model.config.comet_dimensions},
    )


def _load(args: CometArguments) -> tuple[DatasetDict, Provenance]:
    if args.train_file:
        provenance = Provenance()
        named = {"train": args.train_file, "validation": args.validation_file}
        splits = {split: _store(read_rule_table(path)) for split, path in named.items() if path}
        for split in splits:
            provenance.record(str(named[split]), split)
    elif args.validation_file:
        raise ValueError("--validation_file goes with --train_file. ATOMIC has its own dev split.")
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
        raise ValueError(f"Every split needs inferences other than `none`; the counts are {provenance.rows}.")
    return DatasetDict(splits), provenance


def _store(triples: Iterable[Triple]) -> Dataset:
    """Without `none`: it is the commonest answer, and a model that learns it gives no rules."""
    rows = ((event, dimension, tidy_inference(dimension, inference)) for event, dimension, inference in triples)
    return store_rows(
        (dict(zip(TABLE_COLUMNS, row, strict=True)) for row in rows if row[2]),
        Features(dict.fromkeys(TABLE_COLUMNS, TEXT)),
    )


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

    def padded(sequences: list[list[int]], fill: int) -> torch.Tensor:
        return pad_sequence([torch.tensor(ids) for ids in sequences], batch_first=True, padding_value=fill)

    return {
        "input_ids": padded(inputs, tokenizer.pad_token_id),
        "attention_mask": padded([[1] * len(ids) for ids in inputs], 0),
        "labels": padded(labels, IGNORE),
    }


def predict(rows: Dataset, model: Any, collate: Callable[..., Any], batch_size: int) -> list[tuple[float, int]]:
    """Each row's negative log-likelihood, and its number of tokens."""
    results: list[tuple[float, int]] = []
    for rows_at_hand in rows.with_format("arrow").iter(batch_size):
        batch = {name: tensor.to(model.device) for name, tensor in collate(rows_at_hand.to_pylist()).items()}
        logits, labels = model(**batch).logits.float(), batch["labels"]
        if not model.config.is_encoder_decoder:
            logits, labels = logits[:, :-1], labels[:, 1:]
        losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), reduction="none")
        results += zip(losses.view_as(labels).sum(1).tolist(), (labels != IGNORE).sum(1).tolist(), strict=True)
    return results


def score(rows: Dataset, results: list[tuple[float, int]]) -> dict[str, Any]:
    loss = sum(total for total, _ in results) / sum(tokens for _, tokens in results)
    return {"loss": loss, "perplexity": math.exp(min(loss, 50))}
