"""The manual's commands and snippets run and give the output that it shows, and its generated pages are current."""

import doctest
import gc
import json
import re
import runpy
import shutil
from pathlib import Path

import api_reference
import pytest
import tiny_checker
from manual_reader import ROOT, Reader, blocks, shows
from manual_stand_ins import write_directory_model, write_stand_ins
from publisher_files import write

import hopsense
from hopsense.experiments.run_sets import read_set
from hopsense.metrics import significance
from hopsense.train.grf import GRFArguments
from hopsense.train.settings.arguments import parse_arguments

PAGES = [*(ROOT / f"{name}.md" for name in ("README", "CHANGELOG", "CONTRIBUTING")), *sorted(ROOT.glob("docs/*.md"))]
WITH_CODE = [page for page in PAGES if blocks(page, "bash") or blocks(page, "python")]


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOPSENSE_DATA", str(folder / "data"))
        write_stand_ins(folder)
    return folder


@pytest.fixture
def reader(stand_ins, tmp_path, monkeypatch, cli):
    """Each page starts from its own copy of the stand-ins, and its own cache, which one page clears."""
    monkeypatch.chdir(shutil.copytree(stand_ins, tmp_path / "work"))
    monkeypatch.setenv("HOPSENSE_DATA", str(Path("data").resolve()))
    monkeypatch.setenv("HOPSENSE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GRADIO_ANALYTICS_ENABLED", "False")
    monkeypatch.setattr(gc, "collect", lambda *args: 0)  # Between these tiny runs, it takes longer than they do.
    monkeypatch.setattr(significance, "RESAMPLES", 40)
    tiny_checker.stand_in(monkeypatch, stand_ins / "sentence-transformers/all-MiniLM-L6-v2")
    with Reader(cli) as reader:
        yield reader


@pytest.mark.parametrize("page", [page for page in WITH_CODE if page.stem != "own-graph"], ids=lambda page: page.stem)
def test_a_reader_can_follow_the_page(page, reader):
    if page.stem == "sentences":
        reader.run("python", "benchmarks/world.py", "directory")
        write_directory_model(Path())
    reader.follow(page)


@pytest.mark.parametrize("page", ["README.md", "docs/own-graph.md", "docs/databases.md"])
def test_the_shipped_guide_answers_as_the_page_shows(page, reader, shipped_guide):
    shutil.rmtree("sentence-transformers")
    reader.has_planner = True
    reader.follow(ROOT / page, only="ask")


@pytest.mark.parametrize(
    ("shown", "is_shown"),
    [
        ("allowed (0.99)\n  Rule: Dogs.", True),
        ("> A dog.\n\n> A cat.", True),
        ("...Dogs...", True),
        ("forbidden (0.51)", False),
        ("allowed", False),
        ("> A cat.\n\n> A dog.", False),
        ("> A dog.\n  Rule: Dogs.", False),
    ],
)
def test_only_scores_may_differ_from_what_is_shown(shown, is_shown):
    assert shows(shown, "> A dog.\nallowed (0.51)\n  Rule: Dogs.\n\n> A cat.\n") == is_shown


def test_the_docstrings_examples_run(reader):
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for example in api_reference.examples():
        runner.run(example)
    assert runner.tries and not runner.failures


def test_the_yaml_examples_do_what_they_say(reader):
    def example(page, name):
        [text] = blocks(ROOT / "docs" / page, "yaml")
        return str(write(Path(name), text))

    assert len(read_set(example("experiments.md", "set.yaml")).runs) == 4
    recipe = parse_arguments(GRFArguments, [example("training.md", "recipe.yaml"), "--output_dir=out"])
    assert (recipe.task, recipe.aggregator, recipe.backbone) == ("anlg", "mean", "openai-community/gpt2")
    example("graphs.md", "shop.db.hopsense.yaml")
    graph = hopsense.load_graph("shop.db")
    assert {"includes", "access token"} <= set(graph.relations) and "staff" in graph.kinds
    assert not {"zip", "origin"} & set(graph.relations)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"]\((?!http)([^)# ]*)#?([^) ]*)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_stated_limits_are_those_of_the_code():
    """A limit links to its file, with the constant's name as the link's title."""
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    limits = re.findall(r'\[([\d,.]+) ?(MB|GB)?]\(\.\./(\S+) "(\w+)"\)', page)
    assert len(limits) == page.count('.py "')
    for number, unit, path, name in limits:
        [value] = re.findall(rf"^{name} = (.*)", (ROOT / path).read_text(encoding="utf-8"), re.MULTILINE)
        scales = {"": [1], "MB": [10**6, 2**20], "GB": [10**9, 2**30]}[unit]
        assert eval(value) / float(number.replace(",", "")) in scales, name


def test_the_changelog_and_the_citation_name_this_version():
    assert re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.M)[1] == hopsense.__version__
    assert f"\nversion: {hopsense.__version__}\n" in (ROOT / "CITATION.cff").read_text(encoding="utf-8")


def test_the_api_reference_is_what_the_docstrings_give():
    assert api_reference.page() == api_reference.PAGE.read_text(encoding="utf-8"), "Run tests/api_reference.py."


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
