"""The demo as a Space. hopsense is not on PyPI, so the part of it that its tabs run travels beside the app."""

import re
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from hopsense.hub.uploads import Upload, plan_upload, space_folder

HARDWARE = {"cpu": "cpu-basic", "zerogpu": "zero-a10g"}  # the Hub's names for the two kinds with no hourly price
_REQUIREMENTS = "requirements.txt"
_CPU_TORCH = rb"--extra-index-url https://download.pytorch.org/whl/cpu\n\1+cpu"

# By package, which in a clone are not in one folder.
_CARRIED = {
    "hopsense": (
        "__init__.py",
        "starter/questions.txt",
        "starter/library/*",
        "starter/policy.txt",
        "starter/cases.csv",
    ),
    "hopsense.core": ("*.py",),
    "hopsense.datasets_scripts": ("__init__.py", "files/*.py", "graphs/*.py", "rules/__init__.py", "rules/policy*.py"),
    "hopsense.modeling": ("**/*.py", "guide/*.txt", "guide/*.json"),
}


def plan_space() -> Upload:
    upload = plan_upload(space_folder())
    for package, patterns in _CARRIED.items():
        folder = Path(str(files(package)))
        for path in sorted(path for pattern in patterns for path in folder.glob(pattern)):
            upload.files[Path(*package.split("."), path.relative_to(folder)).as_posix()] = path
    upload.replaces = ("hopsense/*",)
    return upload


def fitted_to(upload: Upload, flavour: str) -> Upload:
    """The Space for hardware of this name. On Linux, a plain pin of torch brings gigabytes of CUDA."""
    if not flavour.startswith("cpu") or not isinstance(path := upload.files.get(_REQUIREMENTS), Path):
        return upload
    pins = re.sub(rb"^(torch==[\d.]+)(?=\r?$)", _CPU_TORCH, path.read_bytes(), flags=re.MULTILINE)
    return replace(upload, files=upload.files | {_REQUIREMENTS: pins})
