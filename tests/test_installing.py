"""A wheel is complete, the floors leave Colab's libraries alone, and the notebook goes from install to an answer."""

import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement
from tiny_guide import make_blind_encoder

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = [
    Requirement(line)
    for lines in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    for line in lines
]
# From the pip-freeze.txt of googlecolab/backend-info: libraries that are compiled, or that Colab's own depend on.
COLAB = {"torch": "2.11.0", "numpy": "2.1.3", "pyarrow": "23.0.1", "matplotlib": "3.10.0", "requests": "2.32.4"}
COLAB |= {"psutil": "5.9.5", "datasets": "4.8.5", "huggingface-hub": "1.33.0"}


def test_a_wheel_holds_every_file_of_the_package(tmp_path):
    """A clone hides a data file that `package-data` forgets, because an editable install reads the clone."""
    source, expected = tmp_path / "source", set()
    for name in "hopsense", "datasets_scripts", "metrics", "modeling", "spaces", "train":
        folder = shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        files = (path.relative_to(source).as_posix() for path in folder.rglob("*") if path.is_file())
        expected |= {f"hopsense/{path.removeprefix('hopsense/')}" for path in files}
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source], check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_pip_has_no_reason_to_replace_colabs_libraries():
    assert set(COLAB) <= {each.name for each in REQUIRED}
    assert [str(each) for each in REQUIRED if each.name in COLAB and COLAB[each.name] not in each.specifier] == []


def test_each_library_has_one_floor_for_the_script_and_a_pin_above_it():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins, floors = dict(line.split("==") for line in lines if "==" in line), {}
    for each in REQUIRED:
        [floor] = each.specifier
        assert floor.operator == ">=" and floors.setdefault(each.name, floor) == floor, each
        assert pins[each.name.lower()] in floor, each


def test_the_notebook_goes_from_install_to_an_answer(tmp_path, monkeypatch, capsys):
    notebook = ROOT / "notebooks/first_answer.ipynb"
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    (*setting, install), *rest = (cell["source"] for cell in cells if cell["cell_type"] == "code")
    exec("".join(setting), names := {})
    assert install == '%pip install -q "{SOURCE}"' and (notebook.parent / names["SOURCE"]).samefile(ROOT)

    monkeypatch.chdir(tmp_path)
    make_blind_encoder(tmp_path / "sentence-transformers/all-MiniLM-L6-v2")  # a folder takes the Hub id's place
    for source in rest:
        exec("".join(source), names)
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line.startswith("Answer:")] == ["Answer: Spain", "Answer: Chile"]
    assert any("salary" in line for line in lines)
