"""The Space's entry point. HOPSENSE_CHECKPOINTS names the checkpoints; the Hub client itself reads HF_TOKEN."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # These files are a package once installed, and loose files on a Space. Give them a package here too,
    # and not one called "spaces": Gradio imports a module of that name.
    package = sys.modules["hopsense_demo"] = ModuleType("hopsense_demo")
    package.__path__ = [str(Path(__file__).resolve().parent)]
    checkpoints, page = import_module("hopsense_demo.checkpoints"), import_module("hopsense_demo.page")

    names = filter(None, map(str.strip, os.environ.get("HOPSENSE_CHECKPOINTS", "").split(",")))
    page.launch(checkpoints.load_all(names))
