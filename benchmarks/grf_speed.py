"""GRF against its bare backbone, on real EG batches. The two take turns, so a change of load falls on both alike.

    python benchmarks/grf_speed.py [--graph FILE] [--only decoding training subgraphs]

Decoding and training start from text: GRF's time includes tokenising, the graph's tensors and, in decoding, matching
and extraction. Decoding is forced to the same length.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from transformers import AutoModelForCausalLM, AutoTokenizer

from hopsense import GRFForCausalLM, GRFProcessor, load_graph, load_task
from hopsense.datasets_scripts.graphs.attach import attach_subgraphs, training_vocabulary
from hopsense.modeling.grf.subgraph import join_source
from hopsense.train.grf import GRFArguments
from hopsense.train.jobs.grf import collate_rows
from hopsense.train.run.backbone import set_dropout
from hopsense.train.run.cpu import reuse_freed_memory

NEW_TOKENS = 12  # about an EG explanation's length
PLAIN_BATCH = 16
LOSSES = {  # each kind alone; the recipe grf-paths has both
    "the concept loss": {"gate_loss_weight": 0.0, "edge_loss_weight": 0.0, "concept_loss_weight": 1.0},
    "the gate and edge losses": {"gate_loss_weight": 0.5, "edge_loss_weight": 1.0, "concept_loss_weight": 0.0},
}
Line = tuple[str, str]


def seconds(work: Callable[[], Any]) -> float:
    started = time.perf_counter()
    work()
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    return time.perf_counter() - started


def take_turns(ours: Sequence[Callable[[], Any]], theirs: Sequence[Callable[[], Any]]) -> tuple[float, float]:
    """Total seconds for each, less a first round of warming up."""
    rounds = [(seconds(first), seconds(second)) for first, second in zip(ours, theirs, strict=True)][1:]
    return sum(first for first, _ in rounds), sum(second for _, second in rounds)


def decoding(model: Any, bare: Any, processor: GRFProcessor, splits: Any) -> Iterator[Line]:
    tokenizer, texts = processor.tokenizer, [join_source(source) for source in splits["validation"]["source"]]
    options = {"num_beams": 3, "max_new_tokens": NEW_TOKENS, "min_new_tokens": NEW_TOKENS}

    def ours(batch: list[str]) -> None:
        model.eval().generate(**processor(batch).to(model.device), **options)

    def theirs(batch: list[str]) -> None:
        prompts = [text + processor.begin_marker for text in batch]
        inputs = tokenizer(prompts, padding=True, padding_side="left", return_tensors="pt").to(bare.device)
        bare.eval().generate(**inputs, pad_token_id=tokenizer.eos_token_id, **options)

    for size, count in (16, 6), (1, 16):
        batches = [texts[start * size : (start + 1) * size] for start in range(count + 1)]
        mine, other = take_turns(*([partial(work, batch) for batch in batches] for work in (ours, theirs)))
        yield (
            f"decoding, beam 3, batch {size}",
            f"{mine / other:.2f} times the backbone's {other / count:.2f} s a batch",
        )


def training(model: Any, bare: Any, processor: GRFProcessor, splits: Any, steps: int = 10) -> Iterator[Line]:
    size, tokenizer, rng = GRFArguments.per_device_train_batch_size, processor.tokenizer, random.Random(0)
    rows = splits["train"].to_list()
    chosen = rng.sample(rows, size * (steps + 1))
    chosen = [row | {"subgraph": processor.subgraphs([row["source"]])[0]} for row in chosen]
    pairs = [(join_source(row["source"]) + processor.begin_marker, text) for row in rows for text in row["references"]]

    def plain_batch() -> dict[str, torch.Tensor]:
        sample = rng.sample(pairs, PLAIN_BATCH)
        batch = tokenizer([f"{a} {b}{tokenizer.eos_token}" for a, b in sample], padding=True, return_tensors="pt")
        labels = batch["input_ids"].masked_fill(batch["attention_mask"] == 0, -100)
        for row, (prompt, _) in zip(labels, sample, strict=True):
            row[: len(tokenizer(prompt).input_ids)] = -100
        return {**batch, "labels": labels}

    def step(network: Any, optimizer: torch.optim.Optimizer, make_batch: Callable[[], Any]) -> None:
        network.train()(**{name: tensor.to(network.device) for name, tensor in make_batch().items()}).loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()

    ours, theirs = (partial(step, m, torch.optim.AdamW(m.parameters(), lr=1e-5, fused=True)) for m in (model, bare))
    batches = [chosen[start : start + size] for start in range(0, len(chosen), size)]
    for network in model, bare:
        set_dropout(network, GRFArguments.dropout)
    for name, weights in LOSSES.items():
        model.config.update(weights)
        mine, other = take_turns(
            [partial(ours, partial(collate_rows, batch, processor, tidy=False, pack=True)) for batch in batches],
            [partial(theirs, plain_batch)] * len(batches),
        )
        rate, plain = sum(len(row["references"]) for row in chosen[size:]) / mine, PLAIN_BATCH * steps / other
        yield f"training with {name}", f"{plain / rate:.2f} times a plain fine-tune's {1000 / plain:.0f} ms a pair"


def subgraphs(model: Any, bare: Any, processor: GRFProcessor, splits: Any) -> Iterator[Line]:
    extractor = processor.extractor
    texts = [join_source(source) for rows in splits.values() for source in rows["source"]]
    # In memory, so that nothing is cached, and with an extractor of its own, so that neither warms the other.
    rows, cold = Dataset.from_dict({"source": [[text] for text in texts]}), processor.with_graph().extractor
    matched = extractor.matcher(extractor.graph, texts)
    attaching = seconds(lambda: attach_subgraphs(rows, cold))
    sizes: list[tuple[int, int]] = []
    found = (s for start in range(0, len(matched), 256) for s in extractor.around(matched[start : start + 256]))
    extraction = seconds(lambda: sizes.extend((len(s["hops"]), len(s["heads"])) for s in found))
    nodes, edges = (sum(column) / len(sizes) for column in zip(*sizes, strict=True))
    yield (
        "extraction, one core",
        f"{len(texts) / extraction:,.0f} a second ({nodes:.0f} nodes and {edges:,.0f} edges on average)",
    )
    yield f"raw text to attached subgraphs, {len(texts):,} statements", f"{len(texts) / attaching:,.0f} a second"

    unlimited = processor.with_graph().extractor
    unlimited._neighbours.fan_out = processor.graph.num_concepts
    kept = ([set(s["concepts"]) for s in each.around(matched[:2000])] for each in (extractor, unlimited))
    pairs = list(zip(*kept, strict=True))
    shared = sum(len(ours & every) for ours, every in pairs) / sum(len(every) for _, every in pairs)
    yield "subgraphs' nodes that the limit on a hub's neighbours leaves in place", f"{shared:.2%}"


PARTS = {"decoding": decoding, "training": training, "subgraphs": subgraphs}


def measure(backbone: str, graph: str, only: Sequence[str], dtype: str) -> Iterator[Line]:
    reuse_freed_memory()  # as training does; it serves both models
    device = "cuda" if torch.cuda.is_available() else "cpu"
    splits, concepts = load_task("eg"), load_graph(graph)
    tokenizer = AutoTokenizer.from_pretrained(backbone)
    tokenizer.pad_token = tokenizer.eos_token
    processor = GRFProcessor(tokenizer, concepts, vocabulary=training_vocabulary(splits["train"], concepts))
    model = GRFForCausalLM.from_backbone(backbone, concepts, dtype=dtype).to(device)
    bare = AutoModelForCausalLM.from_pretrained(backbone, dtype=dtype).to(device)
    for name in only:
        yield from PARTS[name](model, bare, processor, splits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--backbone", default="openai-community/gpt2")
    parser.add_argument("--graph", default="conceptnet")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--dtype", choices=("float32", "bfloat16"), default="float32")
    for work, figure in measure(**vars(parser.parse_args())):
        print(f"| GRF {work} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
