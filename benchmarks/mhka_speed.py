"""MHKA's time over the bare encoder's, on the same real αNLI batches with retrieved rules.

    python benchmarks/mhka_speed.py

The bare model is transformers' own multiple-choice model. A training step is the forward pass, the backward pass,
clipping and AdamW, with dropout on. The models take turns on each batch, so that a change of load falls on all alike.
Finding the rules is not in these times: training does it once, and `benchmarks/rule_sources.py` measures it.
"""

import argparse
import time
from collections import Counter
from typing import Any

import torch
from datasets import DatasetDict
from transformers import AutoModelForMultipleChoice, AutoTokenizer

from hopsense import MHKAForMultipleChoice, MHKAProcessor, load_task
from hopsense.datasets_scripts.rules.attach import attach_task_rules
from hopsense.train.jobs.mhka import collate_rows
from hopsense.train.mhka import MHKAArguments

BARE = "bare encoder"


def _seconds(model: Any, batch: dict[str, torch.Tensor], optimizer: torch.optim.Optimizer | None) -> float:
    model.train(optimizer is not None)
    started = time.perf_counter()
    with torch.set_grad_enabled(optimizer is not None):
        loss = model(**batch).loss
    if optimizer:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    loss.item()  # waits for a GPU
    return time.perf_counter() - started


def measure(backbone: str, batch_size: int, batches: int, paper: bool = True) -> dict[str, dict[str, float]]:
    """Seconds a batch for each model, in training and in inference."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    rows = load_task("anli", ["validation"])["validation"].shuffle(seed=0).select(range(batch_size * batches))
    examples = attach_task_rules(DatasetDict(validation=rows), "retrieval")["validation"].to_list()
    processor = MHKAProcessor(AutoTokenizer.from_pretrained(backbone), input_format="anli")
    models = {
        BARE: AutoModelForMultipleChoice.from_pretrained(backbone),
        "MHKA, 128 wide": MHKAForMultipleChoice.from_backbone(backbone),
    }
    if paper:
        width = models[BARE].config.hidden_size
        models["MHKA, the paper's sizes"] = MHKAForMultipleChoice.from_backbone(backbone, knowledge_size=width)
    optimizers = {
        name: torch.optim.AdamW(model.to(device).parameters(), lr=1e-5, fused=True) for name, model in models.items()
    }
    totals: dict[str, Counter[str]] = {name: Counter() for name in models}
    warm_up = examples[:1]  # allocates the optimisers' state
    for chosen in [warm_up, *(examples[start : start + batch_size] for start in range(0, len(examples), batch_size))]:
        batch = {key: tensor.to(device) for key, tensor in collate_rows(chosen, processor).items()}
        for name, model in models.items():
            inputs = {key: tensor for key, tensor in batch.items() if name != BARE or "knowledge" not in key}
            times = {"training": _seconds(model, inputs, optimizers[name]), "inference": _seconds(model, inputs, None)}
            if chosen is not warm_up:
                totals[name].update(times)
    return {name: {work: total / batches for work, total in times.items()} for name, times in totals.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--backbone", default="FacebookAI/roberta-base")
    parser.add_argument("--batch_size", type=int, default=MHKAArguments.per_device_train_batch_size)
    parser.add_argument("--batches", type=int, default=3)
    parser.add_argument("--paper", action=argparse.BooleanOptionalAction, default=True, help="time the paper's sizes")
    times = measure(**vars(parser.parse_args()))
    bare = times.pop(BARE)
    for name, seconds in times.items():
        for work, theirs in bare.items():
            print(f"| {name}, {work} | {seconds[work] / theirs:.2f} times the {BARE}'s {theirs:.2f} s a batch |")


if __name__ == "__main__":
    main()
