"""Makes and reads the stored examples.

For a new format version, add it to EXAMPLES and run: PYTHONPATH=tests python tests/regression/stored.py v3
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
from tiny_policy import ROWS, make_inference_encoder

from hopsense import Guide, load_graph
from hopsense.core.records import read_record
from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.rules.attach import attach_rules
from hopsense.experiments.run_sets import read_set
from hopsense.experiments.runner import Experiment
from hopsense.hub.checkpoints import load_pipeline
from hopsense.train import grf, guide, mhka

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


FILMS = {"Zorvath": "Ann", "Quillon": "Bo", "Brevik": "Cy"}
QUESTIONS = [f"who is the writer of {film}?" for film in FILMS]


def make_v2():
    """A taught guide, a GRF that reads relations by name, and a policy model."""
    facts = [f"{film},writer,{writer}\n{film},editor,Di\n" for film, writer in FILMS.items()]
    write(Path("films.csv"), "head,relation,tail\n" + "".join(facts))
    rows = [
        {"question": question, "answers": [writer]} for question, writer in zip(QUESTIONS, FILMS.values(), strict=True)
    ]
    write(Path("questions.jsonl"), json_lines(rows))
    write(Path("cases.jsonl"), json_lines(ROWS))
    encoder, reader = make_backbone("encoder", "bert"), make_inference_encoder("reader")
    flags = ["--graph=films.csv", f"--backbone={encoder}", "--train_file=questions.jsonl", "--max_steps=2"]
    guide.main([*flags, "--output_dir=guide"])
    more = ["--relations_by_name=true", "--max_steps=20", "--eval_steps=20", "--max_new_tokens=8"]
    grf.main([*training_flags(Path()), *more, "--new_learning_rate=0.02", "--output_dir=grf"])
    flags = [f"--backbone={reader}", f"--sentence_encoder={encoder}", "--train_file=cases.jsonl", "--max_steps=20"]
    mhka.main([*flags, "--knowledge_mode=paired", "--learning_rate=5e-3", "--output_dir=policy"])
    for scratch in "backbone", "reader", "cache":
        shutil.rmtree(scratch)


def read_v2():
    generator, taught = load_pipeline("grf"), Guide.from_pretrained("guide")
    found = {
        "asked": [taught.ask(load_graph("films.csv"), question) for question in QUESTIONS],
        "generated": generator(SOURCES),
        "log_probs": generator.model(**generator.processor(SOURCES, TARGETS)).token_log_probs.tolist(),
        "judged": load_pipeline("policy")([{"text": row["text"], "rules": row["rules"]} for row in ROWS]),
    }
    return json.loads(json.dumps(found))


EXAMPLES = {"v1": (make, read), "v2": (make_v2, read_v2)}

if __name__ == "__main__":
    archive = Path(__file__).resolve().with_name(sys.argv[1])
    if archive.with_suffix(".tar.xz").exists():
        raise SystemExit(f"{archive.name} exists, and stored examples are never remade.")
    os.environ.update(ENVIRONMENT)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        maker, reader = EXAMPLES[archive.name]
        maker()
        Path("expected.json").write_text(json.dumps(reader()))
        shutil.make_archive(str(archive), "xztar", ".")
