"""The project's own checks can fail: the import rules, the hiding of optional parts, and the account of skips."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def run(*command, cwd=ROOT, **variables):
    variables["PATH"] = os.pathsep.join([variables.get("PATH", str(Path(sys.executable).parent)), os.environ["PATH"]])
    return subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)


PLANTED = [
    ("hopsense/hub", "hopsense.train.grf", "Each folder"),
    ("train", "hopsense.evaluation.scores", "Each folder"),
    ("hopsense/service", "hopsense.cli.ask", "Each folder"),
    ("spaces", "hopsense.serving", "Each folder"),
    ("modeling/grf", "hopsense.modeling.mhka", "Each model"),
    ("modeling/mhka", "hopsense.modeling.policy", "Each model"),
    ("modeling/graph", "torch", "The graph store"),
    ("metrics", "hopsense.core.errors", "The metrics"),
    ("datasets_scripts/files", "hopsense.datasets_scripts.repository", "No cycles"),
]


def test_each_planted_import_breaks_its_rule(tmp_path):
    for name in ".ci", "hopsense", "datasets_scripts", "metrics", "modeling", "train", "spaces":
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for number, (folder, imported, _) in enumerate(PLANTED):
        (tmp_path / folder / f"planted{number}.py").write_text(f"def lazily():\n    import {imported}\n")
    done = run(tmp_path / ".ci/imports", COLUMNS="200")
    assert done.returncode == 1
    reports = re.split(r"^(?=.+\n-+\n)", done.stdout.partition("Broken contracts")[2], flags=re.MULTILINE)
    for number, (_, _, rule) in enumerate(PLANTED):
        [report] = [each for each in reports if each.startswith(rule)]
        assert rule == "No cycles" or f"planted{number} " in report  # a cycle's report names only its folders


LOOK = """
import importlib.metadata, importlib.util, json, os, shutil
from hopsense.metrics.meteor import meteor_math
try:
    wordnet = bool(meteor_math.settings())
except FileNotFoundError:
    wordnet = False
model = importlib.util.find_spec("en_core_web_sm"), list(importlib.metadata.distributions(name="en_core_web_sm"))
hub = os.path.isdir(os.environ["HF_HOME"] + "/hub")
found = *model, hub, shutil.which("chromium"), os.environ.get("HOPSENSE_DATA"), wordnet, shutil.which("neighbour")
print(json.dumps(list(map(bool, found))))
"""


@pytest.mark.optional
def test_bare_hides_each_part_and_nothing_beside_it(tmp_path):
    for name in "chromium", "neighbour", "en_core_web_sm.py":
        (tmp_path / name).touch(0o755)
    for name in "en_core_web_sm-3.8.0.dist-info", "hub":
        (tmp_path / name).mkdir()
    parts = dict.fromkeys(("PATH", "PYTHONPATH", "HOPSENSE_DATA", "HF_HOME"), str(tmp_path))
    assert json.loads(run(sys.executable, "-c", LOOK, **parts).stdout)[:5] == [True] * 5
    assert json.loads(run(ROOT / ".ci/bare", sys.executable, "-c", LOOK, **parts).stdout) == [False] * 6 + [True]


SOME_TESTS = """
import pytest

@pytest.fixture
def browser():
    pytest.skip("needs Chromium on PATH")

def test_by_fixture(browser): ...

@pytest.mark.skipif(True, reason="needs en_core_web_sm")
def test_by_reason(): ...

def test_unmarked():
    pytest.skip("needs WordNet")
"""


def test_tests_are_marked_by_what_they_need_and_skips_come_with_a_remedy(tmp_path):
    (tmp_path / "test_some.py").write_text(SOME_TESTS)
    command = sys.executable, "-m", "pytest", "-q", "-p", "optional_parts"
    variables = {"cwd": tmp_path, "PYTHONPATH": str(ROOT / "tests"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    marked = run(*command, "-m", "optional", **variables).stdout
    assert "2 skipped, 1 deselected" in marked and "`make english`" in marked and "make system-packages" in marked
    assert "use the `wordnet` fixture" in run(*command, "-m", "not optional", **variables).stdout
