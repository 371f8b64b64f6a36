"""The Space's entry point. README.md lists its variables; the Hub client itself reads HF_TOKEN."""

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
    import_module("hopsense_demo.gpu")  # ZeroGPU's library must come before anything that may touch CUDA.
    page = import_module("hopsense_demo.page")

    service = page.Service(page.listed("HOPSENSE_CHECKPOINTS"), guide=os.environ.get("HOPSENSE_GUIDE"))
    page.launch(page.Desk.open(service, page.listed("HOPSENSE_GRAPHS")))
