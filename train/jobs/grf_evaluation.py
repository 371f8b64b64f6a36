"""GRF on validation rows: the loss of the references, and scores of text generated from the source alone."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from datasets import Dataset
from tqdm.auto import tqdm

from hopsense.metrics.scoring import score_generation
from hopsense.modeling.grf import CommonsenseGenerationPipeline, GRFForCausalLM, GRFProcessor
from hopsense.modeling.grf.batching import IGNORE
from hopsense.train.run.rows import protocol_of


class Result(NamedTuple):
    text: str
    log_probability: float  # of all the row's references
    tokens: int
    paths: int  # 0 unless they were asked for


def predict(
    rows: Dataset,
    model: GRFForCausalLM,
    processor: GRFProcessor,
    collate: Callable[..., Any],
    batch_size: int,
    explain: bool = False,
) -> list[Result]:
    losses = likelihoods(rows, model, collate, batch_size)
    pipeline = CommonsenseGenerationPipeline(model=model, processor=processor, device=model.device)
    outputs = pipeline.stream(rows["source"], explain=explain, truncation=True, batch_size=batch_size)
    return [
        Result(output[0]["generated_text"], *likelihood, len(output[0]["paths"]))
        for output, likelihood in zip(tqdm(outputs, "Generating", len(rows), leave=False), losses, strict=True)
    ]


def likelihoods(
    rows: Dataset, model: GRFForCausalLM, collate: Callable[..., Any], batch_size: int
) -> list[tuple[float, int]]:
    """Each row's log-probability and number of tokens, over all its references. Batches may be packed or padded."""
    found = []
    for start in tqdm(range(0, len(rows), batch_size), "Scoring the references", leave=False):
        chosen = [rows[index] for index in range(start, min(start + batch_size, len(rows)))]
        batch = collate(chosen)
        labelled = batch["labels"] != IGNORE
        if "source_ids" in batch:
            owners = batch["source_ids"][:, :-1][labelled[:, 1:]]
        else:
            pairs = torch.repeat_interleave(torch.tensor([len(row["references"]) for row in chosen]))
            owners = pairs[labelled.nonzero()[:, 0]]
        inputs = {name: tensor.to(model.device) for name, tensor in batch.items()}
        log_probs = model(**inputs, skip_logits=True).token_log_probs.cpu()
        found += [(float(own.sum()), len(own)) for own in (log_probs[owners == row] for row in range(len(chosen)))]
    return found


def score(rows: Dataset, results: list[Result], task: str | None) -> dict[str, Any]:
    """`loss` is the mean loss per target token, without the auxiliary losses, so it compares with the baseline's."""
    texts, references = [result.text for result in results], list(rows["references"])
    loss = -sum(result.log_probability for result in results) / sum(result.tokens for result in results)
    exact = sum(text in wanted for text, wanted in zip(texts, references, strict=True)) / len(texts)
    names = ["bleu1", "bleu2", "bleu4", "rouge_l"]
    scores = score_generation(texts, references, sources=list(rows["source"]), task=protocol_of(task), metrics=names)
    return {"loss": loss, "perplexity": math.exp(min(loss, 50)), **scores, "exact": 100 * exact}
