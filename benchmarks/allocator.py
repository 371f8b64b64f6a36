"""What `reuse_freed_memory` gains: training steps in two processes, one with it and one without, taking turns.

    python benchmarks/allocator.py [--backbone NAME] [--steps N]

The time is each process's own CPU time, the kernel's share included. It needs glibc.
"""

import argparse
import multiprocessing
import time
from multiprocessing.connection import Connection

import torch
from transformers import AutoModelForCausalLM

from hopsense.train.run.cpu import reuse_freed_memory

BATCH = (8, 32)  # rows and tokens, about those of the quickstart
WARM_UP = 2


def work(backbone: str, tuned: bool, turns: Connection) -> None:
    if tuned:
        reuse_freed_memory()
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_pretrained(backbone, dtype=torch.float32)
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-5, fused=True)
    while turns.recv():
        ids, started = torch.randint(model.config.vocab_size, BATCH), time.process_time()
        model(input_ids=ids, labels=ids).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        turns.send(time.process_time() - started)


def measure(backbone: str, steps: int) -> tuple[float, float]:
    """CPU seconds a step, without and with the setting."""
    context, pipes = multiprocessing.get_context("fork"), []
    for tuned in False, True:
        ours, theirs = context.Pipe()
        context.Process(target=work, args=(backbone, tuned, theirs), daemon=True).start()
        theirs.close()
        pipes.append(ours)

    def step(pipe: Connection) -> float:
        pipe.send(True)
        return pipe.recv()

    rounds = [[step(pipe) for pipe in pipes] for _ in range(WARM_UP + steps)][WARM_UP:]
    plain, reusing = (sum(times) / steps for times in zip(*rounds, strict=True))
    return plain, reusing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--backbone", default="distilbert/distilgpt2")
    parser.add_argument("--steps", type=int, default=8)
    plain, reusing = measure(**vars(parser.parse_args()))
    times = f"{reusing:.2f} against {plain:.2f} CPU seconds a step"
    print(f"| training, with freed memory reused | {plain / reusing:.2f} times as fast: {times} |")


if __name__ == "__main__":
    main()
