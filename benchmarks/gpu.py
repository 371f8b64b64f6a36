"""Every GPU test and benchmark, within ten minutes and with no network. It writes a record of what ran.

    python benchmarks/gpu.py [--out gpu-record.json]

The benchmarks are `grf_speed.py`'s and `mhka_speed.py`'s comparisons, in float32 and bfloat16. So that nothing is
downloaded, the backbones are random ones of GPT-2's and roberta-base's shapes, and the text is the quickstart's.
"""

import argparse
import copy
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import grf_speed
import mhka_speed
import psutil
import torch
from datasets import Dataset
from transformers import (
    AutoModelForCausalLM,
    AutoModelForSequenceClassification,
    GPT2Config,
    RobertaConfig,
    RobertaTokenizer,
)

from hopsense import ConceptGraph, GRFForCausalLM, GRFProcessor, MHKAForSequenceClassification, MHKAProcessor
from hopsense.core.writes import write_text
from hopsense.starter import STARTER
from hopsense.starter.training import read_rows
from hopsense.train.jobs.mhka import collate_rows
from hopsense.train.run.hardware import processor_name, versions

TESTS = Path(__file__).resolve().parent.parent / "tests"
BENCHMARK_SECONDS, ALL_SECONDS, GRACE_SECONDS = 180, 560, 20
TOY = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "vocab_size": 3000}


def grf_figures(tokenizer: Any, device: str, dtype: torch.dtype, toy: bool) -> Iterator[grf_speed.Line]:
    rows = [{"source": [row["source"]], "references": [row["target"]]} for row in read_rows(STARTER / "statements.tsv")]
    triples = [(row["head"], row["relation"], row["tail"]) for row in read_rows(STARTER / "graph.tsv")]
    heads, relations, tails = zip(*triples, strict=True)
    draw = random.Random(0).choice  # enough further edges for subgraphs as large as ConceptNet's
    triples += [(draw(heads + tails), draw(relations), draw(tails)) for _ in range(0 if toy else 20_000)]
    graph = ConceptGraph.from_triples(triples)
    config = GPT2Config(**TOY if toy else {}, bos_token_id=tokenizer.eos_token_id, eos_token_id=tokenizer.eos_token_id)
    bare = AutoModelForCausalLM.from_config(config).to(device, dtype)
    model = GRFForCausalLM.from_backbone(copy.deepcopy(bare), graph, graph_width=8 if toy else 128)
    processor, splits = GRFProcessor(tokenizer, graph), dict.fromkeys(("train", "validation"), Dataset.from_list(rows))
    for part in grf_speed.decoding, partial(grf_speed.training, steps=1 if toy else 20):
        for work, figure in part(model, bare, processor, splits):
            yield f"GRF {work}", figure


def mhka_figures(tokenizer: Any, device: str, dtype: torch.dtype, toy: bool) -> Iterator[grf_speed.Line]:
    rules = [{name: row[name] for name in ("dimension", "inference")} for row in read_rows(STARTER / "rules.tsv")]
    sample, size = random.Random(0).sample, 2 if toy else 16
    rows = [row | {"label": 0, "rules": sample(rules, 36)} for row in read_rows(STARTER / "stories.tsv")[: 10 * size]]
    processor = MHKAProcessor(tokenizer, input_format="cip")
    config = RobertaConfig(**TOY if toy else {}, pad_token_id=tokenizer.pad_token_id)
    bare = AutoModelForSequenceClassification.from_config(config).to(device, dtype)
    model = MHKAForSequenceClassification.from_backbone(copy.deepcopy(bare), **{"knowledge_size": 8} if toy else {})
    batches = [collate_rows(rows[start : start + size], processor) for start in range(0, len(rows), size)]

    def steps(network: Any, learns: bool) -> list[Any]:
        optimizer = torch.optim.AdamW(network.parameters(), lr=1e-5, fused=True) if learns else None
        names = [name for name in batches[0] if network is model or "knowledge" not in name]
        inputs = [{name: batch[name].to(device) for name in names} for batch in batches]
        return [partial(mhka_speed._seconds, network, batch, optimizer) for batch in inputs]

    for work, learns in ("training", True), ("inference", False):
        ours, theirs = grf_speed.take_turns(steps(model, learns), steps(bare, learns))
        yield (
            f"MHKA {work}",
            f"{ours / theirs:.2f} times the bare encoder's {theirs / (len(batches) - 1):.3f} s a batch",
        )


def figures(toy: bool) -> Iterator[grf_speed.Line]:
    texts = [(STARTER / name).read_text(encoding="utf-8") for name in ("statements.tsv", "stories.tsv", "rules.tsv")]
    tokenizer = RobertaTokenizer().train_new_from_iterator(texts, TOY["vocab_size"], show_progress=False)
    for dtype in ["float32"] if toy else ["float32", "bfloat16"]:
        for measure in grf_figures, mhka_figures:
            for work, figure in measure(tokenizer, "cpu" if toy else "cuda", getattr(torch, dtype), toy):
                yield f"{work}, {dtype}", figure


def run_tests(folder: Path, seconds: float) -> tuple[dict[str, str], list[str]]:
    """Each GPU test's outcome, and what went wrong. At the limit pytest is interrupted, and still reports."""
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "PYTHONPATH": str(TESTS)}
    outcomes, problems = {}, []
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        command = [sys.executable, "-P", "-m", "pytest", "-q", "-p", "gpu_only", f"--junitxml={report}", str(folder)]
        with subprocess.Popen(command, env=environment) as tests:
            try:
                tests.wait(seconds)
            except subprocess.TimeoutExpired:
                problems.append("the tests were stopped at the time limit")
                _stop(psutil.Process(tests.pid))
        problems += [f"pytest ended with status {tests.returncode}"] * bool(tests.returncode)
        for case in ElementTree.parse(report).iterfind(".//testcase[@name]") if report.exists() else ():
            notes = [f"{'skipped' if note.tag == 'skipped' else 'failed'}: {note.get('message')}" for note in case]
            outcomes[f"{case.get('classname')}::{case.get('name')}"] = notes[0][:300] if notes else "passed"
    return outcomes, problems


def _stop(tests: psutil.Process) -> None:
    family = [tests, *tests.children(recursive=True)]
    tests.send_signal(signal.SIGINT)
    for process in psutil.wait_procs(family, GRACE_SECONDS)[1]:
        process.kill()


def check(out: Path, tests: Path = TESTS, toy: bool = False) -> dict[str, Any]:
    """Run it all and write the record. `toy` rehearses the benchmarks on the CPU."""
    started, measured, problems = time.monotonic(), {}, []
    try:
        for work, figure in figures(toy):
            measured[work] = figure
            print(f"| {work} | {figure} |", flush=True)
            if time.monotonic() - started > BENCHMARK_SECONDS:
                problems.append("the benchmarks were stopped at the time limit")
                break
    except Exception as error:  # the tests may say why
        problems.append(f"a benchmark failed: {error!r}")
    torch.cuda.empty_cache()
    outcomes, more = run_tests(tests, ALL_SECONDS - (time.monotonic() - started))
    problems += more + ["no test passed"] * ("passed" not in outcomes.values())
    record = {
        "date": str(date.today()),
        "gpus": [torch.cuda.get_device_name(index) for index in range(torch.cuda.device_count())],
        "processor": processor_name(),
        "versions": versions() | {"cuda": torch.version.cuda},
        "seconds": round(time.monotonic() - started),
        "passed": not problems,
        "problems": problems,
        "benchmarks": measured,
        "tests": outcomes,
    }
    write_text(out, json.dumps(record, indent=2) + "\n")
    return record


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default="gpu-record.json")
    out = parser.parse_args().out
    if not torch.cuda.is_available():
        parser.error(f"torch {torch.__version__} finds no CUDA GPU here. `make test` runs all that needs none.")
    record = check(out)
    print(f"Wrote {out}: {'; '.join(record['problems']) or 'all passed'}.")
    sys.exit(not record["passed"])


if __name__ == "__main__":
    main()
