import os
import sys
from pathlib import Path

import pytest

os.environ["HOPSENSE_OFFLINE"] = "1"  # no test reaches a data publisher


@pytest.fixture(scope="session", autouse=True)
def scratch_cache(tmp_path_factory):
    os.environ["HOPSENSE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def same_environment(monkeypatch):
    """`datasets.map(num_proc=...)` puts a copy in the place of `os.environ`, which would outlive a test's changes."""
    monkeypatch.setattr(os, "environ", os.environ)


@pytest.fixture(scope="session")
def data_dir():
    """The real data, for the tests that need it."""
    folder = os.environ.get("HOPSENSE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the real data: set HOPSENSE_DATA (see docs/data.md)")
    return Path(folder)


@pytest.fixture(scope="session")
def checker():
    """The real checker, if its encoders have been downloaded already."""
    from huggingface_hub.constants import HF_HUB_CACHE

    for name in "cross-encoder--nli-deberta-v3-base", "sentence-transformers--all-MiniLM-L12-v2":
        if not Path(HF_HUB_CACHE, f"models--{name}").is_dir():
            pytest.skip("needs the public encoders")
    from hopsense import Checker

    return Checker.from_pretrained()


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run `hopsense ARGS...` in this process, and return its exit status, output and error output."""
    from hopsense.cli import main

    def run(*args):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["hopsense", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code or 0, *capsys.readouterr())

    return run
