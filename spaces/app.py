"""The Space's entry point. README.md lists its variables; the Hub client itself reads HF_TOKEN."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    # These files are a package once installed, and loose files on a Space. Give them a package here too,
    # and not one called "spaces": Gradio imports a module of that name.
    package = sys.modules["hopsense_demo"] = ModuleType("hopsense_demo")
    package.__path__ = [str(Path(__file__).resolve().parent)]
    import_module("hopsense_demo.gpu")  # ZeroGPU's library must come before anything that may touch CUDA
    checkpoints, page = import_module("hopsense_demo.checkpoints"), import_module("hopsense_demo.page")
    asking = import_module("hopsense_demo.asking")

    def listed(variable: str) -> list[str]:
        return list(filter(None, map(str.strip, os.environ.get(variable, "").split(","))))

    desk = None
    if find_spec("hopsense"):
        desk = asking.Desk.open(listed("HOPSENSE_GRAPHS"), os.environ.get("HOPSENSE_GUIDE"))
    else:
        print("There is no Ask tab: it needs hopsense, whose source `hopsense push --space` puts beside this file.")
    page.launch(checkpoints.load_all(listed("HOPSENSE_CHECKPOINTS")), desk)
