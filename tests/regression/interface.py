"""What a release offers to programs, as data. `python tests/regression/interface.py NAME` stores it as NAME.json."""

import dataclasses
import inspect
import json
import re
import sys
from importlib import import_module
from pathlib import Path

import typer

import hopsense
from hopsense.cli import app

ROOT = Path(hopsense.__file__).resolve().parent.parent
PIPELINES = ("commonsense-generation", "commonsense-classification")


def parameters(function):
    """Each parameter's name, kind and default."""
    found = inspect.signature(function).parameters.values()
    return [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in found]


def members(thing):
    """The signature of a function, or those of a class's own public methods. A property has none."""
    if not inspect.isclass(thing):
        return {"": parameters(thing)}
    own = [vars(base) for base in thing.__mro__ if base.__module__.startswith("hopsense")]
    names = {name for scope in own for name in scope if name in ("__init__", "__call__") or name[0] != "_"}
    found = {name: getattr(thing, name) for name in sorted(names)}
    return {
        name: parameters(it) if inspect.isfunction(it) or inspect.ismethod(it) else None for name, it in found.items()
    }


def documented_imports():
    text = "\n".join(page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    lines = re.findall(r"^from (hopsense[\w.]*) import (.*)", text, re.MULTILINE)
    shown = {f"{module}:{name}" for module, names in lines for name in names.split(", ")}
    return sorted(shown | {f"hopsense:{name}" for name in hopsense.__all__})


def resolve(path):
    module, name = path.split(":")
    return getattr(import_module(module), name)


def commands(command=None, words="hopsense"):
    """Each command's arguments in order, and its options with their defaults."""
    command = command or typer.main.get_command(app)
    if hasattr(command, "commands"):
        return {k: v for name, each in command.commands.items() for k, v in commands(each, f"{words} {name}").items()}
    about = {p: {"required": p.required, "default": None if p.required else str(p.default)} for p in command.params}
    arguments = [about[p] | {"nargs": p.nargs} for p in about if p.param_type_name == "argument"]
    options = {flag: about[p] for p in about for flag in (*p.opts, *p.secondary_opts) if flag.startswith("-")}
    return {words: {"arguments": arguments, "options": options}}


def training_settings(script):
    module = import_module(f"hopsense.train.{script}")
    return next(value for name, value in vars(module).items() if name.lower() == f"{script}arguments")


def training_flags(script):
    """Each flag, with its setting and a value that it takes."""
    return {
        flag: [field.name, field.default]
        for field in dataclasses.fields(training_settings(script))
        if field.init
        for flag in (f"--{field.name}", *field.metadata["aliases"])
    }


def pipeline_class(task):
    from transformers.pipelines import PIPELINE_REGISTRY

    import_module("hopsense.modeling")
    return PIPELINE_REGISTRY.supported_tasks[task]["impl"]


def demo_routes():
    from hopsense.spaces.page import build

    routes = build([]).get_api_info()["named_endpoints"]
    return {
        route: [
            [
                p["parameter_name"],
                "POSITIONAL_OR_KEYWORD",
                repr(p["parameter_default"]) if p["parameter_has_default"] else None,
            ]
            for p in about["parameters"]
        ]
        for route, about in routes.items()
    }


def describe():
    return {
        "imports": {path: members(resolve(path)) for path in documented_imports()},
        "pipelines": {
            task: {n: parameters(getattr(pipeline_class(task), n)) for n in ("__call__", "stream", "save_pretrained")}
            for task in PIPELINES
        },
        "commands": commands(),
        "training": {
            path.stem: training_flags(path.stem)
            for path in sorted(ROOT.glob("train/*.py"))
            if "__main__" in path.read_text()
        },
        "recipes": sorted(path.stem for path in ROOT.glob("train/recipes/*.yaml")),
        "sets": sorted(path.stem for path in ROOT.glob("hopsense/experiments/sets/*.yaml")),
        "metrics": sorted(path.parent.name for path in ROOT.glob("metrics/*/__init__.py")),
        "routes": demo_routes(),
    }


if __name__ == "__main__":
    path = Path(__file__).with_name(f"{sys.argv[1]}.json")
    if path.exists():
        raise SystemExit(f"{path.name} exists, and a released interface is never described again.")
    lines = (f"{json.dumps(part)}: {json.dumps(found)}" for part, found in describe().items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
