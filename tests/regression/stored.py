"""Makes and reads the stored examples.

For a new format version: PYTHONPATH=tests python tests/regression/stored.py v2
"""

import json
import os
import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from datasets import DatasetDict
from publisher_files import json_lines, write, write_all_tasks
from tiny_grf import SOURCES, TARGETS, training_flags
from tiny_mhka import CIP, TABLE, make_backbone

from hopsense import load_graph
from hopsense.core.records import read_record
from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.rules.attach import attach_rules
from hopsense.experiments.run_sets import read_set
from hopsense.experiments.runner import Experiment
from hopsense.hub.checkpoints import load_pipeline
from hopsense.train import grf, mhka

ENVIRONMENT = {"HOPSENSE_DATA": "publishers", "HOPSENSE_CACHE": "cache", "HOPSENSE_OFFLINE": "1"}
SET = """model: mhka
settings: {task: anli, backbone: encoder, serving_rules: none, knowledge_size: 8, max_steps: 1}
runs: {run: {controls: [other-row]}}
"""


def make():
    """In the current folder, with relative paths only."""
    here = Path()
    write_all_tasks(here / "publishers")
    load_graph(write(here / "facts.csv", "head,relation,tail\nmilk,kept in,Kühl-Box 2\n")).save("graph.safetensors")
    more = ["--max_steps=40", "--eval_steps=40", "--new_learning_rate=0.02", "--max_new_tokens=8"]
    grf.main([*training_flags(here), *more, "--output_dir=grf"])
    write(here / "rules.jsonl", json_lines({"event": e, "dimension": d, "inference": i} for e, d, i in TABLE))
    write(here / "cip.jsonl", json_lines(row | {"label": "changed"} for row in CIP))
    encoder = make_backbone("encoder")
    flags = {"backbone": encoder, "sentence_encoder": encoder, "rules": "rules.jsonl", "use_parser": False}
    flags |= {"train_file": "cip.jsonl", "validation_file": "cip.jsonl", "max_steps": 2, "max_knowledge_length": 256}
    flags |= {"knowledge_size": 8, "knowledge_layers": 1, "reasoning_layers": 1, "new_learning_rate": 0.05}
    mhka.main([*(f"--{name}={value}" for name, value in flags.items()), "--output_dir=mhka"])
    export_tasks(["eg", "cip"], here / "repository", graph="graph.csv")
    write(here / "set.yaml", SET)
    Experiment(read_set("set.yaml"), here / "results", here / "checkpoints").run()
    for scratch in "backbone", "checkpoints":
        shutil.rmtree(scratch)


def read():
    """What the examples in the current folder mean to this release."""
    generator, classifier = load_pipeline("grf"), load_pipeline("mhka")
    processor, stories = classifier.processor, load_splits(train_file="cip.jsonl", kind="classification")[0]
    splits = {"eg": load_splits("eg", dataset="repository", kind="generation")[0]}
    splits["cip"] = load_splits("cip", dataset="repository", kind="classification")[0]
    found = {
        "graph": list(load_graph("graph.safetensors").triples()),
        "generated": generator(SOURCES),
        "log_probs": generator.model(**generator.processor(SOURCES, TARGETS)).token_log_probs.tolist(),
        "classified": classifier(CIP),
        "steps": [read_record(folder)["steps"] for folder in ("grf", "mhka")],
        "repository": {task: rows["test"].to_list() for task, rows in splits.items()},
        "cached_rules": attach_rules(DatasetDict(stories), processor.rules, processor.parser)["train"]["rules"][:],
        "experiment": Experiment(read_set("set.yaml"), Path("results"), Path("checkpoints")).summary()["lines"],
    }
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    archive = Path(__file__).resolve().with_name(sys.argv[1])
    if archive.with_suffix(".tar.xz").exists():
        raise SystemExit(f"{archive.name} exists, and stored examples are never remade.")
    os.environ.update(ENVIRONMENT)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        make()
        Path("expected.json").write_text(json.dumps(read()))
        shutil.make_archive(str(archive), "xztar", ".")
