import ast
import re
import socket
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import tiny_grf
import tiny_mhka
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import hopsense.spaces
from hopsense import GRFForCausalLM, GRFProcessor
from hopsense.hub.uploads import plan_upload
from hopsense.spaces import forms, generation_view, tabs
from hopsense.spaces.examples import question_and_examples
from hopsense.spaces.graph_drawing import Drawing, steps

SPACE = Path(hopsense.spaces.__file__).parent


def test_a_large_subgraph_is_cut_down_but_keeps_its_paths():
    near, far = [f"near{n}" for n in range(100)], [f"far{n}" for n in range(100)]
    triples = [["sun", "isa", name] for name in near] + [[b, "partof", a] for a, b in zip(near, far, strict=True)]
    drawing = Drawing({"concepts": ["sun", *near, *far], "hops": [0] + [1] * 100 + [2] * 100, "triples": triples})
    path = {"concept": "far99", "score": 0.5, "nodes": ["sun", "near99", "far99"], "triples": triples[99::100]}
    columns = drawing.columns([path])
    assert [len(column) for column in columns] == [1, 7, 7]
    assert "near99" in columns[1]
    assert columns[2] == [name.replace("near", "far") for name in columns[1]]  # no edge crosses another
    assert steps(path) == [("sun", "is a →", "near99"), ("near99", "← part of", "far99")]
    assert "15 of the subgraph&#39;s 201" in drawing.draw([path], path)


def test_a_source_with_few_neighbours_is_not_drawn_as_a_dead_end():
    near = [f"near{n}" for n in range(20)]
    triples = [["sun", "isa", name] for name in near] + [["moon", "isa", "rock"]]
    drawing = Drawing({"concepts": ["sun", "moon", *near, "rock"], "hops": [0, 0] + [1] * 21, "triples": triples})
    assert drawing.columns([])[1] == [*near[:6], "rock"]


def test_a_baseline_with_no_graph_and_two_fields(demo_model):
    model = GRFForCausalLM.from_backbone(tiny_grf.backbone(), None, use_knowledge=False)
    processor = GRFProcessor(tiny_grf.tokenizer(), input_fields=["First", "Second"])
    plain = demo_model(model, processor, {"data": {"task": "anlg"}})
    example, pipe = question_and_examples(plain)[1][0], plain.service.models["model"].pipeline
    result = plain.generate(example, max_new_tokens=3)
    assert result["generated_text"] == pipe([example], max_new_tokens=3)[0][0]["generated_text"]
    html = generation_view.render(result)
    assert "trained with no graph" in html and "hs-panel" not in html


@pytest.mark.parametrize(
    ("mode", "rules", "notice", "weighed"),
    [
        ("none", None, "trained with no rules", False),
        ("attention", None, "There are no rules", False),
        ("joint", True, None, False),
        ("attention", True, None, True),
    ],
)
def test_a_classifier_shows_the_rules_it_read_and_attention_only_if_it_has_any(
    folders, demo_model, mode, rules, notice, weighed
):
    model = tiny_mhka.make_model(str(folders / "backbone"), "cip", use_knowledge=mode == "attention").eval()
    processor = tiny_mhka.make_processor("cip", knowledge_mode=mode, rules=rules and tiny_mhka.word_rules)
    checkpoint = demo_model(model, processor)
    request = {f"text{place}": text for place, text in enumerate(tiny_mhka.CIP[0].values())}
    html = forms.reply(**tabs.classification_tab(checkpoint).respond(request, "ada"))
    notices = re.findall(r'class="hs-notice">(.*?)</p>', html)
    assert [notice in text for text in notices] == [True] if notice else not notices
    words = " ".join(tiny_mhka.CIP[0].values()).replace(".", "").split() if rules else []
    assert {text.rstrip(".") for text in re.findall(r">([^<>]+)</textarea>", html)} == set(words)
    assert ("of the attention" in html, "Bars show attention" in html) == (weighed, weighed)


def test_fields_are_named_in_plain_words(folders, demo_model):
    model = tiny_mhka.make_model(str(folders / "backbone"), "anli", id2label={0: "option1", 1: "option2"}).eval()
    chooser = demo_model(model, tiny_mhka.make_processor("multiple-choice"))
    respond = tabs.classification_tab(chooser).respond
    with pytest.raises(ValueError, match=r"Still empty: Option 2\.$"):
        respond({"text0": "Mia ran.", "text1": "Fast.", "text2": ""}, "ada")
    assert "<b>Option 2</b>" in respond({"text0": "Mia ran.", "text1": "Fast.", "text2": "Slow."}, "ada")["answer"]

    model, processor = tiny_grf.build()
    processor.input_fields = ["Source"]
    form = tabs.generation_tab(demo_model(model, processor))
    assert "<b>Your text</b>" in form.form and "Source" not in form.form


def test_the_space_pins_versions_that_the_package_accepts():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = map(Requirement, project["dependencies"] + project["optional-dependencies"]["demo"])
    accepted = {requirement.name: requirement.specifier for requirement in wanted}
    pins = dict(line.split("==") for line in (SPACE / "requirements.txt").read_text().split())
    assert [name for name, pin in pins.items() if pin not in accepted[name]] == []
    metadata = yaml.safe_load((SPACE / "README.md").read_text(encoding="utf-8").split("---")[1])
    assert metadata["sdk_version"] == pins["gradio"]
    assert (SPACE / metadata["app_file"]).is_file()


def test_the_space_pins_all_that_its_files_import():
    """The readers of Word and PDF files are left out, since a policy is pasted."""
    files = plan_upload(SPACE).files
    names = [name for name in files if name.endswith(".py") and not name.endswith("policy_documents.py")]
    sources = [files[name].read_text(encoding="utf-8") for name in names]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    outside = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"hopsense"}
    owners = packages_distributions()
    pinned = {line.partition("==")[0] for line in (SPACE / "requirements.txt").read_text().split()}
    assert "pyoxigraph" in outside and {canonicalize_name(owners[name][0]) for name in outside} <= pinned


def test_the_command_serves_on_loopback_only(cli, folders, monkeypatch):
    from gradio_client import Client

    seen = {}

    def visit(page):
        client = Client(page.local_url, verbose=False, analytics_enabled=False, token=False)
        seen.update(client.predict("A cow.", api_name="/generate"), host=page.server.config.host)
        client.close()
        page.close(verbose=False)

    monkeypatch.setenv("GRADIO_SERVER_NAME", "localhost")
    monkeypatch.setattr("gradio.Blocks.block_thread", visit)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, error = cli("demo", folders / "grf", "--port", port)
    assert status == 2 and f"port {port}: Address already in use" in error
    status, output, _ = cli("demo", folders / "grf", folders / "cip", "--port", port)
    assert status == 0 and f"http://127.0.0.1:{port}" in output
    assert seen["host"] == "127.0.0.1" and seen["subgraph"]["concepts"][0] == "cow"


@pytest.mark.parametrize(("name", "said"), [("missing", "no checkpoint at.*quickstart"), ("backbone", "roberta model")])
def test_the_command_refuses_what_is_no_checkpoint(cli, folders, name, said):
    status, _, error = cli("demo", folders / name)
    assert status == 2 and re.search(said, error)
