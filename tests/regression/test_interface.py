"""A program written against a release keeps working. Later releases may add to the interface, and take nothing away."""

import json
from pathlib import Path

import pytest
from regression import interface

import hopsense
from hopsense.experiments.run_sets import read_set
from hopsense.train.settings.arguments import parse_arguments

RELEASED = json.loads(Path(__file__).with_name("interface-v1.json").read_text(encoding="utf-8"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def breaks(old, new):
    """How a call that fitted the parameters `old` could fail on `new`, or mean something else."""
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    kinds = {kind for _, kind, _ in new}
    for place, (name, kind, default) in enumerate(old):
        if kind.startswith("VAR_"):
            if kind not in kinds:
                yield f"*{name} is gone"
        elif name not in now:
            yield f"{name} is gone"
        elif kind in POSITIONAL and now[name][:2] != (place, kind):
            yield f"{name} has moved"
        elif default is not None and now[name][2] != default:
            yield f"{name} has another default"
    before = {name for name, _, _ in old}
    for name, kind, default in new:
        if name not in before and default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (lambda a, b=1, c=2, **more: None, []),
        (lambda a: None, ["b is gone"]),
        (lambda a, *, b=1: None, ["b has moved"]),
        (lambda a, b=2: None, ["b has another default"]),
        (lambda a, b=1, *, c: None, ["c is new and required"]),
    ],
)
def test_each_kind_of_break_is_seen(new, expected):
    assert list(breaks(interface.parameters(lambda a, b=1: None), interface.parameters(new))) == expected


@pytest.mark.parametrize("path", RELEASED["imports"])
def test_names_and_signatures(path):
    thing = interface.resolve(path)
    if path.startswith("hopsense:"):
        assert path.split(":")[1] in hopsense.__all__
    for name, old in RELEASED["imports"][path].items():
        member = getattr(thing, name) if name else thing
        if old is not None:
            assert not list(breaks(old, interface.parameters(member))), name


@pytest.mark.parametrize("task", RELEASED["pipelines"])
def test_pipelines(task):
    """Their results are pinned by test_stored_formats.py."""
    for name, old in RELEASED["pipelines"][task].items():
        assert not list(breaks(old, interface.parameters(getattr(interface.pipeline_class(task), name)))), name


@pytest.mark.parametrize("words", RELEASED["commands"])
def test_commands(words):
    old, new = RELEASED["commands"][words], interface.commands()[words]
    assert len(new["arguments"]) >= len(old["arguments"])
    pairs = [*zip(old["arguments"], new["arguments"], strict=False)]
    pairs += [(about, new["options"][flag]) for flag, about in old["options"].items()]
    for before, now in pairs:
        assert before == now or (before["required"] and before.get("nargs") == now.get("nargs"))
    added = [
        *new["arguments"][len(old["arguments"]) :],
        *(v for k, v in new["options"].items() if k not in old["options"]),
    ]
    assert not any(about["required"] for about in added)


@pytest.mark.parametrize("script", RELEASED["training"])
def test_training_flags(script):
    assert (interface.ROOT / "train" / f"{script}.py").is_file()
    for flag, (setting, value) in RELEASED["training"][script].items():
        value = value or "out" if setting == "output_dir" else value
        args = parse_arguments(interface.training_settings(script), ["--output_dir=out", f"{flag}={value}"])
        assert value is None or getattr(args, setting) == value, flag


@pytest.mark.parametrize("name", RELEASED["recipes"])
def test_recipes(name):
    assert parse_arguments(interface.training_settings(name.split("-")[0]), [name, "--output_dir=out"]).backbone


@pytest.mark.parametrize("name", RELEASED["sets"])
def test_sets(name):
    assert read_set(name).runs


@pytest.mark.parametrize("name", RELEASED["metrics"])
def test_evaluate_paths(name):
    """`evaluate.load(FOLDER)` opens the file of the folder's name. tests/metrics runs each."""
    import hopsense.metrics

    assert Path(hopsense.metrics.__path__[0], name, f"{name}.py").is_file()


def test_demo_routes():
    pytest.importorskip("gradio", reason='needs Gradio: pip install ".[demo]"')
    routes = interface.demo_routes()
    for route, old in RELEASED["routes"].items():
        assert not list(breaks(old, routes[route])), route
