"""A new task is one new file and one line, since nothing else knows a task by its name."""

import ast
import json
import re
import runpy
import sys
from importlib import import_module
from pathlib import Path

import pytest
from publisher_files import write
from tiny_grf import save_backbone
from tiny_mhka import make_backbone

from hopsense import load_task
from hopsense.datasets_scripts import tasks
from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.datasets_scripts.tasks import registry

ROOT = Path(__file__).parents[2]
FILE = """
from hopsense.datasets_scripts.files.downloads import Source
from hopsense.datasets_scripts.files.tables import read_table
from hopsense.datasets_scripts.tasks.record import Task, each_split

FILE = Source("riddles/all.csv", "https://example.org/all.csv", "CC0-1.0")


def read(split, provenance):
    for row in read_table(provenance.fetch(FILE), ["clue", "answer"]):
        yield {"id": f"{split}-{row.line}", %s}


TASK = Task(
    title="Riddles",
    credit="Riddle Club 2031",
    license=FILE.license,
    sources=(FILE,),
    read=each_split(read),
    question="What am I?",
    examples=(("I have keys and no door.",),),
    %s,
)
"""
KINDS = {
    "grf": (
        '"source": [row.values["clue"]], "references": [row.values["answer"]]',
        'kind="generation", input_fields=("Clue",)',
    ),
    "mhka": (
        '"text": row.values["clue"], "label": row.values["answer"]',
        'kind="classification", metric="accuracy", columns=("text",), labels=("milk", "cow"), input_format="text"',
    ),
}


@pytest.fixture(params=KINDS)
def model(request, tmp_path, local, monkeypatch):
    """Add the file and the line, and give the kind of model that suits the task."""
    write(local / "riddles/all.csv", "clue,answer\nI eat grass.,cow\nI am in the fridge.,milk\n")
    write(tmp_path / "tasks/riddles.py", FILE % KINDS[request.param])
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "datasets")
    monkeypatch.setattr(tasks, "__path__", [*tasks.__path__, str(tmp_path / "tasks")])
    monkeypatch.setattr(tasks, "NAMES", (*tasks.NAMES, "riddles"))
    monkeypatch.setitem(
        registry.TASKS, "riddles", runpy.run_path(registry.__file__, run_name=registry.__name__)["TASKS"]["riddles"]
    )
    yield request.param
    del sys.modules[f"{tasks.__name__}.riddles"]


def test_a_new_task_loads_builds_trains_scores_and_has_cards(model, cli, tmp_path):
    assert load_task("riddles").num_rows == {"train": 2, "validation": 2, "test": 2}

    graph, built = write(tmp_path / "graph.tsv", "head\trelation\ttail\ncow\teats\tgrass\n"), tmp_path / "built"
    assert cli("data", "build", "riddles", "--graph", graph, "--out", built)[0] == 0
    assert "| `riddles` | Riddles | 2 | 2 | 2 | CC0-1.0 | Riddle Club 2031 |" in (built / "README.md").read_text()

    run, backbone = tmp_path / "run", tmp_path / "backbone"
    flags = {"task": "riddles", "max_steps": 1, "output_dir": run}
    if model == "grf":
        flags |= {"backbone": save_backbone(backbone), "dataset": built, "graph": graph, "max_new_tokens": 2}
    else:
        flags |= {"backbone": make_backbone(backbone), "knowledge_mode": "none"}
    import_module(f"hopsense.train.{model}").main([f"--{name}={value}" for name, value in flags.items()])
    card, data = (run / "README.md").read_text(), json.loads((run / "run.json").read_text())["data"]
    assert all(text in card for text in (": Riddles\n", "| Riddle Club 2031 | CC0-1.0 |", '"I have keys and no door."'))
    assert (data["question"], data["examples"]) == ("What am I?", [["I have keys and no door."]])

    status, output, _ = cli("score", write(tmp_path / "guesses.txt", "cow\ncow\n"), "--task", "riddles", "--json")
    assert status == 0
    assert json.loads(output)["bleu1" if model == "grf" else "accuracy"] == pytest.approx(50)

    own = write(tmp_path / "own.csv", "text,label\na,yes\nb,no\n")  # the task's columns, but not its labels
    assert load_splits(train_file=own, kind="classification")[0]["train"].features["label"].names == ["no", "yes"]


def uses_of_names(code):
    """The lines that hold a task's name as a value, or list several in a text. One in a text is an example."""
    word = re.compile(rf"\b(?:{'|'.join(tasks.NAMES)})\b")
    texts = (
        node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    return [text.lineno for text in texts if word.fullmatch(text.value) or len(set(word.findall(text.value))) > 1]


@pytest.mark.parametrize("code", ['task == "eg"', 'SIZES = {"seg": 4}', 'option(help="One of anli or cip.")'])
def test_a_use_of_a_name_is_noticed(code):
    assert uses_of_names(f"'such as --task eg'\n{code}") == [2]


def test_no_other_source_file_knows_a_tasks_name():
    own_names = {
        "modeling/mhka/input_formats.py",  # the layouts that checkpoints store
        "metrics/protocols.py",  # the published conventions, which a record may name
    }
    folders = "datasets_scripts", "hopsense", "metrics", "modeling", "spaces", "train"
    files = {path.relative_to(ROOT).as_posix(): path for folder in folders for path in (ROOT / folder).rglob("*.py")}
    found = [
        f"{name}:{line}"
        for name, path in files.items()
        if name not in own_names and not name.startswith("datasets_scripts/tasks/")
        for line in uses_of_names(path.read_text(encoding="utf-8"))
    ]
    assert own_names < set(files)
    assert found == []
