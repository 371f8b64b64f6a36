"""The manual's Python runs, with tiny stand-ins under the names that it uses, and its commands and links are real."""

import json
import re
import runpy
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import pytest
import typer
from publisher_files import json_lines, write, write_all_tasks
from tiny_grf import build, save_backbone
from tiny_mhka import ANLI, TABLE, make_backbone
from tiny_policy import make_inference_encoder, make_policy_model, make_policy_processor

from hopsense.cli import app
from hopsense.datasets_scripts.repository.export import export_tasks
from hopsense.experiments.run_sets import read_set
from hopsense.train import mhka
from hopsense.train.settings.arguments import parse_arguments

ROOT = Path(__file__).parent.parent
every_page = pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.stem
)
FACTS = [("pencil", "lives_in", "wood"), ("Thin Thibai", "reports_to", "Droun Nouthol")]


def blocks(page, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory):
    """A folder takes the place of a Hub id of the same name."""
    folder = tmp_path_factory.mktemp("docs")
    write_all_tasks(folder / "data")
    for name, separator in ("triples.tsv", "\t"), ("directory/new_facts.csv", ","):
        write(folder / name, "\n".join(map(separator.join, [("head", "relation", "tail"), *FACTS])))
    save_backbone(folder / "distilbert/distilgpt2")
    encoder = make_backbone(folder / "FacebookAI/roberta-base")
    shutil.copytree(encoder, folder / "sentence-transformers/all-MiniLM-L6-v2")
    shutil.copytree(ROOT / "hopsense/starter/library", folder / "hopsense-quickstart/library")
    shutil.copy(ROOT / "hopsense/starter/policy.txt", folder / "hopsense-quickstart")
    for part in make_policy_model(make_inference_encoder(folder / "reader")), make_policy_processor(encoder):
        part.save_pretrained(folder / "hopsense-quickstart/policy")
    model, processor = build(triples=FACTS, initial_gate_bias=9.0)
    model.generation_config.max_new_tokens = 4
    for name in "hopsense-quickstart/grf", "runs/directory", "you/grf-eg":
        model.save_pretrained(folder / name)
        processor.save_pretrained(folder / name)
    rows = write(folder / "anli.jsonl", json_lines(row | {"label": "hyp1"} for row in ANLI))
    rules = write(folder / "rules.jsonl", json_lines({"event": e, "dimension": d, "inference": i} for e, d, i in TABLE))
    flags = {"backbone": encoder, "sentence_encoder": encoder, "rules": rules, "use_parser": False, "max_steps": 1}
    flags |= {"train_file": rows, "knowledge_size": 8, "output_dir": folder / "runs/anli"}
    mhka.main([f"--{name}={value}" for name, value in flags.items()])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOPSENSE_DATA", str(folder / "data"))
        export_tasks(["cip"], folder / "commonsense", graph=None)
    shutil.copytree(folder / "commonsense", folder / "you/commonsense-tasks")
    shutil.copytree(ROOT / "metrics/cider", folder / "metrics/cider")
    return folder


@every_page
def test_the_python_runs(page, stand_ins, monkeypatch):
    monkeypatch.chdir(stand_ins)
    monkeypatch.setenv("HOPSENSE_DATA", "data")
    texts = ["Milk is kept cold.", "A cow eats grass."]
    names = {"predictions": texts, "other_predictions": texts[::-1], "sources": ["a", "b"]}
    names["references"] = [[text] for text in texts]
    for code in blocks(page, "python"):
        if "gradio_client" not in code:  # that one needs a server, which tests/spaces starts
            exec(compile(code, page.name, "exec"), names)


@every_page
def test_the_commands_have_those_flags(page):
    for line in "\n".join(blocks(page, "bash|sh")).replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        if script := re.search(r"(?:train/|hopsense train )(grf|mhka|comet|guide)(?:\.py)? (.*)", shlex.join(words)):
            module = import_module(f"hopsense.train.{script[1]}")
            [settings] = [value for name, value in vars(module).items() if name.lower() == f"{script[1]}arguments"]
            assert parse_arguments(settings, shlex.split(script[2])).output_dir
        elif words[:1] == ["hopsense"]:
            command, arguments = typer.main.get_command(app), words[1:]
            while hasattr(command, "commands"):
                command = command.commands[arguments.pop(0)]
            assert command.make_context("hopsense", arguments).params


@every_page
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_example_set_reads(tmp_path):
    [text] = blocks(ROOT / "docs/experiments.md", "yaml")
    assert len(read_set(str(write(tmp_path / "mine.yaml", text))).runs) == 4


def test_the_results_page_is_what_the_records_give():
    page = runpy.run_path(str(ROOT / "benchmarks/results_page.py"))["page"]()
    assert page == (ROOT / "docs/results.md").read_text(encoding="utf-8"), "Run benchmarks/results_page.py."
    for path in [*ROOT.glob("benchmarks/results/*.json"), *ROOT.glob("benchmarks/results/gpt2/*.json")]:
        summary = json.loads(path.read_text(encoding="utf-8"))
        for line in summary["lines"]:
            stored = json.loads((path.parent / line["run"] / "scores.json").read_text(encoding="utf-8"))
            name, found = next(iter(line["measures"].items()))
            if not line["control"]:
                assert found["by_seed"][0] == pytest.approx(stored["splits"][summary["split"]]["scores"][name])
